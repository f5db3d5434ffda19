//! An output never destroys another file, and a closed pipe never hides a failure.

use std::process::Stdio;

use crate::support::Home;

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
