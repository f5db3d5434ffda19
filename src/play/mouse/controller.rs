//! Turns a player's actions into moves, and holds the state between moves: a selection, a cursor and a draft.

use super::action::Action;
use super::draft::{WordDraft, tiles_in_grid};
use super::marks;
use super::path_selection::{PathSelection, Release};
use super::selection::CellSelection;
use crate::diagnostic::Result;
use crate::play::narration::{self, SearchReferee};
use crate::play::sound::Sound;
use crate::play::{Speaker, winding};
use crate::search::game::{Event, FinaleView, HINT_PENALTY, Move, View};
use crate::search::{Cell, Direction};

/// Keys after this many are dropped. It is more than any word takes.
const MAX_TYPED_CHARACTERS: usize = 200;

pub struct Controller {
    pub selection: CellSelection,
    /// What a winding board has in place of that.
    pub path: PathSelection,
    /// The word that is being typed on a winding board. It is empty while there is a path.
    typed: String,
    pub cursor: Cell,
    /// The cursor is shown once the keyboard is used.
    pub has_cursor: bool,
    pub draft: WordDraft,
    /// What the player did last, unless it confirmed the action before it.
    previous: Option<Action>,
    pub status: String,
}

impl Controller {
    pub fn new(view: &View) -> Self {
        let mut draft = WordDraft::default();
        let status = match &view.finale {
            Some(finale) => {
                draft.turn_to(0, finale);
                narration::finale_task(finale, view.reading()).into()
            }
            None if view.winding.is_some() => winding::rules(view).into(),
            None => format!("Look {}.", Direction::describe(&view.directions, view.reading())),
        };
        Self {
            selection: CellSelection::default(),
            path: PathSelection::default(),
            typed: String::new(),
            cursor: view.grid.letters().next().map_or(Cell { row: 1, col: 1 }, |(cell, _)| cell),
            has_cursor: false,
            draft,
            previous: None,
            status,
        }
    }

    pub fn act(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        if referee.turn().standing.is_some() {
            return Ok(());
        }
        let Some(action) = self.confirmed(action, &referee.turn().view) else { return Ok(()) };
        match referee.turn().view.finale.clone() {
            Some(finale) => self.act_in_finale(action, &finale, referee, speaker),
            None if referee.turn().view.winding.is_some() => self.act_in_winding(action, referee, speaker),
            None => self.act_in_search(action, referee, speaker),
        }
    }

    /// The letters that have been selected or typed on a winding board.
    pub fn word_so_far(&self, view: &View) -> String {
        narration::spelling(self.path.cells(), view) + &self.typed.to_uppercase()
    }

    /// What cannot be undone has to be asked for twice in a row, so that a stray key costs nothing.
    fn confirmed(&mut self, action: Action, view: &View) -> Option<Action> {
        // These belong to the same click, so they do not count as another action.
        if matches!(action, Action::Drag(_) | Action::Release) {
            return Some(action);
        }
        match (self.previous.take(), action) {
            (Some(Action::HintKey), Action::HintKey) => return Some(Action::Hint),
            (Some(Action::GiveUp), Action::GiveUp) => return Some(Action::GiveUp),
            // Someone who types "fishhook" is not asking for a hint.
            (Some(Action::Type(_)), Action::HintKey) if view.finale.is_none() => return None,
            _ => self.previous = Some(action),
        }
        self.status = match action {
            Action::HintKey if view.winding.as_ref().is_some_and(|it| it.free_hints > 0) => {
                "Press it again to use a free hint.".into()
            }
            Action::HintKey => {
                format!("Press it again for a hint, which adds {} seconds.", HINT_PENALTY.as_secs())
            }
            Action::GiveUp => {
                let answers = if view.finale.is_some() { "message" } else { "answers" };
                format!("Choose it again to see the {answers}. The game will not be ranked.")
            }
            _ => return Some(action),
        };
        None
    }

    fn act_in_search(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let view = &referee.turn().view;
        match action {
            Action::Press(cell) => {
                self.selection.press(cell, &view.grid);
                if view.grid.get(cell).is_some() {
                    self.cursor = cell;
                }
                self.has_cursor = false;
                speaker.play(Sound::Select);
            }
            Action::Drag(cell) => self.selection.drag(cell, &view.grid),
            Action::Release => self.check_selection(referee, speaker)?,
            Action::Space => {
                self.act_in_search(Action::Press(self.cursor), referee, speaker)?;
                self.act_in_search(Action::Release, referee, speaker)?;
                self.has_cursor = true;
            }
            Action::Arrow(direction) => {
                let next = self.cursor.moved(direction, 1);
                if view.grid.size().contains(next) {
                    self.cursor = next;
                }
                self.has_cursor = true;
            }
            Action::Type(_) => self.status = "Select a word's letters in the grid to find it.".into(),
            Action::Escape => self.selection.clear(),
            Action::Hint => self.take_hint(referee)?,
            Action::GiveUp => {
                self.selection.clear();
                self.submit(Move::GiveUp, referee, speaker)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn act_in_winding(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let view = &referee.turn().view;
        match action {
            Action::Press(cell) => {
                self.typed.clear();
                self.status.clear();
                self.path.press(cell, &view.grid);
                self.cursor = self.path.cells().last().copied().unwrap_or(self.cursor);
                self.has_cursor = false;
                speaker.play(Sound::Select);
            }
            Action::Drag(cell) => self.path.drag(cell, &view.grid),
            Action::Release => match self.path.release() {
                Some(Release::GoesOn) => _ = self.try_path_from(0, referee, speaker)?,
                Some(Release::Ends { dragged_from }) => {
                    // A stray letter that was selected before a good drag does not spoil it.
                    let is_found = dragged_from > 0 && self.try_path_from(dragged_from, referee, speaker)?;
                    if !is_found {
                        self.end_word(referee, speaker)?;
                    }
                }
                None => {}
            },
            // Someone typing a phrase puts spaces in it.
            Action::Space if !self.typed.is_empty() => self.type_character(' '),
            Action::Space => {
                self.act_in_winding(Action::Press(self.cursor), referee, speaker)?;
                self.act_in_winding(Action::Release, referee, speaker)?;
                self.has_cursor = true;
            }
            Action::Type(character) => self.type_character(character),
            Action::Backspace => {
                self.status.clear();
                self.typed.pop();
                self.path.undo();
            }
            Action::Enter => self.end_word(referee, speaker)?,
            Action::Arrow(_) => {
                self.typed.clear();
                self.act_in_search(action, referee, speaker)?;
            }
            Action::Escape | Action::Hint | Action::GiveUp => {
                self.drop_word();
                self.act_in_search(action, referee, speaker)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn type_character(&mut self, character: char) {
        self.status.clear();
        self.path.clear();
        self.has_cursor = false;
        if !character.is_control() && self.typed.chars().count() < MAX_TYPED_CHARACTERS {
            self.typed.push(character);
        }
    }

    fn drop_word(&mut self) {
        self.path.clear();
        self.typed.clear();
    }

    /// Tells whether the path from this place on is an answer. If it is not, that costs nothing.
    fn try_path_from(&mut self, start: usize, referee: SearchReferee, speaker: &Speaker) -> Result<bool> {
        let cells = Vec::from_iter(self.path.cells().iter().copied().skip(start));
        if cells.len() < 2 {
            return Ok(false);
        }
        let reply = narration::submit(referee, speaker, Move::Trace { cells, unfinished: true })?;
        let is_found = matches!(referee.turn().events[..], [Event::Found { .. }, ..]);
        if is_found {
            self.status = reply;
            self.drop_word();
        }
        Ok(is_found)
    }

    /// Offers what has been selected or typed. One letter alone is only let go.
    fn end_word(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let view = &referee.turn().view;
        let word = self.word_so_far(view);
        let action = if self.path.cells().len() >= 2 {
            Some(Move::Trace { cells: self.path.cells().to_vec(), unfinished: false })
        } else {
            (view.language.letters(&self.typed).len() >= 2).then(|| Move::Word { text: self.typed.clone() })
        };
        self.drop_word();
        if let Some(action) = action {
            self.status = narration::offer(referee, speaker, action, word.trim())?;
        }
        Ok(())
    }

    /// The screen has no coordinates, so the hint points to the mark that it leaves in the grid.
    fn take_hint(&mut self, referee: SearchReferee) -> Result<()> {
        referee.submit(Move::Hint)?;
        let (view, events) = (&referee.turn().view, &referee.turn().events);
        let [Event::Hinted { word }] = events[..] else { return Ok(()) };
        let marked = |cell| {
            let letter = view.grid.get(cell).map(|letter| letter.to_string()).unwrap_or_default();
            format!("the letter marked {}", marks::HINTED.around(&letter, 0))
        };
        self.status = narration::hint(word, view, marked).unwrap_or_default();
        let hinted =
            view.words.get(word).and_then(|word| word.hinted_start.or(word.hinted_cells.first().copied()));
        self.cursor = hinted.unwrap_or(self.cursor);
        self.selection.clear();
        Ok(())
    }

    /// A selection that is no word may yet become one, so it stays, and is not called wrong.
    fn check_selection(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let found_before = referee.turn().view.found_count();
        for line in self.selection.release() {
            let claim = Move::Claim { from: line.start(), to: line.end() };
            if referee.turn().view.may_be_word(line)
                && let Some(reply) = narration::try_quietly(referee, speaker, claim)?
            {
                self.status = reply;
            }
            if referee.turn().view.found_count() > found_before {
                self.selection.clear();
                break;
            }
        }
        Ok(())
    }

    fn act_in_finale(
        &mut self,
        action: Action,
        finale: &FinaleView,
        referee: SearchReferee,
        speaker: &Speaker,
    ) -> Result<()> {
        let view = &referee.turn().view;
        let mut typed = Vec::new();
        match action {
            Action::Tile(tile) => self.draft.toggle(tile, finale),
            Action::Press(cell) => {
                if let Some(&tile) = tiles_in_grid(view, finale).get(&cell) {
                    self.draft.toggle(tile, finale);
                }
            }
            // Someone typing the message puts spaces in it, so Space picks a tile only after an arrow key.
            Action::Space if let Some(tile) = self.draft.cursor => self.draft.toggle(tile, finale),
            Action::Space | Action::Enter => typed.extend(self.draft.take_unfinished()),
            Action::Type(character) => {
                self.draft.cursor = None;
                typed = self.draft.read(character, view.language, finale);
            }
            Action::Arrow(direction) => {
                self.draft.move_cursor(matches!(direction, Direction::E | Direction::S), finale);
            }
            Action::Word(word) => self.draft.turn_to(word, finale),
            Action::NextWord => self.draft.turn_to(self.draft.word + 1, finale),
            Action::Backspace => self.draft.undo(),
            Action::Escape => self.draft.clear(),
            Action::Hint => {
                self.submit(Move::FinaleHint { placed: self.draft.placed(finale) }, referee, speaker)?;
            }
            Action::Reshuffle => self.submit(Move::Reshuffle, referee, speaker)?,
            Action::GiveUp => self.submit(Move::GiveUp, referee, speaker)?,
            Action::HintKey
            | Action::Drag(_)
            | Action::Release
            | Action::Pause
            | Action::Suspend
            | Action::Leave(_) => {}
        }
        self.guess_if_finished(referee, speaker)?;
        for cell in typed {
            if let Some(finale) = &referee.turn().view.finale {
                self.draft.pick_typed(&cell, finale);
            }
            self.guess_if_finished(referee, speaker)?;
        }
        if !matches!(action, Action::Type(_)) {
            self.draft.end_typed_word(finale);
        }
        Ok(())
    }

    fn guess_if_finished(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let Some(finale) = referee.turn().view.finale.clone() else { return Ok(()) };
        let Some(word) = self.draft.finished_word(&finale) else { return Ok(()) };
        let guess = Move::FinaleWords { answer: word.clone(), word: Some(self.draft.word) };
        match narration::try_quietly(referee, speaker, guess)? {
            Some(reply) => self.status = reply,
            None if self.draft.may_be_retyping(&finale) => {
                self.draft.picked.clear();
                return Ok(());
            }
            None => {
                speaker.play(Sound::Wrong);
                self.status = format!("{word} is not in the message. Try another order, or another word.");
            }
        }
        if let Some(finale) = &referee.turn().view.finale {
            self.draft.turn_to(self.draft.word, finale);
        }
        Ok(())
    }

    /// Makes a move of the finale, after which the tiles that were picked may be gone or elsewhere.
    fn submit(&mut self, action: Move, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let before = referee.turn().view.finale.clone();
        self.status = narration::submit(referee, speaker, action)?;
        if let (Some(before), Some(after)) = (before, &referee.turn().view.finale) {
            self.draft.carry_over(&before, after);
        }
        Ok(())
    }
}
