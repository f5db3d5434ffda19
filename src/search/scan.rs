//! Finds every occurrence of a set of words in a grid. This is the generator's hot loop and its judge.
//!
//! Only four axes are read, for each word and its reversal. A bit set of five-letter prefixes rejects
//! almost every position, and a hash table of prefixes then names the one or two words worth comparing.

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
    /// A row for every three letters, with a bit for each letter that follows them at the start of a word.
    fourths: Box<[u32; ROWS]>,
    /// The same for the letter after that. It is seldom read, so it is kept from crowding the cache.
    fifths: Box<[u32; ROWS]>,
    sets: Vec<Arc<PatternSet>>,
    longest: usize,
}

/// Bits of a letter's code that go into a prefix. Five tell A to Z apart; other collisions only cost time.
const BITS: u32 = 5;
const PREFIX_LETTERS: usize = 5;
const ROWS: usize = 1 << (3 * BITS);
const PREFIX_MASK: u32 = (1 << (5 * BITS)) - 1;

/// Patterns in buckets, by a hash of as much of their prefix as the shortest of them has.
struct PatternSet {
    hashed_bits: u32,
    bucket_count: usize,
    bucket_starts: Vec<u32>,
    patterns: Vec<Pattern>,
}

struct Pattern {
    letters: Box<[Letter]>,
    prefix: u32,
    /// The bits of a prefix that the pattern is long enough to decide.
    prefix_bits: u32,
    target: Target,
    backwards: bool,
}

#[inline]
fn bits(slot: Option<Letter>) -> u32 {
    slot.map_or(0, Letter::code) % (1 << BITS)
}

#[inline]
fn prefix_at(grid: &Grid, first: usize, step: usize) -> u32 {
    let at = |index| grid.slots.get(first + index * step).copied().flatten();
    (0..PREFIX_LETTERS).fold(0, |prefix, index| prefix << BITS | bits(at(index)))
}

#[inline]
fn row(prefix: u32) -> usize {
    (prefix >> (2 * BITS)) as usize % ROWS
}

/// The bits that stand for the fourth and fifth letters of a prefix.
#[inline]
fn row_bits(prefix: u32) -> [u32; 2] {
    [1 << (prefix >> BITS & 31), 1 << (prefix & 31)]
}

impl Pattern {
    fn new(letters: Vec<Letter>, target: Target, backwards: bool) -> Self {
        let prefix =
            (0..PREFIX_LETTERS).fold(0, |prefix, index| prefix << BITS | bits(letters.get(index).copied()));
        let unused = BITS * PREFIX_LETTERS.saturating_sub(letters.len()) as u32;
        Self {
            letters: letters.into(),
            prefix,
            prefix_bits: PREFIX_MASK >> unused << unused,
            target,
            backwards,
        }
    }
}

impl PatternSet {
    fn new(mut patterns: Vec<Pattern>) -> Self {
        let hashed_bits = patterns.iter().fold(PREFIX_MASK, |all, pattern| all & pattern.prefix_bits);
        let bucket_count = 4 * patterns.len() + 1;
        let mut set = Self { hashed_bits, bucket_count, bucket_starts: Vec::new(), patterns: Vec::new() };
        // Stable, so that finds at one position come in list order whatever codes the letters have.
        patterns.sort_by_cached_key(|pattern| set.bucket(pattern.prefix));
        for (index, pattern) in (0..).zip(&patterns) {
            set.bucket_starts.resize(set.bucket(pattern.prefix) + 1, index);
        }
        set.bucket_starts.resize(bucket_count + 1, patterns.len() as u32);
        Self { patterns, ..set }
    }

    #[inline]
    fn bucket(&self, prefix: u32) -> usize {
        let hash = (prefix & self.hashed_bits).wrapping_mul(0x9E37_79B1);
        ((u64::from(hash) * self.bucket_count as u64) >> 32) as usize
    }

    #[inline]
    fn candidates(&self, prefix: u32) -> impl Iterator<Item = &Pattern> {
        let bucket = self.bucket(prefix);
        let patterns =
            &self.patterns[self.bucket_starts[bucket] as usize..self.bucket_starts[bucket + 1] as usize];
        patterns.iter().filter(move |pattern| prefix & pattern.prefix_bits == pattern.prefix)
    }
}

impl Scanner {
    pub fn new(blocked: &BlockList, language: Language) -> Self {
        let mut scanner = Self {
            language,
            fourths: Box::new([0; _]),
            fifths: Box::new([0; _]),
            sets: Vec::new(),
            longest: 0,
        };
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
                    patterns.push(Pattern::new(reversed, target, true));
                }
                patterns.push(Pattern::new(letters, target, false));
            }
        }
        for pattern in &patterns {
            let (prefix, counted) = (pattern.prefix, pattern.prefix_bits);
            // A word shorter than a prefix starts every prefix that goes on from it.
            let rows = row(prefix)..=row(prefix | PREFIX_MASK & !counted);
            let [fourth, fifth] = row_bits(prefix);
            for row in rows {
                self.fourths[row] |= if pattern.letters.len() < 4 { u32::MAX } else { fourth };
                self.fifths[row] |= if pattern.letters.len() < 5 { u32::MAX } else { fifth };
            }
        }
        self.sets.push(Arc::new(PatternSet::new(patterns)));
    }

    /// Reports every occurrence in the grid. A palindrome is reported once.
    pub fn scan(&self, grid: &Grid, mut found: impl FnMut(Target, Span)) {
        let count = grid.slots.len();
        let mut codes: Vec<u8> = Vec::with_capacity(count + 3 * grid.size().step(Axis::SouthEast));
        codes.extend(grid.slots.iter().map(|&slot| bits(slot) as u8));
        codes.resize(count + 3 * grid.size().step(Axis::SouthEast), 0);
        let as_bits: Vec<u32> = codes.iter().map(|&code| 1 << (code % 32)).collect();
        let mut rows = vec![0; count];
        for axis in Axis::ALL {
            let step = grid.size().step(axis);
            let [a, b, c] = [0, 1, 2].map(|index| &codes[index * step..][..count]);
            for (slot, row) in rows.iter_mut().enumerate() {
                *row = u16::from(a[slot]) << (2 * BITS) | u16::from(b[slot]) << BITS | u16::from(c[slot]);
            }
            let mut from = 0;
            while let Some(skipped) = self.first_suspect(&rows[from..], &as_bits[3 * step + from..]) {
                let first = from + skipped;
                let prefix = prefix_at(grid, first, step);
                if self.may_start(prefix) {
                    self.match_at(grid, first, axis, prefix, &mut found);
                }
                from = first + 1;
            }
        }
    }

    /// The first position whose four letters start a word.
    #[inline]
    fn first_suspect(&self, rows: &[u16], fourths: &[u32]) -> Option<usize> {
        let follows = |(&row, &fourth): (&u16, &u32)| self.fourths[usize::from(row) % ROWS] & fourth != 0;
        // Going four at a time spares most of the tests for the end.
        let fours = rows.as_chunks::<4>().0.iter().zip(fourths.as_chunks::<4>().0);
        let is_clear = |(rows, fourths): &(&[u16; 4], &[u32; 4])| !rows.iter().zip(*fourths).any(follows);
        let clear = 4 * fours.take_while(is_clear).count();
        Some(clear + rows[clear..].iter().zip(&fourths[clear..]).position(follows)?)
    }

    /// Reports the occurrences along `axis` that include the letter in `slot`.
    #[inline]
    pub fn scan_through(&self, grid: &Grid, slot: usize, axis: Axis, mut found: impl FnMut(Target, Span)) {
        let step = grid.size().step(axis);
        let at = |slot: usize| grid.slots.get(slot).copied().flatten();
        let mut prefix = prefix_at(grid, slot, step);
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
            prefix = prefix >> BITS | bits(Some(letter)) << (4 * BITS);
        }
    }

    /// Whether a word, or its reversal, occurs at exactly this span.
    pub fn finds(&self, grid: &Grid, span: Span) -> bool {
        let (prefix, mut is_found) = (prefix_at(grid, span.first, span.step), false);
        self.match_at(grid, span.first, span.axis, prefix, &mut |_, it| is_found |= it.length == span.length);
        is_found
    }

    #[inline]
    fn may_start(&self, prefix: u32) -> bool {
        let [fourth, fifth] = row_bits(prefix);
        (self.fourths[row(prefix)] & fourth != 0) & (self.fifths[row(prefix)] & fifth != 0)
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
            for &Pattern { ref letters, target, backwards, .. } in set.candidates(prefix) {
                let is_there = |index| grid.slots.get(first + index * step) == Some(&Some(letters[index]));
                // The prefix matches, so a difference is found soonest from the other end.
                if (0..letters.len()).rev().all(is_there) {
                    found(target, Span { first, step, length: letters.len(), axis, backwards });
                }
            }
        }
    }
}
