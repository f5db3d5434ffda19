//! Scores and their ranks.

use rusqlite::Row;

use super::{Fault, PlayerId, Store, StoredGame};
use crate::calendar::day_of_second;
use crate::diagnostic::{Result, internal};
use crate::game::{Climb, GameKind, Merit, Outcome, Score, ScoreOrder, Unranked};
use crate::scores::{Board, BoardFacts, BoardFilter, BoardName, BoardRow, Place, RowFor, Standing, Venue};
use crate::words::text::skeleton;

/// What one level is worth in a stored merit. It is far more than the ranking points of any game.
const LEVEL_WEIGHT: u64 = 1 << 32;

fn signed(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

/// The condition for a row of `scores` to be shown on its board.
fn has_row(each: RowFor) -> &'static str {
    match each {
        RowFor::Game => "NOT struck",
        RowFor::Player => {
            "NOT struck AND scores.id = (SELECT own.id FROM scores AS own
                 WHERE own.player_id = scores.player_id AND own.board_id = scores.board_id AND NOT own.struck
                 ORDER BY own.merit, own.id LIMIT 1)"
        }
    }
}

/// A merit as one number, of which lower is better, so that one index orders every board.
fn as_number(merit: Merit) -> i64 {
    match (merit.climb, merit.score) {
        (Some(climb), _) => -signed(u64::from(climb.levels) * LEVEL_WEIGHT + climb.ranking_points),
        (None, Score::Milliseconds(time)) => signed(time),
        (None, Score::Points(points)) => -signed(points),
    }
}

/// Undoes [`as_number`]. A merit of levels needs the `points` that are stored beside it.
pub(super) fn from_number(number: i64, points: Option<i64>, order: ScoreOrder) -> Merit {
    let number = number.unsigned_abs();
    match order {
        ScoreOrder::Time => Merit { score: Score::Milliseconds(number), climb: None },
        ScoreOrder::Points => Merit { score: Score::Points(number), climb: None },
        ScoreOrder::Levels => Merit {
            score: Score::Points(points.unwrap_or(0).unsigned_abs()),
            climb: Some(Climb {
                levels: (number / LEVEL_WEIGHT) as u32,
                ranking_points: number % LEVEL_WEIGHT,
            }),
        },
    }
}

/// The merit of a row of `scores`.
fn read_merit(row: &Row, order: ScoreOrder) -> Result<Merit, Fault> {
    Ok(from_number(row.get("merit")?, row.get("points")?, order))
}

/// A row of `boards`, without its scores.
pub(super) fn read_board(row: &Row) -> Result<Board, Fault> {
    let facts: BoardFacts = serde_json::from_str(row.get_ref("facts")?.as_str()?)?;
    Ok(Board {
        game: serde_json::from_value(row.get::<_, String>("game")?.into())?,
        title: row.get("title")?,
        puzzle: row.get_ref("challenge")?.as_str_or_null()?.and_then(|challenge| challenge.parse().ok()),
        facts,
        scores: Vec::new(),
    })
}

impl Store {
    /// The ID of a board, which is added if it is new.
    pub(super) fn board_id(&self, venue: Venue, board: &BoardName) -> Result<i64> {
        let sql = "INSERT INTO boards (venue, key, game, title, challenge, facts) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title, challenge = excluded.challenge, facts = excluded.facts
                   RETURNING id";
        let facts = serde_json::to_string(&board.facts)?;
        let parameters = (venue.name(), &board.key, board.game.name(), &board.title, &board.challenge, facts);
        self.value(sql, parameters)?.ok_or_else(|| internal("the board was not stored"))
    }

    /// Puts a game on its board, or brings its score up to date. Says whether it is shown, since a struck one stays so.
    pub fn set_score(&self, game: &StoredGame, outcome: &Outcome) -> Result<bool> {
        let merit = as_number(outcome.merit);
        let points = match outcome.merit.score {
            Score::Points(points) => Some(signed(points)),
            Score::Milliseconds(_) => None,
        };
        let sql = "UPDATE scores SET merit = ?, points = ?, hints = ? WHERE game_id = ? RETURNING NOT struck";
        if let Some(is_shown) = self.value(sql, (merit, points, outcome.hints, game.id))? {
            return Ok(is_shown);
        }
        let sql = "INSERT INTO scores (board_id, player_id, game_id, merit, points, hints) VALUES (?, ?, ?, ?, ?, ?)";
        self.execute(sql, (game.board, game.player.0, game.id, merit, points, outcome.hints))?;
        Ok(true)
    }

    /// Takes a game off its board, if it is there.
    pub fn strike_game(&self, game: &StoredGame) -> Result<()> {
        self.execute("UPDATE scores SET struck = TRUE WHERE game_id = ? AND NOT struck", [game.id]).map(drop)
    }

    /// Sets a finished game's score, and ranks it.
    pub fn add_score(&self, game: &StoredGame, outcome: &Outcome) -> Result<Standing> {
        if !self.set_score(game, outcome)? {
            return Ok(Standing::Unranked { score: outcome.merit.score, reason: Unranked::Struck });
        }
        let order = game.setup.board().facts.ranked_by;
        let merit = as_number(outcome.merit);
        let sql = "SELECT merit, points FROM scores WHERE player_id = ? AND board_id = ? AND NOT struck
                   ORDER BY merit LIMIT 1";
        let best = self.first(sql, (game.player.0, game.board), |row| read_merit(row, order))?;
        let best = best.ok_or_else(|| internal("the score was not stored"))?;
        let rank = 1 + self.count_between(game.board, RowFor::Game, i64::MIN, merit)?;
        let of = self.value("SELECT score_count FROM boards WHERE id = ?", [game.board])?.unwrap_or(rank);
        Ok(Standing::Ranked {
            score: outcome.merit.score,
            rank,
            of,
            best: best.score,
            best_climb: best.climb,
        })
    }

    /// Where the player of a game now stands on its board, unless that game is not on it.
    pub fn place(&self, game: &StoredGame) -> Result<Option<Place>> {
        let sql = "SELECT min(merit) FROM scores WHERE player_id = ? AND board_id = ? AND NOT struck
                   HAVING max(game_id = ?)";
        let Some(best) = self.value(sql, (game.player.0, game.board, game.id))? else { return Ok(None) };
        let ahead = self.count_between(game.board, RowFor::Player, i64::MIN, best)?;
        let others = self.count_between(game.board, RowFor::Player, best, i64::MAX)?;
        Ok(Some(Place { rank: ahead + 1, of: ahead + others }))
    }

    /// How many rows on a board have a merit of at least `from` and less than `to`.
    fn count_between(&self, board: i64, each: RowFor, from: i64, to: i64) -> Result<u32> {
        let has_row = has_row(each);
        let sql = format!(
            "SELECT count(*) FROM scores WHERE board_id = ? AND merit >= ? AND merit < ? AND {has_row}"
        );
        Ok(self.value(&sql, (board, from, to))?.unwrap_or(0))
    }

    /// Takes a score off a server's board, and says whether it was there.
    pub fn strike_score(&self, id: i64) -> Result<bool> {
        let sql = "UPDATE scores SET struck = TRUE
                   WHERE id = ? AND NOT struck AND (SELECT venue FROM boards WHERE boards.id = board_id) = 'server'";
        Ok(self.execute(sql, [id])? > 0)
    }

    /// The boards that have a score which matches, newest first, and at most `max_boards` of them.
    pub fn boards(&self, venue: Venue, filter: &BoardFilter, max_boards: u32) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        self.visit_boards(venue, filter, max_boards, |mut board, rows| {
            rows.visit(|row| {
                board.scores.push(row);
                Ok(())
            })?;
            boards.push(board);
            Ok(())
        })?;
        Ok(boards)
    }

    /// As [`Self::boards`], holding none in memory. Each board comes without its scores, and with a way to read them.
    pub fn visit_boards(
        &self,
        venue: Venue,
        filter: &BoardFilter,
        max_boards: u32,
        mut visit: impl FnMut(Board, BoardRows) -> Result<()>,
    ) -> Result<()> {
        let mut player = None;
        if let Some(name) = &filter.player {
            player = self.player(venue, &skeleton(name))?;
            if player.is_none() {
                return Ok(());
            }
        }
        let also = match &filter.also {
            Some(name) => self.player(venue, &skeleton(name))?,
            None => None,
        };
        // SQLite uses an index only for a condition that is written out, without an OR.
        let of_puzzle = if filter.puzzle.is_some() { "challenge = ?3" } else { "?3 IS NULL" };
        // SQLite would turn an EXISTS into a join, and read every score of each board.
        let has_scores = match player {
            Some(_) => "id IN (SELECT board_id FROM scores WHERE player_id = ?4 AND NOT struck)",
            None => "score_count > 0 AND ?4 IS NULL",
        };
        let sql = format!(
            "SELECT id, game, challenge, title, facts FROM boards
             WHERE venue = ?1 AND game = coalesce(?2, game) AND {of_puzzle} AND {has_scores}
             ORDER BY id DESC LIMIT ?5"
        );
        let game = filter.game.map(GameKind::name);
        let puzzle = filter.puzzle.map(|id| id.to_string());
        let limit = filter.limit.unwrap_or(u32::MAX);
        let read = |row: &Row| Ok((row.get("id")?, read_board(row)?));
        self.each(
            &sql,
            (venue.name(), game, puzzle, player.map(|it| it.0), max_boards),
            read,
            |(id, board)| {
                let rows = BoardRows {
                    store: self,
                    board: id,
                    order: board.facts.ranked_by,
                    player,
                    limit,
                    each: filter.each,
                    also,
                };
                visit(board, rows)
            },
        )
    }
}

/// The rows of one board, not yet read.
pub struct BoardRows<'a> {
    store: &'a Store,
    board: i64,
    order: ScoreOrder,
    player: Option<PlayerId>,
    limit: u32,
    each: RowFor,
    also: Option<PlayerId>,
}

impl BoardRows<'_> {
    /// Reads them, the best first.
    pub fn visit(self, mut visit: impl FnMut(BoardRow) -> Result<()>) -> Result<()> {
        let Some(also) = self.also else { return self.visit_to_limit(visit) };
        let mut shown = Vec::new();
        self.visit_to_limit(|row| {
            shown.push(row.id);
            visit(row)
        })?;
        let own = Self { player: Some(also), limit: 1, ..self };
        own.visit_to_limit(|row| if shown.contains(&row.id) { Ok(()) } else { visit(row) })
    }

    fn visit_to_limit(&self, mut visit: impl FnMut(BoardRow) -> Result<()>) -> Result<()> {
        let &Self { store, board, order, player, limit, each, .. } = self;
        let has_row = has_row(each);
        let of_player = if player.is_some() { "player_id = ?2" } else { "?2 IS NULL" };
        let sql = format!(
            "SELECT scores.id, name, merit, points, hints, set_at FROM scores
             JOIN players ON players.id = player_id WHERE {has_row} AND board_id = ?1 AND {of_player}
             ORDER BY merit, scores.id LIMIT ?3"
        );
        let mut rows_read = 0;
        let mut last_merit = i64::MIN;
        let mut ahead = 0;
        // By position, since finding a column by its name takes longer than reading it.
        let read = |row: &Row| Ok(row.try_into()?);
        store.each(&sql, (board, player.map(|it| it.0), limit), read, |columns| {
            let (id, name, merit, points, hints, set_at) = columns;
            if merit != last_merit {
                // With one player's rows, the others' scores between them have to be counted.
                ahead = match player {
                    Some(_) => ahead + store.count_between(board, each, last_merit, merit)?,
                    None => rows_read,
                };
            }
            rows_read += 1;
            last_merit = merit;
            visit(BoardRow {
                id,
                rank: ahead + 1,
                player: name,
                merit: from_number(merit, points, order),
                hints,
                date: day_of_second(set_at).to_string(),
            })
        })
    }
}
