//! The rules of playing a word search.

mod finale;
mod view;
mod winding;
mod wrong_claims;

use std::time::Duration;

use finale::MessageProgress;
pub use finale::finale_order;
use serde::{Deserialize, Serialize};
pub use view::{FinaleView, Recap, View, WindingView, WordView};
pub use winding::EXTRAS_FOR_A_HINT;
use winding::Extras;
use wrong_claims::WrongClaims;

use super::{Cell, CellPath, Line, Place, Puzzle, Show};
use crate::game::{Game, Merit, Outcome, Score, Unranked, clock, marks_in_rows, milliseconds};
use crate::words::text::count;
use crate::words::{Clue, Letter, Word};

pub const HINT_PENALTY: Duration = Duration::from_secs(20);

/// For par: what a word takes in the smallest grid, before the directions are counted.
const SECONDS_A_WORD: usize = 4;
/// Each word takes a second more for this many cells that have to be searched.
const CELLS_A_SECOND: usize = 40;
/// Where a straight word takes a second for each direction that it may run in.
const SECONDS_FOR_WINDING: usize = 12;
const SECONDS_A_FINALE_LETTER: usize = 2;
/// Par is rounded up to this, since it is only an estimate.
const PAR_STEP: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// The two ends of a word, in either order.
    Claim {
        from: Cell,
        to: Cell,
    },
    /// On a winding board, cells in the order in which they were selected.
    Trace {
        cells: Vec<Cell>,
        /// Whether the player may yet add to them. They then count only if they are an answer.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        unfinished: bool,
    },
    /// On a winding board, a word that was typed.
    Word {
        text: String,
    },
    Hint,
    /// A hint for one word, by its position in [`View::words`].
    HintFor {
        word: usize,
    },
    /// The whole message, which is right or wrong as a whole.
    Finale {
        answer: String,
    },
    /// Some or all of the message's words. Those that are right lock.
    FinaleWords {
        answer: String,
        /// The position of the word in whose place it was spelt. With one, a word that the message repeats
        /// locks only once, so that the tiles of its other copies stay for the player to place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        word: Option<usize>,
    },
    /// A hint in the finale that goes on from what the player has put in place.
    FinaleHint {
        /// The message's letters as they stand, run together, up to the first gap.
        placed: String,
    },
    /// Mixes the finale's letters again.
    Reshuffle,
    /// Ends the game unranked, and shows the answers.
    GiveUp,
}

impl Move {
    /// The move that finds the word in a place.
    pub fn finding(place: &Place) -> Self {
        match place {
            Place::Straight(line) => Self::Claim { from: line.start(), to: line.end() },
            Place::Winding(path) => Self::Trace { cells: path.0.clone(), unfinished: false },
        }
    }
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
    /// An ordinary word that can be traced on a winding board, and is no answer.
    Extra {
        text: String,
        earned_hint: bool,
    },
    /// A typed word cannot be traced.
    NotInGrid,
    Hinted {
        word: usize,
    },
    FinaleBegan,
    FinaleHinted,
    /// `words` are positions in [`FinaleView::lengths`].
    FinaleLocked {
        words: Vec<usize>,
    },
    Finished {
        message: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Ruling {
    /// The word that a hint was asked for. Its position would not do, since a game can be resumed with another list.
    Hint {
        #[serde(rename = "line")]
        path: CellPath,
    },
    Word {
        is_ordinary: bool,
    },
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
    words: Vec<HiddenWord>,
    /// Present if there is a finale to play.
    message: Option<MessageProgress>,
    hints: u32,
    extras: Extras,
    wrong_claims: WrongClaims,
    gave_up: bool,
    finished_at: Option<Duration>,
}

struct HiddenWord {
    word: Word,
    /// As the player is shown it, if they are.
    clue: Option<Clue>,
    path: CellPath,
    secret: bool,
    is_span: bool,
    found_at: Option<Duration>,
    hinted: Hinted,
}

/// How much of a word's place the hints have told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hinted {
    Nothing,
    /// Its first cell, or on a winding board all of its cells.
    Where,
    /// Its direction, or the order of those cells.
    WhichWay,
}

impl SearchGame {
    pub fn new(puzzle: Puzzle, show: Show, finale: Finale) -> Self {
        let answers = puzzle.answers_in(puzzle.origin().order, show).into_iter();
        let to_blank = (show == Show::Clues).then(|| puzzle.answers_to_blank());
        let clue_for = |word: &Word| match show {
            Show::Pictures => word.picture.clone().map(Clue::Picture),
            Show::Words | Show::Clues | Show::Count => to_blank.as_ref()?.clue_for(word),
        };
        let words = answers
            .map(|answer| HiddenWord {
                word: answer.word.clone(),
                clue: if answer.secret {
                    None
                } else {
                    clue_for(answer.word).map(|clue| with_more_clues(clue, answer.word))
                },
                path: answer.place.path(),
                is_span: answer.is_span,
                secret: answer.secret,
                found_at: None,
                hinted: Hinted::Nothing,
            })
            .collect();
        let message = match finale {
            Finale::Play => MessageProgress::new(&puzzle),
            Finale::Skip => None,
        };
        Self {
            puzzle,
            show,
            words,
            message,
            hints: 0,
            extras: Extras::default(),
            wrong_claims: WrongClaims::default(),
            gave_up: false,
            finished_at: None,
        }
    }

    /// A move made while words remain to be found.
    fn play_search(&mut self, action: &Move, ruling: Option<&Ruling>, now: Duration) -> Vec<Event> {
        let mut events = match *action {
            Move::Claim { .. } if self.puzzle.is_winding() => vec![Event::Wrong],
            Move::Claim { from, to } => vec![self.claim(from, to, now)],
            Move::Trace { .. } | Move::Word { .. } => Vec::from_iter(self.wind(action, ruling, now)),
            Move::Hint => Vec::from_iter(self.next_to_hint().map(|word| self.hint(word))),
            Move::HintFor { .. } => {
                let is_meant = |hidden: &HiddenWord| matches!(ruling, Some(Ruling::Hint { path }) if *path == hidden.path);
                Vec::from_iter(self.words.iter().position(is_meant).map(|word| self.hint(word)))
            }
            Move::GiveUp => vec![self.give_up(now)],
            Move::Finale { .. } | Move::FinaleWords { .. } => vec![Event::Wrong],
            Move::FinaleHint { .. } | Move::Reshuffle => Vec::new(),
        };
        if self.all_found() {
            events.push(if self.message.is_some() { Event::FinaleBegan } else { self.finish(now) });
        }
        events
    }

    fn play_finale(&mut self, action: &Move, now: Duration) -> Option<Event> {
        let message = self.message.as_mut()?;
        Some(match action {
            Move::Hint => {
                self.hints += u32::from(message.reveal_letter(""));
                Event::FinaleHinted
            }
            Move::FinaleHint { placed } => {
                self.hints += u32::from(message.reveal_letter(placed));
                Event::FinaleHinted
            }
            Move::Finale { answer } | Move::FinaleWords { answer, .. }
                if message.can_read(answer) && self.puzzle.is_message(answer) =>
            {
                self.finish(now)
            }
            Move::FinaleWords { answer, word } if message.can_read(answer) => {
                let words =
                    message.lock_words(answer, *word, self.puzzle.origin().language.without_graphemes());
                if message.is_complete() {
                    self.finish(now)
                } else if words.is_empty() {
                    Event::Wrong
                } else {
                    Event::FinaleLocked { words }
                }
            }
            Move::Reshuffle => {
                message.reshuffle();
                return None;
            }
            Move::GiveUp => self.give_up(now),
            Move::HintFor { .. } => return None,
            Move::Finale { .. }
            | Move::FinaleWords { .. }
            | Move::Claim { .. }
            | Move::Trace { .. }
            | Move::Word { .. } => Event::Wrong,
        })
    }

    fn claim(&mut self, from: Cell, to: Cell, now: Duration) -> Event {
        let grid = self.puzzle.grid();
        let is_on_grid = grid.get(from).is_some() && grid.get(to).is_some();
        let line = if is_on_grid { Line::between(from, to) } else { None };
        if let Some(line) = line {
            let has_ends = |path: &CellPath| matches!(path.0[..], [first, .., last] if [(from, to), (to, from)].contains(&(first, last)));
            if let Some(word) = self.words.iter().position(|hidden| has_ends(&hidden.path)) {
                if self.words[word].found_at.is_none() {
                    self.wrong_claims.note_find(line);
                }
                return self.find(word, now);
            }
            let letters = grid.read(line).unwrap_or_default();
            if self.words.iter().any(|hidden| !hidden.secret && reads_as(&letters, &hidden.word.letters)) {
                return Event::HiddenElsewhere;
            }
        }
        self.wrong_claims.add(line);
        Event::Wrong
    }

    fn find(&mut self, word: usize, now: Duration) -> Event {
        if self.words[word].found_at.is_some() {
            return Event::AlreadyFound;
        }
        self.words[word].found_at = Some(now);
        Event::Found { word }
    }

    /// A word has both of its hints before the next has any. A spanning word is the best to find, so it comes last.
    fn next_to_hint(&self) -> Option<usize> {
        let unfound = self.words.iter().enumerate().filter(|(_, hidden)| hidden.found_at.is_none());
        // By the answers and not by the list, whose order changes with how the words are shown.
        let next = unfound.min_by_key(|(_, hidden)| {
            (hidden.hinted == Hinted::WhichWay, hidden.is_span, &hidden.word.answer)
        });
        next.map(|(word, _)| word)
    }

    /// Tells where a word is, and then which way it runs. A hint that repeats one is free.
    fn hint(&mut self, word: usize) -> Event {
        let hidden = &mut self.words[word];
        if hidden.found_at.is_some() {
            return Event::AlreadyFound;
        }
        if hidden.hinted != Hinted::WhichWay && !self.extras.use_free_hint() {
            self.hints += 1;
        }
        hidden.hinted = match hidden.hinted {
            Hinted::Nothing => Hinted::Where,
            Hinted::Where | Hinted::WhichWay => Hinted::WhichWay,
        };
        Event::Hinted { word }
    }

    fn give_up(&mut self, now: Duration) -> Event {
        self.gave_up = true;
        self.finish(now)
    }

    fn all_found(&self) -> bool {
        self.words.iter().all(|hidden| hidden.found_at.is_some())
    }

    fn message_text(&self) -> Option<String> {
        self.puzzle.message().map(|message| message.text.clone())
    }

    fn finish(&mut self, now: Duration) -> Event {
        self.finished_at = Some(now);
        Event::Finished { message: self.message_text() }
    }

    /// The time of a finished game, with its penalties.
    fn final_time(&self) -> Option<Duration> {
        Some(self.finished_at? + HINT_PENALTY * self.hints)
    }

    fn word_view(&self, hidden: &HiddenWord) -> WordView {
        let HiddenWord { word, clue, path, secret, is_span, found_at, hinted } = hidden;
        let is_told = found_at.is_some() || self.gave_up || (self.show == Show::Words && !secret);
        let is_winding = self.puzzle.is_winding();
        let first_step = path.steps().next().filter(|_| !is_winding);
        let mut hinted_cells =
            if is_winding && *hinted >= Hinted::Where { path.0.clone() } else { Vec::new() };
        hinted_cells.sort_unstable();
        WordView {
            secret: *secret,
            span: *is_span && is_told,
            text: is_told.then(|| word.text.clone()),
            answer: is_told.then(|| word.answer.clone()),
            clue: clue.clone(),
            lengths: match self.show {
                Show::Count => Vec::new(),
                Show::Words | Show::Clues | Show::Pictures => self.puzzle.word_lengths(word),
            },
            found: found_at.map(|_| path.clone()),
            missed: (self.gave_up && found_at.is_none()).then(|| path.clone()),
            found_ms: found_at.map(milliseconds),
            hinted_start: first_step.filter(|_| *hinted >= Hinted::Where).map(Line::start),
            hinted_direction: first_step.filter(|_| *hinted == Hinted::WhichWay).map(|step| step.direction),
            hinted_cells,
            hinted_path: (is_winding && *hinted == Hinted::WhichWay).then(|| path.clone()),
        }
    }

    /// A fair time for a practised player. Each direction that words may run in adds a second a word.
    pub fn par(&self) -> Duration {
        let cells = self.puzzle.grid().letters().count();
        let for_directions = if self.puzzle.is_winding() {
            SECONDS_FOR_WINDING
        } else {
            self.puzzle.origin().directions.len()
        };
        let a_word = SECONDS_A_WORD + for_directions + cells / CELLS_A_SECOND;
        let listed = self.words.len() * a_word;
        let search = match self.show {
            Show::Words => listed,
            Show::Clues | Show::Pictures => listed * 3 / 2,
            Show::Count => listed * 2,
        };
        let finale = self.message.as_ref().map_or(0, |message| message.length() * SECONDS_A_FINALE_LETTER);
        Duration::from_secs((search + finale).next_multiple_of(PAR_STEP) as u64)
    }

    /// The title, the time against par, and a mark for each word in the order found. It names no word or cell.
    fn share(&self, time: Duration) -> String {
        let mut words: Vec<_> = self.words.iter().collect();
        words.sort_by_key(|word| word.found_at.unwrap_or(Duration::MAX));
        let mark = |word: &HiddenWord| match (word.found_at, word.hinted) {
            (None, _) => '❌',
            (Some(_), Hinted::Nothing) if word.is_span => '🟨',
            (Some(_), Hinted::Nothing) => '🟩',
            (Some(_), Hinted::Where | Hinted::WhichWay) => '💡',
        };
        let mut marks = Vec::from_iter(words.into_iter().map(mark));
        if self.message.is_some() {
            marks.push(if self.gave_up { '❌' } else { '⭐' });
        }
        let mut hints = match (self.hints as usize, self.extras.hints_used() as usize) {
            (0, 0) => "no hints".into(),
            (paid, 0) => count(paid, "hint"),
            (0, free) => count(free, "free hint"),
            (paid, free) => format!("{} and {free} free", count(paid, "hint")),
        };
        if self.extras.count() > 0 {
            hints += &format!(", {}", count(self.extras.count(), "extra word"));
        }
        let game = if self.puzzle.is_winding() { "winding" } else { "search" };
        let title = &self.puzzle.origin().title;
        let par = clock(self.par());
        let time = if self.all_found() { clock(time) } else { format!("Given up at {}", clock(time)) };
        format!("wordyard {game}: {title}\n{time} (par {par}), {hints}\n{}", marks_in_rows(&marks))
    }
}

/// Questions that have one answer are found together, so a game lists them together.
fn with_more_clues(clue: Clue, word: &Word) -> Clue {
    if word.more_clues.is_empty() {
        clue
    } else {
        Clue::Text(word.more_clues.iter().fold(clue.to_string(), |all, other| all + "; " + &other.clue))
    }
}

/// Whether the letters spell the word from either end.
fn reads_as(letters: &[Letter], word: &[Letter]) -> bool {
    letters == word || letters.iter().rev().eq(word)
}

impl Game for SearchGame {
    type Move = Move;
    type Ruling = Ruling;
    type Event = Event;
    type View = View;

    /// Where the words are not listed, every click on a letter is a move.
    const MAX_MOVES: u32 = 10_000;

    fn can_apply(&self, action: &Move, _now: Duration) -> bool {
        let finale = self.message.as_ref().filter(|_| self.all_found());
        match action {
            Move::Hint | Move::GiveUp => true,
            Move::HintFor { word } => finale.is_none() && *word < self.words.len(),
            Move::Claim { .. } => finale.is_none() && !self.puzzle.is_winding(),
            Move::Trace { .. } | Move::Word { .. } => self.can_wind(action),
            Move::Finale { answer } | Move::FinaleWords { answer, .. } => {
                finale.is_some_and(|it| it.can_read(answer))
            }
            Move::FinaleHint { .. } | Move::Reshuffle => finale.is_some(),
        }
    }

    fn rule(&mut self, action: &Move, _now: Duration) -> Option<Ruling> {
        match *action {
            Move::HintFor { word } => Some(Ruling::Hint { path: self.words.get(word)?.path.clone() }),
            _ if self.can_wind(action) => self.rule_on_word(action),
            _ => None,
        }
    }

    fn apply(&mut self, action: &Move, ruling: Option<&Ruling>, now: Duration) -> Vec<Event> {
        if self.finished_at.is_some() {
            Vec::new()
        } else if self.all_found() {
            self.play_finale(action, now).into_iter().collect()
        } else {
            self.play_search(action, ruling, now)
        }
    }

    fn view(&self, _now: Duration) -> View {
        let origin = self.puzzle.origin();
        let is_in_finale = self.all_found() && self.finished_at.is_none();
        let recap =
            |time| Recap { message: self.message_text(), gave_up: self.gave_up, share: self.share(time) };
        View {
            id: self.puzzle.id(),
            title: origin.title.clone(),
            language: origin.language.without_graphemes(),
            right_to_left: origin.reading.is_right_to_left(),
            directions: origin.directions.clone(),
            show: self.show,
            grid: self.puzzle.grid().clone(),
            words: self.words.iter().map(|hidden| self.word_view(hidden)).collect(),
            clue_credit: self.puzzle.clue_credit().filter(|_| self.show == Show::Clues),
            hints: self.hints,
            finale: self.message.as_ref().filter(|_| is_in_finale).map(|message| message.view(&self.puzzle)),
            winding: self.winding_view(),
            par_ms: milliseconds(self.par()),
            recap: self.final_time().map(recap),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = Score::Milliseconds(milliseconds(self.final_time()?));
        let has_find = self.words.iter().any(|hidden| hidden.found_at.is_some());
        let unranked =
            self.gave_up.then_some(if has_find { Unranked::GaveUp } else { Unranked::NothingSolved });
        Some(Outcome { merit: Merit { score, climb: None }, hints: self.hints, unranked })
    }

    fn check_fair_play(&self, floor: Duration) -> Result<(), Unranked> {
        let words = self.words.len() as u32;
        // Far more than honest play needs, and far fewer than the thousands of lines in a grid.
        if self.wrong_claims.count() > 40 + 3 * words {
            return Err(Unranked::TooManyWrongClaims);
        }
        // A player may spot several words before claiming any, so only the total time is checked.
        let is_too_fast = self.finished_at.is_some_and(|time| time < floor.saturating_mul(words));
        if is_too_fast { Err(Unranked::TooFast) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests;
