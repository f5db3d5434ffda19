//! A game while another program has the database locked.

use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use rusqlite::Connection;

use super::{home, open};
use crate::support::database::rows;
use crate::support::solver::puzzle_file;
use crate::support::terminal::eventually;
use crate::support::{Home, Terminal};

const NOTICE: &str = "Waiting for another program to release the database w.db.";
/// Each front end, what shows that it is ready, and the keys that ask for a hint.
const GAMES: [(&str, &str, &str); 4] = [
    ("scramble play", "s  ", "/hint\r"),
    ("search play puzzle.json", "0/2 >", "/hint\r"),
    ("search play puzzle.json --plain", "Par is", "/hint\r"),
    ("search play puzzle.json --mouse", "q quit", "??"),
];

fn lock(home: &Home) -> Connection {
    let connection = open(home);
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}

fn start(game: &str, ready: &str) -> (Home, Terminal) {
    let home = home();
    puzzle_file(&home, "otter badger");
    let terminal = Terminal::start(&home, game);
    terminal.wait_for(ready);
    (home, terminal)
}

fn wait_for_hints(home: &Home, count: usize) -> Vec<u64> {
    eventually(|| {
        let times = rows(&open(home), "SELECT at_ms FROM moves WHERE move ->> 'type' = 'hint'");
        let is_ready = times.len() == count;
        is_ready.then(|| times.iter().map(|time| time.parse().unwrap()).collect()).ok_or(format!("{times:?}"))
    })
}

#[test]
fn a_game_says_that_it_waits_and_its_clock_stops() {
    const BEFORE_THE_NOTICE: Duration = Duration::from_secs(1);
    for (game, ready, hint) in GAMES {
        let (home, mut terminal) = start(game, ready);
        let (lock, began) = (lock(&home), Instant::now());
        terminal.press(hint);
        terminal.wait_for(NOTICE);
        drop(lock);
        if game.ends_with("--mouse") {
            terminal.wait_until(|screen| (!screen.contents().contains("Waiting")).then_some(()));
            terminal.wait_for_full_screen();
        }
        wait_for_hints(&home, 1);
        terminal.press(hint);
        let times = wait_for_hints(&home, 2);
        let counted = Duration::from_millis(times[0].abs_diff(times[1]));
        assert!(counted + BEFORE_THE_NOTICE <= began.elapsed(), "{game} counted {counted:?}");
        terminal.signal(Signal::SIGTERM);
        terminal.finish();
    }
}

#[test]
fn ctrl_c_and_signals_end_the_wait_and_restore_the_terminal() {
    for (game, ready, hint) in GAMES {
        for signal in [None, Some(Signal::SIGTERM)] {
            let (home, mut terminal) = start(game, ready);
            let _lock = lock(&home);
            terminal.press(hint);
            terminal.wait_for(NOTICE);
            match signal {
                None => terminal.press("\x03"),
                Some(signal) => terminal.signal(signal),
            }
            let output = terminal.finish_with(130);
            assert!(output.contains("w.db: interrupted"), "{output}");
            assert_eq!(output.contains("To resume"), game.starts_with("search"), "{output}");
        }
    }
}

#[test]
fn any_other_command_says_that_it_waits_and_then_goes_on() {
    let home = home();
    home.ok("search generate otter --save");
    let lock = lock(&home);
    let terminal = Terminal::start(&home, "search generate badger --save");
    terminal.wait_for(NOTICE);
    drop(lock);
    terminal.finish();
    assert_eq!(home.json("search list").len(), 2);
}
