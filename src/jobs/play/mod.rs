//! Sets up games, on this machine or on a server.

pub mod menu;
mod player;
mod saved;
pub mod scramble;
pub mod search;

pub use player::{NoLoginName, Player, name_or_login};
