use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::Stop;
use super::context::{Context, say};
use super::options::{ReadingOptions, SpellingOptions, Words};
use crate::import::{self, puzzles};
use crate::print::table::aligned;
use crate::search::check::{Checker, Finding, Report};
use crate::search::{Grid, Line};
use crate::words::text::{count, defused};
use crate::words::{BlockList, Entry, Language, Supply, Word};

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
    #[arg(long, value_name = "FILE")]
    words_file: Option<PathBuf>,
    /// How to print the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    spelling: SpellingOptions,
    #[command(flatten)]
    reading: ReadingOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ReportFormat {
    Text,
    Json,
}

/// Checks one grid after another against the same options.
struct Inspection<'a> {
    context: &'a Context,
    format: ReportFormat,
    entries: Option<Vec<Entry>>,
    extra_blocked: Vec<String>,
    /// Making a checker costs more than using it, so the last is kept with the languages it is for.
    checker: Option<(Language, Vec<Language>, Checker)>,
    checked: usize,
    failed: usize,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let stdin_twice = self.file == Path::new("-") && self.words_file.as_ref() == Some(&self.file);
        ensure!(
            !stdin_twice,
            Stop::Usage("the grid and the words cannot both come from standard input".into())
        );
        let (reading, language, name) =
            (self.reading.reading(), self.spelling.language(), import::name_of(&self.file));
        let entries = self
            .words_file
            .as_ref()
            .map(|path| Words::read(context, path, &reading, Some(language)))
            .transpose()?;
        let extra_blocked = self.spelling.blocked()?;
        let mut inspection = Inspection {
            context,
            format: self.format,
            entries,
            extra_blocked,
            checker: None,
            checked: 0,
            failed: 0,
        };

        let mut input = BufReader::new(import::open(&self.file)?);
        if puzzles::begins(input.fill_buf().with_context(|| format!("cannot read {name}"))?) {
            puzzles::visit_records(&name, input, |record| {
                let language = if language.is_named() { language } else { record.language };
                let (words, key) = record.keyed_words()?;
                let report = inspection.check(&record.grid, language, Some((words, key)))?;
                inspection.print(&report, record.validate().err().map(|fault| fault.to_string()))
            })?;
        } else {
            let text = import::decode(&name, input, reading.encoding)?;
            let grid = import::grid::read(&text, language).with_context(|| name.clone())?;
            context.notice(format!("Read a {} grid.", grid.size()));
            let report = inspection.check(&grid, language, None)?;
            inspection.print(&report, None)?;
        }
        let Inspection { checked, failed, .. } = inspection;
        ensure!(failed == 0, "{failed} of {} failed the check", count(checked, "puzzle"));
        Ok(())
    }
}

impl Inspection<'_> {
    fn check(
        &mut self,
        grid: &Grid,
        language: Language,
        keyed: Option<(Vec<Word>, Vec<Line>)>,
    ) -> Result<Report> {
        let scripts = BlockList::scripts_of(grid.letters().map(|(_, letter)| letter));
        let reusable = self
            .checker
            .take()
            .filter(|(last, last_scripts, _)| (last, last_scripts) == (&language, &scripts));
        let new = || {
            (
                language,
                scripts.clone(),
                Checker::new(BlockList::with_scripts(language, &scripts, &self.extra_blocked), language),
            )
        };
        let (.., checker) = self.checker.insert(reusable.unwrap_or_else(new));
        let (words, key) = match (&self.entries, keyed) {
            (Some(entries), _) => {
                let mut notices = Vec::new();
                let words = Supply::spell_all(entries, language, checker.blocked(), &mut notices)?;
                if self.checked == 0 {
                    self.context.notices(&notices);
                }
                (words, Vec::new())
            }
            (None, Some(keyed)) => keyed,
            (None, None) => {
                return Err(
                    Stop::Usage("a plain grid needs its words; name them with --words-file".into()).into()
                );
            }
        };
        Ok(checker.check(grid, &words, &key))
    }

    /// `damage` is what is wrong with the puzzle's file, apart from its words.
    fn print(&mut self, report: &Report, damage: Option<String>) -> Result<()> {
        let has_passed = report.is_clean() && damage.is_none();
        self.checked += 1;
        self.failed += usize::from(!has_passed);
        match self.format {
            ReportFormat::Json => {
                let mut json = serde_json::to_value(report)?;
                if let Some(damage) = damage {
                    json["damage"] = damage.into();
                }
                say(format!("{json}\n"))
            }
            ReportFormat::Text => {
                let row = |finding: &Finding, verdict: String| {
                    let places: Vec<_> = finding
                        .places
                        .iter()
                        .map(|it| format!("row {}, column {}, {}", it.row, it.col, it.direction))
                        .collect();
                    vec![finding.text.clone(), verdict, places.join("; ")]
                };
                let verdict = |finding: &Finding| match finding.places.len() {
                    0 => "missing".into(),
                    1 => "found once".into(),
                    times => format!("repeated {times} times"),
                };
                let words = report.words.iter().map(|finding| row(finding, verdict(finding)));
                let rows: Vec<_> = words
                    .chain(report.blocked.iter().map(|finding| row(finding, "blocked word".into())))
                    .collect();
                let damage = damage
                    .map(|damage| format!("The file is not valid: {}\n", defused(&damage)))
                    .unwrap_or_default();
                let (gap, outcome) =
                    (if self.checked > 1 { "\n" } else { "" }, if has_passed { "passed" } else { "failed" });
                say(format!("{gap}Puzzle {} {outcome}\n{}{damage}", self.checked, aligned(&rows)))
            }
        }
    }
}
