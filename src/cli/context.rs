//! What every subcommand shares: the database, notices and progress.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use etcetera::BaseStrategy;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::dictionary::{self, Home, Theme};
use crate::store::Store;
use crate::words::text::defused;

pub struct Context {
    /// If the user named one.
    pub database: Option<PathBuf>,
    data_folder: Option<PathBuf>,
    pub quiet: bool,
}

impl Context {
    pub fn new(database: Option<PathBuf>, quiet: bool) -> Self {
        let folders = etcetera::base_strategy::choose_native_strategy();
        Self { database, data_folder: folders.ok().map(|folders| folders.data_dir().join("wordyard")), quiet }
    }

    pub fn data_folder(&self) -> Result<&Path> {
        self.data_folder.as_deref().context("you have no home folder to keep data in; set HOME")
    }

    pub fn database_path(&self) -> Result<PathBuf> {
        self.database.clone().map_or_else(|| Ok(self.data_folder()?.join("wordyard.db")), Ok)
    }

    pub fn store(&self) -> Result<Store> {
        Store::open(&self.database_path()?)
    }

    /// The store for a command that only reads, and so must create nothing.
    pub fn store_to_read(&self) -> Result<Store> {
        self.database_path().map_or_else(|_| Store::in_memory(), |path| Store::open_or_empty(&path))
    }

    pub fn theme(&self, name: &str) -> Result<Theme> {
        let theme = dictionary::theme(&self.store_to_read()?, name)?;
        if theme.home == Home::HidingBuiltIn {
            self.notice(format!("Using your theme \"{}\", which hides the built-in one.", theme.name));
        }
        Ok(theme)
    }

    pub fn notice(&self, text: impl ToString) {
        if !self.quiet {
            _ = writeln!(io::stderr(), "{}", defused(&text.to_string()));
        }
    }

    pub fn notices(&self, texts: impl IntoIterator<Item: ToString>) {
        texts.into_iter().for_each(|text| self.notice(text));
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
