//! Reads a typed line. Any short word may be an answer, so a command begins with a slash.

use crate::play::console::is_quit;

pub const COMMANDS: [&str; 7] = ["/shuffle", "/left", "/hint", "/words", "/giveup", "/quit", "/help"];
/// In characters. No answer is nearly this long, and a server takes only short moves.
const MAX_WORD: usize = 30;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// The line was empty.
    Nothing,
    Offer(Vec<String>),
    Shuffle,
    Left,
    Words,
    GiveUp,
    Quit,
    Help,
}

impl Command {
    /// The error says what to type instead.
    pub fn parse(line: &str) -> Result<Self, String> {
        if line == "?" {
            return Ok(Self::Help);
        }
        if let Some(name) = line.strip_prefix('/') {
            return Self::named(name).ok_or_else(|| format!("The commands are {}.", COMMANDS.join(" ")));
        }
        ensure!(!line.contains('/'), "A command goes on a line of its own.".to_owned());
        let words = line.split([' ', ',', ';']).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.map(|word| String::from_iter(word.chars().take(MAX_WORD))));
        Ok(if words.is_empty() { Self::Nothing } else { Self::Offer(words) })
    }

    fn named(name: &str) -> Option<Self> {
        match squeezed(name).as_str() {
            "shuffle" => Some(Self::Shuffle),
            "left" | "hint" => Some(Self::Left),
            "words" => Some(Self::Words),
            "giveup" => Some(Self::GiveUp),
            "help" | "?" => Some(Self::Help),
            name => is_quit(name).then_some(Self::Quit),
        }
    }
}

/// "Give up" is "giveup".
fn squeezed(name: &str) -> String {
    name.to_lowercase().replace(' ', "")
}

/// Points to the command, if the line is one without its slash.
pub fn advice_for(line: &str) -> Option<String> {
    Command::named(line).map(|_| format!("For the command, type /{}.", squeezed(line)))
}
