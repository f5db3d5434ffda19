//! Keeps a player's tokens in files that only they can read.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tempfile::NamedTempFile;

use super::client::{Client, Redirect, ServerUrl};
use super::protocol::{Membership, new_secret};
use crate::id::PuzzleId;
use crate::platform;
use crate::scores::PlayerName;

/// The memberships of one server, a file for each name.
pub struct Keyring<'a> {
    client: &'a Client,
    folder: PathBuf,
}

fn folder_name(url: &ServerUrl) -> String {
    utf8_percent_encode(&url.to_string(), NON_ALPHANUMERIC).to_string()
}

impl<'a> Keyring<'a> {
    pub fn new(data_folder: &Path, client: &'a Client) -> Self {
        Self { client, folder: data_folder.join("tokens").join(folder_name(client.url())) }
    }

    /// Tokens are kept by address, so a member of a server that has moved is told how to stay one.
    pub fn explain_move(&self, failure: anyhow::Error) -> anyhow::Error {
        let Some(Redirect::Moved { new, .. }) = failure.downcast_ref() else { return failure };
        anyhow!(
            "{failure}. To keep your name there, first rename the folder {} to {}",
            self.folder.display(),
            folder_name(new)
        )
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
        let dated = files
            .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, Self::read(&file.path())?)));
        dated.max_by_key(|(modified, _)| *modified).map(|(_, member)| member)
    }

    /// Registers a name. The token is kept before it is sent, so a reply that never arrives cannot lose it,
    /// and joining again is harmless.
    pub fn join(&self, name: &PlayerName, invite: Option<&str>) -> Result<Membership> {
        let known = self.find(name);
        let token = match &known {
            Some(known) => known.token.clone(),
            None => new_secret()?,
        };
        let member = Membership { name: name.to_string(), token };
        self.keep(name, &member)
            .with_context(|| format!("cannot keep a token in {}", self.folder.display()))?;
        self.client.join(&member, invite).map_err(|failure| {
            if known.is_some() {
                return self.explain_move(failure);
            }
            if failure.is::<Redirect>() || Client::refusal_status(&failure).is_some_and(|status| status < 500)
            {
                _ = fs::remove_file(self.file(name));
            }
            failure
        })
    }

    fn keep(&self, name: &PlayerName, member: &Membership) -> Result<()> {
        platform::private_folder().recursive(true).create(&self.folder)?;
        // A temporary file is readable by its owner alone.
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(member)?)?;
        file.persist(self.file(name))?;
        Ok(())
    }
}
