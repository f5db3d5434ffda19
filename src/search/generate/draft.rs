//! Chooses the words and the message of one puzzle.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::draw::{self, Constraints};
use super::error::Cause;
use super::filler::{Filler, Tally};
use super::outline::Outline;
use super::plan::{Plan, Settings};
use super::series::{Messages, Series};
use super::sizing;
use crate::random::Random;
use crate::search::{Leftover, Message, Padding, PuzzleSpec};
use crate::words::{Candidate, Notice, Offer, Pool, Supply, Surroundings, Word};

/// Draws of this many words are slow to try, and too alike for a second to do better than the first.
const LARGE_DRAW: usize = 200;
/// A saying of so many letters has a third of a grid of the usual size.
const LONG_SAYING: usize = 36;

/// How a draw chooses among the sayings that suit it.
#[derive(Clone, Copy)]
pub enum SayingChoice {
    /// So that none comes again before all have come.
    InTurn,
    Random,
}

/// One puzzle's words and message, before they are placed.
pub struct Draft {
    pub plan: Arc<Plan>,
    /// A padded one has a step of 1 until the words are placed.
    pub message: Option<Message>,
}

impl Draft {
    /// The number of cells that the words must leave, if it is exact.
    pub fn exact_message_length(&self) -> Option<usize> {
        self.message.as_ref().filter(|message| message.step.is_none()).map(|message| message.letters.len())
    }

    /// The filler around a padded message, whose letters must not stand out any more than those of the words.
    pub fn filler_for_message(&self, settings: &Settings) -> Option<Filler> {
        let message = self.message.as_ref().filter(|message| message.step.is_some())?;
        let mut used = Tally::default();
        for &letter in self.plan.words.iter().flat_map(|word| &word.letters).chain(&message.letters) {
            used.add(letter, 1);
        }
        Some(Filler::new(&used.letters, &self.plan.words, settings.language))
    }

    /// The letters of the words and of the message.
    pub fn letter_count(&self) -> usize {
        self.plan.letter_count + self.message.as_ref().map_or(0, |message| message.letters.len())
    }
}

impl Series {
    /// Whether a second draft may succeed where the first failed.
    pub(super) fn drafts_differ(&self) -> bool {
        let is_small_draw = |pool: &Pool| pool.pick.is_none_or(|pick| pick < LARGE_DRAW);
        matches!(&self.supply, Supply::Drawn(pool) if is_small_draw(pool)) || self.has_sayings()
    }

    /// Whether each puzzle has a choice of messages.
    fn has_sayings(&self) -> bool {
        matches!(&self.messages, Messages::OneOf(all) if all.len() > 1)
    }

    /// What the words of a puzzle with this message are drawn beside.
    pub(super) fn surroundings_with(&self, message: Option<&Message>) -> Cow<'_, Surroundings> {
        match message {
            Some(message) => Cow::Owned(self.surroundings.clone().with([message.to_word()])),
            None => Cow::Borrowed(&self.surroundings),
        }
    }

    pub(super) fn candidates(&self, words: &[Word]) -> Vec<Candidate> {
        words.iter().map(|word| Candidate::new(word.clone(), self.settings.language)).collect()
    }

    /// Whether the message holds one of the words, or is given away by one.
    fn clashes(&self, message: &Message, words: &[Candidate]) -> bool {
        let message = Candidate::new(message.to_word(), self.settings.language);
        words.iter().any(|word| word.clashes_with(&message))
    }

    /// The pool, if the generator may take as many of its words as it likes.
    pub(super) fn free_pool(&self) -> Option<&Pool> {
        match &self.supply {
            Supply::Drawn(pool) if pool.pick.is_none() => Some(pool),
            _ => None,
        }
    }

    /// As [`Self::new`]. If words may not repeat, each puzzle is also dealt a finale that no earlier one has.
    pub(super) fn with_finales(
        spec: PuzzleSpec,
        last_number: u64,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, Cause> {
        let has_finale = matches!(spec.leftover, Leftover::Finale);
        let mut series = Self::new(spec, last_number, notices)?;
        let (Supply::Dealt(dealt), true) = (&series.supply, has_finale) else { return Ok(series) };
        let random = &mut Random::new(&series.origin.seed, "finales", 0);
        let mut finales = Vec::new();
        for (words, spare) in dealt.iter() {
            let finale = match spare {
                Some(word) => Message::new(&word.text, series.settings.language),
                None => {
                    let plan = series.plan(words.to_vec())?;
                    let saying = series.message_for(&plan, series.sizing.outline(), series.padding, random);
                    saying.ok_or(Cause::NoSayings)?
                }
            };
            if let Messages::OneOf(unused) = &mut series.messages
                && let Some(position) = unused.iter().position(|saying| saying.letters == finale.letters)
            {
                unused.remove(position);
            }
            finales.push(finale);
        }
        series.messages = Messages::Dealt(finales);
        Ok(series)
    }

    /// With an outline, the draft is made to suit it as far as the supply allows.
    pub(super) fn draft(
        &self,
        number: u64,
        outline: Option<&Outline>,
        padding: Padding,
        choice: SayingChoice,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let mut draft = match self.supply.offer(number)? {
            Offer::Exactly(words) => {
                let plan = match &self.fixed_plan {
                    Some(plan) => Arc::clone(plan),
                    None => self.plan(words.to_vec())?,
                };
                let message = match &self.messages {
                    Messages::Dealt(messages) => self.turn.item_for(number, messages).cloned(),
                    _ => self.message_for(&plan, outline, padding, random),
                };
                Draft { message, plan }
            }
            Offer::DrawFrom(pool) => {
                let mut sayings = self.best_messages(self.saying_lengths(outline), &[]);
                let saying = match choice {
                    SayingChoice::InTurn => self.in_turn(number, &mut sayings),
                    SayingChoice::Random => random.pick(&sayings).copied(),
                };
                self.draw(pool, saying, outline, padding, random)?
            }
        };
        if let (Some(message), Padding::Padded) = (&mut draft.message, padding) {
            message.step = Some(1);
        }
        Ok(draft)
    }

    pub(super) fn plan(&self, words: Vec<Word>) -> Result<Arc<Plan>, Cause> {
        Plan::new(words, &self.secret, &self.settings).map(Arc::new)
    }

    fn in_turn<'a>(&self, number: u64, sayings: &mut [&'a Message]) -> Option<&'a Message> {
        Random::new(&self.origin.seed, "sayings", self.turn.first_number()).shuffle(sayings);
        let position = self.turn.count_up_to(number).checked_rem(sayings.len() as u64)?;
        Some(sayings[position as usize])
    }

    fn draw(
        &self,
        pool: &Pool,
        saying: Option<&Message>,
        outline: Option<&Outline>,
        padding: Padding,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let mut spare = Vec::new();
        if matches!(self.messages, Messages::SpareWord) {
            spare.extend(draw::spare_word(pool, &self.settings, &self.surroundings, random));
        }
        let mut message = match spare.first() {
            Some(word) => Some(Message::new(&word.text, self.settings.language)),
            None => saying.cloned(),
        };
        let message_length = message.as_ref().map_or(0, |message| message.letters.len());
        let taken = if spare.is_empty() { &self.secret } else { &spare };
        let constraints = match outline {
            None => Constraints::none(taken),
            Some(outline) if message.is_some() && padding == Padding::Exact => {
                Constraints::leaving_exactly(message_length, outline, self.settings.crossing, taken)
            }
            // The user wanted a grid that is all words and message, so it is at least a full one.
            Some(outline) if message.is_some() && self.padding == Padding::Exact => {
                Constraints::filling_well(message_length, outline, taken)
            }
            Some(outline) => Constraints::within(message_length, outline, taken),
        };
        let surroundings = self.surroundings_with(message.as_ref());
        let plan = self.plan(draw::draw(pool, &self.settings, &constraints, &surroundings, random)?)?;
        let falls_short = outline.is_some_and(|it| plan.letter_count + message_length < it.cell_count());
        // A draw that takes most of its pool cannot keep clear of every saying.
        let clashes = || message.as_ref().is_some_and(|it| self.clashes(it, &self.candidates(&plan.words)));
        if spare.is_empty()
            && ((falls_short && padding == Padding::Exact) || (self.has_sayings() && clashes()))
        {
            message = self.message_for(&plan, outline, padding, random);
        }
        Ok(Draft { plan, message })
    }

    /// A saying that leaves the words room to be woven has about a third of the cells.
    fn saying_lengths(&self, outline: Option<&Outline>) -> RangeInclusive<usize> {
        let Messages::OneOf(sayings) = &self.messages else { return 0..=usize::MAX };
        let (shortest, longest) = match outline {
            Some(outline) => (outline.cell_count() * 3 / 10, outline.cell_count() * 4 / 10),
            None => (LONG_SAYING, usize::MAX),
        };
        // The longest third of those that fit are always long enough, so that a batch has a choice.
        let mut lengths =
            Vec::from_iter(sayings.iter().map(|it| it.letters.len()).filter(|&it| it <= longest));
        lengths.sort_unstable();
        shortest.min(lengths.get(lengths.len().saturating_sub(1) * 2 / 3).copied().unwrap_or(0))..=longest
    }

    /// Draws again for a size that the generator chose, keeping the message.
    pub(super) fn redraw_for(
        &self,
        draft: &Draft,
        outline: &Outline,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let (Supply::Drawn(pool), Some(message)) = (&self.supply, &draft.message) else {
            return Ok(Draft { plan: Arc::clone(&draft.plan), message: draft.message.clone() });
        };
        let taken = [message.to_word()];
        let exact =
            Constraints::leaving_exactly(message.letters.len(), outline, self.settings.crossing, &taken);
        let constraints = exact.with_words_like(&draft.plan);
        let surroundings = self.surroundings_with(Some(message));
        let plan = self.plan(draw::draw(pool, &self.settings, &constraints, &surroundings, random)?)?;
        // The new words have another message only if they could not keep clear of this one.
        let message = if self.has_sayings() && self.clashes(message, &self.candidates(&plan.words)) {
            self.message_for(&plan, Some(outline), Padding::Exact, random)
        } else {
            Some(message.clone())
        };
        Ok(Draft { plan, message })
    }

    /// The message that best suits words that are settled.
    fn message_for(
        &self,
        plan: &Plan,
        outline: Option<&Outline>,
        padding: Padding,
        random: &mut Random,
    ) -> Option<Message> {
        let lengths = match (outline, padding) {
            (None, _) => self.saying_lengths(None),
            (Some(outline), Padding::Padded) => {
                0..=outline.cell_count().saturating_sub(plan.letter_count) / 2
            }
            (Some(outline), Padding::Exact) => {
                sizing::message_lengths(plan, outline.cell_count(), self.settings.crossing)
            }
        };
        random.pick(&self.best_messages(lengths, &plan.words)).map(|&message| message.clone())
    }

    /// The messages that hold none of the words, and whose length is in `lengths` or else nearest to it.
    fn best_messages(&self, lengths: RangeInclusive<usize>, words: &[Word]) -> Vec<&Message> {
        let Messages::OneOf(messages) = &self.messages else { return Vec::new() };
        let words = self.candidates(if self.has_sayings() { words } else { &[] });
        // Where nothing can be padded, a message of the wrong length would leave no puzzle at all.
        let must_fit = self.padding == Padding::Exact && !self.pads_as_last_resort;
        let faults = |message: &Message| {
            let miss = sizing::miss(message.letters.len(), &lengths);
            (must_fit && miss > 0, !words.is_empty() && self.clashes(message, &words), miss)
        };
        let faults: Vec<_> = messages.iter().map(faults).collect();
        let least = faults.iter().min();
        let best = messages.iter().zip(&faults).filter(|&(_, faults)| Some(faults) == least);
        best.map(|(message, _)| message).collect()
    }
}
