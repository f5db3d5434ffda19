//! What shares a board, how it is ordered, and a player's own record: on this machine and on a server.

use serde_json::{Value, json};

use super::{Game, letters, winning_moves};
use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::{ends, play_scramble, puzzle_file, solution, unscramble, words};

const CLUED_WORDS: &str = "word,clue\notter,River swimmer\nbadger,Striped digger\nweasel,Slim hunter\n";

fn fields(rows: &[Value], names: &[&str]) -> Value {
    rows.iter().map(|row| Value::from_iter(names.iter().map(|name| row[name].clone()))).collect()
}

/// Runs a check on local boards, and again on a server's. Each time there is a `puzzle.json` to play.
fn at_both_venues(options: &str, check: impl Fn(&Home, &Value)) {
    let home = Home::new();
    home.write("words.csv", CLUED_WORDS);
    let puzzle = puzzle_file(&home, &format!("--words-file words.csv --title River {options}"));
    check(&home, &puzzle);

    let server = Server::for_robots();
    server.home.feed("scores publish -", puzzle.to_string()).succeeded();
    let home = Home::new().with("WORDYARD_SERVER", &server.url);
    home.write("puzzle.json", puzzle.to_string());
    check(&home, &puzzle);
}

#[test]
fn skipping_every_third_word_ranks_below_a_win() {
    at_both_venues("", |home, _| {
        play_scramble(home, "--player Otter", unscramble);
        let mut words = 1..;
        let skipper = play_scramble(home, "--player Stoat", |letters| match words.next().unwrap() {
            100.. => "/quit".into(),
            number if number % 3 == 0 => "/skip".into(),
            _ => unscramble(letters),
        });
        assert!(skipper.contains("Rank 2 of 2"), "{skipper}");
        let rows = home.json("scores");
        assert_eq!(fields(&rows, &["rank", "player", "levels"]), json!([[1, "Otter", 5], [2, "Stoat", 0]]));
        assert_eq!(rows[0]["points"], rows[0]["ranking_points"]);
        // The skipper's points are all there, and are more than the winner's.
        assert!(rows[1]["points"].as_u64() > rows[0]["points"].as_u64());
        assert!(rows[1]["ranking_points"].as_u64().unwrap() <= 3 * 3 * 100);
    });
}

#[test]
fn clues_and_the_list_have_their_own_boards_and_one_attempt_between_them() {
    at_both_venues("", |home, puzzle| {
        let play =
            |options| home.feed(&format!("search play puzzle.json {options}"), solution(puzzle)).succeeded();
        assert!(play("--player Mole").contains("Rank 1 of 1"));
        assert!(play("--player Rat --show clues").contains("Rank 1 of 1"));
        assert!(play("--player Mole --show clues").contains("Not ranked: only your first"));
        let rows = home.json(&format!("scores --puzzle {}", puzzle["id"]));
        assert_eq!(
            fields(&rows, &["board", "player"]),
            json!([["River, by clues", "Rat"], ["River", "Mole"]])
        );
    });
}

#[test]
fn a_game_by_clues_resumes_as_it_was() {
    at_both_venues("", |home, puzzle| {
        home.feed("search play puzzle.json --show clues", "hint\n").succeeded();
        let resume = format!("search play {}", puzzle["id"]);
        let resumed = home.ok(&resume).to_lowercase();
        assert!(resumed.contains("slim hunter") && !resumed.contains("weasel"), "{resumed}");
        home.feed(&resume, solution(puzzle)).succeeded();
        assert_eq!(home.json("scores")[0]["board"], "River, by clues");
    });
}

#[test]
fn a_look_at_the_list_takes_a_game_off_the_board_for_clues() {
    let home = Home::new();
    home.write("words.csv", CLUED_WORDS);
    let puzzle = puzzle_file(&home, "--words-file words.csv --title River");
    home.ok("search play puzzle.json --show clues");
    assert!(home.ok("search play puzzle.json --show words").contains("weasel"));
    home.feed("search play puzzle.json --show clues", solution(&puzzle)).succeeded();
    assert_eq!(home.json("scores")[0]["board"], "River");
}

#[test]
fn beginning_again_is_practice() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger");
    home.feed("search play puzzle.json", format!("hint\nhint\nhint\n{}\n", ends(&words(&puzzle)[0])))
        .succeeded();
    let again = home.feed("search play puzzle.json --restart", solution(&puzzle)).succeeded();
    assert!(again.contains("Not ranked: it was a practice game"), "{again}");
    assert!(home.json("scores").is_empty());
}

#[test]
fn a_game_resumed_without_its_finale_ends_as_practice() {
    at_both_venues("--message 'Well dug'", |home, puzzle| {
        let claims = String::from_iter(words(puzzle).iter().map(|word| ends(word) + "\n"));
        assert!(home.feed("search play puzzle.json", claims).succeeded().contains("To resume"));
        let resumed = home.ok("search play puzzle.json --no-finale");
        assert!(resumed.contains("Not ranked: it was a practice game"), "{resumed}");
    });
}

#[test]
fn stats_have_the_streak_and_the_best_of_each_sort() {
    at_both_venues("--difficulty hard", |home, puzzle| {
        let columns = ["player", "streak", "games", "game", "category", "played", "levels"];
        assert_eq!(
            fields(&home.json("scores stats"), &columns),
            json!([["tester", 0, 0, null, null, null, null]])
        );
        home.feed("search play puzzle.json", solution(puzzle)).succeeded();
        for solved in [0, 3, 1] {
            let mut words = 0..;
            play_scramble(home, "", |letters| {
                if words.next() < Some(solved) { unscramble(letters) } else { "/quit".into() }
            });
        }
        let expected = json!([
            ["tester", 1, 3, "scramble", "common words, from level 1", 2, 1],
            ["tester", 1, 3, "search", "hard", 1, null],
        ]);
        let stats = home.json("scores stats --player TESTER");
        assert_eq!(fields(&stats, &columns), expected);
        assert_eq!(stats[1]["seconds"], home.json("scores --game search")[0]["seconds"]);
        assert!(home.ok("scores stats").contains("Current streak: 1 day."));
        assert!(home.ok("scores stats --format csv").starts_with("player,streak,"));
    });
}

#[test]
fn a_streak_is_of_the_days_on_which_games_ended() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    for days_later in [1, 1, 2, 1, 1] {
        let mut game = Game::start(&server, &token, json!({"game": "scramble"}));
        let solution = game.next_word();
        game.play(&[solution, json!({"type": "quit"})]);
        server.sql(&format!("UPDATE games SET ended_at = ended_at - {days_later} * 24 * 3600"));
    }
    let stats = server.get("/v1/stats?player=mole").body;
    assert_eq!([&stats["streak"], &stats["longest_streak"], &stats["games"]], [2, 3, 5]);
}

#[test]
fn a_servers_daily_scramble_is_the_same_for_all_and_ranked_once() {
    let mut server = Server::for_robots();
    let daily = json!({"game": "scramble", "daily": true});
    let play_word = |server: &Server, token: &str| {
        let mut game = Game::start(server, token, daily.clone());
        let solution = game.next_word();
        let shown = letters(&game.turn);
        game.play(&[solution]);
        shown
    };
    let [mole, rat] = ["Mole", "Rat"].map(|name| server.join(name));
    let moles_words: Vec<_> = (0..5).map(|_| play_word(&server, &mole)).collect();
    let mut rats_words: Vec<_> = (0..2).map(|_| play_word(&server, &rat)).collect();
    server.kill();
    server.restart();
    rats_words.extend((2..5).map(|_| play_word(&server, &rat)));
    assert_eq!(moles_words, rats_words);

    let quit =
        || Game::start(&server, &mole, daily.clone()).play(&[json!({"type": "quit"})])["standing"].clone();
    assert_eq!(quit()["type"], "ranked");
    assert_eq!(play_word(&server, &mole), moles_words[0]);
    assert_eq!(quit()["reason"], "attempted_before");
    let board = &server.get("/v1/boards").body[0];
    assert_eq!(board["title"], format!("Daily {}", board["daily"].as_str().unwrap()));
}

#[test]
fn a_server_deals_no_word_that_the_player_met_lately() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    let mut met = std::collections::HashSet::new();
    for _ in 0..25 {
        let mut game = Game::start(&server, &token, json!({"game": "scramble"}));
        for _ in 0..3 {
            let answer =
                game.play(&[json!({"type": "next"}), json!({"type": "skip"})])["events"][0]["answer"].clone();
            assert!(met.insert(answer.to_string()), "{answer} came twice");
        }
    }
}

#[test]
fn a_finale_locks_its_words_and_one_that_is_given_up_is_unranked() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger weasel --message 'Well dug'");
    let mut game = Game::of_puzzle(&server, &server.join("Mole"), &puzzle);
    game.play(&winning_moves(&puzzle)[..3]);
    let guess = json!({"type": "finale_words", "answer": "dug"});
    assert_eq!(game.play(&[guess])["events"][0]["type"], "finale_locked");
    assert_eq!(game.play(&[json!({"type": "give_up"})])["standing"]["reason"], "gave_up");
}

#[test]
fn a_daily_puzzle_is_shown_in_its_days_own_way() {
    for zone in ["WEST12", "EAST-14"] {
        let server = Server::start_in(crate::support::Home::new().with("TZ", zone), "");
        let view = &Game::start(&server, &server.join("Mole"), json!({"game": "search"})).turn["view"];
        let sql = "SELECT iif(strftime('%w', daily) IN ('3', '6'), 'clues', 'words') FROM puzzles";
        let show: String = server.database().query_row(sql, [], |row| row.get(0)).unwrap();
        assert_eq!(view["show"], show);
        assert_eq!(server.home.json(&format!("search print {}", view["id"]))[0]["show"], show);
    }
}

#[test]
fn a_listing_has_the_best_score_made_with_the_list() {
    let server = Server::for_robots();
    server.home.write("words.csv", CLUED_WORDS);
    let puzzle = server.publish("--words-file words.csv");
    for (name, show) in [("Mole", "words"), ("Rat", "clues")] {
        let request = json!({"game": "search", "puzzle": puzzle["id"], "show": show});
        Game::start(&server, &server.join(name), request).play(&winning_moves(&puzzle));
    }
    let listings = server.get("/v1/puzzles").body;
    assert!(listings[0]["daily"].is_string() && listings[1]["daily"].is_string());
    assert_eq!(
        json!([listings[2]["best"]["player"], listings[2]["has_clues"], listings[2]["daily"]]),
        json!(["Mole", true, null])
    );
}

#[test]
fn a_file_of_puzzles_is_played_in_order_and_only_what_is_played_is_saved() {
    let home = Home::new();
    let puzzles = home.json("search generate otter badger --count 3 --seed 1");
    home.write("all.json", String::from_iter(puzzles.iter().map(|puzzle| format!("{puzzle}\n"))));
    for (number, puzzle) in (1..).zip(&puzzles) {
        let run = home.feed("search play all.json", solution(puzzle));
        assert!(run.stderr.contains(&format!("puzzle {number} of 3")), "{}", run.stderr);
        assert!(run.succeeded().contains("Rank 1 of 1"));
        assert_eq!(home.json("search list").len(), number);
    }
    assert!(home.run("search play all.json").stderr.contains("finished them all"));
}

#[test]
fn a_large_board_is_listed_whole_as_csv() {
    let home = Home::new().with("WORDYARD_DB", "w.db");
    home.feed("search play puzzle.json", solution(&puzzle_file(&home, "otter"))).succeeded();
    let sql = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
               INSERT INTO scores (board_id, player_id, merit, hints) SELECT 1, 1, 1000000 + i, 0 FROM n";
    rusqlite::Connection::open(home.path("w.db")).unwrap().execute(sql, []).unwrap();
    let csv = home.ok("scores --format csv");
    assert_eq!(csv.lines().count(), 1 + 2001);
    assert!(csv.lines().last().unwrap().contains(",2001,tester,1002.0,"));
}

#[test]
fn the_daily_scramble_has_a_board_of_its_own_and_one_ranked_attempt() {
    at_both_venues("", |home, _| {
        let play = |options| {
            let mut words = 0..;
            play_scramble(home, options, |letters| {
                if words.next() == Some(0) { unscramble(letters) } else { "/quit".into() }
            })
        };
        assert!(play("").contains("Rank 1 of 1"));
        assert!(play("--daily").contains("Rank 1 of 1"));
        assert!(play("--daily").contains("Not ranked: only your first"));
        assert!(home.json("scores")[0]["board"].as_str().unwrap().starts_with("Daily 2"));
    });
}
