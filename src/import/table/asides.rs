//! Tells the headings and instructions among a list's rows from its entries, by the list's own style.

use crate::import::record::Record;
use crate::import::sums;
use crate::import::text::{Sample, Split};
use crate::import::typed::{bare, is_all_capitals, is_capitalised, is_lower_case, most};
use crate::import::vocabulary::is_numbered_division;
use crate::words::text::tokens;

/// Which rows are not entries. By default every row is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asides {
    /// Those like "Week 2" and "Animals:".
    labels: bool,
    /// Those like "Unit 2: Animals", which were split as if they were a word and its clue.
    split_labels: bool,
    /// Those with no bullet or number, since most rows have one.
    unbulleted: bool,
    /// Those after an empty line, since every such row stands out from the rest.
    block_starts: bool,
    /// Those of words alone, since most rows are sums.
    among_sums: bool,
}

impl Asides {
    pub fn of(sample: &Sample) -> Self {
        let rows: Vec<&Record> = sample.records.iter().filter(|record| record.is_row()).collect();
        let bulleted = rows.iter().filter(|row| row.has_bullet()).count();
        // In a list of "Level 1", "Level 2" and so on, these are the words.
        let labels = !most(&rows, |row| is_label(row.first_filled())) && !has_only_a_stray_label(&rows);
        Self {
            labels,
            split_labels: labels && matches!(sample.split, Split::Once(_)),
            unbulleted: bulleted >= 2 && bulleted * 2 >= rows.len(),
            among_sums: most(&rows, |row| row.alone().and_then(sums::in_line).is_some()),
            block_starts: blocks_have_headings(&rows),
        }
    }

    /// `follows_gap` is whether an empty line, or nothing, comes before the row.
    pub fn includes(&self, row: &Record, follows_gap: bool) -> bool {
        let first = row.first_filled();
        if row.alone().is_none() {
            return self.split_labels && is_numbered_division(bare(first));
        }
        self.labels && is_label(first)
            || self.among_sums
                && !first.contains('=')
                && tokens(first).any(|it| it.len() > 1 && !it.contains(char::is_numeric))
            || self.unbulleted && !row.has_bullet()
            || self.block_starts && follows_gap && is_capitalised(first)
    }
}

fn is_label(text: &str) -> bool {
    text.ends_with([':', '：']) || is_numbered_division(bare(text))
}

/// Whether the one row that looks like a heading stands among the entries, as "year 2000" might.
fn has_only_a_stray_label(rows: &[&Record]) -> bool {
    let mut labels = rows.iter().enumerate().filter(|(_, row)| is_label(row.first_filled()));
    let (Some((index, row)), None) = (labels.next(), labels.next()) else { return false };
    let text = row.first_filled();
    // A heading may be the second row, under a title.
    let is_below_the_top = index > 1 || (index == 1 && is_lower_case(text));
    is_below_the_top && row.line == rows[index - 1].line + 1 && !text.ends_with([':', '：'])
}

/// Whether empty lines part the rows into several blocks, each under a line unlike the others.
fn blocks_have_headings(rows: &[&Record]) -> bool {
    let blocks = rows.chunk_by(|above, below| below.line == above.line + 1);
    // A block of one line is a title, and a block of two may be a word and its clue.
    let (starts, bodies): (Vec<&Record>, Vec<&[&Record]>) =
        blocks.filter(|block| block.len() > 2).map(|block| (block[0], &block[1..])).unzip();
    let entries = bodies.concat();
    let starts_are = |test: fn(&str) -> bool| starts.iter().all(|start| start.alone().is_some_and(test));
    let most_entries = |test: &dyn Fn(&Record) -> bool| {
        entries.iter().filter(|row| test(row)).count() * 10 >= entries.len() * 9
    };
    let are_plainer =
        most_entries(&|row| is_lower_case(row.first_filled())) || most_entries(&|row| row.alone().is_none());
    starts.len() >= 2
        && (starts_are(is_capitalised) && are_plainer
            || starts_are(is_all_capitals) && most_entries(&|row| !is_all_capitals(row.first_filled())))
}
