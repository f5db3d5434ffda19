//! Nothing on a page gives an answer away: no clue, title, message or other word.

use serde_json::Value;

use crate::support::Home;

/// Whether a text has the word, with or without an s.
fn has(text: &Value, word: &Value) -> bool {
    let spaced = |text: &Value| {
        let text = text.as_str().unwrap_or_default().to_lowercase();
        let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        format!(" {} ", Vec::from_iter(words.map(|word| word.strip_suffix('s').unwrap_or(word))).join(" "))
    };
    spaced(text).contains(&spaced(word))
}

#[test]
fn a_draw_has_no_word_that_the_rest_of_the_puzzle_gives_away() {
    for request in [
        "search generate --all-themes --count 60 --seed 1",
        "search generate --theme baking --pick 40 --finale --seed 2",
        "search generate --theme baking --pick 40 --finale --seed 3",
        "search generate --theme baking --finale --shape star --size 15 --count 2 --seed 1",
        "search generate --theme farm --no-repeats --pick 10 --count 4 --seed 1",
        "scramble generate --all-themes --count 30 --seed 1",
        "scramble generate --theme baking --finale --count 5 --seed 1",
    ] {
        for puzzle in Home::new().json(request) {
            let words = puzzle["words"].as_array().unwrap();
            for word in words {
                let (text, answer) = (&word["text"], word["answer"].as_str().unwrap());
                assert!(
                    !has(&puzzle["title"], text) && !has(&puzzle["message"]["text"], text),
                    "{request}: {text}"
                );
                for other in words.iter().filter(|&other| other != word) {
                    let holds_it = other["answer"].as_str().unwrap().contains(answer);
                    assert!(!holds_it && !has(&other["clue"], text), "{request}: {text} in {other}");
                }
            }
        }
    }
}

#[test]
fn a_clue_is_shown_with_a_blank_for_each_answer_and_is_stored_whole() {
    let home = Home::new();
    home.write("list.csv", "word,clue\notter,Otters swim\nbadger,It digs near an otter\n");
    for request in ["search generate --show clues", "scramble generate --hint clue"] {
        let request = format!("{request} --words-file list.csv --seed 1");
        for format in ["text", "csv", "html"] {
            let page = home.ok(&format!("{request} --format {format}"));
            assert!(!page.contains("Otters swim") && !page.contains("an otter"), "{request} {format}");
            assert!(format == "html" || page.contains("___ swim") && page.contains("near an ___"), "{page}");
        }
        assert!(home.ok(&format!("{request} --format json")).contains("Otters swim"));
    }
    assert!(home.ok("search generate --words-file list.csv --show both").contains("Otters swim"));
    let game = home.feed("search play --words-file list.csv --show clues --seed 1", "").stdout;
    assert!(game.contains("___ swim") && !game.contains("Otters"), "{game}");
}

#[test]
fn a_puzzle_from_an_earlier_generator_keeps_other_answers_in_its_clues() {
    let home = Home::new();
    home.write("list.csv", "word,clue\notter,It swims\nbadger,It digs near an otter\n");
    let mut puzzle = home.json("search generate --words-file list.csv --seed 1").remove(0);
    puzzle["generator"] = 2.into();
    home.write("old.json", puzzle.to_string());
    assert!(home.ok("search print old.json --show clues").contains("near an otter"));
}

#[test]
fn a_finale_is_no_saying_that_has_a_blocked_word() {
    let home = Home::new();
    home.write("blocked.txt", "the\n");
    let has_it = |options: &str| {
        let puzzles =
            home.json(&format!("search generate --theme ocean --finale --count 8 --seed 1 {options}"));
        puzzles.iter().any(|puzzle| has(&puzzle["message"]["text"], &"the".into()))
    };
    assert!(has_it(""));
    assert!(!has_it("--block blocked.txt"));
}
