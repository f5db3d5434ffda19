//! What only the batch of a `generate` command can have, and not a book or a class.

use clap::value_parser;

use super::declared::{Declare, Scope};
use crate::date::Date;

/// Nearly three hundred years of daily puzzles.
const MAX_WINDOW: u64 = 100_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Batch")]
pub struct FeedOptions {
    /// Give puzzle 1 this date, and each after it the next day's; festivals then keep to their dates
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["daily", "names"], scope = Scope::Batch)]
    pub from: Option<Date>,
    /// Use no word or saying twice in any N puzzles in a row
    #[arg(
        long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_WINDOW),
        conflicts_with_all = ["daily", "names", "no_repeats"], scope = Scope::Batch
    )]
    pub no_repeats_within: Option<u64>,
}
