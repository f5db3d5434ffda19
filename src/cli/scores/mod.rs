mod limits;
mod service;

use anyhow::Result;
use serde_json::{Value, json};

use super::options::ServerOption;
use super::terminal::say;
use crate::game::{GameKind, Score};
use crate::id::PuzzleId;
use crate::jobs::Context;
use crate::print::table::{self, TableFormat, aligned};
use crate::scores::{Board, BoardFilter, BoardRow, Venue};

const ROWS_IN_A_TABLE: u32 = 50;
const FIELDS: [&str; 10] =
    ["game", "board", "puzzle", "rank", "player", "seconds", "points", "hints", "date", "id"];

/// Show ranked boards, and join or run a score server
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scores
  wordyard scores --game scramble --format csv
  wordyard scores serve")]
pub struct Args {
    #[command(subcommand)]
    command: Option<service::Command>,
    /// Show only this game's boards
    #[arg(long, ignore_case = true)]
    game: Option<GameKind>,
    /// Show only this puzzle's board
    #[arg(long, value_name = "ID")]
    puzzle: Option<PuzzleId>,
    /// Show only this player's scores
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Rows on each board [default: 50 in a table, else all; a server gives at most 100]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    #[command(flatten)]
    server: ServerOption,
    /// How to print the boards
    #[arg(long, default_value = "table", ignore_case = true)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { command, game, puzzle, player, limit, server, format } = self;
        if let Some(command) = command {
            return command.run(context);
        }
        let default_limit = if format == TableFormat::Table { Some(ROWS_IN_A_TABLE) } else { None };
        let filter = BoardFilter { game, puzzle, player, limit: limit.or(default_limit) };
        let boards = match server.client() {
            Some(client) => client.boards(&filter)?,
            None => context.store_to_read()?.boards(Venue::Local, &filter, u32::MAX)?,
        };
        if boards.is_empty() {
            context.notice("There are no such scores yet; finish a game to set one.");
        }
        if format == TableFormat::Table {
            return say(Vec::from_iter(boards.iter().map(as_table)).join("\n"));
        }
        let records: Vec<_> =
            boards.iter().flat_map(|board| board.scores.iter().map(|row| record(board, row))).collect();
        say(table::render(format, &FIELDS, &records)?)
    }
}

fn as_table(board: &Board) -> String {
    let rows =
        [Board::COLUMNS.map(str::to_uppercase)].into_iter().chain(board.scores.iter().map(BoardRow::cells));
    format!("{}\n{}", board.heading(), aligned(&Vec::from_iter(rows.map(Vec::from))))
}

fn record(board: &Board, row: &BoardRow) -> Value {
    let (seconds, points) = match row.score {
        Score::Milliseconds(time) => (Some(time as f64 / 1000.0), None),
        Score::Points(points) => (None, Some(points)),
    };
    json!({
        "game": board.game, "board": board.title, "puzzle": board.puzzle, "rank": row.rank, "player": row.player,
        "seconds": seconds, "points": points, "hints": row.hints, "date": row.date, "id": row.id,
    })
}
