//! How pages look, against the reference pictures in `tests/fixtures/pages`. The puzzles are files, so that a change
//! to the generator changes only the covers, whose small grids it makes.
//! `INSTA_UPDATE=always` accepts new pictures: look at them first.

use std::path::Path;

use super::png::open;
use crate::support::Home;

/// Each picture's name, its puzzle file, and the command that prints it.
const PAGES: [(&str, &str, &str); 8] = [
    ("plain", "heart.json", "search print --key"),
    ("infant", "heart.json", "search print --style infant"),
    ("clues", "ocean.json", "search print --style classic --show clues --per-page 2 --key"),
    ("hebrew", "hebrew.json", "search print --large-print"),
    ("scramble", "scramble.json", "scramble print --key"),
    ("cover-grid", "ocean.json", "search book --cover-design grid"),
    ("cover-tiles", "ocean.json", "search book --cover-design tiles"),
    ("cover-classic", "ocean.json", "search book --cover-design classic"),
];
const COVER: &str = "--paper 6x9in --series Seaside --volume 2 --author Pen -o book.pdf --cover";
/// Processors may shade the edge of a letter a little differently. A letter that moves changes pixels by far more.
const GREY_TOLERANCE: u8 = 16;

#[test]
fn pages_look_like_their_reference_pictures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pages");
    let home = Home::new();
    for (name, puzzles, command) in PAGES {
        home.write(puzzles, std::fs::read(folder.join(puzzles)).unwrap());
        let output = if name.starts_with("cover") { COVER } else { "--paper a4 -o" };
        home.run(&format!("{command} {puzzles} --dpi 60 {output} page.png")).failed(0, &[]);
        let reference = folder.join(name).with_extension("png");
        if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
            std::fs::copy(home.path("page.png"), &reference).unwrap();
        }
        let (page, expected) = (open(&home.path("page.png")), open(&reference));
        assert_eq!((page.width, page.height), (expected.width, expected.height), "{name}");
        let pixels = page.samples.iter().zip(&expected.samples);
        let changed = pixels.filter(|&(grey, &expected)| grey.abs_diff(expected) > GREY_TOLERANCE).count();
        assert_eq!(changed, 0, "pixels differ from {}", reference.display());
    }
}
