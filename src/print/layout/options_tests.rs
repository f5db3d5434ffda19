//! Whatever the options, a page is either refused or fit to print.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{PageList, Typesetter, worksheet};
use crate::diagnostic::Diagnostic;
use crate::print::geometry::{Bounds, INCH};
use crate::print::page::{Mark, Text};
use crate::print::wording::{self, Wording};
use crate::print::{
    Footer, Hint, KeyStyle, KeysPerPage, Listing, NameLine, Page, PageSpec, Picture, PuzzlesPerPage, Side,
    Style,
};
use crate::scramble::{Ending, Sheet, SheetMaker, SheetSpec};
use crate::search::{Difficulty, Generator, Leftover, Puzzle, PuzzleSpec, Shape};
use crate::words::{Entry, TextDirection, WordList, WordSpec};

const WORDS: [&str; 24] = [
    "jay",
    "wren",
    "swift",
    "robin",
    "heron",
    "finch",
    "magpie",
    "puffin",
    "barn owl",
    "osprey",
    "quail",
    "falcon",
    "woodpecker",
    "kingfisher",
    "gull",
    "sparrow",
    "jackdaw",
    "pigeon",
    "blue tit",
    "eagle",
    "nightingale",
    "duck",
    "goose",
    "wagtail",
];
const CLUES: [&str; 3] = [
    "It flies",
    "A bird that you may know by its song",
    "Just the bird to hang about in a quiet, weedy pond all day long",
];
const LONG_TEXT: &str = "Jolly Wordsmiths of the Far Western Wharf, and Other Puzzling Stuff for a Rainy Day";

enum Subject {
    Search(Puzzle),
    Scrambles(Sheet),
}

fn birds(count: usize) -> WordSpec {
    let entry = |(index, text): (usize, &&str)| Entry::with_clues(*text, vec![CLUES[index % 3].into()]);
    WordSpec::new(WordList::given(WORDS[..count].iter().enumerate().map(entry).collect()))
}

static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let spec = |words, size: &str| PuzzleSpec {
        size: size.parse().ok(),
        difficulty: Difficulty::Hard,
        ..PuzzleSpec::new(birds(words), "1")
    };
    let searches = [
        spec(4, "6"),
        spec(10, "11"),
        spec(15, "15"),
        spec(24, "25"),
        spec(8, "20x7"),
        PuzzleSpec { title: Some(LONG_TEXT.into()), ..spec(8, "7x18") },
        PuzzleSpec { shape: Shape::named("heart").unwrap(), ..spec(10, "15") },
        PuzzleSpec { leftover: Leftover::Message("Birds of a feather".into()), ..spec(12, "") },
    ];
    let search = |spec| Subject::Search(Generator::new(spec, 1).unwrap().puzzle(1).unwrap());
    let plain = |words| SheetSpec::new(birds(words), "1");
    let mut riddle = plain(24);
    riddle.words.pick = Some(5);
    riddle.ending = Ending::Message { text: "A tree-top nest".into(), riddle: Some(LONG_TEXT.into()) };
    let scrambles = |spec| Subject::Scrambles(SheetMaker::new(spec, 1).unwrap().sheet(1).unwrap());
    searches.map(search).into_iter().chain([plain(5), plain(12), plain(24), riddle].map(scrambles)).collect()
});

#[derive(Clone, Debug)]
struct Options {
    subject: usize,
    page: PageSpec,
    direction: TextDirection,
}

fn any_content() -> impl Strategy<Value = PageSpec> {
    use Listing::{Both, Clues, Count, NoVowels, Scrambled, Words};
    let own_text = || select(vec![None, None, Some("Enjoy!".to_owned()), Some(LONG_TEXT.to_owned())]);
    let named = |name: &str| NameLine::Filled(name.into());
    (
        select(vec![Words, Clues, Count, Both, NoVowels, Scrambled]),
        select(vec![Hint::None, Hint::FirstLetter, Hint::Clue]),
        any::<[bool; 2]>(),
        select(vec![Style::Plain, Style::Classic, Style::Infant]),
        (own_text(), own_text()),
        select(vec![
            NameLine::Blank,
            NameLine::Omitted,
            named("Jo"),
            named("Ångela Jayawardena-Wojciechowska"),
        ]),
        select(vec![Footer::Printed, Footer::Omitted]),
    )
        .prop_map(
            |(show, hint, [word_bank, answer_lines], style, (instructions, note), name_line, footer)| {
                let mut content = PageSpec {
                    show: Some(show),
                    hint,
                    word_bank,
                    answer_lines,
                    style,
                    ..PageSpec::default()
                };
                (content.instructions, content.note) = (instructions, note);
                PageSpec { name_line, footer, ..content }
            },
        )
}

fn any_options() -> impl Strategy<Value = Options> {
    use PuzzlesPerPage::{Four, One, Two};
    let keys = select(vec![KeysPerPage::One, KeysPerPage::Two, KeysPerPage::Four, KeysPerPage::Six]);
    (
        0..SUBJECTS.len(),
        any_content(),
        select(vec!["a4", "letter", "a5", "a3", "6x9in", "4x6in", "a4-landscape", "a5-landscape", "20x30in"]),
        select(vec![false, false, true]),
        select(vec![KeyStyle::Outline, KeyStyle::Shade]),
        any::<bool>(),
        (select(vec![One, One, Two, Four]), keys),
        select(vec![TextDirection::LeftToRight, TextDirection::RightToLeft]),
    )
        .prop_map(
            |(subject, content, paper, large_print, key_style, has_logo, (per_page, keys), direction)| {
                let logo = Picture::new(tiny_skia::Pixmap::new(3, 2).unwrap().encode_png().unwrap()).unwrap();
                let page = PageSpec {
                    paper: paper.parse().unwrap(),
                    large_print,
                    key_style: Some(key_style),
                    logo: has_logo.then(|| Arc::new(logo)),
                    per_page,
                    keys_per_page: Some(keys),
                    ..content
                };
                Options { subject, page, direction }
            },
        )
}

/// The side as many times over as fills a page, or the reason that it was refused.
fn pages(options: &Options, side: Side, setter: &Typesetter) -> Result<Vec<Page>, Diagnostic> {
    let content = &options.page;
    let lower_case;
    let wording = match &SUBJECTS[options.subject] {
        Subject::Search(puzzle) if content.style == Style::Infant => {
            lower_case = puzzle.lowercased();
            wording::search(&lower_case, side, content)
        }
        Subject::Search(puzzle) => wording::search(puzzle, side, content),
        Subject::Scrambles(sheet) => wording::scramble(sheet, side, content),
    };
    let wording = Wording { direction: options.direction, ..wording.unwrap() };
    let mut list = PageList::default();
    for _ in 0..content.sheets_per_page(side) {
        worksheet(&wording, setter)?.add_to(&mut list);
    }
    Ok(list.pages)
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom
}

/// What makes the page unfit to print, if anything does.
fn flaw(page: &Page, min_size: f32) -> Option<String> {
    let paper = Bounds { left: 0.0, top: 0.0, right: page.paper.width, bottom: page.paper.height };
    let name = |mark: &Mark| mark.text().map_or("a line or picture", |text| &text.run.text).to_owned();
    if let Some(mark) = page.marks.iter().find(|mark| !paper.grown(-0.5 * INCH).contains(mark.extent())) {
        return Some(format!("{} is in the margin", name(mark)));
    }
    let is_too_small = |text: &&Text| text.size < min_size;
    if let Some(text) = page.marks.iter().filter_map(Mark::text).find(is_too_small) {
        return Some(format!("{} is in {} pt", text.run.text, text.size));
    }
    let solid = page.marks.iter().filter(|mark| matches!(mark, Mark::Text(_) | Mark::Picture(..)));
    let mut solid = Vec::from_iter(solid.map(|mark| (mark.extent(), mark)));
    solid.sort_by(|one, other| one.0.top.total_cmp(&other.0.top));
    for (index, &(bounds, mark)) in solid.iter().enumerate() {
        let mut level = solid[index + 1..].iter().take_while(|(later, _)| later.top < bounds.bottom);
        if let Some((_, other)) = level.find(|(later, _)| overlap(bounds, *later)) {
            return Some(format!("{} overlaps {}", name(mark), name(other)));
        }
    }
    None
}

#[test]
fn ink_keeps_inside_the_margins_and_text_is_legible_and_never_overlaps() {
    const CASES: u32 = 200;
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let printed = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&any_options(), |options| {
        let setter = Typesetter::new(options.page.clone()).unwrap();
        let min_size = if options.page.large_print { 16.0 } else { 7.5 };
        for side in [Side::Puzzle, Side::Key] {
            match pages(&options, side, &setter) {
                Ok(pages) => {
                    prop_assert_eq!(pages.iter().find_map(|page| flaw(page, min_size)), None);
                    printed.set(printed.get() + 1);
                }
                // The margin's guard is for odd fonts. With these, the layout must never need it.
                Err(error) if error.is("text_in_margin") || error.is("line_in_margin") => {
                    return Err(TestCaseError::fail(error.to_string()));
                }
                Err(_) => {}
            }
        }
        Ok(())
    });
    assert_eq!(outcome.err().map(|failure| failure.to_string()), None);
    assert!(printed.get() > CASES, "most of the {} sides must be printed, not {}", 2 * CASES, printed.get());
}
