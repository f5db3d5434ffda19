//! Reads text or records as a list, by whichever reading the judge likes best.

mod choice;
mod propose;

use anyhow::Result;
use choice::choose;

use super::count_line::CountLine;
use super::record::{Provenance, Record};
use super::table::{SAMPLE_RECORDS, Sample};
use super::text::{self, COLUMN_SEPARATORS, Split};
use super::typed::numbered_lines;
use super::{Findings, Reading, Sink, commas};

/// How much of a text the readings are judged on, so that a long list takes no longer to judge.
const SAMPLE_BYTES: usize = 32 << 10;

/// Reads records that need no splitting.
pub fn read_records<'a>(
    records: impl Iterator<Item = Result<Record<'a>>>,
    reading: &Reading,
    provenance: Provenance,
    sink: Sink,
) -> Result<Findings> {
    let mut records = records.filter(|record| !record.as_ref().is_ok_and(Record::is_blank));
    let first = records.by_ref().take(SAMPLE_RECORDS).collect::<Result<_>>()?;
    let sample = Sample { split: Split::None, provenance, records: first };
    let is_whole = sample.records.len() < SAMPLE_RECORDS;
    let rows = || is_whole.then(|| sample.records.iter().filter(|record| record.is_row()).count());
    let count_line = CountLine::find(&sample.records, rows, reading, provenance);
    let reading = count_line.as_ref().map_or(reading, |line| &line.reading);
    let choice = choose(std::slice::from_ref(&sample), reading)?;
    let mut findings = choice.read(sample.records.into_iter().map(Ok).chain(records), reading, sink)?;
    findings.rivals.extend(count_line.map(|line| line.rival));
    Ok(Findings { is_plain: false, ..findings })
}

pub fn read_text(text: &str, reading: &Reading, provenance: Provenance, sink: Sink) -> Result<Findings> {
    let start = start_of(text);
    let samples: Vec<Sample> = text::splits(start, reading, provenance)
        .into_iter()
        .map(|split| Sample::of_text(start, split, provenance))
        .collect();
    let rows = || Some(numbered_lines(text).count());
    let count_line = samples.first().and_then(|it| CountLine::find(&it.records, rows, reading, provenance));
    let reading = count_line.as_ref().map_or(reading, |line| &line.reading);
    let choice = choose(&samples, reading);
    let is_split_named = reading.format.is_some() || reading.delimiter.is_some() || reading.names_a_column();
    let keeps_commas =
        choice.as_ref().is_ok_and(|it| it.split != Split::List && it.split.separator() != Some(","));
    if !is_split_named && !keeps_commas {
        commas::check_file(start)?;
    }
    let choice = choice?;
    let mut findings = choice.read(choice.split.records(text).map(Ok), reading, sink)?;
    findings.rivals.extend(count_line.map(|line| line.rival));
    Ok(findings)
}

/// The separator that makes the best table of a text, if any does.
pub fn find_separator(text: &str) -> Option<String> {
    let start = start_of(text);
    let present = COLUMN_SEPARATORS.into_iter().chain([":"]).filter(|separator| start.contains(separator));
    let sample =
        |separator: &str| Sample::of_text(start, Split::Columns(separator.into()), Provenance::Headless);
    let samples: Vec<Sample> = present.map(sample).collect();
    choose(&samples, &Reading::default()).ok()?.split.options().delimiter
}

/// The whole lines within the sample's size, or else a part of the first.
fn start_of(text: &str) -> &str {
    // A part of a document has empty lines in place of all that is above it.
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
