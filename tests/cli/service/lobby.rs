//! What a server's page asks for: a player's progress, their present rank, and one puzzle.

use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::server::{Reply, Server};

fn get_as(server: &Server, token: &str, path: &str) -> Reply {
    server.try_send(path, &[("Authorization", &format!("Bearer {token}"))], None).unwrap()
}

#[test]
fn progress_tells_a_puzzle_that_was_given_up_from_one_that_was_solved() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger vole heron --message 'Row on home'");
    let (token, other) = (server.join("Mole"), server.join("Rat"));
    let progress = || get_as(&server, &token, "/v1/me/progress").body;
    let at = |stage: &str| json!([{"game": "search", "puzzle": puzzle["id"], "daily": null, "stage": stage}]);
    let moves = winning_moves(&puzzle);
    let mut game = Game::of_puzzle(&server, &token, &puzzle);
    game.play(&moves[..4]);
    assert_eq!(progress(), at("started"));
    game.play(&[json!({"type": "give_up"})]);
    assert_eq!(progress(), at("gave_up"));
    Game::of_puzzle(&server, &token, &puzzle).play(&moves);
    Game::of_puzzle(&server, &token, &puzzle);
    assert_eq!(progress(), at("done"));
    assert_eq!(get_as(&server, &other, "/v1/me/progress").body, json!([]));
}

#[test]
fn a_scramble_is_ranked_among_each_players_best() {
    let server = Server::for_robots();
    let play = |token: &str, words: u32| {
        let mut game = Game::start(&server, token, json!({"game": "scramble"}));
        for _ in 0..words {
            let answer = game.next_word();
            game.play(&[answer]);
        }
        format!("/v1/games/{}/rank", game.play(&[json!({"type": "quit"})])["game"])
    };
    let (mole, rat) = (server.join("Mole"), server.join("Rat"));
    let rank = play(&mole, 1);
    assert_eq!(get_as(&server, &mole, &rank).body, json!({"rank": 1, "of": 1}));
    for _ in 0..3 {
        play(&rat, 5);
    }
    assert_eq!(get_as(&server, &mole, &rank).body, json!({"rank": 2, "of": 2}));
    assert_eq!(get_as(&server, &rat, &rank).status, 404);
    assert_eq!(get_as(&server, &mole, &play(&mole, 0)).body, Value::Null);

    let rows = |query: &str| {
        let boards = server.get(&format!("/v1/boards?{query}")).body;
        let rows = boards[0]["scores"].as_array().unwrap().iter();
        Value::from_iter(rows.map(|row| json!([row["rank"], row["player"]])))
    };
    assert_eq!(rows("each=player&limit=1&also=Mole"), json!([[1, "Rat"], [2, "Mole"]]));
    assert_eq!(rows("")[3], json!([4, "Mole"]));
}

#[test]
fn a_link_to_a_puzzle_works_however_many_were_published_since() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter --title River");
    let id = puzzle["id"].as_str().unwrap();
    server.home.ok("search generate --theme animals --difficulty easy --count 200 -o more.json");
    server.home.ok("scores publish more.json");
    assert!(!server.get("/v1/puzzles").body.to_string().contains(id));
    assert_eq!(server.get(&format!("/v1/puzzles?puzzle={id}")).body[0]["title"], "River");
    assert_eq!(server.get("/v1/puzzles?puzzle=0000-0000-00").body["code"], "no_puzzle");
    for (query, status) in
        [(format!("puzzle={id}"), 200), (format!("puzzle={id}."), 404), ("game=chess".into(), 400)]
    {
        let page = server.get(&format!("/?{query}"));
        assert_eq!(page.status, status);
        assert!(page.body.as_str().unwrap().starts_with("<!doctype html>"));
    }
}
