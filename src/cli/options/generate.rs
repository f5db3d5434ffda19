//! The options of the two `generate` commands, which the chapters of a book take too.

use std::num::NonZeroUsize;

use clap::value_parser;

use super::declared::{Declare, Scope};
use super::sheet::ScrambleOptions;
use super::{OutputOptions, PuzzleOptions, SeedOption, SheetOptions, SourceOptions, SpellingOptions};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::batch::Batch;
use crate::jobs::class::{Class, ClassSet, ClassSpec};
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::words::WordChoice;
use crate::print::{Hint, Listing, Style};
use crate::scramble::{SheetDifficulty, SheetSpec};
use crate::search::{Difficulty, PuzzleSpec};
use crate::words::{Audience, Repeats, WordList, WordSpec};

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

impl SearchOptions {
    pub fn has_infant_defaults(&self) -> bool {
        self.puzzle.difficulty.is_none() && style_sets_audience(&self.source, &self.output)
    }

    fn difficulty(&self) -> Difficulty {
        if self.has_infant_defaults() { Difficulty::Easy } else { self.puzzle.difficulty() }
    }

    pub fn spec(&self, context: &Context, words: WordSpec, seed: &str) -> Result<PuzzleSpec> {
        Ok(PuzzleSpec { difficulty: self.difficulty(), ..self.puzzle.spec(context, words, seed)? })
    }

    pub fn class_set(
        &self,
        context: &Context,
        class: &Class,
        words: WordChoice,
        seed: &str,
    ) -> Result<ClassSet> {
        // Its shape may come from a pipe, which can be read only once.
        let usual = self.spec(context, WordSpec::new(WordList::given(Vec::new())), seed)?;
        let template =
            |words, difficulty| PuzzleTemplate::Search(PuzzleSpec { words, difficulty, ..usual.clone() });
        let spec = ClassSpec {
            words,
            seed,
            first: self.batch.start_at,
            sharing: self.output.sharing(),
            difficulty: usual.difficulty,
            hardest: Difficulty::Expert,
            template: &template,
        };
        ClassSet::new(context, class, &spec)
    }

    pub fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        let mut words = self.source.choice(typed, &self.puzzle.spelling, self.difficulty())?;
        self.batch.describe_in(&mut words, &self.output);
        if self.has_infant_defaults() {
            words.audience = Some(Audience::Infants);
        }
        words.needs_clues = self.output.show.unwrap_or_default().needs_clues();
        Ok(words)
    }
}

impl ScrambleSheetOptions {
    pub fn has_infant_defaults(&self) -> bool {
        self.scramble.difficulty.is_none() && style_sets_audience(&self.source, &self.output)
    }

    pub fn spec(&self, words: WordSpec, seed: &str) -> SheetSpec {
        let spec = self.scramble.spec(words, seed);
        if self.has_infant_defaults() {
            SheetSpec { difficulty: SheetDifficulty::Easy, ..spec }
        } else {
            spec
        }
    }

    pub fn class_set(
        &self,
        context: &Context,
        class: &Class,
        words: WordChoice,
        seed: &str,
    ) -> Result<ClassSet> {
        let usual = self.spec(WordSpec::new(WordList::given(Vec::new())), seed);
        let template = |words, difficulty| {
            let difficulty = match difficulty {
                Difficulty::Easy => SheetDifficulty::Easy,
                Difficulty::Medium => SheetDifficulty::Medium,
                Difficulty::Hard | Difficulty::Expert => SheetDifficulty::Hard,
            };
            PuzzleTemplate::Scramble(SheetSpec { words, difficulty, ..usual.clone() })
        };
        let difficulty = match usual.difficulty {
            SheetDifficulty::Easy => Difficulty::Easy,
            SheetDifficulty::Medium => Difficulty::Medium,
            SheetDifficulty::Hard => Difficulty::Hard,
        };
        let spec = ClassSpec {
            words,
            seed,
            first: self.batch.start_at,
            sharing: self.output.sharing(),
            difficulty,
            hardest: Difficulty::Hard,
            template: &template,
        };
        ClassSet::new(context, class, &spec)
    }

    pub fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        ensure!(
            !self.source.numbers,
            misuse!("scrambled_numbers", "any order of digits is a number, so they cannot be scrambled";
                "give words")
        );
        let mut words = self.source.choice(typed, &self.spelling, Difficulty::default())?;
        self.batch.describe_in(&mut words, &self.output);
        words.challenge = self.scramble.difficulty.unwrap_or_default().challenge();
        if self.has_infant_defaults() {
            words.audience = Some(Audience::Infants);
        }
        words.needs_clues = self.sheet.hint(self.output.show) == Hint::Clue;
        Ok(words)
    }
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
