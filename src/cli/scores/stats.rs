use serde_json::{Value, json};

use super::{merged, merit_fields};
use crate::cli::options::{Declare, ListingOptions, Scope, ServerOption};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::play::Player;
use crate::print::table::{self, TableFormat, aligned};
use crate::scores::{PersonalBest, PlayerName, Stats};
use crate::words::text::count;

const FIELDS: [&str; 12] = [
    "player",
    "streak",
    "longest_streak",
    "games",
    "game",
    "category",
    "played",
    "seconds",
    "points",
    "levels",
    "ranking_points",
    "date",
];

/// Show your personal bests, and your streak of days
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wordyard scores stats\n  wordyard scores stats --player Otter --format json"
)]
pub struct Args {
    /// Whose record to show [default: your login name, or on a server the name that joined last]
    #[arg(long, env = "WORDYARD_PLAYER", hide_env_values = true, value_name = "NAME", scope = Scope::Command)]
    player: Option<PlayerName>,
    #[command(flatten)]
    server: ServerOption,
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let format = self.listing.format()?;
        let stats = Player { name: self.player, server: self.server.client() }.stats(context)?;
        if format == TableFormat::Table {
            return self.listing.write(context, as_table(&stats));
        }
        // A player with no ranked game still has a streak, and so a record.
        let mut records: Vec<_> = stats.bests.iter().map(|best| record(&stats, Some(best))).collect();
        if records.is_empty() {
            records.push(record(&stats, None));
        }
        self.listing.write(context, table::render(format, &FIELDS, &records)?)
    }
}

fn as_table(stats: &Stats) -> String {
    let mut text = format!(
        "{}: {} finished.\nCurrent streak: {}. Longest streak: {}.\n",
        stats.player,
        count(stats.games as usize, "game"),
        count(stats.streak as usize, "day"),
        count(stats.longest_streak as usize, "day"),
    );
    if !stats.bests.is_empty() {
        let mut rows = vec![["GAME", "PERSONAL BEST", "DATE", "PLAYED"].map(String::from).into()];
        for best in &stats.bests {
            let game = format!("{}: {}", best.game.describe().title, best.category);
            rows.push(vec![game, best.merit.to_string(), best.date.to_string(), best.played.to_string()]);
        }
        text += &format!("\n{}", aligned(&rows));
    }
    text
}

fn record(stats: &Stats, best: Option<&PersonalBest>) -> Value {
    let Stats { player, streak, longest_streak, games, .. } = stats;
    let head = json!({
        "player": player, "streak": streak, "longest_streak": longest_streak, "games": games,
        "game": best.map(|it| it.game), "category": best.map(|it| &it.category), "played": best.map(|it| it.played),
    });
    merged([head, merit_fields(best.map(|it| it.merit)), json!({"date": best.map(|it| it.date)})])
}
