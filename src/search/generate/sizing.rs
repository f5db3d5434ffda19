//! Chooses grid sizes to try, best first. A density is letters as a percentage of cells.

use std::ops::RangeInclusive;

use super::plan::{Plan, Settings};
use crate::search::{Crossing, Layout, Shape, Size};

/// The most that a grid which is sized to suit may have. Crossings make room, so a woven one takes more.
pub const WOVEN_DENSITY: usize = 70;
/// With only two directions, words need a little more room to keep off each other's sides.
const TWO_WAY_DENSITY: usize = 68;
/// Long words lie side by side more often. So for each letter by which words average more than five and a half,
/// the density is lower by this, up to a limit.
const ROOM_PER_LETTER: usize = 2;
const MAX_ROOM_FOR_LENGTH: usize = 8;
const SHORT_WORD_TENTHS: usize = 55;
const SCATTERED_DENSITY: usize = 58;
/// Of the cells that a message leaves: the density to aim for, and the most to try.
pub const IDEAL_WITH_MESSAGE: usize = 113;
const MAX_WITH_MESSAGE: usize = 125;
/// The most that is counted on when a saying is chosen for words and a size that are settled.
const EASY_WITH_MESSAGE: usize = 118;
/// The percentage of the cells that a message should have, for the words to be well woven. Diagonals make room.
const MESSAGE_SHARE: usize = 38;
const MESSAGE_SHARE_WITH_DIAGONALS: usize = 32;
/// A grid with no side longer than this has too few sizes to be choosy about their shape.
const ANY_PROPORTIONS: usize = 8;
/// A grid twice as wide as it is high is as unwelcome as a density that misses its aim by half of this.
const OBLONG_PENALTY: usize = 60;
const SMALLEST_RECTANGLE: usize = 5;
/// Smaller than this, a drawing is hard to recognise.
pub const SMALLEST_DRAWING: usize = 13;

/// `from`, then ever larger sizes up to the limit, in steps of about a twenty-fifth.
pub fn growing(from: Size) -> impl Iterator<Item = Size> {
    std::iter::successors(Some(from), |size| {
        let grow = |side: usize| (side + 1 + side / 24).min(Size::MAX_SIDE);
        Size::new(grow(size.width()), grow(size.height())).filter(|larger| larger != size)
    })
}

/// Every size of a shape in its own proportions, from the smallest.
pub fn every_size(shape: &Shape) -> impl Iterator<Item = Size> {
    (1..=Size::MAX_SIDE).filter_map(|side| shape.size_with_longer_side(side))
}

/// Sizes that hold so many letters comfortably, from the fullest.
pub fn roomy(letters: usize, plan: &Plan, shape: &Shape, settings: &Settings) -> impl Iterator<Item = Size> {
    let is_woven = settings.layout == Layout::Woven && settings.crossing == Crossing::Allowed;
    let woven_density = if settings.directions.len() > 2 { WOVEN_DENSITY } else { TWO_WAY_DENSITY };
    let tenths_too_long =
        (10 * plan.letter_count / plan.words.len().max(1)).saturating_sub(SHORT_WORD_TENTHS);
    let woven_density = woven_density - (tenths_too_long * ROOM_PER_LETTER / 10).min(MAX_ROOM_FOR_LENGTH);
    let longest = plan.longest().length();
    let needed = letters * 100 / if is_woven { woven_density } else { SCATTERED_DENSITY };
    let is_rectangle = matches!(shape, Shape::Rectangle);
    let smallest = if is_rectangle { SMALLEST_RECTANGLE } else { SMALLEST_DRAWING };
    let side = needed.isqrt().max(longest).clamp(smallest, Size::MAX_SIDE);

    // One long word can call for a square that the others leave half empty. Up to a quarter of its rows go.
    let rows = needed.div_ceil(side).max((3 * side).div_ceil(4));
    let oblong = Size::new(side, rows).filter(|_| is_woven && is_rectangle && rows + 1 < side);

    let sides = std::iter::successors(Some(side), |&side| {
        (side < Size::MAX_SIDE).then(|| (side + 1 + side / 24).min(Size::MAX_SIDE))
    });
    let is_too_small =
        move |size: Size| size.longer_side() < Size::MAX_SIDE && shape.cell_count(size) < needed;
    let sizes = sides.filter_map(|side| shape.size_with_longer_side(side));
    oblong.into_iter().chain(sizes.skip_while(move |&size| is_too_small(size)))
}

/// How many letters a free draw should have, to be well woven round a message. It is no more than the usual draw had,
/// and no less than two thirds of that. A message that is too short for this to help gets the usual draw.
pub fn letters_round(message: usize, usual: usize, settings: &Settings) -> usize {
    let share = if settings.directions.len() > 4 { MESSAGE_SHARE_WITH_DIAGONALS } else { MESSAGE_SHARE };
    let ideal = message * (100 - share) / share * IDEAL_WITH_MESSAGE / 100;
    if settings.layout == Layout::Woven && 3 * ideal >= usual {
        ideal.clamp(usual * 2 / 3, usual)
    } else {
        usual
    }
}

/// Sizes for words that can be drawn again to suit, from the one that is nearest to their present letters.
pub fn near(letters: usize, message: usize, shape: &Shape, crossing: Crossing) -> Vec<Size> {
    let density = if crossing == Crossing::Allowed { IDEAL_WITH_MESSAGE } else { 100 };
    let wanted = letters * 100 / density + message;
    let mut sizes = Vec::new();
    for size in every_size(shape) {
        sizes.push(size);
        if matches!(shape, Shape::Rectangle) {
            sizes.extend(Size::new(size.width() + 1, size.height()));
        }
        if size.longer_side() > 2 * SMALLEST_DRAWING && shape.cell_count(size) > 2 * wanted {
            break;
        }
    }
    sizes.sort_by_cached_key(|&size| shape.cell_count(size).abs_diff(wanted));
    sizes
}

/// Sizes at which the words, sharing some letters, can leave exactly `message` cells.
pub fn exact(plan: &Plan, message: usize, shape: &Shape, crossing: Crossing) -> Vec<Size> {
    let letters = plan.letter_count;
    let longest = plan.longest().length();
    let max_density = if crossing == Crossing::Allowed { MAX_WITH_MESSAGE } else { 100 };
    let cell_counts = (letters * 100).div_ceil(max_density) + message..=letters + message;

    let mut scored = Vec::new();
    for long in longest.max(cell_counts.start().isqrt()).max(2)..=Size::MAX_SIDE {
        let sizes = sizes_with_longer_side(long, longest, shape);
        let mut all_too_large = true;
        for size in sizes {
            let cells = shape.cell_count(size);
            all_too_large &= cells > *cell_counts.end();
            if cell_counts.contains(&cells) {
                let density = 100 * letters / (cells - message);
                let oblong = OBLONG_PENALTY * size.width().abs_diff(size.height()) / long;
                scored.push((density.abs_diff(IDEAL_WITH_MESSAGE) + oblong, size));
            }
        }
        if all_too_large {
            break;
        }
    }
    scored.sort_by_key(|&(penalty, _)| penalty);
    scored.into_iter().map(|(_, size)| size).collect()
}

/// Only a long word or a tiny list excuses a long thin grid, and a drawing keeps close to its proportions.
fn sizes_with_longer_side(long: usize, longest_word: usize, shape: &Shape) -> Vec<Size> {
    let shortest = match shape {
        Shape::Rectangle if long == longest_word || long <= ANY_PROPORTIONS => 2,
        Shape::Rectangle => long / 2,
        Shape::Drawing(_) => long.saturating_sub(2).max(2),
        Shape::Mask(_) | Shape::Silhouette(_) => return Vec::from_iter(shape.size_with_longer_side(long)),
    };
    let mut sizes = Vec::new();
    for short in shortest..=long {
        sizes.extend(Size::new(long, short));
        if short < long {
            sizes.extend(Size::new(short, long));
        }
    }
    sizes
}

/// The lengths of message that the words can leave in a grid of so many cells.
pub fn message_lengths(plan: &Plan, cells: usize, crossing: Crossing) -> RangeInclusive<usize> {
    let fewest_covered = match crossing {
        Crossing::Allowed => plan.letter_count * 100 / EASY_WITH_MESSAGE,
        Crossing::Forbidden => plan.letter_count,
    };
    cells.saturating_sub(plan.letter_count)..=cells.saturating_sub(fewest_covered)
}

/// How far a number is from a range.
pub fn miss(number: usize, range: &RangeInclusive<usize>) -> usize {
    range.start().saturating_sub(number) + number.saturating_sub(*range.end())
}
