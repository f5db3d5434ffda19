//! The menu's page of earlier days' dailies. All that it says of a puzzle follows from the date, so none is made.

use jiff::civil;

use super::{Choice, Menu};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::game::GameKind;
use crate::play::Console;
use crate::play::console::styles::{FAINT, GOOD, NOTE, STRONG};
use crate::play::console::{Input, Prompt};
use crate::play::narration::shortened;
use crate::scores::{DAILY_GAMES, DailyStatus, Date, FIRST_DAILY, SearchKind};
use crate::words::text::pad;

/// The rows of a page that are not dailies: its heading, its help, the prompt and three blank lines.
const OTHER_ROWS: usize = 7;
const MAX_DAYS_A_PAGE: usize = 14;
const NUMBER_COLUMNS: usize = 4;
const DATE_COLUMNS: usize = 16;
const GAME_COLUMNS: usize = 15;
const STATUS_COLUMNS: usize = 11;

/// The daily to play, or nothing to go back.
pub fn ask(console: &mut Console, menu: &Menu) -> Result<Option<Choice>> {
    let archive = Archive { today: menu.stats.today };
    let rows = console.height().unwrap_or(24).saturating_sub(OTHER_ROWS);
    let days_a_page = (rows / DAILY_GAMES.len()).clamp(1, MAX_DAYS_A_PAGE);
    let page_length = days_a_page * DAILY_GAMES.len();
    let mut first = 1;
    show(console, menu, archive, first, page_length)?;
    loop {
        let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(None) };
        match line.to_lowercase().as_str() {
            "" | "q" | "quit" => return Ok(None),
            "m" | "more" if archive.numbered(first + page_length).is_some() => first += page_length,
            "m" | "more" => first = 1,
            "b" | "back" => first = first.saturating_sub(page_length).max(1),
            typed => {
                if let Some((game, date)) = archive.meant_by(typed) {
                    return Ok(Some(Choice::DailyOf(game, date)));
                }
                let today = archive.today;
                console
                    .tell(format!("Type a number from the list, or a date from {FIRST_DAILY} to {today}."))?;
                continue;
            }
        }
        show(console, menu, archive, first, page_length)?;
    }
}

/// The dailies before today, numbered from yesterday's first.
#[derive(Clone, Copy)]
struct Archive {
    today: Date,
}

impl Archive {
    fn numbered(self, number: usize) -> Option<(GameKind, Date)> {
        let index = number.checked_sub(1)?;
        let days_ago = i32::try_from(index / DAILY_GAMES.len() + 1).ok()?;
        let date = self.today.plus_days(-days_ago).filter(|&date| date >= FIRST_DAILY.into())?;
        Some((DAILY_GAMES[index % DAILY_GAMES.len()], date))
    }

    /// A number, or a date with the name of a game before or after it. A date alone means the first game.
    fn meant_by(self, typed: &str) -> Option<(GameKind, Date)> {
        if let Ok(number) = typed.parse() {
            return self.numbered(number);
        }
        let (dates, names): (Vec<_>, Vec<_>) =
            typed.split_whitespace().partition(|word| word.parse::<Date>().is_ok());
        let [date] = dates[..] else { return None };
        let date = date.parse().ok().filter(|date| (FIRST_DAILY.into()..=self.today).contains(date))?;
        let name = names.join(" ");
        let is_meant = |game: &&GameKind| {
            name.is_empty() || name == game.name() || name.eq_ignore_ascii_case(game.describe().title)
        };
        Some((*DAILY_GAMES.iter().find(is_meant)?, date))
    }
}

fn show(console: &Console, menu: &Menu, archive: Archive, first: usize, length: usize) -> Result<()> {
    let heading = console.paint(STRONG, "Archive");
    console
        .tell(format!("\n{heading}   earlier dailies are practice: no rank, and no day for your streak\n"))?;
    for number in first..first + length {
        let Some((game, date)) = archive.numbered(number) else { break };
        console.tell(row(console, menu, number, game, date))?;
    }
    let example = archive.numbered(first).map_or(archive.today, |(_, date)| date);
    let newer = if first > 1 { "b for newer ones, " } else { "" };
    let help = format!(
        "Type a number, or a date such as {example} or {example} scramble.\n\
         Type m for more, {newer}or nothing to go back."
    );
    Ok(console.tell(format!("\n{}", console.paint(FAINT, help)))?)
}

fn row(console: &Console, menu: &Menu, number: usize, game: GameKind, date: Date) -> String {
    // A screen reader gets the date on every line.
    let has_date = console.is_plain() || DAILY_GAMES.first() == Some(&game);
    let day = if has_date { civil::Date::from(date).strftime("%a %F").to_string() } else { String::new() };
    let (style, status) = match menu.stats.daily(game, date) {
        Some(DailyStatus::Done) if game == GameKind::Wheel => (GOOD, "✓ played"),
        Some(DailyStatus::Done) => (GOOD, "✓ done"),
        Some(DailyStatus::Practice) => (GOOD, "practised"),
        Some(DailyStatus::GaveUp) => (NOTE, "given up"),
        Some(DailyStatus::Started) => (NOTE, "begun"),
        None => (FAINT, "missed"),
    };
    let taken = NUMBER_COLUMNS + 2 + DATE_COLUMNS + GAME_COLUMNS + STATUS_COLUMNS;
    let mut sort = sort_of_puzzle(menu, game, date);
    if !console.is_plain() {
        sort = shortened(&sort, console.width().saturating_sub(taken));
    }
    format!(
        "{}  {}{}{}{sort}",
        console.paint(NOTE, format!("{number:>NUMBER_COLUMNS$}")),
        pad(&day, DATE_COLUMNS),
        pad(game.describe().title, GAME_COLUMNS),
        console.paint(style, pad(status, STATUS_COLUMNS)),
    )
}

fn sort_of_puzzle(menu: &Menu, game: GameKind, date: Date) -> String {
    let kind = match game {
        GameKind::Search => SearchKind::Straight,
        GameKind::Winding => SearchKind::Winding,
        GameKind::Scramble => return dictionary::COMMON_WORDS.into(),
        GameKind::Wheel => return "nine letters".into(),
    };
    let style = dictionary::daily_style(kind, date);
    // A server keeps the puzzle that it made for a day, and an earlier release chose other themes.
    match dictionary::daily_theme(kind, date).filter(|_| menu.server.is_none()) {
        Some(theme) => format!("{style}: {theme}"),
        None => style,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_is_named_by_its_number_or_its_date_within_the_archive() {
        let archive = Archive { today: "2020-01-03".parse().unwrap() };
        let meant = |typed| archive.meant_by(typed).map(|(game, date)| format!("{} {date}", game.name()));
        for (typed, expected) in [
            ("1", "search 2020-01-02"),
            ("4", "wheel 2020-01-02"),
            ("6", "scramble 2020-01-01"),
            ("7", "winding 2020-01-01"),
            ("2020-01-02 winding", "winding 2020-01-02"),
            ("2020-01-01", "search 2020-01-01"),
            ("2020-01-03 scramble", "scramble 2020-01-03"),
            ("word search 2020-01-02", "search 2020-01-02"),
        ] {
            assert_eq!(meant(typed).as_deref(), Some(expected));
        }
        let huge = usize::MAX.to_string();
        for typed in ["0", "9", "99999999", &huge, "2019-12-31", "2020-01-04", "2020-01-02 chess", "scramble"]
        {
            assert_eq!(meant(typed), None, "{typed}");
        }
    }
}
