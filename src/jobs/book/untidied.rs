//! Finds the puzzles that release 0.2.0 locked, when their list is read in another way today.
//!
//! That release took only notes in brackets off an entry. It kept a mark such as "f.", or a pronunciation, in the
//! word or its clue, and so in the recipe.

use std::collections::HashSet;

use super::PuzzleTemplate;
use super::recipe::{Recipe, plain};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::import::{ListRow, drop_brackets};
use crate::jobs::Context;
use crate::words::text::one_line;
use crate::words::{Entry, ListKind, WordList, WordSpec};

/// A list's entries as release 0.2.0 read them.
#[derive(Default)]
pub struct Untidied(Vec<Entry>);

impl Untidied {
    /// Nothing, unless the user imported it.
    pub fn of_theme(context: &Context, theme: &WordList) -> Result<Self> {
        let ListKind::ImportedTheme(name) = &theme.kind else { return Ok(Self::default()) };
        let mut entries = dictionary::theme(&context.store_or_empty()?, name)?.entries;
        entries.iter_mut().for_each(drop_brackets);
        Ok(Self(entries))
    }

    pub fn push(&mut self, row: ListRow) {
        self.0.push(match row.untidied {
            Some((word, clue)) => {
                let mut entry = ListRow { word, clue, ..row }.entry();
                drop_brackets(&mut entry);
                entry
            }
            None => row.entry(),
        });
    }

    /// Nothing, if they are just the entries that the list has today.
    pub fn unless_same_as(mut self, words: &WordSpec, needs_clues: bool) -> Option<Self> {
        if needs_clues && words.is_pool() {
            self.0.retain(|entry| !entry.clues.is_empty());
        }
        (!self.0.is_empty() && self.0 != words.list.entries).then_some(self)
    }

    pub fn recipe(&self, template: &PuzzleTemplate) -> Recipe {
        let mut template = template.clone();
        template.words_mut().list.entries.clone_from(&self.0);
        Recipe::of(&template)
    }

    /// Each word as a recipe has it, with each of its clues.
    pub fn clues(&self) -> HashSet<(String, String)> {
        let clues = self.0.iter().flat_map(|entry| entry.clues.iter().map(move |clue| (entry, clue)));
        clues.map(|(entry, clue)| (plain(&entry.text), one_line(clue))).collect()
    }
}
