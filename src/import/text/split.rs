//! The ways in which text can be split into records.

use std::iter;

use super::lines::{Lines, TextLine};
use super::records::Records;
use crate::import::error::MAX_ENTRIES;
use crate::import::phonetic::{self, is_phonetic};
use crate::import::reading::{InputFormat, Reading};
use crate::import::record::{CellText, Provenance, Record, RecordKind};
use crate::import::row::join_names;
use crate::import::typed::{after_bullet, bare, is_sentence, word_count};

/// The separators of a table's columns. Quotes protect a cell that holds one.
pub const COLUMN_SEPARATORS: [&str; 6] = ["\t", ";", ",", "|", "、", "，"];
/// What a list of words alone is split at.
pub const LIST_SEPARATORS: [char; 5] = [',', ';', '\t', '、', '，'];
/// How people type a word and its clue. These split a line once only.
const CLUE_SEPARATORS: [&str; 5] = [" - ", " – ", " — ", ": ", " = "];
pub const DASHES: [char; 3] = ['-', '–', '—'];
/// How many records the readings are judged on.
pub const SAMPLE_RECORDS: usize = 120;
/// How many lines show whether a list gives pronunciations.
const SAMPLE_LINES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Split {
    /// Each line is one cell. This also stands for records that came as cells, from a workbook or the like.
    None,
    /// At every separator that is not in quotes.
    Columns(String),
    /// At the first separator only, into a word and its clue.
    Once(String),
    /// At every comma, semicolon and tab.
    List,
    /// A word on one line, and its clue on the next.
    ClueBelow,
    /// Quizlet's cards, which quote nothing: a row with no `field` separator continues the clue before it.
    Cards { field: String, row: String },
}

impl Split {
    /// How a delimiter that the user named splits a line.
    pub fn at(delimiter: &str, reading: &Reading) -> Self {
        if delimiter == "\n" {
            Self::ClueBelow
        } else if reading.splits_once || CLUE_SEPARATORS.contains(&delimiter) {
            Self::Once(delimiter.into())
        } else {
            Self::Columns(delimiter.into())
        }
    }

    pub fn separator(&self) -> Option<&str> {
        match self {
            Self::Columns(separator) | Self::Once(separator) | Self::Cards { field: separator, .. } => {
                Some(separator)
            }
            Self::None | Self::List | Self::ClueBelow => None,
        }
    }

    /// What the user would say to get this split.
    pub fn options(&self) -> Reading {
        let delimited = Reading { delimiter: self.separator().map(str::to_owned), ..Reading::default() };
        match self {
            Self::None => InputFormat::Lines.into(),
            Self::List => InputFormat::List.into(),
            Self::Columns(_) => delimited,
            Self::Once(separator) => {
                Reading { splits_once: !CLUE_SEPARATORS.contains(&separator.as_str()), ..delimited }
            }
            Self::ClueBelow => Reading { delimiter: Some("\n".into()), ..delimited },
            Self::Cards { row, .. } if row == "\n" => {
                Reading { format: Some(InputFormat::Quizlet), ..delimited }
            }
            Self::Cards { row, .. } => Reading { row_delimiter: Some(row.clone()), ..delimited },
        }
    }

    pub fn records<'a: 's, 's>(&'s self, lines: Lines<'a>) -> Box<dyn Iterator<Item = Record<'a>> + 's> {
        match self {
            Self::None => columns(lines, "\n"),
            Self::Columns(separator) => columns(lines, separator),
            Self::Once(separator) => Box::new(split_lines(lines, |line| word_and_clue(line, separator))),
            Self::List => Box::new(split_lines(lines, |line| {
                let words = line.split(LIST_SEPARATORS).map(str::trim).filter(|word| !word.is_empty());
                words.take(MAX_ENTRIES + 1).map(CellText::from).collect()
            })),
            Self::ClueBelow => Box::new(clues_below(lines)),
            Self::Cards { field, row } => Box::new(cards(lines, field, row)),
        }
    }
}

/// The first records of a file, as one split gives them.
pub struct Sample<'a> {
    pub split: Split,
    pub provenance: Provenance,
    pub records: Vec<Record<'a>>,
}

impl<'a> Sample<'a> {
    pub fn new(lines: Lines<'a>, split: Split, provenance: Provenance) -> Self {
        let records = split.records(lines).filter(|record| !record.is_blank()).take(SAMPLE_RECORDS).collect();
        Self { split, provenance, records }
    }

    /// Whether the separators were typed by hand. Tabs and bars come from a table, wherever they are found.
    pub fn is_typed(&self) -> bool {
        self.provenance.is_typed() && !matches!(self.split.separator(), Some("\t" | "|"))
    }
}

fn columns<'a>(lines: Lines<'a>, separator: &str) -> Box<dyn Iterator<Item = Record<'a>> + 'a> {
    match lines {
        Lines::Text(text) => Box::new(Records::new(text, separator)),
        Lines::Document(lines) => {
            let mut records = Records::new("", separator);
            Box::new(lines.iter().filter_map(move |&line| records.split_line(line)))
        }
    }
}

fn split_lines<'a>(
    lines: Lines<'a>,
    split: impl Fn(&'a str) -> Vec<CellText<'a>>,
) -> impl Iterator<Item = Record<'a>> {
    lines.all().filter(|line| !line.text.trim().is_empty()).map(move |line| match line.comment() {
        Some(text) => Record::comment(line.number, text),
        None => line.with_cells(split(line.text)),
    })
}

/// A line as one cell, or as two if it has the separator.
fn word_and_clue<'a>(line: &'a str, separator: &str) -> Vec<CellText<'a>> {
    // A dash that is a bullet separates nothing.
    let line = if separator == "\t" { line } else { line.trim() };
    let entry = after_bullet(line).unwrap_or(line);
    let Some((word, clue)) = split_entry(entry, separator) else {
        return vec![line.trim().into()];
    };
    let word_end = line.len() - entry.len() + word.len();
    vec![line[..word_end].trim().into(), clue.trim().into()]
}

/// Any kind of dash counts for the one that was named, and the spaces around a separator may be missing.
fn split_entry<'a>(entry: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    if !CLUE_SEPARATORS.contains(&separator) {
        return entry.split_once(separator);
    } else if !separator.contains(DASHES) {
        let unspaced = || {
            entry
                .split_once(separator.trim())
                .filter(|(word, clue)| !clue.is_empty() && !is_sign_in_number(word, separator.trim(), clue))
        };
        return entry.split_once(separator).or_else(unspaced);
    }
    let halves = entry.match_indices(DASHES).map(|(at, dash)| (&entry[..at], &entry[at + dash.len()..]));
    let spaces =
        |(word, clue): &(&str, &str)| usize::from(word.ends_with(' ')) + usize::from(clue.starts_with(' '));
    // `max_by_key` takes the last of equals, and the first is wanted.
    halves.rev().filter(|halves| !halves.0.is_empty() && spaces(halves) > 0).max_by_key(spaces)
}

/// Pairs a line with the next if that is longer, or if the two stand apart from the rest.
fn clues_below(source: Lines<'_>) -> impl Iterator<Item = Record<'_>> {
    let mut lines = split_lines(source, |line| vec![line.trim().into()]);
    let mut ahead = [lines.next(), lines.next()];
    let mut last_line = None;
    // Beside `[ˈpensl]`, `[pen]` is a pronunciation too.
    let has_sounds = source.all().take(SAMPLE_LINES).any(|line| is_phonetic(line.text.trim()));
    let is_sound = move |text: &str| is_phonetic(text) || has_sounds && phonetic::is_enclosed(text);
    iter::from_fn(move || {
        let mut advance = |ahead: &mut [Option<_>; 2]| {
            ahead.swap(0, 1);
            std::mem::replace(&mut ahead[1], lines.next())
        };
        let mut word: Record = advance(&mut ahead)?;
        let follows_gap = last_line.is_none_or(|last| word.line > last + 1);
        last_line = Some(word.line);
        while let [Some(next), after] = &ahead
            && word.is_row()
            && word.kind != RecordKind::TableHeader
            && next.is_row()
        {
            let is_adjacent = Some(next.line - 1) == last_line;
            let stands_apart = follows_gap
                && !next.has_bullet()
                && is_adjacent
                && after.as_ref().is_none_or(|after| after.line > next.line + 1);
            let text = next.cell(0);
            let is_next_word = after.as_ref().is_some_and(|after| is_sound(after.cell(0)));
            match word.cells.len() {
                // A pronunciation may come between the two. It is taken out of the clue later.
                1 if is_sound(text) => word.cells.push(text.to_owned().into()),
                2 if is_sound(word.cell(1)) && !is_next_word => {
                    // It is dropped here if it could not be told from the meaning later.
                    let sound = phonetic::find(word.cell(1)).map_or("", |_| word.cell(1));
                    word.cells[1] = join_names(sound, bare(text)).into();
                }
                1 if !is_next_word && (stands_apart || word_count(text) > word_count(word.cell(0))) => {
                    word.cells.push(bare(text).to_owned().into())
                }
                // An example may follow the definition.
                2 if is_adjacent && is_sentence(text) => {
                    *word.cells[1].to_mut() += &format!(" {}", bare(text))
                }
                _ => break,
            }
            last_line = Some(next.line);
            advance(&mut ahead);
        }
        Some(word)
    })
}

fn cards<'a>(lines: Lines<'a>, field: &str, row: &str) -> impl Iterator<Item = Record<'a>> {
    let mut pieces = lines.pieces(row).peekable();
    iter::from_fn(move || {
        let mut first = pieces.find(|piece| !piece.text.trim().is_empty())?;
        let text = first.text.trim_start_matches(['\n', ' ']);
        first.number += first.text[..first.text.len() - text.len()].matches('\n').count();
        let has_clue = first.kind != RecordKind::Comment && text.contains(field);
        if let Some(comment) = first.comment().filter(|_| !has_clue) {
            return Some(Record::comment(first.number, comment));
        }
        let continues = |piece: &TextLine, last_line: usize| {
            let is_adjacent = row != "\n" || piece.number == last_line + 1;
            is_adjacent
                && !piece.text.trim().is_empty()
                && !piece.text.contains(field)
                && piece.comment().is_none()
        };
        let (mut card, mut last_line) = (CellText::from(text), first.number);
        while has_clue && let Some(piece) = pieces.next_if(|piece| continues(piece, last_line)) {
            card.to_mut().extend([row, piece.text]);
            last_line = piece.number;
        }
        Some(first.with_cells(match card {
            CellText::Borrowed(card) => word_and_clue(card, field),
            CellText::Owned(card) => {
                word_and_clue(&card, field).into_iter().map(|cell| cell.into_owned().into()).collect()
            }
        }))
    })
}

/// Whether a mark belongs to a time or a sum, as in `10:30` and `12 + 15`.
pub fn is_sign_in_number(before: &str, mark: &str, after: &str) -> bool {
    before.ends_with(char::is_numeric)
        && after.starts_with(char::is_numeric)
        && (matches!(mark, ":" | "：")
            || matches!(mark.trim(), "+" | "−" | "×" | "÷" | "^" | "⁄" | "٫" | "٬"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(split: Split, text: &str) -> Vec<String> {
        split
            .records(Lines::Text(text))
            .map(|record| format!("{} {}", record.line, record.cells.join("|")))
            .collect()
    }

    #[test]
    fn any_dash_stands_for_the_one_named_but_a_hyphen_or_a_bullet_does_not() {
        let text = "- T-shirt – a top - light\nun- - not\nprey- hunted\nyo-yo";
        let expected = ["1 - T-shirt|a top - light", "2 un-|not", "3 prey|hunted", "4 yo-yo"];
        assert_eq!(cells(Split::Once(" - ".into()), text), expected);
    }

    #[test]
    fn a_card_runs_on_until_the_next_one() {
        let split = |row: &str| Split::Cards { field: "\t".into(), row: row.into() };
        assert_eq!(cells(split(";"), "cat\tsoft; shy;\ndog\tloud;"), ["1 cat|soft; shy", "2 dog|loud"]);
        assert_eq!(cells(split("\n"), "cat\tsoft\nshy\n\ndog\tloud"), ["1 cat|soft\nshy", "4 dog|loud"]);
    }

    #[test]
    fn a_clue_below_its_word_is_the_longer_line_or_the_second_of_two() {
        let text = "cat\ngato\n\nhen\nfox\nA wild dog\nIt hunts at night.\nowl\n";
        assert_eq!(
            cells(Split::ClueBelow, text),
            ["1 cat|gato", "4 hen", "5 fox|A wild dog It hunts at night.", "8 owl"]
        );
    }
}
