//! Turns the keys of a TOML file into the long options of the same names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, ValueHint};
use toml::Value;

use crate::cli::Misuse;
use crate::words::text::closest;

/// Every long option of a command and of those below it.
pub fn all_options(command: &Command) -> Vec<&Arg> {
    let is_setting = |option: &&Arg| !matches!(option.get_long(), None | Some("help" | "version"));
    let own = command.get_arguments().filter(is_setting);
    own.chain(command.get_subcommands().flat_map(all_options)).collect()
}

/// `Large_Print` is the option `large-print`.
pub fn option_name(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

pub fn unknown<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Misuse {
    match closest(key, known) {
        Some(meant) => Misuse(format!("\"{key}\" is not an option; did you mean \"{meant}\"?")),
        None => {
            Misuse(format!("\"{key}\" is not an option; the keys are the long options that --help lists"))
        }
    }
}

/// The arguments that give an option this value. A file to be read is looked for from `folder`.
pub fn arguments(option: &Arg, value: &Value, folder: &Path) -> Result<Vec<OsString>, Misuse> {
    let name = option.get_long().unwrap_or_default();
    match (option.get_action(), value) {
        (ArgAction::SetTrue, Value::Boolean(true)) => return Ok(vec![format!("--{name}").into()]),
        (ArgAction::SetTrue, Value::Boolean(false)) => return Ok(Vec::new()),
        (ArgAction::SetTrue, _) => {
            return Err(Misuse(format!("\"{name}\" is true or false, with no quotes")));
        }
        _ => {}
    }
    let mut arguments = Vec::new();
    for value in values(option, value, folder)? {
        let mut argument = OsString::from(format!("--{name}="));
        argument.push(value);
        check(option, &argument)?;
        arguments.push(argument);
    }
    Ok(arguments)
}

/// What an option that is not a switch is given: each text as it stands, or as a path from `folder`.
pub fn values(option: &Arg, value: &Value, folder: &Path) -> Result<Vec<PathBuf>, Misuse> {
    let name = option.get_long().unwrap_or_default();
    let texts = match (option.get_action(), value) {
        (ArgAction::Append, Value::Array(values)) => values.iter().map(text_of).collect(),
        (_, value) => text_of(value).map(|text| vec![text]),
    };
    let texts: Vec<String> = texts.ok_or_else(|| Misuse(format!("\"{name}\" takes one text or number")))?;
    Ok(texts.iter().map(|text| located(option, text, folder)).collect())
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Datetime(date) => Some(date.to_string()),
        Value::Boolean(_) | Value::Array(_) | Value::Table(_) => None,
    }
}

pub fn is_always_a_path(option: &Arg) -> bool {
    let may_be_name =
        option.get_value_names().is_some_and(|names| names.iter().any(|name| name.contains("NAME")));
    option.get_value_hint() == ValueHint::AnyPath && !may_be_name
}

fn located(option: &Arg, text: &str, folder: &Path) -> PathBuf {
    let beside = folder.join(text);
    let is_output = matches!(option.get_long(), Some("output" | "key-file"));
    let is_path = is_always_a_path(option);
    // Such as a shape or a font, which is a file only if there is one of that name.
    let may_be_path =
        option.get_value_names().is_some_and(|names| names.iter().any(|name| name.contains("FILE")));
    let file_part = text.rsplit_once('#').filter(|_| !beside.exists()).map_or(text, |(file, _face)| file);
    if !is_output && text != "-" && (is_path || (may_be_path && folder.join(file_part).is_file())) {
        beside
    } else {
        text.into()
    }
}

/// Parses the one argument alone, so that a bad value is blamed on its key and not on the command line.
fn check(option: &Arg, argument: &OsString) -> Result<(), Misuse> {
    let name = option.get_long().unwrap_or_default();
    let alone = Arg::new("value")
        .long(name.to_owned())
        .value_parser(option.get_value_parser().clone())
        .value_delimiter(option.get_value_delimiter())
        .ignore_case(option.is_ignore_case_set());
    let parser = Command::new("").no_binary_name(true).disable_help_flag(true).arg(alone);
    let Err(fault) = parser.try_get_matches_from([argument]) else { return Ok(()) };
    let reason = match std::error::Error::source(&fault) {
        Some(reason) => reason.to_string(),
        None => {
            let names = option.get_possible_values();
            let names: Vec<&str> = names.iter().map(|value| value.get_name()).collect();
            if names.is_empty() { "it is empty".into() } else { format!("choose from {}", names.join(", ")) }
        }
    };
    Err(Misuse(format!("\"{name}\" cannot have that value: {reason}")))
}
