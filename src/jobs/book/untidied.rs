//! Finds the puzzles that release 0.2.0 locked, when their list is read in another way today.
//!
//! That release took only notes in brackets off an entry. It kept a mark such as "f.", or a pronunciation, in the
//! word or its clue, and so in the recipe. It ended a noun at the comma before its plural.

use std::collections::HashSet;
use std::sync::Arc;

use super::recipe::Recipe;
use super::sorted::plain;
use crate::import::{ListRow, drop_brackets, has_note};
use crate::jobs::maker::PuzzleTemplate;
use crate::words::text::one_line;
use crate::words::{Entries, Language, WordSpec};

/// A list's entries as release 0.2.0 read them.
#[derive(Clone, Default)]
pub struct Untidied(Entries);

/// Each word as a recipe has it, with each of its clues.
pub type UntidiedClues = Arc<HashSet<(String, String)>>;

impl Untidied {
    pub fn of_stored(mut entries: Entries) -> Self {
        entries.change(has_note, drop_brackets);
        Self(entries)
    }

    pub fn push(&mut self, row: ListRow) {
        self.0.to_mut().push(match row.untidied {
            Some((word, clue)) => {
                let mut entry = ListRow { word, clue, ..row }.entry();
                drop_brackets(&mut entry);
                if Language::end_of_plural(&entry.text).is_some() {
                    entry.text.truncate(entry.text.find(',').unwrap_or(entry.text.len()));
                }
                entry
            }
            None => row.entry(),
        });
    }

    /// Nothing, if they are just the entries that the list has today.
    pub fn unless_same_as(mut self, words: &WordSpec, needs_clues: bool) -> Option<Self> {
        if needs_clues && words.is_pool() {
            self.0.keep_clued();
        }
        (!self.0.is_empty() && self.0 != words.list.entries).then_some(self)
    }

    pub fn recipe(&self, template: &PuzzleTemplate) -> Recipe {
        let mut template = template.clone();
        template.words_mut().list.entries.clone_from(&self.0);
        Recipe::of(&template)
    }

    pub fn clues(&self) -> UntidiedClues {
        self.0.derived("untidied clues", |entries| {
            let clues = entries.iter().flat_map(|entry| entry.clues.iter().map(move |clue| (entry, clue)));
            Arc::new(clues.map(|(entry, clue)| (plain(&entry.text), one_line(clue))).collect())
        })
    }
}
