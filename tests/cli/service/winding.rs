//! Winding boards on a server.

use serde_json::{Value, json};

use super::Game;
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::{typed_words, words};

/// FLOWER, BUTTER and GLOVE can be traced on any board of these, and are no answers.
const FLOWERS: &str = "sunflower buttercup foxglove daisy tulip --layout winding --title Garden";

fn word<'a>(board: &'a Value, text: &str) -> &'a Value {
    words(board).iter().find(|word| word["text"] == text).unwrap()
}

/// The cells of a word of a puzzle file, as the API has them.
fn cells(word: &Value) -> Vec<Value> {
    word["cells"].as_array().unwrap().iter().map(|cell| json!({"row": cell[0], "col": cell[1]})).collect()
}

fn trace(cells: &[Value], unfinished: bool) -> Value {
    json!({"type": "trace", "cells": cells, "unfinished": unfinished})
}

fn typed(text: &str) -> Value {
    json!({"type": "word", "text": text})
}

/// Makes a move, and gives the types of its events. The reply may tell nothing of a word that is neither found nor
/// hinted, and only the cells of one that is hinted.
#[track_caller]
fn play(game: &mut Game, board: &Value, action: Value) -> Vec<String> {
    let turn = game.play(&[action]);
    assert_keeps_secrets(turn, board);
    turn["events"].as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap().into()).collect()
}

#[track_caller]
fn assert_keeps_secrets(turn: &Value, board: &Value) {
    let shown = turn["view"]["words"].as_array().unwrap();
    let text = turn.to_string().to_uppercase();
    let mut untold = turn.clone();
    for (position, view) in shown.iter().enumerate() {
        if !view["found"].is_null() {
            untold["view"]["words"][position] = Value::Null;
            continue;
        }
        assert!(view["span"].is_null() && view["lengths"] == json!([]), "{view}");
        let fields = untold["view"]["words"][position].as_object_mut().unwrap();
        fields.retain(|name, _| !["hinted_cells", "hinted_path"].contains(&name.as_str()));
    }
    assert!(!untold.to_string().contains("\"row\"") && !text.contains("\"SEED\":"), "{turn}");
    for word in words(board) {
        let is_found = shown.iter().any(|view| view["answer"] == word["answer"] && !view["found"].is_null());
        assert!(is_found || !text.contains(word["answer"].as_str().unwrap()), "{turn}");
    }
}

/// The fields of this name that the view's words have.
fn hinted(game: &Game, field: &str) -> Vec<Value> {
    game.turn["view"]["words"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|word| word.get(field).cloned())
        .collect()
}

#[test]
fn a_board_is_played_to_its_end_across_a_restart_and_no_reply_gives_a_word_away() {
    let mut server = Server::for_robots();
    let (board, token) = (server.publish(FLOWERS), server.join("Mole"));
    let listing = server.get(&format!("/v1/puzzles?puzzle={}", board["id"].as_str().unwrap())).body;
    assert_eq!(json!([listing[0]["kind"], listing[0]["show"]]), json!(["winding", "count"]));
    let with_list = json!({"game": "search", "puzzle": board["id"], "show": "words"});
    assert_eq!(server.post("/v1/games", &token, with_list).body["code"], "shows_too_much");

    let mut game = Game::of_puzzle(&server, &token, &board);
    assert_keeps_secrets(&game.turn, &board);
    assert_eq!(play(&mut game, &board, typed("Tulip")), ["found"]);
    assert_eq!(play(&mut game, &board, typed("tulip")), ["already_found"]);
    assert_eq!(play(&mut game, &board, typed("zebra")), ["not_in_grid"]);
    let daisy = cells(word(&board, "daisy"));
    assert_eq!(play(&mut game, &board, trace(&daisy[..4], true)), [""; 0]);
    assert_eq!(play(&mut game, &board, trace(&daisy[1..], false)), ["wrong"]);
    assert_eq!(play(&mut game, &board, trace(&daisy, true)), ["found"]);
    assert_eq!(play(&mut game, &board, typed("butter")), ["extra"]);
    assert_eq!(play(&mut game, &board, trace(&cells(word(&board, "foxglove"))[3..], false)), ["extra"]);
    assert_eq!(play(&mut game, &board, typed("flower")), ["extra"]);
    assert_eq!(game.turn["events"][0]["earned_hint"], true);
    assert!(hinted(&game, "hinted_cells").is_empty());
    assert_eq!(play(&mut game, &board, json!({"type": "hint"})), ["hinted"]);
    assert_eq!([hinted(&game, "hinted_cells").len(), hinted(&game, "hinted_path").len()], [1, 0]);

    let before = game.turn;
    server.kill();
    server.restart();
    let mut game = Game::of_puzzle(&server, &token, &board);
    assert_eq!([&game.turn["view"], &game.turn["number"]], [&before["view"], &before["number"]]);
    assert_eq!(game.turn["view"]["winding"]["extra_words"].as_array().unwrap().len(), 3);
    assert_eq!(game.turn["view"]["hints"], 0, "the earned hint was free");
    assert_eq!(play(&mut game, &board, json!({"type": "hint"})), ["hinted"]);
    let [path] = &hinted(&game, "hinted_path")[..] else { panic!("{}", game.turn) };
    assert_eq!(play(&mut game, &board, trace(path["cells"].as_array().unwrap(), false)), ["found"]);
    for text in ["buttercup", "foxglove", "sunflower"] {
        if game.turn["standing"].is_null() {
            play(&mut game, &board, typed(text));
        }
    }
    assert_eq!(json!([game.turn["standing"]["type"], game.turn["view"]["hints"]]), json!(["ranked", 1]));
    assert_eq!(hinted(&game, "span"), [true]);

    let boards = server.get("/v1/boards?game=winding").body;
    assert_eq!(json!([boards[0]["puzzle"], boards[0]["scores"][0]["player"]]), json!([board["id"], "Mole"]));
    assert_eq!(server.get("/v1/boards?game=search").body, json!([]));
    assert_eq!(server.get("/v1/stats?player=Mole").body["bests"][0]["game"], "winding");
    let register = server.home.json(&format!("scores register {}", board["id"])).remove(0);
    assert_eq!(json!([register["state"], register["found"], register["hints"]]), json!(["finished", 5, 1]));
}

#[test]
fn giving_up_shows_the_paths_and_is_not_ranked() {
    let server = Server::for_robots();
    let board = server.publish(FLOWERS);
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &board);
    game.play(&[typed("daisy"), json!({"type": "give_up"})]);
    assert_eq!(game.turn["standing"]["reason"], "gave_up");
    assert!(hinted(&game, "missed").contains(&json!({"cells": cells(word(&board, "tulip"))})));
}

#[test]
fn traces_and_words_of_any_length_are_answered_or_refused_and_little_is_stored() {
    let server = Server::for_robots();
    let (board, token) = (server.publish(FLOWERS), server.join("Mole"));
    let mut game = Game::of_puzzle(&server, &token, &board);
    let corner = json!({"row": 2, "col": 2});
    for (action, status) in [
        (typed(&"a".repeat(3000)), 413),
        (trace(&vec![corner.clone(); 200], false), 413),
        (trace(&vec![corner.clone(); 2000], true), 413),
        (trace(&[json!({"row": -1, "col": 1})], false), 400),
    ] {
        assert_eq!(game.send(1, &action).status, status);
    }
    let far = json!({"row": u64::MAX, "col": 0});
    for cells in [vec![], vec![far.clone(), far], vec![corner; 105]] {
        assert_eq!(play(&mut game, &board, trace(&cells, true)), [""; 0]);
        assert_eq!(play(&mut game, &board, trace(&cells, false)), ["wrong"]);
    }
    for text in ["", "\u{1b}[2J", &"a".repeat(2000)] {
        let events = play(&mut game, &board, typed(text));
        assert!(events == ["not_in_grid"] || events == ["wrong"], "{events:?}");
    }
    assert_eq!(play(&mut game, &board, super::claim((1, 2), (1, 3))), ["wrong"]);
    let sql = "SELECT coalesce(max(length(move)), 0) FROM moves";
    assert!(server.database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() < 100);

    let mut straight = Game::of_puzzle(&server, &token, &server.publish("otter"));
    assert_eq!(straight.play(&[typed("otter")])["view"]["words"][0]["found"], Value::Null);
}

#[test]
fn a_server_has_a_winding_daily_of_its_own_beside_the_straight_one() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    let listed = server.get("/v1/puzzles").body;
    assert_eq!(json!([listed[0]["kind"], listed[1]["kind"]]), json!(["search", "winding"]));
    let date = listed[1]["daily"].as_str().unwrap();
    let start = |request| Game::start(&server, &token, request).turn["view"]["id"].clone();
    assert_eq!(start(json!({"game": "search", "layout": "winding", "date": date})), listed[1]["id"]);
    assert_eq!(start(json!({"game": "search", "date": listed[0]["daily"]})), listed[0]["id"]);
    for request in [
        json!({"game": "search", "layout": "woven"}),
        json!({"game": "search", "layout": "winding", "puzzle": listed[1]["id"]}),
    ] {
        assert_eq!(server.post("/v1/games", &token, request).status, 400);
    }
    let to_come = json!({"game": "search", "layout": "winding", "date": "2999-01-01"});
    assert_eq!(server.post("/v1/games", &token, to_come).body["code"], "no_daily");

    let (home, daily) = (Home::new(), format!("--daily --layout winding --date {date}"));
    let at_home = home.json(&format!("search generate {daily}")).remove(0);
    let served = server.home.json(&format!("search print {}", listed[1]["id"])).remove(0);
    assert!(served["title"] == at_home["title"] && served["grid"] != at_home["grid"]);
    let on_server = format!("--server {} --player Vole", server.url);
    home.feed(&format!("search play {daily} {on_server}"), typed_words(&served)).succeeded();
    let dailies = home.json(&format!("scores stats --dailies {on_server}"));
    assert_eq!(json!([dailies[0]["game"], dailies[0]["date"]]), json!(["winding", date]));
    // It is practice only if midnight has come since the listing.
    assert!(dailies[0]["status"] == "done" || server.get("/v1/puzzles").body[0]["daily"] != date);
    assert!(home.ok(&format!("search play --layout winding {on_server}")).contains("Daily 2"));
    assert_eq!(home.json(&format!("scores stats --dailies {on_server}")).last().unwrap()["game"], "winding");
}
