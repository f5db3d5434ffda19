//! The word wheel at a prompt.

use super::console::{Input, Prompt};
use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::referee::Referee;
use crate::wheel::game::{Event, Move, WheelGame};

/// Plays until the game is over or the player leaves.
pub fn play(referee: &mut dyn Referee<WheelGame>, console: &mut Console, _speaker: &Speaker) -> Result<()> {
    let view = &referee.turn().view;
    console.tell(format!(
        "{}\nCentre: {}. Rim: {}.",
        view.title,
        view.centre,
        String::from_iter(&view.rim)
    ))?;
    while referee.turn().standing.is_none() {
        let Input::Line(text) = console.ask(&Prompt::default())? else { break };
        referee.submit(match text.as_str() {
            "/quit" => break,
            "/giveup" => Move::GiveUp,
            "/shuffle" => Move::Shuffle,
            _ => Move::Word { text },
        })?;
        for event in &referee.turn().events {
            match event {
                Event::Found(word) => {
                    console.tell(format!("{} +{}", word.text.to_uppercase(), word.points))?
                }
                Event::Refused { .. } => console.tell("That does not count.")?,
                _ => {}
            }
        }
    }
    Ok(())
}
