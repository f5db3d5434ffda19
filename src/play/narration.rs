//! What both word-search front ends tell the player, and which lines they put to the referee.

use anyhow::Result;

use super::Speaker;
use super::sound::Sound;
use crate::game::clock;
use crate::referee::Referee;
use crate::search::game::{Event, FinaleView, HINT_PENALTY, Move, SearchGame, View, WordView};
use crate::search::{Line, Show};
use crate::words::Letter;
use crate::words::text::count;

pub type SearchReferee<'a> = &'a mut dyn Referee<SearchGame>;

/// Makes a move, plays its sound, and says what came of it.
pub fn submit(referee: SearchReferee, speaker: &Speaker, action: Move) -> Result<String> {
    referee.submit(action)?;
    let turn = referee.turn();
    let sound = |event: &Event| match event {
        Event::Found { .. } => Some(Sound::Right),
        Event::Wrong => Some(Sound::Wrong),
        Event::FinaleBegan => Some(Sound::NewLevel),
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
            format!("Found {text}! {} of {}.", view.found_count(), view.words.len())
        }
        Event::AlreadyFound => "You have found that one already.".into(),
        Event::HiddenElsewhere => "That is part of a longer word; it also has a place of its own.".into(),
        Event::Wrong if view.finale.is_some() => "That is not the message.".into(),
        Event::Wrong => "That is not one of the words.".into(),
        Event::Hinted { word } => {
            let Some(WordView { text, clue, hinted_start: Some(start), hinted_direction, .. }) =
                view.words.get(word)
            else {
                return penalty;
            };
            let subject = text
                .clone()
                .or(clue.as_ref().map(|_| format!("number {}", word + 1)))
                .unwrap_or("a word".into());
            let direction =
                hinted_direction.map(|way| format!(" and runs {}", way.plain_name())).unwrap_or_default();
            format!("Hint: {subject} starts at {start}{direction}. {penalty}")
        }
        Event::FinaleBegan => "Now put the leftover letters in order.".into(),
        Event::FinaleHinted => format!("Hint: one more letter. {penalty}"),
        Event::FinaleLocked { ref words } if words.len() == 1 => "That word is right!".into(),
        Event::FinaleLocked { ref words } => format!("{} words are right!", words.len()),
        Event::Finished { ref message } => {
            message.as_ref().map_or("Solved!".into(), |message| format!("Solved: {message}"))
        }
    }
}

/// The lines of the word list, each with whether its word is found.
pub fn word_list(view: &View) -> Vec<(String, bool)> {
    let label = |(number, word): (usize, &WordView)| {
        let lengths = Vec::from_iter(word.lengths.iter().map(usize::to_string)).join(", ");
        let text = match (&word.text, view.show, &word.clue) {
            (Some(text), _, Some(_)) => format!("{number}. {text}"),
            (Some(text), ..) => text.clone(),
            (None, Show::Count, _) => return None,
            (None, _, Some(clue)) => format!("{number}. {clue} ({lengths})"),
            (None, _, None) => format!("secret word ({lengths})"),
        };
        Some((text, word.found.is_some()))
    };
    let mut list: Vec<_> = (1..).zip(&view.words).filter_map(label).collect();
    let unlisted = view.words.len() - list.len();
    if unlisted > 0 {
        list.push((format!("{} to find", count(unlisted, "word")), false));
    }
    list
}

/// The time played, and what hints add to it.
pub fn time_with_penalty(played: std::time::Duration, view: &View) -> String {
    if view.hints == 0 {
        clock(played)
    } else {
        format!("{} +{}", clock(played), clock(HINT_PENALTY * view.hints))
    }
}

/// The message so far: `W I L _   _ _`.
pub fn message_pattern(finale: &FinaleView, known: &[Letter]) -> Vec<String> {
    let mut known = known.iter().map(Letter::to_string);
    let mut word = |length: usize| {
        Vec::from_iter((0..length.min(finale.letters.len())).map(|_| known.next().unwrap_or("_".into())))
            .join(" ")
    };
    finale.lengths.iter().map(|&length| word(length)).collect()
}
