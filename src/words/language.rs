//! How each language is written in a grid. The facts are in `data/languages`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Letter;
use super::text::{one_line, without_accents};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/languages");
const TAGS: [&str; 11] = ["en", "es", "fr", "de", "it", "pt", "nl", "pl", "tr", "el", "ru"];

/// The conventions that turn typed words into grid letters. The default names no language and keeps accents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(Option<usize>);

#[derive(Default, Deserialize)]
struct Rules {
    name: String,
    frequencies: BTreeMap<String, usize>,
    spellings: BTreeMap<String, String>,
    lowercase: BTreeMap<String, String>,
    digraphs: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("unknown language \"{0}\"; choose from {tags}, or name none to keep letters as typed", tags = TAGS.join(", "))]
pub struct UnknownLanguage(String);

impl Language {
    pub const ENGLISH: Self = Self(Some(0));
    /// The languages that speak for the Latin, Greek and Cyrillic scripts when none is named.
    pub const FOR_SCRIPTS: [Self; 3] = [Self::ENGLISH, Self(Some(9)), Self(Some(10))];

    pub fn tag(self) -> Option<&'static str> {
        self.0.map(|index| TAGS[index])
    }

    pub fn is_named(self) -> bool {
        self.0.is_some()
    }

    /// Whether English data (sayings, the list of real words) applies.
    pub fn may_be_english(self) -> bool {
        !self.is_named() || self == Self::ENGLISH
    }

    fn file(self, extension: &str) -> &'static [u8] {
        let file = self.tag().and_then(|tag| DATA.get_file(format!("{tag}.{extension}")));
        file.map_or(&[], |file| file.contents())
    }

    fn rules(self) -> Option<&'static Rules> {
        static PARSED: [OnceLock<Rules>; TAGS.len()] = [const { OnceLock::new() }; TAGS.len()];
        Some(PARSED[self.0?].get_or_init(|| serde_json::from_slice(self.file("json")).unwrap_or_default()))
    }

    /// The built-in block list, one word a line.
    pub(super) fn blocked_words(self) -> String {
        let encoded: Vec<u8> = self.file("blocked").iter().copied().filter(u8::is_ascii_graphic).collect();
        String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap_or_default()).unwrap_or_default()
    }

    /// The alphabet, with each letter's share of about 10,000.
    pub fn frequencies(self) -> impl Iterator<Item = (Letter, usize)> {
        let shares = self.rules().into_iter().flat_map(|rules| &rules.frequencies);
        shares.map(|(letter, &share)| (Letter::new(letter), share))
    }

    /// Whether the letter, with or without its accents, is in the alphabet.
    pub fn writes(self, letter: Letter) -> bool {
        let known = |text: &str| self.rules().is_some_and(|rules| rules.frequencies.contains_key(text));
        letter.with_text(|text| known(text) || known(&without_accents(text)))
    }

    /// The everyday letters of the scripts that no language above speaks for.
    pub fn other_alphabets() -> impl Iterator<Item = &'static str> {
        let table = DATA.get_file("scripts.txt").and_then(|file| file.contents_utf8()).unwrap_or_default();
        table.lines().filter_map(|line| Some(line.split_once('\t')?.1))
    }

    /// The cells that `text` fills. Spaces and punctuation fill none.
    pub fn letters(self, text: &str) -> Vec<Letter> {
        if text.is_ascii() && self.may_be_english() {
            let kept = text.chars().filter(char::is_ascii_alphanumeric);
            return kept.map(|character| character.to_ascii_uppercase().into()).collect();
        }
        self.cell_texts(text).iter().map(|cell| Letter::new(cell)).collect()
    }

    /// As [`Self::letters`], but without interning any, for text that comes from a stranger.
    pub fn cell_texts(self, text: &str) -> Vec<String> {
        let (rules, composed) = (self.rules(), one_line(text));
        let capitals: String = composed.graphemes(true).map(|cluster| capital(cluster, rules)).collect();
        let (mut cells, mut rest) = (Vec::new(), capitals.as_str());
        while let Some(cluster) = rest.graphemes(true).next() {
            let digraphs = rules.iter().flat_map(|rules| &rules.digraphs);
            let cell =
                digraphs.map(String::as_str).find(|digraph| rest.starts_with(digraph)).unwrap_or(cluster);
            rest = &rest[cell.len()..];
            if cell.starts_with(begins_letter) {
                cells.push(cell.chars().filter(|&c| c.is_alphanumeric() || is_combining_mark(c)).collect());
            }
        }
        cells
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
        self.rules().filter(|rules| !rules.digraphs.is_empty())?;
        let split = Self::default().letters(&super::spell(letters));
        (split != letters).then_some(split)
    }

    pub fn lowercase(self, text: &str) -> String {
        let exceptions = self.rules().into_iter().flat_map(|rules| &rules.lowercase);
        exceptions.fold(text.to_owned(), |text, (upper, lower)| text.replace(upper, lower)).to_lowercase()
    }

    pub fn lowercase_letter(self, letter: Letter) -> Letter {
        Letter::new(&letter.with_text(|text| self.lowercase(text)))
    }

    /// A key that sorts as a dictionary of the language does: Ñ after N in Spanish, É among the Es in French.
    pub fn sort_key(self, letters: &[Letter]) -> (Vec<String>, Vec<String>) {
        let exact: Vec<String> = letters.iter().map(|letter| letter.to_string().nfd().collect()).collect();
        let primary = |letter: &String| match letter.as_str() {
            // The one accented letter of these alphabets that Unicode does not decompose.
            "Ł" => "L\u{335}".to_owned(),
            _ if self.is_named() => letter.clone(),
            _ => without_accents(letter),
        };
        (exact.iter().map(primary).collect(), exact)
    }
}

fn begins_letter(character: char) -> bool {
    // U+02BC is an apostrophe that Unicode files under letters.
    character.is_alphanumeric() && !is_combining_mark(character) && character != '\u{2BC}'
}

fn capital(cluster: &str, rules: Option<&Rules>) -> String {
    if let Some(spelling) = rules.and_then(|rules| rules.spellings.get(cluster)) {
        return spelling.clone();
    }
    if rules.is_some_and(|rules| rules.frequencies.contains_key(cluster)) {
        return cluster.to_owned();
    }
    let lower = cluster.to_lowercase();
    // Georgian has capitals in Unicode, but nobody reads a word in them.
    let georgian = lower.starts_with(|c| matches!(c, '\u{10D0}'..='\u{10FF}'));
    let upper: String = if georgian { lower.clone() } else { lower.to_uppercase().nfc().collect() };
    match rules {
        Some(rules) if !rules.frequencies.contains_key(&upper) => {
            rules.spellings.get(&lower).cloned().unwrap_or_else(|| without_accents(&upper))
        }
        _ => upper,
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Takes a tag in any case, with or without a region: `de`, `pt-BR`.
    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let primary = tag.split(['-', '_']).next().unwrap_or(tag);
        let index = TAGS.iter().position(|known| known.eq_ignore_ascii_case(primary));
        index.map(|index| Self(Some(index))).ok_or_else(|| UnknownLanguage(one_line(tag)))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.rules().map_or("no language", |rules| &rules.name))
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = Option::<String>::deserialize(deserializer)?;
        tag.map_or(Ok(Self::default()), |tag| tag.parse().map_err(serde::de::Error::custom))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn every_language_has_an_alphabet_that_survives_lower_case_and_a_block_list() {
        for language in TAGS.map(|tag| tag.parse::<Language>().unwrap()) {
            assert!(language.frequencies().count() >= 24, "{language}");
            assert!(language.blocked_words().lines().count() >= 50, "{language}");
            for (letter, _) in language.frequencies() {
                assert_eq!(language.cell(&language.lowercase_letter(letter).to_string()), Some(letter));
            }
        }
        assert_eq!(Language::FOR_SCRIPTS.map(|language| language.tag().unwrap()), ["en", "el", "ru"]);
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
