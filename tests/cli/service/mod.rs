//! The score service, against a real server on loopback.

mod boards;
mod class;
mod clients;
mod database;
mod days;
mod fair_play;
mod limits;
mod lobby;
mod network;
mod operating;
mod players;
mod publishing;
mod recovery;
mod register;
mod secret;
mod storage;
mod upgrade;
mod wheel;
mod winding;

use serde_json::{Value, json};

use crate::support::server::{Reply, Server};
use crate::support::solver::{cells, unscramble, words};

/// A player's game, as the bare API plays it.
struct Game<'a> {
    server: &'a Server,
    token: String,
    turn: Value,
}

fn claim(from: (i64, i64), to: (i64, i64)) -> Value {
    json!({"type": "claim", "from": {"row": from.0, "col": from.1}, "to": {"row": to.0, "col": to.1}})
}

/// The letters that a turn of a scramble shows.
fn letters(turn: &Value) -> String {
    turn["view"]["letters"].as_array().unwrap().iter().map(|letter| letter.as_str().unwrap()).collect()
}

fn winning_moves(puzzle: &Value) -> Vec<Value> {
    let finale = puzzle["message"]["text"].as_str().map(|answer| json!({"type": "finale", "answer": answer}));
    words(puzzle)
        .iter()
        .map(cells)
        .map(|cells| claim(cells[0], cells[cells.len() - 1]))
        .chain(finale)
        .collect()
}

impl<'a> Game<'a> {
    #[track_caller]
    fn start(server: &'a Server, token: &str, request: Value) -> Self {
        let reply = server.post("/v1/games", token, request);
        assert_eq!(reply.status, 200, "{reply:?}");
        Self { server, token: token.into(), turn: reply.body }
    }

    fn of_puzzle(server: &'a Server, token: &str, puzzle: &Value) -> Self {
        Self::start(server, token, json!({"game": "search", "puzzle": puzzle["id"]}))
    }

    fn path(&self) -> String {
        format!("/v1/games/{}/moves", self.turn["game"])
    }

    fn send(&self, number: u64, action: &Value) -> Reply {
        self.server.post(&self.path(), &self.token, json!({"number": number, "move": action}))
    }

    /// Shows the next word of a scramble, and gives the move that solves it.
    fn next_word(&mut self) -> Value {
        json!({"type": "answer", "text": unscramble(&letters(self.play(&[json!({"type": "next"})])))})
    }

    #[track_caller]
    fn play(&mut self, actions: &[Value]) -> &Value {
        for action in actions {
            let reply = self.send(self.turn["number"].as_u64().unwrap() + 1, action);
            assert_eq!(reply.status, 200, "{reply:?}");
            self.turn = reply.body;
        }
        &self.turn
    }
}
