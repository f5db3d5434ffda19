//! A damaged game or table, and a full disk. Each error names the cause once, and its way out works.

use std::fs;

use serde_json::json;

use super::{home, sql};
use crate::support::Home;
use crate::support::database::with_room;
use crate::support::server::Server;
use crate::support::solver::{puzzle_file, solution};

/// Each kind of damage to the first game, and how an error names it.
const DAMAGED_GAMES: [(&str, &str); 3] = [
    ("UPDATE moves SET move = '{' WHERE number = 1", "move 1 of game 1 is damaged"),
    ("UPDATE moves SET ruling = '{' WHERE number = 1", "move 1 of game 1 is damaged"),
    ("UPDATE games SET setup = '{'", "game 1 is damaged"),
];

#[track_caller]
fn assert_plain(error: &str) {
    assert_eq!(error.matches("cannot use the database w.db").count(), 1, "{error}");
    assert!(
        ["Error code", "EOF", "SELECT", "INSERT"].iter().all(|jargon| !error.contains(jargon)),
        "{error}"
    );
}

#[test]
fn a_damaged_game_is_named_stops_nothing_else_and_can_be_begun_again() {
    for (damage, name) in DAMAGED_GAMES {
        let home = home();
        let puzzle = puzzle_file(&home, "otter badger");
        home.feed("search play puzzle.json", "/hint\n").succeeded();
        home.ok("scramble play");
        sql(&home, damage);
        assert_plain(&home.run("search play puzzle.json").failed(1, &[name, "--restart"]));
        for command in ["play", "scramble play", "scores", "scores stats"] {
            home.ok(command);
        }
        let game = home.feed("search play puzzle.json --restart", solution(&puzzle)).succeeded();
        assert!(!game.contains("To resume"), "{game}");
    }
}

#[test]
fn a_server_closes_a_damaged_game_so_that_its_player_can_start_again() {
    for (damage, _) in DAMAGED_GAMES {
        let mut server = Server::start_in(home(), "");
        let (token, request) = (server.join("Mole"), json!({"game": "scramble"}));
        server.post("/v1/games", &token, &request);
        server.post("/v1/games/1/moves", &token, json!({"number": 1, "move": {"type": "next"}}));
        server.kill();
        sql(&server.home, damage);
        server.restart();
        let refused = server.post("/v1/games", &token, &request);
        assert!(refused.body["error"].as_str().unwrap().contains("game 1 is damaged"), "{refused:?}");
        assert_eq!(server.post("/v1/games", &token, &request).body["game"], 2);
    }
}

#[test]
fn a_damaged_puzzle_is_named_and_can_be_saved_again() {
    let home = home();
    let print = format!("search print {}", puzzle_file(&home, "otter --save")["id"]);
    sql(&home, "UPDATE puzzles SET record = '{'");
    assert_plain(&home.run(&print).failed(1, &["saved puzzle", "is damaged", "save or publish it again"]));
    puzzle_file(&home, "otter --save");
    home.ok(&print);
}

#[test]
fn a_damaged_table_is_named_and_a_backup_can_take_its_place() {
    let overwrite_table = |home: &Home, table: &str| {
        let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let page: u32 = super::open(home).query_row(query, [table], |row| row.get(0)).unwrap();
        let mut bytes = fs::read(home.path("w.db")).unwrap();
        bytes[(page as usize - 1) * 4096..][..4096].fill(0xAA);
        home.write("w.db", bytes);
    };
    let drop_table =
        |home: &Home, table: &str| sql(home, &format!("PRAGMA foreign_keys = OFF; DROP TABLE {table}"));
    for damage in [overwrite_table, drop_table] {
        for (table, command) in
            [("puzzles", "search list"), ("words", "dict export pond"), ("moves", "scramble play")]
        {
            let home = home();
            home.write("pond.txt", "newt\nfrog\n");
            for setting_up in ["dict import pond.txt", "search generate otter --save", "backup b.db"] {
                home.ok(setting_up);
            }
            damage(&home, table);
            assert_plain(&home.run(command).failed(1, &["it is damaged", "backup"]));
            fs::copy(home.path("b.db"), home.path("w.db")).unwrap();
            home.ok(command);
        }
    }
}

#[test]
fn a_full_disk_is_named_whichever_write_meets_it() {
    let home = home();
    puzzle_file(&home, "otter badger --save");
    home.write("big.txt", String::from_iter((0..5000).map(|number| format!("word{number}\n"))));
    for (blocks, command) in
        [(0, "search play puzzle.json"), (20, "scramble play"), (100, "dict import big.txt")]
    {
        let run = Home::finish(with_room(&home, blocks, command), Vec::new());
        assert_plain(&run.failed(1, &["disk is full", "make room"]));
        home.ok(command);
    }
}
