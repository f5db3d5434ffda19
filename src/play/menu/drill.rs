//! What the menu says of the drill, and its page for choosing what to drill.

use super::themes::{self, Picked};
use crate::diagnostic::Result;
use crate::dictionary::GroupedThemes;
use crate::play::Console;
use crate::play::console::styles::FAINT;
use crate::play::console::{Input, Prompt, is_quit};
use crate::play::narration::shortened;
use crate::print::table::aligned;
use crate::scramble::drill::Tally;
use crate::words::text::count;

/// With these, the page fits 80 columns and 24 rows.
const MAX_THEMES_SHOWN: usize = 9;
const MAX_NAME_COLUMNS: usize = 24;

pub struct DrilledTheme {
    pub name: String,
    pub tally: Tally,
}

/// What the first page says beside the drill. The latest theme is the first.
pub fn remark(drilled: &[DrilledTheme]) -> String {
    let name = |theme: &DrilledTheme| shortened(&theme.name, MAX_NAME_COLUMNS);
    let due = Vec::from_iter(drilled.iter().filter(|theme| theme.tally.due > 0));
    let words = count(due.iter().map(|theme| theme.tally.due).sum(), "word");
    match (due.as_slice(), drilled.first()) {
        ([], None) => "learn the words of a theme".into(),
        ([], Some(latest)) => format!("{}, nothing due", name(latest)),
        ([only], _) => format!("{}, {words} due", name(only)),
        (several, _) => format!("{words} due in {} themes", several.len()),
    }
}

/// The theme to drill, or nothing to go back.
pub fn ask_theme(
    console: &mut Console,
    all: &GroupedThemes,
    drilled: &[DrilledTheme],
) -> Result<Option<String>> {
    let mut offered = Vec::from_iter(drilled);
    offered.sort_by_key(|theme| theme.tally.due == 0);
    offered.truncate(MAX_THEMES_SHOWN);
    while !offered.is_empty() {
        let rows = Vec::from_iter((1..).zip(&offered).map(|(number, theme)| row(number, theme)));
        console.tell(format!("\n{}", aligned(&rows)))?;
        let help = "Type a number, t for another theme, or q to go back. Enter alone is 1.";
        console.tell(console.paint(FAINT, help))?;
        let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(None) };
        let line = if line.is_empty() { "1".into() } else { line.to_lowercase() };
        let is_meant =
            |(number, theme): &(u32, &&DrilledTheme)| number.to_string() == line || theme.name == line;
        match (1..).zip(&offered).find(is_meant) {
            Some((_, theme)) => return Ok(Some(theme.name.clone())),
            None if is_quit(&line) => return Ok(None),
            None if line == "t" => break,
            None => {}
        }
    }
    Ok(match themes::pick(console, all, "to go back")? {
        Picked::Theme(name) => Some(name),
        Picked::Nothing | Picked::Quit => None,
    })
}

fn row(number: u32, DrilledTheme { name, tally }: &DrilledTheme) -> Vec<String> {
    let counts =
        [(tally.due, "due"), (tally.new, "new"), (tally.learning, "being learnt"), (tally.known, "known")];
    let head = [number.to_string(), shortened(name, MAX_NAME_COLUMNS)];
    head.into_iter().chain(counts.map(|(words, what)| format!("{words} {what}"))).collect()
}
