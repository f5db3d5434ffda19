//! A database that cannot be written, or cannot be read.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::database::with_room;
use crate::support::server::Server;
use crate::support::{Home, Run};

const NOBODY: u32 = 65534;
const RELEASED: &[u8] = include_bytes!("../../fixtures/released/0.1.0/wordyard.db");

fn home() -> Home {
    Home::new().with("WORDYARD_DB", "w.db")
}

fn set_mode(home: &Home, name: &str, mode: u32) {
    fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
}

/// Runs as a user whom permissions stop, which root is not. That user is given the home and all in it.
fn run_unprivileged(home: &Home, arguments: &str) -> Run {
    let mut command = home.command(arguments);
    if tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0 {
        // The executable may be in a folder that only root can enter.
        let executable = home.path("wordyard");
        if !executable.exists() && fs::hard_link(command.get_program(), &executable).is_err() {
            fs::copy(command.get_program(), &executable).unwrap();
        }
        for name in home.files().into_iter().filter(|name| name != "wordyard").chain([".".into()]) {
            chown(home.path(&name), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let arguments = Vec::from_iter(command.get_args().map(ToOwned::to_owned));
        command = Command::new(executable);
        command.args(arguments).current_dir(home.path(".")).env_clear().envs(home.environment.clone());
        command.uid(NOBODY).gid(NOBODY);
    }
    Home::finish(command, Vec::new())
}

#[track_caller]
fn assert_built_in_theme_works(home: &Home, notice: &str) {
    for command in ["search generate --theme animals", "scramble generate --theme animals"] {
        let run = run_unprivileged(home, command);
        assert!(run.stderr.contains("w.db") && run.stderr.contains(notice), "{}", run.stderr);
        assert!(run.succeeded().contains("Animals"));
    }
}

#[test]
fn a_new_database_is_private_to_its_owner() {
    let home = home();
    home.ok("search generate otter --save");
    assert_eq!(home.path("w.db").metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_damaged_database_stops_only_what_needs_it() {
    let mut overwritten = RELEASED.to_vec();
    overwritten[100..].fill(0xAA);
    for damaged in [&b"not a database at all"[..], &RELEASED[..5000], &overwritten] {
        let home = home();
        home.write("w.db", damaged);
        assert_built_in_theme_works(&home, "Using the built-in theme");
        home.run("search generate --theme tiere").failed(1, &["w.db", "--db"]);
        assert!(fs::read(home.path("w.db")).unwrap() == damaged);
    }
}

#[test]
fn a_read_only_database_is_read_untouched_and_can_be_made_writable_again() {
    for is_migrated in [false, true] {
        let home = home();
        home.write("w.db", RELEASED);
        if is_migrated {
            home.ok("dict list");
        }
        let before = fs::read(home.path("w.db")).unwrap();
        set_mode(&home, "w.db", 0o444);
        assert_built_in_theme_works(&home, "nothing can be saved");
        assert!(run_unprivileged(&home, "dict export tiere").succeeded().contains("Fuchs"));
        assert!(run_unprivileged(&home, "scores").succeeded().contains("Otter"));
        for command in ["search generate otter --save", "scores serve --listen 127.0.0.1:0"] {
            let run = run_unprivileged(&home, command);
            assert_eq!(run.stdout, "");
            run.failed(1, &["w.db", "read-only", "--db"]);
        }
        assert!(fs::read(home.path("w.db")).unwrap() == before && !home.path("w.db-shm").exists());

        // Release 0.1.0 left these behind.
        for name in ["w.db-shm", "w.db-wal"] {
            home.write(name, "");
            set_mode(&home, name, 0o444);
        }
        set_mode(&home, "w.db", 0o644);
        run_unprivileged(&home, "search generate otter --save").succeeded();
    }
}

#[test]
fn a_database_in_a_read_only_folder_is_read() {
    let home = home();
    home.write("w.db", RELEASED);
    run_unprivileged(&home, "--version").succeeded();
    set_mode(&home, ".", 0o555);
    assert!(run_unprivileged(&home, "dict export tiere").succeeded().contains("Fuchs"));
    run_unprivileged(&home, "scores serve --listen 127.0.0.1:0").failed(1, &["w.db"]);
    set_mode(&home, ".", 0o755);
}

#[test]
fn a_database_with_no_room_to_grow_is_read() {
    let home = home();
    home.write("w.db", RELEASED);
    let run_with_no_room = |arguments| Home::finish(with_room(&home, 0, arguments), Vec::new());
    let run = run_with_no_room("search generate --theme animals");
    assert!(run.stderr.contains("w.db"), "{}", run.stderr);
    run.succeeded();
    assert!(run_with_no_room("dict export tiere").succeeded().contains("Fuchs"));
    run_with_no_room("scores serve --listen 127.0.0.1:0").failed(1, &["w.db"]);
}

#[test]
fn a_server_whose_disk_fills_is_not_healthy() {
    let home = home();
    home.ok("search generate otter --save");
    let mut command = with_room(&home, 100, "scores serve --listen 127.0.0.1:0");
    command.stderr(Stdio::null());
    let server = Server::run(home, command);
    assert_eq!(server.get("/health").status, 200);
    let join = |number| {
        let request = crate::support::server::client().post(format!("{}/v1/players", server.url));
        request
            .content_type("application/json")
            .send(json!({"name": format!("Stoat {number}")}).to_string())
            .unwrap()
            .status()
    };
    // A failed write can leave room for the smaller one that a check makes, but each check uses some of it up.
    let mut failed_joins = (0..40).filter(|&number| join(number) == 500);
    assert!(failed_joins.any(|_| server.get("/health").status == 503));
    assert_eq!(server.get("/health").body["error"], "the server cannot write to its database");
}
