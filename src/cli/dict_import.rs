//! `dict import`: files in, a report out.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::options::ReadingOptions;
use super::terminal::say;
use crate::dictionary::{Importer, Tally};
use crate::import::{ListFile, MAX_ENTRIES};
use crate::jobs::Context;
use crate::print::table::aligned;
use crate::store::Store;
use crate::words::text::{count, defused};
use crate::words::{Language, Word, built_in};

/// Make themes from word lists, spreadsheets and flash cards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard dict import spelling.csv --dry-run
  wordyard dict import spelling.csv --theme \"Week 3\" --replace")]
pub struct Args {
    /// Text, CSV, XLSX, ODS, JSON, Anki, Quizlet, Hunspell or crossword files, or a WordNet folder; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The theme to add to [default: the theme column, else the file's name]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The language of the words, which their puzzles will then use
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Swap the theme's words for these, instead of adding to them
    #[arg(long)]
    replace: bool,
    /// Show how the files are understood, and store nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        // Going through the files once first finds their faults before the database is locked, or made.
        let (mut lists, mut total, mut has_word) = (Vec::new(), 0, false);
        for path in &self.files {
            let (list, before) = (ListFile::open(path, &self.reading.reading())?, total);
            let mut has_themes = false;
            let remarks = list.visit(|row| {
                total += 1;
                has_word = has_word || Word::new(&row.entry(), self.language.unwrap_or_default()).is_ok();
                has_themes |= !row.theme.is_empty();
                Ok(())
            })?;
            context.notices(remarks);
            ensure!(total > before, "{} has no words; put one on each line", list.name);
            ensure!(
                total <= MAX_ENTRIES,
                "the files have more than the limit of {MAX_ENTRIES} entries; import them one by one"
            );
            let is_nameless = path == Path::new("-") && self.theme.is_none() && !has_themes;
            ensure!(
                !is_nameless,
                super::Misuse("standard input has no name; give the theme one with --theme".into())
            );
            lists.push((path, list));
        }

        // With no usable word the import fails, and says why, without leaving a database behind.
        let store = if self.dry_run || !has_word { Store::in_memory()? } else { context.store()? };
        let tallies = store.write(|| self.import(context, &store, &lists, total))?;
        tallies.iter().try_for_each(|tally| self.report(context, tally))
    }

    fn import(
        &self,
        context: &Context,
        store: &Store,
        lists: &[(&PathBuf, ListFile)],
        total: usize,
    ) -> Result<Vec<Tally>> {
        let mut importer = Importer::new(store, self.language.unwrap_or_default(), self.replace, None);
        let mut progress = context.progress(total as u64, "words");
        for (path, list) in lists {
            let mut theme =
                std::path::absolute(path)?.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            list.visit(|row| {
                progress.advance();
                // A theme may be named on its first row only, as with merged cells.
                if !row.theme.is_empty() {
                    row.theme.clone_into(&mut theme);
                }
                importer.add(self.theme.as_ref().unwrap_or(&theme), &list.name, row)
            })?;
        }
        importer.finish()
    }

    fn report(&self, context: &Context, tally: &Tally) -> Result<()> {
        let Tally { theme, added, merged, skipped, details, first } = tally;
        if self.dry_run {
            let rows = first.iter().map(|(word, clue)| vec![word.clone(), clue.clone()]);
            say(aligned(&Vec::from_iter([vec!["WORD".into(), "CLUE".into()]].into_iter().chain(rows))))?;
        }
        let verb = if self.dry_run { "dry run, found" } else { "added" };
        let mut text =
            format!("{}: {verb} {}, merged {merged}, skipped {skipped}\n", theme.name, count(*added, "word"));
        text.extend(details.iter().map(|detail| format!("  {detail}\n")));
        text.extend(
            (merged + skipped > details.len())
                .then(|| format!("  and {} more\n", merged + skipped - details.len())),
        );
        say(defused(&text))?;
        notice_hiding(context, &theme.name);
        Ok(())
    }
}

pub fn notice_hiding(context: &Context, name: &str) {
    if built_in::theme(name).is_some() {
        context
            .notice(format!("\"{name}\" hides the built-in theme of that name; --theme gives it another."));
    }
}
