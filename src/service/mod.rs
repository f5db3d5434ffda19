//! The score service. It accepts no scores: it deals each game, checks every move, and keeps the clock.

mod client;
mod codes;
mod protocol;
mod remote;
pub mod server;
mod tokens;

pub use client::{Client, ServerUrl};
pub use codes::{CodeHash, Invitation, PersonalCode};
pub use protocol::NewGame;
pub use remote::RemoteReferee;
pub use tokens::Keyring;
