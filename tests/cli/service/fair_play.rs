use serde_json::json;

use super::{Game, claim, winning_moves};
use crate::support::server::Server;
use crate::support::solver::{cells, unscramble, words};

#[test]
fn a_score_cannot_be_posted() {
    let server = Server::for_robots();
    let (puzzle, token) = (server.publish("otter badger"), server.join("Mole"));
    let game = Game::of_puzzle(&server, &token, &puzzle);
    let attempts = [
        ("/v1/scores".to_owned(), json!({"puzzle": puzzle["id"], "score": {"milliseconds": 1}}), 404),
        ("/v1/boards".into(), json!({"puzzle": puzzle["id"], "score": {"milliseconds": 1}}), 405),
        ("/v1/games".into(), json!({"game": "search", "puzzle": puzzle["id"], "played_ms": 1}), 400),
        (game.path(), json!({"number": 1, "move": {"type": "finished"}}), 400),
        (game.path(), json!({"number": 1, "move": {"type": "hint"}, "played_ms": 1}), 400),
    ];
    for (path, body, status) in attempts {
        assert_eq!(server.post(&path, &token, body).status, status, "{path}");
    }
    // Nor does a game played locally on the server's own database count.
    server
        .home
        .feed("search play puzzle.json --player Mole", crate::support::solver::solution(&puzzle))
        .succeeded();
    assert_eq!(server.ranked(), [""; 0]);
}

#[test]
fn a_move_needs_its_own_players_token() {
    let server = Server::for_robots();
    let (puzzle, token, other) = (server.publish("otter"), server.join("Mole"), server.join("Rat"));
    let game = Game::of_puzzle(&server, &token, &puzzle);
    let body = json!({"number": 1, "move": winning_moves(&puzzle)[0]}).to_string();
    assert_eq!(server.try_send(&game.path(), &[], Some(&body)).unwrap().status, 401);
    assert_eq!(
        [server.post(&game.path(), "wrong", &body).status, server.post(&game.path(), &other, &body).status],
        [401, 404]
    );
    assert_eq!(server.ranked(), [""; 0]);
    server.post(&game.path(), &token, &body);
    assert_eq!(server.ranked(), ["Mole"]);
}

#[test]
fn a_retry_is_harmless_and_a_replayed_or_reordered_move_is_refused() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger");
    let (game, moves, hint) = (
        Game::of_puzzle(&server, &server.join("Mole"), &puzzle),
        winning_moves(&puzzle),
        json!({"type": "hint"}),
    );
    let steps = [
        (2, &moves[0], 409),
        (0, &hint, 409),
        (1, &hint, 200),
        (1, &hint, 200),
        (1, &moves[0], 409),
        (2, &moves[0], 200),
        (1, &hint, 409),
        (4, &moves[1], 409),
    ];
    for (number, action, status) in steps {
        assert_eq!(game.send(number, action).status, status, "move {number}");
    }
    assert_eq!(server.ranked(), [""; 0]);
    let last = game.send(3, &moves[1]).body;
    assert_eq!(last["view"]["hints"], 1);
    assert_eq!((game.send(3, &moves[1]).body, game.send(4, &moves[1]).status), (last, 409));
    assert_eq!(server.ranked(), ["Mole"]);
}

#[test]
fn an_instant_solve_is_kept_off_the_boards() {
    let server = Server::start("--player-rate 1000");
    let (puzzle, token) = (server.publish("--theme animals --pick 60"), server.join("Mole"));
    assert_eq!(
        Game::of_puzzle(&server, &token, &puzzle).play(&winning_moves(&puzzle))["standing"]["reason"],
        "too_fast"
    );
    assert_eq!(server.ranked(), [""; 0]);
}

#[test]
fn only_a_first_attempt_is_ranked() {
    let server = Server::for_robots();
    let (puzzle, token) = (server.publish("otter badger"), server.join("Mole"));
    let first = Game::of_puzzle(&server, &token, &puzzle).play(&[json!({"type": "hint"})]).clone();
    assert_eq!(Game::of_puzzle(&server, &token, &puzzle).turn["game"], first["game"]);
    let mut second =
        Game::start(&server, &token, json!({"game": "search", "puzzle": puzzle["id"], "restart": true}));
    assert_eq!(second.play(&winning_moves(&puzzle))["standing"]["reason"], "attempted_before");
    assert_eq!(Game { turn: first, ..second }.send(2, &winning_moves(&puzzle)[0]).status, 409);
    assert_eq!(server.ranked(), [""; 0]);
}

#[test]
fn wrong_claims_have_a_budget_but_spelling_a_listed_word_is_free() {
    let server = Server::for_robots();
    let puzzle = server.publish("rainbow rain");
    let rainbow = cells(&words(&puzzle)[0]);
    // The next find is RAINBOW, which would take back a wrong claim on its own line.
    let rain = cells(&words(&puzzle)[1]);
    let (wrong, inside) = (claim(rain[0], rain[1]), claim(rainbow[0], rainbow[3]));
    for (name, action, times, standing) in
        [("Mole", &wrong, 46, "ranked"), ("Rat", &wrong, 47, "unranked"), ("Toad", &inside, 60, "ranked")]
    {
        let mut game = Game::of_puzzle(&server, &server.join(name), &puzzle);
        game.play(&vec![action.clone(); times]);
        assert_eq!(game.play(&winning_moves(&puzzle))["standing"]["type"], standing, "{name}");
    }
}

#[test]
fn a_long_game_of_clicks_is_ranked() {
    let server = Server::for_robots();
    let puzzle = server.publish("kingfisher");
    let word = cells(&words(&puzzle)[0]);
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &puzzle);
    // A letter is selected and deselected, for more moves than a scramble may have.
    let clicks: Vec<_> = (0..1010).map(|click| claim(word[0], word[1 + click % 2])).collect();
    game.play(&clicks);
    assert_eq!(game.play(&winning_moves(&puzzle))["standing"]["type"], "ranked");
}

#[test]
fn the_operator_strikes_scores_and_bans_players() {
    let server = Server::for_robots();
    let (puzzle, other) = (server.publish("otter"), server.publish("badger"));
    let tokens = ["Mole", "Rat", "Toad"].map(|name| server.join(name));
    tokens
        .iter()
        .for_each(|token| _ = Game::of_puzzle(&server, token, &puzzle).play(&winning_moves(&puzzle)));
    let unfinished = Game::of_puzzle(&server, &tokens[2], &other);
    let score = &server.home.json(&format!("scores --server {} --player rat", server.url))[0]["id"];
    server.home.ok(&format!("scores remove {score}"));
    server.home.run(&format!("scores remove {score}")).failed(1, &["no score"]);
    server.home.ok("scores ban toad");
    assert_eq!(unfinished.send(1, &winning_moves(&other)[0]).status, 403);
    assert_eq!(server.ranked(), ["Mole"]);
}

#[test]
fn nothing_secret_is_sent() {
    let server = Server::for_robots();
    server
        .home
        .write("words.csv", "word,clue\notter,River swimmer\nbadger,Striped digger\nweasel,Slim hunter\n");
    let (puzzle, token) =
        (server.publish("--words-file words.csv --message 'Well dug'"), server.join("Mole"));
    let mut game =
        Game::start(&server, &token, json!({"game": "search", "puzzle": puzzle["id"], "show": "clues"}));
    let listing = server.get("/v1/puzzles").body;
    let before = format!("{listing}{}", game.turn).to_lowercase();
    assert!(
        !["otter", "seed", "\"row\"", "well"].iter().any(|secret| before.contains(secret))
            && !listing.to_string().contains("grid"),
        "{before}"
    );
    let finale = game.play(&winning_moves(&puzzle)[..3]).to_string();
    assert!(
        finale.contains("finale_began")
            && !finale.replace(['"', ','], "").to_lowercase().replace(' ', "").contains("welldug")
    );

    // The server's daily puzzle is not the one that anyone can make, and a saved puzzle is not a published one.
    let daily = Game::start(&server, &token, json!({"game": "search"})).turn["view"]["id"].clone();
    assert!(
        listing
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["id"] == daily && it["title"].as_str().unwrap().starts_with("Daily"))
    );
    server.home.ok("search play --daily");
    let local = server.home.json("search list")[0]["id"].clone();
    assert_eq!(server.post("/v1/games", &token, json!({"game": "search", "puzzle": local})).status, 404);

    let mut scramble = Game::start(&server, &token, json!({"game": "scramble", "level": 5}));
    let turn = scramble.play(&[json!({"type": "next"}), json!({"type": "hint"})]).clone();
    let letters = super::letters(&turn);
    assert!(
        !turn["events"].to_string().contains(&unscramble(&letters))
            && letters.to_lowercase() != unscramble(&letters)
    );
    let moves = [
        json!({"type": "answer", "text": unscramble(&letters)}),
        json!({"type": "next"}),
        json!({"type": "skip"}),
        json!({"type": "quit"}),
    ];
    assert_eq!(scramble.play(&moves)["standing"]["rank"], 1);
}

#[test]
fn time_spent_on_one_word_does_not_excuse_the_next() {
    let server = Server::start("--floor-ms 20000");
    for (name, second_word_seconds, reason) in [("Mole", 0, json!("too_fast")), ("Rat", 20, json!(null))] {
        let mut game = Game::start(&server, &server.join(name), json!({"game": "scramble"}));
        for seconds in [45, second_word_seconds] {
            let solution = game.next_word();
            server.sql(&format!("UPDATE games SET started_ms = started_ms - {seconds} * 1000"));
            assert_eq!(game.play(&[solution])["events"][0]["type"], "right");
        }
        assert_eq!(game.play(&[json!({"type": "quit"})])["standing"]["reason"], reason);
    }
}

#[test]
fn a_new_name_may_not_imitate_another_and_an_old_one_is_kept() {
    let server = Server::start("");
    let join =
        |name: &str| server.post("/v1/players", "", json!({"name": name, "token": format!("{name:-<32}")}));
    assert_eq!(["Hope", "Van Dyke", "Nguyen Dong"].map(|name| join(name).status), [201; 3]);
    let imitations = ["H0pe", "\u{41d}\u{43e}\u{440}\u{435}", "\u{41e}tter", "\u{301}"];
    assert_eq!(
        imitations.map(|name| join(name).body["code"].clone()),
        ["name_taken", "name_taken", "name_not_allowed", "name_not_allowed"]
    );

    let token = server.join("Otter");
    server.sql("UPDATE players SET name = '\u{41e}tter', name_key = '\u{43e}tter' WHERE name = 'Otter'");
    assert_eq!(server.post("/v1/players", "", json!({"name": "\u{41e}tter", "token": token})).status, 201);
}
