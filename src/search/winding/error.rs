//! Why a winding board could not be made.

use super::board::MAX_CELLS;
use super::draw::SHORTEST_DRAWN;
use crate::diagnostic::{OptionName, WayOut};
use crate::search::Size;
use crate::words::SupplyError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WindingError {
    #[error(transparent)]
    Supply(#[from] SupplyError),
    #[error("on a winding board {}", .0.reason())]
    DoesNotApply(StraightOnly),
    #[error("a winding board is at least 2 cells each way and has at most {MAX_CELLS}, so it cannot be {0}")]
    BadSize(Size),
    #[error("the words have {letters} letters, and a winding board has at most {MAX_CELLS}")]
    TooManyLetters { letters: usize, remedy: Remedy },
    #[error("the words have {letters} letters, which do not fill a {size} board exactly")]
    WrongSize { letters: usize, size: Size, remedy: Remedy },
    #[error("too few of the words have {SHORTEST_DRAWN} letters or more, and add up to the cells of a board")]
    NoDraw(Remedy),
    #[error("no way was found to wind these words so that each has one path and nothing rude can be traced")]
    NoLayout(Remedy),
}

/// What only a straight word search can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StraightOnly {
    Message,
    Finale,
    SecretWord,
    Shape,
    Directions,
}

/// A change with which the board has just been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    NoSize,
    Without(String),
    Pick(usize),
    NoSizeAndPick(usize),
    /// None was found.
    StraightLayout,
}

diagnose! { WindingError,
    Self::Supply(error) => error.diagnosis(),
    Self::DoesNotApply(what) => misuse!("not_for_winding"; "leave out ", what.option(), ", or choose another ", Layout),
    Self::BadSize(_) => misuse!("bad_winding_size"; "use ", Size.set_to("6x8"), ", or leave it out"),
    Self::TooManyLetters { remedy, .. } => no_room!("too_many_letters_to_wind"; remedy.way_out()),
    Self::WrongSize { remedy, .. } => no_room!("letters_do_not_fill_board"; remedy.way_out()),
    Self::NoDraw(remedy) => no_room!("no_words_to_wind"; remedy.way_out()),
    Self::NoLayout(remedy) => no_room!("cannot_wind"; remedy.way_out()),
}

impl WindingError {
    pub fn remedy_mut(&mut self) -> Option<&mut Remedy> {
        match self {
            Self::Supply(_) | Self::DoesNotApply(_) | Self::BadSize(_) => None,
            Self::TooManyLetters { remedy, .. }
            | Self::WrongSize { remedy, .. }
            | Self::NoDraw(remedy)
            | Self::NoLayout(remedy) => Some(remedy),
        }
    }
}

impl StraightOnly {
    fn reason(self) -> &'static str {
        match self {
            Self::Message | Self::Finale => "every cell is in a word, so none is left for a message",
            Self::SecretWord => "every word has to be found, so none is secret",
            Self::Shape => "the cells are too few to show a shape",
            Self::Directions => "every word may turn in any direction",
        }
    }

    fn option(self) -> OptionName {
        match self {
            Self::Message => OptionName::Message,
            Self::Finale => OptionName::Finale,
            Self::SecretWord => OptionName::SecretWord,
            Self::Shape => OptionName::Shape,
            Self::Directions => OptionName::Directions,
        }
    }
}

impl Remedy {
    fn way_out(&self) -> WayOut {
        match self {
            Self::NoSize => way_out!["leave out ", Size],
            Self::Without(word) => {
                way_out![format!("remove \"{word}\", since short words are the hardest to keep to one path")]
            }
            Self::Pick(count) => way_out!["draw some of the words with ", Pick.set_to(count)],
            Self::NoSizeAndPick(count) => way_out!["leave out ", Size, ", and use ", Pick.set_to(count)],
            Self::StraightLayout => way_out!["give other words, or use ", Layout.set_to("woven")],
        }
    }
}
