use std::path::PathBuf;

use crate::diagnostic::Result;
use crate::jobs::{Context, backup};

/// Copy the database to a file, even while a server is using it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard backup backup.db\n  wordyard backup monday.db --db scores.db")]
pub struct Args {
    /// Where the copy goes. It replaces an earlier backup, but no other file
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        backup::run(context, &self.file)?;
        context.notice(format!("Copied {} to {}.", context.database_path()?.display(), self.file.display()));
        Ok(())
    }
}
