use std::path::{Path, PathBuf};

use serde_json::json;

use super::limits::LimitOptions;
use super::log;
use crate::cli::advice::explain;
use crate::cli::options::{Declare, NameOption, ReportOptions, Scope};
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
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Make this computer forget that a name on a server is yours; your personal code signs you in again
    #[command(after_help = "Examples:\n  wordyard scores sign-out https://scores.example.org")]
    SignOut {
        /// The server's address
        url: ServerUrl,
        #[command(flatten)]
        name: NameOption,
        #[command(flatten)]
        report: ReportOptions,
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
        report: ReportOptions,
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
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Strike a score from the boards of the server that uses this database
    #[command(after_help = "Examples:\n  wordyard scores remove 17")]
    Remove {
        /// The score's ID, as `scores --server URL` shows it
        score: i64,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Bar a player from the server that uses this database, and strike their scores
    #[command(after_help = "Examples:\n  wordyard scores ban Otter")]
    Ban {
        /// The player's name
        player: PlayerName,
        #[command(flatten)]
        report: ReportOptions,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Join { url, name, invite, code, report } => {
                let name = name.for_joining(&url)?;
                join(context, &Client::new(url), &name, invite.as_deref(), code.as_deref(), report)
            }
            Self::SignOut { url, name, report } => sign_out(context, &Client::new(url), &name, report),
            Self::Serve { listen, invite, public_boards, limits, report } => {
                let access = invite.map_or(Access::Open, |invitation| Access::Invited {
                    invitation,
                    has_public_boards: public_boards,
                });
                serve(context, &listen, access, limits.into(), report)
            }
            Self::Publish { file, show, url, report } => publish(context, &file, show, url.as_ref(), report),
            Self::Remove { score, report } => {
                operate::strike_score(context, score)?;
                report.write(context, format!("Struck score {score}.\n"), &[json!({ "id": score })])
            }
            Self::Ban { player, report } => {
                let struck = operate::ban(context, &player)?;
                let text = format!("Banned {player}, and struck {}.\n", count(struck, "score"));
                report.write(context, text, &[json!({ "player": player.to_string(), "struck": struck })])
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
    report: ReportOptions,
) -> Result<()> {
    let keyring = Keyring::new(context.data_folder()?, client);
    let (name, new_code) = match code {
        Some(code) => (keyring.sign_in(name, code)?, None),
        None => keyring.join(name, invite).map(|entered| (entered.name, entered.code))?,
    };
    let server = client.url().to_string();
    let mut text = format!("You are {name} on {server}.\n");
    text.extend(new_code.iter().map(|code| code_text(client, &name, code)));
    report.write(context, text, &[json!({ "player": name, "server": server, "code": new_code })])
}

fn sign_out(context: &Context, client: &Client, name: &NameOption, report: ReportOptions) -> Result<()> {
    let name = Player { name: name.given(), server: None }.server_name(context, client)?;
    let (player, server) = (name.to_string(), client.url().to_string());
    let keyring = Keyring::new(context.data_folder()?, client);
    keyring.sign_out(&name, |code| {
        let record = json!({ "player": player, "server": server, "code": code });
        report.write(context, code_text(client, &player, code), &[record])
    })?;
    let other = keyring.latest_name().map(|other| other.to_string());
    let mut text = format!("{name} is signed out of {server} on this computer.\n");
    if let Some(other) = &other {
        text += &format!(
            "{other} is still signed in here, and the same command with no --player signs them out.\n"
        );
    }
    report.write(context, text, &[json!({ "player": player, "server": server, "still_signed_in": other })])
}

fn code_text(client: &Client, name: &str, code: &str) -> String {
    let new = NewCode { server: client.url().clone(), name: name.to_owned(), code: code.to_owned() };
    explain(&new.into()) + "\n"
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

fn serve(
    context: &Context,
    listen: &str,
    access: Access,
    limits: Limits,
    report: ReportOptions,
) -> Result<()> {
    let listener = server::listen(listen)?;
    context.notice(who_may_join(&access));
    operate::make_database_if_missing(context)?;
    log::start(context.is_quiet());
    let address = listener.local_addr()?;
    server::serve(listener, &context.database_path()?, limits, access, || {
        let url = format!("http://{address}");
        report.write(context, format!("Listening on {url}\n"), &[json!({ "server": url })])
    })
}

fn publish(
    context: &Context,
    file: &Path,
    show: Option<Show>,
    url: Option<&ServerUrl>,
    report: ReportOptions,
) -> Result<()> {
    for publish::Published { id, title } in publish::run(context, file, show)? {
        let link = url.map(|url| format!("{url}/?puzzle={id}"));
        report.write(
            context,
            format!("{id}  {title}\n"),
            &[json!({ "id": id, "title": title, "link": link })],
        )?;
        if let Some(link) = link {
            context.notice(format!("Give out this link to play {title}: {link}"));
        }
    }
    Ok(())
}
