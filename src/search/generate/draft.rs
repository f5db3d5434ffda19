//! Chooses the words and the message of one puzzle.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::draw::{self, Constraints, Count};
use super::error::Cause;
use super::outline::Outline;
use super::plan::Plan;
use super::series::{Messages, Series};
use super::sizing;
use crate::random::Random;
use crate::search::{Message, Padding};
use crate::words::{Entry, Offer, Pool, Supply, Word};

/// Draws of this many words are slow to try, and too alike for a second to do better than the first.
const LARGE_DRAW: usize = 200;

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

    /// The letters of the words and of the message.
    pub fn letter_count(&self) -> usize {
        self.plan.letter_count + self.message.as_ref().map_or(0, |message| message.letters.len())
    }
}

impl Series {
    /// Whether a second draft may succeed where the first failed.
    pub(super) fn drafts_differ(&self) -> bool {
        let is_small_draw = |pool: &Pool| pool.pick.is_none_or(|pick| pick < LARGE_DRAW);
        matches!(&self.supply, Supply::Drawn(pool) if is_small_draw(pool))
            || matches!(&self.messages, Messages::OneOf(all) if all.len() > 1)
    }

    /// The pool, if the generator may take as many of its words as it likes.
    pub(super) fn free_pool(&self) -> Option<&Pool> {
        match &self.supply {
            Supply::Drawn(pool) if pool.pick.is_none() => Some(pool),
            _ => None,
        }
    }

    /// With an outline, the draft is made to suit it as far as the supply allows.
    pub(super) fn draft(
        &self,
        number: u64,
        outline: Option<&Outline>,
        padding: Padding,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let mut draft = match self.supply.offer(number)? {
            Offer::Exactly(words) => {
                let plan = match &self.fixed_plan {
                    Some(plan) => Arc::clone(plan),
                    None => self.plan(words.to_vec())?,
                };
                Draft { message: self.message_for(&plan, outline, padding, random), plan }
            }
            Offer::DrawFrom(pool) => self.draw(pool, outline, padding, random)?,
        };
        if let (Some(message), Padding::Padded) = (&mut draft.message, padding) {
            message.step = Some(1);
        }
        Ok(draft)
    }

    pub(super) fn plan(&self, words: Vec<Word>) -> Result<Arc<Plan>, Cause> {
        Plan::new(words, &self.secret, &self.settings).map(Arc::new)
    }

    fn draw(
        &self,
        pool: &Pool,
        outline: Option<&Outline>,
        padding: Padding,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let mut spare = Vec::new();
        if matches!(self.messages, Messages::SpareWord) {
            spare.extend(draw::spare_word(pool, random));
        }
        let mut message = match spare.first() {
            Some(word) => Some(Message::new(&word.text, self.settings.language)),
            // A saying that takes most of a small grid would leave no room for words.
            None => self.pick_message(0..=outline.map_or(usize::MAX, |it| it.cell_count() / 4), random),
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
        let plan = self.plan(draw::draw(pool, &self.settings, &constraints, random)?)?;
        let falls_short = outline.is_some_and(|it| plan.letter_count + message_length < it.cell_count());
        if falls_short && padding == Padding::Exact && spare.is_empty() {
            message = self.message_for(&plan, outline, padding, random);
        }
        Ok(Draft { plan, message })
    }

    /// Draws again for a size that the generator chose, keeping the message and, if it can, the number of words.
    pub(super) fn redraw_for(
        &self,
        draft: &Draft,
        outline: &Outline,
        random: &mut Random,
    ) -> Result<Draft, Cause> {
        let (Supply::Drawn(pool), Some(message)) = (&self.supply, &draft.message) else {
            return Ok(Draft { plan: Arc::clone(&draft.plan), message: draft.message.clone() });
        };
        let taken = Vec::from_iter(Word::new(&Entry::new(&message.text), self.settings.language));
        let exact =
            Constraints::leaving_exactly(message.letters.len(), outline, self.settings.crossing, &taken);
        let letters = draft.plan.letter_count;
        let is_within_reach = sizing::miss(letters, &exact.letters) <= letters / 8;
        let constraints =
            Constraints { count: if is_within_reach { Count::Usual } else { Count::ByLetters }, ..exact };
        let plan = self.plan(draw::draw(pool, &self.settings, &constraints, random)?)?;
        Ok(Draft { plan, message: Some(message.clone()) })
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
            (None, _) => 0..=usize::MAX,
            (Some(outline), Padding::Padded) => {
                0..=outline.cell_count().saturating_sub(plan.letter_count) / 2
            }
            (Some(outline), Padding::Exact) => {
                sizing::message_lengths(plan, outline.cell_count(), self.settings.crossing)
            }
        };
        self.pick_message(lengths, random)
    }

    /// One of the messages whose length is in `lengths`, or else nearest to it.
    fn pick_message(&self, lengths: RangeInclusive<usize>, random: &mut Random) -> Option<Message> {
        let Messages::OneOf(messages) = &self.messages else { return None };
        let miss = |message: &Message| sizing::miss(message.letters.len(), &lengths);
        let least = messages.iter().map(miss).min()?;
        let nearest: Vec<_> = messages.iter().filter(|message| miss(message) == least).collect();
        random.pick(&nearest).copied().cloned()
    }
}
