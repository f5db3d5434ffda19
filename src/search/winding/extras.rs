//! What else can be traced on a board, besides its answers.

use super::draw::SHORTEST_DRAWN;
use super::trace::LetteredBoard;
use crate::search::speller::Speller;
use crate::search::{Grid, Puzzle};
use crate::words::real_words;
use crate::words::{BlockList, Ends, Language};

impl Puzzle {
    /// Whether the list of ordinary words, which is English, suits the board.
    pub fn knows_ordinary_words(&self) -> bool {
        let is_english = |answer: &str| answer.bytes().all(|byte| byte.is_ascii_alphabetic());
        self.origin.language.may_be_english() && self.words.iter().all(|word| is_english(&word.answer))
    }

    pub fn is_ordinary_word(&self, text: &str) -> bool {
        self.knows_ordinary_words()
            && text.len() >= SHORTEST_DRAWN
            && real_words::contains(text)
            && !BlockList::new(Language::ENGLISH).forbids(text)
    }

    /// Every ordinary word that can be traced and is no answer, in capitals.
    pub fn extra_words(&self) -> Vec<String> {
        let language = self.origin.language;
        let capitals = self.grid.map(|letter| language.cell(&letter.to_string()).unwrap_or(letter));
        let Some(board) = LetteredBoard::new(&capitals).filter(|_| self.knows_ordinary_words()) else {
            return Vec::new();
        };
        // Spelling a word is slow, and most have two letters in a row that the board never has side by side.
        let texts = Vec::from_iter(capitals.letters().map(|(cell, letter)| (cell, letter.to_string())));
        let mut is_pair = vec![false; 1 << 16];
        let pair = |two: &[u8]| {
            usize::from(two[0].to_ascii_uppercase()) << 8 | usize::from(two[1].to_ascii_uppercase())
        };
        for (cell, text) in &texts {
            for (_, next) in texts.iter().filter(|(other, _)| cell.touches(*other)) {
                format!("{text}{next}").as_bytes().windows(2).for_each(|two| is_pair[pair(two)] = true);
            }
        }
        let blocked = BlockList::new(Language::ENGLISH);
        let is_answer = |text: &str| self.words.iter().any(|word| word.answer.eq_ignore_ascii_case(text));
        real_words::WORDS
            .lines()
            .filter(|word| {
                word.len() >= SHORTEST_DRAWN && word.as_bytes().windows(2).all(|two| is_pair[pair(two)])
            })
            .filter(|word| can_trace(&board, word, language) && !is_answer(word) && !blocked.forbids(word))
            .map(str::to_ascii_uppercase)
            .collect()
    }
}

impl Grid {
    /// Whether a path through neighbouring cells spells the text.
    pub fn can_trace(&self, text: &str, language: Language) -> bool {
        // A player's view does not name the groups of letters that share a cell, but its cells show them.
        let cells = self.letters().map(|(_, letter)| letter.to_string());
        let groups = Vec::from_iter(cells.filter(|cell| language.without_graphemes().length(cell) > 1));
        let language = language.with_graphemes(groups.join(",").parse().ok());
        LetteredBoard::new(self).is_some_and(|board| can_trace(&board, text, language))
    }
}

fn can_trace(board: &LetteredBoard, text: &str, language: Language) -> bool {
    let mut is_traced = false;
    Speller::new(language).each_run(&language.letters(text), Ends::Whole, |run| {
        is_traced |= !run.is_empty() && board.can_trace(run);
    });
    is_traced
}
