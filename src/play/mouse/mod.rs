//! A word search on the full screen, by mouse or arrow keys.

mod controller;
mod screen;
mod selection;
#[cfg(test)]
mod tests;

use std::io;
use std::mem::ManuallyDrop;
use std::time::Duration;

use anyhow::Result;
use controller::{Action, Controller};
use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton,
    MouseEvent, MouseEventKind,
};
use crossterm::{cursor, execute};
use ratatui::layout::Position;
use screen::Screen;

use super::narration::SearchReferee;
use super::{Console, Speaker};
use crate::search::Direction;

/// How often the timer is drawn and signals are looked for.
const TICK: Duration = Duration::from_millis(200);

/// Puts the terminal back when it is dropped, however the game ends. ratatui leaves mouse capture on.
struct FullScreen;

impl Drop for FullScreen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
        _ = ratatui::try_restore();
    }
}

enum Intent {
    Act(Action),
    Quit,
    Nothing,
}

/// Plays until the puzzle is solved or the player leaves.
pub fn play(referee: SearchReferee, console: &Console, speaker: &Speaker) -> Result<()> {
    let (mut controller, mut screen) = (Controller::new(&referee.turn().view), Screen::default());
    let full_screen = FullScreen;
    // ratatui's own clean-up panics if the terminal has been closed.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture)?;
    while referee.turn().standing.is_none() && !console.should_stop() {
        terminal
            .draw(|frame| screen.draw(frame, &referee.turn().view, &controller, referee.time_played()))?;
        let in_finale = referee.turn().view.finale.is_some();
        let intent = match super::interrupt::next_event(TICK)? {
            Some(Event::Key(key)) if key.is_press() => key_intent(key, in_finale, &mut screen),
            Some(Event::Mouse(mouse)) => mouse_intent(mouse, in_finale, &mut screen),
            _ => Intent::Nothing,
        };
        match intent {
            Intent::Act(action) => {
                controller.act(action, referee, speaker)?;
                match action {
                    Action::Arrow(_) | Action::Hint => screen.bring_into_view(controller.cursor),
                    Action::Drag(cell) => screen.bring_into_view(cell),
                    _ => {}
                }
            }
            Intent::Quit => break,
            Intent::Nothing => {}
        }
    }
    // The button that made the last move may still come up, and that must not reach the shell.
    execute!(io::stdout(), DisableMouseCapture)?;
    while event::poll(Duration::from_millis(30))? {
        event::read()?;
    }
    drop(full_screen);
    if referee.turn().standing.is_some() {
        console.say(super::search::solved_grid(console, &referee.turn().view))?;
        console.say(controller.status)?;
    }
    Ok(())
}

fn key_intent(key: KeyEvent, in_finale: bool, screen: &mut Screen) -> Intent {
    Intent::Act(match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => return Intent::Quit,
        KeyCode::Up => Action::Arrow(Direction::N),
        KeyCode::Down => Action::Arrow(Direction::S),
        KeyCode::Left => Action::Arrow(Direction::W),
        KeyCode::Right => Action::Arrow(Direction::E),
        KeyCode::Enter => Action::Enter,
        KeyCode::Esc => Action::Escape,
        KeyCode::Backspace => Action::Backspace,
        KeyCode::Char(' ') => Action::Space,
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char(character) if in_finale => Action::Type(character),
        KeyCode::Char('h' | 'H') => Action::Hint,
        KeyCode::Char('q' | 'Q') => return Intent::Quit,
        KeyCode::PageUp | KeyCode::PageDown => {
            screen.scroll_list(if key.code == KeyCode::PageUp { -10 } else { 10 });
            return Intent::Nothing;
        }
        _ => return Intent::Nothing,
    })
}

fn mouse_intent(mouse: MouseEvent, in_finale: bool, screen: &mut Screen) -> Intent {
    let position = Position::new(mouse.column, mouse.row);
    let (down, across) = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            return match (screen.is_on_grid(position), in_finale) {
                (true, true) => Intent::Act(Action::Tile(screen.tile_at(position))),
                (true, false) => Intent::Act(Action::Press(screen.cell_at(position))),
                (false, true) => Intent::Nothing,
                (false, false) => Intent::Act(Action::Escape),
            };
        }
        MouseEventKind::Drag(MouseButton::Left) => {
            return Intent::Act(Action::Drag(screen.cell_at(position)));
        }
        MouseEventKind::Up(MouseButton::Left) => return Intent::Act(Action::Release),
        MouseEventKind::ScrollUp => (-2, 0),
        MouseEventKind::ScrollDown => (2, 0),
        MouseEventKind::ScrollLeft => (0, -2),
        MouseEventKind::ScrollRight => (0, 2),
        _ => (0, 0),
    };
    if screen.list.contains(position) {
        screen.scroll_list(down);
    } else if mouse.modifiers.contains(KeyModifiers::SHIFT) {
        screen.scroll_grid(across, down);
    } else {
        screen.scroll_grid(down, across);
    }
    Intent::Nothing
}
