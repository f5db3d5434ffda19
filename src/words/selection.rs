//! Chooses the words of one puzzle so that none gives another away. Only the words that are offered are looked at.

use super::{Language, Prose, Word, spell};

/// A choice looks at so many words for each that it wants, and at least at [`MIN_OFFERS`], before it settles for less.
const OFFERS_PER_WORD: usize = 4;
const MIN_OFFERS: usize = 400;
/// The most words among which the least harmful choice is searched for. The work grows with their square.
const MAX_TRADED: usize = 500;
/// How many times each of those words may be swapped for a spare one.
const TRADING_ROUNDS: usize = 30;

// What it costs to have a word in a puzzle, from the least harmful.
/// A clue holds it, and must be shown with a blank.
const IN_CLUE: usize = 1;
const IN_TITLE: usize = 100;
/// Another word, or the message, holds it.
const IN_ANSWER: usize = 10_000;

/// A word or a message, made ready to be compared with many others.
#[derive(Clone, Debug)]
pub struct Candidate {
    word: Word,
    text: Prose,
    clue: Option<Prose>,
    /// A bit for each byte of the answer. It shows at once that most words cannot be inside another.
    bytes: u64,
    /// A bit for each two characters that are neighbours in the answer, in either order.
    pairs: u64,
    /// The pairs that any word which holds this one has too.
    needed_pairs: u64,
}

impl Candidate {
    pub fn new(word: Word, language: Language) -> Self {
        let characters = || word.answer.chars().map(u64::from);
        let neighbours = characters().zip(characters().skip(1));
        let pairs = neighbours.fold(0, |bits, (one, next)| bits | 1 << (one * next % 61));
        // A word that is turned round gets new neighbours if a letter, such as IJ, has several characters.
        let needed_pairs = if characters().count() == word.length() { pairs } else { 0 };
        Self {
            pairs,
            needed_pairs,
            text: Prose::new(word.hidden_text(), language),
            clue: word.clue.as_deref().map(|clue| Prose::new(clue, language)),
            bytes: word.answer.bytes().fold(0, |bits, byte| bits | 1 << (byte % 64)),
            word,
        }
    }

    pub fn word(&self) -> &Word {
        &self.word
    }

    pub fn into_word(self) -> Word {
        self.word
    }

    /// Whether either gives the other away.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.cost_with(other) > 0
    }

    fn cost_with(&self, other: &Self) -> usize {
        self.cost_to(other) + other.cost_to(self)
    }

    #[inline]
    fn cost_to(&self, other: &Self) -> usize {
        let may_hold = (other.bytes & !self.bytes) | (other.needed_pairs & !self.pairs) == 0;
        if (may_hold && self.holds(&other.word)) || self.text.gives_away(&other.text) {
            IN_ANSWER
        } else if self.clue.as_ref().is_some_and(|clue| clue.gives_away(&other.text)) {
            IN_CLUE
        } else {
            0
        }
    }

    /// Whether its letters spell the other word from either end, as those of CUPCAKE spell CAKE.
    fn holds(&self, inner: &Word) -> bool {
        let backwards = || spell(&Vec::from_iter(inner.letters.iter().rev().copied()));
        self.word.answer.contains(&inner.answer) || self.word.answer.contains(&backwards())
    }
}

/// What a puzzle has before any word is drawn.
#[derive(Clone, Debug)]
pub struct Surroundings {
    language: Language,
    title: Option<Prose>,
    /// Secret words, and the message.
    answers: Vec<Candidate>,
}

impl Surroundings {
    pub fn new(language: Language, title: Option<&str>) -> Self {
        Self { language, title: title.map(|title| Prose::new(title, language)), answers: Vec::new() }
    }

    pub fn with(mut self, answers: impl IntoIterator<Item = Word>) -> Self {
        self.answers.extend(answers.into_iter().map(|word| Candidate::new(word, self.language)));
        self
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn admits(&self, candidate: &Candidate) -> bool {
        self.cost_of(candidate) == 0
    }

    fn cost_of(&self, candidate: &Candidate) -> usize {
        let is_in_title = self.title.as_ref().is_some_and(|title| title.gives_away(&candidate.text));
        let title_cost = if is_in_title { IN_TITLE } else { 0 };
        title_cost + self.answers.iter().map(|answer| answer.cost_with(candidate)).sum::<usize>()
    }
}

/// How much a choice is to take. It has enough when it has both.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub words: usize,
    pub letters: usize,
}

impl Wanted {
    pub fn words(words: usize) -> Self {
        Self { words, letters: 0 }
    }
}

/// The words that one puzzle has so far.
pub struct Selection<'a> {
    surroundings: &'a Surroundings,
    chosen: Vec<Candidate>,
    letters: usize,
}

impl<'a> Selection<'a> {
    pub const MAX_WORDS: usize = 5000;

    pub fn new(surroundings: &'a Surroundings) -> Self {
        Self { surroundings, chosen: Vec::new(), letters: 0 }
    }

    /// Takes the first offers that clash with nothing. If those are too few, it takes the least harmful of the rest,
    /// so it is short only when the offers run out. It returns those that it looked at and did not take.
    pub fn fill(&mut self, offers: &mut impl Iterator<Item = Word>, wanted: Wanted) -> Vec<Word> {
        let mut passed_over = Vec::new();
        let may_pass_over = |chosen: usize| MIN_OFFERS.max(OFFERS_PER_WORD * chosen);
        while !self.has(wanted) && passed_over.len() < may_pass_over(self.chosen.len()) {
            let Some(candidate) = offers.next().map(|word| self.candidate(word)) else { break };
            if self.admits(&candidate) { self.push(candidate) } else { passed_over.push(candidate) }
        }
        if !self.has(wanted) {
            passed_over.sort_by_cached_key(|candidate| std::cmp::Reverse(self.cost_of(candidate, None)));
            while !self.has(wanted)
                && let Some(next) =
                    passed_over.pop().or_else(|| offers.next().map(|word| self.candidate(word)))
            {
                self.push(next);
            }
            self.trade_with(&mut passed_over);
        }
        passed_over.into_iter().map(|candidate| candidate.word).collect()
    }

    /// Takes a word if it clashes with nothing, and says whether it did.
    pub fn try_add(&mut self, word: &Word) -> bool {
        let candidate = self.candidate(word.clone());
        let is_admitted = self.admits(&candidate);
        if is_admitted {
            self.push(candidate);
        }
        is_admitted
    }

    /// Puts a word in the place of another, unless it would give more away.
    pub fn try_replace(&mut self, position: usize, word: Word) {
        let candidate = self.candidate(word);
        let cost = self.cost_of(&candidate, Some(position));
        if cost == 0 || cost <= self.cost_of(&self.chosen[position], Some(position)) {
            self.letters = self.letters + candidate.word.length() - self.chosen[position].word.length();
            self.chosen[position] = candidate;
        }
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.chosen.iter().map(|candidate| &candidate.word)
    }

    pub fn letter_count(&self) -> usize {
        self.letters
    }

    pub fn into_words(self) -> Vec<Word> {
        self.chosen.into_iter().map(|candidate| candidate.word).collect()
    }

    fn candidate(&self, word: Word) -> Candidate {
        Candidate::new(word, self.surroundings.language)
    }

    fn has(&self, wanted: Wanted) -> bool {
        let count = self.chosen.len();
        count >= Self::MAX_WORDS || (count >= wanted.words && self.letters >= wanted.letters)
    }

    fn push(&mut self, candidate: Candidate) {
        self.letters += candidate.word.length();
        self.chosen.push(candidate);
    }

    fn admits(&self, candidate: &Candidate) -> bool {
        self.surroundings.admits(candidate) && !self.chosen.iter().any(|other| other.clashes_with(candidate))
    }

    /// What a word costs beside those that are chosen, but for the one that it is to replace.
    fn cost_of(&self, candidate: &Candidate, replaced: Option<usize>) -> usize {
        let others = self.chosen.iter().enumerate().filter(|&(position, _)| Some(position) != replaced);
        self.surroundings.cost_of(candidate) + others.map(|(_, it)| it.cost_with(candidate)).sum::<usize>()
    }

    /// An early word can shut out several later ones. So each word that clashes is traded for the spare one that
    /// costs least, unless that costs more. An even trade is made too, since it may open the way to a better one.
    fn trade_with(&mut self, spares: &mut Vec<Candidate>) {
        let count = self.chosen.len();
        if spares.is_empty() || count + spares.len() > MAX_TRADED {
            return;
        }
        let all: Vec<Candidate> = self.chosen.drain(..).chain(spares.drain(..)).collect();
        let mut pair_costs = vec![vec![0; all.len()]; all.len()];
        for (one, candidate) in all.iter().enumerate() {
            for other in 0..one {
                pair_costs[one][other] = candidate.cost_with(&all[other]);
                pair_costs[other][one] = pair_costs[one][other];
            }
        }
        // By word: what it costs beside those that are chosen.
        let cost = |(candidate, pairs): (&Candidate, &Vec<usize>)| {
            self.surroundings.cost_of(candidate) + pairs[..count].iter().sum::<usize>()
        };
        let mut costs: Vec<usize> = all.iter().zip(&pair_costs).map(cost).collect();
        let mut chosen = Vec::from_iter(0..count);
        // A word that is given up goes to the back, so that every spare has its turn in even trades.
        let mut waiting = Vec::from_iter(count..all.len());
        for position in (0..count).cycle().take(TRADING_ROUNDS * count) {
            let old = chosen[position];
            if costs[old] == 0 {
                continue;
            }
            let offers = waiting.iter().map(|&new| costs[new] - pair_costs[old][new]).zip(0..);
            let Some((_, best)) = offers.min().filter(|&(cost, _)| cost <= costs[old]) else { continue };
            let new = waiting.remove(best);
            waiting.push(old);
            chosen[position] = new;
            for (word, cost) in costs.iter_mut().enumerate() {
                *cost = *cost + pair_costs[new][word] - pair_costs[old][word];
            }
        }
        self.letters = 0;
        for (index, candidate) in all.into_iter().enumerate() {
            if chosen.contains(&index) { self.push(candidate) } else { spares.push(candidate) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Entry;

    /// Each offer is a word, or a word, a colon and a clue.
    fn chosen(title: &str, offers: &[&str], count: usize) -> Vec<String> {
        let language = Language::default();
        let word = |offer: &&str| {
            let mut parts = offer.split(':').map(String::from);
            Word::new(
                &Entry { text: parts.next().unwrap(), clues: parts.collect(), ..Entry::default() },
                language,
            )
            .unwrap()
        };
        let surroundings = Surroundings::new(language, Some(title));
        let mut selection = Selection::new(&surroundings);
        selection.fill(&mut offers.iter().map(word), Wanted::words(count));
        selection.words().map(|word| word.text.clone()).collect()
    }

    #[test]
    fn a_word_that_is_given_away_is_passed_over() {
        let offers =
            ["pie", "cupcake:Has raisins", "cake", "raisin", "star", "rats", "bun:In a cupcake", "jam"];
        assert_eq!(chosen("Pies", &offers, 3), ["cupcake", "star", "jam"]);
    }

    #[test]
    fn a_word_with_a_digraph_is_found_backwards_in_another() {
        let dutch = "nl".parse().unwrap();
        let candidate = |text| Candidate::new(Word::new(&Entry::new(text), dutch).unwrap(), dutch);
        assert!(candidate("kijl").clashes_with(&candidate("vrolijk")));
        assert!(!candidate("kilj").clashes_with(&candidate("vrolijk")));
    }

    #[test]
    fn a_word_that_shuts_out_several_is_traded_for_them() {
        let mut words = chosen("", &["cake", "cupcake", "pancake", "jam"], 3);
        words.sort();
        assert_eq!(words, ["cupcake", "jam", "pancake"]);
    }

    #[test]
    fn a_short_pool_gives_all_that_is_asked_for_and_the_least_harmful() {
        assert!(chosen("", &["cake", "cupcake", "jam:On a cake or a cupcake"], 2).contains(&"jam".into()));
        assert_eq!(chosen("", &["cake", "cupcake"], 2).len(), 2);
    }
}
