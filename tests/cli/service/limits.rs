use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Barrier;

use serde_json::{Value, json};

use super::Game;
use crate::support::schema::DESCRIPTION;
use crate::support::server::{Reply, Server, client};
use crate::support::terminal::eventually;

#[track_caller]
fn assert_turned_away(replies: impl Iterator<Item = Reply>) {
    let refused = replies.take(500).find(|reply| reply.status == 429).unwrap();
    assert!(refused.retry_after.unwrap() >= 1);
}

fn connect(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.url["http://".len()..]).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

#[test]
fn malformed_and_oversized_requests_get_a_4xx() {
    let server = Server::for_robots();
    let (puzzle, token) = (server.publish("otter"), server.join("Mole"));
    let mut game = Game::of_puzzle(&server, &token, &puzzle);
    for path in ["/v1/players", "/v1/games", &game.path()] {
        for body in [
            "",
            "{",
            "[]",
            "null",
            "{\"number\":-1}",
            "{\"name\":\"\"}",
            "{\"game\":\"scramble\",\"level\":9}",
            &"[".repeat(5000),
        ] {
            assert_eq!(server.post(path, &token, body).status, 400, "{path} {body}");
        }
        assert_eq!(
            [16_384, 16_385].map(|size| server.post(path, &token, " ".repeat(size)).status),
            [400, 413]
        );
    }
    assert_eq!(
        [server.get("/v1/boards?puzzle=x").status, server.post("/v1/games/x/moves", &token, "{}").status],
        [400, 400]
    );
    assert_eq!(game.play(&[super::claim((0, i64::MAX), (i64::MAX, 0))])["events"][0]["type"], "wrong");
    assert_eq!(server.get("/health").body["status"], "ok");
    assert_eq!(server.get("/v1/openapi.json").body, *DESCRIPTION);
}

#[test]
fn players_addresses_joins_and_open_games_are_limited() {
    let server = Server::start("--player-rate 2 --join-rate 3");
    let token = server.join("Mole");
    assert_turned_away(std::iter::repeat_with(|| {
        server.post("/v1/games", &token, json!({"game": "scramble"}))
    }));
    Game::start(&server, &server.join("Rat"), json!({"game": "scramble"}));
    assert_turned_away(
        (0..).map(|number| server.post("/v1/players", "", json!({"name": format!("Stoat {number}")}))),
    );

    let server = Server::start("--max-open-games 2");
    let token = server.join("Mole");
    let starts = [1, 2, 3, 1]
        .map(|level| server.post("/v1/games", &token, json!({"game": "scramble", "level": level})));
    assert_eq!(starts.each_ref().map(|reply| reply.status), [200, 200, 429, 200]);
    assert_turned_away(starts.into_iter());
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    let from = |server: &Server, number: u32| {
        let forwarded = format!("127.0.0.9, 127.0.1.{}:4711", number % 250);
        server.try_send("/health", &[("X-Forwarded-For", &forwarded)], None).unwrap()
    };
    let direct = Server::start("--address-rate 2");
    assert_turned_away((0..).map(|number| from(&direct, number)));
    let proxied = Server::start("--address-rate 2 --trusted-proxy 127.0.0.1");
    assert!((0..50).all(|number| from(&proxied, number).status == 200));
    assert_turned_away(std::iter::repeat_with(|| from(&proxied, 1)));
}

#[test]
fn a_classroom_behind_one_address_fits_the_defaults() {
    let server = Server::start("");
    let puzzle = server.publish("otter badger weasel stoat");
    // Every pupil has a connection of their own, and all of them send each request at the same moment.
    let together = Barrier::new(40);
    let play = |pupil| {
        let agent = client();
        let post = |path: &str, token: &str, body: Value| {
            together.wait();
            let request = agent
                .post(format!("{}{path}", server.url))
                .header("Authorization", format!("Bearer {token}"));
            let reply = request.content_type("application/json").send(body.to_string());
            let text = reply.and_then(|mut reply| reply.body_mut().read_to_string()).unwrap_or_default();
            serde_json::from_str::<Value>(&text).unwrap_or_default()
        };
        let member = post("/v1/players", "", json!({"name": format!("Pupil {pupil}")}));
        let token = member["token"].as_str().unwrap_or_default();
        let mut turn = post("/v1/games", token, json!({"game": "search", "puzzle": puzzle["id"]}));
        for (number, action) in (1..).zip(super::winning_moves(&puzzle)) {
            turn = post(
                &format!("/v1/games/{}/moves", turn["game"]),
                token,
                json!({"number": number, "move": action}),
            );
        }
        turn
    };
    std::thread::scope(|scope| {
        let pupils: Vec<_> = (0..40).map(|pupil| scope.spawn(move || play(pupil))).collect();
        for pupil in pupils {
            let turn = pupil.join().unwrap();
            assert!(turn["number"] == 4 && turn["standing"].is_object(), "{turn}");
        }
    });
}

#[test]
fn connections_are_capped_and_slow_requests_are_dropped() {
    let server = Server::start("--max-connections 1 --request-seconds 600");
    let _idle = connect(&server, "");
    assert_turned_away([server.get("/health")].into_iter());

    let server = Server::start("--request-seconds 1");
    let requests = ["GET /health HTTP/1.1\r\n", "POST /v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"];
    let [unfinished_head, unfinished_body] =
        requests.map(|request| connect(&server, request)).map(|mut stream| {
            let mut reply = String::new();
            stream.read_to_string(&mut reply).unwrap();
            reply
        });
    assert!(!unfinished_head.contains("200") && unfinished_body.starts_with("HTTP/1.1 408"));
}

#[test]
fn one_address_cannot_hold_every_connection_unless_it_is_a_trusted_proxy() {
    // Forty browsers open six connections each.
    for (options, held, status) in [
        ("", 240, 200),
        ("--address-connections 3", 2, 200),
        ("--address-connections 3", 3, 429),
        ("--address-connections 3 --trusted-proxy 127.0.0.1", 3, 200),
    ] {
        let server = Server::start(&format!("--request-seconds 600 {options}"));
        let connections: Vec<_> = (0..held).map(|_| connect(&server, "")).collect();
        assert_eq!(server.get("/health").status, status, "{held} with {options}");
        drop(connections);
        wait_for_room(&server);
    }
}

fn wait_for_room(server: &Server) {
    eventually(|| match server.try_send("/health", &[], None) {
        Ok(reply) if reply.status == 200 => Ok(()),
        other => Err(format!("{other:?}")),
    });
}

#[test]
fn a_client_that_never_reads_loses_its_connection() {
    let server = Server::start("--max-connections 1 --request-seconds 1 --address-rate 100000 --quiet");
    // The replies come to some 25 MB, far more than the system will hold for a socket.
    let _stalled = connect(&server, &"GET /v1/openapi.json HTTP/1.1\r\n\r\n".repeat(1000));
    wait_for_room(&server);
}

#[test]
fn the_word_bearer_may_be_in_any_case() {
    let server = Server::start("");
    let token = server.join("Mole");
    for (scheme, status) in [("bearer", 200), ("BEARER ", 200), ("Basic", 401)] {
        let header = [("Authorization", &*format!("{scheme} {token}"))];
        assert_eq!(
            server.try_send("/v1/games", &header, Some(r#"{"game":"scramble"}"#)).unwrap().status,
            status
        );
    }
}

#[test]
fn a_move_has_a_largest_size_and_a_game_a_last_move() {
    let server = Server::for_robots();
    let mut game = Game::start(&server, &server.join("Mole"), json!({"game": "scramble"}));
    let answer = |bytes| json!({"type": "answer", "text": "a".repeat(bytes)});
    assert_eq!(game.send(1, &answer(2048)).status, 413);
    // A word is solved, so that there is a score to keep, and the next is in play for all the other moves.
    let solution = game.next_word();
    let score = game.play(&[solution, json!({"type": "next"})])["view"]["score"].clone();
    let last_allowed = game.play(&vec![answer(9); 997]);
    assert_eq!(json!([last_allowed["number"], last_allowed["events"]]), json!([1000, [{"type": "typo"}]]));
    let ending = game.play(&[answer(9)]);
    assert_eq!([&ending["events"][0]["why"], &ending["events"][1]["how"]], ["quit", "quit"]);
    assert_eq!(ending["standing"]["score"]["points"], score);
    assert_eq!(server.ranked(), ["Mole"]);
}

#[test]
fn reads_and_moves_do_not_wait_for_each_other() {
    let server = Server::for_robots();
    let game = Game::of_puzzle(&server, &server.join("Mole"), &server.publish("otter"));
    let reads = ["/", "/v1/puzzles", "/v1/boards", "/v1/stats?player=Mole", "/health"];
    // The first listing of a day publishes its puzzle.
    server.get("/v1/puzzles");

    // While the database is locked a move cannot end, so a read that shared its queue could not either.
    let database = server.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| game.send(1, &json!({"type": "hint"})));
        for _ in 0..3 {
            assert_eq!(reads.map(|path| server.get(path).status), [200; 5]);
        }
        assert!(!waiting.is_finished());
        database.execute_batch("ROLLBACK").unwrap();
        assert_eq!(waiting.join().unwrap().status, 200);
    });
}
