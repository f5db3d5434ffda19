//! Margins and type sizes, asserted on the marks that both back ends draw.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::frame::Margins;
use super::typesetter::TypeSizes;
use super::{PageList, Typesetter, worksheet};
use crate::print::AnyPuzzle::{Scramble, Search};
use crate::print::geometry::{Bounds, INCH, Point};
use crate::print::page::{Align, Mark, Segment, Text, path_bounds};
use crate::print::{AnyPuzzle, Hint, Listing, Page, PageSpec, Side};
use crate::scramble::{Sheet, SheetMaker, SheetSpec};
use crate::search::{Difficulty, Generator, Leftover, Puzzle, PuzzleSpec, Shape};
use crate::words::{Entry, WordList, WordSpec};

const WORDS: [&str; 12] = [
    "jay", "wren", "swift", "robin", "heron", "finch", "magpie", "puffin", "falcon", "osprey", "quail", "owl",
];
/// J reaches left of its line, and f to the right.
pub const OVERHANGING: &str =
    "Jjj WWW Ḩ Ǻ Jolly Wordsmiths of the Far Western Wharf, and Other Puzzling Stuff";

fn source(words: usize) -> WordSpec {
    let entry = |&text: &&str| Entry::with_clues(text, vec![format!("A bird that {} may know", text.len())]);
    WordSpec::new(WordList::given(WORDS[..words].iter().map(entry).collect()))
}

pub fn spec(words: usize, size: &str) -> PuzzleSpec {
    PuzzleSpec {
        size: size.parse().ok(),
        difficulty: Difficulty::Hard,
        ..PuzzleSpec::new(source(words), "1")
    }
}

fn puzzle(spec: PuzzleSpec) -> Puzzle {
    Generator::new(spec, 1).unwrap().puzzle(1).unwrap()
}

fn sheet() -> Sheet {
    let spec = SheetSpec { title: Some(OVERHANGING.into()), ..SheetSpec::new(source(12), "1") };
    SheetMaker::new(spec, 1).unwrap().sheet(1).unwrap()
}

pub fn setter(paper: &str, sizes: TypeSizes) -> Typesetter {
    let page = PageSpec { paper: paper.parse().unwrap(), ..PageSpec::default() };
    Typesetter { sizes, ..Typesetter::new(page).unwrap() }
}

fn both_sides(item: &AnyPuzzle, page: &PageSpec, setter: &Typesetter) -> Vec<Page> {
    [Side::Puzzle, Side::Key].into_iter().flat_map(|side| one_side(item, side, page, setter)).collect()
}

fn one_side(item: &AnyPuzzle, side: Side, page: &PageSpec, setter: &Typesetter) -> Vec<Page> {
    let mut list = PageList::default();
    worksheet(&item.wording(side, page).unwrap(), setter).unwrap().add_to(&mut list);
    list.pages
}

fn texts(page: &Page) -> impl Iterator<Item = &Text> {
    page.marks.iter().filter_map(|mark| if let Mark::Text(text) = mark { Some(text) } else { None })
}

pub fn lines(page: &Page) -> Vec<&str> {
    texts(page).map(|text| text.run.text.as_str()).collect()
}

pub fn smallest_type(pages: &[Page]) -> f32 {
    pages.iter().flat_map(texts).map(|text| text.size).fold(f32::INFINITY, f32::min)
}

/// The blank inches along each edge, measured afresh from the outlines in the font.
pub fn margins(page: &Page) -> Bounds {
    let mut ink = Bounds::EMPTY;
    for mark in &page.marks {
        match mark {
            Mark::Stroke(stroke) => {
                for &Point { x, y } in stroke.path.iter().flat_map(Segment::points) {
                    let half = stroke.width / 2.0;
                    ink = ink
                        .including(Point::new(x - half, y - half))
                        .including(Point::new(x + half, y + half));
                }
            }
            Mark::Sideways(_) | Mark::Slanted(_) | Mark::Fill(_) | Mark::Picture(..) => {
                unreachable!("these pages have only text and lines")
            }
            Mark::Text(text) => {
                let mut pen = text.left();
                for glyph in &text.run.glyphs {
                    let font = FontRef::new((*glyph.face.data).as_ref()).unwrap();
                    let metrics = font.glyph_metrics(Size::new(text.size), LocationRef::default());
                    let outline = metrics.bounds(GlyphId::new(glyph.id)).unwrap();
                    let (x, y) = (pen + glyph.offset.0 * text.size, text.at.y - glyph.offset.1 * text.size);
                    ink = ink.including(Point::new(x + outline.x_min, y - outline.y_max));
                    ink = ink.including(Point::new(x + outline.x_max, y - outline.y_min));
                    pen += glyph.advance * text.size;
                }
            }
        }
    }
    let (right, bottom) = (page.paper.width - ink.right, page.paper.height - ink.bottom);
    Bounds { left: ink.left / INCH, top: ink.top / INCH, right: right / INCH, bottom: bottom / INCH }
}

#[test]
fn worksheets_keep_half_an_inch_clear_and_use_legible_type() {
    let searches = [
        spec(4, "8"),
        spec(12, "30"),
        PuzzleSpec { title: Some(OVERHANGING.into()), ..spec(12, "12") },
        PuzzleSpec { shape: Shape::named("heart").unwrap(), ..spec(12, "15") },
        PuzzleSpec { leftover: Leftover::Message("Birds of a feather".into()), ..spec(12, "") },
    ]
    .map(|spec| Search(puzzle(spec)));
    let with_everything =
        PageSpec { show: Some(Listing::Clues), hint: Hint::Clue, word_bank: true, ..PageSpec::default() };
    for paper in ["a4", "letter", "6x9in", "11x8.5in"] {
        let setter = setter(paper, TypeSizes::REGULAR);
        for page in [&PageSpec::default(), &with_everything] {
            let mut pages = both_sides(&Scramble(sheet()), page, &setter);
            pages.extend(searches.iter().flat_map(|search| both_sides(search, page, &setter)));
            assert!(smallest_type(&pages) >= 7.0);
            for page in &pages {
                let Bounds { left, top, right, bottom } = margins(page);
                assert!(left.min(top).min(right).min(bottom) >= 0.5, "{paper}: {:?}", lines(page));
            }
        }
    }
}

#[test]
fn a_scramble_sheet_with_clues_and_a_word_bank_is_one_page() {
    let (sheet, page) = (sheet(), PageSpec { hint: Hint::Clue, word_bank: true, ..PageSpec::default() });
    assert_eq!(both_sides(&Scramble(sheet), &page, &setter("letter", TypeSizes::REGULAR)).len(), 2);
}

#[test]
fn large_print_sets_all_but_the_footer_in_18_points() {
    let setter = setter("letter", TypeSizes::LARGE);
    let mut pages = both_sides(&Search(puzzle(spec(12, "12"))), &PageSpec::default(), &setter);
    assert_eq!(pages.len(), 2);
    pages.extend(both_sides(
        &Scramble(sheet()),
        &PageSpec { hint: Hint::Clue, word_bank: true, ..PageSpec::default() },
        &setter,
    ));
    for text in pages.iter().flat_map(texts) {
        let least = if text.run.text.starts_with("Puzzle 1, ID") { 16.0 } else { 18.0 };
        assert!(text.size >= least, "{} is in {} pt", text.run.text, text.size);
    }
}

#[test]
fn a_list_too_long_for_the_page_goes_on_to_the_next_whole() {
    let page = PageSpec { show: Some(Listing::Clues), ..PageSpec::default() };
    let puzzle = puzzle(spec(12, "12"));
    let pages = one_side(&Search(puzzle.clone()), Side::Puzzle, &page, &setter("6x9in", TypeSizes::LARGE));
    assert!(pages.len() > 1);
    let printed: Vec<_> = pages.iter().flat_map(lines).collect();
    assert!((1..=12).all(|number| printed.contains(&format!("{number}.").as_str())));
}

#[test]
fn ink_that_would_reach_a_margin_is_refused() {
    let setter = setter("a4", TypeSizes::REGULAR);
    let against_the_margin = |text| {
        let line = setter.bold(24.0).line(text, 0.0, Align::Left).unwrap();
        Margins::all(INCH).page(setter.page.paper, line, Point::new(INCH, INCH))
    };
    assert!(against_the_margin("Holly").is_ok());
    let fault = against_the_margin("Jolly").err().unwrap();
    assert!(fault.to_string().contains("\"Jolly\" would reach into the margin"), "{fault}");
}

#[test]
fn a_key_has_a_capsule_around_each_answer_and_the_puzzle_has_none() {
    let puzzle = puzzle(spec(12, "12"));
    let outlines = |page: &Page| {
        let paths = page
            .marks
            .iter()
            .filter_map(|mark| if let Mark::Stroke(it) = mark { Some(&it.path) } else { None });
        let closed = paths.flat_map(|path| path.chunk_by(|_, next| !matches!(next, Segment::Move(_))));
        Vec::from_iter(closed.filter(|path| path.len() > 2).map(path_bounds))
    };
    let pages = both_sides(&Search(puzzle.clone()), &PageSpec::default(), &setter("a4", TypeSizes::REGULAR));
    assert_eq!(outlines(&pages[0]).len(), 1, "the border alone");
    let mut letters =
        Vec::from_iter(texts(&pages[1]).filter(|text| text.run.text.len() == 1).map(|text| text.at));
    letters.sort_by(|one, other| one.y.total_cmp(&other.y).then(one.x.total_cmp(&other.x)));
    let mut capsules = outlines(&pages[1]);
    capsules.pop().expect("the border is drawn last");
    assert_eq!(capsules.len(), 12);
    let pitch = letters[1].x - letters[0].x;
    for answer in puzzle.answers() {
        let places =
            answer.place.line().unwrap().cells().map(|cell| letters[(cell.row - 1) * 12 + cell.col - 1]);
        let word = places.fold(Bounds::EMPTY, Bounds::including);
        assert!(
            capsules.iter().any(|&capsule| capsule.contains(word) && word.grown(pitch).contains(capsule))
        );
    }
}
