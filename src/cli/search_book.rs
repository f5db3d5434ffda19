//! `search book`, from the command line alone or from a book file.

use std::path::{Path, PathBuf};

use super::book_file;
use super::layers::Layers;
use super::options::{BookOptions, Declare, FileUse, Scope, SearchOptions, chapter};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::book::{self, ChapterSpec, Faults, Unstated};

/// Make a book: front matter, chapters of numbered puzzles, keys at the back, and a cover
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search book --theme animals --count 50 --paper 6x9in --title \"Wild Words\" -o book.pdf
  wordyard search book lists.csv --size 15 --difficulty hard --seed 1 -o book.pdf
  wordyard search book garden.toml --cover cover.pdf")]
pub struct Args {
    /// A book file ending in .toml; a file of finished puzzles; a folder of lists; or a table with theme and
    /// word columns, and optionally chapter, clue, note, difficulty, directions, size, shape and message.
    /// Each list makes --count puzzles
    #[arg(
        value_name = "FILE|FOLDER", conflicts_with_all = ["words_file", "theme", "all_themes", "numbers"],
        scope = Scope::Source
    )]
    input: Option<PathBuf>,
    /// Make every puzzle of a book file anew, instead of taking it from the lock file
    #[arg(long, help_heading = "Book", scope = Scope::Command)]
    update: bool,
    /// A PNG or JPEG picture for the title page of each chapter
    #[arg(long, value_name = "FILE", help_heading = "Book", scope = Scope::Page, file = FileUse::Read)]
    chapter_picture: Option<PathBuf>,
    #[command(flatten)]
    book: Box<BookOptions>,
    #[command(flatten)]
    search: SearchOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let mut faults = Faults::default();
        if let Some(path) = self.input.as_deref().filter(|path| is_book_file(path)) {
            let spec = book_file::read(context, path, layers, &mut faults);
            let mut outcome =
                spec.and_then(|spec| book::run(context, &spec.beside(path, self.update), faults));
            if let Err(error) = &mut outcome {
                book_file::word_as_keys(error, layers);
            }
            return outcome;
        }
        ensure!(
            !self.update,
            misuse!("update_without_book_file", "only a book file has a lock file"; "leave out ", Update)
        );
        let chapter =
            ChapterSpec { picture: self.chapter_picture, ..chapter(context, &self.search, self.input)? };
        let SearchOptions { batch, output, .. } = &self.search;
        let spec = self.book.spec(context, batch, output, vec![chapter], Unstated::Supplied)?;
        book::run(context, &spec, faults)
    }
}

fn is_book_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
