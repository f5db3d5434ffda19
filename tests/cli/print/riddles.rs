//! Riddle scrambles, and printing scramble sheets again.

use crate::support::Home;

const WITHOUT_P: &str =
    "scramble generate rabbit monkey giraffe --message 'Big top' --riddle 'Where is the circus?' --seed 1";
const CIRCUS: &str =
    "scramble generate rabbit monkey penguin --message 'Big top' --riddle 'Where is the circus?' --seed 1";

#[test]
fn the_sheet_circles_blanks_and_asks_the_riddle_and_only_the_key_answers_it() {
    let text = Home::new().ok(&format!("{CIRCUS} --key"));
    let (sheet, key) = text.split_once('\x0c').unwrap();
    assert!(sheet.contains("Where is the circus?") && sheet.contains("(_) (_) (_)   (_) (_) (_)"), "{sheet}");
    assert_eq!(sheet.matches("(_)").count(), 12);
    assert!(key.contains("(B) (I) (G)   (T) (O) (P)"), "{key}");
}

#[test]
fn words_that_lack_a_letter_of_the_message_are_refused_with_that_letter() {
    let home = Home::new();
    home.run(WITHOUT_P).failed(1, &["short of P", "--message"]);
    home.run("scramble generate rabbit --riddle Why?").failed(2, &["--message"]);
}

#[test]
fn a_sheet_prints_again_from_its_file_as_it_did_at_first() {
    let home = Home::new();
    for command in [CIRCUS, "scramble generate --theme space --difficulty hard --count 2 --seed 1"] {
        home.ok(&format!("{command} -o sheets.json"));
        for options in ["--key --hint first-letter", "--word-bank --format svg"] {
            assert_eq!(
                home.ok(&format!("scramble print sheets.json {options}")),
                home.ok(&format!("{command} {options}"))
            );
        }
    }
    home.ok("search generate cat -o search.json");
    home.run("scramble print search.json").failed(1, &["not a scramble sheet", "wordyard search print"]);
}

#[test]
fn a_sheet_from_the_first_release_still_prints() {
    let sheet = include_str!("../../fixtures/upgrade/sheet.json");
    let text = Home::new().feed("scramble print - --key", sheet).succeeded();
    assert!(text.contains("_ _ _ _ _ _\n") && text.contains("ijsbeer") && text.contains("de hond"), "{text}");
}

#[test]
fn blanks_show_apostrophes_and_spaces_and_only_the_phrase_is_right() {
    let text = Home::new().ok("scramble generate \"it's\" \"we're\" 'el perro' --key --seed 1");
    let (sheet, key) = text.split_once('\x0c').unwrap();
    for expected in ["_ _ ' _\n", "_ _ ' _ _\n", "L E / ", "_ _   _ _ _ _ _\n"] {
        assert!(sheet.contains(expected), "{expected} is not in {sheet}");
    }
    assert!(!key.contains("(or"), "{key}");
}

#[test]
fn a_key_offers_only_everyday_words_that_the_sheet_does_not_rule_out() {
    let home = Home::new();
    home.write("words.csv", "word,clue\nsun,Our star\nlemon,Sour fruit\npost,Letters\nspot,Dot\n");
    let key = |options: &str| home.ok(&format!("scramble generate --words-file words.csv --key {options}"));
    let plain = key("");
    assert!(plain.contains("lemon (or melon)") && plain.contains("sun\n"), "{plain}");
    assert!(!key("--hint clue").contains("(or"));
    assert!(key("--hint first-letter").contains("spot (or stop)"));
    let with_bank = key("--word-bank");
    assert!(with_bank.contains("lemon\n") && with_bank.contains("spot (or post)"), "{with_bank}");
    let sheet = home.json("scramble generate sun").remove(0);
    assert_eq!(sheet["words"][0]["also"], serde_json::json!(["NUS"]));
}

#[test]
fn a_saying_that_stands_for_a_riddle_is_short_enough_to_unscramble() {
    for sheet in Home::new().json("scramble generate --theme german-animals --finale --count 12 --seed 1") {
        let answer = sheet["message"]["answer"].as_str().unwrap();
        assert!(answer.chars().count() <= 24, "{answer}");
    }
}
