use serde_json::{Value, json};

use super::{merged, merit_fields};
use crate::cli::options::{Declare, ListingOptions, Scope, ServerOption};
use crate::diagnostic::Result;
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::jobs::Context;
use crate::jobs::output::ListingOutput;
use crate::jobs::play::Player;
use crate::print::table::{self, TableFormat, aligned};
use crate::scores::{Board, BoardFilter, BoardRow, Venue};

const ROWS_IN_A_TABLE: u32 = 50;
const FIELDS: [&str; 12] = [
    "game",
    "board",
    "puzzle",
    "rank",
    "player",
    "seconds",
    "points",
    "hints",
    "date",
    "id",
    "levels",
    "ranking_points",
];

#[derive(clap::Args)]
pub struct BoardOptions {
    /// Show only this game's boards
    #[arg(long, ignore_case = true, scope = Scope::Command)]
    game: Option<GameKind>,
    /// Show only this puzzle's board
    #[arg(long, value_name = "ID", scope = Scope::Command)]
    puzzle: Option<PuzzleId>,
    /// Show only this player's scores
    #[arg(long, value_name = "NAME", scope = Scope::Target)]
    player: Option<String>,
    /// Rows on each board [default: 50 in a table, else all; a server gives at most 100]
    #[arg(long, value_name = "N", scope = Scope::Command)]
    limit: Option<u32>,
    #[command(flatten)]
    server: ServerOption,
    #[command(flatten)]
    listing: ListingOptions,
}

impl BoardOptions {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { game, puzzle, player, limit, server, listing } = self;
        let format = listing.format()?;
        let default_limit = if format == TableFormat::Table { Some(ROWS_IN_A_TABLE) } else { None };
        let filter =
            BoardFilter { game, puzzle, player, limit: limit.or(default_limit), ..BoardFilter::default() };
        let mut printer = BoardPrinter { out: listing.open(context)?, format, boards: 0, rows: Vec::new() };
        let reader = Player { name: None, server: server.client() }.reader(context);
        match reader {
            Some(client) => {
                let boards = client.boards(&filter)?;
                printer.begin()?;
                for board in boards {
                    board.scores.iter().try_for_each(|row| printer.row(&board, row))?;
                    printer.end_board(&board)?;
                }
            }
            None => {
                let store = context.store_or_empty()?;
                printer.begin()?;
                store.visit_boards(Venue::Local, &filter, u32::MAX, |board, rows| {
                    rows.visit(|row| printer.row(&board, &row))?;
                    printer.end_board(&board)
                })?;
            }
        }
        if printer.boards == 0 {
            context.notice("There are no such scores yet; finish a game to set one.");
        }
        printer.out.finish()
    }
}

/// Prints scores as they are read, so that any number take the same memory.
struct BoardPrinter {
    out: ListingOutput,
    format: TableFormat,
    boards: usize,
    /// In a table, a board's rows wait here until the widths of its columns are known.
    rows: Vec<Vec<String>>,
}

impl BoardPrinter {
    fn begin(&mut self) -> Result<()> {
        match self.format {
            TableFormat::Csv => self.out.write(table::encode_csv([FIELDS])?),
            TableFormat::Table | TableFormat::Json => Ok(()),
        }
    }

    fn row(&mut self, board: &Board, row: &BoardRow) -> Result<()> {
        match self.format {
            TableFormat::Table => self.rows.push(row.cells().into()),
            TableFormat::Csv => {
                self.out.write(table::encode_csv([table::cells(&FIELDS, &record(board, row))])?)?
            }
            TableFormat::Json => self.out.write(table::json_line(&record(board, row))?)?,
        }
        Ok(())
    }

    fn end_board(&mut self, board: &Board) -> Result<()> {
        self.boards += 1;
        if self.format != TableFormat::Table {
            return Ok(());
        }
        let mut rows = vec![Board::COLUMNS.map(str::to_uppercase).into()];
        rows.append(&mut self.rows);
        let gap = if self.boards > 1 { "\n" } else { "" };
        self.out.write(format!("{gap}{}\n{}", board.heading(), aligned(&rows)))
    }
}

fn record(board: &Board, row: &BoardRow) -> Value {
    let place = json!({"game": board.game, "board": board.title, "puzzle": board.puzzle, "rank": row.rank, "player": row.player});
    merged([
        place,
        merit_fields(Some(row.merit)),
        json!({"hints": row.hints, "date": row.date, "id": row.id}),
    ])
}
