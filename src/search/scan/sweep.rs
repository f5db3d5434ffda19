//! Reads a whole grid in one pass, a row at a time from the bottom.
//!
//! In that order, the letters that follow a cell downwards are settled before the cell is read. So it is known which
//! letters would begin a word there, and a caller that is filling the grid can choose another.

use std::ops::Range;

use super::Start;
use super::prefix::{LetterSet, PREFIX_LETTERS, Prefix, PrefixFilter};
use crate::search::Grid;
use crate::search::span::{Axis, set_bits};
use crate::words::Letter;

/// A row is read in stretches of this many cells, so that a number has a bit for each.
const STRETCH: usize = u64::BITS as usize;

/// One row of the grid and, for each of its cells, the letters that follow along each axis.
struct Row<'a> {
    letters: &'a mut [Option<Letter>],
    east: &'a mut [Prefix],
    south: &'a mut [Prefix],
    south_east: &'a mut [Prefix],
    south_west: &'a mut [Prefix],
}

/// Finds the likely starts. Before it takes a cell for one, it gives `replace` the slot and the letters that are
/// likely starts there, and writes any other letter that it gets back.
pub fn sweep(
    filter: &PrefixFilter,
    grid: &mut Grid,
    mut replace: impl FnMut(usize, LetterSet) -> Option<Letter>,
) -> Vec<Start> {
    let size = grid.size();
    let width = size.width();
    let height = size.height();
    let mut starts = Vec::with_capacity(grid.slots.len() / 8);
    let mut east = vec![Prefix::default(); width];
    // Each column and each diagonal keeps the letters that were last read on it.
    let mut columns = vec![Prefix::default(); width];
    let mut falling = vec![Prefix::default(); width + height];
    let mut rising = vec![Prefix::default(); width + height];

    for index in (0..height).rev() {
        let first_slot = index * size.step(Axis::South);
        let mut row = Row {
            letters: &mut grid.slots[first_slot..][..width],
            east: &mut east,
            south: &mut columns,
            south_east: &mut falling[height - index..][..width],
            south_west: &mut rising[index..][..width],
        };
        for first_col in (0..width).step_by(STRETCH) {
            for bit in set_bits(row.likely_columns(filter, first_col..width.min(first_col + STRETCH))) {
                let col = first_col + bit;
                let slot = first_slot + col;
                let by_axis = row.following(col).map(|next| filter.letters_before(next));
                if let Some(letter) = replace(slot, LetterSet::union(by_axis)) {
                    row.letters[col] = Some(letter);
                    row.add_starts_before(filter, col, first_slot, &mut starts);
                } else {
                    let axes = axes_begun(by_axis, row.letters[col]);
                    starts.extend(axes.map(|axis| Start { slot, axis }));
                }
            }
        }
        pass_upwards(row.letters, row.south, row.south_east, row.south_west);
    }
    starts
}

impl Row<'_> {
    /// In the order of [`Axis::ALL`].
    #[inline]
    fn following(&self, col: usize) -> [Prefix; 4] {
        [self.east[col], self.south[col], self.south_east[col], self.south_west[col]]
    }

    /// A bit for each of the columns that has a likely start: first by four letters, and then the few that are left by
    /// five. The answers are gathered as bits because a branch on each would often be mispredicted.
    #[inline(never)]
    fn likely_columns(&mut self, filter: &PrefixFilter, cols: Range<usize>) -> u64 {
        // With all of one length, the compiler leaves out the bounds checks.
        let letters = &self.letters[cols.clone()];
        let east = &mut self.east[cols.clone()];
        let south = &self.south[cols.clone()];
        let south_east = &self.south_east[cols.clone()];
        let south_west = &self.south_west[cols.clone()];

        let mut possible = 0;
        let mut to_the_right = Prefix::from_fn(|index| self.letters.get(cols.end + index).copied().flatten());
        for col in (0..letters.len()).rev() {
            let letter = letters[col];
            let following = [to_the_right, south[col], south_east[col], south_west[col]];
            let first_letters = LetterSet::union(following.map(|next| filter.possible_letters_before(next)));
            possible = 2 * possible + u64::from(first_letters.has(letter));
            east[col] = to_the_right;
            to_the_right = to_the_right.preceded_by(letter);
        }
        let mut likely = 0;
        for col in set_bits(possible) {
            let following = [east[col], south[col], south_east[col], south_west[col]];
            let first_letters = LetterSet::union(following.map(|next| filter.letters_before(next)));
            likely |= u64::from(first_letters.has(letters[col])) << col;
        }
        likely
    }

    /// Adds the likely starts that a new letter makes to its left. Its other lines have yet to be read.
    #[inline]
    fn add_starts_before(
        &self,
        filter: &PrefixFilter,
        col: usize,
        first_slot: usize,
        starts: &mut Vec<Start>,
    ) {
        let mut prefix = self.east[col].preceded_by(self.letters[col]);
        for left in (0..col).rev().take(PREFIX_LETTERS - 1) {
            prefix = prefix.preceded_by(self.letters[left]);
            if filter.contains(prefix) {
                starts.push(Start { slot: first_slot + left, axis: Axis::East });
            }
        }
    }
}

/// The axes whose set has the letter.
#[inline]
fn axes_begun(by_axis: [LetterSet; 4], letter: Option<Letter>) -> impl Iterator<Item = Axis> {
    let mut bits = 0;
    for (index, first_letters) in by_axis.into_iter().enumerate() {
        bits |= u64::from(first_letters.has(letter)) << index;
    }
    set_bits(bits).map(|index| Axis::ALL[index])
}

/// Adds a row's letters to the lines that go on into the row above. Inlined, it would not get vector instructions.
#[inline(never)]
fn pass_upwards(
    letters: &[Option<Letter>],
    south: &mut [Prefix],
    south_east: &mut [Prefix],
    south_west: &mut [Prefix],
) {
    for lines in [south, south_east, south_west] {
        for (prefix, &letter) in lines.iter_mut().zip(letters) {
            *prefix = prefix.preceded_by(letter);
        }
    }
}
