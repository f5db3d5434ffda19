//! The worked examples on the page of how to play: a small puzzle of each kind, solved.
//!
//! Their words come from a phrase, less any that the book has, so that they give nothing away.

use std::collections::HashSet;

use super::block_check::BlockCheck;
use super::parts::Book;
use super::sample::clean_puzzles;
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::{Block, HAIRLINE};
use crate::print::layout::frame::Frame;
use crate::print::layout::grid::GridArt;
use crate::print::layout::outline;
use crate::print::layout::text_style::TextStyle;
use crate::print::layout::typesetter::Typesetter;
use crate::print::page::Align;
use crate::print::wording::{self, Body, direction_name};
use crate::print::{AnyPuzzle, KeyStyle, Listing, PageSpec, Phrases, Side};
use crate::random::Random;
use crate::scramble::{Scramble, Scrambler};
use crate::search::{Direction, Layout, Puzzle, PuzzleSpec, Size};
use crate::words::text::tokens;
use crate::words::{BlockList, Entry, Language, Letter, TextDirection, Word, WordSpec};

const SIDE: usize = 6;
const MAX_WORDS: usize = 3;
const NUMBERS: &str = "2745 90317 5082 4961 73204 8153 30592 6427";
/// In ems of the page's text.
const CELL: f32 = 2.0;

/// An example of each kind of puzzle in the book. One is left out if all of its words are blocked or in the book.
pub fn blocks(book: &Book, style: TextStyle, frame: Frame) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for puzzle in search(book).into_iter().chain(winding(book)) {
        blocks.push(draw_search(&puzzle, book, style, frame)?);
    }
    if let Some(scramble) = scramble(book) {
        blocks.push(draw_scramble(&scramble, book, style, frame)?);
    }
    let Some(first) = blocks.first_mut() else { return Ok(blocks) };
    let heading = book.setter.heading(style.size + 2.0).paragraph(
        &book.phrases().get("example"),
        frame.width,
        Align::Left,
    )?;
    let mut with_heading = Block::default();
    with_heading.put(heading.facing(book.phrases().direction(), frame.width), 0.0, style.size / 2.0);
    with_heading.stack(style.size / 2.0, std::mem::take(first));
    *first = with_heading;
    Ok(blocks)
}

/// The words that an example may have.
struct Vocabulary {
    language: Language,
    words: Vec<Word>,
    screen: BlockCheck,
}

impl Vocabulary {
    /// They are in the language or script of `model`, whose letters these are, or else in that of the page.
    fn like(model: &AnyPuzzle, letters: Vec<Letter>, book: &Book) -> Self {
        let of_page = book.phrases().tag().parse::<Language>().ok();
        let of_script =
            BlockList::scripts_of(letters.iter().copied()).into_iter().find(|it| !it.may_be_english());
        let own = Some(model.language()).filter(|it| it.is_named());
        let language = own.or(of_script).or(of_page).unwrap_or_default();
        let text = if model.as_search().is_some_and(Puzzle::is_number_search) {
            NUMBERS.to_owned()
        } else if of_page.and_then(Language::tag) == language.tag() {
            book.phrases().get("example-words")
        } else {
            Phrases::of(language).get("example-words")
        };
        let words = tokens(&text).filter_map(|text| Word::new(&Entry::new(text), language).ok());
        let mut words = Vec::from_iter(words.filter(|word| (3..=SIDE).contains(&word.length())));
        let screen = BlockCheck::new(
            book,
            language,
            words.iter().flat_map(|word| word.letters.clone()).chain(letters),
        );
        // The same letters in any order count, since they could solve a scramble.
        let sorted = |text: &str| {
            let mut letters = Vec::from_iter(language.letters(text).iter().map(Letter::to_string));
            letters.sort();
            letters
        };
        let in_book: HashSet<_> = book.puzzles().flat_map(AnyPuzzle::answer_texts).map(sorted).collect();
        words.retain(|word| !in_book.contains(&sorted(&word.text)) && screen.passes(&[row(&word.letters)]));
        Self { language, words, screen }
    }
}

fn row(letters: &[Letter]) -> Vec<Option<Letter>> {
    letters.iter().copied().map(Some).collect()
}

/// Its words run only in directions that answers of the book take.
pub fn search(book: &Book) -> Option<Puzzle> {
    let first = book.puzzles().find(|puzzle| puzzle.as_search().is_some_and(|it| !it.is_winding()))?;
    let model = first.as_search()?;
    let letters = model.grid().letters().map(|(_, letter)| letter).collect();
    let Vocabulary { language, words, screen } = Vocabulary::like(first, letters, book);
    let used = |way: &Direction| {
        let mut answers = book.puzzles().filter_map(AnyPuzzle::as_search).flat_map(Puzzle::answers);
        answers.any(|answer| answer.place.line().is_some_and(|line| line.direction == *way))
    };
    // The plainest come first, but with a backward one if the book has any, since that is the one to explain.
    let order = {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        [E, SE, W, S, N, NE, SW, NW].map(|way| way.as_read(model.origin().reading))
    };
    let directions = Vec::from_iter(order.into_iter().filter(used).take(MAX_WORDS));
    let size = Size::new(SIDE, SIDE)?;
    let variety = |puzzle: &Puzzle| {
        HashSet::<Direction>::from_iter(puzzle.answers().filter_map(|it| Some(it.place.line()?.direction)))
            .len()
    };
    (1..=MAX_WORDS).rev().flat_map(|count| words.windows(count)).find_map(|words| {
        let mut words = WordSpec::of_words(words.iter().map(|word| &word.text));
        words.list.language = language;
        let spec = PuzzleSpec {
            size: Some(size.into()),
            directions: directions.clone(),
            ..PuzzleSpec::new(words, "")
        };
        clean_puzzles(spec, model, &screen).max_by_key(variety)
    })
}

pub fn winding(book: &Book) -> Option<Puzzle> {
    let first = book.puzzles().find(|puzzle| puzzle.as_search().is_some_and(Puzzle::is_winding))?;
    let model = first.as_search()?;
    let letters = model.grid().letters().map(|(_, letter)| letter).collect();
    let Vocabulary { language, mut words, screen } = Vocabulary::like(first, letters, book);
    // The longest have the most bends to show.
    words.sort_by_key(|word| std::cmp::Reverse(word.length()));
    (2..=MAX_WORDS).rev().flat_map(|count| words.windows(count)).find_map(|words| {
        let mut words = WordSpec::of_words(words.iter().map(|word| &word.text));
        words.list.language = language;
        clean_puzzles(PuzzleSpec { layout: Layout::Winding, ..PuzzleSpec::new(words, "") }, model, &screen)
            .next()
    })
}

pub fn scramble(book: &Book) -> Option<Scramble> {
    let first = book.puzzles().find(|puzzle| puzzle.as_scramble().is_some())?;
    let model = first.as_scramble()?;
    let letters = model.scrambles.iter().flat_map(|scramble| scramble.letters.clone()).collect();
    let Vocabulary { language, words, screen } = Vocabulary::like(first, letters, book);
    let is_lower_case = model.scrambles.iter().any(|it| it.word.answer.contains(char::is_lowercase));
    let scrambler = Scrambler::new(&[], language, screen.verifier.blocked().clone());
    let mut random = Random::new("", "example", 0);
    // From the end, since the word search takes the first words.
    let mut scrambles = words.into_iter().rev().filter_map(|word| scrambler.scramble(word, &mut random).ok());
    let mut scramble = scrambles.find(|scramble| screen.passes(&[row(&scramble.letters)]))?;
    if is_lower_case {
        let lower_case = scramble.word.lowercased(language);
        for letter in &mut scramble.letters {
            let place = scramble.word.letters.iter().position(|own| own == letter);
            *letter = place.and_then(|place| lower_case.letters.get(place)).copied().unwrap_or(*letter);
        }
        scramble.word = lower_case;
    }
    Some(scramble)
}

/// The grid with a ring around each word, and beside or below it the way that each runs.
fn draw_search(puzzle: &Puzzle, book: &Book, style: TextStyle, frame: Frame) -> Result<Block> {
    let phrases = book.phrases();
    let page = PageSpec {
        show: Some(Listing::Words),
        key_style: (!puzzle.is_winding()).then_some(KeyStyle::Outline),
        ..(*book.setter.page).clone()
    };
    let wording = wording::search(puzzle, Side::Key, &page)?;
    let Body::Grid(body) = &wording.body else { return Ok(Block::default()) };
    let setter = Typesetter { page: page.clone().into(), ..book.setter.clone() };
    let art = GridArt::new(body, &setter)?.with_max_cell((CELL * style.size).clamp(24.0, 28.0));
    let scale = art.largest_scale(frame.with_height(frame.height * 0.6))?;
    let grid_width = art.width(scale);

    let mut lines = vec![phrases.get(if puzzle.is_winding() { "example-winding" } else { "example-search" })];
    for answer in puzzle.answers() {
        let Some(line) = answer.place.line() else {
            lines.push(phrases.direction().impose(&answer.word.answer).into_owned());
            continue;
        };
        let direction = direction_name(line.direction, phrases);
        let values = [("word", (&answer.word.answer).into()), ("direction", (&direction).into())];
        lines.push(phrases.direction().impose(&phrases.with("example-answer", &values)).into_owned());
    }
    let indent = grid_width + 1.5 * style.size;
    let is_beside = frame.width - indent >= 9.0 * style.size;
    let width = if is_beside { frame.width - indent } else { frame.width };
    let mut text = Block::default();
    for line in lines {
        text.stack(style.size * 0.3, style.paragraph(&line, width, Align::Left)?);
    }
    let text = text.facing(phrases.direction(), width);

    // The grid itself must not be mirrored.
    let from_start = |left: f32, width: f32| {
        if phrases.direction().is_right_to_left() { frame.width - left - width } else { left }
    };
    let mut block = Block::default();
    block.put(art.draw(scale, grid_width), from_start(0.0, grid_width), 0.0);
    if is_beside {
        let top = ((block.height - text.height) / 2.0).max(0.0);
        block.put(text, from_start(indent, width), top);
    } else {
        block.stack(style.size / 2.0, text);
    }
    Ok(block)
}

/// The letters in boxes, and the word that they make.
fn draw_scramble(scramble: &Scramble, book: &Book, style: TextStyle, frame: Frame) -> Result<Block> {
    let direction = book.phrases().direction();
    let cell = (CELL * style.size).min(frame.width / SIDE as f32);
    let mut letters = scramble.letters.clone();
    // The whole block is mirrored on a page that is read from the right.
    if TextDirection::of(&scramble.word.text).unwrap_or_default() != direction {
        letters.reverse();
    }
    let mut block = Block { height: cell, marks: Vec::new() };
    for (index, letter) in letters.iter().enumerate() {
        let centre = Point::new((index as f32 + 0.5) * cell, cell / 2.0);
        let square = Bounds::EMPTY.including(centre).grown(cell * 0.45);
        block.stroke(outline::rounded_box(square, cell * 0.12), HAIRLINE);
        let style = TextStyle { face: book.setter.grid_face(), size: style.size + 2.0, ..style };
        block.marks.push(style.centred_letter(&letter.to_string(), centre, cell * 0.85)?);
    }
    let text = book.phrases().with("example-scramble", &[("word", (&scramble.word.answer).into())]);
    block.stack(style.size * 0.3, style.paragraph(&text, frame.width, Align::Left)?);
    Ok(block.facing(direction, frame.width))
}
