use std::collections::HashSet;
use std::time::Duration;

use super::game::{Event, Move, Refusal, WheelGame};
use super::lexicon::{EVERYDAY, Tally, is_everyday};
use super::*;
use crate::game::{Game, Score};
use crate::words::{BlockList, Language, WordSpec, real_words};

/// The wheel of CHOCOLATE that has H at its centre.
fn chocolate() -> Wheel {
    let spec = WheelSpec { words: WordSpec::of_words(["Chocolate"]), ..WheelSpec::new("1") };
    let wheels = (1..).map_while(|number| WheelMaker::new(spec.clone(), number).ok()?.wheel(number).ok());
    wheels.into_iter().find(|wheel| wheel.centre == 'H').unwrap()
}

fn play(game: &mut WheelGame, text: &str) -> Vec<Event> {
    game.play(&Move::Word { text: text.into() }, Duration::ZERO)
}

#[test]
fn the_everyday_words_are_sorted_real_and_not_blocked() {
    let blocked = BlockList::new(Language::ENGLISH);
    assert!(EVERYDAY.words().is_sorted_by(|one, next| one < next));
    for word in EVERYDAY.words() {
        assert!(
            (3..=9).contains(&word.len()) && real_words::contains(word) && !blocked.forbids(word),
            "{word}"
        );
    }
    assert!(["cats", "boxes", "cities", "mice", "walks"].iter().all(|plural| !is_everyday(plural)));
}

#[test]
fn ten_years_of_dailies_have_no_wheel_twice() {
    let mut seen = HashSet::new();
    // A month's wheels come from its own run of the words, so its last is the first that another month could have.
    for month in 0..121 {
        for day in [0, 30] {
            let wheel = daily_wheel("1", month, day).unwrap();
            assert!(seen.insert((Tally::of(&String::from_iter(&wheel.rim)), wheel.centre)), "{month} {day}");
        }
    }
}

#[test]
fn each_refusal_says_why_and_changes_nothing() {
    let mut game = WheelGame::new(chocolate());
    play(&mut game, "cheat");
    let cases = [
        ("hat", Refusal::TooShort),
        ("", Refusal::TooShort),
        ("coat", Refusal::NoCenter),
        ("CHEAT", Refusal::FoundAlready),
        ("hocel", Refusal::NotInList),
        ("heath", Refusal::NotOnWheel),
        ("שלום", Refusal::NotOnWheel),
    ];
    for (text, why) in cases {
        assert!(!game.can_apply(&Move::Word { text: text.into() }, Duration::ZERO));
        assert_eq!(play(&mut game, text), [Event::Refused { why }], "{text}");
    }
    assert_eq!(game.view(Duration::ZERO).found.len(), 1);
}

#[test]
fn words_score_by_their_length_and_the_last_everyday_one_ends_the_game() {
    let wheel = chocolate();
    assert_eq!(["each", "cheat", "chalet", "chocolate"].map(|word| wheel.points(word)), [1, 5, 6, 18]);
    let mut game = WheelGame::new(wheel.clone());
    let bonus = &wheel.also[0];
    assert!(matches!(&play(&mut game, bonus)[..], [Event::Found(word)] if word.is_bonus));
    let events = Vec::from_iter(wheel.words.iter().flat_map(|word| play(&mut game, word)));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Reached { .. })).count(), 3);
    assert_eq!(events.last(), Some(&Event::Finished));
    let points: u32 = wheel.words.iter().chain([bonus]).map(|word| wheel.points(word)).sum();
    assert_eq!(game.outcome().unwrap().merit.score, Score::Points(points.into()));
}

#[test]
fn a_view_has_no_word_that_is_still_to_find_until_the_player_gives_up() {
    let wheel = chocolate();
    let mut game = WheelGame::new(wheel.clone());
    play(&mut game, "cheat");
    game.play(&Move::Shuffle, Duration::ZERO);
    let view = game.view(Duration::ZERO);
    assert_eq!(view.remaining_count(), wheel.words.len() - 1);
    assert!(view.rim != wheel.rim && Tally::of(&String::from_iter(&view.rim)) == Tally::of("cocolate"));
    let json = serde_json::to_string(&view).unwrap();
    assert!(
        wheel.words.iter().all(|word| word == "cheat" || !json.contains(&format!("\"{word}\""))),
        "{json}"
    );
    game.play(&Move::GiveUp, Duration::ZERO);
    let recap = game.view(Duration::ZERO).recap.unwrap();
    assert_eq!(recap.missed.len(), wheel.words.len() - 1);
    assert!(!recap.share.contains("cheat") && game.outcome().unwrap().unranked.is_none());
}
