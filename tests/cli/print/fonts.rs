use super::pages::{Pdf, grid_letters, svg_pages};
use crate::support::Home;

#[test]
fn cyrillic_is_printed_with_cyrillic_filler() {
    let (home, command) = (Home::new(), "search generate кошка ёжик чай --seed 1");
    assert_eq!(Pdf::made_by(&home, command).pages(), 1);
    let page = &svg_pages(&home, command)[0];
    assert_eq!(page.letters(), grid_letters(&home.json(command)[0]));
    assert!(page.letters().chars().all(|letter| ('А'..='Я').contains(&letter) || letter == 'Ё'));
    assert!(page.prose().contains("ёжик кошка чай"));
}

#[test]
fn every_font_is_embedded_and_a_book_holds_nothing_that_printers_refuse() {
    let pdf = Pdf::made_by(&Home::new(), "search book --theme pets --count 2 --title Ζώα --seed 1");
    assert_eq!((pdf.count("/Type/FontDescriptor"), pdf.count("/FontFile2")), (2, 2));
    assert!(pdf.0.len() < 60_000, "the fonts are subsets");
    for refused in ["/Annots", "/Outlines", "/Metadata", "/Info", "/Encrypt", "/ExtGState", "/SMask"] {
        assert_eq!(pdf.count(refused), 0, "{refused}");
    }
}

#[test]
fn a_missing_glyph_is_named() {
    let home = Home::new();
    for (command, glyph) in [
        ("search generate cat dog --title పిల్లి -o out.pdf", "\"ప\" (U+0C2A)"),
        ("search generate ねこ いぬ -o out.svg", "\"ね\""),
        ("search book --theme pets --author 猫 -o out.pdf", "\"猫\""),
        ("scramble generate lemon --title 'Cat 猫' -o out.pdf", "\"猫\""),
    ] {
        home.run(command).failed(1, &[glyph, "--font"]);
    }
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn right_to_left_text_is_refused_even_after_other_text() {
    Home::new()
        .run("search generate cat --title 'Hello שלום' -o out.pdf")
        .failed(1, &["שלום", "right to left"]);
}

#[test]
fn a_named_font_replaces_the_built_in_one() {
    let (home, command) = (Home::new(), "search generate cat dog --font serif.ttf");
    home.write("serif.ttf", dejavu::serif::regular());
    let pdf = Pdf::made_by(&home, command);
    assert!(pdf.count("DejaVuSerif") > 0 && pdf.count("DejaVuSans") == 0);
    assert!(home.ok(&format!("{command} --format svg")).contains("@font-face"));
}

#[test]
fn a_font_without_latin_letters_borrows_those_and_no_others() {
    let (home, mut font) = (Home::new(), dejavu::serif::regular().to_vec());
    // Without its character map, the font covers nothing.
    let tag = font.windows(4).position(|tag| tag == b"cmap").unwrap();
    font[tag + 3] = b'q';
    home.write("bare.ttf", font);
    let pdf = Pdf::made_by(
        &home,
        "search book --theme pets --pick 3 --count 2 --author Jo --font bare.ttf --seed 1",
    );
    assert!(pdf.count("DejaVuSans") > 0);
    home.run("search generate чай --font bare.ttf -o out.pdf").failed(1, &["\"Ч\"", "--font"]);
}

#[test]
fn a_file_that_is_no_whole_font_is_refused() {
    let home = Home::new();
    let font = dejavu::serif::regular();
    let cases = [
        (&b""[..], "TrueType"),
        (b"not a font", "TrueType"),
        (&font[..20], "cut short"),
        (&font[..font.len() / 2], "cut short"),
    ];
    for (content, reason) in cases {
        home.write("font.ttf", content);
        home.run("search generate cat --font font.ttf -o out.pdf").failed(1, &["font.ttf", reason]);
    }
    home.run("search generate cat --font absent.ttf -o out.pdf").failed(1, &["absent.ttf"]);
    assert_eq!(home.files(), ["font.ttf"]);
}
