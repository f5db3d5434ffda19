use std::io::{BufRead, BufReader, Seek, Write};

use anyhow::{Result, bail};
use tempfile::SpooledTempFile;

use super::context::Context;
use super::is_closed_pipe;
use super::options::{BatchOptions, OutputOptions, PuzzleOptions, SourceOptions};
use super::output::Output;
use crate::print::Format;
use crate::search::{Generator, Puzzle, Show};

/// Make word searches
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search generate --theme animals --seed 1 --key
  wordyard search generate cat dog \"guinea pig\" --size 10 --difficulty easy -o pets.pdf
  wordyard search generate --theme ocean --shape fish --finale -o ocean.pdf --key-file key.pdf
  wordyard search generate --words-file spelling.csv --count 100 --seed 7 --format json")]
pub struct Args {
    /// The words to hide
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    output: OutputOptions,
    /// Keep the puzzles, to print or play by ID
    #[arg(long, help_heading = "Output")]
    save: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { words, source, puzzle, batch, output: options, save } = self;
        options.check_spares(source.words_file.as_ref())?;
        let seed = puzzle.seed.announced(context)?;
        let mut words = source.load(
            context,
            &words,
            &seed,
            puzzle.spelling.language(),
            puzzle.difficulty.unwrap_or_default(),
        )?;
        words.title = options.title.clone().or(words.title);
        let source =
            source.source(context, &mut words, batch.repeats(), options.show == Some(Show::Clues))?;
        let generator = Generator::new(puzzle.request(source, &words, &seed)?, batch.last())?;
        context.notices(generator.notices());

        let mut output = Output::open(&options, options.content(), Format::Text, batch.count, batch.last())?;
        let key_notice = output.key_notice(puzzle.seed.seed.is_none().then_some(&seed));
        let make = |number| Ok(generator.puzzle(number)?);
        if save {
            let saved = write_and_save(context, &batch, &mut output, make)?;
            output.finish()?;
            context.notice(saved);
        } else {
            output.write_batch(context, &batch, make, (drop, Ok))?;
            output.finish()?;
        }
        context.notices(key_notice);
        Ok(())
    }
}

/// Saves all of a batch or none, and says what it saved. The puzzles wait in a temporary file, so that a
/// slow reader of the output never keeps the database locked.
fn write_and_save(
    context: &Context,
    batch: &BatchOptions,
    output: &mut Output,
    make: impl Fn(u64) -> Result<Puzzle> + Sync,
) -> Result<String> {
    // A database that cannot be used is refused before anything is printed.
    context.store_to_read()?;
    let mut waiting = SpooledTempFile::new(1 << 20);
    let keep = |json: serde_json::Result<Vec<u8>>| Ok(waiting.write_all(&[json?, vec![b'\n']].concat())?);
    match output.write_batch(context, batch, make, (|puzzle: Puzzle| puzzle.to_json(), keep)) {
        Err(error) if is_closed_pipe(&error) => {
            bail!("the output was closed early, so nothing was saved; write it to a file with -o")
        }
        outcome => outcome?,
    }
    waiting.rewind()?;
    let (store, mut notice) = (context.store()?, String::new());
    store.write(|| {
        BufReader::new(waiting).lines().try_for_each(|json| {
            let puzzle = Puzzle::from_json(&json?)?;
            notice = format!("Saved as {}.", puzzle.id());
            store.save_puzzle(&puzzle)
        })
    })?;
    Ok(if batch.count == 1 {
        notice
    } else {
        format!("Saved {} puzzles; `wordyard search list` shows them.", batch.count)
    })
}
