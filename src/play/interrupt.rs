//! Whether the player has asked to stop. A game hears of it in three ways: as a signal, as Ctrl-C in the line
//! editor, or as Ctrl-C on the full screen. Code that waits for a server or a database asks here, and need not
//! know which.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

/// Set by a signal other than that of Ctrl-C.
pub(super) static TERMINATED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Set by Ctrl-C.
pub(super) static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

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
                INTERRUPTED.store(true, Ordering::Relaxed);
            }
            read_ahead().push_back(event);
        }
    }
    TERMINATED.load(Ordering::Relaxed) || INTERRUPTED.load(Ordering::Relaxed)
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
