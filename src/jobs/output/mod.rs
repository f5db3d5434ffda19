//! Renders puzzles and their keys, and sends them to standard output or to files.

mod claims;
mod destination;
mod error;
mod file_name;
mod file_set;
mod files;
mod fonts;
mod interrupt;
mod listing;
mod phrases;
mod spec;
mod staging;

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
pub use claims::{Claims, resolve};
pub use destination::Destination;
pub use error::{OutputError, SharedNames, closed_pipe_as_failure, is_closed_pipe};
pub use file_name::FileName;
pub use files::{is_larger, read_picture};
pub use fonts::{FontChoiceError, SeveralFamilies, load_font};
pub use interrupt::{abandon, pending};
pub use listing::{ListingOutput, Mark};
pub use phrases::load_phrases;
pub use spec::{OutputSpec, paged_format};
#[cfg(test)]
pub use staging::BEFORE_STEP;
pub use staging::{PartlyWritten, Staging, clear_leftovers};

use super::batch::Batch;
use super::{Context, Progress};
use crate::print::{
    FileFormat, FileTooLong, Format, PageSpec, Part, Placeholder, Printable, Printout, Side, Values,
};

/// The open destinations of a job. Nothing is in place until [`Output::finish`].
pub struct Output<'a> {
    renditions: Renditions<'a>,
    destinations: Vec<Destination>,
    /// How many puzzles [`Self::write`] has taken.
    written: u64,
}

/// How each puzzle is rendered for each destination. The threads of a batch share it.
struct Renditions<'a> {
    page: &'a PageSpec,
    /// The format and the sides that each destination takes, in their order.
    wanted: Vec<(Format, &'static [Side])>,
    /// Whether the values of placeholders are needed once a puzzle has been rendered.
    needs_values: bool,
}

/// One puzzle, ready to be written.
struct Rendered {
    values: Option<Values>,
    /// Its parts for each destination.
    parts: Vec<Vec<(Side, Part)>>,
}

impl Renditions<'_> {
    /// Gives the item back too, with the title and the listing that it was rendered with.
    fn render<T: Printable>(&self, place: u64, number: u64, item: T) -> Result<(Rendered, T)> {
        let values = self.needs_values.then(|| Values::of(&item, self.page, place as usize, number));
        let printout = Printout::new(item, Cow::Borrowed(self.page), place as usize, number);
        let parts = self.wanted.iter().map(|&(format, sides)| printout.parts(format, sides));
        Ok((Rendered { values, parts: parts.collect::<Result<_>>()? }, printout.puzzle))
    }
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
        let wanted = wanted(spec)?;
        let has_docx = wanted.iter().any(|&(format, _)| format == Format::Docx);
        let has_one_sheet =
            !page.grid_only && [Side::Puzzle, Side::Key].map(|side| page.sheets_per_page(side)) == [1, 1];
        if has_docx && !has_one_sheet {
            context.notice(
                "A Word document has one sheet to a page; Word's print dialog can put several on one.",
            );
        }

        let mut claims = Claims::new(context);
        let mut destinations = Vec::new();
        for (&(format, sides), file_name) in wanted.iter().zip(file_names) {
            let per_page = per_page(page, format, sides[0]);
            let format = FileFormat { format, dpi: page.dpi };
            destinations.push(match file_name {
                None => Destination::open(None, format, &mut claims)?,
                Some(FileName::One(path)) => Destination::open(Some(&path), format, &mut claims)?,
                Some(FileName::Pattern(pattern)) => {
                    Destination::open_set(pattern, format, last_number, per_page, &mut claims)?
                }
            });
        }
        Ok(Self { renditions: Renditions { page, wanted, needs_values }, destinations, written: 0 })
    }

    pub fn write(&mut self, number: u64, item: impl Printable) -> Result<()> {
        let (rendered, _) = self.renditions.render(self.written, number, item)?;
        self.written += 1;
        deliver(&mut self.destinations, rendered)
    }

    /// Makes, renders and writes a batch.
    pub fn write_batch<T: Printable>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
    ) -> Result<()> {
        self.run_batch(context, batch, make, |_, _| (), |()| Ok(()))
    }

    /// As [`Self::write_batch`], and hands each item to `keep` in order. Others may see what is kept, so it has
    /// its own title in place of one that names a pupil.
    pub fn write_batch_keeping<T: Printable + Send>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
        keep: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let names_pupil = self.renditions.page.has_name_in_title();
        let to_keep = |item: T, values: Option<&Values>| match values {
            Some(values) if names_pupil => item.retitled(&values.theme),
            _ => item,
        };
        self.run_batch(context, batch, make, to_keep, keep)
    }

    /// `to_keep` runs on the thread that made the item, so that what is not kept is freed there.
    fn run_batch<T: Printable, K: Send>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
        to_keep: impl Fn(T, Option<&Values>) -> K + Sync,
        mut keep: impl FnMut(K) -> Result<()>,
    ) -> Result<()> {
        // A bar would be drawn among puzzles that go to the same terminal.
        let is_on_screen = !self.destinations[0].is_kept() && io::stdout().is_terminal();
        let mut progress: Box<dyn Progress> =
            if is_on_screen { Box::new(()) } else { context.progress(batch.count, "puzzles") };
        let make_and_render = |number| {
            let outcome = make(number).and_then(|item| {
                let (rendered, item) = self.renditions.render(number - batch.first, number, item)?;
                let kept = to_keep(item, rendered.values.as_ref());
                Ok((rendered, kept))
            });
            if batch.last() > 1 { outcome.with_context(|| format!("puzzle {number}")) } else { outcome }
        };
        batch.run(make_and_render, |_, (rendered, kept)| {
            progress.advance();
            deliver(&mut self.destinations, rendered)?;
            keep(kept)
        })
    }

    pub fn finish(self) -> Result<()> {
        Destination::finish_all(self.destinations)
    }

    /// As [`Self::finish`], with a last step that must succeed for the files to be put in place.
    pub fn finish_with<T>(self, last_step: impl FnOnce() -> Result<T>) -> Result<T> {
        Destination::finish_all_with(self.destinations, last_step)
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

/// Paper is handed out a sheet at a time, but a web page or a puzzle file is passed on whole.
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
    if format == Format::Html && page.names.len() > 1 && !file_name.is_some_and(FileName::parts_puzzles) {
        let path = spec.path.as_deref().filter(|&path| path != "-").unwrap_or(Path::new("puzzle.html"));
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}.", Placeholder::Name));
        name.push(path.extension().unwrap_or("html".as_ref()));
        context.warning(SharedNames { apart: path.with_file_name(name) });
    }
}

fn deliver(destinations: &mut [Destination], Rendered { values, parts }: Rendered) -> Result<()> {
    let has_files = destinations.iter().any(Destination::is_kept);
    let mut deliveries = destinations.iter_mut().zip(parts);
    let outcome = deliveries.try_for_each(|(destination, parts)| destination.write(values.as_ref(), parts));
    if has_files { outcome.map_err(closed_pipe_as_failure) } else { outcome }
}
