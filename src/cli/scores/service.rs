use std::path::{Path, PathBuf};

use anyhow::Result;

use super::limits::LimitOptions;
use crate::cli::options::NameOption;
use crate::cli::terminal::say;
use crate::jobs::{Context, operate, publish};
use crate::scores::PlayerName;
use crate::search::Show;
use crate::service::server::{self, Access, Limits};
use crate::service::{Client, Invitation, Keyring, ServerUrl};
use crate::words::text::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Register your name on a server
    #[command(
        after_help = "Examples:\n  wordyard scores join https://scores.example.org --player Otter --invite class-4b"
    )]
    Join {
        /// The server's address
        url: ServerUrl,
        #[command(flatten)]
        name: NameOption,
        /// The code that a closed server asks for
        #[arg(long, value_name = "CODE")]
        invite: Option<String>,
    },
    /// Run a score server on the database
    #[command(
        after_help = "Examples:\n  wordyard scores serve\n  wordyard scores serve --listen 0.0.0.0:8484 --invite class-4b"
    )]
    Serve {
        /// The address and port to listen on
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8484")]
        listen: String,
        /// Let only those who know this code join, and only those who have joined see the boards
        #[arg(long, value_name = "CODE", env = "WORDYARD_INVITE", hide_env_values = true)]
        invite: Option<Invitation>,
        /// With --invite, still show the boards and players' names to anyone
        #[arg(long)]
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
        #[arg(long, ignore_case = true)]
        show: Option<Show>,
        /// The server's address as players reach it, to be told the link to each puzzle
        #[arg(long, value_name = "URL")]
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
            Self::Join { url, name, invite } => {
                join(context, &Client::new(url), &name.get()?, invite.as_deref())
            }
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

fn join(context: &Context, client: &Client, name: &PlayerName, invite: Option<&str>) -> Result<()> {
    let member = Keyring::new(context.data_folder()?, client).join(name, invite)?;
    say(format!("You are {} on {}.\n", member.name, client.url()))
}

fn serve(context: &Context, listen: &str, access: Access, limits: Limits) -> Result<()> {
    let listener = server::listen(listen)?;
    operate::make_database_if_missing(context)?;
    let level = if context.is_quiet() { tracing::Level::WARN } else { tracing::Level::INFO };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .with_target(false)
        .log_internal_errors(false)
        .init();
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
