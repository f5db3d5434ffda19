//! What a line that was typed leads to, before it is shown on a page or in a log.

use crate::play::winding;
use crate::search::Show;
use crate::search::game::{HINT_PENALTY, View};

pub enum Reply {
    /// The line was empty.
    Nothing,
    Text(String),
    Grid,
    Words,
    Help,
    /// What came of each find on the line.
    Claims(Vec<Claimed>),
    /// What came of a move that is no claim.
    Move(String),
    /// The same for a guess at the message.
    Guess(String),
    /// The same for a hint that marks the cells of the word at this position.
    MarkedWord {
        word: usize,
        text: String,
    },
}

pub struct Claimed {
    /// The position of the word, if one was found.
    pub found: Option<usize>,
    pub text: String,
}

pub const PAUSED: &str = "Paused, with the clock stopped. Enter goes on, and quit stops.";
pub const FINALE_OPENING: &str = "Type the message or any word of it, or hint, shuffle, give up or help.";

/// The rules of a winding board, and what to type, in two lines.
pub fn winding_opening(view: &View) -> String {
    let extras = winding::rule_of_extras(view).map(|rule| format!(" {rule}")).unwrap_or_default();
    format!("{}\nType a word, or help.{extras}", winding::rules(view))
}

/// What can be typed, and what it does.
pub fn help(view: &View) -> Vec<(&'static str, String)> {
    let penalty = HINT_PENALTY.as_secs();
    let mut help = match view.finale {
        Some(_) => vec![
            ("a word", "a right word locks into its place, and a wrong one costs nothing".into()),
            ("hint", format!("one more letter; adds {penalty} seconds")),
            ("shuffle", "mix the letters again".into()),
        ],
        None if view.winding.is_some() => {
            let mut help = vec![
                ("otter", "a word whose letters touch, even at corners".into()),
                (
                    "hint",
                    format!(
                        "a word's letters, and then their order; adds {penalty} seconds unless it is free"
                    ),
                ),
            ];
            if view.show != Show::Count {
                help.push(("hint 3", "the same for the word that you number".into()));
            }
            help.push(("/hint", "with a slash, a command is never a word".into()));
            help
        }
        None => vec![
            ("B3 F3", "a word's two ends; several finds may share a line".into()),
            ("horse B3", "the word and its first cell".into()),
            ("hint", format!("where a word starts; adds {penalty} seconds")),
            ("hint 3", "the same for the word that you number or name".into()),
            ("row 3", "read one row, or with col B one column".into()),
        ],
    };
    help.extend([
        ("pause", "hide the game, stop the clock".into()),
        ("give up", "see the answers, unranked".into()),
        ("quit", "stop, to resume later".into()),
    ]);
    help
}
