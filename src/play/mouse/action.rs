//! What a player can do on the full screen.

use crate::play::ending::Next;
use crate::search::{Cell, Direction};

/// Something the player did, with the screen's positions turned into cells, tiles and buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Cell),
    Drag(Cell),
    Release,
    Arrow(Direction),
    Space,
    Enter,
    Escape,
    Hint,
    /// The key for a hint, which may have been pressed by accident.
    HintKey,
    /// A letter of the finale, by its position among the shuffled ones.
    Tile(usize),
    /// A word of the finale's message, by its position.
    Word(usize),
    NextWord,
    Type(char),
    Backspace,
    Reshuffle,
    GiveUp,
    Pause,
    Suspend,
    Leave(Next),
}

/// The part of the game that is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Search,
    /// The search of a winding board, where letters are typed and so are no commands.
    Winding,
    Finale,
    Ending,
}

impl Phase {
    pub fn is_search(self) -> bool {
        matches!(self, Self::Search | Self::Winding)
    }

    pub fn takes_letters(self) -> bool {
        matches!(self, Self::Winding | Self::Finale)
    }

    /// The buttons along the bottom, each named with its key.
    pub fn buttons(self) -> &'static [(&'static str, Action)] {
        match self {
            Self::Search => &[
                ("Esc clear", Action::Escape),
                ("h hint", Action::Hint),
                ("^P pause", Action::Pause),
                ("^G give up", Action::GiveUp),
                ("q quit", Action::Leave(Next::Back)),
            ],
            Self::Winding => &[
                ("Esc clear", Action::Escape),
                ("? hint", Action::Hint),
                ("^P pause", Action::Pause),
                ("^G give up", Action::GiveUp),
                ("^D quit", Action::Leave(Next::Back)),
            ],
            Self::Finale => &[
                ("Tab next word", Action::NextWord),
                ("Esc clear", Action::Escape),
                ("? hint", Action::Hint),
                ("^R shuffle", Action::Reshuffle),
                ("^G give up", Action::GiveUp),
                ("^D quit", Action::Leave(Next::Back)),
            ],
            Self::Ending => &[
                ("p play again", Action::Leave(Next::PlayAgain)),
                ("m menu", Action::Leave(Next::Menu)),
                ("q quit", Action::Leave(Next::Quit)),
            ],
        }
    }
}
