//! Proposes the layouts that a sample of a file allows.

use crate::import::error::Result;
use crate::import::judge::{self, Proposal};
use crate::import::reading::{InputFormat, Reading};
use crate::import::record::Provenance;
use crate::import::table::{Asides, Form, Survey, TableLayout};
use crate::import::text::{Sample, Split};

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
    let layout = TableLayout {
        asides: if is_literal { Asides::default() } else { Asides::of(sample) },
        has_labels: !is_literal,
        tells_of_comments: sample.provenance == Provenance::Document,
        ..TableLayout::default()
    };
    let mut fault = None;
    let count_before = proposals.len();
    for mut run in judge::tops(&Proposal::new(sample, layout), reading)? {
        let narrowest = run.entries.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
        run.layout.width =
            if run.layout.header.is_empty() { narrowest.unwrap_or(1) } else { run.layout.header.len() };
        match tables_like(&run, reading) {
            Ok(tables) => proposals.extend(tables),
            Err(error) => fault = fault.or(Some(error)),
        }
        if may_be_run(&run, reading) {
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
        layout: TableLayout { form, ..run.layout.clone() },
        first_column,
        parallel_lists: if has_several_lists { survey.parallel.len() } else { 0 },
        has_several_lists,
        ..*run
    };
    Ok(forms.into_iter().map(table).collect())
}

fn may_be_run(run: &Proposal, reading: &Reading) -> bool {
    let is_said_to_be_table = reading.names_a_column()
        || !(run.sample.provenance.is_typed() || run.sample.provenance == Provenance::Sheet);
    let is_split_in_two = matches!(run.sample.split, Split::Once(_) | Split::ClueBelow | Split::Cards { .. });
    let has_several_cells = run.entries.iter().any(|row| row.alone().is_none());
    // When every list is asked for, the columns of a sheet are those lists.
    let wants_columns = reading.reads_all && !run.sample.is_typed() && run.entries.len() > 1;
    reading.format == Some(InputFormat::List)
        || has_several_cells
            && !is_said_to_be_table
            && !is_split_in_two
            && !wants_columns
            && run.layout.header.is_empty()
}
