//! A game of any kind, as the server plays it: moves come in as JSON, and turns go out as JSON.

use std::time::Duration;

use anyhow::Context;
use serde_json::Value;

use super::refusal::Refusal;
use crate::game::Game;
use crate::referee::{Session, Turn};
use crate::service::protocol::NumberedMove;
use crate::store::Store;

/// A game is replayed from its moves, so their number and size have to be bounded.
const MAX_MOVES: u32 = 1000;
const MAX_MOVE_BYTES: usize = 2048;

/// In both methods `now` is the time since the Unix epoch.
pub trait LiveGame: Send {
    fn look(&self, now: Duration) -> Result<Value, Refusal>;
    fn submit(&mut self, store: &Store, sent: NumberedMove<Value>, now: Duration) -> Result<Value, Refusal>;
}

impl<G: Game> LiveGame for Session<G>
where
    Self: Send,
{
    fn look(&self, now: Duration) -> Result<Value, Refusal> {
        to_json(&self.turn(now.saturating_sub(self.stored.started)))
    }

    fn submit(&mut self, store: &Store, sent: NumberedMove<Value>, now: Duration) -> Result<Value, Refusal> {
        if sent.action.to_string().len() > MAX_MOVE_BYTES {
            return Err(Refusal::TooLarge(MAX_MOVE_BYTES));
        }
        let is_past_the_limit = sent.number > MAX_MOVES && self.move_count() == MAX_MOVES;
        let action = if !is_past_the_limit {
            serde_json::from_value(sent.action).map_err(Refusal::invalid)?
        } else if let Some(resignation) = G::resignation() {
            resignation
        } else {
            store.abandon_game(&self.stored)?;
            let why = format!("this game has reached the limit of {MAX_MOVES} moves; start another");
            return Err(Refusal::Conflict(why));
        };
        to_json(&self.play(store, sent.number, action, now.saturating_sub(self.stored.started))?)
    }
}

fn to_json<G: Game>(turn: &Turn<G>) -> Result<Value, Refusal> {
    Ok(serde_json::to_value(turn).context("cannot write a turn")?)
}
