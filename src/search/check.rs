//! Judges any grid, ours or not: is each word there exactly once, and is anything rude there?

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::scan::{Scanner, Target};
use super::{Cell, Grid, Line};
use crate::words::{BlockList, Language, Word, spell};

#[derive(Debug, Serialize)]
pub struct Report {
    pub words: Vec<Finding>,
    pub blocked: Vec<Finding>,
}

/// A word and the places where it counts as occurring.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub text: String,
    pub places: Vec<Line>,
}

impl Report {
    pub fn is_clean(&self) -> bool {
        self.blocked.is_empty() && self.words.iter().all(|finding| finding.places.len() == 1)
    }
}

/// The lines that words own, by cell.
#[derive(Default)]
struct Owned(HashMap<Cell, Vec<Line>>);

impl Owned {
    fn add(&mut self, line: Line) {
        line.cells().for_each(|cell| self.0.entry(cell).or_default().push(line));
    }

    fn covers(&self, line: Line) -> bool {
        self.0.get(&line.start()).is_some_and(|owned| owned.iter().any(|outer| outer.covers(line)))
    }
}

pub struct Checker {
    blocked: BlockList,
    scanner: Scanner,
}

impl Checker {
    pub fn new(blocked: BlockList, language: Language) -> Self {
        Self { scanner: Scanner::new(&blocked, language), blocked }
    }

    pub fn blocked(&self) -> &BlockList {
        &self.blocked
    }

    /// Finds the words. `key` has a line for each word, or is empty; it settles which line is whose when
    /// one word is another reversed, and which end a palindrome starts from.
    pub fn check(&self, grid: &Grid, words: &[Word], key: &[Line]) -> Report {
        let mut places = vec![Vec::new(); words.len()];
        let mut rude = Vec::new();
        self.scanner.with_words(words).scan(grid, |target, span| match target {
            Target::Word(index) => places[index].push(grid.size().line(span)),
            Target::Blocked(index) => rude.push((index, grid.size().line(span))),
        });

        let by_letters: HashMap<_, _> = words.iter().map(|word| word.letters.as_slice()).zip(0..).collect();
        let mut longest_first: Vec<usize> = (0..words.len()).collect();
        longest_first.sort_by_key(|&index| Reverse(words[index].length()));
        let mut owned = Owned::default();
        for index in longest_first {
            let own = &mut places[index];
            own.retain(|&line| !owned.covers(line));
            for line in own.iter_mut() {
                *line = key.get(index).copied().filter(|keyed| keyed.has_same_cells(*line)).unwrap_or(*line);
            }
            // TEN and NET occur on the same lines. The first of them leaves one line for the second.
            let reversed = Vec::from_iter(words[index].letters.iter().rev().copied());
            if own.len() > 1 && by_letters.get(reversed.as_slice()).is_some_and(|&twin| twin > index) {
                own.sort_by_key(|line| (key.get(index) != Some(line), line.direction));
                own.pop();
            }
            own.sort_by_key(|line| (line.start(), line.direction));
            own.iter().for_each(|&line| owned.add(line));
        }

        rude.retain(|&(_, line)| !owned.covers(line));
        rude.sort_by_key(|&(index, line)| (index, line.start()));
        let blocked = rude.chunk_by(|a, b| a.0 == b.0).map(|same| Finding {
            text: spell(&self.blocked.words()[same[0].0]),
            places: same.iter().map(|&(_, line)| line).collect(),
        });
        let words =
            words.iter().zip(places).map(|(word, places)| Finding { text: word.text.clone(), places });
        Report { words: words.collect(), blocked: blocked.collect() }
    }
}
