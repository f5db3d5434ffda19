//! A rustyline prompt that ticks and has a deadline, neither of which rustyline offers.
//!
//! The prompt's text depends on the clock, and a message that prints nothing makes rustyline draw it again.
//! At the deadline, SIGINT is sent to the reading thread, so that `readline` returns and restores the terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::sys::pthread::{pthread_kill, pthread_self};
use nix::sys::signal::Signal;
use nix::sys::termios::{FlushArg, tcflush};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Cmd, CompletionType, Config, ExternalPrinter, KeyEvent};

use super::console::{Input, Prompt};
use crate::words::text::one_line;

const POLL: Duration = Duration::from_millis(20);
/// Keys typed this soon after time runs out were meant for the word that has just ended.
const LATE_KEYS: Duration = Duration::from_millis(700);
/// Up a line and down again.
const REDRAW: &str = "\x1b[A\n";

pub struct Editor {
    editor: rustyline::Editor<Completions, DefaultHistory>,
    redraw: SyncSender<()>,
    interrupted: Arc<AtomicBool>,
}

struct Completions(Vec<String>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        position: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..position].to_lowercase();
        Ok((
            0,
            self.0.iter().filter(|candidate| candidate.to_lowercase().starts_with(&typed)).cloned().collect(),
        ))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

impl Prompt {
    fn frame(&self) -> usize {
        let second = self.since.map_or(0, |since| since.elapsed().as_secs() as usize);
        second.min(self.frames.len().saturating_sub(1))
    }

    fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl rustyline::Prompt for Prompt {
    fn raw(&self) -> &str {
        self.frames.get(self.frame()).map_or("> ", String::as_str)
    }
}

impl Editor {
    /// `interrupted` is set by a SIGINT that arrives while no line is being read.
    pub fn new(interrupted: Arc<AtomicBool>) -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::Circular)
            .keyseq_timeout(Some(50));
        let mut editor = rustyline::Editor::with_config(config.bracketed_paste(false).build())?;
        // These wait for another key without watching for a redraw, which would freeze the clock.
        for key in "VQLRS".chars() {
            editor.bind_sequence(KeyEvent::ctrl(key), Cmd::Noop);
        }
        let (mut printer, (redraw, requests)) = (editor.create_external_printer()?, mpsc::sync_channel(1));
        // Printing can block, so it must not be done by the thread that keeps the deadline.
        thread::spawn(move || requests.iter().try_for_each(|()| printer.print(REDRAW.into())));
        Ok(Self { editor, redraw, interrupted })
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub fn ask(&mut self, mut prompt: Prompt, terminated: &AtomicBool) -> Result<Input> {
        if self.was_interrupted() {
            return Ok(Input::Quit);
        }
        self.editor.set_helper(Some(Completions(std::mem::take(&mut prompt.completions))));
        let (reader, (answered, watching), redraw, prompt) =
            (pthread_self(), mpsc::channel::<()>(), &self.redraw, &prompt);
        let stops = [terminated, &self.interrupted];
        let (line, was_cut_short) = thread::scope(|scope| {
            let watcher = scope.spawn(move || {
                let (mut shown, mut has_signalled) = (prompt.frame(), false);
                while watching.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    if prompt.is_overdue() || stops.iter().any(|stop| stop.load(Ordering::Relaxed)) {
                        has_signalled |= pthread_kill(reader, Signal::SIGINT).is_ok();
                    } else if std::mem::replace(&mut shown, prompt.frame()) != shown {
                        _ = redraw.try_send(());
                    }
                }
                has_signalled
            });
            let line = self.editor.readline(prompt);
            drop(answered);
            (line, watcher.join().unwrap_or(true))
        });
        match line {
            _ if terminated.load(Ordering::Relaxed) => Ok(Input::Quit),
            _ if was_cut_short && prompt.is_overdue() => {
                thread::sleep(LATE_KEYS);
                self.interrupted.store(false, Ordering::Relaxed);
                tcflush(io::stdin(), FlushArg::TCIFLUSH)?;
                Ok(Input::TimeUp)
            }
            Ok(line) => Ok(Input::Line(one_line(&line))),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Input::Line(String::new()))
            }
            Err(_) => Ok(Input::Quit),
        }
    }
}
