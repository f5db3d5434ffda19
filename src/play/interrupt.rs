//! Whether the player has asked to stop. The request comes in one of three ways: as a signal, as Ctrl-C in the line
//! editor, or as Ctrl-C on the full screen. Code that waits for a server or a database asks here, and need not
//! know which.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use signal_hook::consts::SIGINT;

use crate::platform::STOP_SIGNALS;

/// How often code that is waiting for a line looks at the signals and the clock.
pub const POLL: Duration = Duration::from_millis(20);

/// Set by a signal other than that of Ctrl-C.
static TERMINATED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Set by Ctrl-C. It is kept apart, because the editor ends a timed prompt with a SIGINT of its own.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Catches the signals that would kill the program, so that a game can be saved and the terminal restored.
pub(super) fn catch_signals() -> io::Result<()> {
    for signal in STOP_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&TERMINATED))?;
    }
    signal_hook::flag::register(SIGINT, Arc::clone(&INTERRUPTED)).map(drop)
}

pub(super) fn was_terminated() -> bool {
    TERMINATED.load(Ordering::Relaxed)
}

/// As [`is_requested`], but without reading from the terminal.
pub(super) fn was_noticed() -> bool {
    was_terminated() || INTERRUPTED.load(Ordering::Relaxed)
}

/// Notes a Ctrl-C that came as a key, or forgets one.
pub(super) fn set_interrupted(is_interrupted: bool) {
    INTERRUPTED.store(is_interrupted, Ordering::Relaxed);
}

/// The keys and clicks that were read while looking for Ctrl-C.
fn read_ahead() -> MutexGuard<'static, VecDeque<Event>> {
    static EVENTS: Mutex<VecDeque<Event>> = Mutex::new(VecDeque::new());
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_requested() -> bool {
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
        // With no time at all, crossterm would not look at the terminal.
        while let Ok(Some(event)) = read_event(Duration::from_millis(1)) {
            if let Event::Key(key) = event
                && (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL)
            {
                set_interrupted(true);
            }
            read_ahead().push_back(event);
        }
    }
    was_noticed()
}

/// The next key or click on the full screen, if one comes in time.
pub(super) fn next_event(timeout: Duration) -> io::Result<Option<Event>> {
    match read_ahead().pop_front() {
        Some(event) => Ok(Some(event)),
        None => read_event(timeout),
    }
}

fn read_event(timeout: Duration) -> io::Result<Option<Event>> {
    if event::poll(timeout)? { event::read().map(Some) } else { Ok(None) }
}
