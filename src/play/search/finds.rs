//! Reads the finds on a line: each is a word's two ends, or the word and one of them.

use crate::search::game::View;
use crate::search::{Cell, Direction, Line, Size, column_name};

/// Columns run from A to ZZ at most.
const MAX_COLUMN: usize = 26 * 27;

/// What people put between finds, or between a word and its cell.
const LINKS: [&str; 13] =
    ["and", "then", "to", "at", "from", "is", "in", "across", "down", "up", "left", "right", "backwards"];

/// The lines that the player may mean by one find.
pub type Find = Result<Vec<Line>, FindFault>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FindFault {
    #[error("The grid runs from A1 to {}.", Cell { row: .0.height(), col: .0.width() })]
    OutsideGrid(Size),
    #[error("{0} and {1} are not the ends of a straight line.")]
    NotALine(Cell, Cell),
    #[error("{0} does not start or end at {1}.")]
    NotThere(String, Cell),
    #[error("Where is it? Add its first cell, as in: {0} B3")]
    NoCell(String),
    #[error("{0} is one end. Add the other, or the word.")]
    OneEnd(Cell),
    #[error("Type {0} on a line of its own.")]
    NotAlone(String),
}

/// A run of words or of cells.
enum Piece {
    Words(Vec<String>),
    Cells(Vec<Cell>),
}

pub fn column(name: &str) -> Option<usize> {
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

/// One cell, or several with no space between them, as in `e9h9`.
fn cells(text: &str) -> Option<Vec<Cell>> {
    let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    Vec::from_iter(runs).chunks(2).map(|pair| cell(str::from_utf8(&pair.concat()).ok()?)).collect()
}

pub fn inside(size: Size, cell: Cell) -> Result<Cell, FindFault> {
    if size.contains(cell) { Ok(cell) } else { Err(FindFault::OutsideGrid(size)) }
}

/// The words of a line, with a cell such as `j 5` made one.
fn parts(typed: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for part in typed.split([' ', ',', '-', ':', ';']).filter(|part| !part.is_empty()) {
        match parts.last_mut() {
            Some(last)
                if last.len() == 1
                    && cell(&format!("{last}{part}")).is_some()
                    && part.parse::<u16>().is_ok() =>
            {
                last.push_str(part)
            }
            _ => parts.push(part.to_owned()),
        }
    }
    parts
}

fn pieces(typed: &str, view: &View) -> Vec<Piece> {
    let parts = parts(typed);
    let mut pieces = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        // A word such as B12 or R2D2 is that word if it is listed, or if one cell is all that follows it.
        let is_word = |cells: &Vec<Cell>| match &parts[..] {
            [_, last] if index == 0 && cell(last).is_some() => {
                cells.len() > 1 || view.position_of(part).is_some()
            }
            _ => !cells.iter().all(|&it| view.grid.size().contains(it)) && view.position_of(part).is_some(),
        };
        let is_between_cells =
            is_link(part, view) && parts.get(index + 1).is_some_and(|next| cells(next).is_some());
        match (cells(part).filter(|cells| !is_word(cells)), pieces.last_mut()) {
            (Some(more), Some(Piece::Cells(run))) => run.extend(more),
            (Some(run), _) => pieces.push(Piece::Cells(run)),
            (None, Some(Piece::Cells(_))) if is_between_cells => {}
            (None, Some(Piece::Words(run))) => run.push(part.clone()),
            (None, _) => pieces.push(Piece::Words(vec![part.clone()])),
        }
    }
    pieces
}

fn is_link(part: &str, view: &View) -> bool {
    LINKS.contains(&part.to_lowercase().as_str()) && view.position_of(part).is_none()
}

/// What a run of words may stand for: all of it, and then what is left without the links at either end.
fn readings(words: &[String], view: &View) -> Vec<String> {
    let first = words.iter().position(|word| !is_link(word, view)).unwrap_or(words.len());
    let end = words.iter().rposition(|word| !is_link(word, view)).map_or(first, |last| last + 1);
    let mut readings =
        vec![words.join(" "), words[first..].join(" "), words[..end].join(" "), words[first..end].join(" ")];
    readings.retain(|reading| !reading.is_empty());
    readings
}

/// The find that a run of words makes with a cell. In `broom, jack a9`, the first word has no cell.
fn finds_at(words: &[String], start: Cell, view: &View) -> Vec<Find> {
    let is_listed = |part: &[String]| view.position_of(&part.join(" ")).is_some();
    let gap =
        (1..words.len()).find(|&at| !is_listed(words) && is_listed(&words[..at]) && is_listed(&words[at..]));
    let (without_cell, words) = words.split_at(gap.unwrap_or(0));
    let tries = readings(words, view).into_iter().map(|word| lines_spelling(&word, start, view));
    let find = tries.reduce(|best, next| best.or(next));
    gap.map(|_| Err(FindFault::NoCell(without_cell.join(" ")))).into_iter().chain(find).collect()
}

/// There are none if the line names no cell.
pub fn read(typed: &str, commands: &[&str], view: &View) -> Vec<Find> {
    let mut finds = Vec::new();
    // A word that waits for its cell, and a cell that waits for its word.
    let (mut word, mut lone_cell) = (None, None);
    let mut may_name_last_find = false;
    for piece in pieces(typed, view) {
        match piece {
            Piece::Words(words) => match lone_cell.take() {
                Some(start) => finds.extend(finds_at(&words, start, view)),
                None => word = Some(words),
            },
            Piece::Cells(mut cells) => {
                if let [first, _, .., last] = cells[..]
                    && Line::between(first, last).is_some_and(|line| line.cells().eq(cells.iter().copied()))
                {
                    cells = vec![first, last];
                }
                may_name_last_find = word.is_none();
                // A word before both of its ends only names the find.
                if let Some(word) = word.take().filter(|_| cells.len() % 2 == 1) {
                    finds.extend(finds_at(&word, cells.remove(0), view));
                }
                let (pairs, rest) = cells.as_chunks();
                finds.extend(pairs.iter().map(|&[from, to]| line_between(from, to, view.grid.size())));
                lone_cell = rest.first().copied();
            }
        }
    }
    finds.extend(lone_cell.map(|cell| inside(view.grid.size(), cell).and(Err(FindFault::OneEnd(cell)))));
    let last_word = word.filter(|words| !finds.is_empty() && !words.iter().all(|it| is_link(it, view)));
    match last_word.map(|words| words.join(" ")) {
        Some(word)
            if commands.contains(&word.to_lowercase().as_str()) && view.position_of(&word).is_none() =>
        {
            finds.push(Err(FindFault::NotAlone(word)))
        }
        Some(word) if !may_name_last_find => finds.push(Err(FindFault::NoCell(word))),
        _ => {}
    }
    finds
}

fn line_between(from: Cell, to: Cell, size: Size) -> Find {
    Ok(vec![Line::between(inside(size, from)?, inside(size, to)?).ok_or(FindFault::NotALine(from, to))?])
}

/// The lines that spell a word and have one end at `start`.
fn lines_spelling(word: &str, start: Cell, view: &View) -> Find {
    inside(view.grid.size(), start)?;
    let listed = view.position_of(word).and_then(|position| view.words[position].answer.as_deref());
    let padded = format!("0{word}");
    let mut lines = Vec::new();
    for text in [word, listed.unwrap_or(view.language.noun(word).word), &padded] {
        // A cell may hold several letters, so the line may be shorter than the word.
        for length in (2..=view.language.length(text).min(Size::MAX_SIDE)).rev() {
            let outwards = Direction::ALL.map(|direction| Line::new(start, direction, length));
            lines.extend([outwards, outwards.map(Line::reversed)].concat().into_iter().filter(|&line| {
                view.grid.read(line).is_some_and(|there| view.language.accepts(text, &there))
            }));
        }
        if !lines.is_empty() {
            break;
        }
    }
    if lines.is_empty() { Err(FindFault::NotThere(word.to_owned(), start)) } else { Ok(lines) }
}
