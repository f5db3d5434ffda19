//! Brings a database of an earlier release up to date.
//!
//! A migration must do the same thing in every later release. So it uses only a bare connection, its own SQL, and
//! data and logic that are frozen in this folder. Nothing here imports from the rest of the crate, and the tests
//! compile the folder on its own. Values that should follow today's rules belong in `store/derived.rs`.

mod scrambles_0_1;

use std::ops::Range;

use anyhow::Result;
use rusqlite::Connection;

/// Applied in order, and never edited once released. `user_version` counts those that a file has had.
const MIGRATIONS: &[Migration] = &[
    Migration { sql: include_str!("1-lists.sql"), then: None },
    Migration { sql: include_str!("2-puzzles.sql"), then: None },
    Migration { sql: include_str!("3-games.sql"), then: None },
    Migration { sql: include_str!("4-rulings-and-boards.sql"), then: Some(scrambles_0_1::add_rulings) },
    Migration { sql: include_str!("5-twins-and-credits.sql"), then: None },
    Migration { sql: include_str!("6-codes-and-tokens.sql"), then: None },
    Migration { sql: include_str!("7-secret-and-publishing.sql"), then: None },
    Migration { sql: include_str!("8-any-game.sql"), then: None },
    Migration { sql: include_str!("9-drill.sql"), then: None },
    Migration { sql: include_str!("10-pictures.sql"), then: None },
    Migration { sql: include_str!("11-winding.sql"), then: None },
    Migration { sql: include_str!("12-scoring-days.sql"), then: None },
    Migration { sql: include_str!("13-whole-themes.sql"), then: None },
];
pub const SCHEMA_VERSION: usize = MIGRATIONS.len();

struct Migration {
    sql: &'static str,
    /// The part that SQL cannot do.
    then: Option<fn(&Connection) -> Result<()>>,
}

/// Takes a database from the version at the start of the range to the one at its end.
///
/// The caller holds the transaction, and has turned foreign keys off: a migration that rebuilds a table drops the
/// old one, which would otherwise delete the rows that refer to it.
pub fn apply(connection: &Connection, versions: Range<usize>) -> Result<()> {
    for migration in &MIGRATIONS[versions.clone()] {
        connection.execute_batch(migration.sql)?;
        if let Some(then) = migration.then {
            then(connection)?;
        }
    }
    Ok(connection.pragma_update(None, "user_version", versions.end as i64)?)
}
