//! Draws words from a pool so that they suit the grid.

use std::ops::RangeInclusive;

use super::outline::Outline;
use super::plan::{Plan, Settings};
use super::sizing::{self, IDEAL_WITH_MESSAGE, WOVEN_DENSITY};
use crate::random::Random;
use crate::search::Crossing;
use crate::words::{Candidate, Pool, Selection, Supply, SupplyError, Surroundings, Wanted, Word};

/// How many more words are drawn to bring the total of letters into its range.
const MAX_SWAPS_TRIED: usize = 400;
/// With filler, letters take no more than this percentage of the cells if the draw can help it.
const MAX_DENSITY: usize = 80;
/// The average length, in tenths of a letter, down to which a draw prefers shorter words to fewer.
const SHORTENED_WORD_TENTHS: usize = 58;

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
    /// So many, which are then swapped for longer or shorter ones to have the letters.
    About(usize),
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
                (room * (IDEAL_WITH_MESSAGE - 2)).div_ceil(100)
                    ..=(room * (IDEAL_WITH_MESSAGE + 2)).div_ceil(100)
            }
            Crossing::Forbidden => room..=room,
        };
        Self { outline: Some(outline), letters, count: Count::ByLetters, taken }
    }

    /// Keeps near to the number of words of a usual draw, unless they could not have the letters. When the letters
    /// are fewer, the words are first made shorter, since those weave better, and only then fewer.
    pub fn with_words_like(self, usual: &Plan) -> Self {
        let (words, letters) = (usual.words.len(), *self.letters.end());
        if letters > usual.letter_count * 9 / 8 {
            return self;
        }
        let as_long = (letters * words).div_ceil(usual.letter_count.max(1));
        Self { count: Count::About(as_long.max(10 * letters / SHORTENED_WORD_TENTHS).min(words)), ..self }
    }
}

/// A word to serve as a message: one of eight letters or more, if twenty draws give one that no title shows.
pub fn spare_word(
    pool: &Pool,
    settings: &Settings,
    surroundings: &Surroundings,
    random: &mut Random,
) -> Option<Word> {
    let is_unseen = |word: &Word| surroundings.admits(&Candidate::new(word.clone(), settings.language));
    pool.no_further_than_needed(pool.shuffled(random.fork()), 1)
        .take(20)
        .max_by_key(|word| (is_unseen(word), word.length().min(8)))
}

/// How many words a puzzle takes from the pool: as asked, or by difficulty unless the grid is too small.
pub fn word_count(pool: &Pool, settings: &Settings, outline: Option<&Outline>) -> usize {
    let room_for = outline.map_or(usize::MAX, |outline| (outline.cell_count() * 3 / 16).max(1));
    pool.words_drawn(settings.difficulty.words_drawn().min(room_for))
}

pub fn draw(
    pool: &Pool,
    settings: &Settings,
    constraints: &Constraints,
    surroundings: &Surroundings,
    random: &mut Random,
) -> Result<Vec<Word>, SupplyError> {
    let Constraints { outline, letters: target, taken, .. } = constraints;
    let is_new = |word: &Word| taken.iter().all(|taken| taken.answer != word.answer);
    let fits = |word: &Word| outline.is_none_or(|outline| word.length() <= outline.longest_run);
    let mut candidates = pool.shuffled(random.fork()).filter(|word| is_new(word) && fits(word));
    let count = word_count(pool, settings, *outline);

    let wanted = match constraints.count {
        Count::ByLetters if pool.pick.is_none() => Wanted { words: 1, letters: *target.start() },
        Count::About(words) if pool.pick.is_none() => Wanted::words(words),
        Count::ByLetters | Count::About(_) | Count::Usual => Wanted::words(count),
    };
    let mut selection = Selection::new(surroundings);
    let passed_over = selection.fill(&mut candidates, wanted);
    if pool.check_draw(selection.words().len()).is_err() {
        // If the grid is what rules words out, take them anyway: the failure will then name a size that works.
        selection = Selection::new(surroundings);
        selection.fill(&mut pool.shuffled(random.fork()).filter(is_new), Wanted::words(count));
        let words = selection.into_words();
        return pool.check_draw(words.len()).map(|()| words);
    }

    let furthest = pool.furthest_reach(selection.words());
    let is_within_reach = |word: &Word| pool.reach_to(word) <= furthest;
    let spares =
        candidates.take_while(is_within_reach).chain(passed_over.into_iter().filter(is_within_reach));
    swap_into_range(&mut selection, spares, target);
    let mut words = selection.into_words();
    let mut letters: usize = words.iter().map(Word::length).sum();
    while pool.pick.is_none() && words.len() > 1 && letters > *target.end() {
        letters -= words.pop().map_or(0, |word| word.length());
    }
    Ok(words)
}

/// Swaps words for candidates while that brings their letters nearer to the target.
fn swap_into_range(
    selection: &mut Selection,
    mut candidates: impl Iterator<Item = Word>,
    target: &RangeInclusive<usize>,
) {
    let miss = |letters| sizing::miss(letters, target);
    for _ in 0..MAX_SWAPS_TRIED {
        let letters = selection.letter_count();
        if miss(letters) == 0 {
            break;
        }
        let Some(candidate) = candidates.next() else { break };
        let misses = selection.words().map(|word| miss(letters + candidate.length() - word.length()));
        if let Some((least, position)) = misses.zip(0..).min()
            && least < miss(letters)
        {
            selection.try_replace(position, candidate);
        }
    }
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
