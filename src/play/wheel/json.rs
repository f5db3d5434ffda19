//! The word wheel for a program.

use super::command::Command;
use super::reply;
use super::turn::{give_up, offer_line};
use crate::diagnostic::Result;
use crate::play::console::Palette;
use crate::play::json::{self, Gatherer, next_line};
use crate::play::{Console, Speaker};
use crate::referee::Referee;
use crate::wheel::game::{Move, WheelGame};

/// Plays until the game is over or the player leaves.
pub fn play(referee: &mut dyn Referee<WheelGame>, console: &mut Console, speaker: &Speaker) -> Result<()> {
    let mut game = Gatherer::new(referee);
    game.answer("")?;
    while game.turn().view.recap.is_none() {
        let Some(line) = next_line(console)? else { break };
        let message = match Command::parse(&line) {
            Err(advice) => advice,
            Ok(Command::Quit) => return game.answer("The game can be resumed."),
            // The view has the words that are found, and counts those that are left.
            Ok(Command::Nothing | Command::Left | Command::Words) => String::new(),
            Ok(Command::Help) => json::help(&reply::help(&game.turn().view, true)),
            Ok(Command::Shuffle) => {
                game.submit(Move::Shuffle)?;
                String::new()
            }
            Ok(Command::GiveUp) => give_up(&mut game, speaker)?,
            Ok(Command::Offer(words)) => {
                let (verdicts, advice) = offer_line(&line, &words, &mut game, speaker)?;
                let sentences = verdicts.iter().map(|verdict| verdict.sentences(Palette::new(false)));
                Vec::from_iter(sentences.chain(advice)).join("\n")
            }
        };
        game.answer(&message)?;
    }
    Ok(())
}
