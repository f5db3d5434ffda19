//! Which way text is read.

use std::borrow::Cow;

/// Invisible characters that steer the Unicode bidirectional algorithm.
pub const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200F}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextDirection {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl TextDirection {
    /// That of a letter or a direction mark. Digits, spaces and punctuation have none.
    pub fn of_char(character: char) -> Option<Self> {
        match character {
            LEFT_TO_RIGHT_MARK => Some(Self::LeftToRight),
            RIGHT_TO_LEFT_MARK => Some(Self::RightToLeft),
            _ if !character.is_alphabetic() => None,
            // The blocks that Unicode sets aside for right-to-left scripts.
            '\u{590}'..='\u{8FF}'
            | '\u{FB1D}'..='\u{FDFF}'
            | '\u{FE70}'..='\u{FEFC}'
            | '\u{10800}'..='\u{10FFF}'
            | '\u{1E800}'..='\u{1EFFF}' => Some(Self::RightToLeft),
            _ => Some(Self::LeftToRight),
        }
    }

    /// That of a paragraph: the direction of its first letter that is not [`isolated`].
    pub fn of(text: &str) -> Option<Self> {
        let mut depth = 0_usize;
        for character in text.chars() {
            match character {
                FIRST_STRONG_ISOLATE => depth += 1,
                POP_ISOLATE => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                _ => {
                    if let Some(direction) = Self::of_char(character) {
                        return Some(direction);
                    }
                }
            }
        }
        None
    }

    /// That of most of the texts that have one.
    pub fn of_most<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let directions: Vec<Self> = texts.filter_map(Self::of).collect();
        let right_to_left = directions.iter().filter(|direction| direction.is_right_to_left()).count();
        if 2 * right_to_left > directions.len() { Self::RightToLeft } else { Self::LeftToRight }
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::RightToLeft
    }

    /// The text, with an invisible mark before it if it would otherwise be laid out the other way. Each line of a
    /// wrapped paragraph needs this, and so does text without letters, such as "1.", on a right-to-left page.
    pub fn impose(self, text: &str) -> Cow<'_, str> {
        match self {
            _ if text.is_empty() || Self::of(text).unwrap_or_default() == self => Cow::Borrowed(text),
            Self::LeftToRight => Cow::Owned(format!("{LEFT_TO_RIGHT_MARK}{text}")),
            Self::RightToLeft => Cow::Owned(format!("{RIGHT_TO_LEFT_MARK}{text}")),
        }
    }
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|c| TextDirection::of_char(c) == Some(TextDirection::RightToLeft))
}

/// Whether a character only steers the order of the text around it.
pub fn is_direction_control(character: char) -> bool {
    matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text between invisible brackets, so that it neither reorders the sentence around it nor is reordered by it.
pub fn isolated(text: &str) -> String {
    format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
}

/// As [`isolated`], for a piece of a line that is laid out from the left. Only right-to-left text needs it.
pub fn isolated_if_needed(text: &str) -> Cow<'_, str> {
    if has_right_to_left(text) { Cow::Owned(isolated(text)) } else { Cow::Borrowed(text) }
}

#[cfg(test)]
mod tests {
    use super::TextDirection::{LeftToRight, RightToLeft};
    use super::*;

    #[test]
    fn the_first_letter_outside_an_isolate_decides() {
        assert_eq!(TextDirection::of("3. שלום world"), Some(RightToLeft));
        assert_eq!(TextDirection::of(&format!("{}: answers", isolated("قطة"))), Some(LeftToRight));
        assert_eq!(TextDirection::of("١٢ 34."), None);
    }

    #[test]
    fn a_mark_is_added_only_where_it_changes_something() {
        assert_eq!(LeftToRight.impose("1."), "1.");
        assert_eq!(RightToLeft.impose("1."), "\u{200F}1.");
        assert_eq!(RightToLeft.impose("שלום"), "שלום");
        assert_eq!(LeftToRight.impose("שלום"), "\u{200E}שלום");
    }
}
