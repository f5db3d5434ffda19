//! A word search by typed commands.

mod command;
mod drawing;

use std::time::{Duration, Instant};

use command::Command;
pub use drawing::grid;

use super::console::styles::{FAINT, STRONG};
use super::console::{Input, Prompt};
use super::narration::{self, SearchReferee};
use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::game::clock;
use crate::search::game::{HINT_PENALTY, Move, View};
use crate::search::{Direction, Line};

const COMMANDS: [&str; 7] = ["grid", "words", "row", "col", "hint", "help", "quit"];
const FINALE_COMMANDS: [&str; 6] = ["grid", "hint", "shuffle", "give up", "help", "quit"];
const FINALE_OPENING: &str = "Type the message or any word of it, or hint, shuffle, give up or help.";
/// The prompt's clock is drawn this far ahead, and then stands still until the next line.
const SECONDS_DRAWN: u64 = 3600;

fn help(view: &View) -> String {
    let penalty = HINT_PENALTY.as_secs();
    if view.finale.is_some() {
        format!(
            "The leftover letters spell a message. Type all of it, or one word at a time:\n\
             a right word locks into its place, and a wrong one costs nothing.\n  \
             hint     one more letter; adds {penalty} seconds   grid   show the grid\n  \
             shuffle  mix the letters again              quit   stop, to resume later\n  \
             give up  see the message; the game is not ranked"
        )
    } else {
        format!(
            "Type a word's two ends, as in B3 F3,\n\
             or the word and its first cell, as in horse B3.\n  \
             grid    show the grid     row 3   read one row      hint   adds {penalty} seconds\n  \
             words   show the list     col B   read one column   quit   stop, resume later"
        )
    }
}

/// Plays until the puzzle is solved or the player leaves.
pub fn play(referee: SearchReferee, console: &mut Console, speaker: &Speaker) -> Result<()> {
    introduce(console, &referee.turn().view)?;
    while referee.turn().standing.is_none() {
        let prompt = prompt(referee.time_played(), &referee.turn().view);
        let Input::Line(line) = console.ask(&prompt)? else { break };
        if command::may_be_message_word(&line, &referee.turn().view)
            && let Some(reply) = narration::try_quietly(
                referee,
                speaker,
                Move::FinaleWords { answer: line.clone(), word: None },
            )?
        {
            show_reply(&reply, &referee.turn().view, console)?;
            continue;
        }
        match Command::parse(&line, &referee.turn().view) {
            Ok(Command::Quit) => break,
            Ok(command) => obey(command, referee, console, speaker)?,
            Err(fault) => console.tell(fault)?,
        }
    }
    Ok(())
}

fn introduce(console: &Console, view: &View) -> Result<()> {
    console.tell(format!("{}  {}", console.paint(STRONG, &view.title), console.paint(FAINT, view.id)))?;
    console.tell(format!("Look {}.", Direction::describe(&view.directions, view.reading())))?;
    console.say(drawing::everything(console, view))?;
    // Dropping the finale of a game that had reached it ends the game.
    if view.recap.is_some() {
        return Ok(console.tell(narration::headline(view))?);
    }
    if view.finale.is_some() {
        return Ok(console.tell(FINALE_OPENING)?);
    }
    let par = match view.par_ms {
        0 => String::new(),
        par => format!(" Par is {}.", clock(Duration::from_millis(par))),
    };
    Ok(console.tell(format!("Type a word's two ends, as in B3 F3, or help.{par}"))?)
}

fn prompt(played: Duration, view: &View) -> Prompt {
    let text = |second| {
        let time = narration::time_with_penalty(Duration::from_secs(second), view);
        format!("{time}  {}/{} > ", view.found_count(), view.words.len())
    };
    let seconds = played.as_secs()..=played.as_secs() + SECONDS_DRAWN;
    // A frame that would be wider than the first takes up the space before it.
    let width = text(*seconds.start()).len() + 1;
    let unfound = view.words.iter().filter(|word| word.found.is_none());
    let mut completions: Vec<String> =
        unfound.filter_map(|word| Some(format!("{} ", word.text.as_ref()?))).collect();
    let commands: &[&str] = if view.finale.is_some() { &FINALE_COMMANDS } else { &COMMANDS };
    completions.extend(commands.iter().map(ToString::to_string));
    Prompt {
        frames: seconds
            .map(text)
            .take_while(|frame| frame.len() <= width)
            .map(|frame| format!("{frame:>width$}").into())
            .collect(),
        since: Instant::now().checked_sub(Duration::from_nanos(played.subsec_nanos().into())),
        deadline: None,
        completions,
    }
}

fn obey(command: Command, referee: SearchReferee, console: &Console, speaker: &Speaker) -> Result<()> {
    let view = &referee.turn().view;
    let action = match command {
        Command::Nothing | Command::Quit => return Ok(()),
        Command::Help => return Ok(console.tell(help(view))?),
        Command::Grid => return Ok(console.say(drawing::grid(console, view))?),
        Command::Words => {
            let time = narration::time_with_penalty(referee.time_played(), view);
            return Ok(console.say(format!("{}\nTime: {time}", drawing::words(console, view)))?);
        }
        Command::Row(row) => return Ok(console.tell(drawing::row(view, row))?),
        Command::Column(col) => return Ok(console.tell(drawing::column(view, col))?),
        Command::Claim(lines) => return claim(&lines, referee, console, speaker),
        Command::Move(action) => action,
    };
    let is_guess = matches!(action, Move::Finale { .. } | Move::FinaleWords { .. });
    let reply = narration::submit(referee, speaker, action)?;
    let view = &referee.turn().view;
    // A few guesses would scroll the grid away.
    if is_guess && view.finale.as_ref().is_some_and(|finale| finale.in_order) && !console.is_plain() {
        console.say(drawing::grid(console, view))?;
    }
    show_reply(&reply, view, console)
}

fn show_reply(reply: &str, view: &View, console: &Console) -> Result<()> {
    console.tell(reply)?;
    if let Some(finale) = &view.finale {
        console.say(drawing::finale(console, finale))?;
    }
    Ok(())
}

/// Tries the lines that the player may mean, until one is a find.
fn claim(lines: &[Line], referee: SearchReferee, console: &Console, speaker: &Speaker) -> Result<()> {
    let found_before = referee.turn().view.found_count();
    let mut reply = String::new();
    for &line in lines {
        reply = narration::claim(referee, speaker, line)?;
        if referee.turn().view.found_count() > found_before {
            return announce_find(&reply, referee, console);
        }
    }
    Ok(console.tell(reply)?)
}

fn announce_find(reply: &str, referee: SearchReferee, console: &Console) -> Result<()> {
    let turn = referee.turn();
    let is_over = turn.standing.is_some();
    // A screen reader would have to sit through the whole grid again, so plain mode does not repeat it.
    if !console.is_plain() {
        let is_searching = !is_over && turn.view.finale.is_none();
        let draw = if is_searching { drawing::grid_and_words } else { drawing::grid };
        console.say(draw(console, &turn.view))?;
    }
    if console.is_plain() && !is_over {
        console.say(format!(
            "{reply} Time: {}",
            narration::time_with_penalty(referee.time_played(), &turn.view)
        ))?;
    } else {
        console.tell(reply)?;
    }
    if let Some(finale) = &turn.view.finale {
        console.say(drawing::finale(console, finale))?;
        console.tell(FINALE_OPENING)?;
    }
    Ok(())
}
