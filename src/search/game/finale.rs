//! The finale, in which the leftover letters are put in order to spell a message.

use std::ops::Range;

use super::view::{FinaleView, word_ranges};
use crate::id::PuzzleId;
use crate::random::Random;
use crate::search::Puzzle;
use crate::words::{BlockList, Language, Letter, spell};

/// Shuffles tried for one that is neither the message nor rude. A message such as "AAA" has none.
const MAX_SHUFFLES: usize = 20;
/// Nearly every shuffle of more letters than this holds some short blocked word, so they are not checked.
const MAX_LETTERS_SCREENED: usize = 100;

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
        FinaleView {
            letters: finale_order(&self.letters, puzzle.id(), puzzle.origin().language, self.reshuffles),
            lengths: self.words.iter().map(Range::len).collect(),
            revealed: known.iter().map_while(|&letter| letter).collect(),
            known,
            in_order: puzzle.leftover().iter().map(|(_, letter)| letter).eq(&self.letters),
        }
    }
}

/// The order that a message's letters are shown in, after so many reshuffles.
pub fn finale_order(
    message: &[Letter],
    puzzle: PuzzleId,
    language: Language,
    reshuffles: u64,
) -> Vec<Letter> {
    let blocked = BlockList::new(language);
    let mut random = Random::new(&puzzle.to_string(), "finale", reshuffles);
    // Anyone can repeat this shuffle, so it must not start from the message's own order.
    let mut letters = message.to_vec();
    letters.sort_by_cached_key(Letter::to_string);
    for _ in 0..MAX_SHUFFLES {
        random.shuffle(&mut letters);
        // The blocked words are in capitals, and a page for young children is not.
        let is_rude =
            letters.len() <= MAX_LETTERS_SCREENED && blocked.occurs_in(&language.letters(&spell(&letters)));
        if letters != message && !is_rude {
            break;
        }
    }
    letters
}
