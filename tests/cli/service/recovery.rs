use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::server::Server;
use crate::support::solver::{ends, words};
use crate::support::terminal::eventually;
use crate::support::{Home, Terminal};

fn signal(server: &Server, signal: Signal) {
    kill(Pid::from_raw(server.process.id() as i32), signal).unwrap();
}

/// Plays one game after another until the server goes, and gives each game's token and last acknowledged turn.
fn play_until_killed(
    server: &Server,
    lane: usize,
    puzzle: &Value,
    moves_made: &AtomicUsize,
) -> Vec<(String, Value)> {
    let mut games = Vec::new();
    let mut play = |player| {
        let joined = server.try_send(
            "/v1/players",
            &[],
            Some(&json!({"name": format!("Stoat {lane} x {player}")}).to_string()),
        )?;
        let token = joined.body["token"].as_str().unwrap().to_owned();
        let post = |path: &str, body: Value| {
            server.try_send(path, &[("Authorization", &format!("Bearer {token}"))], Some(&body.to_string()))
        };
        let turn = post("/v1/games", json!({"game": "search", "puzzle": puzzle["id"]}))?.body;
        let path = format!("/v1/games/{}/moves", turn["game"]);
        games.push((token.clone(), turn));
        for (number, action) in (1..).zip(winning_moves(puzzle)) {
            games.last_mut().unwrap().1 = post(&path, json!({"number": number, "move": action}))?.body;
            moves_made.fetch_add(1, Ordering::Relaxed);
        }
        Ok::<_, ureq::Error>(())
    };
    assert!((0..25).try_for_each(&mut play).is_err(), "the server outlived the load");
    games
}

#[test]
fn every_acknowledged_move_and_score_survives_a_kill_under_load() {
    let mut server = Server::for_robots();
    let (puzzle, moves_made) = (server.publish("--theme farm --finale"), AtomicUsize::new(0));
    let games: Vec<_> = std::thread::scope(|scope| {
        let (server, puzzle, moves_made) = (&server, &puzzle, &moves_made);
        let lanes = [0, 1, 2, 3, 4, 5]
            .map(|lane| scope.spawn(move || play_until_killed(server, lane, puzzle, moves_made)));
        eventually(|| {
            (moves_made.load(Ordering::Relaxed) > 250).then_some(()).ok_or("the load is not under way".into())
        });
        signal(server, Signal::SIGKILL);
        lanes.into_iter().flat_map(|lane| lane.join().unwrap()).collect()
    });
    server.kill();
    server.restart();

    let finished = games.iter().filter(|(_, turn)| turn["standing"].is_object()).count();
    assert!(finished > 0 && server.ranked().len() >= finished);
    for (token, turn) in games.iter().cloned() {
        let kept = server
            .try_send(
                &format!("/v1/games/{}", turn["game"]),
                &[("Authorization", &format!("Bearer {token}"))],
                None,
            )
            .unwrap()
            .body;
        let acknowledged = turn["number"].as_u64().unwrap();
        assert!(kept["number"].as_u64().unwrap() >= acknowledged);
        // The move that was in flight is sent again, whether or not it had arrived.
        assert_eq!(
            Game { server: &server, token, turn }.play(&winning_moves(&puzzle)[acknowledged as usize..])["standing"]
                ["type"],
            "ranked"
        );
    }
    assert_eq!(server.ranked().len(), games.len());
}

#[test]
fn a_client_retries_through_a_restart_and_resumes_later() {
    let mut server = Server::for_robots();
    let (puzzle, home) = (server.publish("otter badger"), Home::new().with("WORDYARD_SERVER", &server.url));
    let play = format!("search play {}", puzzle["id"]);
    let mut terminal = Terminal::start(&home, &play);
    terminal.go_on();
    terminal.wait_for("0/2 >");
    server.kill();
    terminal.press(&(ends(&words(&puzzle)[0]) + "\r"));
    server.restart();
    terminal.wait_for("Found otter!");
    terminal.press("quit\r");
    terminal.finish();
    assert!(home.feed(&play, ends(&words(&puzzle)[1])).succeeded().contains("Rank 1 of 1"));
    server.kill();
    home.run(&play).failed(1, &["cannot reach", "try again later"]);
}

#[test]
fn sigterm_stops_the_server_cleanly_and_requests_are_logged_without_tokens() {
    let mut server = Server::start("");
    let token = server.join("Mole");
    Game::start(&server, &token, json!({"game": "scramble"}));
    signal(&server, Signal::SIGTERM);
    assert!(server.process.wait().unwrap().success());
    let log = server.home.read("log");
    assert!(
        log.contains("path=\"/v1/games\" status=200") && log.contains("stopped") && !log.contains(&token),
        "{log}"
    );
}

#[test]
fn ctrl_c_ends_a_game_whose_server_hangs() {
    for (command, ready, keys) in [
        ("search play", "0/2 >", "hint\r"),
        ("search play --mouse", "0/2", "hh"),
        ("scramble play", "Unscramble: ", ""),
    ] {
        let mut server = Server::for_robots();
        let id = server.publish("otter badger")["id"].to_string();
        let home = Home::new().with("WORDYARD_SERVER", &server.url);
        let puzzle = if command.starts_with("search") { &id } else { "" };
        let mut terminal = Terminal::start(&home, &format!("{command} {puzzle}"));
        terminal.go_on();
        terminal.wait_for(ready);
        // In the server's place is a socket that takes connections and never answers.
        server.kill();
        let silent = TcpListener::bind(&server.url["http://".len()..]).unwrap();
        silent.set_nonblocking(true).unwrap();
        terminal.press(keys);
        // In a scramble it is Ctrl-C itself that sends a move.
        let _pending_move =
            (!keys.is_empty()).then(|| eventually(|| silent.accept().map_err(|error| error.to_string())));
        terminal.press("\x03");
        terminal.wait_for("interrupted");
    }
}
