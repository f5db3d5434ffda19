//! Covers all but a given number of cells with whichever words of a pool suit the gaps.
//!
//! The packer must place every word of a draw, which seldom comes out exactly in a shape with points and narrow
//! parts. Here the words are free: each step lifts those around an uncovered cell, and refills the gap with the
//! best of all the unused ones. A step is kept unless it uncovers more cells.

use super::balance::Balance;
use super::canvas::{Canvas, StrayCheck};
use super::planes::{Planes, StartBits};
use crate::random::Random;
use crate::search::span::Span;
use crate::words::Candidate;

/// The work that a search may do, in words tried in one block of the planes. It takes about a tenth of a second.
const BUDGET: usize = 600_000;
/// How many unused words are compared for each place that is filled.
const WORDS_COMPARED: usize = 8;
/// The chance of keeping a step for each cell that it uncovers, so that the search does not stick.
const TOLERANCE_PERCENT: usize = 12;
// A place scores one for each cell that it covers anew, and these on top.
const CROSSING_BONUS: usize = 3;
const BALANCE_BONUS: usize = 4;
/// A guess at the length of a word, to tell how many each direction should get.
const USUAL_LENGTH: usize = 5;

struct Coverer<'a> {
    canvas: Canvas<'a>,
    planes: Planes<'a>,
    balance: Balance,
    /// By word: those that it may not be in one puzzle with.
    clashes: Vec<Vec<usize>>,
    /// How many cells are to stay uncovered.
    wanted_free: usize,
    work: usize,
    // Kept between words only to save allocations.
    starts: Vec<StartBits>,
}

/// Offers `finish` each layout that leaves `wanted_free` cells, with no span for the words that it does not use,
/// until one is accepted or the budget runs out. `words` are those of the canvas, and no two that clash are used.
pub fn search<T>(
    canvas: Canvas,
    words: &[Candidate],
    wanted_free: usize,
    random: &mut Random,
    mut finish: impl FnMut(&[Option<Span>], &mut Random) -> Option<T>,
) -> Option<T> {
    let room = canvas.outline.cell_count().checked_sub(wanted_free).filter(|&room| room > 0)?;
    let clashes_of = |word: &Candidate| (0..words.len()).filter(|&it| words[it].clashes_with(word)).collect();
    let mut coverer = Coverer {
        clashes: words.iter().map(clashes_of).collect(),
        planes: Planes::new(&canvas),
        balance: Balance::new(canvas.settings, room / USUAL_LENGTH, random),
        canvas,
        wanted_free,
        work: 0,
        starts: Vec::new(),
    };
    while coverer.work < BUDGET {
        let mut max_free = coverer.planes.empty_count;
        if max_free == wanted_free {
            if let Some(finished) = finish(&coverer.canvas.spans, random) {
                return Some(finished);
            }
            // Finishing costs about as much as trying a few hundred words.
            coverer.work += 500;
            max_free = usize::MAX;
        }
        while random.chance(TOLERANCE_PERCENT) {
            max_free = max_free.saturating_add(1);
        }
        coverer.step(max_free, random);
    }
    None
}

impl Coverer<'_> {
    fn step(&mut self, max_free: usize, random: &mut Random) {
        let outline = self.canvas.outline;
        let mut slots = (0..outline.cell_count()).filter_map(|_| random.pick(&outline.slots).copied());
        let centre = slots.find(|&slot| self.canvas.is_free(slot)).unwrap_or(0);
        let mut lifted = Vec::new();
        for slot in outline.patch_around(centre, random) {
            for word in self.canvas.words_through(slot) {
                lifted.extend(self.lift(word).map(|span| (word, span)));
            }
        }
        let placed = self.refill(random);
        if self.planes.empty_count > max_free {
            for word in placed {
                self.lift(word);
            }
            for (word, span) in lifted {
                self.canvas.place(word, span);
                self.note_placed(word, span);
            }
        }
    }

    /// Offers each unused word a place, a few at a time, and returns those that got one.
    fn refill(&mut self, random: &mut Random) -> Vec<usize> {
        let mut unused =
            Vec::from_iter((0..self.canvas.spans.len()).filter(|&it| self.canvas.spans[it].is_none()));
        random.shuffle(&mut unused);
        self.work += 1;
        let mut placed = Vec::new();
        let mut fitting = Vec::new();
        loop {
            // A word that has no place now will have none when the grid is fuller, and is dropped.
            let mut best: Option<(usize, usize, Span)> = None;
            while fitting.len() < WORDS_COMPARED
                && let Some(word) = unused.pop()
            {
                if let Some((score, span)) = self.best_place(word, random) {
                    if best.is_none_or(|(best_score, ..)| score > best_score) {
                        best = Some((score, word, span));
                    }
                    fitting.push(word);
                }
            }
            let Some((_, word, span)) = best else { return placed };
            if self.canvas.try_place(word, span, StrayCheck::Now) {
                self.note_placed(word, span);
                placed.push(word);
            }
            unused.extend(fitting.drain(..).filter(|&other| other != word));
        }
    }

    /// The best place for a word, with its score, among those that do not cover too many cells.
    fn best_place(&mut self, word: usize, random: &mut Random) -> Option<(usize, Span)> {
        if self.clashes[word].iter().any(|&other| self.canvas.spans[other].is_some()) {
            return None;
        }
        let length = self.canvas.plan.length(word);
        self.starts.clear();
        for &direction in &self.canvas.settings.directions {
            let span = Span::new(self.canvas.outline.size, direction, length);
            for block in 0..self.planes.blocks {
                self.planes.find_starts(word, span, block, &mut self.starts);
            }
        }
        self.work += self.planes.blocks;

        let may_cover = 1..=self.planes.empty_count - self.wanted_free;
        let score = |starts: &StartBits| {
            length - starts.shared
                + CROSSING_BONUS * usize::from(starts.shared > 0)
                + BALANCE_BONUS * usize::from(self.balance.has_room(starts.span.direction()))
        };
        random.shuffle(&mut self.starts);
        // The planes' count of shared letters is exact only below four.
        let usable = |starts: &&StartBits| starts.shared < 4 && may_cover.contains(&(length - starts.shared));
        let best = self.starts.iter().filter(usable).max_by_key(|starts| score(starts))?;
        Some((score(best), best.span.at(best.span.first + random.set_bit(best.bits))))
    }

    fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.canvas.lift(word)?;
        self.planes.update(&self.canvas, word, span);
        self.balance.remove(span.direction());
        Some(span)
    }

    fn note_placed(&mut self, word: usize, span: Span) {
        self.planes.update(&self.canvas, word, span);
        self.balance.add(span.direction());
    }
}
