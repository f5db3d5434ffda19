//! Lines in and out: through a line editor on a terminal, or plain and append-only anywhere.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anstyle::Style;
use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::editor::Editor;
use super::lines::Lines;

pub enum Input {
    Line(String),
    TimeUp,
    /// Ctrl-C, Ctrl-D, the end of the input, or a signal.
    Quit,
}

/// A prompt that changes with the clock.
#[derive(Default)]
pub struct Prompt {
    /// What to show in each second from `since`. They must be equally wide; the last one stays.
    pub frames: Vec<String>,
    pub since: Option<Instant>,
    pub deadline: Option<Instant>,
    pub completions: Vec<String>,
}

pub struct Console {
    reader: Reader,
    has_colour: bool,
    terminated: Arc<AtomicBool>,
}

enum Reader {
    Editor(Box<Editor>),
    Plain(Lines),
}

impl Console {
    /// Whether someone is typing at a terminal and reading the output there.
    pub fn is_interactive() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn open(plain: bool) -> Result<Self> {
        let is_dumb = env::var("TERM").is_ok_and(|term| ["dumb", "emacs", "cons25"].contains(&term.as_str()));
        let plain = plain || is_dumb || !Self::is_interactive();
        let (terminated, interrupted) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        for signal in [SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, Arc::clone(&terminated))?;
        }
        // The editor ends a timed prompt with SIGINT, so it has to tell its own from the player's.
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        let reader = if plain {
            Reader::Plain(Lines::new(interrupted))
        } else {
            Reader::Editor(Box::new(Editor::new(interrupted)?))
        };
        Ok(Self {
            reader,
            has_colour: !plain && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            terminated,
        })
    }

    pub fn is_plain(&self) -> bool {
        matches!(self.reader, Reader::Plain(_))
    }

    /// Whether a signal has asked the program to stop.
    pub fn should_stop(&self) -> bool {
        self.terminated.load(Ordering::Relaxed)
            || matches!(&self.reader, Reader::Editor(editor) if editor.was_interrupted())
    }

    /// The window's columns and rows. Plain output takes no notice of them.
    fn window(&self) -> Option<(u16, u16)> {
        (!self.is_plain()).then(crossterm::terminal::size)?.ok()
    }

    pub fn width(&self) -> usize {
        self.window().map_or(80, |(columns, _)| usize::from(columns).clamp(20, 100))
    }

    pub fn height(&self) -> Option<usize> {
        self.window().map(|(_, rows)| rows.into())
    }

    pub fn paint(&self, style: Style, text: impl std::fmt::Display) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn say(&self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    /// Reads a line. Plain mode shows no prompt.
    pub fn ask(&mut self, prompt: Prompt) -> Result<Input> {
        match &mut self.reader {
            Reader::Editor(editor) => editor.ask(prompt, &self.terminated),
            Reader::Plain(lines) => Ok(lines.next(prompt.deadline, &self.terminated)),
        }
    }
}

pub mod styles {
    use anstyle::{AnsiColor, Style};

    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const NOTE: Style = AnsiColor::Cyan.on_default();
    pub const DONE: Style = AnsiColor::Green.on_default().strikethrough();
}
