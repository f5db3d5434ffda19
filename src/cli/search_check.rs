use std::path::PathBuf;

use super::options::{Declare, FileUse, ReadingOptions, ReportFormat, Scope, SpellingOptions};
use super::terminal::say;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::check::{self, CheckSpec, Verdict};
use crate::print::io_error::CLOSED_PIPE;
use crate::print::table::{aligned, json_line};
use crate::search::verify::Finding;
use crate::search::{Layout, Place};
use crate::words::text::{count, defused};

/// Check that each word is in a grid exactly once, and that nothing rude is
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search check puzzles.json
  wordyard search check grid.txt --words-file words.txt --format json")]
pub struct Args {
    /// A puzzle file, or a grid typed as text; - is standard input
    file: PathBuf,
    /// The words to look for [default: those in the puzzle file]
    #[arg(long, value_name = "FILE", scope = Scope::Source, file = FileUse::Read)]
    words_file: Option<PathBuf>,
    /// Whether a typed grid is a winding board [default: straight words, however arranged]
    #[arg(long, ignore_case = true, scope = Scope::NewPuzzle)]
    layout: Option<Layout>,
    /// How to print the report
    #[arg(long, default_value = "text", ignore_case = true, scope = Scope::Command)]
    format: ReportFormat,
    #[command(flatten)]
    spelling: SpellingOptions,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let spec = CheckSpec {
            file: self.file,
            words_file: self.words_file,
            reading: self.reading.reading(),
            language: self.spelling.language(),
            articles: self.spelling.articles.unwrap_or_default(),
            layout: self.layout.unwrap_or_default(),
            block_files: self.spelling.block,
        };
        let mut checked = 0;
        let mut failed = 0;
        check::run(context, &spec, |verdict| {
            checked += 1;
            if !verdict.has_passed() {
                failed += 1;
            }
            let report = match self.format {
                ReportFormat::Text => as_text(checked, &verdict),
                ReportFormat::Json => as_json(verdict)?,
            };
            match say(report) {
                // Nobody reads the rest of the report, but the exit code must still judge the whole file.
                Err(error) if error.is(CLOSED_PIPE) => Ok(()),
                outcome => outcome,
            }
        })?;
        ensure!(
            failed == 0,
            failure!("check_failed", "{failed} of {} failed the check", count(checked, "puzzle"))
        );
        Ok(())
    }
}

fn as_json(verdict: Verdict) -> Result<String> {
    let mut json = serde_json::to_value(&verdict.report)?;
    if let Some(damage) = verdict.damage {
        json["damage"] = damage.into();
    }
    json_line(&json)
}

fn as_text(number: usize, verdict: &Verdict) -> String {
    let mut rows = Vec::new();
    for finding in &verdict.report.words {
        let judgement = match finding.places.len() {
            0 => "missing".into(),
            1 => "found once".into(),
            times => format!("repeated {times} times"),
        };
        rows.push(row(finding, judgement));
    }
    for finding in &verdict.report.blocked {
        rows.push(row(finding, "blocked word".into()));
    }

    let gap = if number > 1 { "\n" } else { "" };
    let outcome = if verdict.has_passed() { "passed" } else { "failed" };
    let mut text = format!("{gap}Puzzle {number} {outcome}\n{}", aligned(&rows));
    if let Some(damage) = &verdict.damage {
        text += &format!("The file is not valid: {}\n", defused(damage));
    }
    text
}

fn row(finding: &Finding, judgement: String) -> Vec<String> {
    let describe = |place: &Place| match place {
        Place::Straight(line) => format!("row {}, column {}, {}", line.row, line.col, line.direction),
        Place::Winding(_) => place.to_string(),
    };
    let whereabouts = match (&finding.inside, &finding.places[..]) {
        (Some(longer), _) => format!("only inside {longer}"),
        (None, [place]) => describe(place),
        (None, places) => Vec::from_iter(places.iter().map(describe)).join("; "),
    };
    vec![finding.text.clone(), judgement, whereabouts]
}
