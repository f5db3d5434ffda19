//! `search generate` and `search check`.

mod audiences;
mod batches;
mod check;
mod classroom;
mod craft;
mod failures;
mod filler;
mod giveaways;
mod golden;
mod guarantees;
pub mod judge;
mod languages;
mod messages;
mod outputs;
mod safe_output;
mod shapes;
mod sizes;
mod sources;
mod winding;
pub mod winding_judge;

use judge::Puzzle;

use crate::support::Home;

const CLASSROOM: &str = include_str!("../../fixtures/lists/classroom.txt");

/// The puzzles that `search generate` makes of these arguments, each of which has passed the judge.
#[track_caller]
fn generate(arguments: &str) -> Vec<Puzzle> {
    generate_in(&Home::new(), arguments)
}

#[track_caller]
fn generate_in(home: &Home, arguments: &str) -> Vec<Puzzle> {
    let seed = if arguments.contains("--seed") { "" } else { "--seed 1" };
    judge::passed(&home.ok(&format!("search generate {arguments} {seed} --format json")), &[])
}

#[track_caller]
fn generate_one(arguments: &str) -> Puzzle {
    generate(arguments).remove(0)
}

/// The size that an error offers.
fn suggested_size(error: &str) -> Option<&str> {
    error.split_once("use --size ")?.1.split(' ').next()
}
