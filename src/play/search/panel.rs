//! What goes with the grid on a page: the list, the finale or the help, in as many parts as its room needs.

use super::drawing;
use super::reply;
use crate::play::console::styles::NOTE;
use crate::play::console::{Palette, Window};
use crate::play::narration::ListEntry;
use crate::play::panel::{self, Block, each_line, height};
use crate::play::winding;
use crate::print::text::wrap;
use crate::search::game::View;
use crate::words::text::{pad, width};
use crate::words::text_direction::isolated_if_needed;

/// The later lines of a clue are set in by this much.
const CLUE_INDENT: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    /// The list, or in its time the finale.
    #[default]
    Task,
    Help,
}

impl Panel {
    /// The lines of each part. There is at least one part.
    pub fn parts(self, palette: Palette, view: &View, room: Window) -> Vec<Vec<String>> {
        let blocks = match (self, &view.finale) {
            (Self::Help, _) => help(palette, view, room.columns),
            (Self::Task, Some(it)) => {
                each_line(&drawing::finale(palette, it, &it.free_tiles(), room.columns))
            }
            (Self::Task, None) => {
                let progress = progress(palette, view);
                let room = Window { rows: room.rows.saturating_sub(height(&progress)), ..room };
                [progress, list(palette, drawing::list(view), room)].concat()
            }
        };
        panel::in_parts(palette, &blocks, room.rows)
    }
}

/// It goes above the list, where it stays still as the list grows.
fn progress(palette: Palette, view: &View) -> Vec<Block> {
    let lines =
        Vec::from_iter(winding::progress(view).iter().map(|line| palette.paint(NOTE, format!(" {line}"))));
    if lines.is_empty() { Vec::new() } else { vec![lines, vec![String::new()]] }
}

/// One column is easiest to read. Failing that it takes several, and failing that it leaves out what is found.
fn list(palette: Palette, mut entries: Vec<ListEntry>, room: Window) -> Vec<Block> {
    let set = |entries: &[ListEntry]| {
        let column = Vec::from_iter(entries.iter().map(|entry| list_entry(palette, entry, room.columns)));
        let is_narrow = entries.iter().all(|entry| 2 * width(&drawing::list_item(entry)) < room.columns);
        if height(&column) > room.rows && is_narrow {
            each_line(&drawing::words(palette, entries, room.columns))
        } else {
            column
        }
    };
    let whole = set(&entries);
    if height(&whole) <= room.rows {
        return whole;
    }
    entries.retain(|entry| !entry.is_found);
    set(&entries)
}

fn list_entry(palette: Palette, entry: &ListEntry, columns: usize) -> Block {
    let item = drawing::list_item(entry);
    let lines = if width(item.trim_end()) <= columns {
        vec![isolated_if_needed(item.trim_end()).into_owned()]
    } else {
        let lines = wrap(item.trim(), columns.saturating_sub(CLUE_INDENT));
        let indent = |index| pad("", if index == 0 { 1 } else { CLUE_INDENT });
        lines.iter().enumerate().map(|(index, line)| indent(index) + &isolated_if_needed(line)).collect()
    };
    lines
        .into_iter()
        .map(|line| if entry.is_found { palette.paint(drawing::found_style(entry), line) } else { line })
        .collect()
}

fn help(palette: Palette, view: &View, columns: usize) -> Vec<Block> {
    let block = |(typed, effect): (&str, String)| panel::help_entry(palette, typed, &effect, columns);
    let back = ("Enter", "put this help away".into());
    reply::help(view).into_iter().chain([back]).map(block).collect()
}
