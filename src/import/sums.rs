//! Recognises a sum, whose answer is the word to hide and whose question is the clue.

use super::typed::is_number;

const OPERATORS: [char; 16] =
    ['+', '-', '−', '–', 'x', 'X', '×', '*', '·', '÷', '/', ':', '²', '³', '√', '%'];

/// The question and the answer of a line such as `7 x 2 = 14` or `double 7 = 14`.
pub fn in_line(line: &str) -> Option<(&str, &str)> {
    let (question, answer) = line.rsplit_once('=')?;
    let (question, answer) = (question.trim(), answer.trim());
    // In `14 = 7 + 7`, the answer comes first.
    (question.contains(char::is_numeric) && is_answer(answer) && !is_answer(question))
        .then_some((question, answer))
}

/// The question in a cell beside its answer. With no equals sign to go by, "Apollo 11" beside 1969 must not be one.
pub fn in_cells<'a>(cell: &'a str, beside: &str) -> Option<&'a str> {
    let question = cell.trim_end_matches([' ', '=', '?', '_']);
    let is_sum = question.contains(OPERATORS)
        && question.contains(char::is_numeric)
        && !question.contains(|it: char| it.is_alphabetic() && !OPERATORS.contains(&it));
    (is_sum && is_answer(beside)).then_some(question)
}

/// A sign or a fraction is taken too, so that the error names the answer that a grid cannot hold.
fn is_answer(text: &str) -> bool {
    is_number(text)
        && !text.trim_start_matches(['-', '−']).contains(|it| it != '/' && OPERATORS.contains(&it))
        && !text.contains(" / ")
}
