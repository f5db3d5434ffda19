//! Reads text or records as a list, by whichever reading the judge likes best.

mod choice;
mod propose;

use choice::choose;

use super::commas;
use super::reading::Reading;
use super::record::{Provenance, Record};
use super::row::{Findings, RowSink};
use super::text::{self, COLUMN_SEPARATORS, Lines, SAMPLE_RECORDS, Sample, Split, TextLine};
use crate::import::error::{ListError, Result};

/// How much of a text the readings are judged on, so that a long list takes no longer to judge.
const SAMPLE_BYTES: usize = 32 << 10;

/// Reads records that need no splitting.
pub fn read_records<'a>(
    records: impl Iterator<Item = Result<Record<'a>>>,
    reading: &Reading,
    provenance: Provenance,
    sink: RowSink,
) -> Result<Findings> {
    let mut records = records.filter(|record| !record.as_ref().is_ok_and(Record::is_blank));
    let first = records.by_ref().take(SAMPLE_RECORDS).collect::<Result<_>>()?;
    let sample = Sample { split: Split::None, provenance, records: first };
    let is_whole = sample.records.len() < SAMPLE_RECORDS;
    let rows = || is_whole.then(|| sample.records.iter().filter(|record| record.is_row()).count());
    let (reading, rival) = &allow_for_count(&sample, rows, reading);
    let choice = choose(std::slice::from_ref(&sample), reading)?;
    let mut findings = choice.read(sample.records.into_iter().map(Ok).chain(records), reading, sink)?;
    findings.rivals.extend(rival.clone());
    Ok(findings)
}

pub fn read_text(text: &str, reading: &Reading, provenance: Provenance, sink: RowSink) -> Result<Findings> {
    read_lines(Lines::Text(start_of(text)), Lines::Text(text), reading, provenance, sink)
}

pub fn read_document(lines: &[TextLine], reading: &Reading, sink: RowSink) -> Result<Findings> {
    let mut room = SAMPLE_BYTES;
    let start = Vec::from_iter(lines.iter().map_while(|&line| {
        let text = &line.text[..line.text.floor_char_boundary(room)];
        room = room.saturating_sub(line.text.len());
        (!text.is_empty()).then_some(TextLine { text, ..line })
    }));
    read_lines(Lines::Document(&start), Lines::Document(lines), reading, Provenance::Document, sink)
}

/// Judges the splits on the start of the lines, and reads them all by the best.
fn read_lines(
    start: Lines,
    all: Lines,
    reading: &Reading,
    provenance: Provenance,
    sink: RowSink,
) -> Result<Findings> {
    let samples: Vec<Sample> = text::splits(start, reading, provenance)
        .into_iter()
        .map(|split| Sample::new(start, split, provenance))
        .collect();
    let rows = || Some(all.entries().count());
    let (reading, rival) = &allow_for_count(samples.first().ok_or(ListError::Empty)?, rows, reading);
    let choice = choose(&samples, reading);
    let is_split_named = reading.format.is_some() || reading.delimiter.is_some() || reading.names_a_column();
    let keeps_commas =
        choice.as_ref().is_ok_and(|it| it.split != Split::List && it.split.separator() != Some(","));
    if !is_split_named && !keeps_commas {
        commas::check_lines(&Vec::from_iter(start.entries()))?;
    }
    let choice = choice?;
    let mut findings = choice.read(choice.split.records(all).map(Ok), reading, sink)?;
    findings.rivals.extend(rival.clone());
    Ok(Findings { is_plain: choice.split == Split::None && provenance != Provenance::Document, ..findings })
}

/// The separator that makes the best table of a text, if any does.
pub fn find_separator(text: &str) -> Option<String> {
    let start = start_of(text);
    let present = COLUMN_SEPARATORS.into_iter().chain([":"]).filter(|separator| start.contains(separator));
    let sample = |separator: &str| {
        Sample::new(Lines::Text(start), Split::Columns(separator.into()), Provenance::Headless)
    };
    let samples: Vec<Sample> = present.map(sample).collect();
    choose(&samples, &Reading::default()).ok()?.split.options().delimiter
}

/// The whole lines within the sample's size, or else a part of the first.
fn start_of(text: &str) -> &str {
    // Empty lines at the top do not count.
    let size = SAMPLE_BYTES + text.len() - text.trim_start_matches('\n').len();
    if text.len() <= size {
        return text;
    }
    let start = &text[..text.floor_char_boundary(size)];
    match start.rsplit_once('\n') {
        Some((lines, cut_line)) if cut_line.len() < lines.len() => lines,
        _ => start,
    }
}

/// A number above a list of words may say how many there are. This gives the reading to use, and if there is such
/// a number, what to add to get the other reading. `rows` counts all of the file's rows, if that can be done.
fn allow_for_count(
    sample: &Sample,
    rows: impl FnOnce() -> Option<usize>,
    reading: &Reading,
) -> (Reading, Option<Reading>) {
    let may_have_top = !matches!(sample.provenance, Provenance::Headless | Provenance::Headed)
        && reading.header_line.is_none()
        && reading.format.is_none();
    let below_line = |line| Reading { header_line: Some(line), ..Reading::default() };
    match number_above_words(&sample.records).filter(|_| may_have_top) {
        Some((line, number)) if rows().and_then(|rows| rows.checked_sub(1)) == Some(number) => {
            (reading.and(&below_line(line)), Some(below_line(0)))
        }
        found => (reading.clone(), found.map(|(line, _)| below_line(line))),
    }
}

/// The line and the value of a first row that is a number, where all the other rows have letters.
fn number_above_words(records: &[Record]) -> Option<(usize, usize)> {
    let mut rows = records.iter().filter(|record| record.is_row()).peekable();
    let top = rows.next().filter(|top| !top.has_bullet())?;
    let number = top.alone()?.parse().ok()?;
    rows.peek()?;
    rows.all(|row| row.filled().any(|cell| cell.contains(char::is_alphabetic))).then_some((top.line, number))
}
