use std::path::PathBuf;

use anyhow::Result;

use super::options::{BatchOptions, OutputOptions, PuzzleOptions, SourceOptions};
use crate::jobs::Context;
use crate::jobs::book::{self, BookSpec};
use crate::jobs::output::OutputSpec;
use crate::print::Format;
use crate::print::layout::KeysPerPage;
use crate::words::{WordList, WordSpec};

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
        let output = OutputSpec { default_format: Format::Pdf, ..self.output.spec(context)? };
        let seed = self.puzzle.seed.announced(context)?;
        let mut words = self.source.choice(&[], &self.puzzle.spelling, self.puzzle.difficulty())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = output.content.show.needs_clues();
        let no_words_yet = WordSpec::new(WordList::given(Vec::new()));
        let spec = BookSpec {
            lists: self.lists.or(self.source.words_file),
            words,
            puzzle: self.puzzle.spec(context, no_words_yet, &seed)?,
            batch: self.batch.batch(),
            title: self.output.title,
            author: self.author,
            keys_per_page: output.keys_per_page.unwrap_or(KeysPerPage::Fitting),
            output,
        };
        book::run(context, &spec)
    }
}
