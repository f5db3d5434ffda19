//! Decides which letters of the chosen words are circled.

use super::RiddleError;
use crate::random::Random;
use crate::scramble::sheet::columns::initials_spell;
use crate::scramble::sheet::row_order::RowOrder;
use crate::words::{BlockList, Letter, Word};

/// Each try orders the words and places the circles anew, and the best is kept.
const TRIES: usize = 30;

/// The words in the order of the sheet, and the circled letters of each. They must hold the whole message.
pub fn place(
    mut words: Vec<Word>,
    message: &[Letter],
    blocked: &BlockList,
    rows: &RowOrder,
    random: &mut Random,
) -> Result<(Vec<Word>, Vec<Vec<usize>>), RiddleError> {
    let mut tries = Vec::new();
    for _ in 0..TRIES {
        rows.arrange(&mut words, random);
        let circled = spread(&words, message, random);
        let flaws = Flaws::of(&words, &circled, message, blocked);
        let is_perfect = flaws == Flaws::default();
        tries.push((flaws, words.clone(), circled));
        if is_perfect {
            break;
        }
    }
    let best = tries.into_iter().filter(|(flaws, ..)| !flaws.is_rude).min_by_key(|(flaws, ..)| *flaws);
    best.map(|(_, words, circled)| (words, circled)).ok_or(RiddleError::RudeCircles)
}

/// What is wrong with a placing of the circles, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// The circled letters, copied out in order, spell something rude.
    is_rude: bool,
    /// The first letters of the words do.
    has_rude_initials: bool,
    /// The circled letters spell the message, and leave nothing to unscramble.
    is_solved: bool,
    /// Words that need not be solved at all.
    words_without_circles: usize,
}

impl Flaws {
    fn of(words: &[Word], circled: &[Vec<usize>], message: &[Letter], blocked: &BlockList) -> Self {
        let mut in_order = Vec::new();
        for (word, indexes) in words.iter().zip(circled) {
            in_order.extend(indexes.iter().map(|&index| word.letters[index]));
        }
        Self {
            is_rude: blocked.occurs_in(&in_order),
            has_rude_initials: initials_spell(words, blocked),
            is_solved: in_order == message,
            words_without_circles: circled.iter().filter(|indexes| indexes.is_empty()).count(),
        }
    }
}

/// Gives each letter of the message, the rarest first, to the word that has it and the fewest circles.
fn spread(words: &[Word], message: &[Letter], random: &mut Random) -> Vec<Vec<usize>> {
    let mut letters = message.to_vec();
    random.shuffle(&mut letters);
    letters.sort_by_cached_key(|letter| words.iter().filter(|word| word.letters.contains(letter)).count());
    let mut circled: Vec<Vec<usize>> = vec![Vec::new(); words.len()];
    for letter in letters {
        let mut free = Vec::new();
        for (row, word) in words.iter().enumerate() {
            let is_free = |index: &usize| word.letters[*index] == letter && !circled[row].contains(index);
            free.extend((0..word.length()).filter(is_free).map(|index| (row, index)));
        }
        random.shuffle(&mut free);
        if let Some(&(row, index)) = free.iter().min_by_key(|&&(row, _)| circled[row].len()) {
            circled[row].push(index);
        }
    }
    for indexes in &mut circled {
        indexes.sort_unstable();
    }
    circled
}
