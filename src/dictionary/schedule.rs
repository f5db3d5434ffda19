//! Which theme each day's puzzles have. It is worked out from the date alone, and is the same on every server.

use jiff::civil::{self, Weekday};

use crate::random::Random;
use crate::scores::{Date, SearchKind};
use crate::words::{Audience, Theme, built_in};

/// The Monday from which weeks are counted.
const FIRST_MONDAY: civil::Date = civil::date(2001, 1, 1);
/// Monday to Wednesday are easy or medium, and so for children. The other days are for adults.
const CHILDRENS_DAYS: i32 = 3;
/// Themes take turns in rounds, and change places only within groups of this many. So no two rounds are alike, and yet
/// a theme's turns are nearly a round apart.
const GROUP_SIZE: usize = 12;
const SEED: &str = "daily themes";

pub fn theme_of(kind: SearchKind, date: Date) -> Option<Theme> {
    choose(&Vec::from_iter(built_in::english_themes()), kind, date.into()).cloned()
}

/// A festival's theme goes to the straight puzzle alone, since its list would give a winding board's words away.
fn choose(themes: &[Theme], kind: SearchKind, date: civil::Date) -> Option<&Theme> {
    let festival = if kind == SearchKind::Straight { festival_theme(themes, date) } else { None };
    festival.or_else(|| theme_in_turn(themes, kind, date))
}

/// The position of the theme whose festival has this day, if any has.
pub fn festival_of(themes: &[Theme], date: Date) -> Option<usize> {
    let theme = festival_theme(themes, date.into())?;
    themes.iter().position(|other| other.name == theme.name)
}

/// Each festival has one day: the last of its season that is free. Weekends are kept for adults' themes.
fn festival_theme(themes: &[Theme], date: civil::Date) -> Option<&Theme> {
    let mut taken = Vec::new();
    for theme in themes {
        let Some(festival) = theme.festival else { continue };
        for year in date.year() - 1..=date.year() + 1 {
            let is_free = |day: &civil::Date| {
                let is_weekend = matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday);
                let suits = if is_for_adults(theme) { !is_for_children(*day) } else { !is_weekend };
                suits && !taken.contains(day)
            };
            match festival.season(year).find(is_free) {
                Some(day) if day == date => return Some(theme),
                day => taken.extend(day),
            }
        }
    }
    None
}

fn is_for_adults(theme: &Theme) -> bool {
    !theme.suits(Audience::Children)
}

fn is_for_children(date: civil::Date) -> bool {
    i32::from(date.weekday().to_monday_zero_offset()) < CHILDRENS_DAYS
}

/// The children's days and the adults' each go through their own themes. The winding boards are half a round
/// ahead, so that their words are as far as can be from a day that lists them.
fn theme_in_turn(themes: &[Theme], kind: SearchKind, date: civil::Date) -> Option<&Theme> {
    let days = (date - FIRST_MONDAY).get_days();
    let (week, weekday) = (days.div_euclid(7), days.rem_euclid(7));
    let turn = if is_for_children(date) {
        week * CHILDRENS_DAYS + weekday
    } else {
        week * (7 - CHILDRENS_DAYS) + weekday - CHILDRENS_DAYS
    };
    let takes_turns =
        |theme: &&Theme| theme.festival.is_none() && is_for_adults(theme) != is_for_children(date);
    let mut order = Vec::from_iter(themes.iter().filter(takes_turns));
    let length = i32::try_from(order.len()).ok()?;
    let turn = if kind == SearchKind::Winding { turn + length / 2 } else { turn };
    let (round, place) = (turn.checked_div_euclid(length)?, turn.rem_euclid(length));
    Random::new(SEED, "order", 0).shuffle(&mut order);
    let mut random = Random::new(SEED, "round", round.cast_unsigned().into());
    order.chunks_mut(GROUP_SIZE).for_each(|group| random.shuffle(group));
    order.get(place as usize).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use jiff::ToSpan;

    use super::*;

    /// Every day of these years, with its theme.
    fn schedule(themes: &[Theme], kind: SearchKind, first: i16, last: i16) -> Vec<(civil::Date, &Theme)> {
        let days = civil::date(first, 1, 1).series(1.day()).take_while(|day| day.year() <= last);
        days.map(|day| (day, choose(themes, kind, day).unwrap())).collect()
    }

    #[test]
    fn no_theme_returns_within_60_days_and_each_suits_its_day() {
        let themes = Vec::from_iter(built_in::english_themes());
        for (first, last) in [(-9999, -9999), (1999, 2002), (2026, 2032), (9999, 9999)] {
            let mut last_seen = HashMap::new();
            for (day, theme) in schedule(&themes, SearchKind::Straight, first, last) {
                if let Some(before) = last_seen.insert(&theme.name, day) {
                    assert!((day - before).get_days() > 60, "{} on {before} and {day}", theme.name);
                }
                match day.weekday().to_monday_one_offset() {
                    1..=3 => assert!(theme.suits(Audience::Children), "{day}"),
                    4 | 5 => assert!(is_for_adults(theme) || theme.festival.is_some(), "{day}"),
                    _ => assert_eq!(theme.audience, Some(Audience::Adults), "{day}"),
                }
            }
            assert!(first != 2026 || last_seen.len() == themes.len());
        }
    }

    #[test]
    fn a_winding_boards_theme_suits_its_day_and_is_far_from_any_other_daily_of_that_theme() {
        let themes = Vec::from_iter(built_in::english_themes());
        for (first, last) in [(-9999, -9999), (2020, 2029), (9999, 9999)] {
            let straight = schedule(&themes, SearchKind::Straight, first, last);
            let winding = schedule(&themes, SearchKind::Winding, first, last);
            for (index, &(day, theme)) in winding.iter().enumerate() {
                assert!(theme.festival.is_none() && is_for_adults(theme) != is_for_children(day), "{day}");
                let is_same = |(_, other): &(civil::Date, &Theme)| other.name == theme.name;
                assert!(!winding[index + 1..].iter().take(60).any(is_same), "{day}");
                let near = index.saturating_sub(30)..straight.len().min(index + 31);
                assert!(!straight[near].iter().any(is_same), "{day}");
            }
        }
    }

    #[test]
    fn there_are_enough_themes_to_keep_60_days_between_turns_in_any_year() {
        for (for_adults, days_a_week) in [(false, CHILDRENS_DAYS), (true, 7 - CHILDRENS_DAYS)] {
            let own = built_in::english_themes()
                .filter(|it| it.festival.is_none() && is_for_adults(it) == for_adults);
            let fewest_turns_apart = own.count() - (GROUP_SIZE - 1);
            assert!(fewest_turns_apart / days_a_week as usize * 7 > 60);
        }
    }

    #[test]
    fn a_festival_has_one_day_a_year_in_the_two_weeks_up_to_it() {
        let themes = Vec::from_iter(built_in::english_themes());
        let schedule = schedule(&themes, SearchKind::Straight, 2023, 2035);
        for theme in &themes {
            let Some(festival) = theme.festival else { continue };
            let days = schedule.iter().filter(|(_, own)| own.name == theme.name).map(|&(day, _)| day);
            let years_served = Vec::from_iter(days.map(|day| {
                let is_ahead = |year: &i16| {
                    festival.date_in(*year).is_some_and(|date| (0..14).contains(&(date - day).get_days()))
                };
                [day.year(), day.year() + 1].into_iter().find(is_ahead).unwrap()
            }));
            for year in 2024..=2035 {
                assert_eq!(years_served.iter().filter(|&&it| it == year).count(), 1, "{} {year}", theme.name);
            }
        }
    }
}
