//! The rules of the timed scramble.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::shuffle::{misplaced, same_letters};
use super::{Card, Dealer, Level};
use crate::game::{Game, Outcome, Score, milliseconds};
use crate::random::Random;
use crate::words::text::{gives_away, one_line};
use crate::words::{Letter, spell};

/// What a run of two gains or loses, and the least that the time can fall to.
const TIME_STEP: u32 = 10;
/// In bytes. Anything longer is a typo unread, so that replaying a game is always quick.
const LONGEST_ANSWER: usize = 128;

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
    /// From `--seconds`.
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

    fn answer(&mut self, round: Round, text: &str, now: Duration) -> Vec<Event> {
        let (scrambler, scramble) = (self.dealer.scrambler(), &round.card.scramble);
        // Either spelling may give the letters shown: a Turkish i is İ, but an English one filling in is I.
        let shown =
            |cell: String| scramble.letters.iter().copied().find(|letter| letter.with_text(|it| it == cell));
        let spellings =
            [scrambler.language, Default::default()].into_iter().filter(|_| text.len() <= LONGEST_ANSWER);
        let mut spellings = spellings.filter_map(|language| {
            language.cell_texts(text).into_iter().map(shown).collect::<Option<Vec<_>>>()
        });
        let Some(letters) = spellings.find(|letters| same_letters(letters, &scramble.letters)) else {
            self.round = Some(round);
            return vec![Event::Typo];
        };
        if letters == scramble.word.letters || scramble.also.contains(&spell(&letters)) {
            self.succeed(&round, &letters, now)
        } else if scrambler.blocked.forbids(&spell(&letters)) {
            self.round = Some(round);
            vec![Event::NotAccepted]
        } else {
            self.fail(&round, Failure::Wrong)
        }
    }

    fn succeed(&mut self, round: &Round, letters: &[Letter], now: Duration) -> Vec<Event> {
        let taken = now.saturating_sub(round.began);
        let (misplaced, seconds_left) =
            (misplaced(&round.card.scramble.letters, letters) as u32, self.seconds - taken.as_secs() as u32);
        let points = u64::from(misplaced) * u64::from(seconds_left);
        self.score += points;
        self.solved += 1;
        self.thinking += taken;
        (self.right_run, self.failed_run) = (self.right_run + 1, 0);
        let consequence = match (self.right_run == self.level.run(), self.level.next()) {
            (true, None) => Some(self.end(Ending::Won)),
            (true, Some(level)) => {
                (self.level, self.right_run, self.seconds) =
                    (level, 0, self.fixed_seconds.unwrap_or(level.seconds()));
                Some(Event::LevelReached { level })
            }
            (false, _) => self
                .change_time(self.right_run, self.seconds + TIME_STEP)
                .map(|seconds| Event::TimeGained { seconds }),
        };
        [Event::Right { answer: spell(letters), misplaced, seconds_left, points }]
            .into_iter()
            .chain(consequence)
            .collect()
    }

    fn fail(&mut self, round: &Round, why: Failure) -> Vec<Event> {
        (self.right_run, self.failed_run) = (0, self.failed_run + 1);
        let consequence = if why == Failure::Quit {
            Some(self.end(Ending::Quit))
        } else if self.failed_run == self.level.run() {
            Some(self.end(Ending::Lost))
        } else {
            let less = self.seconds.saturating_sub(TIME_STEP).max(TIME_STEP);
            self.change_time(self.failed_run, less).map(|seconds| Event::TimeLost { seconds })
        };
        let scramble = &round.card.scramble;
        [Event::Failed { why, answer: scramble.word.answer.clone(), also: scramble.also.clone() }]
            .into_iter()
            .chain(consequence)
            .collect()
    }

    /// Every second word of a run changes the time, unless it is fixed.
    fn change_time(&mut self, run: u32, seconds: u32) -> Option<u32> {
        (run.is_multiple_of(2) && self.fixed_seconds.is_none() && seconds != self.seconds)
            .then(|| self.seconds = seconds)?;
        Some(seconds)
    }

    fn hint(&mut self, round: &mut Round) -> Event {
        let word = &round.card.scramble.word;
        let mut hints: Vec<_> = self.dealer.hints(&round.card).iter().map(|hint| one_line(hint)).collect();
        hints.retain(|hint| !hint.is_empty() && !gives_away(hint, &word.text));
        if hints.is_empty() {
            hints.extend(
                (1..word.length()).map(|known| format!("It starts with {}", spell(&word.letters[..known]))),
            );
        }
        // The one given longest ago, or never, so that hints which arrive late join the cycle.
        let text = hints
            .into_iter()
            .min_by_key(|hint| round.hints_given.iter().rposition(|given| given == hint))
            .unwrap_or_default();
        round.hints_given.push(text.clone());
        self.hints += 1;
        Event::Hint { text }
    }

    fn shuffle(&self, round: &mut Round, now: Duration) {
        let mut random = Random::new(&spell(&round.shown), "shuffle", milliseconds(now));
        let shuffles = (0..10).filter_map(|_| {
            self.dealer.scrambler().scramble(round.card.scramble.word.clone(), &mut random).ok()
        });
        if let Some(other) = shuffles.map(|scramble| scramble.letters).find(|letters| *letters != round.shown)
        {
            round.shown = other;
        }
    }
}

impl Game for ScrambleGame {
    type Move = Move;
    type Event = Event;
    type View = View;

    fn play(&mut self, action: &Move, now: Duration) -> Vec<Event> {
        let Some(mut round) = self.round.take() else {
            match action {
                _ if self.has_ended => {}
                Move::Next => match self.dealer.deal(self.level) {
                    Some(card) => {
                        self.round = Some(Round {
                            shown: card.scramble.letters.clone(),
                            card,
                            began: now,
                            hints_given: vec![],
                        })
                    }
                    None => return vec![self.end(Ending::Quit)],
                },
                Move::Quit => return vec![self.end(Ending::Quit)],
                _ => {}
            }
            return Vec::new();
        };
        let event = match action {
            Move::Quit => return self.fail(&round, Failure::Quit),
            _ if self.time_left(&round, now).is_zero() => return self.fail(&round, Failure::TimeUp),
            Move::TimeUp => return self.fail(&round, Failure::TimeUp),
            Move::Skip => return self.fail(&round, Failure::Skipped),
            Move::Answer { text } => return self.answer(round, text, now),
            Move::Hint => Some(self.hint(&mut round)),
            Move::Shuffle => {
                self.shuffle(&mut round, now);
                None
            }
            Move::Next => None,
        };
        self.round = Some(round);
        Vec::from_iter(event)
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
        let Self { score, hints, solved, thinking, .. } = *self;
        self.has_ended.then_some(Outcome {
            score: Score::Points(score),
            hints,
            solved,
            thinking,
            wrong_claims: 0,
        })
    }
}

#[cfg(test)]
mod tests;
