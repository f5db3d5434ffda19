//! Keeps a player's tokens in files that only they can read.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::client::{Client, Redirect, Refused, RequestError, ServerUrl};
use super::protocol::{Membership, new_secret};
use crate::diagnostic::{AddContext, Diagnostic, Result};
use crate::id::PuzzleId;
use crate::platform;
use crate::scores::PlayerName;

/// The memberships of one server, a file for each name.
pub struct Keyring<'a> {
    client: &'a Client,
    folder: PathBuf,
}

/// What a file holds.
#[derive(Serialize, Deserialize)]
struct Kept {
    #[serde(flatten)]
    member: Membership,
    /// Whether the reply to joining is still to come, and the player's code with it.
    #[serde(default)]
    is_pending: bool,
}

/// A player whom the server knows.
pub struct Entered {
    /// As the server has it now.
    pub name: String,
    /// It sends the player's token.
    pub client: Client,
    pub is_new: bool,
    /// A personal code that has just been given, and cannot be shown again.
    pub code: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum KeyringError {
    #[error("a server takes \"{name}\" for \"{joined}\", who has joined from this computer")]
    Clash { name: PlayerName, joined: String, free: PlayerName },
    #[error("\"{0}\" is not signed in to that server from this computer")]
    NotSignedIn(PlayerName),
}

diagnose! { KeyringError,
    Self::Clash { joined, free, .. } => failure!("name_clashes_here";
        "if that is you, use ", Player.set_to(joined),
        ", or else another name, such as ", Player.set_to(free)),
    Self::NotSignedIn(_) => failure!("not_signed_in"),
}

fn folder_name(url: &ServerUrl) -> String {
    utf8_percent_encode(&url.to_string(), NON_ALPHANUMERIC).to_string()
}

impl<'a> Keyring<'a> {
    pub fn new(data_folder: &Path, client: &'a Client) -> Self {
        Self { client, folder: data_folder.join("tokens").join(folder_name(client.url())) }
    }

    /// Tokens are kept by address, so a member of a server that has moved is told how to stay one.
    fn explain_move(&self, failure: RequestError) -> Diagnostic {
        let RequestError::Redirect(Redirect::Moved { new, .. }) = &failure else { return failure.into() };
        let (old, new) = (self.folder.display(), folder_name(new));
        let message = format!("{failure}. To keep your name there, first rename the folder {old} to {new}");
        Diagnostic { message, ..failure.into() }
    }

    fn file(&self, name: &PlayerName) -> PathBuf {
        // Hashed, since a name need not be a valid file name.
        self.folder.join(format!("{}.json", PuzzleId::of(name.key())))
    }

    fn read(file: &Path) -> Option<Kept> {
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }

    fn all(&self) -> impl Iterator<Item = (PathBuf, Kept)> {
        let files = self.folder.read_dir().into_iter().flatten().flatten();
        files.filter_map(|file| Some((file.path(), Self::read(&file.path())?)))
    }

    fn find(&self, name: &PlayerName) -> Result<Option<Kept>, KeyringError> {
        match Self::read(&self.file(name)) {
            Some(kept) if !name.is_written_as(&kept.member.name) => {
                let free = (2..).map(|number| name.numbered(number)).find(|free| !self.file(free).exists());
                let free = free.unwrap_or_else(|| name.clone());
                Err(KeyringError::Clash { name: name.clone(), joined: kept.member.name, free })
            }
            kept => Ok(kept),
        }
    }

    fn latest(&self) -> Option<Membership> {
        let dated =
            self.all().filter_map(|(file, kept)| Some((file.metadata().ok()?.modified().ok()?, kept)));
        dated.max_by_key(|(modified, _)| *modified).map(|(_, kept)| kept.member)
    }

    /// The name that joined or signed in last.
    pub fn latest_name(&self) -> Option<PlayerName> {
        self.latest()?.name.parse().ok()
    }

    /// A client for reading boards. It sends this player's token if there is one, or else the latest.
    pub fn reader(&self, name: Option<&PlayerName>) -> Client {
        let own = name.and_then(|name| Self::read(&self.file(name))).map(|kept| kept.member);
        own.or_else(|| self.latest()).map_or_else(|| self.client.clone(), |it| self.client.signed_in(&it))
    }

    /// What the server calls a player now, since its operator may have renamed them.
    pub fn current_name(&self, name: &PlayerName) -> Result<PlayerName> {
        let Some(kept) = Self::read(&self.file(name)) else { return Ok(name.clone()) };
        match self.client.signed_in(&kept.member).profile() {
            Ok(profile) => Ok(profile.name.parse()?),
            Err(RequestError::Refused(Refused { status: 401 | 403, .. })) => Ok(name.clone()),
            Err(failure) => Err(self.explain_move(failure)),
        }
    }

    /// Goes on with the token that is kept for a name, or else registers the name.
    pub fn enter(&self, name: &PlayerName, invite: Option<&str>) -> Result<Entered> {
        let known = self.find(name)?;
        if let Some(Kept { member, is_pending: false }) = &known {
            match self.resume(member) {
                // The server may have started afresh.
                Err(RequestError::Refused(Refused { status: 401, .. })) => {}
                resumed => return resumed.map_err(|failure| self.explain_move(failure)),
            }
        }
        let is_known = known.is_some();
        let entered = self.register(name, known.map(|kept| kept.member), invite);
        entered.map_err(|failure| if is_known { self.explain_move(failure) } else { failure.into() })
    }

    /// As [`Self::enter`], and makes this the latest name.
    pub fn join(&self, name: &PlayerName, invite: Option<&str>) -> Result<Entered> {
        let entered = self.enter(name, invite)?;
        if let Some(kept) = Self::read(&self.file(&entered.name.parse()?)) {
            self.keep(&kept.member, false)?;
        }
        Ok(entered)
    }

    /// Gets a token by a personal code. Gives the name as the server has it.
    pub fn sign_in(&self, name: &PlayerName, code: &str) -> Result<String> {
        let member = self.client.sign_in(name, code)?;
        self.keep(&member, false)?;
        Ok(member.name)
    }

    /// Forgets a player's token, here and on the server. One who has no code would lose their name with it, so
    /// they are given one, and `show_code` must succeed first.
    pub fn sign_out(&self, name: &PlayerName, show_code: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        let Kept { member, is_pending } =
            self.find(name)?.ok_or_else(|| KeyringError::NotSignedIn(name.clone()))?;
        let entered =
            if is_pending { self.register(name, Some(member.clone()), None) } else { self.resume(&member) };
        match entered {
            Ok(entered) => entered.code.as_deref().map_or(Ok(()), show_code)?,
            Err(RequestError::Refused(Refused { status: 401 | 403 | 409, .. })) => {}
            Err(failure) if is_pending => return Err(self.explain_move(failure)),
            Err(failure) => return Err(failure.into()),
        }
        self.client.signed_in(&member).sign_out()?;
        for (file, _) in self.all().filter(|(_, kept)| kept.member.token == member.token) {
            fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
        Ok(())
    }

    fn resume(&self, member: &Membership) -> Result<Entered, RequestError> {
        let client = self.client.signed_in(member);
        let profile = client.profile()?;
        if profile.name != member.name {
            // The old name's file stays, so that a script which still uses it does not join a second time.
            self.keep(&Membership { name: profile.name.clone(), token: member.token.clone() }, false)?;
        }
        let code = if profile.has_code { None } else { Some(client.first_code()?) };
        Ok(Entered { name: profile.name, client, is_new: false, code })
    }

    /// The token is kept before it is sent, so a reply that never arrives cannot lose it, and joining again is harmless.
    fn register(
        &self,
        name: &PlayerName,
        known: Option<Membership>,
        invite: Option<&str>,
    ) -> Result<Entered, RequestError> {
        let is_known = known.is_some();
        let member = match known {
            Some(member) => member,
            None => {
                let member = Membership { name: name.to_string(), token: new_secret()? };
                self.keep(&member, true)?;
                member
            }
        };
        let joined = self.client.join(&member, invite).inspect_err(|failure| {
            let is_final = matches!(
                failure,
                RequestError::Redirect(_) | RequestError::Refused(Refused { status: ..500, .. })
            );
            if is_final && !is_known {
                _ = fs::remove_file(self.file(name));
            }
        })?;
        self.keep(&member, false)?;
        let client = self.client.signed_in(&member);
        Ok(Entered { name: joined.member.name, client, is_new: true, code: joined.code })
    }

    fn keep(&self, member: &Membership, is_pending: bool) -> Result<()> {
        let write = || {
            platform::private_folder().recursive(true).create(&self.folder)?;
            // A temporary file is readable by its owner alone.
            let mut file = NamedTempFile::new_in(&self.folder)?;
            file.write_all(&serde_json::to_vec(&Kept { member: member.clone(), is_pending })?)?;
            file.persist(self.file(&member.name.parse()?)).map_err(std::io::Error::from)?;
            Result::<_>::Ok(())
        };
        write().with_context(|| format!("cannot keep a token in {}", self.folder.display()))
    }
}
