//! Games and their moves.

use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::Row;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{PlayerId, Store};
use crate::game::milliseconds;
use crate::id::PuzzleId;
use crate::scores::{BoardName, History, Standing, Venue};
use crate::scramble::Level;
use crate::search::game::Finale;
use crate::search::{Puzzle, Show};

/// All that is needed to begin a game again and replay it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Setup {
    Search { puzzle: PuzzleId, show: Show, finale: Finale },
    Scramble { theme: Option<String>, level: Level, seconds: Option<u32>, seed: String },
}

impl Setup {
    pub fn search(puzzle: &Puzzle, show: Show, finale: Finale) -> Self {
        // With no message there is nothing to skip, and the game is like any other.
        Self::Search { puzzle: puzzle.id(), show, finale: puzzle.message().map_or(Finale::Play, |_| finale) }
    }
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: i64,
    pub player: PlayerId,
    pub(super) board: i64,
    pub setup: Setup,
    /// Since the Unix epoch.
    pub started: Duration,
    pub played: Duration,
    pub is_open: bool,
    pub standing: Option<Standing>,
}

const GAME: &str =
    "SELECT id, player_id, board_id, setup, started_ms, played_ms, state = 'open', standing FROM games";

fn to_sql(time: Duration) -> i64 {
    i64::try_from(milliseconds(time)).unwrap_or(i64::MAX)
}

fn from_sql(time: i64) -> Duration {
    Duration::from_millis(time.unsigned_abs())
}

fn stored_game(row: &Row) -> Result<StoredGame> {
    let (id, player, board, setup, started, played, is_open, standing): (
        _,
        _,
        _,
        String,
        _,
        _,
        _,
        Option<String>,
    ) = row.try_into()?;
    let (setup, standing) =
        (serde_json::from_str(&setup)?, standing.as_deref().map(serde_json::from_str).transpose()?);
    Ok(StoredGame {
        id,
        player: PlayerId(player),
        board,
        setup,
        started: from_sql(started),
        played: from_sql(played),
        is_open,
        standing,
    })
}

impl Store {
    pub fn game(&self, id: i64) -> Result<Option<StoredGame>> {
        self.first(&format!("{GAME} WHERE id = ?"), [id], stored_game)
    }

    /// The player's unfinished game on a board.
    pub fn open_game(&self, venue: Venue, player: PlayerId, board: &BoardName) -> Result<Option<StoredGame>> {
        let sql = format!(
            "{GAME} WHERE player_id = ? AND state = 'open' AND board_id = (SELECT id FROM boards WHERE venue = ? AND key = ? AND game = ?)"
        );
        self.first(&sql, (player.0, venue.name(), &board.key, board.game.name()), stored_game)
    }

    /// When each of the player's unfinished games began, of those that began after `since`, oldest first.
    pub fn open_games_since(&self, player: PlayerId, since: Duration) -> Result<Vec<Duration>> {
        let sql = "SELECT started_ms FROM games WHERE player_id = ? AND state = 'open' AND started_ms > ? ORDER BY started_ms";
        self.all(sql, (player.0, to_sql(since)), |row| Ok(from_sql(row.get(0)?)))
    }

    /// Begins a game, and abandons any that the player had open on the same board.
    pub fn begin_game(
        &self,
        venue: Venue,
        player: PlayerId,
        board: &BoardName,
        setup: &Setup,
        now: Duration,
    ) -> Result<StoredGame> {
        self.write(|| {
            let sql = "INSERT INTO boards (venue, key, game, title) VALUES (?, ?, ?, ?)
                       ON CONFLICT DO UPDATE SET title = excluded.title RETURNING id";
            let board = self.first(sql, (venue.name(), &board.key, board.game.name(), &board.title), |row| Ok(row.get::<_, i64>(0)?))?;
            self.execute("UPDATE games SET state = 'abandoned' WHERE player_id = ? AND board_id = ? AND state = 'open'", (player.0, board))?;
            let sql = "INSERT INTO games (player_id, board_id, setup, started_ms) VALUES (?, ?, ?, ?)";
            self.execute(sql, (player.0, board, serde_json::to_string(setup)?, to_sql(now)))?;
            self.game(self.connection.last_insert_rowid())?.context("the game was not stored")
        })
    }

    /// A game's moves in order, each with the time played when it was made.
    pub fn moves<Move: DeserializeOwned>(&self, game: &StoredGame) -> Result<Vec<(Duration, Move)>> {
        self.all("SELECT at_ms, move FROM moves WHERE game_id = ? ORDER BY number", [game.id], |row| {
            Ok((from_sql(row.get(0)?), serde_json::from_str(row.get_ref(1)?.as_str()?)?))
        })
    }

    pub fn has_moves(&self, game: &StoredGame) -> Result<bool> {
        Ok(self.first("SELECT 1 FROM moves WHERE game_id = ? LIMIT 1", [game.id], |_| Ok(()))?.is_some())
    }

    pub fn add_move(
        &self,
        game: &StoredGame,
        number: u32,
        at: Duration,
        action: &impl Serialize,
    ) -> Result<()> {
        let added = self.execute(
            "INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?)",
            (game.id, number, to_sql(at), serde_json::to_string(action)?),
        )?;
        anyhow::ensure!(added > 0, "this game is being played somewhere else; go on with it there");
        Ok(())
    }

    pub fn set_time_played(&self, game: &StoredGame, played: Duration) -> Result<()> {
        self.execute("UPDATE games SET played_ms = ? WHERE id = ?", (to_sql(played), game.id)).map(drop)
    }

    pub fn history(&self, game: &StoredGame) -> Result<History> {
        let sql = "SELECT count(*) > 0, count(*) FILTER (WHERE state = 'finished') > 0 FROM games
                   WHERE player_id = ? AND board_id = ? AND id <> ?";
        let read = |row: &Row| Ok(History { has_attempted: row.get(0)?, has_finished: row.get(1)? });
        Ok(self.first(sql, (game.player.0, game.board, game.id), read)?.unwrap_or_default())
    }

    pub fn abandon_game(&self, game: &StoredGame) -> Result<()> {
        self.execute("UPDATE games SET state = 'abandoned' WHERE id = ? AND state = 'open'", [game.id])
            .map(drop)
    }

    pub fn finish_game(&self, game: &StoredGame, standing: &Standing) -> Result<()> {
        self.execute(
            "UPDATE games SET state = 'finished', standing = ? WHERE id = ?",
            (serde_json::to_string(standing)?, game.id),
        )
        .map(drop)
    }
}
