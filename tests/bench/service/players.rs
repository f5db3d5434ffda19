//! Players who solve puzzles on a fixed schedule. A move's time counts from when it was due, so falling behind shows.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::server::{self, Server, agent};

pub const PLAYERS: u32 = 200;
/// The time for the players' threads to start, before the first move is due.
pub const LEAD_IN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Load {
    /// Moves a second, from all of the players together.
    pub rate: u32,
    pub seconds: u32,
}

impl Load {
    pub fn moves(self) -> u32 {
        self.rate * self.seconds
    }

    /// When players who have fallen behind give up.
    pub fn longest(self) -> Duration {
        LEAD_IN + 2 * Duration::from_secs(self.seconds.into())
    }
}

pub struct Player {
    agent: ureq::Agent,
    url: String,
    address: String,
    authorization: String,
}

#[derive(Default)]
pub struct Played {
    pub times: Vec<Duration>,
    pub games: Vec<Acknowledged>,
}

/// How far the server said that a game had got.
pub struct Acknowledged {
    authorization: String,
    path: String,
    pub moves: u64,
}

impl Player {
    /// Each `number` has an address of its own, in the block that is set aside for benchmarks. It is only named in a header.
    pub fn join(server: &Server, number: u32) -> Result<Self> {
        let address = format!("198.18.{}.{}", number / 250, number % 250 + 1);
        let mut player =
            Self { agent: agent(), url: server.url.clone(), address, authorization: String::new() };
        let member: Value = serde_json::from_slice(
            &player.post("/v1/players", &json!({"name": format!("Stoat {number}")}))?,
        )?;
        player.authorization = format!("Bearer {}", member["token"].as_str().context("no token")?);
        Ok(player)
    }

    /// The reply is not parsed, to leave the processor to the server.
    pub fn post(&self, path: &str, body: &Value) -> Result<Vec<u8>> {
        let request = self.agent.post(format!("{}{path}", self.url));
        let request =
            request.header("Authorization", &self.authorization).header("X-Forwarded-For", &self.address);
        server::body(request.send(body.to_string())?)
    }

    /// Starts a game, and gives its path.
    pub fn start(&self, request: &Value) -> Result<String> {
        let turn: Value = serde_json::from_slice(&self.post("/v1/games", request)?)?;
        Ok(format!("/v1/games/{}", turn["game"]))
    }
}

/// A player who solves one puzzle after another.
pub struct Solver<'a> {
    player: Player,
    puzzles: &'a [Value],
    next_puzzle: usize,
    /// The words still to claim in the last of `played.games`.
    words_left: &'a [Value],
    played: Played,
}

impl Solver<'_> {
    fn start_if_done(&mut self) -> Result<()> {
        if self.words_left.is_empty() {
            let puzzle = &self.puzzles[self.next_puzzle % self.puzzles.len()];
            let path = self.player.start(&json!({"game": "search", "puzzle": puzzle["id"]}))?;
            self.played.games.push(Acknowledged {
                authorization: self.player.authorization.clone(),
                path,
                moves: 0,
            });
            self.words_left = puzzle["words"].as_array().context("no words")?;
            self.next_puzzle += 1;
        }
        Ok(())
    }

    fn claim_word(&mut self) -> Result<()> {
        let game = self.played.games.last_mut().context("no game")?;
        let word = self.words_left.split_off_first().context("no word")?;
        self.player
            .post(&format!("{}/moves", game.path), &json!({"number": game.moves + 1, "move": claim(word)}))?;
        game.moves += 1;
        Ok(())
    }

    fn play(&mut self, number: u32, load: Load, began: Instant) -> Result<()> {
        for turn in (number..load.moves()).step_by(PLAYERS as usize) {
            if began.elapsed() > load.longest() {
                break;
            }
            let due = began + LEAD_IN + Duration::from_secs(1) * turn / load.rate;
            thread::sleep(due.saturating_duration_since(Instant::now()));
            self.claim_word()?;
            self.played.times.push(due.elapsed());
            self.start_if_done()?;
        }
        Ok(())
    }
}

fn claim(word: &Value) -> Option<Value> {
    let (direction, reach) = (word["direction"].as_str()?, word["length"].as_i64()? - 1);
    let end = |name, forwards, backwards| {
        Some(
            word[name].as_i64()?
                + reach * (direction.contains(forwards) as i64 - direction.contains(backwards) as i64),
        )
    };
    Some(
        json!({"type": "claim", "from": {"row": word["row"], "col": word["col"]}, "to": {"row": end("row", 'S', 'N')?, "col": end("col", 'E', 'W')?}}),
    )
}

/// Each player begins partway into a puzzle, so that they do not all finish in the same second.
pub fn join<'a>(server: &Server, puzzles: &'a [Value]) -> Result<Vec<Solver<'a>>> {
    let mut solvers = Vec::new();
    for number in 0..PLAYERS {
        let player = Player::join(server, number)?;
        let next_puzzle = number as usize % 4;
        let mut solver = Solver { player, puzzles, next_puzzle, words_left: &[], played: Played::default() };
        solver.start_if_done()?;
        for _ in 0..number as usize % solver.words_left.len() {
            solver.claim_word()?;
        }
        solvers.push(solver);
    }
    Ok(solvers)
}

/// A player stops at the first request that fails, which shows as moves that were not made.
pub fn play(mut solvers: Vec<Solver>, load: Load) -> Played {
    let began = Instant::now();
    thread::scope(|scope| {
        for (number, solver) in (0..).zip(&mut solvers) {
            scope.spawn(move || _ = solver.play(number, load, began));
        }
    });
    let mut all = Played::default();
    for Solver { played, .. } in solvers {
        all.times.extend(played.times);
        all.games.extend(played.games);
    }
    all
}

pub fn moves_lost(server: &Server, played: &Played) -> Result<u64> {
    let agent = agent();
    let mut lost = 0;
    for (number, game) in played.games.iter().enumerate() {
        let request =
            agent.get(format!("{}{}", server.url, game.path)).header("Authorization", &game.authorization);
        let request = request.header("X-Forwarded-For", format!("198.19.0.{}", number % 250 + 1));
        let turn: Value = serde_json::from_slice(&server::body(request.call()?).context("a game was lost")?)?;
        lost += game.moves.saturating_sub(turn["number"].as_u64().context("no number")?);
    }
    Ok(lost)
}
