//! A puzzle's pages: as text, and with the `print` feature as PDF and SVG.

use std::fmt;

use super::Puzzle;
use crate::print::{Listing, PageSpec, Side, text, wording};

/// Which pages to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pages {
    /// The solver's page.
    Puzzle,
    /// The answers.
    Key,
    /// The solver's page, then the answers.
    PuzzleAndKey,
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let page = PageSpec { blocked: self.1.clone(), ..PageSpec::default() };
        // An edited file may ask for a list that cannot be made, and `to_string` panics at an error.
        let unlisted = PageSpec { show: Some(Listing::Count), ..page.clone() };
        let wording = |page| wording::search(&self.0, Side::Puzzle, page);
        let wording = wording(&page).or_else(|_| wording(&unlisted)).map_err(|_| fmt::Error)?;
        formatter.write_str(&text::page(&wording))
    }
}

#[cfg(feature = "print")]
mod on_paper {
    use super::Pages;
    use crate::api::{Error, Printer, Puzzle};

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
}
