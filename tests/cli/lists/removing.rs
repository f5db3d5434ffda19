//! `search remove`.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::solver::{ends, solution, words};

fn save(home: &Home, seed: u32) -> (String, Value) {
    let puzzle = home.json(&format!("search generate otter stoat heron --seed {seed} --save")).remove(0);
    (puzzle["id"].as_str().unwrap().to_owned(), puzzle)
}

#[test]
fn nothing_is_removed_if_one_puzzle_is_unknown_published_or_has_scores() {
    let home = Home::new();
    home.run("search remove 7K3M-Q9TB-X2").failed(1, &["no puzzle"]);
    assert!(home.files().is_empty());
    let [(free, _), (scored, played), (published, file)] = [1, 2, 3].map(|seed| save(&home, seed));
    home.feed(&format!("search play {scored}"), solution(&played)).succeeded();
    home.write("puzzle.json", file.to_string());
    home.ok("scores publish puzzle.json");

    for (id, reason) in
        [(&*scored, "has 1 score"), (&published, "is published"), ("7K3M-Q9TB-X2", "no puzzle")]
    {
        home.run(&format!("search remove {free} {id} --abandon")).failed(1, &[id, reason]);
        assert_eq!(home.json("search list").len(), 3);
    }
    assert_eq!(home.json(&format!("search remove {free} {free}")).len(), 1);
    assert_eq!(home.json("search list").len(), 2);
}

#[test]
fn an_unfinished_game_is_ended_only_when_asked_and_still_counts_as_an_attempt() {
    let home = Home::new();
    let (id, puzzle) = save(&home, 1);
    home.feed(&format!("search play {id}"), ends(&words(&puzzle)[0]) + "\n").succeeded();
    home.run(&format!("search remove {id}")).failed(1, &["1 unfinished game", "--abandon"]);
    let record = json!({"id": id, "title": puzzle["title"], "abandoned_games": 1});
    assert_eq!(home.json(&format!("search remove {id} --abandon")), [record]);
    home.ok("scores stats");

    save(&home, 1);
    home.feed(&format!("search play {id}"), solution(&puzzle)).succeeded();
    assert_eq!(home.json("scores"), [Value::Null; 0]);
}

#[test]
fn a_removed_daily_stays_in_the_calendar() {
    let home = Home::new();
    let puzzle = home.json("search generate --daily --date 2026-01-05").remove(0);
    home.feed("search play --daily --date 2026-01-05", ends(&words(&puzzle)[0]) + "\n").succeeded();
    let calendar = home.json("scores stats --dailies");
    assert_eq!(calendar.len(), 1);
    home.ok(&format!("search remove {} --abandon", puzzle["id"]));
    assert_eq!(home.json("scores stats --dailies"), calendar);
}
