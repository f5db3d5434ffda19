//! Adds the defaults in the file that `WORDYARD_CONFIG` names to a command line.
//!
//! They are added as ordinary arguments, so clap checks them exactly as it checks what was typed.

pub mod keys;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::Misuse;
use crate::cli::options::ListingFile;
use crate::import;
use crate::jobs::input;

const VARIABLE: &str = "WORDYARD_CONFIG";
const MAX_KILOBYTES: usize = 64;

/// Options whose name is a preference in most commands, but chooses what to act on in these.
const NEVER_DEFAULTS: [(&str, &str); 7] = [
    ("add", "names"),
    ("add", "names-column"),
    ("code", "names"),
    ("code", "names-column"),
    ("import", "theme"),
    ("fetch", "theme"),
    ("scores", "player"),
];

/// The file of defaults, if there is one.
pub fn path() -> Option<PathBuf> {
    std::env::var_os(VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from)
}

/// The command line, with each default in the file that it does not overrule.
pub fn with_defaults(root: &Command, file: &Path, typed: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut root = root.clone();
    root.build();
    let (mut arguments, switched_off) = take_switched_off(&root, typed);
    // A line that asks for help, or that makes no sense, is left for the real parse to answer.
    let Ok(matches) = root.clone().ignore_errors(true).try_get_matches_from(&arguments) else {
        return Ok(arguments);
    };
    let line = CommandLine::new(&root, &matches, switched_off);
    let defaults = line.defaults(&root, file).with_context(|| format!("{} ({VARIABLE})", file.display()))?;
    let end_of_options = end_of_options(&arguments);
    arguments.splice(end_of_options..end_of_options, defaults);
    Ok(arguments)
}

/// The files of blocked words that the file of defaults names, if there is one.
pub fn block_files(block: &Arg) -> Result<Vec<PathBuf>> {
    let Some(file) = path() else { return Ok(Vec::new()) };
    let read = || -> Result<_> {
        let mut files = Vec::new();
        for (_, value) in read_table(&file)?.iter().filter(|(key, _)| keys::option_name(key) == "block") {
            files.extend(keys::values(block, value, file.parent().unwrap_or(Path::new("")))?);
        }
        Ok(files)
    };
    read().with_context(|| format!("{} ({VARIABLE})", file.display()))
}

fn read_table(file: &Path) -> Result<toml::Table> {
    let text = input::read_text(file).map_err(import::without_reading_advice)?;
    ensure!(text.len() <= MAX_KILOBYTES << 10, "it is larger than the limit of {MAX_KILOBYTES} KB");
    Ok(text.parse().map_err(|fault| Misuse(format!("{fault}")))?)
}

fn end_of_options(arguments: &[OsString]) -> usize {
    arguments.iter().position(|word| word == "--").unwrap_or(arguments.len())
}

/// Takes out each `--switch=false`, which overrules a default of `true`, and gives the names of those switches.
pub fn take_switched_off(root: &Command, mut arguments: Vec<OsString>) -> (Vec<OsString>, Vec<String>) {
    let switches = keys::all_options(root)
        .into_iter()
        .filter(|option| matches!(option.get_action(), ArgAction::SetTrue));
    let mut switched_off = Vec::new();
    for name in switches.filter_map(Arg::get_long) {
        let off = OsString::from(format!("--{name}=false"));
        if let Some(position) = arguments[..end_of_options(&arguments)].iter().position(|word| *word == off) {
            arguments.remove(position);
            switched_off.push(name.to_owned());
        }
    }
    (arguments, switched_off)
}

/// What the user typed.
struct CommandLine<'a> {
    command: &'a Command,
    /// The arguments that were typed, or set by a variable of their own.
    given: Vec<&'a Arg>,
    switched_off: Vec<String>,
}

impl<'a> CommandLine<'a> {
    fn new(root: &'a Command, mut matches: &ArgMatches, switched_off: Vec<String>) -> Self {
        let mut command = root;
        while let Some((name, inner)) = matches.subcommand()
            && let Some(subcommand) = command.find_subcommand(name)
        {
            command = subcommand;
            matches = inner;
        }
        let is_given = |arg: &&Arg| {
            let source = matches.value_source(arg.get_id().as_str());
            matches!(source, Some(ValueSource::CommandLine | ValueSource::EnvVariable))
        };
        Self { command, given: command.get_arguments().filter(is_given).collect(), switched_off }
    }

    fn defaults(&self, root: &Command, file: &Path) -> Result<Vec<OsString>> {
        let table = read_table(file)?;
        let folder = file.parent().unwrap_or(Path::new(""));
        let all_options = keys::all_options(root);
        let mut defaults = Vec::new();
        for (key, value) in &table {
            let name = keys::option_name(key);
            let namesakes: Vec<&Arg> =
                all_options.iter().copied().filter(|option| option.get_long() == Some(&name)).collect();
            if namesakes.is_empty() {
                bail!(keys::unknown(key, all_options.iter().filter_map(|option| option.get_long())));
            }
            let Some(option) = self.command.get_arguments().find(|option| option.get_long() == Some(&name))
            else {
                continue;
            };
            if self.overrules(option) {
                continue;
            }
            match keys::arguments(option, value, folder) {
                Ok(arguments) => defaults.extend(arguments),
                // `format = "pdf"` is meant for the commands that print, and not for those that list.
                Err(_) if namesakes.iter().any(|other| keys::arguments(other, value, folder).is_ok()) => {}
                Err(fault) => return Err(fault.into()),
            }
        }
        Ok(defaults)
    }

    fn overrules(&self, option: &Arg) -> bool {
        let name = option.get_long().unwrap_or_default();
        let conflicts = |one: &Arg, other: &Arg| self.command.get_arg_conflicts_with(one).contains(&other);
        self.switched_off.iter().any(|switch| switch == name)
            // A default `output` is for puzzles, and a listing must not replace them.
            || option.get_id() == ListingFile::ID
            || NEVER_DEFAULTS.contains(&(self.command.get_name(), name))
            || self.given.iter().any(|&given| {
                given == option
                    || conflicts(given, option)
                    || conflicts(option, given)
                    || replaces(given, option)
            })
    }
}

/// Whether an argument settles what an option would, although clap lets the two stand together.
fn replaces(given: &Arg, option: &Arg) -> bool {
    match given.get_id().as_str() {
        // A file's name says its format.
        "output" | ListingFile::ID => option.get_long() == Some("format"),
        "words" => matches!(option.get_long(), Some("words-file" | "theme" | "numbers" | "pick")),
        // These play a puzzle that exists already.
        "saved" | "daily" | "server" => matches!(option.get_help_heading(), Some("Words" | "Puzzle")),
        _ => false,
    }
}
