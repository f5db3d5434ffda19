//! A few rows of letters that look like the book's puzzles, for its cover and the title pages of its chapters.
//!
//! A sample is never part of a puzzle. Marking its words would give answers away, and cutting through a word can
//! leave a blocked one.

use super::block_check::BlockCheck;
use super::parts::Book;
use crate::print::{AnyPuzzle, Listing};
use crate::scramble::Sheet;
use crate::search::{CellPath, Direction, Generator, Grid, Layout, Line, Puzzle, PuzzleSpec, Size};
use crate::words::text::tokens;
use crate::words::{Entry, Language, Letter, Word, WordSpec};

/// So few cells across can be read in a shop's thumbnail.
const COLUMNS: usize = 10;
const SCRAMBLE_COLUMNS: usize = 8;
/// The words are from the first puzzles, so that adding to a book seldom changes its cover.
const PUZZLES_CONSIDERED: usize = 8;
const MAX_WORDS: usize = 5;
/// How many grids are made of some words, before one word fewer is tried.
const TRIES: u64 = 3;

/// How a sample of word searches is made.
#[derive(Clone, Copy)]
pub struct SampleStyle {
    pub columns: usize,
    /// As a reader of English sees them.
    pub directions: &'static [Direction],
}

impl SampleStyle {
    pub const USUAL: Self =
        Self { columns: COLUMNS, directions: &[Direction::E, Direction::S, Direction::SE, Direction::NE] };
    /// For designs in which a diagonal word would be hard to follow.
    pub const STRAIGHT: Self = Self { columns: 8, directions: &[Direction::E, Direction::S] };
}

/// No part of its grid spells a blocked or avoided word, so it may be cut anywhere.
pub struct LetterSample {
    pub grid: Grid,
    /// Where its words are.
    pub paths: Vec<CellPath>,
}

impl LetterSample {
    /// A sample in the manner of some of the book's puzzles, if one can be made. `rows_for` says how many rows suit
    /// so many columns.
    pub fn like(
        puzzles: &[&AnyPuzzle],
        book: &Book,
        style: SampleStyle,
        rows_for: impl Fn(usize) -> usize,
    ) -> Option<Self> {
        let searches = puzzles.iter().copied().filter_map(AnyPuzzle::as_search);
        let searches = Vec::from_iter(searches.take(PUZZLES_CONSIDERED));
        if searches.is_empty() {
            let sheets = puzzles.iter().copied().filter_map(AnyPuzzle::as_scramble);
            let sheets = Vec::from_iter(sheets.take(PUZZLES_CONSIDERED));
            let rows = rows_for(SCRAMBLE_COLUMNS);
            Self::like_sheets(&sheets, book, rows).or_else(|| Self::like_wheels(puzzles, book, rows))
        } else {
            Self::like_searches(
                &searches,
                book,
                Size::new(style.columns, rows_for(style.columns))?,
                style.directions,
            )
        }
    }

    /// A new grid, of words that the book lists openly or else of those in its title.
    fn like_searches(searches: &[&Puzzle], book: &Book, size: Size, forwards: &[Direction]) -> Option<Self> {
        let model = searches.first()?;
        let language = model.origin().language;
        let screen = BlockCheck::new(book, language, model.grid().letters().map(|(_, letter)| letter));
        let usable = |text: &str| {
            let word = Word::new(&Entry::new(text), language).ok()?;
            let fits = word.length() < size.width()
                && screen.passes(&[word.letters.iter().copied().map(Some).collect()]);
            (fits && !book.keeps_back(&word, language)).then_some(word.text)
        };
        let alike = searches.iter().filter(|puzzle| puzzle.origin().language == language);
        let listed = alike.flat_map(|puzzle| puzzle.answers()).map(|answer| answer.word.text.as_str());
        // Any more would crowd a low grid.
        let most = MAX_WORDS.min(size.height().div_ceil(2) + 1);
        let of_list = Vec::from_iter(listed.filter_map(usable).take(most));
        let kind = book.phrases().get(if model.is_number_search() { "number-search" } else { "word-search" });
        let headings = tokens(&kind).chain(tokens(&book.matter.title));
        if searches.iter().all(|puzzle| puzzle.is_winding()) {
            let words = [book.phrases().get("winding-words"), book.phrases().get("example-words")].join(" ");
            return Self::winding(&Vec::from_iter(tokens(&words).filter_map(usable)), model, size, &screen);
        }

        Self::hiding(&of_list, model, size, forwards, &screen).or_else(|| {
            Self::hiding(
                &Vec::from_iter(headings.filter_map(usable).take(most)),
                model,
                size,
                forwards,
                &screen,
            )
        })
    }

    /// A board of the first words, with as many as leave it no larger than `size`.
    fn winding(words: &[String], model: &Puzzle, size: Size, screen: &BlockCheck) -> Option<Self> {
        let fits = |board: &Puzzle| {
            let own = board.grid().size();
            own.width() <= size.width() && own.height() <= size.height()
        };
        let with_first = |count: usize| {
            let mut words = WordSpec::of_words(&words[..count]);
            words.list.language = model.origin().language;
            clean_puzzles(PuzzleSpec { layout: Layout::Winding, ..PuzzleSpec::new(words, "") }, model, screen)
                .find(fits)
        };
        let board = (1..=words.len().min(MAX_WORDS)).rev().find_map(with_first)?;
        // One word is marked, as on a board that has been begun.
        Some(Self { paths: vec![board.answers().next()?.place.path()], grid: board.grid().clone() })
    }

    /// A grid with as many of the words as will go in, which all read forwards.
    fn hiding(
        words: &[String],
        model: &Puzzle,
        size: Size,
        forwards: &[Direction],
        screen: &BlockCheck,
    ) -> Option<Self> {
        let with_first = |count: usize| {
            let mut words = WordSpec::of_words(&words[..count]);
            words.list.language = model.origin().language;
            let directions = forwards.iter().map(|way| way.as_read(words.list.direction())).collect();
            let spec = PuzzleSpec { size: Some(size.into()), directions, ..PuzzleSpec::new(words, "") };
            clean_puzzles(spec, model, screen).next()
        };
        let puzzle = (1..=words.len()).rev().find_map(with_first)?;
        Some(Self {
            grid: puzzle.grid().clone(),
            paths: puzzle.answers().map(|answer| answer.place.path()).collect(),
        })
    }

    fn like_sheets(sheets: &[&Sheet], book: &Book, height: usize) -> Option<Self> {
        let scrambles = sheets.iter().flat_map(|sheet| &sheet.scrambles);
        // A row is set from the left, so a reader of Hebrew would find such a scramble solved.
        let mixed = scrambles.filter(|it| !it.letters.iter().rev().eq(&it.word.letters));
        Self::of_rows(
            &Vec::from_iter(mixed.map(|it| it.letters.clone())),
            sheets.first()?.language,
            book,
            height,
        )
    }

    fn like_wheels(puzzles: &[&AnyPuzzle], book: &Book, height: usize) -> Option<Self> {
        let wheels = puzzles.iter().filter_map(|puzzle| puzzle.as_wheel()).take(2 * PUZZLES_CONSIDERED);
        let rims = wheels.map(|wheel| wheel.rim().iter().copied().map(Letter::from).collect());
        Self::of_rows(&Vec::from_iter(rims), Language::ENGLISH, book, height)
    }

    /// Mixed letters in the middle of each row. Any that would spell something with those above are passed over.
    fn of_rows(mixed: &[Vec<Letter>], language: Language, book: &Book, height: usize) -> Option<Self> {
        let screen = BlockCheck::new(book, language, mixed.iter().flatten().copied());
        let mut rows = Vec::new();
        let mut lines = Vec::new();
        for letters in mixed.iter().filter(|letters| letters.len() <= SCRAMBLE_COLUMNS) {
            let indent = (SCRAMBLE_COLUMNS - letters.len()) / 2;
            let at = |column: usize| letters.get(column.checked_sub(indent)?).copied();
            rows.push(Vec::from_iter((0..SCRAMBLE_COLUMNS).map(at)));
            if !screen.passes(&rows) {
                rows.pop();
                continue;
            }
            lines.push(Line {
                row: rows.len(),
                col: indent + 1,
                direction: Direction::E,
                length: letters.len(),
            });
            if rows.len() == height {
                break;
            }
        }
        Some(Self { grid: Grid::from_rows(&rows)?, paths: lines.into_iter().map(CellPath::from).collect() })
    }
}

/// A few small puzzles that pass the scan, seeded by `model` and in the same case.
pub fn clean_puzzles(
    mut spec: PuzzleSpec,
    model: &Puzzle,
    screen: &BlockCheck,
) -> impl Iterator<Item = Puzzle> {
    spec.words.blocked.clone_from(&screen.users_words);
    spec.seed = model.id().to_string();
    let generator = Generator::new(spec, TRIES).ok();
    let is_lower_case = model.answers().any(|answer| answer.word.answer.contains(char::is_lowercase));
    (1..=TRIES)
        .map_while(move |number| generator.as_ref()?.puzzle(number).ok())
        .filter(|puzzle| screen.verifier.finds_nothing_in(puzzle.grid()))
        .map(move |puzzle| if is_lower_case { puzzle.lowercased() } else { puzzle })
}

impl Book<'_> {
    /// Whether some puzzle leaves this word for the solver to work out.
    fn keeps_back(&self, word: &Word, language: Language) -> bool {
        let lower_case = word.lowercased(language);
        let is_word = |other: &Word| other.answer == word.answer || other.answer == lower_case.answer;
        self.chapters.iter().any(|chapter| {
            chapter.entries.iter().any(|entry| match &entry.puzzle {
                AnyPuzzle::Search(puzzle) => {
                    let lists_words =
                        matches!(chapter.setter.page.listing(puzzle), Listing::Words | Listing::Both);
                    puzzle.answers().any(|answer| (answer.secret || !lists_words) && is_word(answer.word))
                        || puzzle.message().is_some_and(|message| {
                            message.letters == word.letters || message.letters == lower_case.letters
                        })
                }
                AnyPuzzle::Scramble(sheet) => {
                    sheet.scrambles.iter().any(|scramble| is_word(&scramble.word))
                        || sheet.riddle.as_ref().is_some_and(|riddle| is_word(&riddle.answer))
                }
                AnyPuzzle::Wheel(wheel) => {
                    wheel.full_words().any(|full| full.eq_ignore_ascii_case(&word.answer))
                }
            })
        })
    }
}
