//! What identifies a puzzle for good: its ID, and the kind and format of its file.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::words::text::one_line;

pub const FORMAT_VERSION: u32 = 1;

/// Fifty bits of a hash of a puzzle's content, written like `7K3M-Q9TB-X2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId([u8; 10]);

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Debug, thiserror::Error)]
#[error("a puzzle ID is ten letters and digits, such as 7K3M-Q9TB-X2")]
pub struct BadId;

/// Why a stored puzzle cannot be read at all.
#[derive(Debug, thiserror::Error)]
pub enum HeaderError {
    #[error("it is damaged, or is not a puzzle file ({0})")]
    Json(#[from] serde_json::Error),
    #[error("it has format {0}, from a newer release of wordyard; upgrade to read it")]
    Newer(u32),
    #[error("its kind is \"{0}\", which this release of wordyard does not know")]
    UnknownKind(String),
    #[error("it is a {}, not a {}", found.noun(), wanted.noun())]
    OtherKind { found: PuzzleKind, wanted: PuzzleKind },
}

diagnose! { HeaderError,
    Self::Json(_) => failure!("not_a_puzzle_file"),
    Self::Newer(_) | Self::UnknownKind(_) => failure!("newer_puzzle_file"),
    Self::OtherKind { found: PuzzleKind::Search | PuzzleKind::Winding, .. } =>
        failure!("puzzle_is_a_search"; "use ", command!(SearchPrint)),
    Self::OtherKind { found, .. } =>
        failure!("other_kind_of_puzzle"; "to print it, use ", command!(if *found == PuzzleKind::Wheel { WheelPrint } else { ScramblePrint })),
}

/// The `kind` field of a puzzle file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    Search,
    Winding,
    Scramble,
    Wheel,
}

impl PuzzleKind {
    /// The kind of a stored puzzle, if this release knows both that and its format.
    pub fn of(json: &str) -> Result<Self, HeaderError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
            kind: String,
        }
        let Header { format, kind } = serde_json::from_str(json)?;
        if format > FORMAT_VERSION {
            return Err(HeaderError::Newer(format));
        }
        serde_json::from_value(kind.as_str().into()).map_err(|_| HeaderError::UnknownKind(one_line(&kind)))
    }

    /// Refuses a stored puzzle of any other kind.
    pub fn check(self, json: &str) -> Result<(), HeaderError> {
        let found = Self::of(json)?;
        if found == self { Ok(()) } else { Err(HeaderError::OtherKind { found, wanted: self }) }
    }

    /// Whether it is a word search, straight or winding.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Search | Self::Winding)
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Search => "word search",
            Self::Winding => "winding word search",
            Self::Scramble => "scramble sheet",
            Self::Wheel => "word wheel",
        }
    }
}

impl PuzzleId {
    pub fn of(content: impl AsRef<[u8]>) -> Self {
        let hash = Sha256::digest(content);
        Self(std::array::from_fn(|index| DIGITS[usize::from(hash[index] % 32)]))
    }
}

impl FromStr for PuzzleId {
    type Err = BadId;

    /// Forgives case, missing hyphens, and O, I or L typed for 0 and 1.
    fn from_str(text: &str) -> Result<Self, BadId> {
        let typed =
            text.to_ascii_uppercase().replace(['-', ' '], "").replace('O', "0").replace(['I', 'L'], "1");
        let digits: [u8; 10] = typed.as_bytes().try_into().map_err(|_| BadId)?;
        if digits.iter().all(|digit| DIGITS.contains(digit)) { Ok(Self(digits)) } else { Err(BadId) }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_utf8_lossy).collect();
        formatter.pad(&groups.join("-"))
    }
}

impl Serialize for PuzzleId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for PuzzleId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
