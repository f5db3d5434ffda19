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

#[derive(Default)]
struct Clusters {
    codes: HashMap<&'static str, u32>,
    texts: Vec<&'static str>,
}

fn clusters() -> MutexGuard<'static, Clusters> {
    static CLUSTERS: LazyLock<Mutex<Clusters>> = LazyLock::new(Mutex::default);
    CLUSTERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Letter {
    /// The letter written exactly as `text`. [`super::Language::letters`] is what splits a word.
    pub fn new(text: &str) -> Self {
        let mut chars = text.chars();
        if let (Some(only), None) = (chars.next(), chars.next()) {
            return only.into();
        }
        let mut clusters = clusters();
        if let Some(&code) = clusters.codes.get(text) {
            return Self::from_code(code);
        }
        let (text, code) = (&*String::from(text).leak(), FIRST_CLUSTER + clusters.texts.len() as u32);
        clusters.texts.push(text);
        clusters.codes.insert(text, code);
        Self::from_code(code)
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
                let text = clusters().texts[(self.code() - FIRST_CLUSTER) as usize];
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
    letters.iter().for_each(|letter| letter.push_to(&mut text));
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
        Ok(Self::new(&super::text::one_line(&String::deserialize(deserializer)?)))
    }
}
