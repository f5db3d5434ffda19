//! Reads a grid that was typed or pasted as text.

use std::io::Read;

use encoding_rs::Encoding;

use super::decode::decode;
use super::error::OVER_LIMIT;
use super::text::{LIST_SEPARATORS, WIDE_GAP};
use super::typed::{bare, is_sentence};
use super::vocabulary::Term;
use crate::diagnostic::{AddContext, Result};
use crate::search::verify::{Course, Verifier};
use crate::search::{Grid, Size};
use crate::words::text::{count, tokens, width};
use crate::words::{BlockList, Entry, Language, Letter, Word, spell};

/// The largest grid takes under half of this, even with every cell in quotes.
const MAX_MEGABYTES: u64 = 4;
const MAX_LINES: usize = 20_000;
/// What may stand for a cell outside the shape.
const HOLES: [char; 6] = ['.', '·', '_', '-', '*', '#'];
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

#[derive(Clone, Copy)]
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
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        input.limit() > 0,
        failure!(OVER_LIMIT, "{name} is larger than the limit of {MAX_MEGABYTES} MB for a typed grid")
    );
    parse(&decode(name, &bytes, encoding)?, language).with_context(|| name.to_owned())
}

fn parse(text: &str, language: Language) -> Result<TypedGrid> {
    let lines: Vec<&str> = text.lines().take(MAX_LINES + 1).collect();
    ensure!(
        lines.len() <= MAX_LINES,
        failure!(OVER_LIMIT, "it has more than the limit of {MAX_LINES} lines for a typed grid")
    );
    let rows = possible_rows(&lines, language);
    let block = largest_block(&rows, &lines, language).ok_or_else(|| {
        failure!("no_grid_in_file", "it holds no grid";
            "type one row a line, with or without spaces between the letters")
    })?;
    check_no_row_is_cut_off(&rows, block)?;
    let grid = Grid::from_rows(&letters_of(block, language)?).ok_or_else(|| {
        failure!(OVER_LIMIT, "its grid is larger than the limit of {0}x{0}", Size::MAX_SIDE)
    })?;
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
    let is_heading = matches!(words[..], [only] if tokens(only).any(|word| Term::ListName.has(word)));
    if is_heading || line.trim_end().ends_with(['.', '!']) && is_sentence(line.trim_end()) {
        words.clear();
    }
    words
}

fn possible_rows(lines: &[&str], language: Language) -> Vec<TextRow> {
    let numbered = Vec::from_iter((1..).zip(lines.iter().copied()));
    let mut rows = Vec::new();
    for paragraph in numbered.split(|(_, text)| text.trim().is_empty()) {
        let parse = if is_drawn_with_spaces(paragraph, language) { parse_run } else { parse_row };
        rows.extend(paragraph.iter().filter_map(|&(line, text)| parse(line, text, language)));
    }
    // Rows typed with spaces cannot be mistaken for a title or for words, so they rule out the rest.
    if rows.iter().filter(|row| row.is_spaced).count() > 1 {
        rows.retain(|row| row.is_spaced || row.cells.len() == 1);
    }
    rows
}

/// Whether the lines are a shape with nothing between its letters, so that a space is a cell outside it.
fn is_drawn_with_spaces(paragraph: &[(usize, &str)], language: Language) -> bool {
    let is_run = |text: &&str| !text.trim().contains(SEPARATORS) && language.letters(text).len() > 1;
    let runs = paragraph.iter().map(|&(_, text)| text).filter(is_run);
    let indents = Vec::from_iter(runs.map(|run| run.len() - run.trim_start().len()));
    indents.iter().any(|&indent| indent != indents[0])
}

/// The run of neighbouring rows that has the most cells.
fn largest_block<'a>(rows: &'a [TextRow], lines: &[&str], language: Language) -> Option<&'a [TextRow]> {
    let paragraphs = Vec::from_iter(rows.chunk_by(|above, below| above.line + 1 == below.line));
    let mut rest = rows;
    let mut blocks = Vec::new();
    for block in paragraphs.chunk_by(|above, below| belong_together(above, below, lines, language)) {
        let (block, later) = rest.split_at(block.iter().map(|paragraph| paragraph.len()).sum());
        blocks.push(block);
        rest = later;
    }
    let cell_count = |block: &&[TextRow]| block.iter().map(|row| row.cells.len()).sum::<usize>();
    // `max_by_key` takes the last of equals, and the first is wanted.
    blocks.into_iter().rev().max_by_key(cell_count)
}

/// Whether two paragraphs are parts of one grid, with only empty lines or borders between them.
fn belong_together(above: &[TextRow], below: &[TextRow], lines: &[&str], language: Language) -> bool {
    let (last, first) = (&above[above.len() - 1], &below[0]);
    let between = &lines[last.line..first.line - 1];
    if last.cells.len() != first.cells.len() || !between.iter().all(|line| is_blank_or_rule(line)) {
        return false;
    }
    // Without spaces, a title or a word that is as wide as the grid looks like one of its rows.
    let is_title = above.len() == 1 && below.len() > 1;
    last.is_spaced
        || first.is_spaced
        || !(is_title || is_list_for(below, above, language) || is_list_for(above, below, language))
}

/// Whether the lines are words to find in the rows: most are not as wide, or one of them is there.
fn is_list_for(lines: &[TextRow], rows: &[TextRow], language: Language) -> bool {
    if rows.len() == 1 {
        return false;
    }
    let as_wide = lines.iter().filter(|line| line.cells.len() == rows[0].cells.len()).count();
    let word = |line: &TextRow| {
        let letters: Vec<Letter> = line.cells.iter().map(|cell| cell.letter).collect::<Option<_>>()?;
        Word::new(&Entry::new(spell(&letters)), language).ok()
    };
    let has_a_word = |grid: Grid| {
        let words = Vec::from_iter(lines.iter().filter_map(word));
        let report =
            Verifier::new(BlockList::empty(), language).verify(Course::ANY_DIRECTION, &grid, &words, &[]);
        report.is_ok_and(|report| report.words.iter().any(|word| !word.places.is_empty()))
    };
    2 * as_wide < lines.len()
        || letters_of(rows, language)
            .ok()
            .and_then(|letters| Grid::from_rows(&letters))
            .is_some_and(has_a_word)
}

/// Dropping a row in silence would hide whatever is wrong with the grid.
fn check_no_row_is_cut_off(rows: &[TextRow], block: &[TextRow]) -> Result<()> {
    let first = &block[0];
    let inside = first.line..=block[block.len() - 1].line;
    for row in rows {
        if row.is_spaced && row.cells.len() == first.cells.len() && !inside.contains(&row.line) {
            bail!(failure!("row_cut_off",
                    "line {} looks like a row, but is cut off from the grid at line {}", row.line, first.line;
                    "mend or remove what is between"));
        }
    }
    Ok(())
}

fn letters_of(block: &[TextRow], language: Language) -> Result<Letters> {
    let letters = |row: &TextRow| row.cells.iter().map(|cell| cell.letter).collect();
    let Some(uneven) = first_uneven(block) else { return Ok(block.iter().map(letters).collect()) };
    // The Dutch IJ has one cell in some grids, and two in others.
    let split = Vec::from_iter(block.iter().map(|row| with_digraphs_split(row, language)));
    if first_uneven(&split).is_none() {
        return Ok(split.iter().map(letters).collect());
    }
    let first = &block[0];
    letters_by_column(&split).ok_or_else(|| {
        let letters = count(uneven.cells.len(), "letter");
        failure!("uneven_rows", "line {} has {letters}, but line {} has {}",
            uneven.line, first.line, first.cells.len(); "even them up, with a dot for an empty cell")
    })
}

fn first_uneven(rows: &[TextRow]) -> Option<&TextRow> {
    rows.iter().find(|row| row.cells.len() != rows[0].cells.len())
}

/// A row with separators shows where its cells end, and stays as it is.
fn with_digraphs_split(row: &TextRow, language: Language) -> TextRow {
    let mut cells = Vec::new();
    for &cell in &row.cells {
        let letter = cell.letter.filter(|_| !row.is_spaced);
        match letter.and_then(|letter| language.with_digraphs_split(&[letter])) {
            Some(parts) => {
                let part = |(column, letter)| TextCell { column, letter: Some(letter) };
                cells.extend((cell.column..).zip(parts).map(part));
            }
            None => cells.push(cell),
        }
    }
    TextRow { cells, ..*row }
}

/// Whether a line is empty, or is only the border between two rows of a table.
fn is_blank_or_rule(line: &str) -> bool {
    line.chars().all(|character| SEPARATORS.contains(&character) || "-=+:".contains(character))
}

fn parse_row(line: usize, text: &str, language: Language) -> Option<TextRow> {
    let tokens = split_tokens(text);
    let cells: Vec<TextCell> = match tokens[..] {
        [(_, run)] if run.contains(HOLES) || language.cell(run).is_none() => {
            return parse_run(line, text.trim_end_matches(SEPARATORS), language);
        }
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
    let is_hole = token.strip_prefix(HOLES) == Some("");
    let letter = if is_hole { None } else { Some(language.cell(token)?) };
    Some(TextCell { column, letter })
}

/// A row that is typed with nothing between its cells. Any spaces in it only move its letters along.
fn parse_run(line: usize, text: &str, language: Language) -> Option<TextRow> {
    let mut cells = Vec::new();
    let mut column = 0;
    for piece in
        text.split_inclusive(|character| HOLES.contains(&character) || SEPARATORS.contains(&character))
    {
        for letter in language.letters(piece) {
            cells.push(TextCell { column, letter: Some(letter) });
            column += letter.with_text(width);
        }
        if piece.ends_with(HOLES) {
            cells.push(TextCell { column, letter: None });
        }
        column += 1;
    }
    (!cells.is_empty()).then_some(TextRow { line, cells, is_spaced: false })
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
