//! The room to write an answer in, a letter at a time.

use crate::scramble::{Pattern, PatternPart};
use crate::words::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A line or box for one letter, which may be given already.
    Blank {
        letter: Option<Letter>,
        is_circled: bool,
    },
    Space,
    /// A hyphen or an apostrophe.
    Sign(char),
}

impl Slot {
    /// Empty blanks for words of these lengths.
    pub fn for_words(lengths: &[usize]) -> Vec<Self> {
        let blank = Self::Blank { letter: None, is_circled: false };
        let words: Vec<Vec<Self>> = lengths.iter().map(|&length| vec![blank; length]).collect();
        words.join(&Self::Space)
    }

    /// The slots of a pattern, where `blank` makes the one for the letter with an index.
    pub fn for_pattern(pattern: &Pattern, blank: impl Fn(usize) -> Self) -> Vec<Self> {
        let slot = |place: &PatternPart| match *place {
            PatternPart::Letter(index) => blank(index),
            PatternPart::Space => Self::Space,
            PatternPart::Hyphen => Self::Sign('-'),
            PatternPart::Apostrophe => Self::Sign('\''),
        };
        pattern.places().iter().map(slot).collect()
    }

    fn typed(self) -> String {
        match self {
            Self::Blank { letter, is_circled } => {
                let inside = letter.map_or("_".to_owned(), |letter| letter.to_string());
                if is_circled { format!("({inside})") } else { inside }
            }
            Self::Space => " ".to_owned(),
            Self::Sign(sign) => sign.to_string(),
        }
    }
}

/// Such as `_ (_) _   _ _`, for formats that cannot draw lines.
pub fn typed_slots(slots: &[Slot]) -> String {
    let typed: Vec<String> = slots.iter().map(|slot| slot.typed()).collect();
    typed.join(" ")
}
