//! Takes the proposal that costs least, and reads the whole file by it.

use std::collections::BTreeSet;

use super::propose::propose;
use crate::import::error::{ListError, ReadError, Result, TOO_MANY_COLUMNS, Undecided};
use crate::import::judge::{self, Proposal};
use crate::import::reading::{Column, Reading};
use crate::import::record::{Record, column_of};
use crate::import::remark::{Examples, RemarkKind, quoted};
use crate::import::row::{Findings, RowSink};
use crate::import::table::{Columns, Form, Passed, TableLayout};
use crate::import::text::{Sample, Split};

/// How many of the readings that come close to the best are offered.
const MAX_RIVALS: usize = 8;

/// The reading that was taken.
pub struct BestReading {
    pub split: Split,
    layout: TableLayout,
    rivals: Vec<Reading>,
    /// The columns that only count the rows, and so need no notice.
    number_columns: Vec<usize>,
}

pub fn choose(samples: &[Sample], reading: &Reading) -> Result<BestReading> {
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
    pub fn read<'a>(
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
            readings.push(Reading {
                clue_column: Some(Column::at(clue.unwrap_or(word + 1))),
                ..Reading::default()
            });
        }
        readings.extend(self.rivals.iter().cloned());
        let doubt = format!(
            "has more cells on line {line} than on the others; put quotes around a cell that holds the separator"
        );
        Undecided { doubt, readings }
    }
}
