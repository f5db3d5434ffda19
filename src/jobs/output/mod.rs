//! Renders puzzles and their keys, and sends them to standard output or to files.

mod claims;
mod destination;
mod error;
mod files;
mod fonts;
mod interrupt;
mod listing;
mod phrases;
mod spec;
mod staging;

use std::io::{self, IsTerminal};

use anyhow::{Context as _, Result, ensure};
pub use claims::{Claims, resolve};
pub use destination::{Destination, is_numbered};
pub use error::{OutputError, closed_pipe_as_failure, is_closed_pipe};
pub use files::{is_larger, read_picture};
pub use fonts::{FontChoiceError, FontChoices, SeveralFamilies};
pub use interrupt::{abandon, pending};
pub use listing::{ListingOutput, Mark};
pub use phrases::load_phrases;
pub use spec::OutputSpec;
#[cfg(test)]
pub use staging::BEFORE_STEP;
pub use staging::{PartlyWritten, clear_leftovers};

use super::batch::Batch;
use super::{Context, Progress};
use crate::print::layout::{Arrangement, Typesetter};
use crate::print::{self, Content, Format, NameLine, Part, Printable, Side};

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
    names: Vec<String>,
    typesetter: Option<Typesetter>,
    /// What each destination takes, in their order.
    renditions: Vec<Rendition>,
}

struct Rendition {
    format: Format,
    sides: &'static [Side],
    is_lower_case: bool,
}

/// The parts of one puzzle for each destination.
type Rendered = Vec<Vec<(Side, Part)>>;

impl Renderer {
    /// `place` counts the puzzles of the job from 0.
    fn render(&self, place: u64, item: &impl Printable) -> Result<Rendered> {
        let named = self
            .names
            .get(place as usize)
            .map(|name| Content { name_line: NameLine::Filled(name.clone()), ..self.content.clone() });
        let content = named.as_ref().unwrap_or(&self.content);
        let mut rendered = Vec::new();
        for &Rendition { format, sides, is_lower_case } in &self.renditions {
            let lower_case = if is_lower_case { Some(item.in_lower_case()) } else { None };
            let item = lower_case.as_ref().unwrap_or(item);
            let mut parts = Vec::new();
            for &side in sides {
                parts.push((side, print::render(item, side, format, content, self.typesetter.as_ref())?));
            }
            rendered.push(parts);
        }
        Ok(rendered)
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
        for (rendition, path) in renditions.iter().zip([spec.path.as_deref(), spec.key_path.as_deref()]) {
            let destination =
                Destination::open(path, spec.file_format(rendition.format), last_number, &mut claims)?;
            destinations.push(
                destination.with_puzzles_per_file(spec.per_page_in(rendition.format, rendition.sides[0])),
            );
        }
        let renderer =
            Renderer { content: spec.content.clone(), names: spec.names.clone(), typesetter, renditions };
        Ok(Self { renderer, destinations, written: 0 })
    }

    pub fn write(&mut self, number: u64, item: &impl Printable) -> Result<()> {
        let rendered = self.renderer.render(self.written, item)?;
        self.written += 1;
        deliver(&mut self.destinations, number, rendered)
    }

    /// Makes, renders and writes a batch.
    pub fn write_batch<T: Printable>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<T> + Sync,
    ) -> Result<()> {
        self.write_batch_keeping(context, batch, |number| Ok((make(number)?, ())), |()| Ok(()))
    }

    /// As [`Self::write_batch`], where `make` gives something more with each item, which goes to `keep` in order.
    pub fn write_batch_keeping<T: Printable, K: Send>(
        &mut self,
        context: &Context,
        batch: Batch,
        make: impl Fn(u64) -> Result<(T, K)> + Sync,
        mut keep: impl FnMut(K) -> Result<()>,
    ) -> Result<()> {
        // A bar would be drawn among puzzles that go to the same terminal.
        let is_on_screen = !self.destinations[0].is_kept() && io::stdout().is_terminal();
        let mut progress: Box<dyn Progress> =
            if is_on_screen { Box::new(()) } else { context.progress(batch.count, "puzzles") };
        let make_and_render = |number| {
            let outcome = make(number)
                .and_then(|(item, kept)| Ok((self.renderer.render(number - batch.first, &item)?, kept)));
            if batch.last() > 1 { outcome.with_context(|| format!("puzzle {number}")) } else { outcome }
        };
        batch.run(make_and_render, |number, (rendered, kept)| {
            progress.advance();
            deliver(&mut self.destinations, number, rendered)?;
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

fn deliver(destinations: &mut [Destination], number: u64, rendered: Rendered) -> Result<()> {
    let has_files = destinations.iter().any(Destination::is_kept);
    let mut deliveries = destinations.iter_mut().zip(rendered);
    let outcome = deliveries.try_for_each(|(destination, parts)| destination.write(number, parts));
    if has_files { outcome.map_err(closed_pipe_as_failure) } else { outcome }
}
