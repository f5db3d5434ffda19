//! Scores a reading by how unlike a word list its result is. Every weight is in this module.
//!
//! A clean list costs nothing. A fault that can affect any row costs its weight times the share of the rows
//! that have it. An unusual split has a fixed cost, so it wins only if it leaves far fewer faults.

mod cost;
mod proposal;
mod top;

use std::collections::HashSet;

use cost::{
    Cost, MAX_JUDGED_CHARACTERS, Script, cost_of_repeats, cost_of_separators, cost_of_words, flat, part,
    script_of, share,
};

use super::phonetic::{self, is_phonetic};
use super::record::{Record, column_of, width_of};
use super::table::{Columns, Form};
use super::text::{COLUMN_SEPARATORS, Split, has_spaced_dash, spaced_sign};
use super::tidy::is_grammar_mark;
use super::typed::{is_capitalised, is_lower_case, is_number, is_wordy, most, word_count};
use super::vocabulary::{Term, is_numbered_division};

pub use cost::{is_close, is_tie};
pub use proposal::Proposal;
pub use top::tops;

/// What it costs to leave a column out.
const LOST_COLUMN: Cost = 25;

pub fn cost_of(proposal: &Proposal) -> Cost {
    let mut words = Vec::new();
    let records = proposal.sample.records.iter().cloned().map(Ok);
    let walk = proposal.layout.walk(records, &mut |row| {
        words.push(row.word.chars().take(MAX_JUDGED_CHARACTERS).collect::<String>());
        Ok(())
    });
    let sentences_lost = walk.map_or(0, |passed| passed.sentences);
    let form = match &proposal.layout.form {
        Form::Words => cost_of_run(proposal, &words),
        Form::Table(columns) => cost_of_table(proposal, columns) + cost_of_column(proposal, columns),
        Form::SideBySide(_) => 0,
    };
    proposal.top_cost
        + cost_of_split(proposal)
        + form
        + cost_of_words(&words)
        + part(60, sentences_lost, sentences_lost + words.len())
}

/// The costs of taking an object's keys as the words, and of taking them as headings over the items of their lists.
pub fn costs_of_keys(keys: &[impl AsRef<str>], items: &[impl AsRef<str>]) -> (Cost, Cost) {
    // Few words have three clues or more.
    (cost_of_words(keys) + flat(10, items.len() >= keys.len() * 3), cost_of_words(items))
}

/// How unusual the split is, and how many rows it does not fit.
fn cost_of_split(proposal: &Proposal) -> Cost {
    let rows = &proposal.entries;
    let is_unsplit = |row: &&Record| row.cells.len() == 1;
    let is_mostly_unsplit = rows.iter().filter(|row| is_unsplit(row)).count() * 2 >= rows.len();
    match &proposal.sample.split {
        Split::None => 0,
        Split::List => cost_of_cutting_phrases(rows),
        // "cat gato" is a word and its translation, but "polar bear" is not, so this split is offered and not taken.
        Split::Once(separator) if separator == " " && are_pairs_of_words(rows) => 15,
        // Any phrase has spaces, so a split at spaces must cost more than a list of sentences does.
        Split::Once(separator) if separator == " " => 85,
        Split::Columns(separator) if separator == " " => 50,
        // Many words have a hyphen or a slash.
        Split::Once(separator) if separator == "-" || separator == "/" => 45,
        Split::Once(separator) if COLUMN_SEPARATORS.contains(&separator.as_str()) => 30,
        // A dash or a colon in a few lines is part of their words.
        Split::Once(_) if is_mostly_unsplit => 70,
        Split::Once(_) => share(20, rows, is_unsplit),
        Split::Columns(separator) if !COLUMN_SEPARATORS.contains(&separator.as_str()) => {
            10 + flat(70, is_mostly_unsplit)
        }
        Split::Columns(_) if proposal.sample.is_typed() => {
            share(if proposal.is_run() { 25 } else { 20 }, rows, is_unsplit) + cost_of_cutting_phrases(rows)
        }
        Split::Columns(_) => 0,
        // Pairs of lines between empty ones suggest clues even when both are short, and so do pronunciations.
        Split::ClueBelow
            if rows.windows(2).all(|pair| pair[1].line > pair[0].line + 2)
                || most(rows, |row| has_pronunciation(row.cell(1))) =>
        {
            15
        }
        Split::ClueBelow => 25 + share(25, rows, |row| word_count(row.cell(0)) > 1),
        Split::Cards { row, .. } => flat(12, row == "\n"),
    }
}

fn has_pronunciation(text: &str) -> bool {
    is_phonetic(text) || phonetic::find(text).is_some()
}

/// Whether there are several rows, and every one is two plain words in lower case.
fn are_pairs_of_words(rows: &[&Record]) -> bool {
    let is_plain_word = |cell: &str| !cell.is_empty() && cell.chars().all(char::is_lowercase);
    rows.len() > 2
        && rows
            .iter()
            .all(|row| !row.has_bullet() && is_plain_word(row.cell(0)) && is_plain_word(row.cell(1)))
}

/// The cost of splitting at commas that seem to belong to the entries, as in "Easy come, easy go".
fn cost_of_cutting_phrases(rows: &[&Record]) -> Cost {
    let pairs: Vec<&Record> = rows.iter().copied().filter(|row| row.cells.len() > 1).collect();
    let reads_on = |row: &&Record| {
        row.cells.len() <= 3
            && word_count(row.cell(0)) > 1
            && word_count(row.cell(1)) > 1
            && is_lower_case(row.cell(1))
    };
    share(30, &pairs, reads_on)
        + share(45, &pairs, |row| reads_on(row) && is_capitalised(row.cell(0)))
        + share(60, rows, |row| row.cells.len() == 1 && is_wordy(row.cell(0)))
}

/// The cost of taking every cell as a word.
fn cost_of_run(proposal: &Proposal, words: &[String]) -> Cost {
    let rows = &proposal.entries;
    let widest = width_of(rows.iter().copied());
    let is_grid = rows.len() > 1;
    let has_letters = words.iter().any(|word| !is_number(word));
    let are_labelled = rows.iter().all(|row| proposal.layout.label_of(row).is_some());
    let is_unlikely_label =
        |row: &&Record| proposal.layout.label_of(row).is_some_and(|(label, _)| !is_numbered_division(label));
    // A spreadsheet's columns mostly mean something, so to ignore them is as bad as to leave one out.
    flat(LOST_COLUMN, !proposal.sample.is_typed())
        + flat(30, !proposal.sample.is_typed() && is_grid && widest == 2)
        // These are row numbers, or scores.
        + flat(share(100, words, |word| is_number(word)), has_letters && is_grid)
        + flat(unevenness(rows), (is_grid || widest == 2) && !are_labelled)
        + flat(6, is_grid && words.iter().any(|word| is_wordy(word)))
        + share(10, rows, is_unlikely_label)
}

/// How much the first columns differ in kind, as words do from their clues or translations.
fn unevenness(rows: &[&Record]) -> Cost {
    let columns: Vec<Vec<&str>> =
        (0..4).map(|column| column_of(rows, column)).filter(|cells| cells.len() * 2 > rows.len()).collect();
    let spread = |test: &dyn Fn(&&str) -> bool| {
        let shares = || columns.iter().map(|cells| share(60, cells, test));
        shares().max().unwrap_or(0) - shares().min().unwrap_or(0)
    };
    let in_script = spread(&|cell| script_of(cell) == Some(Script::Latin));
    let in_repeats = columns.iter().map(|cells| cost_of_repeats(cells)).max().unwrap_or(0);
    spread(&|cell| is_wordy(cell)).max(in_script).max(in_repeats)
}

/// The cost of taking each row as one entry.
fn cost_of_table(proposal: &Proposal, columns: &Columns) -> Cost {
    let rows = &proposal.entries;
    let layout = &proposal.layout;
    // A header waives the two costs below, so a doubtful one does not count as a header.
    let has_header = !layout.header.is_empty() && proposal.top_cost <= 0;
    let clue = |row: &'_ &Record| columns.clue.map_or(String::new(), |clue| row.cell(clue).to_owned());
    let loses_a_cell = |row: &&Record| {
        // Extra cells from a clue with a comma are not counted here. They are refused when the file is read.
        let last = if row.filled().any(is_wordy) { layout.width } else { row.cells.len() };
        let is_missed =
            |cell: &str| cell.contains(char::is_alphabetic) && !is_phonetic(cell) && !is_grammar_mark(cell);
        (0..last).any(|column| !columns.reads(column) && is_missed(row.cell(column)))
    };
    let has_other_separator = |row: &&Record| {
        let clue = clue(row);
        let is_own = |separator| proposal.sample.split.separator() == Some(separator);
        clue.contains('\t')
            || has_spaced_dash(&clue) && !is_own(" - ")
            // A bar also marks where a verb parts, as in `auf|stehen ~ to get up`.
            || is_own("|") && spaced_sign(&clue).is_some()
            || !is_own(";") && clue.split(';').skip(1).any(|after| !after.starts_with(' '))
    };
    let is_mostly_split = most(rows, |row| row.alone().is_none());
    let has_stray_line =
        is_mostly_split && rows.iter().any(|row| row.cells.len() == 1 && is_wordy(row.cell(0)));
    flat(share(LOST_COLUMN, rows, loses_a_cell), !has_header || proposal.sample.is_typed())
        + share(40, rows, has_other_separator)
        + flat(10, has_stray_line)
        // Hardly anyone keeps a list of one word.
        + flat(25, rows.len() == 1 && !has_header)
}

/// The cost of taking this column as the words, when one to its left could hold them.
fn cost_of_column(proposal: &Proposal, columns: &Columns) -> Cost {
    if columns.word == proposal.first_column {
        return 0;
    }
    let first = column_of(&proposal.entries, proposal.first_column);
    let own = column_of(&proposal.entries, columns.word);
    let has_clues_first = most(&first, |cell| is_wordy(cell)) && !own.iter().any(|cell| is_wordy(cell));
    // Under headings such as "Animals" and "Colours", the columns may be lists side by side.
    let has_own_name = proposal
        .layout
        .header
        .get(columns.word)
        .is_some_and(|heading| matches!(Term::of(heading), None | Some(Term::Subject)));
    // Separators left in the first column show that the split is wrong, whichever column is taken.
    let separators = cost_of_separators(&first);
    if has_clues_first || has_own_name {
        return separators + 17;
    }
    separators + 40 + flat(10, repeats_like_words(&first))
}

/// Whether several texts come a few times each, as words with several clues do. Categories come more often.
fn repeats_like_words(cells: &[&str]) -> bool {
    let distinct = HashSet::<&&str>::from_iter(cells).len();
    distinct > 1 && (distinct * 2..=distinct * 4).contains(&cells.len())
}
