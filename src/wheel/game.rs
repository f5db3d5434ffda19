//! The rules of playing a word wheel. It has no clock, and ends when every everyday word is found or the player gives up.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::lexicon::Tally;
use super::{Rating, Target, Wheel};
use crate::game::{Game, Merit, Outcome, Score, Unranked};
use crate::id::PuzzleId;
use crate::words::text::count;
use crate::words::{BlockList, Language};

/// The marks in the bar of a shared result.
const BAR_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    Word {
        text: String,
    },
    /// Mixes the letters of the rim.
    Shuffle,
    /// Ends the game with its score so far, and shows the other words.
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Found(FoundWord),
    Refused { why: Refusal },
    Reached { rating: Rating },
    Shuffled,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// It has a letter that the wheel lacks, or has it too often.
    NotOnWheel,
    TooShort,
    NoCenter,
    FoundAlready,
    NotInList,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundWord {
    /// In lower case.
    pub text: String,
    pub points: u32,
    /// Whether it is a real word, but not one of the everyday ones.
    pub is_bonus: bool,
    pub uses_all: bool,
}

/// What a player may see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    pub id: PuzzleId,
    pub title: String,
    /// A clue to a word that uses every letter.
    pub theme: Option<String>,
    #[serde(rename = "center")]
    pub centre: char,
    /// Clockwise from the top.
    pub rim: Vec<char>,
    /// The fewest letters that a word may have.
    pub shortest: usize,
    /// In the order found.
    pub found: Vec<FoundWord>,
    pub points: u32,
    /// How many everyday words there are, found or not.
    pub word_count: usize,
    /// From the lowest. A bonus word counts towards them too.
    pub targets: Vec<Target>,
    /// The everyday words that are still to find, by first letter and then by length.
    pub remaining: Vec<Remaining>,
    /// Present once the game is over.
    pub recap: Option<Recap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    /// A capital.
    pub letter: char,
    pub length: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recap {
    /// The everyday words that were not found. There are none unless the player gave up.
    pub missed: Vec<String>,
    /// A few lines to send to a friend, which spoil nothing.
    pub share: String,
}

impl View {
    /// The lowest that has not been reached.
    pub fn next_target(&self) -> Option<Target> {
        self.targets.iter().copied().find(|target| target.words > self.found.len())
    }

    pub fn rating(&self) -> Option<Rating> {
        rating(&self.targets, self.found.len())
    }

    pub fn remaining_count(&self) -> usize {
        self.remaining.iter().map(|group| group.count).sum()
    }
}

fn rating(targets: &[Target], found: usize) -> Option<Rating> {
    targets.iter().rfind(|target| target.words <= found).map(|target| target.rating)
}

pub struct WheelGame {
    wheel: Wheel,
    found: Vec<FoundWord>,
    shuffles: u64,
    last_found_at: Duration,
    finished_at: Option<Duration>,
}

impl WheelGame {
    pub fn new(wheel: Wheel) -> Self {
        Self { wheel, found: Vec::new(), shuffles: 0, last_found_at: Duration::ZERO, finished_at: None }
    }

    fn judge(&self, typed: &str) -> Result<FoundWord, Refusal> {
        let wheel = &self.wheel;
        // A loan word may be typed with its accents.
        let text = Language::ENGLISH.spelled(typed).to_ascii_lowercase();
        let letters = Tally::of(&String::from_iter(wheel.rim.iter().chain([&wheel.centre])));
        ensure!(letters.can_make(&text), Refusal::NotOnWheel);
        ensure!(text.len() >= wheel.shortest(), Refusal::TooShort);
        ensure!(text.contains(wheel.centre.to_ascii_lowercase()), Refusal::NoCenter);
        ensure!(!self.has_found(&text), Refusal::FoundAlready);
        let is_bonus = !wheel.words.contains(&text);
        ensure!(!is_bonus || wheel.also.contains(&text), Refusal::NotInList);
        Ok(FoundWord { points: wheel.points(&text), is_bonus, uses_all: wheel.uses_all(&text), text })
    }

    fn has_found(&self, word: &str) -> bool {
        self.found.iter().any(|found| found.text == word)
    }

    fn missed(&self) -> impl Iterator<Item = &String> {
        self.wheel.words.iter().filter(|word| !self.has_found(word))
    }

    fn points(&self) -> u32 {
        self.found.iter().map(|word| word.points).sum()
    }

    fn add(&mut self, word: FoundWord, now: Duration) -> Vec<Event> {
        self.found.push(word.clone());
        self.last_found_at = now;
        let mut events = vec![Event::Found(word)];
        let reached = self.wheel.targets().into_iter().rfind(|target| target.words == self.found.len());
        events.extend(reached.map(|target| Event::Reached { rating: target.rating }));
        if self.missed().next().is_none() {
            events.push(self.finish(now));
        }
        events
    }

    fn finish(&mut self, now: Duration) -> Event {
        self.finished_at = Some(now);
        Event::Finished
    }

    fn remaining(&self) -> Vec<Remaining> {
        let mut counts = BTreeMap::new();
        for word in self.missed() {
            let letter = word.chars().next().unwrap_or_default().to_ascii_uppercase();
            *counts.entry((letter, word.len())).or_default() += 1;
        }
        counts.into_iter().map(|((letter, length), count)| Remaining { letter, length, count }).collect()
    }

    /// The counts, and a bar for the everyday words with a star if one word used every letter.
    fn share(&self) -> String {
        let (all, missed) = (self.wheel.words.len(), self.missed().count());
        let rating = match rating(&self.wheel.targets(), self.found.len()) {
            _ if missed == 0 => "Every word! ".to_owned(),
            Some(rating) => format!("{}: ", rating.name()),
            None => String::new(),
        };
        let bonus = match self.found.len() - (all - missed) {
            0 => String::new(),
            bonus => format!(" and {bonus} bonus"),
        };
        let filled = BAR_LENGTH * (all - missed) / all;
        let star = if self.found.iter().any(|word| word.uses_all) { "⭐" } else { "" };
        let bar = "🟩".repeat(filled) + &"⬜".repeat(BAR_LENGTH - filled);
        let points = count(self.points() as usize, "point");
        format!(
            "wordyard wheel: {}\n{rating}{} of {all} words{bonus}, {points}\n{bar}{star}",
            self.wheel.title,
            all - missed
        )
    }
}

impl Game for WheelGame {
    type Move = Move;
    /// The wheel holds its own words, so no move consults a list.
    type Ruling = ();
    type Event = Event;
    type View = View;

    /// A word that is refused is not stored, but every shuffle is.
    const MAX_MOVES: u32 = 10_000;

    fn can_apply(&self, action: &Move, _now: Duration) -> bool {
        match action {
            Move::Word { text } => self.judge(text).is_ok(),
            Move::Shuffle | Move::GiveUp => true,
        }
    }

    fn apply(&mut self, action: &Move, _ruling: Option<&()>, now: Duration) -> Vec<Event> {
        match action {
            _ if self.finished_at.is_some() => Vec::new(),
            Move::Word { text } => match self.judge(text) {
                Ok(word) => self.add(word, now),
                Err(why) => vec![Event::Refused { why }],
            },
            Move::Shuffle => {
                self.shuffles += 1;
                vec![Event::Shuffled]
            }
            Move::GiveUp => vec![self.finish(now)],
        }
    }

    fn view(&self, _now: Duration) -> View {
        let wheel = &self.wheel;
        View {
            id: wheel.id,
            title: wheel.title.clone(),
            theme: wheel.theme.clone(),
            centre: wheel.centre,
            rim: wheel.rim_at(self.shuffles, &BlockList::new(Language::ENGLISH)),
            shortest: wheel.shortest(),
            found: self.found.clone(),
            points: self.points(),
            word_count: wheel.words.len(),
            targets: wheel.targets().into(),
            remaining: self.remaining(),
            recap: self
                .finished_at
                .map(|_| Recap { missed: self.missed().cloned().collect(), share: self.share() }),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.finished_at.and_then(|_| self.outcome_so_far())
    }

    fn outcome_so_far(&self) -> Option<Outcome> {
        let merit = Merit { score: Score::Points(self.points().into()), climb: None };
        Some(Outcome { merit, hints: 0, unranked: self.found.is_empty().then_some(Unranked::NothingSolved) })
    }

    fn check_fair_play(&self, floor: Duration) -> Result<(), Unranked> {
        let least = floor.saturating_mul(self.found.len() as u32);
        if self.finished_at.unwrap_or(self.last_found_at) < least { Err(Unranked::TooFast) } else { Ok(()) }
    }
}
