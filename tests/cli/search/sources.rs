//! Several themes in one batch, and words that are kept out of a pool.

use std::collections::HashSet;

use serde_json::Value;

use super::{generate, generate_in};
use crate::support::Home;

fn titles(puzzles: &[Value]) -> Vec<&str> {
    puzzles.iter().map(|puzzle| puzzle["title"].as_str().unwrap()).collect()
}

#[test]
fn themes_take_turns_in_both_games_wherever_a_batch_starts() {
    let home = Home::new();
    for game in ["search", "scramble"] {
        let request = format!("{game} generate --theme space --theme ocean --seed 1");
        let whole = home.json(&format!("{request} --count 3"));
        assert_eq!(titles(&whole), ["Space", "Ocean", "Space"]);
        assert_eq!(home.json(&format!("{request} --start-at 2")), whole[1..2]);
    }
}

#[test]
fn all_themes_have_a_turn_before_any_has_a_second() {
    let puzzles = Home::new().json("search generate --all-themes --count 300 --seed 1 --layout scattered");
    let themes = HashSet::<_>::from_iter(titles(&puzzles)).len();
    assert!(themes > 100, "{themes}");
    assert_eq!(titles(&puzzles[themes..]), titles(&puzzles[..300 - themes]));
}

#[test]
fn no_repeats_holds_across_themes_that_share_words() {
    let puzzles = generate("--theme animals --theme pets --theme farm --no-repeats --count 9");
    let answers: HashSet<&str> = puzzles.iter().flat_map(|puzzle| puzzle.answers()).collect();
    assert_eq!(answers.len(), 9 * 15);
}

#[test]
fn exclude_keeps_out_the_words_of_lists_puzzles_and_sheets() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nOTTER,It swims\n");
    home.write("list.json", r#"{"words": [{"text": "mole"}]}"#);
    home.ok("search generate badger --count 2 -o puzzles.json");
    home.ok("scramble generate weasel -o sheet.json");
    let files = "--exclude list.csv --exclude list.json --exclude puzzles.json --exclude sheet.json";
    for puzzle in generate_in(&home, &format!("otter mole badger weasel stoat --pick 1 --count 20 {files}")) {
        assert_eq!(puzzle.answers(), ["STOAT"]);
    }
    let fixed = home.run("search generate otter stoat --exclude list.csv");
    assert!(
        fixed.stderr.contains("nothing was excluded") && fixed.stdout.contains("otter"),
        "{}",
        fixed.stderr
    );
}
