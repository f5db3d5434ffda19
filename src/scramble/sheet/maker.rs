//! Makes the sheets of a batch.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::columns::{Columns, initials_spell, row_of};
use super::riddle::{Riddle, RiddleMaker};
use super::row_order::RowOrder;
use super::{Ending, Sheet, SheetError, SheetSpec, identify};
use crate::random::{GENERATOR_VERSION, Random};
use crate::scramble::difficulty::distance;
use crate::scramble::shuffle::Unscramblable;
use crate::scramble::{Scramble, Scrambler, SheetDifficulty};
use crate::words::text::one_line;
use crate::words::{
    ListOrder, Notice, Offer, Pool, Repeats, Selection, Share, Supply, SupplyError, Surroundings, Turns,
    Wanted, Word,
};

/// So many fit one page of Letter paper with their clues and a word bank.
const WORDS_DRAWN: usize = 12;
/// A draw looks at this many words for each that it takes, to find those whose length suits the difficulty.
const CANDIDATES_PER_WORD: usize = 20;
/// How many words beyond its count a draw wants to choose from, since some give others away, and so that sheets
/// differ.
const SPARE_WORDS: usize = 6;
/// How often a row is scrambled again, or the rows are shuffled again, so that no column spells a blocked word.
const COLUMN_TRIES: usize = 30;

/// Makes the sheets of one spec. Sheet n depends on nothing but the spec and n.
pub struct SheetMaker {
    series: Turns<SheetSeries>,
    notices: Vec<Notice>,
}

/// The sheets that come from one list.
struct SheetSeries {
    title: String,
    seed: String,
    difficulty: SheetDifficulty,
    order: ListOrder,
    rows: RowOrder,
    /// Those of the words that a draw prefers.
    lengths: RangeInclusive<usize>,
    scrambler: Scrambler,
    surroundings: Surroundings,
    words: SheetWords,
}

/// Where a sheet gets its words.
enum SheetWords {
    Plain(Supply),
    Riddles(Box<RiddleMaker>),
}

impl SheetMaker {
    /// Checks a spec whose sheets will be numbered no higher than `last_number`.
    pub fn new(mut spec: SheetSpec, last_number: u64) -> Result<Self, SheetError> {
        let mut notices = Vec::new();
        let repeats = spec.words.repeats;
        let mut series = Turns::new(spec.words.take().suited_to(spec.difficulty.challenge()), |words| {
            SheetSeries::new(SheetSpec { words, ..spec.clone() }, last_number, &mut notices)
        })?;
        if repeats == Repeats::Never && spec.ending != Ending::None {
            // Each sheet depends on those before it, whichever list they come from.
            let mut used_finales = HashSet::new();
            for number in 1..=last_number {
                let SheetSeries { words, scrambler, .. } = series.get_mut(number);
                if let SheetWords::Riddles(maker) = words {
                    maker.deal(number, scrambler, &mut used_finales)?;
                }
            }
        }
        Ok(Self { series, notices })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Makes sheet `number`, counted from 1.
    pub fn sheet(&self, number: u64) -> Result<Sheet, SheetError> {
        self.series.get(number).sheet(number)
    }
}

impl SheetSeries {
    fn new(spec: SheetSpec, last_number: u64, notices: &mut Vec<Notice>) -> Result<Self, SheetError> {
        let title = one_line(spec.title());
        let seed = spec.seed.clone();
        let difficulty = spec.difficulty;
        let (order, rows) = (spec.words.order, RowOrder::of(&spec.words));
        let scrambler = Scrambler::sharing(
            spec.words.list.entries.clone(),
            spec.words.language(),
            spec.words.block_list(),
        );
        let surroundings = spec.words.surroundings();
        let words = if spec.ending == Ending::None {
            let lengths = difficulty.lengths();
            SheetWords::Plain(Supply::new(spec.words, &scrambler.blocked, notices)?.deal(
                &seed,
                last_number,
                &surroundings,
                |pool| Share { words: pool.words_drawn(WORDS_DRAWN), sayings: None },
                |word| lengths.contains(&word.length()) && scrambler.can_scramble(word),
            )?)
        } else {
            SheetWords::Riddles(Box::new(RiddleMaker::new(spec, &scrambler, notices)?))
        };
        let lengths = match &words {
            SheetWords::Plain(Supply::Drawn(pool)) => lengths_with_a_choice(pool, difficulty.lengths()),
            _ => difficulty.lengths(),
        };
        Ok(Self { title, seed, difficulty, order, rows, lengths, scrambler, surroundings, words })
    }

    fn sheet(&self, number: u64) -> Result<Sheet, SheetError> {
        let mut random = Random::new(&self.seed, "scramble", number);
        let (words, riddle) = self.choose(number, &mut random)?;
        let mut columns = Columns::default();
        let scramble = |word| self.scramble_below(&mut columns, word, &mut random);
        let scrambles: Vec<Scramble> = words.into_iter().map(scramble).collect::<Result<_, _>>()?;
        Ok(Sheet {
            id: identify(&scrambles, riddle.as_ref()),
            title: self.title.clone(),
            language: self.scrambler.language,
            seed: self.seed.clone(),
            number,
            date: None,
            generator: GENERATOR_VERSION,
            difficulty: self.difficulty,
            order: self.order,
            scrambles,
            riddle,
        })
    }

    /// Scrambles the word for the next row, and adds it to the columns.
    fn scramble_below(
        &self,
        columns: &mut Columns,
        word: Word,
        random: &mut Random,
    ) -> Result<Scramble, Unscramblable> {
        let scrambler = &self.scrambler;
        let mut scramble = scrambler.scramble_for_sheet(word, self.difficulty, random)?;
        let mut row = row_of(&scramble, scrambler.language);
        for _ in 0..COLUMN_TRIES {
            if !columns.would_spell(&row, &scrambler.blocked) {
                break;
            }
            scramble = scrambler.scramble_for_sheet(scramble.word, self.difficulty, random)?;
            row = row_of(&scramble, scrambler.language);
        }
        columns.add(&row);
        Ok(scramble)
    }

    /// The words in the order of the sheet, and the riddle that they answer.
    fn choose(&self, number: u64, random: &mut Random) -> Result<(Vec<Word>, Option<Riddle>), SheetError> {
        let supply = match &self.words {
            SheetWords::Plain(supply) => supply,
            SheetWords::Riddles(maker) => {
                let (words, riddle) = maker.make(number, &self.scrambler, random)?;
                return Ok((words, Some(riddle)));
            }
        };
        let mut words = match supply.offer(number)? {
            Offer::Exactly(words) => words.to_vec(),
            Offer::DrawFrom(pool) => self.draw(pool, random.fork())?,
        };
        for _ in 0..COLUMN_TRIES {
            self.rows.arrange(&mut words, random);
            if !initials_spell(&words, &self.scrambler.blocked) {
                break;
            }
        }
        Ok((words, None))
    }

    fn draw(&self, pool: &Pool, random: Random) -> Result<Vec<Word>, SupplyError> {
        let count = pool.words_drawn(WORDS_DRAWN);
        let lengths = &self.lengths;
        let usable = pool.shuffled(random).filter(|word| self.scrambler.can_scramble(word));
        let mut usable = pool.no_further_than_needed(usable, count + SPARE_WORDS);
        let mut spares = Vec::new();
        // The words of a suitable length come first, and then the nearest of those that were met on the way.
        let mut offers = std::iter::from_fn(|| {
            while spares.len() < count * CANDIDATES_PER_WORD
                && let Some(word) = usable.next()
            {
                if lengths.contains(&word.length()) {
                    return Some(word);
                }
                spares.push(word);
            }
            let (_, nearest) = spares.iter().map(|word| distance(word.length(), lengths)).zip(0..).min()?;
            Some(spares.remove(nearest))
        });
        let mut selection = Selection::new(&self.surroundings);
        selection.fill(&mut offers, Wanted::words(count));
        pool.check_draw(selection.words().len())?;
        Ok(selection.into_words())
    }
}

/// The wanted lengths, widened if a built-in theme has so few such words that every sheet would take the same ones.
fn lengths_with_a_choice(pool: &Pool, wanted: RangeInclusive<usize>) -> RangeInclusive<usize> {
    if !pool.is_built_in() {
        return wanted;
    }
    let enough = pool.words_drawn(WORDS_DRAWN) + SPARE_WORDS;
    let words = pool.no_further_than_needed(pool.shuffled(Random::new("", "sample", 0)), enough);
    let mut distances = Vec::from_iter(words.map(|word| distance(word.length(), &wanted)));
    distances.sort_unstable();
    let margin = distances.into_iter().take(enough).next_back().unwrap_or(0);
    wanted.start().saturating_sub(margin)..=wanted.end().saturating_add(margin)
}
