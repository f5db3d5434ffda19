//! The scramble for a program. Only a move ends a word, so a line that is late fails the word that it was meant
//! for, and is never taken for an answer to the next.

use std::sync::mpsc::Receiver;

use super::command::{Command, WILL_PAUSE};
use super::sounds::play_sound;
use crate::diagnostic::Result;
use crate::play::console::is_quit;
use crate::play::json::{Gatherer, next_line};
use crate::play::{Console, Speaker};
use crate::referee::Referee;
use crate::scramble::game::{Move, ScrambleGame};

/// Plays to the end. `notices` join the message of the next answer.
pub fn play(
    referee: &mut dyn Referee<ScrambleGame>,
    console: &mut Console,
    speaker: &Speaker,
    notices: &Receiver<String>,
) -> Result<()> {
    let mut game = Gatherer::new(referee);
    let mut message = None;
    let mut wants_pause = false;
    loop {
        if is_between_words(&game) && std::mem::take(&mut wants_pause) {
            message = Some("Paused. The next line deals a word, or /quit ends the game.".to_owned());
        } else if is_between_words(&game) {
            game.submit(Move::Next)?;
        }
        game.answer(&Vec::from_iter(message.take().into_iter().chain(notices.try_iter())).join("\n"))?;
        if game.turn().standing.is_some() {
            return Ok(());
        }
        let Some(line) = next_line(console)? else { return game.submit(Move::Quit) };
        if is_between_words(&game) {
            game.submit(if is_quit(&line) { Move::Quit } else { Move::Next })?;
            continue;
        }
        match Command::parse(&line, &game.turn().view) {
            Command::Nothing => {}
            Command::Tell(text) => message = Some(text),
            Command::Pause => (wants_pause, message) = (true, Some(WILL_PAUSE.to_owned())),
            Command::Move(action) => {
                game.submit(action)?;
                play_sound(&game.turn().events, speaker);
            }
        }
    }
}

fn is_between_words(game: &Gatherer<ScrambleGame>) -> bool {
    game.turn().standing.is_none() && game.turn().view.letters.is_empty()
}
