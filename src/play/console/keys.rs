//! The prompt's keys. None may wait for a second key, since rustyline redraws no clock while it does.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::Completer;
use rustyline::{
    At, Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, Movement,
    RepeatCount, Word,
};

/// The usual Emacs keys, over rustyline's vi mode for inserting. Its Emacs mode takes Alt and a digit as the start of a
/// count before it asks any binding.
#[derive(Clone, Default)]
pub struct Keys(Arc<KeyState>);

#[derive(Default)]
struct KeyState {
    is_in_game: AtomicBool,
    was_suspended: AtomicBool,
}

impl Keys {
    /// In a game, Ctrl-Z ends the read, so that the game can hide itself first. Nor may Ctrl-L clear it away.
    pub fn set_in_game(&self, is_in_game: bool) {
        self.0.is_in_game.store(is_in_game, Ordering::Relaxed);
    }

    /// Whether it was Ctrl-Z that ended the last read.
    pub fn take_suspension(&self) -> bool {
        self.0.was_suspended.swap(false, Ordering::Relaxed)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        use KeyCode::{Backspace, Char, Esc, Left, Right};
        const CTRL: Modifiers = Modifiers::CTRL;
        const ALT: Modifiers = Modifiers::ALT;
        let word_back = Movement::BackwardWord(1, Word::Emacs);
        let word_on = Movement::ForwardWord(1, At::AfterEnd, Word::Emacs);
        let &KeyEvent(key, modifiers) = event.get(0)?;
        let is_in_game = self.0.is_in_game.load(Ordering::Relaxed);
        Some(match (key, modifiers) {
            (Char('Z'), CTRL) if is_in_game => {
                self.0.was_suspended.store(true, Ordering::Relaxed);
                Cmd::Interrupt
            }
            (Char('L'), CTRL) if is_in_game => Cmd::Noop,
            (Char('A'), CTRL) => Cmd::Move(Movement::BeginningOfLine),
            (Char('E'), CTRL) => Cmd::Move(Movement::EndOfLine),
            (Char('B'), CTRL) => Cmd::Move(Movement::BackwardChar(1)),
            (Char('F'), CTRL) => Cmd::Move(Movement::ForwardChar(1)),
            (Char('b'), ALT) | (Left, ALT | CTRL) => Cmd::Move(word_back),
            (Char('f'), ALT) | (Right, ALT | CTRL) => Cmd::Move(word_on),
            (Char('D'), CTRL) if !context.line().is_empty() => Cmd::Kill(Movement::ForwardChar(1)),
            (Char('K'), CTRL) => Cmd::Kill(Movement::EndOfLine),
            (Backspace, ALT) => Cmd::Kill(word_back),
            (Char('d'), ALT) => Cmd::Kill(word_on),
            (Char('P'), CTRL) => Cmd::PreviousHistory,
            (Char('N'), CTRL) => Cmd::NextHistory,
            // These would quote a key, search the history, or enter vi's commands.
            (Char('V' | 'Q' | 'R' | 'S'), CTRL) | (Char(_), ALT) | (Esc, _) => Cmd::Noop,
            _ => return None,
        })
    }
}

/// Gives one completion for each Tab, in turn and then what was typed. Given several, rustyline would wait for a key.
pub struct Completions {
    candidates: Vec<String>,
    /// What the Tabs so far have been going through, with the one on the line first.
    turns: RefCell<Vec<String>>,
}

impl Completions {
    pub fn new(candidates: Vec<String>) -> Self {
        Self { candidates, turns: RefCell::default() }
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        position: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..position];
        let mut turns = self.turns.borrow_mut();
        if turns.first().is_none_or(|shown| shown != typed) {
            let start = typed.to_lowercase();
            let fits =
                |candidate: &&String| *candidate != typed && candidate.to_lowercase().starts_with(&start);
            *turns = vec![typed.to_owned()];
            turns.extend(self.candidates.iter().filter(fits).cloned());
        }
        turns.rotate_left(1);
        Ok((0, turns[..1].to_vec()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}
