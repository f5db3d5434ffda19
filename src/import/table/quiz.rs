//! A table of multiple-choice questions, whose key column says which choice is the word.

use crate::import::record::Record;
use crate::import::typed::is_number;
use crate::import::vocabulary::{MAX_HEADING_BYTES, Term};
use crate::words::text::tokens;

/// Where the parts of each question are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub question: usize,
    pub key: usize,
    /// In the order of their numbers or letters. There are none if the key holds the answer itself.
    pub choices: Vec<usize>,
}

impl Quiz {
    /// The quiz that a header and the first rows make, if they make one.
    pub fn under(header: &[impl AsRef<str>], rows: &[&Record]) -> Option<Self> {
        // A template may explain a heading after its first words.
        let headings: Vec<Vec<&str>> = header
            .iter()
            .map(AsRef::as_ref)
            .map(|heading| {
                tokens(&heading[..heading.floor_char_boundary(MAX_HEADING_BYTES)]).take(2).collect()
            })
            .collect();
        let is_question = |&column: &usize| {
            let only_counts = !rows.is_empty() && rows.iter().all(|row| is_number(row.cell(column)));
            headings[column].first().is_some_and(|word| Term::Question.has(word)) && !only_counts
        };
        // "Question Type" is shorter than the questions beside it.
        let length = |&column: &usize| rows.iter().map(|row| row.cell(column).len()).sum::<usize>();
        let question = (0..headings.len()).filter(is_question).max_by_key(length)?;

        let column_of_choice = |index| headings.iter().position(|words| choice_in(words) == Some(index));
        let choices: Vec<usize> = (0..).map_while(column_of_choice).collect();
        let has_choices = choices.len() > 1;
        let is_key = |words: &Vec<&str>| match words[..] {
            [only] => has_choices && (Term::Key.has(only) || Term::Choice.has(only)),
            [first, second] => {
                Term::Key.has(first) && Term::Choice.has(second)
                    || Term::Choice.has(first) && Term::Key.has(second)
            }
            _ => false,
        };
        let key = headings.iter().position(is_key)?;
        // A key that counts from 0 would name the wrong choice in every row.
        let counts_from_zero = rows.iter().any(|row| matches!(row.cell(key), "0" | "0.0"));
        (!counts_from_zero).then(|| Self {
            question,
            key,
            choices: if has_choices { choices } else { Vec::new() },
        })
    }

    /// The right answers of a row: those that its key names, as in `2`, `B` or `1,3`, or else the key's own text.
    pub fn answers<'r>(&self, row: &'r Record) -> Vec<&'r str> {
        let key = row.cell(self.key);
        let choice = |label: &str| {
            // Some programs write every number with a decimal point.
            let words: Vec<&str> = tokens(label.strip_suffix(".0").unwrap_or(label)).collect();
            Some(row.cell(*self.choices.get(choice_in(&words)?)?))
        };
        let named: Option<Vec<&str>> = key.split([',', ';']).map(choice).collect();
        named.unwrap_or_else(|| vec![key])
    }
}

/// The position, from 0, of the choice that "2", "B", "Option B" or "Answer2" names.
fn choice_in(words: &[&str]) -> Option<usize> {
    let label = match *words {
        [name, label] if Term::Choice.has(name) => label,
        [word] => match word.find(|character: char| character.is_ascii_digit()) {
            Some(digit) if Term::Choice.has(&word[..digit]) => &word[digit..],
            _ => word,
        },
        _ => return None,
    };
    match label.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ b'a'..=b'i'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}
