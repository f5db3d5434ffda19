use super::options::{Declare, PlayerOptions, Scope};
use super::sitting::Sitting;
use crate::diagnostic::Result;
use crate::jobs::Context;

/// Open the menu of all the games, as `wordyard` alone does on a terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard play
  wordyard play --player Otter --sound")]
pub struct Args {
    /// Play word searches on the full screen, by mouse or arrow keys
    #[arg(long, scope = Scope::Command)]
    mouse: bool,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        Sitting::new(context, &self.player, self.mouse).run(None)
    }
}
