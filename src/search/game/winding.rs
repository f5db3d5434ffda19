//! The moves that only a winding board has: a traced path, a typed word, and the extra words that earn hints.

use std::time::Duration;

use super::view::WindingView;
use super::{Event, HiddenWord, Move, Ruling, SearchGame, reads_as};
use crate::search::winding::MAX_CELLS;
use crate::search::{Cell, CellPath};
use crate::words::{Letter, spell};

pub const EXTRAS_FOR_A_HINT: usize = 3;
/// No word is typed in more, even with its article and with several characters to a cell.
const MAX_TYPED_BYTES: usize = 16 * MAX_CELLS;

#[derive(Default)]
pub struct Extras {
    /// In capitals, in the order found.
    words: Vec<String>,
    hints_used: u32,
}

impl Extras {
    fn free_hints(&self) -> u32 {
        (self.words.len() / EXTRAS_FOR_A_HINT) as u32 - self.hints_used
    }

    /// Tells whether there was one to use.
    pub fn use_free_hint(&mut self) -> bool {
        let has_one = self.free_hints() > 0;
        self.hints_used += u32::from(has_one);
        has_one
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }
}

impl SearchGame {
    pub(super) fn winding_view(&self) -> Option<WindingView> {
        self.puzzle.is_winding().then(|| WindingView {
            extra_words: self.extras.words.clone(),
            free_hints: self.extras.free_hints(),
            knows_words: self.puzzle.knows_ordinary_words(),
        })
    }

    /// Whether a trace or a typed word could change the game.
    pub(super) fn can_wind(&self, action: &Move) -> bool {
        self.puzzle.is_winding()
            && match action {
                Move::Trace { cells, unfinished: true } => {
                    self.traced_answer(cells).is_some_and(|word| self.words[word].found_at.is_none())
                }
                Move::Trace { cells, unfinished: false } => self.read(cells).is_some(),
                Move::Word { text } => text.len() <= MAX_TYPED_BYTES,
                _ => false,
            }
    }

    pub(super) fn rule_on_word(&self, action: &Move) -> Option<Ruling> {
        let is_ordinary = self.puzzle.is_ordinary_word(&self.spelled(action)?);
        is_ordinary.then_some(Ruling::Word { is_ordinary })
    }

    pub(super) fn wind(&mut self, action: &Move, ruling: Option<&Ruling>, now: Duration) -> Option<Event> {
        if !self.can_wind(action) {
            return (!matches!(action, Move::Trace { unfinished: true, .. })).then_some(Event::Wrong);
        }
        let answer = match action {
            Move::Trace { cells, .. } => self.traced_answer(cells),
            Move::Word { text } => self.typed_answer(text),
            _ => None,
        };
        if let Some(word) = answer {
            return Some(self.find(word, now));
        }
        let text = self.spelled(action)?;
        Some(if self.words.iter().any(|hidden| hidden.word.answer == text) {
            Event::HiddenElsewhere
        } else if matches!(action, Move::Word { text } if !self.puzzle.grid().can_trace(text, self.puzzle.origin().language))
        {
            // An honest player tries many paths, but seldom a word that is not there. A program tries the whole theme.
            self.wrong_claims.add(None);
            Event::NotInGrid
        } else if self.extras.words.contains(&text) {
            Event::AlreadyFound
        } else if matches!(ruling, Some(Ruling::Word { is_ordinary: true })) {
            self.extras.words.push(text.clone());
            Event::Extra { text, earned_hint: self.extras.count().is_multiple_of(EXTRAS_FOR_A_HINT) }
        } else {
            Event::Wrong
        })
    }

    /// The letters that a move offers, run together.
    fn spelled(&self, action: &Move) -> Option<String> {
        match action {
            Move::Trace { cells, .. } => self.read(cells).map(|letters| spell(&letters)),
            Move::Word { text } => Some(self.puzzle.origin().language.spelled(text)),
            _ => None,
        }
    }

    /// The letters in the cells, unless those are no path.
    fn read(&self, cells: &[Cell]) -> Option<Vec<Letter>> {
        let is_path = (1..=MAX_CELLS).contains(&cells.len())
            && cells.windows(2).all(|step| step[0].touches(step[1]))
            && (1..cells.len()).all(|at| !cells[..at].contains(&cells[at]));
        is_path.then(|| cells.iter().map(|&cell| self.puzzle.grid().get(cell)).collect())?
    }

    /// Any order on a word's own cells that spells it is right, from either end.
    fn traced_answer(&self, cells: &[Cell]) -> Option<usize> {
        let letters = self.read(cells)?;
        let has_cells = |path: &CellPath| cells.iter().all(|cell| path.0.contains(cell));
        self.words
            .iter()
            .position(|hidden| reads_as(&letters, &hidden.word.letters) && has_cells(&hidden.path))
    }

    /// A player may leave out accents, and type an article.
    fn typed_answer(&self, text: &str) -> Option<usize> {
        let language = self.puzzle.origin().language;
        let spelled = language.spelled(text);
        let is_meant = |hidden: &HiddenWord| {
            [text, language.noun(text).word].iter().any(|typed| language.accepts(typed, &hidden.word.letters))
                || spelled == language.spelled(&hidden.word.text)
        };
        // Of two words that differ only by accents, the one that was typed exactly, or else one that is still to find.
        let meant = self.words.iter().enumerate().filter(|(_, hidden)| is_meant(hidden));
        meant
            .min_by_key(|(_, hidden)| (hidden.found_at.is_some(), hidden.word.answer != spelled))
            .map(|(word, _)| word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::search::game::Finale;
    use crate::search::{Generator, Layout, PuzzleSpec, Show};
    use crate::words::WordSpec;

    fn game() -> SearchGame {
        let words = WordSpec::of_words(["rainbow", "rain", "otter", "starlings", "weasel"]);
        let spec = PuzzleSpec { layout: Layout::Winding, ..PuzzleSpec::new(words, "1") };
        SearchGame::new(Generator::new(spec, 1).unwrap().puzzle(1).unwrap(), Show::Count, Finale::Play)
    }

    fn play(game: &mut SearchGame, action: Move) -> Vec<Event> {
        game.play(&action, Duration::from_secs(30))
    }

    fn typed(text: &str) -> Move {
        Move::Word { text: text.into() }
    }

    #[test]
    fn a_trace_is_judged_by_its_cells_and_a_typed_word_by_its_letters() {
        let mut game = game();
        let rainbow = game.words[2].path.0.clone();
        let trace = |cells: &[Cell], unfinished| Move::Trace { cells: cells.to_vec(), unfinished };
        let cases = [
            (trace(&rainbow[..4], true), None),
            (trace(&rainbow[..4], false), Some(Event::HiddenElsewhere)),
            (trace(&rainbow[..5], false), Some(Event::Wrong)),
            (trace(&[rainbow[0], rainbow[0]], false), Some(Event::Wrong)),
            (Move::Claim { from: rainbow[0], to: rainbow[6] }, Some(Event::Wrong)),
            (trace(&rainbow, true), Some(Event::Found { word: 2 })),
            (typed("Rainbow"), Some(Event::AlreadyFound)),
            (typed("zebra"), Some(Event::NotInGrid)),
            (typed(""), Some(Event::NotInGrid)),
            (typed("RAIN"), Some(Event::Found { word: 1 })),
        ];
        for (action, event) in cases {
            assert_eq!(play(&mut game, action.clone()), Vec::from_iter(event), "{action:?}");
        }
        for word in ["otter", "weasel", "starlings"] {
            assert_eq!(game.outcome(), None);
            play(&mut game, typed(word));
        }
        assert!(game.view(Duration::ZERO).recap.unwrap().share.contains('🟨'));
    }

    #[test]
    fn three_ordinary_words_earn_a_hint_which_shows_cells_and_then_their_order() {
        let mut game = game();
        let extra = |text: &str, earned_hint| [Event::Extra { text: text.into(), earned_hint }];
        assert_eq!(play(&mut game, typed("star")), extra("STAR", false));
        assert_eq!(play(&mut game, typed("star")), [Event::AlreadyFound]);
        assert_eq!(play(&mut game, typed("bow")), [Event::Wrong]);
        assert_eq!(play(&mut game, typed("starling")), extra("STARLING", false));
        assert_eq!(play(&mut game, typed("easel")), extra("EASEL", true));

        play(&mut game, Move::Hint);
        let view = game.view(Duration::ZERO);
        assert_eq!((view.hints, view.words[0].hinted_cells.len(), &view.words[0].hinted_path), (0, 5, &None));
        assert!(view.words[0].hinted_cells.is_sorted() && view.words.iter().all(|word| !word.span));
        play(&mut game, Move::Hint);
        let view = game.view(Duration::ZERO);
        assert_eq!((view.hints, view.words[0].hinted_path.as_ref()), (1, Some(&game.words[0].path)));
    }
}
