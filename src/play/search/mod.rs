//! A word search by typed commands.

mod command;
mod display;
mod drawing;
mod finds;
pub mod json;
mod log;
mod page;
mod panel;
mod reply;
mod turn;

use display::Display;
pub use log::grid;
use reply::Reply;
use turn::{Response, respond};

use super::console::Input;
use super::narration::SearchReferee;
use super::{Console, Speaker};
use crate::diagnostic::Result;

/// Plays until the game is over or the player leaves.
pub fn play(referee: SearchReferee, console: &mut Console, speaker: &Speaker) -> Result<()> {
    let mut display = Display::new(console, &referee.turn().view)?;
    let mut typed_in_pause = None;
    while referee.turn().standing.is_none() {
        let input = match typed_in_pause.take() {
            Some(line) => Input::Line(line),
            None => display.ask(referee)?,
        };
        let line = match input {
            Input::Line(line) => line,
            Input::Suspend => {
                display.suspend(referee)?;
                continue;
            }
            Input::Quit | Input::TimeUp => break,
        };
        let reply = match respond(&line, referee, speaker, display.is_plain())? {
            Response::Reply(reply) => reply,
            Response::Quit => break,
            Response::Pause => {
                let Some(line) = display.pause(referee)? else { break };
                typed_in_pause = Some(line).filter(|line| !line.is_empty());
                Reply::Text("The clock is running again.".into())
            }
        };
        display.show(&reply, referee)?;
    }
    Ok(())
}
