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
        &["Contents", "How to play", "Pets", "Sea", "Farm", "Answers"],
        &["How to play"],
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
    assert!(pages[0].has("Animals"));
}

#[test]
fn the_puzzles_of_one_theme_are_told_apart_and_need_no_contents() {
    let pages = svg_pages(&Home::new(), "search book --theme ocean --count 12 --pick 4 --seed 1");
    for number in 1..=12 {
        assert!(pages[2 + number].has(&format!("Ocean {number}")));
    }
    for unasked in ["Contents", "wordyard", "seed", "rights"] {
        assert!(pages.iter().all(|page| !page.prose().contains(unasked)), "{unasked}");
    }
}

#[test]
fn a_theme_that_comes_again_in_a_table_gets_a_notice() {
    let home = Home::new();
    home.write("lists.csv", "theme,word\nGarden,rose\nBirds,owl\nGarden,spade\nGarden,hose\n");
    let run = home.run("search book lists.csv --format json");
    assert_eq!(run.stdout.lines().count(), 2);
    assert_eq!(run.stderr.matches("comes again").count(), 1);
    run.failed(0, &["lists.csv line 4: \"Garden\" comes again"]);
}

#[test]
fn a_table_gives_its_chapters_and_notes() {
    let home = Home::new();
    let rows = "Home,Pets,cat,Feed them\n,,dog,\n,Toys,kite,\nAway,Pets,camel,\n,Sea,crab,Mind the claws\n";
    home.write("lists.csv", format!("chapter,theme,word,note\n{rows}"));
    let pages = svg_pages(&home, "search book lists.csv --note Enjoy --seed 1");
    let expected = [
        (5, ["Home", "Puzzles 1 to 2"]),
        (6, ["1. Pets I", "Feed them"]),
        (7, ["2. Toys", "Enjoy"]),
        (9, ["Away", "Puzzles 3 to 4"]),
        (10, ["3. Pets II", "camel"]),
        (11, ["4. Sea", "Mind the claws"]),
    ];
    for (number, texts) in expected {
        assert!(texts.iter().all(|text| pages[number - 1].has(text)), "{texts:?} on page {number}");
    }
    home.run("search book lists.csv -o book.pdf").failed(0, &["The book has 12 pages", "from 24 to 780"]);
}

#[test]
fn the_page_limit_does_not_apply_to_a_format_with_no_pages() {
    let home = Home::new();
    home.write("one.txt", "cat\n");
    let command = "search book one.txt --count 4500 --size 4 --layout scattered --seed 1";
    assert_eq!(home.ok(&format!("{command} --format json")).lines().count(), 4500);
    home.run("search book one.txt --count 6000 -o book.pdf").failed(1, &["limit of 5000"]);
}

#[test]
fn two_puzzles_may_share_a_page() {
    let pages = svg_pages(&Home::new(), "search book --theme pets --pick 4 --count 3 --per-page 2 --seed 1");
    assert!(pages[3].has("Pets 1") && pages[3].has("Pets 2") && pages[4].has("Pets 3"));
    assert!(pages[5].has("Pets 2, page 4") && pages[5].has("Pets 3, page 5"));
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
    assert!(home.read("keys.pdf").contains("3. Farm, page 7"), "--format holds for both files");
    home.ok("search book lists.csv -o book.pdf --key-file keys.pdf --seed 1");
    assert_eq!(Pdf::read(&home, "keys.pdf").pages(), 3);
    home.ok("search book --theme pets --pick 4 --count 12 -o book.pdf --keys-per-page 6 --key-file keys.pdf");
    assert_eq!(Pdf::read(&home, "keys.pdf").pages(), 2);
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
    home.write("lists/photo.txt", b"\x89PNG\0\xff");
    // Not a fault, since a list beside it may name it.
    home.write("lists/picture.png", b"\x89PNG\0\xff");
    home.write("lists/unclued.txt", "zorbl\nquimp\n");
    for options in ["--format text", "--pick 2 -o book.pdf"] {
        home.run(&format!("search book lists --show clues {options}"))
            .failed(1, &["3 faults", "empty.txt", "photo.txt", "Unclued"]);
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
    home.run("search book lists.csv --grid-only").failed(2, &["whole pages"]);
    home.run("search book lists.csv --update").failed(2, &["only a book file"]);
    home.run("search book lists.csv --no-repeats").failed(2, &["--no-repeats needs --pick"]);
}

#[test]
fn a_hundred_hard_puzzles_take_under_500_kilobytes() {
    let command = "search book --theme animals --pick 20 --count 100 --size 15 --difficulty hard --seed 1";
    let bytes = Pdf::made_by(&Home::new(), command).0.len();
    assert!(bytes < 500_000, "{bytes}");
}
