//! Makes the moves that a typed line asks for.

use super::command;
use super::reply::Verdict;
use crate::diagnostic::Result;
use crate::play::Speaker;
use crate::play::sound::Sound;
use crate::referee::Referee;
use crate::wheel::game::{Event, Move, WheelGame};

/// Ends the game, and gives what to say.
pub fn give_up(referee: &mut dyn Referee<WheelGame>, speaker: &Speaker) -> Result<String> {
    referee.submit(Move::GiveUp)?;
    speaker.play(Sound::Loss);
    Ok("You gave up.".into())
}

/// What came of each of the line's words, and if none counts, the command that the line may have meant.
pub fn offer_line(
    line: &str,
    words: &[String],
    referee: &mut dyn Referee<WheelGame>,
    speaker: &Speaker,
) -> Result<(Vec<Verdict>, Option<String>)> {
    let verdicts = offer_all(words, referee, speaker)?;
    let is_refused = verdicts.iter().all(|verdict| verdict.found.is_none());
    Ok((verdicts, command::advice_for(line).filter(|_| is_refused)))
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
