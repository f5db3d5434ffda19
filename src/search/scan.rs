//! Finds every occurrence of a set of words in a grid. The generator spends much of its time here.
//!
//! Only four axes are read, for each word and its reversal. At each position a [`PrefixFilter`] says whether
//! any word begins with the next five letters, which is seldom so. A hash table of prefixes then names the
//! one or two words that are worth comparing in full.

mod patterns;
mod prefix;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use patterns::{PatternSet, ScanPattern};
pub(super) use prefix::LetterSet;
use prefix::{PREFIX_LETTERS, Prefix, PrefixFilter};

use super::Grid;
use super::span::{Axis, Span, set_bits};
use super::speller::Speller;
use crate::words::{BlockList, Ends, Language, Letter, Word};

/// Enough for each of several threads to find one that it has finished with.
const MAX_DERIVED: usize = 16;

/// What a scan found, by its position in the list that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Word(usize),
    Blocked(usize),
    /// A word of the second tier, which is unwelcome but not forbidden.
    Avoided,
}

/// Where an occurrence may begin: its lowest slot, and its axis.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub slot: usize,
    pub axis: Axis,
}

pub(super) struct Scanner {
    language: Language,
    filter: PrefixFilter,
    sets: Vec<Arc<PatternSet>>,
    /// The length of the longest pattern.
    longest: usize,
    /// Whether some pattern has only two letters.
    pub has_pairs: bool,
    /// The latest that [`Self::with_words`] made. Their filters are used again, since a copy takes longer than a scan.
    derived: Mutex<Vec<Arc<Scanner>>>,
}

impl Scanner {
    pub fn new(blocked: &BlockList, language: Language) -> Arc<Self> {
        // Each list of a book asks for the same one, and building it takes longer than making a puzzle.
        type Last = Mutex<Option<(BlockList, Arc<Scanner>)>>;
        static LAST: Last = Mutex::new(None);
        // Each puzzle that is read asks for one with no block list, which must not push the other out.
        static LAST_EMPTY: Last = Mutex::new(None);
        let last = if blocked.words().is_empty() { &LAST_EMPTY } else { &LAST };
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        if last.as_ref().is_some_and(|(list, scanner)| list != blocked || scanner.language != language) {
            *last = None;
        }
        let (_, scanner) = last.get_or_insert_with(|| (blocked.clone(), Self::build(blocked, language)));
        Arc::clone(scanner)
    }

    fn build(blocked: &BlockList, language: Language) -> Arc<Self> {
        let mut scanner = Self {
            language,
            filter: PrefixFilter::new(),
            sets: Vec::new(),
            longest: 0,
            has_pairs: false,
            derived: Mutex::default(),
        };
        let avoided = blocked.avoided();
        let avoided =
            avoided.iter().filter(|word| !blocked.contains(word)).map(|word| (Found::Avoided, word));
        let blocked = blocked.words().iter().enumerate().map(|(index, word)| (Found::Blocked(index), word));
        // A set hashes only as many letters as its shortest word has, so the few short ones are kept apart.
        let (short, long): (Vec<_>, Vec<_>) = blocked.chain(avoided).partition(|(_, word)| word.len() < 4);
        scanner.add(short.into_iter());
        scanner.add(long.into_iter());
        Arc::new(scanner)
    }

    /// A scanner that finds these words too. It shares the block list's patterns, which are the bulk.
    pub fn with_words(&self, words: &[Word]) -> Arc<Self> {
        let filter = self.unused_filter().unwrap_or_else(|| self.filter.clone());
        let mut scanner = Self { filter, sets: self.sets.clone(), derived: Mutex::default(), ..*self };
        scanner.add(words.iter().enumerate().map(|(index, word)| (Found::Word(index), &word.letters)));
        let scanner = Arc::new(scanner);
        let mut derived = self.derived();
        derived.truncate(MAX_DERIVED - 1);
        derived.insert(0, Arc::clone(&scanner));
        scanner
    }

    fn derived(&self) -> MutexGuard<'_, Vec<Arc<Self>>> {
        self.derived.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy of the filter, from a derived scanner that is no longer in use.
    fn unused_filter(&self) -> Option<PrefixFilter> {
        let mut derived = self.derived();
        let position = derived.iter().position(|scanner| Arc::strong_count(scanner) == 1)?;
        let Self { mut filter, sets, .. } = Arc::into_inner(derived.remove(position))?;
        drop(derived);
        for pattern in sets[self.sets.len()..].iter().flat_map(|set| set.patterns()) {
            filter.restore(&pattern.letters, &self.filter);
        }
        Some(filter)
    }

    fn add<'a>(&mut self, words: impl Iterator<Item = (Found, &'a Vec<Letter>)>) {
        let mut patterns = Vec::with_capacity(2 * words.size_hint().0);
        let speller = Speller::new(self.language);
        for (found, word) in words {
            let ends = if matches!(found, Found::Word(_)) { Ends::Whole } else { Ends::MayBeParts };
            speller.each_run(word, ends, |run| patterns.extend(ScanPattern::both_ways(run, found)));
        }
        for pattern in &patterns {
            self.filter.insert(&pattern.letters);
            self.has_pairs |= pattern.letters.len() == 2;
            self.longest = self.longest.max(pattern.letters.len());
        }
        self.sets.push(Arc::new(PatternSet::new(patterns)));
    }

    /// Reports every occurrence in the grid, a palindrome once. It gives up soon after `max` of them, and then
    /// returns false.
    pub fn scan(&self, grid: &Grid, max: usize, mut report: impl FnMut(Found, Span)) -> bool {
        let mut count = 0;
        for start in self.likely_starts(grid) {
            self.scan_from(grid, start, |found, span| {
                count += 1;
                report(found, span);
            });
            if count > max {
                return false;
            }
        }
        true
    }

    /// Every start of an occurrence, and of a few near misses. [`Self::scan_from`] tells them apart.
    pub fn likely_starts(&self, grid: &Grid) -> Vec<Start> {
        self.likely_starts_replacing(&mut grid.clone(), |_, _| None)
    }

    /// As [`Self::likely_starts`], where `replace` may do away with a start. It is given the slot and the letters
    /// that are likely starts there, and returns another letter or `None`.
    pub fn likely_starts_replacing(
        &self,
        grid: &mut Grid,
        replace: impl FnMut(usize, LetterSet) -> Option<Letter>,
    ) -> Vec<Start> {
        sweep::sweep(&self.filter, grid, replace)
    }

    /// Adds the likely starts that the letter in `slot` has a say in, which are up to four steps back.
    #[inline]
    pub fn add_likely_starts_near(&self, grid: &Grid, slot: usize, starts: &mut Vec<Start>) {
        for axis in Axis::ALL {
            let step = grid.size().step(axis);
            let mut prefix = Prefix::at(grid, slot, step);
            let mut steps_back = u64::from(self.filter.contains(prefix));
            for back in 1..PREFIX_LETTERS {
                prefix = prefix.preceded_by(grid.in_slot(slot.wrapping_sub(back * step)));
                steps_back |= u64::from(self.filter.contains(prefix)) << back;
            }
            for slot in set_bits(steps_back).filter_map(|back| slot.checked_sub(back * step)) {
                starts.push(Start { slot, axis });
            }
        }
    }

    /// Reports the occurrences that begin at one start.
    pub fn scan_from(&self, grid: &Grid, start: Start, mut report: impl FnMut(Found, Span)) {
        let prefix = Prefix::at(grid, start.slot, grid.size().step(start.axis));
        if self.filter.contains(prefix) {
            self.match_at(grid, start.slot, start.axis, prefix, &mut report);
        }
    }

    /// Whether something that is looked for may begin with these letters, from either end, and go on.
    pub fn has_longer(&self, letters: &[Letter]) -> bool {
        let reversed = Vec::from_iter(letters.iter().rev().copied());
        self.sets.iter().any(|set| set.has_longer(letters) || set.has_longer(&reversed))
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
