//! Finds every occurrence of a set of words in a grid. The generator spends much of its time here.
//!
//! Only four axes are read, for each word and its reversal. At each position a [`PrefixFilter`] says whether
//! any word begins with the next five letters, which is seldom so. A hash table of prefixes then names the
//! one or two words that are worth comparing in full.

mod patterns;
mod prefix;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use patterns::{Pattern, PatternSet};
use prefix::{Prefix, PrefixFilter};

use super::Grid;
use super::span::{Axis, Span};
use crate::words::{BlockList, Language, Letter, Word};

/// What a scan found, by its position in the list that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Word(usize),
    Blocked(usize),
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
        scanner.add(blocked.words().iter().map(Vec::as_slice), Found::Blocked);
        scanner
    }

    /// A scanner that finds these words too. It shares the block list's patterns, which are the bulk.
    pub fn with_words(&self, words: &[Word]) -> Self {
        let mut scanner = self.clone();
        scanner.add(words.iter().map(|word| word.letters.as_slice()), Found::Word);
        scanner
    }

    fn add<'a>(&mut self, words: impl Iterator<Item = &'a [Letter]>, found_as: fn(usize) -> Found) {
        let mut patterns = Vec::new();
        for (index, word) in words.enumerate() {
            if let Some(split) = self.language.with_digraphs_split(word) {
                patterns.extend(Pattern::both_ways(&split, found_as(index)));
            }
            patterns.extend(Pattern::both_ways(word, found_as(index)));
        }
        for pattern in &patterns {
            self.filter.insert(&pattern.letters);
            self.longest = self.longest.max(pattern.letters.len());
        }
        self.sets.push(Arc::new(PatternSet::new(patterns)));
    }

    /// Reports every occurrence in the grid. A palindrome is reported once.
    pub fn scan(&self, grid: &Grid, mut report: impl FnMut(Found, Span)) {
        self.filter.for_each_start(grid, |first, axis, prefix| {
            self.match_at(grid, first, axis, prefix, &mut report);
        });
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
            first = first.wrapping_sub(step);
            let Some(letter) = grid.in_slot(first) else { break };
            prefix = prefix.preceded_by(letter);
        }
    }

    /// Whether a word, or its reversal, occurs at exactly this span.
    pub fn finds(&self, grid: &Grid, span: Span) -> bool {
        let prefix = Prefix::at(grid, span.first, span.step);
        let mut is_found = false;
        self.match_at(grid, span.first, span.axis, prefix, &mut |_, other| {
            is_found |= other.length == span.length;
        });
        is_found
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
