//! Where the letters of a word or phrase stand among its spaces, hyphens and apostrophes.

use std::ops::Range;

use crate::words::Language;

/// What comes at one place in a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternPart {
    /// The letter with this index.
    Letter(usize),
    Space,
    Hyphen,
    Apostrophe,
}

pub struct Pattern(Vec<PatternPart>);

impl PatternPart {
    fn of_separator(character: char) -> Option<Self> {
        match character {
            ' ' => Some(Self::Space),
            '-' | '\u{2010}'..='\u{2014}' => Some(Self::Hyphen),
            '\'' | '’' | '\u{2BC}' => Some(Self::Apostrophe),
            _ => None,
        }
    }
}

impl Pattern {
    /// The pattern of a text that has `length` letters.
    pub fn of(text: &str, length: usize, language: Language) -> Self {
        let mut places = Vec::new();
        let mut letters = 0;
        for piece in text.split_inclusive(|character| PatternPart::of_separator(character).is_some()) {
            let count = language.letters(piece).len();
            places.extend((letters..letters + count).map(PatternPart::Letter));
            letters += count;
            let separator = piece.chars().last().and_then(PatternPart::of_separator);
            // Punctuation that fills no cell, as in "salt & pepper", would leave two spaces together.
            let is_doubled = separator == Some(PatternPart::Space)
                && matches!(places.last(), None | Some(PatternPart::Space));
            if !is_doubled {
                places.extend(separator);
            }
        }
        if places.last() == Some(&PatternPart::Space) {
            places.pop();
        }
        // A stored word may have been spelt by other rules than today's.
        if letters == length { Self(places) } else { Self::unbroken(length) }
    }

    /// Letters with nothing between them.
    pub fn unbroken(length: usize) -> Self {
        Self((0..length).map(PatternPart::Letter).collect())
    }

    pub fn places(&self) -> &[PatternPart] {
        &self.0
    }

    pub fn is_unbroken(&self) -> bool {
        self.0.iter().all(|place| matches!(place, PatternPart::Letter(_)))
    }

    /// The letters of each word. An apostrophe does not end a word, but a hyphen does.
    pub fn words(&self) -> Vec<Range<usize>> {
        let mut words = Vec::new();
        let mut start = 0;
        for word in self.0.split(|place| matches!(place, PatternPart::Space | PatternPart::Hyphen)) {
            let length = word.iter().filter(|place| matches!(place, PatternPart::Letter(_))).count();
            if length > 0 {
                words.push(start..start + length);
            }
            start += length;
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str, length: usize) -> String {
        let pattern = Pattern::of(text, length, Language::default());
        let draw = |place: &PatternPart| match place {
            PatternPart::Letter(_) => '_',
            PatternPart::Space => ' ',
            PatternPart::Hyphen => '-',
            PatternPart::Apostrophe => '\'',
        };
        pattern.places().iter().map(draw).collect()
    }

    #[test]
    fn a_pattern_keeps_spaces_hyphens_and_apostrophes() {
        assert_eq!(drawn("it’s", 3), "__'_");
        assert_eq!(drawn("salt & pepper !", 10), "____ ______");
        assert_eq!(drawn("jack-o'-lantern", 12), "____-_'-_______");
        assert_eq!(Pattern::of("jack-o'-lantern", 12, Language::default()).words(), [0..4, 4..5, 5..12]);
    }

    #[test]
    fn a_word_that_was_spelt_by_other_rules_is_one_run() {
        assert_eq!(drawn("der Bär", 7), "_______");
    }
}
