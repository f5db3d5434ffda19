//! Players, and a server's settings.

use anyhow::{Context, Result};

use super::Store;
use crate::scores::{PlayerName, Venue};
use crate::words::text::skeleton;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub(super) i64);

pub struct TokenHolder {
    pub player: PlayerId,
    pub is_banned: bool,
}

impl Venue {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::Server => "server",
        }
    }
}

/// What names share that a reader could take for each other, by Unicode's table of confusable characters.
pub(super) fn look(name: &str) -> String {
    // A capital I after a small letter passes for an l. At the start of a word it does not: Ian is not Lan.
    let mut text = String::new();
    for character in name.chars() {
        let passes_for_l = character == 'I' && text.ends_with(char::is_lowercase);
        text.push(if passes_for_l { 'l' } else { character });
    }
    // Capitals such as the Cyrillic Н look Latin although their small letters do not, so they go first.
    let mut latin = String::new();
    for character in text.chars() {
        if character.is_ascii() {
            latin.push(character);
        } else {
            latin.extend(unicode_security::skeleton(&character.to_string()));
        }
    }
    unicode_security::skeleton(&skeleton(&latin)).collect::<String>().to_lowercase()
}

impl Store {
    pub fn player(&self, venue: Venue, name_key: &str) -> Result<Option<PlayerId>> {
        self.first(
            "SELECT id FROM players WHERE venue = ? AND name_key = ?",
            (venue.name(), name_key),
            |row| Ok(PlayerId(row.get(0)?)),
        )
    }

    /// The player of that name on this machine, who is added if new.
    pub fn local_player(&self, name: &PlayerName) -> Result<PlayerId> {
        self.execute(
            "INSERT OR IGNORE INTO players (venue, name, name_key) VALUES ('local', ?, ?)",
            (name.to_string(), name.key()),
        )?;
        self.player(Venue::Local, &name.key())?.context("the player was not stored")
    }

    /// Adds a player to the server, and says whether the name now belongs to the token. It does not if it is
    /// someone else's, or looks like someone else's.
    pub fn register(&self, name: &PlayerName, token_hash: &[u8]) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO players (venue, name, name_key, token_hash, look)
                   SELECT 'server', ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1 FROM players WHERE look = ?4)";
        self.execute(sql, (name.to_string(), name.key(), token_hash, look(&name.to_string())))?;
        self.is_registered(name, token_hash)
    }

    pub fn is_registered(&self, name: &PlayerName, token_hash: &[u8]) -> Result<bool> {
        let sql = "SELECT 1 FROM players WHERE name_key = ? AND token_hash = ?";
        Ok(self.first(sql, (name.key(), token_hash), |_| Ok(()))?.is_some())
    }

    pub fn token_holder(&self, token_hash: &[u8]) -> Result<Option<TokenHolder>> {
        self.first("SELECT id, banned FROM players WHERE token_hash = ?", [token_hash], |row| {
            Ok(TokenHolder { player: PlayerId(row.get("id")?), is_banned: row.get("banned")? })
        })
    }

    /// Bars a player and strikes their scores. Says how many those were.
    pub fn ban(&self, player: PlayerId) -> Result<usize> {
        self.write(|| {
            self.execute("UPDATE players SET banned = TRUE WHERE id = ?", [player.0])?;
            self.execute("UPDATE scores SET struck = TRUE WHERE player_id = ? AND NOT struck", [player.0])
        })
    }

    pub fn preference(&self, player: PlayerId, name: &str) -> Result<Option<String>> {
        self.value("SELECT value FROM preferences WHERE player_id = ? AND name = ?", (player.0, name))
    }

    pub fn set_preference(&self, player: PlayerId, name: &str, value: &str) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", (player.0, name, value)).map(drop)
    }

    /// The value of a setting. `make` gives it one the first time.
    pub fn setting(&self, name: &str, make: impl FnOnce() -> Result<String>) -> Result<String> {
        let read = || self.value("SELECT value FROM settings WHERE name = ?", [name]);
        if let Some(value) = read()? {
            return Ok(value);
        }
        self.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (name, make()?))?;
        read()?.context("the setting was not stored")
    }
}
