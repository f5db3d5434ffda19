//! The menu of all the games. It is lines of text, so that it works in plain mode too.

mod archive;
mod drill;
mod front;
mod pages;
mod settings;
mod themes;

use std::time::Duration;

pub use drill::{DrilledTheme, ask_theme as ask_drill_theme};
use front::MenuEntry;
pub use pages::{show_scores, wait_to_go_back};
use settings::MenuSetting;
pub use settings::{MenuContents, MenuSettings, Mode};

use super::Console;
use super::console::{Input, Prompt};
use crate::diagnostic::Result;
use crate::dictionary::GroupedThemes;
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::scores::{Date, ListedPuzzle, SearchKind, Stats};
use crate::wheel::WheelDifficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    NewSearch(SearchKind),
    DailySearch(SearchKind),
    NewScramble,
    DailyScramble,
    NewWheel(WheelDifficulty),
    DailyWheel,
    /// One from the archive.
    DailyOf(GameKind, Date),
    Drill,
    Saved(PuzzleId),
    SavedWheel(PuzzleId),
    Scores,
}

/// What the menu has to offer.
pub struct Menu {
    pub stats: Stats,
    /// The address of the server, if the games are on one.
    pub server: Option<String>,
    pub unfinished: Vec<UnfinishedGame>,
    pub puzzles: Vec<ListedPuzzle>,
    /// The latest is first.
    pub drilled: Vec<DrilledTheme>,
    pub themes: GroupedThemes,
}

pub struct UnfinishedGame {
    pub puzzle: PuzzleId,
    pub game: GameKind,
    pub title: String,
    pub played: Duration,
}

impl Menu {
    /// What to do, or nothing if the player leaves.
    pub fn choose(&self, console: &mut Console, settings: &mut MenuSettings) -> Result<Option<Choice>> {
        let mut entries = front::show(self, console, settings)?;
        loop {
            let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(None) };
            let line = if line.is_empty() { "1".into() } else { line.to_lowercase() };
            let entry = entries.iter().find(|(key, entry)| *key == line || entry.is_named(&line));
            match entry.map(|&(_, entry)| entry) {
                Some(MenuEntry::Choice(choice)) => return Ok(Some(choice)),
                Some(MenuEntry::Setting(MenuSetting::Theme)) => themes::ask(console, &self.themes, settings)?,
                Some(MenuEntry::Setting(setting)) => setting.advance(settings),
                Some(MenuEntry::Puzzles) => {
                    if let Some(id) = pages::ask_puzzle(console, &self.puzzles)? {
                        return Ok(Some(Choice::Saved(id)));
                    }
                }
                Some(MenuEntry::Archive) => {
                    if let Some(choice) = archive::ask(console, self)? {
                        return Ok(Some(choice));
                    }
                }
                None if ["q", "quit", "exit"].contains(&line.as_str()) => return Ok(None),
                None if let Ok(id) = line.parse() => return Ok(Some(Choice::Saved(id))),
                None => {
                    console.tell("Type a number or a letter from the menu, a puzzle's ID, or q.")?;
                    continue;
                }
            }
            if console.should_stop() {
                return Ok(None);
            }
            entries = front::show(self, console, settings)?;
        }
    }
}
