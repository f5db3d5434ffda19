//! `wordyard backup`.

use std::fs;
use std::os::unix::fs::symlink;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{SCHEMA_3, home, home_with, is_private, open, sql, whole};
use crate::support::Home;
use crate::support::database::{rows, with_room};
use crate::support::server::Server;

#[test]
fn a_backup_is_whole_and_private_and_upgrades_nothing() {
    let home = home_with(SCHEMA_3);
    let before = whole(&home, "w.db");
    for name in ["b.db", "it's 100%?#é.db", ":memory:"] {
        assert_eq!(home.ok(&format!("backup \"{name}\"")), "");
        assert!(whole(&home, name) == before && is_private(&home, name));
    }
    assert!(fs::read(home.path("w.db")).unwrap() == SCHEMA_3);
    assert_eq!(home.files().len(), 4);
    assert!(home.ok("dict export tiere --db b.db").contains("Fuchs"));
}

#[test]
fn a_backup_replaces_an_earlier_one_and_no_other_file() {
    let home = home_with(SCHEMA_3);
    home.ok("backup b.db");
    sql(&home, "UPDATE themes SET title = 'Changed'");
    home.ok("backup b.db");
    assert!(whole(&home, "b.db").contains("Changed"));

    home.write("essay.txt", "My holiday");
    home.write("scores.db", SCHEMA_3);
    home.write("folder/file", "");
    symlink("w.db", home.path("link.db")).unwrap();
    let state =
        || Vec::from_iter(home.files().into_iter().map(|name| (fs::read(home.path(&name)).ok(), name)));
    let before = state();
    for (name, cause) in [
        ("w.db", "the database itself"),
        ("folder/../w.db", "the database itself"),
        ("link.db", "the database itself"),
        ("w.db-wal", "the database itself"),
        ("essay.txt", "is not a backup"),
        ("scores.db", "is not a backup"),
        ("folder", "is a folder"),
        ("nowhere/b.db", "folder does not exist"),
        ("nowhere/", "folder does not exist"),
    ] {
        home.run(&format!("backup {name}")).failed(1, &[name, cause, "name another file"]);
    }
    assert!(state() == before);
}

#[test]
fn a_backup_that_fails_leaves_no_file_and_keeps_the_earlier_one() {
    let empty = home();
    empty.run("backup b.db").failed(1, &["w.db", "does not exist", "--db"]);
    assert!(empty.files().is_empty());

    let home = home_with(SCHEMA_3);
    home.ok("backup b.db");
    let earlier = fs::read(home.path("b.db")).unwrap();
    for name in ["b.db", "c.db"] {
        let run = Home::finish(with_room(&home, 100, &format!("backup {name}")), Vec::new());
        run.failed(1, &[name, "disk is full"]);
    }
    home.write("w.db", &SCHEMA_3[..50_000]);
    home.run("backup b.db").failed(1, &["w.db", "damaged"]);
    assert!(fs::read(home.path("b.db")).unwrap() == earlier);
    assert_eq!(home.files(), ["b.db", "w.db"]);
}

#[test]
fn a_backup_is_of_one_moment_while_a_server_and_another_program_write() {
    let server = Server::start_in(home(), "");
    let (home, is_done) = (&server.home, AtomicBool::new(false));
    server.join("Mole");
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let writer = open(home);
            for number in (0..).take_while(|_| !is_done.load(Ordering::Relaxed)).take(20_000) {
                let both = format!(
                    "BEGIN IMMEDIATE; INSERT INTO settings VALUES ('{number}', '');
                     INSERT INTO definitions VALUES ('{number}', '', '[]'); COMMIT"
                );
                writer.execute_batch(&both).unwrap();
            }
        });
        for _ in 0..5 {
            home.ok("backup b.db");
            assert!(whole(home, "b.db").contains("Mole"));
            let copy = rusqlite::Connection::open(home.path("b.db")).unwrap();
            let numbers = rows(&copy, "SELECT name FROM settings WHERE value = ''");
            assert!(numbers == rows(&copy, "SELECT word FROM definitions"));
        }
        is_done.store(true, Ordering::Relaxed);
    });
}
