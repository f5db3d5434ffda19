//! Runs the real executable in a scratch home.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod books;
mod crossing;
mod daily;
mod diagnostics;
mod feed;
mod lists;
mod options;
mod play;
mod print;
mod record;
mod release;
mod search;
mod service;
mod store;
mod support;
mod wheel;
