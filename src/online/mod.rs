//! Clients for the Datamuse and Wiktionary dictionary services. What they return is fit for a classroom.

mod agent;
mod datamuse;
mod http;
mod pace;
pub mod retry;
mod senses;
mod topics;
mod wiktionary;

pub use agent::{BadProxy, Route};
pub use datamuse::Datamuse;
pub use http::{OnlineError, Pause, USER_AGENT};
pub use topics::Familiarity;
pub use wiktionary::Wiktionary;

/// The service that gave some words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Datamuse,
    Wiktionary,
}

impl Source {
    pub fn credit(self) -> &'static str {
        match self {
            Self::Datamuse => Datamuse::CREDIT,
            Self::Wiktionary => Wiktionary::CREDIT,
        }
    }
}
