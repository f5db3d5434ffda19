use std::path::PathBuf;

use super::key_notice;
use super::layers::Layers;
use super::options::{Declare, FileUse, OutputOptions, PageUse, Scope};
use crate::diagnostic::Result;
use crate::jobs::words::read_block_files;
use crate::jobs::{Context, reprint};
use crate::print::Format;
use crate::words::Language;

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
    /// Keep the words in this file out of scrambled words and words with gaps; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::BlockList, file = FileUse::Read)]
    block: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let blocked = read_block_files(context, &self.block, Language::default())?;
        let page = self.output.page(context, PageUse::Worksheets, None, &blocked)?;
        let output = self.output.output(Format::Text);
        reprint::searches(context, &self.puzzles, &page, &output)?;
        key_notice::give(context, layers, &output, Vec::new());
        Ok(())
    }
}
