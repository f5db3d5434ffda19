//! A bounded load on a real score server on loopback, with a million scores already stored.
//!
//! `cargo bench --bench service -- 2000` offers 2,000 moves a second instead of 1,000.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

const PLAYERS: u32 = 200;
const SECONDS: u32 = 10;
const PUZZLES: usize = 100;
const STORED_SCORES: u32 = 1_000_000;

struct Server(Child, String);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn wordyard(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordyard"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_clear()
        .env("WORDYARD_DB", "scores.db")
        .stdout(Stdio::piped());
    command
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(20))).build().into()
}

/// A tenth of the scores are on the first puzzle's board, and the rest are spread evenly.
fn store_scores(database: &Path) -> Result<()> {
    Ok(rusqlite::Connection::open(database)?.execute_batch(&format!(
        "INSERT INTO boards (venue, game, key, title) SELECT 'server', 'search', id, title FROM puzzles ORDER BY rowid;
         CREATE TEMP TABLE numbers AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {STORED_SCORES}) SELECT i FROM n;
         INSERT INTO players (venue, name, name_key) SELECT 'server', 'old' || i, 'old' || i FROM numbers WHERE i <= 100000;
         INSERT INTO scores (board_id, player_id, merit, hints)
         SELECT iif(i <= 100000, 1, 1 + i % {PUZZLES}), 1 + i * 7 / 3 % 100000, 20000 + i * 7919 % 600000, 0 FROM numbers;"
    ))?)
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

/// Solves puzzles on a fixed schedule. A move's time counts from when it was due, so falling behind shows.
fn play(url: &str, player: u32, puzzles: &[Value], start: Instant, rate: u32) -> Result<Vec<Duration>> {
    let agent = agent();
    let member: Value = agent
        .post(format!("{url}/v1/players"))
        .send_json(json!({"name": format!("new {player}")}))?
        .body_mut()
        .read_json()?;
    let token = format!("Bearer {}", member["token"].as_str().context("no token")?);
    let post = |path: &str, body: Value| -> Result<Value> {
        Ok(agent
            .post(format!("{url}{path}"))
            .header("Authorization", &token)
            .send_json(body)?
            .body_mut()
            .read_json()?)
    };
    let mut schedule = (player..rate * SECONDS)
        .step_by(PLAYERS as usize)
        .map(|turn| start + Duration::from_secs(1) * turn / rate);
    let mut times = Vec::new();
    // Players start partway into a puzzle, so that they do not all finish in the same second.
    let mut head_start = player as usize % 18;
    for puzzle in puzzles.iter().cycle().skip(player as usize % 4) {
        let path = format!(
            "/v1/games/{}/moves",
            post("/v1/games", json!({"game": "search", "puzzle": puzzle["id"]}))?["game"]
        );
        for (number, word) in (1..).zip(puzzle["words"].as_array().context("no words")?) {
            let body = json!({"number": number, "move": claim(word)});
            if number <= head_start {
                post(&path, body)?;
                continue;
            }
            let Some(due) = schedule.next().filter(|_| start.elapsed().as_secs() < 3 * u64::from(SECONDS))
            else {
                return Ok(times);
            };
            thread::sleep(due.saturating_duration_since(Instant::now()));
            post(&path, body)?;
            times.push(due.elapsed());
        }
        head_start = 0;
    }
    Ok(times)
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    format!("median {:.1} ms, p99 {:.1} ms, worst {:.1} ms", at(50), at(99), at(100))
}

fn main() -> Result<()> {
    let rate: u32 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    let folder = tempfile::tempdir()?;
    let generate = format!(
        "search generate --theme animals --size 15 --difficulty hard --seed 1 --count {PUZZLES} -o all.json"
    );
    [&generate, "scores publish all.json"]
        .into_iter()
        .try_for_each(|arguments| wordyard(folder.path(), arguments).output().map(drop))?;
    let puzzles: Vec<Value> = std::fs::read_to_string(folder.path().join("all.json"))?
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?;
    store_scores(&folder.path().join("scores.db"))?;

    // All of the players share one address, and play faster than people do.
    let serve = "scores serve --listen 127.0.0.1:0 --address-rate 100000 --player-rate 1000 --join-rate 1000 --floor-ms 0";
    let log = std::fs::File::create(folder.path().join("log"))?;
    let mut server = Server(wordyard(folder.path(), serve).stderr(log).spawn()?, String::new());
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut server.1)?;
    let url = server.1.trim().trim_start_matches("Listening on ");

    let (start, puzzles) = (Instant::now() + Duration::from_secs(3), &puzzles);
    let times = thread::scope(|scope| {
        let players: Vec<_> =
            (0..PLAYERS).map(|player| scope.spawn(move || play(url, player, puzzles, start, rate))).collect();
        players
            .into_iter()
            .map(|player| player.join().ok().context("a player panicked")?)
            .collect::<Result<Vec<_>>>()
    })?;
    let times = times.concat();
    println!(
        "{PLAYERS} players, {:.0} moves a second: {}",
        times.len() as f64 / start.elapsed().as_secs_f64(),
        percentiles(times)
    );

    let (agent, busiest) = (agent(), puzzles[0]["id"].as_str().context("no ID")?);
    let queries = [
        ("the busiest board", format!("/v1/boards?puzzle={busiest}")),
        ("one player's scores", "/v1/boards?player=old5".into()),
        ("50 boards", "/v1/boards".into()),
        ("the web page", "/".into()),
    ];
    for (name, path) in queries {
        let timed = |_| {
            let started = Instant::now();
            agent.get(format!("{url}{path}")).call()?.body_mut().read_to_vec()?;
            anyhow::Ok(started.elapsed())
        };
        println!(
            "{name}, with {STORED_SCORES} scores stored: {}",
            percentiles((0..100).map(timed).collect::<Result<_>>()?)
        );
    }
    Ok(())
}
