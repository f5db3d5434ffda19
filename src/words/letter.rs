//! One letter as a reader sees it.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroU32;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What one cell holds: a character, a grapheme cluster such as कि, or a digraph such as Dutch IJ.
///
/// A single character is its own code. Longer letters are interned and numbered past the end of Unicode,
/// so that every letter is four bytes and compares in one instruction. Those numbers depend on what was
/// interned first, which is why letters have no order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Letter(NonZeroU32);

const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;
/// The scanner hashes a letter by its code's last five bits, and its near misses steer the generator. So those
/// bits come from the text: if they came from the order of interning, a puzzle would depend on those before it.
const CODES_PER_CLUSTER: u32 = 32;
/// Interned letters are never freed, so files and replies may add no more once they take this much memory.
/// That is some 250,000 letters, where the whole of a script such as Devanagari uses a few thousand.
const MAX_CLUSTER_BYTES: usize = 16 << 20;
/// Roughly what the tables spend on a letter, apart from its text.
const BYTES_PER_ENTRY: usize = 56;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the letters of several characters read so far are past the limit of {max} MB", max = MAX_CLUSTER_BYTES >> 20)]
pub struct TooManyClusters;

diagnose!(TooManyClusters, _ => failure!("too_many_clusters"));

#[derive(Default)]
struct Clusters {
    codes: HashMap<&'static str, u32>,
    texts: Vec<&'static str>,
    bytes: usize,
}

impl Clusters {
    fn intern(&mut self, text: &str) -> u32 {
        if let Some(&code) = self.codes.get(text) {
            return code;
        }
        let from_text =
            text.chars().fold(0, |sum, character| (3 * sum + u32::from(character)) % CODES_PER_CLUSTER);
        let code = FIRST_CLUSTER + self.texts.len() as u32 * CODES_PER_CLUSTER + from_text;
        let text: &'static str = String::from(text).leak();
        self.texts.push(text);
        self.codes.insert(text, code);
        self.bytes += text.len() + BYTES_PER_ENTRY;
        code
    }

    fn intern_within(&mut self, text: &str, max_bytes: usize) -> Result<u32, TooManyClusters> {
        if self.bytes + text.len() > max_bytes && !self.codes.contains_key(text) {
            return Err(TooManyClusters);
        }
        Ok(self.intern(text))
    }
}

fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.as_str().is_empty())
}

fn clusters() -> MutexGuard<'static, Clusters> {
    static CLUSTERS: LazyLock<Mutex<Clusters>> = LazyLock::new(Mutex::default);
    CLUSTERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Letter {
    /// The letter written exactly as `text`. [`super::Language::letters`] is what splits a word.
    pub fn new(text: &str) -> Self {
        match only_character(text) {
            Some(only) => only.into(),
            None => Self::from_code(clusters().intern(text)),
        }
    }

    /// As [`Self::new`], for text from a file or a server, which could otherwise use up all memory.
    pub fn from_untrusted(text: &str) -> Result<Self, TooManyClusters> {
        match only_character(text) {
            Some(only) => Ok(only.into()),
            None => clusters().intern_within(text, MAX_CLUSTER_BYTES).map(Self::from_code),
        }
    }

    #[cfg(test)]
    pub fn is_interned(text: &str) -> bool {
        clusters().codes.contains_key(text)
    }

    fn from_code(code: u32) -> Self {
        Self(NonZeroU32::new(code).unwrap_or(NonZeroU32::MIN))
    }

    /// A number that is equal for equal letters. It is for hashing and must decide nothing.
    #[inline]
    pub fn code(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub fn with_text<T>(self, read: impl FnOnce(&str) -> T) -> T {
        match char::from_u32(self.code()) {
            Some(only) => read(only.encode_utf8(&mut [0; 4])),
            None => {
                let text = clusters().texts[((self.code() - FIRST_CLUSTER) / CODES_PER_CLUSTER) as usize];
                read(text)
            }
        }
    }

    #[inline]
    pub fn push_to(self, text: &mut String) {
        match char::from_u32(self.code()) {
            Some(only) => text.push(only),
            None => self.with_text(|cluster| text.push_str(cluster)),
        }
    }

    pub fn is_digit(self) -> bool {
        char::from_u32(self.code()).is_some_and(|only| only.is_ascii_digit())
    }
}

/// The letters run together.
pub fn spell(letters: &[Letter]) -> String {
    let mut text = String::with_capacity(letters.len());
    for letter in letters {
        letter.push_to(&mut text);
    }
    text
}

impl From<char> for Letter {
    fn from(only: char) -> Self {
        Self::from_code(only.into())
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.with_text(|text| formatter.pad(text))
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Letter {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}

impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = super::text::one_line(&String::deserialize(deserializer)?);
        Self::from_untrusted(&text).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_equal_when_their_texts_are() {
        for text in ["A", "É", "IJ", "कि"] {
            assert_eq!(Letter::new(text).to_string(), text);
            assert_eq!(Letter::from_untrusted(text), Ok(Letter::new(text)));
        }
        assert_ne!(Letter::new("कि"), Letter::new("की"));
    }

    #[test]
    fn a_full_table_refuses_new_letters_and_still_knows_the_old() {
        let mut table = Clusters::default();
        let codes: Vec<_> = (0..1000).map(|number| table.intern_within(&format!("A{number}"), 600)).collect();
        assert_eq!(codes[999], Err(TooManyClusters));
        assert!(table.bytes <= 600 + BYTES_PER_ENTRY);
        assert_eq!(table.intern_within("A0", 600), codes[0]);
    }

    #[test]
    fn the_bits_that_the_scanner_hashes_do_not_depend_on_what_was_interned_before() {
        let mut used = Clusters::default();
        used.intern("IJ");
        assert_eq!(used.intern("कि") % 32, Clusters::default().intern("कि") % 32);
    }
}
