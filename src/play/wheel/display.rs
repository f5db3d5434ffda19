//! Chooses between the page and the log, and reads the player's lines below whichever is shown.

use super::command::COMMANDS;
use super::log;
use super::page::Page;
use super::reply::{self, Reply};
use crate::diagnostic::Result;
use crate::platform;
use crate::play::Console;
use crate::play::console::{Above, AlternateScreen, Input, Prompt};
use crate::wheel::game::View;

pub struct Display<'a> {
    console: &'a mut Console,
    page: Page,
    /// Present while the page is shown.
    screen: Option<AlternateScreen>,
    /// Whether the log has the game as it now stands.
    is_log_current: bool,
}

impl<'a> Display<'a> {
    pub fn new(console: &'a mut Console, view: &View) -> Self {
        Self { page: Page::new(console.palette(), view), console, screen: None, is_log_current: false }
    }

    /// Goes to the page if the window now has room for it, and else to the log.
    fn follow_window(&mut self, view: &View) -> Result<()> {
        if self.console.window().is_some_and(Page::fits) {
            self.is_log_current = false;
            if self.screen.is_none() {
                self.screen = Some(AlternateScreen::enter()?);
            }
        } else {
            self.screen = None;
            if !std::mem::replace(&mut self.is_log_current, true) {
                log::introduce(self.console, view)?;
            }
        }
        Ok(())
    }

    /// There is no line once the player has asked the program to stop.
    pub fn ask(&mut self, view: &View) -> Result<Option<String>> {
        let prompt = Prompt { completions: COMMANDS.map(String::from).into(), ..Prompt::default() };
        while !self.console.should_stop() {
            self.follow_window(view)?;
            let lines = |window| self.page.lines(view, window);
            let above = if self.screen.is_some() { Above::Page(&lines) } else { Above::Text };
            match self.console.ask_below(above, &prompt)? {
                Input::Line(line) => return Ok(Some(line)),
                Input::Quit | Input::TimeUp => break,
                Input::Suspend => {
                    self.screen = None;
                    platform::suspend()?;
                }
            }
        }
        Ok(None)
    }

    pub fn confirm_giving_up(&mut self, view: &View) -> Result<bool> {
        self.show(&Reply::Text(reply::GIVE_UP_QUESTION.into()), view)?;
        Ok(self.ask(view)?.is_some_and(|line| ["y", "yes"].contains(&line.to_lowercase().as_str())))
    }

    /// Tells whether Enter had a panel to turn or put away.
    pub fn turn_panel(&mut self, view: &View) -> bool {
        let window = self.console.window().filter(|_| self.screen.is_some());
        window.is_some_and(|window| self.page.turn(view, window))
    }

    pub fn show(&mut self, reply: &Reply, view: &View) -> Result<()> {
        self.page.take(reply);
        if self.screen.is_none() {
            log::show(reply, view, self.console)?;
        } else if view.recap.is_some() {
            // The page leaves nothing behind, and the missed words mean little without the letters.
            self.screen = None;
            log::name_wheel(self.console, view)?;
            if let Reply::Verdicts { verdicts, .. } = reply {
                self.console.tell(reply::in_brief(self.console.palette(), verdicts))?;
            }
        }
        Ok(())
    }
}
