use std::io;

use super::declared::{Declare, Scope};
use crate::cli::terminal::say;
use crate::diagnostic::Result;
use crate::jobs::play::{NoServerName, Player};
use crate::play::Console;
use crate::scores::PlayerName;
use crate::service::{Client, ServerUrl};

#[derive(clap::Args)]
#[command(next_help_heading = "Player")]
pub struct PlayerOptions {
    #[command(flatten)]
    pub name: NameOption,
    #[command(flatten)]
    pub server: ServerOption,
    /// Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]
    #[arg(long, scope = Scope::Command)]
    plain: bool,
    /// Play sounds
    #[arg(long, scope = Scope::Command)]
    pub sound: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum GameFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Player")]
pub struct GameFormatOption {
    /// For programs, json answers the start and each line with one object
    // A `format` in the file of defaults is meant for pages and listings.
    #[arg(long, ignore_case = true, default_value = "text", scope = Scope::Target)]
    pub format: GameFormat,
}

#[derive(clap::Args)]
pub struct NameOption {
    /// Your name on the boards [default: your login name; a server asks for one, and then remembers it]
    #[arg(long, env = "WORDYARD_PLAYER", hide_env_values = true, value_name = "NAME", scope = Scope::Command)]
    player: Option<PlayerName>,
}

#[derive(clap::Args)]
pub struct ServerOption {
    /// Use a score server instead of this machine
    #[arg(
        long, env = "WORDYARD_SERVER", hide_env_values = true, value_name = "URL",
        scope = Scope::ExistingPuzzle
    )]
    server: Option<ServerUrl>,
}

impl NameOption {
    pub fn given(&self) -> Option<PlayerName> {
        self.player.clone()
    }

    /// The name to join a server under. If none was given it is asked for, where there is someone to ask.
    pub fn for_joining(&self, server: &ServerUrl) -> Result<PlayerName> {
        if let Some(name) = self.given() {
            return Ok(name);
        }
        ensure!(Console::is_interactive(), NoServerName(server.clone()));
        loop {
            say(format!("Your name on {server}, which other players will see: "))?;
            let mut line = String::new();
            ensure!(io::stdin().read_line(&mut line)? > 0, NoServerName(server.clone()));
            match line.parse() {
                Ok(name) => return Ok(name),
                Err(fault) => say(format!("Try again: {fault}.\n"))?,
            }
        }
    }
}

impl ServerOption {
    pub fn client(&self) -> Option<Client> {
        self.server.clone().map(Client::new)
    }
}

impl PlayerOptions {
    pub fn console(&self, format: GameFormat) -> Result<Console> {
        Console::open(self.plain || format == GameFormat::Json)
    }

    pub fn player(&self) -> Player {
        Player { name: self.name.player.clone(), server: self.server.client() }
    }

    /// The flags that make another run the same player's, at the same venue.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        if let Some(name) = &self.name.player {
            flags.extend(["--player".into(), name.to_string()]);
        }
        if let Some(url) = &self.server.server {
            flags.extend(["--server".into(), url.to_string()]);
        }
        flags
    }
}
