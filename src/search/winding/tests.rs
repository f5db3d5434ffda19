use super::check::{BrokenRule, check_paths};
use crate::search::testing::{grid, words};
use crate::search::verify::{Course, Verifier};
use crate::search::{Cell, CellPath, Generator, Grid, Layout, Place, PuzzleSpec, Size};
use crate::words::{BlockList, Language, Letter, WordSpec, built_in};

/// Each path is written as in "A1 B2".
fn rule_broken_by(paths: &[&str]) -> Option<BrokenRule> {
    let cell =
        |name: &str| Cell { col: usize::from(name.as_bytes()[0] - b'@'), row: name[1..].parse().unwrap() };
    let places = Vec::from_iter(
        paths.iter().map(|path| Place::Winding(CellPath(path.split(' ').map(cell).collect()))),
    );
    check_paths(Size::new(4, 2).unwrap(), 8, places.iter().map(|place| ("word", place, false))).err()
}

#[test]
fn paths_must_fill_the_board_bend_and_neither_jump_nor_cross() {
    let word = || "word".to_owned();
    assert_eq!(rule_broken_by(&["A1 B2 A2", "B1 C1 D2 D1", "C2"]), None);
    assert_eq!(rule_broken_by(&["A1 B2 A2", "B1 C1 D2 D1"]), Some(BrokenRule::NotFilled));
    assert_eq!(rule_broken_by(&["A1 B2", "A2 B1"]), Some(BrokenRule::Crosses(word())));
    assert_eq!(rule_broken_by(&["D1 A2"]), Some(BrokenRule::Jumps(word())));
    assert_eq!(rule_broken_by(&["A1 B1 C1 D1"]), Some(BrokenRule::DoesNotBend(word())));
}

#[test]
fn a_blocked_word_counts_on_any_path_if_it_is_long_and_in_a_line_if_it_is_short() {
    let language = Language::default();
    let verifier =
        Verifier::new(BlockList::with_scripts(language, &[], &["zqxj".into(), "vwk".into()]), language);
    let blocked = |rows, listed| {
        verifier.verify(Course::Winding, &grid(rows), &words(listed), &[]).unwrap().blocked.len()
    };
    assert_eq!(
        [blocked("ZQB JXB", "bb"), blocked("ZQB JXB", "bzqxj"), blocked("BZQ BJX", "bzqxj")],
        [1, 1, 0]
    );
    assert_eq!([blocked("VWK BBB", "bbb"), blocked("VWB BKB", "bb")], [1, 0]);
}

#[test]
fn a_board_of_one_letter_is_refused_before_its_paths_are_all_followed() {
    let verifier = Verifier::new(BlockList::empty(), Language::default());
    let rows = vec!["A".repeat(10); 10].join(" ");
    assert!(verifier.verify(Course::Winding, &grid(&rows), &words(&"a".repeat(40)), &[]).is_err());
}

#[test]
fn a_word_is_traced_through_cells_that_hold_groups_of_letters() {
    let row = ["QU", "I", "T", "QU"].map(|cell| Some(Letter::new(cell)));
    let grid = Grid::from_rows(&[row.into()]).unwrap();
    assert_eq!(["quit", "uit"].map(|word| grid.can_trace(word, Language::default())), [true, false]);
}

#[test]
fn the_extra_words_are_all_of_the_ordinary_words_that_can_be_traced() {
    let words = WordSpec::new(built_in::theme("farm").unwrap());
    let spec = PuzzleSpec { layout: Layout::Winding, ..PuzzleSpec::new(words, "1") };
    let puzzle = Generator::new(spec, 1).unwrap().puzzle(1).unwrap();
    let is_answer = |text: &str| puzzle.answers().any(|answer| answer.word.answer.eq_ignore_ascii_case(text));
    let short = crate::words::real_words::WORDS.lines().take_while(|word| word.len() <= 5);
    let expected = short.filter(|word| {
        puzzle.grid().can_trace(word, Language::ENGLISH) && puzzle.is_ordinary_word(word) && !is_answer(word)
    });
    let expected = Vec::from_iter(expected.map(str::to_uppercase));
    assert!(expected.len() > 50 && puzzle.extra_words().starts_with(&expected));
    assert_eq!(puzzle.lowercased().extra_words(), puzzle.extra_words());
}
