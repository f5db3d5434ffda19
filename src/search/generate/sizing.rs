//! Chooses grid sizes to try, best first.

use std::ops::RangeInclusive;

use super::plan::{Plan, Settings};
use crate::search::{Crossing, Shape, Size};

/// Letters as a percentage of cells in a grid that is sized to suit.
const COMFORTABLE: usize = 58;
/// Letters as a percentage of the cells that a message leaves them: easiest, and the most to try for.
pub const IDEAL_WITH_MESSAGE: usize = 108;
const MAX_WITH_MESSAGE: usize = 125;
/// A grid with no side longer than this has too few sizes to be choosy about their shape.
const ANY_PROPORTIONS: usize = 8;
/// Smaller than this, a drawing is hard to recognise.
const SMALLEST_DRAWING: usize = 13;

/// `from`, then ever larger sizes up to the limit.
pub fn growing(from: Size) -> impl Iterator<Item = Size> {
    std::iter::successors(Some(from), |size| {
        let grow = |side: usize| (side + 1 + side / 24).min(Size::MAX_SIDE);
        Size::new(grow(size.width()), grow(size.height())).filter(|larger| larger != size)
    })
}

/// Sizes at which the words have room to spare.
pub fn roomy(plan: &Plan, shape: &Shape) -> Vec<Size> {
    let needed = plan.letter_count * 100 / COMFORTABLE;
    let smallest = if matches!(shape, Shape::Rectangle) { 5 } else { SMALLEST_DRAWING };
    let side = needed.isqrt().max(plan.longest().length()).clamp(smallest, Size::MAX_SIDE);
    let sizes = Size::new(side, side).into_iter().flat_map(growing);
    sizes.skip_while(|&size| size.width() < Size::MAX_SIDE && shape.cell_count(size) < needed).collect()
}

/// Sizes at which the words, sharing some letters, can leave exactly `message` cells. If there are none,
/// the nearest that is too large, so that the failure says by how much.
pub fn exact(plan: &Plan, message: usize, shape: &Shape, settings: &Settings) -> Vec<Size> {
    let letters = plan.letter_count;
    let longest = plan.longest().length();
    let most = if settings.crossing == Crossing::Allowed { MAX_WITH_MESSAGE } else { 100 };
    let fewest_cells = (letters * 100).div_ceil(most) + message;
    let is_rectangle = matches!(shape, Shape::Rectangle);

    let mut scored = Vec::new();
    for long in longest.max(fewest_cells.isqrt()).max(2)..=Size::MAX_SIDE {
        // Only a long word or a tiny list excuses a long thin grid, and a drawing must keep its proportions.
        let shortest = match is_rectangle {
            true if long == longest || long <= ANY_PROPORTIONS => 2,
            true => long.div_ceil(2).max(2),
            false => long.saturating_sub(2).max(2),
        };
        let sizes = (shortest..=long)
            .flat_map(|short| [Size::new(long, short), Size::new(short, long).filter(|_| short < long)]);
        let mut all_too_large = true;
        for size in sizes.flatten() {
            let cells = shape.cell_count(size);
            let too_large_by = cells.saturating_sub(letters + message);
            all_too_large &= too_large_by > 0;
            if cells >= fewest_cells {
                let density = 100 * letters / (cells - message);
                let oblong = 60 * size.width().abs_diff(size.height()) / long;
                scored.push((too_large_by, density.abs_diff(IDEAL_WITH_MESSAGE) + oblong, size));
            }
        }
        if all_too_large {
            break;
        }
    }
    scored.sort_by_key(|&(too_large_by, penalty, _)| (too_large_by, penalty));
    let possible = scored.iter().take_while(|(too_large_by, ..)| *too_large_by == 0).count();
    scored.into_iter().take(possible.max(1)).map(|(.., size)| size).collect()
}

/// The lengths of message that the words can leave in a grid of so many cells.
pub fn message_lengths(plan: &Plan, cells: usize, settings: &Settings) -> RangeInclusive<usize> {
    let fewest_covered = if settings.crossing == Crossing::Allowed {
        plan.letter_count * 100 / 118
    } else {
        plan.letter_count
    };
    cells.saturating_sub(plan.letter_count)..=cells.saturating_sub(fewest_covered)
}

/// How far a number is from a range.
pub fn miss(number: usize, range: &RangeInclusive<usize>) -> usize {
    range.start().saturating_sub(number) + number.saturating_sub(*range.end())
}
