//! Making users' text safe to show, and measuring and comparing it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

use super::escapes::without_escapes;
use super::text_direction::is_direction_control;

/// How many marks a letter keeps. It is Unicode's own bound for text that can be streamed, and far more than
/// any language writes. Shaping a letter takes time as the square of its marks.
const MAX_MARKS: usize = 30;

/// Whether a character steers a terminal, reorders the text around it or is invisible, instead of being read.
pub fn is_unprintable(character: char) -> bool {
    match character {
        // The soft hyphen, the grapheme joiner, the zero-width space, the byte-order mark and two non-characters.
        '\u{AD}' | '\u{34F}' | '\u{200B}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => true,
        // Hangul fillers and Khmer inherent vowels, which are letters with no shape.
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{17B4}' | '\u{17B5}' => true,
        // Variation selectors.
        '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => true,
        _ => character.is_control() || is_direction_control(character),
    }
}

/// The text on one line: composed, with single spaces, and with nothing unprintable.
pub fn one_line(text: &str) -> String {
    as_one_line(text).into_owned()
}

/// As [`one_line`], without copying plain text.
pub fn as_one_line(text: &str) -> Cow<'_, str> {
    // Most text is already so, and normalising it would be the slowest step of reading a list.
    if is_printable_ascii(text) && has_single_spaces(text.as_bytes()) {
        return Cow::Borrowed(text);
    }
    let mut marks_in_a_row = 0;
    let is_within_limit = |character: &char| {
        marks_in_a_row = if is_combining_mark(*character) { marks_in_a_row + 1 } else { 0 };
        marks_in_a_row <= MAX_MARKS
    };
    let text = without_escapes(text);
    let shown = text.chars().filter(|&c| c.is_whitespace() || !is_unprintable(c));
    let printable: String = shown.filter(is_within_limit).nfc().collect();
    Cow::Owned(printable.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn is_printable_ascii(text: &str) -> bool {
    // Without an early exit, the compiler tests many bytes in one instruction.
    text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}

/// Whether each space has something else on both sides.
fn has_single_spaces(text: &[u8]) -> bool {
    let pairs = text.iter().zip(text.get(1..).unwrap_or_default());
    let has_double = pairs.fold(false, |any, (&one, &next)| any | ((one == b' ') & (next == b' ')));
    !has_double && text.first() != Some(&b' ') && text.last() != Some(&b' ')
}

/// The text with its line breaks kept, but nothing else that is unprintable.
pub fn printable(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    text.trim().lines().map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned()
}

/// A message with its layout kept, but with nothing else that is unprintable.
pub fn defused(text: &str) -> String {
    without_escapes(text)
        .chars()
        .filter(|&character| character == '\n' || !is_unprintable(character))
        .collect()
}

pub fn without_accents(text: &str) -> String {
    text.nfd().filter(|&character| !is_combining_mark(character)).nfc().collect()
}

/// The runs of letters and digits in a text.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|token| !token.is_empty())
}

/// The letters and digits alone, in lower case: what two spellings of one name have in common.
pub fn skeleton(text: &str) -> String {
    if text.is_ascii() {
        return text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    }
    // Going through capitals makes ß and ss the same.
    let folded = text.nfkc().collect::<String>().to_uppercase().to_lowercase();
    tokens(&folded).collect()
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A CSV cell that a spreadsheet will show and not run: an apostrophe goes before a formula.
pub fn guard_formula(cell: &str) -> String {
    if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

/// Undoes [`guard_formula`].
pub fn unguard_formula(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(formula) if is_formula(formula) => formula,
        _ => cell,
    }
}

/// Whether a clue contains its word, even inside a longer one.
pub fn gives_away(clue: &str, word: &str) -> bool {
    skeleton(clue).contains(&skeleton(word))
}

/// Columns taken in a terminal.
pub fn width(text: &str) -> usize {
    if is_printable_ascii(text) { text.len() } else { text.width() }
}

/// The text with spaces after it, up to a width in terminal columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// "1 word", "2 words".
pub fn count(number: usize, noun: &str) -> String {
    if number == 1 { format!("1 {noun}") } else { format!("{number} {noun}s") }
}

/// "a", "a and b", "a, b and c".
pub fn join_with_and(items: &[impl AsRef<str>]) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// As [`join_with_and`], for a message that names as many as a class has, and counts the rest.
pub fn join_some(items: impl ExactSizeIterator<Item = String>) -> String {
    const MAX_NAMED: usize = 40;
    let more = items.len().saturating_sub(MAX_NAMED);
    let mut names = Vec::from_iter(items.take(MAX_NAMED));
    names.extend((more > 0).then(|| format!("{more} more")));
    join_with_and(&names)
}

/// The candidate that a misspelt name most likely meant.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// On the Jaro-Winkler scale from 0 to 1. Below this, a suggestion is more often wrong than right.
    const MIN_SIMILARITY: f64 = 0.8;
    let name = skeleton(name);
    let scored = candidates.into_iter().map(|other| (strsim::jaro_winkler(&name, &skeleton(other)), other));
    let (similarity, best) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (similarity > MIN_SIMILARITY).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_drops_what_steers_a_terminal() {
        assert_eq!(one_line(" a\x1b[2J\u{9b}0mb \r\n\tn\u{303}\u{202e} "), "ab ñ");
    }

    #[test]
    fn one_line_tidies_the_spaces_of_plain_text() {
        for text in ["a b", " a b", "a b ", "a  b", "a\tb", "a b\x7f"] {
            assert_eq!(one_line(text), "a b");
        }
        assert_eq!(one_line(" "), "");
    }

    #[test]
    fn a_letter_keeps_no_more_marks_than_the_limit() {
        let marked = |marks| format!("x{}y", "\u{301}".repeat(marks));
        assert_eq!(one_line(&marked(MAX_MARKS)), marked(MAX_MARKS));
        assert_eq!(one_line(&marked(200_000)), marked(MAX_MARKS));
    }

    #[test]
    fn skeletons_ignore_case_spacing_and_width() {
        assert_eq!(skeleton("Ａ n_N"), skeleton("ann"));
        assert_ne!(skeleton("año"), skeleton("ano"));
    }
}
