//! Turns typed text into cells.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::tables::LanguageTable;
use super::{Accents, Language};
use crate::words::text::{one_line, without_accents};
use crate::words::{Letter, spell};

/// Letters that people commonly type as a plainer one, in any language that has them.
const OFTEN_TYPED_AS: [(&str, &str); 5] = [("Ё", "Е"), ("أ", "ا"), ("إ", "ا"), ("آ", "ا"), ("ة", "ه")];

/// A stroke that only stretches an Arabic word.
const TATWEEL: char = '\u{640}';

impl Language {
    /// The cells that `text` fills. Spaces and punctuation fill none.
    pub fn letters(self, text: &str) -> Vec<Letter> {
        if self.is_plain(text) {
            let kept = text.chars().filter(char::is_ascii_alphanumeric);
            let mut letters = Vec::with_capacity(text.len());
            letters.extend(kept.map(|character| Letter::from(character.to_ascii_uppercase())));
            return letters;
        }
        self.cell_texts(text).iter().map(|cell| Letter::new(cell)).collect()
    }

    /// How many cells `text` fills.
    pub fn length(self, text: &str) -> usize {
        if self.is_plain(text) {
            return text.bytes().filter(u8::is_ascii_alphanumeric).count();
        }
        self.cell_texts(text).len()
    }

    /// Whether each letter and digit of the text simply fills a cell. It is the commonest case, and by far the quickest.
    fn is_plain(self, text: &str) -> bool {
        text.is_ascii() && self.may_be_english() && self.graphemes().is_empty()
    }

    /// As [`Self::letters`], but without interning any, for text that cannot be trusted.
    pub fn cell_texts(self, text: &str) -> Vec<String> {
        let capitals: String =
            plain_forms(text).graphemes(true).map(|cluster| self.capital(cluster)).collect();
        let mut cells: Vec<String> = Vec::new();
        let mut start = 0;
        while let Some(cluster) = capitals[start..].graphemes(true).next() {
            let rest = &capitals[start..];
            let group = self.graphemes().longest_at_start(rest).map(|length| rest.split_at(length));
            let group =
                group.filter(|(_, after)| !after.starts_with(is_combining_mark)).map(|(group, _)| group);
            let piece = group.or_else(|| self.digraph_at(&capitals, start)).unwrap_or(cluster);
            start += piece.len();
            if let Some(first_letter) = piece.find(begins_letter) {
                cells.push(letters_and_signs(&piece[first_letter..]).collect());
            } else if piece.starts_with(is_combining_mark)
                && let Some(last) = cells.last_mut()
            {
                // Unicode makes some signs, such as the Burmese ာ, clusters of their own. They still belong to
                // the letter before them.
                last.extend(letters_and_signs(piece));
            }
        }
        cells
    }

    /// How a grid writes one grapheme cluster. That may be several letters, as ß is SS.
    pub(super) fn capital(self, cluster: &str) -> String {
        let keeps_accents = self.accents() == Accents::Keep;
        let keeps_points = keeps_accents && self.is_named();
        let cluster = cluster.replace(|it| it == TATWEEL || (is_point(it) && !keeps_points), "");
        let table = match self.table() {
            Some(table) => Some(table),
            None if keeps_accents => None,
            None => Self::table_for_script_of(&cluster),
        };
        let Some(table) = table else { return uppercase(&cluster) };

        // Accents come off one at a time, since a letter of the alphabet may be left: Russian й́ is Й, not И.
        let mut letter = cluster;
        loop {
            let plainer = without_last_accent(&letter);
            if keeps_accents && plainer.is_some() {
                return uppercase(&letter);
            }
            match (table.cells_for(&letter), plainer) {
                (Some(cells), _) => return cells,
                (None, Some(plainer)) => letter = plainer,
                (None, None) => return uppercase(&letter),
            }
        }
    }

    /// The table that says which accents to drop when no language is named, so that Й does not become И.
    fn table_for_script_of(cluster: &str) -> Option<&'static LanguageTable> {
        let has_letter = |table: &&LanguageTable| table.frequencies.contains_key(&uppercase(cluster));
        Self::FOR_SCRIPTS.into_iter().filter_map(Self::table).find(has_letter).or(Self::ENGLISH.table())
    }

    /// The digraph that starts at this byte of a text in capitals.
    fn digraph_at(self, capitals: &str, start: usize) -> Option<&'static str> {
        let table = self.table()?;
        let digraph = table.digraphs.iter().find(|digraph| capitals[start..].starts_with(*digraph))?;
        let has_accent = capitals[start + digraph.len()..].starts_with(is_combining_mark);
        let is_here = |exception: &String| {
            let exception_start = exception.find(digraph).and_then(|offset| start.checked_sub(offset));
            exception_start
                .and_then(|start| capitals.get(start..))
                .is_some_and(|rest| rest.starts_with(exception))
        };
        if has_accent || table.without_digraphs.iter().any(is_here) { None } else { Some(digraph) }
    }

    /// The text without the hyphens that are there only to part a group of letters, as in "mis-hap".
    pub fn without_parting_hyphens(self, text: String) -> String {
        if self.graphemes().is_empty() {
            return text;
        }
        let mut parts = text.split('-');
        let mut joined = parts.next().unwrap_or_default().to_owned();
        let mut last = joined.clone();
        for part in parts {
            let parts_group = self.length(&format!("{last}{part}")) < self.length(&last) + self.length(part);
            joined.extend([if parts_group { "" } else { "-" }, part]);
            part.clone_into(&mut last);
        }
        joined
    }

    /// The letters of `text` run together, as an answer is written.
    pub fn spelled(self, text: &str) -> String {
        self.cell_texts(text).concat()
    }

    /// Whether only accents tell two words apart, as with papá and papa. Bär and Baer are one word.
    pub fn differ_by_accents(self, one: &str, other: &str) -> bool {
        if one == other {
            return false;
        }
        let [one, other] = [one, other].map(|text| self.with_accents(Some(Accents::Keep)).spelled(text));
        one != other && without_accents(&one) == without_accents(&other)
    }

    /// Whether a player who typed this meant these letters.
    pub fn accepts(self, typed: &str, letters: &[Letter]) -> bool {
        let is_same = |(typed, letter): (&String, &Letter)| letter.is_typed_as(typed);
        let plain = self.without_graphemes();
        let typed = plain.cell_texts(typed);
        let matches =
            |letters: &[Letter]| typed.len() == letters.len() && typed.iter().zip(letters).all(is_same);
        // A cell may hold a group of letters, which are typed one by one.
        matches(letters) || (typed.len() > letters.len() && matches(&plain.letters(&spell(letters))))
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
}

impl Letter {
    /// The letter as it is written within a word. A final form would tell where in a scramble it belongs.
    pub fn ordinary(self) -> Self {
        char::from_u32(self.code()).map_or(self, |character| ordinary_form(character).into())
    }

    /// Whether a player who typed this one cell meant the letter.
    pub fn is_typed_as(self, typed: &str) -> bool {
        self.with_text(|letter| {
            letter.chars().map(on_any_keyboard).eq(typed.chars().map(on_any_keyboard))
                || OFTEN_TYPED_AS.contains(&(letter, typed))
        })
    }
}

fn ordinary_form(character: char) -> char {
    match character {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        'ς' => 'σ',
        other => other,
    }
}

/// One character for all that keyboards give for the same letter. `src/web/tiles/arrangement.js` does the same.
fn on_any_keyboard(character: char) -> char {
    const HIRAGANA_TO_KATAKANA: u32 = 0x60;
    match character {
        // The Persian kaf and yeh, and the Arabic yeh without dots.
        '\u{6A9}' => '\u{643}',
        '\u{6CC}' | '\u{649}' => '\u{64A}',
        'ぁ'..='ゖ' => char::from_u32(u32::from(character) + HIRAGANA_TO_KATAKANA).unwrap_or(character),
        other => ordinary_form(other),
    }
}

impl LanguageTable {
    /// How a grid writes the letter, if the language has it.
    fn cells_for(&self, letter: &str) -> Option<String> {
        if let Some(spelling) = self.spellings.get(letter) {
            return Some(spelling.clone());
        }
        if self.frequencies.contains_key(letter) {
            return Some(letter.to_owned());
        }
        let upper = uppercase(letter);
        if self.frequencies.contains_key(&upper) {
            return Some(upper);
        }
        self.spellings.get(&letter.to_lowercase()).cloned()
    }
}

/// The text on one line, with variant forms of letters and digits made the ordinary ones: Ｃ is C, and ₂ is 2.
pub(super) fn plain_forms(text: &str) -> String {
    let text = one_line(text);
    if !text.contains(is_variant_form) {
        return text;
    }
    let mut plain = String::new();
    for character in text.chars() {
        if is_variant_form(character) {
            plain.extend(character.nfkc());
        } else {
            plain.push(character);
        }
    }
    plain.nfc().collect()
}

/// Unicode's compatibility forms are not all taken, since they would also split real letters, such as Thai ำ.
fn is_variant_form(character: char) -> bool {
    let is_in_range = match character {
        // Superscripts and subscripts.
        'ª' | 'º' | '²' | '³' | '¹' | '\u{2070}'..='\u{209F}' => true,
        // Letters used as symbols, Roman numerals, circled letters and mathematical alphabets.
        '\u{2100}'..='\u{214F}' | '\u{2160}'..='\u{217F}' | '\u{2460}'..='\u{24FF}' => true,
        '\u{1D400}'..='\u{1D7FF}' => true,
        // Ligatures, and the joining forms of Arabic letters.
        '\u{FB00}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' => true,
        // Full-width Latin letters and half-width katakana.
        '\u{FF10}'..='\u{FF9F}' => true,
        _ => false,
    };
    is_in_range && character.is_alphanumeric()
}

fn begins_letter(character: char) -> bool {
    // U+02BC is an apostrophe that Unicode files under letters.
    character.is_alphanumeric() && !is_combining_mark(character) && character != '\u{2BC}'
}

fn letters_and_signs(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| character.is_alphanumeric() || is_combining_mark(character))
}

/// Whether it is an accent of Latin, Greek or Cyrillic. The signs of other scripts are part of their spelling.
pub(super) fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{1AB0}'..='\u{1AFF}' | '\u{1DC0}'..='\u{1DFF}')
}

fn without_last_accent(letter: &str) -> Option<String> {
    let mut parts: Vec<char> = letter.nfd().collect();
    parts.remove(parts.iter().rposition(|&part| is_accent(part))?);
    Some(parts.into_iter().nfc().collect())
}

/// Whether it is a Hebrew point or an Arabic vowel mark, which everyday writing leaves out. A hamza is not one.
pub(super) fn is_point(character: char) -> bool {
    let is_in_range = matches!(
        character,
        '\u{591}'..='\u{5C7}' | '\u{610}'..='\u{61A}' | '\u{64B}'..='\u{652}' | '\u{670}' | '\u{6D6}'..='\u{6ED}'
    );
    is_in_range && is_combining_mark(character)
}

pub(super) fn uppercase(cluster: &str) -> String {
    // Going through lower case makes every capital of a letter the same one: ẞ and ß are both SS.
    let lower = cluster.to_lowercase();
    // Georgian has capitals in Unicode, but nobody reads a word in them.
    let is_georgian = lower.starts_with(|first| matches!(first, '\u{10D0}'..='\u{10FF}'));
    if is_georgian { lower } else { lower.to_uppercase().nfc().collect() }
}
