//! The games, through pipes and on a real pseudo-terminal.

mod drill;
mod json;
mod menu;
mod mouse;
mod page;
mod scramble;
mod transcript;
mod typing;
mod wheel;
mod winding;

use nix::sys::signal::Signal;

use crate::support::solver::puzzle_file;
use crate::support::{Home, Terminal};

#[test]
fn every_way_out_of_every_game_restores_the_terminal() {
    let home = Home::new();
    puzzle_file(&home, "otter badger");
    let games = [
        ("scramble play", "s  "),
        ("scramble play --drill --theme animals", " > "),
        ("wheel play --daily", "commands.\n>"),
        ("search play puzzle.json", "0/2 >"),
        ("search play puzzle.json --mouse", "q quit"),
        ("", "\n>"),
    ];
    for (game, ready) in games {
        let ways_out =
            [Ok("\x03"), Ok("\x04"), Err(Signal::SIGTERM), Err(Signal::SIGINT), Err(Signal::SIGHUP)];
        for way_out in ways_out {
            let mut terminal = Terminal::start(&home, game);
            terminal.wait_for(ready);
            match way_out {
                Ok(keys) => terminal.press(keys),
                Err(signal) => terminal.signal(signal),
            }
            terminal.finish();
        }
    }
}

#[test]
fn escape_codes_in_users_text_never_reach_the_terminal() {
    let home = Home::new().with("WORDYARD_PLAYER", "ot\x1b]0;x\x07ter");
    home.write("words.csv", "word,clue\nca\x1b[5mt,It \u{9b}5m purrs\n");
    let mut puzzle = puzzle_file(&home, "--words-file words.csv");
    puzzle["title"] = "Pets\x1b]0;x\x07".into();
    puzzle["words"][0]["clue"] = "It \x1b[5m purrs".into();
    home.write("puzzle.json", puzzle.to_string());
    home.feed("search play puzzle.json", crate::support::solver::solution(&puzzle)).succeeded();
    let screens = [
        ("search play puzzle.json --show clues", "purrs"),
        ("search play puzzle.json --mouse", "q quit"),
        ("search play", "Go on with"),
        ("scores", "RANK"),
    ];
    for (command, ready) in screens {
        let mut terminal = Terminal::start(&home, command);
        terminal.wait_for(ready);
        if command == "search play" {
            terminal.press("10\r");
            terminal.wait_for("best 0:");
        }
        if command != "scores" {
            terminal.signal(Signal::SIGTERM);
        }
        let output = terminal.finish();
        assert!(
            output.contains("Pets")
                && !["\x1b]", "\x1b[5m", "\u{9b}", "\x07"].iter().any(|code| output.contains(code)),
            "{output:?}"
        );
    }
}
