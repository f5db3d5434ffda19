//! Word lists: importing, exporting and the online dictionaries.

mod database;
mod formats;
mod online;
mod tables;
mod themes;

use crate::support::{Home, Run};

/// The export of the list that most tests save in one way or another.
const POND: &str = "word,clue
otter,\"It swims, and plays\"
ice cream,A cold treat
café,Where coffee is sold
heron,A tall bird
";
const POND_WORDS: &str = "word,clue\notter,\nice cream,\ncafé,\nheron,\n";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/import/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Imports a file as the theme `list`. The arguments start with the file's name.
fn import(home: &Home, arguments: &str, content: impl AsRef<[u8]>) -> Run {
    home.write(arguments.split(' ').next().unwrap(), content);
    home.run(&format!("dict import --theme list {arguments}"))
}

/// The export of the theme that a file makes.
#[track_caller]
fn imported(arguments: &str, content: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    import(&home, arguments, content).succeeded();
    home.ok("dict export list")
}

/// Asserts that a file is refused with these phrases, and that nothing is created.
#[track_caller]
fn assert_refused(arguments: &str, content: impl AsRef<[u8]>, phrases: &[&str]) {
    let home = Home::new();
    import(&home, arguments, content).failed(1, phrases);
    assert_eq!(home.files().len(), 1);
}
