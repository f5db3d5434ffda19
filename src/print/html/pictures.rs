//! The pictures of a puzzle, as a browser shows them.

use serde::Serialize;

use crate::diagnostic::Result;
use crate::print::Drawing;
use crate::search::{Puzzle, Show};
use crate::words::{Answers, Clue, ListOrder, Word};

#[derive(Serialize)]
pub struct PagePicture {
    /// A data URL.
    image: String,
    /// For those who cannot see it: the word's clue, if it has one. An emoji's name would be the answer.
    description: Option<Clue>,
}

impl PagePicture {
    pub(super) fn of(word: &Word, to_blank: &Answers) -> Result<Option<Self>> {
        let Some(picture) = &word.picture else { return Ok(None) };
        // A clue whose licence asks for credit cannot be given without it.
        let description = to_blank.clue_for(word).filter(|_| word.credit.is_none());
        Ok(Some(Self { image: Drawing::of(picture)?.to_data_url()?, description }))
    }

    /// One for each word of a list in this order. Secret words come last, and have none.
    pub fn of_search(puzzle: &Puzzle, order: ListOrder) -> Result<Vec<Self>> {
        let to_blank = puzzle.answers_to_blank();
        let listed = puzzle.answers_in(order, Show::Pictures).into_iter().filter(|answer| !answer.secret);
        listed.filter_map(|answer| Self::of(answer.word, &to_blank).transpose()).collect()
    }
}
