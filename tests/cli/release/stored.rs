//! The files in `tests/fixtures/released` were written by releases, and must never be rewritten.

use serde_json::{Value, json};

use super::project;
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::{ends, words};

fn fixture(name: &str) -> Vec<u8> {
    fixture_of("0.1.0", name)
}

fn fixture_of(release: &str, name: &str) -> Vec<u8> {
    std::fs::read(project("tests/fixtures/released").join(release).join(name)).unwrap()
}

fn json_lines(bytes: Vec<u8>) -> Vec<Value> {
    String::from_utf8(bytes).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn puzzles() -> Vec<Value> {
    json_lines(fixture("puzzles.json"))
}

fn home_with_database() -> Home {
    let home = Home::new().with("WORDYARD_DB", "wordyard.db");
    home.write("wordyard.db", fixture("wordyard.db"));
    home
}

/// Later releases may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn puzzles_from_0_1_0_open_whole_from_their_file_and_from_the_database() {
    let home = home_with_database();
    home.write("puzzles.json", fixture("puzzles.json"));
    assert!(holds(&home.json("search print puzzles.json").into(), &puzzles().into()));
    for puzzle in puzzles() {
        assert!(holds(&home.json(&format!("search print {}", puzzle["id"]))[0], &puzzle));
    }
}

#[test]
fn lists_scores_and_games_from_0_1_0_open_whole() {
    let home = home_with_database();
    assert_eq!(
        home.ok("dict export tiere"),
        "word,clue,language\nBär,Brummt,de\nBär,\"Mag Honig, sehr\",de\nFuchs,'=schlau,de\nIgel,,de\n"
    );
    assert_eq!(home.json("search generate --theme tiere")[0]["language"], "de");
    let scores: Vec<_> = home
        .json("scores")
        .iter()
        .map(|row| json!([row["game"], row["player"], row["hints"], row["points"]]))
        .collect();
    assert_eq!(scores, [json!(["scramble", "Otter", 1, 240]), json!(["search", "Otter", 1, null])]);
    let unfinished = &puzzles()[1];
    let rest = String::from_iter(words(unfinished)[1..].iter().map(|word| ends(word) + "\n"));
    let game = home.feed(&format!("search play {} --player Otter", unfinished["id"]), rest).succeeded();
    assert!(game.contains("Resuming") && game.contains("Rank 1 of 1"), "{game}");
}

#[test]
fn a_server_from_0_1_0_keeps_its_players_boards_and_games() {
    let (server, token) =
        (Server::start_in(home_with_database(), ""), String::from_utf8(fixture("token.txt")).unwrap());
    assert_eq!(server.ranked(), ["Mole"]);
    let resumed =
        server.post("/v1/games", token.trim(), json!({"game": "search", "puzzle": puzzles()[1]["id"]}));
    assert_eq!(resumed.body["view"]["hints"], 1);
}

#[test]
fn puzzles_sheets_lists_scores_and_games_from_0_2_0_open_whole() {
    let fixture = |name| fixture_of("0.2.0", name);
    let home = Home::new().with("WORDYARD_DB", "wordyard.db");
    for name in ["wordyard.db", "puzzles.json", "sheets.json"] {
        home.write(name, fixture(name));
    }
    let puzzles = json_lines(fixture("puzzles.json"));
    for (command, stored) in [
        ("search print puzzles.json", "puzzles.json"),
        ("scramble print sheets.json", "sheets.json"),
        ("scores", "scores.json"),
    ] {
        assert!(holds(&home.json(command).into(), &json_lines(fixture(stored)).into()), "{command}");
    }
    for puzzle in &puzzles {
        assert!(holds(&home.json(&format!("search print {}", puzzle["id"]))[0], puzzle));
    }
    assert_eq!(home.ok("dict export tiere"), "word,clue,language\nBär,Brummt,de\nIgel,Stachelig,de\n");

    let unfinished = &puzzles[1];
    let rest = String::from_iter(words(unfinished)[1..].iter().map(|word| ends(word) + "\n"));
    let game = home.feed(&format!("search play {} --player Otter", unfinished["id"]), rest).succeeded();
    assert!(game.contains("Resuming") && game.contains("Rank 1 of 1"), "{game}");
}

#[test]
fn a_server_from_0_2_0_keeps_its_players_tokens_boards_and_unfinished_games() {
    let fixture = |name| fixture_of("0.2.0", name);
    let home = Home::new().with("WORDYARD_DB", "server.db");
    home.write("server.db", fixture("server.db"));
    // A server's clock never stops, so the games are moved to the present for their words to be still in play.
    let sql = "UPDATE games SET started_ms = unixepoch() * 1000 - (SELECT max(at_ms) FROM moves WHERE game_id = games.id)";
    rusqlite::Connection::open(home.path("server.db")).unwrap().execute(sql, []).unwrap();
    let server = Server::start_in(home, "--floor-ms 0");
    let send = |path: &str, token: &str, body: Option<&str>| {
        let headers = [("Authorization", &*format!("Bearer {token}"))];
        server.try_send(path, &headers, body).unwrap()
    };
    assert!(holds(&send("/v1/boards", "", None).body, &json_lines(fixture("server-boards.json"))[0]));
    let banned = String::from_utf8(fixture("server-banned-token.txt")).unwrap();
    assert_eq!(server.post("/v1/games", banned.trim(), json!({"game": "scramble"})).status, 403);
    assert_eq!(server.post("/v1/players", "", json!({"name": "M0le"})).status, 409);

    // Each line has a game's token, the last turn that the server sent, and the moves that end the game.
    for mut game in json_lines(fixture("server-games.json")) {
        game["turn"].as_object_mut().unwrap().remove("played_ms");
        game["turn"]["view"].as_object_mut().unwrap().remove("milliseconds_left");
        let (token, then) = (game["token"].as_str().unwrap(), &game["turn"]);
        let path = format!("/v1/games/{}", then["game"]);
        let mut turn = send(&path, token, None).body;
        assert!(holds(&turn, then), "{turn} is not {then}");
        for action in game["rest"].as_array().unwrap() {
            let numbered = json!({"number": turn["number"].as_u64().unwrap() + 1, "move": action});
            turn = send(&format!("{path}/moves"), token, Some(&numbered.to_string())).body;
        }
        assert_eq!(turn["standing"]["type"], "ranked", "{turn}");
    }
}

#[test]
fn a_book_that_0_2_0_locked_keeps_its_puzzles() {
    let home = Home::new();
    for name in ["book.toml", "book.csv", "book.lock"] {
        home.write(name, fixture_of("0.2.0", name));
    }
    let then = json_lines(fixture_of("0.2.0", "book.json"));
    assert!(holds(&home.json("search book book.toml").into(), &then.into()));
}
