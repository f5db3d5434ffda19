//! Chooses words that between them hold every letter of a message.

use std::ops::RangeInclusive;

use super::RiddleError;
use crate::random::Random;
use crate::scramble::difficulty::distance;
use crate::words::{Letter, Prose, Selection, Surroundings, Word};

/// Newspapers print four words, with two or three circles in each.
const USUAL_WORDS: usize = 4;
const USUAL_CIRCLES: usize = 3;
/// Each try takes its words in another random order, and nearly always the first succeeds.
const TRIES: usize = 20;

/// A fixed list goes on the sheet whole.
pub fn all(words: &[Word], message: &Word) -> Result<Vec<Word>, RiddleError> {
    check_letters(words.iter(), message)?;
    Ok(words.to_vec())
}

/// `pick` of the candidates, or as few as hold the message at about three letters each.
pub fn from_pool(
    candidates: &[Word],
    message: &Word,
    pick: Option<usize>,
    lengths: &RangeInclusive<usize>,
    surroundings: &Surroundings,
    random: &mut Random,
) -> Result<Vec<Word>, RiddleError> {
    let letters = message.length();
    let language = surroundings.language();
    let riddle = Prose::new(message.clue.as_deref().unwrap_or_default(), language);
    let is_given_away = |word: &Word| {
        message.answer.contains(&word.answer) || riddle.gives_away(&Prose::new(word.hidden_text(), language))
    };
    let mut candidates: Vec<&Word> = candidates.iter().filter(|word| !is_given_away(word)).collect();
    let surroundings = surroundings.clone().with([message.clone()]);
    check_letters(candidates.iter().copied(), message)?;
    let counts = match pick {
        Some(words) if words > letters => return Err(RiddleError::TooManyWords { letters, words }),
        Some(words) => words..=words,
        None => letters.div_ceil(USUAL_CIRCLES).max(USUAL_WORDS).min(letters).min(candidates.len())..=letters,
    };
    for count in counts.clone() {
        // Words that clash are taken only when no others will do.
        for is_choosy in [[true; TRIES], [false; TRIES]].concat() {
            random.shuffle(&mut candidates);
            let mut selection = Selection::new(&surroundings);
            let accept = |word: &Word| !is_choosy || selection.try_add(word);
            if let Some(words) = cover(&candidates, &message.letters, count, lengths, accept) {
                return Ok(words);
            }
        }
    }
    Err(RiddleError::TooFewWords(*counts.end()))
}

fn check_letters<'a>(words: impl Iterator<Item = &'a Word>, message: &Word) -> Result<(), RiddleError> {
    let mut missing = message.letters.clone();
    for letter in words.flat_map(|word| &word.letters) {
        take(&mut missing, *letter);
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(RiddleError::MissingLetters(missing.iter().map(Letter::to_string).collect()))
}

/// Takes `count` words, one at a time, each for the rarest letter that is still wanted and for
/// as much of an even share of the rest as it has. Each is the best that `accept` agrees to.
fn cover(
    candidates: &[&Word],
    message: &[Letter],
    count: usize,
    lengths: &RangeInclusive<usize>,
    mut accept: impl FnMut(&Word) -> bool,
) -> Option<Vec<Word>> {
    let mut wanted = message.to_vec();
    wanted
        .sort_by_cached_key(|letter| candidates.iter().filter(|word| word.letters.contains(letter)).count());
    let mut chosen: Vec<Word> = Vec::new();
    for words_left in (1..=count).rev() {
        let rarest = *wanted.first()?;
        let share = wanted.len().div_ceil(words_left);
        let useful =
            candidates.iter().filter(|word| word.letters.contains(&rarest) && !chosen.contains(word));
        // A letter short of its share counts against a word as much as a letter too long or too short.
        let mut useful: Vec<&Word> = useful.copied().collect();
        useful.sort_by_cached_key(|word| {
            let shortfall = share - supplied(word, &wanted, share).len();
            (shortfall + distance(word.length(), lengths), shortfall)
        });
        let best = useful.into_iter().find(|word| accept(word))?;
        for letter in supplied(best, &wanted, share) {
            take(&mut wanted, letter);
        }
        chosen.push(best.clone());
    }
    if wanted.is_empty() { Some(chosen) } else { None }
}

/// The first `limit` of the wanted letters that the word has.
fn supplied(word: &Word, wanted: &[Letter], limit: usize) -> Vec<Letter> {
    let mut unused = word.letters.clone();
    wanted.iter().copied().filter(|&letter| take(&mut unused, letter)).take(limit).collect()
}

/// Removes one copy of a letter, and says whether there was one.
fn take(letters: &mut Vec<Letter>, letter: Letter) -> bool {
    let position = letters.iter().position(|&other| other == letter);
    position.map(|position| letters.remove(position)).is_some()
}
