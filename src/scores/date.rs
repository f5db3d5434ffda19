//! Days of the calendar, by UTC, so that a day's puzzle is the same everywhere.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// Days since 1 January 1970, written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

#[derive(Debug, thiserror::Error)]
#[error("a date is written as YYYY-MM-DD")]
pub struct BadDate;

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, if is_leap { 29 } else { 28 }, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// Every month from the first, as its year, its number and its length.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (FIRST_YEAR..=LAST_YEAR)
        .flat_map(|year| (1..).zip(month_lengths(year)).map(move |(month, length)| (year, month, length)))
}

impl Date {
    /// The day of a time since the Unix epoch.
    pub fn at(time: Duration) -> Self {
        Self(u32::try_from(time.as_secs() / (24 * 3600)).unwrap_or(u32::MAX))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // The first day was a Thursday.
        (self.0 as usize % 7 + 3) % 7
    }

    /// 0 if `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut days = self.0;
        for (year, month, length) in months() {
            if days < length {
                return write!(formatter, "{year}-{month:02}-{:02}", days + 1);
            }
            days -= length;
        }
        write!(formatter, "{LAST_YEAR}-12-31")
    }
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        let numbers: Result<Vec<u32>, _> = text.split('-').map(str::parse).collect();
        let Ok(&[wanted_year, wanted_month, day]) = numbers.as_deref() else { return Err(BadDate) };
        let mut days_before = 0;
        for (year, month, length) in months() {
            if (year, month) == (wanted_year, wanted_month) && (1..=length).contains(&day) {
                return Ok(Self(days_before + day - 1));
            }
            days_before += length;
        }
        Err(BadDate)
    }
}

impl TryFrom<String> for Date {
    type Error = BadDate;

    fn try_from(text: String) -> Result<Self, BadDate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_and_written_across_leap_days() {
        let cases = [(0, "1970-01-01", 3), (951_782_400, "2000-02-29", 1), (4_107_542_400, "2100-03-01", 0)];
        for (seconds, text, weekday) in cases {
            let date = Date::at(Duration::from_secs(seconds));
            assert_eq!((date.to_string().as_str(), date.weekday()), (text, weekday));
            assert_eq!(text.parse::<Date>().unwrap(), date);
        }
        for text in ["2100-02-29", "2026-13-01", "2026-01-00", "2026-01", "today"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
