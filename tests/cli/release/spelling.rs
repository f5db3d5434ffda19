//! Release 0.1.0 wrote `tests/fixtures/upgrade/spelling-0.1.0.*`, with words that are now spelt differently.

use serde_json::Value;

use crate::support::Home;

#[test]
fn puzzles_that_were_spelt_by_the_old_rules_open_as_they_were() {
    let home = Home::new();
    for line in include_str!("../../fixtures/upgrade/spelling-0.1.0.jsonl").lines() {
        home.write("old.json", line);
        let (old, read): (Value, _) =
            (serde_json::from_str(line).unwrap(), home.json("search print old.json"));
        for field in ["id", "grid", "words", "message"] {
            assert_eq!(read[0][field], old[field]);
        }
        home.ok("search print old.json --key --lowercase");
        home.ok("search check old.json");
    }
}

#[test]
fn a_theme_that_was_spelt_by_the_old_rules_follows_the_new_ones() {
    let home = Home::new().with("WORDYARD_DB", "old.db");
    home.write("old.db", include_bytes!("../../fixtures/upgrade/spelling-0.1.0.db"));
    let puzzle = &home.json("search generate --theme mixed --seed 1")[0];
    let mut answers: Vec<&str> =
        puzzle["words"].as_array().unwrap().iter().map(|it| it["answer"].as_str().unwrap()).collect();
    answers.sort_unstable();
    assert_eq!(answers, ["CAT", "H2O", "ကျောင်း", "ဆရာ", "ပန်း"]);

    // The old rules stored ပန်း as ပန်, which is another word.
    home.write("more.csv", "word,clue\nပန်,to wear\nဆရာ,teacher\n");
    home.ok("dict import more.csv --theme mixed");
    let exported = home.ok("dict export mixed");
    assert!(
        exported.contains("ပန်,to wear")
            && exported.contains("ပန်း,flower")
            && exported.contains("ＣＡＴ,wide")
    );
    assert_eq!(exported.matches("ဆရာ").count(), 1);
}
