//! The drill, which teaches a list: which words are asked on a day, and how a session of them goes.

mod course;
mod question;
mod schedule;
mod session;
#[cfg(test)]
mod tests;

pub use course::{Course, Tally, word_key};
pub use question::Question;
pub use schedule::{Grade, Stage, WordProgress};
pub use session::{Event, Move, Remark, Session};
