//! Makes the items of a batch in parallel and hands them over in order, in constant memory.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

/// Rounds grow until they take about this long, so that quick items share the cost of a hand-over while
/// slow ones still appear promptly. Nothing but timing depends on it.
const ROUND_TIME: Duration = Duration::from_millis(20);
const LARGEST_ROUND: u64 = 1024;

/// Calls `make` for each number on `jobs` threads, and `emit` with each result in order on this one.
/// Stops at the first failure of either.
pub fn run<T: Send>(
    numbers: RangeInclusive<u64>,
    jobs: usize,
    make: impl Fn(u64) -> Result<T> + Sync,
    mut emit: impl FnMut(u64, T) -> Result<()>,
) -> Result<()> {
    keep_freed_memory();
    if jobs <= 1 || numbers.start() == numbers.end() {
        return numbers.into_iter().try_for_each(|number| emit(number, make(number)?));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
    let first_failure = AtomicU64::new(u64::MAX);
    let make_unless_moot = |number| {
        let made = (number <= first_failure.load(Ordering::Relaxed)).then(|| make(number))?;
        Some((number, made.inspect_err(|_| _ = first_failure.fetch_min(number, Ordering::Relaxed))))
    };
    let (mut remaining, mut round_size, mut ready) = (numbers, jobs as u64, Vec::new());
    loop {
        let round: Vec<u64> = remaining.by_ref().take(round_size as usize).collect();
        let (started, mut next) = (Instant::now(), Vec::new());
        // The last round is written while the next is made.
        pool.in_place_scope(|scope| {
            scope.spawn(|_| next = round.par_iter().map(|&number| make_unless_moot(number)).collect());
            let emitted = ready
                .drain(..)
                .flatten()
                .try_for_each(|(number, made): (u64, Result<T>)| emit(number, made?));
            emitted.inspect_err(|_| first_failure.store(0, Ordering::Relaxed))
        })?;
        if round.is_empty() {
            return Ok(());
        }
        if started.elapsed() < ROUND_TIME && round_size < LARGEST_ROUND {
            round_size *= 2;
        }
        ready = next;
    }
}

/// glibc gives the memory of each large item back to the system, only to fault it in again for the next.
/// Freeing one larger block raises its threshold for that (see `mallopt(3)`), and does no harm elsewhere.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}
