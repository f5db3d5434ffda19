//! Saved puzzles.

use anyhow::{Context, Result};

use super::Store;
use crate::id::PuzzleId;
use crate::scores::{BoardFilter, Listing, PuzzleInfo, Venue};
use crate::search::Puzzle;

const MAX_LISTED: u32 = 200;

impl Store {
    /// Stores a puzzle whole. Saving it again brings its title and clues up to date.
    pub fn save_puzzle(&self, puzzle: &Puzzle) -> Result<()> {
        let sql = "INSERT INTO puzzles (id, title, difficulty, size, word_count, record) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title, difficulty = excluded.difficulty, record = excluded.record";
        let origin = puzzle.origin();
        let size = puzzle.grid().size().to_string();
        let word_count = puzzle.answers().count() as u32;
        let record = String::from_utf8(puzzle.to_json()?)?;
        let difficulty = origin.difficulty.to_string();
        self.execute(sql, (puzzle.id().to_string(), &origin.title, difficulty, size, word_count, record))?;
        Ok(())
    }

    /// Saves a puzzle, and lets a server on this database deal it.
    pub fn publish(&self, puzzle: &Puzzle) -> Result<()> {
        self.save_puzzle(puzzle)?;
        self.execute("UPDATE puzzles SET published = TRUE WHERE id = ?", [puzzle.id().to_string()]).map(drop)
    }

    pub fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        self.puzzle_at(Venue::Local, id)
    }

    /// A server has only the puzzles that were published.
    pub fn puzzle_at(&self, venue: Venue, id: PuzzleId) -> Result<Option<Puzzle>> {
        let sql = "SELECT record FROM puzzles WHERE id = ? AND (published OR ?)";
        self.first(sql, (id.to_string(), venue == Venue::Local), |row| {
            Puzzle::from_json(row.get_ref(0)?.as_str()?).with_context(|| format!("saved puzzle {id}"))
        })
    }

    /// The saved puzzles, newest first.
    pub fn puzzles(&self) -> Result<Vec<PuzzleInfo>> {
        self.newest_puzzles(Venue::Local, u32::MAX)
    }

    /// The newest puzzles that can be played at a venue, each with its best score there.
    pub fn listings(&self, venue: Venue) -> Result<Vec<Listing>> {
        let with_best = |puzzle: PuzzleInfo| {
            let filter = BoardFilter { puzzle: Some(puzzle.id), limit: Some(1), ..BoardFilter::default() };
            Ok(Listing {
                best: self.boards(venue, &filter, 1)?.pop().and_then(|mut board| board.scores.pop()),
                puzzle,
            })
        };
        self.newest_puzzles(venue, MAX_LISTED)?.into_iter().map(with_best).collect()
    }

    fn newest_puzzles(&self, venue: Venue, limit: u32) -> Result<Vec<PuzzleInfo>> {
        let sql = "SELECT id, title, difficulty, size, word_count, date(saved_at, 'unixepoch') FROM puzzles
                   WHERE published OR ? ORDER BY rowid DESC LIMIT ?";
        self.all(sql, (venue == Venue::Local, limit), |row| {
            let (id, title, difficulty, size, words, saved): (String, _, _, _, _, _) = row.try_into()?;
            Ok(PuzzleInfo { id: id.parse()?, title, difficulty, size, words, saved })
        })
    }
}
