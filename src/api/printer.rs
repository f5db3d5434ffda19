//! Worksheets as PDF, SVG, PNG and DOCX, in a style and with text of the caller's own.

use std::sync::Arc;

use super::{Error, ErrorKind, Pages, Puzzle};
use crate::print::layout::{self, Arrangement, KeysPerPage, PageList, PuzzlesPerPage, TypeSizes, Typesetter};
use crate::print::wording::Wording;
use crate::print::{
    Content, FontError, Fonts, Footer, KeyStyle, Listing, NameLine, Page, PageLanguage, Paper, Phrases,
    Picture, Side, Style, docx, pdf, png, svg, wording,
};
use crate::words::text::{one_line, printable};

/// Prints puzzles as `wordyard search print` does. It needs the `print` feature.
///
/// ```
/// use wordyard::{Listing, Pages, Printer, Style, WordSearch};
///
/// let puzzles = WordSearch::from_theme("pets")?.batch(2)?.collect::<Result<Vec<_>, _>>()?;
/// let printer = Printer::new("a4")?.style(Style::Classic).listing(Listing::Scrambled).note("Due on Friday");
/// let printer = printer.names(["Ada", "Ben"]).per_page(2)?;
///
/// let svg = printer.to_svg(&puzzles, Pages::PuzzleAndKey)?;
/// assert_eq!(svg.matches("Due on Friday").count(), 2);
/// assert_eq!(svg.matches(">Ben").count(), 2, "on his sheet and on his key");
/// assert!(printer.to_pdf(&puzzles, Pages::Puzzle)?.starts_with(b"%PDF"));
/// assert!(printer.to_png(&puzzles, Pages::Key, 30)?.starts_with(b"\x89PNG"));
/// assert!(Printer::new("a4")?.to_docx(&puzzles, Pages::Puzzle)?.starts_with(b"PK"));
/// # Ok::<(), wordyard::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer {
    paper: Paper,
    content: Content,
    sizes: TypeSizes,
    key_style: Option<KeyStyle>,
    logo: Option<Arc<Picture>>,
    names: Vec<String>,
    per_page: PuzzlesPerPage,
    keys_per_page: Option<KeysPerPage>,
    is_grid_only: bool,
}

impl Printer {
    /// Plain pages on paper such as `a4`, `letter-landscape` or `6x9in`.
    pub fn new(paper: &str) -> Result<Self, Error> {
        Ok(Self {
            paper: paper.parse().map_err(Error::bad_input)?,
            content: Content::default(),
            sizes: TypeSizes::REGULAR,
            key_style: None,
            logo: None,
            names: Vec::new(),
            per_page: PuzzlesPerPage::One,
            keys_per_page: None,
            is_grid_only: false,
        })
    }

    /// Sets the look of the page.
    pub fn style(mut self, style: Style) -> Self {
        self.content.style = style;
        self
    }

    /// Sets how keys mark their answers, which otherwise suits the style and the size of the grid.
    pub fn key_style(self, key_style: KeyStyle) -> Self {
        Self { key_style: Some(key_style), ..self }
    }

    /// Sets what is listed with each grid, in place of what its puzzle file says.
    pub fn listing(mut self, listing: Listing) -> Self {
        self.content.show = Some(listing);
        self
    }

    /// Keeps these words out of scrambled words and words with gaps. A puzzle brings those that it was made
    /// with, unless it was read from a file, which never holds them.
    pub fn block(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.content.blocked =
            self.content.blocked.iter().cloned().chain(words.into_iter().map(Into::into)).collect();
        self
    }

    /// Gives each clue a line to write its answer on.
    pub fn answer_lines(mut self) -> Self {
        self.content.answer_lines = true;
        self
    }

    /// Lists the answers to the clues in a box, to choose from.
    pub fn word_bank(mut self) -> Self {
        self.content.word_bank = true;
        self
    }

    /// Sets the grid in 18 pt or more, and nothing in less than 16 pt.
    pub fn large_print(self) -> Self {
        Self { sizes: TypeSizes::LARGE, ..self }
    }

    /// Sets the language of the fixed text by a tag such as `es`. It is otherwise the puzzle's.
    pub fn page_language(mut self, tag: &str) -> Result<Self, Error> {
        let language: PageLanguage = tag.parse().map_err(Error::bad_input)?;
        self.content.phrases = Phrases::new(Some(&language), None).map_err(Error::bad_input)?;
        Ok(self)
    }

    /// Replaces the usual instructions.
    pub fn instructions(mut self, text: &str) -> Self {
        self.content.instructions = Some(one_line(text));
        self
    }

    /// Adds a note at the foot of each sheet.
    pub fn note(mut self, text: &str) -> Self {
        self.content.note = Some(printable(text));
        self
    }

    /// Adds a picture at the top of each sheet, from the contents of a PNG or JPEG file.
    pub fn logo(self, file: Vec<u8>) -> Result<Self, Error> {
        Ok(Self { logo: Some(Arc::new(Picture::new(file).map_err(Error::bad_input)?)), ..self })
    }

    /// Prints a name on each puzzle and its key, in order. Puzzles past the last name have none.
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { names: names.into_iter().map(|name| one_line(name.as_ref())).collect(), ..self }
    }

    /// Leaves out the lines for a name and the date.
    pub fn without_name_line(mut self) -> Self {
        self.content.name_line = NameLine::Omitted;
        self
    }

    /// Leaves out each puzzle's number, ID and seed.
    pub fn without_footer(mut self) -> Self {
        self.content.footer = Footer::Omitted;
        self
    }

    /// Sets 1, 2 or 4 puzzles on a page, and as many keys unless [`Self::keys_per_page`] says otherwise.
    pub fn per_page(self, count: usize) -> Result<Self, Error> {
        let per_page = match count {
            1 => PuzzlesPerPage::One,
            2 => PuzzlesPerPage::Two,
            4 => PuzzlesPerPage::Four,
            _ => return Err(Error::bad_input("a page holds 1, 2 or 4 puzzles")),
        };
        Ok(Self { per_page, ..self })
    }

    /// Sets 1, 2, 4 or 6 keys on a page.
    pub fn keys_per_page(self, count: usize) -> Result<Self, Error> {
        let keys = match count {
            1 => KeysPerPage::One,
            2 => KeysPerPage::Two,
            4 => KeysPerPage::Four,
            6 => KeysPerPage::Six,
            _ => return Err(Error::bad_input("a page holds 1, 2, 4 or 6 keys")),
        };
        Ok(Self { keys_per_page: Some(keys), ..self })
    }

    /// Prints only each grid, cropped and with no background. A key lies exactly over its puzzle.
    pub fn grid_only(self) -> Self {
        Self { is_grid_only: true, ..self }
    }

    /// A PDF of the puzzles, with any keys after them all.
    pub fn to_pdf(&self, puzzles: &[Puzzle], pages: Pages) -> Result<Vec<u8>, Error> {
        pdf::draw(&self.lay_out(puzzles, pages)?).map_err(Error::other)
    }

    /// The pages of [`Self::to_pdf`] as SVG, one below the other.
    pub fn to_svg(&self, puzzles: &[Puzzle], pages: Pages) -> Result<String, Error> {
        let mut bytes = Vec::new();
        svg::draw(&self.lay_out(puzzles, pages)?, &mut bytes).map_err(Error::other)?;
        String::from_utf8(bytes).map_err(Error::other)
    }

    /// The pages of [`Self::to_pdf`] as one PNG picture, one below the other. Printers ask for 300 dots to the inch.
    pub fn to_png(&self, puzzles: &[Puzzle], pages: Pages, dpi: u16) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        png::draw(&self.lay_out(puzzles, pages)?, dpi, &mut bytes).map_err(Error::bad_input)?;
        Ok(bytes)
    }

    /// A Word document that can be edited. It has one whole sheet on each page.
    pub fn to_docx(&self, puzzles: &[Puzzle], pages: Pages) -> Result<Vec<u8>, Error> {
        let typesetter = self.typesetter()?;
        if typesetter.arrangement != Arrangement::default() {
            return Err(Error::bad_input("a Word document has one whole sheet on each page"));
        }
        let mut sheets = Vec::new();
        for &side in pages.sides() {
            sheets.extend(self.set_each(puzzles, side, |wording| Ok(docx::sheet(wording, &typesetter)?))?);
        }
        docx::write(&sheets).map_err(Error::other)
    }

    fn typesetter(&self) -> Result<Typesetter, Error> {
        let style = self.content.style;
        let sheets = Arrangement::sheets(self.per_page, self.keys_per_page);
        Ok(Typesetter {
            sizes: self.sizes,
            style,
            key_style: self.key_style,
            logo: self.logo.clone(),
            arrangement: if self.is_grid_only { Arrangement::GridOnly } else { sheets },
            ..Typesetter::new(Fonts::all(style.font().family().map_err(Error::other)?), self.paper)
        })
    }

    fn lay_out(&self, puzzles: &[Puzzle], pages: Pages) -> Result<Vec<Page>, Error> {
        let typesetter = self.typesetter()?;
        let mut laid_out = Vec::new();
        for &side in pages.sides() {
            // Keys never share a page with puzzles.
            let mut list = PageList::default();
            for sheet in self.set_each(puzzles, side, |wording| layout::worksheet(wording, &typesetter))? {
                sheet.add_to(&mut list);
            }
            laid_out.extend(list.pages);
        }
        Ok(laid_out)
    }

    /// What `set` makes of one side of each puzzle.
    fn set_each<T>(
        &self,
        puzzles: &[Puzzle],
        side: Side,
        set: impl Fn(&Wording) -> anyhow::Result<T>,
    ) -> Result<Vec<T>, Error> {
        if puzzles.is_empty() {
            return Err(Error::bad_input("there are no puzzles to print"));
        }
        let mut sheets = Vec::new();
        for (place, Puzzle(puzzle, blocked)) in puzzles.iter().enumerate() {
            let puzzle = if self.content.style == Style::Infant { &puzzle.lowercased() } else { puzzle };
            let mut content = self.content.clone();
            content.blocked = [&content.blocked[..], &blocked[..]].concat().into();
            if let Some(name) = self.names.get(place) {
                content.name_line = NameLine::Filled(name.clone());
            }
            let wording = wording::search(puzzle, side, &content).map_err(Error::bad_input)?;
            sheets.push(set(&wording).map_err(|fault| {
                let kind = if fault.is::<FontError>() { ErrorKind::BadInput } else { ErrorKind::DoesNotFit };
                Error::new(kind, fault)
            })?);
        }
        Ok(sheets)
    }
}

impl Pages {
    fn sides(self) -> &'static [Side] {
        match self {
            Self::Puzzle => &[Side::Puzzle],
            Self::Key => &[Side::Key],
            Self::PuzzleAndKey => &[Side::Puzzle, Side::Key],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WordSearch;

    #[test]
    fn a_scrambled_list_spells_none_of_the_callers_blocked_words() {
        // Every other order of the letters but one.
        let blocked = ["zqo", "ozq", "qzo", "oqz"];
        let printer = Printer::new("a4").unwrap().listing(Listing::Scrambled);
        for seed in ["1", "2", "3", "4"] {
            let made = WordSearch::from_words(["zoq"]).block(blocked).seed(seed).generate().unwrap();
            let json = made.to_json().unwrap();
            assert!(!json.contains("zqo"));
            let read = Puzzle::from_json(&json).unwrap();
            assert_eq!(read, made);
            for (printer, puzzle) in [(printer.clone(), made), (printer.clone().block(blocked), read)] {
                assert!(printer.to_svg(&[puzzle], Pages::Puzzle).unwrap().contains("QOZ"), "seed {seed}");
            }
        }
    }
}
