//! The published schemas of puzzle files fit what this release and earlier ones write.

use serde_json::{Value, json};

use super::{files_in, project};
use crate::support::Home;
use crate::support::schema::{assert_puzzles_described, is_described_puzzle};

#[test]
fn the_files_of_earlier_releases_fit() {
    for name in ["0.1.0/puzzles", "0.2.0/puzzles", "0.2.0/sheets", "0.2.0/book"] {
        let lines = std::fs::read_to_string(project(&format!("tests/fixtures/released/{name}.json")));
        assert_puzzles_described(&lines.unwrap());
    }
}

#[test]
fn a_field_that_is_missing_wrong_or_not_described_is_noticed() {
    let home = Home::new();
    for command in [
        "search generate --theme animals",
        "search generate --theme animals --layout winding",
        "scramble generate --theme animals",
        "wheel generate",
    ] {
        let puzzle = home.json(&format!("{command} --seed 1")).remove(0);
        let is_described_with = |name: &str, value: Value| {
            let mut changed = puzzle.clone();
            changed[name] = value;
            is_described_puzzle(&changed)
        };
        assert!(is_described_with("date", json!("2027-01-31")), "{command}");
        for (name, value) in
            [("new", json!(1)), ("format", json!(2)), ("number", json!(-1)), ("words", json!([{}]))]
        {
            assert!(!is_described_with(name, value), "{command}: {name}");
        }
    }
}

#[test]
fn the_schemas_allow_later_fields() {
    let schemas = files_in(&project("man/schemas"), "json");
    assert_eq!(schemas.len(), 4);
    for path in schemas {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(text.contains("https://json-schema.org/draft/2020-12/schema"), "{path:?}");
        assert!(
            !text.contains("additionalProperties") && !text.contains("unevaluatedProperties"),
            "{path:?}"
        );
    }
}
