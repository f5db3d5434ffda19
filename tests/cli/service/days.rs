//! Days are those of the machine that referees.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use serde_json::json;

use super::{Game, winning_moves};
use crate::support::Home;
use crate::support::database::rows;
use crate::support::server::Server;
use crate::support::solver::{play_scramble, puzzle_file, solution, unscramble};

/// Zones that are more than a day apart, so that at any time one of them is not on the date of UTC.
const FAR_ZONES: [(&str, i8); 2] = [("EAST-14", 14), ("WEST12", -12)];

fn today_at(hours: i8) -> String {
    TimeZone::fixed(Offset::constant(hours)).to_datetime(Timestamp::now()).date().to_string()
}

#[test]
fn a_streak_goes_by_the_players_own_days() {
    let home = Home::new().with("WORDYARD_DB", "games.db");
    for word in ["otter", "stoat"] {
        let puzzle = puzzle_file(&home, word);
        home.feed("search play puzzle.json", solution(&puzzle)).succeeded();
    }
    let times = ["2026-01-05T15:00-08:00", "2026-01-06T17:00-08:00"];
    let database = rusqlite::Connection::open(home.path("games.db")).unwrap();
    for (game, time) in (1..).zip(times) {
        for sql in [
            "UPDATE games SET ended_at = unixepoch(?) WHERE id = ?",
            "UPDATE scores SET set_at = unixepoch(?) WHERE game_id = ?",
        ] {
            database.execute(sql, (time, game)).unwrap();
        }
    }
    let home = home.with("TZ", "PST8PDT,M3.2.0,M11.1.0");
    assert_eq!(home.json("scores stats")[0]["longest_streak"], 2);
    let dates = Vec::from_iter(home.json("scores").into_iter().map(|row| row["date"].clone()));
    assert_eq!(dates, ["2026-01-06", "2026-01-05"]);
    assert_eq!(home.with("TZ", "UTC0").json("scores stats")[0]["longest_streak"], 1);
}

#[test]
fn the_daily_is_that_of_the_machine_that_deals_it() {
    for (zone, hours) in FAR_ZONES {
        let before = today_at(hours);
        let server = Server::start_in(Home::new().with("TZ", zone), "--floor-ms 0");
        let local = server.home.ok("search play --daily");
        let token = server.join("Mole");
        let search = Game::start(&server, &token, json!({"game": "search"})).turn;
        Game::start(&server, &token, json!({"game": "scramble", "daily": true}));
        let scramble = rows(&server.database(), "SELECT title FROM boards WHERE game = 'scramble'").concat();
        let puzzle = server.publish("otter");
        Game::of_puzzle(&server, &token, &puzzle).play(&winning_moves(&puzzle));
        let register = server.home.ok(&format!("scores register {}", puzzle["id"]));
        let boards = server.get("/v1/boards").body;
        let saved = server.home.json("search list")[0]["saved"].to_string();
        for text in [local, search.to_string(), scramble, register, boards.to_string(), saved] {
            assert!(text.contains(&before) || text.contains(&today_at(hours)), "{zone}: {text}");
        }
    }
}

#[test]
fn a_practice_game_adds_to_a_streak_only_with_a_word_solved() {
    let home = Home::new();
    let record = || {
        let stats = home.json("scores stats").remove(0);
        json!([stats["games"], stats["streak"]])
    };
    play_scramble(&home, "--seconds 60", |_| "/quit".into());
    assert_eq!(record(), json!([0, 0]));
    let mut words = 0..;
    play_scramble(&home, "--seconds 60", |letters| {
        if words.next() == Some(0) { unscramble(letters) } else { "/quit".into() }
    });
    assert_eq!(record(), json!([1, 1]));
}
