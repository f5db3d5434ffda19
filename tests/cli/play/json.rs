//! Games that a program plays with `--format json`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::solver::{ends, puzzle_file, solution, typed_words, unscramble, words};
use crate::support::terminal::eventually;
use crate::support::{EXECUTABLE, Home};

/// Asserts that there is one answer for the start, and one for each line.
#[track_caller]
fn answers(home: &Home, game: &str, lines: &str) -> Vec<Value> {
    let output = home.feed(&format!("{game} --format json"), lines).succeeded();
    let answers = Vec::from_iter(output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(answers.len(), lines.lines().count() + 1, "{output}");
    assert!(answers.iter().all(|answer| answer["events"].is_array() && answer["view"].is_object()));
    answers
}

fn events(answer: &Value) -> Vec<&str> {
    answer["events"].as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap()).collect()
}

fn says(answer: &Value, text: &str) -> bool {
    answer["message"].as_str().is_some_and(|message| message.contains(text))
}

fn has_ended(answers: &[Value]) -> bool {
    let (last, others) = answers.split_last().unwrap();
    last["standing"].is_object() && others.iter().all(|answer| answer["standing"].is_null())
}

#[test]
fn a_search_answers_every_line_once_and_can_be_resumed() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger weasel");
    let [first, second, third] = [0, 1, 2].map(|word| ends(&words(&puzzle)[word]));
    let too_long = "x".repeat(20_000);
    let lines = format!("\nhelp\nottr\ngrid\n{too_long}\npause\n{first} {second} Z99 Z98\nquit\n");
    let game = answers(&home, "search play puzzle.json", &lines);
    assert!(game[..7].iter().all(|answer| events(answer).is_empty()));
    assert!(game[1].get("message").is_none() && says(&game[2], "give up") && says(&game[3], "Did you mean"));
    assert!(says(&game[6], "Paused") && says(&game[7], "The grid runs from"));
    assert_eq!((events(&game[7]), events(&game[8])), (vec!["found", "found"], vec![]));

    let game = answers(&home, "search play puzzle.json", &third);
    assert!(game[0]["number"] == 2 && events(&game[0]).is_empty() && has_ended(&game));
}

#[test]
fn a_wheel_answers_every_line_once() {
    let home = Home::new();
    let wheel = home.json("wheel generate --seed 1").remove(0);
    home.write("wheel.json", wheel.to_string());
    let word = wheel["words"][0].as_str().unwrap();
    let game = answers(
        &home,
        "wheel play wheel.json",
        &format!("\n/help\n/hlp\n/left\n{word} zzzz\n/shuffle\n/quit\n"),
    );
    assert!(says(&game[2], "/giveup") && says(&game[3], "The commands are"));
    assert_eq!((events(&game[5]), events(&game[6])), (vec!["found", "refused"], vec!["shuffled"]));
    assert!(has_ended(&answers(&home, "wheel play wheel.json", "/giveup\n")));
}

#[test]
fn a_scramble_deals_with_each_answer_unless_it_is_paused() {
    let game = answers(
        &Home::new(),
        "scramble play --seconds 3600",
        "\n/help\n/what\n/skip\n/pause\n/skip\n\n/quit\n",
    );
    let has_word = Vec::from_iter(game.iter().map(|answer| answer["view"]["letters"] != json!([])));
    assert_eq!(has_word, [true, true, true, true, true, true, false, true, false]);
    assert!(says(&game[2], "/letter") && says(&game[3], "The commands are") && says(&game[6], "Paused"));
    assert!(events(&game[4]) == ["failed"] && has_ended(&game));
}

#[test]
fn the_scrambles_clock_writes_nothing_unasked_and_a_late_answer_fails_its_own_word() {
    let home = Home::new();
    let mut command = home.command("scramble play --seconds 1 --format json");
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    let mut read = || serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap();
    let start = read();
    let mut send = |line: &str| {
        writeln!(input, "{line}").unwrap();
        read()
    };
    eventually(|| {
        let answer = send("");
        assert_eq!((&answer["view"], &answer["events"]), (&start["view"], &json!([])));
        let waited = answer["played_ms"].as_u64().unwrap() - start["played_ms"].as_u64().unwrap();
        if waited > 1200 { Ok(()) } else { Err("the word has time left".into()) }
    });
    let letters = start["view"]["letters"].as_array().unwrap().iter().map(|letter| letter.as_str().unwrap());
    let late = send(&unscramble(&String::from_iter(letters)));
    assert!(events(&late) == ["failed"] && late["events"][0]["why"] == "time_up", "{late}");
    assert!(send("/quit")["standing"].is_object() && game.wait().unwrap().success());
}

#[test]
fn every_game_is_played_to_its_end_on_a_server() {
    let server = Server::for_robots();
    let home = Home::new().with("WORDYARD_SERVER", &server.url);
    let puzzle = server.publish("--theme farm --finale");
    let game =
        answers(&home, &format!("search play {}", puzzle["id"]), &format!("pause\n{}", solution(&puzzle)));
    assert!(says(&game[1], "never stops") && has_ended(&game));
    let board = server.publish("--theme farm --layout winding");
    assert!(has_ended(&answers(&home, &format!("search play {}", board["id"]), &typed_words(&board))));
    assert!(has_ended(&answers(&home, "scramble play", "/help\n/skip\n/quit\n")));
    assert!(has_ended(&answers(&home, "wheel play", "zzzz yyyy\n/giveup\n")));
}

#[test]
fn what_cannot_speak_json_is_refused_and_defaults_for_others_change_nothing() {
    let home = Home::new().with("WORDYARD_CONFIG", "defaults.toml");
    home.write("defaults.toml", "");
    home.run("play --format json").failed(2, &["--format"]);
    home.run("search play --mouse --format json").failed(2, &["leave out --mouse"]);
    home.run("scramble play --drill --theme animals --format json").failed(2, &["leave out --format json"]);
    for format in ["pdf", "json"] {
        home.write("defaults.toml", format!("format = '{format}'\nmouse = true"));
        for game in ["search play", "scramble play", "wheel play"] {
            assert!(!home.ok(game).contains("\"view\""), "{game}");
            answers(&home, game, "");
        }
    }
}

#[test]
fn the_manuals_script_plays_every_game_to_its_end() {
    let page = include_str!("../../../man/scripting.md");
    let script = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
    assert!(script.lines().count() <= 30);
    // Asked with this process's environment, which a version manager's `python3` needs.
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(found.expect("this test needs python3 on the PATH").stdout).unwrap();
    let home = Home::new();
    home.write("play.py", script);
    let mut command = Command::new(python.trim());
    command.arg("play.py").current_dir(home.path("")).env_clear().envs(home.environment.iter().cloned());
    command.env("PATH", Path::new(EXECUTABLE).parent().unwrap());
    let output = Home::finish(command, Vec::new()).succeeded();
    let endings = Vec::from_iter(output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let [search, winding, wheel, scramble] = &endings[..] else { panic!("{output}") };
    for ending in [search, winding] {
        assert_eq!(ending["view"]["recap"]["gave_up"], false, "{ending}");
    }
    assert_eq!(wheel["view"]["remaining"], json!([]), "{wheel}");
    assert_eq!(scramble["events"].as_array().unwrap().last().unwrap()["how"], "won", "{scramble}");
}
