use anyhow::Result;

use super::terminal::say;
use crate::jobs::Context;
use crate::print::table::{self, TableFormat};

/// List the saved puzzles, newest first
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard search list\n  wordyard search list --format json")]
pub struct Args {
    /// How to print the list
    #[arg(long, default_value = "table", ignore_case = true)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let puzzles = context.store_to_read()?.puzzles()?;
        if puzzles.is_empty() {
            context.notice("No puzzles are saved yet; add --save to `wordyard search generate`.");
        }
        say(table::render(self.format, &["id", "title", "difficulty", "size", "words", "saved"], &puzzles)?)
    }
}
