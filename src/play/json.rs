//! What the games share when a program plays them: one line of JSON for the start, and one for each typed line.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::Console;
use super::console::{Input, Prompt};
use crate::diagnostic::Result;
use crate::game::{Game, milliseconds};
use crate::referee::{Referee, Turn};
use crate::scores::Standing;

/// A referee that gathers the events of all the moves that one line leads to.
pub struct Gatherer<'a, G: Game> {
    referee: &'a mut dyn Referee<G>,
    events: Vec<serde_json::Value>,
}

/// The fields of a server's [`Turn`], and a message.
#[derive(Serialize)]
#[serde(bound = "")]
struct Answer<'a, G: Game> {
    game: i64,
    number: u32,
    played_ms: u64,
    events: Vec<serde_json::Value>,
    view: &'a G::View,
    standing: &'a Option<Standing>,
    #[serde(skip_serializing_if = "str::is_empty")]
    message: &'a str,
}

impl<'a, G: Game> Gatherer<'a, G> {
    pub fn new(referee: &'a mut dyn Referee<G>) -> Self {
        Self { referee, events: Vec::new() }
    }

    /// Writes the game as it stands, with the events since the last answer. An empty message is left out.
    pub fn answer(&mut self, message: &str) -> Result<()> {
        let Turn { game, number, played_ms, view, standing, .. } = self.referee.turn();
        let played_ms =
            if standing.is_some() { *played_ms } else { milliseconds(self.referee.time_played()) };
        let events = std::mem::take(&mut self.events);
        let answer = Answer::<G> { game: *game, number: *number, played_ms, events, view, standing, message };
        let mut out = io::stdout().lock();
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        Ok(out.flush()?)
    }
}

impl<G: Game> Referee<G> for Gatherer<'_, G> {
    fn turn(&self) -> &Turn<G> {
        self.referee.turn()
    }

    fn submit(&mut self, action: G::Move) -> Result<()> {
        self.referee.submit(action)?;
        for event in &self.referee.turn().events {
            self.events.push(serde_json::to_value(event)?);
        }
        Ok(())
    }

    fn time_played(&self) -> Duration {
        self.referee.time_played()
    }

    fn can_stop_clock(&self) -> bool {
        self.referee.can_stop_clock()
    }

    fn discount(&mut self, away: Duration) {
        self.referee.discount(away);
    }

    fn leave(&mut self) -> Result<()> {
        self.referee.leave()
    }
}

/// Waits with no deadline, so that nothing is ever written unasked. There is none after a signal or the end of
/// the input.
pub fn next_line(console: &mut Console) -> Result<Option<String>> {
    Ok(match console.ask(&Prompt::default())? {
        Input::Line(line) => Some(line),
        Input::TimeUp | Input::Quit | Input::Suspend => None,
    })
}

/// What can be typed and what it does, a line for each.
pub fn help(rows: &[(&str, String)]) -> String {
    let line = |(typed, effect): &(&str, String)| {
        if typed.is_empty() { effect.clone() } else { format!("{typed}: {effect}") }
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
