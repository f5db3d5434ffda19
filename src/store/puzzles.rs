//! Saved puzzles.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::search::{Puzzle, PuzzleId};

/// What a listing shows of a puzzle. It gives nothing away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleInfo {
    pub id: PuzzleId,
    pub title: String,
    pub difficulty: String,
    pub size: String,
    pub words: u32,
    /// The UTC date, as `YYYY-MM-DD`.
    pub saved: String,
}

impl Store {
    /// Stores a puzzle whole. Saving it again brings its title and clues up to date.
    pub fn save_puzzle(&self, puzzle: &Puzzle) -> Result<()> {
        let sql = "INSERT INTO puzzles (id, title, difficulty, size, word_count, record) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET title = excluded.title, difficulty = excluded.difficulty, record = excluded.record";
        let (origin, words) = (puzzle.origin(), puzzle.answers().count() as u32);
        let (id, size) = (puzzle.id().to_string(), puzzle.grid().size().to_string());
        self.execute(
            sql,
            (id, &origin.title, origin.difficulty.to_string(), size, words, serde_json::to_string(puzzle)?),
        )
        .map(drop)
    }

    pub fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        self.first("SELECT record FROM puzzles WHERE id = ?", [id.to_string()], |row| {
            Puzzle::from_json(&row.get::<_, String>(0)?).with_context(|| format!("saved puzzle {id}"))
        })
    }

    /// The saved puzzles, newest first.
    pub fn puzzles(&self) -> Result<Vec<PuzzleInfo>> {
        let sql = "SELECT id, title, difficulty, size, word_count, date(saved_at, 'unixepoch') FROM puzzles ORDER BY rowid DESC";
        self.all(sql, [], |row| {
            let (id, title, difficulty, size, words, saved): (String, _, _, _, _, _) = row.try_into()?;
            Ok(PuzzleInfo { id: id.parse()?, title, difficulty, size, words, saved })
        })
    }
}
