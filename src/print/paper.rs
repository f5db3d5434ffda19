//! Paper sizes.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::geometry::INCH;

const MILLIMETRE: f32 = INCH / 25.4;
const SIDE_LIMITS: RangeInclusive<f32> = 3.0 * INCH..=48.0 * INCH;
/// The countries whose usual paper is Letter.
const LETTER_REGIONS: [&str; 14] =
    ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "PR", "SV", "BZ"];

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, thiserror::Error)]
pub enum BadPaper {
    #[error("the unit is missing; write in or mm after the size, as in {0}")]
    NoUnit(String),
    #[error("each side of the paper must be from 3 to 48 inches, as in 6x9in or 148x210mm")]
    OutOfRange,
    #[error(
        "paper is a4, a5, a3, letter or legal, with -landscape after it to turn it, or a size such as 6x9in or 148x210mm"
    )]
    Unknown,
}

diagnose!(BadPaper, _ => failure!("bad_paper"));

impl Paper {
    pub const A4: Self = Self::new(210.0, 297.0, MILLIMETRE);
    pub const LETTER: Self = Self::new(8.5, 11.0, INCH);

    const fn new(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }

    /// The usual paper where a locale such as `en_US.UTF-8` or `es-MX` is from.
    pub fn for_locale(locale: &str) -> Self {
        let mut after_language = locale.split(['_', '-', '.', '@']).skip(1);
        if after_language.any(|part| LETTER_REGIONS.contains(&part)) { Self::LETTER } else { Self::A4 }
    }

    fn named(name: &str) -> Option<Self> {
        match name {
            "a3" => Some(Self::new(297.0, 420.0, MILLIMETRE)),
            "a4" => Some(Self::A4),
            "a5" => Some(Self::new(148.0, 210.0, MILLIMETRE)),
            "letter" => Some(Self::LETTER),
            "legal" => Some(Self::new(8.5, 14.0, INCH)),
            _ => None,
        }
    }

    pub(crate) fn in_inches(self) -> (f32, f32) {
        (self.width / INCH, self.height / INCH)
    }

    /// Reads a size such as `6x9in`.
    fn from_measurements(text: &str) -> Result<Self, BadPaper> {
        let sides = text.trim_end_matches(char::is_alphabetic);
        let side = |text: &str| text.trim().parse::<f32>().map_err(|_| BadPaper::Unknown);
        let (width, height) = sides.split_once('x').ok_or(BadPaper::Unknown)?;
        let (width, height) = (side(width)?, side(height)?);
        let unit = match &text[sides.len()..] {
            "in" => INCH,
            "mm" => MILLIMETRE,
            "cm" => 10.0 * MILLIMETRE,
            "" => {
                // No size is within the limits in both units, so the likely one can be offered.
                let unit = if width.max(height) <= 48.0 { "in" } else { "mm" };
                return Err(BadPaper::NoUnit(format!("{width}x{height}{unit}")));
            }
            _ => return Err(BadPaper::Unknown),
        };
        let paper = Self::new(width, height, unit);
        let is_within_limits = SIDE_LIMITS.contains(&paper.width) && SIDE_LIMITS.contains(&paper.height);
        if is_within_limits { Ok(paper) } else { Err(BadPaper::OutOfRange) }
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = BadPaper;

    fn from_str(text: &str) -> Result<Self, BadPaper> {
        let text = text.to_lowercase();
        if let Some(upright) = text.strip_suffix("-landscape").and_then(Self::named) {
            return Ok(Self { width: upright.height, height: upright.width });
        }
        match Self::named(&text) {
            Some(paper) => Ok(paper),
            None => Self::from_measurements(&text),
        }
    }
}
