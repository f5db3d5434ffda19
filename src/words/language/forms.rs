//! Tells the forms of one word, such as LEAF and LEAVES, from different words. It goes by spelling alone.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::spelling::{is_accent, is_point};
use super::{Language, tables};

/// Each row has a language's tag, and endings that take each other's place on a stem.
static ENDINGS: LazyLock<Vec<(&str, Vec<&str>)>> = LazyLock::new(|| {
    let endings = |row: &'static str| row.split(' ').map(|ending| ending.trim_matches('-')).collect();
    rows("endings.txt").map(|(tag, row)| (tag, endings(row))).collect()
});

/// The plain form of each English word that the endings do not explain.
static IRREGULAR: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let rows = rows("irregular-forms.txt");
    rows.flat_map(|(plain, forms)| forms.split(' ').map(move |form| (form, plain))).collect()
});

fn rows(file: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    tables::file(file).lines().filter_map(|line| line.split_once('\t'))
}

impl Language {
    /// Two forms of a word begin with at least so many of the same letters. With fewer, THE would be a form of THING.
    pub const SHORTEST_STEM: usize = 3;

    /// Adds a word to `folded` as it is compared: in lower case, without accents, and regular ("mice" is "mouse").
    pub fn fold_into(self, word: &str, folded: &mut String) {
        let start = folded.len();
        if word.is_ascii() {
            folded.push_str(word);
            folded[start..].make_ascii_lowercase();
        } else {
            // Going through capitals makes ß and ss the same, and so σ and ς.
            let letters = word.nfkd().filter(|&it| !is_accent(it) && !is_point(it));
            folded.extend(letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc());
        }
        if self.may_be_english()
            && let Some(plain) = IRREGULAR.get(&folded[start..])
        {
            folded.replace_range(start.., plain);
        }
    }

    /// Whether two folded words are the same but for a plural or another plain inflection.
    pub fn are_forms_of_one_word(self, one: &str, other: &str) -> bool {
        if one == other {
            return true;
        }
        let shared = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
        let differ_by = |endings: &[&str]| {
            let mut stems = endings.iter().filter_map(|ending| one.strip_suffix(ending));
            stems.any(|stem| other.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending)))
        };
        shared >= Self::SHORTEST_STEM
            && ENDINGS.iter().any(|(tag, endings)| self.takes_endings_of(tag) && differ_by(endings))
    }

    fn takes_endings_of(self, tag: &str) -> bool {
        match self.tag() {
            Some(own) => own == tag,
            None => Self::FOR_SCRIPTS.iter().any(|language| language.tag() == Some(tag)),
        }
    }
}
