//! What the judge scores.

use super::cost::Cost;
use crate::import::reading::{Column, InputFormat, Reading};
use crate::import::record::Record;
use crate::import::table::{Columns, Form, TableLayout};
use crate::import::text::{LIST_SEPARATORS, Sample, Split};

/// One way to read a file.
pub struct Proposal<'a> {
    pub sample: &'a Sample<'a>,
    /// The sample's rows that are taken as entries.
    pub entries: Vec<&'a Record<'a>>,
    pub layout: TableLayout,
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

impl<'a> Proposal<'a> {
    /// One that has no entries and no cost yet.
    pub fn new(sample: &'a Sample<'a>, layout: TableLayout) -> Self {
        Self {
            sample,
            entries: Vec::new(),
            layout,
            first_column: 0,
            parallel_lists: 0,
            has_several_lists: false,
            top_cost: 0,
            cost: 0,
        }
    }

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
