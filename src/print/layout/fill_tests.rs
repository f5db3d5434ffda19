//! How a sheet uses its paper: the grid fills the room, and the list is even and centred.

use super::{PageList, Typesetter, worksheet};
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Mark, Segment, path_bounds};
use crate::print::wording::{self, Wording};
use crate::print::{KeyStyle, Page, PageSpec, Side, Style};
use crate::search::{Difficulty, Generator, Puzzle, PuzzleSpec};
use crate::words::{TextDirection, WordSpec};

const WORDS: [&str; 10] = ["ant", "bee", "crab", "duck", "eel", "frog", "goat", "heron", "ibis", "jackdaw"];

fn puzzle(words: usize, size: &str) -> Puzzle {
    let spec = PuzzleSpec::new(WordSpec::of_words(WORDS[..words].iter().copied()), "1");
    let spec = PuzzleSpec { size: size.parse().ok(), difficulty: Difficulty::Expert, ..spec };
    Generator::new(spec, 1).unwrap().puzzle(1).unwrap()
}

fn on_paper(paper: &str) -> PageSpec {
    PageSpec { paper: paper.parse().unwrap(), ..PageSpec::default() }
}

fn setter(paper: &str) -> Typesetter {
    Typesetter::new(on_paper(paper)).unwrap()
}

fn page_of(wording: &Wording, setter: &Typesetter) -> Page {
    let mut list = PageList::default();
    worksheet(wording, setter).unwrap().add_to(&mut list);
    assert_eq!(list.pages.len(), 1);
    list.pages.remove(0)
}

fn sheet(puzzle: &Puzzle, paper: &str, direction: TextDirection) -> Page {
    let wording = wording::search(puzzle, Side::Puzzle, &PageSpec::default()).unwrap();
    page_of(&Wording { direction, ..wording }, &setter(paper))
}

/// The bounds of each piece of text that passes the test.
fn texts(page: &Page, is_wanted: impl Fn(&str) -> bool) -> Vec<Bounds> {
    let wanted = page.marks.iter().filter(|mark| mark.text().is_some_and(|text| is_wanted(&text.run.text)));
    wanted.map(Mark::extent).collect()
}

fn list(page: &Page) -> Bounds {
    let corners = |it: Bounds| [Point::new(it.left, it.top), Point::new(it.right, it.bottom)];
    texts(page, |text| WORDS.contains(&text))
        .into_iter()
        .flat_map(corners)
        .fold(Bounds::EMPTY, Bounds::including)
}

/// The grid's border, which is the tallest line on the page.
fn grid(page: &Page) -> Bounds {
    page.marks.iter().map(Mark::extent).max_by(|one, other| one.height().total_cmp(&other.height())).unwrap()
}

#[test]
fn a_small_grid_fills_the_page() {
    let page = sheet(&puzzle(6, "6"), "a4", TextDirection::LeftToRight);
    assert!(grid(&page).width() > 0.8 * page.paper.width);
    assert!(list(&page).bottom > 0.85 * page.paper.height);
}

#[test]
fn in_landscape_the_list_is_beside_the_grid_on_the_side_that_is_read_last() {
    let puzzle = puzzle(10, "12");
    let page = sheet(&puzzle, "a4-landscape", TextDirection::LeftToRight);
    assert!(grid(&page).height() > 0.7 * page.paper.height);
    assert!(grid(&page).right < list(&page).left);

    let mirrored = sheet(&puzzle, "a4-landscape", TextDirection::RightToLeft);
    assert!(list(&mirrored).right < grid(&mirrored).left);
    let left_of = |label| texts(&mirrored, |text| text == label)[0].left;
    assert!(left_of("Date") < left_of("Name"));
    let first_row = texts(&mirrored, |text| text.len() == 1);
    assert!(first_row[..12].is_sorted_by_key(|letter| letter.left), "the grid itself is never mirrored");
}

#[test]
fn columns_are_balanced_and_centred() {
    for (size, paper) in [("12", "a4"), ("12", "a5"), ("8x11", "a4"), ("12", "4x6in")] {
        let page = sheet(&puzzle(10, size), paper, TextDirection::LeftToRight);
        let words =
            page.marks.iter().filter_map(Mark::text).filter(|text| WORDS.contains(&text.run.text.as_str()));
        let lefts = Vec::from_iter(words.map(|text| text.at.x));
        let lengths = Vec::from_iter(lefts.chunk_by(|one, other| one == other).map(<[f32]>::len));
        assert!(lengths.iter().max().unwrap() - lengths.iter().min().unwrap() <= 1, "{paper}: {lengths:?}");
        let list = list(&page);
        assert!((list.left + list.right - page.paper.width).abs() < 4.0, "{size} on {paper}: {list:?}");
    }
}

#[test]
fn no_outline_on_a_key_touches_a_letter() {
    let puzzle = puzzle(10, "15");
    let wording = wording::search(&puzzle, Side::Key, &PageSpec::default()).unwrap();
    for (style, paper) in [(Style::Plain, "a4"), (Style::Plain, "a5"), (Style::Classic, "a5")] {
        let outlined = PageSpec { style, key_style: Some(KeyStyle::Outline), ..on_paper(paper) };
        let page = page_of(&wording, &Typesetter::new(outlined).unwrap());
        let letters = texts(&page, |text| text.len() == 1);
        let mut sides = 0;
        for mark in &page.marks {
            let Mark::Stroke(stroke) = mark else { continue };
            for pair in stroke.path.windows(2) {
                let (Some(&from), Segment::Line(to)) = (pair[0].points().last(), pair[1]) else { continue };
                sides += 1;
                for step in 0..=200 {
                    let share = step as f32 / 200.0;
                    let point =
                        Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
                    let ink = path_bounds(&[Segment::Move(point)]);
                    assert!(
                        !letters.iter().any(|letter| letter.grown(stroke.width / 2.0).contains(ink)),
                        "{paper}"
                    );
                }
            }
        }
        assert!(sides >= 2 * WORDS.len());
    }
}
