//! Draws words from a pool so that they suit the grid.

use std::ops::RangeInclusive;

use super::outline::Outline;
use super::plan::Rules;
use super::sizing::{self, IDEAL_WITH_MESSAGE};
use crate::random::Random;
use crate::search::Crossing;
use crate::words::{Pool, Supply, SupplyError, Word};

const MOST_SWAPS_TRIED: usize = 400;

/// How many words a puzzle takes from the pool: as asked, or by difficulty unless the grid is too small.
pub fn word_count(pool: &Pool, rules: &Rules, outline: Option<&Outline>) -> usize {
    let room_for = outline.map_or(usize::MAX, |outline| (outline.cell_count() * 3 / 16).max(1));
    pool.pick.unwrap_or(rules.difficulty.words_drawn().min(room_for))
}

/// What a draw has to work around.
pub struct Wish<'a> {
    pub outline: Option<&'a Outline>,
    pub message_length: Option<usize>,
    /// Words that are in the puzzle already.
    pub taken: &'a [Word],
}

pub fn draw(pool: &Pool, rules: &Rules, wish: &Wish, random: &mut Random) -> Result<Vec<Word>, SupplyError> {
    let is_new = |word: &Word| wish.taken.iter().all(|taken| taken.answer != word.answer);
    let fits = |word: &Word| wish.outline.is_none_or(|outline| word.length() <= outline.longest_run);
    let mut candidates = pool.shuffled(random.fork()).filter(|word| is_new(word) && fits(word));
    let (count, target) = (word_count(pool, rules, wish.outline), letters_wanted(rules, wish));

    let (mut words, mut letters) = (Vec::new(), 0);
    // In a grid of a given size, a message decides how many words there are.
    let by_letters = pool.pick.is_none() && *target.start() > 0;
    while if by_letters {
        letters < *target.start() && words.len() < Supply::MAX_WORDS
    } else {
        words.len() < count
    } {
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
    for _ in 0..MOST_SWAPS_TRIED {
        let Some(candidate) = (miss(letters) > 0).then(|| candidates.next()).flatten() else { break };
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

fn letters_wanted(rules: &Rules, wish: &Wish) -> RangeInclusive<usize> {
    let Some(cells) = wish.outline.map(Outline::cell_count) else { return 0..=usize::MAX };
    match (wish.message_length.map(|length| cells.saturating_sub(length)), rules.crossing) {
        (Some(room), Crossing::Allowed) => {
            room * (IDEAL_WITH_MESSAGE - 4) / 100..=room * (IDEAL_WITH_MESSAGE + 3) / 100
        }
        (Some(room), Crossing::Forbidden) => room..=room,
        (None, _) => 0..=(cells * 9 / 10).saturating_sub(wish.taken.iter().map(Word::length).sum()),
    }
}
