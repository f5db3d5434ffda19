//! The `dict` commands, and the code of `export`, `define` and `fetch`.

use serde_json::json;

use super::options::{Declare, ListingFile, ReportOptions, Scope};
use super::{dict_change, dict_import, dict_list, dict_progress, dict_search};
use crate::diagnostic::{Diagnostic, Result};
use crate::dictionary::{self, Online};
use crate::jobs::fetch::{self, FetchSpec, Fetched};
use crate::jobs::output::Mark;
use crate::jobs::{Context, export, themes};
use crate::print::table::{self, TableFormat};
use crate::words::text::{count, one_line, skeleton};

#[derive(clap::Subcommand)]
pub enum Command {
    Import(Box<dict_import::Args>),
    List(dict_list::Args),
    Search(dict_search::Args),
    #[command(flatten)]
    Change(dict_change::Command),
    Progress(dict_progress::Args),
    /// Print a theme as CSV that imports to the same theme, or as JSON
    #[command(
        after_help = "Examples:\n  wordyard dict export animals\n  wordyard dict export animals -o animals.csv"
    )]
    Export {
        /// A built-in or imported theme
        theme: String,
        #[command(flatten)]
        file: ListingFile,
        /// The format [default: by the file's extension, else csv]
        #[arg(long, ignore_case = true, scope = Scope::Target)]
        format: Option<ExportFormat>,
        /// Always begin CSV with a byte-order mark, without which Excel garbles accents
        #[arg(long, visible_alias = "bom", scope = Scope::Command)]
        excel: bool,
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
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Make a theme from the words that Datamuse or Wiktionary has for a topic
    #[command(after_help = "Examples:\n  wordyard dict fetch volcanoes")]
    Fetch {
        /// What the words should be about
        topic: String,
        /// The name of the theme [default: the topic]
        #[arg(long, value_name = "NAME", scope = Scope::Target)]
        theme: Option<String>,
        #[command(flatten)]
        report: ReportOptions,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Progress(args) => args.run(context),
            Self::Export { theme, file, format, excel } => export(context, &theme, &file, format, excel),
            Self::Search(args) => args.run(context),
            Self::Change(command) => command.run(context),
            Self::Define { word, online, report } => define(context, &one_line(&word), online, report),
            Self::Fetch { topic, theme, report } => {
                fetch(context, &topic, theme.as_ref().unwrap_or(&topic), report)
            }
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ExportFormat {
    Csv,
    Json,
}

fn export(
    context: &Context,
    name: &str,
    file: &ListingFile,
    format: Option<ExportFormat>,
    is_for_excel: bool,
) -> Result<()> {
    let format = match (format, file.extension().as_str()) {
        (Some(format), _) => format,
        (None, "" | "csv" | "txt") => ExportFormat::Csv,
        (None, "json" | "jsonl") => ExportFormat::Json,
        (None, _) => bail!(
            misuse!("export_format", "a theme is exported as CSV or JSON"; "end the file's name in .csv or .json")
        ),
    };
    let theme = context.theme_as_stored(name)?;
    let (text, mark) = match format {
        ExportFormat::Csv => {
            (export::csv(context, &theme)?, if is_for_excel { Mark::Always } else { Mark::WhenNeeded })
        }
        ExportFormat::Json => (table::render(TableFormat::Json, &[], &export::records(theme))?, Mark::Never),
    };
    file.open(context, mark)?.finish_with(text)
}

fn define(context: &Context, word: &str, online: bool, report: ReportOptions) -> Result<()> {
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
    let mut records = Vec::new();
    for definitions in found {
        records.push(json!({ "word": word, "source": definitions.credit, "senses": definitions.senses }));
        text += &format!("\nFrom {}:\n", definitions.credit);
        text.extend(definitions.senses.iter().map(|sense| format!("  - {}\n", one_line(sense))));
    }
    report.write(context, text, &records)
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

fn fetch(context: &Context, topic: &str, name: &str, report: ReportOptions) -> Result<()> {
    themes::new_name(name)?;
    let Fetched { tally, source } =
        fetch::run(context, &FetchSpec { topic: topic.to_owned(), theme: name.to_owned() })?;
    let source = source.credit();
    let text = format!("{}: added {} from {source}.\n", tally.theme.name, count(tally.added, "word"));
    let record =
        json!({ "theme": tally.theme.name, "added": tally.added, "merged": tally.merged, "source": source });
    report.write(context, text, &[record])?;
    dict_import::notice_hiding(context, &tally.theme.name);
    context.notice(format!("Read them before a class does: wordyard dict export {}", tally.theme.name));
    Ok(())
}
