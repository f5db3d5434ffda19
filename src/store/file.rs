//! Opening the database file, whatever state it is in, and looking after its write-ahead log.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, ToSql};

use super::error::is_of_writing;
use super::waiting::{DatabaseFile, Observer, Wait, wait_for_locks};
use super::{Fault, SCHEMA_VERSION, Store, migrations};
use crate::diagnostic::{Diagnostic, Result};
use crate::platform;

pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"WYRD");
/// About 40 MB. Starting the log again holds up writers for a moment, so it should be rare.
const MAX_LOG_PAGES: i64 = 10_000;
/// How long starting the log again may hold up writers while it waits for a reader, such as a backup.
const LOG_RESTART_TIMEOUT: Duration = Duration::from_millis(10);

/// A file beside a database whose name begins with the database's, as those of SQLite's side files do.
pub fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite gives these files the database's permissions when it makes them. Those that it made for a read-only
/// database would keep it read-only for good.
fn unlock_side_files(path: &Path) -> io::Result<()> {
    for file in ["-wal", "-shm"].map(|suffix| side_file(path, suffix)) {
        if file.metadata().is_ok_and(|file| file.permissions().readonly()) {
            fs::set_permissions(file, path.metadata()?.permissions())?;
        }
    }
    Ok(())
}

/// How SQLite is told of a path that may hold any bytes.
pub(super) fn uri(path: &Path) -> io::Result<String> {
    let path = std::path::absolute(path)?;
    Ok(format!("file:{}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)))
}

/// How many migrations a database has had. Refuses one that is not ours to change.
pub(super) fn version(connection: &Connection) -> Result<usize, Fault> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    match connection.query_row(sql, [], |row| <(i32, i64, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version, _) => {
            usize::try_from(version).ok().filter(|&version| version <= SCHEMA_VERSION).ok_or(Fault::Newer)
        }
        _ => Err(Fault::Foreign),
    }
}

fn copy_to_memory(connection: &Connection) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(connection, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Ok(copy)
}

impl DatabaseFile {
    pub fn new(path: &Path, observer: Arc<dyn Observer>) -> Self {
        Self { path: path.to_owned(), observer }
    }

    /// Opens the database, creating it and its folder if need be.
    pub fn open(&self) -> Result<Store> {
        let connection = self.create().and_then(|()| self.connect_to_write());
        Store::prepare(connection.map_err(|fault| self.error(fault))?, self)
    }

    /// For reading: the database if there is one, else an empty one that leaves no file.
    pub fn open_or_empty(&self) -> Result<Store> {
        if !self.path.exists() {
            return Store::in_memory();
        }
        match self.open() {
            Err(error) if is_of_writing(&error.diagnosis) => self.open_to_read(error),
            opened => opened,
        }
    }

    /// The user's themes in a database of any release, which is not made, upgraded or waited for. If they cannot be
    /// read at once, there are none.
    pub fn theme_names(path: &Path) -> Vec<String> {
        let read = || -> Result<_, Fault> {
            let connection = Self::new(path, Arc::new(())).connect_to_read()?;
            connection.busy_timeout(Duration::ZERO)?;
            version(&connection)?;
            let mut statement = connection.prepare("SELECT name FROM themes")?;
            let names: rusqlite::Result<Vec<String>> = statement.query_map([], |row| row.get(0))?.collect();
            Ok(names?)
        };
        if path.is_file() { read().unwrap_or_default() } else { Vec::new() }
    }

    pub(super) fn error(&self, fault: impl Into<Fault>) -> Diagnostic {
        let fault = match fault.into() {
            Fault::Locked if self.observer.should_stop_waiting() => Fault::Interrupted,
            other => other,
        };
        Diagnostic::from(fault).context(format!("cannot use the database {}", self.path.display()))
    }

    fn create(&self) -> Result<(), Fault> {
        if !self.path.exists() {
            if let Some(folder) = self.path.parent() {
                fs::create_dir_all(folder)?;
            }
            // A server's database holds every key and its secret.
            platform::private_file().create(true).write(true).open(&self.path)?;
        }
        Ok(())
    }

    /// Opens the database without changing it or making any file beside it.
    fn open_to_read(&self, why_read_only: Diagnostic) -> Result<Store> {
        let mut connection = self.connect_to_read().map_err(|fault| self.error(fault))?;
        if version(&connection).map_err(|fault| self.error(fault))? < SCHEMA_VERSION {
            // It cannot be migrated where it is, so a copy is.
            let copy = copy_to_memory(&connection).map_err(|error| self.error(error))?;
            connection = Store::prepare(copy, self)?.connection;
        }
        connection.pragma_update(None, "query_only", true).map_err(|error| self.error(error))?;
        Ok(Store { connection, file: self.clone(), why_read_only: Some(why_read_only) })
    }

    pub(super) fn connect_to_write(&self) -> Result<Connection, Fault> {
        // An absolute path cannot be mistaken for `:memory:` or a URI.
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE);
        let mut connection = Connection::open_with_flags(std::path::absolute(&self.path)?, flags)?;
        ensure!(!connection.is_readonly(MAIN_DB)?, Fault::ReadOnly);
        unlock_side_files(&self.path)?;
        wait_for_locks(&mut connection, self)?;
        Ok(connection)
    }

    pub(super) fn connect_to_read(&self) -> Result<Connection, Fault> {
        // SQLite reads an "immutable" file without its side files, which is right only if the log is empty.
        let has_log = side_file(&self.path, "-wal").metadata().is_ok_and(|log| log.len() > 0);
        let uri = format!("{}?immutable={}", uri(&self.path)?, u8::from(!has_log));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(uri, flags)?;
        wait_for_locks(&mut connection, self)?;
        Ok(connection)
    }
}

impl Store {
    pub fn in_memory() -> Result<Self> {
        let file = DatabaseFile::new(Path::new("in memory"), Arc::new(()));
        Self::prepare(Connection::open_in_memory().map_err(|error| file.error(error))?, &file)
    }

    /// Whether the database could be opened only for reading.
    pub fn is_read_only(&self) -> bool {
        self.why_read_only.is_some()
    }

    /// Makes a write that changes nothing, since only a write shows that there is room for one.
    pub fn check_writable(&self) -> Result<()> {
        self.write(|| self.set_pragma("application_id", APPLICATION_ID))
    }

    /// Stops this connection from copying the log into the database, which waits for the disk. Another
    /// connection must then call [`Self::checkpoint`] from time to time.
    pub fn leave_checkpoints_to_others(&self) -> Result<()> {
        self.set_pragma("wal_autocheckpoint", 0)
    }

    /// Copies the log into the database while others go on writing.
    pub fn checkpoint(&mut self) -> Result<()> {
        let checkpoint = |mode| {
            let sql = format!("PRAGMA wal_checkpoint({mode})");
            self.connection
                .query_row(&sql, [], |row| row.get::<_, i64>("log"))
                .map_err(|error| self.explain(error))
        };
        // A log that is written to without a pause never starts again by itself. That needs the writers' lock,
        // so what arrived during the first copy is copied before the lock is taken.
        if checkpoint("PASSIVE")? > MAX_LOG_PAGES {
            checkpoint("PASSIVE")?;
            self.connection.busy_timeout(LOG_RESTART_TIMEOUT).map_err(|error| self.explain(error))?;
            let restarted = checkpoint("RESTART");
            wait_for_locks(&mut self.connection, &self.file).map_err(|error| self.explain(error))?;
            restarted?;
        }
        Ok(())
    }

    /// Writes the file afresh and empties its log, so that nothing which was deleted can be read from either.
    pub fn scrub(&self) -> Result<()> {
        self.connection.execute_batch("VACUUM").map_err(|error| self.explain(error))?;
        // SQLite does not wait for another program's checkpoint, such as a running server's.
        let mut wait = Wait::new(&self.file);
        while self.value("PRAGMA wal_checkpoint(TRUNCATE)", [])? == Some(true) {
            if !wait.pause() {
                return Err(self.file.error(Fault::Locked));
            }
        }
        Ok(())
    }

    fn set_pragma(&self, name: &str, value: impl ToSql) -> Result<()> {
        self.connection.pragma_update(None, name, value).map_err(|error| self.explain(error))
    }

    fn prepare(connection: Connection, file: &DatabaseFile) -> Result<Self> {
        let store = Self { connection, file: file.clone(), why_read_only: None };
        if store.configure().map_err(|fault| file.error(fault))? != SCHEMA_VERSION {
            store.upgrade()?;
        }
        store.set_pragma("foreign_keys", true)?;
        Ok(store)
    }

    /// Gives the database's version, which is read first so that a file that is not ours stays unchanged.
    fn configure(&self) -> Result<usize, Fault> {
        self.connection.set_prepared_statement_cache_capacity(64);
        // Otherwise SQLite compiles a statement afresh whenever its LIMIT is bound, which is most of a small read.
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let version = version(&self.connection)?;
        self.use_write_ahead_log()?;
        self.connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -50000")?;
        Ok(version)
    }

    /// Applies the missing migrations as one transaction, once a copy of the file has been kept.
    fn upgrade(&self) -> Result<()> {
        self.set_pragma("foreign_keys", false)?;
        let copy = self.write(|| {
            // Read again under the lock, since another process may have just migrated it.
            let version = version(&self.connection).map_err(|fault| self.explain(fault))?;
            if version == SCHEMA_VERSION {
                return Ok(None);
            }
            let is_in_memory = self.connection.path() == Some("");
            let copy = (version > 0 && !is_in_memory).then(|| self.file.keep_copy(version));
            let copy = copy.transpose().map_err(|fault| self.explain(fault))?;
            migrations::apply(&self.connection, version..SCHEMA_VERSION)
                .map_err(|error| self.explain(Fault::of_migration(error)))?;
            self.renew_derived_columns()?;
            self.set_pragma("application_id", APPLICATION_ID)?;
            Result::<_>::Ok(copy)
        })?;
        if let Some(copy) = copy {
            let (path, copy) = (self.file.path.display(), copy.display());
            self.file.observer.upgraded(&format!(
                "Upgraded the database {path} to format {SCHEMA_VERSION}. A copy of it as it was is in {copy}."
            ));
        }
        Ok(())
    }

    /// SQLite does not wait for the lock that changing the journal mode needs, so two first runs must take turns.
    fn use_write_ahead_log(&self) -> rusqlite::Result<()> {
        let mut wait = Wait::new(&self.file);
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL") {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && wait.pause() => {}
                outcome => return outcome,
            }
        }
    }
}
