//! Saved puzzles.

use rusqlite::Row;

use super::{Fault, Store, StoredItem};
use crate::calendar::{day_of_second, today};
use crate::diagnostic::{Result, internal};
use crate::id::PuzzleId;
use crate::scores::{BoardFilter, Date, ListedPuzzle, PuzzleInfo, SearchKind, Venue};
use crate::search::{Puzzle, Show};

const MAX_LISTED: u32 = 200;

/// A row's title as a server gives it: after its number, if another published puzzle has the same.
const SERVER_TITLE: &str =
    "iif((SELECT 1 FROM puzzles AS other WHERE other.published AND other.title = puzzles.title
                                     AND other.rowid <> puzzles.rowid), number || '. ' || title, title)";

fn title_at(venue: Venue) -> &'static str {
    match venue {
        Venue::Local => "title",
        Venue::Server => SERVER_TITLE,
    }
}

/// What depends on a saved puzzle.
pub struct PuzzleUse {
    pub title: String,
    pub is_published: bool,
    pub scores: usize,
    pub unfinished_games: usize,
}

impl Store {
    /// Stores a puzzle whole. Saving it again brings its title, clues and listing up to date, unless it is published.
    pub fn save_puzzle(&self, puzzle: &Puzzle) -> Result<()> {
        self.store_puzzle(puzzle, Venue::Local)
    }

    /// Saves a puzzle, and lets a server on this database deal it.
    pub fn publish(&self, puzzle: &Puzzle) -> Result<()> {
        self.store_puzzle(puzzle, Venue::Server)?;
        // It keeps the number that it had in its batch, unless another of its title has taken that.
        let sql = "WITH taken AS NOT MATERIALIZED (SELECT number FROM puzzles WHERE published AND title = ?2)
                   UPDATE puzzles SET number =
                       iif((SELECT 1 FROM taken WHERE number = ?3), (SELECT max(number) FROM taken) + 1, ?3)
                   WHERE id = ?1 AND number IS NULL";
        let origin = puzzle.origin();
        let number = u32::try_from(origin.number).unwrap_or(u32::MAX);
        self.execute(sql, (puzzle.id().to_string(), &origin.title, number)).map(drop)
    }

    /// What a server calls a published puzzle.
    pub fn server_title(&self, id: PuzzleId) -> Result<Option<String>> {
        self.value(
            &format!("SELECT {SERVER_TITLE} FROM puzzles WHERE id = ? AND published"),
            [id.to_string()],
        )
    }

    fn store_puzzle(&self, puzzle: &Puzzle, venue: Venue) -> Result<()> {
        let sql = "INSERT INTO puzzles (id, kind, title, difficulty, size, word_count, record, has_clues, show, published)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title, difficulty = excluded.difficulty,
                       record = excluded.record, has_clues = excluded.has_clues, show = excluded.show,
                       published = excluded.published, number = iif(title = excluded.title, number, NULL)
                   WHERE excluded.published OR NOT puzzles.published";
        let parameters = (
            puzzle.id().to_string(),
            SearchKind::of(puzzle).game().name(),
            &puzzle.origin().title,
            puzzle.origin().difficulty.to_string(),
            puzzle.grid().size().to_string(),
            puzzle.answers().count() as u32,
            String::from_utf8(puzzle.to_json()?).map_err(internal)?,
            puzzle.check_can_show(Show::Clues).is_ok(),
            puzzle.usual_show().name(),
            venue == Venue::Server,
        );
        self.execute(sql, parameters).map(drop)
    }

    pub fn publish_daily(&self, puzzle: &Puzzle, date: Date) -> Result<()> {
        self.write(|| {
            self.publish(puzzle)?;
            let sql = "UPDATE puzzles SET daily = ? WHERE id = ?";
            self.execute(sql, (date.to_string(), puzzle.id().to_string())).map(drop)
        })
    }

    /// A server's puzzle of a day, if it has been published.
    pub fn daily(&self, kind: SearchKind, date: Date) -> Result<Option<PuzzleId>> {
        let sql = "SELECT id FROM puzzles WHERE daily = ? AND kind = ?";
        let id: Option<String> = self.value(sql, (date.to_string(), kind.game().name()))?;
        id.as_deref().map(str::parse).transpose().map_err(|error| self.explain(Fault::unreadable_row(error)))
    }

    /// The day whose puzzle a published one is, if any.
    pub fn date_of_daily(&self, id: PuzzleId) -> Result<Option<Date>> {
        let sql = "SELECT daily FROM puzzles WHERE id = ? AND daily IS NOT NULL";
        let date: Option<String> = self.value(sql, [id.to_string()])?;
        date.as_deref()
            .map(str::parse)
            .transpose()
            .map_err(|error| self.explain(Fault::unreadable_row(error)))
    }

    pub fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        self.puzzle_at(Venue::Local, id)
    }

    /// A server has only the puzzles that were published.
    pub fn puzzle_at(&self, venue: Venue, id: PuzzleId) -> Result<Option<Puzzle>> {
        let sql =
            format!("SELECT record, {} FROM puzzles WHERE id = ? AND (published OR ?)", title_at(venue));
        self.first(&sql, (id.to_string(), venue == Venue::Local), |row| {
            let puzzle = Puzzle::from_json(row.get_ref(0)?.as_str()?);
            Ok(puzzle
                .map_err(|_| Fault::DamagedRecord(StoredItem::Puzzle(id)))?
                .retitled(row.get_ref(1)?.as_str()?))
        })
    }

    /// The puzzle itself is not read, so that a damaged one can be removed.
    pub fn puzzle_use(&self, id: PuzzleId) -> Result<Option<PuzzleUse>> {
        let sql = "WITH own AS (SELECT id FROM boards WHERE challenge = ?1)
                   SELECT title, published, (SELECT count(*) FROM scores WHERE board_id IN own),
                       (SELECT count(*) FROM games WHERE board_id IN own AND state = 'open')
                   FROM puzzles WHERE id = ?1";
        self.first(sql, [id.to_string()], |row| {
            let (title, is_published, scores, games): (_, _, u32, u32) = row.try_into()?;
            Ok(PuzzleUse { title, is_published, scores: scores as usize, unfinished_games: games as usize })
        })
    }

    /// Its games are abandoned and not deleted, so that saving it again gives nobody a second first attempt.
    pub fn remove_puzzle(&self, id: PuzzleId) -> Result<()> {
        let sql = "UPDATE games SET state = 'abandoned'
                   WHERE state = 'open' AND board_id IN (SELECT id FROM boards WHERE challenge = ?)";
        self.execute(sql, [id.to_string()])?;
        // The calendar knows a local daily by its title and seed.
        let sql = "UPDATE boards SET facts = json_set(facts, '$.removed',
                       json_object('title', puzzles.title, 'seed', iif(json_valid(record), record ->> 'seed')))
                   FROM puzzles WHERE puzzles.id = ?1 AND challenge = ?1 AND json_valid(facts)";
        self.execute(sql, [id.to_string()])?;
        self.execute("DELETE FROM puzzles WHERE id = ?", [id.to_string()]).map(drop)
    }

    /// The saved puzzles, newest first.
    pub fn puzzles(&self) -> Result<Vec<PuzzleInfo>> {
        self.newest_puzzles(Venue::Local, u32::MAX)
    }

    /// The newest puzzles that can be played at a venue, each with its best score there.
    pub fn listings(&self, venue: Venue) -> Result<Vec<ListedPuzzle>> {
        self.newest_puzzles(venue, MAX_LISTED)?
            .into_iter()
            .map(|puzzle| self.listing(venue, puzzle))
            .collect()
    }

    /// One of a server's puzzles, however old.
    pub fn published_listing(&self, id: PuzzleId) -> Result<Option<ListedPuzzle>> {
        let select = select_info(Venue::Server);
        let sql = format!("{select} WHERE id = ? AND published AND coalesce(daily <= ?, TRUE)");
        let puzzle = self.first(&sql, (id.to_string(), today().to_string()), read_info)?;
        puzzle.map(|puzzle| self.listing(Venue::Server, puzzle)).transpose()
    }

    fn listing(&self, venue: Venue, puzzle: PuzzleInfo) -> Result<ListedPuzzle> {
        let filter = BoardFilter { puzzle: Some(puzzle.id), limit: Some(1), ..BoardFilter::default() };
        // Of a puzzle's boards, most players would join the one for its usual way, or else the one for its list.
        let boards = self.boards(venue, &filter, u32::MAX)?.into_iter();
        let board =
            boards.min_by_key(|board| [puzzle.show, Show::Words].map(|show| board.facts.show != Some(show)));
        Ok(ListedPuzzle { puzzle, best: board.and_then(|mut board| board.scores.pop()) })
    }

    /// The latest day's puzzles are among them, however many have been published since. A server lists none of a
    /// day to come, which it may have made in another time zone, and none that it made long after its day
    /// for someone's practice.
    fn newest_puzzles(&self, venue: Venue, limit: u32) -> Result<Vec<PuzzleInfo>> {
        let select = select_info(venue);
        let sql = format!(
            "{select}
             WHERE rowid IN (SELECT rowid FROM puzzles WHERE ?1 OR (published
                                 AND coalesce(daily BETWEEN date(saved_at, 'unixepoch', '-1 day') AND ?3, TRUE))
                             ORDER BY rowid DESC LIMIT ?2)
                 OR daily = (SELECT max(daily) FROM puzzles WHERE daily <= ?3)
             ORDER BY rowid DESC"
        );
        self.all(&sql, (venue == Venue::Local, limit, today().to_string()), read_info)
    }
}

fn select_info(venue: Venue) -> String {
    let title = title_at(venue);
    format!(
        "SELECT id, kind, {title} AS title, difficulty, size, word_count, saved_at, daily, has_clues, show FROM puzzles"
    )
}

fn read_info(row: &Row) -> Result<PuzzleInfo, Fault> {
    Ok(PuzzleInfo {
        id: row.get_ref("id")?.as_str()?.parse().map_err(Fault::unreadable_row)?,
        kind: serde_json::from_value(row.get::<_, String>("kind")?.into())?,
        title: row.get("title")?,
        difficulty: row.get("difficulty")?,
        size: row.get("size")?,
        words: row.get("word_count")?,
        saved: day_of_second(row.get("saved_at")?).to_string(),
        daily: row
            .get_ref("daily")?
            .as_str_or_null()?
            .map(str::parse)
            .transpose()
            .map_err(Fault::unreadable_row)?,
        has_clues: row.get("has_clues")?,
        show: serde_json::from_value(row.get::<_, String>("show")?.into())?,
    })
}
