//! Finds the pronunciations that vocabulary lists give beside their words, as in `/ˈlædə/` and `[ˈhɑːbə]`.

use std::ops::Range;

use super::typed::most;

const STRESS_AND_LENGTH_MARKS: [char; 3] = ['ˈ', 'ˌ', 'ː'];
const ENCLOSURES: [(char, char); 2] = [('/', '/'), ('[', ']')];
/// Fewer plain letters, as in `/sh/`, are one sound, which a phonics list may have as an entry or a clue.
const MIN_WORD_CHARACTERS: usize = 3;
/// Enough for a phrase. It bounds the search for the closing mark.
const MAX_CHARACTERS: usize = 80;

fn is_ipa(character: char) -> bool {
    matches!(character, '\u{250}'..='\u{2B8}' | 'æ' | 'ð' | 'θ' | 'ŋ')
        || STRESS_AND_LENGTH_MARKS.contains(&character)
}

/// Whether a text is a pronunciation and nothing else.
pub fn is_phonetic(text: &str) -> bool {
    // Some alphabets have letters such as ə and ɛ, so without slashes or brackets only these marks show a pronunciation.
    let is_bare =
        !text.is_ascii() && text.contains(STRESS_AND_LENGTH_MARKS) && !text.contains([' ', '/', '[']);
    is_bare || length_at_start(text) == Some(text.len())
}

/// Whether a text is in slashes or square brackets.
pub fn is_enclosed(text: &str) -> bool {
    ENCLOSURES.iter().any(|&(open, close)| text.starts_with(open) && text.ends_with(close))
}

/// Whether most cells of a column are pronunciations. Beside `[ˈpensl]`, `[pen]` is one too.
pub fn is_phonetic_column(cells: &[&str]) -> bool {
    let may_be_one = |cell: &str| is_enclosed(cell) || cell.contains(is_ipa) && !cell.contains(' ');
    cells.iter().any(|cell| is_phonetic(cell)) && most(cells, |cell| may_be_one(cell))
}

/// The length in bytes of the enclosed pronunciation that a text starts with.
fn length_at_start(text: &str) -> Option<usize> {
    let (open, close) = ENCLOSURES.into_iter().find(|&(open, _)| text.starts_with(open))?;
    let (end, _) =
        text.char_indices().skip(1).take(MAX_CHARACTERS).find(|&(_, character)| character == close)?;
    let inside = &text[1..end];
    let is_plain_word = open == '/'
        && inside.chars().count() >= MIN_WORD_CHARACTERS
        && inside.chars().all(|character| character.is_lowercase() || character == '\'');
    (is_plain_word || inside.contains(is_ipa) && !inside.starts_with(' ')).then_some(end + 1)
}

/// Where a text has its first pronunciation.
pub fn find(text: &str) -> Option<Range<usize>> {
    // This is asked of every word and clue, and a search of the bytes is much the quickest.
    if !text.bytes().any(|byte| matches!(byte, b'/' | b'[')) {
        return None;
    }
    text.match_indices(['/', '[']).find_map(|(start, _)| {
        let end = start + length_at_start(&text[start..])?;
        // "and/but/or" has none.
        let stands_apart = !text[..start].ends_with(char::is_alphanumeric)
            || text[start..end].contains(STRESS_AND_LENGTH_MARKS);
        (stands_apart && !text[end..].starts_with(char::is_alphanumeric)).then_some(start..end)
    })
}

/// What stands before the first pronunciation in a text, and what is left after it with any others taken out.
pub fn split(text: &str) -> Option<(&str, String)> {
    let is_joint = |character: char| character.is_whitespace() || ",;:=-–—".contains(character);
    let first = find(text)?;
    let mut rest = &text[first.end..];
    let mut pieces = Vec::new();
    while let Some(next) = find(rest) {
        pieces.push(rest[..next.start].trim_matches(is_joint));
        rest = &rest[next.end..];
    }
    pieces.push(rest.trim_start_matches(is_joint));
    pieces.retain(|piece| piece.contains(char::is_alphanumeric));
    Some((text[..first.start].trim_end_matches(is_joint), pieces.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pronunciation_is_told_from_other_text_in_slashes_or_brackets() {
        assert!(["/ˈlædə/", "[ˈhɑːbə]", "/pen/", "/aɪ/", "ˈketl"].into_iter().all(is_phonetic));
        for text in
            ["/sh/", "[noun]", "and/but/or", "/usr/bin", "əl", "/sh/ as in ship", "he / she / it", "/"]
        {
            assert!(!is_phonetic(text) && find(text).is_none(), "{text}");
        }
        assert_eq!(
            split("tomato /təˈmɑːtəʊ/, /təˈmeɪtoʊ/ - A red fruit"),
            Some(("tomato", "A red fruit".into()))
        );
    }
}
