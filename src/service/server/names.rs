//! Which names a new player may take. Whether one looks like another player's is for the store to say.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::MixedScript;

use crate::words::real_words;
use crate::words::text::{tokens, without_accents};
use crate::words::{BlockList, Entry, Language};

/// More than any script puts on one letter.
const MAX_MARKS_IN_A_ROW: usize = 4;
/// A shorter blocked word turns up inside too many honest names, as in Cassie and Titus.
const MIN_HIDDEN_LETTERS: usize = 4;
/// The short words that insults are made with. The dictionary has too many others to be of use.
const SHORT_WORDS: [&str; 10] = ["u", "ur", "my", "me", "mr", "dr", "it", "up", "x", "xx"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("that name has an accent with no letter, or too many on one")]
    StrayMarks,
    #[error("that name has letters of two alphabets in one word")]
    MixedScripts,
    #[error("that name is not allowed here")]
    Rude,
}

pub fn check(name: &str) -> Result<(), NameFault> {
    // This makes wide, bold and circled letters plain, and turns an accent typed alone into a space and a mark.
    let name: String = name.nfkc().collect();
    if tokens(&name).any(has_stray_marks) {
        return Err(NameFault::StrayMarks);
    }
    if tokens(&name).any(has_look_alike_from_another_script) {
        return Err(NameFault::MixedScripts);
    }
    let blocked = BlockList::for_entries(Language::default(), &[Entry::new(&name)], &[]);
    if readings(&name).iter().any(|word| is_rude(word, &blocked)) {
        return Err(NameFault::Rude);
    }
    Ok(())
}

fn has_stray_marks(word: &str) -> bool {
    let mut runs_of_marks = word.split(|character| !is_combining_mark(character));
    word.starts_with(is_combining_mark) || runs_of_marks.any(|run| run.chars().count() > MAX_MARKS_IN_A_ROW)
}

/// Latin letters beside Chinese or Korean ones deceive nobody, and are usual there.
fn has_look_alike_from_another_script(word: &str) -> bool {
    let with_case: String =
        word.chars().filter(|letter| letter.is_lowercase() || letter.is_uppercase()).collect();
    !with_case.is_single_script()
}

/// The words that a reader could see in a name, in lower case.
fn readings(name: &str) -> Vec<String> {
    let mut readings = Vec::new();
    for form in [name.to_owned(), undisguised(name)] {
        let words: Vec<&str> = tokens(&form).collect();
        readings.extend(words.iter().map(|word| word.to_lowercase()));
        readings.extend(words.iter().flat_map(|word| parts(word)));
        if is_spelt_apart(&words) {
            readings.push(words.concat().to_lowercase());
        }
    }
    readings
}

/// Whether the words may be one word with gaps in it. A first name and an initial, such as Ana L, are not.
fn is_spelt_apart(words: &[&str]) -> bool {
    match words {
        [first, initial] if first.len() > 2 && initial.len() == 1 && initial.contains(char::is_uppercase) => {
            false
        }
        _ => words.iter().any(|word| word.chars().count() <= 2),
    }
}

/// The name with letters for the digits and signs that stand for them.
fn undisguised(name: &str) -> String {
    let mut plain = String::new();
    for character in name.chars() {
        match character {
            '0' => plain.push('o'),
            '1' | '!' => plain.push('i'),
            '3' => plain.push('e'),
            '4' | '@' => plain.push('a'),
            '5' | '$' => plain.push('s'),
            '7' => plain.push('t'),
            // These are accents that English speakers add for show. Others, as in Vietnamese, make other words.
            'ä' | 'ë' | 'ï' | 'ö' | 'ü' => plain.push_str(&without_accents(&character.to_string())),
            _ => plain.push(character),
        }
    }
    // Digits with no letter beside them do not stand for letters.
    let words = name.split(' ').zip(plain.split(' '));
    let words = words.map(|(typed, plain)| if typed.contains(char::is_alphabetic) { plain } else { typed });
    words.collect::<Vec<_>>().join(" ")
}

/// The parts of a word that capitals and digits mark out: "BigOtter99" has "big" and "otter".
fn parts(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let is_one_part =
        |a: &char, b: &char| a.is_numeric() == b.is_numeric() && !(a.is_lowercase() && b.is_uppercase());
    letters.chunk_by(is_one_part).map(|part| String::from_iter(part).to_lowercase()).collect()
}

fn is_also_a_name(word: &str) -> bool {
    static NAMES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let encoded: String = include_str!("../../../data/languages/en.names").split_whitespace().collect();
        // The test of real names fails if the file does not decode.
        BASE64_STANDARD.decode(encoded).unwrap_or_default()
    });
    NAMES.split(|&byte| byte == b'\n').any(|name| name == word.as_bytes())
}

fn is_english(word: &str) -> bool {
    SHORT_WORDS.contains(&word) || (word.len() >= 3 && real_words::anagrams(word).contains(&word))
}

fn is_rude(word: &str, blocked: &BlockList) -> bool {
    if is_also_a_name(word) {
        return false;
    }
    if blocked.forbids(word) {
        return true;
    }
    if !word.bytes().all(|byte| byte.is_ascii_lowercase()) || is_english(word) {
        return false;
    }
    let is_blocked = |piece: &str| blocked.forbids(piece);
    if splits_into(word, &is_blocked) {
        return true;
    }
    // One blocked word among ordinary ones. Scunthorpe passes, because what is left of it is no word.
    let is_word = |piece: &str| is_english(piece) || is_blocked(piece);
    for start in 0..word.len() {
        for end in start + MIN_HIDDEN_LETTERS..=word.len() {
            let hidden = &word[start..end];
            if is_blocked(hidden)
                && !is_also_a_name(hidden)
                && splits_into(&word[..start], &is_word)
                && splits_into(&word[end..], &is_word)
            {
                return true;
            }
        }
    }
    false
}

/// Whether an ASCII text is nothing but such pieces, one after another.
fn splits_into(text: &str, is_piece: &dyn Fn(&str) -> bool) -> bool {
    // The places at which a run of pieces from the start can end.
    let mut ends = vec![0];
    for end in 1..=text.len() {
        if ends.iter().any(|&start| is_piece(&text[start..end])) {
            ends.push(end);
        }
    }
    ends.last() == Some(&text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rude names are written here with each letter moved 13 places.
    fn rot13(text: &str) -> String {
        let moved = |byte: u8| match byte.to_ascii_lowercase() {
            b'a'..=b'm' => byte + 13,
            b'n'..=b'z' => byte - 13,
            _ => byte,
        };
        text.bytes().map(moved).map(char::from).collect()
    }

    #[test]
    fn real_names_are_accepted() {
        let names = "Van Dyke,Nguyen Dong,Nguyễn Văn Đông,Dick Butt,Fanny Wang,Ana L,Ana L.,Hancock,Dickson,Cassandra,\
                     Scunthorpe,Yamashita,Titus,Sam Hitt,Assassin,Peacock,Pupil 455,Otter99,McCoy,O'Brien,Zoë,Иван,\
                     Иван Smith,Αθηνά,山田たろう,김민준,小明Tom,محمد,प्रिया,Therapist,Nigel,Nazir,Al B,Uranus,Porntip";
        for name in names.split(',') {
            assert_eq!(check(name), Ok(()), "{name}");
        }
    }

    #[test]
    fn disguises_are_refused() {
        for name in ["\u{41e}tter", "Ott\u{435}r", "\u{39f}tter"] {
            assert_eq!(check(name), Err(NameFault::MixedScripts), "{name}");
        }
        for name in ["\u{301}", "Otter \u{301}", "Otter \u{b4}", &format!("Ox{}", "\u{316}".repeat(5))] {
            assert_eq!(check(name), Err(NameFault::StrayMarks), "{name}");
        }
        let rude =
            "shpx,shpxfuvg,ShpxLbh,shpxlbh,ovtfuvgurnq,s h p x,sh.px,fu1g,Fuvg99,kkshpxkk,qvpxqbat,Ze Ovgpu";
        for name in rude.split(',').map(rot13) {
            let widen = |letter: char| {
                char::from_u32(letter as u32 + 0xFEE0).filter(|_| letter != ' ').unwrap_or(' ')
            };
            assert_eq!(check(&name), Err(NameFault::Rude), "{}", rot13(&name));
            assert_eq!(
                check(&name.chars().map(widen).collect::<String>()),
                Err(NameFault::Rude),
                "{}",
                rot13(&name)
            );
        }
    }
}
