//! What the program does. Each job takes a plain spec and a [`Context`], and knows nothing of flags.

pub mod backup;
pub mod batch;
pub mod book;
pub mod check;
pub mod class;
mod clues;
mod context;
pub mod edit;
mod exclude;
pub mod export;
pub mod feed;
pub mod fetch;
pub mod generate;
pub mod import;
pub mod input;
pub mod maker;
pub mod operate;
pub mod output;
mod pending;
mod pictures;
pub mod play;
pub mod players;
pub mod publish;
pub mod register;
pub mod remove_puzzles;
pub mod reprint;
pub mod shapes;
pub mod themes;
pub mod unusable;
pub mod variations;
pub mod words;

#[cfg(test)]
pub use context::Scratch;
pub use context::{Context, Progress, Reporter};
