//! Adds rows to the user's themes and keeps count of what became of them.

use std::collections::HashMap;

use crate::diagnostic::Result;
use crate::import::ListRow;
use crate::store::{Added, Store, ThemeInfo};
use crate::words::text::{one_line, printable};
use crate::words::{Credit, Entry, Language, Word, WordError, WordPicture, theme_name};

/// How many merged and skipped rows are named. The rest are only counted.
const MAX_NAMED: usize = 20;

/// What becomes of the words that a theme already has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Existing {
    #[default]
    Keep,
    Replace,
}

/// To be used inside one [`Store::write`].
pub struct Importer<'a> {
    store: &'a Store,
    language: Language,
    existing: Existing,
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
    pub fn new(store: &'a Store, language: Language, existing: Existing) -> Self {
        Self { store, language, existing, tallies: Vec::new(), known: HashMap::new() }
    }

    /// `source` names the row's file in the details. The row's picture is one that has been read, and not a path.
    pub fn add(&mut self, theme: &str, source: &str, row: ListRow) -> Result<()> {
        // The user's choice overrules the file's.
        let language = if row.language.is_empty() {
            self.language
        } else {
            self.language.or(row.language.parse().unwrap_or_default())
        };
        let position = match self.known.get(theme) {
            Some(&position) => position,
            None => self.begin_theme(theme, language)?,
        };
        let tally = &mut self.tallies[position];
        if language.is_named() && language != tally.theme.language {
            let (line, name, own) = (row.line, &tally.theme.name, tally.theme.language);
            bail!(failure!("mixed_languages",
                "{source} line {line} has a word in {language}, but the theme \"{name}\" has {own}";
                "choose one for all with ", Language, ", or import them apart"));
        }
        let word = match stored_word(row.entry(), tally.theme.language) {
            Ok(word) => word,
            Err(error) => {
                tally.skipped += 1;
                if tally.skipped <= MAX_NAMED {
                    let reason =
                        if row.word.is_empty() { "it has no word".into() } else { error.to_string() };
                    tally.details.push(format!("{source} line {}, skipped: {reason}", row.line));
                }
                return Ok(());
            }
        };
        let credit = Credit::new(row.credit);
        let added = self.store.add_word(&tally.theme, &word, &printable(row.clue), credit.as_ref())?;
        let has_new_picture = match WordPicture::parse(row.picture) {
            Some(picture) => self.store.set_picture(&tally.theme, &word, &picture)?,
            None => false,
        };
        let outcome = match added {
            Added::Word => {
                tally.added += 1;
                if tally.added <= MAX_NAMED {
                    tally.first.push((word.text, one_line(row.clue)));
                }
                return Ok(());
            }
            Added::Clue => "gains a clue",
            Added::Nothing if has_new_picture => "gains a picture",
            Added::Nothing => "is there already",
        };
        tally.merged += 1;
        if tally.merged <= MAX_NAMED {
            tally.details.push(format!("{source} line {}, merged: \"{}\" {outcome}", row.line, word.text));
        }
        Ok(())
    }

    /// The position of the theme's tally, which another spelling of its name may have begun.
    fn begin_theme(&mut self, typed: &str, language: Language) -> Result<usize> {
        let name = theme_name(typed);
        ensure!(
            !name.is_empty(),
            failure!("bad_theme_name", "\"{typed}\" cannot name a theme"; "give a name with ", Theme)
        );
        let position = *self.known.entry(name.clone()).or_insert(self.tallies.len());
        if position == self.tallies.len() {
            let theme = self.open_theme(&name, typed, language)?;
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

    fn open_theme(&self, name: &str, typed: &str, language: Language) -> Result<ThemeInfo> {
        let Some(stored) = self.store.theme(name)? else {
            return self.store.create_theme(name, &title_for(typed), language);
        };
        let language = if language.is_named() { language } else { stored.language };
        match self.existing {
            Existing::Keep if language == stored.language => Ok(stored),
            Existing::Keep => Err(failure!("theme_has_other_language",
                "the theme \"{}\" was imported with {}", stored.name, stored.language;
                "add ", Replace, ", or give the new words a theme of their own with ", Theme)),
            Existing::Replace => {
                self.store.remove_theme(&stored)?;
                self.store.create_theme(name, &title_for(typed), language)
            }
        }
    }

    /// Fails if a theme got no words, so that a list which was misread cannot replace a good one.
    pub fn finish(self) -> Result<Vec<Tally>> {
        ensure!(!self.tallies.is_empty(), failure!("nothing_to_import", "there are no words to import"));
        for Tally { theme, added, merged, details, .. } in &self.tallies {
            ensure!(
                added + merged > 0,
                failure!(
                    "no_word_imported",
                    "no word could be imported into \"{}\":\n  {}",
                    theme.name,
                    details.join("\n  ")
                )
            );
        }
        Ok(self.tallies)
    }
}

/// A word is stored as one text, and filed under all of that text's letters.
pub(super) fn stored_word(entry: Entry, language: Language) -> Result<Word, WordError> {
    let text = entry.in_one_text(language);
    let mut word = Word::new(&Entry { text, article: None, plural: None, ..entry }, language)?;
    if word.text.len() == 1 {
        word.answer.clone_from(&word.text);
    }
    Ok(word)
}

/// A name as a heading: `week-3_spelling` becomes "Week 3 spelling".
pub fn title_for(name: &str) -> String {
    let spaced = one_line(&if name.contains(' ') { name.to_owned() } else { name.replace(['-', '_'], " ") });
    let mut characters = spaced.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
