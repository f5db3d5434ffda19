//! `scores player`, while the server runs.

use serde_json::json;

use super::{Game, winning_moves};
use crate::support::Home;
use crate::support::server::Server;

/// The names and codes in a command's table.
pub fn codes(table: &str) -> Vec<(String, String)> {
    let rows = table.lines().skip(1).map(|line| line.trim_end().rsplit_once(' ').unwrap());
    rows.map(|(name, code)| (name.trim().to_owned(), code.to_owned())).collect()
}

/// Every byte of the database and the files beside it.
pub fn stored_text(server: &Server) -> String {
    let files = server.home.path(".local/share/wordyard").read_dir().unwrap();
    let bytes = Vec::from_iter(files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()));
    String::from_utf8_lossy(&bytes).into_owned()
}

#[track_caller]
fn token(server: &Server, (name, code): &(String, String)) -> String {
    server.sign_in(name, code).body["token"].as_str().unwrap().to_owned()
}

#[test]
fn a_class_list_gives_each_pupil_a_card_that_signs_them_in() {
    let server = Server::start("--invite class-4b");
    let rows = String::from_iter(('A'..='L').map(|initial| format!("Pupil {initial},asthma\n")));
    server.home.write("class.csv", format!("Name,Medical notes\n{rows}"));
    let add = "scores player add --names class.csv --cards cards.pdf --url https://scores.example.org";
    let pupils = codes(&server.home.ok(add));
    assert_eq!(pupils.len(), 12);
    let pdf = lopdf::Document::load(server.home.path("cards.pdf")).unwrap();
    assert_eq!(pdf.get_pages().len(), 2);
    let printed: String = pdf.extract_text(&[1, 2]).unwrap().split_whitespace().collect();
    assert!(!printed.contains("asthma") && printed.matches("scores.example.org").count() == 12, "{printed}");
    for pupil in &pupils {
        assert!(printed.contains(&format!("{}Yourcode{}", pupil.0.replace(' ', ""), pupil.1)), "{printed}");
        token(&server, pupil);
    }

    // The same list with a newcomer adds only the newcomer, and the others' cards still work.
    server.home.run(add).failed(1, &["12 players", "joined already"]);
    server.home.run(&format!("{add} Newcomer")).failed(1, &["cards.pdf is there already", "another name"]);
    let later = server.home.run(&format!("{} --quiet Newcomer", add.replace("cards.pdf", "more.pdf")));
    assert!(later.stderr.contains("Pupil L"));
    assert_eq!(codes(&later.succeeded()).len(), 1);
    token(&server, &pupils[0]);
}

#[test]
fn cards_take_any_page_format_paper_and_direction() {
    let home = Home::new();
    let long = "Wilhelmina Wolfeschlegelsteinhausen-Berg";
    home.ok(&format!("scores player add 'נועה לוי' محمد '{long}' --cards a.svg --page-language he"));
    assert!(home.read("a.svg").contains("<svg"));
    home.ok(&format!("scores player code '{long}' --cards b.png --paper a5 --page-language el"));
    assert!(std::fs::read(home.path("b.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_fault_adds_nobody_and_changes_no_code() {
    let server = Server::start("");
    let mole = &codes(&server.home.ok("scores player add Mole"))[0];
    for (command, told) in [
        ("add Rat Toad rat", "named twice"),
        ("add Rat M0le --cards cards.pdf", "cannot be told from \"Mole\""),
        ("add Rat 'Mo Le'", "cannot be told from \"Mole\""),
        ("add Rat --cards cards.docx", "PDF, SVG or PNG"),
        ("add Rat 山田 --cards cards.pdf", "--font"),
        ("code Mole Rat", "nobody called \"Rat\""),
        ("code Mole --cards class.pdf/", "class.pdf"),
        ("remove 'Mo Le'", "nobody called"),
    ] {
        std::fs::create_dir_all(server.home.path("class.pdf")).unwrap();
        server.home.run(&format!("scores player {command}")).failed(1, &[told]);
    }
    assert!(!server.home.path("cards.pdf").exists());
    token(&server, mole);
    server.join("Rat");
}

#[test]
fn a_class_list_among_the_defaults_renews_no_codes() {
    let home = Home::new().with("WORDYARD_CONFIG", "defaults.toml");
    home.write("defaults.toml", "names = 'class.txt'");
    home.write("class.txt", "Mole\nRat\n");
    home.ok("scores player add --names class.txt");
    assert_eq!(codes(&home.ok("scores player code Mole")).len(), 1);
}

#[test]
fn a_new_code_signs_a_player_out_everywhere_and_a_new_name_does_not() {
    let (server, home) = (Server::for_robots(), Home::new().with("WORDYARD_PLAYER", "Mole"));
    let (puzzle, pupils) = (server.publish("otter"), codes(&server.home.ok("scores player add Mole Rat")));
    let old = token(&server, &pupils[0]);
    Game::of_puzzle(&server, &old, &puzzle).play(&winning_moves(&puzzle));
    let renewed = &codes(&server.home.ok("scores player code mole"))[0];
    assert_eq!(
        [server.ask("GET", "/v1/me", &old).status, server.sign_in("Mole", &pupils[0].1).status],
        [401, 403]
    );

    let new = token(&server, renewed);
    home.ok(&format!("scores join {} --code {}", server.url, renewed.1));
    server.home.run("scores player rename Mole RAT").failed(1, &["\"Rat\""]);
    server.home.ok("scores player rename Mole Moldwarp");
    assert_eq!(server.ask("GET", "/v1/me", &new).body["name"], "Moldwarp");
    assert_eq!(server.ranked(), ["Moldwarp"]);
    assert_eq!(server.sign_in("Moldwarp", &renewed.1).status, 201);
    assert!(home.ok(&format!("scores stats --server {}", server.url)).starts_with("Moldwarp: 1 game"));
    let play = format!("search play --daily --server {}", server.url);
    assert!(home.run(&play).stderr.contains("Mole is now called Moldwarp"));
    home.ok(&format!("{play} --player Moldwarp"));
}

#[test]
fn a_removed_player_leaves_no_trace_in_the_files() {
    let server = Server::for_robots();
    let (puzzle, gone) = (server.publish("otter"), server.join("Philippa Quill"));
    Game::of_puzzle(&server, &gone, &puzzle).play(&winning_moves(&puzzle));
    let mut open = Game::start(&server, &gone, json!({"game": "scramble"}));
    open.play(&[json!({"type": "next"}), json!({"type": "answer", "text": "philippaquillwashere"})]);
    // Enough others for the tables' pages to split, which leaves copies of rows behind.
    server
        .home
        .ok(&format!("scores player add {}", String::from_iter((0..300).map(|n| format!("Stoat{n} ")))));
    let stays = server.join("Mole");
    let mut playing = Game::of_puzzle(&server, &stays, &puzzle);
    assert!(stored_text(&server).contains("Philippa"));

    assert!(server.home.ok("scores player remove 'philippa quill'").contains("2 games"));
    assert!(!stored_text(&server).to_lowercase().contains("philippa"));
    assert!(!server.home.read("log").to_lowercase().contains("philippa"));
    assert_eq!(open.send(3, &json!({"type": "quit"})).status, 401);
    let standing = &playing.play(&winning_moves(&puzzle))["standing"];
    assert_eq!([&standing["rank"], &standing["of"]], [1, 1]);
    assert_eq!(server.ranked(), ["Mole"]);
    server.home.run("scores player remove 'Philippa Quill'").failed(1, &["nobody called"]);
    server.join("Philippa Quill");
}
