//! Supplies the words of each puzzle or scramble sheet in a batch: a fixed list, or draws from a pool.

use std::collections::{HashMap, VecDeque};

use super::{
    BlockList, Entry, Language, Lengths, Notice, OtherClue, Pool, Repeats, Selection, Surroundings, Turn,
    Wanted, Word, WordError, WordSpec,
};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SupplyError {
    #[error(transparent)]
    Word(#[from] WordError),
    /// More than one.
    #[error("{} words cannot be used: {}", .0.len(), describe(.0))]
    Words(Vec<Unusable>),
    #[error("the list has no usable words")]
    Empty,
    #[error("no word that can be drawn has {0} letters")]
    NoneOfLength(Lengths),
    #[error("these words have no clues")]
    NoClues,
    /// With the name of the theme, if they are one.
    #[error("no word of {} has a picture", .0.as_ref().map_or("the list".into(), |name| format!("\"{name}\"")))]
    NoPictures(Option<String>),
    #[error("{0} words are more than the limit of {max} in a puzzle", max = Supply::MAX_WORDS)]
    TooMany(usize),
    #[error("each puzzle is to have {pick} words, but only {usable} can be used")]
    PickTooLarge { pick: usize, usable: usize },
    #[error("every puzzle uses all of the words given")]
    ListMustRepeat,
    #[error("only {usable} words can be used, too few for {puzzles} puzzles of {each}")]
    RunsOut { puzzles: u64, each: usize, usable: usize },
    #[error("the words run out at puzzle {0}")]
    RunsOutAt(u64),
}

diagnose! { SupplyError,
    Self::Word(error) => error.diagnosis(),
    Self::Words(words) => {
        let has_own_advice = |word: &&Unusable| {
            matches!(word.fault, WordError::WrongAlphabet(..) | WordError::NoPicture(_) | WordError::BadPicture(..))
        };
        words.iter().find(has_own_advice).map_or(failure!("unusable_words"; "change or remove them"), |word| word.fault.diagnosis())
    },
    Self::Empty => failure!("no_usable_words"; "give some, or choose a ", Theme),
    Self::NoneOfLength(_) => failure!("no_words_of_length"; "widen ", Letters, ", or leave it out"),
    Self::NoClues => failure!("no_clues"; "use a list that has them, or do not ask for clues"),
    Self::NoPictures(_) => failure!("no_pictures"; "choose another ", Theme, ", or give a list a picture column"),
    Self::TooMany(_) => failure!("too_many_words"; "use ", Pick, " to draw fewer"),
    Self::PickTooLarge { .. } => failure!("pick_too_large"; "pick fewer with ", Pick, ", or add words"),
    Self::ListMustRepeat => misuse!("list_must_repeat"; NoRepeats, " needs ", Pick),
    Self::RunsOut { puzzles, each, .. } => {
        let needs = way_out![NoRepeats, " needs ", u128::from(*puzzles) * *each as u128, " words"];
        failure!("words_run_out"; needs, ", so lower ", Count, " or ", Pick, ", or add words")
    },
    Self::RunsOutAt(_) => failure!("dealt_words_run_out"; "lower ", Count, ", add words, or leave out ", NoRepeats),
}

/// A word that cannot go into a puzzle, with its line if it came from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unusable {
    pub line: Option<usize>,
    pub fault: WordError,
}

fn describe(words: &[Unusable]) -> String {
    // A list in the wrong language has a fault on every line, so only the first few are shown.
    const MAX_DESCRIBED: usize = 20;
    let mut parts = Vec::new();
    for Unusable { line, fault } in words.iter().take(MAX_DESCRIBED) {
        parts.push(match line {
            Some(line) => format!("line {line}: {fault}"),
            None => fault.to_string(),
        });
    }
    if words.len() > MAX_DESCRIBED {
        parts.push(format!("and {} more", words.len() - MAX_DESCRIBED));
    }
    parts.join("; ")
}

/// A checked [`WordSpec`].
pub enum Supply {
    /// Every puzzle uses all of these.
    Fixed(Vec<Word>),
    /// Each puzzle makes its own draw.
    Drawn(Pool),
    Dealt(Dealt),
}

/// A list for each of a pool's puzzles, with no word in two of them.
pub struct Dealt {
    lists: Vec<Vec<Word>>,
    /// For each list, the word that was dealt to be its finale, if one was.
    spares: Vec<Option<Word>>,
    turn: Turn,
}

/// What each puzzle of a deal gets.
#[derive(Clone, Copy)]
pub struct Share {
    pub words: usize,
    /// How many sayings there are, if each puzzle needs one. The puzzles after that get a spare word instead.
    pub sayings: Option<usize>,
}

impl Dealt {
    pub fn first(&self) -> &[Word] {
        self.lists.first().map_or(&[], Vec::as_slice)
    }

    /// Each list, with its spare word.
    pub fn iter(&self) -> impl Iterator<Item = (&[Word], Option<&Word>)> {
        self.lists.iter().map(Vec::as_slice).zip(self.spares.iter().map(Option::as_ref))
    }
}

/// What the supply offers one puzzle.
pub enum Offer<'a> {
    Exactly(&'a [Word]),
    DrawFrom(&'a Pool),
}

impl Supply {
    pub const MAX_WORDS: usize = Selection::MAX_WORDS;

    /// Checks the spec. The caller follows this with [`Self::deal`], which needs to know the kind of puzzle.
    pub fn new(spec: WordSpec, blocked: &BlockList, notices: &mut Vec<Notice>) -> Result<Self, SupplyError> {
        let language = spec.language();
        if !spec.is_pool() {
            if spec.repeats == Repeats::Never {
                return Err(SupplyError::ListMustRepeat);
            }
            return Self::spell_all(&spec.list.entries, language, blocked, notices).map(Self::Fixed);
        }
        if let Some(pick) = spec.pick
            && pick > Self::MAX_WORDS
        {
            return Err(SupplyError::TooMany(pick));
        }
        if let Some(lengths) = spec.lengths.filter(|_| spec.list.entries.is_empty()) {
            return Err(SupplyError::NoneOfLength(lengths));
        }
        Ok(Self::Drawn(Pool::new(spec, blocked)))
    }

    /// Deals out a pool whose words may not repeat, to puzzles 1 to `puzzles`. Any other supply stays as it is.
    pub fn deal(
        self,
        seed: &str,
        puzzles: u64,
        surroundings: &Surroundings,
        share: impl FnOnce(&Pool) -> Share,
        suits: impl Fn(&Word) -> bool,
    ) -> Result<Self, SupplyError> {
        let pool = match self {
            Self::Drawn(pool) if pool.repeats == Repeats::Never => pool,
            other => return Ok(other),
        };
        let puzzles = pool.turn.count_up_to(puzzles);
        let Share { words: each, sayings } = share(&pool);
        let needed = usize::try_from(puzzles).unwrap_or(usize::MAX).saturating_mul(each);
        let mut unseen = pool.shuffled(Random::new(seed, "slices", 0)).filter(suits);
        let mut words: VecDeque<Word> = unseen.by_ref().take(needed).collect();
        if words.len() < needed {
            return Err(SupplyError::RunsOut { puzzles, each, usable: words.len() });
        }
        let (mut lists, mut spares) = (Vec::new(), Vec::new());
        for position in 0..needed / each.max(1) {
            let has_spare = sayings.is_some_and(|sayings| position >= sayings);
            let wanted = each + usize::from(has_spare);
            let mut selection = Selection::new(surroundings);
            let mut offers = std::iter::from_fn(|| words.pop_front().or_else(|| unseen.next()));
            // A word that clashes here is offered first to the next puzzle, so that such words do not pile up.
            for word in selection.fill(&mut offers, Wanted::words(wanted)).into_iter().rev() {
                words.push_front(word);
            }
            let mut list = selection.into_words();
            if list.len() < wanted {
                let usable = position * each + spares.iter().flatten().count() + list.len();
                return Err(SupplyError::RunsOut { puzzles, each: each + 1, usable });
            }
            let longest = (0..list.len()).max_by_key(|&index| list[index].length());
            spares.push(longest.filter(|_| has_spare).map(|index| list.remove(index)));
            lists.push(list);
        }
        Ok(Self::Dealt(Dealt { lists, spares, turn: pool.turn }))
    }

    /// As [`Self::deal`], for puzzles that need more of their words than a count. `choose` takes one puzzle's from the
    /// offers, and gives back with them those that it passed over.
    pub fn deal_by(
        self,
        seed: &str,
        puzzles: u64,
        choose: impl Fn(&mut dyn Iterator<Item = Word>) -> Option<(Vec<Word>, Vec<Word>)>,
    ) -> Result<Self, SupplyError> {
        let pool = match self {
            Self::Drawn(pool) if pool.repeats == Repeats::Never => pool,
            other => return Ok(other),
        };
        let mut unseen = pool.shuffled(Random::new(seed, "slices", 0));
        let mut waiting = VecDeque::new();
        let mut lists = Vec::new();
        for number in (pool.turn.first_number()..=puzzles).filter(|&number| pool.turn.takes(number)) {
            let mut offers = std::iter::from_fn(|| waiting.pop_front().or_else(|| unseen.next()));
            let (list, passed_over) = choose(&mut offers).ok_or(SupplyError::RunsOutAt(number))?;
            passed_over.into_iter().rev().for_each(|word| waiting.push_front(word));
            lists.push(list);
        }
        Ok(Self::Dealt(Dealt { spares: vec![None; lists.len()], lists, turn: pool.turn }))
    }

    /// The words for puzzle `number`, counted from 1.
    pub fn offer(&self, number: u64) -> Result<Offer<'_>, SupplyError> {
        match self {
            Self::Fixed(words) => Ok(Offer::Exactly(words)),
            Self::Drawn(pool) => Ok(Offer::DrawFrom(pool)),
            Self::Dealt(Dealt { lists, turn, .. }) => {
                Ok(Offer::Exactly(turn.item_for(number, lists).ok_or(SupplyError::Empty)?))
            }
        }
    }

    /// Spells every entry, merging those that fill the same cells.
    pub fn spell_all(
        entries: &[Entry],
        language: Language,
        blocked: &BlockList,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Word>, SupplyError> {
        let mut words: Vec<Word> = Vec::new();
        let mut positions: HashMap<String, usize> = HashMap::new();
        let mut faults = Vec::new();
        for entry in entries {
            let word = match Word::new(entry, language) {
                Ok(word) => word,
                Err(fault) => {
                    faults.push(Unusable { line: None, fault });
                    continue;
                }
            };
            if let Some(&position) = positions.get(&word.answer) {
                let after = Some(words.len());
                let kept = &mut words[position];
                if word.is_number() && kept.clue.is_some() && word.clue.is_some() && word.clue != kept.clue {
                    let clue = word.clue.as_deref().unwrap_or_default().to_owned();
                    if kept.more_clues.iter().all(|other| other.clue != clue) {
                        kept.more_clues.push(OtherClue { clue, after });
                    }
                    continue;
                }
                if language.differ_by_accents(word.hidden_text(), kept.hidden_text()) {
                    notices.push(Notice::AccentTwin { left_out: word.text, kept: kept.text.clone() });
                    continue;
                }
                notices.push(Notice::Merged { repeat: word.text, kept: kept.text.clone() });
                if kept.clue.is_none() {
                    (kept.clue, kept.credit) = (word.clue, word.credit);
                }
                kept.picture = kept.picture.take().or(word.picture);
                continue;
            }
            if words.len() == Self::MAX_WORDS {
                return Err(SupplyError::TooMany(entries.len()));
            }
            if blocked.forbids(&word.text) {
                notices.push(Notice::Blocked(word.text.clone()));
            }
            positions.insert(word.answer.clone(), words.len());
            words.push(word);
        }
        match faults.len() {
            0 if words.is_empty() => Err(SupplyError::Empty),
            0 => Ok(words),
            1 => Err(faults.remove(0).fault.into()),
            _ => Err(SupplyError::Words(faults)),
        }
    }
}

impl WordSpec {
    /// Takes the words that have no clue out of a pool, and says how many there were. A fixed list stays
    /// whole, since no word that the user asked for is ever dropped.
    pub fn drop_unclued(&mut self) -> Result<usize, SupplyError> {
        if !self.is_pool() {
            return Ok(0);
        }
        let mut dropped = 0;
        for list in self.lists_mut() {
            let offered = list.entries.len();
            list.entries.keep_clued();
            if list.entries.is_empty() {
                return Err(SupplyError::NoClues);
            }
            dropped += offered - list.entries.len();
        }
        Ok(dropped)
    }
}

impl Pool {
    /// Checks that a draw which found `usable` words found enough.
    pub fn check_draw(&self, usable: usize) -> Result<(), SupplyError> {
        if usable == 0 {
            return Err(self.first_fault().map_or(SupplyError::Empty, SupplyError::Word));
        }
        match self.pick {
            Some(pick) if usable < pick => Err(SupplyError::PickTooLarge { pick, usable }),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const PETS: [&str; 6] = ["cat", "dog", "hen", "rat", "fish", "pony"];

    fn supply(spec: WordSpec, puzzles: u64) -> Result<Supply, SupplyError> {
        let blocked = spec.block_list();
        Supply::new(spec, &blocked, &mut Vec::new())?.deal(
            "1",
            puzzles,
            &Surroundings::new(Language::default(), None),
            |_| Share { words: 2, sayings: None },
            |_| true,
        )
    }

    fn without_repeats() -> WordSpec {
        WordSpec { pick: Some(2), repeats: Repeats::Never, ..WordSpec::of_words(PETS) }
    }

    #[test]
    fn a_pool_without_repeats_gives_each_word_to_one_puzzle() {
        let supply = supply(without_repeats(), 3).unwrap();
        let mut seen = HashSet::new();
        for number in 1..=3 {
            let Ok(Offer::Exactly(words)) = supply.offer(number) else { panic!("nothing was dealt") };
            seen.extend(words.iter().map(|word| word.text.clone()));
        }
        assert_eq!(seen, HashSet::from(PETS.map(String::from)));
    }

    #[test]
    fn a_pool_that_would_run_out_is_refused_before_the_first_puzzle() {
        let expected = SupplyError::RunsOut { puzzles: 4, each: 2, usable: 6 };
        assert_eq!(supply(without_repeats(), 4).err(), Some(expected));
    }

    #[test]
    fn a_fixed_list_cannot_avoid_repeats() {
        let spec = WordSpec { pick: None, ..without_repeats() };
        assert_eq!(supply(spec, 2).err(), Some(SupplyError::ListMustRepeat));
    }
}
