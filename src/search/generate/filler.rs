//! The letters that fill the cells around the words.
//!
//! Filler must not show where the words are. Each alphabet has the share of it that it has of the words, so a
//! list with one Greek letter gets a few Greek letters. Within an alphabet, letters follow its frequencies.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use crate::random::Random;
use crate::words::{Language, Letter, Word};

pub struct Filler {
    pub alphabet: Vec<Letter>,
    /// Each letter, as many times as its frequency asks.
    bag: Vec<Letter>,
}

/// Frequencies are shares of this.
const WHOLE: usize = 10_000;
/// A letter is in the bag once for so many shares, and at least once.
const SHARE_PER_TILE: usize = 4;
/// A letter beyond A to Z that is in the words has at least this share, so that even a small grid has it elsewhere.
const LEAST_SHARE: usize = 200;
/// What all such letters may be given between them on that account.
const LEAST_SHARES_IN_ALL: usize = 1500;
/// The random stream makes this many draws in one step.
const DRAWN_AT_ONCE: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    Digits,
    /// That of the language which was named.
    Of(Language),
    /// A script, by the language that stands for it. The words may be in any language that is written in it.
    ScriptOf(Language),
    /// The everyday letters of another script, with spaces between them.
    Listed(&'static str),
    /// A script of which only the words' own letters are known.
    Unknown,
}

/// A number for each letter, in the order in which they were first met.
#[derive(Default)]
pub struct Tally {
    pub letters: Vec<(Letter, usize)>,
    positions: FxHashMap<Letter, usize>,
}

impl Tally {
    /// Adds to a letter's number, and returns its position.
    pub fn add(&mut self, letter: Letter, amount: usize) -> usize {
        let position = *self.positions.entry(letter).or_insert(self.letters.len());
        match self.letters.get_mut(position) {
            Some((_, number)) => *number += amount,
            None => self.letters.push((letter, amount)),
        }
        position
    }
}

impl Filler {
    /// `used` has each letter of the words, with how often it occurs in them.
    pub fn new(used: &[(Letter, usize)], words: &[Word], language: Language) -> Self {
        let total: usize = used.iter().map(|&(_, count)| count).sum();
        let groups = Vec::from_iter(language.graphemes().groups().iter().map(|group| Letter::new(group)));
        let (used_groups, used): (Vec<_>, Vec<_>) =
            used.iter().partition(|(letter, _)| groups.contains(letter));
        let used: &[(Letter, usize)] = &used;
        let alphabets: Vec<Alphabet> =
            used.iter().map(|&(letter, _)| Alphabet::of(letter, language)).collect();

        let mut shares = Tally::default();
        for (index, &alphabet) in alphabets.iter().enumerate() {
            if alphabets[..index].contains(&alphabet) {
                continue;
            }
            let own = used.iter().zip(&alphabets).filter(|&(_, &other)| other == alphabet);
            let own: Vec<(Letter, usize)> = own.map(|(&letter, _)| letter).collect();
            let count: usize = own.iter().map(|&(_, count)| count).sum();
            for (letter, frequency) in alphabet.frequencies(&own) {
                shares.add(letter, frequency * share_of(count, total) / WHOLE);
            }
        }
        // A letter that is common in the words but rare in the language, such as Ñ, would mark the answers.
        let is_beyond_a_to_z = |letter: Letter| letter.with_text(|text| !text.is_ascii());
        let beyond = used.iter().filter(|&&(letter, _)| is_beyond_a_to_z(letter)).count();
        let least = LEAST_SHARE.min(LEAST_SHARES_IN_ALL / beyond.max(1));
        // A group would mark the answers even more, so it is as common in the filler as it is in them.
        // One that is a whole word, as EAR may be, would be a second copy of it.
        for &group in groups.iter().filter(|group| words.iter().all(|word| word.answer != group.to_string()))
        {
            let count =
                used_groups.iter().find(|(letter, _)| *letter == group).map_or(0, |&(_, count)| count);
            shares
                .add(group, share_of(count, total).max(LEAST_SHARE.min(LEAST_SHARES_IN_ALL / groups.len())));
        }
        for &(letter, count) in used {
            let position = shares.add(letter, 0);
            let (_, share) = &mut shares.letters[position];
            *share = (*share).max(share_of(count, total) / 3).max(if is_beyond_a_to_z(letter) {
                least
            } else {
                0
            });
        }
        let mut bag = Vec::with_capacity(2 * WHOLE / SHARE_PER_TILE);
        for &(letter, share) in &shares.letters {
            bag.resize(bag.len() + (share / SHARE_PER_TILE).max(1), letter);
        }
        Self { bag, alphabet: shares.letters.into_iter().map(|(letter, _)| letter).collect() }
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> Option<Letter> {
        random.pick(&self.bag).copied()
    }

    /// Gives a letter to each empty slot that is `inside`.
    pub fn fill(&self, slots: &mut [Option<Letter>], inside: &[bool], random: &mut Random) {
        // Drawing for every slot is cheaper than branching on which need it.
        for (slots, inside) in slots.chunks_mut(DRAWN_AT_ONCE).zip(inside.chunks(DRAWN_AT_ONCE)) {
            let Some(drawn) = random.pick_many::<Letter, DRAWN_AT_ONCE>(&self.bag) else { return };
            for ((slot, &inside), &letter) in slots.iter_mut().zip(inside).zip(&drawn) {
                *slot = select_unpredictable(slot.is_none() & inside, Some(letter), *slot);
            }
        }
    }
}

/// The product passes 32 bits for a long list, which is all that `usize` has on some targets.
fn share_of(count: usize, total: usize) -> usize {
    (count as u64 * WHOLE as u64 / total as u64) as usize
}

impl Alphabet {
    fn of(letter: Letter, language: Language) -> Self {
        if letter.is_digit() {
            return Self::Digits;
        }
        if language.writes(letter) {
            return Self::Of(language);
        }
        if let Some(language) = Language::FOR_SCRIPTS.into_iter().find(|it| it.script_has(letter)) {
            return Self::ScriptOf(language);
        }
        Language::everyday_letters_beside(letter).map_or(Self::Unknown, Self::Listed)
    }

    /// Its letters, with their shares of [`WHOLE`]. `used` counts those that are in the words.
    fn frequencies(self, used: &[(Letter, usize)]) -> Vec<(Letter, usize)> {
        match self {
            Self::Digits => ('0'..='9').map(|digit| (digit.into(), WHOLE / 10)).collect(),
            Self::Of(language) => language.frequencies().collect(),
            Self::ScriptOf(language) => shared_frequencies(language, used),
            Self::Listed(letters) => {
                let share = WHOLE / letters.split_whitespace().count();
                letters.split_whitespace().map(|letter| (Letter::new(letter), share)).collect()
            }
            Self::Unknown => {
                let total = used.iter().map(|&(_, count)| count).sum();
                used.iter().map(|&(letter, count)| (letter, share_of(count, total))).collect()
            }
        }
    }
}

/// The frequencies of a script, without the letters that the words' own language may lack: Ukrainian has no Ы.
fn shared_frequencies(language: Language, used: &[(Letter, usize)]) -> Vec<(Letter, usize)> {
    let Some(letters) = language.letters_sure_to_go_with(&Vec::from_iter(used.iter().map(|&(it, _)| it)))
    else {
        return language.frequencies().collect();
    };
    let known: Vec<(Letter, usize)> = language.frequencies().collect();
    let total: usize = used.iter().map(|&(_, count)| count).sum();
    let number_of =
        |letter, numbers: &[(Letter, usize)]| numbers.iter().find(|it| it.0 == letter).map(|it| it.1);
    // A letter that the table lacks is taken to be as common as it is in the words, or else rather rare.
    let frequency = |letter| {
        let in_words = number_of(letter, used).map(|count| share_of(count, total));
        number_of(letter, &known).or(in_words).unwrap_or(LEAST_SHARE)
    };
    let sum = letters.iter().copied().map(frequency).sum();
    letters.into_iter().map(|letter| (letter, share_of(frequency(letter), sum))).collect()
}
