//! The generator: chooses the words, the message and the size of each puzzle, and has them arranged.

mod arrange;
mod balance;
mod canvas;
mod draw;
mod error;
mod fill;
mod filler;
mod outline;
mod pack;
mod plan;
mod planes;
mod probe;
mod repair;
mod sizing;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::Arc;

use arrange::{Effort, arrange};
use canvas::Canvas;
use draw::Constraints;
pub use error::{Cause, GenerateError};
use outline::Outline;
use plan::{Plan, Settings};

use super::{Leftover, Message, Origin, Puzzle, PuzzleSpec, Shape, Size};
use crate::random::{GENERATOR_VERSION, Random};
use crate::words::text::one_line;
use crate::words::{
    BlockList, Entry, Language, ListKind, Notice, Offer, Supply, SupplyError, Word, WordError,
};

/// Makes the puzzles of one spec. Puzzle n depends on nothing but the spec and n.
pub struct Generator {
    origin: Origin,
    settings: Settings,
    shape: Shape,
    /// The outline, when the spec fixes the size.
    outline: Option<Outline>,
    supply: Supply,
    /// Made once when every puzzle has the same words.
    fixed_plan: Option<Arc<Plan>>,
    secret: Vec<Word>,
    messages: Messages,
    notices: Vec<Notice>,
}

enum Messages {
    None,
    OneOf(Vec<Message>),
    /// A word from the pool that is not in the puzzle.
    SpareWord,
}

/// One puzzle's words and message, before they are placed.
struct Draft<'a> {
    plan: Arc<Plan>,
    message: Option<Cow<'a, Message>>,
}

/// Draws of words or of a saying, and then sizes for each, to try briefly before one long search.
const DRAFTS_TRIED: usize = 5;
const SIZES_TRIED: usize = 5;
/// Draws of this many words are slow to try, and too alike for a second to do better than the first.
const LARGE_DRAW: usize = 200;

impl Generator {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(mut spec: PuzzleSpec, last_number: u64) -> Result<Self, GenerateError> {
        let language = spec.words.language();
        let blocked = spec.words.block_list();
        let settings = Settings::new(&spec, &blocked);
        let size = spec.size.or(spec.shape.own_size());
        let outline = size.map(|size| Outline::new(&spec.shape, size, &settings.directions));
        // With no language named the sayings are English, and suit only words in the same script.
        let sayings_suit = language.is_named()
            || spec.words.list.entries.iter().take(100).all(|entry| is_in_latin_script(&entry.text));
        let title = one_line(spec.title());
        let sayings = std::mem::take(&mut spec.words.list.sayings);

        let mut notices = Vec::new();
        let secret = secret_words(&spec, &blocked, &mut notices)?;
        let longest = outline.as_ref().map_or(usize::MAX, |outline| outline.longest_run);
        let supply = Supply::new(spec.words, &blocked, &mut notices)?.deal(
            &spec.seed,
            last_number,
            |pool| draw::word_count(pool, &settings, outline.as_ref()),
            |word| word.length() <= longest && secret.iter().all(|it| it.answer != word.answer),
        )?;
        let fixed_plan = match &supply {
            Supply::Fixed(words) if words.len() + secret.len() > Supply::MAX_WORDS => {
                return Err(SupplyError::TooMany(words.len() + secret.len()).into());
            }
            Supply::Fixed(words) => Some(Arc::new(Plan::new(words.clone(), &secret, &settings)?)),
            Supply::Drawn(_) | Supply::Dealt(_) => None,
        };
        let messages = match spec.leftover {
            Leftover::Filler { .. } => Messages::None,
            Leftover::Message(text) => Messages::OneOf(vec![checked_message(&text, language)?]),
            Leftover::Finale if sayings_suit && !sayings.is_empty() => {
                Messages::OneOf(sayings.iter().map(|saying| Message::new(saying, language)).collect())
            }
            Leftover::Finale if matches!(supply, Supply::Drawn(_)) => Messages::SpareWord,
            Leftover::Finale => return Err(Cause::NoSayings.into()),
        };
        let origin = Origin {
            title,
            language,
            reading: settings.reading,
            seed: spec.seed,
            number: 0,
            generator: GENERATOR_VERSION,
            difficulty: spec.difficulty,
            directions: settings.directions.clone(),
        };
        Ok(Self {
            origin,
            settings,
            shape: spec.shape,
            outline,
            supply,
            fixed_plan,
            secret,
            messages,
            notices,
        })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Makes puzzle `number`, counted from 1.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        let attempt = |effort| self.attempt(number, self.outline.as_ref(), effort);
        attempt(Effort::Brief)
            .or_else(|_| attempt(Effort::Full))
            .map_err(|cause| GenerateError { working_size: self.working_size(number, &cause), cause })
    }

    fn attempt(&self, number: u64, fixed: Option<&Outline>, effort: Effort) -> Result<Puzzle, Cause> {
        let purpose = if effort == Effort::Brief { "search" } else { "long search" };
        let random = &mut Random::new(&self.origin.seed, purpose, number);
        let drafts = if effort == Effort::Brief && self.drafts_differ() { DRAFTS_TRIED } else { 1 };
        let mut outcome = self.try_draft(number, fixed, effort, random);
        for _ in 1..drafts {
            outcome = outcome.or_else(|_| self.try_draft(number, fixed, effort, random));
        }
        outcome
    }

    /// Whether a second draft may succeed where the first failed.
    fn drafts_differ(&self) -> bool {
        let words_differ =
            matches!(&self.supply, Supply::Drawn(pool) if pool.pick.is_none_or(|pick| pick < LARGE_DRAW));
        let messages_differ = matches!(&self.messages, Messages::OneOf(all) if all.len() > 1);
        words_differ || messages_differ
    }

    fn try_draft(
        &self,
        number: u64,
        fixed: Option<&Outline>,
        effort: Effort,
        random: &mut Random,
    ) -> Result<Puzzle, Cause> {
        let draft = self.draft(number, fixed, random)?;
        if let Some(outline) = fixed {
            return self.build(number, &draft, outline, effort, random);
        }
        let mut outcome = Err(Cause::Supply(SupplyError::Empty));
        let mut searches_left = if effort == Effort::Brief { SIZES_TRIED } else { 1 };
        for size in self.suitable_sizes(&draft) {
            outcome = self.build(number, &draft, &self.outline_at(size), effort, random);
            if !matches!(outcome, Err(Cause::WordTooLong { .. })) {
                searches_left -= 1;
            }
            if outcome.is_ok() || searches_left == 0 {
                break;
            }
        }
        outcome
    }

    fn draft(&self, number: u64, outline: Option<&Outline>, random: &mut Random) -> Result<Draft<'_>, Cause> {
        let plan = |words| Plan::new(words, &self.secret, &self.settings).map(Arc::new);
        let plan = match self.supply.offer(number)? {
            Offer::Exactly(words) => match &self.fixed_plan {
                Some(fixed) => Arc::clone(fixed),
                None => plan(words.to_vec())?,
            },
            Offer::DrawFrom(pool) => {
                let mut spare = Vec::new();
                if matches!(self.messages, Messages::SpareWord) {
                    spare.extend(draw::spare_word(pool, random));
                }
                let message = match spare.first() {
                    Some(word) => Some(Cow::Owned(Message::new(&word.text, self.settings.language))),
                    // A saying that takes most of a small grid would leave no room for words.
                    None => self.pick_message(outline.map(|outline| 0..=outline.cell_count() / 4), random),
                };
                let message_length = message.as_ref().map(|message| message.letters.len());
                let constraints = Constraints {
                    outline,
                    message_length,
                    taken: if spare.is_empty() { &self.secret } else { &spare },
                };
                return Ok(Draft {
                    plan: plan(draw::draw(pool, &self.settings, &constraints, random)?)?,
                    message,
                });
            }
        };
        let lengths =
            outline.map(|outline| sizing::message_lengths(&plan, outline.cell_count(), &self.settings));
        Ok(Draft { message: self.pick_message(lengths, random), plan })
    }

    /// One of the messages whose length is in `lengths`, or else nearest to it.
    fn pick_message(
        &self,
        lengths: Option<std::ops::RangeInclusive<usize>>,
        random: &mut Random,
    ) -> Option<Cow<'_, Message>> {
        let Messages::OneOf(messages) = &self.messages else { return None };
        let miss = |message: &Message| {
            lengths.as_ref().map_or(0, |lengths| sizing::miss(message.letters.len(), lengths))
        };
        let least = messages.iter().map(miss).min()?;
        let nearest: Vec<_> = messages.iter().filter(|message| miss(message) == least).collect();
        random.pick(&nearest).copied().map(Cow::Borrowed)
    }

    fn suitable_sizes(&self, draft: &Draft) -> Vec<Size> {
        match &draft.message {
            Some(message) => sizing::exact(&draft.plan, message.letters.len(), &self.shape, &self.settings),
            None => sizing::roomy(&draft.plan, &self.shape),
        }
    }

    fn outline_at(&self, size: Size) -> Outline {
        Outline::new(&self.shape, size, &self.settings.directions)
    }

    fn build(
        &self,
        number: u64,
        draft: &Draft,
        outline: &Outline,
        effort: Effort,
        random: &mut Random,
    ) -> Result<Puzzle, Cause> {
        let Draft { plan, message } = draft;
        let canvas =
            arrange(|| Canvas::new(&self.settings, plan, outline), message.as_deref(), effort, random)?;
        let lines = canvas.spans.iter().flatten().map(|&span| outline.size.line(span)).collect();
        let origin = Origin { number, ..self.origin.clone() };
        Ok(Puzzle::new(origin, canvas.grid, Arc::clone(&plan.words), lines, message.as_deref().cloned()))
    }

    /// A size at which the puzzle comes out, found by making it there exactly as a new run would.
    fn working_size(&self, number: u64, cause: &Cause) -> Option<Size> {
        let failed = cause.size().filter(|_| self.outline.is_some())?;
        let draft = self.draft(number, None, &mut Random::new(&self.origin.seed, "search", number)).ok()?;
        let mut sizes = self.suitable_sizes(&draft);
        sizes.truncate(SIZES_TRIED);
        if draft.message.is_none() {
            let might_do = |size: &Size| {
                self.shape.cell_count(*size) >= draft.plan.letter_count
                    && self.outline_at(*size).longest_run >= draft.plan.longest().length()
            };
            sizes.splice(..0, sizing::growing(failed).skip(1).filter(might_do).take(2));
        }
        sizes
            .into_iter()
            .find(|&size| self.attempt(number, Some(&self.outline_at(size)), Effort::Brief).is_ok())
    }
}

fn secret_words(
    spec: &PuzzleSpec,
    blocked: &BlockList,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Word>, Cause> {
    let texts = spec.secret_words();
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    if spec.words.list.kind == ListKind::Numbers
        && texts.iter().any(|text| text.contains(char::is_alphabetic))
    {
        return Err(Cause::SecretIsNotNumber);
    }
    let entries: Vec<Entry> = texts.iter().map(Entry::new).collect();
    Ok(Supply::spell_all(&entries, spec.words.language(), blocked, notices)?)
}

fn is_in_latin_script(text: &str) -> bool {
    Language::default()
        .letters(text)
        .into_iter()
        .all(|letter| letter.is_digit() || Language::ENGLISH.writes(letter))
}

fn checked_message(text: &str, language: Language) -> Result<Message, Cause> {
    let message = Message::new(text, language);
    match Word::new(&Entry::new(text), language) {
        // A message runs over many lines of the grid, so a word's length limit does not apply.
        Ok(_) | Err(WordError::TooLong(_)) => Ok(message),
        Err(WordError::TooShort(_)) if !message.letters.is_empty() => Ok(message),
        Err(error) => Err(Cause::BadMessage(error)),
    }
}
