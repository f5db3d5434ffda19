//! Word searches and word scrambles that are always right.

mod batch;
mod cli;
mod dictionary;
mod import;
mod online;
mod print;
mod random;
mod scramble;
mod search;
mod store;
mod words;

pub use cli::run;
