//! Where a table's words are, and the walk through its records that yields them.

use std::collections::BTreeSet;

use super::asides::Asides;
use super::columns::Columns;
use crate::import::error::{MAX_COLUMNS, Result};
use crate::import::record::Record;
use crate::import::remark::Examples;
use crate::import::row::{ListRow, RowSink, join_names};
use crate::import::typed::{bare, is_number, is_sentence};

/// A label such as "Week 1:" before fewer words than this may be a word before its clue.
const MIN_LABELLED_WORDS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a reading has only one")]
pub enum Form {
    /// Every cell is a word.
    #[default]
    Words,
    /// Each row is one entry.
    Table(Columns),
    /// Each row has an entry of each of several lists.
    SideBySide(Vec<Columns>),
}

#[derive(Clone, Debug, Default)]
pub struct TableLayout {
    /// The last line of the titles and the header, or 0 if there are none.
    pub top: usize,
    /// How many rows they are. In JSON several rows may share a line.
    pub top_rows: usize,
    /// Empty if there is none.
    pub header: Vec<String>,
    /// Whether the header is so obvious that it needs no notice.
    pub is_header_certain: bool,
    pub form: Form,
    pub asides: Asides,
    /// Whether a run of words may begin with its heading, as in `Week 1: said, they, were`.
    pub has_labels: bool,
    /// Whether to say which comments were left out. A document's headings come as comments.
    pub tells_of_comments: bool,
    /// How many cells a row should have at most.
    pub width: usize,
}

/// What a walk passed over.
#[derive(Default)]
pub struct Passed {
    pub lines: Examples,
    pub columns: BTreeSet<usize>,
    /// These are in the rows, but only a book reads them.
    pub book_columns: BTreeSet<usize>,
    /// How many of the lines below the top were sentences, which could have been clues.
    pub sentences: usize,
    /// The first line with more cells than it should have.
    pub spill: Option<usize>,
}

/// What rows inherit from those above them.
#[derive(Default)]
struct Inherited {
    section: String,
    theme: String,
}

impl TableLayout {
    pub fn walk<'a>(
        &self,
        records: impl Iterator<Item = Result<Record<'a>>>,
        sink: RowSink,
    ) -> Result<Passed> {
        let mut passed = Passed::default();
        let mut inherited = Inherited::default();
        let mut last_line = None;
        let mut rows_seen = 0;
        for record in records {
            let record = record?;
            if record.is_blank() || record.is_rule() {
                continue;
            }
            let follows_gap = last_line.replace(record.line).is_none_or(|last| record.line > last + 1);
            rows_seen += usize::from(!record.is_comment());
            let is_in_top = rows_seen <= self.top_rows;
            if record.is_comment() {
                if self.tells_of_comments {
                    passed.lines.add_line(record.line, record.cell(0));
                }
                inherited.begin_section(record.cell(0));
            } else if rows_seen == self.top_rows && !self.header.is_empty() {
                if !self.is_header_certain {
                    passed.lines.add_line(record.line, &record.text());
                }
            } else if self.asides.includes(&record, follows_gap) {
                passed.lines.add_line(record.line, &record.text());
                passed.sentences += usize::from(!is_in_top && is_sentence(record.first_filled()));
                inherited.begin_section(&record.text());
            } else if is_in_top {
                passed.lines.add_line(record.line, &record.text());
            } else if self.top == 0 || !record.repeats(&self.header) {
                self.emit(&record, &mut inherited, &mut passed, sink)?;
            }
        }
        Ok(passed)
    }

    fn emit(
        &self,
        record: &Record,
        inherited: &mut Inherited,
        passed: &mut Passed,
        sink: RowSink,
    ) -> Result<()> {
        let lists = match &self.form {
            Form::Words => return self.emit_words(record, inherited, passed, sink),
            Form::Table(columns) => std::slice::from_ref(columns),
            Form::SideBySide(lists) => lists,
        };
        for (column, cell) in record.cells.iter().enumerate() {
            if cell.is_empty() {
                continue;
            }
            if lists.iter().any(|list| list.settings.contains(&Some(column))) {
                passed.book_columns.insert(column);
            } else if !lists.iter().any(|list| list.reads(column)) {
                if column >= self.width {
                    passed.spill.get_or_insert(record.line);
                }
                if column < MAX_COLUMNS {
                    passed.columns.insert(column);
                }
            }
        }
        for list in lists {
            inherited.take_from(record, list, &self.header);
            let row = row_of(record, list, inherited);
            if list.has_neighbours && row.word.is_empty() {
                continue;
            }
            if let Some(quiz) = &list.quiz {
                quiz.answers(record).into_iter().try_for_each(|word| sink(ListRow { word, ..row }))?;
            } else if lists.len() == 1 {
                sink(row)?;
            } else {
                sink(ListRow { section: &self.column_name(list.word), ..row })?;
            }
        }
        Ok(())
    }

    fn emit_words(
        &self,
        record: &Record,
        inherited: &mut Inherited,
        passed: &mut Passed,
        sink: RowSink,
    ) -> Result<()> {
        let mut words = record.filled();
        let mut first = words.next();
        if let Some((label, word)) = self.label_of(record) {
            passed.lines.add_line(record.line, label);
            inherited.begin_section(label);
            first = Some(word);
        }
        for word in first.into_iter().chain(words) {
            sink(ListRow {
                line: record.line,
                word: bare(word),
                section: &inherited.section,
                ..ListRow::default()
            })?;
        }
        Ok(())
    }

    /// The heading at the start of a run of words, and the first word.
    pub fn label_of<'r>(&self, record: &'r Record) -> Option<(&'r str, &'r str)> {
        let may_have_label = self.has_labels && record.filled().nth(MIN_LABELLED_WORDS - 1).is_some();
        record.first_filled().split_once(": ").filter(|_| may_have_label)
    }

    fn column_name(&self, column: usize) -> String {
        match self.header.get(column) {
            Some(heading) if !heading.is_empty() => heading.clone(),
            _ => format!("Column {}", column + 1),
        }
    }
}

impl Inherited {
    /// An instruction between a heading and its list does not take the heading's place.
    fn begin_section(&mut self, heading: &str) {
        if self.section.is_empty() || !heading.ends_with(['.', '!', '?']) {
            self.section = bare(heading).trim_end_matches([':', '：']).to_owned();
        }
    }

    /// A theme or a week may be named on its first row only, as with merged cells.
    fn take_from(&mut self, record: &Record, list: &Columns, header: &[String]) {
        let filled = |column: Option<usize>| column.filter(|&column| !record.cell(column).is_empty());
        if let Some(column) = filled(list.theme) {
            let name = record.cell(column);
            self.theme = if list.has_groups && is_number(name) {
                join_names(&header[column], name)
            } else {
                name.to_owned()
            };
        }
        if let Some(column) = filled(list.section) {
            let name = record.cell(column);
            self.section = if is_number(name) { join_names(&header[column], name) } else { name.to_owned() };
        }
    }
}

fn row_of<'r>(record: &'r Record, list: &Columns, inherited: &'r Inherited) -> ListRow<'r> {
    let cell = |column: Option<usize>| column.map_or("", |column| record.cell(column));
    let word = record.cell(list.word);
    let [difficulty, size, shape, message, chapter, note, directions] = list.settings.map(cell);
    ListRow {
        line: record.line,
        word: if list.has_bullets { bare(word) } else { word },
        article: cell(list.article),
        plural: cell(list.plural),
        clue: cell(list.clue),
        credit: cell(list.credit),
        picture: cell(list.picture),
        language: cell(list.language),
        theme: &inherited.theme,
        // Where a column names the themes, a heading above the table does not.
        section: if list.theme.is_some() && !list.has_groups { "" } else { &inherited.section },
        difficulty,
        size,
        shape,
        message,
        chapter,
        note,
        directions,
        untidied: None,
    }
}
