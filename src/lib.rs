//! Word searches and word scrambles that are always right.

mod batch;
mod cli;
mod dictionary;
mod game;
mod import;
mod online;
mod play;
mod print;
mod random;
mod referee;
mod scores;
mod scramble;
mod search;
mod service;
mod store;
mod words;

pub use cli::run;
