mod puzzles;

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};

use super::Stop;
use super::book_lists::{self, Chapter, Settings};
use super::context::Context;
use super::options::{BatchOptions, OutputOptions, PuzzleOptions, SourceOptions, Words};
use super::output::{Destination, Output, is_numbered};
use crate::print::layout::{Book, Faults, KeysPerPage, Typesetter};
use crate::print::{self, Document, Format, Page, Part, Side};
use crate::search::{Puzzle, Request, Show};
use crate::words::Repeats;
use crate::words::text::{count, one_line};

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
        options.check_spares(self.lists.as_ref().or(self.source.words_file.as_ref()))?;
        let typesetter = format.has_pages().then(|| options.typesetter()).transpose()?;
        let seed = self.puzzle.seed.announced(context)?;

        let mut faults = Faults::default();
        let chapters = self.chapters(context, &seed, &mut faults)?;
        let total = (chapters.len() as u64).saturating_mul(self.batch.count);
        check_length(Book::least_pages(total, self.keys()))?;
        let title = self.title(&chapters);
        let requests = self.requests(context, chapters, &seed, &mut faults)?;
        let show = options.content().show;
        let mut puzzles = puzzles::make(context, &requests, &self.batch, show, &mut faults)?;
        let Some(typesetter) = typesetter else {
            faults.report()?;
            return self.write_unbound(format, &puzzles);
        };

        if options.lowercase {
            puzzles = puzzles.iter().map(Puzzle::lowercased).collect();
        }
        let author = self.author.as_deref().map(one_line).filter(|author| !author.is_empty());
        let book = Book {
            title: &title,
            author: author.as_deref(),
            puzzles: &puzzles,
            content: &options.content(),
            keys: self.keys(),
        };
        let pages = book.lay_out(&typesetter, &mut faults);
        faults.report()?;
        check_length(pages.len() as u64)?;
        let summary = format!("{} on {} pages.", count(puzzles.len(), "puzzle"), pages.len());
        self.write_bound(format, pages, &puzzles, &typesetter)?;
        context.notice(summary);
        Ok(())
    }

    /// The keys are at the back unless they go only to a file of their own.
    fn keys(&self) -> Option<KeysPerPage> {
        let has_keys = self.output.key || self.output.key_file.is_none();
        has_keys.then(|| self.keys_per_page.unwrap_or(KeysPerPage::Fitting))
    }

    fn title(&self, chapters: &[Chapter]) -> String {
        let of_only_list = match chapters {
            [only] => only.words.title.as_deref(),
            _ => None,
        };
        one_line(self.output.title.as_deref().or(of_only_list).unwrap_or(DEFAULT_TITLE))
    }

    fn chapters(&self, context: &Context, seed: &str, faults: &mut Faults) -> Result<Vec<Chapter>> {
        let language = self.puzzle.spelling.language();
        if let Some(path) = self.lists.as_ref().or(self.source.words_file.as_ref()) {
            return book_lists::read(context, path, &self.source, language, faults);
        }
        let difficulty = self.puzzle.difficulty.unwrap_or_default();
        Ok(vec![Chapter::new(self.source.load(context, &[], seed, language, difficulty)?)])
    }

    /// A request for each list that has no fault of its own. Faulty options end the run.
    fn requests(
        &self,
        context: &Context,
        chapters: Vec<Chapter>,
        seed: &str,
        faults: &mut Faults,
    ) -> Result<Vec<Option<Request>>> {
        let (repeats, needs_clues) = (self.batch.repeats(), self.output.show == Some(Show::Clues));
        let one_pool = || Stop::Usage("--no-repeats needs a book made from one theme or list".into());
        ensure!(chapters.len() <= 1 || repeats == Repeats::Allowed, one_pool());
        let mut request = |mut words: Words, settings: Settings| {
            let title = words.title.clone().unwrap_or_default();
            let outcome = match self.source.source(context, &mut words, repeats, needs_clues) {
                Ok(source) => settings.apply(self.puzzle.request(source, &words, seed)?),
                Err(misuse) if misuse.is::<Stop>() => return Err(misuse),
                Err(fault) => Err(fault),
            };
            Ok(faults.note(outcome.context(title)))
        };
        chapters.into_iter().map(|chapter| request(chapter.words, chapter.settings)).collect()
    }

    /// Text, CSV and JSON have no pages to bind, so they get the puzzles and their keys alone.
    fn write_unbound(self, format: Format, puzzles: &[Puzzle]) -> Result<()> {
        let (options, total) = (self.output.with_key(), puzzles.len() as u64);
        let mut output = Output::open(&options, options.content(), format, total, total)?;
        puzzles.iter().try_for_each(|puzzle| output.write(puzzle.origin().number, puzzle))?;
        output.finish()
    }

    fn write_bound(
        &self,
        format: Format,
        pages: Vec<Page>,
        puzzles: &[Puzzle],
        typesetter: &Typesetter,
    ) -> Result<()> {
        let options = &self.output;
        let key_path = options.key_path()?;
        let mut book = Destination::open(options.output.as_deref(), format, 1)?;
        book.write(1, [(Side::Puzzle, Part::Pages(pages))])?;
        let Some(key_path) = key_path else { return Destination::finish_all([book]) };
        let format = options.format_for(Some(key_path), format)?;
        let mut keys = Destination::open(Some(key_path), format, 1)?;
        for puzzle in puzzles {
            let key = print::render(puzzle, Side::Key, format, &options.content(), Some(typesetter))?;
            keys.write(1, [(Side::Key, key)])?;
        }
        Destination::finish_all([book, keys])
    }
}

fn check_length(pages: u64) -> Result<()> {
    let limit = Document::MAX_PAGES;
    ensure!(
        pages <= limit,
        "the book needs at least {pages} pages, more than the limit of {limit}; lower --count, or use fewer lists"
    );
    Ok(())
}
