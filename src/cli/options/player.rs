use anyhow::{Context as _, Result};

use crate::game::Game;
use crate::jobs::Context;
use crate::play::{Console, Speaker};
use crate::scores::PlayerName;
use crate::service::{Client, Keyring, NewGame, RemoteReferee, ServerUrl};

#[derive(clap::Args)]
#[command(next_help_heading = "Player")]
pub struct PlayerOptions {
    #[command(flatten)]
    pub name: NameOption,
    #[command(flatten)]
    pub server: ServerOption,
    /// Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]
    #[arg(long)]
    plain: bool,
    /// Play sounds
    #[arg(long)]
    sound: bool,
}

#[derive(clap::Args)]
pub struct NameOption {
    /// Your name on the boards [default: your login name]
    #[arg(long, env = "WORDYARD_PLAYER", hide_env_values = true, value_name = "NAME")]
    player: Option<PlayerName>,
}

#[derive(clap::Args)]
pub struct ServerOption {
    /// Use a score server instead of this machine
    #[arg(long, env = "WORDYARD_SERVER", hide_env_values = true, value_name = "URL")]
    server: Option<ServerUrl>,
}

impl NameOption {
    pub fn get(&self) -> Result<PlayerName> {
        let login = || {
            ["LOGNAME", "USER"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok())
                .or(whoami::username().ok())?
                .parse()
                .ok()
        };
        self.player.clone().or_else(login).context("you have no login name; give one with --player")
    }
}

impl ServerOption {
    pub fn client(&self) -> Option<Client> {
        self.server.clone().map(Client::new)
    }
}

impl PlayerOptions {
    pub fn console(&self) -> Result<Console> {
        Console::open(self.plain)
    }

    pub fn speaker(&self) -> Speaker {
        Speaker::new(self.sound)
    }

    /// Starts a game on a server, joining it first if need be.
    pub fn remote<G: Game>(
        &self,
        context: &Context,
        client: &Client,
        game: &NewGame,
    ) -> Result<RemoteReferee<G>> {
        let keyring = Keyring::new(context.data_folder()?, client);
        let known = self.name.player.as_ref().map_or_else(|| keyring.latest(), |name| keyring.find(name));
        let name = match known
            .map(|member| (member.name.parse(), RemoteReferee::start(client.clone(), member, game)))
        {
            // A join was cut short, or the server has started afresh.
            Some((name, Err(failure))) if Client::refusal_status(&failure) == Some(401) => name?,
            Some((_, outcome)) => return outcome,
            None => self.name.get()?,
        };
        let member = keyring.join(&name, None)?;
        context.notice(format!("Joined {} as {name}.", client.url()));
        RemoteReferee::start(client.clone(), member, game)
    }

    /// The flags that make another run the same player's, at the same venue.
    pub fn flags(&self) -> Vec<String> {
        let player = self.name.player.iter().map(|name| ["--player".into(), name.to_string()]);
        player
            .chain(self.server.server.iter().map(|url| ["--server".into(), url.to_string()]))
            .flatten()
            .collect()
    }
}
