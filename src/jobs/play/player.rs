//! Who plays, and where.

use anyhow::Result;

use crate::game::Game;
use crate::jobs::Context;
use crate::referee::today;
use crate::scores::{PlayerName, Stats, Venue};
use crate::service::{Client, Keyring, NewGame, RemoteReferee};

#[derive(Clone, Default)]
pub struct Player {
    /// With none, it is the name last used on the server, or else the login name.
    pub name: Option<PlayerName>,
    /// With none, games are refereed on this machine.
    pub server: Option<Client>,
}

#[derive(Debug, thiserror::Error)]
#[error("you have no login name")]
pub struct NoLoginName;

pub fn name_or_login(name: Option<&PlayerName>) -> Result<PlayerName, NoLoginName> {
    if let Some(name) = name {
        return Ok(name.clone());
    }
    let login = std::env::var("LOGNAME").or_else(|_| std::env::var("USER")).ok();
    let login = login.or_else(|| whoami::username().ok()).ok_or(NoLoginName)?;
    login.parse().map_err(|_| NoLoginName)
}

impl Player {
    pub fn local_name(&self) -> Result<PlayerName, NoLoginName> {
        name_or_login(self.name.as_ref())
    }

    /// The player's streak and personal bests, where they play.
    pub fn stats(&self, context: &Context) -> Result<Stats> {
        let Some(client) = &self.server else {
            return context.store_to_read()?.stats(Venue::Local, &self.local_name()?, today());
        };
        match Keyring::new(context.data_folder()?, client).latest() {
            Some(member) if self.name.is_none() => client.stats(&member.name.parse()?),
            _ => client.stats(&self.local_name()?),
        }
    }

    /// Starts a game on a server, joining it first if need be.
    pub(super) fn start_remote<G: Game>(
        &self,
        context: &Context,
        client: &Client,
        game: &NewGame,
    ) -> Result<RemoteReferee<G>> {
        let keyring = Keyring::new(context.data_folder()?, client);
        let known = match &self.name {
            Some(name) => keyring.find(name),
            None => keyring.latest(),
        };
        let name = match known {
            Some(member) => match RemoteReferee::start(client.clone(), member.clone(), game) {
                // A join was cut short, or the server has started afresh.
                Err(failure) if Client::refusal_status(&failure) == Some(401) => member.name.parse()?,
                started => return started.map_err(|failure| keyring.explain_move(failure)),
            },
            None => self.local_name()?,
        };
        let member = keyring.join(&name, None)?;
        context.notice(format!("Joined {} as {name}.", client.url()));
        RemoteReferee::start(client.clone(), member, game)
    }
}
