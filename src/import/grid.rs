//! Reads a grid that was typed or pasted as text.

use anyhow::{Context, Result, bail};
use unicode_segmentation::UnicodeSegmentation;

use crate::search::{Grid, Size};
use crate::words::text::{count, width};
use crate::words::{Language, Letter};

/// What may stand for a cell outside the shape.
const HOLES: [&str; 6] = [".", "·", "_", "-", "*", "#"];
const SEPARATORS: [char; 6] = [' ', '\t', '\u{A0}', ',', ';', '|'];
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

struct TextRow {
    line: usize,
    /// Each cell, with the column at which it starts.
    cells: Vec<(usize, Option<Letter>)>,
    is_spaced: bool,
}

/// Finds the grid in a text that may also hold a title or a word list, set apart from it.
pub fn read(text: &str, language: Language) -> Result<Grid> {
    let rows: Vec<TextRow> =
        (1..).zip(text.lines()).filter_map(|(line, text)| parse_row(line, text, language)).collect();
    // Rows typed with spaces cannot be mistaken for a title or for words, so they rule out the rest.
    let any_spaced = rows.iter().filter(|row| row.is_spaced).count() > 1;
    let rows: Vec<_> =
        rows.iter().filter(|row| !any_spaced || row.is_spaced || row.cells.len() == 1).collect();
    let lines: Vec<&str> = text.lines().collect();
    let belong_together = |above: &&TextRow, below: &&TextRow| {
        let only_blanks = lines[above.line..below.line - 1].iter().all(|line| is_blank_or_rule(line));
        below.line == above.line + 1 || only_blanks && above.cells.len() == below.cells.len()
    };
    let blocks = rows.chunk_by(belong_together);
    let block = blocks.rev().max_by_key(|block| block.iter().map(|row| row.cells.len()).sum::<usize>());
    let block =
        block.context("it holds no grid; type one row a line, with or without spaces between the letters")?;
    // Dropping a row would hide whatever is wrong with the grid.
    let (first, last) = (block[0], block[block.len() - 1]);
    let is_lost_row = |row: &&&TextRow| {
        (row.line < first.line || row.line > last.line) && row.cells.len() == first.cells.len()
    };
    if let Some(row) = rows.iter().filter(is_lost_row).find(|row| row.is_spaced) {
        bail!(
            "line {} looks like a row, but is cut off from the grid at line {}; mend or remove what is between",
            row.line,
            first.line
        );
    }

    let width = first.cells.len();
    let cells = match block.iter().find(|row| row.cells.len() != width) {
        None => block.iter().map(|row| row.cells.iter().map(|&(_, letter)| letter).collect()).collect(),
        Some(odd) => by_column(block).with_context(|| {
            let (found, line) = (count(odd.cells.len(), "letter"), odd.line);
            format!("line {line} has {found}, but line {} has {width}; even them up, with a dot for an empty cell", first.line)
        })?,
    };
    Grid::from_rows(&cells)
        .with_context(|| format!("its grid is larger than the limit of {0}x{0}", Size::MAX_SIDE))
}

/// Whether a line is empty, or is only the border between two rows of a table.
fn is_blank_or_rule(line: &str) -> bool {
    line.chars().all(|character| SEPARATORS.contains(&character) || "-=+:".contains(character))
}

fn parse_row(line: usize, text: &str, language: Language) -> Option<TextRow> {
    let cell = |token: &str| if HOLES.contains(&token) { Some(None) } else { language.cell(token).map(Some) };
    let mut tokens = Vec::new();
    let mut column = 0;
    // In a spreadsheet's row an empty cell takes no room, so fields are counted instead of characters.
    let has_fields = text.contains(DELIMITERS);
    for piece in text.split_inclusive(SEPARATORS) {
        let token = piece.trim_end_matches(SEPARATORS);
        let content = token.trim_matches('"');
        tokens.extend((!content.is_empty()).then_some((column, content)));
        column += if has_fields { usize::from(piece.ends_with(DELIMITERS)) } else { width(token) + 1 };
    }
    let cells: Option<Vec<_>> = match tokens[..] {
        [] => None,
        [(_, run)] if cell(run).is_none() => match language.letters(run) {
            letters if !HOLES.iter().any(|hole| run.contains(hole)) => {
                Some(letters.into_iter().map(|it| (0, Some(it))).collect())
            }
            _ => run.graphemes(true).map(|letter| Some((0, cell(letter)?))).collect(),
        },
        _ => tokens.iter().map(|&(column, token)| Some((column, cell(token)?))).collect(),
    };
    cells.filter(|cells| !cells.is_empty()).map(|cells| TextRow { line, cells, is_spaced: tokens.len() > 1 })
}

/// Reads a shape drawn with spaces, whose rows differ in length but whose letters line up in columns.
fn by_column(rows: &[&TextRow]) -> Option<Vec<Vec<Option<Letter>>>> {
    let left = rows.iter().map(|row| row.cells[0].0).min()?;
    let pitch = rows
        .iter()
        .flat_map(|row| row.cells.windows(2))
        .map(|pair| pair[1].0 - pair[0].0)
        .min()
        .filter(|&it| it > 0)?;
    let columns = rows.iter().flat_map(|row| &row.cells).map(|&(column, _)| column - left);
    // A row that is only short at its end is more likely a slip than a shape.
    let has_gap = |row: &&TextRow| (0..).zip(&row.cells).any(|(index, cell)| cell.0 > left + index * pitch);
    let is_shape = rows.iter().any(has_gap) && columns.clone().all(|column| column % pitch == 0);
    let width =
        columns.max().map(|last| last / pitch + 1).filter(|&width| is_shape && width <= Size::MAX_SIDE)?;
    let spread = |row: &&TextRow| {
        let mut cells = vec![None; width];
        row.cells.iter().for_each(|&(column, letter)| cells[(column - left) / pitch] = letter);
        cells
    };
    Some(rows.iter().map(spread).collect())
}
