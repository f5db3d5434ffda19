use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::mock::{Mock, Reply};
use crate::support::server::Server;
use crate::support::solver::{play_scramble, solution, unscramble};
use crate::support::{Home, Terminal};

#[test]
fn two_players_get_the_identical_puzzle_and_are_ranked() {
    let server = Server::for_robots();
    let puzzle = server.publish("--theme farm --finale");
    let play = |name: &str, first_move: &str| {
        let home = Home::new().with("WORDYARD_SERVER", &server.url).with("WORDYARD_PLAYER", name);
        home.feed(&format!("search play {}", puzzle["id"]), format!("{first_move}\n{}", solution(&puzzle)))
            .succeeded()
    };
    let (first, second) = (play("Mole", "hint\nhint"), play("Rat", ""));
    assert_eq!(first.split_once("Type a word").unwrap().0, second.split_once("Type a word").unwrap().0);
    assert!(first.contains("Rank 1 of 1") && second.contains("Rank 1 of 2"), "{second}");
    let rows = Home::new().json(&format!("scores --server {} --puzzle {}", server.url, puzzle["id"]));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| json!([row["rank"], row["player"]]))),
        [json!([1, "Rat"]), json!([2, "Mole"])]
    );
}

#[test]
fn the_scramble_and_the_mouse_play_on_a_server_and_the_menu_lists_its_puzzles() {
    let server = Server::for_robots();
    let (puzzle, home) = (
        server.publish("otter --title Riverbank --size 9 --directions E"),
        Home::new().with("WORDYARD_SERVER", &server.url),
    );
    let game = play_scramble(&home, "", unscramble);
    assert!(game.contains("You win!") && game.contains("Rank 1 of 1"), "{game}");
    home.run("scramble play --seed 1").failed(2, &["--seed"]);

    let mut terminal = Terminal::start(&home, "search play --mouse");
    terminal.wait_for("Riverbank");
    terminal.wait_for_menu();
    terminal.press(&format!("{}\r", puzzle["id"].as_str().unwrap()));
    terminal.wait_for_full_screen();
    terminal.press(&format!("hh{}", " \x1b[C".repeat(5)));
    terminal.wait_for("play again");
    terminal.press("q");
    assert!(terminal.finish().contains("Rank 1 of 1"));
    assert_eq!(server.ranked(), ["tester", "tester"]);
}

#[test]
fn a_server_takes_a_chosen_hint_and_giving_up_but_no_pause() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter badger");
    let home = Home::new().with("WORDYARD_SERVER", &server.url);
    let game =
        home.feed(&format!("search play {}", puzzle["id"]), "pause\nhint otter\ngive up\n").succeeded();
    let expected = ["clock never stops", "otter starts at", "(B)", "Not ranked"];
    assert!(expected.iter().all(|text| game.contains(text)), "{game}");
    assert!(server.ranked().is_empty());
}

#[test]
fn names_are_unique_and_tokens_are_private() {
    let (server, home) = (Server::for_robots(), Home::new());
    let join = |home: &Home, name: &str| home.run(&format!("scores join {} --player '{name}'", server.url));
    join(&home, "Water Rat").succeeded();
    join(&home, "Water Rat").succeeded();
    for look_alike in [
        "water rat",
        "WATERRAT",
        " Water  Rat ",
        "Water_Rat",
        "Ｗater Rat",
        "Water\u{3164}Rat",
        "Wa\u{fe0f}ter Rat",
    ] {
        join(&Home::new(), look_alike).failed(1, &["taken", "--player"]);
    }
    Home::new().run(&format!("search play --server {} --player waterrat", server.url)).failed(1, &["taken"]);

    let only_file_in =
        |folder: std::path::PathBuf| folder.read_dir().unwrap().next().unwrap().unwrap().path();
    let file = only_file_in(only_file_in(home.path(".local/share/wordyard/tokens")));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    let token = serde_json::from_slice::<serde_json::Value>(&std::fs::read(file).unwrap()).unwrap()["token"]
        .as_str()
        .unwrap()
        .to_owned();
    let stored = server
        .home
        .path(".local/share/wordyard")
        .read_dir()
        .unwrap()
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&Vec::from_iter(stored)).into_owned();
    assert!(token.len() > 40 && stored.contains("Water Rat") && !stored.contains(&token));
}

#[test]
fn an_invitation_closes_a_server_to_strangers() {
    let (server, home) = (Server::start("--invite riverbank"), Home::new());
    home.run(&format!("search play --server {}", server.url)).failed(1, &["--invite"]);
    home.run(&format!("scores join {} --invite wildwood", server.url)).failed(1, &["--invite"]);
    home.ok(&format!("scores join {} --invite riverbank", server.url));
    assert!(home.ok(&format!("search play --server {}", server.url)).starts_with("Daily"));
}

#[test]
fn markup_stays_text_on_the_page() {
    let server = Server::for_robots();
    let puzzle = server.publish("otter --title '<i>River</i>'");
    let token = server.join("<script>alert(1)</script>");
    super::Game::of_puzzle(&server, &token, &puzzle).play(&super::winning_moves(&puzzle));
    let page = server.get("/").body;
    let page = page.as_str().unwrap();
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && page.contains("&lt;i&gt;River")
            && !page.contains("<script>")
            && !page.contains("<i>")
    );
}

#[test]
fn a_servers_escape_codes_never_reach_the_terminal() {
    let row =
        json!({"id": 1, "rank": 1, "player": "a\x1b[2J", "score": {"points": 1}, "hints": 0, "date": "\x07"});
    let mock = Mock::start(move |_| {
        Reply::new(200, json!([{"game": "scramble", "title": "\x1b]0;x", "puzzle": null, "scores": [row]}]))
    });
    let table = Home::new().ok(&format!("scores --server {}", mock.url));
    assert!(table.contains("1 point") && !table.contains(['\x1b', '\x07']));
}

#[test]
fn a_join_can_be_sent_twice_and_a_forgotten_player_joins_again() {
    let mut server = Server::for_robots();
    let join = |token: &str| server.post("/v1/players", "", json!({"name": "Mole", "token": token})).status;
    assert_eq!(
        [join(&"a".repeat(32)), join(&"a".repeat(32)), join(&"b".repeat(32)), join("short")],
        [201, 201, 409, 400]
    );

    let (home, play) = (Home::new(), format!("search play --server {} --player 'Water Rat'", server.url));
    assert!(home.ok(&play).contains(&format!("--player 'Water Rat' --server {}", server.url)));
    server.kill();
    std::fs::remove_dir_all(server.home.path(".local")).unwrap();
    server.restart();
    assert!(home.run(&play).stderr.contains("Joined"));
    assert!(home.with("WORDYARD_SERVER", "").ok("search play --daily").contains("Saved at"));
}
