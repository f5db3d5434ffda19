//! Who plays, and where.

use crate::calendar::today;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::platform;
use crate::scores::{PlayerName, Stats, Venue};
use crate::service::{Client, Keyring, ServerUrl};
use crate::store::{PlayerId, Store};

#[derive(Clone, Default)]
pub struct Player {
    /// With none, it is the login name, or on a server the name that joined it last.
    pub name: Option<PlayerName>,
    /// With none, games are refereed on this machine.
    pub server: Option<Client>,
}

#[derive(Debug, thiserror::Error)]
#[error("you have no login name")]
pub struct NoLoginName;

diagnose!(NoLoginName, _ => failure!("no_login_name"; "give one with ", Player));

/// Others see a name on a server, so a login name is never sent to one.
#[derive(Debug, thiserror::Error)]
#[error("you have no name on {0} yet")]
pub struct NoServerName(pub ServerUrl);

diagnose! { NoServerName,
    _ => misuse!("no_name_on_server"; "give one with ", Player, ", which other players will see")
}

/// Tells a player their personal code, which cannot be shown again.
#[derive(Debug, thiserror::Error)]
#[error("Your personal code is {code}. Write it down, since it is shown only once")]
pub struct NewCode {
    pub server: ServerUrl,
    pub name: String,
    pub code: String,
}

diagnose! { NewCode,
    Self { server, name, .. } => {
        let server = platform::quote(&server.to_string());
        let join = command!(ScoresJoin, " ", server, " ", Player.set_to(name), " ", Code, " CODE");
        omission!("new_personal_code"; "it signs you in elsewhere, in a browser or with ", join)
    },
}

impl Player {
    pub fn local_name(&self) -> Result<PlayerName, NoLoginName> {
        if let Some(name) = &self.name {
            return Ok(name.clone());
        }
        let login = std::env::var("LOGNAME").or_else(|_| std::env::var("USER")).ok();
        let login = login.or_else(|| whoami::username().ok()).ok_or(NoLoginName)?;
        login.parse().map_err(|_| NoLoginName)
    }

    /// None if nothing of theirs is stored on this machine.
    pub fn known_in(&self, store: &Store) -> Result<Option<PlayerId>> {
        store.player(Venue::Local, &self.local_name()?.key())
    }

    pub fn server_name(&self, context: &Context, client: &Client) -> Result<PlayerName> {
        if let Some(name) = &self.name {
            return Ok(name.clone());
        }
        let latest = Keyring::new(context.data_folder()?, client).latest_name();
        Ok(latest.ok_or_else(|| NoServerName(client.url().clone()))?)
    }

    /// The client for reading the server's boards, which may be only for those who have joined.
    pub fn reader(&self, context: &Context) -> Option<Client> {
        let client = self.server.as_ref()?;
        Some(match context.data_folder() {
            Ok(folder) => Keyring::new(folder, client).reader(self.name.as_ref()),
            Err(_) => client.clone(),
        })
    }

    /// The player's record, where they play.
    pub fn stats(&self, context: &Context) -> Result<Stats> {
        let Some(client) = &self.server else {
            return context.store_or_empty()?.stats(Venue::Local, &self.local_name()?, today());
        };
        let keyring = Keyring::new(context.data_folder()?, client);
        let name = self.server_name(context, client)?;
        keyring.reader(Some(&name)).stats(&keyring.current_name(&name)?)
    }

    /// Gives a client that has signed in, joining the server first if need be.
    pub fn enter(&self, context: &Context, client: &Client) -> Result<Client> {
        let asked = self.server_name(context, client)?;
        let entered = Keyring::new(context.data_folder()?, client).enter(&asked, None)?;
        let (server, name) = (client.url().clone(), entered.name);
        if entered.is_new {
            context.notice(format!("Joined {server} as {name}."));
        } else if !asked.is_written_as(&name) {
            context.notice(format!("{asked} is now called {name} on {server}."));
        } else if self.name.is_none() {
            context.notice(format!("Playing as {name}."));
        }
        if let Some(code) = entered.code {
            context.warning(NewCode { server, name, code });
            context.wait_for_reader();
        }
        Ok(entered.client)
    }
}
