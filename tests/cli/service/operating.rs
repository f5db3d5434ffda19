//! What a teacher or an operator does.

use serde_json::json;

use super::{Game, winning_moves};
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::puzzle_file;

#[test]
fn the_register_shows_who_has_started_how_far_they_are_and_who_has_finished() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger weasel --message 'Well dug' --title River");
    let register = format!("scores register {}", puzzle["id"]);
    assert!(server.home.ok(&register).contains("0 started, 0 finished"));
    let moves = winning_moves(&puzzle);
    server.join("Absent");
    for (name, made) in [("Toad", 0), ("=Mole", 4), ("Rat", 2), ("Stoat", 3), ("Vole", 3)] {
        let token = server.join(name);
        let mut game = Game::of_puzzle(&server, &token, &puzzle);
        game.play(&moves[..made]);
        match name {
            "=Mole" => _ = Game::of_puzzle(&server, &token, &puzzle),
            "Rat" => _ = game.play(&[json!({"type": "hint"})]),
            "Vole" => _ = game.play(&[json!({"type": "give_up"})]),
            _ => {}
        }
    }
    let columns = ["player", "state", "found", "words", "hints", "rank", "attempts"];
    let rows = server.home.json(&register).into_iter().map(|row| json!(columns.map(|name| &row[name])));
    let expected = [
        json!(["=Mole", "finished", 3, 3, 0, 1, 2]),
        json!(["Rat", "playing", 2, 3, 1, null, 1]),
        json!(["Stoat", "finale", 3, 3, 0, null, 1]),
        json!(["Toad", "playing", 0, 3, 0, null, 1]),
        json!(["Vole", "gave_up", 3, 3, 0, null, 1]),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    let table = server.home.ok(&register);
    assert!(table.contains("5 started, 1 finished") && table.contains("2/3"), "{table}");
    assert!(server.home.ok(&format!("{register} --format csv")).contains("\n'=Mole,finished,"));
    Game::of_puzzle(&server, &server.join("Zoë"), &puzzle);
    server.home.ok(&format!("{register} -o class.csv"));
    let csv = server.home.ok(&format!("{register} --format csv"));
    assert!(csv.starts_with("player,") && csv.contains("Zoë"), "{csv}");
    assert_eq!(server.home.read("class.csv"), format!("\u{FEFF}{csv}"));
    Home::new().run(&register).failed(1, &["no puzzle", "--db"]);
}

#[test]
fn publishing_with_a_url_gives_a_link_that_works() {
    let server = Server::start("");
    let puzzle = puzzle_file(&server.home, "otter --title Riverbank");
    let run = server.home.run(&format!("scores publish puzzle.json --url {}/", server.url));
    let id = puzzle["id"].as_str().unwrap();
    assert_eq!(run.stdout, format!("{id}  Riverbank\n"));
    let path = run.stderr.trim_end().split_once(&server.url).unwrap().1;
    assert_eq!(path, format!("/?puzzle={id}"));
    assert!(server.get(path).body.as_str().unwrap().contains("Riverbank"));
}

#[test]
fn only_publishing_changes_a_published_puzzle() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    let puzzle = server.publish("otter --title Published");
    let title = || Game::of_puzzle(&server, &token, &puzzle).turn["view"]["title"].clone();
    assert_eq!(puzzle_file(&server.home, "otter --title Draft --save")["id"], puzzle["id"]);
    server.home.ok("search play puzzle.json");
    assert_eq!(title(), "Published");
    server.home.ok("scores publish puzzle.json");
    assert_eq!(server.get("/v1/puzzles").body[2]["title"], "Draft");
}

#[test]
fn the_manuals_steps_under_systemd_all_use_one_database_and_one_user() {
    let manual = include_str!("../../../man/service.md");
    let section = manual.split_once("### Under systemd").unwrap().1.split_once("\n### ").unwrap().0;
    let after =
        |text: &'static str, label| text.split_once(label).unwrap().1.split_whitespace().next().unwrap();
    let commands: Vec<_> = section.lines().filter(|line| line.contains("wordyard scores ")).collect();
    assert!(commands.iter().any(|command| command.contains("scores publish")));
    for command in commands {
        assert_eq!(after(command, "--db "), after(section, "--db "));
        assert!(command.starts_with("ExecStart") || after(command, "sudo -u ") == after(section, "User="));
    }
}
