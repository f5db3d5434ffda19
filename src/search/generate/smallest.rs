//! Finds the smallest size at which a puzzle comes out, both on request and to suggest after a failure.

use super::arrange::Effort;
use super::attempts::Attempt;
use super::draft::Draft;
use super::error::{Cause, GenerateError};
use super::series::Series;
use super::sizing;
use crate::random::Random;
use crate::search::{Padding, Puzzle, PuzzleSpec, Size, SizeChoice};

/// Brief searches find a size that works. So many below it may then be tried, at about a second each.
const MAX_LONGER_SEARCHES: usize = 3;
/// How many of the sizes that could leave exactly a message are tried.
const MESSAGE_SIZES_TRIED: usize = 12;
/// A size is suggested for words that were dealt only if it suits every puzzle, and no more are tried.
const MAX_DEALT_CHECKED: u64 = 50;

impl Series {
    pub(super) fn smallest(
        &self,
        attempt: Attempt,
        draft: &Draft,
        random: &mut Random,
    ) -> Result<Puzzle, Cause> {
        if let Some(message) = draft.exact_message_length() {
            let mut sizes = sizing::exact(&draft.plan, message, &self.shape, self.settings.crossing);
            sizes.truncate(MESSAGE_SIZES_TRIED);
            sizes.sort_by_key(|size| (size.longer_side(), size.area()));
            let build = |outline: &_| self.build(attempt, draft, outline, random);
            return self.try_sizes(attempt, sizes.into_iter(), MESSAGE_SIZES_TRIED, build);
        }
        let sizes: Vec<Size> = sizing::every_size(&self.shape).collect();
        first_working(&sizes, |size, effort| {
            let attempt = attempt.with(effort);
            self.build(attempt, draft, &self.outline_at(size), &mut self.random(attempt))
        })
    }

    /// Adds to a failure what would mend it. Each way out has been tried, exactly as a new run would try it.
    pub(super) fn with_ways_out(&self, number: u64, cause: Cause) -> GenerateError {
        let (Some(outline), Some(failed)) = (self.sizing.outline(), cause.size()) else {
            return cause.into();
        };
        let first = self.first_attempt(number);
        let padded = Attempt { padding: Padding::Padded, ..first };
        GenerateError {
            working_size: self.working_size(first, failed),
            padding_works: self.padding == Padding::Exact
                && self.at_given_size(padded, outline).is_ok_and(|puzzle| puzzle.message().is_some()),
            cause,
        }
    }

    fn working_size(&self, attempt: Attempt, failed: Size) -> Option<Size> {
        let make = |size, effort| match &self.dealt_from {
            Some((spec, last_number)) => deal_again(spec, *last_number, attempt.number, size),
            None => self.at_given_size(attempt.with(effort), &self.outline_at(size)),
        };
        let draft = self.draft(attempt.number, None, attempt.padding, &mut self.random(attempt)).ok()?;
        let larger = || first_working(&Vec::from_iter(sizing::growing(failed).skip(1)), make).ok();
        let puzzle = match draft.exact_message_length() {
            Some(message) => {
                let mut sizes = self.sizes_for_message(&draft, message).into_iter().take(MESSAGE_SIZES_TRIED);
                match sizes.find_map(|size| make(size, Effort::Brief).ok()) {
                    Some(puzzle) => puzzle,
                    // A larger grid is dealt longer words, so the sizes that suit this deal may suit no other.
                    None if self.dealt_from.is_some() => larger()?,
                    None => return None,
                }
            }
            None => larger()?,
        };
        Some(puzzle.grid().size())
    }
}

/// Makes a whole batch of dealt words at another size, and returns puzzle `number`.
fn deal_again(spec: &PuzzleSpec, last_number: u64, number: u64, size: Size) -> Result<Puzzle, Cause> {
    if last_number > MAX_DEALT_CHECKED {
        return Err(Cause::Unfillable { size });
    }
    let spec = PuzzleSpec { size: Some(SizeChoice::Exactly(size)), ..spec.clone() };
    let turn = spec.words.turn;
    let series = Series::new(spec, last_number, &mut Vec::new())?;
    let make = |number| series.run(series.first_attempt(number));
    for other in (1..=last_number).filter(|&other| turn.takes(other)) {
        make(other).or_else(|cause| series.padded_as_last_resort(other).ok_or(cause))?;
    }
    make(number).or_else(|cause| series.padded_as_last_resort(number).ok_or(cause))
}

/// The puzzle at about the first of some rising sizes that works. Only sizes near that one are slow to try.
fn first_working(
    sizes: &[Size],
    make: impl Fn(Size, Effort) -> Result<Puzzle, Cause>,
) -> Result<Puzzle, Cause> {
    let Some(last) = sizes.len().checked_sub(1) else { return Err(Cause::NoSize) };
    // Double the stride until a size works, and then halve the gap that is left.
    let mut low = 0;
    let mut high = 0;
    let mut best = loop {
        match make(sizes[high], Effort::Brief) {
            Ok(puzzle) => break puzzle,
            Err(cause) if high == last => return Err(cause),
            Err(_) => low = high + 1,
        }
        high = last.min(2 * high + 1);
    };
    while low < high {
        let middle = low.midpoint(high);
        match make(sizes[middle], Effort::Brief) {
            Ok(puzzle) => {
                best = puzzle;
                high = middle;
            }
            Err(_) => low = middle + 1,
        }
    }
    for &size in sizes[..high].iter().rev().take(MAX_LONGER_SEARCHES) {
        let Ok(puzzle) = make(size, Effort::Longer) else { break };
        best = puzzle;
    }
    Ok(best)
}
