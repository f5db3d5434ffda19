//! The habits of typed text: comments, bullets, capitals and sentences.

const BULLETS: [char; 14] = ['-', '*', '+', '•', '◦', '▪', '●', '○', '·', '–', '—', '☐', '□', '✓'];
/// Text of this many words is a sentence even with no full stop.
const LONG_SENTENCE_WORDS: usize = 6;

/// The text of a line that is a comment, the fence of pasted Markdown or Excel's `sep=;`.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim();
    if line == "#" || line.starts_with("# ") || line.starts_with("##") {
        Some(line.trim_matches('#').trim())
    } else if line.starts_with("```") || declared_separator(line).is_some() {
        Some("")
    } else {
        None
    }
}

/// The separator that a line such as `sep=;` names for Excel.
pub fn declared_separator(line: &str) -> Option<&str> {
    let line = line.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(line);
    let (name, separator) = line.split_at_checked("sep=".len())?;
    (name.eq_ignore_ascii_case("sep=") && separator.len() <= 1).then_some(separator)
}

/// The lines that are neither empty nor comments, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && comment(line).is_none())
}

/// What follows the bullet, or the `1.`, `(1)` or `a)`, at the start of a line.
pub fn after_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let starts_apart = |rest: &&str| rest.starts_with(char::is_whitespace);
    let rest = if let Some(rest) = line.strip_prefix(BULLETS) {
        // "-ing" is a word, but "•cat" is not.
        Some(rest).filter(|rest| starts_apart(rest) || !line.starts_with(['-', '*', '+', '–', '—']))?
    } else if let Some(rest) = line.strip_prefix(|letter: char| letter.is_ascii_lowercase()) {
        rest.strip_prefix(')').filter(starts_apart)?
    } else {
        let number = line.strip_prefix('(').unwrap_or(line);
        let rest = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
        // "12.5" is a number.
        let is_text = |rest: &&str| starts_apart(rest) || rest.starts_with(char::is_alphabetic);
        rest.strip_prefix(['.', ')']).filter(is_text).filter(|_| rest.len() < number.len())?
    };
    Some(rest.trim_start()).filter(|rest| !rest.is_empty())
}

/// A typed word without the bullet or number before it, or the quotes or stars around it.
pub fn bare(typed: &str) -> &str {
    let word = after_bullet(typed).unwrap_or(typed).trim();
    let within = |mark: &str| word.strip_prefix(mark)?.strip_suffix(mark);
    within("\"").or_else(|| within("**")).unwrap_or(word)
}

/// How many words a text has, up to the most that matter.
pub fn word_count(text: &str) -> usize {
    bare(text).split_whitespace().take(LONG_SENTENCE_WORDS).count()
}

/// Whether a text has as many words as a clue, though it may be a phrase.
pub fn is_wordy(text: &str) -> bool {
    word_count(text) >= 3
}

pub fn is_sentence(text: &str) -> bool {
    let words = word_count(text);
    words >= LONG_SENTENCE_WORDS || words >= 3 && text.ends_with(['.', '?', '!'])
}

/// Whether a cell holds only a number, a date or a time.
pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

pub fn is_capitalised(text: &str) -> bool {
    bare(text).starts_with(char::is_uppercase)
}

pub fn is_lower_case(text: &str) -> bool {
    bare(text).starts_with(char::is_lowercase)
}

pub fn is_all_capitals(text: &str) -> bool {
    is_capitalised(text) && !text.contains(char::is_lowercase)
}

/// Whether more than half of the items pass a test.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bullets_go_and_words_that_look_like_them_stay() {
        for typed in ["1. cat", "12)cat", "(3) cat", "b) cat", " - cat", "•cat", "* **cat**", "\"cat\""] {
            assert_eq!(bare(typed), "cat");
        }
        for word in ["-ing", "12.5", "101 Dalmatians", "A. Lincoln", "(to) run", "1.", ".NET"] {
            assert_eq!(bare(word), word);
        }
    }
}
