//! Proposes the splits that a text allows. Which of them is right is for the judge to say.

use super::lines::Lines;
use super::records::WIDE_GAP;
use super::split::{COLUMN_SEPARATORS, DASHES, LIST_SEPARATORS, Split, is_sign_in_number};
use crate::import::phonetic;
use crate::import::reading::{InputFormat, Reading};
use crate::import::record::{Provenance, Record};
use crate::import::sums;
use crate::import::typed::{
    bare, declared_separator, is_capitalised, is_lower_case, is_wordy, most, word_count,
};
use crate::import::vocabulary::Term;
use crate::words::Language;

/// How many of a text's own marks are tried as separators, the commonest first.
const MAX_MARKS: usize = 3;
/// Punctuation that belongs to a word or a phrase, and so separates nothing.
const PHRASE_PUNCTUATION: &str = "'’‘´`.!?¿¡…\"“”„«»()[]（）*_&";

/// `start` is the part of the file on which the splits are judged.
pub fn splits(start: Lines, reading: &Reading, provenance: Provenance) -> Vec<Split> {
    let lines: Vec<&str> = start.entries().map(bare).collect();
    let declared = start.all().next().and_then(|line| declared_separator(line.text));
    let declared = declared.filter(|separator| !separator.is_empty());
    let delimiter = reading.delimiter.as_deref().or(declared);
    if reading.format == Some(InputFormat::Quizlet) || reading.row_delimiter.is_some() {
        return asked_cards(&lines, delimiter, reading);
    }
    match (reading.format, delimiter) {
        (Some(InputFormat::Lines), _) => vec![Split::None],
        (Some(InputFormat::List), Some(delimiter)) => vec![Split::Columns(delimiter.into())],
        (Some(InputFormat::List), None) => vec![Split::List],
        (_, Some(delimiter)) => vec![Split::at(delimiter, reading)],
        (Some(InputFormat::Tsv), None) => vec![Split::at("\t", reading)],
        (_, None) => found_splits(start, &lines, reading, provenance),
    }
}

/// Of splits that score alike, the earlier is taken.
fn found_splits(start: Lines, lines: &[&str], reading: &Reading, provenance: Provenance) -> Vec<Split> {
    let text = &Vec::from_iter(start.all().map(|line| line.text)).join("\n");
    let mut splits = vec![Split::None];
    // The signs in a sum, and the comma before a plural, separate nothing.
    if most(lines, |line| sums::in_line(line).is_some()) {
        return splits;
    }
    let has_plurals =
        3 * lines.iter().filter(|line| Language::end_of_plural(line).is_some()).count() > lines.len();
    let is_repeated = |separator: &str| lines.iter().any(|line| line.matches(separator).nth(1).is_some());
    for separator in
        COLUMN_SEPARATORS.into_iter().filter(|&it| text.contains(it) && !(has_plurals && it == ","))
    {
        splits.push(Split::at(separator, reading));
        let has_quoted_cells =
            text.contains(&format!("\"{separator}")) || text.contains(&format!("{separator}\""));
        if provenance.is_typed()
            && matches!(separator, "," | ";")
            && is_repeated(separator)
            && !has_quoted_cells
        {
            splits.push(Split::Once(separator.into()));
        }
    }
    // A bar with no spaces may mark where a verb parts, as in `auf|stehen | to get up`.
    if text.contains(" | ") && text.split('|').skip(1).any(|after| after.starts_with(char::is_lowercase)) {
        splits.push(Split::Once(" | ".into()));
    }
    if !has_plurals && LIST_SEPARATORS.iter().filter(|&&separator| text.contains(separator)).count() > 1 {
        splits.push(Split::List);
    }
    let marks = commonest(
        lines.iter().filter_map(|line| marks_in(line).find(|mark| !COLUMN_SEPARATORS.contains(mark))),
    );
    for &mark in &marks {
        splits.push(Split::Once(mark.into()));
        if is_repeated(mark) {
            splits.push(Split::Columns(mark.into()));
        }
    }
    if has_plurals {
        return splits;
    }
    for separator in ["-", "/", " "] {
        // A pronunciation parts a word from its meaning by itself, and must not be cut in two.
        let is_split =
            |line: &&&str| line.contains(separator) && (separator != "/" || phonetic::find(line).is_none());
        if lines.iter().filter(is_split).count() * 2 > lines.len() {
            splits.push(Split::Once(separator.into()));
        }
    }
    if are_runs_of_words(lines) {
        splits.push(Split::Columns(" ".into()));
    }
    if has_clues_below(start) {
        splits.push(Split::ClueBelow);
    }
    splits.extend(found_cards(text, lines));
    splits
}

/// The runs of punctuation in a line that could be separators, each as the user would name it.
fn marks_in(line: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |character: char| {
        character.is_alphanumeric() || unicode_normalization::char::is_combining_mark(character)
    };
    let inner = match Language::end_of_plural(line) {
        Some(end) => line[end..].trim_end_matches(|character| !is_in_word(character)),
        None if sums::in_line(line).is_some() => "",
        None => line.trim_matches(|character| !is_in_word(character)),
    };
    let mut searched = 0;
    inner.split(is_in_word).filter(|run| !run.is_empty()).filter_map(move |run| {
        let start = searched + inner[searched..].find(run)?;
        searched = start + run.len();
        if is_sign_in_number(&inner[..start], run, &inner[searched..]) {
            return None;
        }
        let mark = run.trim_matches(|character| character == ' ' || PHRASE_PUNCTUATION.contains(character));
        // The slash of a pronunciation may touch the separator, as in `ladder,/ˈlædə/,You climb it`.
        let mark = match mark.trim_matches(['/', ' ']) {
            rest if rest.is_empty() || mark.contains("//") => mark,
            rest => rest,
        };
        match mark {
            _ if run.contains('\t') => Some("\t"),
            "" if run.contains(WIDE_GAP) => Some(WIDE_GAP),
            "-" | "–" | "—" if run.contains(' ') => Some(" - "),
            "/" if run == " / " => Some(run),
            "" | "-" | "/" => None,
            ":" => Some(": "),
            "=" => Some(" = "),
            _ if mark.contains('"') || mark.contains(crate::words::text::is_unprintable) => None,
            _ => Some(mark),
        }
    })
}

/// Whether a word has something in it that could have separated it from a clue. Commas are left to the caller.
pub fn has_separator(word: &str) -> bool {
    marks_in(word).any(|mark| mark != ",")
}

/// The first mark in a line that could separate a word from its clue.
pub fn first_mark(line: &str) -> Option<&str> {
    marks_in(line).next()
}

/// Whether a text has a dash with a space on each side.
pub fn has_spaced_dash(text: &str) -> bool {
    text.split(' ').any(|token| token.chars().count() == 1 && token.contains(DASHES))
}

/// The first sign in a text that stands between spaces, as that of `malen ~ malovat` does.
pub fn spaced_sign(text: &str) -> Option<&str> {
    let is_sign = |token: &&str| !token.is_empty() && token.chars().all(|mark| "~=:-–—>→⇒↔".contains(mark));
    text.split(' ').skip(1).find(is_sign)
}

fn commonest<'a>(marks: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for mark in marks {
        match counts.iter_mut().find(|(known, _)| *known == mark) {
            Some((_, count)) => *count += 1,
            None => counts.push((mark, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().take(MAX_MARKS).map(|(mark, _)| mark).collect()
}

/// Whether lines are long, and yet do not read like sentences.
fn are_runs_of_words(lines: &[&str]) -> bool {
    let words: Vec<&str> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
    if words.len() < lines.len() * 4 || words.is_empty() {
        return false;
    }
    let is_like_sentence = |line: &&&str| {
        let has_one_capital = is_capitalised(line) && line.split(' ').skip(1).any(is_lower_case);
        has_one_capital || line.contains(['.', ',', '?', '!'])
    };
    // A sentence has some small words. A list has hardly any, or else is a list of them.
    let percent_small = words.iter().filter(|word| Term::FunctionWord.has(word)).count() * 100 / words.len();
    lines.iter().filter(is_like_sentence).count() * 2 <= lines.len() && !(10..=75).contains(&percent_small)
}

fn has_clues_below(start: Lines) -> bool {
    let rows: Vec<Record> = Split::ClueBelow.records(start).filter(Record::is_row).collect();
    let pairs = rows.iter().filter(|row| row.cells.len() == 2 && !is_wordy(row.cell(0))).count();
    pairs >= 2 && pairs * 3 >= rows.len() * 2
}

/// The cards of a text that the user says is Quizlet's, by each separator that they did not name.
fn asked_cards(lines: &[&str], delimiter: Option<&str>, reading: &Reading) -> Vec<Split> {
    let usual_row = if lines.len() == 1 { ";" } else { "\n" };
    let row = reading.row_delimiter.as_deref().unwrap_or(usual_row);
    let mut fields = match delimiter {
        Some(delimiter) => vec![delimiter],
        None => commonest(lines.iter().filter_map(|line| marks_in(line).find(|&mark| mark != row))),
    };
    if fields.is_empty() {
        fields.push("\t");
    }
    fields.into_iter().map(|field| Split::Cards { field: field.into(), row: row.into() }).collect()
}

/// Quizlet lets its user choose both separators. The first mark in its export is the one inside a card.
fn found_cards(text: &str, lines: &[&str]) -> Vec<Split> {
    let Some(field) = lines.first().and_then(|line| marks_in(line).next()) else { return Vec::new() };
    let cards = |row: &str| Split::Cards { field: field.into(), row: row.into() };
    let mut splits = Vec::new();
    // A comma may also be in a clue, but another separator can be in a card only once.
    let is_one_card =
        |piece: &str| field == "," && !piece.trim().contains('\n') || piece.matches(field).count() <= 1;
    for row in
        commonest(lines.iter().flat_map(|line| marks_in(line)).filter(|&mark| mark != field && mark != ","))
    {
        let card_count = text.split(row).filter(|piece| piece.contains(field)).count();
        if card_count > lines.len() && text.split(row).all(is_one_card) {
            splits.push(cards(row));
        }
    }
    let lone_lines: Vec<&&str> = lines.iter().filter(|line| !line.contains(field)).collect();
    let may_run_on = !lone_lines.is_empty() && lone_lines.iter().all(|line| word_count(line) > 1);
    if may_run_on
        && lines.len() - lone_lines.len() > 1
        && !matches!(field, "," | ";")
        && text.lines().all(|line| line.matches('\t').count() <= 1)
    {
        splits.push(cards("\n"));
    }
    splits
}
