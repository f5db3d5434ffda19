use clap_complete::Shell;

use super::terminal::say;
use crate::diagnostic::Result;

/// Print a script that completes wordyard's commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard completions bash\n  wordyard completions fish")]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<()> {
        say(script(self.shell))
    }
}

/// Made in memory, because clap_complete panics if it cannot write, as to a closed pipe.
pub fn script(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command(), "wordyard", &mut script);
    script
}
