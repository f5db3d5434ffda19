//! The database's file: its copies, and what happens when it is locked, damaged or out of room.

mod backup;
mod damage;
mod locks;
mod upgrades;

use std::os::unix::fs::MetadataExt;

use rusqlite::Connection;

use crate::support::Home;
use crate::support::database::contents;

const SCHEMA_3: &[u8] = include_bytes!("../../fixtures/released/0.1.0/wordyard.db");

fn home() -> Home {
    Home::new().with("WORDYARD_DB", "w.db")
}

fn home_with(database: &[u8]) -> Home {
    let home = home();
    home.write("w.db", database);
    home
}

fn open(home: &Home) -> Connection {
    Connection::open(home.path("w.db")).unwrap()
}

fn sql(home: &Home, statements: &str) {
    open(home).execute_batch(statements).unwrap();
}

/// All that a database holds, once SQLite has found it sound. It is read from a copy, since reading may change it.
#[track_caller]
fn whole(home: &Home, name: &str) -> String {
    let scratch = home_with(&std::fs::read(home.path(name)).unwrap());
    if let Ok(log) = std::fs::read(home.path(&format!("{name}-wal"))) {
        scratch.write("w.db-wal", log);
    }
    let connection = open(&scratch);
    assert_eq!(connection.pragma_query_value(None, "integrity_check", |row| row.get(0)), Ok("ok".to_owned()));
    contents(&connection)
}

fn is_private(home: &Home, name: &str) -> bool {
    home.path(name).metadata().unwrap().mode() & 0o777 == 0o600
}
