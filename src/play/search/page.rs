//! Shows a game in place: the title and the clock, the grid with its panel, and the last reply.

use std::time::Duration;

use super::drawing::{self, GridPainter, Spacing};
use super::panel::Panel;
use super::reply::{self, Claimed, PAUSED, Reply};
use crate::game::clock;
use crate::play::console::styles::{FAINT, STRONG};
use crate::play::console::{Palette, Window};
use crate::play::narration::{self, shortened};
use crate::play::panel::set_beside;
use crate::print::text::wrap;
use crate::search::game::View;
use crate::search::{Direction, Show};
use crate::words::text::{join_with_and, width};
use crate::words::text_direction::isolated_if_needed;

/// A reply may always take this many rows.
const REPLY_ROWS: usize = 2;
/// The title, the reply and the prompt.
const OTHER_ROWS: usize = 2 + REPLY_ROWS;
/// With this many rows to spare, there is a blank one above and below the grid, and one for Enter to move to.
const SPACING_ROWS: usize = 3;
/// The columns between the grid and a panel beside it.
const GAP: usize = 2;
const MIN_PANEL: Window = Window { columns: 20, rows: 3 };
/// Longer lines are hard to read.
const MAX_TEXT_COLUMNS: usize = 100;

/// What the page holds besides the game.
#[derive(Default)]
pub struct Page {
    reply: String,
    panel: Panel,
    /// How many times the player has asked for the panel's next part.
    turns: usize,
}

struct Layout {
    spacing: Spacing,
    grid: Window,
    is_panel_beside: bool,
    /// The most that the panel may take.
    room: Window,
    /// The rows of the grid and the panel together.
    rows: usize,
}

impl Page {
    pub fn new(view: &View) -> Self {
        let reply = match &view.finale {
            Some(finale) => finale_opening(narration::finale_task(finale, view.reading())),
            None if view.winding.is_some() => reply::winding_opening(view),
            None => {
                let directions = Direction::describe(&view.directions, view.reading());
                format!("Look {directions}.\nType a word's two ends, as in B3 F3, or help.")
            }
        };
        Self { reply, ..Self::default() }
    }

    /// In how many parts the list or the finale is shown, if the window has room for the page.
    pub fn parts(palette: Palette, view: &View, window: Window) -> Option<usize> {
        Some(Panel::Task.parts(palette, view, Layout::best(palette, view, window)?.room).len())
    }

    pub fn turn_to_start(&mut self) {
        self.turns = 0;
    }

    pub fn take(&mut self, reply: &Reply, view: &View) {
        match reply {
            Reply::Nothing => self.turns += 1,
            Reply::Words if self.panel == Panel::Task => self.turns += 1,
            Reply::Help => *self = Self { panel: Panel::Help, ..Self::default() },
            _ if self.panel == Panel::Help => *self = Self::default(),
            _ => {}
        }
        match reply {
            Reply::Nothing | Reply::Help => {}
            Reply::Words | Reply::Grid => self.reply.clear(),
            Reply::Guess(text) if text == narration::NOT_THE_MESSAGE => {
                self.reply = "That is not the message, nor a word of it.".into();
            }
            Reply::Text(text) | Reply::Move(text) | Reply::Guess(text) | Reply::MarkedWord { text, .. } => {
                self.reply.clone_from(text)
            }
            Reply::Claims(claims) => self.reply = claims_in_brief(claims, view),
        }
    }

    pub fn lines(&self, palette: Palette, view: &View, played: Duration, window: Window) -> Vec<String> {
        let Some(layout) = Layout::best(palette, view, window) else {
            return wrap(
                "The grid no longer fits. Enlarge the window, or press Enter to let the game scroll.",
                window.columns,
            );
        };
        let parts = self.panel.parts(palette, view, layout.room);
        // After its last part, the help gives way to the task.
        let (parts, turns) = match self.turns.checked_sub(parts.len()) {
            Some(turns) if self.panel == Panel::Help => {
                (Panel::Task.parts(palette, view, layout.room), turns)
            }
            _ => (parts, self.turns),
        };
        let body = layout.body(palette, view, &parts[turns % parts.len()]);

        let columns = window.columns.min(MAX_TEXT_COLUMNS);
        let spare = window.rows.saturating_sub(body.len() + OTHER_ROWS);
        let blank = if spare >= SPACING_ROWS { vec![String::new()] } else { Vec::new() };
        let mut reply = Vec::from_iter(self.reply.lines().flat_map(|line| wrap(line, columns)));
        reply.resize(reply.len().clamp(REPLY_ROWS, REPLY_ROWS + spare - 2 * blank.len()), String::new());
        [vec![heading(palette, view, played, columns)], blank.clone(), body, blank, reply].concat()
    }
}

fn finale_opening(task: &str) -> String {
    format!("{task}\nType the message or any word of it, or help.")
}

/// The finds share one sentence, so that the mistakes among them stay in view.
fn claims_in_brief(claims: &[Claimed], view: &View) -> String {
    if let ([only], Some(_)) = (claims, &view.winding) {
        return only.text.clone();
    }
    let text_of =
        |claim: &Claimed| Some(isolated_if_needed(view.words.get(claim.found?)?.text.as_ref()?).into_owned());
    let found = Vec::from_iter(claims.iter().filter_map(text_of));
    let mut sentences =
        Vec::from_iter(claims.iter().filter(|it| it.found.is_none()).map(|it| it.text.clone()));
    if let Some(finale) = &view.finale {
        return format!("All found! {}", finale_opening(narration::finale_task(finale, view.reading())));
    }
    if !found.is_empty() {
        sentences.insert(
            0,
            format!("Found {}! {} of {}.", join_with_and(&found), view.found_count(), view.words.len()),
        );
    }
    sentences.join(" ")
}

fn heading(palette: Palette, view: &View, played: Duration, columns: usize) -> String {
    let time = narration::time_with_penalty(played, view);
    let mut remarks = match view.par_ms {
        0 => String::new(),
        par => format!("  par {}", clock(Duration::from_millis(par))),
    };
    let id = format!("   {}", view.id);
    if width(&view.title) + 3 + width(&time) + width(&remarks) + width(&id) <= columns {
        remarks += &id;
    }
    let title = shortened(&view.title, columns.saturating_sub(width(&time) + width(&remarks) + 3));
    let title = palette.paint(STRONG, isolated_if_needed(&title));
    format!("{title}   {}{}", palette.paint(STRONG, time), palette.paint(FAINT, remarks))
}

/// The page of a game that is paused, which shows nothing that could be studied.
pub fn paused(palette: Palette, view: &View, played: Duration, window: Window) -> Vec<String> {
    [vec![heading(palette, view, played, window.columns), String::new()], wrap(PAUSED, window.columns)]
        .concat()
}

impl Layout {
    /// The roomiest of those that show the panel in the fewest parts, if the grid fits at all.
    fn best(palette: Palette, view: &View, window: Window) -> Option<Self> {
        let view = &as_it_began(view);
        let rows = window.rows.checked_sub(OTHER_ROWS)?;
        let mut best: Option<(usize, Self)> = None;
        for spacing in [Spacing::Roomy, Spacing::Usual, Spacing::Close] {
            // The links of a winding board matter more than a list in one part.
            if view.winding.is_some() && best.is_some() {
                break;
            }
            let painter = GridPainter::new(palette, view, spacing);
            let size = view.grid.size();
            let columns = painter.margin() + size.width() * painter.pitch();
            if columns > window.columns || size.height() > rows {
                continue;
            }
            let grid = Window { columns, rows: painter.lines(&(1..=size.width())).len() };
            let beside = Window { columns: window.columns.saturating_sub(grid.columns + GAP), rows };
            let below = Window { columns: window.columns, rows: rows.saturating_sub(grid.rows + 1) };
            let mut places = [(true, beside), (false, below)];
            // A message is easiest to read on few lines.
            if view.finale.is_some() {
                places.reverse();
            }
            for (is_panel_beside, room) in places {
                // The rows of the grid turn off the terminal's reordering, which a right-to-left list needs.
                let is_unreadable = is_panel_beside && view.right_to_left;
                if grid.rows > rows
                    || is_unreadable
                    || room.columns < MIN_PANEL.columns
                    || room.rows < MIN_PANEL.rows
                {
                    continue;
                }
                let room = Window { columns: room.columns.min(MAX_TEXT_COLUMNS), ..room };
                let parts = Panel::Task.parts(palette, view, room);
                let rows = if is_panel_beside {
                    grid.rows.max(parts[0].len())
                } else {
                    grid.rows + 1 + parts[0].len()
                };
                if best.as_ref().is_none_or(|(fewest, _)| parts.len() < *fewest) {
                    best = Some((parts.len(), Self { spacing, grid, is_panel_beside, room, rows }));
                }
            }
        }
        best.map(|(_, layout)| layout)
    }

    fn body(&self, palette: Palette, view: &View, panel: &[String]) -> Vec<String> {
        let painter = GridPainter::new(palette, view, self.spacing).with_hints();
        let mut lines = painter.lines(&(1..=view.grid.size().width()));
        if self.is_panel_beside {
            set_beside(&mut lines, self.grid.columns + GAP, panel);
        } else {
            lines.push(String::new());
            lines.extend_from_slice(panel);
        }
        lines.resize(lines.len().max(self.rows), String::new());
        for line in lines.iter_mut().take(self.grid.rows) {
            *line = drawing::without_reordering(view, std::mem::take(line));
        }
        lines
    }
}

/// The view before any word was found or any letter placed. It decides the layout, so that nothing jumps about.
fn as_it_began(view: &View) -> View {
    let mut view = view.clone();
    for word in view.words.iter_mut().filter(|word| word.found.is_some()) {
        word.found = None;
        word.text = word.text.take().filter(|_| view.show == Show::Words && !word.secret);
    }
    if let Some(finale) = &mut view.finale {
        finale.known.fill(None);
    }
    view
}
