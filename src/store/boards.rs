//! Scores and their ranks.

use anyhow::{Context, Result};
use rusqlite::Row;

use super::{PlayerId, Store, StoredGame};
use crate::game::{GameKind, Outcome, Score, ScoreOrder};
use crate::scores::{Board, BoardFilter, BoardName, BoardRow, Standing, Venue};
use crate::words::text::skeleton;

/// A score as one number, of which lower is better, so that one index orders every board.
fn merit(score: Score) -> i64 {
    match score {
        Score::Milliseconds(time) => i64::try_from(time).unwrap_or(i64::MAX),
        Score::Points(points) => -i64::try_from(points).unwrap_or(i64::MAX),
    }
}

fn score(game: GameKind, merit: i64) -> Score {
    match game.describe().order {
        ScoreOrder::FastestFirst => Score::Milliseconds(merit.unsigned_abs()),
        ScoreOrder::MostPointsFirst => Score::Points(merit.unsigned_abs()),
    }
}

fn game_kind(row: &Row) -> Result<GameKind> {
    Ok(serde_json::from_value(row.get::<_, String>("game")?.into())?)
}

impl Store {
    /// The ID of a board, which is added if it is new.
    pub(super) fn board_id(&self, venue: Venue, board: &BoardName) -> Result<i64> {
        let sql = "INSERT INTO boards (venue, key, game, title, challenge) VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title RETURNING id";
        let parameters = (venue.name(), &board.key, board.game.name(), &board.title, &board.challenge);
        self.value(sql, parameters)?.context("the board was not stored")
    }

    /// Puts a finished game on its board.
    pub fn add_score(&self, game: &StoredGame, outcome: &Outcome) -> Result<Standing> {
        let merit = merit(outcome.score);
        let sql = "INSERT INTO scores (board_id, player_id, game_id, merit, hints) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, (game.board, game.player.0, game.id, merit, outcome.hints))?;

        let sql = "SELECT min(merit) FROM scores WHERE player_id = ? AND board_id = ? AND NOT struck";
        let best = self.value(sql, (game.player.0, game.board))?.context("the score was not stored")?;
        let best = score(game.setup.board().game, best);
        let ahead = self.count_between(game.board, i64::MIN, merit)?;
        let of = ahead + self.count_between(game.board, merit, i64::MAX)?;
        Ok(Standing::Ranked { score: outcome.score, rank: ahead + 1, of, best })
    }

    /// How many scores on a board have a merit of at least `from` and less than `to`.
    fn count_between(&self, board: i64, from: i64, to: i64) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM scores WHERE board_id = ? AND merit >= ? AND merit < ? AND NOT struck";
        Ok(self.value(sql, (board, from, to))?.unwrap_or(0))
    }

    /// Takes a score off a server's board, and says whether it was there.
    pub fn strike_score(&self, id: i64) -> Result<bool> {
        let sql = "UPDATE scores SET struck = TRUE
                   WHERE id = ? AND NOT struck AND (SELECT venue FROM boards WHERE boards.id = board_id) = 'server'";
        Ok(self.execute(sql, [id])? > 0)
    }

    /// The boards that have a score which matches, newest first, and at most `max_boards` of them.
    pub fn boards(&self, venue: Venue, filter: &BoardFilter, max_boards: u32) -> Result<Vec<Board>> {
        let mut player = None;
        if let Some(name) = &filter.player {
            player = self.player(venue, &skeleton(name))?;
            if player.is_none() {
                return Ok(Vec::new());
            }
        }
        // SQLite uses an index only for a condition that is written out, without an OR.
        let of_puzzle = if filter.puzzle.is_some() { "key = ?3" } else { "?3 IS NULL" };
        let of_player = if player.is_some() { "player_id = ?4" } else { "?4 IS NULL" };
        let sql = format!(
            "SELECT id, game, challenge, title FROM boards
             WHERE venue = ?1 AND game = coalesce(?2, game) AND {of_puzzle}
                 AND EXISTS (SELECT 1 FROM scores WHERE board_id = boards.id AND {of_player} AND NOT struck)
             ORDER BY id DESC LIMIT ?5"
        );
        let game = filter.game.map(GameKind::name);
        let puzzle = filter.puzzle.map(|id| id.to_string());
        self.all(&sql, (venue.name(), game, puzzle, player.map(|it| it.0), max_boards), |row| {
            let game = game_kind(row)?;
            let challenge: Option<String> = row.get("challenge")?;
            Ok(Board {
                game,
                title: row.get("title")?,
                puzzle: challenge.and_then(|challenge| challenge.parse().ok()),
                scores: self.rows(row.get("id")?, game, player, filter.limit.unwrap_or(u32::MAX))?,
            })
        })
    }

    fn rows(
        &self,
        board: i64,
        game: GameKind,
        player: Option<PlayerId>,
        limit: u32,
    ) -> Result<Vec<BoardRow>> {
        let of_player = if player.is_some() { "player_id = ?2" } else { "?2 IS NULL" };
        let sql = format!(
            "SELECT scores.id, name, merit, hints, date(set_at, 'unixepoch') FROM scores
             JOIN players ON players.id = player_id WHERE NOT struck AND board_id = ?1 AND {of_player}
             ORDER BY merit, scores.id LIMIT ?3"
        );
        let mut rows_read = 0;
        let mut last_merit = i64::MIN;
        let mut ahead = 0;
        self.all(&sql, (board, player.map(|it| it.0), limit), |row| {
            let (id, name, merit, hints, date) = row.try_into()?;
            if merit != last_merit {
                // With one player's rows, the others' scores between them have to be counted.
                ahead = match player {
                    Some(_) => ahead + self.count_between(board, last_merit, merit)?,
                    None => rows_read,
                };
            }
            rows_read += 1;
            last_merit = merit;
            Ok(BoardRow { id, rank: ahead + 1, player: name, score: score(game, merit), hints, date })
        })
    }
}
