//! The rules of 0.1.0's scramble, as far as they decide the level and whether a word is in play.

use serde::Deserialize;

use super::dealer::{Dealer, Ruling};

const LAST_LEVEL: u8 = 5;
/// The seconds that a run of two gains or loses, and the least that the time can fall to.
const TIME_STEP: u64 = 10;

#[derive(Deserialize)]
pub struct Setup {
    pub theme: Option<String>,
    pub seed: String,
    level: u8,
    /// The time for every word of a practice game.
    seconds: Option<u32>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    Next,
    Answer { text: String },
    Hint,
    Shuffle,
    Skip,
    TimeUp,
    Quit,
}

/// The word in play.
struct Round {
    shown: String,
    began_ms: u64,
}

pub struct Game<'a> {
    dealer: Dealer<'a>,
    fixed_seconds: Option<u64>,
    level: u8,
    seconds: u64,
    right_run: usize,
    failed_run: usize,
    round: Option<Round>,
    has_ended: bool,
}

impl<'a> Game<'a> {
    pub fn new(setup: &Setup, dealer: Dealer<'a>) -> Self {
        let mut game = Self {
            dealer,
            fixed_seconds: setup.seconds.map(u64::from),
            level: 0,
            seconds: 0,
            right_run: 0,
            failed_run: 0,
            round: None,
            has_ended: false,
        };
        game.begin_level(setup.level.clamp(1, LAST_LEVEL));
        game
    }

    /// Makes a move, and gives what the word lists decided about it.
    pub fn play(&mut self, action: &Move, now_ms: u64) -> Option<Ruling> {
        let ruling = match (action, &self.round) {
            (Move::Next, None) => self.dealer.deal(self.length()),
            (Move::Answer { text }, Some(_)) => Some(self.dealer.judge(text)),
            (Move::Hint, Some(_)) => Some(Ruling::Hint { text: "The text of this hint was not kept" }),
            (Move::Shuffle, Some(round)) => self.dealer.reshuffle(&round.shown, now_ms),
            _ => None,
        };
        if !self.has_ended {
            self.apply(action, ruling.as_ref(), now_ms);
        }
        ruling
    }

    fn apply(&mut self, action: &Move, ruling: Option<&Ruling>, now_ms: u64) {
        let Some(mut round) = self.round.take() else {
            match ruling {
                Some(Ruling::Dealt { card }) => {
                    self.round = Some(Round { shown: String::from_iter(&card.scrambled), began_ms: now_ms });
                }
                _ => self.has_ended = matches!(action, Move::Next | Move::Quit),
            }
            return;
        };
        let is_late = now_ms.saturating_sub(round.began_ms) >= self.seconds * 1000;
        match (action, ruling) {
            (Move::Quit, _) => self.has_ended = true,
            _ if is_late => self.fail(),
            (Move::TimeUp | Move::Skip, _) | (_, Some(Ruling::Wrong)) => self.fail(),
            (_, Some(Ruling::Right { .. })) => self.succeed(),
            (_, Some(Ruling::Shuffled { letters })) => {
                round.shown = String::from_iter(letters);
                self.round = Some(round);
            }
            _ => self.round = Some(round),
        }
    }

    /// The letters in a word of this level, and also the run that passes the level or loses the game.
    fn length(&self) -> usize {
        usize::from(self.level) + 2
    }

    fn begin_level(&mut self, level: u8) {
        self.level = level;
        self.right_run = 0;
        self.seconds = self.fixed_seconds.unwrap_or(90 - 10 * u64::from(level));
    }

    fn succeed(&mut self) {
        self.right_run += 1;
        self.failed_run = 0;
        if self.right_run < self.length() {
            if self.changes_time(self.right_run) {
                self.seconds += TIME_STEP;
            }
        } else if self.level < LAST_LEVEL {
            self.begin_level(self.level + 1);
        } else {
            self.has_ended = true;
        }
    }

    fn fail(&mut self) {
        self.right_run = 0;
        self.failed_run += 1;
        if self.failed_run == self.length() {
            self.has_ended = true;
        } else if self.changes_time(self.failed_run) && self.seconds > TIME_STEP {
            self.seconds -= TIME_STEP;
        }
    }

    fn changes_time(&self, run: usize) -> bool {
        run.is_multiple_of(2) && self.fixed_seconds.is_none()
    }
}
