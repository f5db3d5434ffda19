//! The database survives other files, other releases, a kill and a race.

use std::fs;
use std::process::{Child, Stdio};

use rusqlite::Connection;

use super::{POND, import};
use crate::support::Home;
use crate::support::terminal::eventually;

fn home() -> Home {
    Home::new().with("WORDYARD_DB", "words.db")
}

fn start(home: &Home, arguments: &str) -> Child {
    home.command(arguments).stdout(Stdio::null()).spawn().unwrap()
}

#[track_caller]
fn assert_refused_untouched(home: &Home, phrase: &str) {
    home.write("a.csv", POND);
    let state = || (fs::read(home.path("words.db")).unwrap(), home.files());
    let before = state();
    for command in ["dict import a.csv", "dict list"] {
        home.run(command).failed(1, &["words.db", phrase, "--db"]);
    }
    assert!(state() == before);
}

#[test]
fn a_file_that_is_not_ours_is_refused_untouched() {
    let (essay, other) = (home(), home());
    essay.write("words.db", "My holiday, by a pupil who has no other copy.\n");
    Connection::open(other.path("words.db")).unwrap().execute_batch("CREATE TABLE themes (name)").unwrap();
    for home in [essay, other] {
        assert_refused_untouched(&home, "not a wordyard database");
    }
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let home = home();
    import(&home, "a.csv", POND).succeeded();
    Connection::open(home.path("words.db")).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_refused_untouched(&home, "newer release");
}

#[test]
fn a_killed_import_leaves_the_database_as_it_was() {
    let home = home();
    import(&home, "a.csv", POND).succeeded();
    // More than SQLite's cache holds, so that unfinished work reaches the disk long before the end.
    let clue = "x".repeat(2000);
    home.write("big.csv", String::from_iter((0..30_000).map(|number| format!("w{number},{clue}\n"))));
    let mut child = start(&home, "dict import big.csv --theme list --replace");
    eventually(|| {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be killed");
        let length = fs::metadata(home.path("words.db-wal")).map_or(0, |log| log.len());
        (length > 100_000).then_some(()).ok_or(format!("the log has {length} bytes"))
    });
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(home.ok("dict export list") == POND);
    import(&home, "b.txt", "newt\n").succeeded();
}

#[test]
fn imports_that_race_to_make_the_database_all_succeed() {
    let home = home();
    let names = ["a", "b", "c", "d"];
    for name in names {
        home.write(name, String::from_iter((0..2000).map(|number| format!("{name}{number}\n"))));
    }
    for mut child in names.map(|name| start(&home, &format!("dict import {name} --theme all"))) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(home.ok("dict export all").lines().count(), 1 + 8000);
}
