use serde_json::json;

use super::options::{Declare, ReportOptions, Scope};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::jobs::Context;
use crate::jobs::remove_puzzles::{self, IfUnfinished, Removed};
use crate::words::text::{count, one_line};

/// Remove saved puzzles that have no scores and are not published
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard search remove 7K3M-Q9TB-X2")]
pub struct Args {
    /// As `search list` shows them. If one cannot be removed, none is
    #[arg(value_name = "ID", required = true)]
    ids: Vec<PuzzleId>,
    /// End any unfinished games of these puzzles, instead of refusing
    #[arg(long, scope = Scope::Target)]
    abandon: bool,
    #[command(flatten)]
    report: ReportOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let if_unfinished = if self.abandon { IfUnfinished::Abandon } else { IfUnfinished::Refuse };
        for Removed { id, title, abandoned_games } in remove_puzzles::run(context, &self.ids, if_unfinished)?
        {
            let games = match abandoned_games {
                0 => String::new(),
                games => format!(", and ended {}", count(games, "unfinished game")),
            };
            self.report.write(
                context,
                format!("Removed {id} ({}){games}.\n", one_line(&title)),
                &[json!({ "id": id, "title": title, "abandoned_games": abandoned_games })],
            )?;
        }
        Ok(())
    }
}
