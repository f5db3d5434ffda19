//! A player's streaks, personal bests and averages.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::boards::{from_number, read_board};
use super::records::SOLVED_A_WORD;
use super::{PlayerId, Store};
use crate::calendar::day_of_second;
use crate::diagnostic::Result;
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::scores::{
    Average, Board, Date, PersonalBest, PlayerName, RECENT_GAMES, Stats, Venue, title_suffix,
};
use crate::search::Show;
use crate::search::game::{Finale, SearchGame};

/// A row of `scores`. Of two, the lesser is the better, or else the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedGame {
    merit: i64,
    id: i64,
    board: i64,
    points: Option<i64>,
    set_at: i64,
}

struct PlayedBoard {
    board: Board,
    category: String,
}

/// A player's games of one sort.
struct Sort {
    game: GameKind,
    played: u32,
    best: RankedGame,
    latest: Vec<RankedGame>,
}

/// The sort of game of which a player has one personal best. A puzzle or a daily is ranked only once, so its
/// board is too narrow for that.
fn category(board: &Board, difficulty: Option<String>) -> String {
    match (difficulty, board.facts.show) {
        (Some(difficulty), Some(show)) => format!("{difficulty}{}", title_suffix(show)),
        _ if board.facts.daily.is_some() => "daily".into(),
        _ => board.facts.difficulty.map_or_else(|| board.title.clone(), |it| it.name().into()),
    }
}

impl Store {
    pub fn stats(&self, venue: Venue, name: &PlayerName, today: Date) -> Result<Stats> {
        let Some(player) = self.player(venue, &name.key())? else {
            return Ok(Stats::new(name.to_string(), &[], today, Vec::new()));
        };
        let sql = format!(
            "SELECT count(*) FROM games WHERE player_id = ? AND state = 'finished' AND {SOLVED_A_WORD}"
        );
        let games = self.value(&sql, [player.0])?.unwrap_or(0);
        let days = self.streak_days(player)?;
        let name = self.value("SELECT name FROM players WHERE id = ?", [player.0])?.unwrap_or_default();
        let dailies = self.played_dailies(venue, player)?;
        Ok(Stats { games, dailies, ..Stats::new(name, &days, today, self.personal_bests(player)?) })
    }

    /// The day on which each game was finished, or else the days on which it gained points, in order.
    fn streak_days(&self, player: PlayerId) -> Result<Vec<Date>> {
        let sql = format!(
            "SELECT day, ended_at, iif(json_valid(setup), setup ->> 'practice_for')
             FROM games LEFT JOIN scoring_days ON game_id = id
             WHERE player_id = ? AND (day IS NOT NULL OR state = 'finished' AND {SOLVED_A_WORD})"
        );
        let days = self.all(&sql, [player.0], |row| {
            let day = match row.get::<_, Option<String>>(0)? {
                Some(day) => day.parse().ok(),
                None => Some(day_of_second(row.get(1)?)),
            };
            let practice_for: Option<String> = row.get(2)?;
            Ok(day.filter(|day| practice_for.is_none_or(|date| date == day.to_string())))
        })?;
        let mut days = Vec::from_iter(days.into_iter().flatten());
        days.sort_unstable();
        Ok(days)
    }

    fn personal_bests(&self, player: PlayerId) -> Result<Vec<PersonalBest>> {
        let sql = "SELECT merit, id, board_id, points, set_at FROM scores
                   WHERE player_id = ? AND NOT struck ORDER BY id DESC";
        let games = self.all(sql, [player.0], |row| {
            let (merit, id, board, points, set_at) = row.try_into()?;
            Ok(RankedGame { merit, id, board, points, set_at })
        })?;
        let boards = self.played_boards(player)?;
        let mut sorts = BTreeMap::new();
        for game in games {
            let Some(PlayedBoard { board, category }) = boards.get(&game.board) else { continue };
            let first = || Sort { game: board.game, played: 0, best: game, latest: Vec::new() };
            let sort = sorts.entry((board.game.name(), category)).or_insert_with(first);
            sort.played += 1;
            sort.best = sort.best.min(game);
            if sort.latest.len() < RECENT_GAMES {
                sort.latest.push(game);
            }
        }
        let board_of = |game: &RankedGame| &boards[&game.board].board;
        let merit_of =
            |game: &RankedGame| from_number(game.merit, game.points, board_of(game).facts.ranked_by);
        let with_par = |game: &RankedGame| {
            let board = board_of(game);
            (merit_of(game), board.puzzle.zip(board.facts.show).and_then(|(id, show)| self.par(id, show)))
        };
        let bests = sorts.into_iter().map(|((_, category), sort)| PersonalBest {
            game: sort.game,
            category: category.clone(),
            played: sort.played,
            merit: merit_of(&sort.best),
            date: day_of_second(sort.best.set_at),
            average: Average::of(&Vec::from_iter(sort.latest.iter().map(with_par))),
        });
        Ok(bests.collect())
    }

    /// The boards on which the player has a score, by their IDs.
    fn played_boards(&self, player: PlayerId) -> Result<HashMap<i64, PlayedBoard>> {
        let sql = "SELECT boards.id, game, challenge, boards.title, facts, difficulty
                   FROM boards LEFT JOIN puzzles ON puzzles.id = challenge
                   WHERE boards.id IN (SELECT board_id FROM scores WHERE player_id = ? AND NOT struck)";
        let boards = self.all(sql, [player.0], |row| {
            let board = read_board(row)?;
            let category = category(&board, row.get("difficulty")?);
            Ok((row.get("id")?, PlayedBoard { board, category }))
        })?;
        Ok(boards.into_iter().collect())
    }

    /// That of a ranked game, which always has its finale. A damaged puzzle has none, and the rest of the record stands.
    fn par(&self, puzzle: PuzzleId, show: Show) -> Option<Duration> {
        Some(SearchGame::new(self.puzzle(puzzle).ok()??, show, Finale::Play).par())
    }
}
