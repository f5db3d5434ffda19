//! Filler hides the words, and spells nothing unwelcome.

use super::{generate, judge};
use crate::support::Home;

#[test]
fn an_alphabets_share_of_the_filler_follows_its_share_of_the_words() {
    // The digits are 2 of 30 letters, and π is 1 of 26.
    for (word, percent) in [("Apollo 11", 5..=8), ("π day", 2..=6)] {
        let puzzles = generate(&format!("rocket orbit planet comet '{word}' --size 12 --count 40"));
        let filler: Vec<char> = puzzles.iter().flat_map(|it| Vec::from_iter(it.leftover().chars())).collect();
        let foreign =
            100 * filler.iter().filter(|letter| !letter.is_ascii_uppercase()).count() / filler.len();
        assert!(percent.contains(&foreign), "{word}: {foreign}");
    }
}

#[test]
fn a_secret_word_or_a_message_brings_the_block_list_of_its_script() {
    let russian = judge::blocked_words("ru");
    let russian: Vec<&str> = russian.iter().map(String::as_str).collect();
    let request = "search generate cat dog --size 15 --seed 1 --format json";
    judge::passed(&Home::new().ok(&format!("{request} --secret-word привет --count 200")), &russian);

    // A row of this grid would be the rude word.
    let rude = russian.iter().find(|word| word.chars().count() == 3).unwrap();
    let run = Home::new().run(&format!("search generate cat --size 3x2 --seed 1 --message {rude}"));
    run.failed(1, &["blocked"]);
}

#[test]
fn the_second_tier_and_english_words_are_avoided_in_every_language() {
    let english = [judge::blocked_words("en"), judge::built_in_list("en", "avoided")].concat();
    for (tag, words) in
        [("en", "otter badger"), ("es", "perro gato"), ("fr", "chien chat"), ("de", "Hund Katze")]
    {
        let own = judge::built_in_list(tag, "avoided");
        let avoided: Vec<&str> = english.iter().chain(&own).map(String::as_str).collect();
        let request =
            format!("search generate {words} --language {tag} --size 15 --count 30 --seed 1 --format json");
        judge::passed(&Home::new().ok(&request), &avoided);
    }
}

#[test]
fn hate_numbers_are_avoided() {
    let numbers = judge::built_in_list("numbers", "avoided");
    let lines = Home::new().ok("search generate --numbers --size 20 --count 20 --seed 1 --format json");
    judge::passed(&lines, &Vec::from_iter(numbers.iter().map(String::as_str)));
}

#[test]
fn an_avoided_word_may_be_listed_drawn_or_spelt_on_purpose() {
    assert_eq!(generate("fat --pick 1")[0].answers(), ["FAT"]);
    assert_eq!(generate("cat --size 3x2 --message die")[0].leftover(), "DIE");
}

#[test]
fn check_gives_a_notice_for_an_avoided_word_and_passes() {
    let home = Home::new();
    home.write("words.txt", "zoo\n");
    let run = home.feed("search check - --words-file words.txt", "ZOO\nDIE\n");
    assert!(run.stderr.contains("DIE (A2 right)"), "{}", run.stderr);
    run.succeeded();
}

#[test]
fn the_answers_of_a_times_table_are_hidden() {
    for table in [3, 5, 7, 8, 12] {
        let answers = Vec::from_iter((4..=12).map(|times| (times * table).to_string())).join(" ");
        assert_eq!(generate(&format!("{answers} --count 2"))[0].words.len(), 9);
    }
}

#[test]
fn the_letters_of_a_padded_message_are_in_the_filler_too() {
    for (message, marks, in_message) in [("Room 101", "0123456789", 3), ("Año", "Ñ", 1), ("мир", "МИР", 3)]
    {
        let puzzles =
            generate(&format!("cat dog horse --message '{message}' --pad-message --size 12 --count 5"));
        let leftover = String::from_iter(puzzles.iter().map(|puzzle| puzzle.leftover()));
        assert!(leftover.matches(|it| marks.contains(it)).count() > 5 * (in_message + 1), "{message}");
    }
}

#[test]
fn filler_keeps_to_the_alphabet_of_a_language_that_shares_its_script() {
    for (words, foreign) in [
        ("кіт їжак собака ґава", "ЫЭЪЁ"),
        ("мачка јеж љиљан ђак", "ЫЭЙЩЬЮЯ"),
        ("گربه پرنده ماهی کلاغ", "ةيكى"),
    ] {
        let leftover = generate(&format!("{words} --size 20"))[0].leftover();
        assert!(!leftover.contains(|it| foreign.contains(it)), "{words}: {leftover}");
    }
}

#[test]
fn one_chinese_word_is_hidden_among_other_characters() {
    let leftover = generate("铅笔 --size 8")[0].leftover();
    assert!(std::collections::HashSet::<char>::from_iter(leftover.chars()).len() > 20, "{leftover}");
}
