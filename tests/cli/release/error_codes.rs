//! Programs tell errors apart by their codes.

use std::collections::HashSet;

use super::source::Source;

/// The text that follows each way of declaring a code, if it is in quotes.
fn codes_in(text: &str) -> Vec<&str> {
    const DECLARATIONS: [&str; 7] =
        ["failure!(", "no_room!(", "misuse!(", "interruption!(", "warning!(", "omission!(", ": Code ="];
    let after = DECLARATIONS.iter().flat_map(|declaration| text.split(declaration).skip(1));
    after.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()).collect()
}

fn is_snake_case(code: &str) -> bool {
    code.split('_').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

#[test]
fn each_code_is_declared_once_and_in_snake_case() {
    let source = Source::of_crate();
    let mut seen = HashSet::new();
    for module in source.modules().filter(|module| module.name != ["diagnostic", "macros"]) {
        for code in codes_in(&module.text) {
            assert!(is_snake_case(code), "{code} in {}", module.name.join("::"));
            assert!(seen.insert(code), "{code} is declared again in {}", module.name.join("::"));
        }
    }
    assert!(seen.contains("unknown_theme") && seen.len() > 150);
}
