//! Lines in and out: through a line editor on a terminal, or plain and append-only anywhere.

mod editor;
mod keys;
mod page;
mod prompt;

use std::env;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anstyle::Style;
use editor::Editor;
pub use page::{Above, AlternateScreen, Window};
pub use prompt::{Input, Prompt, PromptFrame, is_quit};

use super::interrupt;
use crate::diagnostic::Result;
use crate::platform::{self, Interrupter};
use crate::play::interrupt::POLL;
use crate::print::line_breaks::break_at_column;
use crate::words::text::{one_line, width};

/// Terminals that cannot move the cursor.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "emacs", "cons25"];

/// These turn off and on a terminal's own reordering of right-to-left text. It is ECMA-48's mode 8, which
/// terminals that do no reordering ignore.
pub const STOP_REORDERING: &str = "\x1b[8l";
pub const RESUME_REORDERING: &str = "\x1b[8h";

pub struct Console {
    source: LineSource,
    palette: Palette,
    has_quit: bool,
}

/// Colours text, if the console has colour. Unlike the console, it can go to the thread that keeps the clock.
#[derive(Clone, Copy)]
pub struct Palette {
    has_colour: bool,
}

impl Palette {
    pub fn new(has_colour: bool) -> Self {
        Self { has_colour }
    }

    pub fn has_colour(self) -> bool {
        self.has_colour
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

enum LineSource {
    Editor(Box<Editor>),
    /// A terminal whose reads cannot be interrupted. The prompt stands still, but time runs out all the same.
    StillPrompt(Lines),
    /// No prompt is shown.
    Plain(Lines),
}

impl Console {
    /// Whether someone is typing at a terminal and reading the output there.
    pub fn is_interactive() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Takes over Ctrl-C, so it should be opened only when there is something to show.
    pub fn open(plain: bool) -> Result<Self> {
        let is_dumb = env::var("TERM").is_ok_and(|term| DUMB_TERMINALS.contains(&term.as_str()));
        let plain = plain || is_dumb || !Self::is_interactive() || !platform::enable_escape_codes();
        interrupt::catch_signals()?;
        let source = match Interrupter::for_this_thread() {
            _ if plain => LineSource::Plain(Lines::new()),
            Some(interrupter) => LineSource::Editor(Box::new(Editor::new(interrupter)?)),
            None => LineSource::StillPrompt(Lines::new()),
        };
        let has_colour = !plain && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Self { source, palette: Palette::new(has_colour), has_quit: false })
    }

    pub fn is_plain(&self) -> bool {
        matches!(self.source, LineSource::Plain(_))
    }

    pub fn has_colour(&self) -> bool {
        self.palette.has_colour
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// Whether Ctrl-C, the end of the input or a signal has asked the program to stop.
    pub fn should_stop(&self) -> bool {
        self.has_quit || interrupt::was_noticed()
    }

    /// Plain output takes no notice of it.
    pub fn window(&self) -> Option<Window> {
        if self.is_plain() { None } else { Window::now() }
    }

    /// The columns that text may take. Very long lines are hard to read, however wide the window is.
    pub fn width(&self) -> usize {
        self.columns().map_or(80, |columns| columns.clamp(20, 100))
    }

    pub fn columns(&self) -> Option<usize> {
        self.window().map(|window| window.columns)
    }

    pub fn height(&self) -> Option<usize> {
        self.window().map(|window| window.rows)
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        self.palette.paint(style, text)
    }

    /// Prints text just as it is.
    pub fn say(&self, text: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    /// Prints sentences, wrapped to the window. Plain output keeps each on its line, for programs to read.
    pub fn tell(&self, text: impl Display) -> io::Result<()> {
        if self.is_plain() { self.say(text) } else { self.say(wrap_painted(&text.to_string(), self.width())) }
    }

    /// Reads a line.
    pub fn ask(&mut self, prompt: &Prompt) -> Result<Input> {
        self.ask_below(Above::Text, prompt)
    }

    pub fn ask_below(&mut self, above: Above, prompt: &Prompt) -> Result<Input> {
        let input = self.read(prompt, above)?;
        self.has_quit |= matches!(input, Input::Quit);
        Ok(input)
    }

    /// How long the shell has kept the program stopped since this was last asked. Without a line editor, Ctrl-Z
    /// goes straight to the shell.
    pub fn take_time_stopped(&mut self) -> Duration {
        match &mut self.source {
            LineSource::Editor(_) => Duration::ZERO,
            LineSource::Plain(lines) | LineSource::StillPrompt(lines) => {
                std::mem::take(&mut lines.time_stopped)
            }
        }
    }

    fn read(&mut self, prompt: &Prompt, above: Above) -> Result<Input> {
        match &mut self.source {
            LineSource::Editor(editor) => editor.ask(prompt, above),
            LineSource::Plain(lines) => Ok(lines.ask(prompt)),
            LineSource::StillPrompt(lines) => {
                above.open_page()?;
                write!(io::stdout(), "{}", rustyline::Prompt::styled(prompt))?;
                io::stdout().flush()?;
                let input = lines.ask(prompt);
                if !matches!(input, Input::Line(_)) {
                    writeln!(io::stdout())?;
                }
                Ok(input)
            }
        }
    }
}

pub mod styles {
    use anstyle::{Ansi256Color, AnsiColor, Style};

    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
    /// Black on the colour of wood.
    pub const TILE: Style =
        Ansi256Color(16).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(223)))).bold();
    pub const SPAN: Style = AnsiColor::Magenta.on_default().bold();
    pub const NOTE: Style = AnsiColor::Cyan.on_default();
    pub const DONE: Style = AnsiColor::Green.on_default().strikethrough();
}

/// The columns that text takes, not counting its colour codes, each of which runs from ESC to `m`.
pub fn painted_width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().map_or(0, width);
    first + pieces.map(|piece| width(piece.split_once('m').map_or(piece, |(_, after)| after))).sum::<usize>()
}

/// Breaks painted text between words, where a terminal would break it anywhere.
/// Lines that fit are left just as they are.
pub fn wrap_painted(text: &str, columns: usize) -> String {
    let lines =
        Vec::from_iter(text.split('\n').flat_map(|line| break_at_column(line, columns, painted_width)));
    lines.join("\n")
}

const MAX_LINE_BYTES: u64 = 8192;
/// A short wait that takes this long shows that the program was stopped.
const SHORTEST_STOP: Duration = Duration::from_secs(1);

/// Reads plain lines with a deadline. A signal does not interrupt a read from a pipe, so a thread reads.
struct Lines {
    /// The thread reads only when asked, so that it takes no keys from the mouse screen.
    requests: Sender<()>,
    lines: Receiver<String>,
    /// Whether a line that was asked for has yet to come.
    is_reading: bool,
    time_stopped: Duration,
}

impl Lines {
    fn new() -> Self {
        let (requests, requested) = mpsc::channel();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            for () in requested {
                let Some(line) = read_line() else { break };
                _ = sender.send(line);
            }
        });
        Self { requests, lines, is_reading: false, time_stopped: Duration::ZERO }
    }

    fn ask(&mut self, prompt: &Prompt) -> Input {
        if !self.is_reading {
            self.is_reading = self.requests.send(()).is_ok();
        }
        while !interrupt::was_noticed() {
            let since = Instant::now();
            let line = self.lines.recv_timeout(POLL);
            if since.elapsed() >= SHORTEST_STOP {
                self.time_stopped += since.elapsed();
            }
            match line {
                Ok(line) => {
                    self.is_reading = false;
                    return Input::Line(line);
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if prompt.is_overdue() => return Input::TimeUp,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Input::Quit
    }
}

fn read_line() -> Option<String> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock();
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
    // The rest of a line that is too long must not pass for another line.
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| one_line(&String::from_utf8_lossy(&bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_takes_no_room_and_words_stay_whole() {
        assert_eq!(
            wrap_painted("\n  a  \x1b[1;32mmum\x1b[0m ran home", 12),
            "\n  a  \x1b[1;32mmum\x1b[0m ran\nhome"
        );
        assert_eq!(wrap_painted("小猫\x1b[1;32m小狗\x1b[0m小鸟", 6), "小猫\x1b[1;32m小\n狗\x1b[0m小鸟");
    }
}
