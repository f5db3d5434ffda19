//! Options come in layers, and a higher one overrules a lower: the file of defaults, the top of a book file, the
//! command line, a chapter.
//!
//! A layer is a list of settings. Those that stand become ordinary arguments, so clap checks them as it checks
//! what is typed, and a new option needs nothing here.

mod defaults;
mod diagnostics;
mod setting;
#[cfg(test)]
mod tests;

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgAction, ArgMatches, Command};
pub use setting::{Layer, Setting, option_name, overlay, unknown_key};
use toml::Value;

use super::options::{Declared, with_groups};
use super::standard_error;
use crate::diagnostic::{Diagnostic, Result};

/// The layers that every command has.
#[derive(Default)]
pub struct Layers {
    /// The arguments as they were typed, after the program's name.
    pub arguments: Vec<OsString>,
    /// What those say, and the variables that stand in for options.
    pub command_line: Vec<Setting>,
    /// What the file of defaults has for this command, whether or not it is overruled.
    pub defaults: Vec<Setting>,
    /// The names of the options that describe a puzzle to be made, of those that either layer has set.
    pub puzzle_options: Vec<String>,
}

impl Layers {
    /// Parses a command line over the file of defaults. Like clap, it exits after giving help, and on wrong usage
    /// unless that is to be reported in JSON.
    pub fn parse(mut root: Command, mut arguments: Vec<OsString>) -> Result<(ArgMatches, Self)> {
        let mut layers = Self { arguments: arguments.iter().skip(1).cloned().collect(), ..Self::default() };
        if let Some(format) = diagnostics::typed_in(&arguments[..end_of_options(&arguments)]) {
            standard_error::choose(format);
        }
        let switched_off = take_switched_off(&root, &mut arguments);
        let mut command_line = None;
        // A line that asks for help, or that makes no sense, is left for the real parse to answer.
        if let Some(file) = defaults::path()
            && let Ok(matches) = built(&mut root).clone().ignore_errors(true).try_get_matches_from(&arguments)
        {
            let (options, given) = given_in(&root, &matches);
            let typed = command_line.insert([switched_off.clone(), given].concat());
            let (defaults, added) = defaults::read(&file, &root, &options, typed)?;
            layers.defaults = defaults;
            let end = end_of_options(&arguments);
            arguments.splice(end..end, added);
        }
        let matches =
            root.try_get_matches_from_mut(arguments).map_err(standard_error::usage_error_or_exit)?;
        let (options, given) = given_in(&root, &matches);
        let describing =
            given.iter().flat_map(|it| it.options_in(&options)).filter(|it| it.scope.describes_puzzle());
        layers.puzzle_options = describing.map(|it| it.name().to_owned()).collect();
        layers.command_line = command_line.unwrap_or_else(|| [switched_off, given].concat());
        Ok((matches, layers))
    }
}

fn built(command: &mut Command) -> &Command {
    command.build();
    command
}

/// The place before any `--`, where more options can go.
pub fn end_of_options(arguments: &[OsString]) -> usize {
    arguments.iter().position(|word| word == "--").unwrap_or(arguments.len())
}

/// Takes out each `--switch=false`, which clap does not know. It overrules a `true` in a lower layer.
fn take_switched_off(root: &Command, arguments: &mut Vec<OsString>) -> Vec<Setting> {
    let switched_off = |word: &OsString| {
        let name = word.to_str()?.strip_prefix("--")?.strip_suffix("=false")?;
        has_switch(root, name).then(|| typed(name, Value::Boolean(false)))
    };
    let taken = arguments.extract_if(..end_of_options(arguments), |word| switched_off(word).is_some());
    taken.filter_map(|word| switched_off(&word)).collect()
}

fn has_switch(command: &Command, name: &str) -> bool {
    let mut switches = command.get_arguments().filter(|arg| matches!(arg.get_action(), ArgAction::SetTrue));
    switches.any(|switch| switch.get_long() == Some(name))
        || command.get_subcommands().any(|subcommand| has_switch(subcommand, name))
}

fn typed(name: &str, value: Value) -> Setting {
    Setting { name: name.to_owned(), value, layer: Layer::CommandLine }
}

/// The options of the subcommand that was chosen, and a setting for each that was given.
fn given_in(command: &Command, matches: &ArgMatches) -> (Vec<Declared>, Vec<Setting>) {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(subcommand) = command.find_subcommand(name)
    {
        return given_in(subcommand, matches);
    }
    let setting = |option: &Declared| {
        let id = option.arg.get_id().as_str();
        matches.value_source(id).filter(|&source| source != ValueSource::DefaultValue)?;
        let texts = matches.get_raw(id).into_iter().flatten().map(|text| text.to_string_lossy());
        let mut values = Vec::from_iter(texts.map(|text| Value::String(text.into_owned())));
        let value = match values.len() {
            _ if option.is_switch() => Value::Boolean(true),
            1 => values.remove(0),
            _ => Value::Array(values),
        };
        Some(typed(option.name(), value))
    };
    let options = Declared::all_in(command);
    let given = options.iter().filter_map(setting).collect();
    (options, given)
}

/// Options that are set by layers alone, with no command line of their own.
pub struct OptionSet {
    command: Command,
    pub options: Vec<Declared>,
}

impl OptionSet {
    pub fn new(command: Command) -> Self {
        let mut command = with_groups(command).no_binary_name(true).disable_help_flag(true);
        Self { options: Declared::all_in(built(&mut command)), command }
    }

    pub fn takes(&self, setting: &Setting) -> bool {
        setting.options_in(&self.options).next().is_some()
    }

    /// A setting or a value that is meant for another set is passed over.
    pub fn parse(&self, settings: &[Setting]) -> Result<ArgMatches, Diagnostic> {
        let arguments =
            settings.iter().filter_map(|it| it.arguments(it.options_in(&self.options).next()?).ok());
        self.command.clone().try_get_matches_from(arguments.flatten()).map_err(|fault| {
            match fault.get(ContextKind::InvalidArg).map(ToString::to_string) {
                Some(needed) if fault.kind() == ErrorKind::MissingRequiredArgument => {
                    let name = needed.trim_start_matches('-').split(' ').next().unwrap_or_default();
                    misuse!("key_needs_another", "another of its keys needs \"{name}\""; "add that")
                }
                _ => misuse!("bad_keys", "{}", fault.kind(); "check its keys against --help"),
            }
        })
    }
}
