//! Games and their moves.

use std::time::Duration;

use rusqlite::Row;

use super::{Fault, PlayerId, Store, StoredItem};
use crate::diagnostic::{Diagnostic, Result, internal};
use crate::game::{Game, milliseconds};
use crate::id::PuzzleId;
use crate::scores::{BoardName, Date, History, Setup, Standing, Venue, WheelSetup};

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// A move as a game's log has it.
pub struct LoggedMove<G: Game> {
    /// The time played when it was made.
    pub at: Duration,
    pub action: G::Move,
    pub ruling: Option<G::Ruling>,
}

/// How many of a server player's ended games keep their moves.
const MAX_LOGS_KEPT: u32 = 100;
/// A game that had no move and lasted less than this does not count as an attempt at its puzzle.
const MIN_ATTEMPT: Duration = Duration::from_secs(5);

/// The boards with the same answers as a board, which is given as venue, key, game and challenge in ?2 to ?5.
const SAME_ANSWERS: &str = "(SELECT id FROM boards WHERE venue = ?2 AND key = ?3 AND game = ?4
                            UNION SELECT id FROM boards WHERE venue = ?2 AND challenge = ?5)";

pub(super) const SELECT_GAME: &str = "SELECT id, player_id, board_id, setup, started_ms, played_ms, state = 'open' AS is_open, standing FROM games";

fn to_sql(time: Duration) -> i64 {
    i64::try_from(milliseconds(time)).unwrap_or(i64::MAX)
}

fn from_sql(time: i64) -> Duration {
    Duration::from_millis(time.unsigned_abs())
}

pub(super) fn stored_game(row: &Row) -> Result<StoredGame, Fault> {
    let id = row.get("id")?;
    read_game(row).map_err(|_| Fault::DamagedRecord(StoredItem::Game(id)))
}

fn read_move<G: Game>(row: &Row) -> Result<LoggedMove<G>, Fault> {
    let ruling = row.get_ref("ruling")?.as_str_or_null()?;
    Ok(LoggedMove {
        at: from_sql(row.get("at_ms")?),
        action: serde_json::from_str(row.get_ref("move")?.as_str()?)?,
        ruling: ruling.map(serde_json::from_str).transpose()?,
    })
}

fn read_game(row: &Row) -> Result<StoredGame, Fault> {
    let standing = row.get_ref("standing")?.as_str_or_null()?;
    Ok(StoredGame {
        id: row.get("id")?,
        player: PlayerId(row.get("player_id")?),
        board: row.get("board_id")?,
        setup: serde_json::from_str(row.get_ref("setup")?.as_str()?)?,
        started: from_sql(row.get("started_ms")?),
        played: from_sql(row.get("played_ms")?),
        is_open: row.get("is_open")?,
        standing: standing.map(serde_json::from_str).transpose()?,
    })
}

fn played_elsewhere() -> Diagnostic {
    failure!("played_elsewhere", "this game is being played somewhere else"; "go on with it there")
}

impl Store {
    pub fn game(&self, id: i64) -> Result<Option<StoredGame>> {
        self.first(&format!("{SELECT_GAME} WHERE id = ?"), [id], stored_game)
    }

    /// The player's unfinished game on a board, or on another with the same challenge.
    pub fn open_game(&self, venue: Venue, player: PlayerId, board: &BoardName) -> Result<Option<StoredGame>> {
        self.open_game_id(venue, player, board)?.map_or(Ok(None), |id| self.game(id))
    }

    /// As [`Self::open_game`], even if the game is too damaged to read.
    pub fn open_game_id(&self, venue: Venue, player: PlayerId, board: &BoardName) -> Result<Option<i64>> {
        let sql = format!(
            "SELECT id FROM games WHERE player_id = ?1 AND state = 'open' AND board_id IN {SAME_ANSWERS}"
        );
        self.value(&sql, (player.0, venue.name(), &board.key, board.game.name(), &board.challenge))
    }

    /// The seed of the first game on one of a server's boards, if it has had a game with one.
    pub fn first_seed(&self, board: &BoardName) -> Result<Option<String>> {
        let sql = "SELECT setup ->> 'seed' FROM games
                   WHERE board_id = (SELECT id FROM boards WHERE venue = 'server' AND key = ? AND game = ?)
                       AND iif(json_valid(setup), json_type(setup, '$.seed')) = 'text'
                   ORDER BY id LIMIT 1";
        self.value(sql, (&board.key, board.game.name()))
    }

    /// The setup of anyone's latest game of a wheel. Wheels are kept only in their games.
    pub fn played_wheel(&self, venue: Venue, wheel: PuzzleId) -> Result<Option<WheelSetup>> {
        let sql = format!(
            "{SELECT_GAME} WHERE board_id IN (SELECT id FROM boards WHERE challenge = ? AND venue = ? AND game = 'wheel')
             ORDER BY id DESC LIMIT 1"
        );
        Ok(match self.first(&sql, (wheel.to_string(), venue.name()), stored_game)? {
            Some(StoredGame { setup: Setup::Wheel(setup), .. }) => Some(setup),
            _ => None,
        })
    }

    /// When each of the player's unfinished games began, of those that began after `since`, oldest first.
    pub fn open_games_since(&self, player: PlayerId, since: Duration) -> Result<Vec<Duration>> {
        let sql = "SELECT started_ms FROM games WHERE player_id = ? AND state = 'open' AND started_ms > ? ORDER BY started_ms";
        self.all(sql, (player.0, to_sql(since)), |row| Ok(from_sql(row.get(0)?)))
    }

    /// Begins a game, and abandons any that [`Self::open_game`] would have found.
    pub fn begin_game(
        &self,
        venue: Venue,
        player: PlayerId,
        setup: &Setup,
        now: Duration,
    ) -> Result<StoredGame> {
        self.write(|| {
            if let Some(id) = self.open_game_id(venue, player, &setup.board())? {
                self.abandon_game(id)?;
            }
            if venue == Venue::Server {
                self.forget_oldest_log(player)?;
            }
            let board = self.board_id(venue, &setup.board())?;
            let sql = "INSERT INTO games (player_id, board_id, setup, started_ms) VALUES (?, ?, ?, ?)";
            self.execute(sql, (player.0, board, serde_json::to_string(setup)?, to_sql(now)))?;
            self.game(self.connection.last_insert_rowid())?.ok_or_else(|| internal("the game was not stored"))
        })
    }

    /// Each new game deletes the moves of an old one, so that a player's logs do not grow for ever. Its score
    /// stays, and so do the moves of a finished game whose hints are known only from them.
    fn forget_oldest_log(&self, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM moves WHERE game_id IN
                       (SELECT id FROM games WHERE player_id = ?1 AND state <> 'open' ORDER BY id DESC LIMIT ?2 OFFSET ?2)
                   AND (SELECT state = 'abandoned' OR hints IS NOT NULL FROM games WHERE id = game_id)";
        self.execute(sql, (player.0, MAX_LOGS_KEPT)).map(drop)
    }

    /// Changes how an open game goes on, and moves it to the board that now suits it.
    pub fn change_setup(&self, venue: Venue, game: StoredGame, setup: Setup) -> Result<StoredGame> {
        if setup == game.setup {
            return Ok(game);
        }
        self.write(|| {
            let board = self.board_id(venue, &setup.board())?;
            let sql = "UPDATE games SET board_id = ?, setup = ? WHERE id = ?";
            self.execute(sql, (board, serde_json::to_string(&setup)?, game.id))?;
            Ok(StoredGame { board, setup, ..game })
        })
    }

    /// A game's moves, in order.
    pub fn moves<G: Game>(&self, game: &StoredGame) -> Result<Vec<LoggedMove<G>>> {
        let sql = "SELECT number, at_ms, move, ruling FROM moves WHERE game_id = ? ORDER BY number";
        self.all(sql, [game.id], |row| {
            let record = StoredItem::Move { game: game.id, number: row.get("number")? };
            read_move(row).map_err(|_| Fault::DamagedRecord(record))
        })
    }

    pub fn move_count(&self, game: &StoredGame) -> Result<u32> {
        Ok(self
            .value("SELECT coalesce(max(number), 0) FROM moves WHERE game_id = ?", [game.id])?
            .unwrap_or(0))
    }

    /// As [`Self::move_count`], with the moves that were answered but not stored.
    pub fn last_move_number(&self, game: &StoredGame) -> Result<u32> {
        let unstored = self.value("SELECT last_unstored_move FROM games WHERE id = ?", [game.id])?;
        Ok(self.move_count(game)?.max(unstored.unwrap_or(0)))
    }

    /// Uses up a move's number, and keeps nothing else of it.
    pub fn pass_over_move(&self, game: &StoredGame, number: u32) -> Result<()> {
        self.execute("UPDATE games SET last_unstored_move = ? WHERE id = ?", (number, game.id)).map(drop)
    }

    pub fn add_move<G: Game>(&self, game: &StoredGame, number: u32, logged: &LoggedMove<G>) -> Result<()> {
        let action = serde_json::to_string(&logged.action)?;
        let ruling = logged.ruling.as_ref().map(serde_json::to_string).transpose()?;
        let sql = "INSERT OR IGNORE INTO moves (game_id, number, at_ms, move, ruling) VALUES (?, ?, ?, ?, ?)";
        let added = self.execute(sql, (game.id, number, to_sql(logged.at), action, ruling))?;
        ensure!(added > 0, played_elsewhere());
        Ok(())
    }

    /// Fails if another program has closed the game, or added to its log, since its [`Self::move_count`] was read.
    pub fn check_unchanged(&self, game: &StoredGame, move_count: u32) -> Result<()> {
        let is_open = self.value("SELECT state = 'open' FROM games WHERE id = ?", [game.id])?;
        ensure!(is_open == Some(true) && self.move_count(game)? == move_count, played_elsewhere());
        Ok(())
    }

    /// Notes that a game which counts as it goes has gained points on this day.
    pub fn add_scoring_day(&self, game: &StoredGame, day: Date) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO scoring_days (game_id, day) VALUES (?, ?)";
        self.execute(sql, (game.id, day.to_string())).map(drop)
    }

    pub fn set_time_played(&self, game: &StoredGame, played: Duration) -> Result<()> {
        self.execute("UPDATE games SET played_ms = ? WHERE id = ?", (to_sql(played), game.id)).map(drop)
    }

    /// What the player has done with a challenge, such as a puzzle's ID, in games that are no longer open.
    pub fn history(&self, player: PlayerId, challenge: &str) -> Result<History> {
        let sql = "SELECT count(*) > 0, count(*) FILTER (WHERE state = 'finished') > 0
                   FROM boards CROSS JOIN games ON board_id = boards.id AND player_id = ?1
                   WHERE challenge = ?2 AND state <> 'open'
                       AND (venue = 'server' OR played_ms >= ?3 OR EXISTS (SELECT 1 FROM moves WHERE game_id = games.id))";
        let read = |row: &Row| Ok(History { has_attempted: row.get(0)?, has_finished: row.get(1)? });
        Ok(self.first(sql, (player.0, challenge, to_sql(MIN_ATTEMPT)), read)?.unwrap_or_default())
    }

    pub fn abandon_game(&self, id: i64) -> Result<()> {
        self.execute("UPDATE games SET state = 'abandoned' WHERE id = ? AND state = 'open'", [id]).map(drop)
    }

    pub fn finish_game(&self, game: &StoredGame, standing: &Standing, hints: u32) -> Result<()> {
        self.execute(
            "UPDATE games SET state = 'finished', ended_at = unixepoch(), standing = ?, hints = ? WHERE id = ?",
            (serde_json::to_string(standing)?, hints, game.id),
        )
        .map(drop)
    }
}
