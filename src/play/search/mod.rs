//! A word search by typed commands.

mod command;
mod display;
mod drawing;
mod finds;
mod log;
mod page;
mod panel;
mod reply;

use command::Command;
use display::Display;
use finds::Find;
pub use log::grid;
use reply::{Claimed, Reply};

use super::console::Input;
use super::narration::{self, CLOCK_RUNS_ON, SearchReferee};
use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::search::Line;
use crate::search::game::{Event, Move, View};
use crate::words::spell;
use crate::words::text_direction::isolated_if_needed;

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
        if command::may_be_message_word(&line, &referee.turn().view)
            && let Some(text) = narration::try_quietly(
                referee,
                speaker,
                Move::FinaleWords { answer: line.clone(), word: None },
            )?
        {
            display.show(&Reply::Move(text), referee)?;
            continue;
        }
        if command::may_be_winding_word(&line, &referee.turn().view)
            && let Some(mut text) = narration::offer_quietly(referee, speaker, &line)?
        {
            if referee.turn().standing.is_none() && Command::parse(&line, &referee.turn().view).is_ok() {
                text += &format!(" For the command, type /{}.", line.to_lowercase());
            }
            display.show(&winding_reply(text, referee), referee)?;
            continue;
        }
        let view = &referee.turn().view;
        let reply = match Command::parse(&line, view) {
            Err(fault) => Reply::Text(fault.to_string()),
            Ok(Command::Quit) => break,
            Ok(Command::Pause) if !referee.can_stop_clock() => Reply::Text(CLOCK_RUNS_ON.into()),
            Ok(Command::Pause) => {
                let Some(line) = display.pause(referee)? else { break };
                typed_in_pause = Some(line).filter(|line| !line.is_empty());
                Reply::Text("The clock is running again.".into())
            }
            Ok(Command::Nothing) => Reply::Nothing,
            Ok(Command::Help) => Reply::Help,
            Ok(Command::Grid) => Reply::Grid,
            Ok(Command::Words) => Reply::Words,
            Ok(Command::Row(row)) => Reply::Text(drawing::row(&referee.turn().view, row)),
            Ok(Command::Column(col)) => Reply::Text(drawing::column(&referee.turn().view, col)),
            Ok(Command::Claim(finds)) => {
                Reply::Claims(claim_all(finds, referee, speaker, display.is_plain())?)
            }
            Ok(Command::Move(guess @ Move::FinaleWords { .. })) => {
                Reply::Guess(narration::submit(referee, speaker, guess)?)
            }
            Ok(Command::Move(word @ Move::Word { .. })) => {
                winding_reply(narration::offer(referee, speaker, word, &line)?, referee)
            }
            Ok(Command::Move(action)) if view.winding.is_some() => {
                winding_reply(narration::submit(referee, speaker, action)?, referee)
            }
            Ok(Command::Move(action)) => Reply::Move(narration::submit(referee, speaker, action)?),
        };
        display.show(&reply, referee)?;
    }
    Ok(())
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
