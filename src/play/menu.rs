//! The start menu of `search play`. It is lines of text, so that it works in plain mode too.

use anyhow::Result;

use super::Console;
use super::console::styles::{FAINT, STRONG};
use super::console::{Input, Prompt};
use crate::id::PuzzleId;
use crate::print::table::aligned;
use crate::print::text::wrap;
use crate::scores::Listing;
use crate::search::Difficulty;
use crate::search::game::Finale;
use crate::words::text::closest;
use crate::words::theme_name;

const PUZZLES_PER_PAGE: usize = 8;

#[derive(Clone, Debug)]
pub struct Settings {
    pub contents: Contents,
    /// With none, the seed chooses.
    pub theme: Option<String>,
    pub difficulty: Difficulty,
    pub finale: Finale,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Words,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Line,
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    New,
    Daily,
    Saved(PuzzleId),
}

#[derive(Clone, Copy)]
enum MenuEntry {
    Play(Choice),
    Contents,
    Theme,
    Difficulty,
    Finale,
    Mode,
    More,
}

pub struct Menu {
    pub settings: Settings,
    /// The themes that a new puzzle can have. A server deals its own puzzles, and has none.
    pub themes: Option<Vec<String>>,
    pub puzzles: Vec<Listing>,
}

impl Menu {
    /// What to play, or nothing if the player leaves.
    pub fn choose(&mut self, console: &mut Console) -> Result<Option<Choice>> {
        let mut first_shown = 0;
        loop {
            let items = self.show(console, first_shown)?;
            let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(None) };
            let numbered = if line.is_empty() {
                items.first()
            } else {
                line.parse().ok().and_then(|number: usize| items.get(number.checked_sub(1)?))
            };
            let settings = &mut self.settings;
            match numbered.copied().or(line.parse().ok().map(|id| MenuEntry::Play(Choice::Saved(id)))) {
                Some(MenuEntry::Play(choice)) => return Ok(Some(choice)),
                Some(MenuEntry::Contents) => {
                    settings.contents = after(settings.contents, &[Contents::Words, Contents::Numbers])
                }
                Some(MenuEntry::Difficulty) => {
                    settings.difficulty = after(settings.difficulty, &Difficulty::ALL)
                }
                Some(MenuEntry::Finale) => {
                    settings.finale = after(settings.finale, &[Finale::Play, Finale::Skip])
                }
                Some(MenuEntry::Mode) => settings.mode = after(settings.mode, &[Mode::Line, Mode::Mouse]),
                Some(MenuEntry::Theme) => self.ask_theme(console)?,
                Some(MenuEntry::More) => {
                    first_shown = Some(first_shown + PUZZLES_PER_PAGE)
                        .filter(|&it| it < self.puzzles.len())
                        .unwrap_or(0)
                }
                None if ["q", "quit", "exit"].contains(&line.to_lowercase().as_str()) => return Ok(None),
                None => {
                    console.say(format!("Type a number from 1 to {}, a puzzle's ID, or q.", items.len()))?
                }
            }
        }
    }

    fn show(&self, console: &Console, first_shown: usize) -> Result<Vec<MenuEntry>> {
        let Settings { contents, theme, difficulty, finale, mode } = &self.settings;
        let (is_local, has_words) = (self.themes.is_some(), *contents == Contents::Words);
        let row = |item, cells: &[&str]| (item, Vec::from_iter(cells.iter().map(|cell| cell.to_string())));
        let play = [
            is_local.then(|| row(MenuEntry::Play(Choice::New), &["A new puzzle"])),
            Some(row(MenuEntry::Play(Choice::Daily), &["Today's puzzle"])),
        ];
        let settings = [
            is_local
                .then(|| row(MenuEntry::Contents, &["Find", if has_words { "words" } else { "numbers" }])),
            is_local.then(|| {
                row(
                    MenuEntry::Theme,
                    &["Theme", if has_words { theme.as_deref().unwrap_or("any") } else { "none" }],
                )
            }),
            is_local.then(|| row(MenuEntry::Difficulty, &["Difficulty", &difficulty.to_string()])),
            is_local.then(|| {
                row(
                    MenuEntry::Finale,
                    &["Finale", if has_words && *finale == Finale::Play { "on" } else { "off" }],
                )
            }),
            (!console.is_plain()).then(|| {
                row(MenuEntry::Mode, &["Mode", if *mode == Mode::Mouse { "mouse" } else { "line" }])
            }),
        ];
        let saved =
            self.puzzles.iter().skip(first_shown).take(PUZZLES_PER_PAGE).map(|Listing { puzzle, best }| {
                let best = best
                    .as_ref()
                    .map_or("no time yet".into(), |row| format!("best {} by {}", row.merit, row.player));
                row(
                    MenuEntry::Play(Choice::Saved(puzzle.id)),
                    &[&puzzle.title, &puzzle.id.to_string(), &puzzle.difficulty, &best],
                )
            });
        let more = (self.puzzles.len() > PUZZLES_PER_PAGE).then(|| row(MenuEntry::More, &["More puzzles"]));
        let sections: [(&str, Vec<_>); 3] = [
            ("Play", play.into_iter().flatten().collect()),
            ("Change", settings.into_iter().flatten().collect()),
            (if is_local { "Saved puzzles" } else { "The server's puzzles" }, saved.chain(more).collect()),
        ];

        let mut items = Vec::new();
        console.say("")?;
        for (heading, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            console.say(console.paint(STRONG, heading))?;
            let (section, cells): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            for (item, line) in section.into_iter().zip(aligned(&cells).lines()) {
                items.push(item);
                console.say(format!("{:>4}  {line}", items.len()))?;
            }
        }
        console.say(
            console.paint(FAINT, "Type a number, a puzzle's ID, or q to quit. Enter alone chooses 1."),
        )?;
        Ok(items)
    }

    fn ask_theme(&mut self, console: &mut Console) -> Result<()> {
        let themes = self.themes.clone().unwrap_or_default();
        console.say(format!(
            "\n{}\nType a theme, or nothing for any.",
            wrap(&themes.join(", "), console.width()).join("\n")
        ))?;
        if let Input::Line(typed) =
            console.ask(&Prompt { completions: themes.clone(), ..Prompt::default() })?
        {
            let name = theme_name(&typed);
            let meant = themes
                .iter()
                .find(|theme| **theme == name)
                .map(String::as_str)
                .or(closest(&name, themes.iter().map(String::as_str)));
            match meant {
                None if !name.is_empty() && name != "any" => {
                    console.say(format!("There is no theme \"{typed}\"."))?
                }
                _ => {
                    (self.settings.theme, self.settings.contents) =
                        (meant.map(str::to_owned), Contents::Words)
                }
            }
        }
        Ok(())
    }
}

/// The value after this one, going round.
fn after<T: Copy + PartialEq>(current: T, values: &[T]) -> T {
    values.iter().cycle().skip_while(|&&value| value != current).nth(1).copied().unwrap_or(current)
}
