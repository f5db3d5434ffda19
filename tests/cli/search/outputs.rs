//! Text, CSV and JSON, and where they go.

use std::io::Read;
use std::process::Stdio;

use super::{CLASSROOM, generate_in, generate_one};
use crate::support::Home;

const PETS: &str = "search generate cat dog hen --size 6 --seed 1";

#[test]
fn keys_follow_all_the_puzzles_or_go_to_a_file_of_their_own() {
    let home = Home::new();
    let together = home.ok(&format!("{PETS} --count 2 --key"));
    let is_key: Vec<_> = together.split('\x0c').map(|page| page.contains("answers")).collect();
    assert_eq!(is_key, [false, false, true, true]);
    home.ok(&format!("{PETS} --count 2 -o sheets.txt --key-file keys.txt"));
    assert_eq!(format!("{}\x0c\n{}", home.read("sheets.txt"), home.read("keys.txt")), together);
}

#[test]
fn a_run_with_no_key_prints_the_command_that_gives_it() {
    let home = Home::new();
    let run = home.run("search generate cat 'guinea pig'");
    let command = run.stderr.lines().find_map(|line| line.split_once("run: wordyard ")).unwrap().1;
    let with_key = home.ok(command);
    assert!(with_key.starts_with(&run.stdout) && with_key.contains("answers"), "{with_key}");
    assert_eq!(home.run("search generate cat Cat --quiet").stderr, "");
    assert!(home.files().is_empty());
}

#[test]
fn numbered_files_are_padded_so_that_they_sort() {
    let home = Home::new();
    home.ok(&format!("{PETS} --start-at 9 --count 2 -o p{{n}}.txt --key-file k{{n}}.csv"));
    assert_eq!(home.files(), ["k09.csv", "k10.csv", "p09.txt", "p10.txt"]);
    assert_eq!(home.read("p10.txt"), home.ok(&format!("{PETS} --start-at 10")));
}

#[test]
fn the_format_follows_the_extension_unless_it_is_named() {
    let home = Home::new();
    home.ok(&format!("{PETS} -o a.json"));
    home.ok(&format!("{PETS} -o b.json --format csv"));
    assert_eq!(home.read("a.json"), home.ok(&format!("{PETS} --format json")));
    assert_eq!(home.read("b.json"), home.ok(&format!("{PETS} --format csv")));
}

#[test]
fn csv_has_one_letter_in_each_cell() {
    let sheet = Home::new().ok(&format!("{PETS} --format csv"));
    let rows = generate_one("cat dog hen --size 6").grid.into_iter();
    let rows: Vec<_> = rows.map(|row| Vec::from_iter(row.into_iter().flatten()).join(",")).collect();
    assert!(sheet.contains(&rows.join("\n")), "{sheet}");
}

#[test]
fn text_stays_within_eighty_columns() {
    let pages = Home::new().ok(&format!("search generate {CLASSROOM} --difficulty hard --seed 1 --key"));
    assert!(pages.lines().all(|line| line.chars().count() <= 80), "{pages}");
}

#[test]
fn json_escapes_whatever_the_user_typed() {
    let puzzle = Home::new()
        .json(r#"search generate 'a"b\c' --title '\"' --seed '"\' --message 'x"y\z' --size 3x2"#)
        .remove(0);
    let typed = [&puzzle["words"][0]["text"], &puzzle["title"], &puzzle["seed"], &puzzle["message"]["text"]];
    assert_eq!(typed, [r#"a"b\c"#, r#"\""#, r#""\"#, r#"x"y\z"#]);
}

#[test]
fn frog_pond_and_leaf_in_lowercase_have_no_capitals_but_the_one_that_was_typed() {
    let (home, request) = (Home::new(), "search generate Frog POND leaf --lowercase --seed 1");
    let puzzle = home.json(request).remove(0);
    let letters = puzzle["grid"].to_string() + puzzle["words"][1]["answer"].as_str().unwrap();
    assert_eq!(letters, letters.to_lowercase());
    let pages = home.ok(&format!("{request} --key"));
    let (sheet, key) = pages.split_once('\x0c').unwrap();
    assert!([sheet, key].iter().all(|page| page.contains("Frog") && page.contains("pond")), "{pages}");
    let is_key_row = |line: &&str| line.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let key_rows: String = key.lines().filter(is_key_row).collect();
    assert!(key_rows.contains('f') && key_rows == key_rows.to_lowercase(), "{key}");
}

#[test]
fn perro_and_gato_shown_by_their_clues_are_on_the_key_alone() {
    let home = Home::new();
    home.write("words.csv", "word,clue\nperro,dog\ngato,cat\n");
    let pages = home.ok("search generate --words-file words.csv --show clues --key --seed 1");
    let (sheet, key) = pages.split_once('\x0c').unwrap();
    for (word, clue) in [("perro", "dog"), ("gato", "cat")] {
        assert!(sheet.contains(clue) && !sheet.contains(word) && key.contains(word), "{pages}");
    }
}

#[test]
fn show_count_lists_no_words() {
    let sheet = Home::new().ok(&format!("{PETS} --show count"));
    assert!(sheet.contains("3 words") && !sheet.contains("dog"), "{sheet}");
}

#[test]
fn a_byte_order_mark_a_header_and_crlf_add_nothing_to_the_words() {
    let home = Home::new();
    home.write("words.csv", "\u{FEFF}word,clue\r\ncat,It purrs\r\ndog,It barks\r\n");
    assert_eq!(generate_in(&home, "--words-file words.csv")[0].texts(), ["cat", "dog"]);
}

#[test]
fn words_come_from_standard_input() {
    let home = Home::new();
    let piped = home.feed("search generate --words-file - --size 6 --seed 1", "cat\ndog\nhen\n");
    assert_eq!(piped.succeeded(), home.ok(PETS));
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    for jobs in [1, 2] {
        let home = Home::new();
        let mut command = home.command(&format!("{PETS} --count 1000000000 --jobs {jobs}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_pool_says_when_it_leaves_out_words_with_no_clue() {
    let run = Home::new()
        .feed("search generate --words-file - --pick 1 --show clues", "word,clue\notter,It swims\nmole,\n");
    assert!(run.stderr.contains("Leaving out 1 word with no clue") && run.succeeded().contains("It swims"));
}

#[test]
fn numbers_grow_longer_when_there_are_many() {
    let puzzle =
        Home::new().json("search generate --numbers --pick 2000 --difficulty easy --seed 1").remove(0);
    assert_eq!(puzzle["words"].as_array().unwrap().len(), 2000);
}
