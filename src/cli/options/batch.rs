use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::value_parser;

use crate::words::Repeats;

/// JSON readers keep whole numbers exact up to about 9 * 10^15.
const LARGEST_NUMBER: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Batch")]
pub struct BatchOptions {
    /// How many to make
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=LARGEST_NUMBER))]
    pub count: u64,
    /// The number of the first, to make a slice of a longer run
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=LARGEST_NUMBER))]
    pub start_at: u64,
    /// Use no word in two of them
    #[arg(long)]
    no_repeats: bool,
    /// Threads to use; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl BatchOptions {
    pub fn numbers(&self) -> RangeInclusive<u64> {
        self.start_at..=self.last()
    }

    pub fn last(&self) -> u64 {
        self.start_at + self.count - 1
    }

    pub fn repeats(&self) -> Repeats {
        if self.no_repeats { Repeats::Never } else { Repeats::Allowed }
    }

    pub fn jobs(&self) -> usize {
        self.jobs
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}
