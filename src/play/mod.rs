//! The terminal front ends. They see only views, and play through a referee.

mod console;
pub mod ending;
pub mod interrupt;
mod json;
pub mod menu;
pub mod mouse;
pub mod narration;
mod panel;
pub mod record;
pub mod scramble;
pub mod search;
mod sound;
pub mod wheel;
mod winding;

pub use console::Console;
pub use sound::{Bell, Speaker};
