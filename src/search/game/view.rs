//! What a player of a word search may see.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::id::PuzzleId;
use crate::search::message_order::word_ranges;
use crate::search::{Cell, CellPath, Direction, Grid, Line, Show};
use crate::words::{Clue, Language, Letter, TextDirection, spell};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    pub id: PuzzleId,
    pub title: String,
    #[serde(flatten, with = "crate::words::tag_and_accents")]
    pub language: Language,
    /// Whether forwards is west. The rows of the grid are still given from the left.
    pub right_to_left: bool,
    pub directions: Vec<Direction>,
    pub show: Show,
    pub grid: Grid,
    pub words: Vec<WordView>,
    /// Present if clues are shown whose licence asks for credit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue_credit: Option<String>,
    pub hints: u32,
    /// Present from when the last word is found until the message is.
    pub finale: Option<FinaleView>,
    /// Present on a winding board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winding: Option<WindingView>,
    /// The time to beat.
    pub par_ms: u64,
    /// Present once the game is over.
    pub recap: Option<Recap>,
}

/// What the player knows of one word.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordView {
    pub secret: bool,
    /// Whether it spans a winding board. That is told only with its text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub span: bool,
    /// Present if the word is listed, found or given up.
    pub text: Option<String>,
    /// Its cells run together. Present when the text is.
    pub answer: Option<String>,
    pub clue: Option<Clue>,
    /// The letters in each of its words. Empty if only the count of words is shown.
    pub lengths: Vec<usize>,
    pub found: Option<CellPath>,
    /// Where it lies, if the game was given up without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<CellPath>,
    /// The time played when it was found.
    pub found_ms: Option<u64>,
    pub hinted_start: Option<Cell>,
    pub hinted_direction: Option<Direction>,
    /// On a winding board, what the first hint tells: its cells, row by row.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted_cells: Vec<Cell>,
    /// What the second tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hinted_path: Option<CellPath>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WindingView {
    /// The ordinary words that the player has found besides the answers.
    pub extra_words: Vec<String>,
    /// The hints that those have earned, and that are not yet used.
    pub free_hints: u32,
    /// Whether the referee knows the ordinary words of the board's language.
    pub knows_words: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinaleView {
    /// All of the message's letters, shuffled.
    pub letters: Vec<Letter>,
    pub lengths: Vec<usize>,
    /// The letters that are known from the start of the message, up to the first gap.
    pub revealed: Vec<Letter>,
    /// For each position in the message, its letter if a hint or a right word has told it.
    pub known: Vec<Option<Letter>>,
    /// Whether the leftover letters spell the message as they stand in the grid.
    pub in_order: bool,
    /// Whether `letters` has the words in order, each shuffled within itself.
    #[serde(default)]
    pub by_word: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recap {
    pub message: Option<String>,
    /// Whether the game was given up, and not solved.
    pub gave_up: bool,
    /// A few lines to send to a friend, which spoil nothing.
    pub share: String,
}

impl View {
    pub fn found_count(&self) -> usize {
        self.found_paths().count()
    }

    pub fn found_paths(&self) -> impl Iterator<Item = &CellPath> {
        self.words.iter().filter_map(|word| word.found.as_ref())
    }

    pub fn found_cells(&self) -> impl Iterator<Item = Cell> {
        self.found_paths().flat_map(CellPath::cells)
    }

    pub fn missed_paths(&self) -> impl Iterator<Item = &CellPath> {
        self.words.iter().filter_map(|word| word.missed.as_ref())
    }

    /// The position of the word that this text spells, if the player has been told it.
    pub fn position_of(&self, text: &str) -> Option<usize> {
        let spelled = self.language.spelled(text);
        let is_same =
            |it: &Option<String>| it.as_ref().is_some_and(|it| self.language.spelled(it) == spelled);
        let listed = self.words.iter().position(|word| is_same(&word.text) || is_same(&word.answer));
        // A player may type the article and leave out the plural.
        let noun = self.language.noun(text).word;
        listed.or_else(|| (noun != text).then(|| self.position_of(noun))?)
    }

    /// Whether a line is worth a claim. Any is, while there is a word that the player has not been told.
    pub fn may_be_word(&self, line: Line) -> bool {
        self.words.iter().any(|word| word.text.is_none()) || self.spells_listed_word(line)
    }

    pub fn reading(&self) -> TextDirection {
        if self.right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight }
    }

    /// Whether a line spells a word that the player has been told, from either end.
    fn spells_listed_word(&self, line: Line) -> bool {
        let mut letters = self.grid.read(line).unwrap_or_default();
        let forwards = self.language.spelled(&spell(&letters));
        letters.reverse();
        let backwards = self.language.spelled(&spell(&letters));
        let mut listed = self
            .words
            .iter()
            .filter_map(|word| Some(self.language.spelled(word.answer.as_ref().or(word.text.as_ref())?)));
        listed.any(|word| word == forwards || word == backwards)
    }
}

impl FinaleView {
    /// Where each word of the message lies among its letters.
    pub fn words(&self) -> Vec<Range<usize>> {
        let mut words = word_ranges(&self.lengths);
        words.retain(|word| word.end <= self.letters.len());
        words
    }

    /// The runs of `letters` that are shuffled apart: each word, or else the whole message.
    pub fn tile_groups(&self) -> Vec<Range<usize>> {
        if self.by_word { self.words() } else { word_ranges(&[self.letters.len()]) }
    }

    /// The positions in `letters` among which is the tile for a position of the message.
    pub fn tiles_for(&self, position: usize) -> Range<usize> {
        self.tile_groups().into_iter().find(|group| group.contains(&position)).unwrap_or_default()
    }

    /// The letter at a position of the message, if it is known.
    pub fn known_at(&self, position: usize) -> Option<Letter> {
        self.known.get(position).copied().flatten()
    }

    /// The words whose letters are all known.
    pub fn known_words(&self) -> Vec<Vec<Letter>> {
        let known = |word: Range<usize>| word.map(|position| self.known_at(position)).collect();
        self.words().into_iter().filter_map(known).collect()
    }

    /// The positions in `letters` of those that have yet to be put in place.
    pub fn free_tiles(&self) -> Vec<usize> {
        let mut free = Vec::new();
        for group in self.tile_groups() {
            let mut tiles = Vec::from_iter(group.clone());
            for known in group.filter_map(|position| self.known_at(position)) {
                if let Some(used) = tiles.iter().position(|&tile| self.letters[tile] == known) {
                    tiles.remove(used);
                }
            }
            free.extend(tiles);
        }
        free
    }
}
