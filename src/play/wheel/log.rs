//! Shows a game by adding lines: in plain mode, and on a terminal whose window cannot hold the page.

use std::io;

use super::drawing;
use super::lists::{self, Setting};
use super::reply::{self, Reply};
use crate::play::Console;
use crate::play::console::styles::{FAINT, STRONG};
use crate::play::panel::HELP_INDENT;
use crate::wheel::game::View;
use crate::words::text::pad;
use crate::words::text_direction::isolated_if_needed;

pub fn introduce(console: &Console, view: &View) -> io::Result<()> {
    name_wheel(console, view)?;
    reply::clue(view).iter().try_for_each(|clue| console.tell(clue))?;
    console.tell(reply::opening(view, console.is_plain()))?;
    if !view.found.is_empty() {
        show_words(console, view)?;
    }
    console.tell(reply::progress(view))
}

pub fn name_wheel(console: &Console, view: &View) -> io::Result<()> {
    let title = console.paint(STRONG, isolated_if_needed(reply::title(view)));
    console.tell(format!("{title}  {}", console.paint(FAINT, view.id)))?;
    show_letters(console, view)
}

pub fn show(reply: &Reply, view: &View, console: &Console) -> io::Result<()> {
    let palette = console.palette();
    match reply {
        Reply::Text(text) => console.tell(text),
        Reply::Verdicts { verdicts, advice } => {
            for (number, verdict) in (1..).zip(verdicts) {
                let after = match verdict.found {
                    Some(_) => Some(&verdict.progress),
                    None => advice.as_ref().filter(|_| number == verdicts.len()),
                };
                let after = after.map(|text| format!(" {text}")).unwrap_or_default();
                console.tell(verdict.sentences(palette) + &after)?;
            }
            Ok(())
        }
        Reply::Shuffled => show_letters(console, view),
        Reply::Left => {
            console.tell(format!("{}, by first letter and length:", lists::left_heading(view)))?;
            console.say(lists::left_table(palette, view, console.width()).join("\n"))
        }
        Reply::Words => {
            show_words(console, view)?;
            console.tell(reply::progress(view))
        }
        Reply::Help => reply::help(view, console.is_plain())
            .iter()
            .try_for_each(|(typed, effect)| console.tell(format!("  {}{effect}", pad(typed, HELP_INDENT)))),
    }
}

/// A screen reader may pass over brackets, so plain mode names the centre too.
fn show_letters(console: &Console, view: &View) -> io::Result<()> {
    let letters = drawing::letters_in_line(console.palette(), view);
    if console.is_plain() {
        console.say(format!("Letters: {letters}, with {} at the center.", view.centre))
    } else {
        console.say(letters)
    }
}

fn show_words(console: &Console, view: &View) -> io::Result<()> {
    console.tell(lists::found(console.palette(), view, Setting::RunOn, console.width()).join("\n"))
}
