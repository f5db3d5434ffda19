//! Catches the signals that would kill the program, so that a game can be saved and the terminal restored.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use signal_hook::consts::SIGINT;

use crate::platform::STOP_SIGNALS;
use crate::play::interrupt::{INTERRUPTED, TERMINATED};

/// How often a reader that is waiting looks at the signals and the clock.
pub const POLL: Duration = Duration::from_millis(20);

pub struct Signals {
    terminated: Arc<AtomicBool>,
    /// Kept apart, because the editor ends a timed prompt with a SIGINT of its own.
    interrupted: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self { terminated: Arc::clone(&TERMINATED), interrupted: Arc::clone(&INTERRUPTED) };
        for signal in STOP_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&signals.terminated))?;
        }
        signal_hook::flag::register(SIGINT, Arc::clone(&signals.interrupted))?;
        Ok(signals)
    }

    pub fn was_terminated(&self) -> bool {
        self.terminated.load(Ordering::Relaxed)
    }

    pub fn should_stop(&self) -> bool {
        self.was_terminated() || self.interrupted.load(Ordering::Relaxed)
    }

    /// For a Ctrl-C that came as a key.
    pub fn note_interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    pub fn forget_interrupt(&self) {
        self.interrupted.store(false, Ordering::Relaxed);
    }
}
