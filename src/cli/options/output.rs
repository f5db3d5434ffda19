use std::path::PathBuf;

use crate::jobs::output::{FontChoices, OutputSpec};
use crate::print::layout::TypeSizes;
use crate::print::{Content, Format, Paper};
use crate::search::Show;

/// clap turns `{n}` into a line break. A code that resets the text's style hides it from clap, and prints as nothing.
const OUTPUT_HELP: &str = "Write to a file; {\x1b[0mn} in its name makes one file for each puzzle";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    #[arg(
        short,
        long,
        value_name = "FILE",
        help = OUTPUT_HELP
    )]
    output: Option<PathBuf>,
    /// The format [default: by the file's extension; else text, or PDF for a book]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// The heading [default: the theme's name]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Add the answers after the puzzles
    #[arg(long)]
    key: bool,
    /// Write the answers to a file of their own
    #[arg(long, value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// What to list [default: words]
    #[arg(long, ignore_case = true)]
    pub show: Option<Show>,
    /// Print in lower case
    #[arg(long)]
    lowercase: bool,
    /// a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Set the grid and list in 18 pt or more
    #[arg(long)]
    large_print: bool,
    /// An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection
    #[arg(long, value_name = "NAME|FILE")]
    font: Option<PathBuf>,
    /// Another font for titles and headings
    #[arg(long, value_name = "NAME|FILE")]
    heading_font: Option<PathBuf>,
    /// Another font for the letters of the grid
    #[arg(long, value_name = "NAME|FILE")]
    grid_font: Option<PathBuf>,
}

impl OutputOptions {
    pub fn spec(&self) -> OutputSpec {
        OutputSpec {
            path: self.output.clone(),
            format: self.format,
            default_format: Format::Text,
            with_keys: self.key,
            key_path: self.key_file.clone(),
            content: Content { show: self.show.unwrap_or_default(), ..Content::default() },
            lowercase: self.lowercase,
            paper: self.paper,
            type_sizes: if self.large_print { TypeSizes::LARGE } else { TypeSizes::REGULAR },
            fonts: FontChoices {
                body: self.font.clone(),
                heading: self.heading_font.clone(),
                grid: self.grid_font.clone(),
            },
        }
    }
}
