use std::num::NonZeroUsize;

use clap::value_parser;

use super::declared::{Declare, Scope};
use crate::jobs::batch::Batch;
use crate::words::Repeats;

/// JSON readers keep whole numbers exact up to about 9 * 10^15.
const MAX_NUMBER: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Batch")]
pub struct BatchOptions {
    /// How many to make
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Batch
    )]
    count: u64,
    /// The number of the first, to make a slice of a longer run
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Document
    )]
    start_at: u64,
    /// Use no word in two of them
    #[arg(long, scope = Scope::Batch)]
    no_repeats: bool,
    /// Threads to use; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), scope = Scope::Document)]
    jobs: Option<u16>,
}

impl BatchOptions {
    pub fn batch(&self) -> Batch {
        let threads = match self.jobs {
            Some(jobs) => usize::from(jobs),
            None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        };
        Batch { first: self.start_at, count: self.count, threads }
    }

    pub fn repeats(&self) -> Repeats {
        if self.no_repeats { Repeats::Never } else { Repeats::Allowed }
    }
}
