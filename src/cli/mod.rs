//! The command line: one file for each subcommand, which parses, calls a job and prints.

mod advice;
mod backup;
mod book_file;
mod completions;
mod daily_kind;
mod dict;
mod dict_change;
mod dict_import;
mod dict_list;
mod dict_progress;
mod dict_search;
#[cfg(test)]
mod generated_docs;
mod generating;
mod help;
mod interrupts;
mod key_notice;
mod layers;
mod options;
mod play;
mod scores;
mod scramble_generate;
mod scramble_play;
mod scramble_print;
mod search_book;
mod search_check;
mod search_generate;
mod search_list;
mod search_play;
mod search_print;
mod search_remove;
mod sitting;
mod standard_error;
mod terminal;
mod values;
mod wheel_generate;
mod wheel_play;
mod wheel_print;
mod wording;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use etcetera::BaseStrategy;
use layers::Layers;
use options::{Declare, FileUse, Scope, with_groups};
use standard_error::{DiagnosticsFormat, Level};
use terminal::Terminal;

use crate::diagnostic::Result;
use crate::id::FORMAT_VERSION;
use crate::jobs::Context;
use crate::play::Console;
use crate::print::io_error::CLOSED_PIPE;
use crate::random::GENERATOR_VERSION;
use crate::store::SCHEMA_VERSION;

/// Word searches, scrambles and wheels: generate, print and play them
#[derive(Parser)]
#[command(name = "wordyard", version = version(), max_term_width = 100, after_help = "\
Examples:
  wordyard play
  wordyard search generate --theme animals --key -o animals.pdf
  wordyard search play
  wordyard search play --layout winding
  wordyard scramble play
  wordyard wheel play
  wordyard dict import spelling.csv")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The database of lists, puzzles and scores [default: in your data folder]
    #[arg(
        long,
        global = true,
        env = "WORDYARD_DB",
        hide_env_values = true,
        value_name = "FILE",
        help_heading = "General",
        scope = Scope::Command,
        file = FileUse::Read
    )]
    db: Option<PathBuf>,
    /// Print no progress, and no notices except of entries that are left out
    #[arg(short, long, global = true, help_heading = "General", scope = Scope::Command)]
    quiet: bool,
    /// How notices and errors are written to standard error; json is one object a line [default: text]
    #[arg(long, global = true, ignore_case = true, value_name = "FORMAT", help_heading = "General", scope = Scope::Command)]
    diagnostics: Option<DiagnosticsFormat>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    /// Make, print, check and play word searches, straight or winding
    #[command(
        subcommand,
        after_help = "Examples:\n  wordyard search generate cat dog hen --key\n  wordyard search play --daily"
    )]
    Search(SearchCommand),
    /// Play the timed scramble, or print scramble sheets
    #[command(
        subcommand,
        after_help = "Examples:\n  wordyard scramble play\n  wordyard scramble generate --theme fruit --key"
    )]
    Scramble(ScrambleCommand),
    /// Play or print word wheels: find every word in nine letters
    #[command(
        subcommand,
        after_help = "Examples:\n  wordyard wheel play --daily\n  wordyard wheel generate --count 4 --per-page 4 --key -o wheels.pdf"
    )]
    Wheel(WheelCommand),
    /// Import and manage word lists, and look up words
    #[command(
        subcommand,
        after_help = "Examples:\n  wordyard dict import spelling.csv\n  wordyard dict list"
    )]
    Dict(dict::Command),
    Scores(scores::Args),
    Backup(backup::Args),
    Wording(wording::Args),
    Completions(completions::Args),
}

#[derive(Subcommand)]
enum SearchCommand {
    Generate(search_generate::Args),
    Play(search_play::Args),
    Print(search_print::Args),
    Book(search_book::Args),
    Check(search_check::Args),
    List(search_list::Args),
    Remove(search_remove::Args),
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "only one is ever made")]
enum ScrambleCommand {
    Play(scramble_play::Args),
    Generate(scramble_generate::Args),
    Print(scramble_print::Args),
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "only one is ever made")]
enum WheelCommand {
    Play(wheel_play::Args),
    Generate(wheel_generate::Args),
    Print(wheel_print::Args),
}

fn version() -> String {
    let release = env!("CARGO_PKG_VERSION");
    format!(
        "{release} (generator {GENERATOR_VERSION}, puzzle format {FORMAT_VERSION}, database format {SCHEMA_VERSION})"
    )
}

fn command() -> clap::Command {
    help::shorten(with_groups(Cli::command()).args_override_self(true), "")
}

/// Lets `WORDYARD_SERVER= wordyard …` unset a variable for one run. An invitation is the exception, since one that
/// is empty by mistake would leave a server open.
fn ignoring_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |arg: &clap::Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) && arg.get_id() != "invite" { arg.env(None) } else { arg })
        .mut_subcommands(ignoring_empty_variables)
}

/// Runs the `wordyard` program on this process's arguments.
pub fn run() -> ExitCode {
    match parse_and_run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is(CLOSED_PIPE) => ExitCode::SUCCESS,
        Err(error) => {
            standard_error::report(Level::Error, &error);
            ExitCode::from(advice::exit_status(&error))
        }
    }
}

fn has_only_general_options(parser: &clap::Command, arguments: &[std::ffi::OsString]) -> bool {
    let parser = parser.clone().subcommand_required(false).arg_required_else_help(false);
    parser.try_get_matches_from(arguments).is_ok_and(|matches| matches.subcommand().is_none())
}

fn parse_and_run() -> Result<()> {
    let parser = ignoring_empty_variables(command());
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if Console::is_interactive() && has_only_general_options(&parser, &arguments) {
        arguments.push("play".into());
    }
    let (matches, layers) = Layers::parse(parser, arguments)?;
    let Cli { command, db, quiet, diagnostics } =
        Cli::from_arg_matches(&matches).map_err(standard_error::usage_error_or_exit)?;
    standard_error::choose(diagnostics.unwrap_or(DiagnosticsFormat::Text));

    let folders = etcetera::base_strategy::choose_native_strategy().ok();
    let data_folder = folders.map(|folders| folders.data_dir().join("wordyard"));
    dispatch(command, &layers, &Context::new(db, data_folder, Box::new(Terminal { quiet })))
}

fn dispatch(command: Command, layers: &Layers, context: &Context) -> Result<()> {
    let writes_files = matches!(
        command,
        Command::Search(SearchCommand::Generate(_) | SearchCommand::Print(_) | SearchCommand::Book(_))
            | Command::Scramble(ScrambleCommand::Generate(_) | ScrambleCommand::Print(_))
            | Command::Wheel(WheelCommand::Generate(_) | WheelCommand::Print(_))
            | Command::Backup(_)
    );
    if writes_files {
        interrupts::watch(context)?;
    }
    match command {
        Command::Play(args) => args.run(context),
        Command::Search(SearchCommand::Generate(args)) => args.run(context, layers),
        Command::Search(SearchCommand::Print(args)) => args.run(context, layers),
        Command::Search(SearchCommand::Book(args)) => args.run(context, layers),
        Command::Search(SearchCommand::Check(args)) => args.run(context),
        Command::Search(SearchCommand::List(args)) => args.run(context),
        Command::Search(SearchCommand::Remove(args)) => args.run(context),
        Command::Scramble(ScrambleCommand::Generate(args)) => args.run(context, layers),
        Command::Scramble(ScrambleCommand::Print(args)) => args.run(context, layers),
        Command::Search(SearchCommand::Play(args)) => args.run(context, layers),
        Command::Scramble(ScrambleCommand::Play(args)) => args.run(context),
        Command::Wheel(WheelCommand::Play(args)) => args.run(context, layers),
        Command::Wheel(WheelCommand::Generate(args)) => args.run(context, layers),
        Command::Wheel(WheelCommand::Print(args)) => args.run(context, layers),
        Command::Scores(args) => args.run(context),
        Command::Dict(command) => command.run(context),
        Command::Backup(args) => args.run(context),
        Command::Wording(args) => args.run(),
        Command::Completions(args) => args.run(context),
    }
}
