//! Who the words are for, and how long they last.

use std::collections::{HashMap, HashSet};
use std::fs;

use serde_json::Value;

use crate::support::Home;

/// A word as its theme's file has it.
struct Listed {
    audience: String,
    plain: String,
    oblique: String,
}

fn data(path: &str) -> String {
    fs::read_to_string(format!("{}/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn listed_in(theme: &str) -> HashMap<String, Listed> {
    let mut words = HashMap::new();
    for section in data(&format!("themes/{theme}.txt")).split("\n[").skip(1) {
        let (audience, lines) = section.split_once("]\n").unwrap();
        for (word, clues) in lines.lines().filter_map(|line| line.split_once(": ")) {
            let (plain, oblique) = clues.split_once(" | ").unwrap();
            words.insert(
                word.into(),
                Listed { audience: audience.into(), plain: plain.into(), oblique: oblique.into() },
            );
        }
    }
    words
}

/// The audience of each English theme, by its title.
fn audiences_of_themes() -> HashMap<String, String> {
    let head = |name: String| {
        let file = data(&format!("themes/{name}.txt"));
        let value = |label| file.lines().find_map(|line| line.strip_prefix(label)).unwrap().to_owned();
        (value("title: "), value("audience: "))
    };
    wordyard::WordSearch::theme_names().into_iter().map(head).collect()
}

fn made(game: &str, options: &str) -> Vec<Value> {
    Home::new().json(&format!("{game} generate --seed 1 {options}"))
}

/// One field of every word.
fn of_words<'a>(puzzles: &'a [Value], field: &str) -> Vec<&'a str> {
    let words = puzzles.iter().flat_map(|puzzle| puzzle["words"].as_array().unwrap());
    words.map(|word| word[field].as_str().unwrap()).collect()
}

fn titles(puzzles: &[Value]) -> Vec<&str> {
    puzzles.iter().map(|puzzle| puzzle["title"].as_str().unwrap()).collect()
}

fn finales(puzzles: &[Value]) -> Vec<&str> {
    puzzles
        .iter()
        .map(|it| it["message"]["text"].as_str().or(it["riddle"]["text"].as_str()).unwrap())
        .collect()
}

#[track_caller]
fn assert_no_repeats(texts: Vec<&str>) {
    let mut seen = HashSet::new();
    for text in texts {
        assert!(seen.insert(text), "{text} is repeated");
    }
}

#[test]
fn the_difficulty_chooses_the_audience_and_the_clue_unless_told_otherwise() {
    let listed = listed_in("farm");
    for game in ["search", "scramble"] {
        for (options, oldest, is_oblique) in [
            ("", "children", false),
            ("--difficulty hard", "adults", true),
            ("--audience adults", "adults", false),
            ("--difficulty hard --audience infants", "infants", true),
            ("--style infant", "infants", false),
            ("--style infant --difficulty medium", "children", false),
        ] {
            let puzzles = made(game, &format!("--theme farm --pick 5 --count 20 {options}"));
            let words = Vec::from_iter(of_words(&puzzles, "text").into_iter().map(|text| &listed[text]));
            let has = |audience: &&str| words.iter().any(|word| word.audience == *audience);
            assert_eq!(
                ["adults", "children", "infants"].into_iter().find(has),
                Some(oldest),
                "{game} {options}"
            );
            let clues = words.iter().map(|word| if is_oblique { &word.oblique } else { &word.plain });
            assert_eq!(of_words(&puzzles, "clue"), Vec::from_iter(clues), "{game} {options}");
            assert_eq!(puzzles[0]["difficulty"] == "easy", options == "--style infant");
        }
    }
}

#[test]
fn a_draw_reaches_higher_only_when_its_theme_runs_short() {
    let listed = listed_in("jazz");
    let for_children = listed.values().filter(|word| word.audience != "adults").count();
    let puzzles = made("search", &format!("--theme jazz --pick {}", for_children + 3));
    let texts = of_words(&puzzles, "text");
    assert_eq!(texts.len(), for_children + 3);
    assert!(texts.iter().filter(|&&text| listed[text].audience != "adults").count() > for_children / 2);
}

#[test]
fn nearly_every_word_for_infants_has_at_most_seven_letters() {
    let named = "--theme space --theme science --theme plants --theme jazz --theme spanish-animals";
    for game in ["search", "scramble"] {
        for options in ["--all-themes", "--all-themes --finale", named] {
            let puzzles = made(game, &format!("{options} --audience infants --count 35"));
            let answers = of_words(&puzzles, "answer");
            let short = answers.iter().filter(|answer| answer.chars().count() <= 7).count();
            assert!(short * 100 > answers.len() * 95, "{game} {options}: {short} of {}", answers.len());
        }
    }
}

#[test]
fn letters_limits_a_pool_and_says_when_it_cannot() {
    for game in ["search", "scramble"] {
        let puzzles = made(game, "--all-themes --letters 4-5 --count 10");
        let lengths: HashSet<_> = of_words(&puzzles, "answer").into_iter().map(str::len).collect();
        assert_eq!(lengths, HashSet::from([4, 5]));
    }
    let home = Home::new();
    home.run("search generate --theme farm --letters 30-40").failed(1, &["30-40 letters", "widen --letters"]);
    home.run("search generate --letters 6-3").failed(2, &["as in 3-6"]);
    home.run("search generate cat horse --letters 3").failed(0, &["every puzzle uses all", "--pick"]);
}

#[test]
fn themes_suit_the_audience_with_its_own_first_and_those_already_used_last() {
    let audiences = audiences_of_themes();
    let count = |audience| audiences.values().filter(|own| *own == audience).count();
    let (children, infants) = (count("children"), count("infants"));
    let puzzles = made("search", &format!("--all-themes --pick 2 --count {}", children + infants + 1));
    let found = Vec::from_iter(titles(&puzzles).into_iter().map(|title| audiences[title].as_str()));
    assert_eq!(found, [vec!["children"; children], vec!["infants"; infants], vec!["children"]].concat());
    assert_no_repeats(titles(&puzzles[1..]));

    let home = Home::new();
    for audience in ["infants", "children", "adults"] {
        let puzzle = home.json(&format!("search generate --audience {audience}"));
        assert_eq!(audiences[titles(&puzzle)[0]], audience);
    }
    // A puzzle with a title of its own is known by its words.
    home.ok("search generate --all-themes --seed 1 --count 2 --title Ours -o used.json");
    let next = home.json("search generate --all-themes --seed 1 --count 2 --exclude used.json");
    assert_eq!(titles(&next), titles(&puzzles[2..4]));
}

#[test]
fn a_year_for_adults_repeats_no_word_and_no_saying() {
    let request = "--all-themes --audience adults --finale --no-repeats";
    let year = made("search", &format!("{request} --count 365"));
    assert_eq!(of_words(&year, "answer").len(), 365 * 15);
    assert_no_repeats(of_words(&year, "answer"));
    assert_no_repeats(finales(&year));
    assert_eq!(made("search", &format!("{request} --start-at 250 --count 2")), year[249..251]);
}

#[test]
fn a_word_of_the_pool_is_the_finale_once_the_sayings_are_used() {
    let puzzles = made("search", "--theme animals --pick 3 --count 14 --finale --no-repeats");
    assert_no_repeats([of_words(&puzzles, "text"), finales(&puzzles)].concat());
    assert!(listed_in("animals").contains_key(finales(&puzzles)[13]));
}

#[test]
fn riddles_suit_the_theme_and_need_not_repeat_across_themes() {
    let riddles = data("riddles.txt");
    let sheets = made("scramble", "--theme farm --finale --count 3");
    for answer in finales(&sheets) {
        let suits =
            |line: &str| line.split_once(&format!(" | {answer} | ")).is_some_and(|it| it.1.contains("farm"));
        assert!(riddles.lines().any(suits), "{answer}");
    }
    let request = "--theme farm --theme animals --theme pets --theme food --finale --no-repeats";
    let sheets = made("scramble", &format!("{request} --count 12"));
    assert_no_repeats(of_words(&sheets, "answer"));
    assert_no_repeats(finales(&sheets));
    assert_eq!(made("scramble", &format!("{request} --start-at 6")), sheets[5..6]);
}

#[test]
fn the_timed_scramble_deals_for_its_audience_and_hints_obliquely_first() {
    let listed = listed_in("farm");
    let game = "scramble play --theme farm --audience infants --level 3 --seed 1 --seconds 600";
    let said = Home::new().feed(game, "/hint\n/hint\n/quit\n").succeeded();
    let hints = Vec::from_iter(said.lines().filter_map(|line| Some(line.split_once("Hint: ")?.1)));
    let word = listed.values().find(|word| word.oblique == hints[0]).unwrap();
    assert_eq!([&word.audience, &word.plain], ["infants", hints[1]]);
}
