//! What laying out a book shows about it, besides its pages.

use crate::diagnostic::{Diagnostic, Result};
use crate::print::AnyPuzzle;
use crate::print::geometry::INCH;
use crate::print::markdown::NamedPicture;

/// Printers ask for this many pixels to the inch.
pub const PRINT_DPI: f32 = 300.0;

#[derive(Default)]
pub struct LayoutReport {
    pub misfits: Vec<Misfit>,
    pub remarks: Vec<PrintRemark>,
}

/// A part of a book that could not be laid out.
pub struct Misfit {
    pub puzzle: Option<AnyPuzzle>,
    pub error: Diagnostic,
}

/// What an author should know before sending a book to be printed. It does not stop the book being made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PrintRemark {
    #[error("{name} is printed at {dpi} dpi, and printers ask for {PRINT_DPI}")]
    CoarsePicture { name: String, dpi: u32, pixels_needed: u32 },
    #[error("The keys are not large print: their letters are as small as {0} pt")]
    SmallKeys(f32),
    #[error("The spine is left plain, since it has no room for the title and author in 7 pt type")]
    PlainSpine,
    #[error("The spine leaves out {0}, for lack of room in 7 pt type")]
    ShortSpine(&'static str),
    #[error("The list of puzzle {0} runs on past the page that faces its grid")]
    ListRunsOn(String),
}

diagnose! { PrintRemark,
    Self::CoarsePicture { pixels_needed, .. } =>
        warning!("coarse_picture"; "use a copy that is ", pixels_needed, " pixels wide"),
    Self::SmallKeys(_) => warning!("small_keys"; "without ", KeysPerPage, " they are 18 pt or more"),
    Self::PlainSpine => warning!("plain_spine"; "more pages or a shorter title would make room"),
    Self::ShortSpine(_) => warning!("short_spine"; "a shorter title or series would make room"),
    Self::ListRunsOn(_) =>
        warning!("list_runs_on"; "give it fewer words or shorter clues, or use larger ", Paper),
}

impl LayoutReport {
    /// The part that was laid out, or else nothing, with the error kept.
    pub fn note<T>(&mut self, puzzle: Option<&AnyPuzzle>, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.misfits.push(Misfit { puzzle: puzzle.cloned(), error })).ok()
    }

    pub fn or_blank<T: Default>(&mut self, outcome: Result<T>) -> T {
        self.note(None, outcome).unwrap_or_default()
    }
}

impl PrintRemark {
    /// A remark on a picture that has too few pixels to be printed so many points wide.
    pub fn on_picture(named: &NamedPicture, width: f32) -> Option<Self> {
        let inches = width / INCH;
        let dpi = (named.picture.width as f32 / inches).round();
        if dpi >= PRINT_DPI {
            return None;
        }
        let pixels_needed = (inches * PRINT_DPI).ceil() as u32;
        Some(Self::CoarsePicture { name: named.name.clone(), dpi: dpi as u32, pixels_needed })
    }
}
