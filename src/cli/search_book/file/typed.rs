//! The command line, as settings that overrule those at the top of a book file.

use clap::ArgAction;
use clap::parser::ValueSource;
use toml::Value;

use super::built;
use super::settings::Setting;
use crate::cli::command;
use crate::cli::config::{keys, take_switched_off};

/// The options on the command line. It is parsed again here without the user's file of defaults, since a
/// book file must not depend on a machine's preferences.
pub fn settings() -> Vec<Setting> {
    let root = built(command()).no_binary_name(false);
    let (arguments, switched_off) = take_switched_off(&root, std::env::args_os().collect());
    let typed = |name: &str, value| Setting { name: name.to_owned(), value, line: None };
    let mut settings = Vec::from_iter(switched_off.iter().map(|name| typed(name, Value::Boolean(false))));
    let parsed = root.clone().ignore_errors(true).try_get_matches_from(arguments).unwrap_or_default();
    let matches = parsed.subcommand().and_then(|(_, search)| search.subcommand());
    let book = root.find_subcommand("search").and_then(|search| search.find_subcommand("book"));
    let (Some((_, matches)), Some(book)) = (matches, book) else { return settings };
    for option in keys::all_options(book) {
        let id = option.get_id().as_str();
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        let raw = matches.get_raw(id).into_iter().flatten();
        let mut texts = Vec::from_iter(raw.map(|text| Value::String(text.to_string_lossy().into_owned())));
        let value = match option.get_action() {
            ArgAction::SetTrue => Some(Value::Boolean(true)),
            ArgAction::Append => Some(Value::Array(texts)),
            _ => texts.pop(),
        };
        settings.extend(value.map(|value| typed(option.get_long().unwrap_or_default(), value)));
    }
    settings
}
