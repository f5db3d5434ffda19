//! The word wheel at a prompt.

mod command;
mod display;
mod drawing;
mod lists;
mod log;
mod page;
mod reply;
#[cfg(test)]
mod tests;

use command::Command;
use display::Display;
use reply::{Reply, Verdict};

use super::sound::Sound;
use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::referee::Referee;
use crate::wheel::game::{Event, Move, WheelGame};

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
                referee.submit(Move::GiveUp)?;
                speaker.play(Sound::Loss);
                Reply::Text("You gave up.".into())
            }
            Ok(Command::GiveUp) => Reply::Text("The game goes on.".into()),
            Ok(Command::Offer(words)) => {
                let verdicts = offer_all(&words, referee, speaker)?;
                let is_refused = verdicts.iter().all(|verdict| verdict.found.is_none());
                Reply::Verdicts { verdicts, advice: command::advice_for(&line).filter(|_| is_refused) }
            }
        };
        display.show(&reply, &referee.turn().view)?;
    }
    Ok(())
}

/// Stops early if the last word is found.
fn offer_all(
    words: &[String],
    referee: &mut dyn Referee<WheelGame>,
    speaker: &Speaker,
) -> Result<Vec<Verdict>> {
    let mut verdicts = Vec::new();
    for word in words {
        referee.submit(Move::Word { text: word.clone() })?;
        let turn = referee.turn();
        verdicts.push(Verdict::new(word, &turn.events, &turn.view));
        if let Some(event) = turn.events.last() {
            speaker.play(sound(event));
        }
        if turn.view.recap.is_some() {
            break;
        }
    }
    Ok(verdicts)
}

fn sound(event: &Event) -> Sound {
    match event {
        Event::Found(word) if word.uses_all => Sound::NewLevel,
        Event::Found(_) => Sound::Right,
        Event::Refused { .. } => Sound::Wrong,
        Event::Reached { .. } => Sound::NewLevel,
        Event::Shuffled => Sound::Select,
        Event::Finished => Sound::Win,
    }
}
