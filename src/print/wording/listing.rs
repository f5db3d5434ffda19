//! The list beside a grid, in each of the ways that it can be given.

use std::cell::LazyCell;

use unicode_segmentation::UnicodeSegmentation;

use super::{Item, WordingError, in_list_case};
use crate::print::{Content, Listing};
use crate::random::Random;
use crate::scramble::{Pattern, Scrambler, SheetDifficulty};
use crate::search::{Answer, Puzzle, Show};
use crate::words::text::without_accents;
use crate::words::{BlockList, Letter, Word, spell};

/// Those of the Latin, Greek and Cyrillic alphabets, without their accents.
const VOWELS: &str = "aeiouıæøœαεηιουωаеиоуыэюяіє";
pub const MISSING_LETTER: &str = "_";

/// The solver's item for an answer. A secret word has none, and nor has any word when only a count is given.
pub struct Listed<'a> {
    pub answer: Answer<'a>,
    pub item: Option<Item>,
}

/// Every answer in the order of the solver's list, with the secret ones last.
pub fn listed<'a>(puzzle: &'a Puzzle, content: &Content) -> Result<Vec<Listed<'a>>, WordingError> {
    let listing = content.show;
    puzzle.check_can_show(listing.nearest_show())?;
    let order = if listing == Listing::Clues { Show::Clues } else { Show::Words };
    let scrambler = LazyCell::new(|| scrambler_for(puzzle, &content.blocked));
    let mut entries = Vec::new();
    for answer in puzzle.sorted_answers(order) {
        let word = answer.word;
        let text = || in_list_case(word, puzzle.origin().language, content.style);
        let clue = || word.clue.clone().unwrap_or_default();
        let item = match listing {
            _ if answer.secret => None,
            Listing::Count => None,
            Listing::Words => Some(Item::new(text())),
            Listing::Clues => Some(Item { length: Some(length(word, puzzle, content)), ..Item::new(clue()) }),
            Listing::Both => Some(Item { headword: Some(text()), ..Item::new(clue()) }),
            Listing::NoVowels => {
                Some(Item { has_missing_letters: true, ..Item::new(without_vowels(&text())) })
            }
            Listing::Scrambled => Some(Item::new(scrambled(word, puzzle, &scrambler)?)),
        };
        entries.push(Listed { answer, item });
    }
    if listing == Listing::NoVowels && !entries.iter().any(|entry| entry.text().contains(MISSING_LETTER)) {
        return Err(WordingError::NoVowels);
    }
    if listing == Listing::Scrambled {
        // The alphabetical order of the answers would give away their first letters.
        entries.sort_by_cached_key(|entry| (entry.answer.secret, entry.text().to_owned()));
    }
    if listing.sets_questions() {
        for (number, item) in (1..).zip(entries.iter_mut().filter_map(|entry| entry.item.as_mut())) {
            item.number = Some(number);
        }
    }
    Ok(entries)
}

impl Listed<'_> {
    fn text(&self) -> &str {
        self.item.as_ref().map_or("", |item| &item.text)
    }
}

/// Such as "(3, 5 letters)". The unit keeps it from being read as the answer to a clue such as "3 + 4 =".
fn length(word: &Word, puzzle: &Puzzle, content: &Content) -> String {
    let phrases = &content.phrases;
    let lengths = puzzle.word_lengths(word);
    let last = lengths.last().copied().unwrap_or_default();
    let lengths = phrases.list(&Vec::from_iter(lengths.iter().map(usize::to_string)));
    let is_number = word.letters.iter().all(|letter| letter.is_digit());
    let id = if is_number { "length-in-digits" } else { "length-in-letters" };
    phrases.with(id, &[("lengths", (&lengths).into()), ("count", last.into())])
}

fn without_vowels(text: &str) -> String {
    let is_vowel = |letter: &str| {
        let letter = letter.to_lowercase();
        // Unicode builds the consonant й from the vowel и.
        letter != "й" && without_accents(&letter).starts_with(|first| VOWELS.contains(first))
    };
    // In a word such as "lynx", y is the vowel.
    let has_vowel = text.graphemes(true).any(is_vowel);
    let is_missing =
        |letter: &str| if has_vowel { is_vowel(letter) } else { letter.eq_ignore_ascii_case("y") };
    text.graphemes(true).map(|letter| if is_missing(letter) { MISSING_LETTER } else { letter }).collect()
}

/// With a space between letters, and so three between words.
pub fn spaced(text: &str) -> String {
    Vec::from_iter(text.graphemes(true)).join(" ")
}

fn scrambler_for(puzzle: &Puzzle, blocked: &[String]) -> Scrambler {
    let language = puzzle.origin().language;
    let texts = puzzle.answers().map(|answer| &answer.word.text);
    Scrambler::new(&[], language, BlockList::for_texts(language, texts, blocked))
}

/// The cells of each word in another order, which is the same each time that the puzzle is printed.
fn scrambled(word: &Word, puzzle: &Puzzle, scrambler: &Scrambler) -> Result<String, WordingError> {
    if puzzle.is_number_search() {
        return Err(WordingError::ScrambledNumbers);
    }
    let language = puzzle.origin().language;
    let mut random = Random::new(&puzzle.id().to_string(), &word.text.to_lowercase(), 0);
    // The lists of real and blocked words are in capitals, whatever the case of the page.
    let capitals = language.letters(&spell(&word.letters));
    let in_capitals = Word { answer: spell(&capitals), letters: capitals, ..word.clone() };
    let mut letters: Vec<Letter> = scrambler
        .scramble_for_sheet(in_capitals, SheetDifficulty::Medium, &mut random)
        .map_err(|_| WordingError::Unscramblable(word.text.clone()))?
        .letters;
    if word.answer.chars().any(char::is_lowercase) {
        letters = letters.into_iter().map(|letter| language.lowercase_letter(letter)).collect();
    }
    let words = Pattern::of(&word.text, letters.len(), language).words();
    Ok(Vec::from_iter(words.into_iter().map(|range| spell(&letters[range]))).join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vowels_go_in_every_alphabet_that_has_them() {
        assert_eq!(without_vowels("Ice cream"), "_c_ cr__m");
        assert_eq!(without_vowels("Bär élève yoyo"), "B_r _l_v_ y_y_");
        assert_eq!(without_vowels("LYNX"), "L_NX");
        assert_eq!(without_vowels("чайка ёж γάτα"), "ч_йк_ _ж γ_τ_");
    }
}
