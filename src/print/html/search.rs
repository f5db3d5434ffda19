//! The record of a word search. The game's own rules say what is seen before and after each word is found.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use serde::Serialize;

use super::message::{PageMessage, shuffles};
use super::{HtmlPart, PagePicture, answers};
use crate::diagnostic::Result;
use crate::game::Game;
use crate::print::wording::{self, Item, Listed, Wording};
use crate::print::{Listing, PageSpec, Side};
use crate::search::game::{Finale, Move, SearchGame, View, WordView};
use crate::search::{CellPath, Puzzle, Show};
use crate::web::PuzzleKind;
use crate::words::Clue;

#[derive(Serialize)]
struct SearchRecord {
    opening: View,
    solved: Vec<SolvedWord>,
    message: Option<PageMessage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<PagePicture>,
    /// On a winding board, the ordinary words that can be traced, with spaces between.
    #[serde(skip_serializing_if = "String::is_empty")]
    extras: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    spellings: BTreeMap<String, String>,
}

/// What finding a word adds to its view.
#[derive(Serialize)]
struct SolvedWord {
    text: Option<String>,
    answer: Option<String>,
    found: Option<CellPath>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    span: bool,
}

pub fn search(puzzle: &Puzzle, side: Side, page: &PageSpec) -> Result<HtmlPart> {
    let wording = wording::search(puzzle, side, page)?;
    let mut record = play_through(puzzle, page);
    record.opening.title.clone_from(&wording.title);
    record.follow_list(&wording::listed(puzzle, page)?, page.listing(puzzle));
    if side == Side::Puzzle && page.listing(puzzle) == Listing::Pictures {
        record.pictures = PagePicture::of_search(puzzle, page.order_of(puzzle))?;
    }
    if side == Side::Puzzle && puzzle.is_winding() {
        record.extras = puzzle.extra_words().join(" ");
        record.spellings = spellings(puzzle);
    }
    let notes = match side {
        Side::Puzzle => solvers_notes(&wording),
        Side::Key => answers(&wording),
    };
    let origin = puzzle.origin();
    let kind = if puzzle.is_winding() { PuzzleKind::WINDING } else { PuzzleKind::SEARCH };
    HtmlPart::new(kind, &origin.title, origin.number, &wording, notes, record)
}

/// The capitals in the answers that the grid writes as several letters, as Ä is AE. The script reads typing by them.
fn spellings(puzzle: &Puzzle) -> BTreeMap<String, String> {
    let language = puzzle.origin().language;
    let capitals = String::from_iter(puzzle.answers().map(|answer| answer.word.text.to_uppercase()));
    let spelt = capitals.chars().map(String::from).map(|capital| (language.spelled(&capital), capital));
    spelt.filter(|(cells, _)| cells.chars().count() > 1).map(|(cells, capital)| (capital, cells)).collect()
}

fn play_through(puzzle: &Puzzle, page: &PageSpec) -> SearchRecord {
    let show = match page.listing(puzzle) {
        Listing::Words | Listing::Both => Show::Words,
        Listing::Clues | Listing::NoVowels | Listing::Scrambled => Show::Clues,
        Listing::Pictures => Show::Pictures,
        Listing::Count => Show::Count,
    };
    let mut game = SearchGame::new(puzzle.clone(), show, Finale::Play);
    let opening = game.view(Duration::ZERO);
    for answer in puzzle.answers() {
        game.apply(&Move::finding(answer.place), None, Duration::ZERO);
    }
    let View { words, finale, .. } = game.view(Duration::ZERO);
    let solved = words.into_iter().map(|WordView { text, answer, found, span, .. }| SolvedWord {
        text,
        answer,
        found,
        span,
    });
    let message = puzzle.message().zip(finale).map(|(message, finale)| {
        let groups = Vec::from_iter(finale.tile_groups().iter().map(|group| group.len()));
        PageMessage {
            text: message.text.clone(),
            letters: message.letters.clone(),
            lengths: finale.lengths,
            in_order: finale.in_order,
            by_word: finale.by_word,
            shuffles: shuffles(
                &message.letters,
                &groups,
                puzzle.id(),
                puzzle.origin().language,
                &page.blocked,
            ),
        }
    });
    SearchRecord {
        opening,
        solved: solved.collect(),
        message,
        pictures: Vec::new(),
        extras: String::new(),
        spellings: BTreeMap::new(),
    }
}

impl SearchRecord {
    /// A page has more ways of listing its words than a game. Each is a clue, and has its own order.
    fn follow_list(&mut self, list: &[Listed], listing: Listing) {
        let views = self.opening.words.drain(..).zip(self.solved.drain(..));
        let mut by_path: HashMap<_, _> = views.map(|views| (views.1.found.clone(), views)).collect();
        for Listed { answer, item } in list {
            let Some((mut opening, solved)) = by_path.remove(&Some(answer.place.path())) else { continue };
            if let Some(item) = item {
                match listing {
                    Listing::Words | Listing::Clues | Listing::Pictures | Listing::Count => {}
                    Listing::Both => opening.clue.clone_from(&item.clue),
                    Listing::NoVowels | Listing::Scrambled => {
                        opening.clue = item.word.clone().map(Clue::Text);
                        opening.lengths.clear();
                    }
                }
            }
            self.opening.words.push(opening);
            self.solved.push(solved);
        }
    }
}

fn solvers_notes(wording: &Wording) -> Vec<String> {
    let bank: Vec<String> = wording.bank.iter().map(Item::label).collect();
    vec![wording.instructions.clone(), wording.phrases.list(&bank)]
}
