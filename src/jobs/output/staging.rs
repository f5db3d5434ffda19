//! Writes files so that they appear whole or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempDir;

use super::OutputError;

pub type Stream = BufWriter<Box<dyn Write + Send>>;

const BUFFER_SIZE: usize = 128 << 10;

/// A hidden folder beside the real files, from which they are moved when all are complete.
pub struct Staging {
    folder: TempDir,
    destination: PathBuf,
    interrupted: Arc<AtomicBool>,
}

pub fn buffered(stream: impl Write + Send + 'static) -> Stream {
    BufWriter::with_capacity(BUFFER_SIZE, Box::new(stream))
}

impl Staging {
    /// Stages files that will go in the same folder as `path`.
    pub fn beside(path: &Path) -> Result<Self> {
        let destination = std::path::absolute(path)?.parent().context("it is not a file name")?.to_owned();
        // A first Ctrl-C lets the folder be removed; a second stops at once.
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_shutdown(signal, 130, Arc::clone(&interrupted))?;
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Self { folder: TempDir::with_prefix_in(".wordyard-", &destination)?, destination, interrupted })
    }

    pub fn check_interrupt(&self) -> Result<()> {
        ensure!(!self.interrupted.load(Ordering::Relaxed), OutputError::Interrupted);
        Ok(())
    }

    pub fn create(&self, path: &Path) -> Result<Stream> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder; name a file in it", path.display());
        let file = File::create(self.folder.path().join(path.file_name().context("it is not a file name")?))?;
        if let Ok(existing) = path.metadata() {
            ensure!(
                !existing.permissions().readonly(),
                "cannot write {}: it is read-only; write somewhere else",
                path.display()
            );
            file.set_permissions(existing.permissions())?;
        }
        Ok(buffered(file))
    }

    pub fn commit(self) -> Result<()> {
        self.check_interrupt()?;
        for file in fs::read_dir(self.folder.path())? {
            let file = file?;
            fs::rename(file.path(), self.destination.join(file.file_name()))?;
        }
        Ok(())
    }
}
