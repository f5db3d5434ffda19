//! Readers for lists of words alone.

use anyhow::Result;

use super::{Remarks, Row, Sink};

/// The lines that are neither empty nor comments, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| line.starts_with("# ") || line.starts_with("##") || line == "#";
    (1..).zip(text.lines()).filter(move |(_, line)| !line.trim().is_empty() && !is_comment(line.trim()))
}

/// A typed word without the bullet or number before it, or the quotes around it.
pub fn bare(typed: &str) -> &str {
    let typed = typed.trim();
    let is_number =
        |mark: &str| mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    let word = match typed.split_once(char::is_whitespace) {
        Some((mark, rest)) if matches!(mark, "-" | "*" | "•") || is_number(mark) => rest.trim_start(),
        _ => typed,
    };
    word.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(word)
}

fn emit<'a>(words: impl Iterator<Item = (usize, &'a str)>, sink: Sink) -> Result<Remarks> {
    for (line, word) in words.filter(|(_, word)| !word.trim().is_empty()) {
        sink(Row { line, word: word.trim(), ..Row::default() })?;
    }
    Ok(Remarks::new())
}

pub fn read_lines(text: &str, sink: Sink) -> Result<Remarks> {
    emit(numbered_lines(text), sink)
}

pub fn read_separated(text: &str, delimiter: Option<&str>, sink: Sink) -> Result<Remarks> {
    let split = |line| match delimiter {
        Some(delimiter) => Vec::from_iter(str::split(line, delimiter)),
        None => Vec::from_iter(str::split(line, [',', ';', '\t'])),
    };
    let words = numbered_lines(text)
        .flat_map(|(number, line)| split(line).into_iter().map(move |word| (number, bare(word))));
    emit(words, sink)
}

/// `word/FLAGS<tab>morphology` lines below a count. Affixes are not expanded.
pub fn read_hunspell(text: &str, sink: Sink) -> Result<Remarks> {
    let is_count = |number, line: &str| number == 1 && line.trim().parse::<u64>().is_ok();
    let lines = numbered_lines(text)
        .filter(|&(number, line)| !is_count(number, line) && !line.starts_with(['\t', ' ', '#']));
    emit(lines.filter_map(|(number, line)| Some((number, line.split(['/', '\t']).next()?))), sink)
}

pub fn is_crossword(text: &str) -> bool {
    let is_scored = |(_, line): (usize, &str)| {
        line.split(';').nth(1).is_some_and(|score| score.trim().parse::<i32>().is_ok())
    };
    numbered_lines(text).take(100).all(is_scored)
}

pub fn read_crossword(text: &str, sink: Sink) -> Result<Remarks> {
    emit(numbered_lines(text).filter_map(|(number, line)| Some((number, line.split(';').next()?))), sink)
}
