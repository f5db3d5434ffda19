//! Files for a browser, as far as that needs none. `tests/browser` plays them.

use crate::support::Home;

const RECORD: &str = r#"class="puzzle""#;

#[test]
fn a_file_holds_its_batch_and_no_text_of_its_puzzles() {
    let home = Home::new();
    for game in ["search", "scramble"] {
        let command = format!("{game} generate aardvark zebu --title '<i>Zoo' --seed 1 --format html");
        let page = home.ok(&format!("{command} --count 3 --key"));
        assert_eq!(page.matches("<!doctype html>").count(), 1);
        assert_eq!(page.matches(RECORD).count(), 6);
        assert!(page.contains("<title>&lt;i&gt;Zoo</title>"));
        assert!(!page.to_lowercase().contains("aardvark"));
        assert_eq!(home.ok(&format!("{command} --count 3 --key")), page);
        home.run(&format!("{command} --count 5001")).failed(1, &["limit of 5000"]);
    }
}

#[test]
fn each_numbered_file_is_a_whole_page() {
    let home = Home::new();
    home.ok("search generate cat dog --count 2 -o 'pets-{n}.html' --key-file keys.html");
    for (name, records) in [("pets-1.html", 1), ("pets-2.html", 1), ("keys.html", 2)] {
        let page = std::fs::read_to_string(home.path(name)).unwrap();
        assert!(page.starts_with("<!doctype html>"), "{name}");
        assert_eq!(page.matches(RECORD).count(), records, "{name}");
    }
}

#[test]
fn a_file_has_the_script_and_styles_of_its_own_kinds_alone() {
    let home = Home::new();
    let chapter = |kind| format!("[[chapter]]\ntheme = \"ocean\"\ncount = 1\n{kind}\n");
    home.write("book.toml", ["", "kind = \"scramble\"", "layout = \"winding\""].map(chapter).concat());
    let parts =
        ["class SearchRules", "class SheetRules", ".sheet-words li", "class WindingRules", ".word-field"];
    for (command, expected) in [
        ("search generate cat dog", [true, false, false, false, false]),
        ("scramble generate otter", [false, true, true, false, false]),
        ("search generate --theme ocean --layout winding", [false, false, false, true, true]),
        ("search book book.toml", [true; 5]),
    ] {
        let page = home.ok(&format!("{command} --seed 1 --format html"));
        assert_eq!(parts.map(|part| page.contains(part)), expected, "{command}");
    }
}

#[test]
fn a_book_has_its_title() {
    let page = Home::new().ok("search book --theme animals --count 2 --title 'Wild <Words>' --format html");
    assert!(page.contains("<title>Wild &lt;Words&gt;</title>"));
}
