//! Deals with the entries of a list that cannot go into a puzzle.

use super::Context;
use crate::diagnostic::{AddContext, Diagnosis, Result};
use crate::import::Reading;
use crate::words::text::count;
use crate::words::{Entry, Language, SupplyError, Unusable, Word};

/// A larger pool is a dictionary. Nobody expects all of its words, and spelling them all would be slow.
const MAX_CHECKED_IN_POOL: usize = 10_000;
/// How many of a pool's unusable entries are named. The rest are only counted.
const MAX_NAMED_IN_POOL: usize = 5;

/// Some entries cannot be used, and the job could go on without them.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Skippable(pub SupplyError);

diagnose! { Skippable,
    Self(error) => {
        let diagnosis = error.diagnosis();
        Diagnosis { way_out: way_out![diagnosis.way_out, ", or add ", SkipUnusable], ..diagnosis }
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfUnusable {
    Refuse,
    Skip,
    /// For a pool, which need not use every word.
    Mention,
}

impl IfUnusable {
    pub fn of(reading: &Reading, is_pool: bool) -> Self {
        match (reading.skips_unusable, is_pool) {
            (true, _) => Self::Skip,
            (false, true) => Self::Mention,
            (false, false) => Self::Refuse,
        }
    }

    /// Names the entries that are left out. `source` names their list, unless it was typed.
    pub fn tell(self, context: &Context, source: Option<&str>, left_out: &[Unusable]) {
        let most = if self == Self::Mention { MAX_NAMED_IN_POOL } else { left_out.len() };
        for Unusable { line, fault } in left_out.iter().take(most) {
            let place = place_of(source, *line).map(|place| place + ": ").unwrap_or_default();
            context.omission(format!("{place}{fault}; it is left out"));
        }
        if left_out.len() > most {
            let others = count(left_out.len() - most, "more word");
            context.omission(format!("Leaving out {others} that cannot be used."));
        }
    }
}

/// Checks the entries of one list as they are read.
pub struct UsableCheck {
    language: Language,
    policy: IfUnusable,
    entries: usize,
    unusable: Vec<Unusable>,
}

impl UsableCheck {
    pub fn new(language: Language, policy: IfUnusable) -> Self {
        Self { language, policy, entries: 0, unusable: Vec::new() }
    }

    /// Whether the entry stays in its list. A pool keeps them all, and passes over the unusable as it draws.
    pub fn keeps(&mut self, entry: &Entry, line: Option<usize>) -> bool {
        self.entries += 1;
        if self.is_dictionary() {
            return true;
        }
        let Err(fault) = Word::check(entry, self.language) else { return true };
        self.unusable.push(Unusable { line, fault });
        self.policy != IfUnusable::Skip
    }

    /// Takes in a fault that was found elsewhere, such as in an entry's picture.
    pub fn add(&mut self, unusable: Unusable) {
        self.unusable.push(unusable);
    }

    /// Names what cannot be used of a pool that has been read.
    pub fn mention_in_pool(
        context: &Context,
        name: &str,
        entries: &[Entry],
        language: Language,
    ) -> Result<()> {
        let mut check = Self::new(language, IfUnusable::Mention);
        if entries.len() <= MAX_CHECKED_IN_POOL {
            entries.iter().for_each(|entry| _ = check.keeps(entry, None));
        }
        check.finish(context, Some(name))
    }

    fn is_dictionary(&self) -> bool {
        self.policy == IfUnusable::Mention && self.entries > MAX_CHECKED_IN_POOL
    }

    /// Names what cannot be used, in an error or in notices.
    pub fn finish(self, context: &Context, source: Option<&str>) -> Result<()> {
        let has_usable = self.unusable.len() < self.entries;
        self.finish_with_usable(context, source, has_usable)
    }

    /// As [`Self::finish`], for a caller that knows whether any entry is left.
    pub fn finish_with_usable(
        mut self,
        context: &Context,
        source: Option<&str>,
        has_usable: bool,
    ) -> Result<()> {
        self.unusable.sort_by_key(|unusable| unusable.line);
        match self.policy {
            IfUnusable::Refuse => return self.refuse(source, has_usable),
            // A pool with no usable word is refused when it is drawn from.
            IfUnusable::Mention if self.is_dictionary() || !has_usable => {}
            IfUnusable::Mention | IfUnusable::Skip => self.policy.tell(context, source, &self.unusable),
        }
        Ok(())
    }

    fn refuse(self, source: Option<&str>, has_usable: bool) -> Result<()> {
        let (fault, place) = match self.unusable.as_slice() {
            [] => return Ok(()),
            [only] => (SupplyError::Word(only.fault.clone()), place_of(source, only.line)),
            _ => (SupplyError::Words(self.unusable), place_of(source, None)),
        };
        let refusal: Result<()> = Err(if has_usable { Skippable(fault).into() } else { fault.into() });
        match place {
            Some(place) => refusal.context(place),
            None => refusal,
        }
    }
}

fn place_of(source: Option<&str>, line: Option<usize>) -> Option<String> {
    let source = source?;
    Some(line.map_or_else(|| source.to_owned(), |line| format!("{source}: line {line}")))
}
