//! Clients that get in the players' way. Each stops when the players do, or at a deadline.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};

use super::players::{PLAYERS, Player};
use super::server::{Server, agent, body};

/// Of each kind: one that never finishes its request, and one that never reads its replies.
const STALLED_CONNECTIONS: usize = 50;
/// Requests a second that a flooder tries for, which is five times what its address may send.
const FLOOD_RATE: u32 = 2000;
/// Each of the reads has a client that asks for it this often, or as often as the server can answer.
const READ_RATE: u32 = 20;
/// The most moves that a scramble may have is 1,000.
const SHUFFLES: u32 = 998;

pub fn reads(puzzles: &[Value]) -> [(&'static str, String); 5] {
    let busiest = puzzles[0]["id"].as_str().unwrap_or_default();
    [
        ("The busiest board", format!("/v1/boards?puzzle={busiest}")),
        ("One player's scores", "/v1/boards?player=old5".into()),
        ("Fifty boards", "/v1/boards".into()),
        ("The list of puzzles", "/v1/puzzles".into()),
        ("The web page", "/".into()),
    ]
}

fn stall(server: &Server) -> Result<Vec<TcpStream>> {
    let unread = "GET /v1/openapi.json HTTP/1.1\r\nX-Forwarded-For: 198.19.1.1\r\n\r\n".repeat(200);
    let mut streams = Vec::new();
    for request in ["POST /v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{", &unread] {
        for _ in 0..STALLED_CONNECTIONS {
            let mut stream = TcpStream::connect(server.url.trim_start_matches("http://"))?;
            stream.write_all(request.as_bytes())?;
            streams.push(stream);
        }
    }
    Ok(streams)
}

/// Begins a game that takes as long as any to replay, and gives the request that resumes it.
fn long_game(player: &Player) -> Result<Value> {
    let request = json!({"game": "scramble", "level": 5});
    let path = format!("{}/moves", player.start(&request)?);
    for number in 1..=1 + SHUFFLES {
        player.post(
            &path,
            &json!({"number": number, "move": {"type": if number == 1 { "next" } else { "shuffle" }}}),
        )?;
        // To stay within the player's rate.
        thread::sleep(Duration::from_millis(2));
    }
    Ok(request)
}

/// Runs `work` among the nuisances, and says what they did.
pub fn during<T>(
    server: &Server,
    puzzles: &[Value],
    at_most: Duration,
    work: impl FnOnce() -> T,
) -> Result<(T, String)> {
    let flooder = Player::join(server, PLAYERS)?;
    let resume = long_game(&flooder)?;
    let stalled = stall(server)?;
    let is_done = AtomicBool::new(false);
    let began = Instant::now();
    let repeat = |rate: u32, count: &AtomicU32, request: &dyn Fn() -> bool| {
        for turn in 0.. {
            if is_done.load(Ordering::Relaxed) || began.elapsed() > at_most {
                break;
            }
            thread::sleep((Duration::from_secs(1) * turn / rate).saturating_sub(began.elapsed()));
            count.fetch_add(u32::from(request()), Ordering::Relaxed);
        }
    };
    let [flooded, read] = [0, 0].map(AtomicU32::new);
    let outcome = thread::scope(|scope| {
        let flood = || {
            // Most of these are refused.
            _ = flooder.post("/v1/games", &resume);
            true
        };
        let (repeat, flooded, read) = (&repeat, &flooded, &read);
        scope.spawn(move || repeat(FLOOD_RATE, flooded, &flood));
        for (number, (_, path)) in (2..).zip(reads(puzzles)) {
            let agent = agent();
            let get = move || {
                let request = agent
                    .get(format!("{}{path}", server.url))
                    .header("X-Forwarded-For", format!("198.19.1.{number}"));
                request.call().is_ok_and(|reply| body(reply).is_ok())
            };
            scope.spawn(move || repeat(READ_RATE, read, &get));
        }
        let outcome = work();
        is_done.store(true, Ordering::Relaxed);
        outcome
    });
    let account = format!(
        "{} connections stalled, a flooder asked {} times for a game of {SHUFFLES} shuffles, and {} reads were answered",
        stalled.len(),
        flooded.into_inner(),
        read.into_inner()
    );
    Ok((outcome, account))
}
