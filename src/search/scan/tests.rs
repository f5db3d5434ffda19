use std::collections::BTreeSet;

use super::*;
use crate::random::Random;
use crate::search::testing::{grid, words};
use crate::search::{Cell, Direction, Line, Size};

/// A word's number, and the two ends of a place where it lies, lowest first.
type Occurrence = (usize, Cell, Cell);

fn occurrence(index: usize, line: Line) -> Occurrence {
    (index, line.start().min(line.end()), line.start().max(line.end()))
}

fn scanner(words: &[Word]) -> Arc<Scanner> {
    Scanner::new(&BlockList::empty(), Language::default()).with_words(words)
}

fn scanned(grid: &Grid, words: &[Word]) -> Vec<(usize, Line)> {
    let mut all = Vec::new();
    scanner(words).scan(grid, usize::MAX, |found, span| {
        let Found::Word(index) = found else { unreachable!("nothing is blocked") };
        all.push((index, grid.size().line(span)));
    });
    all
}

/// Reads every word from every cell in every direction.
fn read_plainly(grid: &Grid, words: &[Word]) -> BTreeSet<Occurrence> {
    let mut all = BTreeSet::new();
    for (index, word) in words.iter().enumerate() {
        for cell in grid.size().cells() {
            let lines = Direction::ALL.map(|direction| Line::new(cell, direction, word.length()));
            let matching = lines.into_iter().filter(|&line| grid.read(line).as_ref() == Some(&word.letters));
            all.extend(matching.map(|line| occurrence(index, line)));
        }
    }
    all
}

/// A grid with holes, and words of 2 to 7 letters. The letters are few, so that words occur often, and
/// A and Á have the same low bits, so that the filter passes positions that do not match.
fn random_case(number: u64) -> (Grid, Vec<Word>) {
    let random = &mut Random::new("scan", "test", number);
    let alphabet = ["A", "Á", "B", "कि"];
    let alphabet = &alphabet[..2 + random.below(3)];
    // Rows of more than 64 cells are read in parts.
    let width = if number % 20 == 19 { 60 + random.below(80) } else { 1 + random.below(9) };
    let size = Size::new(width, 1 + random.below(9)).unwrap();
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        if random.chance(92) {
            grid.slots[size.slot(cell)] = Some(Letter::new(random.pick(alphabet).unwrap()));
        }
    }
    let mut texts = Vec::new();
    for _ in 0..6 {
        texts.push(String::from_iter((0..2 + random.below(6)).map(|_| *random.pick(alphabet).unwrap())));
    }
    (grid, words(&texts.join(" ")))
}

#[test]
fn a_scan_finds_each_place_that_plain_reading_finds_once() {
    let mut total = 0;
    for number in 0..200 {
        let (grid, words) = random_case(number);
        let mut found = Vec::new();
        for (index, line) in scanned(&grid, &words) {
            assert_eq!(grid.read(line).as_ref(), Some(&words[index].letters), "case {number}");
            found.push(occurrence(index, line));
        }
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(read_plainly(&grid, &words)), "case {number}");
        total += found.len();
    }
    assert!(total > 1000, "the cases hold only {total} occurrences");
}

#[test]
fn a_scan_that_replaces_letters_misses_no_start_in_the_grid_that_it_leaves() {
    let mut replaced = 0;
    for number in 0..200 {
        let (mut grid, words) = random_case(number);
        let scanner = scanner(&words);
        let random = &mut Random::new("replace", "test", number);
        let starts = scanner.likely_starts_replacing(&mut grid, |_, unwanted| {
            let letter = Letter::new(random.pick(&["A", "B", "कि", "Z"]).unwrap());
            if unwanted.has(Some(letter)) {
                return None;
            }
            replaced += 1;
            Some(letter)
        });
        let mut found = BTreeSet::new();
        for start in starts {
            scanner.scan_from(&grid, start, |word, span| {
                let Found::Word(index) = word else { unreachable!("nothing is blocked") };
                found.insert(occurrence(index, grid.size().line(span)));
            });
        }
        assert_eq!(found, read_plainly(&grid, &words), "case {number}");
    }
    assert!(replaced > 1000, "only {replaced} letters were replaced");
}

#[test]
fn a_scan_through_a_cell_finds_the_places_that_include_it() {
    for number in 0..40 {
        let (grid, words) = random_case(number);
        let scanner = scanner(&words);
        let all = read_plainly(&grid, &words);
        for (cell, _) in grid.letters() {
            let mut found = BTreeSet::new();
            for axis in Axis::ALL {
                scanner.scan_through(&grid, grid.size().slot(cell), axis, |word, span| {
                    let Found::Word(index) = word else { unreachable!("nothing is blocked") };
                    let mut at_span = Vec::new();
                    scanner.scan_at(&grid, span, |found| at_span.push(found));
                    assert!(at_span.contains(&word));
                    found.insert(occurrence(index, grid.size().line(span)));
                });
            }
            let mut expected = all.clone();
            expected
                .retain(|&(_, start, end)| Line::between(start, end).unwrap().cells().any(|it| it == cell));
            assert_eq!(found, expected, "case {number}, cell {cell}");
        }
    }
}

#[test]
fn a_word_does_not_wrap_into_the_next_row_or_jump_a_hole() {
    assert_eq!(scanned(&grid("XXCA TXXX"), &words("cat")), []);
    assert_eq!(scanned(&grid("CA.T"), &words("cat")), []);
}
