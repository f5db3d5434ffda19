//! The rules of the timed scramble.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::shuffle::{misplaced, same_letters};
use super::{Card, Dealer, Level, Scramble};
use crate::game::{Game, Outcome, Score, milliseconds};
use crate::random::Random;
use crate::words::text::{gives_away, one_line};
use crate::words::{Language, Letter, spell};

/// The seconds that a run of two gains or loses, and the least that the time can fall to.
const TIME_STEP: u32 = 10;
/// Anything longer is a typo unread, so that replaying a game is always quick.
const MAX_ANSWER_BYTES: usize = 128;
/// Shuffles tried for an order other than the one shown. Some short words have no other.
const MAX_SHUFFLES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Shows the next word and starts its clock.
    Next,
    Answer {
        text: String,
    },
    Hint,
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
    },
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
        how: Ending,
    },
}

/// What the word lists decided about a move. This is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ruling {
    Dealt { card: Card },
    Right { letters: Vec<Letter> },
    Wrong,
    Typo,
    NotAccepted,
    Hint { text: String },
    Shuffled { letters: Vec<Letter> },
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
pub enum Ending {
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
    pub milliseconds_left: u64,
}

pub struct ScrambleGame {
    dealer: Box<dyn Dealer>,
    /// The time for every word of a practice game, which runs and levels do not change.
    fixed_seconds: Option<u32>,
    level: Level,
    seconds: u32,
    score: u64,
    right_run: u32,
    failed_run: u32,
    round: Option<Round>,
    solved: u32,
    hints: u32,
    thinking: Duration,
    has_ended: bool,
}

/// The word in play.
struct Round {
    card: Card,
    /// The letters as last shuffled. Points go by the card's own.
    shown: Vec<Letter>,
    began: Duration,
    hints_given: Vec<String>,
}

impl ScrambleGame {
    pub fn new(dealer: Box<dyn Dealer>, level: Level, fixed_seconds: Option<u32>) -> Self {
        Self {
            dealer,
            fixed_seconds,
            level,
            seconds: fixed_seconds.unwrap_or(level.seconds()),
            score: 0,
            right_run: 0,
            failed_run: 0,
            round: None,
            solved: 0,
            hints: 0,
            thinking: Duration::ZERO,
            has_ended: false,
        }
    }

    fn time_left(&self, round: &Round, now: Duration) -> Duration {
        Duration::from_secs(self.seconds.into()).saturating_sub(now.saturating_sub(round.began))
    }

    fn end(&mut self, how: Ending) -> Event {
        self.has_ended = true;
        Event::Ended { how }
    }

    fn begin_round(&mut self, card: &Card, now: Duration) {
        self.dealer.note_dealt(card);
        let shown = card.scramble.letters.clone();
        self.round = Some(Round { card: card.clone(), shown, began: now, hints_given: Vec::new() });
    }

    /// The letters of an answer, if they are exactly those that were dealt.
    fn read_answer(&self, text: &str, dealt: &[Letter]) -> Option<Vec<Letter>> {
        if text.len() > MAX_ANSWER_BYTES {
            return None;
        }
        // Looking among the dealt letters, instead of making new ones, keeps typing from filling memory.
        let dealt_letter = |cell: String| dealt.iter().copied().find(|it| it.with_text(|text| text == cell));
        // Either spelling may give the letters shown: a Turkish i is İ, but an English one filling in is I.
        for language in [self.dealer.scrambler().language, Language::default()] {
            let letters: Option<Vec<_>> = language.cell_texts(text).into_iter().map(dealt_letter).collect();
            if letters.as_ref().is_some_and(|letters| same_letters(letters, dealt)) {
                return letters;
            }
        }
        None
    }

    fn judge_answer(&self, scramble: &Scramble, text: &str) -> Ruling {
        let Some(letters) = self.read_answer(text, &scramble.letters) else { return Ruling::Typo };
        if letters == scramble.word.letters || scramble.also.contains(&spell(&letters)) {
            Ruling::Right { letters }
        } else if self.dealer.scrambler().blocked.forbids(&spell(&letters)) {
            Ruling::NotAccepted
        } else {
            Ruling::Wrong
        }
    }

    fn succeed(&mut self, round: &Round, letters: &[Letter], now: Duration) -> Vec<Event> {
        let taken = now.saturating_sub(round.began);
        let misplaced = misplaced(&round.card.scramble.letters, letters) as u32;
        let seconds_left = self.seconds - taken.as_secs() as u32;
        let points = u64::from(misplaced) * u64::from(seconds_left);
        self.score += points;
        self.solved += 1;
        self.thinking += taken;
        self.right_run += 1;
        self.failed_run = 0;

        let mut events = vec![Event::Right { answer: spell(letters), misplaced, seconds_left, points }];
        if self.right_run == self.level.run() {
            events.push(self.clear_level());
        } else if self.changes_time(self.right_run) {
            self.seconds += TIME_STEP;
            events.push(Event::TimeGained { seconds: self.seconds });
        }
        events
    }

    fn clear_level(&mut self) -> Event {
        let Some(level) = self.level.next() else { return self.end(Ending::Won) };
        self.level = level;
        self.right_run = 0;
        self.seconds = self.fixed_seconds.unwrap_or(level.seconds());
        Event::LevelReached { level }
    }

    fn fail(&mut self, round: &Round, why: Failure) -> Vec<Event> {
        self.right_run = 0;
        self.failed_run += 1;

        let Scramble { word, also, .. } = &round.card.scramble;
        let mut events = vec![Event::Failed { why, answer: word.answer.clone(), also: also.clone() }];
        if why == Failure::Quit {
            events.push(self.end(Ending::Quit));
        } else if self.failed_run == self.level.run() {
            events.push(self.end(Ending::Lost));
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

    fn other_order(&self, round: &Round, now: Duration) -> Option<Vec<Letter>> {
        let mut random = Random::new(&spell(&round.shown), "shuffle", milliseconds(now));
        for _ in 0..MAX_SHUFFLES {
            let word = round.card.scramble.word.clone();
            if let Ok(other) = self.dealer.scrambler().scramble(word, &mut random)
                && other.letters != round.shown
            {
                return Some(other.letters);
            }
        }
        None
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
            (Move::Quit, _) => return self.fail(&round, Failure::Quit),
            _ if self.time_left(&round, now).is_zero() => return self.fail(&round, Failure::TimeUp),
            (Move::TimeUp, _) => return self.fail(&round, Failure::TimeUp),
            (Move::Skip, _) => return self.fail(&round, Failure::Skipped),
            (_, Some(Ruling::Right { letters })) => return self.succeed(&round, letters, now),
            (_, Some(Ruling::Wrong)) => return self.fail(&round, Failure::Wrong),
            (_, Some(Ruling::Typo)) => events.push(Event::Typo),
            (_, Some(Ruling::NotAccepted)) => events.push(Event::NotAccepted),
            (_, Some(Ruling::Hint { text })) => {
                round.hints_given.push(text.clone());
                self.hints += 1;
                events.push(Event::Hint { text: text.clone() });
            }
            (_, Some(Ruling::Shuffled { letters })) => round.shown.clone_from(letters),
            (_, Some(Ruling::Dealt { .. }) | None) => {}
        }
        self.round = Some(round);
        events
    }
}

impl Round {
    fn next_hint(&self, dealer: &mut dyn Dealer) -> String {
        let word = &self.card.scramble.word;
        let mut hints: Vec<_> = dealer.hints(&self.card).iter().map(|hint| one_line(hint)).collect();
        hints.retain(|hint| !hint.is_empty() && !gives_away(hint, &word.text));
        if hints.is_empty() {
            for known in 1..word.length() {
                hints.push(format!("It starts with {}", spell(&word.letters[..known])));
            }
        }
        // The one given longest ago, or never, so that hints which arrive late join the cycle.
        hints
            .into_iter()
            .min_by_key(|hint| self.hints_given.iter().rposition(|given| given == hint))
            .unwrap_or_default()
    }
}

impl Game for ScrambleGame {
    type Move = Move;
    type Ruling = Ruling;
    type Event = Event;
    type View = View;

    fn rule(&mut self, action: &Move, now: Duration) -> Option<Ruling> {
        match (&self.round, action) {
            _ if self.has_ended => None,
            (None, Move::Next) => self.dealer.deal(self.level).map(|card| Ruling::Dealt { card }),
            (Some(round), Move::Answer { text }) => Some(self.judge_answer(&round.card.scramble, text)),
            (Some(round), Move::Hint) => Some(Ruling::Hint { text: round.next_hint(self.dealer.as_mut()) }),
            (Some(round), Move::Shuffle) => {
                self.other_order(round, now).map(|letters| Ruling::Shuffled { letters })
            }
            _ => None,
        }
    }

    fn apply(&mut self, action: &Move, ruling: Option<&Ruling>, now: Duration) -> Vec<Event> {
        if self.has_ended {
            return Vec::new();
        }
        match (self.round.take(), action, ruling) {
            (Some(round), ..) => self.play_round(round, action, ruling, now),
            (None, Move::Next, Some(Ruling::Dealt { card })) => {
                self.begin_round(card, now);
                Vec::new()
            }
            // With no word left to deal, the game ends with the score so far.
            (None, Move::Next | Move::Quit, _) => vec![self.end(Ending::Quit)],
            (None, ..) => Vec::new(),
        }
    }

    fn resignation() -> Option<Move> {
        Some(Move::Quit)
    }

    fn view(&self, now: Duration) -> View {
        let Self { level, score, right_run, failed_run, seconds, .. } = *self;
        let letters = self.round.as_ref().map(|round| round.shown.clone()).unwrap_or_default();
        let milliseconds_left =
            self.round.as_ref().map_or(0, |round| milliseconds(self.time_left(round, now)));
        View { level, score, right_run, failed_run, seconds, letters, milliseconds_left }
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.has_ended {
            return None;
        }
        let Self { score, hints, solved, thinking, .. } = *self;
        Some(Outcome { score: Score::Points(score), hints, solved, thinking, wrong_claims: 0 })
    }
}

#[cfg(test)]
mod tests;
