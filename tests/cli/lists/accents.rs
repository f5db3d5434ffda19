//! Entries that differ only by an accent which the grid drops.

use std::collections::BTreeSet;

use super::{import, imported};
use crate::support::Home;

const TWINS: &str = "word,clue\npapá,dad\npapa,potato\ngato,cat\n";

#[test]
fn they_are_two_words_and_other_repeats_are_merged() {
    let more = format!("{TWINS}PAPÁ,father\nPapa,spud\nga-to,puss\n");
    assert_eq!(
        imported("a.csv --language es", more),
        "word,clue,language\npapá,dad,es\npapá,father,es\npapa,potato,es\npapa,spud,es\ngato,cat,es\ngato,puss,es\n"
    );
    assert_eq!(super::words("a.txt --language de", "Bär\nBaer\nFuß\nFuss\n"), "Bär|Fuß");
    assert_eq!(super::words("a.txt --language tr", "İstanbul\nistanbul\n"), "İstanbul");
    assert_eq!(super::words("a.txt --language fr", "cote\ncôte\ncôté\ncôte\n"), "cote|côte|côté");
}

#[test]
fn each_has_its_own_definition_and_a_second_import_adds_nothing() {
    let home = Home::new();
    import(&home, "a.csv --language es", TWINS).succeeded();
    assert!(import(&home, "a.csv", TWINS).succeeded().contains("added 0 words, merged 3"));
    assert!(home.ok("dict define papa").ends_with("your theme list:\n  - potato\n"));
    assert!(home.ok("dict define papá").ends_with("your theme list:\n  - dad\n"));
}

#[test]
fn a_draw_takes_either_with_its_own_clue_and_never_both() {
    let home = Home::new();
    import(&home, "a.csv --language es", TWINS).succeeded();
    for game in ["search", "scramble"] {
        for source in ["--theme list", "--words-file a.csv --language es --pick 2"] {
            let mut drawn = BTreeSet::new();
            for puzzle in home.json(&format!("{game} generate {source} --count 12 --seed 1")) {
                let words = puzzle["words"].as_array().unwrap();
                assert_eq!(words.iter().filter(|word| word["answer"] == "PAPA").count(), 1);
                drawn.extend(words.iter().map(|word| format!("{}{}", word["text"], word["clue"])));
            }
            assert_eq!(Vec::from_iter(drawn), [r#""gato""cat""#, r#""papa""potato""#, r#""papá""dad""#]);
        }
    }
}

#[test]
fn a_fixed_list_names_the_one_left_out_and_does_not_borrow_its_clue() {
    let home = Home::new();
    home.write("a.csv", TWINS.replace("dad", ""));
    let command = "search generate --words-file a.csv --language es --seed 1";
    home.run(&format!("{command} --quiet")).failed(0, &["\"papa\" is left out", "--accents keep"]);
    let first = &home.json(command)[0]["words"][0];
    assert!(first["text"] == "papá" && first["clue"].is_null(), "{first}");
    assert_eq!(home.json(&format!("{command} --accents keep"))[0]["words"].as_array().unwrap().len(), 3);
}
