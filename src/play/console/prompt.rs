//! What a reader of lines is asked for, and what it gives back.

use std::time::Instant;

/// A prompt that changes with the clock.
#[derive(Default)]
pub struct Prompt {
    /// What to show in each second from `since`. They must be equally wide; the last one stays.
    pub frames: Vec<PromptFrame>,
    pub since: Option<Instant>,
    pub deadline: Option<Instant>,
    pub completions: Vec<String>,
}

/// The same text with and without colour. The line editor measures the one and draws the other.
pub struct PromptFrame {
    pub plain: String,
    pub painted: String,
}

pub enum Input {
    Line(String),
    TimeUp,
    /// Ctrl-C, Ctrl-D, the end of the input, or a signal.
    Quit,
}

impl From<String> for PromptFrame {
    fn from(plain: String) -> Self {
        Self { painted: plain.clone(), plain }
    }
}

impl Prompt {
    /// The position of the frame that is due now.
    pub(super) fn frame_index(&self) -> usize {
        let second = self.since.map_or(0, |since| since.elapsed().as_secs() as usize);
        second.min(self.frames.len().saturating_sub(1))
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl rustyline::Prompt for Prompt {
    fn raw(&self) -> &str {
        self.frames.get(self.frame_index()).map_or("> ", |frame| &frame.plain)
    }

    fn styled(&self) -> &str {
        self.frames.get(self.frame_index()).map_or("> ", |frame| &frame.painted)
    }
}
