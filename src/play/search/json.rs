//! A word search for a program.

use super::reply::{self, Reply};
use super::turn::{Response, respond};
use crate::diagnostic::Result;
use crate::play::json::{self, Gatherer, next_line};
use crate::play::narration::{SearchReferee, while_away};
use crate::play::{Console, Speaker};
use crate::referee::Referee;
use crate::search::game::View;

/// Plays until the game is over or the player leaves.
pub fn play(referee: SearchReferee, console: &mut Console, speaker: &Speaker) -> Result<()> {
    let mut game = Gatherer::new(referee);
    game.answer("")?;
    let mut is_paused = false;
    while game.turn().standing.is_none() {
        let line =
            if is_paused { while_away(&mut game, || next_line(console))? } else { next_line(console)? };
        let Some(line) = line else { break };
        let response = respond(&line, &mut game, speaker, false)?;
        is_paused = matches!(response, Response::Pause);
        let message = match response {
            Response::Reply(reply) => message(reply, &game.turn().view),
            Response::Pause => "Paused, with the clock stopped until the next line.".into(),
            Response::Quit => return game.answer("The game can be resumed."),
        };
        game.answer(&message)?;
    }
    Ok(())
}

fn message(reply: Reply, view: &View) -> String {
    match reply {
        // The view has the grid and the words.
        Reply::Nothing | Reply::Grid | Reply::Words => String::new(),
        Reply::Help => json::help(&reply::help(view)),
        Reply::Claims(claims) => Vec::from_iter(claims.into_iter().map(|claim| claim.text)).join("\n"),
        Reply::Text(text) | Reply::Move(text) | Reply::Guess(text) | Reply::MarkedWord { text, .. } => text,
    }
}
