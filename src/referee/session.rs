//! A game with its stored moves. Resuming, retrying a request and restarting a server all replay those moves.

use std::time::Duration;

use super::Turn;
use crate::calendar::today;
use crate::diagnostic::{Diagnostic, Result};
use crate::game::{Game, Outcome, Score, ScoreOrder, Unranked, milliseconds};
use crate::scores::{History, Policy, Setup, Standing};
use crate::store::{LoggedMove, Store, StoredGame};

/// A wait for a move that is at least this long is a break.
const MIN_BREAK: Duration = Duration::from_secs(3600);

pub struct Session<G: Game> {
    pub stored: StoredGame,
    game: G,
    policy: Policy,
    breaks: Breaks,
    /// How many moves have been made, stored or not.
    moves: u32,
    /// The number of the last that was stored.
    last_stored: u32,
    last: Option<LastMove<G>>,
}

struct LastMove<G: Game> {
    action: G::Move,
    at: Duration,
    events: Vec<G::Event>,
}

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("move {sent} is out of turn; the next is move {expected}")]
    OutOfTurn { sent: u32, expected: u32 },
    #[error("this game is over; start another")]
    Over,
    #[error(transparent)]
    Store(#[from] Diagnostic),
}

diagnose! { MoveError,
    Self::OutOfTurn { .. } => failure!("out_of_turn"),
    Self::Over => failure!("game_over"),
    Self::Store(error) => error.diagnosis.clone(),
}

impl<G: Game> Session<G> {
    /// Applies the stored moves to a new `game`.
    pub fn replay(store: &Store, stored: StoredGame, game: G, policy: Policy) -> Result<Self> {
        let last_stored = store.move_count(&stored)?;
        let log = store.moves(&stored)?;
        let moves = store.last_move_number(&stored)?;
        let mut session =
            Self { breaks: Breaks::new(&stored.setup), stored, game, policy, moves, last_stored, last: None };
        for logged in &log {
            session.apply(logged);
        }
        // A game that is resumed without its finale may have nothing left to play.
        if session.stored.is_open && session.game.outcome().is_some() {
            session.stored.standing = store.write(|| session.settle(store))?;
            session.stored.is_open = false;
        }
        Ok(session)
    }

    fn apply(&mut self, logged: &LoggedMove<G>) {
        let played = self.breaks.note_move(logged.at);
        let events = self.game.apply(&logged.action, logged.ruling.as_ref(), played);
        self.last = Some(LastMove { action: logged.action.clone(), at: logged.at, events });
    }

    pub fn move_count(&self) -> u32 {
        self.moves
    }

    pub fn last_move_time(&self) -> Duration {
        self.last.as_ref().map_or(Duration::ZERO, |last| last.at)
    }

    /// What the game's clock shows at `now`.
    pub fn time_played(&self, now: Duration) -> Duration {
        self.breaks.time_played(now)
    }

    pub fn turn(&self, now: Duration) -> Turn<G> {
        let now = if self.stored.is_open { now.max(self.last_move_time()) } else { self.last_move_time() };
        let now = self.time_played(now);
        Turn {
            game: self.stored.id,
            number: self.moves,
            played_ms: milliseconds(now),
            events: self.last.as_ref().map(|last| last.events.clone()).unwrap_or_default(),
            view: self.game.view(now),
            standing: self.stored.standing.clone(),
        }
    }

    /// Makes and stores move `number`. Sending the last move again changes nothing, so a retry is harmless.
    pub fn play(
        &mut self,
        store: &Store,
        number: u32,
        action: G::Move,
        now: Duration,
    ) -> Result<Turn<G>, MoveError> {
        let is_retry = number == self.moves && self.last.as_ref().is_some_and(|last| last.action == action);
        if is_retry {
            return Ok(self.turn(now));
        }
        if !self.stored.is_open {
            return Err(MoveError::Over);
        }
        // To the millisecond, as it will be stored, and never backwards, whatever the system's clock does.
        let now = Duration::from_millis(milliseconds(now)).max(self.last_move_time());
        let can_apply = self.game.can_apply(&action, now);
        let is_retry_of_unstored =
            !can_apply && number == self.moves && number > store.move_count(&self.stored)?;
        if number != self.moves + 1 && !is_retry_of_unstored {
            return Err(MoveError::OutOfTurn { sent: number, expected: self.moves + 1 });
        }
        if !can_apply {
            store.pass_over_move(&self.stored, number)?;
            self.moves = number;
            let ruling = self.game.rule(&action, now);
            let events = self.game.apply(&action, ruling.as_ref(), now);
            return Ok(Turn { events, ..self.turn(now) });
        }
        let logged = LoggedMove { at: now, ruling: self.game.rule(&action, now), action };
        let before = self.game.outcome_so_far();
        self.apply(&logged);
        self.moves = number;
        self.stored.standing = store.write(|| {
            store.check_unchanged(&self.stored, self.last_stored)?;
            store.add_move(&self.stored, number, &logged)?;
            if let Some(outcome) = self.game.outcome_so_far().filter(|after| before.as_ref() != Some(after)) {
                self.count_so_far(store, &outcome)?;
            }
            self.settle(store)
        })?;
        self.last_stored = number;
        self.stored.is_open = self.stored.standing.is_none();
        Ok(self.turn(now))
    }

    /// Credits the points that a move has gained to the day, and to the board.
    fn count_so_far(&self, store: &Store, outcome: &Outcome) -> Result<()> {
        store.add_scoring_day(&self.stored, today())?;
        if self.verdict(store, outcome)?.is_ok() {
            store.set_score(&self.stored, outcome)?;
        }
        Ok(())
    }

    /// Ranks the game if it is over.
    fn settle(&self, store: &Store) -> Result<Option<Standing>> {
        let Some(outcome) = self.game.outcome() else { return Ok(None) };
        let standing = match self.verdict(store, &outcome)? {
            Ok(()) => store.add_score(&self.stored, &outcome)?,
            Err(reason) => {
                // A game that counts as it goes may have been on the board until now.
                store.strike_game(&self.stored)?;
                Standing::Unranked { score: outcome.merit.score, reason }
            }
        };
        store.finish_game(&self.stored, &standing, outcome.hints)?;
        Ok(Some(standing))
    }

    /// Whether the game belongs on its board.
    fn verdict(&self, store: &Store, outcome: &Outcome) -> Result<Result<(), Unranked>> {
        let history = match self.stored.setup.board().challenge {
            Some(challenge) => store.history(self.stored.player, &challenge)?,
            None => History::default(),
        };
        Ok(match outcome.unranked {
            // A time does not show that a game was given up, so even a practice game's standing has to.
            Some(reason) if matches!(outcome.merit.score, Score::Milliseconds(_)) => Err(reason),
            _ if self.stored.setup.is_practice() => Err(Unranked::Practice),
            Some(reason) => Err(reason),
            None => self.policy.judge(&self.game, history, self.breaks.were_taken()),
        })
    }
}

/// Long breaks in a game that is scored by its time. They are left out of that time, and the game is not ranked.
pub struct Breaks {
    /// Other games have deadlines, which a break must not put off.
    is_scored_by_time: bool,
    last_move: Duration,
    total: Duration,
}

impl Breaks {
    pub fn new(setup: &Setup) -> Self {
        let is_scored_by_time = setup.board().facts.ranked_by == ScoreOrder::Time;
        Self { is_scored_by_time, last_move: Duration::ZERO, total: Duration::ZERO }
    }

    pub fn were_taken(&self) -> bool {
        !self.total.is_zero()
    }

    /// How much of the time up to `now` was spent playing.
    pub fn time_played(&self, now: Duration) -> Duration {
        let is_break = self.is_scored_by_time && now.saturating_sub(self.last_move) >= MIN_BREAK;
        if is_break { self.last_move } else { now }.saturating_sub(self.total)
    }

    /// Notes the next move of the log, and gives the time played when it was made.
    pub fn note_move(&mut self, at: Duration) -> Duration {
        let played = self.time_played(at);
        (self.last_move, self.total) = (at, at.saturating_sub(played));
        played
    }
}
