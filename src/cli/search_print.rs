use std::path::Path;

use anyhow::{Context as _, Result};

use super::context::Context;
use super::options::OutputOptions;
use super::output::Output;
use crate::id::PuzzleId;
use crate::import;
use crate::print::Format;
use crate::search::Puzzle;

/// Print saved puzzles or puzzle files again, in any format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search print puzzles.json --key -o puzzles.pdf
  wordyard search print 7K3M-Q9TB-X2 --large-print -o large.pdf")]
pub struct Args {
    /// The ID of a saved puzzle, or a file written with --format json; - is standard input
    #[arg(value_name = "ID|FILE", required = true)]
    puzzles: Vec<String>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        // All are read first, so that a damaged one is refused before anything is printed.
        let mut puzzles = Vec::new();
        for name in &self.puzzles {
            puzzles.extend(load(context, name)?);
        }
        let count = puzzles.len() as u64;
        let mut output = Output::open(&self.output, self.output.content(), Format::Text, count, count)?;
        for (number, mut puzzle) in (1..).zip(puzzles) {
            if let Some(title) = &self.output.title {
                puzzle = puzzle.retitled(title);
            }
            output.write(number, &puzzle).with_context(|| format!("puzzle {}", puzzle.id()))?;
        }
        let key_notice = output.key_notice(None);
        output.finish()?;
        context.notices(key_notice);
        Ok(())
    }
}

/// The ID that a name stands for, unless there is a file of that name.
pub fn as_id(name: &str) -> Option<PuzzleId> {
    name.parse().ok().filter(|_| !Path::new(name).exists())
}

/// The saved puzzle with this ID, or the puzzles in this file.
pub fn load(context: &Context, name: &str) -> Result<Vec<Puzzle>> {
    let Some(id) = as_id(name) else { return import::puzzles::read(Path::new(name)) };
    let saved = context.store_to_read()?.puzzle(id)?;
    Ok(vec![
        saved.with_context(|| {
            format!("no puzzle {id} is saved; `wordyard search list` shows those that are")
        })?,
    ])
}
