//! Reads a grid that was typed or pasted as text.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use unicode_segmentation::UnicodeSegmentation;

use super::input;
use super::text::{LIST_SEPARATORS, WIDE_GAP};
use super::typed::{bare, is_sentence};
use super::vocabulary::Kind;
use crate::search::{Grid, Size};
use crate::words::text::{count, tokens, width};
use crate::words::{Language, Letter};

/// The largest grid takes under half of this, even with every cell in quotes.
const MAX_MEGABYTES: u64 = 4;
const MAX_LINES: usize = 20_000;
/// What may stand for a cell outside the shape.
const HOLES: [&str; 6] = [".", "·", "_", "-", "*", "#"];
const SEPARATORS: [char; 6] = [' ', '\t', '\u{A0}', ',', ';', '|'];
/// The separators of a spreadsheet's export, where two in a row leave an empty cell.
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// A line of text that could be a row of the grid. It has at least one cell.
struct TextRow {
    line: usize,
    cells: Vec<TextCell>,
    /// Whether separators stand between its letters.
    is_spaced: bool,
}

struct TextCell {
    /// Where on its line the cell starts.
    column: usize,
    /// `None` outside the shape.
    letter: Option<Letter>,
}

type Letters = Vec<Vec<Option<Letter>>>;

/// A grid, and what stands beside it in its file.
pub struct TypedGrid {
    pub grid: Grid,
    /// The list above or below the grid. Empty if there is none.
    pub words: Vec<String>,
}

/// Finds the grid in a text that may also hold a title or a word list, set apart from it.
pub fn read(
    name: &str,
    input: impl Read,
    encoding: Option<&'static Encoding>,
    language: Language,
) -> Result<TypedGrid> {
    let mut input = input.take((MAX_MEGABYTES << 20) + 1);
    let text = input::decode(name, &mut input, encoding);
    ensure!(input.limit() > 0, "{name} is larger than the limit of {MAX_MEGABYTES} MB for a typed grid");
    parse(&text?, language).with_context(|| name.to_owned())
}

fn parse(text: &str, language: Language) -> Result<TypedGrid> {
    let lines: Vec<&str> = text.lines().take(MAX_LINES + 1).collect();
    ensure!(lines.len() <= MAX_LINES, "it has more than the limit of {MAX_LINES} lines for a typed grid");
    let rows = possible_rows(&lines, language);
    let block = largest_block(&rows, &lines)
        .context("it holds no grid; type one row a line, with or without spaces between the letters")?;
    check_no_row_is_cut_off(&rows, block)?;
    let grid = Grid::from_rows(&letters_of(block)?)
        .with_context(|| format!("its grid is larger than the limit of {0}x{0}", Size::MAX_SIDE))?;
    let above = &lines[..block[0].line - 1];
    let below = &lines[block[block.len() - 1].line..];
    Ok(TypedGrid { grid, words: longest_list([above, below]) })
}

/// The paragraph with the most words. The others are a title, instructions or a footer.
fn longest_list(parts: [&[&str]; 2]) -> Vec<String> {
    let paragraphs = parts.into_iter().flat_map(|lines| lines.split(|line| is_blank_or_rule(line)));
    let longest = paragraphs.map(words_in).max_by_key(Vec::len).filter(|words| words.len() > 1);
    longest.unwrap_or_default().into_iter().map(str::to_owned).collect()
}

fn words_in<'a>(paragraph: &[&'a str]) -> Vec<&'a str> {
    let words: Vec<&str> = paragraph.iter().flat_map(|line| words_on(line)).collect();
    match words[..] {
        // A list of one phrase is less likely than one typed with spaces.
        [only] if only.split(' ').count() > 2 || !only.contains(char::is_lowercase) => {
            only.split(' ').collect()
        }
        _ => words,
    }
}

fn words_on(line: &str) -> Vec<&str> {
    // As in "Words: cat, dog".
    let line = line.split_once(':').map_or(line, |(_, after)| after);
    let cells = line.split(LIST_SEPARATORS).flat_map(|cell| cell.split(WIDE_GAP));
    let mut words: Vec<&str> = cells.map(bare).filter(|word| word.contains(char::is_alphanumeric)).collect();
    let is_heading = matches!(words[..], [only] if tokens(only).any(|word| Kind::ListName.has(word)));
    if is_heading || line.trim_end().ends_with(['.', '!']) && is_sentence(line.trim_end()) {
        words.clear();
    }
    words
}

fn possible_rows(lines: &[&str], language: Language) -> Vec<TextRow> {
    let mut rows: Vec<TextRow> =
        (1..).zip(lines).filter_map(|(line, text)| parse_row(line, text, language)).collect();
    // Rows typed with spaces cannot be mistaken for a title or for words, so they rule out the rest.
    if rows.iter().filter(|row| row.is_spaced).count() > 1 {
        rows.retain(|row| row.is_spaced || row.cells.len() == 1);
    }
    rows
}

/// The run of neighbouring rows that has the most cells.
fn largest_block<'a>(rows: &'a [TextRow], lines: &[&str]) -> Option<&'a [TextRow]> {
    let belong_together = |above: &TextRow, below: &TextRow| {
        let between = &lines[above.line..below.line - 1];
        let is_same_width = above.cells.len() == below.cells.len();
        between.is_empty() || is_same_width && between.iter().all(|line| is_blank_or_rule(line))
    };
    let cell_count = |block: &&[TextRow]| block.iter().map(|row| row.cells.len()).sum::<usize>();
    // `max_by_key` takes the last of equals, and the first is wanted.
    rows.chunk_by(belong_together).rev().max_by_key(cell_count)
}

/// Dropping a row in silence would hide whatever is wrong with the grid.
fn check_no_row_is_cut_off(rows: &[TextRow], block: &[TextRow]) -> Result<()> {
    let first = &block[0];
    let inside = first.line..=block[block.len() - 1].line;
    for row in rows {
        if row.is_spaced && row.cells.len() == first.cells.len() && !inside.contains(&row.line) {
            bail!(
                "line {} looks like a row, but is cut off from the grid at line {}; mend or remove what is between",
                row.line,
                first.line
            );
        }
    }
    Ok(())
}

fn letters_of(block: &[TextRow]) -> Result<Letters> {
    let first = &block[0];
    let Some(uneven) = block.iter().find(|row| row.cells.len() != first.cells.len()) else {
        return Ok(block.iter().map(|row| row.cells.iter().map(|cell| cell.letter).collect()).collect());
    };
    letters_by_column(block).with_context(|| {
        format!(
            "line {} has {}, but line {} has {}; even them up, with a dot for an empty cell",
            uneven.line,
            count(uneven.cells.len(), "letter"),
            first.line,
            first.cells.len()
        )
    })
}

/// Whether a line is empty, or is only the border between two rows of a table.
fn is_blank_or_rule(line: &str) -> bool {
    line.chars().all(|character| SEPARATORS.contains(&character) || "-=+:".contains(character))
}

fn parse_row(line: usize, text: &str, language: Language) -> Option<TextRow> {
    let tokens = split_tokens(text);
    let cells: Vec<TextCell> = match tokens[..] {
        [(_, run)] if parse_cell(0, run, language).is_none() => parse_run(run, language)?,
        _ => tokens
            .iter()
            .map(|&(column, token)| parse_cell(column, token, language))
            .collect::<Option<_>>()?,
    };
    if cells.is_empty() {
        return None;
    }
    Some(TextRow { line, cells, is_spaced: tokens.len() > 1 })
}

/// What stands between the separators, each piece with the column at which it starts.
fn split_tokens(text: &str) -> Vec<(usize, &str)> {
    // In a spreadsheet's row an empty cell takes no room, so fields are counted instead of characters.
    let has_fields = text.contains(DELIMITERS);
    let mut tokens = Vec::new();
    let mut column = 0;
    for piece in text.split_inclusive(SEPARATORS) {
        let token = piece.trim_end_matches(SEPARATORS);
        let content = token.trim_matches('"');
        if !content.is_empty() {
            tokens.push((column, content));
        }
        if !has_fields {
            column += width(token) + 1;
        } else if piece.ends_with(DELIMITERS) {
            column += 1;
        }
    }
    tokens
}

/// A token that is one letter or a hole.
fn parse_cell(column: usize, token: &str, language: Language) -> Option<TextCell> {
    let letter = if HOLES.contains(&token) { None } else { Some(language.cell(token)?) };
    Some(TextCell { column, letter })
}

/// A row that is typed with nothing between its cells.
fn parse_run(run: &str, language: Language) -> Option<Vec<TextCell>> {
    if HOLES.iter().any(|hole| run.contains(hole)) {
        return run.graphemes(true).map(|token| parse_cell(0, token, language)).collect();
    }
    let letters = language.letters(run).into_iter();
    Some(letters.map(|letter| TextCell { column: 0, letter: Some(letter) }).collect())
}

/// Reads a shape drawn with spaces, whose rows differ in length but whose letters line up in columns.
fn letters_by_column(rows: &[TextRow]) -> Option<Letters> {
    let columns = || rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column);
    let left = columns().min()?;
    let neighbours = rows.iter().flat_map(|row| row.cells.windows(2));
    let pitch = neighbours.map(|pair| pair[1].column - pair[0].column).min()?;
    if pitch == 0 || columns().any(|column| (column - left) % pitch != 0) {
        return None;
    }
    let position = |column: usize| (column - left) / pitch;

    // A row that is only short at its end is more likely a slip than a shape.
    let has_gap =
        |row: &TextRow| row.cells.iter().enumerate().any(|(index, cell)| position(cell.column) > index);
    let width = position(columns().max()?) + 1;
    if !rows.iter().any(has_gap) || width > Size::MAX_SIDE {
        return None;
    }
    let mut letters = vec![vec![None; width]; rows.len()];
    for (row, row_letters) in rows.iter().zip(&mut letters) {
        for cell in &row.cells {
            row_letters[position(cell.column)] = cell.letter;
        }
    }
    Some(letters)
}
