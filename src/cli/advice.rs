//! Words a diagnostic for the command line, where an option is a flag.

use crate::diagnostic::{Category, Diagnostic, Fragment, OptionName, Suggestion, WayOut};
use crate::platform;
use crate::words::text::{pad, width};

/// What shells report for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

pub fn exit_status(error: &Diagnostic) -> u8 {
    match error.diagnosis.category {
        Category::Failure | Category::NoRoom | Category::Notice | Category::Warning | Category::Omission => 1,
        Category::Misuse => 2,
        Category::Interruption => INTERRUPTED,
    }
}

diagnose!(clap::Error, _ => misuse!("usage"));

/// The whole message for the user: the facts, and then the way out.
pub fn explain(Diagnostic { message, diagnosis }: &Diagnostic) -> String {
    let mut text = message.clone();
    if !diagnosis.way_out.0.is_empty() {
        text += &format!("; {}", word(&diagnosis.way_out));
    }
    if !diagnosis.details.is_empty() {
        text += &format!(":\n  {}", Vec::from_iter(diagnosis.details.iter().map(explain)).join("\n  "));
    }
    text
}

fn word(way_out: &WayOut) -> String {
    let word_part = |part: &Fragment| match part {
        Fragment::Text(text) => text.clone(),
        Fragment::Option(option, None) => flag(*option),
        Fragment::Option(option @ OptionName::Output, Some(name)) => with_value(*option, &quoted(name)),
        Fragment::Option(option, Some(value)) => with_value(*option, &platform::quote(value)),
        Fragment::Command(command) => command.name(),
        Fragment::CommandLine(line) => format!("`wordyard {}`", word(line)),
        Fragment::Suggestions(suggestions) => suggestion_lines(suggestions),
    };
    way_out.0.iter().map(word_part).collect()
}

fn flag(option: OptionName) -> String {
    if option == OptionName::Output { "-o".into() } else { format!("--{}", option.name()) }
}

/// A value that starts with a hyphen is joined by `=`, or it would be taken for another option.
fn with_value(option: OptionName, shell_word: &str) -> String {
    let value = shell_word.trim_matches(['"', '\'']);
    let separator = if value.starts_with('-') && value != "-" { '=' } else { ' ' };
    format!("{}{separator}{shell_word}", flag(option))
}

/// Each on a line of its own: its options, ready to paste, and then its preview as a shell comment.
fn suggestion_lines(suggestions: &[Suggestion]) -> String {
    let word_option = |(option, value): &(OptionName, Option<String>)| match value {
        Some(value) => with_value(*option, &quoted(value)),
        None => flag(*option),
    };
    let options =
        |suggestion: &Suggestion| Vec::from_iter(suggestion.options.iter().map(word_option)).join(" ");
    let widest = suggestions.iter().map(|suggestion| width(&options(suggestion))).max().unwrap_or(0);
    let mut text = String::from(if suggestions.len() == 1 { "add this:" } else { "add one of these:" });
    for suggestion in suggestions {
        text += &format!("\n  {}  # {}", pad(&options(suggestion), widest), suggestion.preview);
    }
    text
}

/// A value as one word for a shell. Double quotes work in every shell, so they are used where they are enough.
fn quoted(value: &str) -> String {
    if !value.is_empty() && value.chars().all(char::is_alphanumeric) {
        value.to_owned()
    } else if value.contains(['"', '$', '`', '\\', '!', '%']) {
        platform::quote(value)
    } else {
        format!("\"{value}\"")
    }
}

#[cfg(test)]
mod tests {
    use clap::Command;

    use super::*;
    use crate::diagnostic::CommandName;

    fn has_option(command: &Command, name: &str) -> bool {
        command.get_arguments().any(|option| option.get_long() == Some(name))
            || command.get_subcommands().any(|command| has_option(command, name))
    }

    #[test]
    fn every_option_and_command_that_a_way_out_can_name_exists() {
        let program = crate::cli::command();
        for option in OptionName::ALL {
            assert!(has_option(&program, &option.name()), "{option:?}");
        }
        for command in CommandName::ALL {
            let found =
                command.name().split(' ').try_fold(&program, |above, name| above.find_subcommand(name));
            assert!(found.is_some(), "{command:?}");
        }
    }
}
