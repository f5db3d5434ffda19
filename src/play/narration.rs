//! What both word-search front ends tell the player, and which lines they put to the referee.

use anyhow::Result;

use super::Speaker;
use super::sound::Sound;
use crate::game::clock;
use crate::referee::Referee;
use crate::search::game::{Event, FinaleView, HINT_PENALTY, Move, SearchGame, View};
use crate::search::{Line, Show};
use crate::words::TextDirection;
use crate::words::text::{count, width};
use crate::words::text_direction::isolated_if_needed;

pub type SearchReferee<'a> = &'a mut dyn Referee<SearchGame>;

/// Makes a move, plays its sound, and says what came of it.
pub fn submit(referee: SearchReferee, speaker: &Speaker, action: Move) -> Result<String> {
    let is_reshuffle = action == Move::Reshuffle;
    referee.submit(action)?;
    if is_reshuffle {
        return Ok("The letters are mixed again.".into());
    }
    let turn = referee.turn();
    let sound = |event: &Event| match event {
        Event::Found { .. } | Event::FinaleLocked { .. } => Some(Sound::Right),
        Event::Wrong => Some(Sound::Wrong),
        Event::FinaleBegan => Some(Sound::NewLevel),
        Event::Finished { .. } if has_given_up(&turn.view) => Some(Sound::Loss),
        Event::Finished { .. } => Some(Sound::Win),
        _ => None,
    };
    if let Some(sound) = turn.events.iter().rev().find_map(sound) {
        speaker.play(sound);
    }
    Ok(Vec::from_iter(turn.events.iter().map(|event| describe(event, &turn.view))).join(" "))
}

/// Claims a line. One that cannot be a word is turned down here, so that it costs nothing on a server.
pub fn claim(referee: SearchReferee, speaker: &Speaker, line: Line) -> Result<String> {
    let view = &referee.turn().view;
    if view.has_unlisted_words() || view.spells_listed_word(line) {
        return submit(referee, speaker, Move::Claim { from: line.start(), to: line.end() });
    }
    speaker.play(Sound::Wrong);
    Ok(describe(&Event::Wrong, view))
}

fn describe(event: &Event, view: &View) -> String {
    let penalty = format!("Hints so far add {}.", clock(HINT_PENALTY * view.hints));
    match *event {
        Event::Found { word } => {
            let text = view.words.get(word).and_then(|word| word.text.as_deref()).unwrap_or_default();
            format!("Found {}! {} of {}.", isolated_if_needed(text), view.found_count(), view.words.len())
        }
        Event::AlreadyFound => "You have found that one already.".into(),
        Event::HiddenElsewhere => "That is part of a longer word; it also has a place of its own.".into(),
        Event::Wrong if view.finale.is_some() => "That is not the message.".into(),
        Event::Wrong => "That is not one of the words.".into(),
        Event::Hinted { word } => format!("{} {penalty}", hint(word, view).unwrap_or_default()),
        Event::FinaleBegan => {
            view.finale.as_ref().map(|it| finale_task(it, view.reading())).unwrap_or_default().into()
        }
        Event::FinaleHinted => format!("Hint: one more letter. {penalty}"),
        Event::FinaleLocked { ref words } if words.len() == 1 => "That word is right!".into(),
        Event::FinaleLocked { ref words } => format!("{} words are right!", words.len()),
        Event::Finished { ref message } => finish(message.as_deref(), view),
    }
}

fn hint(position: usize, view: &View) -> Option<String> {
    let word = view.words.get(position)?;
    let subject = match (&word.text, &word.clue) {
        (Some(text), _) => isolated_if_needed(text).into_owned(),
        (None, Some(_)) => format!("number {}", position + 1),
        (None, None) => "a word".into(),
    };
    let direction = word.hinted_direction.map(|way| format!(" and runs {}", way.plain_name()));
    Some(format!("Hint: {subject} starts at {}{}.", word.hinted_start?, direction.unwrap_or_default()))
}

pub fn finale_task(finale: &FinaleView, reading: TextDirection) -> &'static str {
    if finale.in_order && reading.is_right_to_left() {
        "Now put the leftover letters in order. Read row by row from the right."
    } else if finale.in_order {
        "Now put the leftover letters in order. Read row by row."
    } else {
        "Now put the leftover letters in order."
    }
}

fn has_given_up(view: &View) -> bool {
    view.recap.as_ref().is_some_and(|recap| recap.gave_up)
}

fn finish(message: Option<&str>, view: &View) -> String {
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
    /// Its position in the view's words, unless it stands for several.
    pub word: Option<usize>,
}

pub fn word_list(view: &View) -> Vec<ListEntry> {
    let mut list = Vec::new();
    for (position, word) in view.words.iter().enumerate() {
        let number = position + 1;
        let text = match (&word.text, &word.clue) {
            (Some(text), Some(_)) => format!("{number}. {text}"),
            (Some(text), None) => text.clone(),
            (None, _) if view.show == Show::Count => continue,
            (None, Some(clue)) => format!("{number}. {clue} ({})", lengths(&word.lengths)),
            (None, None) => format!("secret word ({})", lengths(&word.lengths)),
        };
        list.push(ListEntry { text, is_found: word.found.is_some(), word: Some(position) });
    }
    let unlisted = view.words.len() - list.len();
    if unlisted > 0 {
        list.push(ListEntry {
            text: format!("{} to find", count(unlisted, "word")),
            is_found: false,
            word: None,
        });
    }
    list
}

/// `3, 5`.
pub fn lengths(lengths: &[usize]) -> String {
    Vec::from_iter(lengths.iter().map(usize::to_string)).join(", ")
}

/// The time played, and what hints add to it.
pub fn time_with_penalty(played: std::time::Duration, view: &View) -> String {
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
