//! An output never destroys another file, and a closed pipe never hides a failure.

use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::terminal::eventually;
use crate::support::{EXECUTABLE, Home};

/// The exit code of a run whose reader has gone away.
fn into_closed_pipe(home: &Home, arguments: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    home.command(arguments).stdout(writer).stderr(Stdio::null()).status().unwrap().code()
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict_of_a_check() {
    let home = Home::new();
    let good = home.ok("search generate cat dog --count 50 --seed 1 --format json");
    let bad = good.lines().next().unwrap().replace(r#""width":"#, r#""width":1"#);
    home.write("good.json", &good);
    home.write("bad.json", format!("{good}{bad}\n"));
    assert_eq!(into_closed_pipe(&home, "search check good.json"), Some(0));
    assert_eq!(into_closed_pipe(&home, "search check bad.json"), Some(1));
}

#[test]
fn a_closed_pipe_is_a_failure_only_if_it_costs_a_file() {
    let home = Home::new();
    assert_eq!(into_closed_pipe(&home, "search generate cat dog --count 2000"), Some(0));
    for job in ["search generate cat dog --count 2000", "search generate cat", "search book --theme farm"] {
        assert_eq!(into_closed_pipe(&home, &format!("{job} --key-file keys.txt")), Some(1), "{job}");
    }
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn no_output_replaces_a_file_that_is_read_or_another_output() {
    let home = Home::new();
    home.ok("search generate cat dog -o q.json --save --db words.db");
    home.write("sub/block.txt", "hen\n");
    home.write("mask.txt", "####\n");
    let puzzle = home.read("q.json");
    for arguments in [
        "search print q.json --format text -o q.json",
        "search print q.json --format text -o a.txt --key-file sub/../q.json",
        "search generate cat --block sub/block.txt -o sub/block.txt",
        "search generate cat --shape mask.txt -o mask.txt",
        "search generate cat --db words.db --format text -o words.db",
    ] {
        home.run(arguments).failed(2, &["a file that this command reads"]);
    }
    home.run("search generate cat -o a.txt --key-file sub/../a.txt").failed(2, &["same file"]);
    assert_eq!(home.read("q.json"), puzzle);

    home.ok("search print q.json --title Pets -o q.json");
    assert!(home.read("q.json").contains(r#""title":"Pets""#));
}

/// Starts a run, and waits until it has begun to write.
fn writing(home: &Home, mut command: Command) -> Child {
    let child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| {
        let files = home.files();
        if files.iter().any(|name| name.starts_with(".wordyard-")) {
            Ok(())
        } else {
            Err(format!("{files:?}"))
        }
    });
    child
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn a_run_that_is_stopped_leaves_no_file_and_saves_nothing() {
    // If these tests were started under `nohup`, the runs would inherit that. A handler is not inherited.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::new(false.into())).unwrap();
    let too_tight = include_str!("../../fixtures/lists/ladder-140.txt").lines().next().unwrap();
    let one_hard_puzzle = format!("{too_tight} --size 14 --difficulty hard");
    let cases = [
        ("cat dog --count 200000 --save", Signal::SIGINT),
        ("cat dog --count 200000 --key-file k{n}.txt", Signal::SIGHUP),
        (one_hard_puzzle.as_str(), Signal::SIGTERM),
    ];
    for (options, signal) in cases {
        let home = Home::new();
        let child = writing(&home, home.command(&format!("search generate {options} --seed 1 -o out.txt")));
        send(&child, signal);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{signal}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("no file was written"));
        assert_eq!(home.files(), [""; 0], "{signal}");
    }
}

#[test]
fn a_run_that_is_stopped_while_it_saves_says_truly_what_it_kept() {
    let home = Home::new().with("WORDYARD_DB", "w.db");
    let child =
        writing(&home, home.command("search generate cat dog --count 500 --seed 1 --save -o out.txt"));
    // The database is made only once every puzzle is.
    eventually(|| if home.path("w.db").exists() { Ok(()) } else { Err("no database".into()) });
    send(&child, Signal::SIGINT);
    let output = child.wait_with_output().unwrap();
    let is_kept = !String::from_utf8_lossy(&output.stderr).contains("nothing was saved");
    assert_eq!(output.status.success(), is_kept);
    assert_eq!(home.path("out.txt").exists(), is_kept);
    assert_eq!(home.json("search list").len(), if is_kept { 500 } else { 0 });
}

#[test]
fn a_run_clears_what_killed_runs_left_and_nothing_else() {
    let home = Home::new();
    home.write("mine/.wordyard-backup/notes.txt", "mine");
    let others = || home.path("mine").read_dir().unwrap().count() - 1;
    let mut command = home.command("search generate cat dog --count 200000 -o mine/long{n}.txt");
    let mut long = command.stderr(Stdio::null()).spawn().unwrap();
    let is_writing = |folder: std::fs::DirEntry| folder.path().join("new").exists();
    eventually(|| {
        home.path("mine")
            .read_dir()
            .unwrap()
            .flatten()
            .any(is_writing)
            .then_some(())
            .ok_or("not begun".into())
    });
    send(&long, Signal::SIGSTOP);
    home.ok("search generate cat -o mine/short.txt");
    let while_alive = others();
    long.kill().unwrap();
    long.wait().unwrap();
    home.ok("search generate cat -o mine/short.txt");
    assert_eq!([while_alive, others()], [2, 1]);
    assert_eq!(home.read("mine/.wordyard-backup/notes.txt"), "mine");
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let home = Home::new();
    let mut command = Command::new("nohup");
    command.arg(EXECUTABLE).args("search generate cat dog --count 5000 -o out.json".split(' '));
    command.current_dir(home.path("")).envs(home.environment.iter().cloned());
    let child = writing(&home, command);
    send(&child, Signal::SIGHUP);
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(home.read("out.json").lines().count(), 5000);
}

#[test]
fn printing_stops_reading_at_the_first_puzzle_past_the_page_limit() {
    let home = Home::new();
    let puzzles = home.ok("search generate cat --count 21 --format json") + "this is never read";
    home.feed("search print - -o all.png", puzzles).failed(1, &["puzzle 21", "limit of 20", "{n}"]);
}
