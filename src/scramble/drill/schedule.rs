//! When a word is asked again.

use jiff::Span;
use jiff::civil::Date;

/// The days until a word is due, at each step.
const INTERVALS: [u16; 8] = [1, 3, 7, 16, 35, 80, 180, 365];
/// A word reaches it by being right after a week away.
const FIRST_KNOWN_STEP: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Right, once some of its letters had been given.
    Helped,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Learning,
    Known,
    New,
}

/// How one player is doing with a word that they have answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordProgress {
    /// A position in [`INTERVALS`]. It is 0 from a miss until the word is right on a later day.
    pub step: u8,
    pub due: Date,
    pub last_asked: Date,
    pub asked: u32,
    pub missed: u32,
}

impl WordProgress {
    /// Where an answer leaves a word. A new one has no progress `before`.
    pub fn after(before: Option<Self>, grade: Grade, today: Date) -> Self {
        let (step, asked, missed) = before.map_or((0, 0, 0), |it| (it.step, it.asked, it.missed));
        let last_step = INTERVALS.len() as u8 - 1;
        let step = match grade {
            Grade::Missed => 0,
            Grade::Helped => step.saturating_sub(1),
            // Remembering a word for a few minutes shows little.
            Grade::Right if before.is_some_and(|it| it.last_asked >= today) => step,
            Grade::Right => step.saturating_add(1),
        }
        .min(last_step);
        let days = match grade {
            // It stays due until it is right, so that a session which ends early loses no miss.
            Grade::Missed => 0,
            Grade::Helped => 1,
            Grade::Right => INTERVALS[usize::from(step)],
        };
        Self {
            step,
            due: today.saturating_add(Span::new().days(days)),
            last_asked: today,
            asked: asked.saturating_add(1),
            missed: missed.saturating_add((grade == Grade::Missed).into()),
        }
    }

    /// Whether the word has yet to be right on a later day than that of its last miss.
    pub fn is_relearning(self) -> bool {
        self.step == 0 && self.missed > 0
    }
}

impl Stage {
    pub fn of(progress: Option<WordProgress>) -> Self {
        match progress {
            None => Self::New,
            Some(progress) if progress.step < FIRST_KNOWN_STEP => Self::Learning,
            Some(_) => Self::Known,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Learning => "learning",
            Self::Known => "known",
        }
    }
}
