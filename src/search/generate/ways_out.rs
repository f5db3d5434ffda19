//! Finds what would mend a failure. Each way out is tried first, on every puzzle of the batch.

use std::ops::RangeInclusive;

use super::arrange::Effort;
use super::attempts::Attempt;
use super::draft::SayingChoice;
use super::error::{Cause, GenerateError};
use super::series::{Messages, Series, may_pad_unasked};
use super::smallest::{MESSAGE_SIZES_TRIED, first_working};
use super::{StraightGenerator, sizing};
use crate::search::{Padding, PuzzleSpec, Size, SizeChoice};

/// A longer batch would take too long to try at several sizes, and is told to leave the size to the generator.
const MAX_PUZZLES_TRIED: u64 = 200;

/// What the whole of a batch could be made with.
#[derive(Clone, Copy, Default)]
pub struct WaysOut {
    size: Option<Size>,
    padding: bool,
    no_size: bool,
}

impl StraightGenerator {
    pub(super) fn with_ways_out(&self, cause: Cause) -> GenerateError {
        let WaysOut { size, padding, no_size } = match self.first_series().sizing.outline() {
            Some(outline) if cause.size().is_some() => {
                *self.ways_out.get_or_init(|| self.ways_out(outline.size))
            }
            _ => WaysOut::default(),
        };
        GenerateError { cause, working_size: size, padding_works: padding, works_without_size: no_size }
    }

    fn first_series(&self) -> &Series {
        self.series.get(*self.numbers.start())
    }

    fn ways_out(&self, failed: Size) -> WaysOut {
        let first = *self.numbers.start();
        let series = self.first_series();
        if self.numbers.end().saturating_sub(first) >= MAX_PUZZLES_TRIED {
            return WaysOut { no_size: series.works_without_size(first), ..WaysOut::default() };
        }
        let size = self.working_size(failed);
        let may_pad = series.padding == Padding::Exact && !matches!(series.messages, Messages::None);
        WaysOut {
            size,
            padding: may_pad && self.makes_all(failed, Padding::Padded),
            no_size: size.is_none() && series.works_without_size(first),
        }
    }

    fn working_size(&self, failed: Size) -> Option<Size> {
        let series = self.first_series();
        let attempt = series.first_attempt(*self.numbers.start());
        // One puzzle is worth a longer search, for a size that is nearer to the one that was asked for.
        let is_single = self.numbers.start() == self.numbers.end() && series.dealt_from.is_none();
        let try_size = |size, effort| {
            let works = match effort {
                _ if is_single => {
                    series.at_given_size(attempt.with(effort), &series.outline_at(size)).is_ok()
                }
                Effort::Brief => self.makes_all(size, series.padding),
                Effort::Weave | Effort::Longer | Effort::Full => false,
            };
            if works { Ok(size) } else { Err(Cause::NoSize) }
        };
        let larger = || first_working(&Vec::from_iter(sizing::growing(failed).skip(1)), try_size).ok();
        let draft = series
            .draft(attempt.number, None, attempt.padding, SayingChoice::Random, &mut series.random(attempt))
            .ok()?;
        let Some(message) = draft.exact_message_length() else { return larger() };
        let mut sizes = series.sizes_for_message(&draft, message).into_iter().take(MESSAGE_SIZES_TRIED);
        // A larger grid is dealt longer words, so the sizes that suit this deal may suit no other.
        let or_larger = || if series.dealt_from.is_some() { larger() } else { None };
        sizes.find_map(|size| try_size(size, Effort::Brief).ok()).or_else(or_larger)
    }

    fn makes_all(&self, size: Size, padding: Padding) -> bool {
        self.series.iter().all(|series| match series.dealt_again(Some(size)) {
            Some(dealt) => dealt.is_ok_and(|dealt| dealt.makes_all(self.numbers.clone(), size, padding)),
            None => series.makes_all(self.numbers.clone(), size, padding),
        })
    }
}

impl Series {
    /// The series as it would be with another size, if its words were dealt to suit this one.
    fn dealt_again(&self, size: Option<Size>) -> Option<Result<Self, Cause>> {
        let (spec, last_number) = self.dealt_from.as_ref()?;
        let spec = PuzzleSpec { size: size.map(SizeChoice::Exactly), ..spec.clone() };
        Some(Self::with_finales(spec, *last_number, &mut Vec::new()))
    }

    /// Whether brief searches make all of this list's puzzles among the numbers.
    fn makes_all(&self, numbers: RangeInclusive<u64>, size: Size, padding: Padding) -> bool {
        let outline = self.outline_at(size);
        let may_pad =
            !matches!(self.messages, Messages::None) && may_pad_unasked(&self.supply, Some(&outline));
        let makes = |number, padding| {
            self.at_given_size(Attempt { padding, ..self.first_attempt(number) }, &outline).is_ok()
        };
        let mut own = numbers.filter(|&number| self.turn.takes(number));
        own.all(|number| makes(number, padding) || (may_pad && makes(number, Padding::Padded)))
    }

    /// A mask keeps its own size when none is given.
    fn works_without_size(&self, number: u64) -> bool {
        let makes = |series: &Self| {
            let first = series.first_attempt(number);
            let is_made = |attempt| series.at_size_to_suit(attempt).is_ok();
            is_made(first) || is_made(Attempt { padding: Padding::Padded, ..first })
        };
        self.shape.own_size().is_none()
            && self.dealt_again(None).map_or_else(|| makes(self), |dealt| dealt.is_ok_and(|it| makes(&it)))
    }
}
