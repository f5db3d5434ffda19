//! A list with no clues takes them from the built-in words.

use serde_json::Value;

use super::pages::{string, words};
use crate::support::Home;

fn clue<'a>(puzzle: &'a Value, text: &str) -> &'a str {
    string(&words(puzzle).iter().find(|word| word["text"] == text).unwrap()["clue"])
}

#[test]
fn the_clues_are_built_in_ones_of_the_language_and_come_with_a_notice() {
    let home = Home::new();
    let defined = home.ok("dict define giraffe");
    for game in ["search", "scramble"] {
        let command = format!("{game} generate Giraffe zebra --show clues");
        let run = home.run(&command);
        assert!(run.stderr.contains("take built-in ones") && run.stderr.contains("read them"));
        let [plain, oblique] =
            ["easy", "hard"].map(|it| home.json(&format!("{command} --difficulty {it}")).remove(0));
        let [plain, oblique] = [&plain, &oblique].map(|puzzle| clue(puzzle, "Giraffe"));
        assert!(
            defined.find(plain).unwrap() < defined.find(oblique).unwrap(),
            "{plain}, {oblique}: {defined}"
        );
        assert!(run.succeeded().contains(plain));
    }
    assert_eq!(
        clue(&home.json("search generate 'der Hund' Katze --language de --show clues")[0], "der Hund"),
        "Dog"
    );
}

#[test]
fn words_with_no_built_in_clue_are_named_and_each_way_out_works() {
    let home = Home::new();
    let command = "search generate --words-file list.csv --show clues";
    home.write("list.csv", "zebra\nzorbl\ngiraffe\nquimp\n");
    home.run(&format!("{command} -o out.pdf"))
        .failed(1, &["\"zorbl\" and \"quimp\" have no clue", "--skip-unusable"]);
    assert_eq!(home.files(), ["list.csv"]);
    for way_out in ["--skip-unusable", "--pick 2"] {
        let run = home.run(&format!("{command} {way_out} --quiet"));
        assert!(run.stderr.contains("\"zorbl\" and \"quimp\"") && run.succeeded().contains("find 2 words"));
    }

    home.write("list.csv", "word,clue\nzebra,\nzorbl,A toy\ngiraffe,\nquimp,A game\ngiraffe,Mine\n");
    let puzzle = home.json(command).remove(0);
    assert_eq!([clue(&puzzle, "zorbl"), clue(&puzzle, "giraffe")], ["A toy", "Mine"]);
    assert!(!clue(&puzzle, "zebra").is_empty());
}
