//! What players can make a server store.

use serde_json::json;

use super::{Game, winning_moves};
use crate::support::server::Server;

fn rows_in(server: &Server, table: &str) -> u32 {
    server.database().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn a_move_that_cannot_apply_is_answered_but_not_stored() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    let long = "a".repeat(2000);
    let long_guess = json!({"type": "finale", "answer": long});

    let mut plain = Game::of_puzzle(&server, &token, &server.publish("otter"));
    let turn = plain.play(&[
        json!({"type": "reshuffle"}),
        json!({"type": "finale", "answer": "a"}),
        long_guess.clone(),
    ]);
    assert_eq!(json!([turn["number"], turn["events"]]), json!([3, [{"type": "wrong"}]]));
    assert_eq!(plain.send(3, &long_guess).body["number"], 3, "a retry is harmless");

    let puzzle = server.publish("otter badger weasel --message 'Well dug'");
    let moves = winning_moves(&puzzle);
    let mut in_finale = Game::of_puzzle(&server, &token, &puzzle);
    in_finale.play(&moves[..3]);
    assert_eq!(in_finale.play(&[long_guess, moves[0].clone()])["number"], 5);

    let mut scramble = Game::start(&server, &token, json!({"game": "scramble"}));
    let next = json!({"type": "next"});
    let turn = scramble.play(&[
        json!({"type": "hint"}),
        next.clone(),
        next,
        json!({"type": "answer", "text": long}),
    ]);
    assert_eq!(json!([turn["number"], turn["events"]]), json!([4, [{"type": "typo"}]]));

    assert_eq!(rows_in(&server, "moves"), 3 + 1);
    assert_eq!(in_finale.play(&moves[3..])["standing"]["type"], "ranked");
}

#[test]
fn restarting_without_end_runs_into_a_players_allowance() {
    let server = Server::start("--player-rate 1000 --player-kb 5");
    let puzzle = server.publish("otter badger");
    let token = server.join("Mole");
    let restart = json!({"game": "search", "puzzle": puzzle["id"], "restart": true});
    for _ in 0..4 {
        Game::start(&server, &token, restart.clone()).play(&[json!({"type": "hint"})]);
    }
    let last = Game::start(&server, &token, restart);
    let refused = last.send(1, &json!({"type": "hint"}));
    assert!(refused.status == 429 && refused.retry_after.is_some(), "{refused:?}");
    assert_eq!(server.post("/v1/games", &token, json!({"game": "scramble"})).status, 429);
    assert_eq!([rows_in(&server, "games"), rows_in(&server, "moves")], [5, 4]);
    Game::of_puzzle(&server, &server.join("Rat"), &puzzle).play(&[json!({"type": "hint"})]);
}

#[test]
fn only_a_players_latest_games_keep_their_moves() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter");
    let token = server.join("Mole");
    let mut first = Game::of_puzzle(&server, &token, &puzzle);
    first.play(&winning_moves(&puzzle));
    for _ in 0..110 {
        Game::of_puzzle(&server, &token, &puzzle).play(&winning_moves(&puzzle));
    }
    assert_eq!(rows_in(&server, "moves"), 101);
    assert_eq!(first.send(1, &winning_moves(&puzzle)[0]).status, 404);
    assert_eq!(server.ranked(), ["Mole"]);
}

#[test]
fn a_move_that_could_not_be_written_is_not_made() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger");
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &puzzle);
    server
        .sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'the disk is full'); END");
    let request = crate::support::server::client().post(format!("{}{}", server.url, game.path()));
    let sent = request.header("Authorization", format!("Bearer {}", game.token));
    assert_eq!(
        sent.content_type("application/json")
            .send(json!({"number": 1, "move": {"type": "hint"}}).to_string())
            .unwrap()
            .status(),
        500
    );
    server.sql("DROP TRIGGER full");
    assert_eq!(server.get("/health").status, 200);
    assert_eq!(game.play(&winning_moves(&puzzle))["view"]["hints"], 0);
}
