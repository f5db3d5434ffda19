//! Reads the letters of a stored word without spelling it afresh.
//!
//! The rules here belong to the file formats and not to any language's spelling, which may change. They may
//! be loosened, but whatever they have once accepted they must go on accepting.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Language;
pub use super::language::capitals;

/// Whether the text is one character as a reader sees it, the Dutch IJ, letters that signs bind together, or one of
/// the groups that its file names.
pub fn is_one_letter(text: &str, language: Language) -> bool {
    let is_bound = language.graphemes().contains(text)
        || text.graphemes(true).count() == 1
        || text == "IJ"
        || text.contains(is_combining_mark);
    is_bound
        && text.starts_with(|first: char| first.is_alphanumeric() && !is_combining_mark(first))
        && text.chars().all(|character| character.is_alphanumeric() || is_combining_mark(character))
}

/// Whether some rules of spelling, today's or an earlier release's, could make `answer` of `text`. This is
/// what notices that a word in a file was changed for another.
pub fn could_spell(text: &str, answer: &str, language: Language) -> bool {
    // Most answers are just their text in capitals, which is far quicker to see.
    let in_capitals =
        text.bytes().filter(|byte| !b" -'".contains(byte)).map(|byte| byte.to_ascii_uppercase());
    in_capitals.eq(answer.bytes())
        || skeleton(text) == skeleton(answer)
        || language.spelled(text) == answer
        || (text.len() == 1 && answer.strip_prefix('0') == Some(text))
}

/// The part of a stored text that its letters spell: `hidden` if the file has that and it is a part, and else all.
pub fn hidden_part<'a>(text: &'a str, hidden: Option<&'a str>) -> &'a str {
    hidden.filter(|hidden| skeleton(text).contains(&skeleton(hidden))).unwrap_or(text)
}

/// What is left of a word without the things that rules of spelling differ over: case, punctuation, accents
/// and signs, ligatures, and the E that stands for an umlaut.
fn skeleton(text: &str) -> String {
    let mut skeleton = String::new();
    for character in text.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase) {
        match character {
            'Æ' => skeleton.push('A'),
            'Œ' => skeleton.push('O'),
            'E' if skeleton.ends_with(['A', 'O', 'U']) => {}
            '\u{2BC}' => {}
            _ if character.is_alphanumeric() && !is_combining_mark(character) => skeleton.push(character),
            _ => {}
        }
    }
    skeleton
}

/// All of the cells, in an order that spells `answer`, if there is one.
pub fn arranged_to_spell<'a>(cells: &[&'a str], answer: &str) -> Option<Vec<&'a str>> {
    let mut unused: HashMap<&str, Vec<&'a str>> = HashMap::new();
    for &cell in cells {
        unused.entry(cell).or_default().push(cell);
    }
    let mut lengths: Vec<usize> = unused.keys().map(|cell| cell.len()).collect();
    lengths.sort_unstable();
    lengths.dedup();

    let mut arranged = Vec::new();
    let mut rest = answer;
    while !rest.is_empty() {
        // The longest cell goes first, so that IJ is not taken for I. No cell begins with a sign.
        let splits = lengths.iter().rev().filter_map(|&length| rest.split_at_checked(length));
        let mut splits = splits.filter(|(_, after)| !after.starts_with(is_combining_mark));
        let cell = splits.find_map(|(start, _)| unused.get_mut(start)?.pop())?;
        arranged.push(cell);
        rest = &rest[cell.len()..];
    }
    (arranged.len() == cells.len()).then_some(arranged)
}
