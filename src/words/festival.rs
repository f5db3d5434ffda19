//! When the festival of a theme falls.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

/// A festival's season is this many days, of which its own is the last.
const SEASON_DAYS: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Festival {
    Fixed {
        month: i8,
        day: i8,
    },
    /// As the Western churches keep it.
    Easter,
    /// The fourth Thursday of November.
    Thanksgiving,
    /// Dates with spaces between them. A year that has none has no such festival.
    Listed(&'static str),
}

impl Festival {
    pub(super) fn parse(text: &'static str) -> Option<Self> {
        match text {
            "easter" => Some(Self::Easter),
            "thanksgiving" => Some(Self::Thanksgiving),
            _ if text.split(' ').all(|date| date.parse::<Date>().is_ok()) => Some(Self::Listed(text)),
            _ => {
                let (month, day) = text.split_once('-')?;
                Some(Self::Fixed { month: month.parse().ok()?, day: day.parse().ok()? })
            }
        }
    }

    pub fn date_in(self, year: i16) -> Option<Date> {
        match self {
            Self::Fixed { month, day } => Date::new(year, month, day).ok(),
            Self::Easter => easter(year),
            Self::Thanksgiving => {
                Date::new(year, 11, 1).ok()?.nth_weekday_of_month(4, Weekday::Thursday).ok()
            }
            Self::Listed(dates) => {
                dates.split(' ').filter_map(|date| date.parse::<Date>().ok()).find(|date| date.year() == year)
            }
        }
    }

    /// The two weeks up to the festival of a year, from its own day backwards. A dated puzzle may have its theme only
    /// on these days.
    pub fn season(self, year: i16) -> impl Iterator<Item = Date> {
        let date = self.date_in(year);
        (0..SEASON_DAYS).filter_map(move |days| date?.checked_sub(days.days()).ok())
    }
}

/// By Gauss's rule for the Gregorian calendar.
fn easter(year: i16) -> Option<Date> {
    let (century, lunar_year) = (year / 100, year % 19);
    let shift = 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25;
    let days = (19 * lunar_year + shift).rem_euclid(30);
    let days_to_full_moon = days - (days + lunar_year / 11) / 29;
    let full_moon = Date::new(year, 3, 21).ok()?.checked_add(days_to_full_moon.days()).ok()?;
    full_moon.nth_weekday(1, Weekday::Sunday).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::built_in;

    #[test]
    fn festivals_fall_on_their_true_dates() {
        let known = [
            ("easter", "1954-04-18 1981-04-19 2008-03-23 2024-03-31 2027-03-28 2038-04-25 2285-03-22"),
            ("thanksgiving", "2024-11-28 2027-11-25 2029-11-22"),
            ("diwali", "2025-10-20 2026-11-08"),
            ("hanukkah", "2025-12-15 2026-12-05"),
            ("lunar-new-year", "2025-01-29 2027-02-06"),
            ("christmas", "2027-12-25"),
        ];
        for (name, dates) in known {
            let festival = built_in::find(name).unwrap().festival.unwrap();
            for date in dates.split(' ').map(|date| date.parse::<Date>().unwrap()) {
                assert_eq!(festival.date_in(date.year()), Some(date), "{name}");
            }
        }
    }

    #[test]
    fn a_season_may_begin_in_the_year_before_and_an_unlisted_year_has_none() {
        let season =
            Vec::from_iter(Festival::parse("01-01").unwrap().season(2027).map(|day| day.to_string()));
        assert_eq!((season.len(), &*season[0], &*season[13]), (14, "2027-01-01", "2026-12-19"));
        assert_eq!(Festival::parse("2026-11-08 2027-10-29").unwrap().season(2028).count(), 0);
    }
}
