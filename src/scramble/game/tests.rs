use std::sync::Arc;

use super::*;
use crate::random::Random;
use crate::scramble::{Deck, Scrambler, WordStock};
use crate::words::{BlockList, Entry, Language, Word};

/// Deals the same card every time.
struct Rigged(Scrambler, Scramble, Vec<String>);

impl Dealer for Rigged {
    fn deal(&mut self, _: Level) -> Option<Card> {
        Some(Card {
            scramble: self.1.clone(),
            clues: self.2.clone(),
            definitions: Vec::new(),
            spellings: Default::default(),
        })
    }

    fn note_dealt(&mut self, _: &Card) {}

    fn scrambler(&self) -> &Scrambler {
        &self.0
    }
}

/// A game and its fake clock.
struct TestGame(ScrambleGame, Duration);

impl TestGame {
    fn dealing(word: &str, scrambled: &str, clues: &[&str], level: u8, seconds: Option<u32>) -> Self {
        let language = Language::default();
        let scrambler = Scrambler::new(&[], language, BlockList::new(language));
        let scramble = scrambler
            .scramble(Word::new(&Entry::new(word), language).unwrap(), &mut Random::new("", "", 0))
            .unwrap();
        let dealer = Rigged(
            scrambler,
            Scramble { letters: language.letters(scrambled), ..scramble },
            clues.iter().map(|it| it.to_string()).collect(),
        );
        Self(
            ScrambleGame::new("Cats".into(), Box::new(dealer), level.try_into().unwrap(), seconds),
            Duration::ZERO,
        )
    }

    fn cat(level: u8) -> Self {
        Self::dealing("cat", "tac", &[], level, None)
    }

    /// Shows a word if none is in play, waits, and moves.
    fn after(&mut self, milliseconds: u64, action: Move) -> Vec<Event> {
        self.0.play(&Move::Next, self.1);
        self.1 += Duration::from_millis(milliseconds);
        self.0.play(&action, self.1)
    }

    /// Plays a word for each character: `+` is right and `-` is skipped. Gives the last word's events.
    fn run(&mut self, words: &str) -> Vec<Event> {
        words
            .chars()
            .map(|word| self.after(1000, if word == '+' { answer("cat") } else { Move::Skip }))
            .last()
            .unwrap_or_default()
    }

    fn view(&self) -> View {
        self.0.view(self.1)
    }

    fn hints(&mut self, count: usize) -> Vec<String> {
        let text = |events: Vec<Event>| {
            if let [Event::Hint { text, .. }] = &events[..] { text.clone() } else { panic!("{events:?}") }
        };
        (0..count).map(|_| text(self.after(0, Move::Hint))).collect()
    }
}

fn answer(text: &str) -> Move {
    Move::Answer { text: text.into() }
}

fn failed(why: Failure) -> Event {
    Event::Failed { why, answer: "CAT".into(), also: vec!["ACT".into()] }
}

#[test]
fn an_answer_is_judged_by_its_letters_and_its_time() {
    let right = |answer: &str, misplaced, seconds_left, points| Event::Right {
        answer: answer.into(),
        misplaced,
        seconds_left,
        points,
    };
    let cases = [
        (12_000, answer("cat"), right("CAT", 2, 68, 136)),
        (12_999, answer(" C a T "), right("CAT", 2, 68, 136)),
        (0, answer("act"), right("ACT", 3, 80, 240)),
        (79_999, answer("cat"), right("CAT", 2, 1, 2)),
        (80_000, answer("cat"), failed(Failure::TimeUp)),
        (80_000, Move::Hint, failed(Failure::TimeUp)),
        (0, answer("cta"), failed(Failure::Wrong)),
        (0, answer("tac"), failed(Failure::Wrong)),
        (0, Move::Skip, failed(Failure::Skipped)),
        (0, answer("cot"), Event::Typo),
        (0, answer("cats"), Event::Typo),
    ];
    for (milliseconds, action, event) in cases {
        assert_eq!(TestGame::cat(1).after(milliseconds, action), [event]);
    }
}

#[test]
fn any_real_word_is_right_but_a_blocked_one() {
    for (word, scrambled, typed) in [("lemon", "nomle", "melon"), ("least", "tslae", "tales")] {
        assert!(matches!(
            TestGame::dealing(word, scrambled, &[], 3, None).after(0, answer(typed))[..],
            [Event::Right { .. }]
        ));
    }
    let rude: String = "tihs".chars().rev().collect();
    let mut game = TestGame::dealing("this", "hsti", &[], 2, None);
    assert_eq!(game.after(0, answer(&rude)), [Event::NotAccepted]);
    assert_eq!(
        game.after(0, Move::Skip),
        [Event::Failed { why: Failure::Skipped, answer: "THIS".into(), also: vec!["HITS".into()] }]
    );
}

#[test]
fn the_clock_runs_through_a_typo_and_a_shuffle_changes_only_the_display() {
    let mut game = TestGame::cat(1);
    game.after(5000, answer("dog"));
    game.after(5000, Move::Shuffle);
    assert_ne!(spell(&game.view().letters), "TAC");
    assert_eq!(game.view().milliseconds_left, 70_000);
    game.after(2000, answer("cat"));
    assert_eq!(game.view().score, 136);
}

#[test]
fn runs_change_the_time_and_the_level() {
    // The starting level and the words, then the level, seconds, right run and failed run.
    let cases = [
        (1, "+", (1, 80, 1, 0)),
        (1, "++", (1, 90, 2, 0)),
        (1, "++-", (1, 90, 0, 1)),
        (1, "--", (1, 70, 0, 2)),
        (1, "--+", (1, 70, 1, 0)),
        (1, "+-+-+-", (1, 80, 0, 1)),
        (1, "+++", (2, 70, 0, 0)),
        (2, "--++++", (3, 60, 0, 0)),
        (3, "++++", (3, 80, 4, 0)),
        (5, "------+--", (5, 10, 0, 2)),
    ];
    for (level, words, expected) in cases {
        let mut game = TestGame::cat(level);
        game.run(words);
        let view = game.view();
        assert_eq!(
            (view.level.index() + 1, view.seconds, view.right_run, view.failed_run),
            expected,
            "{words}"
        );
    }
}

#[test]
fn fixed_seconds_never_change() {
    let mut game = TestGame::dealing("cat", "tac", &[], 1, Some(5));
    for words in ["++", "--", "+++"] {
        game.run(words);
        assert_eq!(game.view().seconds, 5);
    }
}

#[test]
fn the_game_is_won_or_lost_from_each_level() {
    for (level, seconds, to_lose, to_win) in
        [(1, 80, 3, 25), (2, 70, 4, 22), (3, 60, 5, 18), (4, 50, 6, 13), (5, 40, 7, 7)]
    {
        assert_eq!(TestGame::cat(level).view().seconds, seconds);
        for (word, needed, how) in [("-", to_lose, GameEnd::Lost), ("+", to_win, GameEnd::Won)] {
            let mut game = TestGame::cat(level);
            game.run(&word.repeat(needed - 1));
            assert_eq!(game.0.outcome(), None);
            assert_eq!(game.run(word).last(), Some(&Event::Ended { how }));
            assert_eq!(game.0.outcome().unwrap().merit.score, Score::Points(game.view().score));
            assert_eq!(game.run("+"), []);
        }
    }
}

#[test]
fn definitions_come_round_without_end_and_never_hold_the_word() {
    let clues = ["It purrs", "A bobcat's cousin", "It mews", "It purrs"];
    assert_eq!(
        TestGame::dealing("cat", "tac", &clues, 1, None).hints(100),
        ["It purrs", "It mews"].repeat(50)
    );
    let mut game = TestGame::dealing("cat", "tac", &["It purrs", "It purrs"], 1, None);
    for _ in 0..3 {
        assert_eq!(game.after(0, Move::Hint), [Event::Hint { text: "It purrs".into(), is_only: true }]);
    }
    assert_eq!(TestGame::cat(1).after(0, Move::Hint), [Event::NoDefinition]);
}

#[test]
fn letters_give_half_of_a_word_which_then_scores_but_does_not_rank() {
    let mut game = TestGame::dealing("otter", "retto", &[], 3, None);
    for letter in ['O', 'T'] {
        assert_eq!(game.after(0, Move::Letter), [Event::Letter { letter: letter.into() }]);
        assert_eq!(game.view().can_take_letter, letter == 'O');
    }
    assert_eq!(game.after(0, Move::Letter), [Event::NoMoreLetters]);
    assert_eq!(game.view().known, [Some('O'.into()), Some('T'.into()), None, None, None]);
    game.after(0, answer("otter"));
    game.after(10_000, answer("otter"));
    game.after(0, Move::Quit);
    let Outcome { merit, hints, .. } = game.0.outcome().unwrap();
    assert_eq!(
        (merit.score, merit.climb.unwrap().ranking_points, hints),
        (Score::Points(4 * 60 + 4 * 50), 4 * 50, 2)
    );
}

#[test]
fn a_stored_game_whose_hints_were_letters_replays_as_it_was_played() {
    let card = r#"{"type":"dealt","card":{"text":"Bär","letters":["B","A","E","R"],"scrambled":["R","E","A","B"],
        "also":[],"clues":[],"definitions":[]}}"#;
    let log = [
        (Move::Next, card),
        (Move::Hint, r#"{"type":"hint","text":"It starts with B"}"#),
        (answer("bär"), r#"{"type":"right","letters":["B","A","E","R"]}"#),
        (Move::Quit, "null"),
    ];
    let mut game = TestGame::cat(2);
    for (action, ruling) in log {
        game.0.apply(
            &action,
            serde_json::from_str::<Option<Ruling>>(ruling).unwrap().as_ref(),
            Duration::ZERO,
        );
    }
    let recap = game.view().recap.unwrap();
    assert_eq!((recap.ranking_points, recap.words[0].hints, &*recap.words[0].answer), (4 * 70, 1, "BAER"));
}

#[test]
fn staying_at_a_level_adds_points_but_nothing_that_ranks() {
    let mut staying = TestGame::cat(1);
    staying.run(&"++-".repeat(40));
    staying.after(0, Move::Quit);
    let mut winning = TestGame::cat(1);
    winning.run(&"+".repeat(25));
    let [staying, winning] = [staying, winning].map(|game| game.0.outcome().unwrap().merit);
    assert!(
        matches!((staying.score, winning.score), (Score::Points(more), Score::Points(less)) if more > less)
    );
    // Two letters move each time, with 79, 79 and 89 seconds left.
    assert_eq!(staying.climb, Some(Climb { levels: 0, ranking_points: 2 * (79 + 79 + 89) }));
    assert_eq!(
        winning.climb.map(|it| (it.levels, Score::Points(it.ranking_points))),
        Some((5, winning.score))
    );
}

#[test]
fn the_shared_result_marks_each_word_and_names_none() {
    let mut game = TestGame::dealing("cat", "tac", &["It purrs"], 1, None);
    game.run("-+");
    game.hints(1);
    game.run("+++");
    assert_eq!(game.view().recap, None);
    game.after(0, Move::Quit);
    let recap = game.view().recap.unwrap();
    assert_eq!(recap.share, "wordyard scramble: Cats\n1 level cleared, 632 points\n1 ❌🟩💡🟩\n2 🟩");
    assert_eq!((recap.words.len(), recap.right_answers().count()), (6, 4));
}

fn deck(own: &str, common: &str) -> Deck {
    let entries = |words: &str| words.split_whitespace().map(Entry::new).collect();
    Deck::new(Arc::new(WordStock::new(Vec::into(entries(own)), entries(common), Language::default())), "1")
}

fn deal(deck: &mut Deck, count: usize) -> Vec<Card> {
    let mut next = || {
        let card = deck.deal(Level::FIRST).unwrap();
        deck.note_dealt(&card);
        card
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn words_met_lately_come_last_and_the_oldest_of_them_first() {
    let met = ["HEN", "DOG", "COW", "DOG"].map(String::from).to_vec();
    let cards = deal(&mut deck("", "cow dog hen pig").avoiding(met), 4);
    assert_eq!(
        Vec::from_iter(cards.iter().map(|card| &card.scramble.word.text)),
        ["pig", "cow", "dog", "hen"]
    );
}

#[test]
fn rare_words_come_after_the_everyday_ones_but_before_any_repeat() {
    let stock = WordStock::new(
        Vec::new().into(),
        crate::words::built_in::scramble_words().collect(),
        Language::default(),
    );
    let mut first_level = Deck::new(Arc::new(stock), "1").avoiding(vec!["CAT".into()]);
    let words = first_level.upcoming(Level::FIRST, usize::MAX);
    let rare = std::collections::BTreeSet::from_iter(include_str!("../../../data/scramble/rare.txt").lines());
    assert!(["poi", "gal", "auk"].iter().all(|word| rare.contains(word)));
    let (everyday, later) = words.split_at(words.len() - rare.len() - 1);
    assert!(everyday.len() >= 300);
    assert_eq!(rare, later[..rare.len()].iter().map(String::as_str).collect());
    assert_eq!(later[rare.len()], "cat");
}

#[test]
fn a_theme_with_no_common_words_deals_the_nearest_lengths_first() {
    let cards = deal(&mut deck("zorblat qix xu vlorp wubz", ""), 6);
    let words = Vec::from_iter(cards.iter().map(|card| &card.scramble.word.text));
    assert_eq!(words, ["qix", "xu", "wubz", "vlorp", "zorblat", "qix"]);
}

#[test]
fn a_resumed_deck_deals_what_it_would_have_dealt() {
    let words = "cow dog hen pig yak elk";
    let cards = deal(&mut deck("", words), 9);
    for resumed_at in 0..cards.len() {
        let mut resumed = deck("", words);
        for card in &cards[..resumed_at] {
            resumed.note_dealt(card);
        }
        assert_eq!(deal(&mut resumed, 1)[0].scramble, cards[resumed_at].scramble);
    }
}

#[test]
fn a_deck_deals_the_theme_first_and_repeats_nothing_while_words_remain() {
    let entries = |words: &str| words.split(' ').map(Entry::new).collect();
    let stock =
        WordStock::new(Vec::into(entries("zix xiz aaa horse")), entries("dog hen pig"), Language::default());
    let mut deck = Deck::new(Arc::new(stock), "1");
    let cards: Vec<_> = (0..6).map(|_| deck.deal(Level::FIRST).unwrap().scramble).collect();
    let sorted = |cards: &[Scramble]| {
        std::collections::BTreeSet::from_iter(cards.iter().map(|card| card.word.text.clone()))
    };
    assert_eq!(sorted(&cards[..2]), ["xiz", "zix"].map(String::from).into());
    assert_eq!(sorted(&cards[2..5]), ["dog", "hen", "pig"].map(String::from).into());
    assert_eq!(cards[0].also, [cards[1].word.answer.clone()]);
    assert!(sorted(&cards[..2]).contains(&cards[5].word.text));
}

#[test]
fn a_russian_word_may_be_answered_without_the_dots_on_its_e() {
    let events = TestGame::dealing("ёлка", "каёл", &[], 2, None).after(1000, answer("елка"));
    assert!(matches!(events[0], Event::Right { .. }), "{events:?}");
}
