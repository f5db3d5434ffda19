//! Adds rows to the user's themes and keeps count of what became of them.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use crate::import::Row;
use crate::store::{Added, Store, ThemeInfo};
use crate::words::text::{one_line, printable};
use crate::words::{Entry, Language, Word, theme_name};

/// How many merged and skipped rows are named. The rest are only counted.
const MOST_NAMED: usize = 20;

/// To be used inside one [`Store::write`].
pub struct Importer<'a> {
    store: &'a Store,
    language: Language,
    replace: bool,
    credit: Option<&'a str>,
    tallies: Vec<Tally>,
    /// Positions in `tallies`, by the theme's name, both as it is kept and as rows gave it.
    known: HashMap<String, usize>,
}

pub struct Tally {
    pub theme: ThemeInfo,
    pub added: usize,
    pub merged: usize,
    pub skipped: usize,
    /// The first merged rows and the first skipped ones, each with its line and the reason.
    pub details: Vec<String>,
    /// The first words added, with their clues.
    pub first: Vec<(String, String)>,
}

impl<'a> Importer<'a> {
    pub fn new(store: &'a Store, language: Language, replace: bool, credit: Option<&'a str>) -> Self {
        Self { store, language, replace, credit, tallies: Vec::new(), known: HashMap::new() }
    }

    pub fn add(&mut self, theme: &str, source: &str, row: Row) -> Result<()> {
        let position = match self.known.get(theme) {
            Some(&position) => position,
            None => self.begin_theme(theme)?,
        };
        let tally = &mut self.tallies[position];
        let (count, outcome) = match Word::new(&Entry::new(row.word), tally.theme.language) {
            Err(_) if row.word.is_empty() => (&mut tally.skipped, "skipped: it has no word".into()),
            Err(error) => (&mut tally.skipped, format!("skipped: {error}")),
            Ok(word) => match self.store.add_word(&tally.theme, &word, &printable(row.clue))? {
                Added::Word => {
                    tally.added += 1;
                    tally.first.extend((tally.added <= MOST_NAMED).then(|| (word.text, one_line(row.clue))));
                    return Ok(());
                }
                Added::Clue => (&mut tally.merged, format!("merged: \"{}\" gains a clue", word.text)),
                Added::Nothing => (&mut tally.merged, format!("merged: \"{}\" is there already", word.text)),
            },
        };
        *count += 1;
        tally
            .details
            .extend((*count <= MOST_NAMED).then(|| format!("{source} line {}, {outcome}", row.line)));
        Ok(())
    }

    fn begin_theme(&mut self, typed: &str) -> Result<usize> {
        let name = theme_name(typed);
        ensure!(!name.is_empty(), "\"{typed}\" cannot name a theme; give a name with --theme");
        let position = *self.known.entry(name.clone()).or_insert(self.tallies.len());
        if position == self.tallies.len() {
            let theme = self.open_theme(&name, typed)?;
            self.tallies.push(Tally {
                theme,
                added: 0,
                merged: 0,
                skipped: 0,
                details: Vec::new(),
                first: Vec::new(),
            });
        }
        self.known.insert(typed.to_owned(), position);
        Ok(position)
    }

    fn open_theme(&self, name: &str, typed: &str) -> Result<ThemeInfo> {
        let mut language = self.language;
        if let Some(existing) = self.store.theme(name)? {
            language = if language.is_named() { language } else { existing.language };
            if !self.replace {
                ensure!(
                    language == existing.language,
                    "the theme \"{name}\" was imported with {}; leave out --language, or add --replace",
                    existing.language
                );
                return Ok(existing);
            }
            self.store.remove_theme(&existing)?;
        }
        self.store.create_theme(name, &title_for(typed), language, self.credit)
    }

    /// Fails if a theme got no words, so that a list which was misread cannot replace a good one.
    pub fn finish(self) -> Result<Vec<Tally>> {
        ensure!(!self.tallies.is_empty(), "there are no words to import");
        for Tally { theme, added, merged, details, .. } in &self.tallies {
            ensure!(
                added + merged > 0,
                "no word could be imported into \"{}\":\n  {}",
                theme.name,
                details.join("\n  ")
            );
        }
        Ok(self.tallies)
    }
}

/// A name as a heading: `week-3_spelling` becomes "Week 3 spelling".
pub fn title_for(name: &str) -> String {
    let spaced = one_line(&if name.contains(' ') { name.to_owned() } else { name.replace(['-', '_'], " ") });
    let mut characters = spaced.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
