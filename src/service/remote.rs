//! The referee for a game that a server deals and times.

use std::time::{Duration, Instant};

use super::protocol::NumberedMove;
use super::{Client, NewGame};
use crate::diagnostic::{AddContext, Result};
use crate::game::Game;
use crate::referee::{Referee, Turn};

pub struct RemoteReferee<G: Game> {
    client: Client,
    turn: Turn<G>,
    received: Instant,
}

impl<G: Game> RemoteReferee<G> {
    /// The client is one that has signed in.
    pub fn start(client: Client, game: &NewGame) -> Result<Self> {
        let turn = client.post("/v1/games", game)?;
        Ok(Self { client, turn, received: Instant::now() })
    }
}

impl<G: Game> Referee<G> for RemoteReferee<G> {
    fn turn(&self) -> &Turn<G> {
        &self.turn
    }

    fn submit(&mut self, action: G::Move) -> Result<()> {
        let numbered = NumberedMove { number: self.turn.number.saturating_add(1), action };
        let reply = self.client.post(&format!("/v1/games/{}/moves", self.turn.game), &numbered);
        self.turn = reply.context("the move may not have arrived, but the game can be resumed")?;
        self.received = Instant::now();
        Ok(())
    }

    fn time_played(&self) -> Duration {
        Duration::from_millis(self.turn.played_ms) + self.received.elapsed()
    }

    /// The server has every move already, and its clock does not stop.
    fn leave(&mut self) -> Result<()> {
        Ok(())
    }
}
