mod boards;
mod limits;
mod log;
mod players;
mod register;
mod service;
mod stats;

use serde_json::{Value, json};

use crate::diagnostic::Result;
use crate::game::{Merit, Score};
use crate::jobs::Context;

/// Show ranked boards and your own record, and join or run a score server
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scores
  wordyard scores stats
  wordyard scores --game scramble --format csv
  wordyard scores serve")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    boards: boards::BoardOptions,
}

#[derive(clap::Subcommand)]
enum Command {
    Stats(stats::Args),
    #[command(flatten)]
    Service(service::Command),
    /// Add, rename and erase the players of the server that uses this database, and give them codes
    #[command(
        subcommand,
        after_help = "Examples:\n  wordyard scores player add --names class.csv --cards cards.pdf\n  wordyard scores player code Otter"
    )]
    Player(players::Command),
    Register(register::Args),
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        match self.command {
            None => self.boards.run(context),
            Some(Command::Stats(args)) => args.run(context),
            Some(Command::Service(command)) => command.run(context),
            Some(Command::Player(command)) => command.run(context),
            Some(Command::Register(args)) => args.run(context),
        }
    }
}

fn seconds(score: Option<Score>) -> Option<f64> {
    match score? {
        Score::Milliseconds(time) => Some(time as f64 / 1000.0),
        Score::Points(_) => None,
    }
}

/// A score as the fields of a record. Those that do not apply to its game are null.
fn merit_fields(merit: Option<Merit>) -> Value {
    let score = merit.map(|merit| merit.score);
    let points = if let Some(Score::Points(points)) = score { Some(points) } else { None };
    let climb = merit.and_then(|merit| merit.climb);
    json!({
        "seconds": seconds(score), "points": points,
        "levels": climb.map(|it| it.levels), "ranking_points": climb.map(|it| it.ranking_points),
    })
}

/// One record with the fields of several.
fn merged<const N: usize>(records: [Value; N]) -> Value {
    let mut fields = serde_json::Map::new();
    for record in records {
        if let Value::Object(more) = record {
            fields.extend(more);
        }
    }
    fields.into()
}
