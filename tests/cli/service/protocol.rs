//! A client that does not ask for the second protocol gets only what the client of release 0.1.0 can read.

use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::server::Server;

fn send_as_new_client(server: &Server, token: &str, path: &str, body: Option<Value>) -> Value {
    let headers = [("Authorization", &*format!("Bearer {token}")), ("Wordyard-Protocol", "2")];
    server.try_send(path, &headers, body.map(|body| body.to_string()).as_deref()).unwrap().body
}

#[test]
fn new_events_and_reasons_go_only_to_clients_that_ask() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger weasel --message 'Well dug'");
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &puzzle);
    let path = format!("/v1/games/{}", game.turn["game"]);
    game.play(&winning_moves(&puzzle)[..3]);

    assert_eq!(game.play(&[json!({"type": "finale_words", "answer": "dug"})])["events"], json!([]));
    assert_eq!(send_as_new_client(&server, &game.token, &path, None)["events"][0]["type"], "finale_locked");
    assert_eq!(game.play(&[json!({"type": "give_up"})])["standing"]["reason"], "practice");
    assert_eq!(send_as_new_client(&server, &game.token, &path, None)["standing"]["reason"], "gave_up");
}

#[test]
fn an_old_client_is_told_of_a_language_that_it_spells_rightly() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    for (options, old, new) in [
        ("Bär --language de", json!("de"), "de"),
        ("Bär --language de --accents keep", json!(null), "de"),
        ("שלום --language he", json!(null), "he"),
    ] {
        let request = json!({"game": "search", "puzzle": server.publish(options)["id"]});
        assert_eq!(Game::start(&server, &token, request.clone()).turn["view"]["language"], old);
        assert_eq!(send_as_new_client(&server, &token, "/v1/games", Some(request))["view"]["language"], new);
    }
}

#[test]
fn a_daily_by_clues_has_its_list_for_an_old_client() {
    let server = Server::for_robots();
    let request = json!({"game": "search", "puzzle": server.publish("--theme farm")["id"]});
    let mut shown = Vec::new();
    for day in 1..=7 {
        server.sql(&format!("UPDATE puzzles SET daily = '2001-01-0{day}'"));
        let [old, new] = ["Old", "New"].map(|age| server.join(&format!("{age} {day}")));
        assert_eq!(Game::start(&server, &old, request.clone()).turn["view"]["show"], "words");
        shown.push(
            send_as_new_client(&server, &new, "/v1/games", Some(request.clone()))["view"]["show"].clone(),
        );
    }
    assert!(shown.contains(&json!("clues")) && shown.contains(&json!("words")), "{shown:?}");
}
