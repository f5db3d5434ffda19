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
mod template;
mod titled;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
pub use claims::{Claims, resolve};
pub use destination::Destination;
pub use error::{OutputError, SharedNames, closed_pipe_as_failure, is_closed_pipe};
pub use file_name::FileName;
pub use files::{is_larger, read_picture};
pub use fonts::{FontChoiceError, FontChoices, SeveralFamilies};
pub use interrupt::{abandon, pending};
pub use listing::{ListingOutput, Mark};
pub use phrases::load_phrases;
pub use spec::OutputSpec;
#[cfg(test)]
pub use staging::BEFORE_STEP;
pub use staging::{PartlyWritten, Staging, clear_leftovers};
use template::Values;
pub use template::{Placeholder, Template, UnknownPlaceholder};
use titled::Titled;

use super::batch::Batch;
use super::{Context, Progress};
use crate::print::layout::{Arrangement, Typesetter};
use crate::print::wording::translated_title;
use crate::print::{self, Content, Format, NameLine, Part, Side};

/// The open destinations of a job. Nothing is in place until [`Output::finish`].
pub struct Output {
    renderer: Renderer,
    destinations: Vec<Destination>,
    /// How many puzzles [`Self::write`] has taken.
    written: u64,
}

/// Turns a puzzle into what each destination takes. The threads of a batch share it.
struct Renderer {
    content: Content,
    title: Option<Template>,
    names: Vec<String>,
    /// Whether a title or a file's name needs the values of placeholders.
    needs_values: bool,
    typesetter: Option<Typesetter>,
    /// What each destination takes, in their order.
    renditions: Vec<Rendition>,
}

struct Rendition {
    format: Format,
    sides: &'static [Side],
    is_lower_case: bool,
}

/// One puzzle, ready to be written.
struct Rendered {
    values: Option<Values>,
    /// Its parts for each destination.
    parts: Vec<Vec<(Side, Part)>>,
}

impl Renderer {
    /// `place` counts the puzzles of the job from 0.
    fn values(&self, place: u64, number: u64, item: &impl Titled) -> Values {
        let theme = translated_title(item.title(), &self.content.phrases.for_language(item.language()));
        Values { number, id: item.id(), theme, name: self.names.get(place as usize).cloned() }
    }

    /// Gives the item back too, with the title and the listing that it was rendered with.
    fn render<T: Titled>(&self, place: u64, number: u64, mut item: T) -> Result<(Rendered, T)> {
        item = item.listed_for(&self.content);
        let values = self.needs_values.then(|| self.values(place, number, &item));
        if let (Some(title), Some(values)) = (&self.title, &values) {
            item = item.retitled(&title.fill(|placeholder| values.text(placeholder)));
        }
        let named = self
            .names
            .get(place as usize)
            .map(|name| Content { name_line: NameLine::Filled(name.clone()), ..self.content.clone() });
        let content = named.as_ref().unwrap_or(&self.content);
        let mut rendered = Vec::new();
        for &Rendition { format, sides, is_lower_case } in &self.renditions {
            let lower_case = if is_lower_case { Some(item.in_lower_case()) } else { None };
            let item = lower_case.as_ref().unwrap_or(&item);
            let mut parts = Vec::new();
            for &side in sides {
                parts.push((side, print::render(item, side, format, content, self.typesetter.as_ref())?));
            }
            rendered.push(parts);
        }
        Ok((Rendered { values, parts: rendered }, item))
    }
}

impl Output {
    /// Opens the destinations for `count` puzzles whose numbers end at `last_number`.
    pub fn open(context: &Context, spec: &OutputSpec, count: u64, last_number: u64) -> Result<Self> {
        let format = spec.main_format()?;
        spec.check_page_count(count)?;
        let names = spec.names.len();
        ensure!(names == 0 || names as u64 == count, OutputError::NamesDoNotMatch { names, puzzles: count });
        ensure!(!spec.grid_only || format.has_pages(), OutputError::GridOnlyNeedsPages);
        let parse = |path: &Option<PathBuf>| path.as_deref().map(FileName::parse).transpose();
        let file_names = [parse(&spec.path)?, parse(&spec.key_path)?];
        let needs_class =
            spec.has_name_in_title() || file_names.iter().flatten().any(|it| it.has(Placeholder::Name));
        ensure!(names > 0 || !needs_class, OutputError::NameWithoutClass);
        tell_of_shared_names(context, spec, format, file_names[0].as_ref());
        let needs_values =
            spec.title.is_some() || file_names.iter().flatten().any(|it| matches!(it, FileName::Pattern(_)));
        let rendition =
            |format, sides| Rendition { format, sides, is_lower_case: spec.is_lower_case_in(format) };
        let mut renditions = vec![rendition(format, spec.main_sides(format))];
        if let Some(format) = spec.key_format()? {
            renditions.push(rendition(format, &[Side::Key]));
        }
        let is_for_paper = renditions.iter().any(|rendition| rendition.format.is_for_paper());
        let has_docx = renditions.iter().any(|rendition| rendition.format == Format::Docx);
        if has_docx && spec.arrangement() != Arrangement::default() {
            context.notice(
                "A Word document has one sheet to a page; Word's print dialog can put several on one.",
            );
        }
        let typesetter = if is_for_paper { Some(spec.typesetter(context)?) } else { None };

        let mut claims = Claims::new(context);
        let mut destinations = Vec::new();
        for (rendition, file_name) in renditions.iter().zip(file_names) {
            let format = spec.file_format(rendition.format);
            destinations.push(match file_name {
                None => Destination::open(None, format, &mut claims)?,
                Some(FileName::One(path)) => Destination::open(Some(&path), format, &mut claims)?,
                Some(FileName::Pattern(pattern)) => {
                    let per_page = spec.per_page_in(rendition.format, rendition.sides[0]);
                    Destination::open_set(pattern, format, last_number, per_page, &mut claims)?
                }
            });
        }
        let renderer = Renderer {
            content: spec.content.clone(),
            title: spec.title.clone(),
            names: spec.names.clone(),
            needs_values,
            typesetter,
            renditions,
        };
        Ok(Self { renderer, destinations, written: 0 })
    }

    pub fn write(&mut self, number: u64, item: impl Titled) -> Result<()> {
        let (rendered, _) = self.renderer.render(self.written, number, item)?;
        self.written += 1;
        deliver(&mut self.destinations, rendered)
    }

    /// Makes, renders and writes a batch.
    pub fn write_batch<T: Titled>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
    ) -> Result<()> {
        self.run_batch(context, batch, make, |_, _| (), |()| Ok(()))
    }

    /// As [`Self::write_batch`], and hands each item to `keep` in order. Others may see what is kept, so it has
    /// its own title in place of one that names a pupil.
    pub fn write_batch_keeping<T: Titled + Send>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
        keep: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let names_pupil = self.renderer.title.as_ref().is_some_and(|title| title.has(Placeholder::Name));
        let to_keep = |item: T, values: Option<&Values>| match values {
            Some(values) if names_pupil => item.retitled(&values.theme),
            _ => item,
        };
        self.run_batch(context, batch, make, to_keep, keep)
    }

    /// `to_keep` runs on the thread that made the item, so that what is not kept is freed there.
    fn run_batch<T: Titled, K: Send>(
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
                let (rendered, item) = self.renderer.render(number - batch.first, number, item)?;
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

/// Paper is handed out a sheet at a time, but a web page or a puzzle file is passed on whole.
fn tell_of_shared_names(context: &Context, spec: &OutputSpec, format: Format, file_name: Option<&FileName>) {
    if format == Format::Json && spec.has_name_in_title() {
        context.notice(
            "The titles hold pupils' names, which are shown wherever the puzzles are printed or published.",
        );
    }
    if format == Format::Html && spec.names.len() > 1 && !file_name.is_some_and(FileName::parts_puzzles) {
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
