//! Placeholders such as `{n}` and `{name}`, in a title or a file's name.

use std::fmt;
use std::str::FromStr;

use crate::date::Date;
use crate::id::PuzzleId;
use crate::words::text::join_with_and;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    Number,
    Id,
    Theme,
    Date,
    Name,
}

/// Text with placeholders. A placeholder is one word in braces, and a doubled brace is a brace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Chunk>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Chunk {
    Character(char),
    Placeholder(Placeholder),
}

/// What the placeholders stand for in one puzzle.
pub struct PlaceholderValues {
    pub number: u64,
    pub id: PuzzleId,
    /// The title that the puzzle has when it is given no other.
    pub theme: String,
    pub date: Option<Date>,
    /// The pupil whom it is for.
    pub name: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{{{0}}} is not a placeholder; those are {known}, and {{{{ is a brace",
    known = join_with_and(&Placeholder::ALL.map(|it| it.to_string()))
)]
pub struct UnknownPlaceholder(String);

diagnose!(UnknownPlaceholder, _ => misuse!("unknown_placeholder"));

impl Placeholder {
    pub const ALL: [Self; 5] = [Self::Number, Self::Id, Self::Theme, Self::Date, Self::Name];

    fn word(self) -> &'static str {
        match self {
            Self::Number => "n",
            Self::Id => "id",
            Self::Theme => "theme",
            Self::Date => "date",
            Self::Name => "name",
        }
    }
}

impl fmt::Display for Placeholder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{{{}}}", self.word())
    }
}

impl PlaceholderValues {
    pub fn text(&self, placeholder: Placeholder) -> String {
        match placeholder {
            Placeholder::Number => self.number.to_string(),
            Placeholder::Id => self.id.to_string(),
            Placeholder::Theme => self.theme.clone(),
            Placeholder::Date => self.date.map(|date| date.to_string()).unwrap_or_default(),
            Placeholder::Name => self.name.clone().unwrap_or_default(),
        }
    }
}

impl FromStr for Template {
    type Err = UnknownPlaceholder;

    fn from_str(text: &str) -> Result<Self, UnknownPlaceholder> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            rest = &rest[character.len_utf8()..];
            if matches!(character, '{' | '}') && rest.starts_with(character) {
                rest = &rest[1..];
            } else if character == '{'
                && let Some((word, after)) = word_before_brace(rest)
            {
                let known = Placeholder::ALL.into_iter().find(|it| it.word() == word);
                pieces.push(Chunk::Placeholder(known.ok_or_else(|| UnknownPlaceholder(word.to_owned()))?));
                rest = after;
                continue;
            }
            pieces.push(Chunk::Character(character));
        }
        Ok(Self(pieces))
    }
}

/// The word that a text starts with, and what follows the brace that closes it.
fn word_before_brace(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|it: char| !it.is_alphanumeric() && it != '_' && it != '-')?;
    let (word, rest) = text.split_at(end);
    Some((word, rest.strip_prefix('}')?)).filter(|_| word.starts_with(char::is_alphabetic))
}

impl Template {
    pub fn has(&self, placeholder: Placeholder) -> bool {
        self.0.contains(&Chunk::Placeholder(placeholder))
    }

    /// The text, unless it has a placeholder, which is then the error.
    pub fn fixed(&self) -> Result<String, Placeholder> {
        let character = |piece: &Chunk| match *piece {
            Chunk::Character(character) => Ok(character),
            Chunk::Placeholder(placeholder) => Err(placeholder),
        };
        self.0.iter().map(character).collect()
    }

    pub fn fill(&self, value_of: impl Fn(Placeholder) -> String) -> String {
        let mut text = String::new();
        for piece in &self.0 {
            match *piece {
                Chunk::Character(character) => text.push(character),
                Chunk::Placeholder(placeholder) => text += &value_of(placeholder),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_word_in_single_braces_is_a_placeholder() {
        let filled = |text: &str| text.parse::<Template>().unwrap().fill(|it| it.word().to_uppercase());
        assert_eq!(filled("{name}'s {theme} {n}{id}"), "NAME's THEME NID");
        assert_eq!(filled("{{n}} {{n} {{{n}}}"), "{n} {n} {N}");
        assert_eq!(filled("{} {1} {a, b} { n } é} {é"), "{} {1} {a, b} { n } é} {é");
        for unknown in ["{Name}", "a{first_name}", "{prénom}"] {
            assert!(unknown.parse::<Template>().is_err(), "{unknown}");
        }
    }
}
