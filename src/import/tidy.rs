//! Keeps notes and pronunciations out of words, and finds the entries that would make a poor word however the file is read.

use super::phonetic::{self, is_phonetic};
use super::reading::Reading;
use super::remark::{Examples, RemarkKind};
use super::row::{ListRow, join_names};
use super::sums;
use super::typed::{is_capitalised, is_sentence, is_wordy, word_count};
use super::vocabulary::Term;
use crate::words::{Entry, Language};

/// Sentences stand out when at least one entry in this many is a word or two.
const ENTRIES_PER_SHORT_ONE: usize = 3;

/// What a vocabulary list puts after a word, with a full stop or in braces. "vitamin C" has none.
const GRAMMAR_MARKS: [&str; 18] = [
    "m", "f", "n", "mf", "nm", "nf", "nt", "sg", "pl", "mpl", "fpl", "v", "vt", "vi", "adj", "adv", "prep",
    "conj",
];

#[derive(Default)]
pub struct Tidier {
    keeps_notes: bool,
    /// A column that the user named is taken even if it holds pronunciations.
    has_named_word: bool,
    has_named_clue: bool,
    /// The clue of the row at hand, if a pronunciation was taken out of it.
    clue: String,
    phonetic_entries: Examples,
    pronunciations: Examples,
    notes: Examples,
    run_together: Examples,
    sentences: Examples,
    entries: usize,
    wordy_entries: usize,
}

impl Tidier {
    pub fn new(reading: &Reading) -> Self {
        Self {
            keeps_notes: reading.keeps_notes,
            has_named_word: reading.word_column.is_some(),
            has_named_clue: reading.clue_column.is_some(),
            ..Self::default()
        }
    }

    /// The row as it is used, unless it is left out.
    pub fn tidy<'a>(&'a mut self, row: ListRow<'a>) -> Option<ListRow<'a>> {
        if is_phonetic(row.word) && !self.has_named_word {
            self.phonetic_entries.add_line(row.line, row.word);
            return None;
        }
        if let Some((question, answer)) = self.sum_in(&row) {
            return Some(ListRow { word: answer, clue: question, ..row });
        }
        let (word, new_clue) = self.without_pronunciations(row);
        let has_clue = !new_clue.as_deref().unwrap_or(row.clue).is_empty();
        self.remark_on(row.line, word, has_clue);
        let clue = match new_clue {
            Some(clue) => {
                self.clue = clue;
                &self.clue
            }
            None => row.clue,
        };
        if self.keeps_notes {
            return Some(ListRow { word, clue, ..row });
        }
        let article = leading_bracket(word).unwrap_or(row.article);
        let (word, clue) = without_note(word, clue);
        Some(ListRow { word, article, clue, ..row })
    }

    fn sum_in<'a>(&self, row: &ListRow<'a>) -> Option<(&'a str, &'a str)> {
        if row.clue.is_empty() {
            return sums::in_line(row.word);
        }
        Some((sums::in_cells(row.word, row.clue).filter(|_| !self.has_named_word)?, row.clue))
    }

    /// The word, and the clue if that changes.
    fn without_pronunciations<'a>(&mut self, row: ListRow<'a>) -> (&'a str, Option<String>) {
        let mut clue = if is_phonetic(row.clue) {
            (!self.has_named_clue).then(String::new)
        } else {
            phonetic::split(row.clue).map(|(before, after)| join_names(before, &after))
        };
        let mut word = row.word;
        if let Some((before, after)) = phonetic::split(word).filter(|(before, _)| !before.is_empty()) {
            // On a line with no other separator, the pronunciation parts the word from its meaning.
            clue = Some(join_names(&after, clue.as_deref().unwrap_or(row.clue)));
            word = before;
        }
        if clue.is_some() {
            self.pronunciations.add_line(row.line, word);
        }
        (word, clue)
    }

    fn remark_on(&mut self, line: usize, entry: &str, has_clue: bool) {
        self.entries += 1;
        if entry.chars().all(char::is_alphabetic) {
            return;
        }
        let (word, note) = without_note(entry, "");
        if word != entry && leading_bracket(entry).is_none() {
            self.notes.add_line(line, entry);
        }
        let is_noun = || Language::all().any(|language| language.noun(word).article.is_some());
        if ((has_alternatives(word) || has_several_words(word)) && !is_noun()) || has_markup(word) {
            self.run_together.add_line(line, entry);
        }
        if is_sentence(word) && !has_clue && note.is_empty() {
            self.sentences.add_line(line, entry);
        }
        self.wordy_entries += usize::from(is_wordy(word));
    }

    pub fn remarks(self) -> impl Iterator<Item = RemarkKind> {
        let sentences_stand_out = (self.entries - self.wordy_entries) * ENTRIES_PER_SHORT_ONE >= self.entries;
        let remarks = [
            self.phonetic_entries.remark(RemarkKind::PhoneticEntries),
            self.pronunciations.remark(RemarkKind::PronunciationsLeftOut),
            self.notes.remark(RemarkKind::NotesLeftOut),
            self.run_together.remark(RemarkKind::RunTogether),
            self.sentences.remark(RemarkKind::Sentences).filter(|_| sentences_stand_out),
        ];
        remarks.into_iter().flatten()
    }
}

/// Takes the note in brackets off a stored word.
pub fn drop_note(entry: &mut Entry) {
    entry.article = leading_bracket(&entry.text).map(Box::from).or(entry.article.take());
    take_off(entry, split_note);
}

/// As [`drop_note`], but only for a note in brackets.
pub fn drop_brackets(entry: &mut Entry) {
    take_off(entry, split_brackets);
}

/// Whether [`drop_note`] would change it.
pub fn has_note(entry: &Entry) -> bool {
    // Most words end here, at a small part of the cost.
    !entry.text.bytes().all(|byte| byte.is_ascii_alphabetic()) && split_note(&entry.text).is_some()
}

fn take_off(entry: &mut Entry, split: fn(&str) -> Option<(&str, &str)>) {
    let Some((word, note)) = split(&entry.text) else { return };
    if entry.clues.is_empty() && is_wordy(note) {
        entry.clues.push(note.to_owned());
    }
    entry.text = word.to_owned();
}

/// The `(to)` of `(to) run`, which is listed and not hidden. A longer note is a clue.
fn leading_bracket(entry: &str) -> Option<&str> {
    let (word, note) = split_brackets(entry).filter(|_| entry.starts_with(['(', '[', '（']))?;
    entry.strip_suffix(word).map(str::trim_end).filter(|_| !is_wordy(note))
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

/// A word, and the note after it or before it: `bicycle (n.)`, `(to) run`, `porta f.`.
pub fn split_note(entry: &str) -> Option<(&str, &str)> {
    match split_brackets(entry) {
        Some((word, note)) => Some((before_marks(word).unwrap_or(word), note)),
        None => before_marks(entry).map(|word| (word, "")),
    }
}

/// What stands before the marks of gender and the like that end an entry, as in `liberi, m. pl.` or `Hund {m}`.
fn before_marks(entry: &str) -> Option<&str> {
    let mut word = entry;
    while let Some((before, last)) = word.rsplit_once(' ')
        && is_grammar_mark(last)
    {
        word = before.trim_end_matches([' ', ',']);
    }
    // "100 m." and "9 a. m." end in no mark.
    let has_word = !word.ends_with('.') && !word.ends_with(char::is_numeric) && word.chars().nth(1).is_some();
    (word != entry && has_word).then_some(word)
}

/// Whether a text is a mark such as `f.`, `m./f.`, `n.pl.` or `{m}`.
pub fn is_grammar_mark(text: &str) -> bool {
    let inside = text.strip_suffix('.').or_else(|| text.strip_prefix('{')?.strip_suffix('}'));
    inside.filter(|inside| inside.starts_with(char::is_alphabetic)).is_some_and(|inside| {
        let mut marks = inside.split('/').flat_map(|part| part.split_terminator('.'));
        marks.all(|mark| GRAMMAR_MARKS.contains(&mark))
    })
}

fn split_brackets(entry: &str) -> Option<(&str, &str)> {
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

/// Whether commas or semicolons part several words, as in `reden, sprechen`, and not the halves of a saying.
fn has_several_words(entry: &str) -> bool {
    let parts = || entry.split([',', ';', '、', '，', '；', '،']).map(str::trim);
    let is_word = |part: &str| match part.split_once(' ') {
        Some((first, rest)) => Term::FunctionWord.has(first) && !rest.contains(' '),
        None => true,
    };
    parts().filter(|part| part.contains(char::is_alphabetic)).count() > 1
        && !entry.ends_with(['.', '!', '?', '。', '！', '？'])
        && (parts().all(is_word) || entry.contains(';'))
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
        for marked in ["porta f.", "porta, f.", "porta m./f.", "porta n. pl.", "porta {f}", "porta f. (gate)"]
        {
            assert_eq!(split_note(marked).map(|(word, _)| word), Some("porta"), "{marked}");
        }
        for whole in ["vitamin C", "John F.", "letter m", "100 m.", "9 a. m.", "and so on ..."] {
            assert_eq!(split_note(whole), None, "{whole}");
        }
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
