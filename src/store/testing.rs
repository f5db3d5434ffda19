//! Stored things for unit tests.

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

use super::{Store, StoredGame};
use crate::scores::{ScrambleSetup, Setup, Venue};
use crate::scramble::Level;
use crate::search::{Generator, Puzzle, PuzzleSpec};
use crate::words::{Entry, WordList, WordSpec};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn puzzle_of_size(words: &[&str], side: usize) -> Puzzle {
    let list = WordList::given(words.iter().copied().map(Entry::new).collect());
    let mut spec = PuzzleSpec::new(WordSpec::new(list), "1");
    spec.size = Some(side.to_string().parse().unwrap());
    Generator::new(spec, 1).unwrap().puzzle(1).unwrap()
}

pub fn scramble_setup() -> Setup {
    let list = "common words".to_owned();
    Setup::Scramble(ScrambleSetup {
        audience: None,
        theme: None,
        list,
        level: Level::FIRST,
        seconds: None,
        seed: "1".into(),
        daily: None,
        practice_for: None,
    })
}

/// Begins a local game.
pub fn begin(store: &Store, name: &str, setup: &Setup) -> StoredGame {
    let player = store.local_player(&name.parse().unwrap()).unwrap();
    store.begin_game(Venue::Local, player, setup, Duration::ZERO).unwrap()
}
