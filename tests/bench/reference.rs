//! The unit of cost: a bare generator, which drops the classroom list into a grid at random and keeps no guarantee.
//!
//! Any change here changes every figure in units.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};

use anyhow::Result;

const WORDS: &str = include_str!("../fixtures/lists/classroom.txt");
const SIDE: usize = 15;
const STEPS: [(isize, isize); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// A word that has found no place by then is left out.
const MAX_TRIES: usize = 1000;
const EMPTY: u8 = 0;

type Grid = [[u8; SIDE]; SIDE];

/// A linear congruential generator with Knuth's constants, so that no crate's upgrade changes the work.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    pub fn letter(&mut self) -> u8 {
        b'a' + self.below(26) as u8
    }
}

pub fn write_puzzles(count: u32) -> Result<()> {
    let mut words = Vec::from_iter(WORDS.split_whitespace().map(str::as_bytes));
    words.sort_by_key(|word| Reverse(word.len()));
    let mut random = Random(1);
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..count {
        let mut grid = [[EMPTY; SIDE]; SIDE];
        for word in &words {
            (0..MAX_TRIES).any(|_| try_to_place(word, &mut grid, &mut random));
        }
        for row in grid {
            output.write_all(&row.map(|cell| if cell == EMPTY { random.letter() } else { cell }))?;
            output.write_all(b"\n")?;
        }
    }
    Ok(output.flush()?)
}

fn try_to_place(word: &[u8], grid: &mut Grid, random: &mut Random) -> bool {
    let (row, col) = (random.below(SIDE), random.below(SIDE));
    let (down, across) = STEPS[random.below(STEPS.len())];
    let cell = |index: usize| {
        (row.wrapping_add_signed(down * index as isize), col.wrapping_add_signed(across * index as isize))
    };
    let (last_row, last_col) = cell(word.len() - 1);
    let letters = || word.iter().enumerate().map(|(index, &letter)| (cell(index), letter));
    let fits = last_row < SIDE
        && last_col < SIDE
        && letters().all(|((row, col), letter)| grid[row][col] == EMPTY || grid[row][col] == letter);
    if fits {
        letters().for_each(|((row, col), letter)| grid[row][col] = letter);
    }
    fits
}
