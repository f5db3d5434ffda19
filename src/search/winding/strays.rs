//! Tells whether a new letter on a board completes a stray: an answer on other cells, or an unwelcome word.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::board::{Board, CellSet, only, set_of};
use super::trace::Tracer;
use super::unwelcome::{Paths, Unwelcome};
use crate::search::speller::Speller;
use crate::words::{Ends, Language, Letter, Word};

/// Letters are numbered from 0, in the order in which the words first use them.
pub struct Strays {
    /// By word.
    pub spellings: Vec<Vec<usize>>,
    patterns: Vec<(Vec<usize>, Paths)>,
    /// By letter.
    uses: Vec<Vec<LetterUse>>,
}

/// A letter's position in a pattern, with the letters on each side. At an end, both are the one neighbour.
#[derive(Clone, Copy)]
struct LetterUse {
    beside: [usize; 2],
    pattern: usize,
    position: usize,
}

impl Strays {
    pub fn new(words: &[Word], unwelcome: &[Unwelcome], language: Language) -> Self {
        let mut numbers: FxHashMap<Letter, usize> = FxHashMap::default();
        let mut number = |&letter: &Letter| {
            let next = numbers.len();
            *numbers.entry(letter).or_insert(next)
        };
        let spellings = words.iter().map(|word| word.letters.iter().map(&mut number).collect()).collect();
        let mut strays = Self { spellings, patterns: Vec::new(), uses: vec![Vec::new(); numbers.len()] };
        // A word with a letter that the board lacks cannot be on it.
        let mut add = |letters: &[Letter], paths| {
            if letters.iter().all(|letter| numbers.contains_key(letter)) {
                strays.add(letters.iter().map(|letter| numbers[letter]).collect(), paths);
            }
        };
        let speller = Speller::new(language);
        for word in words {
            speller.each_run(&word.letters, Ends::Whole, |run| add(run, Paths::Any));
        }
        for word in unwelcome {
            add(&word.letters, word.counts_on);
        }
        strays
    }

    fn add(&mut self, letters: Vec<usize>, paths: Paths) {
        for (position, &letter) in letters.iter().enumerate() {
            let before = letters[..position].last();
            let after = letters.get(position + 1);
            if let (Some(&one), Some(&other)) = (before.or(after), after.or(before)) {
                self.uses[letter].push(LetterUse {
                    beside: [one, other],
                    pattern: self.patterns.len(),
                    position,
                });
            }
        }
        self.patterns.push((letters, paths));
    }

    pub fn letter_count(&self) -> usize {
        self.uses.len()
    }

    /// Whether a stray passes through the cell, which holds this letter. `holding` has the cells of each letter. What
    /// lies wholly inside `own`, the cell's word, is no stray. When the tracer runs out of steps, the answer is yes.
    pub fn pass_through(
        &self,
        (cell, letter): (usize, usize),
        own: CellSet,
        holding: &[CellSet],
        board: &Board,
        tracer: &mut Tracer,
    ) -> bool {
        let near = board.neighbours[cell];
        let is_possible = |it: &&LetterUse| it.beside.iter().all(|&letter| holding[letter] & near != 0);
        self.uses[letter].iter().filter(is_possible).any(|&LetterUse { pattern, position, .. }| {
            let (letters, paths) = &self.patterns[pattern];
            let set =
                |(at, &letter): (usize, &usize)| if at == position { only(cell) } else { holding[letter] };
            let outcome = tracer.each_path(letters.iter().enumerate().map(set), &mut |path| {
                let is_stray = set_of(path) & !own != 0 && paths.include(path, board);
                if is_stray { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            outcome.is_break()
        })
    }
}
