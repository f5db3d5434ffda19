//! The leftover letters are exactly the message. The judge checks that; these see that it comes about.

use super::{CLASSROOM, generate, generate_one};
use crate::support::Home;

#[test]
fn a_message_works_from_a_list_or_a_pool_with_the_size_given_or_chosen() {
    let sources =
        [CLASSROOM, &format!("{CLASSROOM} --size 12"), "--theme animals", "--theme animals --size 13x11"];
    for source in sources {
        for difficulty in ["easy", "medium", "hard", "expert"] {
            let request =
                format!("{source} --message 'Well done, everyone in class!' --difficulty {difficulty}");
            for puzzle in generate(&format!("{request} --count 3")) {
                assert_eq!(puzzle.message.unwrap().answer, "WELLDONEEVERYONEINCLASS");
            }
        }
    }
}

#[test]
fn a_message_works_with_a_long_fixed_list() {
    let list = Vec::from_iter(include_str!("../../fixtures/lists/big100.txt").lines().take(60)).join(" ");
    assert_eq!(generate_one(&format!("{list} --message 'Well done'")).leftover(), "WELLDONE");
    // This one is refused if the packer holds out for an even mix of directions.
    let hard = generate_one(&format!("{list} --message 'Well done' --difficulty hard --seed 3"));
    assert_eq!(hard.message.unwrap().answer, "WELLDONE");
}

#[test]
fn a_message_is_shuffled_at_hard() {
    assert_ne!(
        generate_one("--theme animals --message 'Well done' --difficulty hard").leftover(),
        "WELLDONE"
    );
}

#[test]
fn a_message_works_with_shapes_no_crossing_no_repeats_and_other_languages() {
    let options = [
        "--shape heart",
        "--shape star --size 15",
        "--no-crossing",
        "--no-crossing --size 10",
        "--no-repeats",
        "--pick 8",
    ];
    for option in options {
        let puzzles = generate(&format!("--theme animals --message 'Well done' {option} --count 3"));
        assert!(puzzles.iter().all(|puzzle| puzzle.leftover() == "WELLDONE"), "{option}");
    }
    assert_eq!(
        generate_one("Hund Katze Maus Vogel Pferd --language de --message Grüße").leftover(),
        "GRUESSE"
    );
}

#[test]
fn every_built_in_theme_has_a_finale() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/themes")).unwrap() {
        let theme = file.unwrap().path().file_stem().unwrap().display().to_string();
        assert!(
            generate(&format!("--theme {theme} --finale --count 2")).iter().all(|it| it.message.is_some())
        );
    }
}

#[test]
fn a_finale_is_drawn_for_each_puzzle_even_from_a_plain_list() {
    let puzzles = generate(&format!("{CLASSROOM} --finale --count 10"));
    let sayings: Vec<_> = puzzles.into_iter().map(|puzzle| puzzle.message.unwrap().text).collect();
    assert!(sayings.iter().any(|saying| *saying != sayings[0]));
}

#[test]
fn a_message_that_cannot_fit_says_by_how_many_letters() {
    let attempt =
        |message| Home::new().run(&format!("search generate cat dog --size 3 --seed 1 --message {message}"));
    attempt("a").failed(1, &["2 letters too few"]);
    attempt("abcde").failed(1, &["2 letters too many"]);
    attempt("abc").succeeded();
}

#[test]
fn a_message_may_not_spell_a_second_copy_of_a_word() {
    let run = Home::new().run("search generate cat --message cat --size 3x2 --seed 1");
    run.failed(1, &["repeating a word"]);
}

#[test]
fn a_grid_with_a_message_keeps_its_difficultys_mix_of_directions() {
    for (difficulty, diagonal, backwards) in
        [("medium", 0..=0, 40..=60), ("hard", 35..=55, 40..=60), ("expert", 40..=75, 55..=80)]
    {
        let puzzles = Home::new().json(&format!(
            "search generate --theme animals --finale --seed 1 --count 12 --difficulty {difficulty}"
        ));
        let words = puzzles.iter().flat_map(|puzzle| puzzle["words"].as_array().unwrap());
        let ways: Vec<_> = words.map(|word| word["direction"].as_str().unwrap()).collect();
        let percent = |test: fn(&str) -> bool| 100 * ways.iter().filter(|way| test(way)).count() / ways.len();
        let mix = (percent(|way| way.len() == 2), percent(|way| ["W", "N", "NW", "SW"].contains(&way)));
        assert!(diagonal.contains(&mix.0) && backwards.contains(&mix.1), "{difficulty}: {mix:?}");
    }
}
