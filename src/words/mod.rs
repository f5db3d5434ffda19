//! Words, the letters they are spelled with, and the words that must never appear.

mod blocked;
mod language;
mod letter;
mod pool;
pub mod text;
mod word;

pub use blocked::BlockList;
pub use language::Language;
pub use letter::{Letter, spell};
pub use pool::{Deal, Pool, Repeats, Source, SourceError, Supply};
pub use word::{Entry, Notice, Word, WordError, word_lengths};
