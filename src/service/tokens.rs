//! Keeps a player's tokens in files that only they can read.

use std::fs::{self, DirBuilder};
use std::io::Write;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tempfile::NamedTempFile;

use super::ServerUrl;
use super::protocol::Membership;
use crate::scores::PlayerName;
use crate::search::PuzzleId;

/// The memberships of one server, a file for each name.
pub struct Keyring {
    folder: PathBuf,
}

impl Keyring {
    pub fn new(data_folder: &Path, server: &ServerUrl) -> Self {
        Self {
            folder: data_folder
                .join("tokens")
                .join(utf8_percent_encode(&server.to_string(), NON_ALPHANUMERIC).to_string()),
        }
    }

    fn file(&self, name: &PlayerName) -> PathBuf {
        // Hashed, since a name need not be a valid file name.
        self.folder.join(format!("{}.json", PuzzleId::of(name.key())))
    }

    fn read(file: &Path) -> Option<Membership> {
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }

    pub fn find(&self, name: &PlayerName) -> Option<Membership> {
        Self::read(&self.file(name))
    }

    /// The name that joined last.
    pub fn latest(&self) -> Option<Membership> {
        let files = self.folder.read_dir().ok()?.flatten();
        Self::read(&files.max_by_key(|file| file.metadata().and_then(|file| file.modified()).ok())?.path())
    }

    /// Keeps what `join` returns. The file is made first, so that a token is never issued and then lost.
    pub fn keep(&self, name: &PlayerName, join: impl FnOnce() -> Result<Membership>) -> Result<Membership> {
        let cannot_keep = || format!("cannot keep a token in {}", self.folder.display());
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder).with_context(cannot_keep)?;
        // A temporary file is readable by its owner alone.
        let mut file = NamedTempFile::new_in(&self.folder).with_context(cannot_keep)?;
        let membership = join()?;
        file.write_all(&serde_json::to_vec(&membership)?).with_context(cannot_keep)?;
        file.persist(self.file(name)).with_context(cannot_keep)?;
        Ok(membership)
    }
}
