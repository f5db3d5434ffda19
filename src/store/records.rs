//! What players have done, across their games.

use super::boards::read_board;
use super::games::{SELECT_GAME, stored_game};
use super::{PlayerId, Store, StoredGame};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::scores::{Date, Progress, Stage, Venue};

// How far back a player's words are remembered: through 40 games that go from the first level to the last.
const MAX_RECENT_GAMES: u32 = 100;
const MAX_RECENT_WORDS: u32 = 1000;
/// More than a lobby lists.
const MAX_PUZZLES: u32 = 500;

/// Whether a finished row of `games` has a word solved. A practice scramble with none has only its points to say so.
pub(super) const SOLVED_A_WORD: &str = "iif(json_valid(standing), standing ->> 'reason' IS NOT 'nothing_solved' AND standing ->> '$.score.points' IS NOT 0, TRUE)";
/// Whether a finished row of `games` has a word solved, and was not given up.
pub(super) const IS_SOLVED: &str = "iif(json_valid(standing),
    coalesce(standing ->> 'reason', '') NOT IN ('gave_up', 'nothing_solved') AND standing ->> '$.score.points' IS NOT 0, TRUE)";

/// One player's game of a puzzle.
pub struct Attempt {
    pub player: String,
    pub game: StoredGame,
    /// With none, the game is not on a board, or has been struck from it.
    pub rank: Option<u32>,
    /// As they were counted when it finished. Releases up to 0.2.0 kept them only for a ranked game.
    pub hints: Option<u32>,
}

impl Store {
    /// For each puzzle and daily that the player has begun, the latest first.
    pub fn progress(&self, player: PlayerId) -> Result<Vec<Progress>> {
        let sql = format!(
            "SELECT game, challenge, title, facts, max(state = 'open') AS is_open, max(state = 'finished') AS has_ended,
                 max(state = 'finished' AND {IS_SOLVED}) AS is_done
             FROM games JOIN boards ON boards.id = board_id WHERE player_id = ? AND challenge IS NOT NULL
             GROUP BY challenge ORDER BY max(games.id) DESC LIMIT ?"
        );
        self.all(&sql, (player.0, MAX_PUZZLES), |row| {
            let board = read_board(row)?;
            let stage = match (row.get("is_done")?, row.get("is_open")?, row.get("has_ended")?) {
                (true, _, _) => Stage::Done,
                (false, false, true) => Stage::GaveUp,
                _ => Stage::Started,
            };
            // A daily wheel is asked for by its date, as a scramble is.
            let puzzle = board.puzzle.filter(|_| board.facts.daily.is_none());
            Ok(Progress { game: board.game, puzzle, daily: board.facts.daily, stage })
        })
    }

    /// The answers of the words that the player's latest scrambles dealt, newest first. A damaged move is passed over.
    pub fn recent_words(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT ruling -> '$.card.letters' FROM moves
                   WHERE iif(json_valid(ruling), ruling ->> 'type') = 'dealt' AND game_id IN
                       (SELECT games.id FROM games JOIN boards ON boards.id = board_id
                        WHERE player_id = ? AND game = 'scramble' ORDER BY games.id DESC LIMIT ?)
                   ORDER BY game_id DESC, number DESC LIMIT ?";
        self.all(sql, (player.0, MAX_RECENT_GAMES, MAX_RECENT_WORDS), |row| {
            let letters = row.get_ref(0)?.as_str().unwrap_or_default();
            Ok(serde_json::from_str::<Vec<String>>(letters).unwrap_or_default().concat())
        })
    }

    /// The player's unfinished games that are worth offering, newest first. That leaves out scrambles, which cannot
    /// be resumed, other days' daily wheels, which are mostly left unfinished, and any game that is damaged.
    pub fn unfinished_games(&self, player: PlayerId, today: Date, limit: u32) -> Result<Vec<StoredGame>> {
        let sql = format!(
            "{SELECT_GAME} WHERE player_id = ?1 AND state = 'open'
                 AND (SELECT game <> 'scramble' AND coalesce(facts ->> 'daily', ?2) = ?2 FROM boards WHERE id = board_id)
             ORDER BY id DESC LIMIT ?3"
        );
        Ok(self
            .all(&sql, (player.0, today.to_string(), limit), |row| Ok(stored_game(row).ok()))?
            .into_iter()
            .flatten()
            .collect())
    }

    /// Every game of a puzzle, in the order of the players' names and then of the games.
    pub fn attempts(&self, venue: Venue, puzzle: PuzzleId) -> Result<Vec<Attempt>> {
        let sql = format!(
            "WITH its_boards AS (SELECT id FROM boards WHERE challenge = ? AND venue = ?),
                 ranks AS (SELECT game_id, rank() OVER (PARTITION BY board_id ORDER BY merit) AS rank
                           FROM scores WHERE board_id IN its_boards AND NOT struck)
             SELECT attempts.*, name, rank, (SELECT hints FROM games WHERE id = attempts.id) AS hints
             FROM ({SELECT_GAME} WHERE board_id IN its_boards) AS attempts
             JOIN players ON players.id = player_id LEFT JOIN ranks ON game_id = attempts.id
             WHERE NOT banned ORDER BY name_key, attempts.id"
        );
        self.all(&sql, (puzzle.to_string(), venue.name()), |row| {
            Ok(Attempt {
                player: row.get("name")?,
                game: stored_game(row)?,
                rank: row.get("rank")?,
                hints: row.get("hints")?,
            })
        })
    }
}
