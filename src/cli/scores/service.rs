use std::path::{Path, PathBuf};

use super::limits::LimitOptions;
use super::log;
use crate::cli::advice::explain;
use crate::cli::options::{Declare, NameOption, Scope};
use crate::cli::terminal::say;
use crate::diagnostic::Result;
use crate::jobs::play::{NewCode, Player};
use crate::jobs::{Context, operate, publish};
use crate::scores::PlayerName;
use crate::search::Show;
use crate::service::server::{self, Access, Limits};
use crate::service::{Client, Invitation, Keyring, ServerUrl};
use crate::words::text::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Register your name on a server, or sign in with your personal code
    #[command(
        after_help = "Examples:\n  wordyard scores join https://scores.example.org --player Otter --invite class-4b\n  wordyard scores join https://scores.example.org --player Otter --code k7m-2x9-t5c"
    )]
    Join {
        /// The server's address
        url: ServerUrl,
        #[command(flatten)]
        name: NameOption,
        /// The code that a closed server asks for
        #[arg(long, value_name = "CODE", scope = Scope::Command)]
        invite: Option<String>,
        /// Your personal code, if the name is yours already
        #[arg(long, value_name = "CODE", scope = Scope::Command)]
        code: Option<String>,
    },
    /// Make this computer forget that a name on a server is yours; your personal code signs you in again
    #[command(after_help = "Examples:\n  wordyard scores sign-out https://scores.example.org")]
    SignOut {
        /// The server's address
        url: ServerUrl,
        #[command(flatten)]
        name: NameOption,
    },
    /// Run a score server on the database
    #[command(
        after_help = "Examples:\n  wordyard scores serve\n  wordyard scores serve --listen 0.0.0.0:8484 --invite class-4b"
    )]
    Serve {
        /// The address and port to listen on
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8484", scope = Scope::Command)]
        listen: String,
        /// Let only those who know this code join, and only those who have joined see the boards
        #[arg(
            long, value_name = "CODE", env = "WORDYARD_INVITE", hide_env_values = true, value_parser = invitation,
            scope = Scope::Command
        )]
        invite: Option<Invitation>,
        /// With --invite, still show the boards and players' names to anyone
        #[arg(long, scope = Scope::Command)]
        public_boards: bool,
        #[command(flatten)]
        limits: LimitOptions,
    },
    /// Add the puzzles in a file to the server that uses this database
    #[command(
        after_help = "Examples:\n  wordyard scores publish puzzles.json\n  wordyard scores publish puzzles.json --url https://scores.example.org"
    )]
    Publish {
        /// A file written with search generate --format json; - is standard input
        file: PathBuf,
        /// The most that players are shown of the words [default: as each puzzle was made]
        #[arg(long, ignore_case = true, scope = Scope::Command)]
        show: Option<Show>,
        /// The server's address as players reach it, to be told the link to each puzzle
        #[arg(long, value_name = "URL", scope = Scope::Command)]
        url: Option<ServerUrl>,
    },
    /// Strike a score from the boards of the server that uses this database
    #[command(after_help = "Examples:\n  wordyard scores remove 17")]
    Remove {
        /// The score's ID, as `scores --server URL` shows it
        score: i64,
    },
    /// Bar a player from the server that uses this database, and strike their scores
    #[command(after_help = "Examples:\n  wordyard scores ban Otter")]
    Ban {
        /// The player's name
        player: PlayerName,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Join { url, name, invite, code } => {
                let name = name.for_joining(&url)?;
                join(context, &Client::new(url), &name, invite.as_deref(), code.as_deref())
            }
            Self::SignOut { url, name } => sign_out(context, &Client::new(url), &name),
            Self::Serve { listen, invite, public_boards, limits } => {
                let access = invite.map_or(Access::Open, |invitation| Access::Invited {
                    invitation,
                    has_public_boards: public_boards,
                });
                serve(context, &listen, access, limits.into())
            }
            Self::Publish { file, show, url } => publish(context, &file, show, url.as_ref()),
            Self::Remove { score } => {
                operate::strike_score(context, score)?;
                say(format!("Struck score {score}.\n"))
            }
            Self::Ban { player } => {
                let struck = operate::ban(context, &player)?;
                say(format!("Banned {player}, and struck {}.\n", count(struck, "score")))
            }
        }
    }
}

fn invitation(text: &str) -> Result<Invitation, String> {
    text.parse().map_err(|fault| format!("{fault}; give a code, or use neither --invite nor WORDYARD_INVITE"))
}

fn join(
    context: &Context,
    client: &Client,
    name: &PlayerName,
    invite: Option<&str>,
    code: Option<&str>,
) -> Result<()> {
    let keyring = Keyring::new(context.data_folder()?, client);
    let (name, new_code) = match code {
        Some(code) => (keyring.sign_in(name, code)?, None),
        None => keyring.join(name, invite).map(|entered| (entered.name, entered.code))?,
    };
    say(format!("You are {name} on {}.\n", client.url()))?;
    new_code.map_or(Ok(()), |code| show_code(client, &name, &code))
}

fn sign_out(context: &Context, client: &Client, name: &NameOption) -> Result<()> {
    let name = Player { name: name.given(), server: None }.server_name(context, client)?;
    let keyring = Keyring::new(context.data_folder()?, client);
    keyring.sign_out(&name, |code| show_code(client, &name.to_string(), code))?;
    say(format!("{name} is signed out of {} on this computer.\n", client.url()))?;
    if let Some(other) = keyring.latest_name() {
        say(format!(
            "{other} is still signed in here, and the same command with no --player signs them out.\n"
        ))?;
    }
    Ok(())
}

fn show_code(client: &Client, name: &str, code: &str) -> Result<()> {
    let new = NewCode { server: client.url().clone(), name: name.to_owned(), code: code.to_owned() };
    say(explain(&new.into()) + "\n")
}

fn who_may_join(access: &Access) -> &'static str {
    match access {
        Access::Open => {
            "Anyone who can reach this server may join it and see its boards; --invite closes it."
        }
        Access::Invited { has_public_boards: true, .. } => {
            "Only those with the invitation may join, but anyone may see the boards."
        }
        Access::Invited { has_public_boards: false, .. } => {
            "Only those with the invitation may join, and only players may see the boards."
        }
    }
}

fn serve(context: &Context, listen: &str, access: Access, limits: Limits) -> Result<()> {
    let listener = server::listen(listen)?;
    context.notice(who_may_join(&access));
    operate::make_database_if_missing(context)?;
    log::start(context.is_quiet());
    let address = listener.local_addr()?;
    server::serve(listener, &context.database_path()?, limits, access, || {
        say(format!("Listening on http://{address}\n"))
    })
}

fn publish(context: &Context, file: &Path, show: Option<Show>, url: Option<&ServerUrl>) -> Result<()> {
    for publish::Published { id, title } in publish::run(context, file, show)? {
        say(format!("{id}  {title}\n"))?;
        if let Some(url) = url {
            context.notice(format!("Give out this link to play {title}: {url}/?puzzle={id}"));
        }
    }
    Ok(())
}
