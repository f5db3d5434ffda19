use super::layers::Layers;
use super::options::{DailyOptions, Declare, PageUse, Scope, SearchOptions};
use super::{daily_kind, key_notice};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::id::PuzzleId;
use crate::jobs::{Context, generate};
use crate::print::{AnyPuzzle, Format};
use crate::scores::{Date, SearchKind};

/// Make word searches
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search generate --theme animals --seed 1 --key
  wordyard search generate cat dog \"guinea pig\" --size 10 --difficulty easy -o pets.pdf
  wordyard search generate --theme ocean --shape fish --finale -o ocean.pdf --key-file key.pdf
  wordyard search generate --daily --date 2027-03-01 -o monday.pdf
  wordyard search generate --words-file spelling.csv --count 100 --seed 7 --format json")]
pub struct Args {
    /// The words to hide
    #[arg(value_name = "WORD", scope = Scope::Source)]
    words: Vec<String>,
    #[command(flatten)]
    options: SearchOptions,
    /// Keep the puzzles, to print or play by ID
    #[arg(long, help_heading = "Output", scope = Scope::Command)]
    save: bool,
    #[command(flatten)]
    daily: DailyOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let kind = daily_kind::asked_in(layers);
        if let Some((kind, date)) = kind.zip(self.daily.date(kind.is_none())?) {
            return self.run_daily(context, layers, kind, date);
        }
        let options = &self.options;
        let seed = options.puzzle.seed.announced(context)?;
        let words = options.word_choice(&self.words)?;
        let output = options.output.output(Format::Text);
        let batch = options.batch.batch();
        if let Some(class) = options.output.class(context)? {
            let set = options.class_set(context, &class, words, &seed)?;
            let page =
                options.output.page_for(context, Some(&class), PageUse::Worksheets, None, &set.blocked)?;
            let batch = batch.for_class(&page.names);
            if self.save {
                let id = generate::and_save_class_set(context, &set, batch, &page, &output)?;
                tell_saved(context, id, set.puzzle_count());
            } else {
                generate::class_set(context, &set, batch, &page, &output)?;
            }
        } else {
            let spec = options.spec(context, words.load(context, &seed)?, &seed)?;
            let page = options.output.page(context, PageUse::Worksheets, None, &spec.words.blocked)?;
            if self.save {
                let id = generate::and_save_searches(context, spec, batch, &page, &output)?;
                tell_saved(context, id, batch.count);
            } else {
                generate::searches(context, spec, batch, &page, &output)?;
            }
        }
        key_notice::give(context, layers, &output, options.puzzle.seed.to_repeat(&seed));
        Ok(())
    }

    fn run_daily(&self, context: &Context, layers: &Layers, kind: SearchKind, date: Date) -> Result<()> {
        let options = &self.options;
        let page = options.output.page(context, PageUse::Worksheets, None, &[])?;
        let output = options.output.output(Format::Text);
        let batch = options.batch.batch().for_class(&page.names);
        let puzzle = dictionary::daily_puzzle(kind, date, "")?;
        if self.save {
            generate::and_save_copies(context, &puzzle, batch, &page, &output)?;
            context.notice(format!("Saved as {}.", puzzle.id()));
        } else {
            generate::copies(context, &AnyPuzzle::Search(puzzle), batch, &page, &output)?;
        }
        key_notice::give(context, layers, &output, self.daily.to_repeat(date));
        Ok(())
    }
}

fn tell_saved(context: &Context, last_id: Option<PuzzleId>, count: u64) {
    match last_id {
        Some(id) if count == 1 => context.notice(format!("Saved as {id}.")),
        _ => context.notice(format!("Saved {count} puzzles; `wordyard search list` shows them.")),
    }
}
