//! Holds what `--diagnostics json` writes to the manual's list of codes.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::Value;

pub struct ListedCode {
    pub level: String,
    pub meaning: String,
}

/// The rows of `man/errors.md`.
pub fn listed_codes() -> &'static HashMap<String, ListedCode> {
    static CODES: LazyLock<HashMap<String, ListedCode>> = LazyLock::new(|| {
        let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/man/errors.md")).unwrap();
        let row = |line: &str| {
            let (code, rest) = line.strip_prefix("| `")?.split_once("` |")?;
            let (level, meaning) = rest.strip_suffix('|')?.split_once('|')?;
            Some((code.into(), ListedCode { level: level.trim().into(), meaning: meaning.trim().into() }))
        };
        page.lines().filter_map(row).collect()
    });
    &CODES
}

#[track_caller]
fn listing(line: &Value) -> &'static ListedCode {
    let listed = line["code"].as_str().and_then(|code| listed_codes().get(code));
    listed.unwrap_or_else(|| panic!("man/errors.md does not list the code of {line}"))
}

/// Asserts that every line is JSON with a level, a listed code and a message.
#[track_caller]
pub fn lines_of(stderr: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line:?}"));
    let lines: Vec<Value> = stderr.lines().map(parse).collect();
    for line in lines.iter().chain(lines.iter().filter_map(|line| line["details"].as_array()).flatten()) {
        listing(line);
        assert!(["notice", "warning", "error"].contains(&line["level"].as_str().unwrap()), "{line}");
        assert!(!line["message"].as_str().unwrap().is_empty(), "{line}");
    }
    lines
}

/// The error with which a failed run ends. Asserts that the manual gives its code this exit status.
#[track_caller]
pub fn error_of(stderr: &str, status: i32) -> Value {
    let error = lines_of(stderr).pop().expect("a failed run said nothing");
    assert_eq!(error["level"], "error", "{stderr}");
    assert!(
        listing(&error).level.split(' ').any(|word| word == status.to_string()),
        "exit {status}: {error}"
    );
    error
}

/// The lines as they are written without `--diagnostics json`, but for the advice that follows a usage error.
#[track_caller]
pub fn as_text(stderr: &str) -> String {
    let text = |line: &Value| {
        let label = if line["level"] == "error" { "error: " } else { "" };
        format!("{label}{}\n", line["message"].as_str().unwrap())
    };
    lines_of(stderr).iter().map(text).collect()
}
