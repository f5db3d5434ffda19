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
fn a_title_may_mix_directions() {
    let (home, command) = (Home::new(), "search generate cat --title 'Hello שלום'");
    assert_eq!(Pdf::made_by(&home, command).pages(), 1);
    assert!(svg_pages(&home, command)[0].has("Hello שלום"));
}

#[test]
fn a_named_font_replaces_the_built_in_one() {
    let (home, command) = (Home::new(), "search generate cat dog --font serif.ttf");
    home.write("serif.ttf", dejavu::serif::regular());
    let pdf = Pdf::made_by(&home, command);
    assert!(pdf.count("DejaVuSerif") > 0 && pdf.count("DejaVuSans") == 0);
}

#[test]
fn an_svg_file_carries_only_the_glyphs_that_it_uses() {
    let (home, command) =
        (Home::new(), "search generate cat dog --title '<a \"b\">' --font serif.ttf --seed 1");
    home.write("serif.ttf", dejavu::serif::regular());
    let svg = home.ok(&format!("{command} --format svg"));
    assert!(svg.len() < dejavu::serif::regular().len() / 5, "{}", svg.len());
    assert!(!svg.contains("<text") && !svg.contains("<a "));
    assert!(svg_pages(&home, command)[0].has("<a \"b\">"));
}

/// A home with the fonts of `tests/fixtures/fonts`, in which a capital I is a bar of a known width.
fn home_with_bar_fonts() -> Home {
    let home = Home::new();
    for name in ["variable.ttf", "collection.ttc", "colour.ttf", "restricted.ttf"] {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fonts");
        home.write(name, std::fs::read(format!("{folder}/{name}")).unwrap());
    }
    home
}

/// The widths of the bars on a page whose heading and grid both have an I, the heading's first.
fn bar_widths(home: &Home, fonts: &str) -> Vec<u32> {
    let svg = home.ok(&format!("search generate ice --title I --seed 1 --format svg {fonts}"));
    let bars = svg.split("d=\"M0,0 L0,700 L").skip(1);
    bars.map(|rest| rest.split_once(',').unwrap().0.parse().unwrap()).collect()
}

#[test]
fn a_variable_font_is_set_in_regular_and_bold_whatever_its_default() {
    let home = home_with_bar_fonts();
    assert_eq!(bar_widths(&home, "--font variable.ttf"), [70, 40]);
    let pdf = Pdf::made_by(&home, "search generate ice --title I --font variable.ttf");
    assert_eq!(pdf.count("/FontFile2"), 3, "two weights, and the regular stand-in");
}

#[test]
fn a_face_of_a_collection_can_be_named() {
    let home = home_with_bar_fonts();
    assert_eq!(bar_widths(&home, "--font collection.ttc"), [110, 110]);
    assert_eq!(bar_widths(&home, "--font 'collection.ttc#bar west'"), [220, 120]);
    assert_eq!(bar_widths(&home, "--font 'collection.ttc#Bar West Bold'"), [220, 220]);
    let pdf = Pdf::made_by(&home, "search generate ice --font 'collection.ttc#Bar West'");
    assert!(pdf.count("BarWest-Regular") > 0 && pdf.count("BarEast") == 0);

    let unnamed = home.run("search generate ice --font collection.ttc -o out.pdf");
    assert!(unnamed.stderr.contains("\"Bar East\" is used") && unnamed.stderr.contains("Bar West"));
    home.run("search generate ice --font 'collection.ttc#North' -o out.pdf")
        .failed(1, &["Bar East, Bar West"]);
}

#[test]
fn headings_and_the_grid_can_have_fonts_of_their_own() {
    let home = home_with_bar_fonts();
    assert_eq!(bar_widths(&home, "--heading-font variable.ttf"), [70]);
    assert_eq!(bar_widths(&home, "--grid-font variable.ttf"), [40]);
    assert_eq!(bar_widths(&home, "--heading-font collection.ttc --grid-font variable.ttf"), [110, 40]);
}

#[test]
fn andika_is_built_in() {
    let pdf = Pdf::made_by(&Home::new(), "search generate cat dog --font andika");
    assert!(pdf.count("Andika") > 0 && pdf.count("DejaVu") == 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_installed_font_is_found_by_its_name() {
    let home = home_with_bar_fonts();
    home.write("fonts.conf", format!("<fontconfig><dir>{}</dir></fontconfig>", home.path("").display()));
    let configuration = home.path("fonts.conf");
    let home = home.with("FONTCONFIG_FILE", configuration.to_str().unwrap());
    assert_eq!(bar_widths(&home, "--font 'Bar West'"), [220, 120]);
    home.run("search generate ice --font 'Bar Wesst' -o out.pdf").failed(1, &["did you mean \"Bar West\""]);
}

#[test]
fn colour_pictures_and_fonts_that_forbid_embedding_are_refused() {
    let home = home_with_bar_fonts();
    for file in ["out.pdf", "out.svg"] {
        let run = |options| home.run(&format!("search generate ice {options} -o {file}"));
        run("--font colour.ttf --title ★").failed(1, &["\"★\"", "colour picture"]);
        run("--font restricted.ttf").failed(1, &["restricted.ttf", "licence forbids"]);
    }
}

#[test]
fn a_font_that_forbids_subsetting_or_allows_only_bitmaps_is_refused() {
    let home = home_with_bar_fonts();
    let mut font = std::fs::read(home.path("restricted.ttf")).unwrap();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let fs_type = 8 + u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    let mut run = |permissions: u16| {
        font[fs_type..fs_type + 2].copy_from_slice(&permissions.to_be_bytes());
        home.write("bar.ttf", &font);
        home.run("search generate ice --font bar.ttf -o out.pdf")
    };
    run(0x0108).failed(1, &["bar.ttf", "forbids subsetting", "another font"]);
    run(0x0208).failed(1, &["bar.ttf", "licence forbids"]);
    run(0x0008).succeeded();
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
