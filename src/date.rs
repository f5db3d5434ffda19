//! Days of the calendar. Which day it is depends on a time zone, and is for `calendar` to say.

use std::fmt;
use std::str::FromStr;

use jiff::civil;
use serde::{Deserialize, Serialize};

/// Written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(civil::Date);

#[derive(Debug, thiserror::Error)]
#[error("a date is a day of the calendar, written as YYYY-MM-DD")]
pub struct BadDate;

impl Date {
    pub fn year(self) -> i16 {
        self.0.year()
    }

    pub fn weekday(self) -> civil::Weekday {
        self.0.weekday()
    }

    /// Nothing if that is beyond the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        self.0.checked_add(jiff::Span::new().try_days(days).ok()?).ok().map(Self)
    }

    /// 0 if `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> u32 {
        u32::try_from((self.0 - earlier.0).get_days()).unwrap_or(0)
    }
}

impl From<civil::Date> for Date {
    fn from(date: civil::Date) -> Self {
        Self(date)
    }
}

impl From<Date> for civil::Date {
    fn from(date: Date) -> Self {
        date.0
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        civil::Date::strptime("%Y-%m-%d", text).map(Self).map_err(|_| BadDate)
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
    fn dates_are_read_written_and_counted_across_leap_days() {
        let [before, after] = ["2000-02-28", "2000-03-01"].map(|text| text.parse::<Date>().unwrap());
        assert_eq!((after.to_string().as_str(), after.weekday()), ("2000-03-01", civil::Weekday::Wednesday));
        assert_eq!([after.days_since(before), before.days_since(after)], [2, 0]);
        for text in ["2100-02-29", "2026-13-01", "2026-01-00", "2026-01", "2026-01-01T10:00", "today"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
