//! The output formats.

use super::{PageSpec, Style};

/// The format of a file of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain text.
    Text,
    /// A puzzle file, which has the answers in it.
    Json,
    /// A table with one letter in each cell.
    Csv,
    /// Pages to print.
    Pdf,
    /// The pages one below the other, as a drawing.
    Svg,
    /// The pages one below the other, as a picture.
    Png,
    /// A Word document, with one whole sheet on each page.
    Docx,
    /// A game to play in a browser.
    Html,
}

impl Format {
    pub(crate) const MAX_PDF_PAGES: u64 = 5000;

    /// Every format, in the order that messages list them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        // A `match`, and not an array, so that the compiler notices a format that is missing.
        std::iter::successors(Some(Self::Text), |format| match format {
            Self::Text => Some(Self::Json),
            Self::Json => Some(Self::Csv),
            Self::Csv => Some(Self::Pdf),
            Self::Pdf => Some(Self::Svg),
            Self::Svg => Some(Self::Png),
            Self::Png => Some(Self::Docx),
            Self::Docx => Some(Self::Html),
            Self::Html => None,
        })
    }

    /// The endings of file names that stand for the format, the usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt", "text"],
            Self::Json => &["json", "jsonl", "ndjson"],
            Self::Csv => &["csv"],
            Self::Pdf => &["pdf"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Docx => &["docx"],
            Self::Html => &["html", "htm"],
        }
    }

    /// Whether it is drawn from the one page layout.
    pub(crate) fn has_pages(self) -> bool {
        match self {
            Self::Pdf | Self::Svg | Self::Png => true,
            Self::Text | Self::Json | Self::Csv | Self::Docx | Self::Html => false,
        }
    }

    /// Whether it is made for paper, and so needs fonts.
    pub(crate) fn is_for_paper(self) -> bool {
        self.has_pages() || self == Self::Docx
    }

    /// The most pages that a file may have, where they are all held in memory: by this program until it is
    /// written, or by the browser that opens it.
    pub(crate) fn max_pages(self) -> Option<u64> {
        match self {
            Self::Pdf | Self::Svg => Some(Self::MAX_PDF_PAGES),
            Self::Html => Some(5000),
            Self::Docx => Some(400),
            Self::Png => Some(20),
            Self::Text | Self::Json | Self::Csv => None,
        }
    }

    /// The most cells and lines of text that a file may have, where this program holds them all in memory.
    pub(crate) fn max_cells(self) -> Option<usize> {
        match self {
            Self::Pdf | Self::Svg | Self::Png => Some(10_000_000),
            Self::Docx => Some(500_000),
            Self::Text | Self::Json | Self::Csv | Self::Html => None,
        }
    }

    /// The infant style is in lower case wherever it is printed. A puzzle file has no style.
    pub(crate) fn is_lower_case(self, page: &PageSpec) -> bool {
        page.lowercase || (page.style == Style::Infant && self != Self::Json)
    }

    /// Whether a terminal could not show it.
    pub(crate) fn is_binary(self) -> bool {
        match self {
            Self::Pdf | Self::Png | Self::Docx => true,
            Self::Text | Self::Json | Self::Csv | Self::Svg | Self::Html => false,
        }
    }

    /// Whether a puzzle in this format has its answers inside it, so that no key need follow.
    pub(crate) fn holds_key(self) -> bool {
        match self {
            Self::Json => true,
            Self::Text | Self::Csv | Self::Pdf | Self::Svg | Self::Png | Self::Docx | Self::Html => false,
        }
    }
}
