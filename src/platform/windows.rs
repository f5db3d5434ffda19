//! Windows.

use std::ffi::c_int;
use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

use signal_hook::consts::{SIGBREAK, SIGTERM};

/// The signals that ask a program to stop, besides that of Ctrl-C.
pub const STOP_SIGNALS: [c_int; 2] = [SIGTERM, SIGBREAK];

/// Whether the program was started so as to outlive this signal.
pub fn is_ignored(_signal: c_int) -> bool {
    false
}

/// Whether an open file is still the one at `path`, and has not been removed or replaced.
pub fn is_same_file(file: &File, path: &Path) -> bool {
    // Stable Rust does not give a file's number here, and a new file may inherit the old one's time of creation.
    match (file.metadata(), path.metadata()) {
        (Ok(open), Ok(named)) => open.modified().ok() == named.modified().ok(),
        _ => false,
    }
}

/// No signal ends a read from a Windows console, so there is never one of these.
#[derive(Clone, Copy)]
pub enum Interrupter {}

impl Interrupter {
    pub fn for_this_thread() -> Option<Self> {
        None
    }

    pub fn interrupt(self) -> io::Result<()> {
        match self {}
    }

    pub fn discard_unread_keys(self) -> io::Result<()> {
        match self {}
    }
}

/// Windows has no job control, so the program goes straight on.
pub fn suspend() -> io::Result<()> {
    Ok(())
}

/// Replacing the standard input would take unsafe code.
pub fn read_from_terminal() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Makes the terminal obey escape codes, and tells whether it does.
pub fn enable_escape_codes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Commands that may play a WAV file, the likeliest first.
pub fn sound_players(file: &Path) -> Vec<Command> {
    // The path goes by the environment, so that nothing in it is read as PowerShell.
    let script = "(New-Object Media.SoundPlayer $env:WORDYARD_SOUND).PlaySync()";
    let mut command = Command::new("powershell");
    command.args(["-NoProfile", "-NonInteractive", "-Command", script]).env("WORDYARD_SOUND", file);
    vec![command]
}

/// For a user who has named none.
pub const USUAL_EDITOR: &str = "notepad";

/// Opens a file in an editor, which is a line for `cmd` and so may have arguments.
pub fn editor(editor: &str, file: &Path) -> Command {
    // A program's path is often given without the quotes that its spaces need.
    let editor = if Path::new(editor).is_file() { quote(editor) } else { editor.to_owned() };
    // The file's path goes by the environment, so that no % in it is expanded.
    let mut command = Command::new("cmd");
    command.raw_arg(format!("/D /S /C \"{editor} \"%WORDYARD_EDIT%\"\"")).env("WORDYARD_EDIT", file);
    command
}

/// An argument as it has to be typed in `cmd` or PowerShell.
pub fn quote(argument: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_.:/\".contains(character);
    if !argument.is_empty() && argument.chars().all(is_plain) {
        argument.to_owned()
    } else {
        format!("\"{}\"", argument.replace('"', "\"\""))
    }
}

/// A file takes its folder's permissions, and a user's own folders are private already.
pub fn private_file() -> OpenOptions {
    OpenOptions::new()
}

/// As [`private_file`].
pub fn private_folder() -> DirBuilder {
    DirBuilder::new()
}

/// Starts listening for the closing of a server's window, and ends when it or Ctrl-C comes.
pub fn termination() -> io::Result<impl Future<Output = ()>> {
    let mut close = tokio::signal::windows::ctrl_close()?;
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        tokio::select! {
            _ = close.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
