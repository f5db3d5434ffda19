//! Reads text or records as a list, by whichever reading the judge likes best.

mod propose;

use std::collections::BTreeSet;

use propose::propose;

use super::commas;
use super::error::{ListError, ReadError, Result, TOO_MANY_COLUMNS, Undecided};
use super::judge::{self, Proposal};
use super::reading::{Column, Reading};
use super::record::{Provenance, Record, column_of};
use super::remark::{Examples, RemarkKind, quoted};
use super::row::{Findings, RowSink};
use super::table::{Columns, Form, Passed, TableLayout};
use super::text::{self, COLUMN_SEPARATORS, Lines, SAMPLE_RECORDS, Sample, Split, TextLine};

/// How much of a text the readings are judged on, so that a long list takes no longer to judge.
const SAMPLE_BYTES: usize = 32 << 10;
/// How many of the readings that come close to the best are offered.
const MAX_RIVALS: usize = 8;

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

/// The reading that was taken.
struct BestReading {
    split: Split,
    layout: TableLayout,
    rivals: Vec<Reading>,
    /// The columns that only count the rows, and so need no notice.
    number_columns: Vec<usize>,
}

fn choose(samples: &[Sample], reading: &Reading) -> Result<BestReading> {
    let mut proposals = Vec::new();
    // A fault in one proposal, such as a named column that it lacks, matters only if none is left.
    let mut faults = Vec::new();
    for sample in samples {
        faults.extend(propose(sample, reading, &mut proposals).err());
    }
    proposals.sort_by_key(|proposal| proposal.cost);
    let Some((best, others)) = proposals.split_first() else {
        // The first sample is not split, and the second has the likeliest separator.
        let fault = faults.into_iter().take(2).next_back();
        return Err(fault.unwrap_or_else(|| ListError::Empty.into()));
    };
    // A table that is too wide would otherwise be read as whole lines.
    let is_too_wide =
        |fault: &ReadError| matches!(fault, ReadError::Failed(fault) if fault.is(TOO_MANY_COLUMNS));
    if best.sample.split == Split::None && faults.iter().any(is_too_wide) {
        bail!(ListError::TooManyColumns);
    }
    if best.parallel_lists > 0 {
        bail!(choice_of_columns(best, &proposals));
    }
    let close: Vec<&Proposal> =
        others.iter().filter(|other| judge::is_close(best.cost, other.cost)).take(MAX_RIVALS).collect();
    let mut rivals: Vec<Reading> = close.iter().map(|rival| rival.options_beside(best)).collect();
    if best.has_several_lists && close.iter().any(|rival| rival.layout.top == best.layout.top) {
        rivals.push(Reading::of_all());
    }
    // If only the top or the column is in doubt, the user gets a notice. If cells could equally be words or
    // clues, the file is refused.
    let is_tie = |rival: &&&Proposal| {
        judge::is_tie(best.cost, rival.cost)
            && rival.has_clues() != best.has_clues()
            && (rival.is_run() || best.is_run())
    };
    if let Some(tied) = close.iter().find(is_tie) {
        rivals.insert(0, best.options_beside(tied));
        let doubt = "could hold only words, or words and their clues".into();
        bail!(Undecided { doubt, readings: rivals });
    }
    let is_numbers = |&column: &usize| are_row_numbers(&column_of(&best.entries, column));
    Ok(BestReading {
        split: best.sample.split.clone(),
        layout: best.layout.clone(),
        rivals,
        number_columns: (0..best.first_column).filter(is_numbers).collect(),
    })
}

/// Whether cells count up, perhaps with each number on several rows, or from 1 again for another list.
fn are_row_numbers(cells: &[&str]) -> bool {
    let number = |cell: &&str| cell.trim_matches(['#', '(', ')', '.']).parse::<u32>().ok();
    let follows = |pair: &[u32]| pair[1] == 1 || matches!(pair[1].checked_sub(pair[0]), Some(0 | 1));
    let numbers: Option<Vec<u32>> = cells.iter().map(number).collect();
    numbers.is_some_and(|numbers| numbers.windows(2).all(follows))
}

fn choice_of_columns(best: &Proposal, proposals: &[Proposal]) -> Undecided {
    let header = &best.layout.header;
    let siblings = proposals
        .iter()
        .filter(|other| std::ptr::eq(other.sample, best.sample) && other.layout.top == best.layout.top);
    let mut columns: Vec<usize> = siblings.filter_map(|sibling| Some(sibling.columns()?.word)).collect();
    columns.sort_unstable();
    let mut readings: Vec<Reading> =
        columns.into_iter().map(|column| Reading::of_column(Column::under(header, column))).collect();
    readings.push(Reading::of_all());
    Undecided { doubt: format!("has a list in each of {} columns", best.parallel_lists), readings }
}

impl BestReading {
    /// Reads the whole file, of which a sample was judged.
    fn read<'a>(
        &self,
        records: impl Iterator<Item = Result<Record<'a>>>,
        reading: &Reading,
        sink: RowSink,
    ) -> Result<Findings> {
        let Passed { lines, mut columns, book_columns, spill, .. } = self.layout.walk(records, sink)?;
        // An unquoted comma in a clue spills the rest of it into a cell of its own.
        if let (Some(line), None) = (spill, &reading.clue_column) {
            bail!(self.spill(line));
        }
        // A user who named the clue column, or one list of several, needs no notice of the other columns.
        // Cells beyond the table's width are still mentioned.
        let is_one_of_several = matches!(self.layout.form, Form::Table(Columns { has_neighbours: true, .. }));
        let are_known = reading.clue_column.is_some() || reading.word_column.is_some() && is_one_of_several;
        columns.retain(|column| {
            !self.number_columns.contains(column) && (!are_known || *column >= self.layout.width)
        });

        let mut remarks = Vec::from_iter(lines.remark(RemarkKind::LinesLeftOut));
        remarks.extend(self.names_of(columns).remark(RemarkKind::ColumnsLeftOut));
        remarks.extend(self.names_of(book_columns).remark(RemarkKind::BookColumns));
        Ok(Findings { remarks, rivals: self.rivals.clone(), is_plain: false })
    }

    fn names_of(&self, columns: BTreeSet<usize>) -> Examples {
        let name = |column: usize| match self.layout.header.get(column) {
            Some(heading) if !heading.is_empty() => quoted(heading),
            _ => (column + 1).to_string(),
        };
        columns.into_iter().map(name).collect()
    }

    fn spill(&self, line: usize) -> Undecided {
        let mut readings = Vec::new();
        if let Form::Table(Columns { word, clue, .. }) = self.layout.form {
            if word == 0 && self.layout.width == 2 {
                readings.push(Reading { splits_once: true, ..self.split.options() });
            }
            readings.push(Reading::of_clue_column(Column::at(clue.unwrap_or(word + 1))));
        }
        readings.extend(self.rivals.iter().cloned());
        let doubt = format!(
            "has more cells on line {line} than on the others; put quotes around a cell that holds the separator"
        );
        Undecided { doubt, readings }
    }
}
