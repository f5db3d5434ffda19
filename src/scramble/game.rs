//! The rules of the timed scramble.

mod recap;
mod ruling;

use std::time::Duration;

pub use recap::{PlayedWord, Recap};
use ruling::MAX_ANSWER_BYTES;
pub use ruling::Ruling;
use serde::{Deserialize, Serialize};

use super::shuffle::misplaced;
use super::{Card, Dealer, Level, Pattern, Scramble};
use crate::game::{Climb, Game, Merit, Outcome, Score, Unranked, milliseconds};
use crate::words::{Language, Letter, spell};

/// The seconds that a run of two gains or loses, and the least that the time can fall to.
const TIME_STEP: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Shows the next word and starts its clock.
    Next,
    Answer {
        text: String,
    },
    /// Asks for the word's next definition.
    Hint,
    /// Asks for the word's next letter.
    Letter,
    Shuffle,
    Skip,
    TimeUp,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Right {
        answer: String,
        misplaced: u32,
        seconds_left: u32,
        points: u64,
    },
    Failed {
        why: Failure,
        answer: String,
        also: Vec<String>,
    },
    /// Not the letters shown. The clock runs on.
    Typo,
    /// The right letters, but a blocked word. The clock runs on.
    NotAccepted,
    Hint {
        text: String,
        /// Whether the word has no other definition.
        is_only: bool,
    },
    NoDefinition,
    Letter {
        letter: Letter,
    },
    /// Half of the word has been given.
    NoMoreLetters,
    TimeGained {
        seconds: u32,
    },
    TimeLost {
        seconds: u32,
    },
    LevelReached {
        level: Level,
    },
    Ended {
        how: GameEnd,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Wrong,
    Skipped,
    TimeUp,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameEnd {
    Won,
    Lost,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub level: Level,
    pub score: u64,
    pub right_run: u32,
    pub failed_run: u32,
    /// The time allowed for each word.
    pub seconds: u32,
    /// The letters of the word in play. Empty between words.
    pub letters: Vec<Letter>,
    /// How many letters each word of the answer has.
    pub lengths: Vec<usize>,
    /// For each place in the answer, its letter if that has been given.
    pub known: Vec<Option<Letter>>,
    pub can_take_letter: bool,
    pub language: Language,
    pub milliseconds_left: u64,
    /// Present once the game is over.
    pub recap: Option<Recap>,
}

pub struct ScrambleGame {
    /// What a shared result calls the game.
    title: String,
    dealer: Box<dyn Dealer>,
    /// The time for every word of a practice game, which runs and levels do not change.
    fixed_seconds: Option<u32>,
    level: Level,
    seconds: u32,
    score: u64,
    right_run: u32,
    failed_run: u32,
    round: Option<Round>,
    played: Vec<PlayedWord>,
    levels_cleared: u32,
    hints: u32,
    ending: Option<GameEnd>,
}

/// The word in play.
struct Round {
    card: Card,
    /// The letters as last shuffled. Points are counted from the card's first order.
    shown: Vec<Letter>,
    began: Duration,
    hints_given: Vec<String>,
    /// How many letters have been given, from the start of the word.
    letters_given: usize,
}

impl Round {
    /// The letter to give next. No more than half of a word is given.
    fn next_letter(&self) -> Option<Letter> {
        let letters = &self.card.scramble.word.letters;
        letters[..letters.len() / 2].get(self.letters_given).copied()
    }

    fn known(&self) -> Vec<Option<Letter>> {
        let letters = self.card.scramble.word.letters.iter().enumerate();
        letters.map(|(place, &letter)| (place < self.letters_given).then_some(letter)).collect()
    }

    fn lengths(&self, language: Language) -> Vec<usize> {
        let word = &self.card.scramble.word;
        Pattern::of(&word.text, word.length(), language).words().iter().map(|letters| letters.len()).collect()
    }
}

impl ScrambleGame {
    pub fn new(title: String, dealer: Box<dyn Dealer>, level: Level, fixed_seconds: Option<u32>) -> Self {
        Self {
            title,
            dealer,
            fixed_seconds,
            level,
            seconds: fixed_seconds.unwrap_or(level.seconds()),
            score: 0,
            right_run: 0,
            failed_run: 0,
            round: None,
            played: Vec::new(),
            levels_cleared: 0,
            hints: 0,
            ending: None,
        }
    }

    fn time_left(&self, round: &Round, now: Duration) -> Duration {
        Duration::from_secs(self.seconds.into()).saturating_sub(now.saturating_sub(round.began))
    }

    fn end(&mut self, how: GameEnd) -> Event {
        self.ending = Some(how);
        Event::Ended { how }
    }

    fn begin_round(&mut self, card: &Card, now: Duration) {
        self.dealer.note_dealt(card);
        let shown = card.scramble.letters.clone();
        self.round =
            Some(Round { card: card.clone(), shown, began: now, hints_given: Vec::new(), letters_given: 0 });
    }

    fn succeed(&mut self, round: &Round, letters: &[Letter], now: Duration) -> Vec<Event> {
        let taken = now.saturating_sub(round.began);
        let misplaced = misplaced(&round.card.scramble.letters, letters) as u32;
        let seconds_left = self.seconds - taken.as_secs() as u32;
        let points = u64::from(misplaced) * u64::from(seconds_left);
        self.score += points;
        let answer = round.card.spelt(&spell(letters));
        self.note_played(round, answer.clone(), Ok(points), now);
        self.right_run += 1;
        self.failed_run = 0;

        let mut events = vec![Event::Right { answer, misplaced, seconds_left, points }];
        if self.right_run == self.level.run() {
            events.push(self.clear_level());
        } else if self.changes_time(self.right_run) {
            self.seconds += TIME_STEP;
            events.push(Event::TimeGained { seconds: self.seconds });
        }
        events
    }

    fn clear_level(&mut self) -> Event {
        self.levels_cleared += 1;
        let Some(level) = self.level.next() else { return self.end(GameEnd::Won) };
        self.level = level;
        self.right_run = 0;
        self.seconds = self.fixed_seconds.unwrap_or(level.seconds());
        Event::LevelReached { level }
    }

    fn fail(&mut self, round: &Round, why: Failure, now: Duration) -> Vec<Event> {
        self.right_run = 0;
        self.failed_run += 1;

        let Scramble { word, also, .. } = &round.card.scramble;
        let answer = round.card.spelt(&word.answer);
        let also = also.iter().map(|other| round.card.spelt(other)).collect();
        self.note_played(round, answer.clone(), Err(why), now);
        let mut events = vec![Event::Failed { why, answer, also }];
        if why == Failure::Quit {
            events.push(self.end(GameEnd::Quit));
        } else if self.failed_run == self.level.run() {
            events.push(self.end(GameEnd::Lost));
        } else if self.changes_time(self.failed_run) && self.seconds > TIME_STEP {
            self.seconds -= TIME_STEP;
            events.push(Event::TimeLost { seconds: self.seconds });
        }
        events
    }

    /// Every second word of a run changes the time, unless it is fixed.
    fn changes_time(&self, run: u32) -> bool {
        run.is_multiple_of(2) && self.fixed_seconds.is_none()
    }

    /// A move made while a word is in play. The round is put back unless the move ends it.
    fn play_round(
        &mut self,
        mut round: Round,
        action: &Move,
        ruling: Option<&Ruling>,
        now: Duration,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        match (action, ruling) {
            (Move::Quit, _) => return self.fail(&round, Failure::Quit, now),
            _ if self.time_left(&round, now).is_zero() => return self.fail(&round, Failure::TimeUp, now),
            (Move::TimeUp, _) => return self.fail(&round, Failure::TimeUp, now),
            (Move::Skip, _) => return self.fail(&round, Failure::Skipped, now),
            (Move::Letter, _) => match round.next_letter() {
                Some(letter) => {
                    round.letters_given += 1;
                    self.hints += 1;
                    events.push(Event::Letter { letter });
                }
                None => events.push(Event::NoMoreLetters),
            },
            (_, Some(Ruling::Right { letters })) => return self.succeed(&round, letters, now),
            (_, Some(Ruling::Wrong)) => return self.fail(&round, Failure::Wrong, now),
            (_, Some(Ruling::Typo)) => events.push(Event::Typo),
            (_, Some(Ruling::NotAccepted)) => events.push(Event::NotAccepted),
            (_, Some(Ruling::Hint { text, is_only })) => {
                round.hints_given.push(text.clone());
                self.hints += 1;
                events.push(Event::Hint { text: text.clone(), is_only: *is_only });
            }
            (_, Some(Ruling::NoDefinition)) => events.push(Event::NoDefinition),
            (_, Some(Ruling::Shuffled { letters })) => round.shown.clone_from(letters),
            (_, Some(Ruling::Dealt { .. }) | None) => {}
        }
        self.round = Some(round);
        events
    }
}

impl Game for ScrambleGame {
    type Move = Move;
    type Ruling = Ruling;
    type Event = Event;
    type View = View;

    fn can_apply(&self, action: &Move, now: Duration) -> bool {
        match (&self.round, action) {
            (None, _) => matches!(action, Move::Next | Move::Quit),
            (Some(round), _) if self.time_left(round, now).is_zero() => true,
            (Some(_), Move::Next) => false,
            (Some(_), Move::Answer { text }) => text.len() <= MAX_ANSWER_BYTES,
            (Some(round), Move::Letter) => round.next_letter().is_some(),
            (Some(_), _) => true,
        }
    }

    fn rule(&mut self, action: &Move, now: Duration) -> Option<Ruling> {
        match (&self.round, action) {
            _ if self.ending.is_some() => None,
            (None, Move::Next) => {
                self.dealer.deal(self.level).map(|card| Ruling::Dealt { card: Box::new(card) })
            }
            (Some(round), Move::Answer { text }) => Some(self.judge_answer(&round.card.scramble, text)),
            (Some(round), Move::Hint) => Some(round.next_hint(self.dealer.as_mut())),
            (Some(round), Move::Shuffle) => {
                self.other_order(round, now).map(|letters| Ruling::Shuffled { letters })
            }
            _ => None,
        }
    }

    fn apply(&mut self, action: &Move, ruling: Option<&Ruling>, now: Duration) -> Vec<Event> {
        if self.ending.is_some() {
            return Vec::new();
        }
        match (self.round.take(), action, ruling) {
            (Some(round), ..) => self.play_round(round, action, ruling, now),
            (None, Move::Next, Some(Ruling::Dealt { card })) => {
                self.begin_round(card, now);
                Vec::new()
            }
            // With no word left to deal, the game ends with the score so far.
            (None, Move::Next | Move::Quit, _) => vec![self.end(GameEnd::Quit)],
            (None, ..) => Vec::new(),
        }
    }

    fn resignation() -> Option<Move> {
        Some(Move::Quit)
    }

    fn view(&self, now: Duration) -> View {
        let Self { level, score, right_run, failed_run, seconds, .. } = *self;
        let round = self.round.as_ref();
        let language = self.dealer.scrambler().language;
        View {
            level,
            score,
            right_run,
            failed_run,
            seconds,
            letters: round.map(|round| round.shown.clone()).unwrap_or_default(),
            lengths: round.map(|round| round.lengths(language)).unwrap_or_default(),
            known: round.map(Round::known).unwrap_or_default(),
            can_take_letter: round.and_then(Round::next_letter).is_some(),
            language,
            milliseconds_left: round.map_or(0, |round| milliseconds(self.time_left(round, now))),
            recap: self.recap(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let recap = self.recap()?;
        let climb = Climb { levels: recap.levels_cleared, ranking_points: recap.ranking_points };
        Some(Outcome {
            merit: Merit { score: Score::Points(self.score), climb: Some(climb) },
            hints: self.hints,
            unranked: recap.right_answers().next().is_none().then_some(Unranked::NothingSolved),
        })
    }

    fn check_fair_play(&self, floor: Duration) -> Result<(), Unranked> {
        let is_too_fast = |word: &PlayedWord| word.failure.is_none() && word.taken_ms < milliseconds(floor);
        if self.played.iter().any(is_too_fast) { Err(Unranked::TooFast) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests;
