//! Seeded property tests: whatever is asked for, a puzzle that comes out keeps the guarantees.

use super::*;
use crate::random::Random;
use crate::search::verify::Verifier;
use crate::search::{Crossing, Difficulty, Layout, Leftover, Padding, Shape, SizeChoice};
use crate::words::{BlockList, Language, WordSpec};

/// Short words, words inside others, a palindrome and a reversed pair, which all make strays likely.
const AWKWARD: &str = "at tea eat ate ten net level rain rainbow bow train trains tent teeth sheet street streets trees seat east";

fn spec(words: &str) -> PuzzleSpec {
    PuzzleSpec::new(WordSpec::of_words(words.split(' ')), "test")
}

fn make(spec: PuzzleSpec) -> Result<Puzzle, GenerateError> {
    StraightGenerator::new(spec, 1)?.puzzle(1)
}

fn random_spec(number: u64) -> PuzzleSpec {
    let random = &mut Random::new("generate", "test", number);
    let mut words: Vec<&str> = AWKWARD.split(' ').collect();
    random.shuffle(&mut words);
    words.truncate(3 + random.below(10));
    PuzzleSpec {
        seed: number.to_string(),
        difficulty: *random.pick(&Difficulty::ALL).unwrap(),
        crossing: if random.chance(25) { Crossing::Forbidden } else { Crossing::Allowed },
        layout: if random.chance(50) { Layout::Woven } else { Layout::Scattered },
        shape: Shape::named(random.pick(&["rectangle", "rectangle", "heart", "donut"]).unwrap()).unwrap(),
        ..spec(&words.join(" "))
    }
}

/// Reading a puzzle back checks its key, its directions, its message and that each word is there once.
fn assert_sound(puzzle: &Puzzle) {
    let json = String::from_utf8(puzzle.to_json().unwrap()).unwrap();
    assert_eq!(&Puzzle::from_json(&json).unwrap_or_else(|error| panic!("{error}: {json}")), puzzle);
    assert!(puzzle.blocked_words().unwrap().is_empty(), "{json}");
}

#[test]
fn every_puzzle_is_sound_and_holds_the_words_asked_for() {
    for number in 0..100 {
        let spec = random_spec(number);
        let puzzle = make(spec.clone()).unwrap();
        assert_sound(&puzzle);
        let asked = spec.words.list.entries.iter().map(|entry| &entry.text);
        assert!(puzzle.answers().map(|answer| &answer.word.text).eq(asked));
        if spec.crossing == Crossing::Forbidden {
            let letters: usize = puzzle.answers().map(|answer| answer.word.length()).sum();
            assert_eq!(letters + puzzle.leftover().len(), puzzle.grid().letters().count());
        }
    }
}

#[test]
fn a_tight_grid_and_a_message_are_sound() {
    let words = "planet comet orbit rocket galaxy meteor lunar solar star moon venus mars";
    for difficulty in Difficulty::ALL {
        assert_sound(&make(PuzzleSpec { difficulty, size: "8".parse().ok(), ..spec(words) }).unwrap());
        let leftover = Leftover::Message("Lift off!".into());
        let puzzle = make(PuzzleSpec { difficulty, leftover, ..spec(words) }).unwrap();
        assert_eq!(puzzle.leftover().len(), 7);
        assert_sound(&puzzle);
        let leftover = Leftover::Message("Hello".into());
        let padded =
            make(PuzzleSpec { difficulty, leftover, padding: Padding::Padded, ..spec(words) }).unwrap();
        assert_eq!(padded.message().unwrap().step, Some(5));
        assert_sound(&padded);
    }
}

#[test]
fn a_word_that_the_user_blocks_is_kept_out() {
    let mut spec = PuzzleSpec { size: "20".parse().ok(), ..spec("planet comet") };
    let verifier =
        Verifier::new(BlockList::with_scripts(Language::default(), &[], &["et".into()]), Language::default());
    let has_blocked = |spec: &PuzzleSpec| {
        let puzzle = make(spec.clone()).unwrap();
        !verifier.blocked_in(&puzzle).unwrap().is_empty()
    };
    assert!(has_blocked(&spec));
    spec.words.blocked.push("et".into());
    assert!(!has_blocked(&spec));
}

#[test]
fn a_puzzle_depends_on_its_number_and_not_on_those_made_before_it() {
    let generator = StraightGenerator::new(random_spec(1), 3).unwrap();
    let in_order = [1, 2, 3].map(|number| generator.puzzle(number).unwrap().id());
    assert_eq!(StraightGenerator::new(random_spec(1), 9).unwrap().puzzle(3).unwrap().id(), in_order[2]);
    assert_ne!(in_order[0], in_order[1]);
}

#[test]
fn a_size_that_an_error_suggests_works() {
    let tight = PuzzleSpec { size: "4".parse().ok(), ..spec(AWKWARD) };
    let size = make(tight.clone()).unwrap_err().working_size.map(SizeChoice::Exactly);
    assert!(size.is_some());
    assert_sound(&make(PuzzleSpec { size, ..tight }).unwrap());
}
