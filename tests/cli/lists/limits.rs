//! A small file that stands for a huge one is read cheaply, or refused by a named limit.

use super::documents::word_document;
use super::{assert_refused, fixture, import, words};
use crate::support::Home;

#[test]
fn a_workbook_is_not_laid_out_beyond_what_it_holds() {
    assert_eq!(words("a.ods --input-format list", fixture("far-cell.ods")), "cat|dog");
    assert_eq!(words("a.xlsb --input-format list", fixture("far-cell.xlsb")), "cat|dog");
    assert_eq!(words("a.xls", fixture("pond.xls")), "cat|dog");
    assert_eq!(words("a.xls --input-format list", fixture("far-cell.xls")), "cat|dog");
    assert_refused("a.ods", fixture("repeat.ods"), &["limit of 32 MB"]);
    assert_refused("a.xlsx", fixture("shared-string.xlsx"), &["limit of 32 MB"]);
}

#[test]
fn a_word_document_may_not_unpack_without_limit() {
    assert_refused("a.docx", word_document(&" ".repeat(33 << 20)), &["limit of 32 MB"]);
}

#[test]
fn yaml_aliases_count_as_what_they_stand_for() {
    let mut text = format!("a0: &a0 [{}]\n", "cat".repeat(10_000));
    for level in 1..10 {
        text += &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
    }
    assert_refused("a.yaml", text, &["limit of 500000 values or 16 MB"]);
}

#[test]
fn yaml_has_a_limit_on_its_depth() {
    let nested =
        |levels: usize| format!("words: [cat, dog]\nx: {}{}", "[".repeat(levels), "]".repeat(levels));
    assert_eq!(words("a.yaml", nested(63)), "cat|dog");
    assert_refused("a.yaml", nested(64), &["limit of 64 levels"]);
}

#[test]
fn a_class_list_has_a_limit() {
    let home = Home::new();
    home.write("class.txt", "a".repeat((4 << 20) + 1));
    home.run("search generate cat dog --names class.txt").failed(1, &["limit of 4 MB"]);
}

#[test]
fn too_many_words_to_check_are_not_met_with_advice_to_pick() {
    let home = Home::new();
    home.write("words.txt", String::from_iter((1000..6001).map(|number| format!("a{number}\n"))));
    let run = home.feed("search check - --words-file words.txt", "CAT\nDOG\nHEN\n");
    assert!(!run.stderr.contains("--pick"), "{}", run.stderr);
    run.failed(1, &["limit of 5000", "split the list"]);
}

#[test]
fn a_typed_grid_and_a_puzzle_have_limits() {
    let home = Home::new();
    home.feed("search check -", "A ".repeat(3 << 20)).failed(1, &["limit of 4 MB"]);
    home.feed("search check -", format!("{{\"title\": \"{}\"}}", "a".repeat(8 << 20)))
        .failed(1, &["limit of 8 MB"]);
    home.feed("search check -", "A\n".repeat(20_001)).failed(1, &["limit of 20000 lines"]);
}

#[test]
fn a_table_is_too_wide_only_by_the_cells_that_are_filled() {
    let table = |cell: &str| {
        let more = cell.repeat(255);
        format!("word,clue{more}\ncat,It purrs{more}\ndog,It barks{more}\n")
    };
    assert_eq!(words("a.csv", table(",")), "cat|dog");
    assert_refused("a.csv", table(",1"), &["limit of 256 columns"]);
}

#[test]
fn one_entry_has_a_limit() {
    assert_refused("a.txt --input-format lines", "a".repeat((1 << 20) + 1), &["line 1", "limit of 1 MB"]);
}

#[test]
fn documents_that_are_held_whole_are_refused_before_they_are_parsed() {
    // It is cut short, which the parser would have said first.
    assert_refused(
        "a.json",
        format!("{{\"words\": [{}", "1,".repeat(2_000_001)),
        &["limit of 2000000 entries"],
    );
    assert_refused("a.md", "- a\n".repeat((2 << 20) + 1), &["limit of 8 MB"]);
    let endless_puzzle = format!("{{\"title\": \"{}", "a".repeat(9 << 20));
    Home::new().feed("search check -", endless_puzzle).failed(1, &["limit of 8 MB"]);
}

#[test]
fn text_that_many_entries_share_counts_in_each() {
    let long = "a".repeat(1 << 20);
    assert_refused("a.csv", format!("word,theme\ncat,{long}\n{}", "dog\n".repeat(600)), &["limit of 512 MB"]);
    assert_refused("a.json", format!("[{{\"title\": \"{long}\", \"words\": []}}]"), &["limit of 1000 bytes"]);
    assert_refused("a.txt", format!("{{{{c1::cat}}}} {long}"), &["note on line 1", "limit of 1 MB"]);
}

#[test]
fn a_file_of_defaults_has_a_limit() {
    let home = Home::new().with("WORDYARD_CONFIG", "big.toml");
    home.write("big.toml", "\n".repeat((64 << 10) + 1));
    home.run("dict list").failed(1, &["big.toml", "limit of 64 KB"]);
}

#[test]
fn a_long_list_is_read_to_its_end_as_its_start_was() {
    let rows = String::from_iter((0..3000).map(|number| format!("word{number}x - A clue, with a comma\n")));
    let report = import(&Home::new(), "a.txt", rows + "last - The end\n").succeeded();
    assert!(report.starts_with("list: added 3001 words, merged 0, skipped 0\n  words: word0x, "), "{report}");
}
