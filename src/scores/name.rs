//! Players' names.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::words::text::{one_line, skeleton};

const MAX_CHARACTERS: usize = 40;

/// A name that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

#[derive(Debug, thiserror::Error)]
#[error("a player's name has 1 to {MAX_CHARACTERS} characters, and a letter or digit among them")]
pub struct BadName;

diagnose!(BadName, _ => failure!("bad_player_name"));

impl PlayerName {
    /// What names that differ only in case, spacing or punctuation share. They are one player.
    pub fn key(&self) -> String {
        skeleton(&self.0)
    }

    /// Whether another name differs only in case. Jo Ann and Joann share a key, but may well be two people.
    pub fn is_written_as(&self, other: &str) -> bool {
        let folded = |text: &str| text.nfkc().collect::<String>().to_uppercase().to_lowercase();
        folded(&self.0) == folded(other)
    }

    /// The name with a number after it, cut short if need be.
    pub fn numbered(&self, number: u32) -> Self {
        let ending = format!(" {number}");
        let start: String = self.0.chars().take(MAX_CHARACTERS - ending.len()).collect();
        Self(format!("{}{ending}", start.trim_end()))
    }
}

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let name = Self(one_line(text));
        if name.key().is_empty() || name.0.chars().count() > MAX_CHARACTERS {
            return Err(BadName);
        }
        Ok(name)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
