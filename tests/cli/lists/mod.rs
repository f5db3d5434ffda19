//! Word lists: importing, exporting and the online dictionaries.

mod accents;
mod changes;
mod completions;
mod credits;
mod database;
mod documents;
mod exports;
mod formats;
mod limits;
mod omissions;
mod online;
mod online_topics;
mod readings;
mod removing;
mod reports;
mod shown;
mod tables;
mod themes;
mod vocabulary;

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

/// The words of the theme that a file makes, with bars between them.
#[track_caller]
fn words(arguments: &str, content: impl AsRef<[u8]>) -> String {
    words_in(&imported(arguments, content))
}

fn words_in(export: &str) -> String {
    let rows = csv::Reader::from_reader(export.as_bytes()).into_records();
    Vec::from_iter(rows.map(|row| row.unwrap()[0].to_owned())).join("|")
}

/// The options of each reading that a message offers, with the comment after them.
fn offers(message: &str) -> Vec<(&str, &str)> {
    let lines = message.lines().filter(|line| line.starts_with("  --"));
    lines
        .map(|line| line.split_once("  # ").unwrap())
        .map(|(options, comment)| (options.trim(), comment))
        .collect()
}

/// A ZIP archive of these names and contents.
fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in parts {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Asserts that a file is refused with these phrases, and that nothing is created.
#[track_caller]
fn assert_refused(arguments: &str, content: impl AsRef<[u8]>, phrases: &[&str]) {
    let home = Home::new();
    import(&home, arguments, content).failed(1, phrases);
    assert_eq!(home.files().len(), 1);
}
