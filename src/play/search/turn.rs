//! Makes the moves that a typed line asks for.

use super::command::{self, Command};
use super::drawing;
use super::finds::Find;
use super::reply::{Claimed, Reply};
use crate::diagnostic::Result;
use crate::play::Speaker;
use crate::play::narration::{self, CLOCK_RUNS_ON, SearchReferee};
use crate::search::Line;
use crate::search::game::{Event, Move, View};
use crate::words::spell;
use crate::words::text_direction::isolated_if_needed;

pub enum Response {
    Reply(Reply),
    Pause,
    Quit,
}

pub fn respond(line: &str, referee: SearchReferee, speaker: &Speaker, is_plain: bool) -> Result<Response> {
    if command::may_be_message_word(line, &referee.turn().view)
        && let Some(text) = narration::try_quietly(
            referee,
            speaker,
            Move::FinaleWords { answer: line.to_owned(), word: None },
        )?
    {
        return Ok(Response::Reply(Reply::Move(text)));
    }
    if command::may_be_winding_word(line, &referee.turn().view)
        && let Some(mut text) = narration::offer_quietly(referee, speaker, line)?
    {
        if referee.turn().standing.is_none() && Command::parse(line, &referee.turn().view).is_ok() {
            text += &format!(" For the command, type /{}.", line.to_lowercase());
        }
        return Ok(Response::Reply(winding_reply(text, referee)));
    }
    let view = &referee.turn().view;
    Ok(Response::Reply(match Command::parse(line, view) {
        Err(fault) => Reply::Text(fault.to_string()),
        Ok(Command::Quit) => return Ok(Response::Quit),
        Ok(Command::Pause) if referee.can_stop_clock() => return Ok(Response::Pause),
        Ok(Command::Pause) => Reply::Text(CLOCK_RUNS_ON.into()),
        Ok(Command::Nothing) => Reply::Nothing,
        Ok(Command::Help) => Reply::Help,
        Ok(Command::Grid) => Reply::Grid,
        Ok(Command::Words) => Reply::Words,
        Ok(Command::Row(row)) => Reply::Text(drawing::row(view, row)),
        Ok(Command::Column(col)) => Reply::Text(drawing::column(view, col)),
        Ok(Command::Claim(finds)) => Reply::Claims(claim_all(finds, referee, speaker, is_plain)?),
        Ok(Command::Move(guess @ Move::FinaleWords { .. })) => {
            Reply::Guess(narration::submit(referee, speaker, guess)?)
        }
        Ok(Command::Move(word @ Move::Word { .. })) => {
            winding_reply(narration::offer(referee, speaker, word, line)?, referee)
        }
        Ok(Command::Move(action)) if view.winding.is_some() => {
            winding_reply(narration::submit(referee, speaker, action)?, referee)
        }
        Ok(Command::Move(action)) => Reply::Move(narration::submit(referee, speaker, action)?),
    }))
}

/// The reply to the move just made on a winding board, where finds and hints both change the grid.
fn winding_reply(text: String, referee: SearchReferee) -> Reply {
    match referee.turn().events[..] {
        [Event::Found { word }, ..] => Reply::Claims(vec![Claimed { found: Some(word), text }]),
        [Event::Hinted { word }] => Reply::MarkedWord { word, text },
        _ => Reply::Move(text),
    }
}

/// Stops early if the last word is found.
fn claim_all(
    finds: Vec<Find>,
    referee: SearchReferee,
    speaker: &Speaker,
    is_plain: bool,
) -> Result<Vec<Claimed>> {
    // A program may know the reply to one wrong find by its exact words.
    let names_mistakes = !is_plain || finds.len() > 1;
    let mut claims = Vec::new();
    for find in finds {
        claims.push(match find {
            Ok(lines) => claim(&lines, referee, speaker, names_mistakes)?,
            Err(fault) => Claimed { found: None, text: fault.to_string() },
        });
        if referee.turn().view.found_count() == referee.turn().view.words.len() {
            break;
        }
    }
    Ok(claims)
}

/// Tries the lines that the player may mean, until one is a find.
fn claim(lines: &[Line], referee: SearchReferee, speaker: &Speaker, names_mistakes: bool) -> Result<Claimed> {
    let mut text = String::new();
    for &line in lines {
        let events = narration::claim(referee, speaker, line)?;
        let view = &referee.turn().view;
        text = narration::describe_all(&events, view);
        match events[..] {
            [Event::Found { word }, ..] => return Ok(Claimed { found: Some(word), text }),
            [Event::Wrong] if names_mistakes => text = name_mistake(line, view),
            _ => {}
        }
    }
    Ok(Claimed { found: None, text })
}

/// Seeing the letters shows a player who is one cell out what went wrong.
fn name_mistake(line: Line, view: &View) -> String {
    const MAX_COLUMNS: usize = 20;
    let ends = format!("{} to {}", line.start(), line.end());
    let Some(letters) = view.grid.read(line) else { return format!("{ends} runs outside the shape.") };
    let letters = narration::shortened(&spell(&letters), MAX_COLUMNS);
    format!("{ends} spells {}, which is not one of the words.", isolated_if_needed(&letters))
}
