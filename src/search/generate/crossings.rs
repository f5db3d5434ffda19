//! Counts, as words come and go, how many others each one crosses.

use super::canvas::Canvas;
use crate::search::span::Span;

pub struct Crossings {
    /// By word.
    counts: Vec<u16>,
    /// How many words cross nothing, the unplaced ones included.
    pub uncrossed: usize,
}

impl Crossings {
    pub fn new(words: usize) -> Self {
        Self { counts: vec![0; words], uncrossed: words }
    }

    /// Takes note of a word that has just been placed.
    pub fn add(&mut self, canvas: &Canvas, word: usize, span: Span) {
        for_each_crossed(canvas, span, |other| {
            for one in [word, other] {
                self.uncrossed -= usize::from(self.counts[one] == 0);
                self.counts[one] += 1;
            }
        });
    }

    /// Takes note of a word that has just been lifted.
    pub fn remove(&mut self, canvas: &Canvas, word: usize, span: Span) {
        for_each_crossed(canvas, span, |other| {
            for one in [word, other] {
                self.counts[one] -= 1;
                self.uncrossed += usize::from(self.counts[one] == 0);
            }
        });
    }
}

/// Visits the words that share a cell with the span and run along another axis.
#[inline]
fn for_each_crossed(canvas: &Canvas, span: Span, mut visit: impl FnMut(usize)) {
    for slot in span.slots() {
        for other in canvas.words_through(slot) {
            if canvas.spans[other].is_some_and(|theirs| theirs.axis != span.axis) {
                visit(other);
            }
        }
    }
}
