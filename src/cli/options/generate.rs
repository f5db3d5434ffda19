//! The options of the `generate` commands, which the chapters of a book take too.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::value_parser;

use super::declared::{Declare, Scope};
use super::sheet::ScrambleOptions;
use super::{
    OutputOptions, PuzzleOptions, SeedOption, SheetOptions, SourceOptions, SpellingOptions, WheelOptions,
};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::batch::Batch;
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::variations::Variations;
use crate::jobs::words::WordChoice;
use crate::print::{Hint, Listing, Style};
use crate::search::Difficulty;
use crate::words::{Audience, Repeats, WordList, WordSpec};

/// What the options of each kind of puzzle give.
pub trait MakingOptions {
    /// `typed` are the words on the command line.
    fn word_choice(&self, typed: &[String]) -> Result<WordChoice>;
    /// It has no words yet.
    fn template(&self, context: &Context, seed: &str) -> Result<PuzzleTemplate>;
    fn variations(&self, context: &Context) -> Result<Variations>;
    fn words_file(&self) -> Option<&PathBuf>;
    fn seed(&self) -> &SeedOption;
    fn batch(&self) -> &BatchOptions;
    fn output(&self) -> &OutputOptions;
    /// Only scramble sheets have them.
    fn sheet(&self) -> Option<&SheetOptions> {
        None
    }
    /// Whether it is the infant style that makes the puzzles easy and their words those for infants.
    fn has_infant_defaults(&self) -> bool {
        false
    }
}

#[derive(clap::Args)]
pub struct SearchOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

#[derive(clap::Args)]
pub struct ScrambleSheetOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    pub scramble: ScrambleOptions,
    #[command(flatten)]
    pub sheet: SheetOptions,
    #[command(flatten, next_help_heading = "Sheet")]
    spelling: SpellingOptions,
    #[command(flatten)]
    pub seed: SeedOption,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

#[derive(clap::Args)]
pub struct WheelSheetOptions {
    #[command(flatten)]
    wheel: WheelOptions,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl SearchOptions {
    fn difficulty(&self) -> Difficulty {
        if self.has_infant_defaults() { Difficulty::Easy } else { self.puzzle.difficulty() }
    }
}

impl MakingOptions for SearchOptions {
    fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        let mut words = self.source.choice(typed, &self.puzzle.spelling, self.difficulty())?;
        self.batch.describe_in(&mut words, &self.output);
        words.challenge = easiest(&self.puzzle.difficulty).challenge();
        if self.has_infant_defaults() {
            words.audience = Some(Audience::Infants);
        }
        words.needs_clues = self.output.show.unwrap_or_default().needs_clues();
        Ok(words)
    }

    fn template(&self, context: &Context, seed: &str) -> Result<PuzzleTemplate> {
        Ok(PuzzleTemplate::Search(self.puzzle.spec(context, no_words_yet(), seed)?).at(self.difficulty()))
    }

    fn variations(&self, context: &Context) -> Result<Variations> {
        self.puzzle.variations(context)
    }

    fn words_file(&self) -> Option<&PathBuf> {
        self.source.words_file.as_ref()
    }

    fn seed(&self) -> &SeedOption {
        &self.puzzle.seed
    }

    fn batch(&self) -> &BatchOptions {
        &self.batch
    }

    fn output(&self) -> &OutputOptions {
        &self.output
    }

    fn has_infant_defaults(&self) -> bool {
        self.puzzle.difficulty.is_empty() && style_sets_audience(&self.source, &self.output)
    }
}

impl MakingOptions for ScrambleSheetOptions {
    fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        ensure!(
            !self.source.numbers,
            misuse!("scrambled_numbers", "any order of digits is a number, so they cannot be scrambled";
                "give words")
        );
        let mut words = self.source.choice(typed, &self.spelling, Difficulty::default())?;
        self.batch.describe_in(&mut words, &self.output);
        words.challenge = easiest(&self.scramble.difficulty).challenge();
        if self.has_infant_defaults() {
            words.audience = Some(Audience::Infants);
        }
        words.needs_clues = self.sheet.hint(self.output.show) == Hint::Clue;
        Ok(words)
    }

    fn template(&self, _context: &Context, seed: &str) -> Result<PuzzleTemplate> {
        let template = PuzzleTemplate::Scramble(self.scramble.spec(no_words_yet(), seed));
        Ok(if self.has_infant_defaults() { template.at(Difficulty::Easy) } else { template })
    }

    fn variations(&self, _context: &Context) -> Result<Variations> {
        Ok(difficulties(&self.scramble.difficulty))
    }

    fn words_file(&self) -> Option<&PathBuf> {
        self.source.words_file.as_ref()
    }

    fn seed(&self) -> &SeedOption {
        &self.seed
    }

    fn batch(&self) -> &BatchOptions {
        &self.batch
    }

    fn output(&self) -> &OutputOptions {
        &self.output
    }

    fn sheet(&self) -> Option<&SheetOptions> {
        Some(&self.sheet)
    }

    fn has_infant_defaults(&self) -> bool {
        self.scramble.difficulty.is_empty() && style_sets_audience(&self.source, &self.output)
    }
}

impl MakingOptions for WheelSheetOptions {
    fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        let mut words = self.wheel.choice(typed)?;
        self.batch.describe_in(&mut words, &self.output);
        Ok(WordChoice { needs_pictures: false, ..words })
    }

    fn template(&self, _context: &Context, seed: &str) -> Result<PuzzleTemplate> {
        let template = PuzzleTemplate::Wheel(self.wheel.spec(no_words_yet(), seed));
        Ok(if self.has_infant_defaults() { template.at(Difficulty::Easy) } else { template })
    }

    fn variations(&self, _context: &Context) -> Result<Variations> {
        Ok(difficulties(&self.wheel.difficulty))
    }

    fn words_file(&self) -> Option<&PathBuf> {
        self.wheel.words_file.as_ref()
    }

    fn seed(&self) -> &SeedOption {
        &self.wheel.seed
    }

    fn batch(&self) -> &BatchOptions {
        &self.batch
    }

    fn output(&self) -> &OutputOptions {
        &self.output
    }

    fn has_infant_defaults(&self) -> bool {
        self.wheel.difficulty.is_empty() && self.output.style == Some(Style::Infant)
    }
}

fn difficulties(own: &[impl Into<Difficulty> + Copy]) -> Variations {
    Variations { difficulties: own.iter().map(|&it| it.into()).collect(), ..Variations::default() }
}

/// The themes that are chosen for a batch have to suit its easiest puzzles.
fn easiest(own: &[impl Into<Difficulty> + Copy]) -> Difficulty {
    own.iter().map(|&it| it.into()).min().unwrap_or_default()
}

fn no_words_yet() -> WordSpec {
    WordSpec::new(WordList::given(Vec::new()))
}

fn style_sets_audience(source: &SourceOptions, output: &OutputOptions) -> bool {
    output.style == Some(Style::Infant) && source.audience.is_none()
}

/// JSON readers keep whole numbers exact up to about 9 * 10^15.
const MAX_NUMBER: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Batch")]
pub struct BatchOptions {
    /// How many to make
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Batch
    )]
    count: u64,
    /// The number of the first, to make a slice of a longer run
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Document
    )]
    start_at: u64,
    /// Use no word, saying or riddle in two of them
    #[arg(long, scope = Scope::Batch)]
    no_repeats: bool,
    /// Threads to use; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), scope = Scope::Document)]
    jobs: Option<u16>,
}

impl BatchOptions {
    pub fn batch(&self) -> Batch {
        let threads = match self.jobs {
            Some(jobs) => usize::from(jobs),
            None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        };
        Batch { first: self.start_at, count: self.count, threads }
    }

    fn describe_in(&self, words: &mut WordChoice, output: &OutputOptions) {
        words.repeats = if self.no_repeats { Repeats::Never } else { Repeats::Allowed };
        words.order = output.order.unwrap_or_default();
        words.needs_pictures = output.show == Some(Listing::Pictures);
        // A class list may lengthen the batch.
        words.last_number = output.names.is_none().then(|| self.start_at + self.count - 1);
    }
}
