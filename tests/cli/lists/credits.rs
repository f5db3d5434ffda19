//! The credit that a clue's licence asks for goes wherever the clue does.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::support::Home;
use crate::support::mock::{Mock, Reply};

pub const CREDIT: &str = "Wiktionary (CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0), Datamuse API";
const SEARCH: &str = "search generate --theme hot --show clues --seed 1";
const SCRAMBLE: &str = "scramble generate --theme hot --hint clue --seed 1";

fn home_with_datamuse() -> Home {
    let words = json!([
        {"word": "lava", "defs": ["n\tMolten rock"]},
        {"word": "crater", "defs": ["n\tA round pit"]},
        {"word": "plume", "defs": ["n\tRising smoke"]},
    ]);
    Home::new().with("WORDYARD_DATAMUSE_URL", &Mock::start(move |_| Reply::new(200, &words)).url)
}

fn home_with_theme() -> Home {
    let home = home_with_datamuse();
    home.ok("dict fetch hot");
    home
}

/// How many times the credit is in the output of a command, read back from a format.
fn credits_in(home: &Home, command: &str, format: &str) -> usize {
    let name = format!("out.{format}");
    home.ok(&format!("{command} -o {name}"));
    let bytes = std::fs::read(home.path(&name)).unwrap();
    let text = match format {
        "pdf" => {
            let document = lopdf::Document::load_mem(&bytes).unwrap();
            document.extract_text(&Vec::from_iter(document.get_pages().into_keys())).unwrap()
        }
        "docx" => crate::support::docx::text(&home.path(&name)),
        "html" => {
            let page = home.read(&name);
            let records =
                page.split(r#"class="puzzle">"#).skip(1).map(|rest| rest.split('<').next().unwrap());
            let records =
                records.map(|record| serde_json::from_slice(&BASE64_STANDARD.decode(record).unwrap()));
            records.map(|record: Result<serde_json::Value, _>| record.unwrap()["notes"].to_string()).collect()
        }
        _ => home.read(&name),
    };
    String::from_iter(text.split_whitespace()).matches("Wiktionary(CCBY-SA4.0,").count()
}

#[test]
fn every_format_has_it_on_the_puzzle_and_on_the_key() {
    let home = home_with_theme();
    for command in [SEARCH, SCRAMBLE] {
        for format in ["txt", "csv", "pdf", "svg", "docx", "html"] {
            assert_eq!(
                credits_in(&home, &format!("{command} --key --no-footer"), format),
                2,
                "{command} {format}"
            );
        }
    }
    assert_eq!(credits_in(&home, &format!("{SEARCH} --count 2 --per-page 2"), "pdf"), 2);
    assert_eq!(credits_in(&home, &SEARCH.replace("clues", "both"), "txt"), 1);
    assert!(home.ok(&format!("{SEARCH} --page-language de")).contains("Quelle der Hinweise: Wiktionary"));
    assert!(home.feed("search play --theme hot --show clues", "quit\n").stderr.contains(CREDIT));
}

#[test]
fn a_page_without_such_clues_has_none() {
    let home = home_with_datamuse();
    home.write("hot.csv", "word,clue\nlava,It flows\ncrater,A hole\n");
    home.ok("dict import hot.csv");
    home.ok("dict fetch hot");
    assert_eq!(credits_in(&home, SEARCH, "txt"), 1);
    home.write("plume.txt", "plume\n");
    for command in [
        &format!("{SEARCH} --exclude plume.txt"),
        "search generate --theme hot",
        "scramble generate --theme hot",
    ] {
        assert_eq!(credits_in(&home, command, "txt"), 0, "{command}");
    }
}

#[test]
fn puzzle_files_and_exports_carry_it_to_another_machine() {
    let (home, other) = (home_with_theme(), Home::new());
    other.write("search.json", home.ok("search generate --theme hot --format json"));
    other.write("sheet.json", home.ok("scramble generate --theme hot --format json"));
    other.write("hot.csv", home.ok("dict export hot"));
    other.ok("dict import hot.csv");
    assert_eq!(other.ok("dict export hot"), other.read("hot.csv"));
    for command in [
        "search print search.json --show clues --lowercase",
        "scramble print sheet.json --hint clue",
        "search generate --words-file hot.csv --show clues",
        SEARCH,
    ] {
        assert_eq!(credits_in(&other, command, "txt"), 1, "{command}");
    }
}

#[test]
fn a_book_has_it_even_if_its_lock_does_not() {
    let home = home_with_theme();
    let chapters = "[[chapter]]\ntheme = 'hot'\ncount = 1\nshow = 'clues'\n\
                    [[chapter]]\nkind = 'scramble'\ntheme = 'hot'\ncount = 1\nhint = 'clue'\n";
    home.write("book.toml", format!("seed = 1\n{chapters}"));
    assert_eq!(credits_in(&home, "search book book.toml", "pdf"), 2);
    let name = home.files().into_iter().find(|name| name.contains("lock")).unwrap();
    let without = home.read(&name).replace(&format!(r#","clue_credit":"{CREDIT}""#), "");
    assert!(!without.contains("Wiktionary"));
    home.write(&name, without);
    assert_eq!(credits_in(&home, "search book book.toml", "pdf"), 2);
}

#[test]
fn a_theme_that_0_2_0_fetched_has_it() {
    let home = Home::new().with("WORDYARD_DB", "old.db");
    home.write("old.db", include_bytes!("../../fixtures/released/0.2.0/wordyard.db"));
    let as_fetched = "
        INSERT INTO themes VALUES (90, 'hot', 'Hot', NULL, 'the Datamuse API, with definitions from Wiktionary under CC BY-SA');
        INSERT INTO words VALUES (90, 90, 'LAVA', 'lava');
        INSERT INTO clues VALUES (90, 90, 'Molten rock');";
    rusqlite::Connection::open(home.path("old.db")).unwrap().execute_batch(as_fetched).unwrap();
    assert_eq!(home.ok("dict export hot"), format!("word,clue,clue credit\nlava,Molten rock,\"{CREDIT}\"\n"));
    assert!(!home.ok("dict export tiere").contains("credit"));
}
