use serde_json::{Value, json};

use super::{merged, merit_fields, seconds};
use crate::cli::options::{Declare, ListingOptions, Scope, ServerOption};
use crate::diagnostic::Result;
use crate::game::{Merit, Score};
use crate::jobs::Context;
use crate::jobs::play::Player;
use crate::play::record;
use crate::print::table::{self, TableFormat, aligned};
use crate::scores::{Average, PersonalBest, PlayerName, Stats};

const FIELDS: [&str; 19] = [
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
    "average_of",
    "average_seconds",
    "average_points",
    "average_levels",
    "average_ranking_points",
    "average_par_seconds",
    "under_par",
];
const DAILY_FIELDS: [&str; 3] = ["date", "game", "status"];

/// Show your streak, a calendar of your dailies, your bests, and your averages against par
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wordyard scores stats\n  wordyard scores stats --player Otter --format json\n  wordyard scores stats --dailies --format csv"
)]
pub struct Args {
    /// Whose record to show [default: your login name, or on a server the name that joined last]
    #[arg(long, env = "WORDYARD_PLAYER", hide_env_values = true, value_name = "NAME", scope = Scope::Command)]
    player: Option<PlayerName>,
    /// Show only the dailies: their calendar, even in a pipe, or as CSV or JSON each that you have begun
    #[arg(long, scope = Scope::Target)]
    dailies: bool,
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
            let text = match self.listing.window_columns() {
                columns if self.dailies => record::calendar(&stats, columns.unwrap_or(80)),
                Some(columns) => record::page(&stats, columns),
                None => as_table(&stats),
            };
            return self.listing.write(context, text);
        }
        if self.dailies {
            return self.listing.write(context, table::render(format, &DAILY_FIELDS, &stats.dailies)?);
        }
        // A player with no ranked game still has a streak, and so a record.
        let mut records: Vec<_> = stats.bests.iter().map(|best| record(&stats, Some(best))).collect();
        if records.is_empty() {
            records.push(record(&stats, None));
        }
        self.listing.write(context, table::render(format, &FIELDS, &records)?)
    }
}

/// For a pipe or a file, where a program may take every line after the heading as a row.
fn as_table(stats: &Stats) -> String {
    let mut text = record::streaks(stats);
    if !stats.bests.is_empty() {
        let header = ["GAME", "PERSONAL BEST", "DATE", "PLAYED", "AVERAGE", "PAR", "UNDER PAR"];
        let mut rows = vec![header.map(String::from).into()];
        for best in &stats.bests {
            let game = format!("{}: {}", best.game.describe().title, best.category);
            let first = [game, best.merit.to_string(), best.date.to_string(), best.played.to_string()];
            rows.push(first.into_iter().chain(record::average_cells(best)).collect());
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
    merged([
        head,
        merit_fields(best.map(|it| it.merit)),
        json!({"date": best.map(|it| it.date)}),
        average_fields(best.map(|it| &it.average)),
    ])
}

fn average_fields(average: Option<&Average>) -> Value {
    let score = merit_fields(average.map(|it| Merit { score: it.score, climb: None }));
    let par = average.and_then(|it| it.par);
    json!({
        "average_of": average.map(|it| it.games),
        "average_seconds": score["seconds"], "average_points": score["points"],
        "average_levels": average.and_then(|it| it.levels),
        "average_ranking_points": average.and_then(|it| it.ranking_points),
        "average_par_seconds": seconds(par.map(|it| Score::Milliseconds(it.milliseconds))),
        "under_par": par.map(|it| it.beaten),
    })
}
