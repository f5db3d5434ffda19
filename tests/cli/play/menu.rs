//! From `wordyard` alone to a game, its ending, and the next one.

use nix::sys::signal::Signal;

use crate::support::solver::{ends, puzzle_file, solution, typed_words, words};
use crate::support::{Home, Terminal};

fn open(home: &Home) -> Terminal {
    let terminal = Terminal::start(home, "");
    terminal.wait_for_menu();
    terminal
}

#[test]
fn away_from_a_terminal_wordyard_alone_prints_its_help() {
    let run = Home::new().run("");
    assert!(run.stdout.is_empty());
    run.failed(2, &["Usage: wordyard", "scramble"]);
}

#[test]
fn general_options_alone_open_the_menu() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--db other.db --quiet");
    terminal.wait_for_menu();
    terminal.press("mouse\rq\r");
    terminal.finish();
    assert!(home.path("other.db").exists());
}

#[test]
fn the_menu_fits_the_window_and_looking_at_it_stores_nothing() {
    let home = Home::new();
    let mut terminal = open(&home);
    terminal.wait_for("tester");
    assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)));
    terminal.press("9\r");
    terminal.wait_for("There are no scores yet");
    terminal.press("\rq\r");
    terminal.finish();
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn settings_are_remembered_and_shape_the_next_game() {
    let home = Home::new();
    let mut terminal = open(&home);
    terminal.press("t\rdinosars\rd\rc\rmouse\rl\rq\r");
    terminal.finish();

    let mut terminal = open(&home);
    terminal.wait_for("dinosaurs, hard, by clues");
    terminal.wait_for("dinosaurs, from level 2");
    terminal.press("\r");
    terminal.wait_for(" Dinosaurs ─");
    terminal.wait_for(" 1. ");
    terminal.signal(Signal::SIGTERM);
    assert!(terminal.finish().contains("To resume"));

    let mut terminal = Terminal::start(&home, "play --player Mole");
    terminal.wait_for("any theme, medium");
    terminal.press("q\r");
    terminal.finish();
}

#[test]
fn an_unfinished_game_is_offered_and_a_finished_one_leads_on() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger --title Riverbank");
    home.feed("search play puzzle.json --player Mole", solution(&puzzle)).succeeded();
    home.feed("search play puzzle.json", ends(&words(&puzzle)[0])).succeeded();
    let mut terminal = open(&home);
    terminal.wait_for("13  Riverbank");
    terminal.press("10\r");
    terminal.wait_for(&format!("1  Riverbank  {}  medium  best 0:", puzzle["id"].as_str().unwrap()));
    terminal.press("\r13\r");
    terminal.wait_for("1/2 >");
    terminal.press(&(ends(&words(&puzzle)[1]) + "\r"));
    terminal.wait_for("Play again?");
    terminal.press("m\r");
    terminal.wait_for("tester, 1-day streak");
    terminal.wait_for_menu();
    assert!(!terminal.screen().contents().contains("Go on with"));

    terminal.press("4\r/skip\r/skip\r/skip\r");
    terminal.wait_for("Play again?");
    terminal.press("\r/skip\r/skip\r/skip\rm\r");
    terminal.wait_for("Today's scramble        given up");
    terminal.press("q\r");
    let output = terminal.finish();
    assert!(output.contains("scramble: Daily 2") && output.contains("scramble: common words"), "{output}");
}

#[test]
fn flags_hold_for_a_saved_puzzle_that_is_chosen_in_the_menu() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger");
    home.feed("search play puzzle.json", ends(&words(&puzzle)[0])).succeeded();
    let mut terminal = Terminal::start(&home, "search play --restart --show count");
    terminal.wait_for_menu();
    terminal.press("13\r");
    terminal.wait_for("2 words to find");
    terminal.press("quit\r");
    terminal.wait_for_menu();
    terminal.press("q\r");
    terminal.finish();
}

#[test]
fn a_game_that_cannot_begin_leads_back_to_the_menu() {
    let home = Home::new();
    let id = puzzle_file(&home, "otter badger")["id"].as_str().unwrap().to_owned();
    let mut terminal = open(&home);
    terminal.press(&format!("{id}\rq\r"));
    assert!(terminal.finish().contains("That game cannot begin: no puzzle"));
}

#[test]
fn playing_again_goes_on_to_a_files_next_puzzle() {
    let home = Home::new();
    let puzzles = home.json("search generate otter --count 2 --seed 1");
    home.write("two.jsonl", format!("{}\n{}\n", puzzles[0], puzzles[1]));
    let mut terminal = Terminal::start(&home, "search play two.jsonl");
    terminal.wait_for("0/1 >");
    terminal.press(&format!("{}\r\r", ends(&words(&puzzles[0])[0])));
    terminal.wait_for(puzzles[1]["id"].as_str().unwrap());
    terminal.press("quit\r");
    terminal.finish();
}

#[test]
fn themes_are_offered_by_group_and_found_by_part_of_their_name() {
    let home = Home::new();
    let mut terminal = open(&home);
    terminal.press("t\r");
    terminal.wait_for("languages");
    terminal.press("adults\r");
    terminal.wait_for("woodworking");
    assert!(terminal.screen().contents().contains("> adults"));
    terminal.press("cooking\r");
    terminal.wait_for("french-cooking, indian-cooking");
    terminal.press("french-coo\t\r");
    terminal.wait_for("french-cooking, medium");
    terminal.press("q\r");
    terminal.finish();
}

#[test]
fn winding_boards_are_new_daily_or_from_the_archive_and_playing_again_keeps_to_them() {
    let home = Home::new();
    let newest = || home.json(&format!("search print {}", home.json("search list")[0]["id"])).remove(0);
    let mut terminal = open(&home);
    terminal.press("t\rfarm\rn\r");
    terminal.wait_for("numbers, medium");
    terminal.wait_for("Winding words           farm, medium");
    terminal.press("5\r");
    terminal.wait_for("words to find");
    let board = newest();
    assert_eq!([&board["kind"], &board["show"]], ["winding", "count"]);
    assert!(!terminal.screen().contents().contains(words(&board)[0]["answer"].as_str().unwrap()));
    terminal.press("/quit\r");
    terminal.wait_for("winding, 0:");
    terminal.wait_for_menu();

    terminal.press("6\r");
    terminal.wait_for("Daily 2");
    terminal.press(&typed_words(&newest()).replace('\n', "\r"));
    terminal.wait_for("Enter goes on");
    terminal.press("\r");
    terminal.wait_for("Play again?");
    terminal.press("\r/quit\r");
    terminal.wait_for("Today's winding words   ✓ done");
    assert_eq!([&newest()["kind"], &newest()["title"]], [&board["kind"], &board["title"]]);
    terminal.press("11\r2026-03-02 winding\r/quit\rq\r");
    terminal.finish();
    assert_eq!(
        newest()["id"],
        home.json("search generate --daily --layout winding --date 2026-03-02")[0]["id"]
    );
}

#[test]
fn wheels_are_new_unfinished_daily_or_from_the_archive() {
    let home = Home::new();
    let daily = home.json("wheel generate --daily").remove(0);
    let mut terminal = open(&home);
    terminal.press("d\r");
    terminal.wait_for("Word wheel              hard");
    terminal.press("7\r/quit\r");
    terminal.wait_for("13  Word Wheel");
    terminal.press("13\r/quit\r");
    terminal.press(&format!("8\r{}\r/quit\r", daily["words"][0].as_str().unwrap()));
    terminal.wait_for("Today's word wheel      ✓ played");
    terminal.wait_for("tester, 1-day streak");
    terminal.press("11\r2026-03-02 wheel\r");
    terminal.wait_for("practice");
    terminal.go_on();
    terminal.press("/quit\rq\r");
    let output = terminal.finish();
    let resumed = output.split("To resume: wordyard wheel play ").skip(1);
    let ids = Vec::from_iter(resumed.map(|rest| rest.split_whitespace().next().unwrap()));
    let earlier = home.json("wheel generate --daily --date 2026-03-02").remove(0);
    assert_eq!(ids[1..], [ids[0], daily["id"].as_str().unwrap(), earlier["id"].as_str().unwrap()]);
}
