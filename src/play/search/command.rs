//! Understands what a player types.

use super::finds::{self, Find, FindFault};
use crate::play::narration::{MAX_QUOTED_COLUMNS, shortened};
use crate::scramble::same_letters;
use crate::search::game::{FinaleView, Move, View};
use crate::search::{Cell, Show};

pub const COMMANDS: [&str; 9] = ["grid", "words", "row", "col", "hint", "help", "pause", "give up", "quit"];
pub const FINALE_COMMANDS: [&str; 7] = ["grid", "hint", "shuffle", "pause", "give up", "help", "quit"];

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    Grid,
    Words,
    Row(usize),
    Column(usize),
    Help,
    Pause,
    Quit,
    Claim(Vec<Find>),
    Move(Move),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("Type a word's two ends, as in B3 F3. Type help for more.")]
    NotUnderstood,
    #[error("Type just the word, with no cells. Type help for the commands.")]
    NotAWord,
    #[error("\"{0}\" is not on the list. Type help for the commands.")]
    NotListed(String),
    #[error("Did you mean {0}?")]
    Misspelt(String),
    #[error("You have found {0} already.")]
    FoundAlready(String),
    #[error("Which one? Type it as in: {0}")]
    Incomplete(&'static str),
    #[error("The list runs from 1 to {0}.")]
    NoSuchNumber(usize),
    #[error("Name a clue by its number, as in: hint 3")]
    HintNeedsNumber,
    #[error("This game has no list to choose from, so type hint alone.")]
    NoList,
    #[error(transparent)]
    Find(#[from] FindFault),
}

impl Command {
    pub fn parse(typed: &str, view: &View) -> Result<Self, Fault> {
        let inside = |cell| finds::inside(view.grid.size(), cell);
        let lower = typed.trim_start_matches('/').to_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            _ if let Some(finale) = &view.finale
                && is_whole_message(typed, finale, view) =>
            {
                guess(typed)
            }
            ["grid"] => Self::Grid,
            ["words" | "list" | "clues"] => Self::Words,
            ["hint"] => Self::Move(Move::Hint),
            ["shuffle" | "reshuffle"] if view.finale.is_some() => Self::Move(Move::Reshuffle),
            ["give", "up"] | ["giveup"] => Self::Move(Move::GiveUp),
            ["help" | "?"] => Self::Help,
            ["pause"] => Self::Pause,
            ["quit" | "exit" | "q"] => Self::Quit,
            ["row", row] if let Ok(row) = row.parse() => Self::Row(inside(Cell { row, col: 1 })?.row),
            ["col" | "column", name] if let Some(col) = finds::column(name) => {
                Self::Column(inside(Cell { row: 1, col })?.col)
            }
            _ if view.finale.is_some() => guess(typed),
            ["hint", ref which @ ..] if view.winding.is_some() => {
                Self::Move(Move::HintFor { word: word_to_hint(&which.join(" "), view)? })
            }
            _ if view.winding.is_some() => winding_word(typed, view)?,
            ref words => match (finds::read(typed, &COMMANDS, view), words) {
                // HINT may be one of the words, and a word such as B12 may be what the hint is for.
                (finds, ["hint", ..]) if !finds.first().is_some_and(Result::is_ok) => {
                    let (_, which) = typed.trim().split_once(' ').unwrap_or_default();
                    Self::Move(Move::HintFor { word: word_to_hint(which, view)? })
                }
                (finds, _) if !finds.is_empty() => Self::Claim(finds),
                _ if let Some(word) = view.position_of(typed) => {
                    return Err(listed_word_alone(typed, word, view));
                }
                (_, ["row"] | ["row", _]) => return Err(Fault::Incomplete("row 3")),
                (_, ["col" | "column"] | ["col" | "column", _]) => return Err(Fault::Incomplete("col B")),
                _ => return Err(unknown_word(typed, view)),
            },
        })
    }
}

fn winding_word(typed: &str, view: &View) -> Result<Command, Fault> {
    let names_cells = !finds::read(typed, &COMMANDS, view).is_empty();
    if names_cells || !may_be_spelt(typed, view) {
        return Err(Fault::NotAWord);
    }
    Ok(Command::Move(Move::Word { text: typed.to_owned() }))
}

fn may_be_spelt(typed: &str, view: &View) -> bool {
    !typed.starts_with('/') && view.language.letters(typed).len() >= 2
}

/// Whether a command could also be a word of a winding board, as "hint" could. It is then tried first.
pub fn may_be_winding_word(typed: &str, view: &View) -> bool {
    view.winding.is_some()
        && may_be_spelt(typed, view)
        && !matches!(Command::parse(typed, view), Ok(Command::Move(Move::Word { .. })))
        // The referee counts a word that is not there as a mistake, which a command is not.
        && view.grid.can_trace(typed, view.language)
}

/// The position of the word that is named, or else numbered.
fn word_to_hint(which: &str, view: &View) -> Result<usize, Fault> {
    if let Some(word) = view.position_of(which) {
        return Ok(word);
    }
    match (which.trim_end_matches('.').parse::<usize>(), view.show) {
        (_, Show::Count) => Err(Fault::NoList),
        (Ok(number), _) if (1..=view.words.len()).contains(&number) => Ok(number - 1),
        (Ok(_), _) => Err(Fault::NoSuchNumber(view.words.len())),
        (Err(_), Show::Clues | Show::Pictures) => Err(Fault::HintNeedsNumber),
        (Err(_), Show::Words) => Err(Fault::NotListed(shortened(which, MAX_QUOTED_COLUMNS))),
    }
}

fn listed_word_alone(typed: &str, word: usize, view: &View) -> Fault {
    match view.words[word].found {
        Some(_) => Fault::FoundAlready(typed.to_owned()),
        None => FindFault::NoCell(typed.to_owned()).into(),
    }
}

/// The reply never tells whether a guess at a clue is right, since that would be a free hint.
fn unknown_word(typed: &str, view: &View) -> Fault {
    let lower = typed.trim_start_matches('/').to_lowercase();
    let is_near =
        |known: &&str| known.len() > 3 && strsim::damerau_levenshtein(&lower, &known.to_lowercase()) == 1;
    let quoted = shortened(typed, MAX_QUOTED_COLUMNS);
    let mut known = view.words.iter().filter_map(|word| word.text.as_deref()).chain(COMMANDS);
    let is_rows_and_columns = !typed.contains(char::is_alphabetic) && typed.contains([' ', ',']);
    if view.language.letters(typed).len() < 2 || typed.starts_with('/') || is_rows_and_columns {
        Fault::NotUnderstood
    } else if view.show != Show::Words {
        FindFault::NoCell(quoted).into()
    } else if let Some(meant) = known.find(is_near) {
        Fault::Misspelt(meant.to_owned())
    } else {
        Fault::NotListed(quoted)
    }
}

/// A line that uses all the remaining letters is tried as the message first, since that may be "help".
fn is_whole_message(typed: &str, finale: &FinaleView, view: &View) -> bool {
    let letters = view.language.letters(typed);
    let free: Vec<_> = finale.free_tiles().into_iter().map(|tile| finale.letters[tile]).collect();
    let has_no_slash = !typed.starts_with('/');
    has_no_slash && (same_letters(&letters, &finale.letters) || same_letters(&letters, &free))
}

/// Whether a command could also be a word of the message, as "help" is of "Help is near". It is then tried first.
pub fn may_be_message_word(typed: &str, view: &View) -> bool {
    let Some(finale) = &view.finale else { return false };
    let letters = view.language.letters(typed);
    let is_command = !matches!(Command::parse(typed, view), Ok(Command::Move(Move::FinaleWords { .. })));
    is_command
        && !typed.starts_with('/')
        && finale.lengths.contains(&letters.len())
        && letters.iter().all(|letter| finale.letters.contains(letter))
}

fn guess(typed: &str) -> Command {
    Command::Move(Move::FinaleWords { answer: typed.to_owned(), word: None })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::Game;
    use crate::search::game::{Finale, SearchGame};
    use crate::search::{Generator, Layout, PuzzleSpec};
    use crate::words::WordSpec;

    #[test]
    fn only_a_command_that_may_be_on_a_winding_board_is_offered_as_a_word() {
        let mut words = WordSpec::of_words(["hint", "give up", "walrus", "ijsbeer"]);
        words.list.choose_language("nl".parse().unwrap());
        let spec = PuzzleSpec { layout: Layout::Winding, ..PuzzleSpec::new(words, "1") };
        let puzzle = Generator::new(spec, 1).unwrap().puzzle(1).unwrap();
        let view = SearchGame::new(puzzle, Show::Count, Finale::Play).view(Duration::ZERO);
        let typed = ["hint", "Give up", "/hint", "quit", "row 3", "hint 3", "q", "", "walrus"];
        let offered = Vec::from_iter(typed.into_iter().filter(|typed| may_be_winding_word(typed, &view)));
        assert_eq!(offered, ["hint", "Give up"]);
        assert!(view.grid.can_trace("ijsbeer", view.language));
    }
}
