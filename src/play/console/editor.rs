//! A rustyline prompt that ticks and has a deadline, neither of which rustyline offers.
//!
//! The prompt's text depends on the clock, and a message that prints nothing makes rustyline draw it again.
//! At the deadline the reading thread is interrupted, so that `readline` returns and restores the terminal.

use std::io;
use std::mem::replace;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, EditMode, Event, EventHandler, ExternalPrinter};

use super::keys::{Completions, Keys};
use super::page::{Above, ShownPage};
use super::prompt::{Input, Prompt};
use crate::diagnostic::Result;
use crate::platform::Interrupter;
use crate::play::interrupt::{self, POLL};
use crate::words::text::one_line;

/// Keys typed this soon after time runs out were meant for the word that has just ended.
const LATE_KEYS: Duration = Duration::from_millis(700);
/// Up a line and down again.
const REDRAW: &str = "\x1b[A\n";

diagnose!(rustyline::error::ReadlineError, _ => failure!("terminal_failed"));

pub struct Editor {
    editor: rustyline::Editor<Completions, DefaultHistory>,
    keys: Keys,
    redraw: SyncSender<()>,
    interrupter: Interrupter,
}

impl Editor {
    pub fn new(interrupter: Interrupter) -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .edit_mode(EditMode::Vi)
            .keyseq_timeout(Some(50))
            .bracketed_paste(false);
        let mut editor = rustyline::Editor::with_config(config.build())?;
        let keys = Keys::default();
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let mut printer = editor.create_external_printer()?;
        let (redraw, requests) = mpsc::sync_channel(1);
        // Printing can block, so it must not be done by the thread that keeps the deadline.
        thread::spawn(move || requests.iter().try_for_each(|()| printer.print(REDRAW.into())));
        Ok(Self { editor, keys, redraw, interrupter })
    }

    pub fn ask(&mut self, prompt: &Prompt, above: Above) -> Result<Input> {
        if interrupt::was_noticed() {
            return Ok(Input::Quit);
        }
        self.editor.set_helper(Some(Completions::new(prompt.completions.clone())));
        self.keys.set_in_game(!matches!(above, Above::Text));
        let watcher =
            Watcher { prompt, page: above.open_page()?, redraw: &self.redraw, interrupter: self.interrupter };
        let (line, was_cut_short) = thread::scope(|scope| {
            let (reading, until_read) = mpsc::channel();
            let watching = scope.spawn(move || watcher.watch(&until_read));
            let line = self.editor.readline(prompt);
            drop(reading);
            (line, watching.join().unwrap_or(true))
        });
        if interrupt::was_terminated() {
            return Ok(Input::Quit);
        }
        if was_cut_short && prompt.is_overdue() {
            thread::sleep(LATE_KEYS);
            interrupt::set_interrupted(false);
            self.interrupter.discard_unread_keys()?;
            return Ok(Input::TimeUp);
        }
        Ok(match line {
            Ok(line) => Input::Line(one_line(&line)),
            // Bytes that are not UTF-8 are a slip of the keyboard, and no reason to end a game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Input::Line(String::new())
            }
            Err(ReadlineError::Interrupted) if self.keys.take_suspension() => Input::Suspend,
            Err(ReadlineError::Interrupted) => {
                interrupt::set_interrupted(true);
                Input::Quit
            }
            Err(_) => Input::Quit,
        })
    }
}

/// Keeps the clock on another thread while a line is being read.
struct Watcher<'a> {
    prompt: &'a Prompt,
    page: Option<ShownPage<'a>>,
    redraw: &'a SyncSender<()>,
    interrupter: Interrupter,
}

impl Watcher<'_> {
    /// Runs until the channel is closed, and tells whether it interrupted the read.
    fn watch(mut self, until_read: &Receiver<()>) -> bool {
        let (mut frame, mut second) = (self.prompt.frame_index(), self.prompt.second());
        let mut has_interrupted = false;
        while until_read.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            if self.prompt.is_overdue() || interrupt::was_noticed() {
                has_interrupted |= self.interrupter.interrupt().is_ok();
                continue;
            }
            let has_new_frame = replace(&mut frame, self.prompt.frame_index()) != frame;
            let has_ticked = replace(&mut second, self.prompt.second()) != second;
            let has_moved = self.page.as_mut().is_some_and(|page| page.refresh(has_ticked));
            if has_new_frame || has_moved {
                _ = self.redraw.try_send(());
            }
        }
        has_interrupted
    }
}
