use super::key_notice;
use super::layers::Layers;
use super::options::{Declare, PageUse, Scope, ScrambleSheetOptions};
use crate::diagnostic::Result;
use crate::jobs::{Context, generate};
use crate::print::Format;

/// Make sheets of scrambled words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble generate lemon grape mango --key
  wordyard scramble generate --theme animals --finale --key -o riddle.pdf
  wordyard scramble generate --theme space --hint clue --word-bank --count 3 --key -o space.pdf")]
pub struct Args {
    /// The words to scramble
    #[arg(value_name = "WORD", scope = Scope::Source)]
    words: Vec<String>,
    #[command(flatten)]
    options: ScrambleSheetOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let options = self.options;
        let words = options.word_choice(&self.words)?;
        let seed = options.seed.announced(context)?;
        let spec = options.scramble.spec(words.load(context, &seed)?, &seed);
        let page =
            options.output.page(context, PageUse::Worksheets, Some(&options.sheet), &spec.words.blocked)?;
        let output = options.output.output(Format::Text);
        generate::scrambles(context, spec, options.batch.batch().for_class(&page.names), &page, &output)?;
        key_notice::give(context, layers, &output, options.seed.if_new(&seed));
        Ok(())
    }
}
