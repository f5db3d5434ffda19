//! The SQLite database. All of the SQL is in this module.

mod boards;
mod copies;
mod dailies;
mod derived;
mod drills;
mod error;
mod file;
mod games;
mod lists;
mod migrations;
mod players;
mod puzzles;
mod records;
mod stats;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod waiting;

pub use copies::{COPY_NOT_WRITTEN, is_unused_copy};
pub use error::{DAMAGED_GAME, is_database_error};
use error::{Fault, StoredItem};
pub use file::side_file;
pub use games::{LoggedMove, StoredGame};
pub use lists::{Added, Definitions, ThemeDetails, ThemeInfo};
pub use migrations::SCHEMA_VERSION;
pub use players::{Account, PlayerId};
pub use records::Attempt;
use rusqlite::{Connection, Statement, Transaction, TransactionBehavior};
pub use waiting::{DatabaseFile, Observer};

use crate::diagnostic::{Diagnostic, Result};

pub struct Store {
    connection: Connection,
    file: DatabaseFile,
    /// What kept it from being opened for writing, if anything did.
    why_read_only: Option<Diagnostic>,
}

impl Store {
    /// Runs `change` as one transaction, which is kept only if it succeeds.
    pub fn write<T, E: From<Diagnostic>>(&self, change: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        let transaction = transaction.map_err(|error| self.explain(error))?;
        let outcome = change()?;
        transaction.commit().map_err(|error| self.explain(error))?;
        Ok(outcome)
    }

    /// Every failure of a statement goes through here, so that it names the database and the cause.
    fn explain(&self, fault: impl Into<Fault>) -> Diagnostic {
        match (fault.into(), &self.why_read_only) {
            (Fault::ReadOnly, Some(cause)) => cause.clone(),
            (fault, _) => self.file.error(fault),
        }
    }

    fn with_statement<T>(
        &self,
        sql: &str,
        run: impl FnOnce(&mut Statement) -> Result<T, Fault>,
    ) -> Result<T> {
        let mut statement = self.connection.prepare_cached(sql).map_err(|error| self.explain(error))?;
        run(&mut statement).map_err(|error| self.explain(error))
    }

    /// Runs a statement, and says how many rows it changed.
    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.with_statement(sql, |statement| Ok(statement.execute(parameters)?))
    }

    fn all<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>> {
        self.with_statement(sql, |statement| statement.query_and_then(parameters, read)?.collect())
    }

    /// Reads the rows of a query one at a time.
    fn each<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Fault>,
        mut visit: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql).map_err(|error| self.explain(error))?;
        let mut items = statement.query_and_then(parameters, read).map_err(|error| self.explain(error))?;
        items.try_for_each(|item| visit(item.map_err(|fault| self.explain(fault))?))
    }

    fn first<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Fault>,
    ) -> Result<Option<T>> {
        self.with_statement(sql, |statement| statement.query_and_then(parameters, read)?.next().transpose())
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
