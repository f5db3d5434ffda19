//! Where the words of each puzzle in a batch come from: a fixed list, or draws from a pool.

use std::collections::{HashMap, HashSet};

use super::{BlockList, Entry, Language, Notice, Word, WordError};
use crate::random::Random;

/// The words that a request offers.
#[derive(Clone, Debug)]
pub struct Source {
    pub entries: Vec<Entry>,
    pub deal: Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Every puzzle uses every entry.
    All,
    /// Each puzzle draws `pick` entries, or as many as suit it.
    Draw { pick: Option<usize>, repeats: Repeats },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Allowed,
    /// Puzzles take consecutive slices of one shuffle of the pool.
    Never,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SourceError {
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("the list has no usable words; give some, or choose a --theme")]
    Empty,
    #[error("{0} words are more than the limit of {max} in a puzzle; use --pick to draw fewer", max = Supply::MAX_WORDS)]
    TooMany(usize),
    #[error("--pick asks for {pick} words, but only {usable} can be used; pick fewer or add words")]
    PickTooLarge { pick: usize, usable: usize },
    #[error(
        "--no-repeats needs {needed} words for {puzzles} puzzles of {each}, but only {usable} can be used; \
         lower --count or --pick, or add words",
        needed = u128::from(*puzzles) * *each as u128
    )]
    RunsOut { puzzles: u64, each: usize, usable: usize },
}

/// A checked [`Source`].
pub enum Supply {
    List(Vec<Word>),
    Pool(Pool),
}

impl Supply {
    pub const MAX_WORDS: usize = 5000;

    pub fn new(
        source: Source,
        language: Language,
        blocked: &BlockList,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, SourceError> {
        match source.deal {
            Deal::All => Self::spell_all(&source.entries, language, blocked, notices).map(Self::List),
            Deal::Draw { pick: Some(pick), .. } if pick > Self::MAX_WORDS => Err(SourceError::TooMany(pick)),
            Deal::Draw { pick, repeats } => Ok(Self::Pool(Pool {
                entries: source.entries,
                pick,
                repeats,
                language,
                blocked: blocked.clone(),
            })),
        }
    }

    /// Spells every entry, merging those that fill the same cells.
    pub fn spell_all(
        entries: &[Entry],
        language: Language,
        blocked: &BlockList,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Word>, SourceError> {
        let mut words: Vec<Word> = Vec::new();
        let mut positions = HashMap::new();
        for entry in entries {
            let word = Word::new(entry, language)?;
            let position = *positions.entry(word.answer.clone()).or_insert(words.len());
            if let Some(kept) = words.get_mut(position) {
                notices.push(Notice::Merged { repeat: word.text, kept: kept.text.clone() });
                kept.clue = kept.clue.take().or(word.clue);
            } else if position == Self::MAX_WORDS {
                return Err(SourceError::TooMany(entries.len()));
            } else {
                notices.extend(blocked.forbids(&word.text).then(|| Notice::Blocked(word.text.clone())));
                words.push(word);
            }
        }
        if words.is_empty() { Err(SourceError::Empty) } else { Ok(words) }
    }
}

/// Entries to draw from. They are spelled only when drawn, so a pool of millions costs little.
pub struct Pool {
    entries: Vec<Entry>,
    pub pick: Option<usize>,
    pub repeats: Repeats,
    language: Language,
    blocked: BlockList,
}

impl Pool {
    /// The usable words in random order, each once. Blocked words are never among them.
    pub fn shuffled(&self, random: Random) -> impl Iterator<Item = Word> {
        let mut seen = HashSet::new();
        random
            .permutation(self.entries.len())
            .filter_map(|index| Word::new(&self.entries[index], self.language).ok())
            .filter(move |word| !self.blocked.forbids(&word.text) && seen.insert(word.answer.clone()))
    }

    /// Checks that a draw which found `usable` words found enough.
    pub fn check_draw(&self, usable: usize) -> Result<(), SourceError> {
        match self.pick {
            _ if usable == 0 => {
                let first_fault =
                    self.entries.first().and_then(|entry| Word::new(entry, self.language).err());
                Err(first_fault.map_or(SourceError::Empty, SourceError::Word))
            }
            Some(pick) if usable < pick => Err(SourceError::PickTooLarge { pick, usable }),
            _ => Ok(()),
        }
    }

    /// The one of [`Self::slices`] that belongs to a puzzle.
    pub fn slice(slices: &[Vec<Word>], number: u64) -> Result<&[Word], SourceError> {
        let slice = usize::try_from(number).ok().and_then(|number| slices.get(number.checked_sub(1)?));
        slice.map(Vec::as_slice).ok_or(SourceError::Empty)
    }

    /// The words of puzzles 1 to `puzzles`, `each` apiece, with no word in two of them.
    pub fn slices(
        &self,
        seed: &str,
        puzzles: u64,
        each: usize,
        suits: impl Fn(&Word) -> bool,
    ) -> Result<Vec<Vec<Word>>, SourceError> {
        let needed = usize::try_from(puzzles).unwrap_or(usize::MAX).saturating_mul(each);
        let words: Vec<_> =
            self.shuffled(Random::new(seed, "slices", 0)).filter(suits).take(needed).collect();
        if words.len() < needed {
            return Err(SourceError::RunsOut { puzzles, each, usable: words.len() });
        }
        Ok(words.chunks(each.max(1)).map(<[Word]>::to_vec).collect())
    }
}
