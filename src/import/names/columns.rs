//! Finds the columns of a class list that hold the names, or says which might.

use super::cell::{Likeness, is_east_asian, likeness, name_in};
use super::words::{ClassTerm, Heading, NamePart, is_other_heading, is_title};
use crate::diagnostic::Result;
use crate::import::error::MAX_COLUMNS;
use crate::import::reading::Column;
use crate::import::record::{Record, column_of, width_of};
use crate::import::typed::{is_number, most};

/// How far down a header is looked for.
pub const MAX_TITLE_ROWS: usize = 20;
/// How many rows show what a column holds.
const SAMPLE_ROWS: usize = 50;
const MAX_OFFERED_COLUMNS: usize = 6;
/// In place of a column, this says that every cell is a name.
const EVERY_CELL: &str = "all";

/// Where the names are.
pub struct NameLayout {
    /// The position of the header among the rows.
    pub header: Option<usize>,
    pub source: NameSource,
}

pub enum NameSource {
    /// These columns, in this order.
    Columns(Vec<usize>),
    Parts(Parts),
    EveryCell,
}

/// The columns that the headings name.
pub struct Parts {
    pub first: Option<usize>,
    pub prefix: Option<usize>,
    pub last: Option<usize>,
    /// It serves a row that has no first name.
    pub whole: Option<usize>,
    pub preferred_first: Option<usize>,
    pub preferred_last: Option<usize>,
    pub is_family_first: bool,
}

/// The ways to name columns that might hold the names.
pub type Choices = Vec<Vec<Column>>;

fn cells<'r>(row: &'r Record) -> impl Iterator<Item = &'r str> {
    row.cells.iter().take(MAX_COLUMNS).map(AsRef::as_ref)
}

/// How many of a row's cells head names, and how many head anything else. A header is unlike the rows around it,
/// where "Student" might be every pupil's role.
fn headings_in(rows: &[Record], place: usize) -> (usize, usize) {
    let row = &rows[place];
    let neighbours = [rows[..place].last().filter(|above| above.alone().is_none()), rows.get(place + 1)];
    let is_new =
        |&(column, cell): &(usize, &str)| neighbours.iter().flatten().all(|it| it.cell(column) != cell);
    let new = || cells(row).enumerate().filter(is_new).map(|(_, cell)| cell);
    let of_names = Vec::from_iter(new().filter(|cell| Heading::of(cell).is_some()));
    let others = new().filter(|cell| Heading::of(cell).is_none() && is_other_heading(cell)).count();
    let is_pupil = match of_names[..] {
        [only] if others == 0 => {
            // "Adi" is a first name, but the Turkish "Adı" is a heading.
            ClassTerm::AlsoFirstName.has(only) && only.is_ascii()
                || ClassTerm::AlsoSurname.has(only) && row.alone().is_none()
        }
        _ => false,
    };
    (if is_pupil { 0 } else { of_names.len() }, others)
}

/// The row with the most headings, if one of them heads names.
pub fn header_of_names(rows: &[Record]) -> Option<usize> {
    let counted = (0..rows.len().min(MAX_TITLE_ROWS)).map(|row| (row, headings_in(rows, row)));
    // `max_by_key` takes the last of equals, and the first is wanted.
    let best = counted.rev().filter(|(_, (names, _))| *names > 0).max_by_key(|&(_, counts)| counts);
    best.map(|(row, _)| row)
}

/// The first row that is not a title.
fn top(rows: &[Record]) -> usize {
    let is_table = most(rows, |row| row.alone().is_none());
    let is_above = |row: &Record| {
        row.alone().is_some_and(|line| is_title(line) || is_table && likeness(line) == Likeness::None)
    };
    rows.iter().take(MAX_TITLE_ROWS).position(|row| !is_above(row)).unwrap_or(0)
}

/// A header that does not say where the names are: it has other headings, or has words above numbers or addresses.
fn other_header(rows: &[Record]) -> Option<usize> {
    let top = top(rows);
    let row = rows.get(top).filter(|row| row.alone().is_none())?;
    let below = sample(rows, Some(top));
    let heads = |(column, cell): (usize, &str)| {
        // In "Ada,allergy" the second cell is a note.
        if likeness(cell) < likeness(row.first_filled()) && cell.starts_with(char::is_lowercase) {
            return false;
        }
        let values = column_of(&below, column);
        let are_figures =
            values.len() * 2 > below.len() && values.iter().all(|it| is_number(it) || it.contains('@'));
        is_other_heading(cell) && !values.iter().any(|value| is_other_heading(value))
            || are_figures && likeness(cell) != Likeness::None
    };
    cells(row).enumerate().any(heads).then_some(top).filter(|_| !below.is_empty())
}

/// The first rows below the header, or below any titles.
fn sample<'r, 'a>(rows: &'r [Record<'a>], header: Option<usize>) -> Vec<&'r Record<'a>> {
    rows.iter().skip(header.map_or_else(|| top(rows), |row| row + 1)).take(SAMPLE_ROWS).collect()
}

fn width(rows: &[&Record]) -> usize {
    width_of(rows.iter().copied()).min(MAX_COLUMNS)
}

/// What most of a column is like, counting its empty cells.
fn likeness_of(rows: &[&Record], column: usize) -> Likeness {
    let mut all = Vec::from_iter(rows.iter().map(|row| likeness(row.cell(column))));
    all.sort();
    all.get(all.len() / 2).copied().unwrap_or(Likeness::None)
}

/// The layout that the user asked for. To name a column by its heading is to say that its row is the header.
pub fn named(rows: &[Record], asked: &[Column]) -> Result<NameLayout> {
    let known = header_of_names(rows).or_else(|| other_header(rows));
    let candidates = || known.into_iter().chain(0..rows.len().min(MAX_TITLE_ROWS));
    let row_of = |column: &Column| candidates().find(|&row| column.in_header(&rows[row].cells).is_some());
    // A comma parts two columns, unless it is in a heading. A letter names a column, though a cell may hold it.
    let row_of =
        |column: &Column| row_of(column).filter(|&row| column.position().is_none() || Some(row) == known);
    let split = |column: &Column| {
        if row_of(column).is_some() { vec![column.clone()] } else { column.split_at_commas() }
    };
    let asked = Vec::from_iter(asked.iter().flat_map(split));
    let named_header = asked.iter().find_map(row_of);
    if named_header.is_none() && matches!(&asked[..], [only] if only.to_string() == EVERY_CELL) {
        return Ok(NameLayout { header: known, source: NameSource::EveryCell });
    }
    let header = named_header.or(known);
    let headings = header.map_or(&[][..], |row| &rows[row].cells);
    let width = width(&Vec::from_iter(rows));
    let columns = asked.iter().map(|column| column.find(headings, width)).collect::<Result<Vec<_>>>()?;
    Ok(NameLayout { header, source: NameSource::Columns(columns) })
}

/// The layout, if there is no doubt of it.
pub fn find(rows: &[Record]) -> Result<NameLayout, Choices> {
    if let Some(header) = header_of_names(rows) {
        let parts = parts_under(&rows[header], &sample(rows, Some(header)));
        let layout = parts.map(|parts| NameLayout { header: Some(header), source: NameSource::Parts(parts) });
        return layout.ok_or_else(|| choices(rows, Some(header), false));
    }
    let header = other_header(rows);
    let sample = sample(rows, header);
    let filled = Vec::from_iter((0..width(&sample)).filter(|&column| !column_of(&sample, column).is_empty()));
    let likenesses = filled.iter().map(|&column| (column, likeness_of(&sample, column)));
    let mut possible = likenesses.filter(|&(_, likeness)| likeness != Likeness::None);
    let is_other = |column: usize| header.is_some_and(|row| is_other_heading(rows[row].cell(column)));
    // Names come before whatever else is said in words, and nothing after them may be as like a name.
    let column = match (&filled[..], possible.next()) {
        (&[only], _) => Some(only),
        (_, Some((first, best))) => {
            possible.all(|(column, it)| it < best || is_other(column)).then_some(first)
        }
        (_, None) => None,
    };
    let may_have_header = header.is_none() && may_be_header(&sample);
    match column {
        Some(column) if !may_have_header && !is_other(column) => {
            Ok(NameLayout { header, source: NameSource::Columns(vec![column]) })
        }
        _ => Err(choices(rows, header, may_have_header)),
    }
}

/// Whether the first row is unlike those below it, as headings in an unknown language are.
fn may_be_header(rows: &[&Record]) -> bool {
    let Some((first, below)) = rows.split_first().filter(|(_, below)| below.len() > 1) else { return false };
    let has_one_word = |cell: &str| !name_in(cell, false).text.contains(' ');
    let stands_out = |(column, cell): (usize, &str)| {
        let values = column_of(below, column);
        let is_alone = has_one_word(cell) && values.len() > 2 && !values.iter().any(|it| has_one_word(it));
        let heads_notes = !values.is_empty() && values.iter().all(|value| likeness(value) < Likeness::Name);
        likeness(cell) == Likeness::Name && (is_alone || heads_notes)
    };
    cells(first).enumerate().any(stands_out)
}

/// The columns under the headings of names, unless two claim to hold the same or the cells below are not names.
fn parts_under(header: &Record, rows: &[&Record]) -> Option<Parts> {
    // A column headed "Student" may hold numbers.
    let holds_names = |column| {
        let values = column_of(rows, column);
        values.iter().filter(|it| likeness(it) != Likeness::None).count() * 2 >= values.len()
    };
    let headings = cells(header).enumerate().filter_map(|(column, cell)| Some((column, Heading::of(cell)?)));
    let mut headings = Vec::from_iter(headings);
    if width(rows) > 1 {
        headings.retain(|&(column, _)| holds_names(column));
    }
    // Beside "Student name", a plain "First name" is the pupil's only if the two agree.
    let of_pupil =
        headings.iter().find(|(_, it)| it.is_of_pupil && it.part == NamePart::Whole).map(|it| it.0);
    let mut is_clear = true;
    let mut column_for = |part: NamePart| {
        let mut found = Vec::from_iter(headings.iter().filter(|(_, heading)| heading.part == part));
        if part != NamePart::Whole && found.iter().any(|(_, heading)| heading.is_of_pupil) {
            found.retain(|(_, heading)| heading.is_of_pupil);
        }
        is_clear &= found.len() <= 1;
        found.first().map(|(column, _)| *column)
    };
    let (whole, first, last) =
        (column_for(NamePart::Whole), column_for(NamePart::First), column_for(NamePart::Last));
    let (prefix, preferred_first) = (column_for(NamePart::Prefix), column_for(NamePart::PreferredFirst));
    let preferred_last = column_for(NamePart::PreferredLast);
    if let (Some(whole), Some(first), Some(_)) = (of_pupil, first, last) {
        is_clear &= rows.iter().any(|row| super::cell::holds(row.cell(whole), row.cell(first)));
    }
    // In "Name, Vorname" a name is the last name, and in "Nombre, Apellidos" the first.
    let (first, last, whole) = match (first, last) {
        (Some(_), None) => (first, whole, None),
        (None, Some(_)) => (whole, last, None),
        _ => (first, last, whole),
    };
    // The rest of a name may be in a column with no heading, or with an unknown one.
    let is_unexplained = |column: usize| {
        let heading = header.cell(column);
        let is_open = if first.or(whole).or(preferred_first).is_none() {
            !is_other_heading(heading)
        } else {
            column >= header.cells.len()
        };
        is_open && Heading::of(heading).is_none() && likeness_of(rows, column) == Likeness::Name
    };
    is_clear &=
        first.or(last).or(whole).or(preferred_first).is_some() && !(0..width(rows)).any(is_unexplained);
    let is_family_first = last.is_some_and(|column| is_east_asian(header.cell(column)));
    is_clear.then_some(Parts { first, prefix, last, whole, preferred_first, preferred_last, is_family_first })
}

/// Each column that looks like names, and each two that stand side by side. Others are not shown, since they
/// may be private.
fn choices(rows: &[Record], header: Option<usize>, may_have_header: bool) -> Choices {
    let sample = sample(rows, header);
    let headings = header.map_or(&[][..], |row| &rows[row].cells);
    let is_other = |column: usize| header.is_some_and(|row| is_other_heading(rows[row].cell(column)));
    let likenesses = (0..width(&sample)).filter(|&it| !is_other(it)).map(|it| (it, likeness_of(&sample, it)));
    let possible = Vec::from_iter(likenesses.filter(|&(_, likeness)| likeness != Likeness::None));
    let least = possible.first().map(|&(_, likeness)| likeness);
    let columns = possible.iter().filter(|it| Some(it.1) >= least).map(|it| it.0).take(MAX_OFFERED_COLUMNS);
    let columns = Vec::from_iter(columns);

    let mut sets = Vec::from_iter(columns.iter().map(|&column| vec![column]));
    for pair in columns.windows(2).filter(|pair| pair[1] == pair[0] + 1) {
        sets.extend([vec![pair[0], pair[1]], vec![pair[1], pair[0]]]);
    }
    let mut choices = Choices::new();
    if let Some(first) = sample.first().filter(|_| may_have_header) {
        choices
            .extend(sets.iter().map(|set| set.iter().map(|&it| Column::under(&first.cells, it)).collect()));
    }
    choices.extend(sets.iter().map(|set| set.iter().map(|&it| Column::under(headings, it)).collect()));
    if columns.len() > 1
        && sample.iter().flat_map(|row| row.filled()).all(|cell| Some(likeness(cell)) >= least)
    {
        choices.push(EVERY_CELL.parse().into_iter().collect());
    }
    choices
}
