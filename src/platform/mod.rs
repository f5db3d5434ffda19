//! All that differs between operating systems. Each side offers the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::{
    Interrupter, STOP_SIGNALS, USUAL_EDITOR, editor, enable_escape_codes, is_ignored, is_same_file,
    private_file, private_folder, quote, read_from_terminal, sound_players, suspend, termination,
};
