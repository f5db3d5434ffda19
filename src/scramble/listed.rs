//! Finds the words of a list by their length, and by their letters in any order.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::words::{Entries, Entry, Language, Letter};

pub struct Listed {
    pub entries: Entries,
    language: Language,
    by_length: Arc<FxHashMap<usize, SameLength>>,
}

/// The words that have one number of letters.
#[derive(Default)]
struct SameLength {
    positions: Vec<usize>,
    /// In the order of their hashes. They are spelt when first asked for, since a game needs few of the lengths.
    spelt: OnceLock<Vec<Spelt>>,
}

struct Spelt {
    hash: u64,
    position: usize,
    letters: Box<[Letter]>,
}

impl Listed {
    pub fn new(entries: Entries, language: Language) -> Self {
        let by_length = entries.derived(language, |entries| {
            let mut by_length: FxHashMap<usize, SameLength> = FxHashMap::default();
            for (position, entry) in entries.iter().enumerate() {
                by_length.entry(language.length(&entry.text)).or_default().positions.push(position);
            }
            Arc::new(by_length)
        });
        Self { entries, language, by_length }
    }

    /// The positions of the entries that have so many letters, in order.
    pub fn of_length(&self, length: usize) -> impl ExactSizeIterator<Item = usize> {
        self.by_length.get(&length).map_or(&[][..], |words| &words.positions).iter().copied()
    }

    /// The entries that have just these letters, in the order of the list, each with its own spelling.
    pub fn anagrams(&self, letters: &[Letter]) -> impl Iterator<Item = (&Entry, &[Letter])> {
        let spelt = match self.by_length.get(&letters.len()) {
            Some(words) => words.spelt.get_or_init(|| self.spell(&words.positions)).as_slice(),
            None => &[],
        };
        let hash = hash_in_any_order(letters);
        let first = spelt.partition_point(|word| word.hash < hash);
        spelt[first..]
            .iter()
            .take_while(move |word| word.hash == hash)
            .filter(move |word| same_letters(&word.letters, letters))
            .map(|word| (&self.entries[word.position], &*word.letters))
    }

    fn spell(&self, positions: &[usize]) -> Vec<Spelt> {
        let spell = |&position: &usize| {
            let letters = self.language.letters(&self.entries[position].text);
            Spelt { hash: hash_in_any_order(&letters), position, letters: letters.into() }
        };
        let mut spelt = Vec::from_iter(positions.iter().map(spell));
        spelt.sort_unstable_by_key(|word| (word.hash, word.position));
        spelt
    }
}

fn hash_in_any_order(letters: &[Letter]) -> u64 {
    /// Any large odd number would do. Without the power, AD would have the sum of BC.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    let hash =
        |letter: &Letter| u64::from(letter.code()).wrapping_mul(SPREAD).rotate_left(32).wrapping_pow(2);
    letters.iter().map(hash).fold(0, u64::wrapping_add)
}

/// Whether one is the other rearranged.
pub fn same_letters(one: &[Letter], other: &[Letter]) -> bool {
    let sorted_codes = |letters: &[Letter]| {
        let mut codes = Vec::from_iter(letters.iter().map(|letter| letter.code()));
        codes.sort_unstable();
        codes
    };
    one == other || sorted_codes(one) == sorted_codes(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_by_their_cells_in_each_language() {
        let entries: Entries = ["rijk", "k-rij", "jirk", "ijs", "kris"].map(Entry::new).into_iter().collect();
        let found = |language: Language| {
            let listed = Listed::new(entries.clone(), language);
            let letters = language.letters("rijk");
            let anagrams = Vec::from_iter(listed.anagrams(&letters).map(|(entry, _)| entry.text.as_str()));
            (Vec::from_iter(listed.of_length(3)), anagrams.join(" "))
        };
        assert_eq!(found(Language::default()), (vec![3], "rijk k-rij jirk".into()));
        assert_eq!(found("nl".parse().unwrap()), (vec![0, 1], "rijk k-rij".into()));
    }
}
