//! The boards that come from one list: a spec that has been checked and made ready.

use std::sync::Arc;

use super::board::{Board, MAX_CELLS};
use super::draw::Order;
use super::error::{Remedy, StraightOnly, WindingError};
use super::lay::lay;
use super::strays::Strays;
use super::unwelcome::Unwelcome;
use crate::random::Random;
use crate::search::word_set::WordSet;
use crate::search::{Grid, Leftover, Origin, Place, Puzzle, PuzzleSpec, Shape, Size, SizeChoice};
use crate::words::{Entry, Notice, Offer, Repeats, Supply, SupplyError, Surroundings, TypedPlaces, Word};

const USUAL_WIDTH: usize = 6;
const USUAL_HEIGHT: usize = 8;
const USUAL_CELLS: usize = USUAL_WIDTH * USUAL_HEIGHT;
/// Where words may not repeat, the last boards of a list may be this many cells smaller than usual.
const MAX_CELLS_SHORT: usize = 6;
const MAX_DRAWS: usize = 48;
/// Words that are much alike, such as those of one sound, may not wind on the usual board. Later draws are for smaller ones.
const CELLS_BY_DRAW: [usize; 6] = [USUAL_CELLS, USUAL_CELLS, 36, 25, 16, 12];
/// A draw is soon given up for another: after so many steps times the square of its letters.
const STEPS_FOR_A_DRAW: usize = 40;
/// Words that are settled get a search of a second or two.
const STEPS_FOR_SETTLED_WORDS: usize = 40_000_000;

pub struct Series {
    origin: Origin,
    supply: Supply,
    wants: Wants,
    typed_places: Option<TypedPlaces>,
    unwelcome: Vec<Unwelcome>,
}

/// What the user asked of each board.
struct Wants {
    size: Option<Size>,
    pick: Option<usize>,
    span: Option<Word>,
    repeats: Repeats,
    surroundings: Surroundings,
}

impl Series {
    pub fn new(
        mut spec: PuzzleSpec,
        last_number: u64,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, WindingError> {
        if let Some(what) = straight_only(&spec) {
            return Err(WindingError::DoesNotApply(what));
        }
        // Every winding board is as small as its words allow.
        let size = match spec.size {
            Some(SizeChoice::Exactly(size)) => Some(size),
            Some(SizeChoice::Smallest) | None => None,
        };
        if let Some(size) = size.filter(|it| it.area() > MAX_CELLS || it.width().min(it.height()) < 2) {
            return Err(WindingError::BadSize(size));
        }
        let language = spec.words.language();
        let blocked = spec.block_list();
        let origin = Origin::of(&spec, spec.words.list.direction(), Vec::new());
        let span = match spanning_entry(&mut spec) {
            Some(entry) => Supply::spell_all(&[entry], language, &blocked, notices)?.pop(),
            None => None,
        };
        let typed_places = spec.words.is_pool().then(|| TypedPlaces::of(&spec.words)).flatten();
        let (pick, repeats) = (spec.words.pick, spec.words.repeats);
        let wants = Wants { size, pick, span, repeats, surroundings: spec.words.surroundings() };
        let supply = Supply::new(spec.words, &blocked, notices)?;
        let supply =
            supply.deal_by(&spec.seed, last_number, |offers| wants.order(USUAL_CELLS).choose(offers))?;
        let series =
            Self { origin, supply, wants, typed_places, unwelcome: Unwelcome::all(&blocked, language) };
        notices.extend(series.span_notice());
        Ok(series)
    }

    fn span_notice(&self) -> Option<Notice> {
        let span = self.wants.span.as_ref()?;
        let needed = match &self.supply {
            Supply::Fixed(words) => self.board_for(words).ok()?.shortest_span(),
            Supply::Drawn(_) | Supply::Dealt(_) => self.wants.order(USUAL_CELLS).span_length,
        };
        (span.length() < needed).then(|| Notice::TooShortToSpan { word: span.text.clone(), needed })
    }

    pub fn puzzle(&self, number: u64) -> Result<Puzzle, WindingError> {
        let random = &mut Random::new(&self.origin.seed, "winding", number);
        let no_layout = WindingError::NoLayout(Remedy::StraightLayout);
        let pool = match self.supply.offer(number)? {
            Offer::Exactly(words) => {
                return self.wind(words.to_vec(), number, STEPS_FOR_SETTLED_WORDS, random)?.ok_or(no_layout);
            }
            Offer::DrawFrom(pool) => pool,
        };
        for draw in 0..MAX_DRAWS {
            let order = self.wants.order(CELLS_BY_DRAW[draw * CELLS_BY_DRAW.len() / MAX_DRAWS]);
            let Some((words, _)) = order.choose(&mut pool.shuffled(random.fork())) else {
                let usable = pool.shuffled(random.fork()).take(pool.pick.unwrap_or(1)).count();
                pool.check_draw(usable)?;
                return Err(WindingError::NoDraw(Remedy::StraightLayout));
            };
            let letters = words.iter().map(Word::length).sum::<usize>().max(USUAL_CELLS);
            if let Some(puzzle) = self.wind(words, number, STEPS_FOR_A_DRAW * letters * letters, random)? {
                return Ok(puzzle);
            }
        }
        Err(no_layout)
    }

    fn board_for(&self, words: &[Word]) -> Result<Board, WindingError> {
        let letters = words.iter().map(Word::length).sum();
        let remedy = Remedy::StraightLayout;
        let too_many = WindingError::TooManyLetters { letters, remedy: remedy.clone() };
        match self.wants.size {
            _ if letters > MAX_CELLS => Err(too_many),
            Some(size) => {
                Board::holding(letters, size).ok_or(WindingError::WrongSize { letters, size, remedy })
            }
            None if letters == USUAL_CELLS => {
                Size::new(USUAL_WIDTH, USUAL_HEIGHT).and_then(Board::new).ok_or(too_many)
            }
            None => Board::to_suit(letters).ok_or(SupplyError::Empty.into()),
        }
    }

    fn wind(
        &self,
        words: Vec<Word>,
        number: u64,
        steps: usize,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, WindingError> {
        let board = self.board_for(&words)?;
        let spanning = match &self.wants.span {
            Some(span) => words.iter().position(|word| word.answer == span.answer),
            None => (0..words.len()).rev().max_by_key(|&word| words[word].length()),
        };
        let spanning = spanning.filter(|&word| words[word].length() >= board.shortest_span());
        let strays = Strays::new(&words, &self.unwelcome, self.origin.language);
        let Some(paths) = lay(&board, &strays, spanning, steps, random) else { return Ok(None) };

        let mut grid = Grid::empty(board.size());
        for (word, path) in words.iter().zip(&paths) {
            for (&letter, &cell) in word.letters.iter().zip(path) {
                grid.slots[board.size().slot(board.cell(cell))] = Some(letter);
            }
        }
        let places = paths.iter().map(|path| Place::Winding(board.path(path))).collect();
        let listed = words.len();
        let origin = Origin { number, ..self.origin.clone() };
        let mut puzzle = Puzzle::new(origin, grid, Arc::new(WordSet::new(words, listed)), places, None);
        puzzle.span_start = spanning.map(|word| board.cell(paths[word][0]));
        Ok(Some(match &self.typed_places {
            Some(places) => puzzle.reordered(|word| places.place(word)),
            None => puzzle,
        }))
    }
}

impl Wants {
    /// `usual` is the number of cells, unless the user's size or count decides.
    fn order(&self, usual: usize) -> Order<'_> {
        const LETTERS_IN_A_LONG_WORD: usize = 8;
        let (totals, span_length) = match (self.size, self.pick) {
            (Some(size), _) => (vec![size.area()..=size.area()], size.width().min(size.height())),
            (None, Some(pick)) => {
                (vec![1..=MAX_CELLS], pick.saturating_mul(LETTERS_IN_A_LONG_WORD).min(MAX_CELLS).isqrt())
            }
            // A list that cannot make the usual total gets the largest board that it can fill.
            (None, None) => {
                let fewest = if self.repeats == Repeats::Never { usual - MAX_CELLS_SHORT } else { 1 };
                ((fewest..=usual).rev().map(|total| total..=total).collect(), USUAL_WIDTH)
            }
        };
        let span = self.span.as_ref();
        Order { totals, count: self.pick, span, span_length, surroundings: &self.surroundings }
    }
}

fn straight_only(spec: &PuzzleSpec) -> Option<StraightOnly> {
    match &spec.leftover {
        Leftover::Message(_) => Some(StraightOnly::Message),
        Leftover::Finale => Some(StraightOnly::Finale),
        Leftover::Filler { secret_words } if !secret_words.is_empty() => Some(StraightOnly::SecretWord),
        Leftover::Filler { .. } if !matches!(spec.shape, Shape::Rectangle) => Some(StraightOnly::Shape),
        Leftover::Filler { .. } => (!spec.directions.is_empty()).then_some(StraightOnly::Directions),
    }
}

/// The list's own entry for the spanning word, with its clues. A fixed list that has none is given one.
fn spanning_entry(spec: &mut PuzzleSpec) -> Option<Entry> {
    let language = spec.words.language();
    let mut typed = Entry::new(spec.span.as_ref()?);
    typed.part(language, spec.words.articles);
    let answer = language.spelled(&typed.text);
    let listed =
        spec.words.list.entries.iter().find(|entry| language.spelled(&entry.text) == answer).cloned();
    if listed.is_none() && !spec.words.is_pool() {
        spec.words.list.entries.to_mut().push(typed.clone());
    }
    listed.or(Some(typed))
}
