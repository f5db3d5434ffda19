//! Keeps the man pages and completions true to the clap definitions. `UPDATE_DOCS=1 cargo test` rewrites them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use clap::Command;
use clap_complete::Shell;

fn with_subcommands(command: &Command) -> Vec<Command> {
    [command.clone()].into_iter().chain(command.get_subcommands().flat_map(with_subcommands)).collect()
}

fn all_commands() -> Vec<Command> {
    let mut root = super::command().disable_help_subcommand(true);
    root.build();
    with_subcommands(&root)
}

fn examples(command: &Command) -> String {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    help.split_once("Examples:\n").unwrap_or_else(|| panic!("{command} has no examples")).1.to_owned()
}

fn assert_folder_holds(folder: &str, expected: BTreeMap<String, Vec<u8>>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        expected.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    }
    let files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
    let found: BTreeMap<_, _> =
        files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect();
    assert!(found == expected, "{} is out of date; run UPDATE_DOCS=1 cargo test --lib", folder.display());
}

#[test]
fn man_pages_are_current() {
    let page = |command: Command| {
        // Left to clap_mangen, the examples would be justified like prose under the heading EXTRA.
        let examples =
            examples(&command).lines().map(|line| line.trim().replace('-', "\\-") + "\n").collect::<String>();
        let (page, mut roff) =
            (clap_mangen::Man::new(command.after_help(None)).source("wordyard"), Vec::new());
        page.render(&mut roff).unwrap();
        roff.extend(format!(".SH EXAMPLES\n.nf\n{examples}.fi\n").bytes());
        (page.get_filename(), roff)
    };
    assert_folder_holds("man/man1", all_commands().into_iter().map(page).collect());
}

#[test]
fn completions_are_current() {
    let files = [("wordyard.bash", Shell::Bash), ("_wordyard", Shell::Zsh), ("wordyard.fish", Shell::Fish)];
    assert_folder_holds(
        "man/completions",
        files.map(|(name, shell)| (name.to_owned(), super::completions::script(shell))).into(),
    );
}

#[test]
fn every_command_ends_its_help_with_examples_that_parse() {
    for command in all_commands() {
        for example in examples(&command).lines() {
            super::command().try_get_matches_from(shlex::split(example).unwrap()).unwrap();
        }
    }
}
