//! Renders puzzles and their keys, and sends them to standard output or to files.

mod claims;
mod destination;
mod error;
mod file_name;
mod file_set;
mod files;
mod fonts;
mod listing;
mod renderer;
mod spec;
mod staging;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub use claims::resolve;
pub use destination::Destinations;
pub use error::{OutputError, closed_pipe_as_failure};
pub use file_name::FileName;
pub use files::{is_larger, load_phrases, read_picture};
pub use fonts::load_font;
pub use listing::{ListingOutput, Mark};
use renderer::Renderer;
pub use spec::{OutputSpec, Sharing, paged_format};
#[cfg(test)]
pub use staging::BEFORE_STEP;
pub use staging::{PARTLY_WRITTEN, Staging, clear_leftovers};

use super::batch::{Batch, Queue};
use super::{Context, Progress};
use crate::diagnostic::{AddContext, Result};
use crate::print::{AnyPuzzle, FileTooLong, Format, PageSpec, Placeholder, PlaceholderValues, Side};

/// Renders a job's puzzles into its destinations. No file is in place until those are finished.
pub struct Output<'a> {
    pub files: Destinations,
    page: &'a PageSpec,
    renderer: Renderer<'a>,
    /// Whether the values of placeholders are needed once a puzzle has been rendered.
    needs_values: bool,
    needs_date: bool,
}

impl<'a> Output<'a> {
    /// Opens the destinations for `count` puzzles whose numbers end at `last_number`.
    pub fn open(
        context: &Context,
        page: &'a PageSpec,
        spec: &OutputSpec,
        count: u64,
        last_number: u64,
    ) -> Result<Self> {
        let format = spec.main_format()?;
        check_page_count(page, spec, count)?;
        let names = page.names.len();
        ensure!(names == 0 || names as u64 == count, OutputError::NamesDoNotMatch { names, puzzles: count });
        ensure!(!page.grid_only || format.has_pages(), OutputError::GridOnlyNeedsPages);
        let parse = |path: &Option<PathBuf>| path.as_deref().map(FileName::parse).transpose();
        let file_names = [parse(&spec.path)?, parse(&spec.key_path)?];
        let needs_class =
            page.has_name_in_title() || file_names.iter().flatten().any(|it| it.has(Placeholder::Name));
        ensure!(names > 0 || !needs_class, OutputError::NameWithoutClass);
        tell_of_shared_names(context, page, spec, format, file_names[0].as_ref());
        let needs_values =
            needs_class || file_names.iter().flatten().any(|it| matches!(it, FileName::Pattern(_)));
        let needs_date = page.title.as_ref().is_some_and(|title| title.has(Placeholder::Date))
            || file_names.iter().flatten().any(|it| it.has(Placeholder::Date));
        let wanted = wanted(spec)?;
        let has_docx = wanted.iter().any(|&(format, _)| format == Format::Docx);
        let has_one_sheet =
            !page.grid_only && [Side::Puzzle, Side::Key].map(|side| page.sheets_per_page(side)) == [1, 1];
        if has_docx && !has_one_sheet {
            context.notice(
                "A Word document has one sheet to a page; Word's print dialog can put several on one.",
            );
        }

        let [main, keys] = &file_names;
        let is_personal = [
            format.holds_key() || main.as_ref().is_some_and(FileName::has_file_per_puzzle),
            keys.as_ref().is_some_and(|name| name.has(Placeholder::Name)),
        ];
        let mut files = Destinations::new(context, page.dpi);
        for (&(format, sides), file_name) in wanted.iter().zip(file_names) {
            match file_name {
                None => files.add(None, format)?,
                Some(FileName::One(path)) => files.add(Some(&path), format)?,
                Some(FileName::Pattern(pattern)) => {
                    files.add_set(pattern, format, last_number, per_page(page, format, sides[0]))?;
                }
            }
        }
        Ok(Self {
            files,
            page,
            renderer: Renderer { page, wanted, is_personal, puzzle_of: Vec::new() },
            needs_values,
            needs_date,
        })
    }

    /// Gives one key to the pupils who have the same number here.
    pub fn sharing_keys(mut self, puzzle_of: Vec<usize>) -> Self {
        self.renderer.puzzle_of = puzzle_of;
        self
    }

    /// Writes the puzzle whose place among the job's is `number`, counted from 1.
    pub fn write(&mut self, number: u64, puzzle: AnyPuzzle) -> Result<()> {
        ensure!(!self.needs_date || puzzle.date().is_some(), OutputError::NoDate);
        let place = number as usize - 1;
        let values = self.needs_values.then(|| PlaceholderValues::of(&puzzle, self.page, place, number));
        let (_, parts) = self.renderer.render(puzzle, place, number)?;
        self.files.write(values.as_ref(), parts)
    }

    /// Makes, renders and writes a batch, and adds each puzzle to any queue of those `to_save`.
    pub fn write_batch(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<AnyPuzzle> + Sync,
        mut to_save: Option<&mut Queue>,
    ) -> Result<()> {
        // A bar would be drawn among puzzles that go to the same terminal.
        let is_on_screen = self.files.begins_with_stream() && io::stdout().is_terminal();
        let mut progress: Box<dyn Progress> =
            if is_on_screen { Box::new(()) } else { context.progress(batch.count, "puzzles") };
        let is_saved = to_save.is_some();
        let render = |number| {
            let (puzzle, place) = (make(number)?, (number - batch.first) as usize);
            ensure!(!self.needs_date || puzzle.date().is_some(), OutputError::NoDate);
            let values = self.needs_values.then(|| PlaceholderValues::of(&puzzle, self.page, place, number));
            let (printout, parts) = self.renderer.render(puzzle, place, number)?;
            // Others may see what is saved, so it has its own title in place of one that names a pupil.
            let json = is_saved.then(|| match &values {
                Some(values) if self.page.has_name_in_title() => {
                    printout.puzzle.retitled(&values.theme).json()
                }
                _ => printout.puzzle.json(),
            });
            Result::<_>::Ok((values, parts, json.transpose()?))
        };
        let render_or_explain = |number| {
            if batch.last() > 1 {
                render(number).with_context(|| format!("puzzle {number}"))
            } else {
                render(number)
            }
        };
        batch.run(render_or_explain, |_, (values, parts, json)| {
            progress.advance();
            self.files.write(values.as_ref(), parts)?;
            to_save.as_mut().zip(json).map_or(Ok(()), |(queue, json)| queue.push(json))
        })
    }
}

/// The format and the sides for the main output, and then for any file of keys.
fn wanted(spec: &OutputSpec) -> Result<Vec<(Format, &'static [Side])>, OutputError> {
    let sides: &[Side] = if spec.with_keys { &[Side::Puzzle, Side::Key] } else { &[Side::Puzzle] };
    let mut wanted = vec![(spec.main_format()?, sides)];
    if let Some(format) = spec.key_format()? {
        wanted.push((format, &[Side::Key]));
    }
    Ok(wanted)
}

fn per_page(page: &PageSpec, format: Format, side: Side) -> usize {
    if format.has_pages() { page.sheets_per_page(side) } else { 1 }
}

/// Refuses a number of puzzles that would give a file too many pages.
pub fn check_page_count(page: &PageSpec, spec: &OutputSpec, puzzles: u64) -> Result<()> {
    for ((format, sides), path) in wanted(spec)?.into_iter().zip([&spec.path, &spec.key_path]) {
        if !matches!(path.as_deref().map(FileName::parse).transpose()?, Some(FileName::Pattern(_))) {
            let pages = sides.iter().map(|&side| puzzles.div_ceil(per_page(page, format, side) as u64));
            FileTooLong::check_pages(format, pages.sum())?;
        }
    }
    Ok(())
}

/// Warns when one web page or puzzle file would show a pupil's name to others.
fn tell_of_shared_names(
    context: &Context,
    page: &PageSpec,
    spec: &OutputSpec,
    format: Format,
    file_name: Option<&FileName>,
) {
    if format == Format::Json && page.has_name_in_title() {
        context.notice(
            "The titles hold pupils' names, which are shown wherever the puzzles are printed or published.",
        );
    }
    if format == Format::Html && page.names.len() > 1 && !file_name.is_some_and(FileName::has_file_per_puzzle)
    {
        let path = spec.path.as_deref().filter(|&path| path != "-").unwrap_or(Path::new("puzzle.html"));
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}.", Placeholder::Name));
        name.push(path.extension().unwrap_or("html".as_ref()));
        context.warning(warning!("page_shows_other_names",
            "Whoever opens the page sees the names of other pupils";
            "for a file for each pupil, use ", Output.set_to(path.with_file_name(name).display())));
    }
}
