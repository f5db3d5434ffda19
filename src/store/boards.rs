//! Scores and their ranks.

use anyhow::{Context, Result};
use rusqlite::Row;

use super::{Store, StoredGame};
use crate::game::{GameKind, Outcome, Score};
use crate::scores::{Board, BoardFilter, BoardRow, Standing, Venue};
use crate::words::text::skeleton;

fn merit(score: Score) -> i64 {
    match score {
        Score::Milliseconds(time) => i64::try_from(time).unwrap_or(i64::MAX),
        Score::Points(points) => -i64::try_from(points).unwrap_or(i64::MAX),
    }
}

fn score(game: GameKind, merit: i64) -> Score {
    match game {
        GameKind::Search => Score::Milliseconds(merit.unsigned_abs()),
        GameKind::Scramble => Score::Points(merit.unsigned_abs()),
    }
}

const ROWS: &str = "SELECT scores.id, name, merit, hints, date(set_at, 'unixepoch') FROM scores
                    JOIN players ON players.id = player_id WHERE NOT struck AND board_id = ?1";

impl Store {
    /// Puts a finished game on its board.
    pub fn add_score(&self, game: &StoredGame, outcome: &Outcome) -> Result<Standing> {
        let (board, player, own) = (game.board, game.player.0, merit(outcome.score));
        let sql = "INSERT INTO scores (board_id, player_id, game_id, merit, hints) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, (board, player, game.id, own, outcome.hints))?;
        let sql = "SELECT min(merit) FROM scores WHERE player_id = ? AND board_id = ? AND NOT struck";
        let best =
            self.first(sql, (player, board), |row| Ok(row.get(0)?))?.context("the score was not stored")?;
        let (ahead, kind) = (self.count_between(board, i64::MIN, own)?, outcome.score.game());
        let of = ahead + self.count_between(board, own, i64::MAX)?;
        Ok(Standing::Ranked { score: outcome.score, rank: ahead + 1, of, best: score(kind, best) })
    }

    /// How many scores on a board have a merit of at least `from` and less than `to`.
    fn count_between(&self, board: i64, from: i64, to: i64) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM scores WHERE board_id = ? AND merit >= ? AND merit < ? AND NOT struck";
        Ok(self.first(sql, (board, from, to), |row| Ok(row.get(0)?))?.unwrap_or(0))
    }

    /// Takes a score off a server's board, and says whether it was there.
    pub fn strike_score(&self, id: i64) -> Result<bool> {
        let sql = "UPDATE scores SET struck = TRUE
                   WHERE id = ? AND NOT struck AND (SELECT venue FROM boards WHERE boards.id = board_id) = 'server'";
        Ok(self.execute(sql, [id])? > 0)
    }

    /// The boards that have a score which matches, newest first, and at most `most_boards` of them.
    pub fn boards(&self, venue: Venue, filter: &BoardFilter, most_boards: u32) -> Result<Vec<Board>> {
        let player = filter.player.as_ref().map(|name| self.player(venue, &skeleton(name))).transpose()?;
        let player = match player {
            Some(None) => return Ok(Vec::new()),
            known => known.flatten().map(|player| player.0),
        };
        // Spelled out, so that one puzzle's board is found by its index.
        let which = if filter.puzzle.is_some() { "key = ?3" } else { "?3 IS NULL" };
        let sql = &format!("SELECT id, game = 'search', key, title FROM boards
                   WHERE venue = ?1 AND game = coalesce(?2, game) AND {which} AND CASE WHEN ?4 IS NULL
                       THEN EXISTS (SELECT 1 FROM scores WHERE board_id = boards.id AND NOT struck)
                       ELSE EXISTS (SELECT 1 FROM scores WHERE player_id = ?4 AND board_id = boards.id AND NOT struck) END
                   ORDER BY id DESC LIMIT ?5");
        let parameters = (
            venue.name(),
            filter.game.map(GameKind::name),
            filter.puzzle.map(|id| id.to_string()),
            player,
            most_boards,
        );
        self.all(sql, parameters, |row| {
            let (id, is_search, key, title): (_, bool, String, _) = row.try_into()?;
            let (game, puzzle) =
                if is_search { (GameKind::Search, Some(key.parse()?)) } else { (GameKind::Scramble, None) };
            Ok(Board {
                game,
                title,
                puzzle,
                scores: self.rows(id, game, player, filter.limit.unwrap_or(u32::MAX))?,
            })
        })
    }

    fn rows(&self, board: i64, game: GameKind, player: Option<i64>, limit: u32) -> Result<Vec<BoardRow>> {
        let whose = if player.is_some() { "player_id = ?2" } else { "?2 IS NULL" };
        let (mut position, mut last_merit, mut ahead) = (0, i64::MIN, 0);
        self.all(
            &format!("{ROWS} AND {whose} ORDER BY merit, scores.id LIMIT ?3"),
            (board, player, limit),
            |row: &Row| {
                let (id, name, merit, hints, date) = row.try_into()?;
                if merit != last_merit {
                    // With one player's rows, the others' scores between them have to be counted.
                    ahead = if player.is_some() {
                        ahead + self.count_between(board, last_merit, merit)?
                    } else {
                        position
                    };
                }
                (position, last_merit) = (position + 1, merit);
                Ok(BoardRow { id, rank: ahead + 1, player: name, score: score(game, merit), hints, date })
            },
        )
    }
}
