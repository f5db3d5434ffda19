//! The SQLite database. All of the SQL is in this module.

mod boards;
mod derived;
mod file;
mod games;
mod lists;
mod migrations;
mod players;
mod puzzles;
mod records;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
pub use file::UnusableDatabase;
pub use games::{LoggedMove, StoredGame};
pub use lists::{Added, Definitions, ThemeInfo};
pub use migrations::SCHEMA_VERSION;
pub use players::PlayerId;
pub use records::Attempt;
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub struct Store {
    connection: Connection,
}

impl Store {
    /// Runs `change` as one transaction, which is kept only if it succeeds.
    pub fn write<T, E: From<anyhow::Error>>(&self, change: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        let transaction = transaction.context("cannot write to the database")?;
        let outcome = change()?;
        transaction.commit().context("cannot write to the database")?;
        Ok(outcome)
    }

    /// Runs a statement, and says how many rows it changed.
    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.connection.prepare_cached(sql)?.execute(parameters).context("cannot write to the database")
    }

    fn all<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(parameters, read)?.collect()
    }

    /// Reads the rows of a query one at a time.
    fn each(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<()>,
    ) -> Result<()> {
        self.connection.prepare_cached(sql)?.query_and_then(parameters, read)?.collect()
    }

    fn first<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(parameters, read)?.next().transpose()
    }

    /// The one value that a query gives, if it gives a row.
    fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
    ) -> Result<Option<T>> {
        self.first(sql, parameters, |row| Ok(row.get(0)?))
    }
}
