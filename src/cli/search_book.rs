use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, ensure};

use super::Stop;
use super::book_lists::{self, Chapter};
use super::context::Context;
use super::options::{BatchOptions, OutputOptions, PuzzleOptions, SourceOptions};
use super::output::{Destination, Output, is_numbered};
use crate::batch;
use crate::print::layout::{Book, KeysPerPage};
use crate::print::{self, Document, Format, Part, Side};
use crate::search::{Generator, Puzzle, Show};
use crate::words::Repeats;
use crate::words::text::count;

const DEFAULT_TITLE: &str = "Word Search Puzzles";

/// Make a book interior, with front matter, numbered puzzles and keys at the back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search book --theme animals --count 50 --paper 6x9in --title \"Wild Words\" -o book.pdf
  wordyard search book lists.csv --size 15 --difficulty hard --seed 1 -o book.pdf")]
pub struct Args {
    /// A table with theme and word columns (and optionally clue, difficulty, size, shape and message), or a
    /// folder of lists. Each list makes --count puzzles
    #[arg(value_name = "FILE|FOLDER", conflicts_with_all = ["words_file", "theme", "numbers"])]
    lists: Option<PathBuf>,
    /// The name on the title and copyright pages
    #[arg(long, value_name = "TEXT", help_heading = "Book")]
    author: Option<String>,
    /// Keys on each page at the back [default: 4, or fewer if they would be too small]
    #[arg(long, value_name = "N", help_heading = "Book")]
    keys_per_page: Option<KeysPerPage>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let options = &self.output;
        let format = options.format_for(options.output.as_deref(), Format::Pdf)?;
        let is_split =
            [&options.output, &options.key_file].into_iter().flatten().any(|path| is_numbered(path));
        ensure!(!is_split, Stop::Usage("a book is one file; leave {n} out of its name".into()));
        let seed = self.puzzle.seed.announced(context)?;
        let mut faults = Vec::new();
        let chapters = self.chapters(context, &seed, &mut faults)?;
        let total = (chapters.len() as u64).saturating_mul(self.batch.count);
        Document::check_page_count(total)?;
        let title = match (&options.title, &chapters[..]) {
            (Some(title), _)
            | (None, [Chapter { words: super::options::Words { title: Some(title), .. }, .. }]) => {
                title.clone()
            }
            _ => DEFAULT_TITLE.into(),
        };
        let puzzles = self.generate(context, chapters, &seed, &mut faults)?;

        if format.has_pages() {
            return self.write_book(context, format, &title, puzzles, faults);
        }
        report(faults)?;
        // Text, CSV and JSON have no pages to bind, so they get the puzzles and their keys alone.
        let options = self.output.with_key();
        let mut output = Output::open(&options, options.content(), format, total, total)?;
        puzzles.iter().try_for_each(|puzzle| output.write(puzzle.origin().number, puzzle))?;
        output.finish()
    }

    fn chapters(
        &self,
        context: &Context,
        seed: &str,
        faults: &mut Vec<anyhow::Error>,
    ) -> Result<Vec<Chapter>> {
        let language = self.puzzle.spelling.language();
        match self.lists.as_ref().or(self.source.words_file.as_ref()) {
            Some(path) => book_lists::read(context, path, &self.source, language, faults),
            None => Ok(vec![Chapter::new(self.source.load(
                context,
                &[],
                seed,
                language,
                self.puzzle.difficulty.unwrap_or_default(),
            )?)]),
        }
    }

    /// Every puzzle that can be made. The failures of the rest are added to `faults`, one for each list.
    fn generate(
        &self,
        context: &Context,
        chapters: Vec<Chapter>,
        seed: &str,
        faults: &mut Vec<anyhow::Error>,
    ) -> Result<Vec<Puzzle>> {
        let Self { batch, .. } = self;
        let one_pool = || Stop::Usage("--no-repeats needs a book made from one theme or list".into());
        ensure!(chapters.len() <= 1 || batch.repeats() == Repeats::Allowed, one_pool());
        let mut requests = Vec::new();
        for mut chapter in chapters {
            let source = self.source.source(
                &mut chapter.words,
                batch.repeats(),
                self.output.show == Some(Show::Clues),
            )?;
            requests.push(chapter.settings.apply(self.puzzle.request(source, &chapter.words, seed)?));
        }
        let mut generators = Vec::new();
        let prepare = |index: u64| Ok(Generator::new(requests[index as usize - 1].clone(), batch.last()));
        batch::run(1..=requests.len() as u64, batch.jobs(), prepare, |index, generator| {
            let title = &requests[index as usize - 1].title;
            match generator {
                Ok(generator) => {
                    generator
                        .notices()
                        .iter()
                        .for_each(|notice| context.notice(format!("{title}: {notice}")));
                    generators.push((title, generator, std::sync::atomic::AtomicBool::new(false)));
                }
                Err(fault) => faults.push(anyhow!("{title}: {fault}")),
            }
            Ok(())
        })?;

        let total = generators.len() as u64 * batch.count;
        let (mut puzzles, mut progress) = (Vec::new(), context.progress(total, "puzzles"));
        let make = |position: u64| {
            let (title, generator, has_failed) = &generators[((position - 1) / batch.count) as usize];
            let number = batch.start_at + position - 1;
            // The rest of a failed list would take seconds each to fail in the same way.
            let made =
                (!has_failed.load(std::sync::atomic::Ordering::Relaxed)).then(|| generator.puzzle(number));
            has_failed.fetch_or(matches!(made, Some(Err(_))), std::sync::atomic::Ordering::Relaxed);
            Ok(made.map(|made| made.with_context(|| format!("puzzle {number}. {title}"))))
        };
        batch::run(1..=total, batch.jobs(), make, |_, made| {
            progress.advance();
            match made {
                Some(Ok(puzzle)) => puzzles.push(puzzle),
                other => faults.extend(other.and_then(Result::err)),
            }
            Ok(())
        })?;
        Ok(puzzles)
    }

    fn write_book(
        &self,
        context: &Context,
        format: Format,
        title: &str,
        mut puzzles: Vec<Puzzle>,
        mut faults: Vec<anyhow::Error>,
    ) -> Result<()> {
        let options = &self.output;
        if options.lowercase {
            puzzles = puzzles.iter().map(Puzzle::lowercased).collect();
        }
        let has_keys = options.key || options.key_file.is_none();
        let keys = has_keys.then(|| self.keys_per_page.unwrap_or(KeysPerPage::Fitting));
        let (title, author) =
            (&crate::words::text::one_line(title), self.author.as_deref().map(crate::words::text::one_line));
        let book =
            Book { title, author: author.as_deref(), puzzles: &puzzles, show: options.content().show, keys };
        let typesetter = options.typesetter()?;
        let pages = book.lay_out(&typesetter).unwrap_or_else(|more| {
            faults.extend(more);
            Vec::new()
        });
        report(faults)?;

        let summary = format!("{} on {} pages.", count(puzzles.len(), "puzzle"), pages.len());
        let mut destinations = vec![Destination::open(options.output.as_deref(), format, 1)?];
        destinations[0].write(1, [(Side::Puzzle, Part::Pages(pages))])?;
        if let Some(path) = options.key_path()? {
            let format = options.format_for(Some(path), format)?;
            let mut destination = Destination::open(Some(path), format, 1)?;
            for puzzle in &puzzles {
                destination.write(
                    1,
                    [(
                        Side::Key,
                        print::render(puzzle, Side::Key, format, options.content(), Some(&typesetter))?,
                    )],
                )?;
            }
            destinations.push(destination);
        }
        Destination::finish_all(destinations)?;
        context.notice(summary);
        Ok(())
    }
}

fn report(faults: Vec<anyhow::Error>) -> Result<()> {
    let lines: String = faults.iter().map(|fault| format!("\n  {fault:#}")).collect();
    ensure!(faults.is_empty(), "the book has {}:{lines}", count(faults.len(), "fault"));
    Ok(())
}
