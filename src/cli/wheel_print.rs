use std::path::PathBuf;

use super::key_notice;
use super::layers::Layers;
use super::options::{OutputOptions, PageUse};
use crate::diagnostic::Result;
use crate::id::PuzzleKind;
use crate::jobs::{Context, reprint};
use crate::print::Format;

/// Print word wheels again from their files, in any format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard wheel print wheels.json --per-page 2 --key -o wheels.pdf")]
pub struct Args {
    /// A file written with wheel generate --format json; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        refuse_list_options(layers)?;
        let page = self.output.page(context, PageUse::Worksheets, None, &[])?;
        let output = self.output.output(Format::Text);
        reprint::files(context, PuzzleKind::Wheel, &self.files, &page, &output)?;
        key_notice::give(context, layers, &output, Vec::new());
        Ok(())
    }
}

/// In the file of defaults they are meant for other puzzles, so only those that are typed are refused.
pub fn refuse_list_options(layers: &Layers) -> Result<()> {
    let is_for_lists = |name: &&str| ["show", "order", "word-bank", "key-style"].contains(name);
    match layers.command_line.iter().map(|setting| setting.name.as_str()).find(is_for_lists) {
        Some(name) => Err(
            misuse!("not_for_wheels", "a wheel has no list and no grid, so --{name} does not apply"; "leave it out"),
        ),
        None => Ok(()),
    }
}
