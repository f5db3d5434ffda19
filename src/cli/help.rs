//! Keeps `-h` to the options that most people need. `--help` shows them all.

use clap::{Arg, Command};

/// The options that `-h` shows, for each command that has too many.
#[rustfmt::skip]
fn common_options(path: &str) -> &'static [&'static str] {
    match path {
        "wordyard search generate" => &[
            "words-file", "theme", "size", "difficulty", "shape", "message", "seed", "count", "output", "title", "key", "show",
            "style",
        ],
        "wordyard search book" => &[
            "author", "cover", "theme", "size", "difficulty", "seed", "count", "output", "title", "paper", "large-print",
        ],
        "wordyard search print" => &[
            "output", "format", "title", "key", "key-file", "show", "style", "paper", "large-print", "per-page",
        ],
        "wordyard search play" => &[
            "mouse", "daily", "show", "words-file", "theme", "size", "difficulty", "shape", "player", "server", "sound",
        ],
        "wordyard scramble generate" => &[
            "words-file", "theme", "pick", "difficulty", "finale", "hint", "word-bank", "seed", "count", "output", "title", "key",
        ],
        "wordyard wheel generate" => &["theme", "difficulty", "seed", "count", "daily", "output", "title", "key", "per-page", "paper", "large-print"],
        "wordyard wheel play" => &["daily", "new", "theme", "difficulty", "player", "server", "sound"],
        "wordyard wheel print" => &["output", "title", "key", "per-page", "paper", "large-print"],
        "wordyard scramble print" => &["hint", "word-bank", "output", "title", "key", "paper", "large-print"],
        "wordyard search check" => &["words-file", "format", "language", "block"],
        "wordyard dict import" => &[
            "theme", "language", "replace", "dry-run", "all", "sheet", "word-column", "clue-column", "encoding", "format",
        ],
        "wordyard scores serve" => &[
            "listen", "invite", "public-boards", "max-body", "request-seconds", "max-connections", "address-connections",
            "player-kb", "max-open-games", "player-rate", "address-rate", "join-rate", "floor-ms", "trusted-proxy",
        ],
        _ => &[],
    }
}

/// Hides the rarer options of the command and its subcommands from `-h`. `parent` is the words before its name.
pub fn shorten(command: Command, parent: &str) -> Command {
    let path = format!("{parent} {}", command.get_name()).trim_start().to_owned();
    let common = common_options(&path);
    let is_rare =
        |arg: &Arg| !common.is_empty() && arg.get_long().is_some_and(|name| !common.contains(&name));
    command
        .mut_args(|arg| if is_rare(&arg) { arg.hide_short_help(true) } else { arg })
        .mut_subcommands(|subcommand| shorten(subcommand, &path))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_OPTIONS_IN_SHORT_HELP: usize = 14;

    fn assert_short(command: &Command, path: &str) {
        let options = command.get_arguments().filter(|arg| !arg.is_hide_short_help_set());
        let shown: Vec<&str> = options.filter_map(Arg::get_long).collect();
        assert!(shown.len() <= MAX_OPTIONS_IN_SHORT_HELP, "{path} needs a row in common_options");
        for name in common_options(path) {
            assert!(shown.contains(name), "{path} has no --{name}");
        }
        for subcommand in command.get_subcommands() {
            assert_short(subcommand, &format!("{path} {}", subcommand.get_name()));
        }
    }

    #[test]
    fn short_help_has_about_a_dozen_options_at_most_and_they_all_exist() {
        assert_short(&crate::cli::command(), "wordyard");
    }
}
