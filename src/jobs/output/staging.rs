//! Writes files so that they appear whole or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::interrupt::pending;

pub type Stream = BufWriter<Box<dyn Write + Send>>;

const BUFFER_SIZE: usize = 128 << 10;

/// A hidden folder beside the real files, from which they are moved when all are complete.
pub struct Staging {
    folder: TempDir,
    destination: PathBuf,
}

pub fn buffered(stream: impl Write + Send + 'static) -> Stream {
    BufWriter::with_capacity(BUFFER_SIZE, Box::new(stream))
}

impl Staging {
    /// Stages files that will go in the same folder as `path`.
    pub fn beside(path: &Path) -> Result<Self> {
        let destination = std::path::absolute(path)?.parent().context("it is not a file name")?.to_owned();
        let mut pending = pending();
        let folder = TempDir::with_prefix_in(".wordyard-", &destination)?;
        pending.folders.push(folder.path().to_owned());
        Ok(Self { folder, destination })
    }

    pub fn create(&self, path: &Path) -> Result<Stream> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder; name a file in it", path.display());
        // A file that appeared while its folder was being removed would keep the folder there.
        let _not_now = pending();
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
        pending().is_committed = true;
        for file in fs::read_dir(self.folder.path())? {
            let file = file?;
            fs::rename(file.path(), self.destination.join(file.file_name()))?;
        }
        Ok(())
    }
}
