//! Whether a number is still that number in a grid, which has its digits and none of its signs.

use unicode_normalization::UnicodeNormalization;

/// A unit such as "kg" or "pm" has this many letters at most. With more, a text is a name: "3:10 to Yuma".
const MAX_UNIT_LETTERS: usize = 2;
/// With this many digits, a dash parts a telephone number or a span of years, and is no minus sign.
const MIN_CODE_DIGITS: usize = 7;
const DASHES: [char; 4] = ['-', '‐', '–', '−'];
const THOUSANDS_MARKS: [char; 4] = [',', '\'', '’', '٬'];

pub fn is_one_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}

/// True of 1,000, 555-1234 and any name, and false of -150, 12.5, 3:30, 5+7, 50% and ½.
pub fn keeps_its_value(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return true;
    }
    if text.contains(is_fraction) {
        return false;
    }
    let letters = text.chars().filter(|character| character.is_alphabetic()).count();
    if letters > MAX_UNIT_LETTERS || text.starts_with(char::is_alphabetic) {
        return true;
    }
    if text.contains(is_exponent) {
        return false;
    }
    // Chinese and Japanese have wide forms of the signs.
    let text: String = text.nfkc().collect();
    let (before, rest) = text.split_at(text.find(char::is_numeric).unwrap_or(0));
    let number = rest.trim_end_matches(|character: char| !character.is_numeric());
    let has_sign = before.contains(DASHES)
        || before.ends_with(['.', ',', '٫'])
        || text.contains(['%', '٪', '‰', '√', '<', '>', '≤', '≥', '±']);
    !has_sign && are_gaps_harmless(number)
}

/// Why a number that does not keep its value cannot be used. `answer` is how a grid would spell it.
pub fn describe_fault(text: &str, answer: &str) -> String {
    if text.contains(is_fraction) {
        format!("{text} has a fraction, and a grid has only whole numbers")
    } else {
        format!("{text} would be hidden as {answer}, since a grid has no signs, decimal points or fractions")
    }
}

fn is_fraction(character: char) -> bool {
    matches!(character, '¼'..='¾' | '⅐'..='⅟')
}

fn is_exponent(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

/// Whether what stands between the digits only groups them.
fn are_gaps_harmless(number: &str) -> bool {
    let gaps: Vec<&str> = number.split(char::is_numeric).filter(|gap| !gap.is_empty()).collect();
    let digits = number.chars().filter(|character| character.is_numeric()).count();
    let is_mark = |gap: &str, marks: &[char]| gap.strip_prefix(marks) == Some("");
    // A letter is hidden too, so it still parts the digits.
    let is_space_or_word = |gap: &&str| *gap == " " || gap.contains(char::is_alphabetic);
    let is_in_code = |gap: &&str| is_mark(gap, &DASHES) || gap.trim_matches([' ', '(', ')']).is_empty();
    // One point is a decimal point, but several part the thousands, or a date as dashes and slashes do.
    let is_date = gaps.len() > 1
        && gaps.iter().all(|gap| *gap == gaps[0])
        && (is_mark(gaps[0], &DASHES) || is_mark(gaps[0], &['.', '/']));
    gaps.iter().all(is_space_or_word)
        || is_date
        || digits >= MIN_CODE_DIGITS && gaps.iter().all(is_in_code)
        || THOUSANDS_MARKS.into_iter().any(|mark| has_thousands(number, mark))
}

/// Whether a text is digits that this mark parts into thousands, as in 12,500 or the Indian 1,00,000.
pub fn has_thousands(text: &str, mark: char) -> bool {
    let digits = |group: &str| group.chars().all(char::is_numeric).then(|| group.chars().count());
    let lengths: Option<Vec<usize>> = text.split(mark).map(digits).collect();
    match lengths.as_deref() {
        _ if text.starts_with('0') => false,
        Some([1..=3, middle @ .., 3]) if middle.iter().all(|&length| length == 3) => true,
        Some([1..=2, middle @ .., 3]) => middle.iter().all(|&length| length == 2),
        _ => false,
    }
}
