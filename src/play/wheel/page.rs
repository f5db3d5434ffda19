//! Shows a game in place: the title, the wheel with its score and its panel, and the last reply.

use super::drawing::{self, WHEEL};
use super::lists::{self, Setting};
use super::reply::{self, Reply};
use crate::play::console::styles::{FAINT, NOTE, STRONG};
use crate::play::console::{Palette, Window, wrap_painted};
use crate::play::narration::shortened;
use crate::play::panel::{self, each_line};
use crate::print::text::wrap;
use crate::wheel::game::View;
use crate::words::text::width;
use crate::words::text_direction::isolated_if_needed;

const MIN_WINDOW: Window = Window { columns: 28, rows: 12 };
/// A larger page would only put the wheel far from the prompt.
const MAX_PAGE: Window = Window { columns: 100, rows: 22 };
/// The prompt, and a row for Enter to move to.
const PROMPT_ROWS: usize = 2;
/// A reply always has this many rows, and takes more from the panel if it needs them.
const REPLY_ROWS: usize = 2;
const MIN_PANEL: Window = Window { columns: 26, rows: 2 };
/// The columns before the wheel, and before a panel beside it.
const MARGIN: &str = " ";
const PANEL_INDENT: usize = MARGIN.len() + WHEEL.columns + 4;

/// What the page holds besides the game.
pub struct Page {
    palette: Palette,
    reply: String,
    panel: Panel,
    /// Which part of the panel is shown, from 0.
    part: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    /// As many of the words as fit.
    Found,
    AllFound,
    Left,
    Help,
}

/// All of a page but its panel.
struct Frame {
    above: Vec<String>,
    /// What stands to the left of the panel, if anything.
    side: Vec<String>,
    room: Window,
    below: Vec<String>,
}

impl Page {
    pub fn new(palette: Palette, view: &View) -> Self {
        Self { palette, reply: reply::opening(view, false), panel: Panel::Found, part: 0 }
    }

    pub fn fits(window: Window) -> bool {
        window.columns >= MIN_WINDOW.columns && window.rows >= MIN_WINDOW.rows
    }

    pub fn take(&mut self, reply: &Reply) {
        let panel = match reply {
            Reply::Left => Panel::Left,
            Reply::Words => Panel::AllFound,
            Reply::Help => Panel::Help,
            // The table is there to guess from.
            _ if self.panel == Panel::Left => Panel::Left,
            _ => Panel::Found,
        };
        if std::mem::replace(&mut self.panel, panel) != panel {
            self.part = 0;
        }
        self.reply = match reply {
            Reply::Text(text) => text.clone(),
            Reply::Verdicts { verdicts, advice } => {
                let advice = advice.as_ref().map(|advice| format!("\n{advice}")).unwrap_or_default();
                reply::in_brief(self.palette, verdicts) + &advice
            }
            Reply::Help => "Enter brings back your words.".into(),
            Reply::Shuffled | Reply::Left | Reply::Words => String::new(),
        };
    }

    /// Goes on to the next part of a panel that was asked for, or back to the words. Tells whether that changes
    /// the page.
    pub fn turn(&mut self, view: &View, window: Window) -> bool {
        let parts = self.parts(view, self.frame(view, window).room).len();
        if self.part + 1 < parts {
            self.part += 1;
            return true;
        }
        let has_changed = matches!(self.panel, Panel::Left | Panel::Help) || parts > 1;
        (self.panel, self.part) = (Panel::Found, 0);
        self.reply.clear();
        has_changed
    }

    pub fn lines(&self, view: &View, window: Window) -> Vec<String> {
        if !Self::fits(window) {
            let advice =
                "The wheel no longer fits. Enlarge the window, or press Enter to let the game scroll.";
            return wrap(advice, window.columns);
        }
        let Frame { above, side: mut body, room, below } = self.frame(view, window);
        let parts = self.parts(view, room);
        let indent = if body.is_empty() { 0 } else { PANEL_INDENT };
        panel::set_beside(&mut body, indent, &parts[self.part.min(parts.len() - 1)]);
        body.resize(room.rows, String::new());
        [above, body, below].concat()
    }

    fn parts(&self, view: &View, room: Window) -> Vec<Vec<String>> {
        let palette = self.palette;
        let blocks = match self.panel {
            Panel::Found => return vec![lists::found_within(palette, view, room)],
            Panel::AllFound => {
                let in_columns = lists::found(palette, view, Setting::Columns, room.columns);
                if in_columns.len() <= room.rows {
                    return vec![in_columns];
                }
                each_line(&lists::found(palette, view, Setting::RunOn, room.columns).join("\n"))
            }
            Panel::Left => {
                let mut lines = vec![palette.paint(STRONG, lists::left_heading(view))];
                lines.extend(lists::left_table(palette, view, room.columns));
                if lines.len() + 2 <= room.rows {
                    lines.extend([String::new(), palette.paint(FAINT, "Enter puts this away.")]);
                }
                each_line(&lines.join("\n"))
            }
            Panel::Help => Vec::from_iter(
                reply::help(view, false)
                    .iter()
                    .map(|(typed, effect)| panel::help_entry(palette, typed, effect, room.columns)),
            ),
        };
        panel::in_parts(palette, &blocks, room.rows)
    }

    /// The wheel goes beside the panel, or in a narrow window above it. In a low one its letters are in a line.
    fn frame(&self, view: &View, window: Window) -> Frame {
        let palette = self.palette;
        let columns = window.columns.min(MAX_PAGE.columns);
        let is_wide = columns >= PANEL_INDENT + MIN_PANEL.columns;
        let most_rows = MAX_PAGE.rows + if is_wide { 0 } else { WHEEL.rows };
        let rows = window.rows.saturating_sub(PROMPT_ROWS).min(most_rows);
        let indented =
            |lines: Vec<String>| Vec::from_iter(lines.iter().map(|line| format!("{MARGIN}{line}")));
        let (wheel, scoreboard) =
            (indented(drawing::wheel(palette, view)), indented(drawing::scoreboard(palette, view)));
        let progress = wrap(&reply::progress(view), columns);

        let mut above = heading(palette, view, columns);
        let free = rows.saturating_sub(above.len() + REPLY_ROWS);
        let mut side = Vec::new();
        if is_wide && free > wheel.len() + scoreboard.len() {
            side = [wheel, vec![String::new()], scoreboard].concat();
        } else if is_wide && free >= wheel.len() + progress.len() {
            above.extend(progress);
            side = wheel;
        } else {
            // The progress may take two rows, and the panel needs more than its least to be of use.
            let has_room = free >= wheel.len() + 2 + 3 * MIN_PANEL.rows;
            above.extend(if has_room { wheel } else { vec![drawing::letters_in_line(palette, view)] });
            above.extend(progress);
        }

        // What is left goes to the reply, then to blank rows, and then to the panel.
        let most_for_reply = rows.saturating_sub(above.len() + side.len().max(MIN_PANEL.rows));
        let mut below = self.reply_lines(columns, most_for_reply);
        let usual_spare = most_for_reply.saturating_sub(REPLY_ROWS);
        if usual_spare >= 2 && !side.is_empty() || usual_spare >= 2 * MIN_PANEL.rows {
            if below.len() < most_for_reply {
                above.push(String::new());
            }
            if below.len() + 1 < most_for_reply {
                below.insert(0, String::new());
            }
        }
        let room = Window {
            columns: if side.is_empty() { columns } else { columns - PANEL_INDENT },
            rows: rows.saturating_sub(above.len() + below.len()),
        };
        Frame { above, side, room, below }
    }

    fn reply_lines(&self, columns: usize, most: usize) -> Vec<String> {
        let mut lines = Vec::from_iter(wrap_painted(&self.reply, columns).lines().map(String::from));
        if lines.len() > most {
            lines.truncate(most.saturating_sub(1));
            // A colour may have been cut off before its end.
            lines.push(self.palette.paint(FAINT, "…"));
        }
        lines.resize(lines.len().max(REPLY_ROWS), String::new());
        lines
    }
}

/// The title, with the clue beside it or below it, and the ID if there is room.
fn heading(palette: Palette, view: &View, columns: usize) -> Vec<String> {
    const GAP: &str = "   ";
    let title = shortened(reply::title(view), columns);
    let mut used = width(&title);
    let mut lines = vec![palette.paint(STRONG, isolated_if_needed(&title))];
    if let Some(clue) = reply::clue(view) {
        if used + GAP.len() + width(&clue) <= columns {
            used += GAP.len() + width(&clue);
            lines[0] += &format!("{GAP}{}", palette.paint(NOTE, clue));
        } else {
            let brief = format!("Clue: {}", view.theme.as_deref().unwrap_or_default());
            let clue = if width(&clue) <= columns { clue } else { shortened(&brief, columns) };
            lines.push(palette.paint(NOTE, clue));
        }
    }
    let id = format!("{GAP}{}", view.id);
    if used + id.len() <= columns {
        lines[0] += &palette.paint(FAINT, id);
    }
    lines
}
