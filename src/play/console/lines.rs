//! Reads plain lines with a deadline. A signal does not interrupt a read from a pipe, so a thread reads.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};

use super::prompt::{Input, Prompt};
use crate::play::interrupt::{self, POLL};
use crate::words::text::one_line;

const MAX_LINE_BYTES: u64 = 8192;

pub struct Lines {
    /// The thread reads only when asked, so that it takes no keys from the mouse screen.
    requests: Sender<()>,
    lines: Receiver<String>,
    /// Whether a line that was asked for has yet to come.
    is_reading: bool,
}

impl Lines {
    pub fn new() -> Self {
        let (requests, requested) = mpsc::channel();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            for () in requested {
                let Some(line) = read_line() else { break };
                _ = sender.send(line);
            }
        });
        Self { requests, lines, is_reading: false }
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Input {
        if !self.is_reading {
            self.is_reading = self.requests.send(()).is_ok();
        }
        while !interrupt::was_noticed() {
            match self.lines.recv_timeout(POLL) {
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
    match io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(one_line(&String::from_utf8_lossy(&bytes))),
    }
}
