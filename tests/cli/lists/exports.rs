//! Themes and listings in files.

use super::{POND, import, imported};
use crate::support::Home;

const SPANISH: &str = "word,clue,language\nniño,A child,es\ncafé,,es\n";

#[test]
fn an_export_keeps_the_language() {
    assert_eq!(imported("a.csv --language es", "word,clue\nniño,A child\ncafé,\n"), SPANISH);
    assert_eq!(imported("a.csv", SPANISH), SPANISH);
    assert_eq!(imported("a.csv", SPANISH.replacen(",es", ",ES", 1)), SPANISH);
    assert_eq!(imported("a.csv --language pt", SPANISH), SPANISH.replace(",es", ",pt"));
    let without_clues = "word,clue,language\nniño,,es\ncafé,,es\n";
    assert_eq!(imported("a.csv", without_clues), without_clues);
    let built_in = Home::new().ok("dict export german-school");
    assert!(built_in.starts_with("word,clue,language\n"));
    assert_eq!(imported("a.csv", &built_in), built_in);
}

#[test]
fn a_column_of_several_languages_names_none_and_two_exports_cannot_disagree() {
    assert_eq!(
        imported("a.csv", "word,clue,language\npizza,,it\nballet,,fr\n"),
        "word,clue\npizza,\nballet,\n"
    );
    let home = Home::new();
    home.write("b.csv", SPANISH.replace(",es", ",fr"));
    import(&home, "a.csv b.csv", SPANISH).failed(1, &["b.csv line 2", "--language"]);
    import(&home, "a.csv b.csv --language es", SPANISH).succeeded();
}

#[test]
fn a_csv_file_has_one_mark_when_it_needs_one() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    for options in ["", "--excel"] {
        assert_eq!(home.ok(&format!("dict export list -o out.csv {options}")), "");
        assert_eq!(home.read("out.csv"), format!("\u{FEFF}{POND}"));
    }
    home.ok("dict import a.csv --theme été");
    home.ok("search generate cat dog --title Été --save");
    for (command, mark) in
        [("dict list", "\u{FEFF}"), ("search list", "\u{FEFF}"), ("scores", ""), ("scores stats", "")]
    {
        for (format, mark) in [("csv", mark), ("json", "")] {
            home.ok(&format!("{command} -o out.{format}"));
            let printed = home.ok(&format!("{command} --format {format}"));
            assert_eq!(home.read(&format!("out.{format}")), format!("{mark}{printed}"), "{command}");
        }
    }
}

#[test]
fn a_listing_replaces_no_file_by_mistake() {
    let home = Home::new().with("WORDYARD_DB", "words.csv").with("WORDYARD_CONFIG", "defaults.toml");
    home.write("defaults.toml", "output = 'sheet.txt'");
    import(&home, "a.csv", POND).succeeded();
    home.run("dict export list -o words.csv").failed(2, &["words.csv"]);
    home.run("dict export lisst -o a.csv").failed(1, &["no theme"]);
    home.run("dict export list -o a.xlsx").failed(2, &[".csv"]);
    home.run("dict list -o a.xlsx").failed(2, &[".csv"]);
    assert_eq!(home.ok("dict export list"), POND);
    assert_eq!(home.read("a.csv"), POND);
    assert_eq!(home.files(), ["a.csv", "defaults.toml", "words.csv"]);
}
