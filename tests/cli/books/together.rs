//! A book's files change together or not at all. The job's own tests interrupt it at each rename.

use std::process::Command;

use super::{edit, notices, with_book};
use crate::support::{EXECUTABLE, Home};

const BUILD: &str = "search book book.toml --key-file keys.txt --cover cover.svg";

/// The system stops a run at the write that would pass a limit on the size of files: by a signal that kills
/// it, or by an error if that signal is ignored.
#[test]
fn a_book_that_is_killed_or_fails_in_the_middle_of_any_file_leaves_the_old_files() {
    let home = with_book("seed = 1\nlists = 'pets.csv'\nsize = 12\noutput = 'book.pdf'");
    let read = || {
        ["book.lock", "book.pdf", "keys.txt", "cover.svg"].map(|name| std::fs::read(home.path(name)).unwrap())
    };
    home.ok(BUILD);
    let (old, names) = (read(), home.files());
    edit(&home, "pets.csv", "cat", "hen");
    // A limit of nothing stops the first write. The others are in blocks of 512 bytes, and stop a later one.
    let limits = old.iter().flat_map(|file| [file.len() / 1024, file.len() * 9 / 5120]).chain([0]);
    for blocks in limits {
        let limited = |trap: &str| {
            let mut command = Command::new("/bin/sh");
            command.args([
                "-c",
                &format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {BUILD}"),
                EXECUTABLE,
            ]);
            command.current_dir(home.path("")).env_clear().envs(home.environment.iter().cloned());
            Home::finish(command, Vec::new())
        };
        assert_eq!(limited("").code, None);
        assert!(read() == old && home.files() != names, "{blocks}");
        limited("trap '' XFSZ;").failed(1, &[]);
        assert!(read() == old, "{blocks}");
        assert_eq!(home.files(), names);
    }
    assert!(notices(&home, BUILD).contains("1 puzzle is new or changed: 1. Pets."));
}

#[test]
fn a_build_gives_the_report_of_one_that_was_killed_before_it_could() {
    let home = with_book("lists = 'pets.csv'");
    home.ok(BUILD);
    home.write(".book.lock.busy", "1 puzzle is new or changed: 1. Pets.");
    assert!(notices(&home, BUILD).contains("It was to say: 1 puzzle is new or changed: 1. Pets."));
    assert!(!notices(&home, BUILD).contains("was stopped"));
}

#[test]
fn a_rebuild_says_that_the_cover_does_not_fit_until_it_is_made_again() {
    let home = Home::new();
    home.write("in/book.toml", "theme = 'pets'\npick = 3\ncount = 2\npaper = '6x9in'");
    let build = |options: &str| notices(&home, &format!("search book in/book.toml {options}"));
    build("--cover cover.pdf");
    assert!(home.read("in/book.lock").contains("\"../cover.pdf\""));
    assert!(!build("").contains("fits"));
    assert!(build("--paper a5").contains("cover.pdf no longer fits: it is for another size of paper"));

    edit(&home, "in/book.toml", "count = 2", "count = 8");
    for options in ["", "", "--update"] {
        let told = build(options);
        assert!(
            told.contains("no longer fits: its spine") && told.contains("--cover in/../cover.pdf"),
            "{told}"
        );
    }
    assert!(!build("--cover in/../cover.pdf").contains("fits") && !build("").contains("fits"));
}

#[test]
fn the_printers_limits_follow_the_paper_and_the_stock() {
    let home = Home::new();
    let told = |options: &str| notices(&home, &format!("search book --theme pets -o book.pdf {options}"));
    assert!(told("--paper legal --cover cover.pdf").contains("The book is 8.50 x 14.00 in"));
    assert!(told("--paper letter --cover-stock cream").contains("from 24 to 550 at this size, on cream"));
}

#[test]
fn a_key_that_a_chapter_would_ignore_is_an_error() {
    let home = with_book("");
    home.write("logo.png", super::picture(4, 4));
    home.ok("search generate cat -o done.json");
    let for_the_top = [
        "logo = 'logo.png'",
        "dpi = 72",
        "paper = 'a5'",
        "output = 'a.pdf'",
        "format = 'pdf'",
        "key = true",
        "key-file = 'k.pdf'",
        "start-at = 2",
        "jobs = 1",
        "author = 'A'",
        "copyright = 'C'",
        "isbn = '1'",
        "front = []",
        "back = []",
        "contents = 'none'",
        "how-to-play = true",
        "cover = 'c.pdf'",
        "cover-stock = 'cream'",
        "cover-color = 'red'",
        "subtitle = 'With no title'",
    ];
    let misplaced = for_the_top.map(|key| ("lists = 'pets.csv'", key, "above the first heading"));
    let needless = ["size = 9", "count = 2", "seed = 1", "difficulty = 'easy'"]
        .map(|key| ("puzzles = 'done.json'", key, "cannot change puzzles that are finished"));
    for (source, key, fault) in misplaced.into_iter().chain(needless) {
        home.write("book.toml", format!("[[chapter]]\n{source}\n{key}"));
        home.run("search book book.toml").failed(2, &["book.toml line 3", fault]);
    }
    home.write(
        "book.toml",
        "size = 9\n[[chapter]]\npuzzles = 'done.json'\ntitle = 'A'\nsubtitle = 'B'\nper-page = 2",
    );
    home.ok("search book book.toml");
}
