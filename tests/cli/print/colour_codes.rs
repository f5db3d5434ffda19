//! Text that was copied from a terminal.

use crate::support::Home;

#[test]
fn text_with_colour_codes_prints_as_it_does_without() {
    let page = |on: &str, off: &str| {
        let home = Home::new();
        home.write("class.txt", format!("{on}Ada{off}\n{on}Ben{off}\n"));
        home.write("words.csv", format!("{on}word{off};clue\n{on}cat{off};It {on}purrs{off}\n"));
        home.write("words.json", serde_json::json!([format!("{on}hen{off}")]).to_string());
        let options = format!("--names class.txt --title '{on}Pets{off}' --note '{on}Friday{off}' --seed 1");
        home.ok(&format!("search generate --words-file words.csv --show clues {options}"))
            + &home.ok(&format!("search generate '{on}otter{off}' {options}"))
            + &home.ok(&format!("search generate --words-file words.json {options}"))
            + &home.ok(&format!("scramble generate '{on}lemon{off}' {options}"))
    };
    let plain = page("", "");
    for (on, off) in [
        ("\x1b[1;32m", "\x1b(B\x1b[m"),
        ("\u{9b}1;32m", "\u{9b}0m"),
        ("\x1b]8;;https://example.org/a,b\x07", "\x1b]8;;\x1b\\"),
    ] {
        assert_eq!(page(on, off), plain, "{on:?}");
    }
}

#[test]
fn json_escapes_c1_controls() {
    let home = Home::new();
    for command in ["search generate cat", "scramble generate lemon", "search book --theme pets --count 1"] {
        let json = home.ok(&format!("{command} --seed 'a\u{9b}2J' --format json"));
        assert!(json.contains(r"a\u009b2J") && !json.contains('\u{9b}'), "{json}");
    }
}
