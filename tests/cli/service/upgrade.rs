//! A server of release 0.1.0 wrote `tests/fixtures/upgrade/scrambles-0.1.0.db`. Beside it is each game's token,
//! the last turn that the server sent, and the answer to the word that was then in play.

use serde_json::{Value, json};

use super::{Game, letters};
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::{play_scramble, unscramble};

/// Gives the server, and what was recorded of each game.
fn upgraded_server() -> (Server, Vec<Value>) {
    let home = Home::new().with("WORDYARD_DB", "scores.db");
    home.write("scores.db", include_bytes!("../../fixtures/upgrade/scrambles-0.1.0.db"));
    // A server's clock never stops, so the games are moved to the present for their words to be still in play.
    let sql = "UPDATE games SET started_ms = unixepoch() * 1000 - (SELECT max(at_ms) FROM moves WHERE game_id = games.id)";
    rusqlite::Connection::open(home.path("scores.db")).unwrap().execute(sql, []).unwrap();
    let games = include_str!("../../fixtures/upgrade/scrambles-0.1.0.json").lines();
    (Server::start_in(home, "--floor-ms 0"), games.map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn scrambles_left_open_by_0_1_0_resume_as_they_were() {
    let (server, games) = upgraded_server();
    for recorded in games {
        let then = &recorded["turn"];
        let mut game = Game::start(&server, recorded["token"].as_str().unwrap(), recorded["request"].clone());
        assert_eq!(
            [&game.turn["game"], &game.turn["number"], &game.turn["events"]],
            [&then["game"], &then["number"], &then["events"]]
        );
        for field in ["level", "score", "right_run", "failed_run", "seconds", "letters"] {
            assert_eq!(game.turn["view"][field], then["view"][field], "{field} of {then}");
        }
        assert_eq!(
            game.play(&[json!({"type": "answer", "text": recorded["answer"]})])["events"][0]["type"],
            "right"
        );
        assert!(!letters(game.play(&[json!({"type": "next"})])).is_empty());
        assert_eq!(game.play(&[json!({"type": "quit"})])["standing"]["type"], "ranked");
    }
}

#[test]
fn scores_ranked_by_points_keep_a_board_of_their_own() {
    let home = Home::new().with("WORDYARD_DB", "scores.db");
    home.write("scores.db", include_bytes!("../../fixtures/released/0.1.0/wordyard.db"));
    let mut words = 0..;
    let game = play_scramble(&home, "--player Otter", |letters| {
        if words.next() == Some(0) { unscramble(letters) } else { "/quit".into() }
    });
    assert!(game.contains("Rank 1 of 1"), "{game}");
    let rows = home.json("scores --game scramble");
    assert_eq!(json!([rows[0]["board"], rows[0]["levels"]]), json!(["common words, from level 1", 0]));
    let old = json!([rows[1]["board"], rows[1]["levels"], rows[1]["points"]]);
    assert_eq!(old, json!(["common words, from level 1 (0.1.0, ranked by points)", null, 240]));
    assert_eq!(home.json("scores stats --player Otter")[0]["games"], 3);
}

#[test]
fn an_old_game_by_clues_moves_to_the_board_for_clues() {
    let home = Home::new().with("WORDYARD_DB", "scores.db");
    home.write("scores.db", include_bytes!("../../fixtures/released/0.1.0/wordyard.db"));
    let sql = "UPDATE games SET setup = json_set(setup, '$.show', 'clues') WHERE setup ->> 'game' = 'search'";
    rusqlite::Connection::open(home.path("scores.db")).unwrap().execute(sql, []).unwrap();
    let rows = home.json("scores --game search");
    assert!(rows.len() == 1 && rows[0]["board"].as_str().unwrap().ends_with(", by clues"), "{rows:?}");
    assert_eq!(home.json(&format!("scores --puzzle {}", rows[0]["puzzle"])), rows);
}
