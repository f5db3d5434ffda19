//! What the tests share.

pub mod database;
pub mod diagnostics;
pub mod docx;
mod home;
pub mod mock;
pub mod schema;
pub mod server;
pub mod solver;
pub mod terminal;

pub use home::{EXECUTABLE, Home, Run};
pub use terminal::Terminal;

/// Property tests take the same few cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
