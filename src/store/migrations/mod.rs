//! Brings a database of an earlier release up to date.

mod respelling;
mod scrambles_0_1;

use anyhow::Result;

use super::Store;

/// Applied in order, and never edited once released. `user_version` counts those that a file has had.
const MIGRATIONS: [Migration; 4] = [
    Migration { sql: include_str!("1-lists.sql"), then: None },
    Migration { sql: include_str!("2-puzzles.sql"), then: None },
    Migration { sql: include_str!("3-games.sql"), then: None },
    Migration { sql: include_str!("4-rulings-and-boards.sql"), then: Some(fill_in_4) },
];
pub const SCHEMA_VERSION: usize = MIGRATIONS.len();

struct Migration {
    sql: &'static str,
    /// The part that SQL cannot do.
    then: Option<fn(&Store) -> Result<()>>,
}

/// Applies the migrations that a file of `version` lacks. The caller holds the transaction.
pub fn apply(store: &Store, version: usize) -> Result<()> {
    for migration in &MIGRATIONS[version..] {
        store.connection.execute_batch(migration.sql)?;
        if let Some(then) = migration.then {
            then(store)?;
        }
    }
    Ok(store.connection.pragma_update(None, "user_version", SCHEMA_VERSION as i64)?)
}

fn fill_in_4(store: &Store) -> Result<()> {
    let players = store.all("SELECT id, name FROM players WHERE venue = 'server'", [], |row| {
        Ok(<(i64, String)>::try_from(row)?)
    })?;
    for (id, name) in players {
        store.execute("UPDATE players SET look = ? WHERE id = ?", (super::players::look(&name), id))?;
    }
    respelling::respell_words(store)?;
    scrambles_0_1::add_rulings(store)
}
