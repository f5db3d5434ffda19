//! What the page of a word search says.

use super::listing::{Listed, lacks_other_letters, listed};
use super::{
    Body, Closing, GridBody, Item, Wording, WordingError, check_text_length, credit, footer, in_list_case,
};
use crate::print::{Listing, PageSpec, Phrases, Side};
use crate::search::{Direction, Message, MessageOrder, Origin, Place, Puzzle, PuzzleSpec, Show};

pub fn search<'a>(puzzle: &'a Puzzle, side: Side, page: &PageSpec) -> Result<Wording<'a>, WordingError> {
    let origin = puzzle.origin();
    let page = &*page.for_language(origin.language);
    let phrases = &page.phrases;
    check_text_length(&origin.title, puzzle.answers().map(|answer| answer.word), page)?;
    let listed = listed(puzzle, page)?;
    let list = match side {
        Side::Puzzle => listed.into_iter().filter_map(|entry| entry.item).collect(),
        Side::Key => listed.iter().map(|entry| answer_item(entry, puzzle, page)).collect(),
    };
    let closing = puzzle.message().map(|message| match side {
        Side::Puzzle => Closing::Blanks(phrases.get("message-label"), puzzle.message_lengths()),
        Side::Key => Closing::Text(phrases.with("message-answer", &[("message", (&message.text).into())])),
    });
    let has_questions = side == Side::Puzzle && page.listing(puzzle).sets_questions();
    let body = Body::Grid(GridBody::new(puzzle, side));
    let footer = footer(origin.number, puzzle.id(), &origin.seed, phrases);
    let has_clues = matches!(page.listing(puzzle), Listing::Clues | Listing::Both);
    let wording = Wording {
        letter_direction: origin.reading,
        list,
        has_answer_lines: has_questions && page.answer_lines,
        bank: if has_questions && page.word_bank { word_bank(puzzle, page) } else { Vec::new() },
        closing,
        credit: credit(puzzle.clue_credit().filter(|_| has_clues), phrases),
        ..Wording::new(side, page, &origin.title, instructions(puzzle, page), body, footer)
    };
    let words = puzzle.answers().map(|answer| (answer.word.hidden_text(), answer.word.letters.as_slice()));
    let message = puzzle.message().map(|message| (message.text.as_str(), message.letters.as_slice()));
    Ok(wording.noting_spelling(words.chain(message), origin.language))
}

fn word_bank(puzzle: &Puzzle, page: &PageSpec) -> Vec<Item> {
    let listed = puzzle.sorted_answers(Show::Words).into_iter().filter(|answer| !answer.secret);
    listed.map(|answer| Item::new(in_list_case(answer.word, puzzle.origin().language, page.style))).collect()
}

/// An answer with its place, under the number that it has in the solver's list.
fn answer_item(Listed { answer, item }: &Listed, puzzle: &Puzzle, page: &PageSpec) -> Item {
    let phrases = &page.phrases;
    let word = in_list_case(answer.word, puzzle.origin().language, page.style);
    let sum = item.as_ref().and_then(|item| item.clue.as_deref()).filter(|clue| {
        answer.word.is_number()
            && clue.contains(char::is_numeric)
            && !clue.contains('=')
            && puzzle.origin().listing == Listing::Clues
    });
    let text = match sum {
        _ if answer.secret => phrases.with("secret-answer", &[("word", (&word).into())]),
        _ if answer.is_span => phrases.with("spanning-answer", &[("word", (&word).into())]),
        Some(sum) => format!("{sum} = {word}"),
        None => word,
    };
    Item {
        number: item.as_ref().and_then(|item| item.number),
        is_kept_back: item.is_none() || page.listing(puzzle).sets_questions(),
        place: Some(place(answer.place, phrases)),
        ..Item::new(text)
    }
}

/// Where an answer starts and which way it runs, as in "B3 right", or each of its cells if it winds.
fn place(place: &Place, phrases: &Phrases) -> String {
    match place {
        Place::Straight(line) => format!("{} {}", line.start(), direction_name(line.direction, phrases)),
        Place::Winding(_) => place.to_string(),
    }
}

/// The first sentence of the usual instructions, which says what to find.
pub fn task(puzzle: &Puzzle, page: &PageSpec) -> String {
    let id = if puzzle.is_number_search() {
        match page.listing(puzzle) {
            Listing::Words | Listing::Both | Listing::NoVowels | Listing::Scrambled => "find-listed-numbers",
            Listing::Clues | Listing::Pictures => "find-clued-numbers",
            Listing::Count => "find-unlisted-numbers",
        }
    } else {
        match page.listing(puzzle) {
            Listing::Words | Listing::Both => "find-listed-words",
            Listing::NoVowels if lacks_other_letters(puzzle, page) => "find-words-with-gaps",
            Listing::NoVowels => "find-words-without-vowels",
            Listing::Scrambled => "find-scrambled-words",
            Listing::Clues => "find-clued-words",
            Listing::Pictures => "find-pictured-words",
            Listing::Count => "find-unlisted-words",
        }
    };
    let listed = puzzle.answers().count() - puzzle.secret_count();
    page.phrases.with(id, &[("count", listed.into())])
}

fn instructions(puzzle: &Puzzle, page: &PageSpec) -> String {
    let phrases = &page.phrases;
    let secrets = puzzle.secret_count();
    let find_secrets = if puzzle.is_number_search() { "find-secret-numbers" } else { "find-secret-words" };
    let mut sentences = vec![task(puzzle, page)];
    if puzzle.is_winding() {
        let has_own_title = !["", PuzzleSpec::WINDING_TITLE].contains(&puzzle.origin().title.as_str());
        if has_own_title && page.listing(puzzle) == Listing::Count {
            sentences.push(phrases.get("title-is-clue"));
        }
        sentences.push(phrases.get("look-winding"));
        if puzzle.answers().any(|answer| answer.is_span) {
            sentences.push(phrases.get("one-word-spans"));
        }
    } else {
        sentences.push(where_to_look(puzzle.origin(), phrases));
    }
    if secrets > 0 {
        sentences.push(phrases.with(find_secrets, &[("count", secrets.into())]));
    }
    if let Some((message, order)) = puzzle.message().zip(puzzle.message_order()) {
        sentences.push(how_to_read(message, order, phrases));
    }
    sentences.join(" ")
}

fn how_to_read(message: &Message, order: MessageOrder, phrases: &Phrases) -> String {
    let (exact, padded) = match order {
        MessageOrder::InOrder => ("message-in-order", "message-padded-in-order"),
        MessageOrder::ByWord => ("message-by-word", "message-padded-by-word"),
        MessageOrder::Shuffled => ("message-shuffled", "message-padded-shuffled"),
    };
    let Some(step) = message.step else { return phrases.get(exact) };
    let values = [("step", step.into()), ("count", message.letters.len().into())];
    format!("{} {}", phrases.with("message-padded", &values), phrases.get(padded))
}

fn where_to_look(origin: &Origin, phrases: &Phrases) -> String {
    let directions = origin.directions.as_slice();
    let forwards = Direction::E.as_read(origin.reading);
    match directions {
        [_, _] if directions.contains(&forwards) && directions.contains(&Direction::S) => {
            phrases.get("look-across-down")
        }
        [Direction::E, Direction::S, Direction::W, Direction::N] => phrases.get("look-straight"),
        _ if directions == Direction::ALL => phrases.get("look-everywhere"),
        &[only] => phrases.get(match only {
            Direction::E => "look-only-e",
            Direction::S => "look-only-s",
            Direction::W => "look-only-w",
            Direction::N => "look-only-n",
            Direction::SE => "look-only-se",
            Direction::SW => "look-only-sw",
            Direction::NW => "look-only-nw",
            Direction::NE => "look-only-ne",
        }),
        _ => {
            let names: Vec<String> = directions.iter().map(|&way| direction_name(way, phrases)).collect();
            phrases.with("look-ways", &[("ways", (&phrases.list_with_and(&names)).into())])
        }
    }
}

pub fn direction_name(direction: Direction, phrases: &Phrases) -> String {
    phrases.get(match direction {
        Direction::E => "direction-e",
        Direction::S => "direction-s",
        Direction::W => "direction-w",
        Direction::N => "direction-n",
        Direction::SE => "direction-se",
        Direction::SW => "direction-sw",
        Direction::NW => "direction-nw",
        Direction::NE => "direction-ne",
    })
}
