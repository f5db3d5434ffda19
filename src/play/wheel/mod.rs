//! The word wheel at a prompt.

mod command;
mod display;
mod drawing;
pub mod json;
mod lists;
mod log;
mod page;
mod reply;
#[cfg(test)]
mod tests;
mod turn;

use command::Command;
use display::Display;
use reply::Reply;
use turn::{give_up, offer_line};

use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::referee::Referee;
use crate::wheel::game::{Move, WheelGame};

/// Plays until the game is over or the player leaves.
pub fn play(referee: &mut dyn Referee<WheelGame>, console: &mut Console, speaker: &Speaker) -> Result<()> {
    let is_plain = console.is_plain();
    let mut display = Display::new(console, &referee.turn().view);
    while referee.turn().view.recap.is_none() {
        let Some(line) = display.ask(&referee.turn().view)? else { break };
        let reply = match Command::parse(&line) {
            Err(advice) => Reply::Text(advice),
            Ok(Command::Quit) => break,
            Ok(Command::Nothing) if is_plain || display.turn_panel(&referee.turn().view) => continue,
            Ok(Command::Nothing | Command::Shuffle) => {
                referee.submit(Move::Shuffle)?;
                Reply::Shuffled
            }
            Ok(Command::Help) => Reply::Help,
            Ok(Command::Left) => Reply::Left,
            Ok(Command::Words) => Reply::Words,
            Ok(Command::GiveUp) if is_plain || display.confirm_giving_up(&referee.turn().view)? => {
                Reply::Text(give_up(referee, speaker)?)
            }
            Ok(Command::GiveUp) => Reply::Text("The game goes on.".into()),
            Ok(Command::Offer(words)) => {
                let (verdicts, advice) = offer_line(&line, &words, referee, speaker)?;
                Reply::Verdicts { verdicts, advice }
            }
        };
        display.show(&reply, &referee.turn().view)?;
    }
    Ok(())
}
