//! Words as teachers mean them: nouns with articles, groups of letters, and sums.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::judge::{self, Puzzle};
use super::{generate, generate_in};
use crate::support::Home;
use crate::support::solver::{cell_name, cells, puzzle_file, solution, words};

fn pairs(puzzle: &Value) -> Value {
    words(puzzle).iter().map(|word| json!([word["text"], word["answer"], word["clue"]])).collect()
}

/// The file can be checked, printed and played.
fn assert_opens_whole(home: &Home, puzzle: &Value) {
    home.ok("search check puzzle.json");
    assert_eq!(&home.json("search print puzzle.json")[0], puzzle);
    assert!(home.feed("search play puzzle.json", solution(puzzle)).succeeded().contains("Solved"));
}

#[test]
fn a_noun_is_listed_with_its_article_and_plural_however_the_list_is_typed() {
    let nouns =
        [["der", "Hund", "-e", "dog"], ["das", "Pferd", "-e", "horse"], ["die", "Maus", "Mäuse", "mouse"]];
    let expected = json!([
        ["der Hund, -e", "HUND", "dog"],
        ["das Pferd, -e", "PFERD", "horse"],
        ["die Maus, Mäuse", "MAUS", "mouse"]
    ]);
    let forms = [
        ("a.txt", "", "A N, P = C"),
        ("a.txt", "Tiere\n\n", "A N, P - C"),
        ("a.txt", "", "A N, P\tC"),
        ("a.txt", "", "A N, P; C"),
        ("a.csv", "Deutsch,Englisch\n", "\"A N, P\",C"),
        ("a.csv", "Artikel;Wort;Plural;Englisch\n", "A;N;P;C"),
    ];
    for (name, head, form) in forms {
        let home = Home::new();
        let line = |parts: [&str; 4]| {
            String::from_iter(
                form.chars().map(|it| "ANPC".find(it).map_or(it.to_string(), |at| parts[at].into())),
            ) + "\n"
        };
        home.write(name, head.to_owned() + &nouns.map(line).concat());
        let puzzle = puzzle_file(&home, &format!("--words-file {name} --language de"));
        assert_eq!(pairs(&puzzle), expected, "{form}");
        assert_opens_whole(&home, &puzzle);

        home.ok(&format!("dict import {name} --theme tiere --language de"));
        let mut stored = pairs(&puzzle_file(&home, "--theme tiere")).as_array().unwrap().clone();
        stored.sort_by_key(|word| expected.as_array().unwrap().iter().position(|it| it == word));
        assert_eq!(json!(stored), expected, "{form}");
    }
}

#[test]
fn articles_are_hidden_only_when_asked_or_in_english_or_in_capitals() {
    let answers = |options: &str| generate(options)[0].answers().join(" ");
    assert_eq!(answers("'le chat' \"l'école\" 'Le Havre' --language fr"), "CHAT ECOLE LEHAVRE");
    assert_eq!(answers("'der Hund' 'das Pferd, -e' --language de --articles keep"), "DERHUND DASPFERD");
    assert_eq!(answers("'die young' 'a cappella' --language en"), "DIEYOUNG ACAPPELLA");
    assert_eq!(answers("'der Hund'"), "DERHUND");
    assert!(Home::new().run("search generate 'der Hund' 'die Maus'").stderr.contains("name their language"));
    let puzzle = generate("'(to) run' '(to) sing'").remove(0);
    assert_eq!((puzzle.texts(), puzzle.answers()), (vec!["(to) run", "(to) sing"], vec!["RUN", "SING"]));
}

#[test]
fn a_noun_is_counted_scrambled_excluded_and_claimed_without_its_article() {
    let home = Home::new();
    home.write("a.txt", "der Hund, -e = dog\ndie Katze, -n = cat\n");
    let options = "--words-file a.txt --language de";
    assert!(home.ok(&format!("search generate {options} --show clues")).contains("dog (4 "));
    home.ok(&format!("scramble generate {options} -o sheet.json"));
    let sheet = home.json("scramble print sheet.json").remove(0);
    assert!(
        words(&sheet)
            .iter()
            .any(|word| word["text"] == "der Hund, -e" && word["scrambled"].as_str().unwrap().len() == 4)
    );

    let puzzle = puzzle_file(&home, options);
    let [dog, cat] = [0, 1].map(|word| cell_name(cells(&words(&puzzle)[word])[0]));
    let game = home.feed("search play puzzle.json", format!("der Hund {dog}\nkatze {cat}\n")).succeeded();
    assert!(game.contains("Solved"), "{game}");
    let rest = generate_in(&home, "--theme german-animals --exclude puzzle.json --count 30");
    assert!(
        rest.iter().flat_map(|it| &it.words).all(|word| word.answer != "HUND" && word.text.starts_with('d'))
    );
}

#[test]
fn a_group_of_letters_takes_one_cell_among_the_words_and_the_filler() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "ship chain mis-hap air --graphemes sh,ch,ai,air --size 14");
    let lengths = Vec::from_iter(words(&puzzle).iter().map(|word| json!([word["text"], word["length"]])));
    assert_eq!(json!(lengths), json!([["ship", 3], ["chain", 3], ["mishap", 6], ["air", 3]]));
    assert_eq!(puzzle["graphemes"], json!(["AI", "AIR", "CH", "SH"]));
    assert!(puzzle["grid"].to_string().matches("\"SH\"").count() > 3);
    assert_opens_whole(&home, &puzzle);
    let claims = words(&puzzle)
        .iter()
        .map(|word| format!("{} {}\n", word["text"].as_str().unwrap(), cell_name(cells(word)[0])));
    assert!(home.feed("search play puzzle.json", String::from_iter(claims)).succeeded().contains("Solved"));

    home.ok("scramble generate shush mis-hap chain --graphemes sh,ch,ai -o sheet.json --seed 1");
    let sheet: Value = serde_json::from_str(&home.read("sheet.json")).unwrap();
    assert!(words(&sheet).iter().any(|word| word["letters"] == json!(["SH", "U", "SH"])));
    assert_eq!(home.json("scramble print sheet.json")[0], sheet);
}

#[test]
fn a_phonics_list_brings_its_own_groups_unless_told_otherwise() {
    let has_group =
        |options: &str| generate(options)[0].grid.iter().flatten().flatten().any(|cell| cell == "SH");
    assert!(has_group("--theme phonics-sh") && has_group("--theme phonics-sh --finale"));
    // The judge would find a filler cell that is the whole word.
    generate("ear hear dear --graphemes ear --size 12 --count 20");
    assert!(!has_group("--theme phonics-sh --graphemes none"));
}

#[test]
fn no_blocked_word_can_be_read_through_groups_even_from_within_a_cell() {
    let blocked: HashSet<String> = judge::blocked_words("en").into_iter().collect();
    let steps = [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];
    let options =
        "shell chick thing --graphemes sh,ch,ck,th,ng,ss,it,as,ti --size 20 --count 30 --difficulty hard";
    for puzzle in generate(options) {
        let used = puzzle.uses();
        for (start, (down, across)) in puzzle.cells().flat_map(|cell| steps.map(|step| (cell, step))) {
            let line = (0..6).map(|at| (start.0 + at * down, start.1 + at * across));
            let filler = line.take_while(|cell| !used.contains_key(cell));
            let text = String::from_iter(filler.map_while(|cell| puzzle.letter(cell)));
            let mut parts = (0..text.len()).flat_map(|from| (from..=text.len()).map(move |to| from..to));
            assert!(parts.all(|part| !blocked.contains(&text[part])), "{text} at {start:?} in {puzzle:?}");
        }
    }
}

fn table(times: impl IntoIterator<Item = (u32, u32)>) -> String {
    times.into_iter().map(|(one, other)| format!("{one} x {other} = {}\n", one * other)).collect()
}

#[test]
fn every_table_and_all_of_them_at_once_make_a_puzzle_with_every_question() {
    let home = Home::new();
    let tables = Vec::from_iter((2..=12).map(|table| Vec::from_iter((1..=12).map(|by| (table, by)))));
    let mixed = Vec::from_iter(tables.concat().into_iter().step_by(5));
    for sums in tables.iter().chain([&mixed, &tables.concat()]) {
        home.write("sums.txt", table(sums.iter().copied()));
        for difficulty in ["easy", "hard"] {
            let puzzles: Vec<Puzzle> =
                generate_in(&home, &format!("--words-file sums.txt --difficulty {difficulty} --count 2"));
            assert!(puzzles[0].directions.iter().all(|way| ["E", "S", "SE", "NE"].contains(&way.as_str())));
            let answers: HashSet<_> = sums.iter().map(|(one, other)| format!("{:02}", one * other)).collect();
            assert_eq!(HashSet::from_iter(puzzles[0].answers().into_iter().map(str::to_owned)), answers);
        }
        let page = home.ok("search generate --words-file sums.txt --seed 1");
        assert!(sums.iter().all(|(one, other)| page.contains(&format!(". {one} x {other} ("))), "{page}");
        let page = Vec::from_iter(page.split_whitespace()).join(" ");
        assert_eq!(page.contains("has a 0 before it"), sums.iter().any(|(one, other)| one * other < 10));
    }
}

#[test]
fn a_sum_is_read_however_it_is_typed_and_keeps_its_questions_when_stored() {
    let lists = [
        ("a.txt", "12 - 5 = 7\n2×6=12\n24 ÷ 2 = 12\n"),
        ("a.txt", "Maths, week 3\n\n1. 12 - 5 = 7\n2. 2×6 = 12\n3. 24 ÷ 2 = 12\n"),
        ("a.txt", "Two times table\n12 - 5 = 7\nHarder ones\n2×6 = 12\n24 ÷ 2 = 12\n"),
        ("a.csv", "12 - 5,7\n2×6 =,12\n24 ÷ 2,12\n"),
        ("a.csv", "Question;Answer\n12 - 5;7\n2×6;12\n24 ÷ 2;12\n"),
    ];
    for (name, list) in lists {
        let home = Home::new();
        home.write(name, list);
        let puzzle = puzzle_file(&home, &format!("--words-file {name}"));
        assert_eq!(pairs(&puzzle), json!([["7", "07", "12 - 5"], ["12", "12", "2×6"]]), "{list}");
        assert_opens_whole(&home, &puzzle);
        home.ok(&format!("dict import {name} --theme sums"));
        home.ok(&format!("dict import {name} --theme sums"));
        for command in ["search print puzzle.json", "search generate --theme sums"] {
            let page = home.ok(command);
            assert!(
                ["12 - 5", "2×6", "24 ÷ 2", "3. "].iter().all(|it| page.contains(it))
                    && !page.contains("4. "),
                "{page}"
            );
        }
    }
    let home = Home::new();
    home.write("a.txt", "7 / 2 = 3.5\n3 - 5 = -2\n2 + 9 = 11\n");
    home.run("search generate --words-file a.txt").failed(1, &["3.5", "-2"]);
}

#[test]
fn questions_that_share_an_answer_keep_their_typed_places() {
    let home = Home::new();
    home.write("sums.txt", table([(10, 2), (2, 9), (3, 6), (4, 4), (2, 10)]));
    home.ok("search generate --words-file sums.txt --order typed -o puzzle.json");
    let page = home.ok("search print puzzle.json");
    let questions = ["1. 10 x 2", "2. 2 x 9", "3. 3 x 6", "4. 4 x 4", "5. 2 x 10"];
    assert!(questions.iter().all(|question| page.contains(question)), "{page}");
    assert!(home.ok("search print puzzle.json --key").contains("3. 3 x 6 = 18"));
}

#[test]
fn a_number_and_its_reversal_are_both_hidden_and_given_directions_hold() {
    for puzzle in generate("18 81 27 72 --directions E,S,W,N --count 10") {
        assert_eq!(puzzle.directions.len(), 4);
    }
}
