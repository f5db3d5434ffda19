//! `dict import`: files in, a report out.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::{Declare, ReadingOptions, ReportOptions, Scope};
use crate::diagnostic::Result;
use crate::dictionary::{Existing, Tally};
use crate::import::excerpt;
use crate::jobs::Context;
use crate::jobs::import::{self, ImportSpec};
use crate::print::table::aligned;
use crate::words::text::{count, defused};
use crate::words::{Language, built_in};

/// How many of its first words a report shows.
const WORDS_SHOWN: usize = 5;

/// Make themes from word lists, spreadsheets and flash cards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard dict import spelling.csv --dry-run
  wordyard dict import spelling.csv --theme \"Week 3\" --replace
  wordyard dict import spelling.csv --all --theme \"Year 4\"")]
pub struct Args {
    /// Text, CSV, XLSX, ODS, DOCX, Markdown, JSON, YAML, Anki, Quizlet, Hunspell or crossword files, or a WordNet folder; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The theme to add to, or with --all the start of each theme's name [default: the theme column, else the file's name]
    #[arg(long, value_name = "NAME", scope = Scope::Target)]
    theme: Option<String>,
    /// The language of the words, which their puzzles will then use
    #[arg(long, value_name = "TAG", scope = Scope::Command)]
    language: Option<Language>,
    /// Swap the theme's words for these, instead of adding to them
    #[arg(long, scope = Scope::Command)]
    replace: bool,
    /// Show how the files are understood, and store nothing
    #[arg(long, scope = Scope::Command)]
    dry_run: bool,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let spec = ImportSpec {
            files: self.files,
            reading: self.reading.reading(),
            theme: self.theme,
            language: self.language.unwrap_or_default(),
            existing: if self.replace { Existing::Replace } else { Existing::Keep },
            is_dry_run: self.dry_run,
        };
        for tally in import::run(context, &spec)? {
            let text = match spec.is_dry_run {
                true => preview(&tally) + &report(&tally, "dry run, found"),
                false => report(&tally, "added"),
            };
            self.report.write(context, text, &[record(&tally, spec.is_dry_run)])?;
            notice_hiding(context, &tally.theme.name);
        }
        Ok(())
    }
}

fn record(Tally { theme, added, merged, skipped, details, first }: &Tally, is_dry_run: bool) -> Value {
    let first =
        first.iter().map(|(word, clue)| json!({ "word": word, "clue": (!clue.is_empty()).then_some(clue) }));
    json!({
        "theme": theme.name, "added": added, "merged": merged, "skipped": skipped, "dry_run": is_dry_run,
        "first": Vec::from_iter(first), "details": details,
    })
}

fn preview(tally: &Tally) -> String {
    let mut rows = vec![vec!["WORD".to_owned(), "CLUE".to_owned()]];
    rows.extend(tally.first.iter().map(|(word, clue)| vec![word.clone(), clue.clone()]));
    aligned(&rows)
}

fn report(tally: &Tally, verb: &str) -> String {
    let Tally { theme, added, merged, skipped, details, first } = tally;
    let mut text =
        format!("{}: {verb} {}, merged {merged}, skipped {skipped}\n", theme.name, count(*added, "word"));
    if !first.is_empty() {
        let words: Vec<String> = first.iter().take(WORDS_SHOWN).map(|(word, _)| excerpt(word)).collect();
        let more = if *added > words.len() { ", …" } else { "" };
        text += &format!("  words: {}{more}\n", words.join(", "));
    }
    if let Some((word, clue)) = first.iter().find(|(_, clue)| !clue.is_empty()) {
        text += &format!("  the clue to {} is \"{}\"\n", excerpt(word), excerpt(clue));
    }
    for detail in details {
        text += &format!("  {detail}\n");
    }
    let unnamed = merged + skipped - details.len();
    if unnamed > 0 {
        text += &format!("  and {unnamed} more\n");
    }
    defused(&text)
}

pub fn notice_hiding(context: &Context, name: &str) {
    if built_in::theme(name).is_some() {
        context
            .notice(format!("\"{name}\" hides the built-in theme of that name; --theme gives it another."));
    }
}
