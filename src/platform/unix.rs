//! Linux, macOS and the BSDs.

use std::ffi::c_int;
use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::process::Command;

use nix::sys::pthread::{Pthread, pthread_kill, pthread_self};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{FlushArg, tcflush};
use nix::unistd::{Pid, dup2_stdin, ttyname};
use signal_hook::consts::{SIGHUP, SIGTERM};

/// The signals that ask a program to stop, besides that of Ctrl-C.
pub const STOP_SIGNALS: [c_int; 2] = [SIGTERM, SIGHUP];

/// Whether the program was started so as to outlive this signal, as `nohup` starts it.
pub fn is_ignored(signal: c_int) -> bool {
    // Asking `sigaction` needs unsafe code. Linux also tells in a file, with a bit for each signal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // `nohup` always takes the output away from the terminal.
        None => signal == SIGHUP && !io::IsTerminal::is_terminal(&io::stderr()),
    }
}

/// Whether an open file is still the one at `path`, and has not been removed or replaced.
pub fn is_same_file(file: &File, path: &Path) -> bool {
    match (file.metadata(), path.metadata()) {
        (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
        _ => false,
    }
}

/// Lets another thread end a read from the terminal.
#[derive(Clone, Copy)]
pub struct Interrupter(Pthread);

impl Interrupter {
    pub fn for_this_thread() -> Option<Self> {
        Some(Self(pthread_self()))
    }

    /// Sends SIGINT to the reading thread.
    pub fn interrupt(self) -> io::Result<()> {
        Ok(pthread_kill(self.0, Signal::SIGINT)?)
    }

    /// Drops the keys that were typed for the interrupted read.
    pub fn discard_unread_keys(self) -> io::Result<()> {
        Ok(tcflush(io::stdin(), FlushArg::TCIFLUSH)?)
    }
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when the shell continues it.
pub fn suspend() -> io::Result<()> {
    Ok(kill(Pid::from_raw(0), Signal::SIGTSTP)?)
}

/// Makes the terminal the standard input, in place of a pipe or a file.
pub fn read_from_terminal() -> io::Result<()> {
    // `/dev/tty` would be simpler, but macOS cannot poll it.
    Ok(dup2_stdin(OpenOptions::new().read(true).write(true).open(ttyname(io::stdout())?)?)?)
}

/// Makes the terminal obey escape codes, and tells whether it does.
pub fn enable_escape_codes() -> bool {
    true
}

/// Commands that may play a WAV file, the likeliest first.
pub fn sound_players(file: &Path) -> Vec<Command> {
    let programs: &[&str] =
        if cfg!(target_os = "macos") { &["afplay"] } else { &["pw-play", "paplay", "aplay"] };
    let command = |program| {
        let mut command = Command::new(program);
        command.arg(file);
        command
    };
    programs.iter().map(command).collect()
}

/// For a user who has named none.
pub const USUAL_EDITOR: &str = "vi";

/// Opens a file in an editor, which is a line for the shell and so may have arguments.
pub fn editor(editor: &str, file: &Path) -> Command {
    // The path is an argument, so that nothing in it is read by the shell.
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("{editor} \"$1\"")).arg("sh").arg(file);
    command
}

/// An argument as it has to be typed in a shell.
pub fn quote(argument: &str) -> String {
    // Only a NUL cannot be quoted, and no argument can hold one.
    shlex::try_quote(&argument.replace('\0', "")).map(String::from).unwrap_or_default()
}

/// Options that create a file which only its owner can read.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.mode(0o600);
    options
}

/// A builder of folders that only their owner can enter.
pub fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(0o700);
    builder
}

/// Starts listening for the signal by which the system stops a server, and ends when it or Ctrl-C comes.
pub fn termination() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
