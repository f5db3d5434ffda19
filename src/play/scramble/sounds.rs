//! What the scramble's events sound like.

use crate::play::Speaker;
use crate::play::sound::Sound;
use crate::scramble::game::{Event, GameEnd};

/// Of the events of one move, the last that has a sound is heard.
pub fn play_sound(events: &[Event], speaker: &Speaker) {
    if let Some(sound) = events.iter().rev().find_map(sound) {
        speaker.play(sound);
    }
}

fn sound(event: &Event) -> Option<Sound> {
    match event {
        Event::Right { .. } => Some(Sound::Right),
        Event::Failed { .. } => Some(Sound::Wrong),
        Event::LevelReached { .. } => Some(Sound::NewLevel),
        Event::Ended { how: GameEnd::Won } => Some(Sound::Win),
        Event::Ended { .. } => Some(Sound::Loss),
        _ => None,
    }
}
