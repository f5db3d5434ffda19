use std::path::PathBuf;

use super::key_notice;
use super::layers::Layers;
use super::options::{OutputOptions, PageUse, SheetOptions};
use crate::diagnostic::Result;
use crate::id::PuzzleKind;
use crate::jobs::{Context, reprint};
use crate::print::Format;

/// Print scramble sheets again from their files, in any format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble print sheets.json --key -o sheets.pdf
  wordyard scramble print sheets.json --hint first-letter --word-bank -o easier.docx")]
pub struct Args {
    /// A file written with scramble generate --format json; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    sheet: SheetOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let page = self.output.page(context, PageUse::Worksheets, Some(&self.sheet), &[])?;
        let output = self.output.output(Format::Text);
        reprint::files(context, PuzzleKind::Scramble, &self.files, &page, &output)?;
        key_notice::give(context, layers, &output, Vec::new());
        Ok(())
    }
}
