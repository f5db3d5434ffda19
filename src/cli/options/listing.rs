//! Where a listing or a report goes, and in which format.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use serde_json::Value;

use super::declared::{Declare, FileUse, Scope};
use crate::diagnostic::{Diagnostic, Result};
use crate::jobs::Context;
use crate::jobs::output::{ListingOutput, Mark};
use crate::print::table::{self, TableFormat};

#[derive(clap::Args)]
pub struct ListingFile {
    /// Write to a file. As CSV it opens in Excel with its accents
    #[arg(short = 'o', long = "output", value_name = "FILE", scope = Scope::Target, file = FileUse::Write)]
    pub path: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ListingOptions {
    /// The format [default: by the file's extension, else table]
    #[arg(long, ignore_case = true, scope = Scope::Command)]
    format: Option<TableFormat>,
    #[command(flatten)]
    file: ListingFile,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

// For a command that says what it did. A `format` in the file of defaults is meant for other commands.
#[derive(Clone, Copy, clap::Args)]
pub struct ReportOptions {
    /// How to print the report
    #[arg(long, default_value = "text", ignore_case = true, scope = Scope::Target)]
    format: ReportFormat,
}

impl ReportOptions {
    pub fn is_json(self) -> bool {
        self.format == ReportFormat::Json
    }

    /// Prints the text, or else the records as a listing has them.
    pub fn write(self, context: &Context, text: impl AsRef<[u8]>, records: &[Value]) -> Result<()> {
        let output = ListingOutput::open(context, None, Mark::Never)?;
        match self.format {
            ReportFormat::Text => output.finish_with(text),
            ReportFormat::Json => output.finish_with(table::render(TableFormat::Json, &[], records)?),
        }
    }
}

impl ListingFile {
    /// In lower case. It is empty if there is no file.
    pub fn extension(&self) -> String {
        let extension = self.path.as_ref().and_then(|path| path.extension());
        extension.unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn open(&self, context: &Context, mark: Mark) -> Result<ListingOutput> {
        ListingOutput::open(context, self.path.as_deref(), mark)
    }
}

impl ListingOptions {
    pub fn format(&self) -> Result<TableFormat, Diagnostic> {
        match (self.format, self.file.extension().as_str()) {
            (Some(format), _) => Ok(format),
            (None, "" | "txt") => Ok(TableFormat::Table),
            (None, "csv") => Ok(TableFormat::Csv),
            (None, "json" | "jsonl") => Ok(TableFormat::Json),
            (None, other) => Err(misuse!("listing_format", "a listing cannot be a .{other} file";
                "end its name in .csv, .json or .txt")),
        }
    }

    /// The width of the window, if the listing goes to one and no format was asked for.
    pub fn window_columns(&self) -> Option<usize> {
        let is_for_a_reader = self.format.is_none() && self.file.path.is_none() && io::stdout().is_terminal();
        let columns = || crossterm::terminal::size().ok().map(|(columns, _)| columns).filter(|&it| it > 0);
        is_for_a_reader.then(|| columns().map_or(80, usize::from))
    }

    pub fn open(&self, context: &Context) -> Result<ListingOutput> {
        let mark = if self.format()? == TableFormat::Csv { Mark::WhenNeeded } else { Mark::Never };
        self.file.open(context, mark)
    }

    pub fn write(&self, context: &Context, text: impl AsRef<[u8]>) -> Result<()> {
        self.open(context)?.finish_with(text)
    }
}
