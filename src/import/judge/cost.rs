//! The arithmetic of costs, and the cost of taking some texts as the words of a list.

use std::collections::HashSet;

use crate::import::phonetic::{self, is_phonetic};
use crate::import::text::has_separator;
use crate::import::tidy::split_note;
use crate::import::typed::{is_capitalised, is_lower_case, is_sentence, is_wordy, word_count};
use crate::import::vocabulary::{Term, is_numbered_division};
use crate::words::Language;

pub type Cost = i32;

/// A reading that costs less than this much more than the best is offered.
const CLOSE: Cost = 20;
/// One that costs less than this much more is as good.
const TIE: Cost = 5;

pub fn is_close(best: Cost, other: Cost) -> bool {
    other - best < CLOSE
}

pub fn is_tie(best: Cost, other: Cost) -> bool {
    other - best < TIE
}

/// A weight, times the share of the items that pass a test.
pub fn share<T>(weight: Cost, items: &[T], test: impl Fn(&T) -> bool) -> Cost {
    part(weight, items.iter().filter(|item| test(item)).count(), items.len())
}

/// A weight, times `count` out of `total`.
pub fn part(weight: Cost, count: usize, total: usize) -> Cost {
    let whole = |number: usize| i64::try_from(number).unwrap_or(0);
    Cost::try_from(i64::from(weight) * whole(count) / whole(total).max(1)).unwrap_or(weight)
}

/// The whole weight, or nothing.
pub fn flat(weight: Cost, applies: bool) -> Cost {
    if applies { weight } else { 0 }
}

/// Only this much of a longer text is judged.
pub const MAX_JUDGED_CHARACTERS: usize = 200;

pub fn cost_of_words(words: &[impl AsRef<str>]) -> Cost {
    let words: Vec<&str> = words.iter().map(|word| bare_word(word.as_ref())).collect();
    let own_faults = words.iter().map(|word| cost_of_word(word)).sum::<Cost>();
    part(own_faults, 1, words.len())
        + cost_of_separators(&words)
        + cost_of_repeats(&words)
        + flat(90, have_row_numbers(&words))
        + share(40, &words, |word| is_numbered_division(word))
}

/// An entry without its note, and without a pronunciation and the meaning that follows it on an unsplit line.
fn bare_word(entry: &str) -> &str {
    let before_sound = phonetic::find(entry).and_then(|sound| entry[..sound.start].strip_suffix(' '));
    let word = before_sound.unwrap_or(entry);
    let word = split_note(word).map_or(word, |(word, _)| word);
    // A noun with its plural is as good a word as the noun alone.
    let noun = word.split_once(',').filter(|_| Language::end_of_plural(word) == Some(word.len()));
    noun.map_or(word, |(noun, _)| noun)
}

/// A column of categories repeats itself.
pub fn cost_of_repeats(words: &[&str]) -> Cost {
    let distinct: HashSet<&str> = words.iter().copied().collect();
    part(65, words.len() - distinct.len(), words.len())
}

/// The cost of separators that are left in the words, which suggest a wrong split.
pub fn cost_of_separators(words: &[&str]) -> Cost {
    let cost = |word: &&str| {
        if word.contains('\t') {
            80
        } else if word.split(',').skip(1).any(|after| after.starts_with(char::is_alphabetic)) {
            70
        } else if has_separator(word) {
            50
        } else if has_list_comma(word) {
            35
        } else {
            flat(10, word.contains(','))
        }
    };
    // Even one row that was not split adds a cost, however many rows there are.
    part(words.iter().map(cost).sum(), 1, words.len())
        + flat(15, words.iter().any(|word| word.contains(['\t', ';']) || has_list_comma(word)))
}

fn cost_of_word(word: &str) -> Cost {
    let is_no_word = word.is_empty() || is_phonetic(word);
    if is_no_word
        || word.chars().filter(|character| character.is_alphanumeric()).nth(1).is_none() && word.is_ascii()
    {
        // The row is lost.
        return if is_no_word { 60 } else { 30 };
    }
    let length = if is_sentence(word) { 60 } else { flat(35, is_wordy(word)) };
    length + cost_of_running_on(word)
}

/// Whether a comma parts two things, and not two halves of a saying.
fn has_list_comma(word: &str) -> bool {
    word.split_once(',').is_some_and(|(before, after)| {
        word_count(before) < 2 || !after.starts_with(' ') || !is_lower_case(after) || !is_wordy(word)
    })
}

/// How surely a text is a word that runs on into its clue, with only a space between them.
fn cost_of_running_on(text: &str) -> Cost {
    let mut parts = text.split_whitespace();
    let (Some(first), Some(second)) = (parts.next(), parts.next()) else { return 0 };
    let third = parts.next();
    let changes_script =
        matches!((script_of(first), script_of(second)), (Some(one), Some(other)) if one != other);
    let begins_sentence = matches!(second, "A" | "An" | "The" | "To") && third.is_some_and(is_lower_case)
        || is_lower_case(first)
            && !Term::FunctionWord.has(first)
            && is_capitalised(second)
            && text.ends_with('.');
    let gives_grammar = third.is_some()
        && (second.starts_with(['(', '[']) || second.ends_with('.') && Term::PartOfSpeech.has(second));
    if changes_script || begins_sentence || gives_grammar {
        return 95;
    }
    // "pony a small horse" is likely, but so is "strike a happy medium".
    flat(35, is_lower_case(first) && matches!(second, "a" | "an") && word_count(text) > 3)
}

/// Whether the words begin with numbers that count up, as in "1 because", "2 friend".
fn have_row_numbers(words: &[&str]) -> bool {
    let number = |word: &&str| word.split_once([' ', '-'])?.0.parse::<u32>().ok();
    let numbers: Vec<u32> = words.iter().filter_map(number).collect();
    let steps = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    steps >= 2 && steps * 2 >= words.len()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    /// Japanese mixes scripts within a word, so the rest are not told apart.
    Other,
}

/// The script of a text's first letter.
pub fn script_of(text: &str) -> Option<Script> {
    Some(match text.chars().find(|character| character.is_alphabetic())? {
        ..='\u{2FF}' | '\u{1E00}'..='\u{1EFF}' => Script::Latin,
        '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}' => Script::Greek,
        '\u{400}'..='\u{52F}' => Script::Cyrillic,
        _ => Script::Other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_cost_less_than_phrases_and_phrases_less_than_unsplit_rows() {
        let lists = [
            ["AC/DC", "Apollo 11", "o'clock"],
            ["over the moon", "a piece of cake", "out of the blue"],
            ["cat: it purrs", "dog: it barks", "hen: it lays"],
        ];
        let [words, phrases, unsplit] = lists.map(|list| cost_of_words(&list));
        assert!(words == 0 && words < phrases && phrases < unsplit);
    }
}
