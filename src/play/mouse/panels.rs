//! What stands beside the grid: the word list, the finale's tiles, or the ending.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::action::Action;
use super::draft::WordDraft;
use super::flow::Flow;
use super::marks::{self, CellMark};
use super::reordering::{as_seen, mirrored};
use crate::play::ending::Summary;
use crate::play::narration::ListEntry;
use crate::play::winding;
use crate::print::text::wrap;
use crate::search::game::{FinaleView, View};
use crate::words::TextDirection;
use crate::words::text::{pad, width};

/// The columns of a list entry besides its text: a tick, and the spaces around it and after the text.
pub const ENTRY_MARGIN: usize = 4;
/// With more tiles than this, there is no room for blank lines between their rows.
const MAX_SPACED_TILES: usize = 30;

pub fn word_list(flow: &mut Flow, list: &[ListEntry], rows: usize) {
    let longest = list.iter().map(|entry| width(&entry.text)).max().unwrap_or(0);
    let columns = flow.width() / (longest + ENTRY_MARGIN);
    if list.len() > rows && columns > 1 {
        let height = list.len().div_ceil(columns);
        for row in 0..height {
            flow.new_line();
            for entry in list.iter().skip(row).step_by(height) {
                push_entry(flow, &entry.text, entry);
                flow.push(Span::raw(pad("", longest - width(&entry.text))));
            }
        }
        return;
    }
    for entry in list {
        if entry.is_found {
            for line in wrap(&entry.text, flow.width().saturating_sub(ENTRY_MARGIN)) {
                flow.new_line();
                push_entry(flow, &line, entry);
            }
        } else if columns > 0 {
            flow.new_line();
            push_entry(flow, &entry.text, entry);
        } else {
            push_clue(flow, &entry.text);
        }
    }
}

/// How near a winding board's next free hint is. It goes above the list, where it stays still as the list grows.
pub fn progress(flow: &mut Flow, view: &View) {
    let Some(rule) = winding::rule_of_extras(view) else { return };
    let counts = winding::progress(view).into_iter().map(|line| (line, Style::new().cyan()));
    for (text, style) in counts.chain([(rule, Style::new().dim())]) {
        for line in wrap(&text, flow.width().saturating_sub(1)) {
            flow.new_line();
            flow.push(Span::styled(format!(" {line}"), style));
        }
    }
    flow.new_line();
}

/// `text` is the entry's, or one line of it.
fn push_entry(flow: &mut Flow, text: &str, entry: &ListEntry) {
    let text = Span::raw(as_seen(text));
    let (tick, text) = match (entry.is_found, entry.is_span) {
        (true, true) => (" * ".magenta().bold(), text.magenta().bold()),
        (true, false) => (" ✓ ".green().bold(), text.green().crossed_out()),
        (false, _) => (Span::raw("   "), text),
    };
    flow.push(tick);
    flow.push(text);
    flow.push(Span::raw(" "));
}

/// A clue that is too long for a line, with its later lines set in.
fn push_clue(flow: &mut Flow, text: &str) {
    const INDENT: &str = "   ";
    let (number, clue) = text.split_once(' ').unwrap_or((text, ""));
    let lines = wrap(clue, flow.width().saturating_sub(INDENT.len() + 1));
    flow.new_line();
    flow.push(Span::raw(format!("{number:>3}")));
    for (index, line) in lines.into_iter().enumerate() {
        if index > 0 {
            flow.new_line();
            flow.push(Span::raw(INDENT));
        }
        flow.push(Span::raw(format!(" {}", as_seen(&line))));
    }
}

pub fn finale(flow: &mut Flow, finale: &FinaleView, draft: &WordDraft, reading: TextDirection) {
    message(flow, finale, draft, reading);
    flow.new_line();
    flow.new_line();
    let free = finale.free_tiles();
    let shown = draft.tiles(finale);
    for tile in shown.clone() {
        let letter = finale.letters[tile];
        // A tile that has been placed leaves a gap, so that the others stay where they are.
        let text =
            if free.contains(&tile) { letter.to_string() } else { pad("·", width(&letter.to_string())) };
        let mark = tile_mark(tile, &free, draft);
        let span = if draft.cursor == Some(tile) { mark.under_cursor() } else { mark }.around(&text, 1);
        if flow.make_room(1, span.width()) && shown.len() <= MAX_SPACED_TILES {
            flow.new_line();
        }
        flow.push_clickable(span, Action::Tile(tile));
    }
    flow.new_line();
    flow.paragraph("Click the letters, or type them. A right word locks.", Style::new().dim());
}

pub fn tile_mark(tile: usize, free: &[usize], draft: &WordDraft) -> CellMark {
    if draft.picked.contains(&tile) {
        marks::SELECTED
    } else if free.contains(&tile) {
        marks::TILE
    } else {
        marks::SPENT
    }
}

/// A slot for each letter, with brackets round the word that is being spelt.
fn message(flow: &mut Flow, finale: &FinaleView, draft: &WordDraft, reading: TextDirection) {
    let letters = draft.letters(finale);
    for (word, range) in finale.words().into_iter().enumerate() {
        let is_current = word == draft.word;
        let (open, close) = if is_current { ("(", ")") } else { (" ", " ") };
        flow.make_room(1, 2 * range.len() + 1);
        for position in range.clone() {
            let slot = letters[position].map_or("_".into(), |letter| letter.to_string());
            let before = if position == range.start { open } else { " " };
            let after = if position + 1 == range.end { close } else { "" };
            let style = match finale.known_at(position) {
                _ if is_current => marks::SELECTED.style,
                Some(_) => Style::new().green().bold(),
                None => Style::new(),
            };
            let text = match reading {
                TextDirection::LeftToRight => format!("{before}{slot}{after}"),
                TextDirection::RightToLeft => format!("{}{slot}{}", mirrored(after), mirrored(before)),
            };
            let span = Span::styled(text, style);
            flow.make_room(0, span.width());
            flow.push_clickable(span, Action::Word(word));
        }
    }
    if reading.is_right_to_left() {
        flow.mirror();
    }
}

pub fn ending(flow: &mut Flow, headline: &str, list: &[ListEntry], summary: &Summary) {
    flow.paragraph(headline, Style::new().green().bold());
    let missed =
        Vec::from_iter(list.iter().filter(|entry| entry.missed.is_some()).map(|entry| entry.text.as_str()));
    flow.paragraph(&missed.join(", "), Style::new().red());
    flow.new_line();
    for line in &summary.recap {
        flow.paragraph(line, Style::new());
    }
    flow.new_line();
    flow.paragraph(&summary.result, Style::new().bold());
    if let Some(share) = &summary.share {
        flow.new_line();
        flow.paragraph("To share (printed when you leave):", Style::new().dim());
        for line in share.lines() {
            flow.paragraph(line, Style::new());
        }
    }
}
