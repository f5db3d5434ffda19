//! Lays out the full-screen game, and finds what is under the pointer.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding};

use super::action::{Action, Phase};
use super::controller::Controller;
use super::draft::tiles_in_grid;
use super::flow::{Flow, FlowWindow};
use super::grid_window::{CellSize, GridWindow};
use super::marks::{self, CellMark};
use super::panels;
use super::reordering::as_seen;
use crate::game::clock;
use crate::play::ending::Summary;
use crate::play::narration::{self, ListEntry};
use crate::play::winding::{self, Mark};
use crate::search::game::View;
use crate::search::{Cell, CellPath};
use crate::words::text::width;

/// The columns, or the rows, that a panel's border takes.
const BORDER: u16 = 2;
/// A small grid's panel is this wide all the same, so that most titles fit its border.
const MIN_GRID_COLUMNS: u16 = 26;
/// The side panel shrinks to this width, if that keeps the whole grid in view.
const MIN_SIDE_COLUMNS: u16 = 20;
/// Cells are large only if that leaves this much for a list of words, the finale and the ending.
const USUAL_SIDE_COLUMNS: u16 = 28;
/// The same for a list of clues.
const WIDE_SIDE_COLUMNS: u16 = 34;
const MAX_SIDE_COLUMNS: u16 = 56;
/// The buttons fit on one line of this width.
const FOOTER_COLUMNS: u16 = 80;
const MAX_TITLE_ROWS: u16 = 3;
/// The panels keep this height, however long the title and the footer are.
const MIN_PANEL_ROWS: u16 = 5;
/// The smallest window that has room for some letters, some of the list and the buttons.
const MIN_WINDOW: Size = Size::new(36, 12);

/// All that the screen shows at one moment.
pub struct Scene<'a> {
    pub view: &'a View,
    pub controller: &'a Controller,
    pub played: Duration,
    pub has_colour: bool,
    /// Present once the game is over.
    pub summary: Option<&'a Summary>,
}

impl Scene<'_> {
    pub fn phase(&self) -> Phase {
        match (self.summary, &self.view.finale) {
            (Some(_), _) => Phase::Ending,
            (None, Some(_)) => Phase::Finale,
            (None, None) if self.view.winding.is_some() => Phase::Winding,
            (None, None) => Phase::Search,
        }
    }

    /// The words whose places are known, each with its mark.
    fn paths(&self) -> impl Iterator<Item = (&CellPath, CellMark)> {
        let mut paths = Vec::from_iter(winding::paths(self.view));
        // Where words cross, it is the missed one that the player wants to see.
        paths.sort_by_key(|&(_, mark)| mark == Mark::Missed);
        paths.into_iter().map(|(path, mark)| (path, marks::of(mark, self.has_colour)))
    }

    /// The mark of each cell that has one. Later ones cover earlier ones.
    fn marks(&self, size: CellSize) -> HashMap<Cell, CellMark> {
        let Self { view, controller, .. } = self;
        let mut marks = HashMap::new();
        if let Some(finale) = &view.finale {
            let free = finale.free_tiles();
            marks.extend(view.found_cells().map(|cell| (cell, marks::SPENT)));
            for (cell, tile) in tiles_in_grid(view, finale) {
                marks.insert(cell, panels::tile_mark(tile, &free, &controller.draft));
            }
            return marks;
        }
        marks.extend(winding::hinted_cells(view).map(|cell| (cell, marks::HINTED)));
        let selected = controller.path.path();
        for (path, mark) in self.paths().chain([(&selected, marks::SELECTED)]) {
            if size.has_gaps() {
                marks.extend(path.cells().map(|cell| (cell, mark)));
            } else if view.winding.is_some() {
                marks.extend(mark.with_arrows(path));
            } else {
                marks.extend(mark.along(path));
            }
        }
        let unfound = view.words.iter().filter(|word| word.found.is_none() && word.missed.is_none());
        marks.extend(unfound.filter_map(|word| word.hinted_start).map(|cell| (cell, marks::HINTED)));
        marks.extend(controller.selection.cells().iter().map(|&cell| (cell, marks::SELECTED)));
        if controller.has_cursor && self.phase().is_search() {
            let mark = marks.entry(controller.cursor).or_insert(marks::PLAIN);
            *mark = mark.under_cursor();
        }
        marks
    }
}

/// Where things were last drawn, and how far they are scrolled.
#[derive(Default)]
pub struct Screen {
    pub grid: GridWindow,
    pub side: FlowWindow,
    footer: FlowWindow,
    phase: Option<Phase>,
    /// The button that the mouse went down on.
    pressed: Option<Action>,
    /// Whether the game was left undrawn for want of room.
    pub is_too_small: bool,
}

impl Screen {
    /// Tells whether the mouse went down on a button.
    pub fn press_button(&mut self, position: Position) -> bool {
        self.pressed = self.footer.action_at(position);
        self.pressed.is_some()
    }

    /// A button acts when it is let go, so that no part of the click is left for the shell to read.
    pub fn release_button(&mut self, position: Position) -> Option<Action> {
        self.pressed.take().filter(|&pressed| self.footer.action_at(position) == Some(pressed))
    }

    /// Scrolls the grid or, if all of its rows are in view, what is beside it.
    pub fn scroll_pages(&mut self, down: isize) {
        if self.grid.shows_all_rows() {
            self.side.scroll_pages(down)
        } else {
            self.grid.scroll_pages(down, 0)
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, scene: &Scene) {
        let window = frame.area();
        self.is_too_small = window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height;
        if self.is_too_small {
            return FlowWindow::default().draw(frame, window, size_needed(window));
        }
        if self.phase.replace(scene.phase()) != Some(scene.phase()) {
            self.side = FlowWindow::default();
        }
        let view = scene.view;
        let list = narration::word_list(view);
        let (cell, grid_columns) = fit_grid(window, view, &list);
        let area = window
            .centered_horizontally(Constraint::Max((grid_columns + MAX_SIDE_COLUMNS).max(FOOTER_COLUMNS)));

        // A title that does not fit the grid's border goes above both panels.
        let title = format!(" {} ", view.title);
        let title_fits = width(&title) + usize::from(BORDER) <= usize::from(grid_columns);
        let mut header = Flow::new(area.width);
        if !title_fits {
            header.paragraph(&title, Style::new().bold());
        }
        let footer = footer(area.width, scene);
        let rows = [
            Constraint::Length(header.height().min(MAX_TITLE_ROWS)),
            Constraint::Min(MIN_PANEL_ROWS),
            Constraint::Length(footer.height()),
        ];
        let [top, main, bottom] = Layout::vertical(rows).areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Length(grid_columns), Constraint::Max(MAX_SIDE_COLUMNS)])
                .areas(main);
        let left = Rect { height: left.height.min(cell.extent(&view.grid).1 + BORDER), ..left };

        FlowWindow::default().draw(frame, top, header);
        self.draw_grid(frame, panel().inner(left), cell, scene);
        let heading = Line::from(if title_fits { as_seen(&title) } else { String::new() }).bold();
        frame.render_widget(panel().title(heading).title_bottom(more_label(&self.grid.more())), left);
        let side_bottom = self.draw_side(frame, right, left.height, scene, &list);
        // Messages go right below the panels, where the player is looking.
        self.footer.draw(frame, Rect { y: side_bottom, ..bottom }, footer);
    }

    fn draw_grid(&mut self, frame: &mut Frame, area: Rect, cell: CellSize, scene: &Scene) {
        self.grid.fit(area, &scene.view.grid, cell);
        let marks = scene.marks(cell);
        let buffer = frame.buffer_mut();
        self.grid
            .draw_letters(buffer, &scene.view.grid, |cell| marks.get(&cell).copied().unwrap_or(marks::PLAIN));
        if scene.phase() != Phase::Finale {
            for (path, mark) in scene.paths() {
                self.grid.draw_strokes(buffer, path, mark);
            }
        }
        if let Some(line) = scene.controller.selection.line() {
            self.grid.draw_strokes(buffer, &line.into(), marks::SELECTED);
        }
        self.grid.draw_strokes(buffer, &scene.controller.path.path(), marks::SELECTED);
    }

    /// Gives the first row below it.
    fn draw_side(
        &mut self,
        frame: &mut Frame,
        room: Rect,
        grid_rows: u16,
        scene: &Scene,
        list: &[ListEntry],
    ) -> u16 {
        let view = scene.view;
        let padding = if scene.phase().is_search() { 0 } else { 1 };
        let panel = panel().padding(Padding::horizontal(padding));
        let mut flow = Flow::new(panel.inner(room).width);
        match (scene.summary, &view.finale) {
            (Some(summary), _) => panels::ending(&mut flow, &narration::headline(view), list, summary),
            (None, Some(finale)) => {
                panels::finale(&mut flow, finale, &scene.controller.draft, view.reading())
            }
            (None, None) => {
                panels::progress(&mut flow, view);
                let rows = panel.inner(room).height.saturating_sub(flow.height());
                panels::word_list(&mut flow, list, rows.into())
            }
        }
        let height = flow.height().saturating_add(BORDER).max(grid_rows).min(room.height);
        let area = Rect { height, ..room };
        self.side.draw(frame, panel.inner(area), flow);

        let time = narration::time_with_penalty(scene.played, view);
        let progress = Line::from(format!(" {}/{}  {time} ", view.found_count(), view.words.len())).bold();
        let mut panel = panel.title(progress).title_bottom(more_label(&self.side.more()));
        if view.par_ms > 0 && self.side.more().is_empty() {
            let par = format!(" par {} ", clock(Duration::from_millis(view.par_ms)));
            panel = panel.title_bottom(Line::from(par).right_aligned());
        }
        frame.render_widget(panel, area);
        area.bottom()
    }
}

pub fn draw_paused(frame: &mut Frame) {
    let text = "Paused, with the clock stopped. Any key or a click goes on.";
    let area = frame.area().centered(Constraint::Max(width(text) as u16), Constraint::Max(3));
    let mut flow = Flow::new(area.width);
    flow.paragraph(text, Style::new().bold());
    FlowWindow::default().draw(frame, area, flow);
}

fn size_needed(window: Rect) -> Flow {
    let mut flow = Flow::new(window.width);
    let Size { width, height } = MIN_WINDOW;
    flow.paragraph(&format!("The game needs a window of {width}x{height}."), Style::new().bold());
    flow.paragraph(
        &format!("This one is {}x{}. Enlarge it, or press Ctrl-C.", window.width, window.height),
        Style::new(),
    );
    flow
}

fn panel() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded)
}

fn more_label(arrows: &str) -> String {
    if arrows.is_empty() { String::new() } else { format!(" more {arrows} ") }
}

/// The size of a cell, and the columns of the grid's panel. Neither changes during a game.
fn fit_grid(window: Rect, view: &View, list: &[ListEntry]) -> (CellSize, u16) {
    /// The footer's two rows, and one in case it or the title needs another.
    const OTHER_ROWS: u16 = 3;
    let has_clues = view.words.iter().any(|word| word.clue.is_some());
    let side = if has_clues { WIDE_SIDE_COLUMNS } else { USUAL_SIDE_COLUMNS };
    for cell in CellSize::with_gaps(&view.grid) {
        let (columns, rows) = cell.extent(&view.grid);
        // A blank column on each side.
        let columns = (columns + BORDER + 2).max(MIN_GRID_COLUMNS);
        if columns + side <= window.width && rows + BORDER + OTHER_ROWS <= window.height {
            return (cell, columns);
        }
    }
    let small = CellSize::small(&view.grid);
    let columns = (small.extent(&view.grid).0 + BORDER).max(MIN_GRID_COLUMNS);
    if columns + MIN_SIDE_COLUMNS <= window.width {
        return (small, columns);
    }
    // The grid has to scroll in any case, so the list may have what it needs.
    let longest = list.iter().map(|entry| width(&entry.text)).max().unwrap_or(0) + panels::ENTRY_MARGIN;
    let wanted =
        if has_clues { u16::MAX } else { u16::try_from(longest).unwrap_or(u16::MAX).saturating_add(BORDER) };
    let side = wanted.clamp(MIN_SIDE_COLUMNS, WIDE_SIDE_COLUMNS).min(window.width / 3);
    (small, columns.min(window.width - side))
}

/// What has just happened, and then the buttons.
fn footer(columns: u16, scene: &Scene) -> Flow {
    let mut flow = Flow::new(columns);
    let status = if scene.phase() == Phase::Ending { "" } else { &scene.controller.status };
    let word = scene.controller.word_so_far(scene.view);
    if status.is_empty() && !word.is_empty() {
        flow.push(Span::styled(format!(" {} ", as_seen(&word)), marks::SELECTED.style));
        flow.push(" Enter ends the word.".dim());
    } else if status.is_empty() {
        flow.new_line();
    } else {
        flow.paragraph(status, Style::new());
    }
    flow.new_line();
    match scene.phase() {
        Phase::Search => flow.push("Click, drag or use arrows".dim()),
        Phase::Winding => flow.push("Click, drag or type".dim()),
        Phase::Finale | Phase::Ending => {}
    }
    for &(label, action) in scene.phase().buttons() {
        let button = Span::from(format!(" {label} ")).reversed();
        flow.make_room(1, button.width());
        flow.push_clickable(button, action);
    }
    flow
}
