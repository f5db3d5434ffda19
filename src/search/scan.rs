//! Finds every occurrence of a set of words in a grid. The generator spends much of its time here.
//!
//! Only four axes are read, for each word and its reversal. At each position a [`PrefixFilter`] says whether
//! any word begins with the next five letters, which is seldom so. A hash table of prefixes then names the
//! one or two words that are worth comparing in full.

mod patterns;
mod prefix;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;
use std::sync::Arc;

use patterns::{Pattern, PatternSet};
use prefix::{Prefix, PrefixFilter, Sweep};

use super::Grid;
use super::span::{Axis, Span};
use crate::words::{BlockList, Language, Letter, Word};

/// How many times filler is drawn again before a word that it may begin is looked into.
const MAX_REDRAWS: usize = 4;

/// What a scan found, by its position in the list that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Word(usize),
    Blocked(usize),
    /// A word of the second tier, which is unwelcome but not forbidden.
    Avoided,
}

#[derive(Clone)]
pub(super) struct Scanner {
    language: Language,
    filter: PrefixFilter,
    sets: Vec<Arc<PatternSet>>,
    /// The length of the longest pattern.
    longest: usize,
}

impl Scanner {
    pub fn new(blocked: &BlockList, language: Language) -> Self {
        let mut scanner = Self { language, filter: PrefixFilter::new(), sets: Vec::new(), longest: 0 };
        let avoided = blocked.avoided();
        let avoided =
            avoided.iter().filter(|word| !blocked.contains(word)).map(|word| (Found::Avoided, word));
        let blocked = blocked.words().iter().enumerate().map(|(index, word)| (Found::Blocked(index), word));
        scanner.add(blocked.chain(avoided));
        scanner
    }

    /// A scanner that finds these words too. It shares the block list's patterns, which are the bulk.
    pub fn with_words(&self, words: &[Word]) -> Self {
        let mut scanner = self.clone();
        scanner.add(words.iter().enumerate().map(|(index, word)| (Found::Word(index), &word.letters)));
        scanner
    }

    fn add<'a>(&mut self, words: impl Iterator<Item = (Found, &'a Vec<Letter>)>) {
        let mut patterns = Vec::new();
        for (found, word) in words {
            if let Some(split) = self.language.with_digraphs_split(word) {
                patterns.extend(Pattern::both_ways(&split, found));
            }
            patterns.extend(Pattern::both_ways(word, found));
        }
        for pattern in &patterns {
            self.filter.insert(&pattern.letters);
            self.longest = self.longest.max(pattern.letters.len());
        }
        self.sets.push(Arc::new(PatternSet::new(patterns)));
    }

    /// Reports every occurrence in the grid. A palindrome is reported once.
    pub fn scan(&self, grid: &Grid, report: impl FnMut(Found, Span)) {
        self.scan_up_to(grid, usize::MAX, report);
    }

    /// As [`Self::scan`], but gives up soon after `max` occurrences, and then returns false.
    pub fn scan_up_to(&self, grid: &Grid, max: usize, mut report: impl FnMut(Found, Span)) -> bool {
        let mut sweep = Sweep::new(grid.size());
        let mut count = 0;
        for (slot, &letter) in grid.slots.iter().enumerate().rev() {
            let prefixes = sweep.set(slot, letter);
            if self.filter.contains_any(prefixes) {
                self.match_all_at(grid, slot, prefixes, &mut |found, span| {
                    count += 1;
                    report(found, span);
                });
                if count > max {
                    return false;
                }
            }
        }
        true
    }

    /// Fills each empty slot that is `inside` the shape with its letter of `filler`, and scans as it goes. A
    /// letter that may begin a word is swapped for one from `redraw`, which costs far less than a repair later.
    pub fn fill_and_scan(
        &self,
        grid: &mut Grid,
        inside: &[bool],
        filler: impl Iterator<Item = Option<Letter>>,
        mut redraw: impl FnMut() -> Option<Letter>,
        mut report: impl FnMut(Found, Span),
    ) {
        let mut sweep = Sweep::new(grid.size());
        for (slot, drawn) in (0..grid.slots.len()).rev().zip(filler) {
            let is_filler = grid.slots[slot].is_none() & inside[slot];
            // Which slots need filler is too irregular for the processor to guess.
            grid.slots[slot] = select_unpredictable(is_filler, drawn, grid.slots[slot]);
            let mut prefixes = sweep.set(slot, grid.slots[slot]);
            let mut redraws = 0;
            while self.filter.contains_any(prefixes) {
                if !is_filler || redraws == MAX_REDRAWS {
                    self.match_all_at(grid, slot, prefixes, &mut report);
                    break;
                }
                grid.slots[slot] = redraw();
                prefixes = sweep.set(slot, grid.slots[slot]);
                redraws += 1;
            }
        }
    }

    fn match_all_at(
        &self,
        grid: &Grid,
        first: usize,
        prefixes: [Prefix; 4],
        report: &mut impl FnMut(Found, Span),
    ) {
        for (axis, prefix) in Axis::ALL.into_iter().zip(prefixes) {
            if self.filter.contains(prefix) {
                self.match_at(grid, first, axis, prefix, report);
            }
        }
    }

    /// Reports the occurrences along `axis` that include the letter in `slot`.
    #[inline]
    pub fn scan_through(&self, grid: &Grid, slot: usize, axis: Axis, mut report: impl FnMut(Found, Span)) {
        let step = grid.size().step(axis);
        let mut prefix = Prefix::at(grid, slot, step);
        let mut first = slot;
        for steps_back in 0..self.longest {
            if self.filter.contains(prefix) {
                self.match_at(grid, first, axis, prefix, &mut |found, span: Span| {
                    if span.length > steps_back {
                        report(found, span);
                    }
                });
            }
            // A match that began further back, and reached the slot, would have these three letters in it.
            if steps_back >= 2 && !self.filter.has_triple(prefix) {
                break;
            }
            first = first.wrapping_sub(step);
            let Some(letter) = grid.in_slot(first) else { break };
            prefix = prefix.preceded_by(Some(letter));
        }
    }

    /// Reports the occurrences that lie at exactly this span.
    pub fn scan_at(&self, grid: &Grid, span: Span, mut report: impl FnMut(Found)) {
        let prefix = Prefix::at(grid, span.first, span.step);
        self.match_at(grid, span.first, span.axis, prefix, &mut |found, other: Span| {
            if other.length == span.length {
                report(found);
            }
        });
    }

    /// Reports the occurrences that begin at `first`. It is seldom reached, so it stays out of the loops.
    #[inline(never)]
    fn match_at(
        &self,
        grid: &Grid,
        first: usize,
        axis: Axis,
        prefix: Prefix,
        report: &mut impl FnMut(Found, Span),
    ) {
        let step = grid.size().step(axis);
        for set in &self.sets {
            for pattern in set.candidates(prefix) {
                let length = pattern.letters.len();
                let is_there = |index| grid.in_slot(first + index * step) == Some(pattern.letters[index]);
                // The prefix matches, so a difference is found soonest from the other end.
                if (0..length).rev().all(is_there) {
                    report(pattern.found, Span { first, step, length, axis, backwards: pattern.backwards });
                }
            }
        }
    }
}
