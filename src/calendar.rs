//! Which day it is on this machine: the player's own, or a server's.

use std::sync::LazyLock;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::scores::Date;

/// That of `TZ`, or else the system's, or else UTC.
static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// A day as a user names it. Which day is today is for the machine that deals to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Today,
    On(Date),
}

impl Day {
    /// On this machine.
    pub fn date(self) -> Date {
        self.named().unwrap_or_else(today)
    }

    /// The date, if one was given.
    pub fn named(self) -> Option<Date> {
        match self {
            Self::Today => None,
            Self::On(date) => Some(date),
        }
    }
}

pub fn today() -> Date {
    ZONE.to_datetime(Timestamp::now()).date().into()
}

/// The day of a time in seconds since the Unix epoch, as the database has them.
pub fn day_of_second(second: i64) -> Date {
    ZONE.to_datetime(Timestamp::from_second(second).unwrap_or(Timestamp::MAX)).date().into()
}

/// The day of a time since the Unix epoch.
pub fn day_at(time: Duration) -> Date {
    day_of_second(i64::try_from(time.as_secs()).unwrap_or(i64::MAX))
}

/// How long it is from a time since the Unix epoch to the start of the next day.
pub fn until_tomorrow(time: Duration) -> Duration {
    let wait = || -> Result<Duration, jiff::Error> {
        let now = Timestamp::UNIX_EPOCH.checked_add(time)?;
        let tomorrow = ZONE.to_datetime(now).date().tomorrow()?.to_zoned_datetime(ZONE.clone())?;
        Ok(tomorrow.timestamp().duration_since(now).unsigned_abs())
    };
    wait().unwrap_or_default()
}
