//! The games of a date. Everyone who uses the same salt gets the same ones. It becomes part of the seed.

use jiff::civil::Weekday;

use super::{COMMON_WORDS, schedule};
use crate::diagnostic::{Result, internal};
use crate::random::Random;
use crate::scores::{Date, ScrambleSetup, SearchKind, date_of_local_daily};
use crate::scramble::{Ending, Level, Sheet, SheetMaker, SheetSpec};
use crate::search::{Difficulty, Generator, Layout, Leftover, Puzzle, PuzzleSpec, Shape, Show};
use crate::wheel::{self, Wheel};
use crate::words::WordSpec;

/// Those that can be recognised, and still hold a dozen words, in a grid of [`MAX_SIDE`].
const SHAPES: [&str; 12] = [
    "apple",
    "bell",
    "butterfly",
    "cat",
    "circle",
    "diamond",
    "fish",
    "heart",
    "house",
    "moon",
    "star",
    "tree",
];
/// A larger grid would not fit a terminal of 80x24 beside its list.
const MAX_SIDE: usize = 19;
/// Draws of words that are tried for one whose grid is small enough, or that can be wound.
const MAX_DRAWS: u64 = 12;
const WORDS_IN_A_SHAPE: usize = 12;
const WORDS_ON_A_SHEET: usize = 8;

/// What sort of word search a day has.
struct DailyStyle {
    weekday: &'static str,
    difficulty: Difficulty,
    show: Show,
    has_shape: bool,
}

impl DailyStyle {
    /// Puzzles get harder through the week. The difficulty decides the audience of the words, and the sort of clue.
    fn of(kind: SearchKind, date: Date) -> Self {
        let straight = Self::straight(date);
        match kind {
            SearchKind::Straight => straight,
            // A winding board has no directions, so only the audience differs from day to day.
            SearchKind::Winding => Self {
                difficulty: straight.difficulty.clamp(Difficulty::Medium, Difficulty::Hard),
                show: Show::Count,
                has_shape: false,
                ..straight
            },
        }
    }

    fn straight(date: Date) -> Self {
        let style = |weekday, difficulty| Self { weekday, difficulty, show: Show::Words, has_shape: false };
        match date.weekday() {
            Weekday::Monday => style("Monday", Difficulty::Easy),
            Weekday::Tuesday => Self { has_shape: true, ..style("Tuesday", Difficulty::Medium) },
            Weekday::Wednesday => Self { show: Show::Clues, ..style("Wednesday", Difficulty::Medium) },
            Weekday::Thursday => style("Thursday", Difficulty::Hard),
            Weekday::Friday => Self { has_shape: true, ..style("Friday", Difficulty::Hard) },
            Weekday::Saturday => Self { show: Show::Clues, ..style("Saturday", Difficulty::Hard) },
            Weekday::Sunday => style("Sunday", Difficulty::Expert),
        }
    }
}

fn seed(date: Date, salt: &str) -> String {
    format!("daily-{date}{salt}")
}

/// The day's theme, and the title that goes with it.
fn words_and_title(kind: SearchKind, date: Date) -> Result<(WordSpec, String)> {
    let theme = schedule::theme_of(kind, date).ok_or_else(|| internal("no theme is built in"))?;
    Ok((WordSpec::new(theme.list()), format!("Daily {date}: {}", theme.title)))
}

/// The day whose puzzle this is, if it was made as a daily on this machine or one like it.
pub fn date_of_daily(puzzle: &Puzzle) -> Option<Date> {
    date_of_local_daily(&puzzle.origin().title, &puzzle.origin().seed)
}

pub fn daily_puzzle(kind: SearchKind, date: Date, salt: &str) -> Result<Puzzle> {
    let seed = seed(date, salt);
    let style = DailyStyle::of(kind, date);
    let (words, title) = words_and_title(kind, date)?;
    let mut spec = PuzzleSpec::new(words, &seed);
    spec.title = Some(title);
    spec.difficulty = style.difficulty;
    match kind {
        SearchKind::Straight => spec.leftover = Leftover::Finale,
        SearchKind::Winding => spec.layout = Layout::Winding,
    }
    if style.has_shape {
        let name =
            Random::new(&seed, "shape", 0).pick(&SHAPES).ok_or_else(|| internal("no shape is listed"))?;
        let mut shaped = spec.clone();
        shaped.shape = Shape::named(name).ok_or_else(|| internal("a daily shape is not built in"))?;
        shaped.words.pick = Some(WORDS_IN_A_SHAPE);
        // There must be a puzzle every day, even if this theme's words do not suit the shape.
        if let Some(puzzle) = small_puzzle(shaped) {
            return Ok(puzzle.listed_as(style.show.into()));
        }
    }
    let puzzle = match small_puzzle(spec.clone()) {
        Some(puzzle) => puzzle,
        None => Generator::new(spec, 1)?.puzzle(1)?,
    };
    Ok(puzzle.listed_as(style.show.into()))
}

fn small_puzzle(spec: PuzzleSpec) -> Option<Puzzle> {
    let generator = Generator::new(spec, MAX_DRAWS).ok()?;
    let mut puzzles = (1..=MAX_DRAWS).filter_map(|number| generator.puzzle(number).ok());
    puzzles.find(|puzzle| puzzle.grid().size().width().max(puzzle.grid().size().height()) <= MAX_SIDE)
}

/// The scramble to print. The timed one deals by how it is played, so this has the theme of the day's word search.
pub fn daily_sheet(date: Date) -> Result<Sheet> {
    let (mut words, title) = words_and_title(SearchKind::Straight, date)?;
    words.pick = Some(WORDS_ON_A_SHEET);
    let difficulty = DailyStyle::straight(date).difficulty.into();
    let spec = SheetSpec { title: Some(title), difficulty, ..SheetSpec::new(words, &seed(date, "")) };
    let make = |ending| SheetMaker::new(SheetSpec { ending, ..spec.clone() }, 1)?.sheet(1);
    // There must be a sheet every day, even if this theme's letters answer no riddle.
    Ok(make(Ending::Finale).or_else(|_| make(Ending::None))?)
}

/// Its salt must be the same every day, since the wheels take turns in an order that the salt chooses.
pub fn daily_wheel(date: Date, salt: &str) -> Result<Wheel> {
    let day = jiff::civil::Date::from(date);
    let month = 12 * i32::from(day.year()) + i32::from(day.month());
    let mut wheel =
        wheel::daily_wheel(&format!("daily-wheels{salt}"), month, day.day().unsigned_abs() as usize - 1)?;
    // A wheel is printed and stored with its seed, which would tell every other day's.
    wheel.seed = format!("daily-{date}");
    Ok(wheel.retitled(&format!("Daily {date}")))
}

/// The day whose wheel this is, if it is a daily of this machine or one like it.
pub fn date_of_daily_wheel(wheel: &Wheel) -> Option<Date> {
    let date = wheel.seed.strip_prefix("daily-")?.parse().ok()?;
    (daily_wheel(date, "").ok()?.id() == wheel.id()).then_some(date)
}

/// Such as "Friday: hard, in a shape".
pub fn describe_daily(kind: SearchKind, date: Date) -> String {
    format!("{}: {}", DailyStyle::of(kind, date).weekday, daily_style(kind, date))
}

/// The title of the theme of a day's word search.
pub fn daily_theme(kind: SearchKind, date: Date) -> Option<String> {
    schedule::theme_of(kind, date).map(|theme| theme.title.to_string())
}

/// Such as "hard, in a shape".
pub fn daily_style(kind: SearchKind, date: Date) -> String {
    let DailyStyle { difficulty, show, has_shape, .. } = DailyStyle::of(kind, date);
    let shape = if has_shape { ", in a shape" } else { "" };
    let clues = if show == Show::Clues { ", by clues" } else { "" };
    format!("{difficulty}{shape}{clues}")
}

pub fn practice_notice(date: Date) -> String {
    format!("The daily of {date} is practice: no rank, and no day for your streak.")
}

pub fn daily_scramble(date: Date, salt: &str) -> ScrambleSetup {
    ScrambleSetup {
        theme: None,
        list: COMMON_WORDS.into(),
        level: Level::FIRST,
        seconds: None,
        seed: seed(date, salt),
        daily: Some(date),
        practice_for: None,
        audience: None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::built_in;

    #[test]
    fn dailies_fit_a_terminal_and_are_known_by_their_date() {
        for day in 1..=31 {
            let date: Date = format!("2027-12-{day:02}").parse().unwrap();
            let puzzle = daily_puzzle(SearchKind::Straight, date, "").unwrap();
            assert!(puzzle.grid().size().width().max(puzzle.grid().size().height()) <= MAX_SIDE, "{date}");
            assert_eq!(date_of_daily(&puzzle), Some(date));
            daily_sheet(date).unwrap();
        }
    }

    #[test]
    fn every_theme_that_takes_a_turn_gives_a_full_winding_board() {
        let first: Date = "2027-01-01".parse().unwrap();
        let mut themes = HashSet::new();
        for date in (0..3 * 365).filter_map(|days| first.plus_days(days)) {
            let theme = daily_theme(SearchKind::Winding, date).unwrap();
            if !themes.insert(theme.clone()) {
                continue;
            }
            let board = daily_puzzle(SearchKind::Winding, date, "").unwrap();
            assert!(board.is_winding() && board.usual_show() == Show::Count, "{date}");
            assert_eq!(
                (board.grid().size().to_string().as_str(), board.grid().letters().count()),
                ("6x8", 48)
            );
            assert_eq!(board.origin().title, format!("Daily {date}: {theme}"));
            assert_eq!(date_of_daily(&board), Some(date));
        }
        assert_eq!(themes.len(), built_in::english_themes().filter(|it| it.festival.is_none()).count());
    }

    #[test]
    fn a_week_has_clues_shapes_and_every_difficulty() {
        let mut week = Vec::new();
        for day in 4..=10 {
            let date: Date = format!("2027-01-{day:02}").parse().unwrap();
            let puzzle = daily_puzzle(SearchKind::Straight, date, "").unwrap();
            puzzle.check_can_show(puzzle.usual_show()).unwrap();
            assert_eq!(
                describe_daily(SearchKind::Straight, date).contains("clues"),
                puzzle.usual_show() == Show::Clues
            );
            let has_shape = puzzle.grid().letters().count() < puzzle.grid().size().area();
            assert!(puzzle.message().is_some());
            assert_eq!(describe_daily(SearchKind::Straight, date).contains("shape"), has_shape);
            assert!(
                describe_daily(SearchKind::Straight, date).contains(&puzzle.origin().difficulty.to_string())
            );
            week.push(describe_daily(SearchKind::Straight, date));
        }
        let expected = [
            "Monday: easy",
            "Tuesday: medium, in a shape",
            "Wednesday: medium, by clues",
            "Thursday: hard",
            "Friday: hard, in a shape",
            "Saturday: hard, by clues",
            "Sunday: expert",
        ];
        assert_eq!(week, expected);
        assert!(SHAPES.iter().all(|name| Shape::named(name).is_some()));
    }
}
