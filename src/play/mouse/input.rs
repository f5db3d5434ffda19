//! Turns keys and the mouse into actions. Scrolling changes only the screen, so it is done here.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::action::{Action, Phase};
use super::screen::Screen;
use crate::play::ending::Next;
use crate::search::Direction;

/// The rows or columns that one notch of the wheel scrolls.
const WHEEL_STEP: isize = 2;

pub fn from_key(key: KeyEvent, phase: Phase, screen: &mut Screen) -> Option<Action> {
    match key.code {
        KeyCode::Char(character) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return match character {
                'c' => Some(Action::Leave(Next::Quit)),
                'd' => Some(Action::Leave(if phase.takes_letters() { Next::Back } else { Next::Quit })),
                'p' => Some(Action::Pause),
                'z' => Some(Action::Suspend),
                'r' => Some(Action::Reshuffle),
                'g' => Some(Action::GiveUp),
                _ => None,
            };
        }
        KeyCode::Char(character) => return from_character(character, phase),
        KeyCode::Up => return Some(Action::Arrow(Direction::N)),
        KeyCode::Down => return Some(Action::Arrow(Direction::S)),
        KeyCode::Left => return Some(Action::Arrow(Direction::W)),
        KeyCode::Right => return Some(Action::Arrow(Direction::E)),
        KeyCode::Enter => return Some(Action::Enter),
        KeyCode::Esc => return Some(Action::Escape),
        KeyCode::Backspace => return Some(Action::Backspace),
        KeyCode::Tab if phase == Phase::Finale => return Some(Action::NextWord),
        KeyCode::Tab => screen.side.turn_page(),
        KeyCode::PageUp => screen.scroll_pages(-1),
        KeyCode::PageDown => screen.scroll_pages(1),
        KeyCode::Home => screen.grid.scroll_pages(0, -1),
        KeyCode::End => screen.grid.scroll_pages(0, 1),
        _ => {}
    }
    None
}

fn from_character(character: char, phase: Phase) -> Option<Action> {
    match (phase, character.to_ascii_lowercase()) {
        (_, ' ') => Some(Action::Space),
        (_, '?') | (Phase::Search, 'h') => Some(Action::HintKey),
        _ if phase.takes_letters() => Some(Action::Type(character)),
        (Phase::Search, 'q') => Some(Action::Leave(Next::Back)),
        (Phase::Ending, 'q') => Some(Action::Leave(Next::Quit)),
        (Phase::Ending, 'p') => Some(Action::Leave(Next::PlayAgain)),
        (Phase::Ending, 'm') => Some(Action::Leave(Next::Menu)),
        _ => Some(Action::Type(character)),
    }
}

pub fn from_mouse(mouse: MouseEvent, phase: Phase, screen: &mut Screen) -> Option<Action> {
    let position = Position::new(mouse.column, mouse.row);
    let (down, across) = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => return from_press(position, phase, screen),
        MouseEventKind::Drag(MouseButton::Left) if phase == Phase::Winding => {
            return screen.grid.letter_at(position).map(Action::Drag);
        }
        MouseEventKind::Drag(MouseButton::Left) => return Some(Action::Drag(screen.grid.cell_at(position))),
        MouseEventKind::Up(MouseButton::Left) => {
            return Some(screen.release_button(position).unwrap_or(Action::Release));
        }
        MouseEventKind::ScrollUp => (-WHEEL_STEP, 0),
        MouseEventKind::ScrollDown => (WHEEL_STEP, 0),
        MouseEventKind::ScrollLeft => (0, -WHEEL_STEP),
        MouseEventKind::ScrollRight => (0, WHEEL_STEP),
        _ => return None,
    };
    if screen.side.contains(position) {
        screen.side.scroll(down);
    } else if mouse.modifiers.contains(KeyModifiers::SHIFT) {
        screen.grid.scroll(across, down);
    } else {
        screen.grid.scroll(down, across);
    }
    None
}

fn from_press(position: Position, phase: Phase, screen: &mut Screen) -> Option<Action> {
    if screen.press_button(position) {
        None
    } else if let Some(action) = screen.side.action_at(position) {
        Some(action)
    } else if screen.grid.contains(position) {
        Some(Action::Press(screen.grid.cell_at(position)))
    } else if phase.is_search() {
        Some(Action::Escape)
    } else {
        None
    }
}
