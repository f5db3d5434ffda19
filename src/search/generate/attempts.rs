//! The order in which drafts, sizes and efforts are tried until a puzzle comes out.

use std::sync::Arc;

use super::arrange::{Effort, arrange};
use super::canvas::{Canvas, ScanWork, Strictness};
use super::draft::{Draft, SayingChoice};
use super::error::Cause;
use super::outline::Outline;
use super::series::{Messages, Series, Sizing};
use super::{cover, fill, sizing};
use crate::random::Random;
use crate::search::span::Span;
use crate::search::{Layout, Message, Origin, Padding, Place, Puzzle, Shape, Size};
use crate::words::{Candidate, Supply, Word};

/// How many drafts are tried briefly before a slower method.
const DRAFTS_TRIED: usize = 4;
/// How many times words are woven round a message before they are packed. About two tries in three succeed.
const WEAVES_TRIED: usize = 8;
/// How many sizes are tried briefly for each draft.
const SIZES_TRIED: usize = 5;
/// The same for words that are drawn again for each size, where a new draft is as good as a new size.
const SIZES_TRIED_FOR_POOL: usize = 1;
/// How many times a pool is offered to [`cover`], each time at the next size if the generator chooses that.
const COVERS_TRIED: usize = 6;
/// How many of the pool's words it is offered.
const COVER_WORDS: usize = 200;
/// How many sizes are tried for a draft with filler, where each size is larger than the last and soon one must do.
const GROWING_SIZES_TRIED: usize = 16;

/// One way of going about a puzzle.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub number: u64,
    pub effort: Effort,
    pub padding: Padding,
    pub strictness: Strictness,
}

impl Attempt {
    pub fn with(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }
}

impl Series {
    pub(super) fn first_attempt(&self, number: u64) -> Attempt {
        Attempt { number, effort: Effort::Brief, padding: self.padding, strictness: Strictness::AvoidAll }
    }

    /// Each attempt has its own random stream, so that what one finds does not depend on those before it.
    pub(super) fn random(&self, attempt: Attempt) -> Random {
        let purpose = if attempt.effort == Effort::Brief { "search" } else { "long search" };
        Random::new(&self.origin.seed, purpose, attempt.number)
    }

    pub(super) fn puzzle(&self, number: u64) -> Result<Puzzle, Cause> {
        let first = self.first_attempt(number);
        if self.weaves_message()
            && let Ok(puzzle) = self.run(first.with(Effort::Weave))
        {
            return Ok(puzzle);
        }
        if let Ok(puzzle) = self.run(first) {
            return Ok(puzzle);
        }
        // A pool usually makes many puzzles, so each pads its message rather than search for seconds.
        let has_way_out = self.pads_as_last_resort && !matches!(self.supply, Supply::Fixed(_));
        if has_way_out && let Some(puzzle) = self.by_covering(first) {
            return Ok(puzzle);
        }
        let cause = match self.run(first.with(if has_way_out { Effort::Longer } else { Effort::Full })) {
            Ok(puzzle) => return Ok(puzzle),
            Err(cause) => cause,
        };
        if let Some(puzzle) = self.padded_as_last_resort(number) {
            return Ok(puzzle);
        }
        // In a tiny grid, the user's own words and message may have no way of not spelling an avoided word.
        self.run(Attempt { strictness: Strictness::BlockedOnly, ..first }).map_err(|_| cause)
    }

    fn weaves_message(&self) -> bool {
        let has_exact_message = !matches!(self.messages, Messages::None) && self.padding == Padding::Exact;
        has_exact_message && self.settings.layout == Layout::Woven && !matches!(self.sizing, Sizing::Smallest)
    }

    pub(super) fn padded_as_last_resort(&self, number: u64) -> Option<Puzzle> {
        if !self.pads_as_last_resort {
            return None;
        }
        self.run(Attempt { padding: Padding::Padded, ..self.first_attempt(number) }).ok()
    }

    pub(super) fn run(&self, attempt: Attempt) -> Result<Puzzle, Cause> {
        match &self.sizing {
            Sizing::Given(outline) => self.at_given_size(attempt, outline),
            Sizing::ToSuit => self.at_size_to_suit(attempt),
            Sizing::Smallest => {
                self.try_drafts(attempt, None, |draft, random| self.smallest(attempt, draft, random))
            }
        }
    }

    pub(super) fn at_given_size(&self, attempt: Attempt, outline: &Outline) -> Result<Puzzle, Cause> {
        self.try_drafts(attempt, Some(outline), |draft, random| self.build(attempt, draft, outline, random))
    }

    pub(super) fn at_size_to_suit(&self, attempt: Attempt) -> Result<Puzzle, Cause> {
        self.try_drafts(attempt, None, |draft, random| self.sized_to_suit(attempt, draft, random))
    }

    fn try_drafts(
        &self,
        attempt: Attempt,
        outline: Option<&Outline>,
        make: impl Fn(&Draft, &mut Random) -> Result<Puzzle, Cause>,
    ) -> Result<Puzzle, Cause> {
        let mut drafts_left = match attempt.effort {
            Effort::Weave => WEAVES_TRIED,
            Effort::Brief if self.drafts_differ() => DRAFTS_TRIED,
            Effort::Brief | Effort::Longer | Effort::Full => 1,
        };
        // If the words cannot be woven round the saying whose turn it is, any other may serve.
        let choice =
            if attempt.effort == Effort::Weave { SayingChoice::InTurn } else { SayingChoice::Random };
        let random = &mut self.random(attempt);
        loop {
            let draft = self.draft(attempt.number, outline, attempt.padding, choice, random)?;
            let outcome = make(&draft, random);
            drafts_left -= 1;
            if outcome.is_ok() || drafts_left == 0 {
                return outcome;
            }
        }
    }

    fn sized_to_suit(&self, attempt: Attempt, draft: &Draft, random: &mut Random) -> Result<Puzzle, Cause> {
        let Some(message) = draft.exact_message_length() else {
            let sizes = self.roomy_sizes(draft);
            return self
                .try_sizes(attempt, sizes, GROWING_SIZES_TRIED, |it| self.build(attempt, draft, it, random));
        };
        let sizes = self.sizes_for_message(draft, message);
        let limit = if self.free_pool().is_some() { SIZES_TRIED_FOR_POOL } else { SIZES_TRIED };
        self.try_sizes(attempt, sizes.into_iter(), limit, |outline| {
            let draft = self.redraw_for(draft, outline, random)?;
            self.build(attempt, &draft, outline, random)
        })
    }

    /// Leaves exactly the message by letting the gaps in the grid decide which words are drawn.
    fn by_covering(&self, attempt: Attempt) -> Option<Puzzle> {
        let pool = self.free_pool()?;
        let random = &mut Random::new(&self.origin.seed, "cover", attempt.number);
        for index in 0..COVERS_TRIED {
            let draft = self
                .draft(attempt.number, self.sizing.outline(), Padding::Exact, SayingChoice::Random, random)
                .ok()?;
            let message = draft.message.as_ref()?;
            let outline = match self.sizing.outline() {
                Some(outline) => outline.clone(),
                None => self.outline_at(*self.sizes_for_message(&draft, message.letters.len()).get(index)?),
            };
            let surroundings = self.surroundings_with(Some(message));
            let furthest = pool.furthest_reach(draft.plan.words.iter());
            let suits = |word: &Word| {
                word.length() <= outline.longest_run
                    && pool.reach_to(word) <= furthest
                    && surroundings.admits(&Candidate::new(word.clone(), self.settings.language))
            };
            let offered =
                self.plan(pool.shuffled(random.fork()).filter(suits).take(COVER_WORDS).collect()).ok()?;
            if offered.letter_count + message.letters.len() < outline.cell_count() {
                continue;
            }
            let work = ScanWork::default();
            let finish = |spans: &[Option<Span>], random: &mut Random| {
                let used = offered.words.iter().zip(spans).filter(|(_, span)| span.is_some());
                let plan = self.plan(used.map(|(word, _)| word.clone()).collect()).ok()?;
                let mut canvas = Canvas::new(&self.settings, &plan, &outline, attempt.strictness, &work);
                for (word, &span) in spans.iter().flatten().enumerate() {
                    canvas.place(word, span);
                }
                fill::complete(&mut canvas, Some(message), random).ok()?;
                Some(self.finished(attempt, canvas, Some(message)))
            };
            let canvas = Canvas::new(&self.settings, &offered, &outline, attempt.strictness, &work);
            let candidates = self.candidates(&offered.words);
            if let Some(puzzle) = cover::search(canvas, &candidates, message.letters.len(), random, finish) {
                return Some(puzzle);
            }
        }
        None
    }

    pub(super) fn roomy_sizes(&self, draft: &Draft) -> impl Iterator<Item = Size> {
        sizing::roomy(draft.letter_count(), &draft.plan, &self.shape, &self.settings)
    }

    pub(super) fn sizes_for_message(&self, draft: &Draft, message: usize) -> Vec<Size> {
        let crossing = self.settings.crossing;
        if let Supply::Drawn(pool) = &self.supply
            && self.drafts_differ()
        {
            let drawn = draft.plan.letter_count;
            let letters = if pool.pick.is_none() {
                sizing::letters_round(message, drawn, &self.settings)
            } else {
                drawn
            };
            let mut sizes = sizing::near(letters, message, &self.shape, crossing);
            if pool.pick.is_none() && !matches!(self.shape, Shape::Rectangle) {
                sizes.retain(|size| size.longer_side() >= sizing::SMALLEST_DRAWING);
            }
            return sizes;
        }
        sizing::exact(&draft.plan, message, &self.shape, crossing)
    }

    /// Tries sizes in order: `limit` of them briefly, or one at length. A size that a word is too long for
    /// takes no search, and does not count.
    pub(super) fn try_sizes(
        &self,
        attempt: Attempt,
        sizes: impl Iterator<Item = Size>,
        limit: usize,
        mut make: impl FnMut(&Outline) -> Result<Puzzle, Cause>,
    ) -> Result<Puzzle, Cause> {
        let mut searches_left = if attempt.effort == Effort::Brief { limit } else { 1 };
        let mut outcome = Err(Cause::NoSize);
        for size in sizes {
            outcome = make(&self.outline_at(size));
            if !matches!(outcome, Err(Cause::WordsTooLong { .. })) {
                searches_left -= 1;
            }
            if outcome.is_ok() || searches_left == 0 {
                break;
            }
        }
        outcome
    }

    pub(super) fn outline_at(&self, size: Size) -> Outline {
        Outline::new(&self.shape, size, &self.settings.directions)
    }

    pub(super) fn build(
        &self,
        attempt: Attempt,
        draft: &Draft,
        outline: &Outline,
        random: &mut Random,
    ) -> Result<Puzzle, Cause> {
        let work = ScanWork::default();
        let filler = draft.filler_for_message(&self.settings);
        let empty = || {
            let mut canvas = Canvas::new(&self.settings, &draft.plan, outline, attempt.strictness, &work);
            canvas.filler = filler.as_ref().unwrap_or(canvas.filler);
            canvas
        };
        let canvas = arrange(empty, draft.message.as_ref(), attempt.effort, random)?;
        Ok(self.finished(attempt, canvas, draft.message.as_ref()))
    }

    fn finished(&self, attempt: Attempt, canvas: Canvas, message: Option<&Message>) -> Puzzle {
        let place = |&span| Place::Straight(canvas.outline.size.line(span));
        let places = canvas.spans.iter().flatten().map(place).collect();
        let message =
            message.map(|message| Message { step: fill::step_for(&canvas, message), ..message.clone() });
        let origin = Origin { number: attempt.number, ..self.origin.clone() };
        let puzzle = Puzzle::new(origin, canvas.grid, Arc::clone(&canvas.plan.words), places, message);
        match &self.typed_places {
            Some(places) => puzzle.reordered(|word| places.place(word)),
            None => puzzle,
        }
    }
}
