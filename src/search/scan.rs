//! Finds every occurrence of a set of words in a grid. This is the generator's hot loop and its judge.
//!
//! Only four axes are read, for each word and its reversal. A bit set of four-letter prefixes rejects
//! almost every position before any word is compared.

use std::sync::Arc;

use super::Grid;
use super::grid::{Axis, Span};
use crate::words::{BlockList, Language, Letter, Word};

/// What a scan can find, by position in the list it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Word(usize),
    Blocked(usize),
}

#[derive(Clone)]
pub(super) struct Scanner {
    language: Language,
    prefixes: Box<[u32; 1 << (3 * BITS)]>,
    sets: Vec<Arc<PatternSet>>,
    longest: usize,
}

/// Bits of a letter's code that go into a prefix. Five tell A to Z apart; other collisions only cost time.
const BITS: u32 = 5;
const PREFIX_LETTERS: usize = 4;
const PREFIX_MASK: u32 = (1 << (4 * BITS)) - 1;

/// Patterns grouped by their first two letters.
struct PatternSet {
    group_starts: Vec<usize>,
    /// For each pattern, its prefix and the bits of it that count. Kept apart so a group is read quickly.
    prefixes: Vec<(u32, u32)>,
    patterns: Vec<Pattern>,
}

struct Pattern {
    letters: Vec<Letter>,
    target: Target,
    backwards: bool,
}

#[inline]
fn bits(slot: Option<Letter>) -> u32 {
    slot.map_or(0, Letter::code) % (1 << BITS)
}

fn group(prefix: u32) -> usize {
    (prefix >> (2 * BITS)) as usize
}

impl Pattern {
    fn prefix(&self) -> (u32, u32) {
        let prefix = (0..PREFIX_LETTERS)
            .fold(0, |prefix, index| prefix << BITS | bits(self.letters.get(index).copied()));
        let unused = BITS * PREFIX_LETTERS.saturating_sub(self.letters.len()) as u32;
        (prefix, PREFIX_MASK >> unused << unused)
    }
}

impl Scanner {
    pub fn new(blocked: &BlockList, language: Language) -> Self {
        let mut scanner = Self { language, prefixes: Box::new([0; _]), sets: Vec::new(), longest: 0 };
        scanner.add(blocked.words().iter().map(Vec::as_slice), Target::Blocked);
        scanner
    }

    /// A scanner that finds these words too. It shares the block list's patterns, which are the bulk.
    pub fn with_words(&self, words: &[Word]) -> Self {
        let mut scanner = self.clone();
        scanner.add(words.iter().map(|word| word.letters.as_slice()), Target::Word);
        scanner
    }

    fn add<'a>(&mut self, words: impl Iterator<Item = &'a [Letter]>, target: fn(usize) -> Target) {
        let mut patterns = Vec::new();
        for (index, word) in words.enumerate() {
            for letters in self.language.with_digraphs_split(word).into_iter().chain([word.to_vec()]) {
                let (target, reversed) = (target(index), Vec::from_iter(letters.iter().rev().copied()));
                self.longest = self.longest.max(letters.len());
                if reversed != letters {
                    patterns.push(Pattern { letters: reversed, target, backwards: true });
                }
                patterns.push(Pattern { letters, target, backwards: false });
            }
        }
        // Stable, so that finds at one position come in list order whatever codes the letters have.
        patterns.sort_by_cached_key(|pattern| group(pattern.prefix().0));
        let prefixes: Vec<_> = patterns.iter().map(Pattern::prefix).collect();
        let mut group_starts = Vec::with_capacity(group(PREFIX_MASK) + 2);
        for (index, &(prefix, counted)) in prefixes.iter().enumerate() {
            group_starts.resize(group(prefix) + 1, index);
            // A word shorter than a prefix starts every prefix that goes on from it.
            let rows = (prefix >> BITS) as usize..=((prefix | PREFIX_MASK & !counted) >> BITS) as usize;
            let fourth_letters = if counted == PREFIX_MASK { 1 << (prefix % (1 << BITS)) } else { u32::MAX };
            self.prefixes[rows].iter_mut().for_each(|row| *row |= fourth_letters);
        }
        group_starts.resize(group(PREFIX_MASK) + 2, patterns.len());
        self.sets.push(Arc::new(PatternSet { group_starts, prefixes, patterns }));
    }

    /// Reports every occurrence in the grid. A palindrome is reported once.
    pub fn scan(&self, grid: &Grid, mut found: impl FnMut(Target, Span)) {
        let count = grid.slots.len();
        let mut codes: Vec<u32> = Vec::with_capacity(count + 3 * grid.size().step(Axis::SouthEast));
        codes.extend(grid.slots.iter().map(|&slot| bits(slot)));
        codes.resize(codes.capacity(), 0);
        let mut prefixes = vec![0; count];
        for axis in Axis::ALL {
            let step = grid.size().step(axis);
            let [a, b, c, d] = [0, 1, 2, 3].map(|index| &codes[index * step..][..count]);
            for (slot, prefix) in prefixes.iter_mut().enumerate() {
                *prefix = a[slot] << (3 * BITS) | b[slot] << (2 * BITS) | c[slot] << BITS | d[slot];
            }
            for (first, &prefix) in prefixes.iter().enumerate() {
                if self.may_start(prefix) {
                    self.match_at(grid, first, axis, prefix, &mut found);
                }
            }
        }
    }

    /// Reports the occurrences along `axis` that include the letter in `slot`.
    #[inline]
    pub fn scan_through(&self, grid: &Grid, slot: usize, axis: Axis, mut found: impl FnMut(Target, Span)) {
        let step = grid.size().step(axis);
        let at = |slot: usize| grid.slots.get(slot).copied().flatten();
        let mut prefix =
            (0..PREFIX_LETTERS).fold(0, |prefix, index| prefix << BITS | bits(at(slot + index * step)));
        let mut first = slot;
        for before in 0..self.longest {
            if self.may_start(prefix) {
                self.match_at(grid, first, axis, prefix, &mut |target, span: Span| {
                    if span.length > before {
                        found(target, span);
                    }
                });
            }
            first = first.wrapping_sub(step);
            let Some(letter) = at(first) else { break };
            prefix = prefix >> BITS | bits(Some(letter)) << (3 * BITS);
        }
    }

    #[inline]
    fn may_start(&self, prefix: u32) -> bool {
        self.prefixes[((prefix & PREFIX_MASK) >> BITS) as usize] >> (prefix % (1 << BITS)) & 1 == 1
    }

    #[inline(never)]
    fn match_at(
        &self,
        grid: &Grid,
        first: usize,
        axis: Axis,
        prefix: u32,
        found: &mut impl FnMut(Target, Span),
    ) {
        let step = grid.size().step(axis);
        for set in &self.sets {
            let group = set.group_starts[group(prefix)]..set.group_starts[group(prefix) + 1];
            for (&(start, counted), pattern) in set.prefixes[group.clone()].iter().zip(&set.patterns[group]) {
                let is_there = |(index, &letter)| grid.slots.get(first + index * step) == Some(&Some(letter));
                if prefix & counted == start && pattern.letters.iter().enumerate().all(is_there) {
                    let Pattern { target, backwards, .. } = *pattern;
                    found(target, Span { first, step, length: pattern.letters.len(), axis, backwards });
                }
            }
        }
    }
}
