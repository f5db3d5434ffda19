//! What an import reports, and what becomes of a theme afterwards.

use proptest::prelude::*;

use super::{POND, assert_refused, import};
use crate::support::{Home, seeded};

#[test]
fn the_report_gives_lines_and_reasons() {
    let text = "word,clue\ncat,\"Purrs\nand mews\"\n\nCat,Naps\nx,One letter\n,No word\ncat,Naps\n";
    assert_eq!(
        import(&Home::new(), "a.csv", text).succeeded(),
        "list: added 1 word, merged 2, skipped 2
  words: cat
  the clue to cat is \"Purrs and mews\"
  a.csv line 5, merged: \"Cat\" gains a clue
  a.csv line 6, skipped: \"x\" has fewer than two letters
  a.csv line 7, skipped: it has no word
  a.csv line 8, merged: \"cat\" is there already
"
    );
    let report = import(&Home::new(), "a.json", "[\n\"cat\", \"dog\",\n\n\"x\"]").succeeded();
    assert!(report.contains("a.json line 4, skipped"), "{report}");
}

#[test]
fn importing_twice_changes_nothing() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    assert!(import(&home, "a.csv", POND).succeeded().starts_with("list: added 0 words, merged 4"));
    assert_eq!(home.ok("dict export list"), POND);
}

#[test]
fn replace_swaps_the_words_only_if_it_succeeds() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    import(&home, "b.txt --replace", "x\ny\n").failed(1, &["no word could be imported"]);
    assert_eq!(home.ok("dict export list"), POND);
    import(&home, "b.txt --replace", "otter\nhen\n").succeeded();
    assert_eq!(home.ok("dict export list"), "word,clue\notter,\nhen,\n");
}

#[test]
fn what_stores_nothing_creates_nothing() {
    let home = Home::new();
    let preview = import(&home, "a.csv --dry-run", POND).succeeded();
    assert!(preview.contains("ice cream  A cold treat") && preview.contains("found 4 words"), "{preview}");
    for command in ["dict list", "dict export pets", "dict define otter"] {
        home.ok(command);
    }
    home.run("dict remove pets").failed(1, &["built in"]);
    assert_eq!(home.files(), ["a.csv"]);
    assert_refused("a.txt", "x\n", &["line 1", "fewer than two letters"]);
    assert_refused("a.txt", "\n", &["has no words"]);
}

#[test]
fn themes_are_named_by_their_column_or_their_file() {
    let home = Home::new();
    home.write("all.csv", "Theme,Word\nBig Cats,lion\n,tiger\nHens,bantam\nbig cats,puma\n");
    home.write("Week 3.txt", "otter\n");
    home.ok("dict import all.csv 'Week 3.txt' --language en");
    let mut themes = home.json("dict list");
    themes.retain(|theme| theme["source"] == "imported" && theme["language"] == "en");
    let sizes = Vec::from_iter(themes.iter().map(|theme| format!("{}{}", theme["name"], theme["words"])));
    assert_eq!(sizes, ["\"big-cats\"3", "\"hens\"1", "\"week-3\"1"]);
    home.feed("dict import -", "otter\n").failed(2, &["--theme"]);
    home.run("dict import all.csv --language de").failed(1, &["--replace"]);
}

#[test]
fn an_imported_theme_hides_a_built_in_one_until_it_is_removed() {
    let home = Home::new();
    let built_in = home.ok("dict export pets");
    home.write("pets.csv", POND);
    assert!(home.run("dict import pets.csv").stderr.contains("hides the built-in"));
    let run = home.run("dict export Pets");
    assert!(run.stderr.contains("hides the built-in"));
    assert_eq!(run.succeeded(), POND);
    assert_eq!(home.json("dict list").iter().filter(|theme| theme["name"] == "pets").count(), 1);
    home.ok("dict remove pets");
    assert_eq!(home.ok("dict export pets"), built_in);
}

#[test]
fn an_export_for_excel_has_a_byte_order_mark_and_imports_as_it_was() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    let export = home.ok("dict export list --excel");
    assert_eq!(export, format!("\u{FEFF}{POND}"));
    assert_eq!(super::imported("b.csv", export), POND);
}

#[test]
fn an_exported_word_is_never_taken_for_a_heading() {
    let export = "word,clue\nQueen,A band\nLevel 42,\nBlur,\n";
    assert_eq!(super::imported("a.csv", export), export);
}

#[test]
fn a_misspelt_theme_gets_a_suggestion() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    home.run("search generate --theme anmals").failed(1, &["did you mean \"animals\"?"]);
    home.run("dict remove lisst").failed(1, &["did you mean \"list\"?"]);
    assert!(!home.run("dict export qqq").failed(1, &["dict list"]).contains("did you mean"));
}

#[test]
fn define_gathers_the_clues_of_every_list() {
    let home = Home::new();
    import(&home, "a.csv", POND).succeeded();
    let text = home.ok("dict define OTTER");
    assert!(text.contains("From the theme") && text.contains("your theme list:\n  - It swims, and plays"));
    home.run("dict define zyzzyva").failed(1, &["--online"]);
}

#[test]
fn a_pool_never_yields_a_blocked_word() {
    let home = Home::new();
    import(&home, "a.txt", "otter\nheron\nArse\nnewt\nfrog\n").succeeded();
    for source in ["--theme list", "--words-file a.txt"] {
        let puzzles = home.json(&format!("search generate {source} --pick 4 --count 20 --seed 1"));
        let mut words = puzzles.iter().flat_map(|puzzle| puzzle["words"].as_array().unwrap());
        assert!(puzzles.len() == 20 && words.all(|word| word["answer"] != "ARSE"));
    }
}

/// Text made of whatever means something to a reader or to a spreadsheet.
fn awkward_text(spaces: &'static [&str]) -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "=",
        "'",
        "\"",
        "+",
        "-",
        "@",
        ",",
        ";",
        "|",
        "#",
        "1.",
        "[",
        "é",
        "<b>",
        "word",
        "clue",
        "term;hint",
        "```",
    ];
    let piece = (prop::sample::select(spaces), prop::sample::select(PIECES));
    prop::collection::vec(piece, 0..5)
        .prop_map(|pieces| String::from_iter(pieces.into_iter().flat_map(<[_; 2]>::from)).trim().to_owned())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn export_then_import_is_the_identity(
        entries in prop::collection::vec((awkward_text(&["", " "]), awkward_text(&["", " ", "\n"])), 1..30)
    ) {
        let rows = Vec::from_iter((100..).zip(entries).map(|(id, (word, clue))| [format!("{word}row{id}"), clue]));
        let objects = rows.iter().map(|[word, clue]| serde_json::json!({"word": word, "clue": clue}));
        let home = Home::new();
        import(&home, "a.json", serde_json::Value::from_iter(objects).to_string()).succeeded();
        let export = home.ok("dict export list");

        let mut reader = csv::Reader::from_reader(export.as_bytes());
        let cells = Vec::from_iter(reader.deserialize::<[String; 2]>().flat_map(Result::unwrap));
        prop_assert_eq!(cells.len(), rows.len() * 2);
        for (cell, given) in cells.iter().zip(rows.iter().flatten()) {
            prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
            prop_assert!(cell == given || *cell == format!("'{given}"), "{cell:?} for {given:?}");
        }
        import(&home, "b.csv --replace", &export).succeeded();
        prop_assert_eq!(home.ok("dict export list"), export);
    }
}

#[test]
fn the_list_is_grouped_on_a_terminal_and_a_row_for_each_theme_elsewhere() {
    let home = Home::new();
    home.write("pond.csv", POND);
    home.ok("dict import pond.csv");
    let themes = home.json("dict list");
    assert_eq!(home.ok("dict list").lines().count(), themes.len() + 1);
    assert!(home.ok("dict list --format csv").starts_with("name,words,clues,language,source,kind,audience"));
    let for_adults = home.json("dict list --audience adults");
    assert_eq!(for_adults, Vec::from_iter(themes.iter().filter(|it| it["audience"] == "adults").cloned()));

    let shown = crate::support::Terminal::start(&home, "dict list").finish();
    assert!(shown.contains("For adults (") && shown.contains("Imported (1)"), "{shown}");
    assert!(
        shown.lines().count() < themes.len() / 3 && shown.lines().all(|line| line.trim_end().len() <= 80)
    );
    assert!(themes.iter().all(|theme| shown.contains(theme["name"].as_str().unwrap())));
}
