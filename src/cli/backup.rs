use std::path::PathBuf;

use serde_json::json;

use super::options::ReportOptions;
use crate::diagnostic::Result;
use crate::jobs::{Context, backup};

/// Copy the database to a file, even while a server is using it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard backup backup.db\n  wordyard backup monday.db --db scores.db")]
pub struct Args {
    /// Where the copy goes. It replaces an earlier backup, but no other file
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    report: ReportOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        backup::run(context, &self.file)?;
        let (database, file) =
            (context.database_path()?.display().to_string(), self.file.display().to_string());
        context.notice(format!("Copied {database} to {file}."));
        self.report.write(context, "", &[json!({ "database": database, "file": file })])
    }
}
