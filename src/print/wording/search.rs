//! What the page of a word search says.

use super::{Body, Closing, GridBody, Item, Wording, WordingError, footer, heading};
use crate::print::{Content, Phrases, Side};
use crate::search::{Direction, Puzzle, Show};
use crate::words::Word;

pub fn search<'a>(puzzle: &'a Puzzle, side: Side, content: &Content) -> Result<Wording<'a>, WordingError> {
    puzzle.check_can_show(content.show)?;
    let origin = puzzle.origin();
    let phrases = &content.phrases;
    let (instructions, list) = match side {
        Side::Puzzle => (instructions(puzzle, content), solvers_list(puzzle, content)),
        Side::Key => (String::new(), answer_list(puzzle, content)),
    };
    let closing = puzzle.message().map(|message| match side {
        Side::Puzzle => Closing::Blanks(phrases.get("message-label"), puzzle.message_lengths()),
        Side::Key => Closing::Text(phrases.with("message-answer", &[("message", (&message.text).into())])),
    });
    Ok(Wording {
        side,
        phrases: phrases.clone(),
        title: heading(&origin.title, side, phrases),
        instructions,
        body: Body::Grid(GridBody::new(puzzle, side)),
        list,
        closing,
        footer: footer(origin.number, puzzle.id(), &origin.seed, phrases),
    })
}

/// The words or their clues. Secret words are left out.
fn solvers_list(puzzle: &Puzzle, content: &Content) -> Vec<Item> {
    let mut items = Vec::new();
    let listed = puzzle.sorted_answers(content.show).into_iter().filter(|answer| !answer.secret);
    for (number, answer) in (1..).zip(listed) {
        match content.show {
            Show::Words => items.push(Item { number: None, text: answer.word.text.clone(), place: None }),
            Show::Clues => {
                let text = clue_with_length(answer.word, puzzle, &content.phrases);
                items.push(Item { number: Some(number), text, place: None });
            }
            Show::Count => {}
        }
    }
    items
}

fn clue_with_length(word: &Word, puzzle: &Puzzle, phrases: &Phrases) -> String {
    let clue = word.clue.as_deref().unwrap_or_default();
    let lengths: Vec<String> = puzzle.word_lengths(word).iter().map(usize::to_string).collect();
    phrases.with("clue", &[("clue", clue.into()), ("lengths", (&phrases.list(&lengths)).into())])
}

/// Every answer with its place, in the order and with the numbers of the solver's list.
fn answer_list(puzzle: &Puzzle, content: &Content) -> Vec<Item> {
    let phrases = &content.phrases;
    let mut items = Vec::new();
    for (number, answer) in (1..).zip(puzzle.sorted_answers(content.show)) {
        let is_numbered = content.show == Show::Clues && !answer.secret;
        let text = if answer.secret {
            phrases.with("secret-answer", &[("word", (&answer.word.text).into())])
        } else {
            answer.word.text.clone()
        };
        let place = format!("{} {}", answer.line.start(), direction_name(answer.line.direction, phrases));
        items.push(Item { number: is_numbered.then_some(number), text, place: Some(place) });
    }
    items
}

fn instructions(puzzle: &Puzzle, content: &Content) -> String {
    let phrases = &content.phrases;
    let secrets = puzzle.secret_count();
    let listed = puzzle.answers().count() - secrets;
    let (find_listed, find_secrets) = if puzzle.is_number_search() {
        let find_listed = match content.show {
            Show::Words => "find-listed-numbers",
            Show::Clues => "find-clued-numbers",
            Show::Count => "find-unlisted-numbers",
        };
        (find_listed, "find-secret-numbers")
    } else {
        let find_listed = match content.show {
            Show::Words => "find-listed-words",
            Show::Clues => "find-clued-words",
            Show::Count => "find-unlisted-words",
        };
        (find_listed, "find-secret-words")
    };

    let mut sentences = vec![phrases.with(find_listed, &[("count", listed.into())])];
    sentences.push(where_to_look(&puzzle.origin().directions, phrases));
    if secrets > 0 {
        sentences.push(phrases.with(find_secrets, &[("count", secrets.into())]));
    }
    if puzzle.message().is_some() {
        let is_shuffled = puzzle.origin().difficulty.shuffles_message();
        sentences.push(phrases.get(if is_shuffled { "message-shuffled" } else { "message-in-order" }));
    }
    sentences.join(" ")
}

fn where_to_look(directions: &[Direction], phrases: &Phrases) -> String {
    match directions {
        [Direction::E, Direction::S] => phrases.get("look-across-down"),
        [Direction::E, Direction::S, Direction::W, Direction::N] => phrases.get("look-straight"),
        _ if directions == Direction::ALL => phrases.get("look-everywhere"),
        _ => {
            let names: Vec<String> = directions.iter().map(|&way| direction_name(way, phrases)).collect();
            phrases.with("look-ways", &[("ways", (&phrases.list_with_and(&names)).into())])
        }
    }
}

fn direction_name(direction: Direction, phrases: &Phrases) -> String {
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
