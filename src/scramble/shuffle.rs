//! Scrambles a word so that it is no answer and nothing rude, and finds its other answers.

use std::collections::{BTreeSet, HashMap};

use super::real_words;
use crate::random::Random;
use crate::words::{BlockList, Entry, Language, Letter, Word, spell};

/// A word with a fair shuffle all but certainly meets one in this many tries.
const MAX_SHUFFLES: usize = 400;
/// Of this many good shuffles the most jumbled is kept, so that few are a single swap away.
const SHUFFLES_COMPARED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    pub word: Word,
    pub letters: Vec<Letter>,
    /// The other right answers. No blocked word is among them.
    pub also: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" cannot be scrambled: every order of its letters is an answer or a blocked word; remove it")]
pub struct Unscramblable(String);

pub struct Scrambler {
    pub language: Language,
    pub blocked: BlockList,
    /// The answers of the user's own list, by their letters in order of code.
    listed: HashMap<Vec<u32>, Vec<String>>,
}

fn sorted_codes(letters: &[Letter]) -> Vec<u32> {
    let mut codes: Vec<_> = letters.iter().map(|letter| letter.code()).collect();
    codes.sort_unstable();
    codes
}

/// Whether one is the other rearranged.
pub fn same_letters(one: &[Letter], other: &[Letter]) -> bool {
    sorted_codes(one) == sorted_codes(other)
}

/// How many positions hold different letters.
pub fn misplaced(one: &[Letter], other: &[Letter]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a != b).count()
}

impl Scrambler {
    /// Words of `list` count as answers, as do real words when the language may be English.
    pub fn new(list: &[Entry], language: Language, blocked: BlockList) -> Self {
        let mut listed: HashMap<_, Vec<_>> = HashMap::new();
        for letters in list.iter().map(|entry| language.letters(&entry.text)) {
            listed.entry(sorted_codes(&letters)).or_default().push(spell(&letters));
        }
        Self { language, blocked, listed }
    }

    pub fn scramble(&self, word: Word, random: &mut Random) -> Result<Scramble, Unscramblable> {
        let mut answers = self.answers(&word);
        // Starting from the word's own order would let anyone who knows the stream undo the shuffle.
        let mut sorted = word.letters.clone();
        sorted.sort_by_cached_key(Letter::to_string);

        let mut fair = Vec::new();
        for _ in 0..MAX_SHUFFLES {
            let mut letters = sorted.clone();
            random.shuffle(&mut letters);
            let is_answer = letters == word.letters || answers.contains(&spell(&letters));
            if !is_answer && !self.blocked.occurs_in(&letters) {
                fair.push(letters);
            }
            if fair.len() == SHUFFLES_COMPARED {
                break;
            }
        }
        let most_jumbled = fair.into_iter().max_by_key(|letters| misplaced(letters, &word.letters));
        let letters = most_jumbled.ok_or_else(|| Unscramblable(word.text.clone()))?;
        answers.retain(|other| *other != word.answer && !self.blocked.forbids(other));
        Ok(Scramble { word, letters, also: answers.into_iter().collect() })
    }

    /// Every known word that has the same letters as this one, in capitals.
    fn answers(&self, word: &Word) -> BTreeSet<String> {
        let mut answers = BTreeSet::new();
        if self.language.may_be_english() {
            answers.extend(real_words::anagrams(&word.answer).iter().map(|real| real.to_ascii_uppercase()));
        }
        if let Some(listed) = self.listed.get(&sorted_codes(&word.letters)) {
            answers.extend(listed.iter().cloned());
        }
        answers
    }
}
