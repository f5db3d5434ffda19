//! Shows a notice at once, for code that is blocking the full screen from being drawn.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType};
use ratatui::DefaultTerminal;

use crate::words::text::one_line;

static IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// Writes over the top of the full screen until it is next drawn. Says whether there is one.
pub fn show_notice(text: &str) -> bool {
    let is_open = terminal::is_raw_mode_enabled().unwrap_or(false);
    if is_open {
        IS_SHOWN.store(true, Ordering::Relaxed);
        let (reverse, plain) = (SetAttribute(Attribute::Reverse), SetAttribute(Attribute::Reset));
        _ = execute!(
            io::stdout(),
            MoveTo(0, 0),
            reverse,
            Print(one_line(text)),
            plain,
            Clear(ClearType::UntilNewLine)
        );
    }
    is_open
}

/// Removes any notice, and makes the next frame draw every cell.
pub(super) fn erase(terminal: &mut DefaultTerminal) -> io::Result<()> {
    if IS_SHOWN.swap(false, Ordering::Relaxed) {
        execute!(io::stdout(), Clear(ClearType::All))?;
        terminal.swap_buffers();
    }
    Ok(())
}
