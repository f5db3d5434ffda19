//! A word search by typed commands.

mod command;
mod drawing;

use std::time::{Duration, Instant};

use anyhow::Result;
use command::Command;
pub(super) use drawing::grid as solved_grid;

use super::console::styles::{FAINT, STRONG};
use super::console::{Input, Prompt};
use super::narration::{self, SearchReferee};
use super::{Console, Speaker};
use crate::search::game::{HINT_PENALTY, Move, View};
use crate::search::{Cell, Direction};

const COMMANDS: [&str; 7] = ["grid", "words", "row", "col", "hint", "help", "quit"];
/// The prompt's clock is drawn this far ahead, and then stands still until the next line.
const SECONDS_DRAWN: u64 = 3600;

fn help() -> String {
    format!(
        "Type a word's two ends, as in B3 F3, or the word and its first cell, as in horse B3.\n  \
         grid    show the grid     row 3   read one row      hint   adds {} seconds\n  \
         words   show the list     col B   read one column   quit   stop, to resume later",
        HINT_PENALTY.as_secs()
    )
}

/// Plays until the puzzle is solved or the player leaves.
pub fn play(referee: SearchReferee, console: &mut Console, speaker: &Speaker) -> Result<()> {
    let view = &referee.turn().view;
    console.say(format!("{}  {}", console.paint(STRONG, &view.title), console.paint(FAINT, view.id)))?;
    console.say(format!("Look {}.", Direction::describe(&view.directions)))?;
    console.say(drawing::everything(console, view))?;
    console.say(if view.finale.is_some() {
        "Type the message, or hint, or quit."
    } else {
        "Type a word's two ends, as in B3 F3, or help."
    })?;
    while referee.turn().standing.is_none() {
        let prompt = prompt(referee.time_played(), &referee.turn().view);
        let Input::Line(line) = console.ask(&prompt)? else { break };
        match Command::parse(&line, &referee.turn().view) {
            Ok(Command::Quit) => break,
            Ok(command) => obey(command, referee, console, speaker)?,
            Err(fault) => console.say(fault)?,
        }
    }
    Ok(())
}

fn prompt(played: Duration, view: &View) -> Prompt {
    let text = |second| {
        format!(
            "{}  {}/{} > ",
            narration::time_with_penalty(Duration::from_secs(second), view),
            view.found_count(),
            view.words.len()
        )
    };
    let seconds = played.as_secs()..=played.as_secs() + SECONDS_DRAWN;
    // A frame that would be wider than the first takes up the space before it.
    let width = text(*seconds.start()).len() + 1;
    let unfound = view
        .words
        .iter()
        .filter(|word| word.found.is_none())
        .filter_map(|word| Some(format!("{} ", word.text.as_ref()?)));
    Prompt {
        frames: seconds
            .map(text)
            .take_while(|frame| frame.len() <= width)
            .map(|frame| format!("{frame:>width$}").into())
            .collect(),
        since: Instant::now().checked_sub(Duration::from_nanos(played.subsec_nanos().into())),
        deadline: None,
        completions: unfound.chain(COMMANDS.map(String::from)).collect(),
    }
}

fn obey(command: Command, referee: SearchReferee, console: &Console, speaker: &Speaker) -> Result<()> {
    let (view, moves_before) = (&referee.turn().view, referee.turn().number);
    let (size, found_before) = (view.grid.size(), view.found_count());
    let reply = match command {
        Command::Nothing | Command::Quit => return Ok(()),
        Command::Help => help(),
        Command::Grid => drawing::grid(console, view),
        Command::Words => format!(
            "{}\nTime: {}",
            drawing::words(console, view),
            narration::time_with_penalty(referee.time_played(), view)
        ),
        Command::Row(row) => {
            format!("Row {row}: {}", drawing::read_out(view, (1..=size.width()).map(|col| Cell { row, col })))
        }
        Command::Column(col) => {
            let letters = drawing::read_out(view, (1..=size.height()).map(|row| Cell { row, col }));
            format!("Column {}: {letters}", crate::search::column_name(col))
        }
        Command::Hint => narration::submit(referee, speaker, Move::Hint)?,
        Command::Message(answer) => narration::submit(referee, speaker, Move::Finale { answer })?,
        Command::Claim(lines) => {
            let mut reply = String::new();
            for line in lines {
                reply = narration::claim(referee, speaker, line)?;
                if referee.turn().view.found_count() > found_before {
                    break;
                }
            }
            reply
        }
    };
    let turn = referee.turn();
    let has_moved = turn.number > moves_before;
    let has_found = turn.view.found_count() > found_before;
    // A screen reader would have to sit through the whole grid again.
    if has_found && !console.is_plain() {
        console.say(drawing::grid_and_words(console, &turn.view))?;
    }
    let time = narration::time_with_penalty(referee.time_played(), &turn.view);
    console.say(if has_found && console.is_plain() && turn.standing.is_none() {
        format!("{reply} Time: {time}")
    } else {
        reply
    })?;
    if let Some(finale) = &turn.view.finale
        && has_moved
    {
        console.say(drawing::finale(console, finale))?;
    }
    Ok(())
}
