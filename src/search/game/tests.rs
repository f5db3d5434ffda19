use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::search::{Generator, Leftover, PuzzleSpec};
use crate::words::{Entry, WordList, WordSpec, spell};

/// A puzzle of these words, each with a clue, and with the message if there is one.
pub fn puzzle(words: &str, size: &str, message: Option<&str>) -> Puzzle {
    let entry = |word: &str| Entry::with_clues(word, vec![format!("{} letters", word.len())]);
    let list = WordList::given(words.split(' ').map(entry).collect());
    let mut spec = PuzzleSpec::new(WordSpec::new(list), "1");
    spec.size = size.parse().ok();
    if let Some(text) = message {
        spec.leftover = Leftover::Message(text.into());
    }
    Generator::new(spec, 1).unwrap().puzzle(1).unwrap()
}

fn game(words: &str, size: &str, message: Option<&str>) -> SearchGame {
    SearchGame::new(puzzle(words, size, message), Show::Words, Finale::Play)
}

fn line_of(game: &SearchGame, word: &str) -> Line {
    game.puzzle.answers().find(|answer| answer.word.text == word).unwrap().place.line().unwrap()
}

fn claim(line: Line) -> Move {
    Move::Claim { from: line.start(), to: line.end() }
}

fn play(game: &mut SearchGame, action: Move) -> Vec<Event> {
    game.play(&action, Duration::from_secs(30))
}

fn view(game: &SearchGame) -> View {
    game.view(Duration::ZERO)
}

/// Gives the events of the last word.
fn find_all(game: &mut SearchGame) -> Vec<Event> {
    let lines: Vec<Line> = game.words.iter().map(|hidden| hidden.path.lines()[0]).collect();
    lines.into_iter().map(|line| play(game, claim(line))).last().unwrap()
}

fn message(answer: &str) -> Move {
    Move::Finale { answer: answer.into() }
}

#[test]
fn a_claim_is_judged_by_its_cells() {
    let mut game = game("rain rainbow", "9", None);
    let rainbow = line_of(&game, "rainbow");
    let outside = Cell { row: 1, col: usize::MAX };
    let cases = [
        (claim(Line { length: 4, ..rainbow }), Event::HiddenElsewhere),
        (claim(Line { length: 5, ..rainbow }), Event::Wrong),
        (Move::Claim { from: rainbow.start(), to: outside }, Event::Wrong),
        (claim(rainbow.reversed()), Event::Found { word: 1 }),
        (claim(rainbow), Event::AlreadyFound),
        (message("rain"), Event::Wrong),
    ];
    for (action, event) in cases {
        assert_eq!(play(&mut game, action), [event]);
    }
    assert_eq!(game.outcome(), None);
    let rain = line_of(&game, "rain");
    assert_eq!(play(&mut game, claim(rain)), [Event::Found { word: 0 }, Event::Finished { message: None }]);
    assert_eq!(game.wrong_claims.count(), 2);
    assert_eq!(play(&mut game, Move::Hint), []);
}

/// What these claims add to the count. Each is two steps along the line of KINGFISHER, which ends at 9.
fn counted(steps: &[(usize, usize)]) -> u32 {
    let mut game = SearchGame::new(puzzle("kingfisher king", "12", None), Show::Count, Finale::Play);
    let cells: Vec<Cell> = line_of(&game, "kingfisher").cells().collect();
    for &(from, to) in steps {
        play(&mut game, Move::Claim { from: cells[from], to: cells[to] });
    }
    game.wrong_claims.count()
}

#[test]
fn a_selection_counts_once_and_not_at_all_if_it_ends_as_a_find() {
    let clicks: Vec<_> = (1..=9).map(|end| (0, end)).collect();
    assert_eq!(counted(&clicks[..8]), 1);
    assert_eq!(counted(&clicks), 0);
    assert_eq!(counted(&[(4, 5), (5, 3), (3, 6), (3, 5), (4, 5), (4, 7), (5, 7)]), 1);
    assert_eq!(counted(&[(0, 1), (4, 5), (4, 6), (9, 0)]), 1);
    assert_eq!(counted(&[(0, 1), (0, 1), (1, 2)]), 3);
    // A word that has been found takes nothing back a second time.
    assert_eq!(counted(&[(0, 9), (0, 1), (0, 9)]), 1);
}

#[test]
fn trying_every_line_by_growing_and_trimming_is_over_the_limit() {
    let puzzle = puzzle("otter badger weasel stoat mole vole shrew hare deer mouse", "10", None);
    let mut game = SearchGame::new(puzzle, Show::Count, Finale::Play);
    // Only the rows and columns, each in one unbroken series of claims that extend or trim the last.
    for (track, is_row) in (1..=10).flat_map(|track| [(track, true), (track, false)]) {
        let cell = |at| if is_row { Cell { row: track, col: at } } else { Cell { row: at, col: track } };
        for first in 1..10 {
            for last in (first + 1..=10).rev().chain([10]) {
                game.claim(cell(first), cell(last), Duration::ZERO);
            }
        }
    }
    assert!(game.wrong_claims.count() > 40 + 3 * 10, "{}", game.wrong_claims.count());
}

#[test]
fn hints_tell_a_cell_then_a_direction_and_only_news_costs_time() {
    let mut game = game("otter", "6", None);
    let otter = line_of(&game, "otter");
    let told = |game: &SearchGame| {
        let word = view(game).words.remove(0);
        (word.hinted_start, word.hinted_direction)
    };
    assert_eq!(told(&game), (None, None));
    play(&mut game, Move::Hint);
    assert_eq!(told(&game), (Some(otter.start()), None));
    play(&mut game, Move::Hint);
    play(&mut game, Move::Hint);
    assert_eq!(told(&game), (Some(otter.start()), Some(otter.direction)));
    find_all(&mut game);
    assert_eq!(game.outcome().unwrap().merit.score, Score::Milliseconds(30_000 + 2 * 20_000));
}

#[test]
fn the_last_word_begins_the_finale_unless_it_is_skipped() {
    let puzzle = puzzle("cat dog hen goat", "4", Some("Moo!"));
    let finished = Event::Finished { message: Some("Moo!".into()) };
    let mut skipping = SearchGame::new(puzzle.clone(), Show::Words, Finale::Skip);
    assert_eq!(find_all(&mut skipping)[1], finished);

    let mut game = SearchGame::new(puzzle, Show::Words, Finale::Play);
    assert_eq!(play(&mut game, message("moo")), [Event::Wrong]);
    assert_eq!(find_all(&mut game)[1], Event::FinaleBegan);
    assert_ne!(spell(&view(&game).finale.unwrap().letters), "MOO");
    assert_eq!(play(&mut game, Move::Hint), [Event::FinaleHinted]);
    assert_eq!(spell(&view(&game).finale.unwrap().revealed), "M");
    assert_eq!(play(&mut game, message("omo")), [Event::Wrong]);
    assert_eq!(play(&mut game, message(" M o O ")), [finished]);
    assert!(view(&game).finale.is_none());
}

#[test]
fn a_view_holds_no_word_or_place_that_is_still_to_be_found() {
    for show in [Show::Clues, Show::Count] {
        let mut game = SearchGame::new(puzzle("otter badger", "8", None), show, Finale::Play);
        let otter = line_of(&game, "otter");
        play(&mut game, claim(otter));
        let json = serde_json::to_string(&view(&game).words).unwrap().to_lowercase();
        assert!(json.contains("otter") && !json.contains("badger"), "{json}");
        assert_eq!(view(&game).found_cells().collect::<Vec<_>>(), otter.cells().collect::<Vec<_>>());
    }
}

fn words(answer: &str) -> Move {
    Move::FinaleWords { answer: answer.into(), word: None }
}

fn in_finale() -> SearchGame {
    let mut game = game("rabbit donkey turkey horse sheep mouse goat duck", "9x5", Some("A hay ox"));
    find_all(&mut game);
    game
}

fn pattern(game: &SearchGame) -> String {
    let known = view(game).finale.unwrap().known;
    known.iter().map(|letter| letter.map_or("_".into(), |letter| letter.to_string())).collect()
}

#[test]
fn right_words_lock_in_their_own_places_and_hints_go_round_them() {
    let mut game = in_finale();
    assert_eq!(play(&mut game, words("yah")), [Event::Wrong]);
    assert_eq!(play(&mut game, message("a yah ox")), [Event::Wrong]);
    assert_eq!(pattern(&game), "______");
    assert_eq!(play(&mut game, words("Hay!")), [Event::FinaleLocked { words: vec![1] }]);
    assert_eq!(pattern(&game), "_HAY__");
    play(&mut game, Move::Hint);
    play(&mut game, Move::Hint);
    assert_eq!(pattern(&game), "AHAYO_");
    let finale = view(&game).finale.unwrap();
    assert_eq!(
        Vec::from_iter(finale.free_tiles().iter().map(|&tile| finale.letters[tile].to_string())),
        ["X"]
    );
    assert_eq!(play(&mut game, words("ox")), [Event::Finished { message: Some("A hay ox".into()) }]);
    assert_eq!(game.outcome().unwrap().unranked, None);

    assert_eq!(play(&mut in_finale(), words("ayahox")), [Event::FinaleLocked { words: vec![0, 2] }]);
}

#[test]
fn a_hint_goes_on_from_the_letters_that_are_rightly_placed() {
    for (placed, known) in [("", "A_____"), ("AHA", "AHAY__"), ("AHYA", "AHA___"), ("XHAY", "A_____")] {
        let mut game = in_finale();
        assert_eq!(play(&mut game, Move::FinaleHint { placed: placed.into() }), [Event::FinaleHinted]);
        assert_eq!((pattern(&game).as_str(), game.hints), (known, 1));
    }
}

#[test]
fn a_repeated_word_locks_only_where_it_was_spelt() {
    for (word, words) in [(None, vec![0, 2]), (Some(2), vec![2]), (Some(1), vec![0]), (Some(99), vec![0])] {
        let mut game = game("rabbit donkey turkey horse sheep mouse goat duck", "9x5", Some("Go on, go"));
        find_all(&mut game);
        assert_eq!(
            play(&mut game, Move::FinaleWords { answer: "go".into(), word }),
            [Event::FinaleLocked { words }]
        );
    }
}

#[test]
fn a_reshuffle_is_free_and_giving_up_tells_the_message() {
    let mut game = in_finale();
    let before = view(&game).finale.unwrap().letters;
    assert_eq!(play(&mut game, Move::Reshuffle), []);
    let after = view(&game).finale.unwrap().letters;
    assert!(before != after && crate::scramble::same_letters(&before, &after));
    assert_eq!(play(&mut game, Move::GiveUp), [Event::Finished { message: Some("A hay ox".into()) }]);
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.unranked, outcome.merit.score),
        (Some(Unranked::GaveUp), Score::Milliseconds(30_000))
    );
}

#[test]
fn giving_up_the_search_tells_where_each_word_lies_and_is_not_ranked() {
    let mut game = game("cat dog hen goat", "4", Some("Moo!"));
    assert_eq!(view(&game).missed_paths().count(), 0);
    assert_eq!(play(&mut game, Move::GiveUp), [Event::Finished { message: Some("Moo!".into()) }]);
    assert_eq!(view(&game).missed_paths().count(), 4);
    assert_eq!(game.outcome().unwrap().unranked, Some(Unranked::NothingSolved));
}

#[test]
fn the_shared_result_has_the_time_against_par_and_spoils_nothing() {
    let mut game = game("cat dog hen goat", "4", Some("Moo!"));
    play(&mut game, Move::Hint);
    find_all(&mut game);
    assert!(view(&game).recap.is_none());
    play(&mut game, words("moo"));
    // Four words at 4 + 4 seconds and three letters at 2 are 38 seconds.
    let share = view(&game).recap.unwrap().share;
    assert_eq!(share, "wordyard search: Word Search\n0:50 (par 0:45), 1 hint\n💡🟩🟩🟩⭐");
}

fn moves(puzzle: &Puzzle) -> impl Strategy<Value = Move> + use<> {
    let cell = || (0..6_usize, 0..6_usize).prop_map(|(row, col)| Cell { row, col });
    let finds: Vec<Move> = puzzle.answers().map(|answer| claim(answer.place.line().unwrap())).collect();
    prop_oneof![
        3 => prop::sample::select(finds),
        2 => (cell(), cell()).prop_map(|(from, to)| Move::Claim { from, to }),
        1 => Just(Move::Hint),
        1 => prop::sample::select(&["moo", "o om", ""][..]).prop_map(words),
        1 => prop::sample::select(&["moo", "omo", "", "é"][..]).prop_map(message),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn events_view_and_outcome_always_agree(
        actions in prop::collection::vec(moves(&puzzle("cat dog hen goat", "4", Some("Moo!"))), 0..60),
    ) {
        let mut game = game("cat dog hen goat", "4", Some("Moo!"));
        let mut finds = 0;
        let mut finished_at = None;
        for (second, action) in (0..).zip(&actions) {
            let events = game.play(action, Duration::from_secs(second));
            prop_assert_eq!(events.is_empty(), finished_at.is_some());
            for event in events {
                match event {
                    Event::Found { .. } => finds += 1,
                    Event::Finished { .. } => finished_at = Some(second),
                    _ => {}
                }
            }
            let view = view(&game);
            prop_assert_eq!(view.found_count(), finds);
            prop_assert_eq!(view.finale.is_some(), finds == 4 && finished_at.is_none());
            let score = finished_at.map(|second| Score::Milliseconds(1000 * (second + 20 * u64::from(view.hints))));
            prop_assert_eq!(game.outcome().map(|outcome| outcome.merit.score), score);
        }
    }
}
