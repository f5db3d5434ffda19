use anyhow::Result;

use super::context::Context;
use super::options::{BatchOptions, OutputOptions, PuzzleOptions, SourceOptions};
use super::output::Output;
use crate::print::Format;
use crate::search::{Generator, Puzzle, Show};
use crate::words::text::count;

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
        let seed = puzzle.seed.announced(context)?;
        let mut words = source.load(
            context,
            &words,
            &seed,
            puzzle.spelling.language(),
            puzzle.difficulty.unwrap_or_default(),
        )?;
        words.title = options.title.clone().or(words.title);
        let source = source.source(&mut words, batch.repeats(), options.show == Some(Show::Clues))?;
        let generator = Generator::new(puzzle.request(source, &words, &seed)?, batch.last())?;
        generator.notices().iter().for_each(|notice| context.notice(notice));

        let mut output = Output::open(&options, options.content(), Format::Text, batch.count, batch.last())?;
        let key_notice = output.key_notice(puzzle.seed.seed.is_none().then_some(&seed));
        let make = |number| Ok(generator.puzzle(number)?);
        if save {
            let (store, mut last_id) = (context.store()?, None);
            store.write(|| {
                let keep = |puzzle: Puzzle| {
                    last_id = Some(puzzle.id());
                    store.save_puzzle(&puzzle)
                };
                output.write_batch(context, &batch, make, (|puzzle| puzzle, keep))?;
                output.finish()
            })?;
            context.notice(match last_id {
                Some(id) if batch.count == 1 => format!("Saved as {id}."),
                _ => format!(
                    "Saved {}; `wordyard search list` shows them.",
                    count(batch.count as usize, "puzzle")
                ),
            });
        } else {
            output.write_batch(context, &batch, make, (drop, Ok))?;
            output.finish()?;
        }
        key_notice.into_iter().for_each(|notice| context.notice(notice));
        Ok(())
    }
}
