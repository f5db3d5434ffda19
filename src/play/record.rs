//! A player's record as text, for `scores stats` and the menu: streaks, a calendar of dailies, bests and averages.

use std::time::Duration;

use jiff::civil;

use crate::game::{GameKind, clock};
use crate::print::table::aligned;
use crate::scores::{DAILY_GAMES, DailyStatus, Date, PersonalBest, RECENT_GAMES, Stats};
use crate::words::text::{count, width};

const MAX_WEEKS: usize = 8;
const WEEKDAYS: &str = "M T W T F S S";
/// What [`aligned`] puts between two columns.
const GAP: usize = 2;
const LEGEND: [&str; 5] =
    ["# done on its day", "+ as practice", "~ begun or given up", ". missed", "? to play"];

/// All of the record, for a window of this many columns.
pub fn page(stats: &Stats, columns: usize) -> String {
    let mut parts = vec![streaks(stats), calendar(stats, columns)];
    let games = stats.bests.chunk_by(|one, other| one.game == other.game);
    parts.extend(games.map(|bests| bests_table(bests, columns)));
    let mut text = parts.join("\n");
    if stats.bests.iter().any(|best| best.played > best.average.games) {
        text += &format!("Averages and par are of your last {RECENT_GAMES} ranked games of each sort.\n");
    }
    text
}

pub fn streaks(stats: &Stats) -> String {
    format!(
        "{}: {} finished.\nCurrent streak: {}. Longest streak: {}.\n",
        stats.player,
        count(stats.games as usize, "game"),
        count(stats.streak as usize, "day"),
        count(stats.longest_streak as usize, "day"),
    )
}

/// A row for each game, with as many weeks as fit, up to today.
pub fn calendar(stats: &Stats, columns: usize) -> String {
    let names = DAILY_GAMES.iter().map(|game| width(game.describe().title)).max().unwrap_or(0);
    let weeks = (columns.saturating_sub(names) / (GAP + WEEKDAYS.len())).clamp(1, MAX_WEEKS) as i32;
    let since_monday = i32::from(stats.today.weekday().to_monday_zero_offset());
    let mondays =
        Vec::from_iter((0..weeks).rev().filter_map(|ago| stats.today.plus_days(-7 * ago - since_monday)));
    let row = |name: &str, cell: &dyn Fn(Date) -> String| {
        Vec::from_iter([name.to_owned()].into_iter().chain(mondays.iter().copied().map(cell)))
    };
    let mut rows = vec![
        row("DAILIES", &|monday| civil::Date::from(monday).strftime("%-d %b").to_string()),
        row("", &|_| WEEKDAYS.into()),
    ];
    for &game in DAILY_GAMES {
        rows.push(row(game.describe().title, &|monday| week(stats, game, monday)));
    }
    aligned(&rows) + &legend(columns)
}

fn week(stats: &Stats, game: GameKind, monday: Date) -> String {
    let days = (0..7).filter_map(|offset| monday.plus_days(offset)).filter(|&date| date <= stats.today);
    let mark = |date| match stats.daily(game, date) {
        Some(DailyStatus::Done) => "#",
        Some(DailyStatus::Practice) => "+",
        Some(DailyStatus::Started | DailyStatus::GaveUp) => "~",
        None if date == stats.today => "?",
        None => ".",
    };
    Vec::from_iter(days.map(mark)).join(" ")
}

/// No mark is parted from its meaning.
fn legend(columns: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in LEGEND {
        match lines.last_mut() {
            Some(line) if line.len() + GAP + item.len() <= columns => *line += &format!("  {item}"),
            _ => lines.push(item.into()),
        }
    }
    lines.join("\n") + "\n"
}

/// The average, the average par, and how many games beat their par. The last two are empty for a game with no par.
pub fn average_cells(best: &PersonalBest) -> [String; 3] {
    let average = &best.average;
    let par = average.par.map(|par| clock(Duration::from_millis(par.milliseconds)));
    let under_par = average.par.map(|par| format!("{} of {}", par.beaten, average.games));
    [average.to_string(), par.unwrap_or_default(), under_par.unwrap_or_default()]
}

/// The sorts of one game. The dates are left out if the table would be too wide with them.
fn bests_table(bests: &[PersonalBest], columns: usize) -> String {
    const DATE_COLUMN: usize = 3;
    let game = bests.first().map_or("", |best| best.game.describe().title).to_uppercase();
    let mut header = vec![game.as_str(), "PLAYED", "BEST", "DATE", "AVERAGE"];
    if bests.iter().any(|best| best.average.par.is_some()) {
        header.extend(["PAR", "UNDER PAR"]);
    }
    let mut rows = vec![Vec::from_iter(header.into_iter().map(String::from))];
    for best in bests {
        let first =
            [best.category.clone(), best.played.to_string(), best.merit.to_string(), best.date.to_string()];
        rows.push(first.into_iter().chain(average_cells(best)).collect());
    }
    if aligned(&rows).lines().any(|line| width(line) > columns) {
        rows.iter_mut().for_each(|row| _ = row.remove(DATE_COLUMN));
    }
    aligned(&rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::PlayedDaily;

    #[test]
    fn the_calendar_ends_today_and_has_as_many_weeks_as_fit() {
        let mut stats = Stats::new("Otter".into(), &[], "2027-01-06".parse().unwrap(), Vec::new());
        let played = [
            ("2026-12-27", GameKind::Search, DailyStatus::Done),
            ("2026-12-28", GameKind::Search, DailyStatus::Practice),
            ("2027-01-03", GameKind::Scramble, DailyStatus::GaveUp),
            ("2027-01-04", GameKind::Search, DailyStatus::Started),
            ("2027-01-05", GameKind::Winding, DailyStatus::Done),
            ("2027-01-06", GameKind::Scramble, DailyStatus::Done),
        ];
        stats.dailies = played
            .map(|(date, game, status)| PlayedDaily { date: date.parse().unwrap(), game, status })
            .into();
        let expected = "\
DAILIES        28 Dec         4 Jan
               M T W T F S S  M T W T F S S
Word search    + . . . . . .  ~ . ?
Scramble       . . . . . . ~  . . #
Winding words  . . . . . . .  . # ?
Word wheel     . . . . . . .  . . ?
# done on its day  + as practice
~ begun or given up  . missed  ? to play
";
        assert_eq!(calendar(&stats, 43), expected);
        for (columns, weeks) in [(0, 1), (42, 1), (80, 4), (180, 8)] {
            assert_eq!(calendar(&stats, columns).matches(WEEKDAYS).count(), weeks);
        }
    }
}
