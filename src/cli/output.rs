//! Sends rendered puzzles and keys to standard output or to files.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::Stop;
use super::context::Context;
use super::options::{BatchOptions, OutputOptions};
use super::staging::{Staging, Stream, buffered, cannot_write};
use crate::batch;
use crate::print::layout::Typesetter;
use crate::print::{self, Content, Document, Format, Part, Printable, Side};

const NUMBER: &str = "{n}";

/// One place that output goes to.
pub struct Destination {
    name: String,
    format: Format,
    target: Target,
    staging: Option<Staging>,
}

enum Target {
    One(Box<Document<Stream>>),
    /// A file for each puzzle, with its number padded to so many digits.
    Numbered(PathBuf, usize),
}

impl Destination {
    pub fn open(path: Option<&Path>, format: Format, last_number: u64) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("the output".into(), |path| path.display().to_string());
        let (target, staging) = Self::open_target(path, format, last_number).map_err(cannot_write(&name))?;
        Ok(Self { name, format, target, staging })
    }

    fn open_target(
        path: Option<&Path>,
        format: Format,
        last_number: u64,
    ) -> Result<(Target, Option<Staging>)> {
        let one = |stream| Target::One(Box::new(Document::new(format, stream)));
        let Some(path) = path else {
            let on_screen = format == Format::Pdf && io::stdout().is_terminal();
            ensure!(
                !on_screen,
                Stop::Usage("a PDF cannot be shown in a terminal; name a file with -o".into())
            );
            return Ok((one(buffered(io::stdout())), None));
        };
        if is_numbered(path) {
            ensure!(
                !path.parent().is_some_and(is_numbered),
                Stop::Usage("{n} belongs in the file's name, not its folder's".into())
            );
            Ok((
                Target::Numbered(path.to_owned(), last_number.to_string().len()),
                Some(Staging::beside(path)?),
            ))
        } else if path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir()) {
            // A device or a pipe must be written to, not replaced.
            Ok((one(buffered(File::create(path)?)), None))
        } else {
            let behind_links = path.canonicalize().unwrap_or(path.to_owned());
            let staging = Staging::beside(&behind_links)?;
            Ok((one(staging.create(&behind_links)?), Some(staging)))
        }
    }

    pub fn write(&mut self, number: u64, parts: impl IntoIterator<Item = (Side, Part)>) -> Result<()> {
        let write = || {
            self.staging.as_ref().map(Staging::check_interrupt).transpose()?;
            let fill = |document: &mut Document<Stream>| {
                parts.into_iter().try_for_each(|(side, part)| document.push(side, part))
            };
            match (&mut self.target, &self.staging) {
                (Target::One(document), _) => fill(document),
                (Target::Numbered(pattern, digits), staging) => {
                    let path = pattern.to_string_lossy().replace(NUMBER, &format!("{number:0digits$}"));
                    let stream = staging
                        .as_ref()
                        .context("numbered files are always staged")?
                        .create(Path::new(&path))?;
                    let mut document = Document::new(self.format, stream);
                    fill(&mut document)?;
                    document.finish()
                }
            }
        };
        write().map_err(cannot_write(&self.name))
    }

    /// Completes every destination, and only then puts their files in place.
    pub fn finish_all(destinations: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut staged = Vec::new();
        for Self { name, target, staging, .. } in destinations {
            if let Target::One(document) = target {
                document.finish().map_err(cannot_write(&name))?;
            }
            staged.extend(staging.map(|staging| (name, staging)));
        }
        staged.into_iter().try_for_each(|(name, staging)| staging.commit().map_err(cannot_write(name)))
    }
}

pub fn is_numbered(path: &Path) -> bool {
    path.to_string_lossy().contains(NUMBER)
}

/// Turns a puzzle into what each destination takes. It is shared by the threads of a batch.
pub struct Renderer {
    content: Content,
    lowercase: bool,
    typesetter: Option<Typesetter>,
    /// The format and sides of each destination.
    orders: Vec<(Format, &'static [Side])>,
}

type Rendered = Vec<Vec<(Side, Part)>>;

impl Renderer {
    pub fn render(&self, item: &impl Printable) -> Result<Rendered> {
        let lower_case = self.lowercase.then(|| item.in_lower_case());
        let item = lower_case.as_ref().unwrap_or(item);
        let part = |format, side| {
            Ok((side, print::render(item, side, format, &self.content, self.typesetter.as_ref())?))
        };
        self.orders
            .iter()
            .map(|&(format, sides)| sides.iter().map(|&side| part(format, side)).collect())
            .collect()
    }
}

pub struct Output {
    pub renderer: Renderer,
    destinations: Vec<Destination>,
}

impl Output {
    /// Opens the destinations for `count` puzzles whose numbers end at `last_number`.
    pub fn open(
        options: &OutputOptions,
        content: Content,
        usual: Format,
        count: u64,
        last_number: u64,
    ) -> Result<Self> {
        let (path, key_path) = (options.output.as_deref(), options.key_path()?);
        let format = options.format_for(path, usual)?;
        // JSON always holds the key.
        let sides: &[Side] =
            if options.key && format != Format::Json { &[Side::Puzzle, Side::Key] } else { &[Side::Puzzle] };
        let mut orders = vec![(format, sides)];
        orders.extend(
            key_path
                .map(|path| options.format_for(Some(path), format))
                .transpose()?
                .map(|it| (it, &[Side::Key][..])),
        );

        let mut destinations = Vec::new();
        for (&(format, sides), path) in orders.iter().zip([path, key_path]) {
            if format.has_pages() && !path.is_some_and(is_numbered) {
                Document::check_page_count(count * sides.len() as u64)?;
            }
            destinations.push(Destination::open(path, format, last_number)?);
        }
        let typesetter =
            orders.iter().any(|(format, _)| format.has_pages()).then(|| options.typesetter()).transpose()?;
        Ok(Self {
            renderer: Renderer { content, lowercase: options.lowercase, typesetter, orders },
            destinations,
        })
    }

    pub fn write(&mut self, number: u64, item: &impl Printable) -> Result<()> {
        deliver(&mut self.destinations, number, self.renderer.render(item)?)
    }

    /// Makes, renders and writes a batch. `keep` chooses what of each item is passed to `kept`, in order.
    pub fn write_batch<T: Printable, K: Send>(
        &mut self,
        context: &Context,
        batch: &BatchOptions,
        make: impl Fn(u64) -> Result<T> + Sync,
        (keep, mut kept): (impl Fn(T) -> K + Sync, impl FnMut(K) -> Result<()>),
    ) -> Result<()> {
        let is_on_screen = self.destinations[0].staging.is_none() && io::stdout().is_terminal();
        let progress = context.progress(batch.count, "puzzles");
        let mut progress = if is_on_screen { progress.hidden() } else { progress };
        let made = |number| {
            let rendered = make(number).and_then(|item| Ok((self.renderer.render(&item)?, keep(item))));
            if batch.last() > 1 { rendered.with_context(|| format!("puzzle {number}")) } else { rendered }
        };
        batch::run(batch.numbers(), batch.jobs(), made, |number, (rendered, item)| {
            progress.advance();
            deliver(&mut self.destinations, number, rendered)?;
            kept(item)
        })
    }

    pub fn finish(self) -> Result<()> {
        Destination::finish_all(self.destinations)
    }

    /// The command that writes the key, if this one does not.
    pub fn key_notice(&self, new_seed: Option<&str>) -> Option<String> {
        let has_key =
            |(format, sides): &(Format, &[Side])| *format == Format::Json || sides.contains(&Side::Key);
        if self.renderer.orders.iter().any(has_key) {
            return None;
        }
        let mut words: Vec<String> =
            std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
        let end_of_options = words.iter().position(|word| word == "--").unwrap_or(words.len());
        let added = new_seed.into_iter().flat_map(|seed| ["--seed", seed]).chain(["--key"]);
        words.splice(end_of_options..end_of_options, added.map(str::to_owned));
        Some(format!(
            "For the answers, run: wordyard {}",
            shlex::try_join(words.iter().map(String::as_str)).ok()?
        ))
    }
}

fn deliver(destinations: &mut [Destination], number: u64, rendered: Rendered) -> Result<()> {
    destinations
        .iter_mut()
        .zip(rendered)
        .try_for_each(|(destination, parts)| destination.write(number, parts))
}
