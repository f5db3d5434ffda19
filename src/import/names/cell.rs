//! The name in one cell, apart from whatever was typed beside it.

use super::words::ClassTerm;
use crate::import::typed::{bare, is_all_capitals, is_capitalised};
use crate::words::escapes::without_escapes;
use crate::words::text::{one_line, skeleton, tokens};

const MAX_WORDS: usize = 6;
/// Apart from such as "van" and "de".
const MAX_PREFERRED_WORDS: usize = 3;
/// What people put between a name and a note on it.
const BEFORE_NOTE: [&str; 17] =
    ["\n", "\t", "   ", " -", "- ", " –", "– ", "—", ":", "：", ";", " /", "|", "=", "*", " #", "※"];
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('<', '>'), ('（', '）'), ('【', '】')];

pub struct Name {
    pub text: String,
    /// Whether the cell holds more.
    pub has_note: bool,
}

/// How a cell begins, if it could be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    LowerCase,
    /// With a capital, or in a script that has none.
    Name,
}

/// `is_last_first` says that the column is written as "Finch, Ada". In any other, a comma begins a note.
pub fn name_in(cell: &str, is_last_first: bool) -> Name {
    let cell = without_escapes(cell);
    let cell = bare(&cell);
    let text = before_note(cell);
    let mut pieces = text.split([',', '，']).map(str::trim);
    let start = name_words(pieces.next().unwrap_or_default());
    let text = match pieces.next().map(name_words) {
        Some(suffix) if is_suffix(&suffix) => format!("{start}, {suffix}"),
        Some(first) if is_last_first && !first.is_empty() && !start.is_empty() => {
            first_then_last(&first, &start)
        }
        _ => start,
    };
    let letters = |text: &str| tokens(text).map(|word| word.chars().count()).sum::<usize>();
    Name { has_note: letters(&text) < letters(&one_line(cell)), text }
}

pub fn is_last_first(cell: &str) -> bool {
    let text = before_note(bare(cell));
    text.split_once(',').is_some_and(|(last, first)| likeness(first) >= likeness(last) && !is_suffix(first))
}

fn is_suffix(text: &str) -> bool {
    ["jr", "sr", "ii", "iii", "iv"].contains(&skeleton(text).as_str())
}

/// The text up to any mark that begins a note, without what is in brackets. An initial in brackets stays.
fn before_note(cell: &str) -> String {
    let mut text = String::new();
    let mut rest = cell;
    let opening = |(at, mark)| BRACKETS.iter().find(|pair| pair.0 == mark).map(|pair| (at, pair));
    while let Some((at, &(open, close))) = rest.char_indices().find_map(opening) {
        let within = &rest[at + open.len_utf8()..];
        let (inside, after) = within.split_once(close).unwrap_or((within, ""));
        text += rest[..at].trim_end_matches(' ');
        if inside.len() == 1 && inside.contains(char::is_alphanumeric) {
            text += &format!(" ({inside})");
        }
        rest = after;
    }
    text += rest;
    let end = BEFORE_NOTE.iter().filter_map(|mark| text.find(mark)).min();
    one_line(&text[..end.unwrap_or(text.len())])
}

/// The words of a name, which end before an address, a date, a telephone number or a phrase.
fn name_words(text: &str) -> String {
    let has_letters = text.contains(char::is_alphabetic);
    let is_number = |word: &&str| has_letters && !word.contains(char::is_alphabetic);
    let words = Vec::from_iter(text.split_whitespace().skip_while(is_number));
    let is_capitalised =
        text.trim_start_matches(|it: char| !it.is_alphabetic()).starts_with(char::is_uppercase);
    let begins_note = |(place, word): (usize, &&str)| {
        // Of only two words, one in lower case is a surname typed without its capital.
        let is_phrase = is_capitalised && is_ordinary(word) && words.len() > 2;
        let is_coded = || is_code(word) && !words[..place].iter().all(|it| is_all_capitals(it));
        word.contains('@')
            || place > 0
                && (is_phrase
                    || place <= MAX_WORDS && is_coded()
                    || word.matches(char::is_numeric).count() > 4)
    };
    let end = words.iter().enumerate().position(begins_note).unwrap_or(words.len());
    words[..end].join(" ")
}

/// Whether a word is in lower case, and is not a part of names, as "van" is.
fn is_ordinary(word: &str) -> bool {
    word.len() > 2 && word.chars().all(char::is_lowercase) && !ClassTerm::Particle.has(word)
}

/// Whether a word is like "SEN" or "EAL/FSM".
fn is_code(word: &str) -> bool {
    is_all_capitals(word) && tokens(word).all(|it| ClassTerm::Code.has(it))
}

/// Whether a cell is written as a sentence is, like "Medical alerts".
pub fn is_phrase(cell: &str) -> bool {
    is_capitalised(cell) && before_note(bare(cell)).split(' ').any(is_ordinary)
}

/// Whether a cell only says that it is empty, as "-" and "N/A" do.
pub fn is_placeholder(cell: &str) -> bool {
    cell.chars().all(|mark| "-–—?./_ ".contains(mark))
        || ["n/a", "n.a.", "none"].contains(&cell.to_lowercase().as_str())
}

/// Whether what stands for a preferred name is not written like the pupil's other name.
pub fn is_note_for_name(cell: &str, other: &str) -> bool {
    let text = before_note(bare(cell));
    let words = text
        .split(' ')
        .filter(|word| word.len() > 2 && !ClassTerm::Particle.has(word) && !is_code(word))
        .count();
    let is_other_capitalised = other.contains(char::is_uppercase) && other.contains(char::is_lowercase);
    ClassTerm::NoName.has(&text)
        || is_phrase(cell)
        || words > MAX_PREFERRED_WORDS && !holds(&text, other)
        || likeness(cell) == Likeness::LowerCase && other.contains(char::is_uppercase)
        // Initials such as "AJ" are a name.
        || is_other_capitalised && is_all_capitals(&text) && (words > 1 || is_code(&text))
}

pub fn likeness(cell: &str) -> Likeness {
    let name = name_in(cell, false).text;
    let letters = name.chars().filter(|it| it.is_alphabetic()).count();
    if letters <= usize::from(name.is_ascii())
        || name.matches(char::is_numeric).count() > 2
        || name.split(' ').count() > MAX_WORDS
        || name.starts_with(char::is_numeric)
        || is_placeholder(&name)
    {
        Likeness::None
    } else if name.contains(char::is_lowercase) && !name.contains(char::is_uppercase) {
        Likeness::LowerCase
    } else {
        Likeness::Name
    }
}

fn is_kana(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30FF}' | '\u{FF66}'..='\u{FF9F}')
}

fn is_han_or_hangul(character: char) -> bool {
    matches!(character, '々' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

/// Whether a text is in Chinese, Japanese or Korean, in which the family name comes first.
pub fn is_east_asian(text: &str) -> bool {
    text.contains(|it| is_kana(it) || is_han_or_hangul(it))
}

/// A whole name, in the order of its script.
pub fn first_then_last(first: &str, last: &str) -> String {
    if is_east_asian(first) && is_east_asian(last) { joined(last, first) } else { joined(first, last) }
}

/// Two parts of a name in this order. Chinese and Korean put no space between them.
pub fn joined(start: &str, end: &str) -> String {
    let is_unspaced = start.chars().chain(end.chars()).all(is_han_or_hangul);
    format!("{start}{}{end}", if is_unspaced { "" } else { " " }).trim().to_owned()
}

/// Whether a name has a part in it already, as "Ada Finch" has "Finch".
pub fn holds(name: &str, part: &str) -> bool {
    let words = |text: &str| String::from_iter(tokens(text).map(|word| format!(" {} ", skeleton(word))));
    let is_within = if is_east_asian(name) {
        name.starts_with(part) || name.ends_with(part)
    } else {
        words(name).contains(&words(part))
    };
    is_within && name.len() > part.len()
}
