use std::path::PathBuf;

use anyhow::Result;

use crate::import::{self, Column};
use crate::jobs::Context;
use crate::jobs::book::BookError;
use crate::jobs::output::{FontChoices, OutputSpec, Template, load_phrases};
use crate::print::layout::{KeysPerPage, PuzzlesPerPage, TypeSizes};
use crate::print::{Content, Footer, Format, KeyStyle, Listing, NameLine, PageLanguage, Paper, Style, png};
use crate::words::text::{one_line, printable};

/// clap turns `{n}` into a line break. A code that resets the text's style hides it from clap, and prints as nothing.
const OUTPUT_HELP: &str = "Write to a file; {\x1b[0mn} in its name makes one file for each puzzle, and so do {id} and {name}; {theme} makes one for each theme";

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
    /// The heading, which may have the placeholders of --output [default: the theme's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<Template>,
    /// Add the answers after the puzzles
    #[arg(long)]
    key: bool,
    /// Write the answers to a file of their own
    #[arg(long, value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// What to list [default: as a puzzle file has it, else words]
    #[arg(long, ignore_case = true)]
    pub show: Option<Listing>,
    /// Give each clue a line to write its answer on
    #[arg(long)]
    answer_lines: bool,
    /// List the answers at the foot of a sheet of clues or scrambles
    #[arg(long)]
    word_bank: bool,
    /// Your own instructions, in place of the usual ones
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// A note for the foot of each sheet
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// The language of the headings and instructions [default: that of the words, else English]
    #[arg(long, value_name = "TAG")]
    page_language: Option<PageLanguage>,
    /// Your own headings and instructions, in the format that `wordyard wording` prints
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// A class list. Each name gets a puzzle of its own, and is printed on it and on its key
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// The class list's column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name
    #[arg(long, value_name = "COLUMN", requires = "names")]
    names_column: Vec<Column>,
    /// Leave out the lines for a name and the date
    #[arg(long)]
    no_name_line: bool,
    /// Leave out the puzzle's number, ID and seed
    #[arg(long)]
    no_footer: bool,
    /// Print in lower case
    #[arg(long)]
    lowercase: bool,
    /// The look of the page [default: plain]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// How a key marks its answers [default: outline; shade in the classic style and on small grids]
    #[arg(long, ignore_case = true, value_name = "STYLE")]
    key_style: Option<KeyStyle>,
    /// A PNG or JPEG picture for the top of each sheet
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// Puzzles on each page [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<PuzzlesPerPage>,
    /// Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]
    #[arg(long, value_name = "N")]
    keys_per_page: Option<KeysPerPage>,
    /// Only the grid, cropped and with no background, to place in another program
    #[arg(long)]
    grid_only: bool,
    /// The resolution of a PNG, in dots per inch [default: 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(30..=2400))]
    dpi: Option<u16>,
    /// a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]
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
    pub fn spec(&self, context: &Context) -> Result<OutputSpec> {
        let names = match &self.names {
            Some(path) => {
                let (names, remarks) = import::names::read(context.input(path), &self.names_column)?;
                context.warnings(remarks);
                names
            }
            None => Vec::new(),
        };
        let phrases = load_phrases(context, self.page_language.as_ref(), self.wording.as_deref())?;
        Ok(OutputSpec {
            path: self.output.clone(),
            format: self.format,
            default_format: Format::Text,
            with_keys: self.key,
            key_path: self.key_file.clone(),
            title: self.title.clone(),
            content: Content { phrases, ..self.content() },
            lowercase: self.lowercase,
            paper: self.paper,
            type_sizes: if self.large_print { TypeSizes::LARGE } else { TypeSizes::REGULAR },
            fonts: FontChoices {
                body: self.font.clone(),
                heading: self.heading_font.clone(),
                grid: self.grid_font.clone(),
            },
            key_style: self.key_style,
            logo: self.logo.clone(),
            names,
            per_page: self.per_page.unwrap_or_default(),
            keys_per_page: self.keys_per_page,
            grid_only: self.grid_only,
            dpi: self.dpi.unwrap_or(png::DEFAULT_DPI),
        })
    }

    /// The title of a book or a chapter, which stands for no one puzzle.
    pub fn book_title(&self) -> Result<Option<String>, BookError> {
        self.title.as_ref().map(|title| title.fixed().map_err(BookError::PlaceholderInTitle)).transpose()
    }

    fn content(&self) -> Content {
        Content {
            show: self.show,
            word_bank: self.word_bank,
            answer_lines: self.answer_lines,
            style: self.style.unwrap_or_default(),
            instructions: self.instructions.as_deref().map(one_line),
            note: self.note.as_deref().map(printable),
            name_line: if self.no_name_line { NameLine::Omitted } else { NameLine::Blank },
            footer: if self.no_footer { Footer::Omitted } else { Footer::Printed },
            ..Content::default()
        }
    }
}
