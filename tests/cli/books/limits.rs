use crate::print::pages::Pdf;
use crate::support::Home;

fn png(width: u32, height: u32) -> Vec<u8> {
    tiny_skia::Pixmap::new(width, height).unwrap().encode_png().unwrap()
}

#[test]
fn a_book_file_has_limits_on_its_size_its_chapters_and_their_pages_together() {
    let home = Home::new();
    let chapter = |count: usize| format!("[[chapter]]\ntheme = \"animals\"\ncount = {count}\n");
    for (text, limit) in [
        ("#".repeat((1 << 20) + 1), "limit of 1 MB"),
        (chapter(1).repeat(2001), "limit of 2000 chapters"),
        (chapter(3000).repeat(2), "limit of 5000"),
    ] {
        home.write("book.toml", text);
        home.run("search book book.toml").failed(1, &[limit]);
    }
    assert_eq!(home.files(), ["book.toml"]);
}

#[test]
fn a_book_too_long_for_its_format_is_not_told_to_number_its_files() {
    let command = "search book --theme animals --pick 3 --count 21 -o book.png";
    let message = Home::new().run(command).failed(1, &["limit of 20", "PDF"]);
    assert!(!message.contains("{n}"), "{message}");
}

#[test]
fn chapters_share_their_fonts() {
    let home = Home::new();
    let fonts = |chapters: usize| {
        let chapter = "[[chapter]]\ntheme = \"animals\"\npick = 3\nstyle = \"infant\"\n";
        home.write("book.toml", chapter.repeat(chapters));
        home.run("search book book.toml").failed(0, &[]);
        Pdf::read(&home, "book.pdf").count("/FontFile2")
    };
    assert_eq!(fonts(4), fonts(2));
}

#[test]
fn a_picture_that_is_used_again_is_embedded_once() {
    let home = Home::new();
    home.write("leaf.png", png(8, 4));
    home.write("front.md", "![](leaf.png)\n\n".repeat(3));
    let svg = home.run("search book --theme animals --pick 3 --front front.md -o book.svg");
    svg.failed(0, &[]);
    let svg = home.read("book.svg");
    assert_eq!((svg.matches("data:image/").count(), svg.matches("#picture0").count()), (1, 3));
}

#[test]
fn a_book_on_pages_has_a_limit_on_its_cells() {
    let home = Home::new();
    home.write("one.json", home.ok("search generate cat --size 300 --format json"));
    home.write("many.json", home.read("one.json").repeat(56));
    home.run("search book many.json -o book.pdf").failed(1, &["limit of 5000000 cells"]);
}

#[test]
fn words_to_exclude_are_read_once_and_hold_for_every_list() {
    let home = Home::new();
    home.write("lists.csv", "theme,word\nPets,cat\n,dog\nSea,crab\n,whale\n");
    let book = home
        .feed("search book lists.csv --pick 1 --count 4 --size 8 --exclude - -o book.json", "cat\ncrab\n");
    book.failed(0, &[]);
    let book = home.read("book.json");
    assert_eq!(["\"dog\"", "\"whale\""].map(|word| book.matches(word).count()), [4, 4]);
}
