//! The dailies of other days: played, printed, and dealt by a server.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::database::rows;
use crate::support::server::Server;
use crate::support::solver::{ends, play_scramble, solution, typed_words, unscramble, words};

const PAST: &str = "--daily --date 2026-03-02";

fn games_and_streak(home: &Home, options: &str) -> Value {
    let stats = home.json(&format!("scores stats {options}")).remove(0);
    json!([stats["games"], stats["longest_streak"]])
}

/// The lines that finish a puzzle and its finale.
fn whole_game(puzzle: &Value) -> String {
    let finds = String::from_iter(words(puzzle).iter().map(|word| ends(word) + "\n"));
    if puzzle["message"].is_object() {
        format!("{finds}{}\n", puzzle["message"]["text"].as_str().unwrap())
    } else {
        solution(puzzle)
    }
}

#[test]
fn another_days_puzzle_is_the_printed_one_and_is_practice_however_it_is_opened() {
    for date in ["2026-03-02", "2999-03-04"] {
        let home = Home::new();
        let puzzle = home.json(&format!("search generate --daily --date {date}")).remove(0);
        assert!(puzzle["title"].as_str().unwrap().starts_with(&format!("Daily {date}: ")));
        let id = puzzle["id"].as_str().unwrap();
        assert!(home.ok(&format!("search play --daily --date {date}")).contains(id));
        for way in [id.to_owned(), format!("{id} --restart")] {
            let game = home.feed(&format!("search play {way}"), whole_game(&puzzle)).succeeded();
            assert!(game.contains("practice game"), "{game}");
        }
        assert_eq!(games_and_streak(&home, ""), json!([2, 0]));
    }
}

#[test]
fn todays_puzzle_is_ranked_and_begins_a_streak() {
    let home = Home::new();
    let puzzle = home.json("search generate --daily --save").remove(0);
    let game = home.feed(&format!("search play {}", puzzle["id"]), whole_game(&puzzle)).succeeded();
    // Midnight may have come between the two.
    if home.json("search generate --daily")[0]["id"] == puzzle["id"] {
        assert!(game.contains("Rank 1 of 1"), "{game}");
        assert_eq!(games_and_streak(&home, ""), json!([1, 1]));
    }
}

#[test]
fn wednesdays_clues_are_plain_and_saturdays_oblique() {
    let home = Home::new();
    for (date, position) in [("2027-03-03", 0), ("2027-03-06", 1)] {
        let puzzle = home.json(&format!("search generate --daily --date {date}")).remove(0);
        let heading = format!("title: {}\n", puzzle["title"].as_str().unwrap().split_once(": ").unwrap().1);
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/themes")).unwrap();
        let mut themes = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
        let theme = themes.find(|theme| theme.starts_with(&heading)).unwrap();
        let (_, entries) = theme.split_once("\n\n").unwrap();
        for word in words(&puzzle) {
            let start = format!("{}: ", word["text"].as_str().unwrap());
            let clues = entries.lines().find_map(|line| line.strip_prefix(&start)).unwrap();
            assert_eq!(word["clue"].as_str(), clues.split(" | ").nth(position), "{date}");
        }
    }
}

#[test]
fn another_days_scramble_is_practice() {
    let home = Home::new();
    let mut words = 0..;
    let game = play_scramble(&home, PAST, |letters| {
        if words.next() == Some(0) { unscramble(letters) } else { "/quit".into() }
    });
    assert!(game.contains("Daily 2026-03-02") && game.contains("practice game"), "{game}");
    assert_eq!(games_and_streak(&home, ""), json!([1, 0]));
}

#[test]
fn a_days_sheet_has_its_theme_and_a_class_gets_copies() {
    let home = Home::new();
    home.write("class.txt", "Ada\nBen\n");
    let title = home.json(&format!("search generate {PAST}"))[0]["title"].clone();
    for game in ["search", "scramble"] {
        let puzzle = home.json(&format!("{game} generate {PAST}")).remove(0);
        assert_eq!(puzzle["title"], title);
        let pages = home.ok(&format!("{game} generate {PAST} --names class.txt"));
        assert!(
            pages.contains("Ben") && pages.matches(puzzle["id"].as_str().unwrap()).count() == 2,
            "{pages}"
        );
        assert!(home.run(&format!("{game} generate --daily")).stderr.contains("--daily --date 2"));
    }
}

#[test]
fn options_that_contradict_a_daily_are_refused_but_defaults_give_way() {
    let home = Home::new();
    for game in ["search", "scramble"] {
        for options in ["otter", "--theme farm", "--seed 1", "--difficulty easy", "--count 2", "--start-at 2"]
        {
            home.run(&format!("{game} generate --daily {options}")).failed(2, &["--daily"]);
        }
        for command in ["generate", "play"] {
            home.run(&format!("{game} {command} --date 2026-03-02 --theme farm")).failed(2, &["add --daily"]);
            home.run(&format!("{game} {command} --daily --date 2026-02-30")).failed(2, &["YYYY-MM-DD"]);
        }
    }
    let expected = home.json(&format!("search generate {PAST}"));
    home.write("defaults.toml", "theme = 'farm'\ncount = 3\ndifficulty = 'hard'\ndaily = true\n");
    let home = home.with("WORDYARD_CONFIG", "defaults.toml");
    assert_eq!(home.json(&format!("search generate {PAST}")), expected);
    assert_eq!(home.json("search generate").len(), 3);
}

#[test]
fn a_server_deals_past_days_as_practice_and_no_day_to_come() {
    let server = Server::for_robots();
    let token = server.join("Mole");
    for game in [json!({"game": "search"}), json!({"game": "scramble", "daily": true})] {
        let ask = |date: &str| {
            let mut game = game.clone();
            game["date"] = date.into();
            server.post("/v1/games", &token, game).body
        };
        assert_eq!(ask("2026-03-02")["number"], 0);
        for date in ["2999-01-01", "2019-12-31"] {
            assert_eq!(ask(date)["code"], "no_daily");
        }
    }
    let undated = server.post("/v1/games", &token, json!({"game": "scramble", "date": "2026-03-02"}));
    assert_eq!(undated.status, 400);
    assert_eq!(
        rows(&server.database(), "SELECT id FROM games WHERE setup ->> 'practice_for' = '2026-03-02'").len(),
        2
    );
    assert!(!server.get("/v1/puzzles").body.to_string().contains("2026-03-02"));

    let record: String = server
        .database()
        .query_row("SELECT record FROM puzzles WHERE daily = '2026-03-02'", [], |row| row.get(0))
        .unwrap();
    let (home, on_server) = (Home::new(), format!("--server {} --player Vole", server.url));
    let moves = whole_game(&serde_json::from_str(&record).unwrap());
    let game = home.feed(&format!("search play {PAST} {on_server}"), moves).succeeded();
    assert!(game.contains("practice game"), "{game}");
    assert_eq!(games_and_streak(&home, &on_server), json!([1, 0]));
    home.run(&format!("scramble play --daily --date 2999-01-01 {on_server}"))
        .failed(1, &["its today", "--date"]);
}

#[test]
fn a_server_keeps_the_puzzle_that_it_stored_for_a_day() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter");
    server.sql("UPDATE puzzles SET daily = '2026-03-02' WHERE daily IS NULL");
    let turn =
        server.post("/v1/games", &server.join("Mole"), json!({"game": "search", "date": "2026-03-02"}));
    assert_eq!(turn.body["view"]["id"], puzzle["id"]);
}

#[test]
fn the_winding_daily_is_printed_and_played_and_has_its_own_theme_and_record() {
    let home = Home::new();
    let board = home.json(&format!("search generate {PAST} --layout Winding")).remove(0);
    let facts = json!([board["kind"], board["width"], board["height"], board["show"]]);
    assert_eq!(facts, json!(["winding", 6, 8, "count"]));
    assert_ne!(board["title"], home.json(&format!("search generate {PAST}"))[0]["title"]);
    let page = home.ok(&format!("search generate {PAST} --layout winding")).to_uppercase();
    assert!(words(&board).iter().all(|word| !page.contains(word["answer"].as_str().unwrap())), "{page}");
    let game = home.feed(&format!("search play {PAST} --layout winding"), typed_words(&board)).succeeded();
    assert!(game.contains("practice game"), "{game}");
    assert_eq!(games_and_streak(&home, ""), json!([1, 0]));
    let played = json!({"date": "2026-03-02", "game": "winding", "status": "practice"});
    assert_eq!(home.json("scores stats --dailies"), [played]);

    let today = home.json("search generate --daily --layout winding --save").remove(0);
    assert!(home.ok("search list --format csv").trim_end().ends_with(",winding"));
    home.feed(&format!("search play {}", today["id"]), typed_words(&today)).succeeded();
    // Midnight may have come between the two.
    if home.json("search generate --daily --layout winding")[0]["id"] == today["id"] {
        assert_eq!(games_and_streak(&home, ""), json!([2, 1]));
        assert_eq!(home.json("scores stats --dailies")[1]["status"], "done");
        assert_eq!(home.json("scores stats")[0]["game"], "winding");
        assert!(home.ok("scores --game winding").starts_with("Winding words: Daily 2"));
        assert_eq!(home.ok("scores --game search"), "");
    }
}

#[test]
fn only_a_winding_layout_that_is_typed_chooses_a_daily() {
    let home = Home::new();
    let id = |options| {
        home.json(&format!("search generate {PAST} {options}"))[0]["id"].as_str().unwrap().to_owned()
    };
    let (straight, winding) = (id(""), id("--layout winding"));
    for options in ["woven", "scattered", "winding --size 6x6", "winding --theme farm"] {
        for command in ["generate", "play"] {
            home.run(&format!("search {command} --daily --layout {options}")).failed(2, &["--daily"]);
        }
    }
    home.run(&format!("search play {winding} --layout winding")).failed(2, &["an ID"]);
    for layout in ["winding", "scattered"] {
        let home = Home::new().with("WORDYARD_CONFIG", "defaults.toml");
        home.write("defaults.toml", format!("layout = '{layout}'\ndaily = true\n"));
        for command in ["generate --daily", "play --daily", "play"] {
            let command = format!("search {command} --date 2026-03-02");
            assert!(home.ok(&command).contains(&straight), "{command}");
            assert!(home.ok(&format!("{command} --layout winding")).contains(&winding), "{command}");
        }
    }
}
