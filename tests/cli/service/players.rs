//! Personal codes, signing in and out, and who may see names.

use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::schema::DESCRIPTION;
use crate::support::server::{Reply, Server};
use crate::support::{Home, Terminal};

const WRONG: &str = "c2c-2c2-c2c";

/// Gives the token and the code.
fn join(server: &Server, name: &str) -> (String, String) {
    let reply = server.post("/v1/players", "", json!({"name": name, "invite": "class-4b"}));
    (text(&reply, "token"), text(&reply, "code"))
}

#[track_caller]
fn text(reply: &Reply, field: &str) -> String {
    reply.body[field].as_str().unwrap_or_else(|| panic!("{reply:?}")).to_owned()
}

#[track_caller]
fn code_in(output: &str) -> String {
    output.split_once("personal code is ").unwrap_or_else(|| panic!("{output}")).1[..11].to_owned()
}

/// With no name in its environment, but a login name.
fn nameless() -> Home {
    Home::new().with("WORDYARD_PLAYER", "").with("LOGNAME", "jsmith")
}

#[test]
fn a_name_and_its_code_go_on_with_a_game_on_another_device() {
    let server = Server::for_robots();
    let (puzzle, (first, code)) = (server.publish("otter badger"), join(&server, "Water Rat"));
    let moves = winning_moves(&puzzle);
    Game::of_puzzle(&server, &first, &puzzle).play(&moves[..1]);

    let reply = server.sign_in("water rat", &code.to_uppercase().replace('-', " "));
    assert_eq!(reply.body["name"], "Water Rat");
    let second = text(&reply, "token");
    assert_eq!(Game::of_puzzle(&server, &second, &puzzle).play(&moves[1..])["standing"]["type"], "ranked");
    assert_eq!(server.ranked(), ["Water Rat"]);

    assert_eq!([0, 1].map(|_| server.ask("DELETE", "/v1/sessions", &first).status), [200, 200]);
    assert_eq!(server.ask("GET", "/v1/me", &first).body["code"], "no_token");
    assert_eq!(server.post("/v1/players", "", json!({"name": "Water Rat", "token": first})).status, 409);
    assert_eq!(server.ask("GET", "/v1/me", &second).body, json!({"name": "Water Rat", "has_code": true}));
    assert_eq!(server.ask("POST", "/v1/me/code", &second).status, 409);

    let stored = super::class::stored_text(&server);
    assert!(stored.contains("Water Rat"));
    assert!(![&code, &code.replace('-', ""), &second].iter().any(|secret| stored.contains(*secret)));
    server.home.ok("scores ban 'Water Rat'");
    assert_eq!(server.sign_in("Water Rat", &code).status, 403);
}

#[test]
fn a_join_that_is_sent_twice_gives_the_same_code() {
    let server = Server::start("");
    let request = json!({"name": "Mole", "token": "a".repeat(32)});
    let [first, second] = [0, 1].map(|_| text(&server.post("/v1/players", "", &request), "code"));
    assert_eq!(first, second);
    assert_eq!(server.sign_in("Mole", &first).status, 201);
}

#[test]
fn a_closed_server_shows_no_name_on_any_route_without_a_token() {
    let server = Server::start("--invite class-4b --floor-ms 0");
    let (puzzle, (token, _)) = (server.publish("otter --title 'For Philippa'"), join(&server, "Philippa"));
    let mut game = Game::of_puzzle(&server, &token, &puzzle);
    game.play(&winning_moves(&puzzle));
    let id = puzzle["id"].as_str().unwrap();
    let queries = [String::new(), format!("?puzzle={id}"), "?game=search".into(), "?player=philippa".into()];
    let bodies = [json!({}), json!({"name": "philippa"}), json!({"name": "philippa", "code": WRONG})];
    let mut walked = 0;
    for (path, methods) in DESCRIPTION["paths"].as_object().unwrap() {
        let path = path.replace("{game}", &game.turn["game"].to_string());
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            for (query, body) in queries.iter().zip(bodies.iter().cycle()) {
                for headers in [&[][..], &[("Authorization", "Bearer made-up")]] {
                    let body = (method == "POST").then(|| body.to_string());
                    let reply =
                        server.try_method(&method, &format!("{path}{query}"), headers, body.as_deref());
                    let reply = reply.unwrap().body.to_string().to_lowercase();
                    assert!(!reply.contains("philippa"), "{method} {path}{query}");
                }
            }
            walked += 1;
        }
    }
    assert!(walked >= 14);
    for path in ["/v1/boards", "/v1/puzzles", "/v1/stats?player=philippa"] {
        assert_eq!(server.get(path).body["code"], "no_token");
        assert!(
            server.ask("GET", path, &token).body.to_string().to_lowercase().contains("philippa"),
            "{path}"
        );
    }
    // Nor does a refusal tell who has joined.
    assert_eq!(server.sign_in("Philippa", WRONG).body, server.sign_in("Nobody", WRONG).body);
    assert_eq!(server.sign_in("Nobody", WRONG).body["code"], "wrong_code");

    let public = Server::start("--invite class-4b --public-boards");
    assert_eq!(
        ["/v1/boards", "/v1/puzzles", "/v1/stats?player=a"].map(|path| public.get(path).status),
        [200; 3]
    );
}

#[test]
fn guessing_is_limited_and_locks_out_nobody_who_is_signed_in() {
    let server = Server::start("--trusted-proxy 127.0.0.1 --address-rate 100000");
    let from = |address: u32, name: &str, code: &str| {
        let (address, body) = (format!("127.0.1.{address}"), json!({"name": name, "code": code}).to_string());
        server.try_send("/v1/sessions", &[("X-Forwarded-For", &address)], Some(&body)).unwrap()
    };
    let tries = |address, name| (0..200).take_while(|_| from(address, name, WRONG).status == 403).count();
    let [(token, code), (_, rat), (_, toad)] = ["Mole", "Rat", "Toad"].map(|name| join(&server, name));

    assert_eq!([tries(1, "Mole"), tries(1, "Nobody")], [10, 10]);
    assert!(from(1, "Mole", &code).retry_after.is_some());
    assert_eq!([from(1, "Rat", &rat).status, from(2, "Mole", &code).status], [201, 201]);
    assert_eq!([2, 3, 4].map(|address| tries(address, "Mole")), [10, 10, 0]);
    Game::start(&server, &token, json!({"game": "scramble"}));

    // One child goes on to use up the school's address. Classmates still sign in, even after a slip.
    let spray = (0..200).take_while(|number| from(1, &format!("Stoat {number}"), WRONG).status == 403);
    assert_eq!(spray.count(), 80);
    assert_eq!([from(1, "Rat", WRONG).status, from(1, "Rat", &rat).status], [429, 201]);
    assert_eq!([WRONG, WRONG, WRONG, &toad].map(|code| from(1, "Toad", code).status), [429; 4]);
    assert_eq!(server.ask("GET", "/v1/me", &token).status, 200);

    let renewed = super::class::codes(&server.home.ok("scores player code Mole"));
    assert_eq!(from(1, "Mole", &renewed[0].1).status, 201);
}

#[test]
fn a_player_from_0_2_0_is_given_one_code_and_keeps_their_token() {
    let home = Home::new().with("WORDYARD_DB", "server.db");
    home.write("server.db", include_bytes!("../../fixtures/released/0.2.0/server.db"));
    let server = Server::start_in(home, "--invite class-4b");
    let first = include_str!("../../fixtures/released/0.2.0/server-games.json").lines().next().unwrap();
    let game: Value = serde_json::from_str(first).unwrap();
    let token = game["token"].as_str().unwrap();
    let profile = server.ask("GET", "/v1/me", token);
    let name = text(&profile, "name");
    assert_eq!(profile.body["has_code"], false);
    assert_eq!(server.sign_in(&name, "").body["code"], "wrong_code");

    let code = text(&server.ask("POST", "/v1/me/code", token), "code");
    for token in [token, &text(&server.sign_in(&name, &code), "token")] {
        let turn = server.ask("GET", &format!("/v1/games/{}", game["turn"]["game"]), token).body;
        assert_eq!(turn["number"], game["turn"]["number"]);
        assert_eq!(server.ask("GET", "/v1/boards", token).status, 200);
    }
}

#[test]
fn an_invitation_is_never_empty_and_the_first_line_says_who_may_join() {
    let serve = "scores serve --listen 127.0.0.1:0";
    Home::new().with("WORDYARD_INVITE", "").run(serve).failed(2, &["empty", "WORDYARD_INVITE"]);
    Home::new().run(&format!("{serve} --invite ' '")).failed(2, &["empty"]);
    assert!(Server::start("").home.read("log").starts_with("Anyone "));
    let server = Server::start("--invite class-4b");
    assert!(server.home.read("log").starts_with("Only those with the invitation"));
    let join = |name, invite| server.post("/v1/players", "", json!({"name": name, "invite": invite})).status;
    assert_eq!(
        [join("Mole", "Class-4b"), join("Rat", "class 4B "), join("Toad", "class-4c")],
        [201, 201, 403]
    );
}

#[test]
fn the_terminal_shows_a_code_once_and_signs_in_and_out_with_it() {
    let (server, school, home) = (Server::start("--invite class-4b"), nameless(), nameless());
    let url = &server.url;
    let join = format!("scores join {url} --player Mole");
    let code = code_in(&school.ok(&format!("{join} --invite class-4b")));
    assert!(!school.ok(&join).contains(&code));

    home.run(&format!("scores --server {url}")).failed(1, &["--code"]);
    home.run(&format!("{join} --invite class-4b")).failed(1, &["taken", "--code"]);
    home.run(&format!("{join} --code {WRONG}")).failed(1, &["do not go together"]);
    home.ok(&format!("{join} --code {code}"));
    home.ok(&format!("scores --server {url}"));
    assert!(home.ok(&format!("scores stats --server {url}")).starts_with("Mole"));
    let mut terminal = Terminal::start(&home, &format!("play --server {url}"));
    terminal.wait_for("Mole");
    terminal.wait_for_menu();
    terminal.press("\x04");
    terminal.finish();

    school.ok(&format!("scores sign-out {url}"));
    school.run(&format!("search play --daily --server {url} --player Mole")).failed(1, &["--code"]);
    let count = "SELECT count(*) FROM tokens";
    assert_eq!(server.database().query_row(count, [], |row| row.get::<_, i64>(0)).unwrap(), 1);

    // A player who has no code gets one before the token goes.
    server.sql("UPDATE players SET code_hash = NULL");
    assert_eq!(server.sign_in("Mole", &code_in(&home.ok(&format!("scores sign-out {url}")))).status, 201);
}

#[test]
fn a_login_name_is_never_sent_to_a_server() {
    let (server, home) = (Server::start(""), nameless());
    let play = format!("search play --daily --server {}", server.url);
    for command in
        [&play, &format!("scores join {}", server.url), &format!("scores stats --server {}", server.url)]
    {
        home.run(command).failed(2, &["--player"]);
    }
    assert!(!server.home.read("log").contains("/v1/"));

    let mut terminal = Terminal::start(&home, &format!("scores join {}", server.url));
    terminal.wait_for("Your name");
    terminal.press("?\r");
    terminal.wait_for("Try again");
    terminal.press("Otter\r");
    assert!(terminal.finish().contains("You are Otter"));
    home.ok(&play);

    let other = nameless();
    let mut terminal = Terminal::start(&other, &format!("play --server {}", server.url));
    terminal.wait_for("Your name");
    terminal.press("Badger\r");
    terminal.go_on();
    terminal.wait_for_menu();
    terminal.press("\x04");
    terminal.finish();
    let stored = super::class::stored_text(&server);
    assert!(stored.contains("Badger") && !stored.contains("jsmith"));
}

#[test]
fn a_name_that_differs_by_a_space_does_not_play_as_the_other() {
    let (server, home) = (Server::start(""), Home::new());
    let play =
        |name| home.run(&format!("search play --daily --quiet --server {} --player {name}", server.url));
    assert_eq!(server.sign_in("Jo Ann", &code_in(&play("'Jo Ann'").stderr)).status, 201);
    play("Joann").failed(1, &["\"Jo Ann\"", "--player 'Joann 2'"]);
    home.run(&format!("scores join {} --player Joann", server.url)).failed(1, &["\"Jo Ann\""]);
    play("'Joann 2'").succeeded();
    let again = play("'jo ann'");
    assert!(!again.stderr.contains("code"));
    again.succeeded();
}

#[test]
fn a_name_signs_in_without_its_accents() {
    let server = Server::start("");
    let (_, code) = join(&server, "Zoë O'Neil");
    assert_eq!(server.sign_in("zoe oneil", &code).body["name"], "Zoë O'Neil");
    assert_eq!(server.sign_in("zoe oneil", WRONG).body["code"], "wrong_code");
}

#[test]
fn a_shared_terminal_says_who_is_still_signed_in_and_who_plays() {
    let (server, home) = (Server::start(""), nameless());
    let (url, puzzle) = (&server.url, server.publish("otter"));
    let id = puzzle["id"].as_str().unwrap();
    for name in ["Mole", "Rat", "Toad"] {
        home.ok(&format!("scores join {url} --player {name}"));
    }
    home.ok(&format!("scores sign-out {url} --player Toad"));
    assert!(home.ok(&format!("scores sign-out {url} --player Rat")).contains("Mole is still signed in"));
    let run = home.feed(&format!("search play {id} --server {url}"), "quit\n");
    assert!(run.stderr.contains("Playing as Mole."), "{}", run.stderr);
    assert!(server.home.ok(&format!("scores register {id}")).ends_with("Not started: Rat, Toad\n"));
}
