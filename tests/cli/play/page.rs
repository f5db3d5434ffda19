//! The typed word search on a terminal, where it stays in place.

use nix::sys::signal::Signal;
use serde_json::Value;

use crate::support::solver::{cell_name, cells, ends, puzzle_file, words};
use crate::support::{Home, Terminal};

fn rows(terminal: &Terminal) -> Vec<String> {
    terminal.screen().rows(0, u16::MAX).collect()
}

/// Whether every row of the grid is on the screen, below its headings.
fn shows_grid(screen: &vt100::Screen, puzzle: &Value) -> bool {
    let lines = Vec::from_iter(screen.rows(0, u16::MAX));
    let letters = |text: &str| text.chars().filter(|it| it.is_alphanumeric()).collect::<String>();
    let has_row = |(number, row): (usize, &Value)| {
        let row = String::from_iter(row.as_array().unwrap().iter().filter_map(Value::as_str));
        lines.iter().any(|line| letters(line).starts_with(&format!("{number}{row}")))
    };
    lines.iter().any(|line| letters(line).starts_with("ABCDE"))
        && (1..).zip(puzzle["grid"].as_array().unwrap()).all(has_row)
}

/// The seconds on the clock beside the title.
fn clock(screen: &vt100::Screen) -> Option<u64> {
    let heading = screen.rows(0, u16::MAX).next()?;
    let (minutes, seconds) = heading.split("   ").nth(1)?.split(' ').next()?.split_once(':')?;
    Some(60 * minutes.parse::<u64>().ok()? + seconds.parse::<u64>().ok()?)
}

#[test]
fn every_daily_of_a_fortnight_is_solved_at_80_by_24_with_its_grid_and_clues_in_view() {
    for day in 1..=14 {
        let home = Home::new();
        let puzzle = home.json(&format!("search generate --daily --date 2026-06-{day:02}")).remove(0);
        let mut terminal = Terminal::start(&home, &format!("search play --daily --date 2026-06-{day:02}"));
        let total = words(&puzzle).len();
        terminal.wait_for(&format!("0/{total} >"));
        let mut seen = terminal.screen().contents();
        if seen.contains("Enter for more") {
            terminal.press("\r");
            terminal.wait_for("2/2, Enter");
            seen += &terminal.screen().contents();
        }
        for (number, word) in (1..).zip(words(&puzzle)) {
            let entry = if puzzle["show"] == "clues" {
                format!(" {number}. ")
            } else {
                word["text"].as_str().unwrap().into()
            };
            assert!(seen.contains(&entry), "{entry}: {seen}");
        }
        for (found, word) in (1..).zip(words(&puzzle)) {
            terminal.press(&(ends(word) + "\r"));
            terminal.wait_for(&format!("{found}/{total} >"));
            terminal.wait_until(|screen| shows_grid(screen, &puzzle).then_some(()));
        }
        terminal.wait_for("Lengths: (");
        terminal.press(&format!("{}\r", puzzle["message"]["text"].as_str().unwrap()));
        terminal.wait_for("Play again?");
        terminal.press("q\r");
        assert!(terminal.finish().contains("Solved: "));
    }
}

#[test]
fn nothing_moves_between_finds_and_the_clock_ticks_around_what_is_typed() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger stoat --size 10");
    let mut terminal = Terminal::start(&home, "search play puzzle.json");
    terminal.wait_for("0/3 >");
    let row_of = |terminal: &Terminal, text: &str| rows(terminal).iter().position(|row| row.contains(text));
    let before = [row_of(&terminal, "badger"), row_of(&terminal, "/3 >")];
    assert!(rows(&terminal)[before[0].unwrap()].contains("A  B  C"), "the list is beside the grid");

    let [first, second] = [0, 2].map(|word| ends(&words(&puzzle)[word]).replace(' ', ""));
    terminal.press(&format!("{first} a1b1 {second}\rhalf"));
    terminal.wait_for("Found otter and stoat! 2 of 3. A1 to B1 spells");
    let time = terminal.wait_until(clock);
    terminal.wait_until(|screen| (clock(screen)? > time).then_some(()));
    terminal.press(" typed");
    terminal.wait_for("2/3 > half typed");
    assert_eq!([row_of(&terminal, "badger"), row_of(&terminal, "/3 >")], before);
}

#[test]
fn the_page_follows_the_window_and_gives_way_to_a_log_when_the_grid_does_not_fit() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger --size 14");
    let mut terminal = Terminal::start(&home, "search play puzzle.json");
    terminal.wait_for("0/2 >");
    terminal.press("hin");
    terminal.wait_for("> hin");
    for (columns, rows, headings) in [(180, 55, "A   B   C"), (40, 30, "A B C"), (80, 24, "A  B  C")] {
        terminal.resize(columns, rows);
        terminal.wait_until(|screen| {
            let contents = screen.contents();
            (contents.contains(headings)
                && contents.trim_end().ends_with("0/2 > hin")
                && shows_grid(screen, &puzzle))
            .then_some(())
        });
    }
    terminal.resize(80, 12);
    terminal.wait_for("no longer fits");
    terminal.press("\x15\r");
    terminal.wait_until(|screen| {
        (!screen.alternate_screen() && screen.contents().contains("0/2 >")).then_some(())
    });
    terminal.resize(80, 24);
    terminal.press("\r");
    terminal.wait_until(|screen| (screen.alternate_screen() && shows_grid(screen, &puzzle)).then_some(()));
}

#[test]
fn a_pause_hides_the_game_and_stops_its_clock() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger");
    // Another game's clock tells when time has passed.
    let elsewhere = Terminal::start(&home, "search play puzzle.json --player Mole");
    let script = r#""$0" search play puzzle.json; echo "Back in the shell"; read line; fg"#;
    let mut terminal = Terminal::in_shell(&home, script);
    for (keys, notice) in [("pause\r", "Paused"), ("\x1a", "Back in the shell")] {
        terminal.wait_for("0/2 >");
        let before = terminal.wait_until(clock);
        terminal.press(keys);
        terminal.wait_for(notice);
        terminal.wait_until(|screen| (!screen.contents().contains("otter")).then_some(()));
        assert!(!shows_grid(&terminal.screen(), &puzzle));
        let paused_at = elsewhere.wait_until(clock);
        elsewhere.wait_until(|screen| (clock(screen)? >= paused_at + 6).then_some(()));
        terminal.press("\r");
        terminal.wait_for("0/2 >");
        assert!(terminal.wait_until(clock) < before + 5);
    }
    terminal.press("quit\r");
    terminal.finish();
}

#[test]
fn being_stopped_in_plain_mode_is_not_counted() {
    let home = Home::new();
    puzzle_file(&home, "otter badger");
    let elsewhere = Terminal::start(&home, "search play puzzle.json --player Mole");
    let mut terminal = Terminal::start(&home, "search play puzzle.json --plain");
    terminal.press("row 1\r");
    terminal.wait_for("Row 1:");
    // By the next second, the game is waiting for its next line.
    let asked_at = elsewhere.wait_until(clock);
    elsewhere.wait_until(|screen| (clock(screen)? > asked_at + 1).then_some(()));
    terminal.signal(Signal::SIGSTOP);
    let stopped_at = elsewhere.wait_until(clock);
    elsewhere.wait_until(|screen| (clock(screen)? >= stopped_at + 8).then_some(()));
    terminal.signal(Signal::SIGCONT);
    terminal.press("quit\r");
    let output = terminal.finish();
    let seconds: u32 = output.split_once("Saved at 0:").unwrap().1[..2].parse().unwrap();
    assert!(seconds < 7, "{output}");
}

#[test]
fn giving_up_shows_the_answers_before_the_recap() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger");
    let mut terminal = Terminal::start(&home, "search play puzzle.json");
    terminal.wait_for("0/2 >");
    terminal.press(&format!("{}\rgive up\r", ends(&words(&puzzle)[0])));
    terminal.wait_for("Enter goes on >");
    let badger = cells(&words(&puzzle)[1]);
    terminal.wait_for(&format!("badger {}-{}", cell_name(badger[0]), cell_name(badger[5])));
    assert!(["(B)", "(D)", "(G)"].iter().all(|mark| terminal.screen().contents().contains(mark)));
    terminal.press("\r");
    terminal.wait_for("Play again?");
    terminal.press("q\r");
    let output = terminal.finish();
    assert!(
        ["You found 1 of 2 words", "🟩❌", "Not ranked: you gave up"].iter().all(|it| output.contains(it)),
        "{output}"
    );
    assert!(home.json("scores").is_empty());
}

#[test]
fn words_or_a_puzzle_are_piped_in_while_moves_come_from_the_terminal() {
    let home = Home::new();
    home.write("words.txt", "otter\nbadger\n");
    puzzle_file(&home, "otter badger");
    for script in
        [r#"cat words.txt | "$0" search play --words-file -"#, r#""$0" search play - < puzzle.json"#]
    {
        let mut terminal = Terminal::in_shell(&home, script);
        terminal.wait_for("0/2 >");
        terminal.press("hint otter\r");
        terminal.wait_for("otter starts at");
        terminal.press("give up\r\r");
        terminal.wait_for("Play again?");
        terminal.press("y\r");
        terminal.wait_until(|screen| {
            (screen.alternate_screen() && screen.contents().contains("Look ")).then_some(())
        });
        terminal.press("quit\r");
        terminal.finish();
    }
    home.feed("search play --words-file -", "otter\n").failed(2, &["standard input is needed"]);
}

#[test]
fn quitting_a_game_that_the_menu_started_returns_to_the_menu() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    for (choice, ready, quit) in [
        ("1\r", "Look ", "quit\r"),
        ("3\r", "Unscramble", "/quit\r"),
        ("m\r", "q quits", ""),
        ("1\r", "^G give up", "q"),
    ] {
        terminal.wait_for_menu();
        terminal.press(choice);
        terminal.wait_until(|screen| screen.contents().contains(ready).then_some(()));
        terminal.press(quit);
        if !quit.is_empty() {
            terminal.wait_until(|screen| screen.contents().trim_end().ends_with("q quits.\n>").then_some(()));
        }
    }
    terminal.press("1\r");
    terminal.wait_for_full_screen();
    terminal.press("\x03");
    terminal.finish();
}
