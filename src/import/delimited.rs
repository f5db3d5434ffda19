//! Splits text into the records of a table, finding the separator if it was not given.

use anyhow::{Result, bail, ensure};

use super::plain::numbered_lines;
use super::table::{self, Hint, Record};
use super::{Reading, Remarks, Sink};
use crate::words::text::unguard_formula;

/// The last few are how people type a word and its clue, and split a line once only.
const SEPARATORS: [&str; 8] = ["\t", ";", ",", "|", " - ", " – ", ": ", " = "];
const LINES_SAMPLED: usize = 200;

pub fn read(text: &str, usual: Option<&str>, reading: &Reading, hint: Hint, sink: Sink) -> Result<Remarks> {
    match reading.delimiter.as_deref().or(usual).or_else(|| find_separator(text, reading)) {
        // Nobody types a run of words with tabs between them, so tabs come from a table.
        Some("\t") if hint == Hint::Typed => table::read(records(text, "\t"), reading, Hint::Sheet, sink),
        Some(separator) if separator.len() > 1 && reading.delimiter.is_none() => {
            table::read(split_lines(text, separator, 2), reading, Hint::Table, sink)
        }
        Some(separator) => table::read(records(text, separator), reading, hint, sink),
        None => {
            if let (Hint::Typed, [(_, only)]) = (hint, &numbered_lines(text).take(2).collect::<Vec<_>>()[..])
            {
                ensure!(
                    only.split_whitespace().count() < 4,
                    "its one line could be several words or one phrase; add --delimiter \" \" or --input-format lines"
                );
            }
            table::read(split_lines(text, "\n", 1), reading, hint, sink)
        }
    }
}

/// Quizlet quotes nothing, and may be told to put its cards on one line with semicolons between them.
pub fn read_quizlet(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let cards = if numbered_lines(text).nth(1).is_none() { &text.replace(';', "\n") } else { text };
    let separator = reading.delimiter.as_deref().or_else(|| find_separator(cards, reading)).unwrap_or("\t");
    table::read(split_lines(cards, separator, 2), reading, Hint::Headless, sink)
}

/// The separator that gives a header or, failing that, the one that comes first on the most lines.
fn find_separator(text: &str, reading: &Reading) -> Option<&'static str> {
    let lines: Vec<&str> = numbered_lines(text).map(|(_, line)| line).take(LINES_SAMPLED).collect();
    let gives_header = |separator: &&str| {
        let cells = |line: &&str| {
            line.split(separator).map(|cell| cell.trim().trim_matches('"').to_owned()).collect::<Vec<_>>()
        };
        lines
            .iter()
            .take(table::MOST_TITLE_ROWS)
            .map(cells)
            .any(|cells| table::is_certain_header(&cells, reading))
    };
    let first_separator = |line: &&str| {
        let unquoted: String = line.split('"').step_by(2).collect();
        let positions =
            SEPARATORS.into_iter().filter_map(|separator| Some((unquoted.find(separator)?, separator)));
        positions.min().map(|(_, separator)| separator)
    };
    let firsts: Vec<_> = lines.iter().filter_map(first_separator).collect();
    let votes = |separator: &&str| firsts.iter().filter(|first| *first == separator).count();
    // A dash or a colon in a few lines is part of their words.
    let is_used = |separator: &&str| votes(separator) > if separator.len() > 1 { lines.len() / 2 } else { 0 };
    SEPARATORS
        .into_iter()
        .find(gives_header)
        .or_else(|| SEPARATORS.into_iter().rev().filter(is_used).max_by_key(votes))
}

fn split_lines<'a>(text: &'a str, separator: &'a str, most: usize) -> impl Iterator<Item = Result<Record>> {
    numbered_lines(text).map(move |(line, content)| {
        let cells = content.splitn(most, separator).map(|cell| unguard_formula(cell.trim()).to_owned());
        Ok(Record { line, cells: cells.collect() })
    })
}

pub fn records<'a>(text: &'a str, separator: &'a str) -> Box<dyn Iterator<Item = Result<Record>> + 'a> {
    let &[byte] = separator.as_bytes() else { return Box::new(split_lines(text, separator, usize::MAX)) };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(byte)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    let mut next = move || {
        while reader.read_record(&mut record)? {
            let end = reader.position().byte() as usize;
            let raw = text.get(start..end).unwrap_or_default();
            let content = raw.trim_start_matches('\n');
            let first_line = line + raw.len() - content.len();
            (start, line) = (end, line + raw.matches('\n').count());
            // The csv crate would take all the rows after an unclosed quote for one cell.
            if content.trim_end().contains('\n') && content.matches('"').count() % 2 == 1 {
                bail!("line {first_line} opens a quotation that never closes; close it, or remove the quote");
            }
            if numbered_lines(content).next().is_some() {
                let cells = record.iter().map(|cell| unguard_formula(cell.trim()).to_owned());
                return Ok(Some(Record { line: first_line, cells: cells.collect() }));
            }
        }
        Ok(None)
    };
    Box::new(std::iter::from_fn(move || next().transpose()))
}
