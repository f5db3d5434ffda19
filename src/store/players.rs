//! Players, and a server's settings.

use anyhow::{Context, Result};

use super::Store;
use crate::scores::{PlayerName, Venue};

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

    /// Adds a player to the server, and says whether the name now belongs to the token.
    pub fn register(&self, name: &PlayerName, token_hash: &[u8]) -> Result<bool> {
        let sql =
            "INSERT OR IGNORE INTO players (venue, name, name_key, token_hash) VALUES ('server', ?, ?, ?)";
        self.execute(sql, (name.to_string(), name.key(), token_hash))?;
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
