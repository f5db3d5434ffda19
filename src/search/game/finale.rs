//! The finale, in which the leftover letters are put in order to spell a message.

use std::ops::Range;

use super::view::FinaleView;
use crate::id::PuzzleId;
use crate::random::Random;
use crate::search::message_order::{is_shuffled_by_word, shuffled_within, word_ranges};
use crate::search::{MessageOrder, Puzzle};
use crate::words::{Language, Letter};

/// How far the player has come with the message.
pub struct MessageProgress {
    letters: Vec<Letter>,
    /// Where each word lies among the letters.
    words: Vec<Range<usize>>,
    /// For each letter, whether a hint or a right word has put it in its place.
    is_known: Vec<bool>,
    reshuffles: u64,
    /// Anything longer is not read, so that replaying a game is always quick.
    max_guess_bytes: usize,
}

impl MessageProgress {
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let message = puzzle.message()?;
        Some(Self {
            letters: message.letters.clone(),
            words: word_ranges(&puzzle.message_lengths()),
            is_known: vec![false; message.letters.len()],
            reshuffles: 0,
            max_guess_bytes: 2 * message.text.len() + 32,
        })
    }

    pub fn length(&self) -> usize {
        self.letters.len()
    }

    pub fn is_complete(&self) -> bool {
        !self.is_known.contains(&false)
    }

    pub fn can_read(&self, guess: &str) -> bool {
        guess.len() <= self.max_guess_bytes
    }

    /// Puts in its place the first letter that is neither known nor rightly `placed`, and fixes those before it.
    /// Tells whether any letter was missing.
    pub fn reveal_letter(&mut self, mut placed: &str) -> bool {
        let was_complete = self.is_complete();
        for (letter, is_known) in self.letters.iter().zip(&mut self.is_known) {
            let rest = placed.strip_prefix(&letter.to_string());
            let was_known = std::mem::replace(is_known, true);
            if rest.is_none() && !was_known {
                break;
            }
            placed = rest.unwrap_or_default();
        }
        !was_complete
    }

    pub fn reshuffle(&mut self) {
        self.reshuffles += 1;
    }

    /// Locks each word of the message that the guess holds, in whatever place, and gives their positions.
    /// A guess that was spelt in the place of one word locks only one: that word, if it can.
    pub fn lock_words(&mut self, guess: &str, place: Option<usize>, language: Language) -> Vec<usize> {
        let mut guessed: Vec<String> = guess.split_whitespace().map(str::to_owned).collect();
        // A guess at the whole message need not have its spaces.
        let cells = language.cell_texts(guess);
        if cells.len() == self.letters.len() {
            guessed.extend(self.words.iter().map(|range| cells[range.clone()].concat()));
        }
        let is_guessed = |range: &Range<usize>| {
            self.is_known[range.clone()].contains(&false)
                && guessed.iter().any(|word| language.accepts(word, &self.letters[range.clone()]))
        };
        let mut locked: Vec<usize> =
            (0..self.words.len()).filter(|&word| is_guessed(&self.words[word])).collect();
        match place {
            Some(place) if locked.contains(&place) => locked = vec![place],
            Some(_) => locked.truncate(1),
            None => {}
        }
        for &word in &locked {
            self.is_known[self.words[word].clone()].fill(true);
        }
        locked
    }

    pub fn view(&self, puzzle: &Puzzle) -> FinaleView {
        let known: Vec<Option<Letter>> = self
            .letters
            .iter()
            .zip(&self.is_known)
            .map(|(&letter, is_known)| is_known.then_some(letter))
            .collect();
        let lengths = Vec::from_iter(self.words.iter().map(Range::len));
        // The tiles tell which letters are each word's only if the grid does.
        let by_word = is_shuffled_by_word(&self.letters, &lengths)
            && puzzle.message_order() != Some(MessageOrder::Shuffled);
        let groups = if by_word { lengths.clone() } else { vec![self.letters.len()] };
        FinaleView {
            letters: finale_order(
                &self.letters,
                &groups,
                puzzle.id(),
                puzzle.origin().language,
                self.reshuffles,
            ),
            lengths,
            revealed: known.iter().map_while(|&letter| letter).collect(),
            known,
            in_order: puzzle.leftover().iter().map(|(_, letter)| letter).eq(&self.letters),
            by_word,
        }
    }
}

/// The order that a message's letters are shown in, after so many reshuffles. Each stays within its group, and
/// `groups` has their lengths.
pub fn finale_order(
    message: &[Letter],
    groups: &[usize],
    puzzle: PuzzleId,
    language: Language,
    reshuffles: u64,
) -> Vec<Letter> {
    shuffled_within(message, groups, language, &mut Random::new(&puzzle.to_string(), "finale", reshuffles))
}
