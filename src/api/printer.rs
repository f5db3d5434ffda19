//! Worksheets in every format. Each setter fills in one page option, and the command line's renderer does the rest.

use std::sync::Arc;

use super::{Error, Pages, Puzzle, ScrambleSheet};
use crate::print::{
    self, AnyPuzzle, BuiltInFont, Dpi, Family, FileFormat, Footer, Format, Hint, KeyStyle, KeysPerPage,
    Listing, NameLine, OwnPhrases, PageLanguage, PageSpec, Phrases, Picture, PuzzlesPerPage, Side, Style,
};
use crate::words::ListOrder;
use crate::words::text::{one_line, printable};

/// Prints the same bytes as `wordyard search print` and `wordyard scramble print`. It needs the `print` feature.
///
/// ```
/// use wordyard::{Format, Listing, Pages, Printer, Style, WordSearch};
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
/// assert!(printer.print(&puzzles, Format::Html, Pages::Puzzle)?.starts_with(b"<!doctype html>"));
/// # Ok::<(), wordyard::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer {
    page: PageSpec,
}

/// A font for a [`Printer`]. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Font(Family);

impl Font {
    /// Reads the contents of a TrueType or OpenType file. `index` chooses a face of a collection, and is otherwise 0.
    pub fn new(file: Vec<u8>, index: u32) -> Result<Self, Error> {
        Family::of_face(Arc::new(file), index).map(Self).map_err(Error::new)
    }

    /// `DejaVu Sans` or `Andika`.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let font = BuiltInFont::named(name)
            .ok_or_else(|| Error::new(failure!("font_not_built_in", "no font \"{name}\" is built in")))?;
        font.family().map(Self).map_err(Error::internal)
    }

    /// Takes bold text from another font, for a family that has a face for each weight.
    pub fn with_bold(self, bold: Self) -> Self {
        Self(Family { bold: bold.0.bold, ..self.0 })
    }
}

impl Printer {
    /// Plain pages on paper such as `a4`, `letter-landscape` or `6x9in`.
    pub fn new(paper: &str) -> Result<Self, Error> {
        Ok(Self { page: PageSpec { paper: paper.parse().map_err(Error::new)?, ..PageSpec::default() } })
    }

    /// Sets each heading, in which `{n}`, `{id}`, `{theme}` and `{name}` stand for the puzzle's place, its ID, its
    /// own title and its pupil.
    pub fn title(mut self, title: &str) -> Result<Self, Error> {
        self.page.title = Some(title.parse().map_err(Error::new)?);
        Ok(self)
    }

    /// Sets the look of the page.
    pub fn style(mut self, style: Style) -> Self {
        self.page.style = style;
        self
    }

    /// Sets how keys mark their answers, which otherwise suits the style and the size of the grid.
    pub fn key_style(mut self, key_style: KeyStyle) -> Self {
        self.page.key_style = Some(key_style);
        self
    }

    /// Sets what is listed with each grid, in place of what its puzzle file says.
    pub fn listing(mut self, listing: Listing) -> Self {
        self.page.show = Some(listing);
        self
    }

    /// Sets the order of each grid's list, in place of what its puzzle file says. A scramble sheet keeps the order
    /// that [`crate::WordSearch::order`] gave it, and another is an error.
    pub fn order(mut self, order: ListOrder) -> Self {
        self.page.order = Some(order);
        self
    }

    /// Keeps these words out of scrambled words and words with gaps. A puzzle brings those that it was made
    /// with, unless it was read from a file, which never holds them.
    pub fn block(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.page.blocked =
            self.page.blocked.iter().cloned().chain(words.into_iter().map(Into::into)).collect();
        self
    }

    /// Sets what a scramble sheet gives beside each word.
    pub fn hint(mut self, hint: Hint) -> Self {
        self.page.hint = hint;
        self
    }

    /// Gives each clue a line to write its answer on.
    pub fn answer_lines(mut self) -> Self {
        self.page.answer_lines = true;
        self
    }

    /// Lists the answers to the clues in a box, to choose from.
    pub fn word_bank(mut self) -> Self {
        self.page.word_bank = true;
        self
    }

    /// Prints the letters in lower case.
    pub fn lowercase(mut self) -> Self {
        self.page.lowercase = true;
        self
    }

    /// Sets the font of everything that has none of its own.
    pub fn font(mut self, font: Font) -> Self {
        self.page.fonts.body = Some(font.0);
        self
    }

    /// Sets the font of titles and headings.
    pub fn heading_font(mut self, font: Font) -> Self {
        self.page.fonts.heading = Some(font.0);
        self
    }

    /// Sets the font of the letters of a grid.
    pub fn grid_font(mut self, font: Font) -> Self {
        self.page.fonts.grid = Some(font.0);
        self
    }

    /// Sets the grid in 18 pt or more, and nothing in less than 16 pt.
    pub fn large_print(mut self) -> Self {
        self.page.large_print = true;
        self
    }

    /// Sets the language of the fixed text by a tag such as `es`. It is otherwise the puzzle's.
    pub fn page_language(mut self, tag: &str) -> Result<Self, Error> {
        let language: PageLanguage = tag.parse().map_err(Error::new)?;
        self.page.phrases = Phrases::new(Some(&language), None).map_err(Error::new)?;
        Ok(self)
    }

    /// Replaces fixed text with your own, in the format that `wordyard wording` prints. `tag` takes the place of
    /// [`Self::page_language`], and may name a language that is not built in.
    pub fn wording(mut self, phrases: &str, tag: Option<&str>) -> Result<Self, Error> {
        let language: Option<PageLanguage> = tag.map(str::parse).transpose().map_err(Error::new)?;
        let own = OwnPhrases::parse(phrases).map_err(Error::new)?;
        self.page.phrases = Phrases::new(language.as_ref(), Some(own)).map_err(Error::new)?;
        Ok(self)
    }

    /// Replaces the usual instructions.
    pub fn instructions(mut self, text: &str) -> Self {
        self.page.instructions = Some(one_line(text));
        self
    }

    /// Adds a note at the foot of each sheet.
    pub fn note(mut self, text: &str) -> Self {
        self.page.note = Some(printable(text));
        self
    }

    /// Adds a picture at the top of each sheet, from the contents of a PNG or JPEG file.
    pub fn logo(mut self, file: Vec<u8>) -> Result<Self, Error> {
        self.page.logo = Some(Arc::new(Picture::new(file).map_err(Error::new)?));
        Ok(self)
    }

    /// Prints a name on each puzzle and its key, in order. Puzzles past the last name have none.
    pub fn names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.page.names = names.into_iter().map(|name| one_line(name.as_ref())).collect();
        self
    }

    /// Leaves out the lines for a name and the date.
    pub fn without_name_line(mut self) -> Self {
        self.page.name_line = NameLine::Omitted;
        self
    }

    /// Leaves out each puzzle's number, ID and seed.
    pub fn without_footer(mut self) -> Self {
        self.page.footer = Footer::Omitted;
        self
    }

    /// Sets 1, 2 or 4 puzzles on a page, and as many keys unless [`Self::keys_per_page`] says otherwise.
    pub fn per_page(mut self, count: usize) -> Result<Self, Error> {
        self.page.per_page = match count {
            1 => PuzzlesPerPage::One,
            2 => PuzzlesPerPage::Two,
            4 => PuzzlesPerPage::Four,
            _ => return Err(Error::new(failure!("bad_per_page", "a page holds 1, 2 or 4 puzzles"))),
        };
        Ok(self)
    }

    /// Sets 1, 2, 4 or 6 keys on a page.
    pub fn keys_per_page(mut self, count: usize) -> Result<Self, Error> {
        let keys = match count {
            1 => KeysPerPage::One,
            2 => KeysPerPage::Two,
            4 => KeysPerPage::Four,
            6 => KeysPerPage::Six,
            _ => return Err(Error::new(failure!("bad_keys_per_page", "a page holds 1, 2, 4 or 6 keys"))),
        };
        self.page.keys_per_page = Some(keys);
        Ok(self)
    }

    /// Prints only each grid, cropped and with no background. A key lies exactly over its puzzle.
    pub fn grid_only(mut self) -> Self {
        self.page.grid_only = true;
        self
    }

    /// Sets the resolution of a PNG, which is otherwise 300 dots to the inch.
    pub fn dpi(mut self, dpi: u16) -> Self {
        self.page.dpi = Dpi(dpi);
        self
    }

    /// A PDF of the puzzles, with any keys after them all.
    pub fn to_pdf(&self, puzzles: &[Puzzle], pages: Pages) -> Result<Vec<u8>, Error> {
        self.print(puzzles, Format::Pdf, pages)
    }

    /// The pages of [`Self::to_pdf`] as SVG, one below the other.
    pub fn to_svg(&self, puzzles: &[Puzzle], pages: Pages) -> Result<String, Error> {
        String::from_utf8(self.print(puzzles, Format::Svg, pages)?).map_err(Error::internal)
    }

    /// The pages of [`Self::to_pdf`] as one PNG picture, one below the other. Printers ask for 300 dots to the inch.
    pub fn to_png(&self, puzzles: &[Puzzle], pages: Pages, dpi: u16) -> Result<Vec<u8>, Error> {
        self.clone().dpi(dpi).print(puzzles, Format::Png, pages)
    }

    /// A Word document that can be edited. It has one whole sheet on each page.
    pub fn to_docx(&self, puzzles: &[Puzzle], pages: Pages) -> Result<Vec<u8>, Error> {
        self.print(puzzles, Format::Docx, pages)
    }

    /// A file of the puzzles in any format, with any keys after them all.
    pub fn print(&self, puzzles: &[Puzzle], format: Format, pages: Pages) -> Result<Vec<u8>, Error> {
        let puzzles =
            puzzles.iter().map(|Puzzle(puzzle, blocked)| (AnyPuzzle::Search(puzzle.clone()), &**blocked));
        self.render(puzzles, format, pages)
    }

    /// As [`Self::print`], for scramble sheets.
    pub fn print_sheets(
        &self,
        sheets: &[ScrambleSheet],
        format: Format,
        pages: Pages,
    ) -> Result<Vec<u8>, Error> {
        let sheets = sheets
            .iter()
            .map(|ScrambleSheet(sheet, blocked)| (AnyPuzzle::Scramble(sheet.clone()), &**blocked));
        self.render(sheets, format, pages)
    }

    /// Each puzzle comes with the words that its maker blocked.
    fn render<'a>(
        &self,
        puzzles: impl ExactSizeIterator<Item = (AnyPuzzle, &'a [String])>,
        format: Format,
        pages: Pages,
    ) -> Result<Vec<u8>, Error> {
        if puzzles.len() == 0 {
            return Err(Error::new(failure!("nothing_to_print", "there are no puzzles to print")));
        }
        if self.page.grid_only && !format.has_pages() {
            return Err(Error::new(failure!(
                "grid_only_without_pages",
                "only a format with pages can hold a grid by itself"
            )));
        }
        let with_pages = puzzles.map(|(puzzle, blocked)| {
            let blocked = [&self.page.blocked, blocked].concat().into();
            (puzzle, PageSpec { blocked, ..self.page.clone() })
        });
        let format = FileFormat { format, dpi: self.page.dpi };
        print::to_bytes(with_pages, format, pages.sides()).map_err(Error::new)
    }
}

impl Puzzle {
    /// A PDF on paper such as `a4`, `letter` or `6x9in`. It needs the `print` feature.
    /// [`Printer`] has styles and more.
    ///
    /// ```
    /// use wordyard::{Pages, WordSearch};
    ///
    /// let puzzle = WordSearch::from_words(["otter", "badger"]).generate()?;
    /// assert!(puzzle.to_pdf("a4", Pages::PuzzleAndKey)?.starts_with(b"%PDF"));
    /// assert!(puzzle.to_svg("letter", Pages::Puzzle)?.contains("badger"));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn to_pdf(&self, paper: &str, pages: Pages) -> Result<Vec<u8>, Error> {
        Printer::new(paper)?.to_pdf(std::slice::from_ref(self), pages)
    }

    /// The pages of [`Self::to_pdf`] as SVG, one below the other. It needs the `print` feature.
    pub fn to_svg(&self, paper: &str, pages: Pages) -> Result<String, Error> {
        Printer::new(paper)?.to_svg(std::slice::from_ref(self), pages)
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
