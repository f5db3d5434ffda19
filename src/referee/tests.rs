use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::game::Unranked;
use crate::scores::{Policy, SearchSetup, Setup};
use crate::scramble::game::{Move, ScrambleGame};
use crate::scramble::{Deck, Level, WordStock};
use crate::search::Show;
use crate::search::game::{self as search, Finale, SearchGame};
use crate::store::Store;
use crate::store::testing::{begin, puzzle_of_size, scramble_setup, seeded};
use crate::words::{Entry, Language, spell};

/// One or two words for each level. No two have the same letters.
const WORDS: [&str; 8] = ["cat", "owl", "mole", "toad", "otter", "stoat", "badger", "heather"];

fn scramble_of(words: &[&str]) -> ScrambleGame {
    let entries =
        words.iter().map(|word| Entry::with_clues(word.to_string(), vec![format!("{} letters", word.len())]));
    let stock = WordStock::new(entries.collect(), Vec::new(), Language::default());
    ScrambleGame::new(String::new(), Box::new(Deck::new(Arc::new(stock), "1")), Level::FIRST, None)
}

fn new_scramble(store: &Store) -> Session<ScrambleGame> {
    Session::replay(store, begin(store, "Mole", &scramble_setup()), scramble_of(&WORDS), Policy::Local)
        .unwrap()
}

fn right_answer(shown: &str) -> String {
    let has_same_letters = |word: &&&str| {
        word.len() == shown.len() && word.to_uppercase().chars().all(|letter| shown.contains(letter))
    };
    WORDS.iter().find(has_same_letters).unwrap_or(&"").to_string()
}

/// A move, by a number below 10.
fn choose(choice: u8, shown: String) -> Move {
    match choice {
        _ if shown.is_empty() => Move::Next,
        0 => Move::Hint,
        9 => Move::Letter,
        1 => Move::Shuffle,
        2 => Move::Skip,
        3 => Move::Answer { text: shown },
        4 => Move::Answer { text: "typo".into() },
        _ => Move::Answer { text: right_answer(&shown) },
    }
}

fn as_json<G: Game>(turn: &Turn<G>) -> Value {
    json!(turn)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_scramble_replays_as_it_was_played_whatever_the_lists_have_become(
        moves in prop::collection::vec((0..10_u8, 0..90_000_u64), 1..50),
    ) {
        let store = Store::in_memory().unwrap();
        let mut session = new_scramble(&store);
        let mut now = Duration::ZERO;
        for (number, (choice, pause)) in (1..).zip(moves) {
            let action = choose(choice, spell(&session.turn(now).view.letters));
            now += Duration::from_millis(pause);
            let turn = session.play(&store, number, action, now).unwrap();

            let stored = store.game(turn.game).unwrap().unwrap();
            let replayed = Session::replay(&store, stored, scramble_of(&["fox"]), Policy::Local).unwrap();
            prop_assert_eq!(as_json(&replayed.turn(now)), as_json(&turn));
            if turn.standing.is_some() {
                break;
            }
        }
    }
}

#[test]
fn a_resumed_scramble_goes_on_with_a_word_that_it_has_not_dealt() {
    let store = Store::in_memory().unwrap();
    let id = new_scramble(&store).stored.id;
    let play = |number, action| {
        let stored = store.game(id).unwrap().unwrap();
        let mut session = Session::replay(&store, stored, scramble_of(&WORDS), Policy::Local).unwrap();
        right_answer(&spell(&session.play(&store, number, action, Duration::ZERO).unwrap().view.letters))
    };
    let first = play(1, Move::Next);
    play(2, Move::Skip);
    let mut dealt = [first, play(3, Move::Next)];
    dealt.sort();
    assert_eq!(dealt, ["cat", "owl"]);
}

#[test]
fn only_the_next_move_or_a_repeat_of_the_last_is_taken() {
    let store = Store::in_memory().unwrap();
    let mut session = new_scramble(&store);
    let mut play =
        |number, action| session.play(&store, number, action, Duration::ZERO).map(|turn| as_json(&turn));
    let first = play(1, Move::Next).unwrap();
    assert_eq!(play(1, Move::Next).unwrap(), first);
    assert!(matches!(play(1, Move::Skip), Err(MoveError::OutOfTurn { sent: 1, expected: 2 })));
    assert!(matches!(play(3, Move::Skip), Err(MoveError::OutOfTurn { sent: 3, expected: 2 })));
    let last = play(2, Move::Quit).unwrap();
    assert_eq!(play(2, Move::Quit).unwrap(), last);
    assert!(matches!(play(3, Move::Next), Err(MoveError::Over)));
}

#[test]
fn a_clock_that_is_set_back_gives_no_time() {
    let store = Store::in_memory().unwrap();
    let mut session = new_scramble(&store);
    session.play(&store, 1, Move::Next, Duration::from_secs(9)).unwrap();
    assert_eq!(session.play(&store, 2, Move::Hint, Duration::from_secs(2)).unwrap().played_ms, 9000);
}

#[test]
fn a_server_ranks_a_first_attempt_at_a_human_pace() {
    let store = Store::in_memory().unwrap();
    let puzzle = puzzle_of_size(&["otter"], 6);
    let setup = Setup::Search(SearchSetup::new(&puzzle, Show::Words, Finale::Play));
    let cells: Vec<_> = puzzle.answers().next().unwrap().place.line().unwrap().cells().collect();
    let reason = |name, milliseconds| {
        let game = SearchGame::new(puzzle.clone(), Show::Words, Finale::Play);
        let policy = Policy::Server { floor: Duration::from_secs(1) };
        let mut session = Session::replay(&store, begin(&store, name, &setup), game, policy).unwrap();
        let claim = search::Move::Claim { from: cells[0], to: cells[4] };
        match session.play(&store, 1, claim, Duration::from_millis(milliseconds)).unwrap().standing.unwrap() {
            Standing::Ranked { .. } => None,
            Standing::Unranked { reason, .. } => Some(reason),
        }
    };
    assert_eq!(reason("Mole", 1000), None);
    assert_eq!(reason("Rat", 999), Some(Unranked::TooFast));
    assert_eq!(reason("Rat", 1000), Some(Unranked::AttemptedBefore));
}
