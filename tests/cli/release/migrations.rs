//! A released migration does the same thing for good.

/// Compiled here, apart from the library, so that an import from the rest of it is an error.
#[path = "../../../src/store/migrations/mod.rs"]
mod on_their_own;

use on_their_own::SCHEMA_VERSION;
use rusqlite::Connection;
use sha2::{Digest, Sha256};

use super::{files_in, project};
use crate::support::Home;
use crate::support::database::{contents, hex, rows};

/// Each database of schema 3, and the start of the SHA-256 of its [`contents`] at schema 4. These never change.
const SCHEMA_3: [(&str, &str); 3] = [
    ("released/0.1.0/wordyard.db", "a628c66fddfeae7a"),
    ("upgrade/scrambles-0.1.0.db", "f3308937f988bcc9"),
    ("upgrade/spelling-0.1.0.db", "d6fd3a727a661cd9"),
];

fn home_with(fixture: &str) -> Home {
    let home = Home::new().with("WORDYARD_DB", "old.db");
    home.write("old.db", std::fs::read(project("tests/fixtures").join(fixture)).unwrap());
    home
}

fn open(home: &Home, name: &str) -> Connection {
    let connection = Connection::open(home.path(name)).unwrap();
    connection.pragma_update(None, "foreign_keys", false).unwrap();
    connection
}

#[test]
fn migrations_import_nothing_from_outside_their_folder() {
    let folder = project("src/store/migrations");
    for file in files_in(&folder, "rs") {
        let code = std::fs::read_to_string(&file).unwrap();
        let depth =
            file.strip_prefix(&folder).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
        for way_out in ["crate::", "../", "CARGO_MANIFEST_DIR", &"super::".repeat(depth + 1)] {
            assert!(!code.contains(way_out), "{} has {way_out}", file.display());
        }
    }
}

#[test]
fn schema_3_becomes_exactly_the_same_schema_4() {
    let digests = SCHEMA_3.map(|(fixture, _)| {
        let home = home_with(fixture);
        let connection = open(&home, "old.db");
        on_their_own::apply(&connection, 3..4).unwrap();
        hex(&Sha256::digest(contents(&connection))[..8])
    });
    assert_eq!(digests, SCHEMA_3.map(|(_, digest)| digest));
}

#[test]
fn the_released_migrations_make_the_schema_that_0_2_0_made() {
    let (new, home) = (Connection::open_in_memory().unwrap(), home_with("released/0.2.0/wordyard.db"));
    on_their_own::apply(&new, 0..4).unwrap();
    let sql = "SELECT name, sql FROM sqlite_schema";
    assert_eq!(rows(&new, sql), rows(&open(&home, "old.db"), sql));
}

#[test]
fn a_board_of_a_new_game_needs_no_migration() {
    let connection = Connection::open_in_memory().unwrap();
    on_their_own::apply(&connection, 0..SCHEMA_VERSION).unwrap();
    let sql = "INSERT INTO boards (venue, game, key, title) VALUES ('local', 'maze', '1', 'Maze')";
    assert_eq!(connection.execute(sql, []), Ok(1));
}

#[test]
fn an_upgrade_breaks_no_reference_and_gives_every_server_player_a_look() {
    for fixture in SCHEMA_3
        .map(|(fixture, _)| fixture)
        .into_iter()
        .chain(["released/0.2.0/wordyard.db", "released/0.2.0/server.db"])
    {
        let home = home_with(fixture);
        home.ok("scores");
        let connection = open(&home, "old.db");
        assert_eq!(rows(&connection, "PRAGMA user_version"), [SCHEMA_VERSION.to_string()]);
        assert_eq!(rows(&connection, "PRAGMA foreign_key_check"), [""; 0]);
        assert_eq!(
            rows(&connection, "SELECT name FROM players WHERE venue = 'server' AND look IS NULL"),
            [""; 0]
        );
    }
}
