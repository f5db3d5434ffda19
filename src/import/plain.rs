//! Readers for lists of words alone.

use anyhow::Result;

use super::{Remarks, Row, Sink};

/// Whether a line is a comment, the fence of pasted Markdown, or Excel's `sep=;`.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let names_separator = line.strip_prefix("sep=").is_some_and(|separator| separator.len() <= 1);
    line == "#" || ["# ", "##", "```"].iter().any(|start| line.starts_with(start)) || names_separator
}

/// The lines that are neither empty nor comments, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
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

pub fn emit<'a>(words: impl Iterator<Item = (usize, &'a str)>, sink: Sink) -> Result<Remarks> {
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
        None => Vec::from_iter(str::split(line, [',', ';', '\t', '、', '，'])),
    };
    let words = numbered_lines(text)
        .flat_map(|(number, line)| split(line).into_iter().map(move |word| (number, bare(word))));
    emit(words, sink)
}

/// `word/FLAGS morphology` lines below a count. Affixes are not expanded.
pub fn read_hunspell(text: &str, sink: Sink) -> Result<Remarks> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.starts_with(['\t', '#'])).peekable();
    lines.next_if(|(_, line)| line.trim().parse::<u64>().is_ok());
    emit(lines.map(|(number, line)| (number, hunspell_word(line))), sink)
}

fn hunspell_word(line: &str) -> &str {
    let word = line.split(['/', '\t']).next().unwrap_or(line);
    // Morphology, such as `po:noun`, may follow a space instead of a tab.
    word.split_once(':').and_then(|(before, _)| before.rsplit_once(' ')).map_or(word, |(word, _)| word)
}

pub fn is_crossword(text: &str) -> bool {
    let is_scored = |(_, line): (usize, &str)| {
        let mut fields = line.split(';').map(|field| field.trim().parse::<i32>().is_ok());
        (fields.next(), fields.next()) == (Some(false), Some(true))
    };
    numbered_lines(text).take(100).all(is_scored)
}

/// `word;score` lines, which may go on with `;clue`.
pub fn read_crossword(text: &str, sink: Sink) -> Result<Remarks> {
    for (line, content) in numbered_lines(text) {
        let mut fields = content.splitn(3, ';').map(str::trim);
        let (word, clue) = (fields.next().unwrap_or_default(), fields.nth(1).unwrap_or_default());
        sink(Row { line, word, clue, ..Row::default() })?;
    }
    Ok(Remarks::new())
}
