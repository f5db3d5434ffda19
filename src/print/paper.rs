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
#[error(
    "paper is a4, a5, a3, letter, legal, or a size from 3 to 48 inches a side, such as 6x9in or 148x210mm"
)]
pub struct BadPaper;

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

    /// Reads a size such as `6x9in`.
    fn from_measurements(text: &str) -> Option<Self> {
        let (sides, unit) = match text.strip_suffix("in") {
            Some(sides) => (sides, INCH),
            None => (text.strip_suffix("mm")?, MILLIMETRE),
        };
        let (width, height) = sides.split_once('x')?;
        let paper = Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?, unit);
        let is_within_limits = SIDE_LIMITS.contains(&paper.width) && SIDE_LIMITS.contains(&paper.height);
        is_within_limits.then_some(paper)
    }
}

impl FromStr for Paper {
    type Err = BadPaper;

    fn from_str(text: &str) -> Result<Self, BadPaper> {
        match text.to_lowercase().as_str() {
            "a3" => Ok(Self::new(297.0, 420.0, MILLIMETRE)),
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::new(148.0, 210.0, MILLIMETRE)),
            "letter" => Ok(Self::LETTER),
            "legal" => Ok(Self::new(8.5, 14.0, INCH)),
            other => Self::from_measurements(other).ok_or(BadPaper),
        }
    }
}
