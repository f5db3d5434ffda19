//! The words that have been found, and the table of those that are left.

use std::collections::BTreeSet;

use anstyle::Style;

use super::drawing::{BONUS, FULL_WORD};
use crate::play::console::styles::{FAINT, GOOD, STRONG};
use crate::play::console::{Palette, Window, wrap_painted};
use crate::wheel::game::{FoundWord, Remaining, View};
use crate::words::text::{count, pad};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Columns,
    /// As in a paragraph, which takes less room.
    RunOn,
}

/// All the words if they fit, and else the latest.
pub fn found_within(palette: Palette, view: &View, room: Window) -> Vec<String> {
    let whole = [Setting::Columns, Setting::RunOn].map(|setting| found(palette, view, setting, room.columns));
    if let Some(lines) = whole.into_iter().find(|lines| lines.len() <= room.rows) {
        return lines;
    }
    let latest = Vec::from_iter(view.found.iter().rev().map(|word| painted(palette, view, word)));
    let latest = wrap_painted(&latest.join(" "), room.columns);
    let heading =
        if latest.lines().count() < room.rows { "The latest first" } else { "Latest; /words has all" };
    let mut lines = vec![palette.paint(FAINT, heading)];
    lines.extend(latest.lines().map(String::from));
    lines.truncate(room.rows);
    lines
}

/// The everyday words and then any bonus words, each in alphabetical order under a heading.
pub fn found(palette: Palette, view: &View, setting: Setting, columns: usize) -> Vec<String> {
    let mut words = Vec::from_iter(&view.found);
    words.sort_by_key(|word| &word.text);
    let (bonus, everyday): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| word.is_bonus);
    let set = |words: &[&FoundWord]| match setting {
        Setting::Columns => in_columns(palette, view, words, columns),
        Setting::RunOn => {
            let words = Vec::from_iter(words.iter().map(|word| painted(palette, view, word)));
            wrap_painted(&words.join(" "), columns).lines().map(String::from).collect()
        }
    };
    let heading = format!("Everyday words: {} of {}", everyday.len(), view.word_count);
    let mut lines = vec![palette.paint(STRONG, heading)];
    lines.extend(set(&everyday));
    if !bonus.is_empty() {
        lines.extend((setting == Setting::Columns).then(String::new));
        lines.push(palette.paint(BONUS, format!("Bonus words: {}", bonus.len())));
        lines.extend(set(&bonus));
    }
    lines
}

fn in_columns(palette: Palette, view: &View, words: &[&FoundWord], columns: usize) -> Vec<String> {
    // The longest word, and a space.
    let pitch = view.rim.len() + 2;
    let cell =
        |word: &&FoundWord| painted(palette, view, word) + &pad("", pitch.saturating_sub(word.text.len()));
    let rows = words.chunks(((columns + 1) / pitch).max(1));
    rows.map(|row| String::from_iter(row.iter().map(cell)).trim_end().to_owned()).collect()
}

/// A word with every letter is in capitals, and the last one found has a colour.
fn painted(palette: Palette, view: &View, word: &FoundWord) -> String {
    if word.uses_all {
        return palette.paint(FULL_WORD, word.text.to_uppercase());
    }
    palette.paint(if view.found.last() == Some(word) { GOOD } else { Style::new() }, &word.text)
}

pub fn left_heading(view: &View) -> String {
    format!("{} left", count(view.remaining_count(), "everyday word"))
}

/// A row for each first letter, and a column for each length.
pub fn left_table(palette: Palette, view: &View, columns: usize) -> Vec<String> {
    const LABEL: usize = "Length".len();
    let lengths = BTreeSet::from_iter(view.remaining.iter().map(|group| group.length));
    let pitch = (columns.saturating_sub(LABEL) / (lengths.len() + 1)).clamp(2, 4);
    let cell = |style, text: &str| palette.paint(style, format!("{text:>pitch$}"));
    let label = |text: &str| palette.paint(STRONG, pad(text, LABEL));
    let row = |name: &str, groups: &[Remaining]| {
        let number = |length| match groups.iter().filter(|it| it.length == length).map(|it| it.count).sum() {
            0_usize => cell(FAINT, "."),
            number => cell(Style::new(), &number.to_string()),
        };
        label(name) + &String::from_iter(lengths.iter().copied().map(number))
    };
    let headings = String::from_iter(lengths.iter().map(|length| cell(STRONG, &length.to_string())));
    let letters = view.remaining.chunk_by(|one, next| one.letter == next.letter);
    let mut lines = vec![label("Length") + &headings];
    lines.extend(letters.map(|groups| row(&groups[0].letter.to_string(), groups)));
    lines.push(row("All", &view.remaining));
    lines
}
