//! The `dict` commands, apart from `import`, `list` and `progress`.

use super::options::{Declare, ListingFile, Scope};
use super::terminal::say;
use super::{dict_import, dict_list, dict_progress};
use crate::diagnostic::{Diagnostic, Result};
use crate::dictionary::{self, Online};
use crate::jobs::fetch::{self, FetchSpec, Fetched};
use crate::jobs::output::Mark;
use crate::jobs::{Context, export};
use crate::words::text::{count, one_line, skeleton};
use crate::words::{built_in, theme_name};

#[derive(clap::Subcommand)]
pub enum Command {
    Import(Box<dict_import::Args>),
    List(dict_list::Args),
    Progress(dict_progress::Args),
    /// Print a theme as CSV that imports to the same theme
    #[command(
        after_help = "Examples:\n  wordyard dict export animals\n  wordyard dict export animals -o animals.csv"
    )]
    Export {
        /// A built-in or imported theme
        theme: String,
        #[command(flatten)]
        file: ListingFile,
        /// Always begin with a byte-order mark, without which Excel garbles accents
        #[arg(long, visible_alias = "bom", scope = Scope::Command)]
        excel: bool,
    },
    /// Remove an imported theme
    #[command(after_help = "Examples:\n  wordyard dict remove spelling")]
    Remove {
        /// An imported theme
        theme: String,
    },
    /// Show what a word means
    #[command(
        after_help = "Examples:\n  wordyard dict define otter\n  wordyard dict define serendipity --online"
    )]
    Define {
        /// The word to look up
        word: String,
        /// Ask Wiktionary and Datamuse, and keep the answer
        #[arg(long, scope = Scope::Command)]
        online: bool,
    },
    /// Make a theme from the words that Datamuse or Wiktionary has for a topic
    #[command(after_help = "Examples:\n  wordyard dict fetch volcanoes")]
    Fetch {
        /// What the words should be about
        topic: String,
        /// The name of the theme [default: the topic]
        #[arg(long, value_name = "NAME", scope = Scope::Target)]
        theme: Option<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Progress(args) => args.run(context),
            Self::Export { theme, file, excel } => export(context, &theme, &file, excel),
            Self::Remove { theme } => remove(context, &theme),
            Self::Define { word, online } => define(context, &one_line(&word), online),
            Self::Fetch { topic, theme } => fetch(context, &topic, theme.as_ref().unwrap_or(&topic)),
        }
    }
}

fn export(context: &Context, name: &str, file: &ListingFile, is_for_excel: bool) -> Result<()> {
    ensure!(
        matches!(file.extension().as_str(), "" | "csv" | "txt"),
        misuse!("export_format", "a theme is exported as CSV"; "end the file's name in .csv")
    );
    let csv = export::csv(context, &context.theme_as_stored(name)?)?;
    file.open(context, if is_for_excel { Mark::Always } else { Mark::WhenNeeded })?.finish_with(csv)
}

fn remove(context: &Context, name: &str) -> Result<()> {
    let store = context.store_or_empty()?;
    let Some(theme) = store.theme(&theme_name(name))? else {
        ensure!(
            built_in::theme(&theme_name(name)).is_none(),
            failure!("theme_is_built_in", "\"{name}\" is built in"; "only imported themes can be removed")
        );
        return Err(dictionary::unknown_theme(&store, name));
    };
    store.remove_theme(&theme)?;
    context.notice(format!("Removed \"{}\".", theme.name));
    Ok(())
}

fn define(context: &Context, word: &str, online: bool) -> Result<()> {
    ensure!(!skeleton(word).is_empty(), misuse!("word_without_letters", "give a word with letters in it"));
    // What the services say is cached, and is then among the local definitions.
    let failure = if online { cache_online_definitions(context, word).err() } else { None };
    let found = dictionary::local_definitions(&context.store_or_empty()?, word)?;
    match failure {
        Some(failure) if found.is_empty() => return Err(failure),
        Some(failure) => context.warning(failure),
        None if found.is_empty() && online => {
            bail!(failure!("no_definition", "no definition of \"{word}\" fit for a classroom was found";
                    "check its spelling"))
        }
        None if found.is_empty() => {
            bail!(failure!("word_not_in_lists", "\"{word}\" is in none of your lists";
                    "add ", Online, " to ask the dictionary services"))
        }
        None => {}
    }
    let mut text = format!("{word}\n");
    for definitions in found {
        text += &format!("\nFrom {}:\n", definitions.credit);
        text.extend(definitions.senses.iter().map(|sense| format!("  - {}\n", one_line(sense))));
    }
    say(text)
}

fn with_first_answer(error: Diagnostic) -> Diagnostic {
    if !error.is(dictionary::FALLBACK_FAILED) {
        return error;
    }
    Diagnostic { message: format!("Wiktionary has no definition of it, and {error}"), ..error }
}

/// The database is made only once there is something to keep.
fn cache_online_definitions(context: &Context, word: &str) -> Result<()> {
    if context.store_or_empty()?.cached_definitions(word)?.is_none()
        && let Some(found) = Online::from_environment().ask(word).map_err(with_first_answer)?
    {
        context.store()?.cache_definitions(word, &found)?;
    }
    Ok(())
}

fn fetch(context: &Context, topic: &str, name: &str) -> Result<()> {
    ensure!(
        !theme_name(name).is_empty(),
        misuse!("bad_new_theme_name", "\"{name}\" cannot name a theme"; "use letters")
    );
    let Fetched { tally, source } =
        fetch::run(context, &FetchSpec { topic: topic.to_owned(), theme: name.to_owned() })?;
    say(format!("{}: added {} from {}.\n", tally.theme.name, count(tally.added, "word"), source.credit()))?;
    dict_import::notice_hiding(context, &tally.theme.name);
    context.notice(format!("Read them before a class does: wordyard dict export {}", tally.theme.name));
    Ok(())
}
