//! A puzzle is printed, played and published as it was made.

use serde_json::{Value, json};

use super::{Game, winning_moves};
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::puzzle_file;

const PETS: &str = "--words-file pets.csv";

fn with_pets(home: &Home) {
    home.write("pets.csv", "word,clue\nrabbit,It has long ears\nparrot,It can talk\n");
}

fn published_titles(server: &Server) -> Vec<String> {
    let listed = server.get("/v1/puzzles").body;
    let published = listed.as_array().unwrap().iter().filter(|puzzle| puzzle["daily"].is_null());
    published.rev().map(|puzzle| puzzle["title"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_file_is_printed_as_it_was_made_unless_told_otherwise() {
    let home = Home::new();
    with_pets(&home);
    let plain = puzzle_file(&home, PETS);
    let listed = home.ok("search print puzzle.json");
    for show in ["words", "clues", "count", "both", "no-vowels", "scrambled"] {
        let options = format!("{PETS} --show {show} --save");
        let puzzle = puzzle_file(&home, &options);
        assert_eq!(json!([puzzle["id"], puzzle["show"]]), json!([plain["id"], show]));
        for format in ["text", "html", "json"] {
            let made = home.ok(&format!("search generate --seed 1 {options} --format {format}"));
            for name in ["puzzle.json", puzzle["id"].as_str().unwrap()] {
                assert_eq!(home.ok(&format!("search print {name} --format {format}")), made, "{show}");
            }
        }
        assert_eq!(home.ok("search print puzzle.json --show words"), listed);
        assert_eq!(home.json("search print puzzle.json --show count")[0]["show"], "count");
    }
}

#[test]
fn a_books_puzzles_keep_how_they_were_listed() {
    let home = Home::new();
    with_pets(&home);
    home.ok(&format!("search book {PETS} --count 1 --show clues -o book.json"));
    let page = home.ok("search print book.json");
    assert!(page.contains("It can talk") && !page.contains("parrot"), "{page}");
}

#[test]
fn a_file_is_played_as_it_was_made_unless_told_otherwise() {
    for (show, has_clues) in [("clues", true), ("scrambled", true), ("count", false)] {
        let home = Home::new();
        with_pets(&home);
        puzzle_file(&home, &format!("{PETS} --show {show}"));
        let game = home.ok("search play puzzle.json");
        assert!(game.contains("It can talk") == has_clues && !game.contains("parrot"), "{game}");
        assert!(home.ok("search play puzzle.json --show words").contains("parrot"));
    }
}

#[test]
fn a_player_may_be_shown_less_than_was_published_and_never_more() {
    const MOST_FIRST: [&str; 3] = ["words", "clues", "count"];
    let server = Server::for_robots();
    with_pets(&server.home);
    let puzzle = puzzle_file(&server.home, &format!("{PETS} --show clues"));
    let mut names = (1..).map(|number| format!("Vole {number}"));
    let mut start = |show: Value| {
        let request = json!({"game": "search", "puzzle": puzzle["id"], "show": show});
        let mut request = request.as_object().unwrap().clone();
        request.retain(|_, value| !value.is_null());
        server.post("/v1/games", &server.join(&names.next().unwrap()), Value::Object(request)).body
    };
    for (option, published) in [("", 1), ("--show words", 0), ("--show count", 2)] {
        server.home.ok(&format!("scores publish puzzle.json {option}"));
        let listed = server.get("/v1/puzzles").body;
        let listed = listed.as_array().unwrap().iter().find(|it| it["id"] == puzzle["id"]).unwrap();
        assert_eq!(listed["show"], MOST_FIRST[published]);
        assert_eq!(start(Value::Null)["view"]["show"], MOST_FIRST[published]);
        for (asked, show) in MOST_FIRST.into_iter().enumerate() {
            let reply = start(show.into());
            if asked < published {
                assert_eq!(reply["code"], "shows_too_much");
            } else {
                assert_eq!(reply["view"]["show"], show);
            }
        }
    }
    let play = format!("search play {} --server {} --player Mole", puzzle["id"], server.url);
    server.home.run(&format!("{play} --show words")).failed(1, &["with no list", "leave out --show"]);
    assert!(!server.home.ok(&play).contains("parrot"));
}

#[test]
fn a_puzzle_that_a_server_cannot_list_as_asked_is_not_given_away() {
    let server = Server::for_robots();
    let puzzle = puzzle_file(&server.home, "otter badger --show no-vowels");
    server.home.run("scores publish puzzle.json --show clues").failed(1, &["has no clue", "--show words"]);
    assert_eq!(published_titles(&server), [""; 0]);
    assert!(server.home.run("scores publish puzzle.json").stderr.contains("played with no list"));
    assert_eq!(Game::of_puzzle(&server, &server.join("Mole"), &puzzle).turn["view"]["show"], "count");
}

#[test]
fn puzzles_of_one_title_each_have_a_number() {
    let server = Server::for_robots();
    server.home.ok("search generate --theme animals --count 10 --seed 1 -o ten.json");
    let titles = Vec::from_iter((1..=11).map(|number| format!("{number}. Animals")));
    for _ in 0..2 {
        let said = server.home.ok("scores publish ten.json");
        assert_eq!(Vec::from_iter(said.lines().map(|line| line.split_once("  ").unwrap().1)), titles[..10]);
    }
    let later = server.publish("otter --title Animals");
    assert_eq!(published_titles(&server), titles);
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &later);
    assert_eq!(game.play(&winning_moves(&later))["view"]["title"], "11. Animals");
    assert_eq!(server.get("/v1/boards").body[0]["title"], "11. Animals");
    assert!(server.home.ok(&format!("scores register {}", later["id"])).starts_with("11. Animals"));
    assert_eq!(server.home.json(&format!("search print {}", later["id"])), [later]);
}

#[test]
fn an_operator_is_told_of_a_new_database() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter");
    for command in [&format!("register {}", puzzle["id"]), "remove 1", "ban Mole", "publish missing.json"] {
        home.run(&format!("scores {command} --db typo.db")).failed(1, &[]);
        assert!(!home.path("typo.db").exists(), "{command}");
    }
    let publish = || home.run("scores publish puzzle.json --db typo.db").stderr;
    assert!(publish().contains("Made a new database, typo.db"));
    assert_eq!(publish(), "");
    assert!(Server::start("--db typo.db").home.read("log").contains("Made a new database, typo.db"));
}

#[test]
fn a_server_sends_a_games_pictures_to_its_player_and_reads_no_file_for_them() {
    let server = Server::for_robots();
    server.home.write("parrot.jpg", include_bytes!("../../fixtures/pictures/logo.jpg"));
    server.home.write("pets.csv", "word,clue,picture\nrabbit,It has long ears,🐇\nparrot,,parrot.jpg\n");
    let mut puzzle = server.publish(&format!("{PETS} --show pictures"));
    std::fs::remove_file(server.home.path("parrot.jpg")).unwrap();
    let token = server.join("Vole");
    let start = |show| {
        server.post("/v1/games", &token, json!({"game": "search", "puzzle": puzzle["id"], "show": show}))
    };
    assert!(["words", "clues"].into_iter().all(|show| start(show).body["code"] == "shows_too_much"));
    let other = server.join("Mole");
    let unlisted =
        server.post("/v1/games", &other, json!({"game": "search", "puzzle": puzzle["id"], "show": "count"}));
    let path = |turn: &Value| format!("/v1/games/{}/pictures", turn["game"]);
    assert_eq!(server.ask("GET", &path(&unlisted.body), &other).body, json!([]));

    let turn = start("pictures").body;
    assert_eq!(
        json!([turn["view"]["words"][0]["clue"], turn["view"]["words"][1]["clue"]]),
        json!(["", "🐇"])
    );
    let pictures = server.ask("GET", &path(&turn), &token).body;
    assert_eq!(pictures[0], json!({"image": puzzle["words"][1]["picture"], "description": null}));
    assert_eq!(pictures[1]["description"], "It has long ears");
    assert_eq!(server.ask("GET", &path(&turn), &other).status, 404);
    let play = format!("search play {} --server {} --player Stoat", puzzle["id"], server.url);
    server.home.run(&play).failed(1, &["play it in a browser"]);

    puzzle["words"][1]["picture"] = "pets.csv".into();
    server.home.write("edited.json", puzzle.to_string());
    server.home.run("scores publish edited.json").failed(1, &["a picture must be an emoji"]);
}
