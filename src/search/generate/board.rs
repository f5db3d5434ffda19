//! A grid under construction, which knows which word covers what.
//!
//! A stray is an occurrence of a listed or blocked word that does not lie wholly inside one placed word.
//! A full grid with every word placed and no strays keeps the first three guarantees.

use super::outline::Outline;
use super::plan::{Plan, Rules};
use crate::search::grid::{Axis, Span};
use crate::search::{Crossing, Grid};
use crate::words::Letter;

#[derive(Clone)]
pub struct Board<'a> {
    pub rules: &'a Rules,
    pub plan: &'a Plan,
    pub outline: &'a Outline,
    pub grid: Grid,
    /// By word.
    pub spans: Vec<Option<Span>>,
    /// By slot: how many words cover it.
    uses: Vec<u8>,
    /// By slot and axis: which word, counted from 1, runs from this slot to the next. Words may share an
    /// end letter but never a link, so none can hide inside another.
    links: Vec<[u16; 4]>,
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a Rules, plan: &'a Plan, outline: &'a Outline) -> Self {
        let slots = outline.size.slot_count();
        let (grid, spans) = (Grid::empty(outline.size), vec![None; plan.words.len()]);
        Self { rules, plan, outline, grid, spans, uses: vec![0; slots], links: vec![[0; 4]; slots] }
    }

    pub fn is_free(&self, slot: usize) -> bool {
        self.uses[slot] == 0
    }

    /// Each slot of a span with the letter that the word puts there.
    #[inline]
    pub fn letters(&self, word: usize, span: Span) -> impl Iterator<Item = (usize, Letter)> + use<'a> {
        let letters = &self.plan.words[word].letters;
        let letter = move |index| letters[if span.backwards { span.length - 1 - index } else { index }];
        span.slots().enumerate().map(move |(index, slot)| (slot, letter(index)))
    }

    #[inline]
    pub fn fits(&self, word: usize, span: Span) -> bool {
        self.letters(word, span).all(|(slot, letter)| match self.grid.slots.get(slot) {
            Some(None) => self.outline.inside[slot],
            Some(&Some(there)) => {
                let link_is_free = slot == span.last() || self.links[slot][span.axis as usize] == 0;
                there == letter && link_is_free && self.rules.crossing == Crossing::Allowed
            }
            None => false,
        })
    }

    /// Writes a word where it [fits](Self::fits).
    pub fn place(&mut self, word: usize, span: Span) {
        for (slot, letter) in self.letters(word, span) {
            self.grid.slots[slot] = Some(letter);
            self.uses[slot] += 1;
        }
        self.link(span, word as u16 + 1);
        self.spans[word] = Some(span);
    }

    /// Takes a word off the board, and says where it was.
    pub fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.spans[word].take()?;
        for slot in span.slots() {
            self.uses[slot] -= 1;
            self.grid.slots[slot] = self.grid.slots[slot].filter(|_| self.uses[slot] > 0);
        }
        self.link(span, 0);
        Some(span)
    }

    fn link(&mut self, span: Span, owner: u16) {
        span.slots().take(span.length - 1).for_each(|slot| self.links[slot][span.axis as usize] = owner);
    }

    /// Places a word if it fits and makes no stray with the letters around it.
    #[inline]
    pub fn try_place(&mut self, word: usize, span: Span) -> bool {
        if !self.fits(word, span) {
            return false;
        }
        self.place(word, span);
        !self.makes_stray(span) || self.lift(word).is_none()
    }

    /// The words that cover a slot. One may be named twice.
    pub fn words_through(&self, slot: usize) -> impl Iterator<Item = usize> {
        let owner = |slot: usize, axis: Axis| self.links.get(slot).map_or(0, |links| links[axis as usize]);
        let either_side =
            move |axis| [owner(slot, axis), owner(slot.wrapping_sub(self.grid.size().step(axis)), axis)];
        Axis::ALL.into_iter().flat_map(either_side).filter_map(|owner| usize::from(owner).checked_sub(1))
    }

    fn is_stray(&self, span: Span) -> bool {
        let owner = |slot: usize| self.links[slot][span.axis as usize];
        owner(span.first) == 0 || owner(span.first) != owner(span.last() - span.step)
    }

    pub fn strays(&self) -> Vec<Span> {
        let mut strays = Vec::new();
        self.plan.scanner.scan(&self.grid, |_, span| strays.extend(self.is_stray(span).then_some(span)));
        strays
    }

    #[inline]
    pub fn strays_through(&self, slot: usize, axis: Axis) -> usize {
        let mut count = 0;
        self.plan
            .scanner
            .scan_through(&self.grid, slot, axis, |_, span| count += usize::from(self.is_stray(span)));
        count
    }

    /// Whether a stray runs through the word placed at `span`.
    pub fn makes_stray(&self, span: Span) -> bool {
        let written = |slot: usize| self.grid.slots.get(slot).is_some_and(Option::is_some);
        let past_ends =
            [(span.first, span.first.wrapping_sub(span.step)), (span.last(), span.last() + span.step)];
        let across = |axis| {
            let step = self.grid.size().step(axis);
            let touches = |slot: usize| written(slot.wrapping_sub(step)) | written(slot + step);
            span.slots().any(|slot| touches(slot) && self.strays_through(slot, axis) > 0)
        };
        past_ends.into_iter().any(|(end, beyond)| written(beyond) && self.strays_through(end, span.axis) > 0)
            || Axis::ALL.into_iter().filter(|&axis| axis != span.axis).any(across)
    }
}
