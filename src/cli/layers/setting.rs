//! The value that one layer gives to an option, and when a higher layer overrules it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Command};
use toml::Value;

use crate::cli::options::{Declared, FileUse, Scope};
use crate::diagnostic::Diagnostic;
use crate::words::text::closest;

#[derive(Clone)]
pub struct Setting {
    /// The [`Declared::name`] of its option.
    pub name: String,
    pub value: Value,
    pub layer: Layer,
}

/// Where a setting was given. A file's paths count from its folder.
#[derive(Clone)]
pub enum Layer {
    CommandLine,
    Defaults { folder: PathBuf },
    BookFile { folder: PathBuf, line: usize },
}

/// `Large_Print` is the option `large-print`.
pub fn option_name(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

pub fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    match closest(key, known) {
        Some(meant) => {
            misuse!("misspelt_key", "\"{key}\" is not an option"; format!("did you mean \"{meant}\"?"))
        }
        None => {
            misuse!("unknown_key", "\"{key}\" is not an option";
                "the keys are the long options that --help lists")
        }
    }
}

/// The settings of the higher layer, after those of the lower that they leave standing.
pub fn overlay(lower: &[Setting], higher: &[Setting], options: &[Declared]) -> Vec<Setting> {
    let standing = lower.iter().filter(|setting| !setting.is_overruled(higher, options));
    standing.chain(higher).cloned().collect()
}

impl Setting {
    /// Its option. The options of several commands may have more than one of its name.
    pub fn options_in<'a>(&self, options: &'a [Declared]) -> impl Iterator<Item = &'a Declared> {
        options.iter().filter(|option| option.name() == self.name)
    }

    pub fn is_off(&self) -> bool {
        self.value == Value::Boolean(false)
    }

    pub fn line(&self) -> Option<usize> {
        if let Layer::BookFile { line, .. } = self.layer { Some(line) } else { None }
    }

    /// Whether the two cannot both hold.
    pub fn clashes_with(&self, other: &Self, options: &[Declared]) -> bool {
        self.is_related(other, options, |one, other| {
            one.conflicts_with(other) || [one.scope, other.scope] == [Scope::Source; 2]
        })
    }

    pub fn is_overruled(&self, higher: &[Self], options: &[Declared]) -> bool {
        let makes_needless = |higher: &Declared, lower: &Declared| match (higher.name(), lower.name()) {
            // A file's name says its format.
            ("output", "format") => true,
            // A format on its own asks for standard output, and not for the book's usual file.
            ("format", "output") => matches!(self.layer, Layer::BookFile { .. }),
            // Words that are typed are all meant to be used.
            ("words", "pick") => true,
            // A daily has its own words and settings.
            ("daily", _) => lower.scope.describes_puzzle(),
            // A drill is always on this machine.
            ("drill", "server") => true,
            _ => higher.scope == Scope::ExistingPuzzle && lower.scope.describes_puzzle(),
        };
        higher.iter().any(|other| {
            other.name == self.name
                || other.clashes_with(self, options)
                || other.is_related(self, options, makes_needless)
        })
    }

    /// Whether the options of the two settings pass a test, and neither is switched off.
    fn is_related(
        &self,
        other: &Self,
        options: &[Declared],
        test: impl Fn(&Declared, &Declared) -> bool,
    ) -> bool {
        !self.is_off()
            && !other.is_off()
            && self.options_in(options).any(|own| other.options_in(options).any(|others| test(own, others)))
    }

    /// The arguments that give the option this value.
    pub fn arguments(&self, option: &Declared) -> Result<Vec<OsString>, Diagnostic> {
        let name = &self.name;
        let values = match &self.value {
            Value::Boolean(true) if option.is_switch() => return Ok(vec![format!("--{name}").into()]),
            Value::Boolean(false) if option.is_switch() => return Ok(Vec::new()),
            _ if option.is_switch() => {
                return Err(misuse!("key_not_boolean", "\"{name}\" is true or false, with no quotes"));
            }
            Value::Array(values) if option.collects() => values.as_slice(),
            Value::Array(values) if option.arg.get_value_delimiter().is_some() => {
                let joined = Vec::from_iter(values.iter().filter_map(text_of)).join(",");
                return Self { value: joined.into(), ..self.clone() }.arguments(option);
            }
            value => std::slice::from_ref(value),
        };
        let mut arguments = Vec::new();
        for value in values {
            let text = text_of(value)
                .ok_or_else(|| misuse!("key_not_one_value", "\"{name}\" takes one text or number"))?;
            let mut argument = OsString::from(format!("--{name}="));
            argument.push(self.path_of(&text, option).unwrap_or_else(|| text.into()));
            check(option, &argument)?;
            arguments.push(argument);
        }
        Ok(arguments)
    }

    /// The path that a text of its value stands for, if that counts from the folder of its file.
    pub fn path_of(&self, text: &str, option: &Declared) -> Option<PathBuf> {
        let folder = match (&self.layer, option.file?) {
            (Layer::CommandLine, _) | (Layer::Defaults { .. }, FileUse::Write) => return None,
            (Layer::Defaults { folder } | Layer::BookFile { folder, .. }, _) => folder,
        };
        let path = folder.join(text);
        // A font may be FILE#FACE.
        let file = text.rsplit_once('#').filter(|_| !path.exists()).map_or(text, |(file, _face)| file);
        let is_name = option.file == Some(FileUse::ReadIfFound) && !folder.join(file).is_file();
        (text != "-" && !is_name).then_some(path)
    }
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

/// Parses the one argument alone, so that a bad value is blamed on its key and not on the command line.
fn check(option: &Declared, argument: &OsString) -> Result<(), Diagnostic> {
    let (name, option) = (option.name(), &option.arg);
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
    Err(misuse!("bad_key_value", "\"{name}\" cannot have that value: {reason}"))
}
