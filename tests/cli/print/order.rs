//! Lists in the order in which they were typed, and questions that hold numbers.

use super::pages::{string, words};
use crate::support::Home;

const SUMS: &str = "word,clue\ntwenty,10 x 2\neighteen,2 x 9\nthirty,3 x 10\nfifty,2 x 25\nhalfdozen,2 x 3\n";
const TYPED: [&str; 5] = ["10 x 2", "2 x 9", "3 x 10", "2 x 25", "2 x 3"];
const BY_VALUE: [&str; 5] = ["2 x 3", "2 x 9", "2 x 25", "3 x 10", "10 x 2"];
const MAKE: &str = "--words-file sums.csv --show clues --seed 1";

fn home() -> Home {
    let home = Home::new();
    home.write("sums.csv", SUMS);
    home
}

/// By their numbers on a page, whose columns are read downwards.
fn questions(page: &str) -> Vec<&'static str> {
    let numbered = |number| TYPED.into_iter().find(|sum| page.contains(&format!("{number}. {sum} ")));
    (1..=TYPED.len()).filter_map(numbered).collect()
}

#[test]
fn questions_sort_by_their_numbers_unless_the_puzzle_is_an_older_one() {
    let home = home();
    assert_eq!(questions(&home.ok(&format!("search generate {MAKE}"))), BY_VALUE);
    let mut puzzle = home.json(&format!("search generate {MAKE}")).remove(0);
    home.write("new.json", puzzle.to_string());
    assert_eq!(questions(&home.ok("search play new.json")), BY_VALUE);

    puzzle["generator"] = 2.into();
    home.write("old.json", puzzle.to_string());
    assert_eq!(
        questions(&home.ok("search print old.json")),
        ["10 x 2", "2 x 25", "2 x 3", "2 x 9", "3 x 10"]
    );
}

#[test]
fn the_typed_order_is_kept_in_a_file_and_can_be_had_later() {
    let home = home();
    home.ok(&format!("search generate {MAKE} --order typed -o typed.json"));
    assert_eq!(questions(&home.ok("search print typed.json")), TYPED);
    assert_eq!(questions(&home.ok("search play typed.json")), TYPED);
    assert_eq!(questions(&home.ok("search print typed.json --order sorted")), BY_VALUE);

    home.ok(&format!("search generate {MAKE} --pick 5 -o drawn.json"));
    assert_eq!(questions(&home.ok("search print drawn.json --order typed")), TYPED);
}

#[test]
fn a_locked_book_follows_its_order_and_keeps_its_puzzles() {
    let home = home();
    let build = |order: &str, format: &str| {
        home.write(
            "book.toml",
            format!("seed = 1\n{order}\n[[chapter]]\nwords-file = 'sums.csv'\nshow = 'clues'\npick = 5\n"),
        );
        home.ok(&format!("search book book.toml --format {format}"))
    };
    let id = |line: String| serde_json::from_str::<serde_json::Value>(&line).unwrap()["id"].take();
    assert_eq!(id(build("", "json")), id(build("order = 'typed'", "json")));
    assert_eq!(questions(&build("order = 'typed'", "text")), TYPED);
    assert_eq!(questions(&build("", "text")), BY_VALUE);
}

#[test]
fn a_scramble_sheet_has_typed_rows_only_if_it_is_made_so() {
    let home = home();
    home.write(
        "book.toml",
        "seed = 1\n[[chapter]]\nkind = 'scramble'\nwords-file = 'sums.csv'\norder = 'typed'\n",
    );
    let typed = "scramble generate --words-file sums.csv --order typed";
    for command in
        [typed, &format!("{typed} --pick 5"), &format!("{typed} --message tide"), "search book book.toml"]
    {
        let sheet = home.json(command).remove(0);
        let clues = Vec::from_iter(words(&sheet).iter().map(|word| string(&word["clue"])));
        assert_eq!(clues, TYPED, "{command}");
    }
    home.ok("scramble generate --words-file sums.csv -o sheet.json");
    home.run("scramble print sheet.json --order typed").failed(1, &["keep the order", "--order"]);
}
