//! An upgrade keeps a copy first, and happens wholly or not at all.

use std::fs;
use std::process::Stdio;

use super::{SCHEMA_3, home_with, is_private, open, sql, whole};
use crate::support::Home;
use crate::support::database::{rows, with_room};
use crate::support::server::Server;

const COPY: &str = "w.db.format-3.bak";

fn upgraded(database: &[u8]) -> Home {
    let home = home_with(database);
    home.ok("dict list");
    home
}

#[test]
fn every_command_that_upgrades_keeps_a_private_copy_and_names_it_once() {
    for command in
        ["search generate --theme animals", "search generate otter --save", "scores", "scramble play"]
    {
        let home = home_with(SCHEMA_3);
        let before = whole(&home, "w.db");
        let run = home.run(command);
        assert_eq!(run.stderr.matches(COPY).count(), 1, "{}", run.stderr);
        run.succeeded();
        assert!(whole(&home, COPY) == before && is_private(&home, COPY));
        assert!(!home.run(command).stderr.contains(COPY));
        assert_eq!(home.files(), ["w.db", COPY]);
    }
    let home = super::home();
    home.ok("search generate otter --save");
    assert_eq!(home.files(), ["w.db"]);
}

#[test]
fn a_server_keeps_a_copy_and_logs_its_name() {
    let home = home_with(SCHEMA_3);
    let before = whole(&home, "w.db");
    let server = Server::start_in(home, "");
    assert!(whole(&server.home, COPY) == before);
    assert!(server.home.read("log").contains(COPY));
}

#[test]
fn the_copy_has_what_was_only_in_the_log() {
    let home = home_with(SCHEMA_3);
    let still_open = open(&home);
    still_open.execute_batch("UPDATE themes SET title = 'Only in the log'").unwrap();
    assert!(fs::read(home.path("w.db")).unwrap() == SCHEMA_3);
    home.ok("dict list");
    assert!(whole(&home, COPY).contains("Only in the log"));
}

#[test]
fn a_copy_never_replaces_a_different_one_or_repeats_an_equal_one() {
    let home = upgraded(SCHEMA_3);
    let first = fs::read(home.path(COPY)).unwrap();
    for _ in 0..2 {
        home.write("w.db", SCHEMA_3);
        sql(&home, "UPDATE themes SET title = 'Changed'");
        assert!(home.run("dict list").stderr.contains("w.db.format-3.2.bak"));
    }
    assert_eq!(home.files(), ["w.db", "w.db.format-3.2.bak", COPY]);
    assert!(fs::read(home.path(COPY)).unwrap() == first);
    assert!(whole(&home, "w.db.format-3.2.bak").contains("Changed"));
}

#[test]
fn programs_that_race_to_upgrade_keep_one_copy() {
    let home = home_with(SCHEMA_3);
    let before = whole(&home, "w.db");
    let start = || home.command("dict list").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let runs = [(); 6].map(|()| start()).map(|child| child.wait_with_output().unwrap());
    assert!(runs.iter().all(|run| run.status.success()));
    assert_eq!(runs.iter().filter(|run| String::from_utf8_lossy(&run.stderr).contains(COPY)).count(), 1);
    assert_eq!(home.files().iter().filter(|name| name.contains("format")).count(), 1);
    assert!(whole(&home, COPY) == before);
}

#[test]
fn without_room_for_the_copy_nothing_is_upgraded_and_all_can_be_read() {
    let home = home_with(SCHEMA_3);
    let before = whole(&home, "w.db");
    let run = |arguments| Home::finish(with_room(&home, 100, arguments), Vec::new());
    run("search generate otter --save").failed(1, &[COPY, "disk is full", "make room"]);
    run("scores ban Mole").failed(1, &[COPY, "disk is full"]);
    assert!(run("dict export tiere").succeeded().contains("Fuchs"));
    assert!(whole(&home, "w.db") == before);
    assert_eq!(home.files(), ["w.db"]);
}

/// The system kills a program that writes past its limit on the size of a file, here at each page in turn.
#[test]
fn an_upgrade_that_is_killed_while_it_copies_loses_nothing() {
    const BLOCKS_IN_A_PAGE: usize = 8;
    let (before, after) = (whole(&home_with(SCHEMA_3), "w.db"), whole(&upgraded(SCHEMA_3), "w.db"));
    let mut cut_copies = 0;
    for blocks in (0..SCHEMA_3.len() / 512).step_by(BLOCKS_IN_A_PAGE) {
        let home = home_with(SCHEMA_3);
        let mut shell = std::process::Command::new("/bin/sh");
        shell.arg("-c").arg(format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" dict list"));
        shell.arg(home.command("").get_program()).current_dir(home.path("."));
        shell.env_clear().envs(home.environment.clone());
        assert_eq!(Home::finish(shell, Vec::new()).code, None);
        cut_copies += usize::from(home.path("w.db.format-3.partial").exists());
        assert!(whole(&home, "w.db") == before);

        home.ok("dict list");
        assert!(whole(&home, "w.db") == after && whole(&home, COPY) == before);
        assert_eq!(home.files(), ["w.db", COPY]);
    }
    assert!(cut_copies > 10);
}

/// All that a migration writes goes to the end of the log, so a crash leaves some first part of that.
#[test]
fn an_upgrade_that_is_cut_off_at_each_of_its_writes_loses_nothing() {
    const LOG_HEADER: usize = 32;
    const FRAME: usize = 24 + 4096;
    let home = home_with(SCHEMA_3);
    let before = whole(&home, "w.db");
    // While there is another connection, the log is not copied into the database.
    let other = open(&home);
    rows(&other, "SELECT name FROM themes");
    home.ok("dict list");
    let (log, after) = (fs::read(home.path("w.db-wal")).unwrap(), whole(&home, "w.db"));
    assert!(before != after && log.len() > 2 * FRAME);
    for length in (LOG_HEADER..log.len()).step_by(FRAME).chain([log.len() - 1]) {
        let cut = home_with(SCHEMA_3);
        cut.write("w.db-wal", &log[..length]);
        assert!(whole(&cut, "w.db") == before, "with {length} bytes of the log");
        cut.ok("dict list");
        assert!(whole(&cut, "w.db") == after, "with {length} bytes of the log");
    }
}

/// Each step is made to fail by something in its way: the name or column that it adds, or a trigger on its table.
#[test]
fn an_upgrade_that_fails_at_each_of_its_steps_changes_nothing() {
    const OBJECTS: &str = "SELECT type, name FROM sqlite_schema WHERE sql IS NOT NULL";
    const COLUMNS: &str = "SELECT it.name || ' ADD ' || part.name || ' ANY'
                           FROM sqlite_schema AS it, pragma_table_info(it.name) AS part WHERE it.type = 'table'";
    let (old, new) = (home_with(SCHEMA_3), upgraded(SCHEMA_3));
    let added = |query| {
        let before = rows(&open(&old), query);
        rows(&open(&new), query).into_iter().filter(move |row| !before.contains(row))
    };
    let tables = rows(&open(&old), "SELECT name FROM sqlite_schema WHERE type = 'table'");
    let mut obstacles = Vec::from_iter(added(OBJECTS).map(|object| match object.split_once('|').unwrap() {
        ("trigger", name) => format!("CREATE TRIGGER {name} AFTER DELETE ON settings BEGIN SELECT 1; END"),
        (_, name) => format!("CREATE TABLE {name} (obstacle)"),
    }));
    let is_in_old_table =
        |column: &String| tables.iter().any(|table| column.starts_with(&format!("{table} ")));
    obstacles.extend(added(COLUMNS).filter(is_in_old_table).map(|column| format!("ALTER TABLE {column}")));
    for table in &tables {
        obstacles.extend(["INSERT", "UPDATE", "DELETE"].map(|change| {
            format!(
                "CREATE TRIGGER obstacle AFTER {change} ON {table} BEGIN SELECT raise(FAIL, 'obstacle'); END"
            )
        }));
    }

    let mut failures = 0;
    for obstacle in obstacles {
        let home = home_with(SCHEMA_3);
        sql(&home, &obstacle);
        let before = whole(&home, "w.db");
        // Not every table is changed in every way.
        if home.run("dict list").code != Some(0) {
            failures += 1;
            assert!(whole(&home, "w.db") == before, "{obstacle}");
        }
        assert!(whole(&home, COPY) == before, "{obstacle}");
    }
    assert!(failures >= 22, "{failures}");
}
