//! Nothing that can be printed tells what a server will deal.

use serde_json::json;

use super::Game;
use crate::support::Home;
use crate::support::database::rows;
use crate::support::server::Server;

fn secret(database: &rusqlite::Connection) -> String {
    rows(database, "SELECT value FROM settings WHERE name = 'secret'").remove(0)
}

fn scramble_seeds(server: &Server) -> Vec<String> {
    rows(
        &server.database(),
        "SELECT DISTINCT setup ->> 'seed' FROM games WHERE setup ->> 'daily' IS NOT NULL",
    )
}

#[test]
fn a_dailys_seed_gives_away_no_secret_no_other_day_and_no_other_game() {
    // The two zones are never on the same date.
    let mut server = Server::start_in(Home::new().with("TZ", "WEST12"), "");
    let token = server.join("Mole");
    let mut seeds = Vec::new();
    for _ in 0..2 {
        let id = Game::start(&server, &token, json!({"game": "search"})).turn["view"]["id"].clone();
        Game::start(&server, &token, json!({"game": "scramble", "daily": true}));
        let printed = server.home.json(&format!("search print {id}")).remove(0);
        assert!(!printed.to_string().contains(&secret(&server.database())));
        seeds.push(printed["seed"].as_str().unwrap().to_owned());
        server.kill();
        server.home.environment.push(("TZ".into(), "EAST-14".into()));
        server.restart();
    }
    seeds.extend(scramble_seeds(&server));
    let salts = seeds.iter().map(|seed| &seed["daily-2027-01-01".len()..]);
    assert_eq!(std::collections::HashSet::<&str>::from_iter(salts).len(), 4, "{seeds:?}");
}

#[test]
fn an_upgrade_replaces_the_secret_and_keeps_the_games_that_were_dealt() {
    const DATABASE: &str = ".local/share/wordyard/wordyard.db";
    let home = Home::new();
    home.write(DATABASE, include_bytes!("../../fixtures/released/0.2.0/server.db"));
    let old = rusqlite::Connection::open(home.path(DATABASE)).unwrap();
    let old_secret = secret(&old);
    // The fixture's daily scramble becomes today's, and its puzzle with clues that of a Saturday.
    old.execute_batch(&format!(
        "UPDATE boards SET key = 'daily ' || date(), challenge = 'daily ' || date() WHERE key LIKE 'daily %';
         UPDATE puzzles SET daily = '2026-01-03', record = json_set(record, '$.seed', 'daily-2026-01-03{old_secret}')
             WHERE title = 'Pets'"
    ))
    .unwrap();
    drop(old);
    let server = Server::start_in(home.with("TZ", "UTC0"), "");
    let token = server.join("Newt");
    Game::start(&server, &token, json!({"game": "scramble", "daily": true}));
    assert_eq!(scramble_seeds(&server), [format!("daily-2027-01-02{old_secret}")]);
    assert_ne!(secret(&server.database()), old_secret);
    let saturday = server.home.json("search print JGMF-W1PW-JF").remove(0);
    assert_eq!(saturday["seed"], "daily-2026-01-03");
    assert_eq!(Game::of_puzzle(&server, &token, &saturday).turn["view"]["show"], "clues");
}

#[test]
fn a_daily_that_was_made_in_a_zone_ahead_is_not_listed_early() {
    let server = Server::start("");
    let puzzle = server.publish("otter");
    server.sql("UPDATE puzzles SET daily = date('now', '+2 days')");
    let listed = server.get("/v1/puzzles").body;
    let listed = listed.as_array().unwrap();
    assert!(listed.len() == 2 && listed.iter().all(|it| it["id"] != puzzle["id"]), "{listed:?}");
}
