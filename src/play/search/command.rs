//! Understands what a player types.

use crate::search::game::View;
use crate::search::{Cell, Direction, Line, Size, column_name};

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    Grid,
    Words,
    Row(usize),
    Column(usize),
    Hint,
    Help,
    Quit,
    /// The lines that the player may mean.
    Claim(Vec<Line>),
    Message(String),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("Type a word's two ends, as in B3 F3, or the word and its first cell. Type help for more.")]
    NotUnderstood,
    #[error("The grid runs from A1 to {}.", Cell { row: .0.height(), col: .0.width() })]
    OutsideGrid(Size),
    #[error("{0} and {1} are not the ends of a straight line.")]
    NotALine(Cell, Cell),
    #[error("{0} does not start or end at {1}.")]
    NotThere(String, Cell),
    #[error("Where is it? Add its first cell, as in: {0} B3")]
    NoCell(String),
}

fn column(name: &str) -> Option<usize> {
    (1..=26 * 27).find(|&col| column_name(col).eq_ignore_ascii_case(name))
}

/// `B3`, or `3B`.
fn cell(text: &str) -> Option<Cell> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (name, row) = (text.trim_matches(is_digit), text.trim_matches(|character| !is_digit(character)));
    (name.len() + row.len() == text.len()).then_some(Cell { row: row.parse().ok()?, col: column(name)? })
}

fn inside(size: Size, cell: Cell) -> Result<Cell, Fault> {
    if size.contains(cell) { Ok(cell) } else { Err(Fault::OutsideGrid(size)) }
}

impl Command {
    pub fn parse(typed: &str, view: &View) -> Result<Self, Fault> {
        let size = view.grid.size();
        let lower = typed.trim_start_matches('/').to_lowercase();
        // A message such as "help" is played before it is obeyed.
        let is_message = view
            .finale
            .as_ref()
            .map(|finale| crate::scramble::same_letters(&view.language.letters(typed), &finale.letters));
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            _ if is_message == Some(true) => Self::Message(typed.to_owned()),
            ["grid"] => Self::Grid,
            ["words" | "list"] => Self::Words,
            ["hint"] => Self::Hint,
            ["help" | "?"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            ["row", row] if row.parse::<usize>().is_ok() => {
                Self::Row(inside(size, Cell { row: row.parse().unwrap_or(0), col: 1 })?.row)
            }
            ["col" | "column", name] if column(name).is_some() => {
                Self::Column(inside(size, Cell { row: 1, col: column(name).unwrap_or(0) })?.col)
            }
            _ if is_message.is_some() => Self::Message(typed.to_owned()),
            _ => Self::Claim(claimed_lines(typed, view)?),
        })
    }
}

fn claimed_lines(typed: &str, view: &View) -> Result<Vec<Line>, Fault> {
    let size = view.grid.size();
    let parts: Vec<&str> = typed.split([' ', ',', '-', ':']).filter(|part| !part.is_empty()).collect();
    let is_listed = |text: &str| {
        view.words
            .iter()
            .filter_map(|word| word.text.as_ref())
            .any(|it| view.language.spelled(it) == view.language.spelled(text))
    };
    let ends = match parts[..] {
        // A listed word such as B12 is a word before it is a cell.
        [first, _] if is_listed(first) => None,
        [first, "to", last] | [.., first, last] => cell(first).zip(cell(last)),
        _ => None,
    };
    if let Some((from, to)) = ends {
        return Ok(vec![
            Line::between(inside(size, from)?, inside(size, to)?).ok_or(Fault::NotALine(from, to))?,
        ]);
    }
    let last = parts.split_last().and_then(|(last, word)| Some((cell(last)?, word)));
    let Some((start, word)) =
        last.or_else(|| Some((cell(parts.first()?)?, &parts[1..]))).filter(|(_, word)| !word.is_empty())
    else {
        return Err(if is_listed(typed) { Fault::NoCell(typed.to_owned()) } else { Fault::NotUnderstood });
    };
    let (start, letters) = (inside(size, start)?, view.language.letters(&word.join(" ")));
    let around = Direction::ALL.map(|direction| Line::new(start, direction, letters.len()));
    let reading =
        |line: &Line| view.grid.read(*line).is_some_and(|there| there == letters && letters.len() > 1);
    let lines: Vec<Line> = around.into_iter().chain(around.map(Line::reversed)).filter(reading).collect();
    if lines.is_empty() { Err(Fault::NotThere(word.join(" "), start)) } else { Ok(lines) }
}
