//! The register has one true row for each pupil, however their homework went.

use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::Home;
use crate::support::server::Server;

fn row(server: &Server, puzzle: &Value) -> Value {
    server.home.json(&format!("scores register {}", puzzle["id"])).remove(0)
}

fn wait_minutes(server: &Server, minutes: u32) {
    server.sql(&format!("UPDATE games SET started_ms = started_ms - {minutes} * 60000 WHERE state = 'open'"));
}

#[test]
fn a_break_of_an_hour_is_left_out_of_the_time_and_the_game_is_not_ranked() {
    let mut server = Server::for_robots();
    // The minutes before each of three words, the minutes that count, and why the game is not ranked.
    let cases = [
        ("otter", [59, 59, 0], 118, Value::Null),
        ("stoat", [2, 24 * 60, 3], 5, json!("long_break")),
        ("mouse", [60, 1, 60], 1, json!("long_break")),
    ];
    for (word, waits, minutes, reason) in cases {
        let puzzle = server.publish(&format!("{word} badger weasel"));
        let token = server.join(word);
        Game::of_puzzle(&server, &token, &puzzle);
        let mut turn = Value::Null;
        for (wait, action) in waits.into_iter().zip(winning_moves(&puzzle)) {
            server.kill();
            wait_minutes(&server, wait);
            server.restart();
            turn = Game::of_puzzle(&server, &token, &puzzle).play(&[action]).clone();
        }
        assert_eq!(turn["standing"]["reason"], reason);
        let time = turn["standing"]["score"]["milliseconds"].as_u64().unwrap();
        assert_eq!(json!([time / 60_000, turn["played_ms"]]), json!([minutes, time]));
        let row = row(&server, &puzzle);
        assert_eq!(json!([row["state"], row["seconds"]]), json!(["finished", time as f64 / 1000.0]));
    }
    assert_eq!(server.ranked(), ["otter"]);
}

#[test]
fn a_break_does_not_put_off_a_scrambles_deadline() {
    let server = Server::for_robots();
    let mut game = Game::start(&server, &server.join("Mole"), json!({"game": "scramble"}));
    let answer = game.next_word();
    wait_minutes(&server, 120);
    assert_eq!(game.play(&[answer])["view"]["score"], 0);
}

#[test]
fn a_pupil_who_gave_up_and_then_solved_it_has_finished_with_the_hints_that_they_took() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger weasel --message 'Well dug'");
    let (token, moves, hint) = (server.join("Mole"), winning_moves(&puzzle), json!({"type": "hint"}));
    Game::of_puzzle(&server, &token, &puzzle).play(&[&moves[..3], &[json!({"type": "give_up"})]].concat());
    assert_eq!(row(&server, &puzzle)["state"], "gave_up");
    Game::of_puzzle(&server, &token, &puzzle).play(&[&[hint.clone(), hint], &moves[..]].concat());
    let solved = row(&server, &puzzle);
    assert_eq!(json!([solved["state"], solved["hints"], solved["attempts"]]), json!(["finished", 2, 2]));

    play_many_more(&server, &token);
    assert_eq!(row(&server, &puzzle), solved);
}

#[test]
fn a_game_that_0_2_0_finished_keeps_its_row() {
    let home = Home::new().with("WORDYARD_DB", "server.db");
    home.write("server.db", include_bytes!("../../fixtures/released/0.2.0/server.db"));
    let database = rusqlite::Connection::open(home.path("server.db")).unwrap();
    // Mole finished the next day, after a hint.
    let sql = r#"UPDATE moves SET number = number + 100, at_ms = at_ms + 86400000 WHERE game_id = 1;
                 INSERT INTO moves VALUES (1, 1, 0, '{"type":"hint"}', NULL)"#;
    database.execute_batch(sql).unwrap();
    let server = Server::start_in(home, "--floor-ms 0 --player-rate 100000 --address-rate 100000");
    let puzzle = json!({"id": "JGMF-W1PW-JF"});
    let before = row(&server, &puzzle);
    assert!(before["player"] == "Mole" && before["hints"] != 0, "{before}");
    assert!(before["seconds"].as_f64().unwrap() < 60.0, "{before}");

    let mut games = include_str!("../../fixtures/released/0.2.0/server-games.json").lines();
    let moles: Value = serde_json::from_str(games.nth(1).unwrap()).unwrap();
    play_many_more(&server, moles["token"].as_str().unwrap());
    assert_eq!(row(&server, &puzzle), before);
}

/// More than the number of games whose moves a server keeps.
fn play_many_more(server: &Server, token: &str) {
    let other = server.publish("vole");
    for _ in 0..105 {
        Game::of_puzzle(server, token, &other).play(&winning_moves(&other));
    }
}
