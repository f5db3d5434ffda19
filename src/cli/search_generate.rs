use anyhow::Result;

use super::key_notice;
use super::options::{BatchOptions, OutputOptions, PageUse, PuzzleOptions, SourceOptions};
use crate::jobs::{Context, generate};
use crate::print::Format;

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
        let seed = self.puzzle.seed.announced(context)?;
        let mut words = self.source.choice(&self.words, &self.puzzle.spelling, self.puzzle.difficulty())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = self.output.show.unwrap_or_default().needs_clues();
        let spec = self.puzzle.spec(context, words.load(context, &seed)?, &seed)?;
        let page = self.output.page(context, PageUse::Worksheets, None, &spec.words.blocked)?;
        let output = self.output.output(Format::Text);
        let batch = self.batch.batch().for_class(&page.names);

        if self.save {
            match generate::and_save_searches(context, spec, batch, &page, &output)? {
                Some(id) if batch.count == 1 => context.notice(format!("Saved as {id}.")),
                _ => context
                    .notice(format!("Saved {} puzzles; `wordyard search list` shows them.", batch.count)),
            }
        } else {
            generate::searches(context, spec, batch, &page, &output)?;
        }
        key_notice::give(context, &output, self.puzzle.seed.if_new(&seed));
        Ok(())
    }
}
