//! What both word-search front ends tell the player, and which lines they put to the referee.

use std::time::{Duration, Instant};

use super::sound::Sound;
use super::{Speaker, winding};
use crate::diagnostic::Result;
use crate::game::clock;
use crate::referee::{Referee, Turn};
use crate::search::game::{Event, FinaleView, HINT_PENALTY, Move, SearchGame, View};
use crate::search::{Cell, CellPath, Line, Show};
use crate::words::text::{count, width};
use crate::words::text_direction::isolated_if_needed;
use crate::words::{TextDirection, spell};

pub const NOT_THE_MESSAGE: &str = "That is not the message.";
pub const CLOCK_RUNS_ON: &str = "A server's clock never stops, so this game cannot be paused.";

/// A reply repeats no more than this of what was typed.
pub const MAX_QUOTED_COLUMNS: usize = 30;

pub type SearchReferee<'a> = &'a mut dyn Referee<SearchGame>;

/// Does `wait` with the game saved, since the player may never come back, and takes its time off the clock.
pub fn while_away<T>(referee: SearchReferee, wait: impl FnOnce() -> Result<T>) -> Result<T> {
    referee.leave()?;
    let since = Instant::now();
    let outcome = wait();
    referee.discount(since.elapsed());
    outcome
}

/// Makes a move, plays its sound, and says what came of it.
pub fn submit(referee: SearchReferee, speaker: &Speaker, action: Move) -> Result<String> {
    let is_reshuffle = action == Move::Reshuffle;
    let is_in_place = matches!(&action, Move::FinaleWords { answer, word: None } if has_only_known_words(answer, &referee.turn().view));
    referee.submit(action)?;
    let turn = referee.turn();
    Ok(if is_reshuffle {
        "The letters are mixed again.".into()
    } else if is_in_place && turn.events == [Event::Wrong] {
        "That is right, and in its place already.".into()
    } else {
        announce(turn, speaker)
    })
}

/// As [`submit`], for what the player may not have finished. If it is wrong, nothing is said or heard.
pub fn try_quietly(referee: SearchReferee, speaker: &Speaker, action: Move) -> Result<Option<String>> {
    referee.submit(action)?;
    let turn = referee.turn();
    Ok((turn.events != [Event::Wrong]).then(|| announce(turn, speaker)))
}

/// Makes a move that offers a word on a winding board. The reply to a mistake names what was offered.
pub fn offer(referee: SearchReferee, speaker: &Speaker, action: Move, word: &str) -> Result<String> {
    let reply = submit(referee, speaker, action)?;
    let is_short = word.len() < 4 && referee.turn().view.winding.as_ref().is_some_and(|it| it.knows_words);
    let word = shortened(&word.to_uppercase(), MAX_QUOTED_COLUMNS);
    let word = isolated_if_needed(&word);
    Ok(match referee.turn().events[..] {
        [Event::Wrong] if is_short => {
            format!("{word} is not one of the words, and an extra word needs four letters.")
        }
        [Event::Wrong] => format!("{word} is not one of the words."),
        [Event::NotInGrid] => format!("{word} cannot be traced through touching letters."),
        _ => reply,
    })
}

/// Offers a command as a word of a winding board. Unless it is a new one, nothing is said or heard.
pub fn offer_quietly(referee: SearchReferee, speaker: &Speaker, text: &str) -> Result<Option<String>> {
    referee.submit(Move::Word { text: text.to_owned() })?;
    let turn = referee.turn();
    Ok(matches!(turn.events[..], [Event::Found { .. } | Event::Extra { .. }, ..])
        .then(|| announce(turn, speaker)))
}

/// The letters of these cells, run together.
pub fn spelling(cells: &[Cell], view: &View) -> String {
    spell(&Vec::from_iter(cells.iter().filter_map(|&cell| view.grid.get(cell))))
}

fn has_only_known_words(guess: &str, view: &View) -> bool {
    let known = view.finale.as_ref().map(FinaleView::known_words).unwrap_or_default();
    guess.split_whitespace().all(|typed| known.iter().any(|word| view.language.accepts(typed, word)))
}

fn announce(turn: &Turn<SearchGame>, speaker: &Speaker) -> String {
    let sound = |event: &Event| match event {
        Event::Found { .. } | Event::FinaleLocked { .. } => Some(Sound::Right),
        Event::Wrong | Event::NotInGrid => Some(Sound::Wrong),
        Event::Extra { earned_hint: true, .. } => Some(Sound::NewLevel),
        Event::Extra { .. } => Some(Sound::Select),
        Event::FinaleBegan => Some(Sound::NewLevel),
        Event::Finished { .. } if has_given_up(&turn.view) => Some(Sound::Loss),
        Event::Finished { .. } => Some(Sound::Win),
        _ => None,
    };
    if let Some(sound) = turn.events.iter().rev().find_map(sound) {
        speaker.play(sound);
    }
    describe_all(&turn.events, &turn.view)
}

pub fn describe_all(events: &[Event], view: &View) -> String {
    Vec::from_iter(events.iter().map(|event| describe(event, view))).join(" ")
}

/// Claims a line. One that cannot be a word is turned down here, so that it costs nothing on a server.
pub fn claim(referee: SearchReferee, speaker: &Speaker, line: Line) -> Result<Vec<Event>> {
    if !referee.turn().view.may_be_word(line) {
        speaker.play(Sound::Wrong);
        return Ok(vec![Event::Wrong]);
    }
    submit(referee, speaker, Move::Claim { from: line.start(), to: line.end() })?;
    Ok(referee.turn().events.clone())
}

fn describe(event: &Event, view: &View) -> String {
    match *event {
        Event::Found { word } => {
            let text = view.words.get(word).and_then(|word| word.text.as_deref()).unwrap_or_default();
            let span =
                if view.words.get(word).is_some_and(|word| word.span) { ", the spanning word" } else { "" };
            format!(
                "Found {}{span}! {} of {}.",
                isolated_if_needed(text),
                view.found_count(),
                view.words.len()
            )
        }
        Event::Extra { ref text, earned_hint: true } => {
            format!("{text} is an extra word. You have earned a free hint!")
        }
        Event::Extra { ref text, earned_hint: false } => {
            let needed = view.winding.as_ref().map_or(0, winding::extras_needed);
            format!("{text} is an extra word. Find {needed} more for a free hint.")
        }
        Event::NotInGrid => "That cannot be traced through touching letters.".into(),
        Event::AlreadyFound => "You have found that one already.".into(),
        Event::HiddenElsewhere => "That is part of a longer word; it also has a place of its own.".into(),
        Event::Wrong if view.finale.is_some() => NOT_THE_MESSAGE.into(),
        Event::Wrong => "That is not one of the words.".into(),
        Event::Hinted { word } => hint(word, view, |start| start.to_string()).unwrap_or_default(),
        Event::FinaleBegan => {
            view.finale.as_ref().map(|it| finale_task(it, view.reading())).unwrap_or_default().into()
        }
        Event::FinaleHinted => format!("Hint: one more letter. {}", penalty(view)),
        Event::FinaleLocked { ref words } if words.len() == 1 => "That word is right!".into(),
        Event::FinaleLocked { ref words } => format!("{} words are right!", words.len()),
        Event::Finished { ref message } => finish(message.as_deref(), view),
    }
}

fn penalty(view: &View) -> String {
    if view.hints == 0 && view.winding.is_some() {
        return "This one was free.".into();
    }
    format!("Hints so far add {}.", clock(HINT_PENALTY * view.hints))
}

/// What the hints have told of a word. Each front end has its own way to point out a cell.
pub fn hint(position: usize, view: &View, point_out: impl Fn(Cell) -> String) -> Option<String> {
    let word = view.words.get(position)?;
    let subject = match (&word.text, &word.clue) {
        (Some(text), _) => isolated_if_needed(text).into_owned(),
        (None, Some(_)) => format!("number {}", position + 1),
        (None, None) => "a word".into(),
    };
    if let Some(path) = &word.hinted_path {
        let letters = Vec::from_iter(path.cells().map(|cell| spelling(&[cell], view))).join("-");
        return Some(format!("Hint: {subject} runs {}. {}", isolated_if_needed(&letters), penalty(view)));
    }
    if !word.hinted_cells.is_empty() {
        let letters = count(word.hinted_cells.len(), "letter");
        return Some(format!("Hint: the {letters} of {subject} are marked. {}", penalty(view)));
    }
    let direction = word.hinted_direction.map(|way| format!(" and runs {}", way.plain_name()));
    let start = point_out(word.hinted_start?);
    Some(format!("Hint: {subject} starts at {start}{}. {}", direction.unwrap_or_default(), penalty(view)))
}

pub fn finale_task(finale: &FinaleView, reading: TextDirection) -> &'static str {
    if finale.in_order && reading.is_right_to_left() {
        "Now read the leftover letters in the grid, row by row from the right."
    } else if finale.in_order {
        "Now read the leftover letters in the grid, row by row."
    } else if finale.by_word {
        "Now unscramble each word. The words are in order."
    } else {
        "Now put the leftover letters in order."
    }
}

fn has_given_up(view: &View) -> bool {
    view.recap.as_ref().is_some_and(|recap| recap.gave_up)
}

fn finish(message: Option<&str>, view: &View) -> String {
    if view.missed_paths().next().is_some() {
        let message = message.map(|message| format!(" The message was: {message}")).unwrap_or_default();
        return format!("The words that you missed are marked.{message}");
    }
    match message {
        Some(message) if has_given_up(view) => format!("The message was: {message}"),
        Some(message) => format!("Solved: {message}"),
        None => "Solved!".into(),
    }
}

/// How a finished game came out.
pub fn headline(view: &View) -> String {
    finish(view.recap.as_ref().and_then(|recap| recap.message.as_deref()), view)
}

/// A line of the word list.
pub struct ListEntry {
    pub text: String,
    pub is_found: bool,
    /// Whether it is the spanning word of a winding board.
    pub is_span: bool,
    /// Where it lies, if it was given up.
    pub missed: Option<CellPath>,
}

pub fn word_list(view: &View) -> Vec<ListEntry> {
    let mut list = Vec::new();
    for (position, word) in view.words.iter().enumerate() {
        let number = position + 1;
        let text = match (&word.text, word.clue.as_deref()) {
            (Some(text), Some(_)) => format!("{number}. {text}"),
            (Some(text), None) => text.clone(),
            (None, _) if view.show == Show::Count => continue,
            (None, Some(clue)) => format!("{number}. {clue} ({})", lengths(&word.lengths)),
            (None, None) => format!("secret word ({})", lengths(&word.lengths)),
        };
        list.push(ListEntry {
            text,
            is_found: word.found.is_some(),
            is_span: word.span,
            missed: word.missed.clone(),
        });
    }
    let unlisted = view.words.len() - list.len();
    if unlisted > 0 {
        list.push(ListEntry {
            text: format!("{} to find", count(unlisted, "word")),
            is_found: false,
            is_span: false,
            missed: None,
        });
    }
    list
}

/// `3, 5`.
pub fn lengths(lengths: &[usize]) -> String {
    Vec::from_iter(lengths.iter().map(usize::to_string)).join(", ")
}

/// The time played, and what hints add to it.
pub fn time_with_penalty(played: Duration, view: &View) -> String {
    if view.hints == 0 {
        clock(played)
    } else {
        format!("{} +{}", clock(played), clock(HINT_PENALTY * view.hints))
    }
}

/// The text, cut short with an ellipsis if it takes more than these columns.
pub fn shortened(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut start: String = text.chars().take(columns).collect();
    while width(&start) >= columns && start.pop().is_some() {}
    format!("{}…", start.trim_end())
}
