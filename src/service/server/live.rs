//! A game of any kind, as the server plays it: moves come in as JSON, and turns go out as JSON.

use std::time::Duration;

use serde_json::Value;

use super::refusal::Refusal;
use crate::diagnostic::AddContext;
use crate::game::Game;
use crate::referee::{Session, Turn};
use crate::service::protocol::NumberedMove;
use crate::store::{Store, StoredGame};

/// A turn as JSON.
pub type TurnText = Vec<u8>;

/// `now` is the time since the Unix epoch.
pub trait LiveGame: Send {
    fn stored(&self) -> &StoredGame;
    fn move_count(&self) -> u32;
    fn look(&self, now: Duration) -> Result<TurnText, Refusal>;
    fn submit(
        &mut self,
        store: &Store,
        sent: NumberedMove<Value>,
        now: Duration,
    ) -> Result<TurnText, Refusal>;
}

impl<G: Game> LiveGame for Session<G>
where
    Self: Send,
{
    fn stored(&self) -> &StoredGame {
        &self.stored
    }

    fn move_count(&self) -> u32 {
        Session::move_count(self)
    }

    fn look(&self, now: Duration) -> Result<TurnText, Refusal> {
        write(&self.turn(now.saturating_sub(self.stored.started)))
    }

    fn submit(
        &mut self,
        store: &Store,
        sent: NumberedMove<Value>,
        now: Duration,
    ) -> Result<TurnText, Refusal> {
        // The move after the last one allowed is a resignation, and so is a retry of it.
        let is_past_the_limit = sent.number > G::MAX_MOVES && self.move_count() >= G::MAX_MOVES;
        let action = if is_past_the_limit {
            let Some(resignation) = G::resignation() else {
                store.abandon_game(self.stored.id)?;
                let why = format!("this game has reached the limit of {} moves; start another", G::MAX_MOVES);
                return Err(Refusal::Conflict(why));
            };
            resignation
        } else {
            serde_json::from_value(sent.action).map_err(Refusal::invalid)?
        };
        let played = now.saturating_sub(self.stored.started);
        write(&self.play(store, sent.number, action, played)?)
    }
}

fn write<G: Game>(turn: &Turn<G>) -> Result<TurnText, Refusal> {
    Ok(serde_json::to_vec(turn).context("cannot write a turn")?)
}
