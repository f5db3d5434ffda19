//! The lengths of the words that a pool may give.

use std::fmt;
use std::str::FromStr;

/// A range of letter counts, written as `3-6`, or as `5` for one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    shortest: usize,
    longest: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("write the fewest and the most letters, as in 3-6; a word has at least 2")]
pub struct BadLengths;

diagnose! { BadLengths,
    Self => misuse!("bad_letters"),
}

impl Lengths {
    pub fn new(shortest: usize, longest: usize) -> Result<Self, BadLengths> {
        if longest < shortest.max(2) { Err(BadLengths) } else { Ok(Self { shortest, longest }) }
    }

    pub fn contains(self, length: usize) -> bool {
        (self.shortest..=self.longest).contains(&length)
    }
}

impl FromStr for Lengths {
    type Err = BadLengths;

    fn from_str(text: &str) -> Result<Self, BadLengths> {
        let (shortest, longest) = text.split_once('-').unwrap_or((text, text));
        let number = |digits: &str| digits.trim().parse().map_err(|_| BadLengths);
        Self::new(number(shortest)?, number(longest)?)
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.shortest, self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_or_one_length_is_read_and_anything_else_is_refused() {
        let read = |text: &str| text.parse().ok().map(|lengths: Lengths| lengths.to_string());
        assert_eq!(["3-6", "5"].map(read), [Some("3-6".into()), Some("5-5".into())]);
        assert!(["", "6-3", "1", "3-", "-3", "a-b", "3-4-5"].into_iter().all(|text| read(text).is_none()));
    }
}
