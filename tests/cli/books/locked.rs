//! A proofed puzzle never changes unsaid.

use std::collections::HashSet;
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use super::{edit, field, notices, with_book};
use crate::print::pages::grid_letters;
use crate::support::Home;

const BUILD: &str = "search book book.toml";

fn twin(keys: &str, count: usize) -> String {
    format!("[[chapter]]\ntheme = 'ocean'\npick = 4\ncount = {count}\n{keys}\n")
}

/// The IDs of the puzzles, once the book file is these chapters.
fn ids(home: &Home, chapters: &[String]) -> Vec<String> {
    home.write("book.toml", chapters.concat());
    field(&home.json(BUILD), "id").into_iter().map(String::from).collect()
}

fn words(puzzles: &[Value]) -> Vec<&str> {
    puzzles.iter().flat_map(|puzzle| field(puzzle["words"].as_array().unwrap(), "text")).collect()
}

#[test]
fn chapters_that_are_alike_keep_their_own_puzzles() {
    for [one, other] in [
        ["title = 'A'", "title = 'B'\nshow = 'clues'"],
        ["title = 'A'", "title = 'B'"],
        ["", "show = 'clues'"],
        ["style = 'classic'", "lowercase = true"],
    ] {
        let home = Home::new();
        let first = ids(&home, &[twin(one, 2), twin(other, 2)]);
        let at = |places: &[usize]| Vec::from_iter(places.iter().map(|&place| first[place].clone()));
        assert_eq!(ids(&home, &[twin(other, 2), twin(one, 2)]), at(&[2, 3, 0, 1]), "{other}");
        assert_eq!(ids(&home, &[twin(one, 1), twin(other, 2)]), at(&[0, 2, 3]), "{other}");
        assert_eq!(ids(&home, &[twin(other, 2)]), at(&[2, 3]), "{other}");
        let longer = ids(&home, &[twin(one, 3), twin(other, 2)]);
        assert_eq!([&longer[..2], &longer[3..]].concat(), first, "{other}");
    }
}

#[test]
fn a_twin_keeps_its_puzzles_when_it_is_renamed_or_another_is_put_before_it() {
    let home = Home::new();
    let titled = |title: &str| twin(&format!("title = '{title}'"), 1);
    let only = ids(&home, &[titled("A")]);
    let both = ids(&home, &[titled("B"), titled("A")]);
    assert_eq!(both[1], only[0]);
    assert_eq!(ids(&home, &[titled("C"), titled("D")]), both);
    assert_eq!(ids(&home, &[titled("D")]), only);
    assert_eq!(ids(&home, &[titled("E")]), only);
}

#[test]
fn a_book_file_that_is_renamed_without_its_lock_file_is_refused() {
    for seed in ["", "seed = 1\n"] {
        let home = with_book(&format!("{seed}lists = 'pets.csv'"));
        home.write("Cargo.lock", "version = 4\n");
        let proofed = home.json(BUILD);
        let rename = |from, to| std::fs::rename(home.path(from), home.path(to)).unwrap();
        rename("book.toml", "final.toml");
        home.run("search book final.toml")
            .failed(1, &["book.lock has its puzzles", "rename that to final.lock"]);
        assert!(!home.path("final.pdf").exists() && !home.path("final.lock").exists());

        home.write("other.toml", "lists = 'sea.csv'");
        let told = notices(&home, "search book other.toml");
        assert!(told.contains("2 new puzzles") && !told.contains("Kept"), "{told}");
        home.ok("search book final.toml --update");

        rename("book.lock", "final.lock");
        assert_eq!(home.json("search book final.toml"), proofed);
    }
}

#[test]
fn builds_that_start_together_agree_with_the_one_lock_file() {
    let home = with_book("theme = 'animals'\ncount = 8");
    let start = |run| home.command(&format!("{BUILD} -o {run}.json")).stderr(Stdio::piped()).spawn().unwrap();
    let told =
        [0, 1, 2, 3].map(start).map(|run| String::from_utf8(run.wait_with_output().unwrap().stderr).unwrap());
    assert_eq!(told.iter().filter(|told| told.contains("8 new puzzles")).count(), 1, "{told:?}");
    let locked = home.ok(&format!("{BUILD} --format json"));
    assert!((0..4).all(|run| home.read(&format!("{run}.json")) == locked));
    assert!(home.files().iter().all(|name| !name.starts_with('.')));
}

#[test]
fn blocking_a_word_of_a_locked_book_with_no_repeats_changes_one_puzzle_and_repeats_nothing() {
    for keys in [
        "pick = 5",
        "pick = 5\nfinale = true",
        "kind = 'scramble'\npick = 4",
        "kind = 'scramble'\nfinale = true",
    ] {
        let book =
            |count| format!("seed = 1\ntheme = 'animals'\nno-repeats = true\ncount = {count}\n{keys}\n");
        let home = with_book(&book(4));
        let before = home.json(BUILD);
        // The fourth puzzle leaves the book, and its words may go to the new one.
        home.write("block.txt", words(&before)[0]);
        home.write("book.toml", book(3) + "block = 'block.txt'");
        let after = home.json(BUILD);
        assert!(after[0] != before[0] && after[1..] == before[1..3], "{keys}");
        home.write("book.toml", book(5) + "block = 'block.txt'");
        let longer = home.json(BUILD);
        assert_eq!(longer[..3], after, "{keys}");
        let words = words(&longer);
        assert_eq!(HashSet::<_>::from_iter(&words).len(), words.len(), "{keys}");
    }
}

#[test]
fn a_chapter_with_no_repeats_may_use_the_words_of_a_twin_that_has_gone() {
    let home = with_book("");
    home.write("six.txt", "cat\ndog\nhen\npig\ncow\nowl\n");
    let chapter = |title, count| {
        format!(
            "[[chapter]]\ntitle = '{title}'\nlists = 'six.txt'\npick = 2\nno-repeats = true\ncount = {count}\n"
        )
    };
    let first = ids(&home, &[chapter("A", 2), chapter("B", 1)]);
    assert_eq!(ids(&home, &[chapter("B", 3)])[0], first[2]);
    assert_eq!(HashSet::<_>::from_iter(words(&home.json(BUILD))).len(), 6);
    home.write("book.toml", chapter("B", 4));
    home.run(BUILD).failed(1, &["too few", "lower \"count\""]);
}

#[test]
fn a_change_to_finished_puzzles_is_told() {
    let home = with_book("[[chapter]]\nlists = 'pets.csv'\n[[chapter]]\npuzzles = 'done.json'");
    home.ok("search generate cat --title Done --seed 1 -o done.json");
    home.ok(BUILD);
    assert!(notices(&home, BUILD).contains("No puzzle has changed."));
    home.ok("search generate hen --title Done --seed 1 -o done.json");
    assert!(notices(&home, BUILD).contains("1 puzzle is new or changed: 3. Done."));
}

#[test]
fn the_users_block_list_adds_to_the_books_own_and_is_not_stored() {
    let chapter = "[[chapter]]\nlists = 'five.txt'\npick = 2\ncount = 3\n";
    let home =
        with_book(&format!("seed = 1\nsize = 8\nblock = 'own.txt'\n{chapter}{chapter}kind = 'scramble'"))
            .with("WORDYARD_CONFIG", "my/defaults.toml");
    home.write("my/defaults.toml", "block = ['school.txt']\ndifficulty = 'hard'");
    home.write("my/school.txt", "badger\n");
    home.write("own.txt", "ferret\n");
    home.write("typed.txt", "ferret\n");
    home.write("five.txt", "badger\nferret\nrabbit\nbeaver\nweasel\n");
    for options in ["", "--block typed.txt --update"] {
        let puzzles = home.json(&format!("{BUILD} {options}"));
        assert!(words(&puzzles).iter().all(|word| !["badger", "ferret"].contains(word)), "{options}");
        assert_eq!(field(&puzzles, "difficulty"), ["medium"; 6]);
        let lock = home.read("book.lock").to_lowercase();
        assert!(!lock.contains("badger") && !lock.contains("school"));
    }
    let grid = grid_letters(&home.json(BUILD)[0]);
    home.write("my/school.txt", format!("badger\n{}", &grid[..8]));
    assert!(notices(&home, BUILD).contains("1 puzzle is new or changed: 1."));
}

#[test]
fn a_locked_puzzle_keeps_its_clue_when_a_release_rewords_a_theme() {
    let home = with_book("theme = 'pets'\npick = 3");
    let clue = home.json(BUILD)[0]["words"][0]["clue"].to_string();
    edit(&home, "book.lock", &clue, "\"As it was proofed\"");
    assert_eq!(home.json(BUILD)[0]["words"][0]["clue"], "As it was proofed");
}

/// The fixture has themes, twins, pools, scrambles, and lists that later releases read in another way.
#[test]
fn a_lock_file_of_release_0_2_0_gives_every_puzzle_with_its_clues() {
    let home = Home::new();
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/books/0.2.0").read_dir().unwrap() {
        let file = file.unwrap();
        home.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    let stored = |line| serde_json::from_str::<Value>(line).unwrap()["puzzle"].take();
    let lock = home.read("mixed.lock");
    let mut proofed = Vec::from_iter(lock.lines().skip(1).map(stored));
    proofed.sort_by_key(|puzzle| puzzle["number"].as_u64());
    assert_eq!(proofed.len(), 19);

    for _ in ["as released", "as rewritten"] {
        assert!(notices(&home, "search book mixed.toml -o book.json").contains("No puzzle has changed."));
        let book = home.read("book.json");
        assert_eq!(book.lines().count(), proofed.len());
        for (line, proofed) in book.lines().zip(&proofed) {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            for (name, value) in proofed.as_object().unwrap() {
                assert_eq!(&puzzle[name], value, "{name} of puzzle {}", proofed["number"]);
            }
        }
    }
    home.ok("search book mixed.toml");
}

/// What a build tells, once the book file is alike chapters with these titles.
fn told_of_twins(home: &Home, titles: &[&str], options: &str) -> String {
    home.write(
        "book.toml",
        String::from_iter(titles.iter().map(|title| twin(&format!("title = '{title}'"), 2))),
    );
    notices(home, &format!("{BUILD} {options}"))
}

#[test]
fn updating_leaves_alike_chapters_their_own_puzzles() {
    for titles in [&["Evening", "Morning"][..], &["Evening"]] {
        let home = Home::new();
        told_of_twins(&home, &["Morning", "Evening"], "");
        assert!(told_of_twins(&home, titles, "").contains("No puzzle has changed."));
        let proofed = home.json(BUILD);
        assert!(told_of_twins(&home, titles, "--update").contains("No puzzle has changed."));
        assert_eq!(home.json(BUILD), proofed);
        assert_eq!(home.read("book.lock").lines().count(), 1 + proofed.len());
    }
}

#[test]
fn alike_chapters_that_are_matched_by_their_order_are_told_once() {
    for options in ["", "--update"] {
        for titles in [&["Evenings", "Mornings"][..], &["Evenings"]] {
            let home = Home::new();
            told_of_twins(&home, &["Morning", "Evening"], "");
            let told = told_of_twins(&home, titles, options);
            assert!(told.contains("2 puzzles went from \"Morning\" to \"Evenings\": 1. "), "{told}");
            assert!(told.contains("their titles are new: \"Evenings\" was taken for \"Morning\""), "{told}");
            assert!(!told.contains("No puzzle has changed"), "{told}");
            assert!(told_of_twins(&home, titles, options).contains("No puzzle has changed."));
        }
    }
    let home = Home::new();
    told_of_twins(&home, &["בוקר", "ערב"], "");
    let told = told_of_twins(&home, &["לילה", "בוקר"], "");
    assert!(told.contains("from \"ערב\" to \"לילה\"") && !told.contains("order"), "{told}");
}

#[test]
fn a_puzzle_that_goes_on_from_another_chapter_is_told() {
    for source in ["theme = 'fruit'", "puzzles = 'done.json'"] {
        let [pets, sea, moved] =
            ["title = 'A'\nlists = 'pets.csv'", "title = 'B'\nlists = 'sea.csv'", source]
                .map(|keys| format!("[[chapter]]\n{keys}\n"));
        let home = with_book(&format!("{pets}{moved}{sea}"));
        home.ok("search generate cat -o done.json");
        home.ok(BUILD);
        home.write("book.toml", format!("{pets}{sea}{moved}"));
        let told = notices(&home, BUILD);
        assert!(told.contains("1 puzzle went from \"A\" to \"B\": 5. "), "{told}");
    }
}

#[test]
fn a_book_of_finished_puzzles_alone_has_a_lock_file() {
    let home = with_book("[[chapter]]\npuzzles = 'done.json'");
    let told = |clue: &str, seed: u8| {
        home.write("done.csv", format!("word,clue\ncat,{clue}\ndog,It barks\n"));
        home.ok(&format!("search generate --words-file done.csv --count 2 --seed {seed} -o done.json"));
        notices(&home, BUILD)
    };
    assert!(told("It purrs", 1).contains("book.lock starts with 2 new puzzles."));
    assert!(told("It purrs", 1).contains("No puzzle has changed."));
    assert!(told("It purrs", 2).contains("2 puzzles are new or changed"));
    assert!(told("It miaows", 2).contains("new clues in 2 puzzles"));
    std::fs::rename(home.path("book.toml"), home.path("final.toml")).unwrap();
    home.run("search book final.toml").failed(1, &["book.lock has its puzzles"]);
}

#[test]
fn every_build_tells_of_a_blocked_word_that_stays() {
    for keys in [
        "lists = 'sea.csv'\ncount = 2",
        "lists = 'sea.csv'\nkind = 'scramble'",
        "lists = 'pets.csv'\nsecret-word = 'whale'",
        "puzzles = 'search.json'",
        "puzzles = 'sheet.json'",
    ] {
        let home = with_book(&format!("seed = 1\n[[chapter]]\n{keys}"));
        home.ok("search generate whale crab --seed 1 -o search.json");
        home.ok("scramble generate whale crab --seed 1 -o sheet.json");
        home.write("block.txt", "whale");
        assert!(!notices(&home, BUILD).contains("block list"));
        let times = if keys.contains("secret") { 2 } else { 1 };
        for options in ["", "", "--update"] {
            let told = notices(&home, &format!("{BUILD} --block block.txt {options}"));
            let notice = "\"whale\" is on the block list, but is used as you asked";
            assert_eq!(told.matches(notice).count(), times, "{keys}: {told}");
        }
    }
}

#[test]
fn a_finished_puzzle_that_spells_a_blocked_word_is_told() {
    let home = with_book("block = 'block.txt'\n[[chapter]]\npuzzles = 'done.json'");
    let search = "search generate cat --size 9 --title Done --seed 1";
    let sheet = "scramble generate elephant --title Done --seed 1";
    let row = grid_letters(&home.json(search)[0])[..6].to_owned();
    let scramble = home.json(sheet)[0]["words"][0]["scrambled"].as_str().unwrap()[..6].to_owned();
    for (generate, word) in [(search, row), (sheet, scramble)] {
        home.ok(&format!("{generate} -o done.json"));
        home.write("block.txt", &word);
        let told = notices(&home, BUILD);
        assert!(told.contains(&format!("Puzzle 1. Done spells \"{word}\"")), "{told}");
        home.ok(&format!("{generate} --block block.txt -o done.json"));
        assert!(!notices(&home, BUILD).contains("spells"));
    }
}

#[test]
fn a_drawn_phrase_leaves_a_locked_puzzle_when_one_of_its_words_is_blocked() {
    let home = with_book("seed = 1\nlists = 'pool.txt'\npick = 2");
    home.write("pool.txt", "sea lion\npolar bear\nblue whale\nking crab\n");
    let before = home.json(BUILD);
    let phrase = words(&before)[0];
    home.write("block.txt", phrase.split(' ').next().unwrap());
    assert!(notices(&home, &format!("{BUILD} --block block.txt")).contains("1 puzzle is new or changed"));
    assert!(!words(&home.json(BUILD)).contains(&phrase));
}

#[test]
fn a_rebuild_says_when_the_grid_of_the_cover_is_new() {
    let home = Home::new();
    let build = |titles: &[&str]| {
        let is_told = told_of_twins(&home, titles, "--cover cover.pdf").contains("The cover's grid is new.");
        (is_told, std::fs::read(home.path("cover.pdf")).unwrap())
    };
    let first = build(&["Morning", "Evening"]);
    assert!(!first.0 && build(&["Morning", "Evening"]) == first);
    let swapped = build(&["Evening", "Morning"]);
    assert!(swapped.0 && swapped.1 != first.1);
    assert!(build(&["Evening", "Morning"]) == (false, swapped.1));
}
