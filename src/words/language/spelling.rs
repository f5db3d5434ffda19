//! Turns typed text into cells, and cells back into lower case and dictionary order.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Language;
use crate::words::text::{one_line, without_accents};
use crate::words::{Letter, spell};

/// Orders words as a dictionary of their language does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    letters: Vec<String>,
    /// Decides between words that differ only in their accents.
    with_accents: Vec<String>,
}

impl Language {
    /// The cells that `text` fills. Spaces and punctuation fill none.
    pub fn letters(self, text: &str) -> Vec<Letter> {
        // The same result, many times faster, for the commonest case.
        if text.is_ascii() && self.may_be_english() {
            let kept = text.chars().filter(char::is_ascii_alphanumeric);
            return kept.map(|character| character.to_ascii_uppercase().into()).collect();
        }
        self.cell_texts(text).iter().map(|cell| Letter::new(cell)).collect()
    }

    /// As [`Self::letters`], but without interning any, for text that comes from a stranger.
    pub fn cell_texts(self, text: &str) -> Vec<String> {
        let capitals: String = one_line(text).graphemes(true).map(|cluster| self.capital(cluster)).collect();
        let mut cells = Vec::new();
        let mut rest = capitals.as_str();
        while let Some(cluster) = rest.graphemes(true).next() {
            let cell = self.digraph_at_start(rest).unwrap_or(cluster);
            rest = &rest[cell.len()..];
            if cell.starts_with(begins_letter) {
                cells.push(cell.chars().filter(|&c| c.is_alphanumeric() || is_combining_mark(c)).collect());
            }
        }
        cells
    }

    /// How a grid writes one grapheme cluster. That may be several letters, as ß is SS.
    fn capital(self, cluster: &str) -> String {
        let Some(table) = self.table() else { return uppercase(cluster) };
        if let Some(spelling) = table.spellings.get(cluster) {
            return spelling.clone();
        }
        if table.frequencies.contains_key(cluster) {
            return cluster.to_owned();
        }
        let upper = uppercase(cluster);
        if table.frequencies.contains_key(&upper) {
            return upper;
        }
        match table.spellings.get(&cluster.to_lowercase()) {
            Some(spelling) => spelling.clone(),
            None => without_accents(&upper),
        }
    }

    fn digraph_at_start(self, text: &str) -> Option<&'static str> {
        self.table()?.digraphs.iter().map(String::as_str).find(|digraph| text.starts_with(digraph))
    }

    /// The letters of `text` run together, as an answer is written.
    pub fn spelled(self, text: &str) -> String {
        self.cell_texts(text).concat()
    }

    /// The one letter that a cell written as `text` holds.
    pub fn cell(self, text: &str) -> Option<Letter> {
        match self.letters(text)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The same word with each digraph spread over two cells, which a reader would take for it.
    pub fn with_digraphs_split(self, letters: &[Letter]) -> Option<Vec<Letter>> {
        if self.table()?.digraphs.is_empty() {
            return None;
        }
        let split = Self::default().letters(&spell(letters));
        (split != letters).then_some(split)
    }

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

    /// Ñ comes after N in Spanish, and É among the Es when no language is named.
    pub fn sort_key(self, letters: &[Letter]) -> SortKey {
        // Decomposed, a letter with an accent sorts just after the same letter without one.
        let with_accents: Vec<String> = letters.iter().map(|it| it.to_string().nfd().collect()).collect();
        let place_in_alphabet = |letter: &String| match letter.as_str() {
            // The one accented letter of these alphabets that Unicode does not decompose.
            "Ł" => "L\u{335}".to_owned(),
            _ if self.is_named() => letter.clone(),
            _ => without_accents(letter),
        };
        SortKey { letters: with_accents.iter().map(place_in_alphabet).collect(), with_accents }
    }
}

fn begins_letter(character: char) -> bool {
    // U+02BC is an apostrophe that Unicode files under letters.
    character.is_alphanumeric() && !is_combining_mark(character) && character != '\u{2BC}'
}

fn uppercase(cluster: &str) -> String {
    // Going through lower case makes every capital of a letter the same one: ẞ and ß are both SS.
    let lower = cluster.to_lowercase();
    // Georgian has capitals in Unicode, but nobody reads a word in them.
    let is_georgian = lower.starts_with(|first| matches!(first, '\u{10D0}'..='\u{10FF}'));
    if is_georgian { lower } else { lower.to_uppercase().nfc().collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::Named;

    #[test]
    fn words_follow_the_conventions_of_their_language() {
        let cases = [
            ("", "o'clock", "O C L O C K"),
            ("", "café", "C A F É"),
            ("", "cafe\u{301}", "C A F É"),
            ("", "किताब", "कि ता ब"),
            ("", "ねこ", "ね こ"),
            ("", "კატა", "კ ა ტ ა"),
            ("en", "café", "C A F E"),
            ("fr", "Œuf cœur", "O E U F C O E U R"),
            ("es", "pingüino añejó", "P I N G U I N O A Ñ E J O"),
            ("de", "Fuß Ärger", "F U S S A E R G E R"),
            ("nl", "ĳs Bijé", "IJ S B IJ E"),
            ("pl", "żółć", "Ż Ó Ł Ć"),
            ("tr", "ılık İzmir Işık", "I L I K İ Z M İ R I Ş I K"),
            ("el", "ήλιος προϊόν", "Η Λ Ι Ο Σ Π Ρ Ο Ι Ο Ν"),
            ("ru", "ёжик чай", "Ё Ж И К Ч А Й"),
        ];
        for (tag, text, cells) in cases {
            let letters = tag.parse::<Language>().unwrap_or_default().letters(text);
            assert_eq!(letters.iter().map(Letter::to_string).collect::<Vec<_>>().join(" "), cells);
        }
    }

    #[test]
    fn every_alphabet_survives_lower_case() {
        for language in Named::ALL.map(Language::new) {
            for (letter, _) in language.frequencies() {
                assert_eq!(language.cell(&language.lowercase_letter(letter).to_string()), Some(letter));
            }
        }
    }

    #[test]
    fn lists_sort_as_their_dictionaries_do() {
        for (tag, sorted) in
            [("es", ["nube", "ñame", "oso"]), ("", ["eau", "école", "effet"]), ("pl", ["lwy", "łan", "mak"])]
        {
            let language = tag.parse::<Language>().unwrap_or_default();
            assert!(sorted.is_sorted_by_key(|word| language.sort_key(&language.letters(word))), "{sorted:?}");
        }
    }
}
