//! The rules of playing a word search.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::puzzle::Message;
use super::{Cell, Direction, Grid, Line, Puzzle, Show};
use crate::game::{Game, Outcome, Score, milliseconds};
use crate::id::PuzzleId;
use crate::random::Random;
use crate::words::{BlockList, Language, Letter, Word, spell, word_lengths};

pub const HINT_PENALTY: Duration = Duration::from_secs(20);
/// Shuffles tried for one that is neither the message nor rude. A message such as "AAA" has none.
const MAX_SHUFFLES: usize = 20;
/// Nearly every shuffle of more letters than this holds some short blocked word, so they are not checked.
const MAX_LETTERS_SCREENED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// The two ends of a word, in either order.
    Claim {
        from: Cell,
        to: Cell,
    },
    Hint,
    Finale {
        answer: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `word` is a position in [`View::words`].
    Found {
        word: usize,
    },
    AlreadyFound,
    /// The line spells a listed word, but inside a longer one.
    HiddenElsewhere,
    Wrong,
    Hinted {
        word: usize,
    },
    FinaleBegan,
    FinaleHinted,
    Finished {
        message: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    pub id: PuzzleId,
    pub title: String,
    pub language: Language,
    pub directions: Vec<Direction>,
    pub show: Show,
    pub grid: Grid,
    pub words: Vec<WordView>,
    pub hints: u32,
    /// Present from when the last word is found until the message is.
    pub finale: Option<FinaleView>,
}

/// What the player knows of one word.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordView {
    pub secret: bool,
    /// Present if the word is listed or found.
    pub text: Option<String>,
    pub clue: Option<String>,
    /// The letters in each of its words. Empty if only the count of words is shown.
    pub lengths: Vec<usize>,
    pub found: Option<Line>,
    pub hinted_start: Option<Cell>,
    pub hinted_direction: Option<Direction>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinaleView {
    pub letters: Vec<Letter>,
    pub lengths: Vec<usize>,
    /// The first letters of the message, one for each hint.
    pub revealed: Vec<Letter>,
}

/// Whether a puzzle's message has to be solved to finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finale {
    #[default]
    Play,
    Skip,
}

pub struct SearchGame {
    puzzle: Puzzle,
    show: Show,
    finale: Finale,
    words: Vec<HiddenWord>,
    letters_revealed: usize,
    hints: u32,
    wrong_claims: u32,
    finished_at: Option<Duration>,
}

struct HiddenWord {
    word: Word,
    line: Line,
    secret: bool,
    is_found: bool,
    hinted: Hinted,
}

/// How much of a word's place the hints have told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hinted {
    Nothing,
    Start,
    Direction,
}

impl SearchGame {
    pub fn new(puzzle: Puzzle, show: Show, finale: Finale) -> Self {
        let answers = puzzle.sorted_answers(show).into_iter();
        let words = answers
            .map(|answer| HiddenWord {
                word: answer.word.clone(),
                line: answer.line,
                secret: answer.secret,
                is_found: false,
                hinted: Hinted::Nothing,
            })
            .collect();
        Self {
            puzzle,
            show,
            finale,
            words,
            letters_revealed: 0,
            hints: 0,
            wrong_claims: 0,
            finished_at: None,
        }
    }

    /// A move made while words remain to be found.
    fn play_search(&mut self, action: &Move, now: Duration) -> Vec<Event> {
        match *action {
            Move::Claim { from, to } => {
                let mut events = vec![self.claim(from, to)];
                if self.finale_message().is_some() {
                    events.push(Event::FinaleBegan);
                } else if self.all_found() {
                    events.push(self.finish(now));
                }
                events
            }
            Move::Hint => self.hint().into_iter().collect(),
            Move::Finale { .. } => vec![Event::Wrong],
        }
    }

    fn play_finale(&mut self, action: &Move, message: &Message, now: Duration) -> Event {
        match action {
            Move::Hint => {
                if self.letters_revealed < message.letters.len() {
                    self.letters_revealed += 1;
                    self.hints += 1;
                }
                Event::FinaleHinted
            }
            Move::Finale { answer } if self.spells(answer, message) => self.finish(now),
            Move::Finale { .. } | Move::Claim { .. } => Event::Wrong,
        }
    }

    fn claim(&mut self, from: Cell, to: Cell) -> Event {
        let grid = self.puzzle.grid();
        let is_on_grid = grid.get(from).is_some() && grid.get(to).is_some();
        let line = if is_on_grid { Line::between(from, to) } else { None };
        if let Some(line) = line {
            if let Some(word) = self.words.iter().position(|hidden| hidden.line.has_same_cells(line)) {
                if self.words[word].is_found {
                    return Event::AlreadyFound;
                }
                self.words[word].is_found = true;
                return Event::Found { word };
            }
            let letters = grid.read(line).unwrap_or_default();
            if self.words.iter().any(|hidden| !hidden.secret && reads_as(&letters, &hidden.word.letters)) {
                return Event::HiddenElsewhere;
            }
        }
        self.wrong_claims += 1;
        Event::Wrong
    }

    /// A word's first cell, then its direction, then the next word's. With nothing left to tell, it is free.
    fn hint(&mut self) -> Option<Event> {
        let unfound = self.words.iter_mut().enumerate().filter(|(_, hidden)| !hidden.is_found);
        // By the answers and not by the list, whose order changes with how the words are shown.
        let (word, hidden) = unfound
            .min_by_key(|(_, hidden)| (hidden.hinted == Hinted::Direction, hidden.word.answer.clone()))?;
        if hidden.hinted != Hinted::Direction {
            self.hints += 1;
        }
        hidden.hinted = match hidden.hinted {
            Hinted::Nothing => Hinted::Start,
            Hinted::Start | Hinted::Direction => Hinted::Direction,
        };
        Some(Event::Hinted { word })
    }

    /// An answer far longer than the message is not read, so that replaying a game is always quick.
    fn spells(&self, answer: &str, message: &Message) -> bool {
        let max_bytes = 2 * message.text.len() + 32;
        answer.len() <= max_bytes && self.language().spelled(answer) == spell(&message.letters)
    }

    fn language(&self) -> Language {
        self.puzzle.origin().language
    }

    fn all_found(&self) -> bool {
        self.words.iter().all(|hidden| hidden.is_found)
    }

    /// The message, while the finale is being played.
    fn finale_message(&self) -> Option<&Message> {
        let is_in_finale = self.finale == Finale::Play && self.all_found() && self.finished_at.is_none();
        if is_in_finale { self.puzzle.message() } else { None }
    }

    fn finish(&mut self, now: Duration) -> Event {
        self.finished_at = Some(now);
        Event::Finished { message: self.puzzle.message().map(|message| message.text.clone()) }
    }

    fn word_view(&self, hidden: &HiddenWord) -> WordView {
        let HiddenWord { word, line, secret, is_found, hinted } = hidden;
        let is_listed = self.show == Show::Words && !secret;
        let has_clue = self.show == Show::Clues && !secret;
        WordView {
            secret: *secret,
            text: (is_listed || *is_found).then(|| word.text.clone()),
            clue: if has_clue { word.clue.clone() } else { None },
            lengths: match self.show {
                Show::Count => Vec::new(),
                _ => word_lengths(&word.text, self.language()),
            },
            found: is_found.then_some(*line),
            hinted_start: (*hinted >= Hinted::Start).then_some(line.start()),
            hinted_direction: (*hinted == Hinted::Direction).then_some(line.direction),
        }
    }

    fn finale_view(&self, message: &Message) -> FinaleView {
        let blocked = BlockList::new(self.language());
        let mut random = Random::new(&self.puzzle.id().to_string(), "finale", 0);
        // Anyone can repeat this shuffle, so it must not start from the message's own order.
        let mut letters = message.letters.clone();
        letters.sort_by_cached_key(Letter::to_string);
        for _ in 0..MAX_SHUFFLES {
            random.shuffle(&mut letters);
            let is_rude = letters.len() <= MAX_LETTERS_SCREENED && blocked.occurs_in(&letters);
            if letters != message.letters && !is_rude {
                break;
            }
        }
        FinaleView {
            letters,
            lengths: word_lengths(&message.text, self.language()),
            revealed: message.letters[..self.letters_revealed].to_vec(),
        }
    }
}

/// Whether the letters spell the word from either end.
pub fn reads_as(letters: &[Letter], word: &[Letter]) -> bool {
    letters == word || letters.iter().rev().eq(word)
}

impl Game for SearchGame {
    type Move = Move;
    /// The puzzle is stored whole, and decides everything.
    type Ruling = ();
    type Event = Event;
    type View = View;

    fn apply(&mut self, action: &Move, _: Option<&()>, now: Duration) -> Vec<Event> {
        if self.finished_at.is_some() {
            return Vec::new();
        }
        match self.finale_message().cloned() {
            Some(message) => vec![self.play_finale(action, &message, now)],
            None => self.play_search(action, now),
        }
    }

    fn view(&self, _now: Duration) -> View {
        let origin = self.puzzle.origin();
        View {
            id: self.puzzle.id(),
            title: origin.title.clone(),
            language: origin.language,
            directions: origin.directions.clone(),
            show: self.show,
            grid: self.puzzle.grid().clone(),
            words: self.words.iter().map(|hidden| self.word_view(hidden)).collect(),
            hints: self.hints,
            finale: self.finale_message().map(|message| self.finale_view(message)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let thinking = self.finished_at?;
        Some(Outcome {
            score: Score::Milliseconds(milliseconds(thinking + HINT_PENALTY * self.hints)),
            hints: self.hints,
            solved: self.words.len() as u32,
            thinking,
            wrong_claims: self.wrong_claims,
        })
    }
}

impl View {
    pub fn found_count(&self) -> usize {
        self.words.iter().filter(|word| word.found.is_some()).count()
    }

    pub fn found_cells(&self) -> impl Iterator<Item = Cell> {
        self.words.iter().filter_map(|word| word.found).flat_map(|line| line.cells().take(Word::MAX_LETTERS))
    }

    /// Whether some word still to find is one that the player has not been told.
    pub fn has_unlisted_words(&self) -> bool {
        self.words.iter().any(|word| word.text.is_none())
    }

    /// Whether a line spells a word that the player has been told, from either end.
    pub fn spells_listed_word(&self, line: Line) -> bool {
        let letters = self.grid.read(line).unwrap_or_default();
        self.words
            .iter()
            .filter_map(|word| word.text.as_ref())
            .any(|text| reads_as(&letters, &self.language.letters(text)))
    }
}

#[cfg(test)]
mod tests;
