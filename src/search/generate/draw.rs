//! Draws words from a pool so that they suit the grid.

use std::ops::RangeInclusive;

use super::outline::Outline;
use super::plan::Settings;
use super::sizing::{self, IDEAL_WITH_MESSAGE};
use crate::random::Random;
use crate::search::Crossing;
use crate::words::{Pool, Supply, SupplyError, Word};

/// How many more words are drawn to bring the total of letters into its range.
const MAX_SWAPS_TRIED: usize = 400;

/// A word to serve as a message: one of eight letters or more, if twenty draws give one.
pub fn spare_word(pool: &Pool, random: &mut Random) -> Option<Word> {
    pool.shuffled(random.fork()).take(20).max_by_key(|word| word.length().min(8))
}

/// How many words a puzzle takes from the pool: as asked, or by difficulty unless the grid is too small.
pub fn word_count(pool: &Pool, settings: &Settings, outline: Option<&Outline>) -> usize {
    let room_for = outline.map_or(usize::MAX, |outline| (outline.cell_count() * 3 / 16).max(1));
    pool.pick.unwrap_or(settings.difficulty.words_drawn().min(room_for))
}

/// What a draw has to work around.
pub struct Constraints<'a> {
    pub outline: Option<&'a Outline>,
    pub message_length: Option<usize>,
    /// Words that are in the puzzle already.
    pub taken: &'a [Word],
}

pub fn draw(
    pool: &Pool,
    settings: &Settings,
    constraints: &Constraints,
    random: &mut Random,
) -> Result<Vec<Word>, SupplyError> {
    let is_new = |word: &Word| constraints.taken.iter().all(|taken| taken.answer != word.answer);
    let fits = |word: &Word| constraints.outline.is_none_or(|outline| word.length() <= outline.longest_run);
    let mut candidates = pool.shuffled(random.fork()).filter(|word| is_new(word) && fits(word));
    let count = word_count(pool, settings, constraints.outline);
    let target = letters_wanted(settings, constraints);

    let mut words = Vec::new();
    let mut letters = 0;
    // In a grid of a given size, a message decides how many words there are.
    let by_letters = pool.pick.is_none() && *target.start() > 0;
    let (max_words, enough_letters) =
        if by_letters { (Supply::MAX_WORDS, *target.start()) } else { (count, usize::MAX) };
    while words.len() < max_words && letters < enough_letters {
        let Some(word) = candidates.next() else { break };
        letters += word.length();
        words.push(word);
    }
    if pool.check_draw(words.len()).is_err() {
        // If the grid is what rules words out, take them anyway: the failure will then name a size that works.
        words = pool.shuffled(random.fork()).filter(is_new).take(count).collect();
        return pool.check_draw(words.len()).map(|()| words);
    }

    let miss = |letters| sizing::miss(letters, &target);
    for _ in 0..MAX_SWAPS_TRIED {
        if miss(letters) == 0 {
            break;
        }
        let Some(candidate) = candidates.next() else { break };
        let swapped = |word: &Word| letters + candidate.length() - word.length();
        if let Some(worse) = words.iter_mut().find(|word| miss(swapped(word)) < miss(letters)) {
            letters = swapped(worse);
            *worse = candidate;
        }
    }
    while pool.pick.is_none() && words.len() > 1 && letters > *target.end() {
        letters -= words.pop().map_or(0, |word| word.length());
    }
    Ok(words)
}

fn letters_wanted(settings: &Settings, constraints: &Constraints) -> RangeInclusive<usize> {
    let Some(cells) = constraints.outline.map(Outline::cell_count) else { return 0..=usize::MAX };
    match (constraints.message_length.map(|length| cells.saturating_sub(length)), settings.crossing) {
        (Some(room), Crossing::Allowed) => {
            room * (IDEAL_WITH_MESSAGE - 4) / 100..=room * (IDEAL_WITH_MESSAGE + 3) / 100
        }
        (Some(room), Crossing::Forbidden) => room..=room,
        (None, _) => 0..=(cells * 9 / 10).saturating_sub(constraints.taken.iter().map(Word::length).sum()),
    }
}
