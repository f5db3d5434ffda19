//! The scripts that complete commands, and the names of themes that those scripts ask for.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap_complete::Shell;

use super::terminal::say;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::store::DatabaseFile;
use crate::words::built_in;

/// Stands for the word that is being completed. No shell can pass a NUL.
const CURSOR: &str = "\0";

/// Print a script that completes wordyard's commands and themes in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard completions bash\n  wordyard completions fish")]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
    /// The words before the cursor, which a script gives to be told the themes that could follow
    #[arg(last = true, hide = true)]
    typed: Vec<OsString>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.typed.is_empty() {
            return say(script(self.shell));
        }
        say(String::from_iter(themes_after(context, self.typed).into_iter().map(|name| name + "\n")))
    }
}

/// Made in memory, because clap_complete panics if it cannot write, as to a closed pipe.
pub fn script(shell: Shell) -> Vec<u8> {
    const START: &str = "_wordyard() {\n";
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command(), "wordyard", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    let trying_first = |function: &str| {
        script.replacen(START, &format!("{function}{START}    _wordyard_themes \"$@\" && return 0\n"), 1)
    };
    match shell {
        Shell::Bash => trying_first(include_str!("themes.bash")),
        Shell::Zsh => trying_first(include_str!("themes.zsh")),
        Shell::Fish => {
            String::from_iter(script.lines().map(with_escaped_quotes)) + include_str!("themes.fish")
        }
        _ => script,
    }
    .into_bytes()
}

/// For fish, clap_complete puts the help of an option's values inside double quotes, and does not escape its own.
fn with_escaped_quotes(line: &str) -> String {
    let parts = line.split_once("\\t'").and_then(|(value, rest)| Some((value, rest.rsplit_once('\'')?)));
    match parts {
        Some((value, (help, end))) => format!("{value}\\t'{}'{end}\n", help.replace('"', "\\\"")),
        None => format!("{line}\n"),
    }
}

/// There are none unless the next word would be taken for a theme.
fn themes_after(context: &Context, mut typed: Vec<OsString>) -> BTreeSet<String> {
    typed.push(CURSOR.into());
    let parser = super::ignoring_empty_variables(super::command()).ignore_errors(true);
    let Ok(matches) = parser.try_get_matches_from(typed) else { return BTreeSet::new() };
    let (mut command, mut matches) = ("", &matches);
    while let Some(below) = matches.subcommand() {
        (command, matches) = below;
    }
    let mut themes = matches.try_get_raw("theme").ok().flatten().into_iter().flatten();
    if !themes.any(|theme| theme == OsStr::new(CURSOR)) {
        return BTreeSet::new();
    }
    let named = matches.try_get_one::<PathBuf>("db").ok().flatten().cloned();
    let database = named.or_else(|| context.database_path().ok());
    let mut names = BTreeSet::from_iter(database.iter().flat_map(|path| DatabaseFile::theme_names(path)));
    if !["remove", "rename"].contains(&command) {
        names.extend(built_in::all_theme_names());
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_in_the_help_of_a_value_does_not_end_fishs_list_of_values() {
        let script = String::from_utf8(script(Shell::Fish)).unwrap();
        assert!(script.contains(r#"keep\t'\"der Hund\" is hidden"#));
    }
}
