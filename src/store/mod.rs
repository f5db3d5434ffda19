//! The SQLite database. All of the SQL is in this module.

mod boards;
mod games;
mod lists;
mod migrations;
mod players;
mod puzzles;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
pub use games::{LoggedMove, StoredGame};
pub use lists::{Added, Definitions, ThemeInfo};
pub use migrations::SCHEMA_VERSION;
pub use players::PlayerId;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"WYRD");
/// Long enough to wait out the largest import.
const BUSY_TIMEOUT: Duration = Duration::from_secs(120);

pub struct Store {
    connection: Connection,
}

/// The context of every failure to open a database.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {}", .0.display())]
pub struct UnusableDatabase(PathBuf);

impl Store {
    /// Opens the database, creating it and its folder if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_file(path).with_context(|| UnusableDatabase(path.to_owned()))
    }

    fn open_file(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        // An absolute path cannot be mistaken for `:memory:` or a URI.
        Self::prepare(Connection::open(std::path::absolute(path)?)?)
    }

    /// For reading: the database if there is one, else an empty one that leaves no file.
    pub fn open_or_empty(path: &Path) -> Result<Self> {
        if path.exists() { Self::open(path) } else { Self::in_memory() }
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn prepare(connection: Connection) -> Result<Self> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(64);
        let store = Self { connection };
        let is_current = store.version()? == SCHEMA_VERSION;
        store.use_write_ahead_log()?;
        store.connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -50000",
        )?;
        if !is_current {
            store.write(|| {
                // Read again under the lock, since another process may have just migrated it.
                migrations::apply(&store, store.version()?)?;
                anyhow::Ok(store.connection.pragma_update(None, "application_id", APPLICATION_ID)?)
            })?;
        }
        Ok(store)
    }

    /// How many migrations the file has had. Refuses one that is not ours to change.
    fn version(&self) -> Result<usize> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                   FROM pragma_application_id, pragma_user_version";
        match self.connection.query_row(sql, [], |row| <(i32, i64, i64)>::try_from(row)) {
            Ok((0, 0, 0)) => Ok(0),
            Ok((APPLICATION_ID, version, _)) => {
                let version = usize::try_from(version).unwrap_or(usize::MAX);
                ensure!(
                    version <= SCHEMA_VERSION,
                    "it is from a newer release of wordyard; upgrade to use it"
                );
                Ok(version)
            }
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => Err(error.into()),
            _ => bail!("it is not a wordyard database"),
        }
    }

    /// Changing the journal mode does not wait for the busy timeout, so two first runs must take turns.
    fn use_write_ahead_log(&self) -> Result<()> {
        let started = Instant::now();
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL") {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && started.elapsed() < BUSY_TIMEOUT =>
                {
                    std::thread::sleep(Duration::from_millis(10));
                }
                outcome => return Ok(outcome?),
            }
        }
    }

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
