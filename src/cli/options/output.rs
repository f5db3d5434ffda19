use std::path::PathBuf;

use super::SheetOptions;
use super::declared::{Declare, FileUse, Scope};
use crate::diagnostic::Result;
use crate::import::Column;
use crate::jobs::Context;
use crate::jobs::book::BookError;
use crate::jobs::class::Class;
use crate::jobs::output::{OutputSpec, Sharing, load_font, load_phrases, read_picture};
use crate::print::{
    ChosenFonts, Dpi, Footer, Format, Hint, KeyStyle, KeysPerPage, Listing, NameLine, PageLanguage, PageSpec,
    Paper, PuzzlesPerPage, Style, Template,
};
use crate::words::ListOrder;
use crate::words::text::{one_line, printable};

/// clap turns `{n}` into a line break. A code that resets the text's style hides it from clap, and prints as nothing.
const OUTPUT_HELP: &str = "Write to a file; {\x1b[0mn} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    #[arg(
        short,
        long,
        value_name = "FILE",
        help = OUTPUT_HELP,
        scope = Scope::Document,
        file = FileUse::Write
    )]
    output: Option<PathBuf>,
    /// The format [default: by the file's extension; else text, or PDF for a book]
    #[arg(long, ignore_case = true, scope = Scope::Document)]
    format: Option<Format>,
    /// The heading, which may have the placeholders of --output [default: the theme's name]
    #[arg(long, value_name = "TEXT", scope = Scope::Title)]
    title: Option<Template>,
    /// Add the answers after the puzzles
    #[arg(long, scope = Scope::Document)]
    key: bool,
    /// Write the answers to a file of their own
    #[arg(long, value_name = "FILE", scope = Scope::Document, file = FileUse::Write)]
    key_file: Option<PathBuf>,
    /// What to list [default: as a puzzle file has it, else words]
    #[arg(long, ignore_case = true, scope = Scope::Page)]
    pub show: Option<Listing>,
    /// The order of the list or the clues [default: as a puzzle file has it, else sorted]
    #[arg(long, ignore_case = true, scope = Scope::Page)]
    pub order: Option<ListOrder>,
    /// Give each clue a line to write its answer on
    #[arg(long, scope = Scope::Page)]
    answer_lines: bool,
    /// List the answers at the foot of a sheet of clues or scrambles
    #[arg(long, scope = Scope::Page)]
    word_bank: bool,
    /// Your own instructions, in place of the usual ones
    #[arg(long, value_name = "TEXT", scope = Scope::Page)]
    instructions: Option<String>,
    /// A note for the foot of each sheet
    #[arg(long, value_name = "TEXT", scope = Scope::Page)]
    note: Option<String>,
    /// The language of the headings and instructions [default: that of the words, else English]
    #[arg(long, value_name = "TAG", scope = Scope::Page)]
    page_language: Option<PageLanguage>,
    /// Your own headings and instructions, in the format that `wordyard wording` prints
    #[arg(long, value_name = "FILE", scope = Scope::Page, file = FileUse::Read)]
    wording: Option<PathBuf>,
    /// A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty
    #[arg(long, value_name = "FILE", scope = Scope::Page, file = FileUse::Read)]
    pub names: Option<PathBuf>,
    /// The class list's column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name
    #[arg(long, value_name = "COLUMN", requires = "names", scope = Scope::Page)]
    names_column: Vec<Column>,
    /// Give one puzzle, and one key, to the pupils who have the same group and level
    #[arg(long, requires = "names", scope = Scope::Page)]
    same_puzzle: bool,
    /// Leave out the lines for a name and the date
    #[arg(long, scope = Scope::Page)]
    no_name_line: bool,
    /// Leave out the puzzle's number, ID and seed
    #[arg(long, scope = Scope::Page)]
    no_footer: bool,
    /// Print in lower case
    #[arg(long, scope = Scope::Page)]
    lowercase: bool,
    /// The look of the page [default: plain]
    #[arg(long, ignore_case = true, scope = Scope::Page)]
    pub style: Option<Style>,
    /// How a key marks its answers [default: outline; shade in the classic style and on small grids]
    #[arg(long, ignore_case = true, value_name = "STYLE", scope = Scope::Page)]
    key_style: Option<KeyStyle>,
    /// A PNG or JPEG picture for the top of each sheet
    #[arg(long, value_name = "FILE", scope = Scope::Document, file = FileUse::Read)]
    logo: Option<PathBuf>,
    /// Puzzles on each page [default: 1]
    #[arg(long, value_name = "N", scope = Scope::Page)]
    per_page: Option<PuzzlesPerPage>,
    /// Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]
    #[arg(long, value_name = "N", scope = Scope::Page)]
    keys_per_page: Option<KeysPerPage>,
    /// Only the grid, cropped and with no background, to place in another program
    #[arg(long, scope = Scope::Page)]
    grid_only: bool,
    /// The resolution of a PNG, in dots per inch [default: 300]
    #[arg(
        long, value_name = "N", value_parser = clap::value_parser!(u16).range(30..=2400),
        scope = Scope::Document
    )]
    dpi: Option<u16>,
    /// a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]
    #[arg(long, value_name = "SIZE", scope = Scope::Document)]
    paper: Option<Paper>,
    /// Set the grid and list in 18 pt or more
    #[arg(long, scope = Scope::Page)]
    large_print: bool,
    /// An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection
    #[arg(long, value_name = "NAME|FILE", scope = Scope::Page, file = FileUse::ReadIfFound)]
    font: Option<PathBuf>,
    /// Another font for titles and headings
    #[arg(long, value_name = "NAME|FILE", scope = Scope::Page, file = FileUse::ReadIfFound)]
    heading_font: Option<PathBuf>,
    /// Another font for the letters of the grid
    #[arg(long, value_name = "NAME|FILE", scope = Scope::Page, file = FileUse::ReadIfFound)]
    grid_font: Option<PathBuf>,
}

/// What a page is for, which decides the files that are read for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageUse {
    /// Sheets by themselves. Fonts and the logo are read only if they go to a format for paper.
    Worksheets,
    /// The pages of a book that belong to no chapter, one of which has the logo.
    Book,
    Chapter,
}

impl OutputOptions {
    /// `default_format` serves when neither a flag nor a file's name decides.
    pub fn output(&self, default_format: Format) -> OutputSpec {
        OutputSpec {
            path: self.output.clone(),
            format: self.format,
            default_format,
            with_keys: self.key,
            key_path: self.key_file.clone(),
            sharing: self.sharing(),
        }
    }

    /// `sheet` is given for scramble sheets, on which `--show` does the nearest thing that it can.
    pub fn page(
        &self,
        context: &Context,
        page_use: PageUse,
        sheet: Option<&SheetOptions>,
        blocked: &[String],
    ) -> Result<PageSpec> {
        self.page_for(context, self.class(context)?.as_ref(), page_use, sheet, blocked)
    }

    /// As [`Self::page`], when the class list has been read already.
    pub fn page_for(
        &self,
        context: &Context,
        class: Option<&Class>,
        page_use: PageUse,
        sheet: Option<&SheetOptions>,
        blocked: &[String],
    ) -> Result<PageSpec> {
        let is_worksheet = page_use == PageUse::Worksheets;
        let is_for_paper = !is_worksheet || self.output(Format::Text).is_for_paper()?;
        let font = |choice: &Option<PathBuf>| {
            choice.as_ref().filter(|_| is_for_paper).map(|choice| load_font(context, choice)).transpose()
        };
        let logo = self.logo.as_ref().filter(|_| is_for_paper && page_use != PageUse::Chapter);
        let lists_words = matches!(self.show, Some(Listing::Words | Listing::Both));
        Ok(PageSpec {
            // A book's or a chapter's title is not that of its puzzles.
            title: self.title.clone().filter(|_| is_worksheet),
            show: self.show,
            order: self.order,
            blocked: blocked.into(),
            hint: sheet.map_or(Hint::None, |sheet| sheet.hint(self.show)),
            word_bank: self.word_bank || (sheet.is_some() && lists_words),
            answer_lines: self.answer_lines,
            instructions: self.instructions.as_deref().map(one_line),
            note: self.note.as_deref().map(printable),
            names: class.map(Class::names).unwrap_or_default().into(),
            name_line: if self.no_name_line { NameLine::Omitted } else { NameLine::Blank },
            footer: if self.no_footer { Footer::Omitted } else { Footer::Printed },
            phrases: load_phrases(context, self.page_language.as_ref(), self.wording.as_deref())?,
            lowercase: self.lowercase,
            style: self.style.unwrap_or_default(),
            key_style: self.key_style,
            large_print: self.large_print,
            paper: self.paper.unwrap_or_else(usual_paper),
            per_page: self.per_page.unwrap_or_default(),
            keys_per_page: self.keys_per_page,
            grid_only: self.grid_only,
            dpi: self.dpi.map(Dpi).unwrap_or_default(),
            fonts: ChosenFonts {
                body: font(&self.font)?,
                heading: font(&self.heading_font)?,
                grid: font(&self.grid_font)?,
            },
            logo: logo.map(|path| read_picture(context, path)).transpose()?,
        })
    }

    /// The title of a book or a chapter, which stands for no one puzzle.
    pub fn book_title(&self) -> Result<Option<String>, BookError> {
        self.title.as_ref().map(|title| title.fixed().map_err(BookError::PlaceholderInTitle)).transpose()
    }

    pub fn sharing(&self) -> Sharing {
        if self.same_puzzle { Sharing::SamePuzzle } else { Sharing::OwnPuzzle }
    }

    pub fn class(&self, context: &Context) -> Result<Option<Class>> {
        self.names.as_ref().map(|path| Class::read(context, path, &self.names_column)).transpose()
    }
}

/// The paper that is usual in the user's locale.
pub fn usual_paper() -> Paper {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let named = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(variable);
    Paper::for_locale(&named.or_else(sys_locale::get_locale).unwrap_or_default())
}
