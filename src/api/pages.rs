//! A puzzle's pages: as text, and with the `print` feature as PDF and SVG.

use std::fmt;

use super::Puzzle;
use crate::print::{Content, Side, text, wording};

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
        let wording = wording::search(&self.0, Side::Puzzle, &Content::default()).map_err(|_| fmt::Error)?;
        formatter.write_str(&text::page(&wording))
    }
}

#[cfg(feature = "print")]
mod on_paper {
    use super::Pages;
    use crate::api::{Error, ErrorKind, Puzzle};
    use crate::print::layout::{self, PageList, Typesetter};
    use crate::print::{Content, Fonts, Page, Side, pdf, svg, wording};

    impl Puzzle {
        /// A PDF on paper such as `a4`, `letter` or `6x9in`. It needs the `print` feature.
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
            pdf::draw(&self.lay_out(paper, pages)?).map_err(Error::other)
        }

        /// The pages of [`Self::to_pdf`] as SVG, one below the other. It needs the `print` feature.
        pub fn to_svg(&self, paper: &str, pages: Pages) -> Result<String, Error> {
            let mut bytes = Vec::new();
            svg::draw(&self.lay_out(paper, pages)?, &mut bytes).map_err(Error::other)?;
            String::from_utf8(bytes).map_err(Error::other)
        }

        fn lay_out(&self, paper: &str, pages: Pages) -> Result<Vec<Page>, Error> {
            let typesetter = Typesetter::new(
                Fonts::built_in().map_err(Error::other)?,
                paper.parse().map_err(Error::bad_input)?,
            );
            let sides: &[Side] = match pages {
                Pages::Puzzle => &[Side::Puzzle],
                Pages::Key => &[Side::Key],
                Pages::PuzzleAndKey => &[Side::Puzzle, Side::Key],
            };
            let mut laid_out = PageList::default();
            for &side in sides {
                let wording =
                    wording::search(&self.0, side, &Content::default()).map_err(Error::bad_input)?;
                let outcome = layout::worksheet(&wording, &typesetter);
                outcome.map_err(|fault| Error::new(ErrorKind::DoesNotFit, fault))?.add_to(&mut laid_out);
            }
            Ok(laid_out.pages)
        }
    }
}
