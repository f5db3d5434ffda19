use lopdf::Document;

use super::{notices, picture, with_book};
use crate::print::pages::Pdf;
use crate::support::Home;

/// The width and height of the first page, in inches.
fn inches(pdf: &Pdf) -> (f32, f32) {
    let document = Document::load_mem(&pdf.0).unwrap();
    let page = document.get_dictionary(document.page_iter().next().unwrap()).unwrap();
    let corners = page.get(b"MediaBox").unwrap().as_array().unwrap();
    (corners[2].as_float().unwrap() / 72.0, corners[3].as_float().unwrap() / 72.0)
}

#[test]
fn the_cover_is_sized_from_the_real_page_count_and_the_stock() {
    let home = Home::new();
    for (stock, inches_a_page) in [("white", 0.002252), ("cream", 0.0025)] {
        let options = format!("--count 30 --pick 4 --paper 6x9in --cover cover.pdf --cover-stock {stock}");
        let pages = Pdf::made_by(&home, &format!("search book --theme pets {options}")).pages();
        let (width, height) = inches(&Pdf::read(&home, "cover.pdf"));
        assert!((width - (12.25 + pages as f32 * inches_a_page)).abs() < 0.001, "{width} for {pages} pages");
        assert_eq!(height, 9.25);
    }
}

#[test]
fn the_cover_has_the_title_the_blurb_and_any_picture() {
    let toml = "title = 'Beasts'\nauthor = 'Pen'\nlists = 'pets.csv'\npaper = '6x9in'\n\
                [cover]\nfile = 'cover.pdf'\nblurb = 'blurb.md'";
    let home = with_book(toml);
    home.write("blurb.md", "Hours of fun");
    home.write("art.png", picture(600, 900));
    let cover = |options: &str| {
        let told = notices(&home, &format!("search book book.toml {options}"));
        let pdf = Pdf::read(&home, "cover.pdf");
        let text = Document::load_mem(&pdf.0).unwrap().extract_text(&[1]).unwrap();
        let has = ["Beasts", "Pen", "Hours of fun"].map(|part| text.contains(part));
        (
            has,
            pdf.count("/Subtype/Image"),
            told.contains("art.png is printed at 97 dpi") || told.contains("art.png is printed at 98 dpi"),
        )
    };
    assert_eq!(cover(""), ([true; 3], 0, false));
    assert_eq!(cover("--cover-picture art.png"), ([true; 3], 1, true));
    assert_eq!(cover("--cover-picture art.png --cover-picture-only"), ([false, false, true], 1, true));

    home.write("blurb.md", "Hours of fun. ".repeat(2000));
    home.run("search book book.toml").failed(1, &["blurb.md", "too long"]);
}

#[test]
fn a_cover_needs_pages_and_a_file_of_its_own() {
    let home = Home::new();
    home.run("search book --theme pets --format json --cover cover.pdf").failed(2, &["has none"]);
    home.run("search book --theme pets -o book.pdf --cover cover.txt").failed(2, &["in .pdf"]);
    home.run("search book --theme pets -o book.pdf --cover book.pdf").failed(2, &["--cover"]);
    assert_eq!(home.files(), [""; 0]);
}
