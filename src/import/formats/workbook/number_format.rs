//! What a value shows in one of Excel's number formats.

use ssfmt::ast::{DatePart, FormatPart, FractionDenom};
use ssfmt::{DateSystem, FormatOptions, Section};

/// Excel's own limit.
const MAX_CODE_LENGTH: usize = 255;
/// The day after 31 December 9999, the last that a spreadsheet can show.
const END_OF_DAYS: f64 = 2_958_466.0;
/// A number has no more than 15 digits that count.
const MAX_EXACT: f64 = 1e15;
/// For the dates that each computer shows in its own way, so that the file does not say how they look.
const ISO_DATE: &str = "yyyy-mm-dd";
const ASIAN_NUMERALS: &str = "[dbnum";

pub enum NumberFormat {
    General,
    Coded(Box<Code>),
    Unknown,
}

pub struct Code {
    parsed: ssfmt::NumberFormat,
    /// Whether each section is empty. They are for positive numbers, negative ones, zero and text.
    empty_sections: Vec<bool>,
}

impl NumberFormat {
    pub fn built_in(id: usize) -> Self {
        let code = match id {
            14 | 27..=31 | 36 | 50..=54 | 57 | 58 => Some(ISO_DATE),
            22 => Some("yyyy-mm-dd h:mm"),
            47 => Some("mm:ss.0"),
            _ => u32::try_from(id).ok().and_then(ssfmt::format_code_from_id),
        };
        code.map_or(Self::Unknown, Self::of_code)
    }

    pub fn of_code(code: &str) -> Self {
        let lower = code.to_lowercase();
        // A colour or a language may come first, in brackets.
        let is_general = lower.split_once(']').map_or(lower.as_str(), |(_, rest)| rest).trim() == "general";
        if is_general || matches!(code, "" | "@") {
            return if lower.contains(ASIAN_NUMERALS) { Self::Unknown } else { Self::General };
        } else if lower.starts_with("[$-f800]") || lower.starts_with("[$-x-sysdate]") {
            return Self::of_code(ISO_DATE);
        } else if code.chars().count() > MAX_CODE_LENGTH || needs_another_language(&lower) {
            return Self::Unknown;
        }
        // Quoted text may hold a semicolon, and LibreOffice writes an empty section as "".
        let unquoted = Vec::from_iter(code.replace("\"\"", "").split('"').step_by(2)).join("x");
        let empty_sections =
            unquoted.replace("\\;", "x").split(';').map(|section| section.trim().is_empty()).collect();
        ssfmt::NumberFormat::parse(code)
            .ok()
            .filter(|parsed| parsed.sections().iter().all(has_few_digits))
            .map_or(Self::Unknown, |parsed| Self::Coded(Box::new(Code { parsed, empty_sections })))
    }

    /// `None` if the format cannot be applied. It is empty if the format hides the number.
    pub fn show(&self, number: f64, date_system: DateSystem) -> Option<String> {
        let code = match self {
            Self::General => return general(number),
            Self::Coded(code) => code,
            Self::Unknown => return None,
        };
        let section = if number < 0.0 { 1 } else { usize::from(number == 0.0) * 2 };
        if code.empty_sections.get(section).or(code.empty_sections.first()) == Some(&true) {
            return Some(String::new());
        }
        let range = if code.parsed.is_date_format() { 0.0..END_OF_DAYS } else { -MAX_EXACT..MAX_EXACT };
        if !range.contains(&number) {
            return None;
        }
        let shown =
            code.parsed.try_format(number, &FormatOptions { date_system, ..FormatOptions::default() });
        // Formats pad with spaces, to line the digits up.
        Some(shown.ok()?.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// As the format `;;;` does.
    pub fn hides_text(&self) -> bool {
        matches!(self, Self::Coded(code) if code.empty_sections.get(3) == Some(&true))
    }
}

/// The formatter's arithmetic overflows on more digits than any real format has.
fn has_few_digits(section: &Section) -> bool {
    section.parts.iter().all(|part| match part {
        FormatPart::DatePart(DatePart::SubSecond(digits)) => *digits <= 3,
        FormatPart::Fraction { denominator: FractionDenom::UpToDigits(digits), .. } => *digits <= 7,
        _ => true,
    })
}

fn general(number: f64) -> Option<String> {
    if number.fract() == 0.0 && number.abs() < MAX_EXACT {
        Some(number.to_string())
    } else {
        ssfmt::format_default(number, "General").ok().filter(|_| number.is_finite())
    }
}

/// Whether a code, in lower case, asks for the names, digits or calendar of a language other than English.
fn needs_another_language(code: &str) -> bool {
    const ENGLISH: u32 = 0x09;
    let tag = code.split_once("[$-").and_then(|(_, rest)| Some(rest.split_once(']')?.0));
    let is_foreign = |tag: &str| match u32::from_str_radix(tag, 16) {
        Ok(id) => id & 0x3FF != ENGLISH,
        Err(_) => !tag.starts_with("en"),
    };
    // The digits above the language's four choose the numerals and the calendar.
    let has_own_numerals = |tag: &str| u32::from_str_radix(tag, 16).is_ok_and(|id| id >> 16 > 0x0101);
    let has_names = ["mmm", "ddd", "aaa", "ge"].iter().any(|name| code.contains(name));
    code.contains(ASIAN_NUMERALS)
        || tag.is_some_and(|tag| has_names && is_foreign(tag) || has_own_numerals(tag))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PIECES: &[&str] = &[
        "0",
        "0",
        "#",
        "?",
        "???",
        ".",
        ",",
        "%",
        "/",
        "E+",
        ";",
        "\"",
        "\\",
        "_",
        "*",
        "@",
        " ",
        "é",
        "[",
        "]",
        "[h]",
        "[>1]",
        "[$€-407]",
        "yyyy",
        "mmmmm",
        "ddd",
        "h",
        "ss",
        ".000",
        "AM/PM",
        "B2",
        "16",
        "General",
        "0000000000",
        "??????????",
        "9999999999",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_number_in_any_format_is_shown_briefly_or_not_at_all(
            pieces in prop::collection::vec(prop::sample::select(PIECES), 0..8),
        ) {
            let format = NumberFormat::of_code(&pieces.concat());
            for number in [0.0, 0.145, -2.5, 46381.75, 9.9e14, -1e-300, 1e300, f64::NAN] {
                prop_assert!(format.show(number, DateSystem::Date1900).is_none_or(|shown| shown.len() < 1000));
            }
        }
    }
}
