//! A player's record, and the menu's archive of dailies.

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::solver::{ends, play_scramble, puzzle_file, solution, unscramble, words};
use crate::support::{Home, Terminal};

fn local_home() -> Home {
    Home::new().with("WORDYARD_DB", "games.db")
}

fn sql(home: &Home, sql: &str) {
    Connection::open(home.path("games.db")).unwrap().execute_batch(sql).unwrap();
}

fn dailies(home: &Home, options: &str) -> Vec<String> {
    let listing = home.ok(&format!("scores stats --dailies --format csv {options}"));
    listing.lines().skip(1).map(String::from).collect()
}

fn daily(home: &Home, date: &str) -> Value {
    home.json(&format!("search generate --daily --date {date}")).remove(0)
}

fn give_up_the_finale(puzzle: &Value) -> String {
    String::from_iter(words(puzzle).iter().map(|word| ends(word) + "\n")) + "/give up\n"
}

#[test]
fn each_daily_has_the_most_that_was_done_with_it() {
    let home = local_home();
    let play = |date: &str, moves: fn(&Value) -> String| {
        home.feed(&format!("search play --daily --date {date}"), moves(&daily(&home, date))).succeeded();
    };
    play("2026-03-02", solution);
    play("2026-03-02", |_| "quit\n".into());
    play("2026-03-09", give_up_the_finale);
    play("2026-03-16", |puzzle| ends(&words(puzzle)[0]));
    play_scramble(&home, "--daily --date 2026-03-16", |_| "/quit".into());
    let lookalike = puzzle_file(&home, "otter --title 'Daily 2026-03-23: Otters'");
    home.feed("search play puzzle.json", solution(&lookalike)).succeeded();
    let expected = [
        "2026-03-02,search,practice",
        "2026-03-09,search,gave_up",
        "2026-03-16,scramble,gave_up",
        "2026-03-16,search,started",
    ];
    assert_eq!(dailies(&home, ""), expected);

    // Release 0.2.0 did not mark a late game, so its start decides.
    sql(&home, "UPDATE games SET setup = json_remove(setup, '$.practice_for')");
    assert_eq!(dailies(&home, ""), expected);
    play("2026-03-09", solution);
    sql(
        &home,
        "UPDATE games SET started_ms = unixepoch('2026-03-02 12:00') * 1000, setup = json_remove(setup, '$.practice_for')",
    );
    assert_eq!(dailies(&home, "")[..2], ["2026-03-02,search,done", "2026-03-09,search,practice"]);
}

#[test]
fn averages_are_of_the_last_ten_ranked_games_and_par_is_the_games_own() {
    let home = local_home();
    let puzzle = puzzle_file(&home, "otter badger --message 'well done'");
    let given_up = "search play puzzle.json --player Mole";
    home.feed(given_up, give_up_the_finale(&puzzle)).succeeded();
    assert_eq!(home.json("scores stats --player Mole")[0]["average_of"], Value::Null);

    let game = home.feed("search play puzzle.json", solution(&puzzle)).succeeded();
    let par = game.split_once("(par ").unwrap().1.split_once(')').unwrap().0;
    let (minutes, seconds) = par.split_once(':').unwrap();
    let par_seconds = minutes.parse::<f64>().unwrap() * 60.0 + seconds.parse::<f64>().unwrap();
    sql(&home, "UPDATE scores SET merit = 1000");
    for seconds in [2, 2, 2, 1002, 1002, 1002, 1002, 1002, 1002, 1002] {
        let columns = "board_id, player_id, hints";
        let copy = format!("SELECT {columns}, {seconds}000 FROM scores LIMIT 1");
        sql(&home, &format!("INSERT INTO scores ({columns}, merit) {copy}"));
    }
    let stats = home.json("scores stats").remove(0);
    let fields = ["played", "seconds", "average_of", "average_seconds", "average_par_seconds", "under_par"];
    assert_eq!(json!(fields.map(|field| &stats[field])), json!([11, 1.0, 10, 702.0, par_seconds, 3]));

    let piped = home.ok("scores stats");
    let lines = Vec::from_iter(piped.lines());
    assert_eq!(lines.len(), 5, "{piped}");
    assert!(
        lines[3].starts_with("GAME                 PERSONAL BEST  DATE        PLAYED  AVERAGE"),
        "{piped}"
    );
    assert!(lines[4].ends_with(&format!("11:42.0  {par}  3 of 10")), "{piped}");
    let released =
        "player,streak,longest_streak,games,game,category,played,seconds,points,levels,ranking_points,date,";
    assert!(home.ok("scores stats --format csv").starts_with(released));
    let on_a_terminal = Terminal::start(&home, "scores stats").finish();
    assert!(on_a_terminal.contains("M T W T F S S") && on_a_terminal.contains("3 of 10"), "{on_a_terminal}");

    sql(&home, "UPDATE puzzles SET record = 'damaged'");
    let stats = home.json("scores stats").remove(0);
    assert_eq!(json!([stats["average_seconds"], stats["under_par"]]), json!([702.0, null]));
}

#[test]
fn a_search_with_nothing_solved_is_no_game_and_no_day() {
    let home = local_home();
    let puzzle = puzzle_file(&home, "otter --message 'well done'");
    home.feed("search play puzzle.json", give_up_the_finale(&puzzle)).succeeded();
    let games_and_streak = || {
        let stats = home.json("scores stats").remove(0);
        json!([stats["games"], stats["streak"]])
    };
    assert_eq!(games_and_streak(), json!([1, 1]));
    sql(&home, "UPDATE games SET standing = json_set(standing, '$.reason', 'nothing_solved')");
    assert_eq!(games_and_streak(), json!([0, 0]));
}

#[test]
fn games_of_release_0_2_0_have_a_par() {
    let home = local_home();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released/0.2.0/wordyard.db");
    std::fs::copy(released, home.path("games.db")).unwrap();
    let stats = home.json("scores stats --player Otter --quiet");
    assert_eq!(json!([stats[0]["average_levels"], stats[0]["average_points"]]), json!([0.0, 240]));
    assert_eq!(json!([stats[1]["average_seconds"], stats[1]["under_par"]]), json!([20.015, 1]));
}

#[test]
fn the_archive_plays_a_daily_by_number_or_date_here_and_on_a_server() {
    let server = Server::for_robots();
    for options in [String::new(), format!("--server {} --player Vole", server.url)] {
        let home = Home::new();
        let mut words = 0..;
        play_scramble(&home, &format!("--daily --date 2026-03-02 {options}"), |letters| {
            if words.next() == Some(0) { unscramble(letters) } else { "/quit".into() }
        });
        let in_the_archive = |typed: &str| {
            let menu = home.feed(&format!("play {options}"), "q\n").succeeded();
            let line = menu.lines().find(|line| line.contains("Archive")).unwrap();
            let number = line.split_whitespace().next().unwrap();
            home.feed(&format!("play {options}"), format!("{number}\n{typed}\n")).succeeded()
        };
        let output = in_the_archive("2999-01-01\nm\n6\n/quit");
        assert!(output.contains("or a date from 2020-01-01 to "), "{output}");
        let page = output.split_once("earlier dailies are practice").unwrap().1;
        let row = page.lines().find(|line| line.starts_with("   6  ")).unwrap();
        let date: Date = row.split_whitespace().nth(2).unwrap().parse().unwrap();
        assert!(output.contains(&format!("  17  {}", (date - 3.days()).strftime("%a %F"))), "{output}");
        let output = in_the_archive("2026-03-03\nquit");
        assert!(output.contains(&format!("{date}  Scramble       given up")), "{output}");
        assert!(output.contains("Daily 2026-03-03: "), "{output}");
        let expected = [
            "2026-03-02,scramble,practice",
            "2026-03-03,search,started",
            &format!("{date},scramble,gave_up"),
        ];
        assert_eq!(dailies(&home, &options), expected);
    }
    assert_eq!(server.get("/v1/stats?player=Vole").body["dailies"][1]["status"], "started");
}

#[test]
fn the_fullest_menu_and_its_pages_fit_24_rows() {
    let home = Home::new();
    for (number, difficulty) in ["easy", "medium", "hard", "expert"].into_iter().enumerate() {
        let puzzle = puzzle_file(&home, &format!("otter badger --difficulty {difficulty}"));
        home.feed("search play puzzle.json", solution(&puzzle)).succeeded();
        puzzle_file(&home, &format!("vole --size 1{number}"));
        home.feed("search play puzzle.json", "hint\n").succeeded();
    }
    let mut terminal = Terminal::start(&home, "");
    terminal.wait_for_menu();
    let menu = terminal.screen().contents();
    assert!(menu.contains("tester, 1-day streak") && menu.matches("0:00 played").count() == 3, "{menu}");
    terminal.press("9\r");
    terminal.wait_for("b shows the boards.\n>");
    assert!(terminal.screen().contents().contains("tester: 4 games finished."));
    terminal.press("b\r");
    terminal.wait_for("Enter goes back to the menu.\n>");
    terminal.press("\r11\r");
    terminal.wait_for("or nothing to go back.\n>");
    assert!(terminal.screen().contents().contains("earlier dailies are practice"));
    assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)));
    terminal.resize(80, 22);
    terminal.press("\r");
    terminal.wait_for_menu();
    assert!(terminal.screen().contents().starts_with(" W "), "it fits a window that is two rows shorter");
    terminal.press("q\r");
    terminal.finish();
}
