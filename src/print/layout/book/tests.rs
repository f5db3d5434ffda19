//! Margins, page references and the cover, asserted on the marks that the back ends draw.

use std::borrow::Cow;
use std::sync::Arc;

use super::report::PrintRemark;
use super::sample::{LetterSample, SampleStyle};
use super::*;
use crate::print::geometry::{Bounds, INCH};
use crate::print::layout::PageList;
use crate::print::layout::tests::{OVERHANGING, lines, margins, setter, smallest_type, spec};
use crate::print::layout::typesetter::{TypeSizes, Typesetter};
use crate::print::markdown::Prose;
use crate::print::page::Mark;
use crate::print::{
    AnyPuzzle, ChosenFonts, Family, Format, KeysPerPage, Listing, Page, PageSpec, Part, Phrases, Printout,
    PuzzlesPerPage, Side,
};
use crate::search::{Direction, Generator, Leftover, Line, Puzzle, PuzzleSpec};
use crate::words::{BlockList, Language, WordSpec, built_in, spell};

fn listing(show: Listing, keys_per_page: KeysPerPage, setter: &Typesetter) -> Typesetter {
    let page = PageSpec { show: Some(show), keys_per_page: Some(keys_per_page), ..(*setter.page).clone() };
    Typesetter { page: Arc::new(page), ..setter.clone() }
}

/// What `make` makes of a book of these puzzles.
fn with_book<T>(puzzles: &[Puzzle], look: &Typesetter, make: impl FnOnce(&Book) -> T) -> T {
    let entries =
        puzzles.iter().map(|puzzle| BookEntry { puzzle: AnyPuzzle::Search(puzzle.clone()), note: None });
    let chapters =
        [Chapter { title: None, subtitle: None, picture: None, setter: look, entries: entries.collect() }];
    let matter = Matter {
        title: OVERHANGING.into(),
        author: Some("Pen Name".into()),
        copyright: Some(OVERHANGING.into()),
        has_how_to_play: true,
        ..Matter::default()
    };
    make(&Book { matter: &matter, chapters: &chapters, setter: look, keys: KeyPlace::Back })
}

fn pages_of(puzzles: &[Puzzle], look: &Typesetter) -> Vec<Page> {
    let interior = with_book(puzzles, look, |book| book.lay_out());
    assert_eq!(interior.report.misfits.first().map(|misfit| format!("{:#}", misfit.error)), None);
    interior.pages
}

fn book(puzzles: &[Puzzle], show: Listing, keys: KeysPerPage, setter: &Typesetter) -> Vec<Page> {
    pages_of(puzzles, &listing(show, keys, setter))
}

/// The narrowest inner margin of a book, and the narrowest of its other margins.
fn gutter_and_edge(pages: &[Page]) -> (f32, f32) {
    (1..).zip(pages).fold((f32::INFINITY, f32::INFINITY), |(gutter, edge), (number, page)| {
        let Bounds { left, top, right, bottom } = margins(page);
        let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
        (gutter.min(inner), edge.min(outer).min(top).min(bottom))
    })
}

/// Each has a title of its own.
fn puzzles(spec: PuzzleSpec, count: u64) -> Vec<Puzzle> {
    let generator = Generator::new(spec, count).unwrap();
    (1..=count).map(|number| generator.puzzle(number).unwrap().retitled(&format!("List {number}"))).collect()
}

#[test]
fn books_keep_their_ink_inside_the_margins_in_any_font() {
    let puzzles = Vec::from_iter(puzzles(spec(12, "12"), 7).into_iter().map(|it| it.retitled(OVERHANGING)));
    for paper in ["6x9in", "letter"] {
        let body = Some(Family::of_face(Arc::new(dejavu::serif::bold_italic()), 0).unwrap());
        let fonts = ChosenFonts { body, ..ChosenFonts::default() };
        let slanted = PageSpec { fonts, paper: paper.parse().unwrap(), ..PageSpec::default() };
        let upright = setter(paper, TypeSizes::REGULAR);
        for setter in [Typesetter::new(slanted).unwrap(), upright] {
            for keys in [KeysPerPage::One, KeysPerPage::Two, KeysPerPage::Four, KeysPerPage::Six] {
                let pages = book(&puzzles, Listing::Words, keys, &setter);
                let (gutter, edge) = gutter_and_edge(&pages);
                assert!(gutter >= 0.5 && edge >= 0.375, "{paper}, {keys:?}: {gutter}, {edge}");
                assert!(smallest_type(&pages) >= 7.0);
            }
        }
    }
}

#[test]
fn the_gutter_mirrors_and_widens_with_the_page_count() {
    let (all, setter) = (puzzles(spec(2, "5"), 360), setter("6x9in", TypeSizes::REGULAR));
    let mut narrower = 0.0;
    // The second is a book that only its contents pages push over the step.
    let cases = [
        (4, 1..=150, 0.375),
        (73, 151..=300, 0.5),
        (160, 301..=500, 0.625),
        (260, 501..=700, 0.75),
        (360, 701..=828, 0.875),
    ];
    for (count, page_counts, least) in cases {
        let pages = book(&all[..count], Listing::Words, KeysPerPage::One, &setter);
        assert!(page_counts.contains(&pages.len()) && pages.len().is_multiple_of(2), "{}", pages.len());
        let (gutter, edge) = gutter_and_edge(&pages);
        assert!(gutter >= least && gutter > narrower + 0.1 && gutter > edge, "{count}: {gutter}, {edge}");
        narrower = gutter;
    }
}

#[test]
fn every_page_reference_is_true() {
    let cases = [
        (TypeSizes::REGULAR, KeysPerPage::Six, 41),
        (TypeSizes::REGULAR, KeysPerPage::Fitting, 9),
        (TypeSizes::REGULAR, KeysPerPage::Two, 5),
        // Here the clues run on to a second page.
        (TypeSizes::LARGE, KeysPerPage::Fitting, 20),
    ];
    for (sizes, keys, count) in cases {
        let pages = book(&puzzles(spec(8, "9"), count), Listing::Clues, keys, &setter("6x9in", sizes));
        let pages: Vec<_> = pages.iter().map(lines).collect();
        let page_with = |line: &str| 1 + pages.iter().position(|page| page.contains(&line)).expect(line);
        let in_contents = |title: &str| {
            let mut rest =
                pages[page_with("Contents") - 1..].iter().flatten().skip_while(|&&line| line != title);
            rest.find_map(|line| line.parse::<usize>().ok()).unwrap()
        };
        let (first, second) = (page_with("1. List 1"), page_with("2. List 2"));
        assert!(second - first == 1 || first % 2 == 0, "a list on a page of its own faces its grid");
        for number in 1..=count {
            let start = page_with(&format!("{number}. List {number}"));
            let key = page_with(&format!("{number}. List {number}, page {start}"));
            assert_eq!(in_contents(&format!("List {number}")), start);
            assert!(pages[start - 1].contains(&format!("Answers on page {key}").as_str()));
            assert_eq!(pages[start - 1].last(), Some(&start.to_string().as_str()));
            assert_eq!(pages[key - 1].last(), Some(&key.to_string().as_str()));
            assert!(number > 1 || in_contents("Answers") == key);
        }
    }
}

#[test]
fn no_type_in_a_large_print_book_is_under_sixteen_points() {
    let setter = setter("letter", TypeSizes::LARGE);
    assert!(
        smallest_type(&book(&puzzles(spec(12, "12"), 3), Listing::Clues, KeysPerPage::Fitting, &setter))
            >= 16.0
    );
}

#[test]
fn a_book_that_is_read_from_the_right_has_its_gutters_the_other_way_round() {
    let mut look = listing(Listing::Words, KeysPerPage::One, &setter("6x9in", TypeSizes::REGULAR));
    let first_puzzle = |look: &Typesetter| {
        let pages = pages_of(&puzzles(spec(4, "12"), 2), look);
        margins(&pages[4])
    };
    let from_left = first_puzzle(&look);
    Arc::make_mut(&mut look.page).phrases = Phrases::of("he".parse::<Language>().unwrap());
    let from_right = first_puzzle(&look);
    assert!(from_left.left > from_left.right + 0.1 && from_right.right > from_right.left + 0.1);
}

#[test]
fn a_covers_text_keeps_clear_of_the_edges_the_folds_and_the_barcode() {
    let puzzles = puzzles(spec(12, "12"), 2);
    for (paper, pages) in [("6x9in", 24), ("5x8in", 78), ("letter", 120), ("8.25x6in", 300), ("a4", 828)] {
        let look = listing(Listing::Words, KeysPerPage::Fitting, &setter(paper, TypeSizes::REGULAR));
        let blurb = Prose::parse("", &"Just *the* thing. ".repeat(60), |_| unreachable!()).ok();
        let cover = Cover {
            picture: None,
            blurb,
            stock: Stock::Cream,
            design: CoverDesign::Grid,
            colour: CoverDesign::Grid.usual_colour(),
        };
        let mut remarks = Vec::new();
        let page = with_book(&puzzles, &look, |book| cover.lay_out(book, pages, &mut remarks)).unwrap().page;

        let trim = look.page.paper;
        let panel =
            |left: f32, width: f32| Bounds { left, top: 9.0, right: left + width, bottom: 9.0 + trim.height };
        let back = panel(9.0, trim.width);
        let spine = panel(back.right, pages as f32 * 0.0025 * INCH);
        let front = panel(spine.right, trim.width);
        let above_barcode = Bounds { bottom: back.bottom - 1.2 * INCH, ..back };
        let mut spine_texts = 0;
        for mark in page.marks.iter().filter(|mark| mark.text().is_some_and(|text| text.size >= 7.0)) {
            let ink = mark.extent();
            if matches!(mark, Mark::Sideways(_)) {
                spine_texts += 1;
                assert!(spine.contains(ink.grown(0.0625 * INCH)), "{paper}");
            } else {
                assert!(
                    [front, above_barcode].iter().any(|panel| panel.contains(ink.grown(0.25 * INCH))),
                    "{paper}: {ink:?}"
                );
            }
        }
        // The title is too long for a spine of six inches.
        let is_too_short = paper == "8.25x6in";
        assert_eq!(remarks.contains(&PrintRemark::PlainSpine), is_too_short, "{paper}");
        assert_eq!(spine_texts, if pages < 79 || is_too_short { 0 } else { 2 }, "{paper}");
        assert!(smallest_type(&[page]) >= 7.0);
    }
}

/// The marked words of a sample for this book, and all that reads in a straight line from any of its cells.
fn sample_of(puzzles: &[Puzzle], look: &Typesetter) -> (Vec<String>, Vec<String>) {
    let make =
        |book: &Book| LetterSample::like(&Vec::from_iter(book.puzzles()), book, SampleStyle::USUAL, |_| 8);
    let LetterSample { grid, paths } = with_book(puzzles, look, make).unwrap();
    let read = |line| grid.read(line).map(|letters| spell(&letters));
    let mut runs = Vec::new();
    for cell in grid.size().cells() {
        for direction in Direction::ALL {
            runs.extend((2..=10).map_while(|length| read(Line::new(cell, direction, length))));
        }
    }
    (paths.iter().flat_map(|path| path.lines()).filter_map(read).collect(), runs)
}

#[test]
fn a_cover_spells_no_blocked_word_even_inside_a_longer_one() {
    let mut look = listing(Listing::Words, KeysPerPage::One, &setter("6x9in", TypeSizes::REGULAR));
    Arc::make_mut(&mut look.page).blocked = ["err".into(), "ana".into(), "te".into()].into();
    let blocked = BlockList::with_scripts(Language::default(), &[], &look.page.blocked);
    for seed in 0..20 {
        let fruit = PuzzleSpec::new(WordSpec::new(built_in::theme("fruit").unwrap()), &seed.to_string());
        let (marked, runs) = sample_of(&puzzles(fruit, 2), &look);
        assert!(marked.len() >= 3, "{marked:?}");
        assert_eq!(runs.iter().find(|run| blocked.forbids(run)), None, "seed {seed}");
    }
}

#[test]
fn a_cover_marks_no_word_that_the_solver_must_work_out() {
    let words = WordSpec::of_words(["otter", "badger", "search"]);
    let leftover = Leftover::Filler { secret_words: vec!["mole".into()] };
    let puzzles = puzzles(PuzzleSpec { leftover, ..PuzzleSpec::new(words, "1") }, 1);
    let marked =
        |show| sample_of(&puzzles, &listing(show, KeysPerPage::One, &setter("6x9in", TypeSizes::REGULAR))).0;
    assert_eq!(marked(Listing::Words), ["OTTER", "BADGER", "SEARCH"]);
    for show in [Listing::Clues, Listing::Count, Listing::NoVowels, Listing::Scrambled] {
        let marked = marked(show);
        assert_eq!(marked[0], "WORD");
        assert!(!puzzles[0].answers().any(|answer| marked.contains(&answer.word.answer)), "{marked:?}");
    }
}

const DESIGNS: [CoverDesign; 3] = [CoverDesign::Grid, CoverDesign::Tiles, CoverDesign::Classic];

fn cover_of(book: &Book, design: CoverDesign, pages: usize) -> (Page, Vec<PrintRemark>) {
    let cover =
        Cover { picture: None, blurb: None, stock: Stock::White, design, colour: design.usual_colour() };
    let mut remarks = Vec::new();
    (cover.lay_out(book, pages, &mut remarks).unwrap().page, remarks)
}

fn in_series(title: &str, series: &str) -> Matter {
    Matter {
        title: title.into(),
        cover_subtitle: Some("Large-print puzzles on nature, travel and the good old days".into()),
        author: Some("A Rather Long Pen Name".into()),
        series: Some(series.into()),
        volume: Some(12),
        ..Matter::default()
    }
}

#[test]
fn every_design_keeps_its_text_inside_the_front_at_every_trim_size() {
    let puzzles = puzzles(spec(12, "12"), 2);
    let long = "The Great Big Book of Relaxing Word Searches for Long Winter Evenings";
    for paper in ["4x6in", "5x8in", "8.25x6in", "8.5x8.5in", "a4"] {
        let look = setter(paper, TypeSizes::REGULAR);
        let trim = look.page.paper;
        for (design, title) in DESIGNS.into_iter().flat_map(|design| [(design, "Owls"), (design, long)]) {
            let matter = in_series(title, "The Fireside Library of Gentle Pastimes");
            let (page, _) =
                with_book(&puzzles, &look, |book| cover_of(&Book { matter: &matter, ..*book }, design, 24));
            let right = page.paper.width - 9.0;
            let front = Bounds { left: right - trim.width, top: 9.0, right, bottom: 9.0 + trim.height };
            let texts = page.marks.iter().filter(|mark| mark.text().is_some());
            for ink in texts.map(Mark::extent).filter(|ink| ink.right > front.left) {
                assert!(front.contains(ink.grown(0.25 * INCH)), "{paper}, {design:?}, {title}: {ink:?}");
            }
            let all = lines(&page).join(" ");
            assert!(all.contains("Volume 12") && all.contains("2 puzzles"), "{paper}, {design:?}: {all}");
            assert!(smallest_type(&[page]) >= 7.0, "{paper}, {design:?}");
        }
    }
}

#[test]
fn a_short_spine_loses_the_series_before_the_volume() {
    let (puzzles, look) = (puzzles(spec(12, "12"), 1), setter("5x8in", TypeSizes::REGULAR));
    let spine = |series: &str, pages| {
        let matter = in_series("Owls", series);
        let (page, remarks) = with_book(&puzzles, &look, |book| {
            cover_of(&Book { matter: &matter, ..*book }, CoverDesign::Grid, pages)
        });
        let sideways = page.marks.iter().filter(|mark| matches!(mark, Mark::Sideways(_)));
        (
            Vec::from_iter(sideways.filter_map(Mark::text).map(|text| text.run.text.to_string())).join("|"),
            remarks,
        )
    };
    assert_eq!(spine("Birds", 200), ("Owls|Birds|A Rather Long Pen Name|Volume 12".into(), vec![]));
    let without_series =
        ("Owls|A Rather Long Pen Name|Volume 12".into(), vec![PrintRemark::ShortSpine("the series")]);
    assert_eq!(spine(&"Birds ".repeat(17), 200), without_series);
    assert_eq!(spine("Birds", 80), (String::new(), vec![PrintRemark::PlainSpine]));
}

#[test]
fn a_title_is_in_type_if_its_tiles_would_spell_a_blocked_word() {
    let puzzles = puzzles(spec(12, "12"), 1);
    let is_in_tiles = |blocked: &str| {
        let mut look = setter("6x9in", TypeSizes::REGULAR);
        Arc::make_mut(&mut look.page).blocked = [blocked.into()].into();
        let matter = in_series("Wonderful Mountains Everywhere", "Birds");
        let (page, _) = with_book(&puzzles, &look, |book| {
            cover_of(&Book { matter: &matter, ..*book }, CoverDesign::Tiles, 24)
        });
        !lines(&page).join(" ").contains("Wonderful")
    };
    assert!(is_in_tiles("zebra"));
    // Down the first column, and backwards inside a word.
    assert!(!is_in_tiles("wme") && !is_in_tiles("redno"));
}

#[test]
fn the_example_has_only_the_books_directions_and_none_of_its_words_or_blocked_ones() {
    let mut look = setter("6x9in", TypeSizes::REGULAR);
    Arc::make_mut(&mut look.page).blocked = ["ing".into()].into();
    let ways = Direction::ALL.map(|way| vec![way]).into_iter().chain([vec![Direction::E, Direction::S]]);
    for directions in ways {
        let words = WordSpec::of_words(["pencil", "otter", "look"]);
        let puzzles =
            puzzles(PuzzleSpec { directions: directions.clone(), ..PuzzleSpec::new(words, "1") }, 1);
        let example = with_book(&puzzles, &look, example::search).unwrap();
        assert_eq!(example.answers().count(), 3);
        for answer in example.answers() {
            assert!(directions.contains(&answer.place.line().unwrap().direction));
            assert!(!["PENCIL", "LOOK", "RING"].contains(&answer.word.answer.as_str()));
        }
    }
}

#[test]
fn every_language_has_an_example_and_every_cover() {
    for language in Language::all() {
        let mut look = setter("5x8in", TypeSizes::LARGE);
        let phrases = Phrases::of(language);
        let text = phrases.get("example-words");
        let mut words = WordSpec::of_words(text.split(' ').take(2));
        words.list.language = language;
        let matter = in_series(&phrases.get("word-search"), &phrases.get("puzzle-book"));
        Arc::make_mut(&mut look.page).phrases = phrases;
        let puzzles = puzzles(PuzzleSpec::new(words, "1"), 1);
        with_book(&puzzles, &look, |book| {
            assert!(example::search(book).is_some_and(|it| it.answers().count() == 3), "{language}");
            let book = Book { matter: &Matter { has_how_to_play: true, ..matter }, ..*book };
            assert_eq!(book.lay_out().report.misfits.first().map(|it| format!("{:#}", it.error)), None);
            for design in DESIGNS {
                assert!(lines(&cover_of(&book, design, 200).0).concat().contains("12"), "{language}");
            }
        });
    }
}

/// The width of each grid of nine letters across, from the middle of its first column to that of its last.
fn grid_widths(pages: &[Page]) -> Vec<f32> {
    let width = |page: &Page| {
        let letters = page.marks.iter().filter_map(Mark::text).filter(|text| text.run.text.len() == 1);
        let across = Vec::from_iter(letters.take(81).map(|text| text.at.x));
        let [left, right] = [f32::min, f32::max].map(|pick| across.iter().copied().reduce(pick));
        Some(right? - left?).filter(|_| across.len() == 81)
    };
    pages.iter().filter_map(width).collect()
}

#[test]
fn a_keys_grid_is_no_larger_than_its_puzzles() {
    let puzzles = Vec::from_iter(puzzles(spec(8, "9"), 1).into_iter().map(|it| it.retitled("List")));
    for per_page in [PuzzlesPerPage::One, PuzzlesPerPage::Two] {
        let mut look = listing(Listing::Words, KeysPerPage::One, &setter("letter", TypeSizes::REGULAR));
        Arc::make_mut(&mut look.page).per_page = per_page;
        let printout = Printout::new(AnyPuzzle::Search(puzzles[0].clone()), Cow::Borrowed(&look.page), 0, 1);
        let mut sheets = Vec::new();
        for (_, part) in printout.parts(Format::Pdf, &[Side::Puzzle, Side::Key]).unwrap() {
            let Part::Worksheet(sheet) = part else { unreachable!() };
            let mut list = PageList::default();
            sheet.add_to(&mut list);
            sheets.extend(list.pages);
        }
        for pages in [sheets, pages_of(&puzzles, &look)] {
            let [puzzle, key] = grid_widths(&pages)[..] else { panic!("{:?}", grid_widths(&pages)) };
            assert!(key <= puzzle + 0.1, "{per_page:?}: {key} > {puzzle}");
        }
    }
}
