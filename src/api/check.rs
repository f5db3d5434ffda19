//! Checks a grid from anywhere against the guarantees.

use super::Error;
use crate::search::verify::{self, Course, Verifier};
use crate::search::{Cell, Grid, Size};
use crate::words::{BlockList, Entry, Language, Letter, Supply};

/// What [`check()`] found in a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Each word that was looked for.
    pub words: Vec<Finding>,
    /// The blocked words that appear by accident.
    pub blocked: Vec<Finding>,
}

/// A word, and every place where it occurs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The word.
    pub text: String,
    /// The cells of each occurrence. One that lies wholly inside a longer word does not count.
    pub places: Vec<Vec<Cell>>,
    /// For a word that has no place of its own, the longer word that it is part of.
    pub inside: Option<String>,
}

impl Report {
    /// Whether every word occurs exactly once, and no blocked word does.
    pub fn is_clean(&self) -> bool {
        self.blocked.is_empty() && self.words.iter().all(|finding| finding.places.len() == 1)
    }
}

/// Looks for words in a grid, in all eight directions. Each row is its letters, with a dot for a cell
/// outside the shape. `language` is a tag such as `de`; with none, letters are taken as typed.
///
/// ```
/// let report = wordyard::check(["CAT", "O.O", "TAC"], ["cat", "cot", "hen"], None)?;
/// let times_found: Vec<usize> = report.words.iter().map(|word| word.places.len()).collect();
/// assert_eq!(times_found, [2, 2, 0]);
/// assert!(!report.is_clean());
/// # Ok::<(), wordyard::Error>(())
/// ```
pub fn check(
    rows: impl IntoIterator<Item = impl AsRef<str>>,
    words: impl IntoIterator<Item = impl Into<String>>,
    language: Option<&str>,
) -> Result<Report, Error> {
    let language: Language = match language {
        Some(tag) => tag.parse().map_err(Error::new)?,
        None => Language::default(),
    };
    let rows: Vec<_> = rows.into_iter().map(|row| cells_of(row.as_ref(), language)).collect();
    let Some(grid) = Grid::from_rows(&rows) else {
        let limit = Size::MAX_SIDE;
        return Err(Error::new(failure!(
            "too_many_words_to_check",
            "a grid has rows of one length, and 1 to {limit} cells a side"
        )));
    };
    let scripts = BlockList::scripts_of(grid.letters().map(|(_, letter)| letter));
    let verifier = Verifier::new(BlockList::with_scripts(language, &scripts, &[]), language);
    let entries: Vec<Entry> = words.into_iter().map(Entry::new).collect();
    let words =
        Supply::spell_all(&entries, language, verifier.blocked(), &mut Vec::new()).map_err(Error::new)?;
    let report = verifier.verify(Course::ANY_DIRECTION, &grid, &words, &[]).map_err(Error::new)?;
    Ok(Report { words: findings(report.words), blocked: findings(report.blocked) })
}

fn cells_of(row: &str, language: Language) -> Vec<Option<Letter>> {
    let mut cells = Vec::new();
    for (index, run) in row.split('.').enumerate() {
        if index > 0 {
            cells.push(None);
        }
        cells.extend(language.letters(run).into_iter().map(Some));
    }
    cells
}

fn findings(found: Vec<verify::Finding>) -> Vec<Finding> {
    let finding = |verify::Finding { text, places, inside }| Finding {
        text,
        inside,
        places: places.iter().map(|place| place.cells().collect()).collect(),
    };
    found.into_iter().map(finding).collect()
}
