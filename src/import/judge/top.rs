//! Weighs whether the first rows of a file are titles and a header, by how unlike the rest they are.

use super::cost::{Cost, flat};
use super::proposal::Proposal;
use crate::import::error::{ListError, MAX_COLUMNS, Result};
use crate::import::reading::{InputFormat, Reading};
use crate::import::record::{Provenance, Record, RecordKind, column_of};
use crate::import::table::{Quiz, TableLayout, word_column};
use crate::import::text::{Sample, spaced_sign};
use crate::import::typed::{
    is_all_capitals, is_capitalised, is_lower_case, is_number, is_sentence, is_wordy, most,
};
use crate::import::vocabulary::{Term, is_numbered_division};
use crate::words::text::tokens;

const MAX_TOP_ROWS: usize = 20;
/// What it costs to leave a row out when nothing suggests that it is a title or a header.
const LOST_ROW: Cost = 33;
/// The most that leaving out one row can gain, so that the words above a later heading are not left out with it.
const MAX_GAIN: Cost = 25;
/// What a header such as `word,clue` gains. Whatever stands above it is not part of the list.
const CERTAIN_GAIN: Cost = 700;
/// With this much evidence, a header that has a heading for the words gains half of [`CERTAIN_GAIN`].
const OVERWHELMING: Cost = 100;
/// A top is proposed if leaving out each of its rows costs less than this.
const MAX_ROW_COST: Cost = 30;
/// The evidence of a heading such as "Word", in a title or in a header.
const SURE_HEADING: Cost = 45;
/// How many entries it takes to show what the entries are like.
const ENOUGH_ENTRIES: usize = 3;

/// A proposal for each likely top: the titles and the header that are left out at the start of a file. There is
/// only one if the user or the format says where the top ends. `whole` is the proposal that they start from.
pub fn tops<'a>(whole: &Proposal<'a>, reading: &Reading) -> Result<Vec<Proposal<'a>>> {
    let sample = whole.sample;
    let rows: Vec<&Record> = sample.records.iter().filter(|record| record.is_row()).collect();
    let below = |length: usize| below_top(whole, &rows, length);
    let given = |length: usize| {
        let mut proposal = below(length);
        proposal.layout.is_header_certain = true;
        proposal
    };
    // A row that is known to be the header is one even if it has a single cell.
    let under_header = |index: usize| {
        let mut proposal = given(index + 1);
        proposal.layout.header = headings_of(rows[index]);
        proposal
    };
    let is_words_only =
        matches!(reading.format, Some(InputFormat::Lines | InputFormat::List | InputFormat::Quizlet));
    match (reading.header_line, sample.provenance) {
        (_, Provenance::Headed) if !rows.is_empty() => return Ok(vec![under_header(0)]),
        (Some(0), _) | (None, Provenance::Headless) => return Ok(vec![given(0)]),
        (Some(line), _) => {
            let index = rows.iter().position(|row| row.line == line);
            return Ok(vec![given(index.ok_or(ListError::NoSuchHeaderLine { line })? + 1)]);
        }
        (None, _) if is_words_only => return Ok(vec![given(0)]),
        (None, _) => {}
    }
    if let Some(index) = rows.iter().take(MAX_TOP_ROWS).position(|row| has_named_heading(row, reading)) {
        return Ok(vec![under_header(index)]);
    }
    let mut tops = vec![below(0)];
    for length in 1..=rows.len().min(MAX_TOP_ROWS) {
        let last = rows[length - 1];
        let mut top = below(length);
        if is_certain_header(last) || last.alone().is_none() && is_marked_header(last, sample) {
            top.layout.is_header_certain = true;
            top.top_cost = Cost::try_from(length)? - CERTAIN_GAIN;
            return Ok(vec![top]);
        }
        let costs =
            rows[..length].iter().map(|row| (LOST_ROW - evidence(row, &top.entries, sample)).max(-MAX_GAIN));
        let costs: Vec<Cost> = costs.collect();
        if !top.entries.is_empty() && costs.iter().all(|&cost| cost < MAX_ROW_COST) {
            top.top_cost = costs.iter().sum();
            top.layout.is_header_certain = costs.last() == Some(&-MAX_GAIN)
                && last.filled().all(|cell| cell == "#" || Term::of(cell).is_some());
            // "Name:" is a field to fill in, and not the heading of a column.
            let heads_words = word_column(&top.layout.header).is_some() && !last.filled().any(is_form_field);
            if heads_words && evidence(last, &top.entries, sample) >= OVERWHELMING {
                top.top_cost -= CERTAIN_GAIN / 2;
            }
            tops.push(top);
        }
    }
    Ok(tops)
}

/// The proposal that leaves out the first so many rows, at no cost.
fn below_top<'a>(whole: &Proposal<'a>, rows: &[&'a Record<'a>], length: usize) -> Proposal<'a> {
    let last = rows[..length].last().copied();
    let may_be_header = |row: &&Record| {
        row.alone().is_none() || Term::of(row.first_filled()) == Some(Term::SureWord) && row.cells.len() > 1
    };
    let layout = TableLayout {
        top: last.map_or(0, |last| last.line),
        top_rows: length,
        header: last.filter(may_be_header).map(headings_of).unwrap_or_default(),
        ..whole.layout.clone()
    };
    let follows_gap = |index: usize| index == 0 || rows[index].line > rows[index - 1].line + 1;
    let is_entry = |&index: &usize| {
        !rows[index].repeats(&layout.header) && !layout.asides.includes(rows[index], follows_gap(index))
    };
    let entries = (length..rows.len()).filter(is_entry).map(|index| rows[index]).collect();
    Proposal { entries, layout, ..*whole }
}

fn headings_of(row: &Record) -> Vec<String> {
    row.cells.iter().map(|cell| cell.to_string()).collect()
}

fn has_named_heading(row: &Record, reading: &Reading) -> bool {
    let mut named =
        [&reading.word_column, &reading.clue_column, &reading.picture_column].into_iter().flatten();
    named.any(|column| column.position().is_none() && column.in_header(&row.cells).is_some())
}

fn is_certain_header(row: &Record) -> bool {
    let has = |kind: Term| kind.column_in(&row.cells).is_some();
    (2..=MAX_COLUMNS).contains(&row.cells.len())
        && (has(Term::SureWord) && (has(Term::Clue) || has(Term::Picture) || has(Term::Theme))
            || Quiz::under(&row.cells, &[]).is_some())
}

/// How strongly a row seems to be something other than one more of the entries.
fn evidence(row: &Record, entries: &[&Record], sample: &Sample) -> Cost {
    let is_before_gap = sample.records.iter().all(|next| next.line != row.line + 1);
    let first_cells: Vec<&str> = entries.iter().map(|entry| entry.first_filled()).collect();
    let are_bulleted = entries.len() >= 2 && entries.iter().all(|entry| entry.has_bullet());
    if are_bulleted && row.has_bullet() {
        return 0;
    }
    let own = match row.alone() {
        Some(text) => title_evidence(text, &first_cells) + place_evidence(text, is_before_gap, entries),
        None => header_evidence(row, entries),
    };
    own + flat(60, are_bulleted || is_marked_header(row, sample) || row.filled().any(is_form_field))
}

/// Whether a document says that a row is a header, or a line is drawn under it.
fn is_marked_header(row: &Record, sample: &Sample) -> bool {
    row.kind == RecordKind::TableHeader
        || sample.records.iter().any(|next| next.line == row.line + 1 && next.is_rule())
}

/// "Name:", or "Date: ______".
fn is_form_field(cell: &str) -> bool {
    cell.ends_with([':', '：']) || cell.contains(": __")
}

/// Whether there are at least so many cells, and all pass a test.
fn all(cells: &[&str], fewest: usize, test: impl Fn(&str) -> bool) -> bool {
    cells.len() >= fewest && cells.iter().all(|cell| test(cell))
}

/// Whether a cell has capitals that none of those below it has.
fn stands_out(cell: &str, below: &[&str], fewest: usize) -> bool {
    is_capitalised(cell) && cell.len() > 1 && all(below, fewest, is_lower_case)
        || is_all_capitals(cell)
            && tokens(cell).any(|word| word.chars().count() > 4)
            && all(below, fewest, |other| other.contains(char::is_lowercase))
}

/// What the text of a row with one cell suggests.
fn title_evidence(text: &str, words: &[&str]) -> Cost {
    let is_phrase = text.contains(' ');
    let are_phrases = most(words, |word| is_wordy(word));
    // "Actions speak louder than words" may be one of the sayings.
    let names_a_list = (is_phrase || is_capitalised(text))
        && tokens(text).any(|token| Term::ListName.has(token))
        && !(are_phrases && is_wordy(text));
    let heading = match Term::of(text) {
        Some(Term::SureWord) => SURE_HEADING,
        Some(_) => flat(15, is_capitalised(text) && !text.contains(char::is_numeric)),
        None => 0,
    };
    heading
        + flat(35, names_a_list)
        + flat(60, is_numbered_division(text) && !words.iter().any(|word| is_numbered_division(word)))
        + flat(20, stands_out(text, words, ENOUGH_ENTRIES))
        + flat(
            10,
            is_phrase && is_capitalised(text) && all(words, ENOUGH_ENTRIES, |word| !word.contains(' ')),
        )
        + flat(25, is_sentence(text) && all(words, ENOUGH_ENTRIES, |word| !is_wordy(word)))
}

/// What the place of a row with one cell suggests.
fn place_evidence(text: &str, is_before_gap: bool, entries: &[&Record]) -> Cost {
    let may_be_title = text.contains(' ') || is_capitalised(text);
    // A row that has the same sign as the entries is one of them, and they were split at the wrong mark.
    let has_same_sign =
        |entry: &&Record| spaced_sign(text).is_some_and(|sign| spaced_sign(&entry.text()) == Some(sign));
    let lacks_clue = entries.len() > 1
        && entries.iter().all(|entry| entry.alone().is_none())
        && !entries.iter().all(has_same_sign);
    let are_adjacent = |pair: &[&Record]| pair[1].line == pair[0].line + 1;
    let is_set_apart = is_before_gap && entries.len() > 1 && are_adjacent(&entries[..2]);
    let is_only_gap = entries.len() >= ENOUGH_ENTRIES && entries.windows(2).all(are_adjacent);
    flat(if text.contains([' ', ':', '=']) { 40 } else { 25 }, lacks_clue)
        + flat(20, is_set_apart)
        + flat(15, is_set_apart && is_only_gap && may_be_title)
}

/// What the cells of a row suggest, each against its own column.
fn header_evidence(row: &Record, entries: &[&Record]) -> Cost {
    let has_sentence = row.filled().any(is_wordy);
    let mut evidence = 0;
    for (column, cell) in row.cells.iter().enumerate().take(MAX_COLUMNS) {
        let below = column_of(entries, column);
        if cell.is_empty() || below.contains(&cell.as_ref()) {
            continue;
        }
        let kind = Term::of(cell);
        // In a list of languages, "English" may be an entry and not a heading.
        let is_one_of_many =
            !below.is_empty() && kind.is_some() && below.iter().take(2).all(|other| Term::of(other) == kind);
        evidence += match kind {
            _ if is_one_of_many => 10,
            Some(Term::SureWord) => SURE_HEADING,
            Some(term) if term == Term::Word || term == Term::Clue && column > 0 => flat(40, !has_sentence),
            Some(Term::Language) if cell.len() > 2 => 30,
            Some(_) if is_capitalised(cell) => 20,
            Some(_) => 10,
            None => flat(10, Term::SureWord.is_named_in(cell) || Term::Clue.is_named_in(cell)),
        };
        evidence +=
            flat(40, is_numbered_division(cell) && !below.iter().any(|other| is_numbered_division(other)))
                + flat(45, !is_number(cell) && all(&below, 2, is_number))
                + flat(20, stands_out(cell, &below, 2))
                + flat(10, !is_wordy(cell) && all(&below, ENOUGH_ENTRIES, is_wordy));
    }
    evidence
}
