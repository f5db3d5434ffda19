//! `--format json` for the commands that say what they did.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::server::Server;
use crate::support::solver::{puzzle_file, solution};

#[test]
fn lists_and_backups_are_reported_as_json() {
    let home = Home::new().with("WORDYARD_DB", "words.db");
    home.write("pond.csv", "word,clue\nzyzzyva,A weevil\nfrog,\nFrog,\n");
    let imported = json!({
        "theme": "pond", "added": 2, "merged": 1, "skipped": 0, "dry_run": false,
        "first": [{"word": "zyzzyva", "clue": "A weevil"}, {"word": "frog", "clue": null}],
        "details": ["pond.csv line 4, merged: \"Frog\" is there already"],
    });
    assert_eq!(home.json("dict import pond.csv --dry-run")[0]["dry_run"], true);
    assert_eq!(home.json("dict import pond.csv --quiet"), [imported]);
    let defined = json!({"word": "zyzzyva", "source": "your theme pond", "senses": ["A weevil"]});
    assert_eq!(home.json("dict define zyzzyva"), [defined]);
    home.ok("dict export pond -o pond.json");
    assert_eq!(home.read("pond.json"), home.ok("dict export pond --format json"));
    assert_eq!(home.json("backup copy.db"), [json!({"database": "words.db", "file": "copy.db"})]);
}

#[test]
fn a_format_in_the_defaults_changes_no_report() {
    let commands = [
        "dict add pond newt",
        "dict import pond.txt",
        "dict define otter",
        "dict search otter",
        "dict export pond",
        "dict rename pond lake",
        "backup copy.db",
        "scores player add Otter --cards -",
        "scores ban Otter",
        "dict remove lake",
    ];
    let outputs = |defaults: &str| {
        let home = Home::new().with("WORDYARD_CONFIG", "defaults.toml");
        home.write("defaults.toml", defaults);
        home.write("pond.txt", "frog\ntoad\n");
        // The cards have a new code each time.
        commands
            .map(|command| home.ok(command))
            .map(|text| if text.starts_with("%PDF") { "PDF".into() } else { text })
    };
    let usual = outputs("");
    for format in ["pdf", "json", "csv", "text"] {
        assert_eq!(outputs(&format!("format = '{format}'")), usual, "{format}");
    }
}

#[test]
fn a_servers_commands_are_reported_as_json() {
    let server = Server::for_robots();
    let (home, url, player) = (&server.home, &server.url, Home::new());
    let puzzle = puzzle_file(home, "otter stoat heron --seed 1");
    let id = puzzle["id"].as_str().unwrap();
    let published = json!({"id": id, "title": puzzle["title"], "link": format!("{url}/?puzzle={id}")});
    assert_eq!(home.json(&format!("scores publish puzzle.json --url {url}")), [published]);

    home.run("scores player add Otter --cards - --format json").failed(2, &["standard output"]);
    assert_eq!(home.json("scores player add Otter Mole").len(), 2);
    assert_eq!(home.json("scores player rename Otter Vole"), [json!({"old": "Otter", "new": "Vole"})]);
    let code = home.json("scores player code Vole")[0]["code"].as_str().unwrap().to_owned();
    let joined = player.json(&format!("scores join {url} --player Vole --code {code}"));
    assert_eq!(joined, [json!({"player": "Vole", "server": url, "code": null})]);
    player.feed(&format!("search play {id} --server {url} --player Vole"), solution(&puzzle)).succeeded();
    let score: Value = player.json(&format!("scores --server {url}"))[0]["id"].clone();
    assert_eq!(home.json(&format!("scores remove {score}")), [json!({"id": score})]);

    assert!(player.json(&format!("scores join {url} --player Hare"))[0]["code"].is_string());
    let signed_out = json!({"player": "Hare", "server": url, "still_signed_in": "Vole"});
    assert_eq!(player.json(&format!("scores sign-out {url} --player Hare")), [signed_out]);
    assert_eq!(home.json("scores ban Mole"), [json!({"player": "Mole", "struck": 0})]);
    assert_eq!(home.json("scores player remove Vole"), [json!({"player": "Vole", "games": 1})]);
}

#[test]
fn a_server_gives_its_address_as_json() {
    use std::io::{BufRead, BufReader};
    let home = Home::new();
    let mut command = home.command("scores serve --listen 127.0.0.1:0 --format json");
    let mut server =
        command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::null()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().unwrap();
    server.wait().unwrap();
    let record: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
    assert!(record["server"].as_str().unwrap().starts_with("http://127.0.0.1:"));
}
