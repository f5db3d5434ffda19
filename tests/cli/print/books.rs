use std::collections::HashSet;

use serde_json::Value;

use super::pages::{Pdf, string, svg_pages, words};
use crate::support::Home;

const TABLE: &str = "\
theme,word,clue,difficulty,size,shape,message
Pets,cat,It purrs,easy,8.0,,
Sea,whale,It spouts,,11,heart,
,crab,It pinches,HARD,,,
Pets,dog,It barks,easy,8,,
Farm,cow,It moos,,3,,Yes
Farm,pig,It oinks,,,,
";

fn with_table() -> Home {
    let home = Home::new();
    home.write("lists.csv", TABLE);
    home
}

fn titles(puzzles: &[Value]) -> Vec<String> {
    puzzles.iter().map(|puzzle| format!("{}. {}", puzzle["number"], string(&puzzle["title"]))).collect()
}

#[test]
fn a_table_gives_each_theme_its_words_and_settings() {
    let puzzles = with_table().json("search book lists.csv --size 20 --difficulty medium --seed 1");
    assert_eq!(titles(&puzzles), ["1. Pets", "2. Sea", "3. Farm"]);
    let summary = |puzzle: &Value| {
        let listed = Vec::from_iter(words(puzzle).iter().map(|word| string(&word["text"])));
        format!("{} {} {}", listed.join(" "), string(&puzzle["difficulty"]), puzzle["width"])
    };
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(summary)),
        ["cat dog easy 8", "whale crab hard 11", "cow pig medium 3"]
    );
    assert!(puzzles[1]["grid"][10][0].is_null());
    assert_eq!(puzzles[2]["message"]["text"], "Yes");
}

#[test]
fn a_book_has_front_matter_puzzles_and_keys_in_order() {
    let (home, command) =
        (with_table(), "search book lists.csv --title Beasts --author 'Pen Name' --show clues --seed 1");
    let expected: [&[&str]; 8] = [
        &["Beasts", "3 word search puzzles", "Pen Name"],
        &["Copyright © Pen Name"],
        &["How to play"],
        &["Contents", "Pets", "Sea", "Farm", "Answers"],
        &["1. Pets", "It purrs", "Answers on page 8"],
        &["2. Sea"],
        &["3. Farm", "Message:"],
        &["1. Pets, page 5", "1. dog, 2. cat", "3. Farm, page 7", "Message: Yes"],
    ];
    let pages = svg_pages(&home, command);
    assert_eq!((pages.len(), Pdf::made_by(&home, command).pages()), (8, 8));
    for (page, lines) in pages.iter().zip(expected) {
        assert!(lines.iter().all(|line| page.has(line)), "{lines:?} in {}", page.prose());
    }
}

#[test]
fn a_folder_gives_its_lists_in_counting_order() {
    let home = Home::new();
    home.write("lists/10-wild_birds.txt", "owl\nwren\n");
    home.write("lists/2 - fruit.csv", "word,clue\nplum,Purple\npear,Green\n");
    home.write("lists/.DS_Store", [0, 1, 2]);
    let puzzles = home.json("search book lists --count 2 --start-at 5 --seed 1");
    assert_eq!(titles(&puzzles), ["5. Fruit", "6. Fruit", "7. Wild birds", "8. Wild birds"]);
}

#[test]
fn a_theme_gives_the_puzzles_that_generate_does() {
    let (home, options) = (Home::new(), "--theme animals --count 4 --pick 8 --no-repeats --seed 1");
    let puzzles = home.json(&format!("search book {options}"));
    assert_eq!(puzzles, home.json(&format!("search generate {options}")));
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().flat_map(words).map(|word| &word["text"])).len(), 32);
    let pages = svg_pages(&home, &format!("search book {options}"));
    assert!(pages[0].has("Animals") && pages[3].prose().contains("1–4. Animals"));
}

#[test]
fn keys_per_page_sets_the_number_of_key_pages() {
    let home = Home::new();
    let key_pages = |option: &str| {
        let pages =
            svg_pages(&home, &format!("search book --theme pets --pick 4 --count 12 --seed 1 {option}"));
        pages.iter().filter(|page| page.prose().starts_with("Answers")).count()
    };
    assert_eq!([1, 2, 4, 6].map(|keys| key_pages(&format!("--keys-per-page {keys}"))), [12, 6, 3, 2]);
    assert_eq!(["", "--size 25 --paper 6x9in"].map(key_pages), [3, 12]);
}

#[test]
fn a_key_file_takes_the_keys_out_of_the_book() {
    let home = with_table();
    let pages = svg_pages(&home, "search book lists.csv --key-file keys.pdf --seed 1");
    assert!(pages.iter().all(|page| !page.has("Answers") && !page.prose().contains("Answers on page")));
    assert!(home.read("keys.pdf").contains("Farm: answers"), "--format holds for both files");
    home.ok("search book lists.csv -o book.pdf --key-file keys.pdf --seed 1");
    assert_eq!(Pdf::read(&home, "keys.pdf").pages(), 3);
}

#[test]
fn all_faults_are_reported_together_and_alike_on_every_run() {
    let home = Home::new();
    let rows = [
        "theme,word,difficulty,size",
        "Fine,cat,,",
        "Typos,dog,tough,big",
        "Typos,x,,",
        "Cramped,caterpillar,,6",
        "Torn,hen,,8",
        "Torn,pig,,9",
        "Kana,ねこ,,",
        "Vast,owl,,90",
        "Dense,elk,,30",
    ];
    home.write("lists.csv", rows.join("\n"));
    home.write("book.pdf", "an earlier book");
    let run = |jobs: usize| {
        let command = "search book lists.csv --count 3 --keys-per-page 6 --title 猫 --seed 1 -o book.pdf";
        home.run(&format!("{command} --jobs {jobs}")).failed(1, &["the book has 9 faults"])
    };
    let report = run(1);
    let faults = [
        "line 3: \"tough\"",
        "line 3: \"big\"",
        "line 4: \"x\"",
        "line 7: it says \"9\"",
        "puzzle 7. Cramped: ",
        "the title page: the font has no glyph for \"猫\"",
        "puzzle 13. Kana: the font has no glyph",
        "puzzle 16. Vast: a 90x90 grid does not fit",
        "puzzle 19. Dense: its key would be too small",
    ];
    assert!(report.lines().skip(1).zip(faults).all(|(line, fault)| line.contains(fault)), "{report}");
    assert!([2, 4, 8, 16].into_iter().all(|jobs| run(jobs) == report));
    assert_eq!(home.read("book.pdf"), "an earlier book");
    assert_eq!(home.files(), ["book.pdf", "lists.csv"]);
}

#[test]
fn every_unusable_file_of_a_folder_is_named() {
    let home = Home::new();
    home.write("lists/empty.txt", "");
    home.write("lists/picture.png", b"\x89PNG\0\xff");
    home.write("lists/unclued.txt", "cat\ndog\n");
    for options in ["--format text", "--pick 2 -o book.pdf"] {
        home.run(&format!("search book lists --show clues {options}"))
            .failed(1, &["3 faults", "empty.txt", "picture.png", "Unclued"]);
    }
}

#[test]
fn a_message_in_the_table_does_not_drop_a_secret_word() {
    with_table()
        .run("search book lists.csv --secret-word hen -o book.pdf")
        .failed(1, &["Farm", "--secret-word"]);
}

#[test]
fn options_that_make_no_book_are_wrong_usage() {
    let home = with_table();
    home.run("search book lists.csv -o 'book-{n}.pdf'").failed(2, &["one file"]);
    home.run("search book lists.csv --keys-per-page 3").failed(2, &["1, 2, 4, 6"]);
    home.run("search book lists.csv --no-repeats --pick 1").failed(2, &["one theme or list"]);
}

#[test]
fn a_hundred_hard_puzzles_take_under_500_kilobytes() {
    let command = "search book --theme animals --pick 20 --count 100 --size 15 --difficulty hard --seed 1";
    let bytes = Pdf::made_by(&Home::new(), command).0.len();
    assert!(bytes < 500_000, "{bytes}");
}
