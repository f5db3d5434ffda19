//! Understands what a player types.

use crate::scramble::same_letters;
use crate::search::game::{FinaleView, Move, View};
use crate::search::{Cell, Direction, Line, Size, column_name};

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    Grid,
    Words,
    Row(usize),
    Column(usize),
    Help,
    Quit,
    /// The lines that the player may mean.
    Claim(Vec<Line>),
    Move(Move),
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

/// Columns run from A to ZZ at most.
const MAX_COLUMN: usize = 26 * 27;

fn column(name: &str) -> Option<usize> {
    (1..=MAX_COLUMN).find(|&col| column_name(col).eq_ignore_ascii_case(name))
}

/// `B3`, or `3B`.
fn cell(text: &str) -> Option<Cell> {
    let name = text.trim_matches(|character: char| character.is_ascii_digit());
    let row = text.trim_matches(|character: char| !character.is_ascii_digit());
    if name.len() + row.len() != text.len() {
        return None;
    }
    Some(Cell { row: row.parse().ok()?, col: column(name)? })
}

fn inside(size: Size, cell: Cell) -> Result<Cell, Fault> {
    if size.contains(cell) { Ok(cell) } else { Err(Fault::OutsideGrid(size)) }
}

impl Command {
    pub fn parse(typed: &str, view: &View) -> Result<Self, Fault> {
        let size = view.grid.size();
        let lower = typed.trim_start_matches('/').to_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            _ if let Some(finale) = &view.finale
                && is_whole_message(typed, finale, view) =>
            {
                guess(typed)
            }
            ["grid"] => Self::Grid,
            ["words" | "list"] => Self::Words,
            ["hint"] => Self::Move(Move::Hint),
            ["shuffle" | "reshuffle"] if view.finale.is_some() => Self::Move(Move::Reshuffle),
            ["give", "up"] | ["giveup"] if view.finale.is_some() => Self::Move(Move::GiveUp),
            ["help" | "?"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            ["row", row] if let Ok(row) = row.parse() => Self::Row(inside(size, Cell { row, col: 1 })?.row),
            ["col" | "column", name] if let Some(col) = column(name) => {
                Self::Column(inside(size, Cell { row: 1, col })?.col)
            }
            _ if view.finale.is_some() => guess(typed),
            _ => Self::Claim(claimed_lines(typed, view)?),
        })
    }
}

/// A line that uses all the remaining letters is tried as the message first, since that may be "help".
fn is_whole_message(typed: &str, finale: &FinaleView, view: &View) -> bool {
    let letters = view.language.letters(typed);
    let free: Vec<_> = finale.free_tiles().into_iter().map(|tile| finale.letters[tile]).collect();
    let has_no_slash = !typed.starts_with('/');
    has_no_slash && (same_letters(&letters, &finale.letters) || same_letters(&letters, &free))
}

/// Whether a command could also be a word of the message, as "help" is of "Help is near". It is then tried first.
pub fn may_be_message_word(typed: &str, view: &View) -> bool {
    let Some(finale) = &view.finale else { return false };
    let letters = view.language.letters(typed);
    let is_command = !matches!(Command::parse(typed, view), Ok(Command::Move(Move::FinaleWords { .. })));
    is_command
        && !typed.starts_with('/')
        && finale.lengths.contains(&letters.len())
        && letters.iter().all(|letter| finale.letters.contains(letter))
}

fn guess(typed: &str) -> Command {
    Command::Move(Move::FinaleWords { answer: typed.to_owned(), word: None })
}

fn is_listed(text: &str, view: &View) -> bool {
    let spelled = view.language.spelled(text);
    let mut listed = view.words.iter().filter_map(|word| word.text.as_ref());
    listed.any(|word| view.language.spelled(word) == spelled)
}

/// Reads two ends, or a word with a cell before or after it.
fn claimed_lines(typed: &str, view: &View) -> Result<Vec<Line>, Fault> {
    let size = view.grid.size();
    let parts: Vec<&str> = typed.split([' ', ',', '-', ':']).filter(|part| !part.is_empty()).collect();
    let ends = match parts[..] {
        // A listed word such as B12 is read as that word, and not as a cell.
        [first, _] if is_listed(first, view) => None,
        [first, "to", last] | [.., first, last] => cell(first).zip(cell(last)),
        _ => None,
    };
    if let Some((from, to)) = ends {
        let line = Line::between(inside(size, from)?, inside(size, to)?).ok_or(Fault::NotALine(from, to))?;
        return Ok(vec![line]);
    }
    let (start, word) = match &parts[..] {
        [word @ .., last]
            if !word.is_empty()
                && let Some(start) = cell(last) =>
        {
            (start, word)
        }
        [first, word @ ..]
            if !word.is_empty()
                && let Some(start) = cell(first) =>
        {
            (start, word)
        }
        _ if is_listed(typed, view) => return Err(Fault::NoCell(typed.to_owned())),
        _ => return Err(Fault::NotUnderstood),
    };
    lines_spelling(&word.join(" "), inside(size, start)?, view)
}

/// The lines that spell a word and have one end at `start`.
fn lines_spelling(word: &str, start: Cell, view: &View) -> Result<Vec<Line>, Fault> {
    let letters = view.language.letters(word);
    let outwards = Direction::ALL.map(|direction| Line::new(start, direction, letters.len()));
    let mut lines = [outwards, outwards.map(Line::reversed)].concat();
    lines.retain(|&line| {
        letters.len() > 1 && view.grid.read(line).is_some_and(|there| view.language.accepts(word, &there))
    });
    if lines.is_empty() { Err(Fault::NotThere(word.to_owned(), start)) } else { Ok(lines) }
}
