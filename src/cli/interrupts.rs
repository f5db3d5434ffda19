//! Ends a command that makes puzzles promptly when it is told to stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use signal_hook::consts::SIGINT;

use super::advice::INTERRUPTED;
use super::standard_error::{self, Level};
use crate::jobs::Context;
use crate::platform;

/// A signal handler may only set a flag, so a thread looks at the flag this often.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub fn watch(context: &Context) -> io::Result<()> {
    let pending = context.pending.clone();
    let is_signalled = Arc::new(AtomicBool::new(false));
    let stop_signals = platform::STOP_SIGNALS.into_iter().filter(|&signal| !platform::is_ignored(signal));
    for signal in stop_signals.chain([SIGINT]) {
        signal_hook::flag::register(signal, Arc::clone(&is_signalled))?;
    }
    std::thread::Builder::new().spawn(move || {
        while !is_signalled.load(Ordering::Relaxed) {
            std::thread::sleep(CHECK_INTERVAL);
        }
        pending.abandon(|| {
            let error =
                interruption!("interrupted", "interrupted; no file was written, and nothing was saved");
            standard_error::report(Level::Error, &error);
            std::process::exit(INTERRUPTED.into());
        });
    })?;
    Ok(())
}
