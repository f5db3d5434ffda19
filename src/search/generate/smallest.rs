//! Finds the smallest size at which a puzzle comes out, on request or to suggest after a failure.

use super::arrange::Effort;
use super::attempts::Attempt;
use super::draft::Draft;
use super::error::Cause;
use super::series::Series;
use super::sizing;
use crate::random::Random;
use crate::search::{Puzzle, Size};

/// Brief searches find a size that works. So many below it may then be tried, at about a second each.
const MAX_LONGER_SEARCHES: usize = 3;
/// How many of the sizes that could leave exactly a message are tried.
pub const MESSAGE_SIZES_TRIED: usize = 12;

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
}

/// What is made at about the first of some rising sizes that works. Only sizes near that one are slow to try.
pub fn first_working<T>(sizes: &[Size], make: impl Fn(Size, Effort) -> Result<T, Cause>) -> Result<T, Cause> {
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
