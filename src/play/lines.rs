//! Reads plain lines with a deadline. A signal does not interrupt a read from a pipe, so a thread reads.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::console::Input;
use crate::words::text::one_line;

const LONGEST_LINE: u64 = 8192;
const POLL: Duration = Duration::from_millis(20);

pub struct Lines {
    lines: Receiver<String>,
    interrupted: Arc<AtomicBool>,
}

impl Lines {
    pub fn new(interrupted: Arc<AtomicBool>) -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut bytes = Vec::new();
            while let Ok(1..) = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                if sender.send(one_line(&String::from_utf8_lossy(&bytes))).is_err() {
                    break;
                }
                bytes.clear();
            }
        });
        Self { lines, interrupted }
    }

    pub fn next(&self, deadline: Option<Instant>, terminated: &AtomicBool) -> Input {
        while !terminated.load(Ordering::Relaxed) && !self.interrupted.load(Ordering::Relaxed) {
            match self.lines.recv_timeout(POLL) {
                Ok(line) => return Input::Line(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout)
                    if deadline.is_some_and(|deadline| Instant::now() >= deadline) =>
                {
                    return Input::TimeUp;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Input::Quit
    }
}
