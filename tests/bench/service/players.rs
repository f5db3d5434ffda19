//! Players who solve puzzles on a fixed schedule. A move's time counts from when it was due, so falling behind shows.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::server::{self, Server, agent};

pub const PLAYERS: u32 = 200;
/// The time in which players begin their first games, before any move is timed.
pub const WARM_UP: Duration = Duration::from_secs(3);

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
        WARM_UP + 2 * Duration::from_secs(self.seconds.into())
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

    fn play(
        &self,
        number: u32,
        puzzles: &[Value],
        load: Load,
        began: Instant,
        played: &mut Played,
    ) -> Result<()> {
        let due_at = |turn| began + WARM_UP + Duration::from_secs(1) * turn / load.rate;
        let mut schedule = (number..load.moves()).step_by(PLAYERS as usize).map(due_at);
        // Players start partway into a puzzle, so that they do not all finish in the same second.
        let mut head_start = u64::from(number % 18);
        for puzzle in puzzles.iter().cycle().skip(number as usize % 4) {
            let path = self.start(&json!({"game": "search", "puzzle": puzzle["id"]}))?;
            let moves_path = format!("{path}/moves");
            played.games.push(Acknowledged { authorization: self.authorization.clone(), path, moves: 0 });
            for (move_number, word) in (1..).zip(puzzle["words"].as_array().context("no words")?) {
                let body = json!({"number": move_number, "move": claim(word)});
                if move_number <= head_start {
                    self.post(&moves_path, &body)?;
                } else {
                    let Some(due) = schedule.next().filter(|_| began.elapsed() < load.longest()) else {
                        return Ok(());
                    };
                    thread::sleep(due.saturating_duration_since(Instant::now()));
                    self.post(&moves_path, &body)?;
                    played.times.push(due.elapsed());
                }
                played.games.last_mut().context("no game")?.moves = move_number;
            }
            head_start = 0;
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

pub fn join(server: &Server) -> Result<Vec<Player>> {
    (0..PLAYERS).map(|number| Player::join(server, number)).collect()
}

/// A player stops at the first request that fails, which shows as moves that were not made.
pub fn play(players: Vec<Player>, puzzles: &[Value], load: Load) -> Played {
    let began = Instant::now();
    let mut each: Vec<Played> = players.iter().map(|_| Played::default()).collect();
    thread::scope(|scope| {
        for ((number, player), played) in (0..).zip(&players).zip(&mut each) {
            scope.spawn(move || _ = player.play(number, puzzles, load, began, played));
        }
    });
    let mut all = Played::default();
    for played in each {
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
