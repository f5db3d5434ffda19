//! What a book calls each puzzle: on its page, over its key and in the contents.

use std::collections::HashMap;

use super::parts::{BookEntry, Chapter};
use crate::print::layout::typesetter::Typesetter;
use crate::print::wording::translated_title;

/// A puzzle with its name and page in the book.
pub struct Placed<'a> {
    pub entry: &'a BookEntry,
    pub setter: &'a Typesetter,
    /// The index of its chapter.
    pub chapter: usize,
    /// Its title, told apart from any others like it: "Ocean II".
    pub name: String,
    /// Its name with its number: "14. Ocean II".
    pub label: String,
    /// None until it is laid out, and if it does not fit.
    pub page: Option<usize>,
    /// The size of its cells, once it is laid out, if it has a grid.
    pub cell: Option<f32>,
}

pub fn label_all<'a>(chapters: &'a [Chapter]) -> Vec<Placed<'a>> {
    let mut totals: HashMap<&str, u64> = HashMap::new();
    for entry in chapters.iter().flat_map(|chapter| &chapter.entries) {
        *totals.entry(entry.puzzle.title()).or_default() += 1;
    }
    let mut met: HashMap<&str, u64> = HashMap::new();
    let mut placed = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        let phrases = &chapter.setter.page.phrases;
        let in_series = |title: &str, part: &str| {
            phrases.with(
                "puzzle-in-series",
                &[("title", (&translated_title(title, phrases)).into()), ("part", part.into())],
            )
        };
        for entry in &chapter.entries {
            let title = entry.puzzle.title();
            let number = entry.puzzle.number().to_string();
            let part = met.entry(title).or_default();
            *part += 1;
            let (name, label) = if totals.len() == 1 && totals[title] > 1 {
                // "3. Ocean 3" would say the number twice.
                (in_series(title, &number), in_series(title, &number))
            } else {
                let name = if totals[title] > 1 {
                    in_series(title, &part_name(*part, totals[title]))
                } else {
                    translated_title(title, phrases)
                };
                let label =
                    phrases.with("puzzle-label", &[("number", (&number).into()), ("title", (&name).into())]);
                (name, label)
            };
            placed.push(Placed {
                entry,
                setter: chapter.setter,
                chapter: index,
                name,
                label,
                page: None,
                cell: None,
            });
        }
    }
    placed
}

/// Roman numerals, which are not mistaken for the puzzle's own number, unless the series is too long for them.
fn part_name(part: u64, parts: u64) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if parts < 40 { "X".repeat(part as usize / 10) + UNITS[part as usize % 10] } else { part.to_string() }
}
