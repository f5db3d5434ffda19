//! Chooses words from a pool whose letters add up to the cells of a board.

use std::ops::RangeInclusive;

use super::board::MAX_CELLS;
use crate::words::{Candidate, Surroundings, Word};

/// A shorter word has too little shape to stand out among the others.
pub const SHORTEST_DRAWN: usize = 4;
/// A choice is made among the first few offers if it can be, since those suit the audience best.
const OFFERS_CONSIDERED: [usize; 4] = [12, 24, 200, 2000];
/// How many words are tried among one set of offers.
const MAX_TRIES: usize = 2000;

/// What a board wants of a pool.
pub struct Order<'a> {
    /// The letters that it may have in all. The best range comes first.
    pub totals: Vec<RangeInclusive<usize>>,
    /// How many words, if the user said.
    pub count: Option<usize>,
    /// The spanning word, if the user said.
    pub span: Option<&'a Word>,
    /// Otherwise one word should have at least so many letters.
    pub span_length: usize,
    pub surroundings: &'a Surroundings,
}

/// Whether one word may give another away, which only a short pool makes necessary.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clashes {
    Refused,
    Allowed,
}

/// What a choice must have, from the most to the least.
const DEMANDS: [(Clashes, SpanNeed); 4] = [
    (Clashes::Refused, SpanNeed::Needed),
    (Clashes::Allowed, SpanNeed::Needed),
    (Clashes::Refused, SpanNeed::Waived),
    (Clashes::Allowed, SpanNeed::Waived),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SpanNeed {
    Needed,
    Waived,
}

impl Order<'_> {
    /// The chosen words, and the offers that were looked at and not taken.
    pub fn choose(&self, offers: &mut dyn Iterator<Item = Word>) -> Option<(Vec<Word>, Vec<Word>)> {
        let is_usable = |word: &Word| {
            // SHIP is long enough, even where SH takes one cell.
            let letters = self.surroundings.language().without_graphemes().length(&word.answer);
            letters >= SHORTEST_DRAWN
                && word.length() <= MAX_CELLS
                && self.span.is_none_or(|span| span.answer != word.answer)
        };
        let mut offers = offers.filter(is_usable);
        let candidate = |word: Word| Candidate::new(word, self.surroundings.language());
        let mut seen = Vec::from_iter(self.span.cloned().map(candidate));
        for total in &self.totals {
            for (clashes, span_need) in DEMANDS {
                for limit in OFFERS_CONSIDERED {
                    seen.extend(offers.by_ref().take(limit.saturating_sub(seen.len())).map(candidate));
                    let considered = &seen[..limit.min(seen.len())];
                    if let Some(taken) = self.choose_among(considered, total, clashes, span_need) {
                        let words = seen.into_iter().map(Candidate::into_word).enumerate();
                        let (chosen, rest): (Vec<_>, Vec<_>) = words.partition(|(at, _)| taken.contains(at));
                        let words_of =
                            |all: Vec<(usize, Word)>| all.into_iter().map(|(_, word)| word).collect();
                        return Some((words_of(chosen), words_of(rest)));
                    }
                }
            }
        }
        None
    }

    fn choose_among(
        &self,
        offers: &[Candidate],
        total: &RangeInclusive<usize>,
        clashes: Clashes,
        span_need: SpanNeed,
    ) -> Option<Vec<usize>> {
        let mut choice = Choice::new(offers, self, total, clashes);
        let is_made = if self.span.is_some() {
            choice.take(0, 1)
        } else if span_need == SpanNeed::Needed {
            let is_long = |&at: &usize| offers[at].word().length() >= self.span_length;
            (0..offers.len()).filter(is_long).any(|at| choice.admits(at) && choice.take(at, 0))
        } else {
            choice.complete(0)
        };
        is_made.then_some(choice.taken)
    }
}

/// A search for words that add up, which takes the earliest offers that it can.
struct Choice<'a> {
    offers: &'a [Candidate],
    order: &'a Order<'a>,
    clashes: Clashes,
    /// A bit for each total that will do.
    totals: u128,
    /// By offer, and then by how many words are still wanted: a bit for each total that they can have, if they are taken
    /// from that offer on. When any number of words will do, only the first count is used.
    possible: Vec<Vec<u128>>,
    taken: Vec<usize>,
    letters: usize,
    tries_left: usize,
}

impl<'a> Choice<'a> {
    fn new(
        offers: &'a [Candidate],
        order: &'a Order,
        total: &RangeInclusive<usize>,
        clashes: Clashes,
    ) -> Self {
        let mut possible =
            vec![vec![0; order.count.map_or(0, |count| count.min(MAX_CELLS)) + 1]; offers.len() + 1];
        possible[offers.len()][0] = 1;
        for (at, offer) in offers.iter().enumerate().rev() {
            for count in 0..possible[at].len() {
                let after_taking = if order.count.is_some() { count.checked_sub(1) } else { Some(count) };
                let with_it =
                    after_taking.map_or(0, |count| possible[at + 1][count] << offer.word().length());
                possible[at][count] = possible[at + 1][count] | with_it;
            }
        }
        let totals = total.clone().fold(0, |bits, total| bits | 1 << total);
        Self {
            offers,
            order,
            clashes,
            totals,
            possible,
            taken: Vec::new(),
            letters: 0,
            tries_left: MAX_TRIES,
        }
    }

    fn admits(&self, at: usize) -> bool {
        let offer = &self.offers[at];
        let is_clear = || {
            self.order.surroundings.admits(offer)
                && !self.taken.iter().any(|&other| self.offers[other].clashes_with(offer))
        };
        !self.taken.contains(&at) && (self.clashes == Clashes::Allowed || is_clear())
    }

    /// Takes an offer, and completes the choice from those at `next` and after. On failure, the choice is as it was.
    fn take(&mut self, at: usize, next: usize) -> bool {
        let length = self.offers[at].word().length();
        self.taken.push(at);
        self.letters += length;
        if self.complete(next) {
            return true;
        }
        self.taken.pop();
        self.letters -= length;
        false
    }

    fn complete(&mut self, next: usize) -> bool {
        let wanted = self.order.count.map_or(Some(0), |count| count.checked_sub(self.taken.len()));
        let Some(wanted) = wanted.filter(|_| self.letters <= MAX_CELLS) else { return false };
        let missing = self.totals >> self.letters;
        if wanted == 0 && missing & 1 == 1 {
            return true;
        }
        for at in next..self.offers.len() {
            if self.tries_left == 0
                || self.possible[at].get(wanted).is_none_or(|totals| totals & missing == 0)
            {
                break;
            }
            self.tries_left -= 1;
            if self.admits(at) && self.take(at, at + 1) {
                return true;
            }
        }
        false
    }
}
