//! Clients for the Datamuse and Wiktionary dictionary services. What they return is fit for a classroom.

mod agent;
mod datamuse;
mod http;
pub mod retry;
mod senses;
mod wiktionary;

pub use agent::{BadProxy, Route};
pub use datamuse::Datamuse;
pub use http::{OnlineError, USER_AGENT};
pub use wiktionary::Wiktionary;
