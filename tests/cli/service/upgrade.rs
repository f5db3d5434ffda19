//! A server of release 0.1.0 wrote `tests/fixtures/upgrade/scrambles-0.1.0.db`. Beside it is each game's token,
//! the last turn that the server sent, and the answer to the word that was then in play.

use serde_json::{Value, json};

use super::{Game, letters};
use crate::support::Home;
use crate::support::server::Server;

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
