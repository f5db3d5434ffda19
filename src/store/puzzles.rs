//! Saved puzzles.

use anyhow::{Context, Result};

use super::{Fault, Record, Store};
use crate::calendar::day_of_second;
use crate::id::PuzzleId;
use crate::scores::{BoardFilter, Date, Listing, PuzzleInfo, Venue};
use crate::search::{Puzzle, Show};

const MAX_LISTED: u32 = 200;

impl Store {
    /// Stores a puzzle whole. Saving it again brings its title and clues up to date, unless it is published.
    pub fn save_puzzle(&self, puzzle: &Puzzle) -> Result<()> {
        self.store_puzzle(puzzle, Venue::Local)
    }

    /// Saves a puzzle, and lets a server on this database deal it.
    pub fn publish(&self, puzzle: &Puzzle) -> Result<()> {
        self.store_puzzle(puzzle, Venue::Server)
    }

    fn store_puzzle(&self, puzzle: &Puzzle, venue: Venue) -> Result<()> {
        let sql = "INSERT INTO puzzles (id, title, difficulty, size, word_count, record, has_clues, published)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title, difficulty = excluded.difficulty,
                       record = excluded.record, has_clues = excluded.has_clues, published = excluded.published
                   WHERE excluded.published OR NOT puzzles.published";
        let parameters = (
            puzzle.id().to_string(),
            &puzzle.origin().title,
            puzzle.origin().difficulty.to_string(),
            puzzle.grid().size().to_string(),
            puzzle.answers().count() as u32,
            String::from_utf8(puzzle.to_json()?)?,
            puzzle.check_can_show(Show::Clues).is_ok(),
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
    pub fn daily(&self, date: Date) -> Result<Option<PuzzleId>> {
        let id: Option<String> = self.value("SELECT id FROM puzzles WHERE daily = ?", [date.to_string()])?;
        Ok(id.as_deref().map(str::parse).transpose()?)
    }

    /// The day whose puzzle this is on a server, if any.
    pub fn day_of(&self, id: PuzzleId) -> Result<Option<Date>> {
        let sql = "SELECT daily FROM puzzles WHERE id = ? AND daily IS NOT NULL";
        let date: Option<String> = self.value(sql, [id.to_string()])?;
        Ok(date.as_deref().map(str::parse).transpose()?)
    }

    pub fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        self.puzzle_at(Venue::Local, id)
    }

    /// A server has only the puzzles that were published.
    pub fn puzzle_at(&self, venue: Venue, id: PuzzleId) -> Result<Option<Puzzle>> {
        let sql = "SELECT record FROM puzzles WHERE id = ? AND (published OR ?)";
        self.first(sql, (id.to_string(), venue == Venue::Local), |row| {
            Puzzle::from_json(row.get_ref(0)?.as_str()?).context(Fault::DamagedRecord(Record::Puzzle(id)))
        })
    }

    /// The saved puzzles, newest first.
    pub fn puzzles(&self) -> Result<Vec<PuzzleInfo>> {
        self.newest_puzzles(Venue::Local, u32::MAX)
    }

    /// The newest puzzles that can be played at a venue, each with its best score there.
    pub fn listings(&self, venue: Venue) -> Result<Vec<Listing>> {
        let mut listings = Vec::new();
        for puzzle in self.newest_puzzles(venue, MAX_LISTED)? {
            let filter = BoardFilter { puzzle: Some(puzzle.id), limit: Some(1), ..BoardFilter::default() };
            // Of a puzzle's boards, the one for its list is the one that most players would join.
            let boards = self.boards(venue, &filter, u32::MAX)?.into_iter();
            let board = boards.min_by_key(|board| board.facts.show != Some(Show::Words));
            listings.push(Listing { puzzle, best: board.and_then(|mut board| board.scores.pop()) });
        }
        Ok(listings)
    }

    /// The latest daily puzzle is among them, however many have been published since.
    fn newest_puzzles(&self, venue: Venue, limit: u32) -> Result<Vec<PuzzleInfo>> {
        let sql = "SELECT id, title, difficulty, size, word_count, saved_at, daily, has_clues
                   FROM puzzles
                   WHERE rowid IN (SELECT rowid FROM puzzles WHERE published OR ? ORDER BY rowid DESC LIMIT ?)
                       OR daily = (SELECT max(daily) FROM puzzles WHERE daily IS NOT NULL)
                   ORDER BY rowid DESC";
        self.all(sql, (venue == Venue::Local, limit), |row| {
            Ok(PuzzleInfo {
                id: row.get_ref("id")?.as_str()?.parse()?,
                title: row.get("title")?,
                difficulty: row.get("difficulty")?,
                size: row.get("size")?,
                words: row.get("word_count")?,
                saved: day_of_second(row.get("saved_at")?).to_string(),
                daily: row.get_ref("daily")?.as_str_or_null()?.map(str::parse).transpose()?,
                has_clues: row.get("has_clues")?,
            })
        })
    }
}
