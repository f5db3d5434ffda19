//! The order in which a message's letters are written in a grid, or dealt as tiles.

use std::ops::Range;

use crate::random::Random;
use crate::words::{BlockList, Language, Letter, spell};

/// A longer message is too hard when it is shuffled whole, so its words stay in order.
const MAX_LETTERS_SHUFFLED_WHOLE: usize = 12;
/// Shuffles tried for one that is neither unchanged nor rude. Letters such as "AAA" have none.
const MAX_SHUFFLES: usize = 20;
/// Nearly every shuffle of more letters than this holds some short blocked word, so they are not checked.
const MAX_LETTERS_SCREENED: usize = 100;

/// How a message's letters stand in its grid, going row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageOrder {
    InOrder,
    /// The words are in order, and each is shuffled within itself.
    ByWord,
    Shuffled,
}

impl MessageOrder {
    /// Puzzle files do not state the order, so it is told from the letters as they are `written`.
    pub(super) fn of(written: &[Letter], message: &[Letter], lengths: &[usize]) -> Self {
        let has_its_letters =
            |word: Range<usize>| written.get(word.clone()).map(sorted) == message.get(word).map(sorted);
        if written == message {
            Self::InOrder
        } else if is_shuffled_by_word(message, lengths)
            && word_ranges(lengths).into_iter().all(has_its_letters)
        {
            Self::ByWord
        } else {
            Self::Shuffled
        }
    }
}

/// Whether a message with words of these lengths is long, and has a word that a shuffle can change.
pub(super) fn is_shuffled_by_word(message: &[Letter], lengths: &[usize]) -> bool {
    let can_change = |word: Range<usize>| message[word].windows(2).any(|pair| pair[0] != pair[1]);
    message.len() > MAX_LETTERS_SHUFFLED_WHOLE
        && lengths.len() > 1
        && lengths.iter().sum::<usize>() == message.len()
        && word_ranges(lengths).into_iter().any(can_change)
}

/// Cuts a message into parts of these lengths, and shuffles each within itself.
pub(super) fn shuffled_within(
    message: &[Letter],
    parts: &[usize],
    language: Language,
    random: &mut Random,
) -> Vec<Letter> {
    let blocked = BlockList::new(language);
    // The blocked words are in capitals, and a page for young children is not.
    let is_rude = |letters: &[Letter]| {
        letters.len() <= MAX_LETTERS_SCREENED && blocked.occurs_in(&language.letters(&spell(letters)))
    };
    let shuffled = |part: &[Letter]| {
        // Anyone can repeat a game's shuffle, so it must not start from the message's own order.
        let mut letters = sorted(part);
        for _ in 0..MAX_SHUFFLES {
            random.shuffle(&mut letters);
            if letters != part && !is_rude(&letters) {
                break;
            }
        }
        letters
    };
    word_ranges(parts).into_iter().filter_map(|part| message.get(part)).flat_map(shuffled).collect()
}

fn sorted(letters: &[Letter]) -> Vec<Letter> {
    let mut letters = letters.to_vec();
    letters.sort_by_cached_key(Letter::to_string);
    letters
}

/// Where words of these lengths lie when they are run together.
pub(super) fn word_ranges(lengths: &[usize]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start: usize = 0;
    for &length in lengths {
        let end = start.saturating_add(length);
        ranges.push(start..end);
        start = end;
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::word_lengths;

    const ENGLISH: Language = Language::ENGLISH;

    #[test]
    fn the_order_is_told_from_the_letters() {
        let cases = [
            ("Look before you leap", "LOOK BEFORE YOU LEAP", MessageOrder::InOrder),
            ("Look before you leap", "OKOL FEEBOR UYO PALE", MessageOrder::ByWord),
            ("Look before you leap", "OKOP FEEBOR UYO LALE", MessageOrder::Shuffled),
            ("Well done", "LLEW NODE", MessageOrder::Shuffled),
            ("Congratulations", "SNOITALUTARGNOC", MessageOrder::Shuffled),
        ];
        for (text, written, order) in cases {
            let [written, message] = [written, text].map(|text| ENGLISH.letters(text));
            assert_eq!(MessageOrder::of(&written, &message, &word_lengths(text, ENGLISH)), order, "{text}");
        }
    }

    #[test]
    fn words_that_no_shuffle_changes_are_shuffled_whole() {
        assert!(!is_shuffled_by_word(&ENGLISH.letters("AAAAA BBBBB CCCCC"), &[5, 5, 5]));
    }

    #[test]
    fn each_word_changes_and_none_becomes_rude() {
        let message = ENGLISH.letters("This hits");
        for number in 0..200 {
            let letters = shuffled_within(&message, &[4, 4], ENGLISH, &mut Random::new("1", "test", number));
            for (shuffled, word) in letters.chunks(4).zip(message.chunks(4)) {
                assert_eq!(sorted(shuffled), sorted(word));
                assert!(shuffled != word && !BlockList::new(ENGLISH).occurs_in(shuffled));
            }
        }
    }
}
