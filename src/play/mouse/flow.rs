//! Sets pieces of text in lines, remembers which can be clicked, and shows them in a window that scrolls.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::action::Action;
use super::reordering::as_seen;
use crate::print::text::wrap;

pub struct Flow {
    width: usize,
    lines: Vec<Line<'static>>,
    hotspots: Vec<Hotspot>,
}

struct Hotspot {
    line: usize,
    columns: Range<usize>,
    action: Action,
}

impl Flow {
    pub fn new(width: u16) -> Self {
        Self { width: width.into(), lines: Vec::new(), hotspots: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> u16 {
        u16::try_from(self.lines.len()).unwrap_or(u16::MAX)
    }

    fn used(&self) -> usize {
        self.lines.last().map_or(0, Line::width)
    }

    pub fn new_line(&mut self) {
        self.lines.push(Line::default());
    }

    /// Leaves a gap, or begins a line if that many columns would not fit after it. Tells whether it began one.
    pub fn make_room(&mut self, gap: usize, columns: usize) -> bool {
        if self.lines.is_empty() || (self.used() > 0 && self.used() + gap + columns > self.width) {
            self.new_line();
            return true;
        }
        if self.used() > 0 {
            self.push(Span::raw(" ".repeat(gap)));
        }
        false
    }

    /// Adds to the current line, whether or not there is room.
    pub fn push(&mut self, span: Span<'static>) {
        match self.lines.last_mut() {
            Some(line) => line.push_span(span),
            None => self.lines.push(span.into()),
        }
    }

    pub fn push_clickable(&mut self, span: Span<'static>, action: Action) {
        let columns = self.used()..self.used() + span.width();
        self.push(span);
        self.hotspots.push(Hotspot { line: self.lines.len() - 1, columns, action });
    }

    /// Adds wrapped text on lines of its own.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(text, self.width).into_iter().map(|line| Line::styled(as_seen(&line), style)));
    }

    /// Reverses all that has been added, so that its pieces run from the right edge.
    pub fn mirror(&mut self) {
        for line in &mut self.lines {
            line.push_span(" ".repeat(self.width.saturating_sub(line.width())));
            line.spans.reverse();
        }
        for Hotspot { columns, .. } in &mut self.hotspots {
            *columns = self.width.saturating_sub(columns.end)..self.width.saturating_sub(columns.start);
        }
    }
}

/// Where a flow was last drawn, and how far it is scrolled.
#[derive(Default)]
pub struct FlowWindow {
    area: Rect,
    lines_above: usize,
    lines: usize,
    hotspots: Vec<Hotspot>,
}

impl FlowWindow {
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, flow: Flow) {
        self.area = area;
        self.lines = flow.lines.len();
        self.hotspots = flow.hotspots;
        self.lines_above = self.lines_above.min(self.lines.saturating_sub(self.rows()));
        let shown: Vec<Line> = flow.lines.into_iter().skip(self.lines_above).take(self.rows()).collect();
        frame.render_widget(Paragraph::new(shown), area);
    }

    fn rows(&self) -> usize {
        self.area.height.into()
    }

    pub fn contains(&self, position: Position) -> bool {
        self.area.contains(position)
    }

    pub fn action_at(&self, position: Position) -> Option<Action> {
        if !self.contains(position) {
            return None;
        }
        let line = self.lines_above + usize::from(position.y - self.area.y);
        let column = usize::from(position.x - self.area.x);
        let hotspot = self.hotspots.iter().find(|spot| spot.line == line && spot.columns.contains(&column));
        hotspot.map(|spot| spot.action)
    }

    pub fn scroll(&mut self, down: isize) {
        self.lines_above = self.lines_above.saturating_add_signed(down);
    }

    pub fn scroll_pages(&mut self, down: isize) {
        self.scroll(down * self.rows() as isize);
    }

    /// Shows the next page, or the first after the last.
    pub fn turn_page(&mut self) {
        self.lines_above = if self.has_more_below() { self.lines_above + self.rows() } else { 0 };
    }

    fn has_more_below(&self) -> bool {
        self.lines_above + self.rows() < self.lines
    }

    /// Arrows for the ways that it can scroll.
    pub fn more(&self) -> String {
        arrows(&[(self.lines_above > 0, '↑'), (self.has_more_below(), '↓')])
    }
}

pub fn arrows(ways: &[(bool, char)]) -> String {
    ways.iter().filter(|(has_more, _)| *has_more).map(|(_, arrow)| arrow).collect()
}
