//! Turns a player's actions into moves, and holds the state between moves: a selection, a cursor and a draft.

use super::action::Action;
use super::draft::{WordDraft, tiles_in_grid};
use super::marks;
use super::selection::CellSelection;
use crate::diagnostic::Result;
use crate::play::Speaker;
use crate::play::narration::{self, SearchReferee};
use crate::play::sound::Sound;
use crate::search::game::{Event, FinaleView, HINT_PENALTY, Move, View};
use crate::search::{Cell, Direction};

pub struct Controller {
    pub selection: CellSelection,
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
            None => format!("Look {}.", Direction::describe(&view.directions, view.reading())),
        };
        Self {
            selection: CellSelection::default(),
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
            None => self.act_in_search(action, referee, speaker),
        }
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
        self.cursor = view.words.get(word).and_then(|word| word.hinted_start).unwrap_or(self.cursor);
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
