//! A word search on the full screen, by mouse or arrow keys.

mod action;
mod controller;
mod draft;
mod flow;
mod grid_window;
mod input;
mod marks;
mod panels;
mod path_selection;
mod reordering;
mod screen;
mod selection;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use action::{Action, Phase};
use controller::Controller;
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{Clear, ClearType, is_raw_mode_enabled};
use crossterm::{cursor, execute};
use ratatui::DefaultTerminal;
use screen::{Scene, Screen};

use super::console::{RESUME_REORDERING, STOP_REORDERING};
use super::ending::{Next, Summary};
use super::narration::{self, SearchReferee};
use super::{Console, Speaker, interrupt};
use crate::diagnostic::Result;
use crate::platform;
use crate::search::game::View;
use crate::words::text::one_line;

/// How often the timer is drawn and signals are looked for.
const TICK: Duration = Duration::from_millis(200);
/// How long input must have stopped before the terminal is handed back.
const QUIET: Duration = Duration::from_millis(30);

static HAS_NOTICE: AtomicBool = AtomicBool::new(false);

/// Writes over the top of the full screen until it is next drawn, for code that is blocking the drawing.
/// Says whether the full screen is open.
pub fn show_notice(text: &str) -> bool {
    let is_open = is_raw_mode_enabled().unwrap_or(false);
    if is_open {
        HAS_NOTICE.store(true, Ordering::Relaxed);
        let (reverse, plain) = (SetAttribute(Attribute::Reverse), SetAttribute(Attribute::Reset));
        _ = execute!(io::stdout(), cursor::MoveTo(0, 0), reverse, Print(one_line(text)));
        _ = execute!(io::stdout(), plain, Clear(ClearType::UntilNewLine));
    }
    is_open
}

/// Puts the terminal back when it is dropped, however the game ends.
pub struct FullScreen {
    /// ratatui's own clean-up panics if the terminal has been closed.
    terminal: ManuallyDrop<DefaultTerminal>,
    screen: Screen,
    controller: Controller,
    has_colour: bool,
    _restore: Restore,
}

struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        hand_back_terminal();
    }
}

fn take_terminal() -> io::Result<ManuallyDrop<DefaultTerminal>> {
    let terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture, Print(STOP_REORDERING))?;
    Ok(terminal)
}

fn hand_back_terminal() {
    _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show, Print(RESUME_REORDERING));
    // The button that made the last move may still come up, and that must not reach the shell.
    while event::poll(QUIET).unwrap_or(false) && event::read().is_ok() {}
    _ = ratatui::try_restore();
}

impl FullScreen {
    pub fn open(view: &View, console: &Console) -> Result<Self> {
        let restore = Restore;
        Ok(Self {
            terminal: take_terminal()?,
            screen: Screen::default(),
            controller: Controller::new(view),
            has_colour: console.has_colour(),
            _restore: restore,
        })
    }

    /// Plays until the game is over or the player leaves.
    pub fn play(&mut self, referee: SearchReferee, console: &Console, speaker: &Speaker) -> Result<()> {
        while referee.turn().standing.is_none() && !console.should_stop() {
            let since = Instant::now();
            let action = self.next_action(&referee.turn().view, referee.time_played(), None)?;
            if self.screen.is_too_small {
                referee.discount(since.elapsed());
            }
            let action = match action {
                Some(Action::Leave(next)) => {
                    // Ctrl-C leaves the program, and not only the game.
                    interrupt::set_interrupted(next == Next::Quit);
                    break;
                }
                Some(Action::Suspend) => {
                    let notice = (!referee.can_stop_clock()).then_some("The server's clock runs on.");
                    narration::while_away(referee, || Ok(self.suspend(notice)?))?;
                    continue;
                }
                Some(Action::Pause) if referee.can_stop_clock() => {
                    narration::while_away(referee, || self.pause(console))?;
                    continue;
                }
                Some(Action::Pause) => {
                    self.controller.status = narration::CLOCK_RUNS_ON.into();
                    continue;
                }
                Some(action) if !self.screen.is_too_small => action,
                _ => continue,
            };
            let is_searching = referee.turn().view.finale.is_none();
            let moves_before = referee.turn().number;
            if let Action::Arrow(_) = action {
                // The grid may have been scrolled away from the cursor.
                self.controller.cursor = self.screen.grid.nearest_visible(self.controller.cursor);
            }
            self.controller.act(action, referee, speaker)?;
            match action {
                Action::Arrow(_) | Action::Hint if is_searching => {
                    self.screen.grid.bring_into_view(self.controller.cursor);
                }
                Action::HintKey if is_searching && referee.turn().number > moves_before => {
                    self.screen.grid.bring_into_view(self.controller.cursor);
                }
                Action::Drag(cell) if is_searching => self.screen.grid.bring_into_view(cell),
                _ => {}
            }
        }
        Ok(())
    }

    /// Shows the finished game until the player says what to do next.
    pub fn show_ending(
        &mut self,
        referee: SearchReferee,
        summary: &Summary,
        console: &Console,
    ) -> Result<Next> {
        let turn = referee.turn();
        let played = Duration::from_millis(turn.played_ms);
        while !console.should_stop() {
            match self.next_action(&turn.view, played, Some(summary))? {
                Some(Action::Leave(next)) => return Ok(next),
                Some(Action::Suspend) => self.suspend(None)?,
                _ => {}
            }
        }
        Ok(Next::Quit)
    }

    /// Hides the game until a key is pressed or a click ends.
    fn pause(&mut self, console: &Console) -> Result<()> {
        while !console.should_stop() {
            self.terminal.draw(screen::draw_paused)?;
            match interrupt::next_event(TICK)? {
                Some(Event::Key(key)) if key.is_press() => {
                    match input::from_key(key, Phase::Ending, &mut Screen::default()) {
                        Some(Action::Suspend) => self.suspend(None)?,
                        Some(Action::Leave(Next::Quit)) if !key.modifiers.is_empty() => {
                            interrupt::set_interrupted(true)
                        }
                        _ => break,
                    }
                }
                Some(Event::Mouse(mouse)) if mouse.kind.is_up() => break,
                _ => {}
            }
        }
        Ok(())
    }

    /// Gives the shell its terminal until the player comes back.
    fn suspend(&mut self, notice: Option<&str>) -> io::Result<()> {
        hand_back_terminal();
        if let Some(notice) = notice {
            writeln!(io::stdout(), "{notice}")?;
        }
        platform::suspend()?;
        self.terminal = take_terminal()?;
        Ok(())
    }

    /// Draws the screen, and waits a tick for the player to do something.
    fn next_action(
        &mut self,
        view: &View,
        played: Duration,
        summary: Option<&Summary>,
    ) -> Result<Option<Action>> {
        let scene =
            Scene { view, controller: &self.controller, played, has_colour: self.has_colour, summary };
        if HAS_NOTICE.swap(false, Ordering::Relaxed) {
            execute!(io::stdout(), Clear(ClearType::All))?;
            // This makes the next frame draw every cell.
            self.terminal.swap_buffers();
        }
        self.terminal.draw(|frame| self.screen.draw(frame, &scene))?;
        let Some(event) = interrupt::next_event(TICK)? else { return Ok(None) };
        let phase = scene.phase();
        Ok(match event {
            Event::Key(key) if key.is_press() => input::from_key(key, phase, &mut self.screen),
            Event::Mouse(mouse) if !self.screen.is_too_small => {
                input::from_mouse(mouse, phase, &mut self.screen)
            }
            _ => None,
        })
    }
}
