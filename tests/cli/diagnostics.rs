//! `--diagnostics json`. `Home::feed` also holds to it every run that fails in any other test.

use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::support::diagnostics::{as_text, error_of, lines_of};
use crate::support::server::Server;
use crate::support::terminal::eventually;
use crate::support::{Home, Terminal};

#[track_caller]
fn error(home: &Home, arguments: &str, status: i32) -> Value {
    error_of(&home.run(arguments).failed(status, &[]), status)
}

#[test]
fn json_says_what_text_says_with_a_code() {
    let home = Home::new();
    let cases = [
        ("search generate --theme anmals --seed 1", "unknown_theme"),
        ("search generate --words-file none.txt --seed 1", "cannot_open"),
        ("search generate elephant --size 3 --seed 1", "too_long_for_grid"),
        ("search generate --seed 1 --theme 'a\x1b[5m\u{9b}\"\n'", "unknown_theme"),
    ];
    for (arguments, code) in cases {
        let json = home.run(&format!("{arguments} --diagnostics json")).failed(1, &[]);
        assert_eq!(error_of(&json, 1)["code"], code);
        assert_eq!(as_text(&json), home.run(&format!("{arguments} --diagnostics text")).stderr);
        assert!(!json.contains(['\x1b', '\u{9b}']));
    }
}

#[test]
fn usage_errors_are_json_wherever_the_option_stands_and_help_is_not() {
    let home = Home::new();
    for arguments in [
        "--diagnostics json",
        "--diagnostics json search",
        "--diagnostics=JSON serch",
        "search generate --sise 9 --diagnostics json",
        "search generate --diagnostics text --size none --diagnostics json",
    ] {
        assert_eq!(error(&home, arguments, 2)["code"], "usage", "{arguments}");
    }
    let misspelt = error(&home, "search generate --sise 9 --diagnostics json", 2);
    let message = misspelt["message"].as_str().unwrap();
    assert!(message.starts_with("unexpected argument '--sise'") && !message.contains("Usage"), "{message}");
    assert!(home.ok("--diagnostics json --help").contains("Examples:"));
    assert!(home.run("search list -- --diagnostics json").failed(2, &[]).starts_with("error: "));
}

#[test]
fn the_file_of_defaults_can_ask_for_json_even_of_its_own_faults() {
    let home = Home::new().with("WORDYARD_CONFIG", "defaults.toml");
    let run = |arguments| Home::finish(home.command(arguments), Vec::new());
    for (rest, arguments, code) in [
        ("", "search generate --sise 9", "usage"),
        ("", "serch", "usage"),
        ("colour_of_the_sky = 1", "search generate", "unknown_key"),
        ("size = 'vast'", "search generate", "bad_key_value"),
        ("size = = 3", "search generate", "config_syntax"),
    ] {
        home.write("defaults.toml", format!("diagnostics = 'json'\n{rest}"));
        assert_eq!(error_of(&run(arguments).stderr, 2)["code"], code);
        home.run(&format!("--diagnostics text {arguments}")).failed(2, &["error: "]);
    }
    home.write("defaults.toml", "diagnostics = 'json'");
    assert_eq!(lines_of(&run("search generate cat").stderr)[0]["code"], "seed");
}

#[test]
fn notices_and_warnings_have_levels_and_the_seed_is_a_field() {
    let home = Home::new();
    let run = home.run("search generate cat dog cat --format json --save --diagnostics json");
    let lines = lines_of(&run.stderr);
    let kinds = Vec::from_iter(lines.iter().map(|line| json!([line["level"], line["code"]])));
    assert_eq!(
        kinds,
        [json!(["notice", "seed"]), json!(["warning", "word_twice"]), json!(["notice", "notice"])]
    );
    assert_eq!(lines[0]["seed"], serde_json::from_str::<Value>(&run.stdout).unwrap()["seed"]);
    assert_eq!(home.run("search generate cat dog --diagnostics json --quiet").stderr, "");
}

#[test]
fn the_faults_of_a_book_are_details_of_one_error() {
    let home = Home::new();
    home.write(
        "book.toml",
        "title = 'Faults'\n[[chapter]]\ntheme = 'anmals'\n[[chapter]]\ntheme = 'farm'\nsise = 9\n",
    );
    let error = error(&home, "search book book.toml -o book.pdf --diagnostics json", 2);
    let mut codes =
        Vec::from_iter(error["details"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap()));
    codes.sort_unstable();
    assert_eq!((&error["code"], codes), (&json!("faulty_book"), vec!["misspelt_key", "unknown_theme"]));
}

#[test]
fn ctrl_c_is_json() {
    let home = Home::new();
    let mut command =
        home.command("search generate cat dog --count 200000 --seed 1 -o out.txt --diagnostics json");
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| home.files().pop().ok_or("nothing is being written".to_owned()));
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(error_of(&String::from_utf8(output.stderr).unwrap(), 130)["code"], "interrupted");
}

#[test]
fn a_terminal_gets_no_progress_bar_and_no_bell() {
    // The bell rings only where no program for playing sounds is found.
    let home = Home::new().with("PATH", "nowhere");
    let long_job = "search generate --theme animals --count 1000 --seed 1 -o out.txt --diagnostics json";
    lines_of(&Terminal::start(&home, long_job).finish());
    let game = "scramble play --sound --diagnostics";
    assert!(home.feed(&format!("{game} text"), "/skip\n").stderr.contains('\x07'));
    assert_eq!(home.feed(&format!("{game} json"), "/skip\n").stderr, "");
}

#[test]
fn a_servers_log_is_json() {
    let server = Server::start("--diagnostics json");
    let status = server.get("/nowhere").status;
    let request = eventually(|| {
        let log = server.home.read("log");
        let whole_lines = log.rsplit_once('\n').unwrap_or_default().0;
        lines_of(whole_lines).into_iter().find(|line| line["code"] == "request").ok_or(log.clone())
    });
    assert_eq!(
        json!([request["method"], request["path"], request["status"]]),
        json!(["GET", "/nowhere", status])
    );
    assert!(request["ms"].is_u64() && request["time"].is_string(), "{request}");
}
