//! Makes the items of a batch in parallel and hands them over in order, in constant memory.

use std::io::{BufRead, BufReader, Seek, Write};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tempfile::SpooledTempFile;

use crate::diagnostic::{Result, internal};

/// Items are made in rounds. Rounds grow until they take about this long, so that quick items share the
/// cost of a hand-over while slow ones still appear promptly. Nothing but timing depends on it.
const ROUND_TIME: Duration = Duration::from_millis(20);
const MAX_ROUND_SIZE: usize = 1024;

/// Which items of a run to make, and on how many threads.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// The number of the first item, counted from 1.
    pub first: u64,
    pub count: u64,
    pub threads: usize,
}

impl Batch {
    pub fn last(self) -> u64 {
        self.first + self.count - 1
    }

    /// The batch with a puzzle for each name, unless it has a count of its own.
    pub fn for_class(self, names: &[String]) -> Self {
        if names.is_empty() || self.count > 1 { self } else { Self { count: names.len() as u64, ..self } }
    }

    pub fn numbers(self) -> RangeInclusive<u64> {
        self.first..=self.last()
    }

    /// Calls `make` for each number on the batch's threads, and `emit` with each result in order on this
    /// one. Stops at the first failure of either.
    pub fn run<T: Send>(
        self,
        make: impl Fn(u64) -> Result<T> + Sync,
        mut emit: impl FnMut(u64, T) -> Result<()>,
    ) -> Result<()> {
        keep_freed_memory();
        if self.threads > 1 && self.count > 1 {
            return self.run_in_parallel(make, emit);
        }
        for number in self.numbers() {
            emit(number, make(number)?)?;
        }
        Ok(())
    }

    fn run_in_parallel<T: Send>(
        self,
        make: impl Fn(u64) -> Result<T> + Sync,
        mut emit: impl FnMut(u64, T) -> Result<()>,
    ) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().map_err(internal)?;
        // No item after a failure will be emitted, and each could take seconds to fail in the same way.
        let last_needed = AtomicU64::new(u64::MAX);
        let make_if_needed = |&number: &u64| {
            if number > last_needed.load(Ordering::Relaxed) {
                return None;
            }
            let made = make(number);
            if made.is_err() {
                last_needed.fetch_min(number, Ordering::Relaxed);
            }
            Some((number, made))
        };

        let mut remaining = self.numbers();
        let mut round_size = self.threads;
        let mut ready: Vec<Option<(u64, Result<T>)>> = Vec::new();
        loop {
            let round: Vec<u64> = remaining.by_ref().take(round_size).collect();
            let started = Instant::now();
            let mut next = Vec::new();
            // The last round is emitted while the next is made.
            pool.in_place_scope(|scope| {
                scope.spawn(|_| next = round.par_iter().map(make_if_needed).collect());
                let emitted = ready.drain(..).flatten().try_for_each(|(number, made)| emit(number, made?));
                if emitted.is_err() {
                    last_needed.store(0, Ordering::Relaxed);
                }
                emitted
            })?;
            if round.is_empty() {
                return Ok(());
            }
            if started.elapsed() < ROUND_TIME && round_size < MAX_ROUND_SIZE {
                round_size *= 2;
            }
            ready = next;
        }
    }
}

/// glibc gives the memory of each large item back to the system, only to fault it in again for the next.
/// Freeing one larger block raises its threshold for that (see `mallopt(3)`), and does no harm elsewhere.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

/// Holds the puzzles of a job that must see all of them before it acts on any.
/// Puzzles that wait as JSON, on disk if they are many.
pub struct Queue {
    lines: SpooledTempFile,
    pub count: u64,
}

impl Queue {
    const MAX_BYTES_IN_MEMORY: usize = 1 << 20;

    pub fn new() -> Self {
        Self { lines: SpooledTempFile::new(Self::MAX_BYTES_IN_MEMORY), count: 0 }
    }

    pub fn push(&mut self, mut json: Vec<u8>) -> Result<()> {
        json.push(b'\n');
        self.count += 1;
        Ok(self.lines.write_all(&json)?)
    }

    /// Each one's number, from 1, and its JSON.
    pub fn into_lines(mut self) -> Result<impl Iterator<Item = (u64, std::io::Result<String>)>> {
        self.lines.rewind()?;
        Ok((1..).zip(BufReader::new(self.lines).lines()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_in_order_up_to_the_first_failure_on_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let mut emitted = Vec::new();
            let make = |number| {
                ensure!(number % 300 != 0, failure!("test", "item {number}"));
                Ok(number)
            };
            let outcome = Batch { first: 5, count: 1000, threads }.run(make, |_, item| {
                emitted.push(item);
                Ok(())
            });
            assert_eq!(outcome.unwrap_err().to_string(), "item 300");
            assert_eq!(emitted, Vec::from_iter(5..300));
        }
    }
}
