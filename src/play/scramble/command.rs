//! Reads a line that is typed while a word is in play.

use super::prompt::as_command;
use crate::scramble::game::{Move, View};

pub const COMMANDS: [&str; 7] = ["/hint", "/letter", "/shuffle", "/skip", "/pause", "/help", "/quit"];
const HELP: &str = "\
Type any word that uses all of the letters.
It scores the letters you moved times the seconds left.
Two right in a row add 10 seconds a word; two failed in a row take 10 away.
  /hint     the next definition, free
  /letter   the next letter; the word then adds no points to your rank
  /shuffle  mix the letters again
  /skip     give up this word
  /pause    wait before the next word
  /quit     end the game";
/// In characters. No word is this long, and a server takes only short moves.
const MAX_ANSWER: usize = 100;
pub const WILL_PAUSE: &str = "The game will pause after this word, whose clock runs on.";

pub enum Command {
    /// The line was empty.
    Nothing,
    Move(Move),
    Pause,
    /// The line is no move, and this is its reply.
    Tell(String),
}

impl Command {
    pub fn parse(line: &str, view: &View) -> Self {
        match as_command(line, &COMMANDS, &view.letters).as_str() {
            "" => Self::Nothing,
            "/hint" | "?" => Self::Move(Move::Hint),
            "/letter" => Self::Move(Move::Letter),
            "/shuffle" => Self::Move(Move::Shuffle),
            "/skip" => Self::Move(Move::Skip),
            "/quit" | "/exit" | "/q" => Self::Move(Move::Quit),
            "/pause" => Self::Pause,
            "/help" => Self::Tell(HELP.into()),
            other if other.starts_with('/') => {
                Self::Tell(format!("The commands are {}.", COMMANDS.join(" ")))
            }
            _ => Self::Move(Move::Answer { text: line.chars().take(MAX_ANSWER).collect() }),
        }
    }
}
