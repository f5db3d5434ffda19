//! The columns of a class list that decide each pupil's puzzle: a group, and a level.

use std::collections::HashSet;

use super::cell::is_placeholder;
use super::words::ClassTerm;
use crate::import::error::MAX_COLUMNS;
use crate::import::record::Record;
use crate::import::vocabulary::{Term, plain};
use crate::search::Difficulty;
use crate::words::escapes::without_escapes;
use crate::words::text::{one_line, tokens};

/// Only the name is ever printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    pub line: usize,
    pub group: Option<String>,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Unstated,
    Set(Difficulty),
    /// The column holds difficulties, but this cell does not.
    Unknown,
}

#[derive(Default)]
pub struct DetailColumns {
    group: Option<usize>,
    level: Option<usize>,
    /// Whether the only levels are of another sort, such as reading levels or years.
    pub has_other_levels: bool,
}

impl DetailColumns {
    /// `rows` are the pupils'. A column of `names` is no other, whatever its heading.
    pub fn new(header: &Record, rows: &[&Record], names: &[usize]) -> Self {
        let filled = |is_term: fn(&str) -> bool| {
            let mut columns = headed(is_term, header);
            columns.retain(|column| {
                !names.contains(column) && rows.iter().any(|row| cell(row, *column).is_some())
            });
            columns
        };
        let levels = filled(|word| ClassTerm::Level.has(word));
        let level = levels.iter().copied().find(|&column| holds_difficulties(rows, column));
        let group = filled(|word| Term::Group.has(word)).first().copied();
        Self { group, level, has_other_levels: level.is_none() && !levels.is_empty() }
    }

    pub fn pupil(&self, name: String, row: &Record) -> Pupil {
        let level = match self.level.and_then(|column| cell(row, column)) {
            Some(text) => difficulty(&text).map_or(Level::Unknown, Level::Set),
            None => Level::Unstated,
        };
        Pupil { name, line: row.line, group: self.group.and_then(|column| cell(row, column)), level }
    }
}

fn cell(row: &Record, column: usize) -> Option<String> {
    Some(one_line(&without_escapes(row.cell(column)))).filter(|text| !is_placeholder(text))
}

/// The columns that a term heads, the likeliest first: "Spelling group", then "Group", then "Reading group".
fn headed(is_term: fn(&str) -> bool, header: &Record) -> Vec<usize> {
    let rank = |heading: &str| {
        let (own, others): (Vec<&str>, Vec<&str>) = tokens(heading).partition(|word| is_term(word));
        match others[..] {
            _ if own.is_empty() => None,
            [other] if ClassTerm::Subject.has(other) => Some(0),
            [] => Some(1),
            [other] if ClassTerm::OtherSubject.has(other) => Some(2),
            _ => None,
        }
    };
    let headings = header.cells.iter().take(MAX_COLUMNS).enumerate();
    let mut ranked = Vec::from_iter(headings.filter_map(|(column, heading)| Some((rank(heading)?, column))));
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, column)| column).collect()
}

/// A few odd cells are slips of typing. "Low, medium, high" is another scale.
fn holds_difficulties(rows: &[&Record], column: usize) -> bool {
    let values: HashSet<String> =
        rows.iter().filter_map(|row| cell(row, column)).map(|it| plain(&it)).collect();
    values.iter().filter(|value| difficulty(value).is_some()).count() * 2 >= values.len()
}

fn difficulty(text: &str) -> Option<Difficulty> {
    let terms = [ClassTerm::Easy, ClassTerm::Medium, ClassTerm::Hard, ClassTerm::Expert];
    terms.into_iter().zip(Difficulty::ALL).find(|(term, _)| term.has(text)).map(|(_, difficulty)| difficulty)
}
