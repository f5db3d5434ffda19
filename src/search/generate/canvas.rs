//! A grid under construction, which knows which word covers what.
//!
//! A stray is an occurrence of a listed, blocked or avoided word that does not lie wholly inside one placed word.
//! A full grid with every word placed and no strays keeps the first three guarantees.

use std::cell::Cell;

use super::filler::Filler;
use super::outline::Outline;
use super::plan::{Plan, Settings};
use crate::search::scan::{Found, LetterSet, Start};
use crate::search::span::{Axis, Span};
use crate::search::{Crossing, Grid, verify};
use crate::words::Letter;

#[derive(Clone)]
pub struct Canvas<'a> {
    pub settings: &'a Settings,
    pub plan: &'a Plan,
    pub outline: &'a Outline,
    pub filler: &'a Filler,
    /// Shared by every try at one grid. Once it is spent, no word finds a place.
    pub work: &'a ScanWork,
    strictness: Strictness,
    pub grid: Grid,
    /// By word: where it lies, if it is placed.
    pub spans: Vec<Option<Span>>,
    /// By slot: the code of the letter that a word must bring there, or [`ANY_LETTER`] or [`NO_LETTER`].
    demands: Vec<u32>,
    /// By slot: the words that cover it, counted from 1, and then zeros.
    covers: Vec<[u16; MAX_WORDS_IN_A_CELL]>,
}

pub const MAX_WORDS_IN_A_CELL: usize = 4;
/// The demand of a slot that no word covers.
const ANY_LETTER: u32 = 0;
/// The demand of a slot that is outside the shape, or that may take no more words.
const NO_LETTER: u32 = u32::MAX;

/// Whether a word is checked for strays as it is placed, or a later scan is left to find them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StrayCheck {
    Now,
    Later,
}

/// Whether the second tier of unwelcome words counts as strays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    AvoidAll,
    BlockedOnly,
}

impl<'a> Canvas<'a> {
    pub fn new(
        settings: &'a Settings,
        plan: &'a Plan,
        outline: &'a Outline,
        strictness: Strictness,
        work: &'a ScanWork,
    ) -> Self {
        let grid = Grid::empty(outline.size);
        let spans = vec![None; plan.words.len()];
        let demands = outline.inside.iter().map(|&inside| if inside { ANY_LETTER } else { NO_LETTER });
        let covers = vec![[0; _]; outline.size.slot_count()];
        let filler = &plan.filler;
        Self {
            settings,
            plan,
            outline,
            filler,
            work,
            strictness,
            grid,
            spans,
            demands: demands.collect(),
            covers,
        }
    }

    /// Whether a slot is in the shape, and holds at most filler.
    #[inline]
    pub fn is_free(&self, slot: usize) -> bool {
        self.demands.get(slot) == Some(&ANY_LETTER)
    }

    /// Writes a letter of a padded message or a near miss, which neither a word nor the repair step may then change.
    pub fn reserve(&mut self, slot: usize, letter: Letter) {
        self.grid.slots[slot] = Some(letter);
        self.demands[slot] = NO_LETTER;
    }

    /// Whether a slot is in the shape and no word covers it, whatever else has been written there.
    pub fn is_left_over(&self, slot: usize) -> bool {
        self.outline.inside[slot] && self.words_through(slot).next().is_none()
    }

    pub fn is_spread(&self) -> bool {
        self.outline.is_spread(self.spans.iter().flatten().flat_map(|span| span.slots()))
    }

    /// Each slot of a span with the letter that the word puts there.
    #[inline]
    fn letters(&self, word: usize, span: Span) -> impl Iterator<Item = (usize, Letter)> + use<'a> {
        span.slots().zip(self.plan.spelling(word, span).iter().copied())
    }

    /// How many letters a word would share, unless one of them disagrees with the canvas.
    #[inline]
    fn shared_letters(&self, word: usize, span: Span) -> Option<usize> {
        // Reading every letter is quicker than mispredicting which will be the first to disagree.
        let mut free = 0;
        let mut shared = 0;
        for (slot, letter) in self.letters(word, span) {
            let demand = *self.demands.get(slot)?;
            free += usize::from(demand == ANY_LETTER);
            shared += usize::from(demand == letter.code());
        }
        (free + shared == span.length).then_some(shared)
    }

    /// Whether one word would lie inside another, and so have no place of its own.
    fn would_nest(&self, span: Span) -> bool {
        let mut met = span.slots().flat_map(|slot| self.spans_through(slot));
        met.any(|other| other.covers(span) || span.covers(other))
    }

    /// Writes a word where it is known to fit.
    #[inline]
    pub fn place(&mut self, word: usize, span: Span) {
        let may_cross = self.settings.crossing == Crossing::Allowed;
        for (slot, letter) in self.letters(word, span) {
            let [first, second, third, _] = self.covers[slot];
            self.covers[slot] = [word as u16 + 1, first, second, third];
            self.demands[slot] = if may_cross & (third == 0) { letter.code() } else { NO_LETTER };
            self.grid.slots[slot] = Some(letter);
        }
        self.spans[word] = Some(span);
    }

    /// Takes a word off the canvas, and says where it was.
    pub fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.spans[word].take()?;
        let owner = word as u16 + 1;
        for (slot, letter) in self.letters(word, span) {
            // The first word takes the place of the lifted one, and then all move up.
            let [first, rest @ ..] = self.covers[slot];
            let [second, third, fourth] = rest.map(|other| if other == owner { first } else { other });
            self.covers[slot] = [second, third, fourth, 0];
            self.grid.slots[slot] = (second != 0).then_some(letter);
            self.demands[slot] = self.grid.slots[slot].map_or(ANY_LETTER, Letter::code);
        }
        Some(span)
    }

    /// Places a word if it fits and, when that is checked now, makes no stray with the letters around it.
    /// Most tries fail, so that part is inlined.
    #[inline(always)]
    pub fn try_place(&mut self, word: usize, span: Span, check: StrayCheck) -> bool {
        match self.shared_letters(word, span) {
            Some(shared) => self.place_if_sound(word, span, shared, check),
            None => false,
        }
    }

    #[inline(never)]
    fn place_if_sound(&mut self, word: usize, span: Span, shared: usize, check: StrayCheck) -> bool {
        if self.work.is_spent() {
            return false;
        }
        // The inner of two nested words shares all of its letters, which is quick to rule out.
        if shared >= self.plan.shortest && self.would_nest(span) {
            return false;
        }
        self.place(word, span);
        let is_kept = check == StrayCheck::Later || !self.makes_stray(span);
        if !is_kept {
            self.lift(word);
        }
        is_kept
    }

    pub fn words_through(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        let owners = self.covers.get(slot).copied().unwrap_or_default();
        owners.into_iter().map_while(|owner| usize::from(owner).checked_sub(1))
    }

    pub fn spans_through(&self, slot: usize) -> impl Iterator<Item = Span> {
        self.words_through(slot).filter_map(|word| self.spans[word])
    }

    fn is_stray(&self, found: Found, span: Span) -> bool {
        let counts = match found {
            Found::Word(word) => {
                verify::counts(&self.plan.words[word], span, &self.plan.directions_that_count)
            }
            Found::Blocked(_) => true,
            Found::Avoided => self.strictness == Strictness::AvoidAll,
        };
        counts && !self.spans_through(span.first).any(|placed| placed.covers(span))
    }

    pub fn strays(&self) -> Vec<Span> {
        self.strays_from(&self.plan.scanner.likely_starts(&self.grid))
    }

    /// The likely starts of strays, once `redraw` has been asked for another letter for each one that is filler.
    /// It is given the letters that would be no better.
    pub fn likely_starts_redrawing(
        &mut self,
        mut redraw: impl FnMut(LetterSet) -> Option<Letter>,
    ) -> Vec<Start> {
        let mut starts = self.plan.scanner.likely_starts_replacing(&mut self.grid, |slot, unwanted| {
            if self.demands[slot] == ANY_LETTER { redraw(unwanted) } else { None }
        });
        starts.retain(|&start| !self.is_only_own_word(start));
        starts
    }

    /// The strays that begin at any of these starts.
    pub fn strays_from(&self, starts: &[Start]) -> Vec<Span> {
        let mut strays = Vec::new();
        for &start in starts.iter().filter(|&&start| !self.is_only_own_word(start)) {
            self.plan.scanner.scan_from(&self.grid, start, |found, span| {
                if self.is_stray(found, span) {
                    strays.push(span);
                }
            });
        }
        strays
    }

    /// Whether a placed word begins here and nothing longer can, which is so for most starts.
    fn is_only_own_word(&self, start: Start) -> bool {
        let begins_here = |span: Span| span.first == start.slot && span.axis == start.axis;
        self.words_through(start.slot)
            .any(|word| !self.plan.may_run_on[word] && self.spans[word].is_some_and(begins_here))
    }

    /// Whether a stray that was found earlier has outlived the changes since.
    pub fn still_has(&self, stray: Span) -> bool {
        let mut has_it = false;
        self.plan.scanner.scan_at(&self.grid, stray, |found| has_it |= self.is_stray(found, stray));
        has_it
    }

    /// Adds to `strays` all that run through a slot.
    pub fn find_strays_through(&self, slot: usize, strays: &mut Vec<Span>) {
        for axis in Axis::ALL {
            self.strays_along(slot, axis, |span| strays.push(span));
        }
    }

    #[inline]
    fn strays_along(&self, slot: usize, axis: Axis, mut report: impl FnMut(Span)) {
        let mut words_met = 0;
        self.plan.scanner.scan_through(&self.grid, slot, axis, |found, span| {
            words_met += 1;
            if words_met > USUAL_WORDS_MET {
                self.work.add(span.length);
            }
            if self.is_stray(found, span) {
                report(span);
            }
        });
    }

    /// Whether a stray runs through the word placed at `span`.
    pub fn makes_stray(&self, span: Span) -> bool {
        let written = |slot: usize| self.grid.in_slot(slot).is_some();
        let has_stray = |slot: usize, axis| {
            let step = self.grid.size().step(axis);
            let mut has_one = false;
            let [before, after] = [slot.wrapping_sub(step), slot + step].map(written);
            let makes_three =
                before & (after | written(slot.wrapping_sub(2 * step))) | after & written(slot + 2 * step);
            if makes_three | (self.plan.scanner.has_pairs & (before | after)) {
                self.strays_along(slot, axis, |_| has_one = true);
            }
            has_one
        };
        // Along the word, a stray must run past one of its ends.
        let across = |axis| axis != span.axis && span.slots().any(|slot| has_stray(slot, axis));
        (written(span.first.wrapping_sub(span.step)) && has_stray(span.first, span.axis))
            || (written(span.last() + span.step) && has_stray(span.last(), span.axis))
            || Axis::ALL.into_iter().any(across)
    }
}

/// A check of ordinary words meets no more of them than this, and those are not counted.
pub const USUAL_WORDS_MET: usize = 6;
/// Comparing so many letters takes about as long as a brief search.
const MAX_LETTERS: usize = 2_000_000;

/// A bound on the scanning for one grid.
///
/// A search counts its steps, and takes each check for strays to cost about the same. But where many words lie inside
/// one another, as in "aa", "aaa" and "aaaa", one check can meet hundreds of them. That work is counted here.
#[derive(Default)]
pub struct ScanWork(Cell<usize>);

impl ScanWork {
    /// Counts the letters of a word that a check met.
    #[inline]
    pub fn add(&self, letters: usize) {
        self.0.set(self.0.get().saturating_add(letters));
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_LETTERS
    }
}
