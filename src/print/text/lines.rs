//! Breaks text into lines and columns. Widths are in terminal columns.

use crate::print::line_breaks::break_at_column;
use crate::words::TextDirection;
use crate::words::text::{pad, width};
use crate::words::text_direction::{has_right_to_left, isolated_if_needed};

const COLUMN_GAP: usize = 4;
const MAX_COLUMNS: usize = 5;

/// Joins pieces into lines of at most `limit` columns. A piece that is wider has a line to itself.
pub fn fill(pieces: impl Iterator<Item = String>, gap: &str, limit: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if width(line) + gap.len() + width(&piece) <= limit => line.extend([gap, &piece]),
            _ => lines.push(piece),
        }
    }
    lines
}

pub fn wrap(text: &str, limit: usize) -> Vec<String> {
    // Text that fits keeps its own spaces, as the seed in a footer must.
    if !text.is_empty() && !text.contains('\n') && width(text) <= limit {
        return vec![text.to_owned()];
    }
    let words = Vec::from_iter(text.split_ascii_whitespace());
    if words.is_empty() {
        return Vec::new();
    }
    let text = &words.join(" ");
    let lines = break_at_column(text, limit, width).into_iter();
    if !has_right_to_left(text) {
        return lines.map(str::to_owned).collect();
    }
    let direction = TextDirection::of(text).unwrap_or_default();
    lines.map(|line| direction.impose(line).into_owned()).collect()
}

/// Sets items down columns, as many as fit. If one is wider than `limit`, each is wrapped with a hanging indent.
pub fn columns(items: &[String], limit: usize) -> Vec<String> {
    let widest = items.iter().map(|item| width(item)).max().unwrap_or(0);
    if widest > limit {
        let line_break = format!("\n{}", " ".repeat(COLUMN_GAP));
        let wrapped = |item: &String| wrap(item, limit.saturating_sub(COLUMN_GAP)).join(&line_break);
        return items.iter().map(wrapped).collect();
    }
    let pitch = widest + COLUMN_GAP;
    // The last column needs no gap after it.
    let column_count = ((limit + COLUMN_GAP) / pitch).clamp(1, MAX_COLUMNS);
    let row_count = items.len().div_ceil(column_count);
    let mut lines = Vec::new();
    for row in 0..row_count {
        let line: String = items
            .iter()
            .skip(row)
            .step_by(row_count)
            .map(|item| pad(&isolated_if_needed(item), pitch))
            .collect();
        lines.push(line.trim_end().to_owned());
    }
    lines
}
