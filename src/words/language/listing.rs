//! How a page shows words: in lower case, in dictionary order, and with a note where the grid spells them otherwise.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::spelling::{is_accent, is_point, plain_forms, uppercase};
use super::{Accents, Language, Named};
use crate::words::number::is_one_digit;
use crate::words::text::without_accents;
use crate::words::{Letter, spell};

/// Undoes lower case, and changes nothing else. Stored puzzles are read with this, so its results must not change.
pub fn capitals(text: &str, language: Language) -> String {
    let mut capitals = String::new();
    for character in text.chars() {
        match character {
            'i' if language.tag() == Some("tr") => capitals.push('İ'),
            // Georgian has capitals in Unicode, but grids do not use them.
            '\u{10D0}'..='\u{10FF}' => capitals.push(character),
            _ => capitals.extend(character.to_uppercase()),
        }
    }
    capitals.nfc().collect()
}

/// Orders words as a dictionary of their language does.
///
/// In both fields a NUL ends each letter, so that they compare letter by letter.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    letters: String,
    /// Decides between words that differ only in their accents.
    with_accents: String,
}

/// A way in which a word's cells differ from its text, other than by case, spaces and punctuation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Respelling {
    /// A letter is written as others, as Ä is AE. Both are in the case of the cells.
    Replaced {
        letter: String,
        cells: String,
    },
    AccentDropped,
    /// A Hebrew point or an Arabic vowel mark.
    PointDropped,
    /// Several letters share a cell.
    Digraph(String),
    /// A number of one digit has a 0 before it.
    LeadingZero,
}

impl Language {
    pub fn lowercase(self, text: &str) -> String {
        let mut text = text.to_owned();
        for (upper, lower) in self.table().into_iter().flat_map(|table| &table.lowercase) {
            text = text.replace(upper, lower);
        }
        text.to_lowercase()
    }

    pub fn lowercase_letter(self, letter: Letter) -> Letter {
        Letter::new(&letter.with_text(|text| self.lowercase(text)))
    }

    /// Text for a list in capitals. Turkish i keeps its dot, and Greek capitals are written with no stress mark.
    pub fn in_capitals(self, text: &str) -> String {
        let capitals = capitals(text, self);
        if self.named == Some(Named::Greek) && self.accents() == Accents::Drop {
            capitals.nfd().filter(|&part| part != '\u{301}').nfc().collect()
        } else {
            capitals
        }
    }

    /// Text for a page in lower case. A capital is part of the spelling of Februar or Paris, so it stays unless the
    /// text was typed all in capitals.
    pub fn lowercase_if_all_capitals(self, text: &str) -> String {
        // Most keyboards have no capital ß.
        let has_lower_case = text.contains(|character: char| character.is_lowercase() && character != 'ß');
        if has_lower_case { text.to_owned() } else { self.lowercase(text) }
    }

    /// Ñ comes after N in Spanish, and É among the Es in French or when no language is named.
    pub fn sort_key(self, letters: &[Letter]) -> SortKey {
        if !self.graphemes().is_empty() {
            let plain = self.without_graphemes();
            return plain.sort_key(&plain.letters(&spell(letters)));
        }
        // Decomposed, a letter with an accent sorts just after the same letter without one.
        let decomposed = |letter: &Letter| letter.with_text(|text| text.nfd().collect::<String>());
        let place_in_alphabet = |letter: &Letter| {
            let capital = letter.with_text(uppercase);
            let is_letter_of_its_own =
                self.table().is_some_and(|table| table.frequencies.contains_key(&capital));
            match capital.as_str() {
                // The one accented letter of these alphabets that Unicode does not decompose.
                "Ł" => decomposed(letter).replace('Ł', "L\u{335}").replace('ł', "l\u{335}"),
                _ if is_letter_of_its_own => decomposed(letter),
                _ => letter.with_text(without_accents),
            }
        };
        let joined = |key_of: &dyn Fn(&Letter) -> String| {
            let mut key = String::with_capacity(2 * letters.len());
            for letter in letters {
                match char::from_u32(letter.code()).filter(char::is_ascii) {
                    Some(plain) => key.push(plain),
                    None => key.push_str(&key_of(letter)),
                }
                key.push('\0');
            }
            key
        };
        SortKey { letters: joined(&place_in_alphabet), with_accents: joined(&decomposed) }
    }

    /// How these cells, in either case, differ from the text that they spell.
    pub fn respellings(self, text: &str, letters: &[Letter]) -> Vec<Respelling> {
        if is_one_digit(text) && letters.len() == 2 {
            return vec![Respelling::LeadingZero];
        }
        if text.is_ascii() && self.may_be_english() && self.graphemes().is_empty() {
            return Vec::new();
        }
        let capitals = self.letters(text);
        let is_lower_case = letters != capitals;
        if is_lower_case && !capitals.iter().map(|&it| self.lowercase_letter(it)).eq(letters.iter().copied())
        {
            // A stored puzzle that was spelt by other rules, of which today's can say nothing.
            return Vec::new();
        }
        let in_case = |text: &str| if is_lower_case { self.lowercase(text) } else { text.to_owned() };

        let mut found = Vec::new();
        for cluster in plain_forms(text).graphemes(true) {
            let cells = self.capital(cluster);
            let loses = |sign: fn(char) -> bool| {
                cluster.nfd().filter(|&it| sign(it)).count() > cells.nfd().filter(|&it| sign(it)).count()
            };
            if cells.graphemes(true).count() > 1 {
                // A letter with no capital of its own, such as ß, is shown as it is.
                let capital = Some(uppercase(cluster)).filter(|capital| capital.graphemes(true).count() == 1);
                let letter = in_case(capital.as_deref().unwrap_or(cluster));
                found.push(Respelling::Replaced { letter, cells: in_case(&cells) });
            } else if cluster == "ς" && is_lower_case {
                found.push(Respelling::Replaced { letter: cluster.to_owned(), cells: in_case(&cells) });
            } else if loses(is_accent) {
                found.push(Respelling::AccentDropped);
            } else if loses(is_point) {
                found.push(Respelling::PointDropped);
            }
        }
        let groups = self.graphemes().groups();
        for digraph in self.table().into_iter().flat_map(|table| &table.digraphs).chain(&groups) {
            if capitals.iter().any(|letter| letter.with_text(|cell| cell == digraph)) {
                found.push(Respelling::Digraph(in_case(digraph)));
            }
        }
        found
    }
}
