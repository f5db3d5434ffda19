//! Players, and a server's settings.

use rusqlite::Row;

use super::{Fault, Store};
use crate::diagnostic::{Result, internal};
use crate::scores::{PlayerName, Venue};
use crate::words::text::{skeleton, without_accents};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub(super) i64);

pub struct TokenHolder {
    pub player: PlayerId,
    pub is_banned: bool,
}

/// A server's player.
pub struct Account {
    pub player: PlayerId,
    pub name: String,
    pub is_banned: bool,
    /// A player who joined before there were personal codes has none.
    pub code_hash: Option<Vec<u8>>,
}

/// Signing in once more forgets the oldest, so that a player's tokens do not grow for ever.
const MAX_TOKENS: u32 = 100;

const SELECT_ACCOUNT: &str = "SELECT id, name, banned, code_hash FROM players WHERE venue = 'server'";

fn account(row: &Row) -> Result<Account, Fault> {
    Ok(Account {
        player: PlayerId(row.get("id")?),
        name: row.get("name")?,
        is_banned: row.get("banned")?,
        code_hash: row.get("code_hash")?,
    })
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
        self.player(Venue::Local, &name.key())?.ok_or_else(|| internal("the player was not stored"))
    }

    pub fn account(&self, player: PlayerId) -> Result<Option<Account>> {
        self.first(&format!("{SELECT_ACCOUNT} AND id = ?"), [player.0], account)
    }

    pub fn account_named(&self, name: &PlayerName) -> Result<Option<Account>> {
        self.first(&format!("{SELECT_ACCOUNT} AND name_key = ?"), [name.key()], account)
    }

    /// The player of that name or else, since not every keyboard has accents, the only one whose name is this
    /// without them.
    pub fn account_typed_as(&self, name: &PlayerName) -> Result<Option<Account>> {
        if let Some(account) = self.account_named(name)? {
            return Ok(Some(account));
        }
        let sql = format!("{SELECT_ACCOUNT} AND length(name_key) <> octet_length(name_key)");
        let (mut accounts, typed) = (self.all(&sql, [], account)?, without_accents(&name.key()));
        accounts.retain(|account| without_accents(&skeleton(&account.name)) == typed);
        Ok(accounts.pop().filter(|_| accounts.is_empty()))
    }

    /// The names of the server's players, in order, apart from those who are banned.
    pub fn server_players(&self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM players WHERE venue = 'server' AND NOT banned ORDER BY name_key";
        self.all(sql, [], |row| Ok(row.get("name")?))
    }

    /// The name of a server's player, other than `except`, that is this one or looks like it.
    pub fn name_like(&self, name: &PlayerName, except: Option<PlayerId>) -> Result<Option<String>> {
        let sql = "SELECT name FROM players WHERE venue = 'server' AND name_key = ?1 AND id IS NOT ?3
                   UNION ALL SELECT name FROM players WHERE look = ?2 AND id IS NOT ?3";
        self.value(sql, (name.key(), look(&name.to_string()), except.map(|player| player.0)))
    }

    /// Adds a player to the server. The caller has asked [`Self::name_like`] in the same transaction.
    pub fn add_account(&self, name: &PlayerName, code_hash: &[u8]) -> Result<PlayerId> {
        let sql =
            "INSERT INTO players (venue, name, name_key, look, code_hash) VALUES ('server', ?, ?, ?, ?)";
        self.execute(sql, (name.to_string(), name.key(), look(&name.to_string()), code_hash))?;
        Ok(PlayerId(self.connection.last_insert_rowid()))
    }

    pub fn set_code(&self, player: PlayerId, code_hash: &[u8]) -> Result<()> {
        self.execute("UPDATE players SET code_hash = ? WHERE id = ?", (code_hash, player.0)).map(drop)
    }

    pub fn add_token(&self, player: PlayerId, token_hash: &[u8]) -> Result<()> {
        self.execute("INSERT INTO tokens (hash, player_id) VALUES (?, ?)", (token_hash, player.0))?;
        let sql = "DELETE FROM tokens WHERE id IN
                       (SELECT id FROM tokens WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, (player.0, MAX_TOKENS)).map(drop)
    }

    pub fn forget_token(&self, token_hash: &[u8]) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE hash = ?", [token_hash]).map(drop)
    }

    /// Signs a player out everywhere.
    pub fn forget_tokens(&self, player: PlayerId) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE player_id = ?", [player.0]).map(drop)
    }

    /// The caller has asked [`Self::name_like`] in the same transaction.
    pub fn rename(&self, player: PlayerId, name: &PlayerName) -> Result<()> {
        let sql = "UPDATE players SET name = ?, name_key = ?, look = ? WHERE id = ?";
        self.execute(sql, (name.to_string(), name.key(), look(&name.to_string()), player.0)).map(drop)
    }

    /// Deletes a player and all that is theirs, in the caller's transaction. Says how many games they had.
    /// The bytes stay in the file until [`Self::scrub`].
    pub fn erase(&self, player: PlayerId) -> Result<usize> {
        let run = |sql| self.execute(sql, [player.0]);
        // Striking them first keeps each board's count of scores right.
        run("UPDATE scores SET struck = TRUE WHERE player_id = ? AND NOT struck")?;
        run("DELETE FROM scores WHERE player_id = ?")?;
        run("DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE player_id = ?)")?;
        let games = run("DELETE FROM games WHERE player_id = ?")?;
        run("DELETE FROM preferences WHERE player_id = ?")?;
        self.forget_tokens(player)?;
        run("DELETE FROM players WHERE id = ?")?;
        Ok(games)
    }

    pub fn token_holder(&self, token_hash: &[u8]) -> Result<Option<TokenHolder>> {
        let sql =
            "SELECT player_id, banned FROM tokens JOIN players ON players.id = player_id WHERE hash = ?";
        self.first(sql, [token_hash], |row| {
            Ok(TokenHolder { player: PlayerId(row.get("player_id")?), is_banned: row.get("banned")? })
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
        read()?.ok_or_else(|| internal("the setting was not stored"))
    }
}
