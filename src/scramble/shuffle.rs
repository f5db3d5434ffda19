//! Scrambles a word so that it is no answer and nothing rude, and finds its other answers.

use std::collections::BTreeSet;
use std::ops::Range;

use super::listed::{Listed, same_letters};
use super::{Pattern, SheetDifficulty};
use crate::random::Random;
use crate::words::{BlockList, Entries, Entry, Language, Letter, Word, real_words, spell};

/// A word with a fair shuffle all but certainly meets one in this many tries.
const MAX_SHUFFLES: usize = 400;
/// Of this many good shuffles the most jumbled is kept, so that few are a single swap away.
const SHUFFLES_COMPARED: usize = 3;
const HARD_SHUFFLES_COMPARED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    pub word: Word,
    pub letters: Vec<Letter>,
    /// The other right answers. No blocked word is among them.
    pub also: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" cannot be scrambled: every order of its letters is an answer or a blocked word")]
pub struct Unscramblable(String);

diagnose!(Unscramblable, _ => failure!("unscramblable"; "remove it"));

pub struct Scrambler {
    pub language: Language,
    pub blocked: BlockList,
    /// The user's own list.
    pub(super) listed: Listed,
}

/// The letters without any final forms.
pub fn ordinary(letters: &[Letter]) -> Vec<Letter> {
    letters.iter().map(|letter| letter.ordinary()).collect()
}

/// How many positions hold different letters.
pub fn misplaced(one: &[Letter], other: &[Letter]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a != b).count()
}

impl Scrambler {
    /// Words of `list` count as answers, as do real words when the language may be English.
    pub fn new(list: &[Entry], language: Language, blocked: BlockList) -> Self {
        Self::sharing(list.to_vec().into(), language, blocked)
    }

    /// As [`Self::new`], without copying a list that may be large.
    pub fn sharing(list: Entries, language: Language, blocked: BlockList) -> Self {
        Self { language, blocked, listed: Listed::new(list, language) }
    }

    /// Mixes all of the word's letters together, as the timed game shows them.
    pub fn scramble(&self, word: Word, random: &mut Random) -> Result<Scramble, Unscramblable> {
        let shuffles =
            self.fair_shuffles(&word, &Pattern::unbroken(word.length()).words(), SHUFFLES_COMPARED, random);
        let most_jumbled = shuffles.into_iter().max_by_key(|letters| misplaced(letters, &word.letters));
        let letters = most_jumbled.ok_or_else(|| Unscramblable(word.text.clone()))?;
        Ok(Scramble { also: self.anagrams(&word), word, letters })
    }

    /// Mixes each word of a phrase apart, since the blanks on a sheet show where the words end.
    pub fn scramble_for_sheet(
        &self,
        word: Word,
        difficulty: SheetDifficulty,
        random: &mut Random,
    ) -> Result<Scramble, Unscramblable> {
        let parts = self.pattern(&word).words();
        let mut shuffles = match difficulty {
            SheetDifficulty::Easy => {
                let after_first_letters: Vec<_> = parts.iter().map(|part| part.start + 1..part.end).collect();
                self.fair_shuffles(&word, &after_first_letters, 1, random)
            }
            SheetDifficulty::Medium => self.fair_shuffles(&word, &parts, SHUFFLES_COMPARED, random),
            SheetDifficulty::Hard => self.fair_shuffles(&word, &parts, HARD_SHUFFLES_COMPARED, random),
        };
        if shuffles.is_empty() {
            // ZOO has no other order that starts with Z.
            shuffles = self.fair_shuffles(&word, &parts, 1, random);
        }
        let jumble = |letters: &Vec<Letter>| {
            let has_new_start = letters.first() != word.letters.first();
            let pairs_kept =
                letters.windows(2).filter(|&pair| word.letters.windows(2).any(|own| own == pair)).count();
            let reads_backwards = letters.iter().eq(word.letters.iter().rev());
            (!reads_backwards, has_new_start, misplaced(letters, &word.letters).saturating_sub(pairs_kept))
        };
        let letters =
            shuffles.into_iter().max_by_key(jumble).ok_or_else(|| Unscramblable(word.text.clone()))?;
        Ok(Scramble { also: self.other_answers(&word), word, letters })
    }

    /// Whether the word can go on a sheet.
    pub fn can_scramble(&self, word: &Word) -> bool {
        !self.fair_shuffles(word, &self.pattern(word).words(), 1, &mut Random::new("", "trial", 0)).is_empty()
    }

    /// What else would rightly fill the word's blanks on a sheet. Nothing else fits those of "it's" or "el perro".
    pub fn other_answers(&self, word: &Word) -> Vec<String> {
        if self.pattern(word).is_unbroken() { self.anagrams(word) } else { Vec::new() }
    }

    /// Whether no other word has its letters, not even a blocked one that a solver might hit upon.
    pub fn has_one_solution(&self, word: &Word) -> bool {
        self.answers(word).iter().all(|answer| *answer == word.answer)
    }

    fn pattern(&self, word: &Word) -> Pattern {
        Pattern::of(word.hidden_text(), word.length(), self.language)
    }

    /// Up to `wanted` orders that are no answer and nothing rude. Letters move only within each of `parts`.
    fn fair_shuffles(
        &self,
        word: &Word,
        parts: &[Range<usize>],
        wanted: usize,
        random: &mut Random,
    ) -> Vec<Vec<Letter>> {
        let answers = self.answers(word);
        let solution = ordinary(&word.letters);
        // Starting from the word's own order would let anyone who knows the stream undo the shuffle.
        let mut sorted = word.letters.clone();
        for part in parts {
            sorted[part.clone()]
                .sort_by(|one, other| one.with_text(|one| other.with_text(|other| one.cmp(other))));
        }
        let mut fair = Vec::new();
        for _ in 0..MAX_SHUFFLES {
            let mut letters = sorted.clone();
            for part in parts {
                random.shuffle(&mut letters[part.clone()]);
            }
            let shown = ordinary(&letters);
            let is_answer = shown == solution || answers.contains(&spell(&letters));
            let is_rude =
                || self.blocked.occurs_in(&letters) || (shown != letters && self.blocked.occurs_in(&shown));
            let leaves_a_word =
                parts.iter().any(|part| is_left_whole(&letters[part.clone()], &word.letters[part.clone()]));
            if !is_answer && !leaves_a_word && !is_rude() {
                fair.push(letters);
            }
            if fair.len() == wanted {
                break;
            }
        }
        fair
    }

    /// The other words with the same letters, apart from blocked ones.
    fn anagrams(&self, word: &Word) -> Vec<String> {
        let answers = self.answers(word).into_iter();
        answers.filter(|other| *other != word.answer && !self.blocked.forbids(other)).collect()
    }

    /// Every known word that has the same letters as this one, in capitals.
    fn answers(&self, word: &Word) -> BTreeSet<String> {
        let mut answers = BTreeSet::new();
        if self.language.may_be_english() {
            answers.extend(real_words::anagrams(&word.answer).iter().map(|real| real.to_ascii_uppercase()));
            // The tiles SH, I and P cannot spell HIPS.
            if !self.language.graphemes().is_empty() {
                answers.retain(|real| same_letters(&self.language.letters(real), &word.letters));
            }
        }
        answers.extend(self.listed.anagrams(&word.letters).map(|(_, letters)| spell(letters)));
        answers
    }
}

/// Whether a word of a phrase is in its own order, although it has another.
fn is_left_whole(shuffled: &[Letter], own: &[Letter]) -> bool {
    shuffled == own && own.iter().any(|&letter| letter != own[0])
}
