use serde_json::{Value, json};

use super::seconds;
use crate::cli::options::ListingOptions;
use crate::diagnostic::Result;
use crate::game::{GameKind, Score};
use crate::id::PuzzleId;
use crate::jobs::Context;
use crate::jobs::register::{self, Register, RegisterEntry, Stage};
use crate::print::table::{self, TableFormat, aligned};
use crate::scores::title_suffix;

const FIELDS: [&str; 11] = [
    "player", "state", "found", "words", "finished", "hints", "seconds", "rank", "show", "attempts",
    "started",
];

/// Show who has started a puzzle on the server that uses this database, how far they are, and who has finished
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wordyard scores register 7K3M-Q9TB-X2\n  wordyard scores register 7K3M-Q9TB-X2 -o class.csv"
)]
pub struct Args {
    /// The puzzle's ID, as `scores publish` printed it, or a wheel's, as its board shows it
    id: PuzzleId,
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let format = self.listing.format()?;
        let register = register::run(context, self.id)?;
        if format == TableFormat::Table {
            return self
                .listing
                .write(context, as_table(&register) + &not_started_line(&register.not_started));
        }
        let records: Vec<_> = register.entries.iter().map(|entry| record(entry, &register)).collect();
        let is_wheel = register.game == GameKind::Wheel;
        let fields = FIELDS.map(|field| if is_wheel && field == "seconds" { "points" } else { field });
        self.listing.write(context, table::render(format, &fields, &records)?)
    }
}

fn as_table(Register { id, game, title, words, entries, .. }: &Register) -> String {
    let is_wheel = *game == GameKind::Wheel;
    let finished = entries.iter().filter(|entry| entry.state == Stage::Finished).count();
    let heading = format!("{title} ({id}): {} started, {finished} finished\n", entries.len());
    if entries.is_empty() {
        return heading;
    }
    let score = if is_wheel { "SCORE" } else { "TIME" };
    let mut rows = vec![
        ["PLAYER", "STATE", "FOUND", "HINTS", score, "RANK", "ATTEMPTS", "STARTED"].map(String::from).into(),
    ];
    for entry in entries {
        let state = match entry.state {
            Stage::Playing => "playing",
            Stage::Finale => "in the finale",
            Stage::Finished => "finished",
            Stage::GaveUp if is_wheel => "gave up",
            Stage::GaveUp => "gave up the finale",
        };
        rows.push(vec![
            entry.player.clone(),
            format!("{state}{}", entry.show.map_or("", title_suffix)),
            entry.found.map(|found| format!("{found}/{words}")).unwrap_or_default(),
            entry.hints.map(|hints| hints.to_string()).unwrap_or_default(),
            entry.score.map(|score| score.to_string()).unwrap_or_default(),
            entry.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            entry.attempts.to_string(),
            entry.started.to_string(),
        ]);
    }
    heading + &aligned(&rows)
}

fn not_started_line(names: &[String]) -> String {
    /// More than a class has. A public server's players are only counted.
    const MAX_NAMED: usize = 100;
    match names.len() {
        0 => String::new(),
        1..=MAX_NAMED => format!("Not started: {}\n", names.join(", ")),
        count => format!("Not started: {count} players\n"),
    }
}

fn record(entry: &RegisterEntry, register: &Register) -> Value {
    let mut record = json!({
        "player": entry.player, "state": entry.state, "found": entry.found, "words": register.words,
        "finished": entry.state == Stage::Finished, "hints": entry.hints, "seconds": seconds(entry.score),
        "rank": entry.rank, "show": entry.show, "attempts": entry.attempts, "started": entry.started,
    });
    if register.game == GameKind::Wheel {
        record["points"] = match entry.score {
            Some(Score::Points(points)) => points.into(),
            _ => Value::Null,
        };
    }
    record
}
