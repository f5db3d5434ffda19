//! Programs tell errors apart by their codes, which `man/errors.md` lists.

use std::collections::{BTreeMap, HashSet};

use super::project;
use super::source::Source;
use crate::support::diagnostics::listed_codes;

/// Each way of using a code, with the level that the manual gives it.
const LEVELS: [(&str, &str); 8] = [
    ("failure!(", "error 1"),
    ("no_room!(", "error 1"),
    ("misuse!(", "error 2"),
    ("summing_up(", "error 1 or 2"),
    ("interruption!(", "error 130"),
    ("warning!(", "warning"),
    ("omission!(", "warning, kept"),
    ("notice!(", "notice"),
];

fn texts(source: &Source) -> impl Iterator<Item = &str> {
    source
        .modules()
        .filter(|module| module.name != ["diagnostic", "macros"])
        .map(|module| module.text.as_str())
}

fn quoted(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix('"')?.split('"').next()
}

/// The name and the code of each `const NAME: Code = "code"`.
fn constants(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(": Code =")
        .filter_map(|(at, mark)| Some((text[..at].rsplit(' ').next()?, quoted(&text[at + mark.len()..])?)))
}

/// The text from each use's code onwards, with its level.
fn uses(text: &str) -> impl Iterator<Item = (&str, &'static str)> {
    LEVELS.iter().flat_map(|&(start, level)| text.split(start).skip(1).map(move |rest| (rest, level)))
}

fn codes_in(text: &str) -> impl Iterator<Item = &str> {
    uses(text).filter_map(|(rest, _)| quoted(rest)).chain(constants(text).map(|(_, code)| code))
}

fn is_snake_case(code: &str) -> bool {
    code.split('_').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

#[test]
fn each_code_is_declared_once_and_in_snake_case() {
    let source = Source::of_crate();
    let mut seen = HashSet::new();
    for code in texts(&source).flat_map(codes_in) {
        assert!(is_snake_case(code), "{code}");
        assert!(seen.insert(code), "{code} is declared twice");
    }
    assert!(seen.contains("unknown_theme") && seen.len() > 150);
}

/// Every code, with its level.
fn levels(source: &Source) -> BTreeMap<&str, &str> {
    let constants = BTreeMap::from_iter(texts(source).flat_map(constants));
    let mut levels = BTreeMap::new();
    for (rest, level) in texts(source).flat_map(uses) {
        let name = rest.split([',', ';', ')']).next().unwrap().trim().rsplit("::").next().unwrap();
        let Some(code) = quoted(rest).or(constants.get(name).copied()) else { continue };
        assert_eq!(*levels.entry(code).or_insert(level), level, "{code} has two levels");
    }
    constants.values().for_each(|code| assert!(levels.contains_key(code), "{code} has no level"));
    levels
}

#[test]
fn the_manual_lists_every_code_with_its_level_and_meaning() {
    const HEADER: &str = "| Code | Level | Meaning |\n|---|---|---|\n";
    let (file, source) = (project("man/errors.md"), Source::of_crate());
    let page = std::fs::read_to_string(&file).unwrap();
    let (listed, levels) = (listed_codes(), levels(&source));
    let meaning = |code: &str| listed.get(code).map_or("", |row| row.meaning.as_str());
    let rows = levels.iter().map(|(code, level)| format!("| `{code}` | {level} | {} |\n", meaning(code)));
    let expected = format!("{}{HEADER}{}", page.split_once(HEADER).unwrap().0, String::from_iter(rows));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&file, &expected).unwrap();
    } else {
        assert!(
            page == expected,
            "man/errors.md is out of date; run UPDATE_DOCS=1 cargo test --test cli error_codes"
        );
    }
    let unexplained = Vec::from_iter(levels.keys().filter(|code| meaning(code).is_empty()));
    assert!(unexplained.is_empty(), "write the meanings of {unexplained:?} in man/errors.md");
}
