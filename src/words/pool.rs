//! The entries that puzzles draw from, and the order in which they are offered.

use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Reach;
use super::{Audience, BlockList, Entries, Language, Repeats, Turn, Word, WordError, WordSpec};
use crate::random::Random;

/// Entries to draw from. They are spelled only when drawn, so a pool of millions costs little.
pub struct Pool {
    entries: Entries,
    pub pick: Option<usize>,
    is_pictured: bool,
    pub(super) repeats: Repeats,
    language: Language,
    blocked: BlockList,
    /// The answers that the user has ruled out.
    excluded: FxHashSet<String>,
    pub(super) turn: Turn,
    /// Only a theme whose words have audiences has one.
    audience: Option<Audience>,
    /// By their texts, the words that are drawn only when the theme runs short.
    beyond_audience: FxHashMap<String, Reach>,
}

impl Pool {
    pub(super) fn new(spec: WordSpec, blocked: &BlockList) -> Self {
        let language = spec.language();
        let audience = spec.audience.filter(|_| spec.list.has_audiences());
        let mut beyond_audience = FxHashMap::default();
        if let Some(audience) = audience {
            let reaches = spec.list.entries.iter().map(|entry| (entry, audience.reach_to(entry)));
            let beyond = reaches.filter(|(_, reach)| *reach != Reach::NONE);
            beyond_audience.extend(beyond.map(|(entry, reach)| (entry.text.clone(), reach)));
        }
        Self {
            entries: spec.list.entries,
            pick: spec.pick,
            is_pictured: spec.is_pictured,
            repeats: spec.repeats,
            language,
            blocked: blocked.clone(),
            excluded: spec.excluded.iter().flat_map(|text| language.answers_for(text)).collect(),
            turn: spec.turn,
            audience,
            beyond_audience,
        }
    }

    /// The usable words in random order, each once, with those that are beyond the audience last. Blocked and
    /// excluded words are never among them.
    pub fn shuffled(&self, random: Random) -> impl Iterator<Item = Word> {
        let order: Box<dyn Iterator<Item = usize>> = match self.audience {
            Some(audience) => Box::new(self.order_for(audience, random).into_iter()),
            None => Box::new(random.permutation(self.entries.len())),
        };
        let mut seen = FxHashSet::default();
        order
            .filter_map(|index| Word::new(&self.entries[index], self.language).ok())
            .filter(|word| !self.excluded.contains(&word.answer))
            .filter(move |word| !self.blocked.forbids(&word.text) && seen.insert(word.answer.clone()))
    }

    /// Each entry draws a number for each of its chances, and is placed by the lowest.
    fn order_for(&self, audience: Audience, mut random: Random) -> Vec<usize> {
        const NUMBERS: usize = 1 << 30;
        let mut order = Vec::from_iter(0..self.entries.len());
        order.sort_by_cached_key(|&index| {
            let entry = &self.entries[index];
            let lowest = (0..audience.chances_of(entry)).map(|_| random.below(NUMBERS)).min();
            (audience.reach_to(entry), lowest)
        });
        order
    }

    /// How many words a puzzle takes, if it would usually take so many.
    pub fn words_drawn(&self, usual: usize) -> usize {
        /// More would not fit a page at the size that small children need.
        const PICTURES_FOR_INFANTS: usize = 8;
        let is_limited = self.is_pictured && self.audience == Some(Audience::Infants);
        self.pick.unwrap_or(if is_limited { usual.min(PICTURES_FOR_INFANTS) } else { usual })
    }

    pub fn is_built_in(&self) -> bool {
        self.audience.is_some()
    }

    /// How far beyond the audience a word is.
    pub fn reach_to(&self, word: &Word) -> Reach {
        self.beyond_audience.get(&word.text).copied().unwrap_or(Reach::NONE)
    }

    /// How far beyond the audience a draw has had to go.
    pub fn furthest_reach<'a>(&self, drawn: impl IntoIterator<Item = &'a Word>) -> Reach {
        drawn.into_iter().map(|word| self.reach_to(word)).max().unwrap_or(Reach::NONE)
    }

    /// Ends a shuffle where it would reach further beyond the audience than it must to give `needed` words.
    pub fn no_further_than_needed(
        &self,
        shuffled: impl Iterator<Item = Word>,
        needed: usize,
    ) -> impl Iterator<Item = Word> {
        let mut furthest = Reach::NONE;
        let is_needed = move |(position, word): &(usize, Word)| {
            if *position < needed {
                furthest = self.reach_to(word);
            }
            self.reach_to(word) <= furthest
        };
        shuffled.enumerate().take_while(is_needed).map(|(_, word)| word).fuse()
    }

    /// The first word's fault most likely explains why none can be used, as with a list in the wrong alphabet.
    pub(super) fn first_fault(&self) -> Option<WordError> {
        Word::new(self.entries.first()?, self.language).err()
    }
}
