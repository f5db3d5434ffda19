use std::net::TcpListener;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::options::NameOption;
use super::terminal::say;
use crate::import;
use crate::jobs::Context;
use crate::scores::{PlayerName, Venue};
use crate::service::server::{self, Limits};
use crate::service::{Client, Keyring, ServerUrl};
use crate::words::text::count;

/// A server replays a puzzle on every move, so it takes only those of a size that people play.
const MOST_WORDS: usize = 200;
const MOST_CELLS: usize = 60 * 60;
const LONGEST_MESSAGE: usize = 1000;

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
        /// Let only those who know this code join
        #[arg(long, value_name = "CODE", env = "WORDYARD_INVITE", hide_env_values = true)]
        invite: Option<String>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Add the puzzles in a file to the server that uses this database
    #[command(after_help = "Examples:\n  wordyard scores publish puzzles.json")]
    Publish {
        /// A file written with search generate --format json; - is standard input
        file: PathBuf,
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
            Self::Serve { listen, invite, limits } => serve(context, &listen, invite, limits),
            Self::Publish { file } => publish(context, &file),
            Self::Remove { score } => {
                let is_struck = context.store_to_read()?.strike_score(score)?;
                ensure!(
                    is_struck,
                    "the server's boards have no score {score}; `wordyard scores --server URL` shows the IDs"
                );
                say(format!("Struck score {score}.\n"))
            }
            Self::Ban { player } => {
                let store = context.store_to_read()?;
                let id = store.player(Venue::Server, &player.key())?;
                let id = id.with_context(|| {
                    format!(
                        "nobody called \"{player}\" has joined; check that --db names the server's database"
                    )
                })?;
                say(format!("Banned {player}, and struck {}.\n", count(store.ban(id)?, "score")))
            }
        }
    }
}

fn join(context: &Context, client: &Client, name: &PlayerName, invite: Option<&str>) -> Result<()> {
    let member = Keyring::new(context.data_folder()?, client).join(name, invite)?;
    say(format!("You are {} on {}.\n", member.name, client.url()))
}

fn serve(context: &Context, listen: &str, invite: Option<String>, limits: Limits) -> Result<()> {
    let listener = TcpListener::bind(listen)
        .with_context(|| format!("cannot listen on {listen} (--listen takes another ADDRESS:PORT)"))?;
    let level = if context.is_quiet() { tracing::Level::WARN } else { tracing::Level::INFO };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let address = listener.local_addr()?;
    server::serve(listener, &context.database_path()?, limits, invite, || {
        say(format!("Listening on http://{address}\n"))
    })
}

fn publish(context: &Context, file: &Path) -> Result<()> {
    let puzzles = import::puzzles::read(file)?;
    for puzzle in &puzzles {
        ensure!(
            puzzle.answers().count() <= MOST_WORDS
                && puzzle.grid().size().area() <= MOST_CELLS
                && puzzle.message().is_none_or(|message| message.text.len() <= LONGEST_MESSAGE),
            "puzzle {} is past a server's limit of {MOST_WORDS} words, {MOST_CELLS} cells and \
             {LONGEST_MESSAGE} bytes of message; make a smaller one",
            puzzle.id()
        );
        ensure!(
            puzzle.blocked_words().is_empty(),
            "the grid of puzzle {} spells a blocked word; see it with search check, and make the puzzle again",
            puzzle.id()
        );
    }
    let store = context.store()?;
    store.write(|| puzzles.iter().try_for_each(|puzzle| store.publish(puzzle)))?;
    say(String::from_iter(
        puzzles.iter().map(|puzzle| format!("{}  {}\n", puzzle.id(), puzzle.origin().title)),
    ))
}
