//! A page that stays in place above the prompt, and follows the clock and the size of the window.

use std::io::{self, Write};

use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub(super) fn now() -> Option<Self> {
        let (columns, rows) = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0)?;
        Some(Self { columns: columns.into(), rows: rows.into() })
    }
}

/// Gives the lines to show at this moment. In one window, their number must not change with time.
pub type Page<'a> = &'a (dyn Fn(Window) -> Vec<String> + Sync);

/// What stands above a prompt.
#[derive(Clone, Copy)]
pub enum Above<'a> {
    /// Whatever was printed last.
    Text,
    /// The same, in a game whose clock Ctrl-Z stops.
    ScrollingGame,
    /// A game on the [`AlternateScreen`].
    Page(Page<'a>),
}

impl<'a> Above<'a> {
    /// Draws any page, and leaves the cursor on the line below it.
    pub(super) fn open_page(self) -> io::Result<Option<ShownPage<'a>>> {
        let (Self::Page(page), Some(window)) = (self, Window::now()) else { return Ok(None) };
        let shown = ShownPage { page, window };
        shown.draw(Cursor::BelowPage)?;
        Ok(Some(shown))
    }
}

pub(super) struct ShownPage<'a> {
    page: Page<'a>,
    window: Window,
}

/// Where drawing leaves the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cursor {
    WhereItWas,
    BelowPage,
}

impl ShownPage<'_> {
    /// Draws the page again if the clock or the window has changed. Tells whether the prompt has to follow.
    pub fn refresh(&mut self, has_ticked: bool) -> bool {
        let resized = Window::now().filter(|&window| window != self.window);
        self.window = resized.unwrap_or(self.window);
        // The line editor is the one to report a terminal that has gone.
        if resized.is_some() {
            _ = self.draw(Cursor::BelowPage);
        } else if has_ticked {
            _ = self.draw(Cursor::WhereItWas);
        }
        resized.is_some()
    }

    fn draw(&self, cursor: Cursor) -> io::Result<()> {
        let mut lines = (self.page)(self.window);
        lines.truncate(self.window.rows - 1);
        // Written in one piece, so that nothing from the line editor lands in the middle.
        let mut bytes = Vec::new();
        queue!(bytes, SavePosition, DisableLineWrap)?;
        for (row, line) in (0..).zip(&lines) {
            queue!(bytes, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
        }
        match cursor {
            Cursor::WhereItWas => queue!(bytes, RestorePosition)?,
            Cursor::BelowPage => {
                queue!(bytes, MoveTo(0, lines.len() as u16), Clear(ClearType::FromCursorDown))?
            }
        }
        queue!(bytes, EnableLineWrap)?;
        let mut output = io::stdout().lock();
        output.write_all(&bytes)?;
        output.flush()
    }
}

/// Hides what the terminal was showing, until it is dropped.
pub struct AlternateScreen(());

impl AlternateScreen {
    pub fn enter() -> io::Result<Self> {
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(Self(()))
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), LeaveAlternateScreen);
    }
}
