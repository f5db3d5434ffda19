//! Word wheels as they are stored and ranked, on a server and on this machine.

use serde_json::{Value, json};

use super::Game;
use crate::support::database::rows;
use crate::support::server::Server;
use crate::support::{Home, Terminal};

fn word(text: &str) -> Value {
    json!({"type": "word", "text": text})
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap().to_owned()).collect()
}

/// The wheel of a game, from the server's database.
fn wheel_of(game: &Game) -> Value {
    let sql = format!("SELECT setup -> 'wheel' FROM games WHERE id = {}", game.turn["game"]);
    let text: String = game.server.database().query_row(&sql, [], |row| row.get(0)).unwrap();
    serde_json::from_str(&text).unwrap()
}

fn daily<'a>(server: &'a Server, token: &str) -> Game<'a> {
    Game::start(server, token, json!({"game": "wheel"}))
}

/// The player and the points of each row of the newest board of wheels.
fn board(server: &Server) -> Value {
    let boards = server.get("/v1/boards?game=wheel").body;
    let scores = boards[0]["scores"].as_array().into_iter().flatten();
    scores.map(|row| json!([row["player"], row["score"]["points"]])).collect()
}

/// The words in a reply's strings, without those of fields that hold only the program's own terms.
fn words_in(reply: &Value, words: &mut Vec<String>) {
    const TERMS: [&str; 9] =
        ["type", "game", "rating", "status", "stage", "ranked_by", "difficulty", "category", "why"];
    match reply {
        Value::String(text) => {
            words.extend(text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase))
        }
        Value::Array(items) => items.iter().for_each(|item| words_in(item, words)),
        Value::Object(fields) => {
            for (name, value) in fields.iter().filter(|(name, _)| !TERMS.contains(&name.as_str())) {
                assert!(!["seed", "also", "missed"].contains(&name.as_str()), "{reply}");
                words_in(value, words);
            }
        }
        _ => {}
    }
}

/// Asks every route that reads, and looks in each reply for the words that are still to be found.
#[track_caller]
fn assert_keeps_secrets(game: &Game, wheel: &Value, found: &[String]) {
    let id = &game.turn["game"];
    let routes = [
        format!("/v1/games/{id}"),
        format!("/v1/games/{id}/rank"),
        format!("/v1/games/{id}/pictures"),
        "/v1/me".into(),
        "/v1/me/progress".into(),
        "/v1/boards".into(),
        "/v1/stats?player=Q1".into(),
    ];
    let mut sent = Vec::new();
    words_in(&game.turn, &mut sent);
    for route in routes {
        let reply = game.server.ask("GET", &route, &game.token);
        assert_eq!(reply.status, 200, "{reply:?}");
        words_in(&reply.body, &mut sent);
    }
    let mut hidden = [texts(&wheel["words"]), texts(&wheel["also"])].concat();
    hidden.retain(|word| !found.contains(word) && word != "daily");
    assert_eq!(hidden.iter().find(|word| sent.contains(word)), None);
    // The word searches' titles may have such a word by chance, so here it is the wheel that must be missing.
    let wheel_id = wheel["id"].as_str().unwrap();
    assert!(!game.server.get("/v1/puzzles").body.to_string().contains(wheel_id));
    assert_eq!(game.server.get(&format!("/v1/puzzles?puzzle={wheel_id}")).status, 404);
    assert_eq!(
        game.server.post("/v1/games", &game.token, json!({"game": "search", "puzzle": wheel_id})).status,
        404
    );
}

#[test]
fn a_wheel_that_is_left_counts_and_goes_on_after_a_crash_and_no_reply_gives_a_word_away() {
    let mut server = Server::for_robots();
    let token = server.join("Q1");
    let mut game = daily(&server, &token);
    let wheel = wheel_of(&game);
    let (words, date) = (texts(&wheel["words"]), &wheel["title"].as_str().unwrap()["Daily ".len()..]);
    assert_ne!(wheel["id"], Home::new().json(&format!("wheel generate --daily --date {date}"))[0]["id"]);
    assert_keeps_secrets(&game, &wheel, &[]);
    game.play(&[word("zzzz"), json!({"type": "shuffle"})]);
    assert_keeps_secrets(&game, &wheel, &[]);
    assert_eq!(json!([board(&server), server.get("/v1/stats?player=Q1").body["streak"]]), json!([[], 0]));

    game.play(&[word(&words[0]), word(&words[1])]);
    assert_eq!(game.send(4, &word(&words[1])).body["view"], game.turn["view"]);
    assert_keeps_secrets(&game, &wheel, &words[..2]);
    let before = game.turn;
    server.kill();
    server.sql("UPDATE games SET started_ms = started_ms - 3 * 86400000");
    server.sql("UPDATE settings SET value = 'another' WHERE name = 'secret'");
    server.restart();
    assert_eq!(board(&server), json!([["Q1", before["view"]["points"]]]));
    let stats = server.get("/v1/stats?player=Q1").body;
    assert_eq!(
        json!([stats["streak"], stats["dailies"]]),
        json!([1, [{"date": date, "game": "wheel", "status": "done"}]])
    );
    let progress = json!([{"game": "wheel", "puzzle": null, "daily": date, "stage": "started"}]);
    assert_eq!(server.ask("GET", "/v1/me/progress", &token).body, progress);

    let request = json!({"game": "wheel", "date": date});
    assert_eq!(Game::start(&server, &server.join("Q2"), request.clone()).turn["view"]["id"], wheel["id"]);
    let mut game = Game::start(&server, &token, request);
    assert_eq!([&game.turn["view"], &game.turn["number"]], [&before["view"], &before["number"]]);
    assert_eq!(game.send(4, &word(&words[1])).body["view"], before["view"]);
    assert_keeps_secrets(&game, &wheel, &words[..2]);
    game.play(&Vec::from_iter(words[2..words.len() - 1].iter().map(|text| word(text))));
    assert_keeps_secrets(&game, &wheel, &words[..words.len() - 1]);
    game.play(&[word(&words[words.len() - 1])]);
    assert_eq!(json!([game.turn["standing"]["rank"], game.turn["standing"]["of"]]), json!([1, 1]));
    assert_eq!(board(&server), json!([["Q1", game.turn["view"]["points"]]]));
    let register = server.home.json(&format!("scores register {}", wheel["id"]));
    let fields = ["state", "found", "points", "rank"];
    assert_eq!(
        Value::from_iter(register.iter().map(|row| json!(fields.map(|field| &row[field])))),
        json!([["finished", words.len(), game.turn["view"]["points"], 1], ["playing", 0, 0, null]])
    );
    server.home.ok("scores player remove Q1");
    assert!(rows(&server.database(), "SELECT day FROM scoring_days").is_empty());
}

#[test]
fn only_the_first_game_of_a_wheel_is_ranked_whether_it_is_given_up_or_begun_again() {
    let server = Server::for_robots();
    let mut expected = Vec::new();
    for (name, gives_up) in [("Mole", true), ("Vole", false)] {
        let token = server.join(name);
        let mut game = daily(&server, &token);
        let words = texts(&wheel_of(&game)["words"]);
        expected.push(json!([name, game.play(&[word(&words[0])])["view"]["points"]]));
        if gives_up {
            game.play(&[json!({"type": "give_up"})]);
            assert_eq!(game.turn["standing"]["type"], "ranked");
            assert_eq!(texts(&game.turn["view"]["recap"]["missed"]), words[1..]);
        }
        let mut again = Game::start(&server, &token, json!({"game": "wheel", "restart": true}));
        again.play(&Vec::from_iter(words.iter().map(|text| word(text))));
        assert_eq!(again.turn["standing"]["reason"], "attempted_before");
        assert_eq!(board(&server), json!(expected));
    }
}

#[test]
fn a_struck_score_stays_struck_and_words_that_come_too_fast_are_not_ranked() {
    let server = Server::start("--floor-ms 3600000");
    let start = |name| {
        let mut game = daily(&server, &server.join(name));
        let words = texts(&wheel_of(&game)["words"]);
        server.sql(&format!(
            "UPDATE games SET started_ms = started_ms - 9000000 WHERE id = {}",
            game.turn["game"]
        ));
        let points = game.play(&[word(&words[0])])["view"]["points"].clone();
        assert_eq!(board(&server), json!([[name, points]]));
        (game, words)
    };
    let (mut game, words) = start("Mole");
    server.home.ok(&format!("scores remove {}", server.get("/v1/boards").body[0]["scores"][0]["id"]));
    game.play(&[word(&words[1]), json!({"type": "give_up"})]);
    assert_eq!(json!([game.turn["standing"]["reason"], board(&server)]), json!(["struck", []]));

    let (mut game, words) = start("Vole");
    let points = game.play(&[word(&words[1])])["view"]["points"].clone();
    game.play(&[word(&words[2])]);
    assert_eq!(board(&server), json!([["Vole", points]]));
    game.play(&[json!({"type": "give_up"})]);
    assert_eq!(json!([game.turn["standing"]["reason"], board(&server)]), json!(["too_fast", []]));
}

#[test]
fn a_server_deals_new_wheels_and_earlier_dailies_but_none_to_come() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    let mut earlier = Game::start(&server, &token, json!({"game": "wheel", "date": "2026-03-02"}));
    earlier.play(&[word(&texts(&wheel_of(&earlier)["words"])[0])]);
    let stats = server.get("/v1/stats?player=Mole").body;
    assert_eq!(
        json!([stats["streak"], stats["dailies"][0]["status"], board(&server)]),
        json!([0, "practice", []])
    );
    for (request, status) in [
        (json!({"game": "wheel", "date": "2999-01-01"}), 404),
        (json!({"game": "wheel", "difficulty": "easy"}), 400),
        (json!({"game": "wheel", "daily": false, "date": "2026-03-02"}), 400),
    ] {
        assert_eq!(server.post("/v1/games", &token, request).status, status);
    }
    let request = json!({"game": "wheel", "daily": false, "difficulty": "easy"});
    let mut easy = Game::start(&server, &token, request.clone());
    easy.play(&[word(&texts(&wheel_of(&easy)["words"])[0])]);
    assert_eq!(easy.turn["view"]["rim"].as_array().unwrap().len(), 6);
    assert_eq!(Game::start(&server, &token, request).turn["view"], easy.turn["view"]);
    assert_eq!(server.get("/v1/stats?player=Mole").body["bests"][0]["category"], "easy");

    let (home, play) = (Home::new(), format!("wheel play --server {} --player Vole", server.url));
    assert!(home.ok(&play).contains("To resume: wordyard wheel play --daily --date 2"));
    assert!(home.ok(&format!("{play} --new")).contains("To resume: wordyard wheel play --difficulty medium"));
    home.run(&format!("{play} --theme ocean")).failed(2, &["--theme does not apply"]);
    home.run(&format!("{play} wheel.json")).failed(2, &["only its own wheels"]);
}

fn local_points(home: &Home) -> Vec<Value> {
    home.json("scores --game wheel").iter().map(|row| row["points"].clone()).collect()
}

#[test]
fn a_local_wheel_is_resumed_and_each_day_with_a_word_adds_to_the_streak() {
    let home = Home::new().with("WORDYARD_DB", "games.db");
    home.write("wheel.json", home.ok("wheel generate chocolate --seed 1 --format json"));
    let id = home.json("wheel print wheel.json")[0]["id"].as_str().unwrap().to_owned();
    let resume = format!("To resume: wordyard wheel play {id}");
    assert!(home.feed("wheel play wheel.json", "chocolate\n").succeeded().contains(&resume));
    assert_eq!(local_points(&home), [18]);

    let database = rusqlite::Connection::open(home.path("games.db")).unwrap();
    database.execute("UPDATE scoring_days SET day = date(day, '-1 day')", []).unwrap();
    assert!(home.feed("wheel play", "/shuffle\n").succeeded().contains(&resume));
    assert_eq!(home.json("scores stats")[0]["streak"], 1);
    let words = texts(&home.json("wheel print wheel.json")[0]["words"]);
    let short = words.iter().find(|word| word.len() == 4).unwrap();
    home.feed(&format!("wheel play {id}"), format!("{short}\n")).succeeded();
    assert_eq!(json!([home.json("scores stats")[0]["streak"], local_points(&home)]), json!([2, [19]]));
    assert!(!home.ok("wheel play --new").contains(&resume));

    let again = home.feed("wheel play wheel.json --restart", words.join("\n"));
    assert!(again.stderr.contains("played this wheel before"));
    assert!(again.succeeded().contains("Not ranked"));
    assert_eq!(local_points(&home), [19]);
    home.run("wheel play --daily --theme ocean").failed(2, &["do not go with"]);
    home.run("wheel play --daily --date 2999-01-01").failed(1, &["cannot be played yet"]);
}

#[test]
fn a_file_goes_on_to_its_next_wheel_and_the_daily_is_one_wheel_however_it_is_reached() {
    let home = Home::new();
    let wheels =
        [home.json("wheel generate --daily").remove(0), home.json("wheel generate --seed 1").remove(0)];
    home.write("two.jsonl", format!("{}\n{}\n", wheels[0], wheels[1]));
    home.feed("wheel play two.jsonl", "/give up\n").succeeded();
    assert!(
        home.ok("wheel play two.jsonl")
            .contains(&format!("wheel play {}", wheels[1]["id"].as_str().unwrap()))
    );
    let date = &wheels[0]["title"].as_str().unwrap()["Daily ".len()..];
    let again =
        home.feed(&format!("wheel play --daily --date {date}"), texts(&wheels[0]["words"]).join("\n"));
    assert!(again.succeeded().contains("Not ranked"));
    assert!(local_points(&home).is_empty());
    assert_eq!(home.json("scores stats --dailies")[0]["status"], "practice");
}

#[test]
fn a_wheel_left_open_in_one_terminal_cannot_undo_what_was_found_in_another() {
    let home = Home::new();
    let wheel = home.json("wheel generate chocolate --seed 1").remove(0);
    home.write("wheel.json", wheel.to_string());
    let mut stale = Terminal::start(&home, "wheel play wheel.json");
    stale.wait_for("Word Wheel");
    home.feed("wheel play wheel.json", "chocolate\n").succeeded();
    stale.press(&format!("zzzz\r{}\r", wheel["words"][0].as_str().unwrap()));
    assert!(stale.finish_with(1).contains("somewhere else"));
    assert_eq!(local_points(&home), [18]);
}
