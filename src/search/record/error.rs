//! What can be wrong with a stored puzzle.

use crate::id::{HeaderError, PuzzleId};
use crate::search::verify::TooManyOccurrences;
use crate::search::{Difficulty, Direction, Line};
use crate::words::{Supply, TooManyClusters, WordError};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is damaged, or is not a puzzle file ({0})")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("a cell holds \"{0}\", which is not one letter")]
    NotALetter(String),
    #[error(transparent)]
    TooManyClusters(#[from] TooManyClusters),
    #[error(transparent)]
    TooManyOccurrences(#[from] TooManyOccurrences),
    #[error("its grid is not {0} cells wide and {1} high, as it says")]
    WrongSize(usize, usize),
    #[error("it has {0} words, and a puzzle has from 1 to {max}", max = Supply::MAX_WORDS)]
    WordCount(usize),
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("its key does not match its grid: \"{0}\" is not at {1}")]
    NotAtKey(String, Line),
    #[error("\"{0}\" is listed twice")]
    ListedTwice(String),
    #[error("\"{0}\" is in its grid {1} times, and a word must be there exactly once")]
    Repeated(String, usize),
    #[error("its key puts \"{0}\" inside another word, and a word must have a place of its own")]
    InsideAnother(String),
    #[error("\"{0}\" runs {1}, which is not among its directions")]
    WrongDirection(String, Direction),
    #[error("its leftover letters do not spell its message")]
    WrongMessage,
    #[error("its message is shuffled, but at the difficulty {0} a message is read row by row")]
    MessageOutOfOrder(Difficulty),
    #[error("its ID is {stated}, but its grid and answers give {actual}, so it was changed or damaged")]
    WrongId { stated: PuzzleId, actual: PuzzleId },
}

diagnose! { RecordError,
    Self::Header(error) => error.diagnosis(),
    Self::TooManyClusters(error) => error.diagnosis(),
    Self::TooManyOccurrences(error) => error.diagnosis(),
    Self::Json(_) | Self::NotALetter(_) | Self::WrongSize(..) | Self::WordCount(_) | Self::Word(_) =>
        failure!("damaged_puzzle"),
    Self::ListedTwice(_) | Self::Repeated(..) | Self::InsideAnother(_) | Self::WrongDirection(..) =>
        failure!("puzzle_breaks_rules"),
    Self::NotAtKey(..) | Self::WrongMessage | Self::MessageOutOfOrder(_) | Self::WrongId { .. } =>
        failure!("changed_puzzle"),
}
