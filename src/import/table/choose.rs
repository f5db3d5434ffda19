//! Proposes the layouts that a file's samples allow, and takes the one that the judge likes best.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};

use super::columns::Survey;
use super::layout::Passed;
use super::{Asides, Columns, Form, Layout, Provenance, Record, Sample, column_of};
use crate::import::error::Undecided;
use crate::import::judge::{self, Cost, Top};
use crate::import::text::{LIST_SEPARATORS, Split};
use crate::import::typed::is_number;
use crate::import::{Column, Examples, Findings, InputFormat, Reading, RemarkKind, Sink, excerpt};

/// How many of the readings that come close to the best are offered.
const MAX_RIVALS: usize = 8;

/// One way to read a file.
pub struct Proposal<'a> {
    pub sample: &'a Sample<'a>,
    /// The sample's rows that are taken as entries.
    pub entries: Vec<&'a Record<'a>>,
    pub layout: Layout,
    /// The column that comes first among those that could hold the words.
    pub first_column: usize,
    /// How many lists are plainly side by side, if the user has yet to choose among them.
    parallel_lists: usize,
    /// Whether the columns can all be read as lists of their own.
    has_several_lists: bool,
    pub top_cost: Cost,
    /// With that of the top.
    cost: Cost,
}

/// The reading that was taken.
pub struct Choice {
    pub split: Split,
    provenance: Provenance,
    layout: Layout,
    rivals: Vec<Reading>,
    /// The columns that only count the rows, and so are not missed.
    number_columns: Vec<usize>,
}

pub fn choose(samples: &[Sample], reading: &Reading) -> Result<Choice> {
    let mut proposals = Vec::new();
    // A fault in one proposal, such as a named column that it lacks, matters only if none is left.
    let mut faults = Vec::new();
    for sample in samples {
        faults.extend(propose(sample, reading, &mut proposals).err());
    }
    proposals.sort_by_key(|proposal| proposal.cost);
    let Some((best, others)) = proposals.split_first() else {
        // The first sample is not split, and the second has the likeliest separator.
        return Err(faults.into_iter().take(2).next_back().context("it has no words")?);
    };
    if best.parallel_lists > 0 {
        bail!(choice_of_columns(best, &proposals));
    }
    let close: Vec<&Proposal> =
        others.iter().filter(|other| judge::is_close(best.cost, other.cost)).take(MAX_RIVALS).collect();
    let mut rivals: Vec<Reading> = close.iter().map(|rival| rival.options_beside(best)).collect();
    if best.has_several_lists && close.iter().any(|rival| rival.layout.top == best.layout.top) {
        rivals.push(Reading::of_all());
    }
    // A doubt about the top or the columns is told, but words that may be clues are not worth the risk.
    let is_tie = |rival: &&&Proposal| {
        judge::is_tie(best.cost, rival.cost)
            && rival.has_clues() != best.has_clues()
            && (rival.is_run() || best.is_run())
    };
    if let Some(tied) = close.iter().find(is_tie) {
        rivals.insert(0, best.options_beside(tied));
        bail!(Undecided {
            doubt: "could hold only words, or words and their clues".into(),
            readings: rivals
        });
    }
    let is_numbers = |&column: &usize| column_of(&best.entries, column).iter().all(|cell| is_number(cell));
    Ok(Choice {
        split: best.sample.split.clone(),
        provenance: best.sample.provenance,
        layout: best.layout.clone(),
        rivals,
        number_columns: (0..best.first_column).filter(is_numbers).collect(),
    })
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

/// Adds a proposal for each likely top of a sample, and each form that the rows below could have.
fn propose<'a>(sample: &'a Sample<'a>, reading: &Reading, proposals: &mut Vec<Proposal<'a>>) -> Result<()> {
    // In an export every row is an entry, even "Level 42" with no clue.
    let is_export = sample.records.first().is_some_and(|first| first.cells == ["word", "clue"]);
    let is_literal = is_export
        || reading.header_line == Some(0)
        || reading.format == Some(InputFormat::Lines)
        || matches!(sample.provenance, Provenance::Headless | Provenance::Headed);
    let asides = if is_literal { Asides::default() } else { Asides::of(sample) };
    let mut fault = None;
    let count_before = proposals.len();
    for top in judge::tops(sample, asides, reading)? {
        let Top { line, rows, header, is_header_certain, entries, cost } = top;
        let narrowest = entries.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
        let width = if header.is_empty() { narrowest.unwrap_or(1) } else { header.len() };
        let layout = Layout {
            top: line,
            top_rows: rows,
            header,
            is_header_certain,
            form: Form::Words,
            asides,
            has_labels: !is_literal,
            tells_of_comments: sample.provenance == Provenance::Document,
            width,
        };
        let run = Proposal {
            sample,
            entries,
            layout,
            first_column: 0,
            parallel_lists: 0,
            has_several_lists: false,
            top_cost: cost,
            cost,
        };
        match tables_like(&run, reading) {
            Ok(tables) => proposals.extend(tables),
            Err(error) => fault = fault.or(Some(error)),
        }
        if run.may_be_run(reading) {
            proposals.push(run);
        }
    }
    for proposal in &mut proposals[count_before..] {
        proposal.cost = judge::cost_of(proposal);
    }
    fault.map_or(Ok(()), Err)
}

/// The tables that have the same top as a run of words.
fn tables_like<'a>(run: &Proposal<'a>, reading: &Reading) -> Result<Vec<Proposal<'a>>> {
    let is_found_by_spaces = run.sample.split.separator() == Some(" ") && reading.delimiter.is_none();
    if reading.format == Some(InputFormat::List)
        || run.sample.split == Split::List
        || is_found_by_spaces && matches!(run.sample.split, Split::Columns(_))
    {
        return Ok(Vec::new());
    }
    let survey = Survey::new(&run.layout.header, &run.entries, reading)?;
    let side_by_side = if reading.word_column.is_none() { survey.side_by_side() } else { Vec::new() };
    let lists = survey.proposals();
    let first_column = lists.first().map_or(0, |list| list.word);
    let has_several_lists = !side_by_side.is_empty() && !reading.reads_all;
    let forms = if reading.reads_all && !side_by_side.is_empty() {
        vec![Form::SideBySide(side_by_side)]
    } else {
        lists.into_iter().map(Form::Table).collect()
    };
    let table = |form| Proposal {
        entries: run.entries.clone(),
        layout: Layout { form, ..run.layout.clone() },
        first_column,
        parallel_lists: if has_several_lists { survey.parallel.len() } else { 0 },
        has_several_lists,
        ..*run
    };
    Ok(forms.into_iter().map(table).collect())
}

impl Proposal<'_> {
    pub fn columns(&self) -> Option<&Columns> {
        match &self.layout.form {
            Form::Table(columns) => Some(columns),
            Form::Words | Form::SideBySide(_) => None,
        }
    }

    pub fn is_run(&self) -> bool {
        self.layout.form == Form::Words
    }

    fn has_clues(&self) -> bool {
        self.columns().is_some_and(|columns| columns.clue.is_some())
    }

    fn may_be_run(&self, reading: &Reading) -> bool {
        let is_said_to_be_table = reading.names_a_column()
            || !(self.sample.provenance.is_typed() || self.sample.provenance == Provenance::Sheet);
        let is_split_in_two =
            matches!(self.sample.split, Split::Once(_) | Split::ClueBelow | Split::Cards { .. });
        let has_several_cells = self.entries.iter().any(|row| row.alone().is_none());
        // When every list is asked for, the columns of a sheet are those lists.
        let wants_columns = reading.reads_all && !self.sample.is_typed() && self.entries.len() > 1;
        reading.format == Some(InputFormat::List)
            || has_several_cells
                && !is_said_to_be_table
                && !is_split_in_two
                && !wants_columns
                && self.layout.header.is_empty()
    }

    /// What the user would add to get this reading instead of another.
    fn options_beside(&self, other: &Self) -> Reading {
        let split = &self.sample.split;
        let is_other_split = *split != other.sample.split;
        let mut options = if is_other_split { split.options() } else { Reading::default() };
        if self.is_run() && (is_other_split || !other.is_run()) {
            let is_usual = split
                .separator()
                .is_none_or(|separator| separator.len() == 1 && separator.contains(LIST_SEPARATORS));
            options = if is_usual { Reading::default() } else { split.options() };
            options.format = Some(InputFormat::List);
        }
        // With these formats no title is looked for.
        let must_name_top = options.format.is_some() && self.layout.top > 0;
        if must_name_top || self.layout.top != other.layout.top {
            options.header_line = Some(self.layout.top);
        }
        if let Some(columns) = self.columns() {
            let is_other_column =
                !is_other_split && other.columns().is_some_and(|others| others.word != columns.word);
            if is_other_column || columns.word != self.first_column {
                options.word_column = Some(Column::under(&self.layout.header, columns.word));
            } else if other.is_run() && !matches!(split, Split::None | Split::Once(_) | Split::Cards { .. }) {
                options.clue_column = columns.clue.map(Column::at);
            }
        }
        options
    }
}

impl Choice {
    /// Reads the whole file, of which a sample was judged.
    pub fn read<'a>(
        &self,
        records: impl Iterator<Item = Result<Record<'a>>>,
        reading: &Reading,
        sink: Sink,
    ) -> Result<Findings> {
        let Passed { lines, mut columns, book_columns, spill, .. } = self.layout.walk(records, sink)?;
        // An unquoted comma in a clue spills the rest of it into a cell of its own.
        if let (Some(line), None) = (spill, &reading.clue_column) {
            bail!(self.spill(line));
        }
        // Whoever names the clues, or one list of several, knows of the other columns, but perhaps not of cells that spilled.
        let is_one_of_several = matches!(self.layout.form, Form::Table(Columns { has_neighbours: true, .. }));
        let are_known = reading.clue_column.is_some() || reading.word_column.is_some() && is_one_of_several;
        columns.retain(|column| {
            !self.number_columns.contains(column) && (!are_known || *column >= self.layout.width)
        });

        let mut remarks = Vec::new();
        if lines.count > 0 {
            remarks.push(RemarkKind::LinesLeftOut(lines));
        }
        if !columns.is_empty() {
            remarks.push(RemarkKind::ColumnsLeftOut(self.names_of(columns)));
        }
        if !book_columns.is_empty() {
            remarks.push(RemarkKind::BookColumns(self.names_of(book_columns)));
        }
        let is_plain = self.split == Split::None && self.provenance != Provenance::Document;
        Ok(Findings { remarks, rivals: self.rivals.clone(), is_plain })
    }

    fn names_of(&self, columns: BTreeSet<usize>) -> Examples {
        let mut names = Examples::default();
        for column in columns {
            names.add(|| match self.layout.header.get(column) {
                Some(heading) if !heading.is_empty() => format!("\"{}\"", excerpt(heading)),
                _ => (column + 1).to_string(),
            });
        }
        names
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
