//! The message that ends a game in a browser.

use serde::Serialize;

use crate::id::PuzzleId;
use crate::search::game::finale_order;
use crate::words::{BlockList, Language, Letter, spell};

/// The page cannot screen a shuffle for rude words, so it is given this many and goes round them.
const SHUFFLES: usize = 6;
/// How many shuffles are looked at, to find those that spell none of the user's blocked words.
const MAX_TRIES: u64 = 200;

#[derive(Serialize)]
pub struct PageMessage {
    pub text: String,
    pub letters: Vec<Letter>,
    pub lengths: Vec<usize>,
    pub in_order: bool,
    /// Left out when false, since a page's saved progress is named by a hash of all that the page holds.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_word: bool,
    pub shuffles: Vec<Vec<Letter>>,
}

/// `groups` are the lengths of the runs that are shuffled apart.
/// `blocked` are the user's own words. The game's shuffles already keep clear of the built-in ones.
pub fn shuffles(
    letters: &[Letter],
    groups: &[usize],
    puzzle: PuzzleId,
    language: Language,
    blocked: &[String],
) -> Vec<Vec<Letter>> {
    let all = || (0..MAX_TRIES).map(|reshuffles| finale_order(letters, groups, puzzle, language, reshuffles));
    let list = BlockList::with_scripts(language, &[], blocked);
    let is_clean =
        |order: &Vec<Letter>| blocked.is_empty() || !list.occurs_in(&language.letters(&spell(order)));
    let clean = Vec::from_iter(all().filter(is_clean).take(SHUFFLES));
    if clean.is_empty() { all().take(1).collect() } else { clean }
}
