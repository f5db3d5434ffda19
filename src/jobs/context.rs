//! What every job shares: the database, the files that it has read, and a way to tell the user things.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::pending::Pending;
use crate::diagnostic::{Diagnostic, Result};
use crate::dictionary;
use crate::import::{self, Remark};
use crate::play::{interrupt, mouse};
use crate::print::Family;
use crate::store::{DatabaseFile, Observer, Store};
use crate::words::{Entry, ListKind, WordList, built_in, theme_name};

/// Each puzzle looks through a word's clues, and a stored game keeps them.
const MAX_CLUES_USED: usize = 1000;

/// Takes the notes off a stored theme's words, and leaves out the clues that are past the limit.
pub fn as_puzzles_use(mut theme: WordList) -> WordList {
    let has_too_much = |entry: &Entry| import::has_note(entry) || entry.clues.len() > MAX_CLUES_USED;
    theme.entries.change(has_too_much, |entry| {
        import::drop_note(entry);
        entry.clues.truncate(MAX_CLUES_USED);
    });
    theme
}

/// Where a job's notices and progress go.
pub trait Reporter: Send + Sync {
    /// Tells of something that does not stop the job.
    fn notice(&self, text: &str);
    /// Tells of a seed that the job chose, with which it can be repeated.
    fn seed(&self, seed: &str);
    /// As [`Self::notice`], for a typed warning to which the front end may add advice.
    fn warning(&self, warning: &Diagnostic);
    /// Gives a person time to read what was just said, before a game covers it.
    fn wait_for_reader(&self) {}
    fn progress(&self, total: u64, unit: &str) -> Box<dyn Progress>;
    /// Whether the user asked to hear only of failures, and of entries that were left out.
    fn is_quiet(&self) -> bool {
        false
    }
}

/// Counts the steps of a long job. Dropping it ends the count.
pub trait Progress: Send {
    fn advance(&mut self);
}

/// Progress that nobody watches.
impl Progress for () {
    fn advance(&mut self) {}
}

/// Tells the user what happens to the database, and lets a player end a wait for it.
struct DatabaseObserver(Arc<dyn Reporter>);

impl Observer for DatabaseObserver {
    fn upgraded(&self, notice: &str) {
        self.0.notice(notice);
    }

    fn waiting(&self, notice: &str) {
        if !mouse::show_notice(notice) {
            self.0.notice(notice);
        }
    }

    fn should_stop_waiting(&self) -> bool {
        interrupt::is_requested()
    }
}

pub struct Context {
    /// The database, if the user named one.
    pub database: Option<PathBuf>,
    pub pending: Pending,
    data_folder: Option<PathBuf>,
    reporter: Arc<dyn Reporter>,
    inputs: Mutex<Vec<PathBuf>>,
    /// The warnings that have been given, if none is to be repeated.
    warned: Mutex<Option<HashSet<String>>>,
    /// The fonts that have been loaded, by what the user called them.
    pub(super) fonts: Mutex<HashMap<PathBuf, Family>>,
}

impl Context {
    pub fn new(database: Option<PathBuf>, data_folder: Option<PathBuf>, reporter: Box<dyn Reporter>) -> Self {
        Self {
            database,
            pending: Pending::default(),
            data_folder,
            reporter: reporter.into(),
            inputs: Mutex::default(),
            warned: Mutex::default(),
            fonts: Mutex::default(),
        }
    }

    pub fn data_folder(&self) -> Result<&Path> {
        self.data_folder
            .as_deref()
            .ok_or_else(|| failure!("no_home_folder", "you have no home folder to keep data in"; "set HOME"))
    }

    pub fn database_path(&self) -> Result<PathBuf> {
        match &self.database {
            Some(path) => Ok(path.clone()),
            None => Ok(self.data_folder()?.join("wordyard.db")),
        }
    }

    pub fn database_file(&self) -> Result<DatabaseFile> {
        let observer = DatabaseObserver(Arc::clone(&self.reporter));
        Ok(DatabaseFile::new(&self.database_path()?, Arc::new(observer)))
    }

    pub fn store(&self) -> Result<Store> {
        self.database_file()?.open()
    }

    /// The database if there is one, or else an empty one in memory. It never creates a file.
    pub fn store_or_empty(&self) -> Result<Store> {
        match self.database_file() {
            Ok(file) => file.open_or_empty(),
            Err(_) => Store::in_memory(),
        }
    }

    /// A theme as puzzles use it, without the notes in brackets beside its words.
    pub fn theme(&self, name: &str) -> Result<WordList> {
        self.theme_as_stored(name).map(as_puzzles_use)
    }

    pub fn theme_as_stored(&self, name: &str) -> Result<WordList> {
        let built_in = built_in::theme(&theme_name(name));
        // Making an empty database to look in would take longer than making a puzzle.
        let has_database = self.database_path().is_ok_and(|path| path.exists());
        let theme = match built_in {
            Some(built_in) if !has_database => built_in,
            Some(built_in) => self.stored_theme(name).unwrap_or_else(|failure| {
                self.warning(failure.context("Using the built-in theme"));
                built_in
            }),
            None => self.stored_theme(name)?,
        };
        if let ListKind::ImportedTheme(name) | ListKind::CopiedTheme { name, .. } = &theme.kind
            && built_in::theme(name).is_some()
        {
            self.notice(format!("Using your theme \"{name}\", which hides the built-in one."));
        }
        Ok(theme)
    }

    fn stored_theme(&self, name: &str) -> Result<WordList> {
        let store = self.store_or_empty()?;
        if store.is_read_only() {
            let path = self.database_path()?;
            self.notice(format!(
                "The database {} can be read, but nothing can be saved in it.",
                path.display()
            ));
        }
        dictionary::theme(&store, name)
    }

    /// Notes that the job reads this file, so that no output is written over it.
    pub fn input<'a>(&self, path: &'a Path) -> &'a Path {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        path
    }

    /// The files noted by [`Self::input`], and the database.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner).clone();
        inputs.extend(self.database_path());
        inputs
    }

    pub fn notice(&self, text: impl ToString) {
        self.reporter.notice(&text.to_string());
    }

    pub fn announce_seed(&self, seed: &str) {
        self.reporter.seed(seed);
    }

    pub fn notices(&self, texts: impl IntoIterator<Item: ToString>) {
        for text in texts {
            self.notice(text);
        }
    }

    pub fn warning(&self, warning: impl Into<Diagnostic>) {
        let warning = warning.into();
        let mut warned = self.warned.lock().unwrap_or_else(PoisonError::into_inner);
        if warned.as_mut().is_none_or(|warned| warned.insert(warning.message.clone())) {
            self.reporter.warning(&warning);
        }
    }

    pub fn give_each_warning_once(&self) {
        self.warned.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default();
    }

    pub fn warnings(&self, warnings: impl IntoIterator<Item: Into<Diagnostic>>) {
        for warning in warnings {
            self.warning(warning);
        }
    }

    /// Tells that some of the user's entries were left out, which even a quiet run shows.
    pub fn omission(&self, text: impl ToString) {
        self.warning(omission!("entries_left_out", "{}", text.to_string()));
    }

    /// Tells how a file was read, when it takes none of the reading options that a warning would advise.
    pub fn remarks_without_advice(&self, remarks: impl IntoIterator<Item = Remark>) {
        for remark in remarks {
            if remark.kind.is_omission() { self.omission(remark) } else { self.notice(remark) }
        }
    }

    pub fn wait_for_reader(&self) {
        self.reporter.wait_for_reader();
    }

    pub fn is_quiet(&self) -> bool {
        self.reporter.is_quiet()
    }

    pub fn progress(&self, total: u64, unit: &str) -> Box<dyn Progress> {
        self.reporter.progress(total, unit)
    }
}

#[cfg(test)]
pub use scratch::Scratch;

#[cfg(test)]
mod scratch {
    use tempfile::TempDir;

    use super::*;

    /// A context for tests, with a folder of its own and a record of its notices.
    pub struct Scratch {
        pub context: Context,
        folder: TempDir,
        notices: Arc<Mutex<Vec<String>>>,
    }

    impl Reporter for Arc<Mutex<Vec<String>>> {
        fn notice(&self, text: &str) {
            self.lock().unwrap().push(text.to_owned());
        }

        fn seed(&self, seed: &str) {
            self.notice(seed);
        }

        fn warning(&self, warning: &Diagnostic) {
            self.notice(&format!("{warning}"));
        }

        fn progress(&self, _total: u64, _unit: &str) -> Box<dyn Progress> {
            Box::new(())
        }
    }

    impl Scratch {
        pub fn new() -> Self {
            let folder = TempDir::new().unwrap();
            let notices: Arc<Mutex<Vec<String>>> = Arc::default();
            let context = Context::new(None, Some(folder.path().to_owned()), Box::new(Arc::clone(&notices)));
            Self { context, folder, notices }
        }

        pub fn path(&self, name: &str) -> PathBuf {
            self.folder.path().join(name)
        }

        pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
            std::fs::write(self.path(name), content).unwrap();
            self.path(name)
        }

        pub fn read(&self, name: &str) -> String {
            std::fs::read_to_string(self.path(name)).unwrap()
        }

        pub fn notices(&self) -> Vec<String> {
            self.notices.lock().unwrap().clone()
        }
    }
}
