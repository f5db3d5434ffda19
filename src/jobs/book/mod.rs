//! Makes a book from a theme, a table or a folder of lists.

mod lists;
mod puzzles;
mod settings;

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use lists::BookList;

use super::Context;
use super::batch::Batch;
use super::output::{Claims, Destination, Output, OutputSpec, is_numbered};
use super::words::{WordChoice, read_block_files};
use crate::print::layout::{Book, Faults, KeysPerPage, Typesetter};
use crate::print::{self, Format, Page, Part, Side};
use crate::search::{Puzzle, PuzzleSpec};
use crate::words::Repeats;
use crate::words::text::{count, one_line};

const DEFAULT_TITLE: &str = "Word Search Puzzles";

pub struct BookSpec {
    /// A table or a folder of lists. Without one, the book has the one list that `words` names.
    pub lists: Option<PathBuf>,
    pub words: WordChoice,
    /// What every puzzle starts from. Each list brings its own words, and may overrule the settings.
    pub puzzle: PuzzleSpec,
    /// The puzzles of the first list. Each later list has as many.
    pub batch: Batch,
    pub title: Option<String>,
    pub author: Option<String>,
    pub keys_per_page: KeysPerPage,
    pub output: OutputSpec,
}

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("a book is one file")]
    Numbered,
    #[error("repeats can be avoided only in a book made from one theme or list")]
    RepeatsAcrossLists,
    #[error("the book needs at least {0} pages, more than the limit of {max}", max = Format::MAX_PDF_PAGES)]
    TooLong(u64),
    #[error("a message cannot be combined with a secret word")]
    MessageWithSecretWord,
}

pub fn run(context: &Context, spec: &BookSpec) -> Result<()> {
    let output = &spec.output;
    let is_split = [&output.path, &output.key_path].into_iter().flatten().any(|path| is_numbered(path));
    ensure!(!is_split, BookError::Numbered);
    let typesetter = if output.main_format()?.has_pages() { Some(output.typesetter(context)?) } else { None };

    let mut faults = Faults::default();
    let lists = match &spec.lists {
        Some(path) => lists::read(context, path, &spec.words, &mut faults)?,
        None => spec.words.read_lists(context, &spec.puzzle.seed)?.into_iter().map(BookList::new).collect(),
    };
    let total = (lists.len() as u64).saturating_mul(spec.batch.count);
    check_length(Book::least_pages(total, spec.keys()))?;
    let title = spec.title(&lists);
    let specs = spec.puzzle_specs(context, lists, &mut faults)?;
    let show = output.content.show.nearest_show();
    let mut puzzles = puzzles::make(context, &specs, spec.batch, show, &mut faults)?;
    let Some(typesetter) = typesetter else {
        faults.report()?;
        return write_unbound(context, output, &puzzles);
    };

    if output.is_lower_case_in(output.main_format()?) {
        puzzles = puzzles.iter().map(Puzzle::lowercased).collect();
    }
    let author = spec.author.as_deref().map(one_line).filter(|author| !author.is_empty());
    let book = Book {
        title: &title,
        author: author.as_deref(),
        puzzles: &puzzles,
        content: &output.content,
        keys: spec.keys(),
    };
    let pages = book.lay_out(&typesetter, &mut faults);
    faults.report()?;
    check_length(pages.len() as u64)?;
    let summary = format!("{} on {} pages.", count(puzzles.len(), "puzzle"), pages.len());
    write_bound(context, output, pages, &puzzles, &typesetter)?;
    context.notice(summary);
    Ok(())
}

impl BookSpec {
    /// The keys are at the back unless they go only to a file of their own.
    fn keys(&self) -> Option<KeysPerPage> {
        if self.output.with_keys || self.output.key_path.is_none() { Some(self.keys_per_page) } else { None }
    }

    fn title(&self, lists: &[BookList]) -> String {
        let of_only_list = match lists {
            [only] => only.words.title.as_deref(),
            _ => None,
        };
        one_line(self.title.as_deref().or(of_only_list).unwrap_or(DEFAULT_TITLE))
    }

    /// A spec for each list that has no fault of its own. A fault that they would all share ends the job.
    fn puzzle_specs(
        &self,
        context: &Context,
        lists: Vec<BookList>,
        faults: &mut Faults,
    ) -> Result<Vec<Option<PuzzleSpec>>> {
        ensure!(lists.len() <= 1 || self.words.repeats == Repeats::Allowed, BookError::RepeatsAcrossLists);
        let blocked = read_block_files(context, &self.words.block_files, self.words.language)?;
        let mut specs = Vec::new();
        for BookList { words, settings } in lists {
            let title = words.title.clone().unwrap_or_default();
            let words = self.words.spec_for(context, words, blocked.clone());
            let spec = words.and_then(|words| settings.apply(PuzzleSpec { words, ..self.puzzle.clone() }));
            specs.push(faults.note(spec.context(title)));
        }
        Ok(specs)
    }
}

/// Text, CSV and JSON have no pages to bind, so they get the puzzles and their keys alone.
fn write_unbound(context: &Context, spec: &OutputSpec, puzzles: &[Puzzle]) -> Result<()> {
    let spec = OutputSpec { with_keys: spec.with_keys || spec.key_path.is_none(), ..spec.clone() };
    let total = puzzles.len() as u64;
    let mut output = Output::open(context, &spec, total, total)?;
    for puzzle in puzzles {
        output.write(puzzle.origin().number, puzzle)?;
    }
    output.finish()
}

fn write_bound(
    context: &Context,
    spec: &OutputSpec,
    pages: Vec<Page>,
    puzzles: &[Puzzle],
    typesetter: &Typesetter,
) -> Result<()> {
    let mut claims = Claims::new(context);
    let mut book =
        Destination::open(spec.path.as_deref(), spec.file_format(spec.main_format()?), 1, &mut claims)?;
    book.write(1, vec![(Side::Puzzle, Part::Pages(pages))])?;
    let mut destinations = vec![book];
    if let Some(format) = spec.key_format()? {
        let mut keys = Destination::open(spec.key_path.as_deref(), spec.file_format(format), 1, &mut claims)?;
        for puzzle in puzzles {
            let key = print::render(puzzle, Side::Key, format, &spec.content, Some(typesetter))?;
            keys.write(1, vec![(Side::Key, key)])?;
        }
        destinations.push(keys);
    }
    Destination::finish_all(destinations)
}

fn check_length(pages: u64) -> Result<(), BookError> {
    if pages > Format::MAX_PDF_PAGES { Err(BookError::TooLong(pages)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::words::WordSpec;

    #[test]
    fn a_tables_columns_overrule_the_spec_for_their_own_list_only() {
        let scratch = Scratch::new();
        let table = "theme,word,size\nPets,cat,7\nPets,dog,\nSea,crab,\nSea,whale,\n";
        let no_words = WordSpec::of_words([""; 0]);
        let spec = BookSpec {
            lists: Some(scratch.write("lists.csv", table)),
            words: WordChoice::default(),
            puzzle: PuzzleSpec { size: "9".parse().ok(), ..PuzzleSpec::new(no_words, "1") },
            batch: Batch { first: 1, count: 1, threads: 1 },
            title: None,
            author: None,
            keys_per_page: KeysPerPage::Fitting,
            output: OutputSpec { path: Some(scratch.path("book.json")), ..OutputSpec::default() },
        };
        run(&scratch.context, &spec).unwrap();
        let written = scratch.read("book.json");
        let widths = written.lines().map(|line| Puzzle::from_json(line).unwrap().grid().size().width());
        assert_eq!(Vec::from_iter(widths), [7, 9]);
    }
}
