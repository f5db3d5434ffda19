use std::collections::HashSet;

use serde_json::{Value, json};

use super::pages::{Pdf, string, svg_pages, words};
use crate::support::Home;

fn scrambles(sheets: &[Value]) -> HashSet<&str> {
    sheets.iter().flat_map(words).map(|word| string(&word["scrambled"])).collect()
}

#[test]
fn clusters_move_whole() {
    let home = Home::new();
    for (word, [a, b, c]) in [("किताब", ["कि", "ता", "ब"]), ("नमस्ते", ["न", "म", "स्ते"])]
    {
        let other_orders =
            [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].map(|order| order.concat());
        let sheets = home.json(&format!("scramble generate {word} --count 50 --seed 1"));
        assert!(scrambles(&sheets).iter().all(|scramble| other_orders.iter().any(|order| order == scramble)));
    }
}

#[test]
fn a_key_lists_every_answer_and_the_sheet_none() {
    let (home, command) = (Home::new(), "scramble generate lemon least --key --seed 1");
    let sheet = &home.json(command)[0];
    let also = |text: &str| words(sheet).iter().find(|word| word["text"] == text).unwrap()["also"].clone();
    assert_eq!(also("lemon"), json!(["MELON"]));
    assert!(also("least").as_array().unwrap().contains(&json!("TALES")));

    let split = |format: &str, before_key: &str| {
        Vec::from_iter(home.ok(&format!("{command} --format {format}")).split(before_key).map(str::to_owned))
    };
    let as_svg = svg_pages(&home, command).iter().map(|page| page.prose()).collect();
    for pages in [as_svg, split("text", "\x0c"), split("csv", "Word Scramble: answers")] {
        assert!(!pages[0].contains("lemon") && !pages[0].contains("least"));
        assert!(pages[1].contains("lemon (or melon)") && pages[1].contains("tales"), "{}", pages[1]);
    }
    assert_eq!(Pdf::made_by(&home, command).pages(), 2);
}

#[test]
fn no_scramble_is_an_answer_or_rude_and_no_key_is_rude() {
    let rot13 = |word: &str| {
        String::from_iter(word.bytes().map(|letter| char::from((letter - b'A' + 13) % 26 + b'A')))
    };
    let rude = ["FUVG", "PENC"].map(rot13);
    let sheets = Home::new().json("scramble generate this hits carp --count 1000 --seed 1");
    assert_eq!(sheets.len(), 1000);
    assert!(scrambles(&sheets).len() > 20);
    for word in sheets.iter().flat_map(words) {
        let (scrambled, also) = (&word["scrambled"], word["also"].as_array().unwrap());
        assert!(*scrambled != word["answer"] && !also.contains(scrambled));
        assert!(
            also.iter().chain([scrambled]).all(|shown| !rude.iter().any(|rude| string(shown).contains(rude)))
        );
    }
}

#[test]
fn the_users_own_block_list_holds_too() {
    let home = Home::new();
    home.write("block.txt", "melon\nno\n");
    let sheets = home.json("scramble generate lemon --block block.txt --count 100 --seed 1");
    assert!(scrambles(&sheets).iter().all(|scramble| !scramble.contains("NO")));
    assert!(sheets.iter().flat_map(words).all(|word| word["also"] == json!([])));
}

#[test]
fn a_word_that_cannot_be_scrambled_is_refused_but_a_pool_skips_it() {
    let home = Home::new();
    for word in ["aaa", "on"] {
        home.run(&format!("scramble generate lemon {word} -o out.pdf"))
            .failed(1, &[&format!("\"{word}\" cannot be scrambled")]);
    }
    assert_eq!(home.files(), [""; 0]);
    let sheets = home.json("scramble generate aaa on lemon --pick 1 --count 20 --seed 1");
    assert!(sheets.iter().flat_map(words).all(|word| word["text"] == "lemon"));
}

#[test]
fn hints_and_the_word_bank_appear_only_when_asked_for() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nplum,Purple fruit\nice cream,Cold treat\n");
    let command = |options: &str| format!("scramble generate --words-file list.csv --seed 1 {options}");
    let shown = |options: &str| {
        let (text, page) = (home.ok(&command(options)), svg_pages(&home, &command(options)).remove(0));
        let in_text = [
            text.contains("I _ _   _ _ _ _ _"),
            text.contains("Cold treat"),
            text.contains("ice cream    plum"),
        ];
        assert_eq!(in_text, [page.has("I"), page.has("Cold treat"), page.prose().contains("ice cream plum")]);
        in_text
    };
    assert_eq!(shown(""), [false, false, false]);
    assert_eq!(shown("--hint first-letter"), [true, false, false]);
    assert_eq!(shown("--hint clue"), [false, true, false]);
    assert_eq!(shown("--word-bank"), [false, false, true]);
    home.run("scramble generate lemonzest --hint clue").failed(1, &["\"lemonzest\" has no clue"]);
}

#[test]
fn json_has_the_fields_of_the_contract() {
    let sheet = Home::new().json("scramble generate 'ice cream' --lowercase --seed 1").remove(0);
    assert!(sheet["kind"] == "scramble" && sheet["format"] == 1 && sheet.get("grid").is_none());
    let word = &words(&sheet)[0];
    assert_eq!(
        Vec::from_iter(word.as_object().unwrap().keys()),
        ["text", "answer", "clue", "scrambled", "also", "letters", "circled"]
    );
    let mut letters = Vec::from(string(&word["scrambled"]));
    letters.sort_unstable();
    assert_eq!(letters, b"acceeimr");
}

#[test]
fn a_batch_can_be_sliced_dealt_and_split_into_files() {
    let (home, command) = (Home::new(), "scramble generate --theme animals --pick 5 --no-repeats --seed 1");
    let sheets = home.json(&format!("{command} --count 10"));
    assert_eq!(HashSet::<_>::from_iter(sheets.iter().flat_map(words).map(|word| &word["text"])).len(), 50);
    assert_eq!(home.json(&format!("{command} --start-at 4 --count 2 --jobs 1")), sheets[3..5]);
    home.run(&format!("{command} --count 1000")).failed(1, &["--no-repeats needs 5000 words"]);

    home.ok(&format!("{command} --start-at 9 --count 2 -o 'sheet-{{n}}.pdf' --key-file keys.txt"));
    assert_eq!(home.files(), ["keys.txt", "sheet-09.pdf", "sheet-10.pdf"]);
    assert_eq!(Pdf::read(&home, "sheet-10.pdf").pages(), 1);
    assert!(sheets[8..].iter().all(|sheet| home.read("keys.txt").contains(string(&sheet["id"]))));
}

#[test]
fn a_themed_sheet_with_clues_and_a_word_bank_fits_one_page() {
    let command =
        "scramble generate --theme space --hint clue --word-bank --paper letter --count 10 --seed 1";
    assert_eq!(Pdf::made_by(&Home::new(), command).pages(), 10);
}

#[test]
fn numbers_cannot_be_scrambled() {
    Home::new().run("scramble generate --numbers").failed(2, &["give words"]);
}

#[test]
fn easy_sheets_differ_though_their_theme_has_few_short_words() {
    let sheets = Home::new().json("scramble generate --theme safari --difficulty easy --count 5 --seed 1");
    let sorted = |sheet| {
        let mut answers = Vec::from_iter(words(sheet).iter().map(|word| string(&word["answer"])));
        answers.sort_unstable();
        answers
    };
    let lists: HashSet<Vec<&str>> = sheets.iter().map(sorted).collect();
    assert_eq!(lists.len(), 5);
    assert!(lists.iter().flatten().all(|answer| answer.len() <= 6), "{lists:?}");
}
