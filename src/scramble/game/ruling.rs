//! The parts of the rules that consult the word lists: judging an answer, reshuffling and hinting.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Round, ScrambleGame};
use crate::game::milliseconds;
use crate::random::Random;
use crate::scramble::{Card, Dealer, Scramble, Verdict};
use crate::words::text::{gives_away, one_line};
use crate::words::{Answers, Letter, spell};

/// Anything longer counts as a typo without being read, so that replaying a game is always quick.
pub const MAX_ANSWER_BYTES: usize = 128;
/// Shuffles tried for an order other than the one shown. Some short words have no other.
const MAX_SHUFFLES: usize = 10;

/// What the word lists decided about a move. This is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ruling {
    Dealt {
        card: Box<Card>,
    },
    Right {
        letters: Vec<Letter>,
    },
    Wrong,
    Typo,
    NotAccepted,
    Hint {
        text: String,
        #[serde(default)]
        is_only: bool,
    },
    NoDefinition,
    Shuffled {
        letters: Vec<Letter>,
    },
}

impl ScrambleGame {
    pub(super) fn judge_answer(&self, scramble: &Scramble, text: &str) -> Ruling {
        if text.len() > MAX_ANSWER_BYTES {
            return Ruling::Typo;
        }
        match self.dealer.scrambler().judge(scramble, text) {
            Verdict::Right(letters) => Ruling::Right { letters },
            Verdict::Wrong => Ruling::Wrong,
            Verdict::Typo => Ruling::Typo,
            Verdict::Blocked => Ruling::NotAccepted,
        }
    }

    pub(super) fn other_order(&self, round: &Round, now: Duration) -> Option<Vec<Letter>> {
        let mut random = Random::new(&spell(&round.shown), "shuffle", milliseconds(now));
        for _ in 0..MAX_SHUFFLES {
            let word = round.card.scramble.word.clone();
            if let Ok(other) = self.dealer.scrambler().scramble(word, &mut random)
                && !round.card.scramble.also.contains(&spell(&other.letters))
                && other.letters != round.shown
            {
                return Some(other.letters);
            }
        }
        None
    }
}

impl Round {
    /// The first definition that has not been given, since some arrive late, or else the one given longest ago.
    pub(super) fn next_hint(&self, dealer: &mut dyn Dealer) -> Ruling {
        let word = &self.card.scramble.word;
        let mut hints: Vec<_> = dealer.hints(&self.card).iter().map(|hint| one_line(hint)).collect();
        hints.retain(|hint| !hint.is_empty() && !gives_away(hint, &word.text));
        // What is left may still have another form of the word, as "leaves" is of LEAF.
        let own_answer = Answers::none(dealer.scrambler().language);
        for hint in &mut hints {
            *hint = own_answer.blanked(hint, word).into_owned();
        }
        let is_only = hints.iter().all(|hint| *hint == hints[0]);
        let last_given = |hint: &String| self.hints_given.iter().rposition(|given| given == hint);
        hints
            .into_iter()
            .min_by_key(last_given)
            .map_or(Ruling::NoDefinition, |text| Ruling::Hint { text, is_only })
    }
}
