//! The woven layout: words cross, fill the grid, and keep off each other's sides and the edges.

use std::collections::HashSet;

use super::judge::{Cell, Word};
use super::{CLASSROOM, Puzzle, generate};

/// The step from one cell of a word to the next, taken the way that goes down or, failing that, right.
fn axis(word: &Word) -> Cell {
    let cells = word.cells();
    let (down, across) = (cells[1].0 - cells[0].0, cells[1].1 - cells[0].1);
    (down, across).max((-down, -across))
}

/// The cells along each side of a word.
fn sides(word: &Word) -> [HashSet<Cell>; 2] {
    let (down, across) = if axis(word) == (0, 1) { (1, 0) } else { (0, 1) };
    [1, -1]
        .map(|sign| word.cells().iter().map(|&(row, col)| (row + sign * down, col + sign * across)).collect())
}

fn crosses(puzzle: &Puzzle, word: &Word) -> bool {
    let mut others = puzzle.words.iter().filter(|other| axis(other) != axis(word));
    others.any(|other| other.cells().iter().any(|cell| word.cells().contains(cell)))
}

fn is_side_by_side(puzzle: &Puzzle, word: &Word) -> bool {
    let mut parallel = puzzle.words.iter().filter(|other| axis(other) == axis(word));
    parallel.any(|other| {
        sides(word).iter().any(|side| other.cells().iter().filter(|it| side.contains(it)).count() >= 3)
    })
}

fn is_on_edge(puzzle: &Puzzle, word: &Word) -> bool {
    sides(word).iter().any(|side| side.iter().all(|&cell| puzzle.letter(cell).is_none()))
}

fn percent_of_words(puzzles: &[Puzzle], test: impl Fn(&Puzzle, &Word) -> bool) -> usize {
    let words = puzzles.iter().flat_map(|puzzle| puzzle.words.iter().map(move |word| (puzzle, word)));
    100 * words.clone().filter(|&(puzzle, word)| test(puzzle, word)).count() / words.count()
}

#[test]
fn the_themes_are_well_woven_at_every_difficulty() {
    for (difficulty, min_crossing, max_side_by_side) in
        [("easy", 90, 20), ("medium", 95, 20), ("hard", 95, 5), ("expert", 95, 5)]
    {
        let puzzles = generate(&format!("--all-themes --count 54 --difficulty {difficulty}"));
        let covered = puzzles.iter().map(|it| 100 * it.uses().len() / it.cells().count()).sum::<usize>() / 54;
        let [crossing, side_by_side, on_edge] =
            [crosses, is_side_by_side, is_on_edge].map(|test| percent_of_words(&puzzles, test));
        let figures = format!("{difficulty}: {crossing} {side_by_side} {on_edge} {covered}");
        assert!(crossing >= min_crossing && side_by_side < max_side_by_side, "{figures}");
        assert!(on_edge < 15 && covered >= 53, "{figures}");
    }
}

#[test]
fn woven_words_run_every_way_evenly() {
    let puzzles = generate(&format!("{CLASSROOM} --size 15 --difficulty hard --count 40"));
    for direction in &puzzles[0].directions {
        let percent = percent_of_words(&puzzles, |_, word| word.direction == *direction);
        assert!((11..=14).contains(&percent), "{direction}: {percent}");
    }
}

#[test]
fn a_shape_a_tight_grid_and_a_message_are_woven_too_and_a_scattered_grid_is_not() {
    let crossing = |options: &str, layout: &str| {
        let puzzles = generate(&format!("{CLASSROOM} --difficulty hard --count 5 {options}"));
        assert_eq!(puzzles[0].layout, layout);
        percent_of_words(&puzzles, crosses)
    };
    assert!(crossing("--shape heart", "woven") >= 95);
    assert!(crossing("--size 11", "woven") >= 90);
    assert!(crossing("--message 'Well done'", "woven") >= 75);
    assert!(crossing("--layout scattered", "scattered") < 75);
}

#[test]
fn words_are_woven_round_a_finale_or_a_long_message_which_is_exact() {
    for ending in ["--finale", "--message 'Well done to everyone who found all of my words'"] {
        for (difficulty, max_side_by_side) in [("medium", 30), ("hard", 15)] {
            let puzzles = generate(&format!("--all-themes --count 80 --difficulty {difficulty} {ending}"));
            let [crossing, side_by_side] =
                [crosses, is_side_by_side].map(|test| percent_of_words(&puzzles, test));
            let figures = format!("{difficulty} {ending}: {crossing} {side_by_side}");
            assert!(crossing >= 93 && side_by_side < max_side_by_side, "{figures}");
            assert!(puzzles.iter().all(|it| it.message.as_ref().unwrap().step.is_none()), "{figures}");
        }
    }
}

#[test]
fn a_shape_gains_from_weaving_round_its_message() {
    let puzzles = generate("--all-themes --count 20 --difficulty hard --finale --shape heart");
    assert!(percent_of_words(&puzzles, is_side_by_side) < 30);
}

#[test]
fn the_long_sayings_of_a_theme_take_turns() {
    for seed in 1..=5 {
        let puzzles = generate(&format!("--theme ocean --finale --count 4 --seed {seed}"));
        let sayings: HashSet<_> = puzzles.iter().map(|it| &it.message.as_ref().unwrap().text).collect();
        assert_eq!(sayings.len(), 4, "{sayings:?}");
    }
}
