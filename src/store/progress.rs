//! How far a player has come with each puzzle.

use anyhow::Result;

use super::boards::read_board;
use super::{PlayerId, Store};
use crate::scores::{Progress, Stage};

/// More than a lobby lists.
const MAX_PUZZLES: u32 = 500;

impl Store {
    /// For each puzzle and daily scramble that the player has begun, the latest first.
    pub fn progress(&self, player: PlayerId) -> Result<Vec<Progress>> {
        let sql = "SELECT game, challenge, title, facts, max(state = 'open') AS is_open,
                       max(state = 'finished') AS has_ended,
                       max(state = 'finished' AND coalesce(iif(json_valid(standing), standing ->> 'reason'), '')
                           NOT IN ('gave_up', 'nothing_solved')) AS is_done
                   FROM games JOIN boards ON boards.id = board_id WHERE player_id = ? AND challenge IS NOT NULL
                   GROUP BY challenge ORDER BY max(games.id) DESC LIMIT ?";
        self.all(sql, (player.0, MAX_PUZZLES), |row| {
            let board = read_board(row)?;
            let stage = match (row.get("is_done")?, row.get("is_open")?, row.get("has_ended")?) {
                (true, _, _) => Stage::Done,
                (false, false, true) => Stage::GaveUp,
                _ => Stage::Started,
            };
            Ok(Progress { puzzle: board.puzzle, daily: board.facts.daily, stage })
        })
    }
}
