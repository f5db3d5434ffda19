//! Reads text as a table, finding the separator if it was not given.

use anyhow::Result;

use super::plain::numbered_lines;
use super::records::Records;
use super::table::{self, Cell, Provenance, Record};
use super::{InputFormat, ListError, Reading, Remarks, Sink};

const COLUMN_SEPARATORS: [&str; 6] = ["\t", ";", ",", "|", "、", "，"];
/// How people type a word and its clue. These split a line once only.
const CLUE_SEPARATORS: [&str; 5] = [" - ", " – ", " — ", ": ", " = "];
const LINES_SAMPLED: usize = 200;

pub fn read(
    text: &str,
    usual: Option<&str>,
    reading: &Reading,
    provenance: Provenance,
    sink: Sink,
) -> Result<Remarks> {
    let given = reading.delimiter.as_deref().or(usual);
    let separator = given.or_else(|| find_separator(text, reading));
    if let (Provenance::Typed, None, Some(line)) = (provenance, given, only_line(text)) {
        check_pasted_line(line, separator)?;
    }
    match separator {
        Some(separator) if CLUE_SEPARATORS.contains(&separator) => {
            table::read(pairs(text, separator), reading, Provenance::Table, sink)
        }
        // Nobody types a run of words with tabs between them, so tabs come from a table.
        Some("\t") if provenance == Provenance::Typed => {
            table::read(Records::new(text, "\t").map(Ok), reading, Provenance::Sheet, sink)
        }
        _ => table::read(Records::new(text, separator.unwrap_or("\n")).map(Ok), reading, provenance, sink),
    }
}

/// Quizlet quotes nothing, and may be told to put its cards on one line with semicolons between them.
pub fn read_quizlet(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let cards = if only_line(text).is_some() { &text.replace(';', "\n") } else { text };
    let separator = reading.delimiter.as_deref().or_else(|| cards.contains('\t').then_some("\t"));
    let separator = separator.or_else(|| find_separator(cards, reading)).unwrap_or("\t");
    table::read(pairs(cards, separator), reading, Provenance::Headless, sink)
}

fn only_line(text: &str) -> Option<&str> {
    let mut lines = numbered_lines(text).map(|(_, line)| line);
    lines.next().filter(|_| lines.next().is_none())
}

fn check_pasted_line(line: &str, separator: Option<&str>) -> Result<(), ListError> {
    let split_at = |delimiter: &str| Reading { delimiter: Some(delimiter.into()), ..Reading::default() };
    let (doubt, readings) = if separator.is_none() && line.split_whitespace().nth(3).is_some() {
        ("could be several words or one phrase", vec![split_at(" "), InputFormat::Lines.into()])
    } else if line.contains(';') && line.contains([',', '\t']) {
        (
            "could be words and clues, or only words",
            vec![InputFormat::Quizlet.into(), InputFormat::List.into()],
        )
    } else if separator == Some(": ") && line.matches(',').count() >= 2 {
        (
            "could be a word and its clue, or words after a title that needs a line of its own",
            vec![split_at(": ")],
        )
    } else {
        return Ok(());
    };
    Err(ListError::Ambiguous { doubt: format!("its one line {doubt}"), readings })
}

fn separators() -> impl DoubleEndedIterator<Item = &'static str> {
    COLUMN_SEPARATORS.into_iter().chain(CLUE_SEPARATORS)
}

/// The separator that gives a header or, failing that, the one that comes first on the most lines.
fn find_separator(text: &str, reading: &Reading) -> Option<&'static str> {
    let below_titles = |(number, line)| (number >= reading.header_line.unwrap_or(0)).then_some(line);
    let lines: Vec<&str> = numbered_lines(text).filter_map(below_titles).take(LINES_SAMPLED).collect();
    let header_separator = |line: &&str| {
        separators().find(|separator| {
            let cells = line.split(separator).take(table::MAX_COLUMNS).map(Cell::from);
            table::is_certain_header(&Vec::from_iter(cells), reading)
        })
    };
    let first_separator = |line: &&str| {
        let unquoted: String = line.split('"').step_by(2).collect();
        let positions = separators().filter_map(|separator| Some((unquoted.find(separator)?, separator)));
        positions.min().map(|(_, separator)| separator)
    };
    let firsts: Vec<_> = lines.iter().filter_map(first_separator).collect();
    let votes = |separator: &&str| firsts.iter().filter(|first| *first == separator).count();
    // A dash or a colon in a few lines is part of their words.
    let is_used = |it: &&str| votes(it) > if CLUE_SEPARATORS.contains(it) { lines.len() / 2 } else { 0 };
    let by_header = lines.iter().take(table::MAX_TITLE_ROWS).find_map(header_separator);
    by_header.or_else(|| separators().rev().filter(is_used).max_by_key(votes))
}

fn pairs<'a>(text: &'a str, separator: &'a str) -> impl Iterator<Item = Result<Record<'a>>> {
    numbered_lines(text).map(move |(line, content)| {
        Ok(Record { line, cells: content.splitn(2, separator).map(|cell| cell.trim().into()).collect() })
    })
}
