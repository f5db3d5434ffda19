//! Draws the full-screen game, and finds what is under the pointer.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::controller::Controller;
use crate::play::narration;
use crate::print::text::{cell_width, fill, wrap};
use crate::search::Cell;
use crate::search::game::{FinaleView, View};
use crate::words::text::{pad, width};

const SELECTED: Style = Style::new().fg(Color::Indexed(208)).bold();
const FOUND: Style = Style::new().fg(Color::Green).bold();
const HINTED: Style = Style::new().fg(Color::Cyan).bold();
const FOUND_MARK: &str = "✓ ";
const SEARCH_KEYS: &str = "Click or drag · arrows and Space · Enter claim · Esc clear · h hint · q quit";
const FINALE_KEYS: &str = "Click or type · arrows and Space · Backspace undo · ? hint · Ctrl-C quit";

/// Where things were last drawn, and how far they are scrolled.
#[derive(Default)]
pub struct Screen {
    grid: Rect,
    pub list: Rect,
    /// The columns that one cell takes.
    pitch: u16,
    /// Rows above the window and columns left of it.
    scroll: (usize, usize),
    list_scroll: usize,
}

impl Screen {
    fn visible(&self) -> (usize, usize) {
        (usize::from(self.grid.height), usize::from(self.grid.width / self.pitch.max(1)))
    }

    pub fn is_on_grid(&self, position: Position) -> bool {
        self.grid.contains(position)
    }

    /// The cell at a position. Past the window's edge it is the next one out, so that a drag scrolls.
    pub fn cell_at(&self, position: Position) -> Cell {
        let (rows, cols) = self.visible();
        let along = |offset: Option<u16>, pitch: u16, most: usize| {
            offset.map_or(0, |it| usize::from(it / pitch.max(1)).min(most) + 1)
        };
        let row = self.scroll.0 + along(position.y.checked_sub(self.grid.y), 1, rows);
        let col = self.scroll.1 + along(position.x.checked_sub(self.grid.x), self.pitch, cols);
        Cell { row: row.max(1), col: col.max(1) }
    }

    pub fn tile_at(&self, position: Position) -> usize {
        let Cell { row, col } = self.cell_at(position);
        (row - 1) * self.visible().1 + col - 1
    }

    pub fn scroll_grid(&mut self, down: isize, across: isize) {
        self.scroll =
            (self.scroll.0.saturating_add_signed(down), self.scroll.1.saturating_add_signed(across));
    }

    pub fn scroll_list(&mut self, down: isize) {
        self.list_scroll = self.list_scroll.saturating_add_signed(down);
    }

    pub fn bring_into_view(&mut self, cell: Cell) {
        let (rows, cols) = self.visible();
        let follow = |scroll: usize, at: usize, visible: usize| {
            scroll.max(at.saturating_sub(visible)).min(at.saturating_sub(1))
        };
        self.scroll = (follow(self.scroll.0, cell.row, rows), follow(self.scroll.1, cell.col, cols));
    }

    pub fn draw(&mut self, frame: &mut Frame, view: &View, controller: &Controller, played: Duration) {
        let [main, status, keys] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)])
                .areas(frame.area());
        let (size, list) = (view.grid.size(), narration::word_list(view));
        self.pitch = cell_width(&view.grid).min(8) as u16 + 2;
        let list_width = list.iter().map(|(text, _)| width(text) + 4).max().unwrap_or(0).clamp(22, 30) as u16;
        let natural = (size.width() as u16 * self.pitch + 2).max(if view.finale.is_some() { 44 } else { 26 });
        let grid_width = natural.min(main.width.saturating_sub(list_width.min(main.width / 3)));
        let [left, right] =
            Layout::horizontal([Constraint::Length(grid_width), Constraint::Max(70)]).areas(main);

        let panel = Block::bordered().border_type(BorderType::Rounded);
        let heading = panel.clone().title(Line::from(format!(" {} ", view.title)).bold());
        match &view.finale {
            Some(finale) => self.draw_finale(frame, left, heading, finale, controller),
            None => self.draw_grid(
                frame,
                Rect { height: left.height.min(size.height() as u16 + 2), ..left },
                heading,
                view,
                controller,
            ),
        }
        let progress = format!(
            " {}/{}  {} ",
            view.found_count(),
            view.words.len(),
            narration::time_with_penalty(played, view)
        );
        self.draw_list(frame, right, panel.title(Line::from(progress).bold()), &list);
        frame.render_widget(Line::from(controller.status.as_str()), status);
        frame.render_widget((if view.finale.is_some() { FINALE_KEYS } else { SEARCH_KEYS }).dim(), keys);
    }

    fn mark(&self, letter: &str, (open, close): (char, char), style: Style) -> Span<'static> {
        Span::styled(format!("{open}{}{close}", pad(letter, usize::from(self.pitch) - 2)), style)
    }

    fn draw_grid(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        panel: Block,
        view: &View,
        controller: &Controller,
    ) {
        let (size, inner) = (view.grid.size(), panel.inner(area));
        let width = (inner.width / self.pitch).min(size.width() as u16) * self.pitch;
        self.grid = Rect { x: inner.x + (inner.width - width) / 2, width, ..inner };
        let (rows, cols) = self.visible();
        self.scroll = (
            self.scroll.0.min(size.height().saturating_sub(rows)),
            self.scroll.1.min(size.width().saturating_sub(cols)),
        );
        let (top, left) = self.scroll;

        let found: HashSet<Cell> = view.found_cells().collect();
        let hinted: HashSet<Cell> = view
            .words
            .iter()
            .filter(|word| word.found.is_none())
            .filter_map(|word| word.hinted_start)
            .collect();
        let cell = |cell: Cell| {
            let (marks, style) = if controller.selection.cells().contains(&cell) {
                (('(', ')'), SELECTED)
            } else if hinted.contains(&cell) {
                (('>', '<'), HINTED)
            } else if found.contains(&cell) {
                (('[', ']'), FOUND)
            } else {
                ((' ', ' '), Style::new())
            };
            let letter = view.grid.get(cell).map(|letter| letter.to_string()).unwrap_or_default();
            self.mark(
                &letter,
                marks,
                if controller.has_cursor && controller.cursor == cell { style.reversed() } else { style },
            )
        };
        let lines = (top + 1..=top + rows)
            .map(|row| Line::from_iter((left + 1..=left + cols).map(|col| cell(Cell { row, col }))));
        let more = [
            (top > 0, '↑'),
            (top + rows < size.height(), '↓'),
            (left > 0, '←'),
            (left + cols < size.width(), '→'),
        ];
        frame.render_widget(panel.title_bottom(more_label(&more)), area);
        frame.render_widget(Paragraph::new(Vec::from_iter(lines)), self.grid);
    }

    fn draw_finale(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        panel: Block,
        finale: &FinaleView,
        controller: &Controller,
    ) {
        let inner = panel.inner(area).inner(Margin::new(1, 1));
        frame.render_widget(panel, area);
        let per_row = usize::from(inner.width / self.pitch).max(1);
        let tile_rows = finale.letters.len().div_ceil(per_row);
        let [tiles, _, message] =
            Layout::vertical([Constraint::Max(tile_rows as u16), Constraint::Length(1), Constraint::Fill(1)])
                .areas(inner);
        (self.grid, self.scroll) =
            (Rect { width: (per_row as u16 * self.pitch).min(tiles.width), ..tiles }, (0, 0));
        let tile = |(index, letter): (usize, &crate::words::Letter)| {
            let (marks, style) = if controller.picked.contains(&index) {
                (('(', ')'), SELECTED)
            } else {
                ((' ', ' '), Style::new().bold())
            };
            self.mark(
                &letter.to_string(),
                marks,
                if controller.has_cursor && controller.tile_cursor == index {
                    style.reversed()
                } else {
                    style
                },
            )
        };
        let spans: Vec<_> = finale.letters.iter().enumerate().map(tile).collect();
        frame.render_widget(
            Paragraph::new(Vec::from_iter(spans.chunks(per_row).map(|row| Line::from(row.to_vec())))),
            self.grid,
        );
        let words = narration::message_pattern(finale, &controller.arranged(finale));
        let lines = fill(words.into_iter(), "   ", usize::from(message.width));
        frame.render_widget(Paragraph::new(lines.join("\n")).bold(), message);
    }

    fn draw_list(&mut self, frame: &mut Frame, area: Rect, panel: Block, list: &[(String, bool)]) {
        self.list = panel.inner(area);
        let (rows, room) = (usize::from(self.list.height), usize::from(self.list.width));
        let item = |text: String, is_found: bool| match is_found {
            true => [Span::styled(FOUND_MARK, FOUND), Span::styled(text, Style::new().green().crossed_out())],
            false => [Span::raw("  "), Span::raw(text)],
        };
        let column_width = list.iter().map(|(text, _)| width(text) + 3).max().unwrap_or(1);
        let lines: Vec<Line> = if list.len() > rows && 2 * column_width <= room + 1 {
            let height = list.len().div_ceil((room + 1) / column_width).max(rows).max(1);
            let padded = |(text, is_found): &(String, bool)| {
                item(text.clone(), *is_found)
                    .into_iter()
                    .chain([Span::raw(pad("", column_width - 2 - width(text)))])
            };
            (0..height)
                .map(|row| Line::from_iter(list.iter().skip(row).step_by(height).flat_map(padded)))
                .collect()
        } else {
            let wrapped = |(text, is_found): &(String, bool)| {
                Vec::from_iter(
                    wrap(text, room.saturating_sub(2))
                        .into_iter()
                        .map(|line| Line::from_iter(item(line, *is_found))),
                )
            };
            list.iter().flat_map(wrapped).collect()
        };
        self.list_scroll = self.list_scroll.min(lines.len().saturating_sub(rows));
        let more = [(self.list_scroll > 0, '↑'), (self.list_scroll + rows < lines.len(), '↓')];
        frame.render_widget(
            panel.title_bottom(more_label(&more)),
            Rect { height: area.height.min(lines.len().min(999) as u16 + 2), ..area },
        );
        frame.render_widget(
            Paragraph::new(Vec::from_iter(lines.into_iter().skip(self.list_scroll).take(rows))),
            self.list,
        );
    }
}

/// Says which ways a panel can scroll.
fn more_label(ways: &[(bool, char)]) -> String {
    let arrows: String = ways.iter().filter(|(has_more, _)| *has_more).map(|(_, arrow)| arrow).collect();
    if arrows.is_empty() { arrows } else { format!(" more {arrows} ") }
}
