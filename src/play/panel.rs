//! Sets text beside a puzzle on a page, in as many parts as its room needs.

use super::console::styles::{FAINT, NOTE};
use super::console::{Palette, painted_width};
use crate::print::text::wrap;
use crate::words::text::pad;

/// The columns that the longest command in a game's help takes, with a gap.
pub const HELP_INDENT: usize = 10;

/// Lines that stay together.
pub type Block = Vec<String>;

pub fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(Vec::len).sum()
}

pub fn each_line(text: &str) -> Vec<Block> {
    text.lines().map(|line| vec![line.to_owned()]).collect()
}

/// The lines of each part. There is at least one part.
pub fn in_parts(palette: Palette, blocks: &[Block], rows: usize) -> Vec<Vec<String>> {
    if height(blocks) <= rows {
        return vec![blocks.concat()];
    }
    // The last row says how to see the next part.
    let rows = rows.saturating_sub(1).max(1);
    let mut parts: Vec<Vec<String>> = Vec::new();
    for lines in blocks.iter().flat_map(|block| block.chunks(rows)) {
        match parts.last_mut() {
            Some(part) if part.len() + lines.len() <= rows => part.extend_from_slice(lines),
            _ => parts.push(lines.to_vec()),
        }
    }
    let count = parts.len();
    for (number, part) in (1..).zip(&mut parts) {
        part.resize(rows, String::new());
        part.push(palette.paint(FAINT, format!(" {number}/{count}, Enter for more")));
    }
    parts
}

/// What can be typed, and what it does.
pub fn help_entry(palette: Palette, typed: &str, effect: &str, columns: usize) -> Block {
    let start = |index| palette.paint(NOTE, pad(if index == 0 { typed } else { "" }, HELP_INDENT));
    let lines = wrap(effect, columns.saturating_sub(HELP_INDENT));
    lines.iter().enumerate().map(|(index, line)| start(index) + line).collect()
}

/// Adds the panel to the right of the lines, after `indent` columns.
pub fn set_beside(lines: &mut Vec<String>, indent: usize, panel: &[String]) {
    lines.resize(lines.len().max(panel.len()), String::new());
    for (line, beside) in lines.iter_mut().zip(panel) {
        *line += &pad("", indent.saturating_sub(painted_width(line)));
        *line += beside;
    }
}
