//! Puts the letters round a wheel in an order that spells nothing rude and gives nothing away.

use super::Wheel;
use crate::random::Random;
use crate::words::{BlockList, Letter};

/// So many letters of a word that uses them all, in their order, would give it away.
const TELLING_RUN: usize = 4;
/// About one order in three is clean, so these find one if there is any.
const MAX_TRIES: usize = 500;

impl Wheel {
    /// Its own order of the rim at turn 0, and another at each later turn.
    pub fn rim_at(&self, turn: u64, blocked: &BlockList) -> Vec<char> {
        let order =
            (turn > 0).then(|| self.clean_rim(blocked, &mut Random::new(&self.id.to_string(), "rim", turn)));
        order.flatten().unwrap_or_else(|| self.rim.clone())
    }

    pub(super) fn clean_rim(&self, blocked: &BlockList, random: &mut Random) -> Option<Vec<char>> {
        let mut rim = self.rim.clone();
        let avoided = blocked.avoided();
        let own = Vec::from_iter(self.rim.iter().chain([&self.centre]).map(|&letter| capital(letter)));
        let avoided =
            Vec::from_iter(avoided.iter().filter(|word| word.iter().all(|letter| own.contains(letter))));
        let full_words =
            Vec::from_iter(self.full_words().map(|word| Vec::from_iter(word.chars().map(capital))));
        let telling = Vec::from_iter(full_words.iter().flat_map(|word| word.windows(TELLING_RUN)));
        let is_clean = |line: &Vec<Letter>| {
            let has = |word: &[Letter]| line.windows(word.len()).any(|run| run == word);
            // The centre lies beside every other letter, so no order could part it from one.
            if line.len() == 3 {
                return !blocked.contains(line) && !avoided.contains(&line);
            }
            !telling.iter().any(|run| has(run))
                && !avoided.iter().any(|word| has(word))
                && !blocked.occurs_in(line)
        };
        (0..MAX_TRIES).find_map(|_| {
            random.shuffle(&mut rim);
            lines(&rim, self.centre).iter().all(is_clean).then(|| rim.clone())
        })
    }

    /// All that can be read round the rim or across the wheel.
    pub fn lines(&self) -> Vec<Vec<Letter>> {
        lines(&self.rim, self.centre)
    }
}

pub(super) fn capital(letter: char) -> Letter {
    Letter::from(letter.to_ascii_uppercase())
}

/// Round the rim from any letter, across through the centre, and the row that a file has, each both ways.
fn lines(rim: &[char], centre: char) -> Vec<Vec<Letter>> {
    let (near, far) = rim.split_at(rim.len() / 2);
    let mut lines = vec![[rim, &rim[..rim.len() - 1]].concat(), [near, &[centre], far].concat()];
    lines.extend(near.iter().zip(far).map(|(&near, &far)| vec![near, centre, far]));
    let both_ways = |line: Vec<char>| {
        [line.iter().copied().map(capital).collect(), line.into_iter().rev().map(capital).collect()]
    };
    lines.into_iter().flat_map(both_ways).collect()
}
