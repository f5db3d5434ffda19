//! The rules of playing a word search.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Grid, Line, Puzzle, Show};
use crate::game::{Game, Outcome, Score, milliseconds};
use crate::id::PuzzleId;
use crate::random::Random;
use crate::words::{BlockList, Language, Letter, Word, spell, word_lengths};

pub const HINT_PENALTY: Duration = Duration::from_secs(20);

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
    words: Vec<Hidden>,
    letters_revealed: usize,
    hints: u32,
    wrong_claims: u32,
    finished_at: Option<Duration>,
}

struct Hidden {
    word: Word,
    line: Line,
    secret: bool,
    is_found: bool,
    hinted: Hinted,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hinted {
    Nothing,
    Start,
    Direction,
}

impl SearchGame {
    pub fn new(puzzle: Puzzle, show: Show, finale: Finale) -> Self {
        let words = Vec::from_iter(puzzle.sorted_answers(show).into_iter().map(|answer| Hidden {
            word: answer.word.clone(),
            line: answer.line,
            secret: answer.secret,
            is_found: false,
            hinted: Hinted::Nothing,
        }));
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

    fn claim(&mut self, from: Cell, to: Cell) -> Event {
        let grid = self.puzzle.grid();
        let line = grid.get(from).and(grid.get(to)).and_then(|_| Line::between(from, to));
        let keyed =
            line.and_then(|line| self.words.iter().position(|hidden| hidden.line.has_same_cells(line)));
        if let Some(word) = keyed {
            return if std::mem::replace(&mut self.words[word].is_found, true) {
                Event::AlreadyFound
            } else {
                Event::Found { word }
            };
        }
        let letters = line.and_then(|line| grid.read(line)).unwrap_or_default();
        if self.words.iter().any(|hidden| !hidden.secret && reads_as(&letters, &hidden.word.letters)) {
            return Event::HiddenElsewhere;
        }
        self.wrong_claims += 1;
        Event::Wrong
    }

    /// A word's first cell, then its direction, then the next word's. With nothing left to tell, it is free.
    fn hint(&mut self) -> Option<Event> {
        let unfound = self.words.iter_mut().enumerate().filter(|(_, hidden)| !hidden.is_found);
        // By the answers and not by the list, whose order changes with how the words are shown.
        let (word, hidden) =
            unfound.min_by_key(|(_, it)| (it.hinted == Hinted::Direction, it.word.answer.clone()))?;
        self.hints += u32::from(hidden.hinted != Hinted::Direction);
        hidden.hinted = if hidden.hinted == Hinted::Nothing { Hinted::Start } else { Hinted::Direction };
        Some(Event::Hinted { word })
    }

    /// An answer far longer than the message is not read, so that replaying a game is always quick.
    fn spells(&self, answer: &str, message: &[Letter]) -> bool {
        let longest = self.puzzle.message().map_or(0, |message| 2 * message.text.len() + 32);
        answer.len() <= longest && self.puzzle.origin().language.spelled(answer) == spell(message)
    }

    fn all_found(&self) -> bool {
        self.words.iter().all(|hidden| hidden.is_found)
    }

    fn finish(&mut self, now: Duration) -> Event {
        self.finished_at = Some(now);
        Event::Finished { message: self.puzzle.message().map(|message| message.text.clone()) }
    }

    fn finale_view(&self) -> Option<FinaleView> {
        let message = self.puzzle.message().filter(|_| self.all_found() && self.finished_at.is_none())?;
        let language = self.puzzle.origin().language;
        let (blocked, mut random) =
            (BlockList::new(language), Random::new(&self.puzzle.id().to_string(), "finale", 0));
        // Anyone can repeat this shuffle, so it must not start from the message's own order.
        let mut letters = message.letters.clone();
        letters.sort_by_cached_key(Letter::to_string);
        for _ in 0..20 {
            random.shuffle(&mut letters);
            if letters != message.letters && (letters.len() > 100 || !blocked.occurs_in(&letters)) {
                break;
            }
        }
        let revealed = message.letters[..self.letters_revealed].to_vec();
        Some(FinaleView { letters, lengths: word_lengths(&message.text, language), revealed })
    }
}

/// Whether the letters spell the word from either end.
pub fn reads_as(letters: &[Letter], word: &[Letter]) -> bool {
    letters == word || letters.iter().rev().eq(word)
}

impl Game for SearchGame {
    type Move = Move;
    type Event = Event;
    type View = View;

    fn play(&mut self, action: &Move, now: Duration) -> Vec<Event> {
        let message =
            self.puzzle.message().filter(|_| self.finale == Finale::Play).map(|it| it.letters.clone());
        match (action, message.as_ref().filter(|_| self.all_found())) {
            _ if self.finished_at.is_some() => Vec::new(),
            (&Move::Claim { from, to }, None) => match self.claim(from, to) {
                found if self.all_found() && message.is_some() => vec![found, Event::FinaleBegan],
                found if self.all_found() => vec![found, self.finish(now)],
                other => vec![other],
            },
            (Move::Hint, None) => Vec::from_iter(self.hint()),
            (Move::Hint, Some(message)) => {
                let is_new = self.letters_revealed < message.len();
                self.letters_revealed += usize::from(is_new);
                self.hints += u32::from(is_new);
                vec![Event::FinaleHinted]
            }
            (Move::Finale { answer }, Some(message)) if self.spells(answer, message) => {
                vec![self.finish(now)]
            }
            (Move::Finale { .. }, _) | (Move::Claim { .. }, Some(_)) => vec![Event::Wrong],
        }
    }

    fn view(&self, _now: Duration) -> View {
        let origin = self.puzzle.origin();
        let word_view = |&Hidden { ref word, line, secret, is_found, hinted }: &Hidden| WordView {
            secret,
            text: (is_found || self.show == Show::Words && !secret).then(|| word.text.clone()),
            clue: word.clue.clone().filter(|_| self.show == Show::Clues && !secret),
            lengths: if self.show == Show::Count {
                Vec::new()
            } else {
                word_lengths(&word.text, origin.language)
            },
            found: is_found.then_some(line),
            hinted_start: (hinted >= Hinted::Start).then_some(line.start()),
            hinted_direction: (hinted == Hinted::Direction).then_some(line.direction),
        };
        View {
            id: self.puzzle.id(),
            title: origin.title.clone(),
            language: origin.language,
            directions: origin.directions.clone(),
            show: self.show,
            grid: self.puzzle.grid().clone(),
            words: self.words.iter().map(word_view).collect(),
            hints: self.hints,
            finale: self.finale_view(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (thinking, Self { hints, wrong_claims, .. }) = (self.finished_at?, self);
        let score = Score::Milliseconds(milliseconds(thinking + HINT_PENALTY * *hints));
        Some(Outcome {
            score,
            hints: *hints,
            solved: self.words.len() as u32,
            thinking,
            wrong_claims: *wrong_claims,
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
