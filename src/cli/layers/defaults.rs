//! The lowest layer: the file that `WORDYARD_CONFIG` names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Command;

use super::diagnostics;
use super::setting::{Layer, Setting, option_name, unknown_key};
use crate::cli::options::{Declared, Scope};
use crate::cli::standard_error;
use crate::diagnostic::{AddContext, Result};
use crate::import;
use crate::jobs::input;

const VARIABLE: &str = "WORDYARD_CONFIG";
const MAX_KILOBYTES: usize = 64;

pub fn path() -> Option<PathBuf> {
    std::env::var_os(VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from)
}

/// The file's settings for a command that has these options, and the arguments for those that `typed` leaves
/// standing.
pub fn read(
    file: &Path,
    root: &Command,
    options: &[Declared],
    typed: &[Setting],
) -> Result<(Vec<Setting>, Vec<OsString>)> {
    let read = || -> Result<_> {
        let text = input::read_text(file).map_err(import::without_reading_advice)?;
        if let Some(format) = diagnostics::set_in(&text) {
            standard_error::choose(format);
        }
        ensure!(
            text.len() <= MAX_KILOBYTES << 10,
            failure!("config_too_large", "it is larger than the limit of {MAX_KILOBYTES} KB")
        );
        let table: toml::Table = text.parse().map_err(|fault| misuse!("config_syntax", "{fault}"))?;
        let layer = Layer::Defaults { folder: file.parent().unwrap_or(Path::new("")).to_owned() };
        let known = long_options(root);
        let (mut settings, mut arguments) = (Vec::new(), Vec::new());
        for (key, value) in table {
            let setting = Setting { name: option_name(&key), value, layer: layer.clone() };
            let namesakes = Vec::from_iter(setting.options_in(&known));
            ensure!(!namesakes.is_empty(), unknown_key(&key, known.iter().map(Declared::name)));
            let takes_default =
                |option: &&Declared| !option.arg.is_positional() && option.scope != Scope::Target;
            let Some(option) = setting.options_in(options).find(takes_default) else { continue };
            match (setting.arguments(option), setting.is_overruled(typed, options)) {
                (Ok(own), false) => arguments.extend(own),
                // A book file takes a block list even when it is overruled.
                (Err(fault), _) if option.scope == Scope::BlockList => return Err(fault),
                (_, true) => {}
                // `format = "pdf"` is meant for the commands that print, and not for those that list.
                (Err(_), _) if namesakes.iter().any(|other| setting.arguments(other).is_ok()) => {}
                (Err(fault), _) => return Err(fault),
            }
            settings.push(setting);
        }
        Ok((settings, arguments))
    };
    read().with_context(|| format!("{} ({VARIABLE})", file.display()))
}

/// Those of a command and of all below it.
fn long_options(command: &Command) -> Vec<Declared> {
    let own = Declared::all_in(command).into_iter().filter(|option| !option.arg.is_positional());
    own.chain(command.get_subcommands().flat_map(long_options)).collect()
}
