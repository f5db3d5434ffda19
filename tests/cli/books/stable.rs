use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use super::{edit, field, notices, with_book};
use crate::print::pages::{Pdf, grid_letters};
use crate::support::Home;

const PETS: &str = "[[chapter]]\ntitle = 'Home'\nlists = 'pets.csv'\n";
const SEA: &str = "[[chapter]]\ntitle = 'Away'\nlists = 'sea.csv'\n";
const SCRAMBLES: &str = "[[chapter]]\nkind = 'scramble'\ntheme = 'fruit'\ncount = 2\n";

/// Each puzzle's title and ID, whatever its place.
fn identities(puzzles: &[Value]) -> HashSet<String> {
    puzzles.iter().map(|puzzle| format!("{} {}", puzzle["title"], puzzle["id"])).collect()
}

#[test]
fn swapping_or_deleting_the_lists_of_a_table_changes_no_other_grid() {
    let home = Home::new();
    let book = |rows: &[&str]| {
        home.write("lists.csv", format!("theme,word\n{}", rows.concat()));
        identities(&home.json("search book lists.csv --count 2 --seed 1"))
    };
    let [pets, sea, farm] = ["Pets,cat\nPets,dog\n", "Sea,crab\nSea,whale\n", "Farm,cow\nFarm,pig\n"];
    let whole = book(&[pets, sea, farm]);
    assert_eq!(whole.len(), 6);
    assert_eq!(book(&[sea, "Pets,Dog\nPets,cat\n", farm]), whole);
    assert!(book(&[sea, farm]).is_subset(&whole));
}

#[test]
fn lists_of_one_shape_do_not_share_their_filler() {
    let home = with_book("");
    home.write("two.csv", "theme,word\nA,cat\nB,dog\n");
    let grids = Vec::from_iter(home.json("search book two.csv --size 12 --seed 1").iter().map(grid_letters));
    assert!(grids[0].chars().zip(grids[1].chars()).filter(|(one, other)| one == other).count() < 36);
}

#[test]
fn mending_a_word_changes_one_puzzle_and_other_edits_change_none() {
    let home = with_book(&[PETS, SEA, SCRAMBLES].concat());
    let rebuild = || notices(&home, "search book book.toml");
    assert!(rebuild().contains("book.lock starts with 6 new puzzles."));
    let first = home.json("search book book.toml");

    home.write("book.toml", [SCRAMBLES, SEA, PETS].concat());
    // The scrambles have no title, so they went on from the chapter before them.
    assert!(rebuild().contains("No puzzle is new.\n2 puzzles went from \"Away\" to the untitled chapter"));
    assert_eq!(identities(&home.json("search book book.toml")), identities(&first));

    edit(&home, "pets.csv", "Pets,cat,It purrs\nPets,", "Companions,Cat,It miaows\nCompanions,");
    assert!(rebuild().contains("No puzzle has changed."));
    let retitled = &home.json("search book book.toml")[4];
    assert_eq!([&retitled["id"], &retitled["title"]], [&first[0]["id"], &"Companions".into()]);
    assert_eq!([&retitled["words"][0]["text"], &retitled["words"][0]["clue"]], ["Cat", "It miaows"]);

    edit(&home, "sea.csv", "shell", "shells");
    assert!(rebuild().contains("1 puzzle is new or changed: 4. Shore."));
    let ids = home.json("search book book.toml");
    assert_eq!(field(&ids, "id").iter().filter(|id| !field(&first, "id").contains(id)).count(), 1);

    home.write("book.toml", [SEA, PETS].concat());
    assert!(rebuild().contains("No puzzle has changed.\nThe book has 2 puzzles fewer."));
}

#[test]
fn a_book_with_no_seed_is_the_same_bytes_each_time_even_when_updated() {
    let home = with_book(&[PETS, SCRAMBLES].concat());
    let build = |options: &str| {
        home.ok(&format!("search book book.toml --cover cover.pdf {options}"));
        [Pdf::read(&home, "book.pdf").0, Pdf::read(&home, "cover.pdf").0, home.read("book.lock").into_bytes()]
    };
    let first = build("--jobs 1");
    assert!(build("--jobs 4") == first && build("--update") == first);
    std::fs::remove_file(home.path("book.lock")).unwrap();
    assert!(build("")[0] != first[0]);
}

/// The fixture's puzzles were made under another seed, so no generator would make them from its book file.
#[test]
fn a_stored_lock_file_gives_its_own_puzzles_until_it_is_updated() {
    let home = Home::new();
    for name in ["kept.toml", "kept.csv", "kept.lock"] {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/books").join(name);
        home.write(name, std::fs::read(fixture).unwrap());
    }
    let stored = home.read("kept.lock");
    let puzzles = home.json("search book kept.toml");
    assert_eq!(puzzles.len(), 5);
    assert!(field(&puzzles, "id").iter().all(|id| stored.contains(id)));
    let puzzle_of = |line: &str| line.split_once("\"puzzle\":").map(|(_, puzzle)| puzzle.to_owned());
    assert!(home.read("kept.lock").lines().map(puzzle_of).eq(stored.lines().map(puzzle_of)));

    // Undoing a change brings back the puzzle that was proofed.
    edit(&home, "kept.csv", "otter", "otters");
    home.ok("search book kept.toml");
    edit(&home, "kept.csv", "otters", "otter");
    assert_eq!(home.json("search book kept.toml"), puzzles);

    assert!(notices(&home, "search book kept.toml --update").contains("5 puzzles are new or changed"));
    assert_eq!(home.read("kept.lock").lines().count(), 6);
}

#[test]
fn blocking_a_word_changes_only_the_puzzle_that_shows_it() {
    let home = with_book(&format!("seed = 1\nsize = 9\n{PETS}{SEA}"));
    let grid = grid_letters(&home.json("search book book.toml")[1]);
    home.write("rude.txt", &grid[..6]);
    let told = notices(&home, "search book book.toml --block rude.txt");
    assert!(told.contains("1 puzzle is new or changed: 2. Birds."), "{told}");
    assert!(!grid_letters(&home.json("search book book.toml")[1]).starts_with(&grid[..6]));
}

#[test]
fn chapters_that_are_alike_have_different_puzzles() {
    let chapter = "[[chapter]]\ntheme = 'animals'\npick = 5\nno-repeats = true\ncount = 2\n";
    let puzzles = with_book(&chapter.repeat(2)).json("search book book.toml");
    let words =
        puzzles.iter().flat_map(|puzzle| puzzle["words"].as_array().unwrap()).map(|word| &word["text"]);
    assert_eq!(HashSet::<_>::from_iter(words).len(), 20);
}

#[test]
fn a_damaged_lock_file_is_refused_and_left_as_it_is() {
    let home = with_book(&format!("seed = 1\n{PETS}"));
    home.ok("search book book.toml");
    let good = home.read("book.lock");
    let pdf = Pdf::read(&home, "book.pdf").0;
    let cut_short = &good[..good.len() - 40];
    for (damaged, line) in [(cut_short, 3), (&good.replacen("\"row\":", "\"row\":1", 1), 2), ("", 1)] {
        home.write("book.lock", damaged);
        home.run("search book book.toml")
            .failed(1, &[&format!("book.lock line {line}: it is damaged"), "--update"]);
        assert!(home.read("book.lock") == damaged && Pdf::read(&home, "book.pdf").0 == pdf);
        home.ok("search book book.toml --update");
        assert_eq!(home.read("book.lock"), good);
    }
    for (other, fault) in
        [("version = 4\n", "not the lock file of a book"), ("{\"format\":9,\"kind\":\"lock\"}", "newer")]
    {
        home.write("book.lock", other);
        home.run("search book book.toml --update").failed(1, &[fault]);
        assert_eq!(home.read("book.lock"), other);
    }
}
