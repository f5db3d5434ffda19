//! Keeps notes out of words, and finds the entries that would make a poor word however the file is read.

use super::typed::{is_capitalised, is_sentence, is_wordy, word_count};
use super::{Examples, Reading, RemarkKind, Row};
use crate::words::Entry;

/// Sentences stand out when at least one entry in this many is a word or two.
const ENTRIES_PER_SHORT_ONE: usize = 3;

#[derive(Default)]
pub struct Tidier {
    keeps_notes: bool,
    notes: Examples,
    run_together: Examples,
    sentences: Examples,
    entries: usize,
    wordy_entries: usize,
}

impl Tidier {
    pub fn new(reading: &Reading) -> Self {
        Self { keeps_notes: reading.keeps_notes, ..Self::default() }
    }

    pub fn tidy<'a>(&mut self, row: Row<'a>) -> Row<'a> {
        self.entries += 1;
        if row.word.chars().all(char::is_alphabetic) {
            return row;
        }
        let (word, clue) = without_note(row.word, row.clue);
        if word != row.word {
            self.notes.add_line(row.line, row.word);
        }
        if has_alternatives(word) || has_markup(word) {
            self.run_together.add_line(row.line, row.word);
        }
        if is_sentence(word) && clue.is_empty() {
            self.sentences.add_line(row.line, row.word);
        }
        self.wordy_entries += usize::from(is_wordy(word));
        if self.keeps_notes { row } else { Row { word, clue, ..row } }
    }

    pub fn remarks(self) -> Vec<RemarkKind> {
        let mut remarks = Vec::new();
        if self.notes.count > 0 {
            remarks.push(RemarkKind::NotesLeftOut(self.notes));
        }
        if self.run_together.count > 0 {
            remarks.push(RemarkKind::RunTogether(self.run_together));
        }
        let short_entries = self.entries - self.wordy_entries;
        if self.sentences.count > 0 && short_entries * ENTRIES_PER_SHORT_ONE >= self.entries {
            remarks.push(RemarkKind::Sentences(self.sentences));
        }
        remarks
    }
}

/// Takes the note in brackets off a stored word.
pub fn drop_note(entry: &mut Entry) {
    let (word, note) = without_note(&entry.text, "");
    if word == entry.text {
        return;
    }
    if entry.clues.is_empty() && !note.is_empty() {
        entry.clues.push(note.to_owned());
    }
    entry.text = word.to_owned();
}

/// A word and its clue as a puzzle uses them.
fn without_note<'a>(entry: &'a str, clue: &'a str) -> (&'a str, &'a str) {
    match split_note(entry) {
        // "(n.)" would make a poor clue, but "(a young horse)" is one.
        Some((word, note)) if clue.is_empty() && is_wordy(note) => (word, note),
        Some((word, _)) => (word, clue),
        None => (entry, clue),
    }
}

/// A word, and the note in brackets after it or before it: `bicycle (n.)`, `(to) run`.
pub fn split_note(entry: &str) -> Option<(&str, &str)> {
    let (word, note) = [('(', ')'), ('[', ']'), ('（', '）')].into_iter().find_map(|(open, close)| {
        let after = || entry.strip_suffix(close)?.split_once(open);
        let before = || {
            let (note, word) = entry.strip_prefix(open)?.split_once(close)?;
            word.starts_with(' ').then_some((word, note))
        };
        after().or_else(before)
    })?;
    // "Sweet Dreams (Are Made of This)" is all one title.
    let is_title = is_capitalised(word)
        && word_count(note) > 1
        && is_capitalised(note)
        && note.rsplit(' ').next().is_some_and(is_capitalised);
    let has_word =
        word.chars().filter(|letter| letter.is_alphanumeric()).nth(1).is_some() || !word.is_ascii();
    (has_word && !is_title).then_some((word.trim(), note.trim()))
}

/// Whether a slash or a bracket parts two spellings, as in `colour/color` and `colo(u)r`, but not in `AC/DC`.
fn has_alternatives(entry: &str) -> bool {
    let is_word = |part: &str| {
        let letters = part.chars().filter(|letter| letter.is_alphabetic()).count();
        letters > 2 || part.contains(char::is_lowercase)
    };
    let has_slash = entry
        .split_once('/')
        .is_some_and(|(left, right)| is_word(left) && right.contains(char::is_alphabetic));
    has_slash || entry.split_once('(').is_some_and(|(_, inside)| inside.starts_with(char::is_lowercase))
}

fn has_markup(entry: &str) -> bool {
    ["\t", "\x1b", "</", "{{", "**", "://"].iter().any(|mark| entry.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_split_off_but_a_title_stays_whole() {
        assert_eq!(split_note("bicycle (n.)"), Some(("bicycle", "n.")));
        assert_eq!(split_note("(to) run"), Some(("run", "to")));
        assert_eq!(split_note("日本語[にほんご]"), Some(("日本語", "にほんご")));
        for whole in ["Sweet Dreams (Are Made of This)", "(un)happy", "f(x)", "(all)"] {
            assert_eq!(split_note(whole), None, "{whole}");
        }
    }

    #[test]
    fn two_spellings_are_told_from_a_name_with_a_slash() {
        assert!(["colour/color", "COLOUR/COLOR", "he / she", "colo(u)r"].into_iter().all(has_alternatives));
        assert!(!["AC/DC", "24/7", "I/O"].into_iter().any(has_alternatives));
    }
}
