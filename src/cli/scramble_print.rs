use std::path::PathBuf;

use anyhow::Result;

use super::key_notice;
use super::options::{OutputOptions, SheetOptions};
use crate::jobs::{Context, reprint};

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
    pub fn run(self, context: &Context) -> Result<()> {
        let output = self.sheet.output_spec(context, &self.output)?;
        reprint::sheets(context, &self.files, &output)?;
        key_notice::give(context, &output, None);
        Ok(())
    }
}
