//! What every subcommand shares: the database, notices and progress.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use etcetera::BaseStrategy;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::store::Store;
use crate::words::text::defused;

pub struct Context {
    database: Option<PathBuf>,
    pub quiet: bool,
}

impl Context {
    pub fn new(database: Option<PathBuf>, quiet: bool) -> Self {
        let data_folder =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|folders| folders.data_dir());
        Self {
            database: database.or_else(|| Some(data_folder()?.join("wordyard").join("wordyard.db"))),
            quiet,
        }
    }

    pub fn database_path(&self) -> Result<&PathBuf> {
        self.database.as_ref().context("you have no home folder for the database; name a file with --db")
    }

    pub fn store(&self) -> Result<Store> {
        Store::open(self.database_path()?)
    }

    /// The store for a command that only reads, and so must create nothing.
    pub fn store_to_read(&self) -> Result<Store> {
        self.database.as_deref().map_or_else(Store::in_memory, Store::open_or_empty)
    }

    pub fn notice(&self, text: impl ToString) {
        if !self.quiet {
            _ = writeln!(io::stderr(), "{}", defused(&text.to_string()));
        }
    }

    pub fn progress(&self, total: u64, unit: &str) -> Progress {
        let style = ProgressStyle::with_template(&format!(
            "{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"
        ));
        let bar = ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(total);
        Progress {
            bar: bar.with_finish(ProgressFinish::AndClear),
            hidden_since: (!self.quiet).then(Instant::now),
        }
    }
}

/// A bar that appears on a terminal once a job turns out to be long.
pub struct Progress {
    bar: ProgressBar,
    hidden_since: Option<Instant>,
}

impl Progress {
    pub fn advance(&mut self) {
        self.bar.inc(1);
        if self.hidden_since.take_if(|since| since.elapsed() > Duration::from_millis(300)).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    /// Keeps the bar from ever appearing, for when results go to the same terminal.
    pub fn hidden(self) -> Self {
        Self { hidden_since: None, ..self }
    }
}

/// Writes a result to standard output.
pub fn say(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref()).and_then(|()| out.flush()).context("cannot write the output")
}
