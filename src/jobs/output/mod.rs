//! Renders puzzles and their keys, and sends them to standard output or to files.

mod claims;
mod destination;
mod error;
mod fonts;
mod spec;
mod staging;

use std::io::{self, IsTerminal};

use anyhow::{Context as _, Result};
pub use claims::Claims;
pub use destination::{Destination, is_numbered};
pub use error::{OutputError, closed_pipe_as_failure, is_closed_pipe};
pub use fonts::{FontChoiceError, FontChoices, SeveralFamilies};
pub use spec::OutputSpec;

use super::batch::Batch;
use super::{Context, Progress};
use crate::print::layout::Typesetter;
use crate::print::{self, Content, Document, Format, Part, Printable, Side};

/// The open destinations of a job. Nothing is in place until [`Output::finish`].
pub struct Output {
    renderer: Renderer,
    destinations: Vec<Destination>,
}

/// Turns a puzzle into what each destination takes. The threads of a batch share it.
struct Renderer {
    content: Content,
    lowercase: bool,
    typesetter: Option<Typesetter>,
    /// What each destination takes, in their order.
    renditions: Vec<Rendition>,
}

struct Rendition {
    format: Format,
    sides: &'static [Side],
}

/// The parts of one puzzle for each destination.
type Rendered = Vec<Vec<(Side, Part)>>;

impl Renderer {
    fn render(&self, item: &impl Printable) -> Result<Rendered> {
        let lower_case = if self.lowercase { Some(item.in_lower_case()) } else { None };
        let item = lower_case.as_ref().unwrap_or(item);
        let mut rendered = Vec::new();
        for &Rendition { format, sides } in &self.renditions {
            let mut parts = Vec::new();
            for &side in sides {
                parts.push((
                    side,
                    print::render(item, side, format, &self.content, self.typesetter.as_ref())?,
                ));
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
        let sides: &[Side] =
            if spec.with_keys && !format.holds_key() { &[Side::Puzzle, Side::Key] } else { &[Side::Puzzle] };
        let mut renditions = vec![Rendition { format, sides }];
        if let Some(format) = spec.key_format()? {
            renditions.push(Rendition { format, sides: &[Side::Key] });
        }
        let has_pages = renditions.iter().any(|rendition| rendition.format.has_pages());
        let typesetter = if has_pages { Some(spec.typesetter(context)?) } else { None };

        let mut claims = Claims::new(context);
        let mut destinations = Vec::new();
        for (rendition, path) in renditions.iter().zip([spec.path.as_deref(), spec.key_path.as_deref()]) {
            if rendition.format.has_pages() && !path.is_some_and(is_numbered) {
                Document::check_page_count(count * rendition.sides.len() as u64)?;
            }
            destinations.push(Destination::open(path, rendition.format, last_number, &mut claims)?);
        }
        let renderer =
            Renderer { content: spec.content.clone(), lowercase: spec.lowercase, typesetter, renditions };
        Ok(Self { renderer, destinations })
    }

    pub fn write(&mut self, number: u64, item: &impl Printable) -> Result<()> {
        deliver(&mut self.destinations, number, self.renderer.render(item)?)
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
            let outcome = make(number).and_then(|(item, kept)| Ok((self.renderer.render(&item)?, kept)));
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
}

fn deliver(destinations: &mut [Destination], number: u64, rendered: Rendered) -> Result<()> {
    let has_files = destinations.iter().any(Destination::is_kept);
    let mut deliveries = destinations.iter_mut().zip(rendered);
    let outcome = deliveries.try_for_each(|(destination, parts)| destination.write(number, parts));
    if has_files { outcome.map_err(closed_pipe_as_failure) } else { outcome }
}
