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
    /// Ctrl-Z, for a reader that has asked to be told of it.
    Suspend,
    /// Ctrl-C, Ctrl-D, the end of the input, or a signal.
    Quit,
}

/// Whether a line asks to stop.
pub fn is_quit(line: &str) -> bool {
    ["quit", "exit", "q"].iter().any(|word| line.trim_start_matches('/').eq_ignore_ascii_case(word))
}

impl From<String> for PromptFrame {
    fn from(plain: String) -> Self {
        Self { painted: plain.clone(), plain }
    }
}

impl Prompt {
    /// The position of the frame that is due now.
    pub(super) fn frame_index(&self) -> usize {
        self.second().min(self.frames.len().saturating_sub(1))
    }

    pub(super) fn second(&self) -> usize {
        self.since.map_or(0, |since| since.elapsed().as_secs() as usize)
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
