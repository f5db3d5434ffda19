use anyhow::Result;

use super::key_notice;
use super::options::OutputOptions;
use crate::jobs::{Context, reprint};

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
        let output = self.output.spec(context)?;
        reprint::searches(context, &self.puzzles, self.output.title.as_deref(), &output)?;
        key_notice::give(context, &output, None);
        Ok(())
    }
}
