//! Draws the menu's first page.

use std::io;

use super::settings::MenuSetting;
use super::{Choice, Menu, MenuContents, MenuSettings, drill, pages};
use crate::dictionary::describe_daily;
use crate::game::{GameKind, clock};
use crate::play::Console;
use crate::play::console::styles::{FAINT, GOOD, NOTE, STRONG, TILE};
use crate::play::narration::shortened;
use crate::scores::{DailyStatus, SearchKind};
use crate::search::{Difficulty, Show};
use crate::wheel::WheelDifficulty;
use crate::words::text::{count, pad};

/// Where the second column begins, counted from the start of the first.
const NAME_COLUMNS: usize = 24;
/// The columns before a name, which hold its key.
const KEY_COLUMNS: usize = 6;
const SETTING_COLUMNS: usize = 12;
/// How many of a server's puzzles are on this page as well as on their own.
const MAX_PUBLISHED: usize = 5;

#[derive(Clone, Copy)]
pub enum MenuEntry {
    Choice(Choice),
    Puzzles,
    Archive,
    Setting(MenuSetting),
}

impl MenuEntry {
    pub fn is_named(self, typed: &str) -> bool {
        matches!(self, Self::Setting(setting) if setting.name().eq_ignore_ascii_case(typed))
    }
}

struct FrontPage<'a> {
    console: &'a Console,
    lines: Vec<String>,
    /// Those of the lines that are headings.
    headings: Vec<String>,
    /// Each with what is typed to choose it.
    entries: Vec<(String, MenuEntry)>,
}

/// Prints the page, and gives what can be chosen on it.
pub fn show(menu: &Menu, console: &Console, settings: &MenuSettings) -> io::Result<Vec<(String, MenuEntry)>> {
    let mut page = FrontPage {
        console,
        lines: vec![String::new(), banner(menu, console)],
        headings: Vec::new(),
        entries: Vec::new(),
    };
    page.games(menu, settings);
    let unfinished = menu.unfinished.iter().map(|game| {
        if game.game == GameKind::Wheel {
            return (Choice::SavedWheel(game.puzzle), &game.title, format!("wheel {}", game.puzzle));
        }
        let kind = if game.game == GameKind::Winding { "winding, " } else { "" };
        (Choice::Saved(game.puzzle), &game.title, format!("{kind}{} played", clock(game.played)))
    });
    page.puzzles("Go on with", unfinished.collect());
    if menu.server.is_some() {
        let newest = menu.puzzles.iter().take(MAX_PUBLISHED).map(|listing| &listing.puzzle);
        page.puzzles(
            "Published",
            newest.map(|it| (Choice::Saved(it.id), &it.title, pages::sort_of(it))).collect(),
        );
    }
    page.settings(menu, settings);
    page.lines.push(String::new());
    page.lines
        .push(console.paint(FAINT, "Type a number or a letter, and Enter. Enter alone is 1, and q quits."));
    page.fit_window();
    console.tell(page.lines.join("\n"))?;
    Ok(page.entries)
}

fn banner(menu: &Menu, console: &Console) -> String {
    let name = if console.has_colour() {
        Vec::from_iter("WORDYARD".chars().map(|letter| console.paint(TILE, format!(" {letter} ")))).join(" ")
    } else {
        "WORDYARD".into()
    };
    let mut greeting = menu.stats.player.clone();
    if let Some(server) = &menu.server {
        greeting += &format!(" on {server}");
    }
    if menu.stats.streak > 0 {
        greeting += &format!(", {}-day streak", menu.stats.streak);
    }
    format!("{name}   {greeting}")
}

fn new_search(kind: SearchKind, settings: &MenuSettings) -> String {
    let contents = settings.contents_of(kind);
    let words = match (contents, &settings.theme) {
        (MenuContents::Numbers, _) => "numbers",
        (MenuContents::Words, Some(theme)) => theme,
        (MenuContents::Words, None) => "any theme",
    };
    let has_clues = settings.show == Show::Clues && contents == MenuContents::Words;
    format!("{words}, {}{}", settings.difficulty, if has_clues { ", by clues" } else { "" })
}

fn wheel_difficulty(menu: &Menu, settings: &MenuSettings) -> WheelDifficulty {
    match settings.difficulty {
        // A server's menu has no setting for it.
        _ if menu.server.is_some() => WheelDifficulty::default(),
        Difficulty::Easy => WheelDifficulty::Easy,
        Difficulty::Medium => WheelDifficulty::Medium,
        Difficulty::Hard | Difficulty::Expert => WheelDifficulty::Hard,
    }
}

impl FrontPage<'_> {
    fn heading(&mut self, text: &str) {
        self.lines.push(String::new());
        let heading = self.console.paint(STRONG, text);
        self.lines.push(heading.clone());
        self.headings.push(heading);
    }

    fn key(&self, key: &str) -> String {
        format!("{}  ", self.console.paint(NOTE, format!("{key:>width$}", width = KEY_COLUMNS - 2)))
    }

    fn numbered(&mut self, entry: MenuEntry, name: &str, remark: &str) {
        let number = (self.entries.len() + 1).to_string();
        let name = pad(&format!("{name}  "), NAME_COLUMNS);
        self.lines.push(format!("{}{name}{}", self.key(&number), self.console.paint(FAINT, remark)));
        self.entries.push((number, entry));
    }

    /// A section of puzzles, each with its title and a remark.
    fn puzzles(&mut self, heading: &str, puzzles: Vec<(Choice, &String, String)>) {
        if !puzzles.is_empty() {
            self.heading(heading);
        }
        for (choice, title, remark) in puzzles {
            let title = shortened(title, self.console.width().saturating_sub(KEY_COLUMNS + NAME_COLUMNS));
            self.numbered(MenuEntry::Choice(choice), &title, &remark);
        }
    }

    fn games(&mut self, menu: &Menu, settings: &MenuSettings) {
        let scramble =
            format!("{}, from level {}", settings.theme.as_deref().unwrap_or("common words"), settings.level);
        let new = |kind, name| (Choice::NewSearch(kind), name, new_search(kind, settings));
        let daily = |kind: SearchKind, name| {
            let remark = self.daily(menu, kind.game(), describe_daily(kind, menu.stats.today));
            (Choice::DailySearch(kind), name, remark)
        };
        let wheel = wheel_difficulty(menu, settings);
        let games = [
            new(SearchKind::Straight, "Word search"),
            daily(SearchKind::Straight, "Today's word search"),
            (Choice::NewScramble, "Scramble", scramble),
            (
                Choice::DailyScramble,
                "Today's scramble",
                self.daily(menu, GameKind::Scramble, "the same words for everyone".into()),
            ),
            new(SearchKind::Winding, "Winding words"),
            daily(SearchKind::Winding, "Today's winding words"),
            (Choice::NewWheel(wheel), "Word wheel", format!("{}, with no clock", wheel.name())),
            (
                Choice::DailyWheel,
                "Today's word wheel",
                self.daily(menu, GameKind::Wheel, "the same letters for everyone".into()),
            ),
        ];
        self.heading("Play");
        for (choice, name, remark) in games {
            if !matches!(choice, Choice::NewSearch(_)) || menu.server.is_none() {
                self.numbered(MenuEntry::Choice(choice), name, &remark);
            }
        }
        self.numbered(
            MenuEntry::Choice(Choice::Scores),
            "Scores",
            "your calendar, your bests and the boards",
        );
        // It is there even when it is empty, so that the numbers after it never change.
        let name = if menu.server.is_some() { "The server's puzzles" } else { "Saved puzzles" };
        let remark =
            if menu.puzzles.is_empty() { "none yet".into() } else { count(menu.puzzles.len(), "puzzle") };
        self.numbered(MenuEntry::Puzzles, name, &remark);
        self.numbered(MenuEntry::Archive, "Archive", "earlier days' dailies, for practice");
        if menu.server.is_none() {
            self.numbered(MenuEntry::Choice(Choice::Drill), "Drill", &drill::remark(&menu.drilled));
        }
    }

    /// What the player has done with today's game, or else its description.
    fn daily(&self, menu: &Menu, game: GameKind, description: String) -> String {
        match menu.stats.daily(game, menu.stats.today) {
            // One word is enough for that, and there may be more to find.
            Some(DailyStatus::Done) if game == GameKind::Wheel => self.console.paint(GOOD, "✓ played"),
            Some(DailyStatus::Done) => self.console.paint(GOOD, "✓ done"),
            Some(DailyStatus::Practice) => self.console.paint(GOOD, "practised"),
            Some(DailyStatus::GaveUp) => "given up".into(),
            Some(DailyStatus::Started) | None => description,
        }
    }

    /// Takes out blank lines until the page and its prompt fit: the one above the page, and then from the bottom up.
    /// If that is not enough, the headings go too, from the top.
    fn fit_window(&mut self) {
        let Some(height) = self.console.height() else { return };
        while self.lines.len() >= height {
            let is_top_blank = self.lines.first().is_some_and(String::is_empty);
            let blank = if is_top_blank { Some(0) } else { self.lines.iter().rposition(String::is_empty) };
            let Some(spare) =
                blank.or_else(|| self.lines.iter().position(|line| self.headings.contains(line)))
            else {
                return;
            };
            self.lines.remove(spare);
        }
    }

    /// In two columns, unless the page is to be read aloud or the window is narrow.
    fn settings(&mut self, menu: &Menu, settings: &MenuSettings) {
        let mut offered = MenuSetting::ALL.to_vec();
        offered.retain(|setting| menu.server.is_none() || !setting.is_for_new_searches());
        offered.retain(|&setting| setting != MenuSetting::Mouse || !self.console.is_plain());
        let value_columns = 18;
        let column = KEY_COLUMNS + SETTING_COLUMNS + value_columns;
        let per_line = if self.console.is_plain() || self.console.width() < 2 * column { 1 } else { 2 };
        self.heading("Change");
        let rows = offered.len().div_ceil(per_line);
        for row in 0..rows {
            let mut line = String::new();
            for setting in offered.iter().skip(row).step_by(rows) {
                let value = pad(&shortened(&setting.value(settings), value_columns), value_columns);
                line +=
                    &format!("{}{}{value}", self.key(&setting.key()), pad(setting.name(), SETTING_COLUMNS));
            }
            self.lines.push(line.trim_end().to_owned());
        }
        self.entries.extend(offered.into_iter().map(|setting| (setting.key(), MenuEntry::Setting(setting))));
    }
}
