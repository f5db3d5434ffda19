//! The result of a scramble: its words, what counts on a board, and the result that a player can share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Failure, GameEnd, Round, ScrambleGame};
use crate::game::{Score, marks_in_rows, milliseconds};
use crate::scramble::Level;
use crate::words::text::count;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    pub how: GameEnd,
    /// In the order played.
    pub words: Vec<PlayedWord>,
    pub levels_cleared: u32,
    /// The points of the first right answers of each level, as many as the level asks for in a row. One that
    /// was helped by a letter adds none.
    pub ranking_points: u64,
    /// A few lines to send to a friend, which spoil nothing.
    pub share: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedWord {
    pub level: Level,
    /// The player's answer if it was right, and else the word that was dealt.
    pub answer: String,
    pub failure: Option<Failure>,
    pub points: u64,
    /// Definitions and letters together.
    pub hints: u32,
    pub letters_given: u32,
    /// How long it was in view.
    pub taken_ms: u64,
}

impl Recap {
    pub fn right_answers(&self) -> impl Iterator<Item = &PlayedWord> {
        self.words.iter().filter(|word| word.failure.is_none())
    }
}

impl PlayedWord {
    /// A word that the player quit on was neither solved nor failed, and has no mark.
    fn mark(&self) -> Option<char> {
        match self.failure {
            None if self.hints == 0 => Some('🟩'),
            None => Some('💡'),
            Some(Failure::Wrong | Failure::Skipped | Failure::TimeUp) => Some('❌'),
            Some(Failure::Quit) => None,
        }
    }
}

impl ScrambleGame {
    pub(super) fn note_played(
        &mut self,
        round: &Round,
        answer: String,
        points: Result<u64, Failure>,
        now: Duration,
    ) {
        self.played.push(PlayedWord {
            level: self.level,
            answer,
            failure: points.err(),
            points: points.unwrap_or(0),
            hints: (round.hints_given.len() + round.letters_given) as u32,
            letters_given: round.letters_given as u32,
            taken_ms: milliseconds(now.saturating_sub(round.began)),
        });
    }

    pub(super) fn recap(&self) -> Option<Recap> {
        let how = self.ending?;
        let mut ranking_points = 0;
        for words in self.played.chunk_by(|one, next| one.level == next.level) {
            let right = words.iter().filter(|word| word.failure.is_none());
            let counted = right.take(words[0].level.run() as usize).filter(|word| word.letters_given == 0);
            ranking_points += counted.map(|word| word.points).sum::<u64>();
        }
        let words = self.played.clone();
        let share = self.share(how, ranking_points);
        Some(Recap { how, words, levels_cleared: self.levels_cleared, ranking_points, share })
    }

    /// The title, the result as a board has it, and a row of marks for each level.
    fn share(&self, how: GameEnd, ranking_points: u64) -> String {
        let result = match how {
            GameEnd::Won => "Won".into(),
            GameEnd::Lost | GameEnd::Quit => {
                format!("{} cleared", count(self.levels_cleared as usize, "level"))
            }
        };
        let mut text =
            format!("wordyard scramble: {}\n{result}, {}", self.title, Score::Points(ranking_points));
        for words in self.played.chunk_by(|one, next| one.level == next.level) {
            let marks: Vec<char> = words.iter().filter_map(PlayedWord::mark).collect();
            if !marks.is_empty() {
                text += &format!("\n{} {}", words[0].level, marks_in_rows(&marks).replace('\n', "\n  "));
            }
        }
        text
    }
}
