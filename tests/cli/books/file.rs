use std::path::Path;

use super::{edit, field, notices, picture, with_book};
use crate::print::pages::{Pdf, svg_pages};
use crate::support::Home;

#[test]
fn the_manuals_example_makes_a_book_a_cover_and_a_lock_file() {
    let manual = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("man/books.md")).unwrap();
    let parts = Vec::from_iter(manual.split("```"));
    let home = Home::new();
    let mut command = "";
    for pair in parts.chunks_exact(2) {
        let (kind, content) = pair[1].split_once('\n').unwrap();
        match kind {
            // The sentence before a file ends with its name.
            "toml" | "csv" | "markdown" => home.write(pair[0].rsplit('`').nth(1).unwrap(), content),
            "console" => command = content.trim().strip_prefix("wordyard ").unwrap(),
            _ => {}
        }
    }
    assert!(notices(&home, command).contains("10 puzzles on"));
    assert_eq!(Pdf::read(&home, "cover.pdf").pages(), 1);
    assert!(home.path("garden.lock").exists());

    let pages = svg_pages(&home, "search book garden.toml");
    assert_eq!(Pdf::read(&home, "garden.pdf").pages(), pages.len());
    let page_with = |text: &str| pages.iter().position(|page| page.prose().contains(text)).unwrap() + 1;
    let texts = [
        "© 2027 Your Name",
        "Contents",
        "comfortable",
        "is a grid",
        "Tulips go on",
        "3. In the Garden I",
        "7. Birds I",
    ];
    assert_eq!(texts.map(page_with), [2, 3, 4, 5, 8, 12, 18]);
    let contents = pages[2].prose().replace(" .", "");
    for line in ["Welcome 4", "In the Beds 7 Puzzles 1 to 2", "Warm-ups 11", "Riddles 17", "Answers 22"] {
        assert!(contents.contains(line), "no {line} in {contents}");
    }
}

#[test]
fn nothing_is_printed_that_the_author_did_not_write() {
    let home =
        with_book("title = 'Beasts'\nauthor = 'Pen'\nseed = 'hidden'\nlists = 'pets.csv'\ncontents = 'none'");
    let pages = svg_pages(&home, "search book book.toml --key-file keys.svg");
    let prose = Vec::from_iter(pages.iter().map(|page| page.prose()));
    assert_eq!(prose[..2], ["Beasts Pen", ""]);
    assert!(prose[2].starts_with("1. Pets") && prose[2].ends_with("cat dog 3"), "{}", prose[2]);
    assert_eq!(prose.len(), 4);
}

#[test]
fn a_column_overrules_a_chapter_which_overrules_the_command_line_and_the_top() {
    let toml = "size = 9\ndifficulty = 'hard'\nfinale = true\nseed = 1\n\
                [[chapter]]\ntheme = 'pets'\n\
                [[chapter]]\nlists = 'own.csv'\nsize = 11\nmessage = 'Hello'\npad-message = true\n\
                [[chapter]]\nkind = 'scramble'\ntheme = 'fruit'\nfinale = false";
    let home = with_book("").with("WORDYARD_CONFIG", "defaults.toml");
    home.write("defaults.toml", "difficulty = 'easy'\nshape = 'heart'");
    home.write("books/one.toml", toml);
    home.write("books/own.csv", "theme,word,size,directions\nA,cat,,\nA,dog,,\nB,hen,7,S SE\nB,pig,,\n");
    let puzzles = home.json("search book books/one.toml --size 10");
    assert_eq!(
        Vec::from_iter(puzzles[..3].iter().map(|puzzle| puzzle["width"].as_u64().unwrap())),
        [10, 11, 7]
    );
    assert_eq!(field(&puzzles, "difficulty"), ["hard"; 4]);
    assert_eq!(field(&puzzles, "kind"), ["search", "search", "search", "scramble"]);
    assert_eq!(puzzles[1]["message"]["text"], "Hello");
    assert_eq!(puzzles[2]["directions"].to_string(), r#"["S","SE"]"#);
    assert!(puzzles[0]["grid"][0][0].is_string() && puzzles[3]["message"].is_null());
    home.ok("search book books/one.toml");
    assert!(home.path("books/one.pdf").exists() && home.path("books/one.lock").exists());
}

#[test]
fn every_fault_has_its_line_and_a_way_out_and_the_old_files_stay() {
    let home = with_book("title = 'Beasts'\nlists = 'pets.csv'");
    home.ok("search book book.toml");
    let kept = || ["book.pdf", "book.lock"].map(|name| std::fs::read(home.path(name)).unwrap());
    let before = kept();
    let lines = [
        ("titel = 'Beasts'", "did you mean \"title\"?"),
        ("paper = 6x9in", "as in paper = \"6x9in\""),
        ("large-print = 'yes'", "true or false"),
        ("front = ['lost.md']", "there is no file \"lost.md\""),
        ("[cover]", ""),
        ("stok = 'cream'", "did you mean \"stock\"?"),
        ("[[chapter]]", ""),
        ("lists = 'pets.csv'", ""),
        ("theme = 'sea'", "cannot go with \"lists\""),
        ("author = 'Pen'", "move it above the first heading"),
        ("hint = 'clue'", "add kind = \"scramble\""),
        ("difficulty = 'tough'", "choose from easy, medium, hard, expert"),
        ("[[chaptre]]", "did you mean [[chapter]]?"),
        ("[[chapter]]", "has no words"),
        ("title = 'Empty'", ""),
        ("[[chapter]]", ""),
        ("theme = 'oceen'", "ocean"),
        ("[[chapter]]", ""),
        ("lists = 'bad.csv'", ""),
    ];
    home.write("book.toml", lines.map(|(line, _)| line).join("\n"));
    home.write("bad.csv", "theme,word,size\nA,cat,big\n");
    let report = home.run("search book book.toml").failed(2, &["the book has 13 faults", "bad.csv line 2"]);
    for (number, (_, way_out)) in (1..).zip(lines).filter(|(_, (_, way_out))| !way_out.is_empty()) {
        let is_told =
            |line: &str| line.contains(&format!("book.toml line {number}: ")) && line.contains(way_out);
        assert!(report.lines().any(is_told), "line {number} in {report}");
    }
    assert!(kept() == before);
}

#[test]
fn a_book_file_may_be_saved_by_any_editor() {
    let toml = "seed = 1\nlarge-print = true\n\n[[chapter]]\nlists = 'pets.csv'\n";
    let home = with_book(toml);
    let expected = Pdf::made_by(&home, "search book book.toml").0;
    let utf16 = Vec::from_iter(format!("\u{FEFF}{toml}").encode_utf16().flat_map(u16::to_le_bytes));
    let windows = format!("\u{FEFF}{}", toml.replace('\n', "\r\n"));
    let loose = toml.replace("large-print", "Large_Print").replace("[[chapter]]", "[Chapter]");
    for content in [utf16, windows.into_bytes(), loose.into_bytes()] {
        home.write("book.toml", content);
        assert!(Pdf::made_by(&home, "search book book.toml").0 == expected);
    }
}

#[test]
fn markdown_goes_before_and_after_the_puzzles_with_its_pictures() {
    let home = with_book(
        "front = ['for.md', 'text/in.md']\nback = 'end.md'\nlists = 'pets.csv'\ncontents = 'puzzles'",
    );
    home.write("for.md", "*For my aunt*");
    home.write(
        "text/in.md",
        format!("# Hello\n\n![Me](my%20face.png)\n\n1. First\n\n{}", "word ".repeat(1500)),
    );
    home.write("text/my face.png", picture(100, 100));
    home.write("end.md", "# Goodbye\n\nSome <b>markup</b> & more");
    let told = notices(&home, "search book book.toml");
    assert!(told.contains("my face.png is printed at 42 dpi") && told.contains("715 pixels wide"), "{told}");
    let pdf = Pdf::read(&home, "book.pdf");
    assert_eq!(pdf.count("/Subtype/Image"), 1);

    let document = lopdf::Document::load_mem(&pdf.0).unwrap();
    let text = |page| Vec::from_iter(document.extract_text(&[page]).unwrap().split_whitespace()).join(" ");
    assert_eq!([text(3), text(4)], ["For my aunt", ""]);
    assert!(text(5).starts_with("Contents Hello") && text(6).starts_with("Hello"));
    let last = (7..=pdf.pages() as u32).rfind(|&page| !text(page).is_empty()).unwrap();
    assert!(text(last).starts_with("Goodbye Some <b>markup</b> & more"));
    assert_eq!((6..last).map(|page| text(page).matches("word").count()).take(3).sum::<usize>(), 1500);

    home.write("text/my face.png", picture(715, 100));
    assert!(!notices(&home, "search book book.toml").contains("dpi"));
}

#[test]
fn finished_puzzles_of_both_games_are_printed_as_they_are() {
    let home = with_book("[[chapter]]\ntitle = 'Favourites'\npuzzles = 'both.jsonl'");
    let searches = home.ok("search generate --theme pets --count 2 --start-at 7 --format json");
    home.write("both.jsonl", searches + &home.ok("scramble generate --theme fruit --finale --format json"));
    let made =
        Vec::from_iter(home.read("both.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()));
    for name in ["book.toml", "both.jsonl"] {
        let puzzles = home.json(&format!("search book {name}"));
        assert_eq!(field(&puzzles, "id"), field(&made, "id"));
        assert_eq!(puzzles[2]["number"], 3);
    }
    let told = notices(&home, "search book both.jsonl -o both.pdf");
    assert!(told.contains("3 puzzles on") && !told.contains("Seed"), "{told}");

    home.write("both.jsonl", home.read("both.jsonl").repeat(2));
    home.run("search book both.jsonl -o both.pdf")
        .failed(1, &["puzzle 4. Pets is the same as puzzle 1. Pets"]);
}

#[test]
fn a_list_that_repeats_another_and_a_wrong_isbn_get_notices() {
    let home = with_book(
        "isbn = '978-0-00-000000-3'\n[[chapter]]\nlists = 'pets.csv'\n[[chapter]]\nlists = 'sea.csv'",
    );
    assert!(notices(&home, "search book book.toml").contains("The ISBN 978-0-00-000000-3"));
    edit(&home, "book.toml", "-3", "-2");
    let told = notices(&home, "search book book.toml");
    assert!(!told.contains("ISBN") && !told.contains("repeats"), "{told}");
    home.write("sea.csv", "theme,word\nAgain,Dog\nAgain,cat\n");
    assert!(notices(&home, "search book book.toml").contains("\"Again\" repeats \"Pets\""));
}

#[test]
fn a_book_in_german_has_no_english() {
    let home =
        with_book("language = 'de'\nhow-to-play = true\n[[chapter]]\ntitle = 'Eins'\nlists = 'tiere.csv'");
    home.write("tiere.csv", "theme,word\nTiere,Bär\nTiere,Löwe\nObst,Apfel\nObst,Birne\n");
    let prose =
        String::from_iter(svg_pages(&home, "search book book.toml").iter().map(|page| page.prose() + " "));
    for english in ["Answers", "Puzzles", "page", "Word", "How to"] {
        assert!(!prose.contains(english), "{english} in {prose}");
    }
}

#[test]
fn a_fault_that_every_chapter_inherits_is_told_once() {
    let home = with_book("font = 'No Such Font'\n[[chapter]]\ntheme = 'pets'\n[[chapter]]\ntheme = 'space'");
    let error = home.run("search book book.toml").failed(1, &[]);
    assert_eq!(error.matches("No Such Font").count(), 1, "{error}");
}
