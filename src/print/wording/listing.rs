//! The list beside a grid, in each of the ways that it can be given.

use std::cell::LazyCell;

use unicode_segmentation::UnicodeSegmentation;

use super::gaps::{Gapped, with_gaps};
use super::{Item, WordingError, in_list_case};
use crate::print::{Listing, PageSpec};
use crate::random::Random;
use crate::scramble::{Pattern, Scrambler, SheetDifficulty};
use crate::search::{Answer, Puzzle, Show};
use crate::words::{BlockList, Clue, Entry, Letter, Word, spell};

/// The solver's item for an answer. A secret word has none, and nor has any word when only a count is given.
pub struct Listed<'a> {
    pub answer: Answer<'a>,
    pub item: Option<Item>,
}

/// Every answer in the order of the solver's list, with the secret ones last.
pub fn listed<'a>(puzzle: &'a Puzzle, page: &PageSpec) -> Result<Vec<Listed<'a>>, WordingError> {
    let listing = page.listing(puzzle);
    puzzle.check_can_show(listing.nearest_show())?;
    if listing == Listing::NoVowels && puzzle.is_number_search() {
        return Err(WordingError::NoVowels);
    }
    let order = match listing {
        Listing::Clues | Listing::Pictures => listing.nearest_show(),
        _ => Show::Words,
    };
    let scrambler = LazyCell::new(|| scrambler_for(puzzle, page));
    let blocked = LazyCell::new(|| block_list(puzzle, page));
    let answers = LazyCell::new(|| puzzle.answers_to_blank());
    let mut entries = Vec::new();
    for (position, answer) in puzzle.answers_in(page.order_of(puzzle), order).into_iter().enumerate() {
        let word = answer.word;
        let text = || in_list_case(word, puzzle.origin().language, page.style);
        let item = match listing {
            _ if answer.secret => None,
            Listing::Count => None,
            Listing::Words => Some(Item::new(text())),
            Listing::Clues => {
                let length = Some(length(word, puzzle, page));
                Some(Item { clue: answers.clue_for(word), length, ..Item::default() })
            }
            Listing::Pictures => Some(Item {
                clue: word.picture.clone().map(Clue::Picture),
                length: Some(length(word, puzzle, page)),
                word_lengths: puzzle.word_lengths(word),
                ..Item::default()
            }),
            Listing::Both => Some(Item { clue: word.clue.clone(), ..Item::new(text()) }),
            Listing::NoVowels => Some(Item {
                has_missing_letters: true,
                ..Item::new(gapped(word, puzzle, page, &blocked).text)
            }),
            Listing::Scrambled => Some(Item::new(scrambled(word, puzzle, &scrambler)?)),
        };
        // Each question has a number of its own, although they share their answer's place.
        if let Some(item) = item.as_ref().filter(|_| matches!(listing, Listing::Clues | Listing::Both)) {
            for other in &word.more_clues {
                let item = Some(Item { clue: Clue::new(&other.clue), ..item.clone() });
                let typed_after = other.after.filter(|_| !page.order_of(puzzle).is_sorted());
                entries.push(((typed_after.unwrap_or(position + 1), true), Listed { answer, item }));
            }
        }
        entries.push(((position + 1, false), Listed { answer, item }));
    }
    entries.sort_by_key(|(place, entry)| (entry.answer.secret, *place));
    let mut entries = Vec::from_iter(entries.into_iter().map(|(_, entry)| entry));
    if listing.sets_questions() {
        // Pictures are in an order of their own already, which is the same in a game.
        if page.order_of(puzzle).is_sorted() && listing != Listing::Pictures {
            hide_order(&mut entries, puzzle, listing);
        }
        for (number, item) in (1..).zip(entries.iter_mut().filter_map(|entry| entry.item.as_mut())) {
            item.number = Some(number);
        }
    }
    Ok(entries)
}

/// Orders the questions by nothing but what they show. In the order of their answers, each would hint at the next.
fn hide_order(entries: &mut [Listed], puzzle: &Puzzle, listing: Listing) {
    let listed = entries.partition_point(|entry| !entry.answer.secret);
    let questions = &mut entries[..listed];
    questions.sort_by_cached_key(|entry| puzzle.question_key(entry.text()));
    if listing == Listing::NoVowels {
        // Most words keep their first letter, so they would still be nearly in the order of a word bank.
        Random::new(&puzzle.id().to_string(), "gaps", 0).shuffle(questions);
    }
}

impl Listed<'_> {
    fn text(&self) -> &str {
        self.item.as_ref().map_or("", Item::text)
    }
}

/// Such as "(3, 5 letters)". The unit keeps it from being read as the answer to a clue such as "3 + 4 =".
fn length(word: &Word, puzzle: &Puzzle, page: &PageSpec) -> String {
    let phrases = &page.phrases;
    let lengths = puzzle.word_lengths(word);
    let last = lengths.last().copied().unwrap_or_default();
    let lengths = phrases.list(&Vec::from_iter(lengths.iter().map(usize::to_string)));
    let is_number = word.letters.iter().all(|letter| letter.is_digit());
    let id = if is_number { "length-in-digits" } else { "length-in-letters" };
    phrases.with(id, &[("lengths", (&lengths).into()), ("count", last.into())])
}

/// Whether a list without vowels leaves out other letters too, which its instructions must then say.
pub fn lacks_other_letters(puzzle: &Puzzle, page: &PageSpec) -> bool {
    let blocked = block_list(puzzle, page);
    let mut listed = puzzle.answers().filter(|answer| !answer.secret);
    listed.any(|answer| gapped(answer.word, puzzle, page, &blocked).lacks_other_letters)
}

fn gapped(word: &Word, puzzle: &Puzzle, page: &PageSpec, blocked: &BlockList) -> Gapped {
    let language = puzzle.origin().language;
    with_gaps(&in_list_case(word, language, page.style), language, blocked)
}

/// With a space between letters, and so three between words.
pub fn spaced(text: &str) -> String {
    Vec::from_iter(text.graphemes(true)).join(" ")
}

fn block_list(puzzle: &Puzzle, page: &PageSpec) -> BlockList {
    let texts = puzzle.answers().map(|answer| &answer.word.text);
    BlockList::for_texts(puzzle.origin().language, texts, &page.blocked)
}

/// It knows the puzzle's words, so that no scramble is another of the answers.
fn scrambler_for(puzzle: &Puzzle, page: &PageSpec) -> Scrambler {
    let words = Vec::from_iter(puzzle.answers().map(|answer| Entry::new(answer.word.hidden_text())));
    Scrambler::new(&words, puzzle.origin().language, block_list(puzzle, page))
}

/// The cells of each word in another order, which is the same each time that the puzzle is printed.
fn scrambled(word: &Word, puzzle: &Puzzle, scrambler: &Scrambler) -> Result<String, WordingError> {
    if puzzle.is_number_search() {
        return Err(WordingError::ScrambledNumbers);
    }
    let language = puzzle.origin().language;
    let mut random = Random::new(&puzzle.id().to_string(), &word.text.to_lowercase(), 0);
    // The lists of real and blocked words are in capitals, whatever the case of the page.
    let capitals = Vec::from_iter(
        word.letters.iter().flat_map(|letter| letter.with_text(|cell| language.letters(cell))),
    );
    let in_capitals = Word { answer: spell(&capitals), letters: capitals, ..word.clone() };
    let mut letters: Vec<Letter> = scrambler
        .scramble_for_sheet(in_capitals, SheetDifficulty::Medium, &mut random)
        .map_err(|_| WordingError::Unscramblable(word.text.clone()))?
        .letters;
    if word.answer.chars().any(char::is_lowercase) {
        letters = letters.into_iter().map(|letter| language.lowercase_letter(letter)).collect();
    }
    let words = Pattern::of(word.hidden_text(), letters.len(), language).words();
    Ok(Vec::from_iter(words.into_iter().map(|range| spell(&letters[range]))).join(" "))
}
