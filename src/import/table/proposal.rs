//! Proposes the layouts that a sample of a file allows.

use anyhow::Result;

use super::columns::Survey;
use super::{Asides, Columns, Form, Layout, Provenance, Record, Sample};
use crate::import::judge::{self, Cost, Top};
use crate::import::text::{LIST_SEPARATORS, Split};
use crate::import::{Column, InputFormat, Reading};

/// One way to read a file.
pub struct Proposal<'a> {
    pub sample: &'a Sample<'a>,
    /// The sample's rows that are taken as entries.
    pub entries: Vec<&'a Record<'a>>,
    pub layout: Layout,
    /// The column that comes first among those that could hold the words.
    pub first_column: usize,
    /// How many lists are plainly side by side, if the user has yet to choose among them.
    pub parallel_lists: usize,
    /// Whether the columns can all be read as lists of their own.
    pub has_several_lists: bool,
    pub top_cost: Cost,
    /// With that of the top.
    pub cost: Cost,
}

/// Adds a proposal for each likely top of a sample, and each form that the rows below could have.
pub fn propose<'a>(
    sample: &'a Sample<'a>,
    reading: &Reading,
    proposals: &mut Vec<Proposal<'a>>,
) -> Result<()> {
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

    pub fn has_clues(&self) -> bool {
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
    pub fn options_beside(&self, other: &Self) -> Reading {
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
