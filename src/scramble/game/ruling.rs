//! The parts of the rules that consult the word lists: judging an answer, reshuffling and hinting.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Round, ScrambleGame};
use crate::game::milliseconds;
use crate::random::Random;
use crate::scramble::{Card, Dealer, Scramble, same_letters};
use crate::words::text::{gives_away, one_line};
use crate::words::{Answers, Language, Letter, spell};

/// Anything longer is a typo unread, so that replaying a game is always quick.
pub const MAX_ANSWER_BYTES: usize = 128;
/// Shuffles tried for an order other than the one shown. Some short words have no other.
const MAX_SHUFFLES: usize = 10;
const NO_MORE_HINTS: &str = "There are no more hints for this word";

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

impl ScrambleGame {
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

    pub(super) fn judge_answer(&self, scramble: &Scramble, text: &str) -> Ruling {
        let language = self.dealer.scrambler().language;
        if text.len() <= MAX_ANSWER_BYTES && language.accepts(text, &scramble.word.letters) {
            return Ruling::Right { letters: scramble.word.letters.clone() };
        }
        let Some(letters) = self.read_answer(text, &scramble.letters) else { return Ruling::Typo };
        if letters == scramble.word.letters || scramble.also.contains(&spell(&letters)) {
            Ruling::Right { letters }
        } else if self.dealer.scrambler().blocked.forbids(&spell(&letters)) {
            Ruling::NotAccepted
        } else {
            Ruling::Wrong
        }
    }

    pub(super) fn other_order(&self, round: &Round, now: Duration) -> Option<Vec<Letter>> {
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
}

impl Round {
    /// The first hint that has not been given, so that clues which arrive late still come before letters.
    pub(super) fn next_hint(&self, dealer: &mut dyn Dealer) -> String {
        let word = &self.card.scramble.word;
        let mut hints: Vec<_> = dealer.hints(&self.card).iter().map(|hint| one_line(hint)).collect();
        hints.retain(|hint| !hint.is_empty() && !gives_away(hint, &word.text));
        // What is left may still have another form of the word, as "leaves" is of LEAF.
        let own_answer = Answers::none(dealer.scrambler().language);
        for hint in &mut hints {
            *hint = own_answer.blanked(hint, word).into_owned();
        }
        hints.extend(letter_hints(&word.letters));
        let unused = hints.into_iter().find(|hint| !self.hints_given.contains(hint));
        unused.unwrap_or_else(|| NO_MORE_HINTS.into())
    }
}

/// The first letter, the last, and then more and more from the start.
fn letter_hints(letters: &[Letter]) -> Vec<String> {
    let start = |known: usize| format!("It starts with {}", spell(&letters[..known]));
    let [_, .., last] = letters else { return Vec::new() };
    let mut hints = vec![start(1), format!("It ends with {last}")];
    hints.extend((2..letters.len()).map(start));
    hints
}
