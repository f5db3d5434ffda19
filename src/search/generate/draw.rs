//! Draws words from a pool so that they suit the grid.

use std::ops::RangeInclusive;

use super::outline::Outline;
use super::plan::Settings;
use super::sizing::{self, IDEAL_WITH_MESSAGE, WOVEN_DENSITY};
use crate::random::Random;
use crate::search::Crossing;
use crate::words::{Pool, Supply, SupplyError, Word};

/// How many more words are drawn to bring the total of letters into its range.
const MAX_SWAPS_TRIED: usize = 400;
/// With filler, letters take no more than this percentage of the cells if the draw can help it.
const MAX_DENSITY: usize = 80;

/// What a draw has to work around.
pub struct Constraints<'a> {
    pub outline: Option<&'a Outline>,
    /// How many letters the words should have between them.
    pub letters: RangeInclusive<usize>,
    pub count: Count,
    /// Words that are in the puzzle already.
    pub taken: &'a [Word],
}

/// How many words to draw, when the user has not said.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// See [`word_count`].
    Usual,
    /// As many as it takes to have the letters.
    ByLetters,
}

impl<'a> Constraints<'a> {
    pub fn none(taken: &'a [Word]) -> Self {
        Self { outline: None, letters: 0..=usize::MAX, count: Count::Usual, taken }
    }

    /// For a grid with filler, of which a padded message takes `reserved` cells.
    pub fn within(reserved: usize, outline: &'a Outline, taken: &'a [Word]) -> Self {
        let used = reserved + taken.iter().map(Word::length).sum::<usize>();
        let letters = 0..=(outline.cell_count() * MAX_DENSITY / 100).saturating_sub(used);
        Self { outline: Some(outline), letters, count: Count::Usual, taken }
    }

    /// As [`Self::within`], with enough words to fill the grid as well as one that is sized to suit.
    pub fn filling_well(reserved: usize, outline: &'a Outline, taken: &'a [Word]) -> Self {
        let room = outline.cell_count().saturating_sub(reserved);
        let letters = room * (WOVEN_DENSITY - 10) / 100..=room * WOVEN_DENSITY / 100;
        Self { outline: Some(outline), letters, count: Count::ByLetters, taken }
    }

    /// For words that are to cover all but `message` cells.
    pub fn leaving_exactly(
        message: usize,
        outline: &'a Outline,
        crossing: Crossing,
        taken: &'a [Word],
    ) -> Self {
        let room = outline.cell_count().saturating_sub(message);
        let letters = match crossing {
            Crossing::Allowed => {
                (room * (IDEAL_WITH_MESSAGE - 3)).div_ceil(100)
                    ..=(room * (IDEAL_WITH_MESSAGE + 3)).div_ceil(100)
            }
            Crossing::Forbidden => room..=room,
        };
        Self { outline: Some(outline), letters, count: Count::ByLetters, taken }
    }
}

/// A word to serve as a message: one of eight letters or more, if twenty draws give one.
pub fn spare_word(pool: &Pool, random: &mut Random) -> Option<Word> {
    pool.shuffled(random.fork()).take(20).max_by_key(|word| word.length().min(8))
}

/// How many words a puzzle takes from the pool: as asked, or by difficulty unless the grid is too small.
pub fn word_count(pool: &Pool, settings: &Settings, outline: Option<&Outline>) -> usize {
    let room_for = outline.map_or(usize::MAX, |outline| (outline.cell_count() * 3 / 16).max(1));
    pool.pick.unwrap_or(settings.difficulty.words_drawn().min(room_for))
}

pub fn draw(
    pool: &Pool,
    settings: &Settings,
    constraints: &Constraints,
    random: &mut Random,
) -> Result<Vec<Word>, SupplyError> {
    let Constraints { outline, letters: target, taken, .. } = constraints;
    let is_new = |word: &Word| taken.iter().all(|taken| taken.answer != word.answer);
    let fits = |word: &Word| outline.is_none_or(|outline| word.length() <= outline.longest_run);
    let mut candidates = pool.shuffled(random.fork()).filter(|word| is_new(word) && fits(word));
    let count = word_count(pool, settings, *outline);

    let mut words = Vec::new();
    if pool.pick.is_none() && constraints.count == Count::ByLetters {
        let mut letters = 0;
        while letters < (*target.start()).max(1) && words.len() < Supply::MAX_WORDS {
            let Some(word) = candidates.next() else { break };
            letters += word.length();
            words.push(word);
        }
    } else {
        words.extend(candidates.by_ref().take(count));
    }
    if pool.check_draw(words.len()).is_err() {
        // If the grid is what rules words out, take them anyway: the failure will then name a size that works.
        words = pool.shuffled(random.fork()).filter(is_new).take(count).collect();
        return pool.check_draw(words.len()).map(|()| words);
    }

    let mut letters = swap_into_range(&mut words, candidates, target);
    while pool.pick.is_none() && words.len() > 1 && letters > *target.end() {
        letters -= words.pop().map_or(0, |word| word.length());
    }
    Ok(words)
}

/// Swaps words for candidates while that brings their letters nearer to the target. Returns the total.
fn swap_into_range(
    words: &mut [Word],
    mut candidates: impl Iterator<Item = Word>,
    target: &RangeInclusive<usize>,
) -> usize {
    let miss = |letters| sizing::miss(letters, target);
    let mut letters: usize = words.iter().map(Word::length).sum();
    for _ in 0..MAX_SWAPS_TRIED {
        if miss(letters) == 0 {
            break;
        }
        let Some(candidate) = candidates.next() else { break };
        let without = |word: &Word| letters + candidate.length() - word.length();
        if let Some(worst) = words.iter_mut().min_by_key(|word| miss(without(word)))
            && miss(without(worst)) < miss(letters)
        {
            letters = without(worst);
            *worst = candidate;
        }
    }
    letters
}

/// The most letters that one draw can have, judged by as many words as a draw looks at.
pub fn most_letters(pool: &Pool, outline: &Outline) -> usize {
    let count = pool.pick.unwrap_or(Supply::MAX_WORDS);
    let lengths = pool.shuffled(Random::new("", "sample", 0)).map(|word| word.length());
    let fitting = lengths.filter(|&length| length <= outline.longest_run);
    let mut lengths: Vec<usize> = fitting.take(count + MAX_SWAPS_TRIED).collect();
    lengths.sort_unstable();
    lengths.iter().rev().take(count).sum()
}
