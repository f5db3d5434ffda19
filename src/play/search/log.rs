//! Shows a game by adding lines: in plain mode, and on a terminal whose window cannot hold the grid.

use std::io;
use std::time::Duration;

use super::drawing::{self, GridPainter, Spacing};
use super::reply::{self, Claimed, FINALE_OPENING, Reply};
use crate::game::clock;
use crate::play::console::styles::{FAINT, STRONG};
use crate::play::panel::HELP_INDENT;
use crate::play::{Console, narration, winding};
use crate::search::Direction;
use crate::search::game::{FinaleView, View};
use crate::words::text::pad;

/// The lines that share the window with a grid and its list: two blank ones, a reply and the prompt.
const OTHER_LINES: usize = 4;

pub fn introduce(console: &Console, view: &View) -> io::Result<()> {
    console.tell(format!("{}  {}", console.paint(STRONG, &view.title), console.paint(FAINT, view.id)))?;
    if view.winding.is_none() {
        console.tell(format!("Look {}.", Direction::describe(&view.directions, view.reading())))?;
    }
    console.say(match &view.finale {
        Some(it) if console.is_plain() => {
            format!("{}\n{}\n", grid_and_words(console, view), finale(console, it))
        }
        // The list is done with, and would push the grid out of the window.
        Some(it) => format!("\n{}\n{}", grid(console, view), finale(console, it)),
        None => grid_and_words(console, view),
    })?;
    // Dropping the finale of a game that had reached it ends the game.
    if view.recap.is_some() {
        return console.tell(narration::headline(view));
    }
    if view.finale.is_some() {
        return console.tell(FINALE_OPENING);
    }
    let par = match view.par_ms {
        0 => String::new(),
        par => format!(" Par is {}.", clock(Duration::from_millis(par))),
    };
    if view.winding.is_some() {
        return (reply::winding_opening(view) + &par).lines().try_for_each(|line| console.tell(line));
    }
    console.tell(format!("Type a word's two ends, as in B3 F3, or help.{par}"))
}

pub fn show(reply: &Reply, view: &View, played: Duration, console: &Console) -> io::Result<()> {
    let time = narration::time_with_penalty(played, view);
    match reply {
        Reply::Nothing => Ok(()),
        Reply::Text(text) => console.tell(text),
        Reply::Grid => console.say(grid(console, view)),
        Reply::Words => console.say(format!("{}\nTime: {time}", words(console, view))),
        Reply::Help => {
            let mut help = reply::help(view);
            help.push(("grid", "show the grid, or with words the list".into()));
            help.iter().try_for_each(|(typed, effect)| {
                console.tell(format!("  {}{effect}", pad(typed, HELP_INDENT)))
            })
        }
        Reply::Claims(claims) => show_claims(claims, view, &time, console),
        Reply::MarkedWord { word, text } => show_marked_word(*word, text, view, console),
        Reply::Move(text) | Reply::Guess(text) => {
            let is_read_from_grid = view.finale.as_ref().is_some_and(|finale| finale.in_order);
            if view.missed_paths().next().is_some() {
                console.say(format!("\n{}\n\n{}\n", grid(console, view), words(console, view)))?;
            } else if matches!(reply, Reply::Guess(_)) && is_read_from_grid && !console.is_plain() {
                // A few guesses would scroll the grid away.
                console.say(grid(console, view))?;
            }
            console.tell(text)?;
            view.finale.iter().try_for_each(|it| console.say(finale(console, it)))
        }
    }
}

/// Plain mode names the cells, since it does not repeat the grid.
fn show_marked_word(position: usize, text: &str, view: &View, console: &Console) -> io::Result<()> {
    match view.words.get(position).filter(|_| console.is_plain()) {
        Some(word) => {
            let cells = word.hinted_path.as_ref().map_or(&word.hinted_cells, |path| &path.0);
            let names = Vec::from_iter(cells.iter().map(ToString::to_string));
            console.say(format!("{text}\nCells: {}", names.join(" ")))
        }
        None => {
            console.say(grid(console, view))?;
            console.tell(text)
        }
    }
}

fn show_claims(claims: &[Claimed], view: &View, time: &str, console: &Console) -> io::Result<()> {
    let is_over = view.recap.is_some();
    let has_find = claims.iter().any(|claim| claim.found.is_some());
    // A screen reader would have to sit through the whole grid again, so plain mode does not repeat it.
    if has_find && !console.is_plain() {
        let draw = if is_over || view.finale.is_some() { grid } else { grid_and_words };
        console.say(draw(console, view))?;
    }
    for Claimed { found, text } in claims {
        if found.is_some() && console.is_plain() && !is_over {
            console.say(format!("{text} Time: {time}"))?;
        } else {
            console.tell(text)?;
        }
    }
    if let Some(it) = &view.finale {
        console.say(finale(console, it))?;
        console.tell(FINALE_OPENING)?;
    }
    Ok(())
}

/// If they do not both fit the window, the grid goes last, so that it is the list that scrolls away.
fn grid_and_words(console: &Console, view: &View) -> String {
    let grid = grid(console, view);
    let words = words(console, view);
    let lines_needed = grid.lines().count() + words.lines().count() + OTHER_LINES;
    if console.height().is_none_or(|rows| lines_needed <= rows) {
        format!("\n{grid}\n\n{words}\n")
    } else {
        format!("\n{words}\n\n{grid}\n{}", console.paint(FAINT, "Type words to see the whole list."))
    }
}

/// A grid that is too wide for the window is set closer if that is enough, and else in several parts.
pub fn grid(console: &Console, view: &View) -> String {
    let total = view.grid.size().width();
    let mut painter = GridPainter::new(console.palette(), view, Spacing::Usual);
    if view.winding.is_some() {
        painter = painter.with_hints();
        painter.is_plain = console.is_plain();
        let has_rows =
            console.height().is_none_or(|rows| 2 * view.grid.size().height() + OTHER_LINES <= rows + 1);
        let has_columns = console
            .columns()
            .is_none_or(|columns| painter.margin() + total * (painter.pitch() + 1) <= columns);
        if has_rows && has_columns {
            painter.spacing = Spacing::Roomy;
        }
    }
    let room = console.columns().map_or(usize::MAX, |columns| columns.saturating_sub(painter.margin()));
    if total * painter.pitch() > room && total * (painter.pitch() - 1) <= room {
        painter.spacing = Spacing::Close;
    }
    let parts = total.div_ceil((room / painter.pitch()).max(1));
    let per_part = total.div_ceil(parts);
    let part = |first: usize| {
        let cols = first..=total.min(first + per_part - 1);
        let mut lines = painter.lines(&cols);
        // The headings above a tall grid scroll out of the window.
        if console.height().is_some_and(|rows| lines.len() + OTHER_LINES > rows) {
            lines.extend(painter.headings(&cols));
        }
        lines.join("\n")
    };
    let grid = Vec::from_iter((1..=total).step_by(per_part).map(part)).join("\n\n");
    if console.is_plain() { grid } else { drawing::without_reordering(view, grid) }
}

fn words(console: &Console, view: &View) -> String {
    let list = drawing::words(console.palette(), &drawing::list(view), console.width());
    [vec![list], winding::progress(view)].concat().join("\n")
}

fn finale(console: &Console, finale: &FinaleView) -> String {
    // Plain mode shows every letter, since a program may be reading them.
    let tiles =
        if console.is_plain() { Vec::from_iter(0..finale.letters.len()) } else { finale.free_tiles() };
    drawing::finale(console.palette(), finale, &tiles, console.columns().unwrap_or(usize::MAX))
}
