//! A series, the pictures of chapters, the worked examples and the size of keys.

use lopdf::Document;

use super::{edit, notices, picture, with_book};
use crate::print::pages::Pdf;
use crate::support::Home;

fn text_of(home: &Home, name: &str, page: u32) -> String {
    Document::load_mem(&Pdf::read(home, name).0).unwrap().extract_text(&[page]).unwrap()
}

#[test]
fn a_locked_book_joins_a_series_and_keeps_its_puzzles() {
    let home = with_book(
        "title = 'Beasts'\n[cover]\nfile = 'cover.pdf'\n[[chapter]]\ntitle = 'One'\nlists = 'pets.csv'\n",
    );
    home.write("art.png", picture(300, 200));
    notices(&home, "search book book.toml");
    let puzzles = || Vec::from_iter(home.read("book.lock").lines().skip(1).map(String::from));
    let before = puzzles();
    edit(&home, "book.toml", "[cover]", "series = 'Quiet'\nvolume = 2\n[cover]\ndesign = 'classic'");
    edit(&home, "book.toml", "lists", "picture = 'art.png'\nlists");
    let told = notices(&home, "search book book.toml");
    assert!(told.contains("The cover's grid is new") && told.contains("art.png is printed at"), "{told}");
    assert_eq!(puzzles(), before);
    for name in ["book.pdf", "cover.pdf"] {
        assert!(text_of(&home, name, 1).contains("Quiet · Volume 2"), "{name}");
    }
    assert_eq!(Pdf::read(&home, "book.pdf").count("/Subtype/Image"), 1);
}

#[test]
fn a_chapters_picture_must_be_a_picture_and_have_a_page() {
    let home = with_book("");
    home.write("art.png", picture(300, 200));
    home.write("parts.csv", "chapter,theme,word\nOne,Sea,crab\nTwo,Shore,sand\n");
    let run = |options: &str| home.run(&format!("search book -o book.pdf {options}"));
    run("parts.csv --chapter-picture art.png").failed(0, &["art.png is printed at"]);
    run("sea.csv --chapter-picture art.png").failed(0, &["art.png is not printed"]);
    run("parts.csv --chapter-picture sea.csv").failed(1, &["not a PNG or JPEG"]);
    run("parts.csv --volume 0").failed(2, &["--volume"]);
}

#[test]
fn a_book_of_scrambles_has_an_example_and_every_cover() {
    let home = with_book("how-to-play = true\nkind = 'scramble'\nwords-file = 'own.txt'\n");
    // BEING has the letters of the first word that the example would take.
    home.write("own.txt", "being\notter\nbadger\n");
    for design in ["grid", "tiles", "classic"] {
        notices(&home, &format!("search book book.toml --cover cover.pdf --cover-design {design}"));
        assert!(text_of(&home, "cover.pdf", 1).contains("puzzle"));
    }
    assert!(text_of(&home, "book.pdf", 3).contains("These letters make the word THINK."));
}

#[test]
fn a_key_in_word_has_no_larger_cells_than_its_puzzle() {
    let home = Home::new();
    home.ok("search generate --theme animals --pick 24 --size 16 --show clues --seed 1 -o a.docx --key-file b.docx");
    let cell = |name: &str| {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(home.path(name)).unwrap()).unwrap();
        let xml = std::io::read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap();
        let widths = xml
            .split("<w:gridCol w:w=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().parse::<u32>().unwrap());
        widths.min().unwrap()
    };
    assert!(cell("b.docx") <= cell("a.docx"));
}
