//! Turns a player's actions into moves, and holds what lies between them: a selection, a cursor and a draft.

use anyhow::Result;

use super::action::Action;
use super::draft::{Draft, tiles_in_grid};
use super::selection::{Gesture, Selection};
use crate::play::Speaker;
use crate::play::narration::{self, SearchReferee};
use crate::play::sound::Sound;
use crate::search::game::{Event, FinaleView, Move, View};
use crate::search::{Cell, Direction, Line};

pub struct Controller {
    pub selection: Selection,
    pub cursor: Cell,
    /// The cursor is shown once the keyboard is used.
    pub has_cursor: bool,
    pub draft: Draft,
    /// Giving up cannot be undone, so it has to be asked for twice running.
    is_about_to_give_up: bool,
    pub status: String,
}

impl Controller {
    pub fn new(view: &View) -> Self {
        let mut draft = Draft::default();
        let status = match &view.finale {
            Some(finale) => {
                draft.turn_to(0, finale);
                narration::finale_task(finale, view.reading()).into()
            }
            None => format!("Look {}.", Direction::describe(&view.directions, view.reading())),
        };
        Self {
            selection: Selection::default(),
            cursor: view.grid.letters().next().map_or(Cell { row: 1, col: 1 }, |(cell, _)| cell),
            has_cursor: false,
            draft,
            is_about_to_give_up: false,
            status,
        }
    }

    pub fn act(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        if referee.turn().standing.is_some() {
            return Ok(());
        }
        match referee.turn().view.finale.clone() {
            Some(finale) => self.act_in_finale(action, &finale, referee, speaker),
            None => self.act_in_search(action, referee, speaker),
        }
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
            Action::Release => {
                let line = self.release(view);
                self.claim(line, referee, speaker)?;
            }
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
            Action::Enter => self.claim(self.selection.line(), referee, speaker)?,
            Action::Escape => self.selection.clear(),
            Action::Hint => {
                self.status = narration::submit(referee, speaker, Move::Hint)?;
                let turn = referee.turn();
                if let [Event::Hinted { word }] = turn.events[..]
                    && let Some(start) = turn.view.words.get(word).and_then(|word| word.hinted_start)
                {
                    self.cursor = start;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The line that letting go of the button claims. A click claims only a listed word, since more may follow.
    fn release(&mut self, view: &View) -> Option<Line> {
        let gesture = self.selection.release()?;
        let selected = self.selection.line();
        let is_listed = |line: Option<Line>| line.is_some_and(|line| view.spells_listed_word(line));
        match gesture {
            _ if is_listed(selected) => selected,
            Gesture::Click => None,
            // A stray letter that happened to be in line must not spoil a good drag.
            Gesture::Drag(dragged) if is_listed(dragged) => dragged,
            Gesture::Drag(_) => selected,
        }
    }

    fn claim(&mut self, line: Option<Line>, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let Some(line) = line else { return Ok(()) };
        let found_before = referee.turn().view.found_count();
        self.status = narration::claim(referee, speaker, line)?;
        if referee.turn().view.found_count() > found_before {
            self.selection.clear();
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
        let was_about_to_give_up = std::mem::take(&mut self.is_about_to_give_up);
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
            Action::Hint => self.submit(Move::Hint, referee, speaker)?,
            Action::Reshuffle => self.submit(Move::Reshuffle, referee, speaker)?,
            Action::GiveUp if was_about_to_give_up => self.submit(Move::GiveUp, referee, speaker)?,
            Action::GiveUp => {
                self.is_about_to_give_up = true;
                self.status = "Choose it again to see the message. The game will not be ranked.".into();
            }
            // These are the rest of a click, and no change of mind.
            Action::Drag(_) | Action::Release | Action::Leave(_) => {
                self.is_about_to_give_up = was_about_to_give_up
            }
        }
        self.guess_if_finished(referee, speaker)?;
        for cell in typed {
            if let Some(finale) = &referee.turn().view.finale {
                self.draft.pick_typed(&cell, finale);
            }
            self.guess_if_finished(referee, speaker)?;
        }
        Ok(())
    }

    fn guess_if_finished(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let Some(finale) = &referee.turn().view.finale else { return Ok(()) };
        let Some(word) = self.draft.finished_word(finale) else { return Ok(()) };
        self.submit(
            Move::FinaleWords { answer: word.clone(), word: Some(self.draft.word) },
            referee,
            speaker,
        )?;
        if referee.turn().events == [Event::Wrong] {
            self.status = format!("{word} is not in the message. Try another order, or another word.");
        }
        Ok(())
    }

    /// Makes a move of the finale, after which the tiles that were picked may be gone or elsewhere.
    fn submit(&mut self, action: Move, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        self.status = narration::submit(referee, speaker, action)?;
        if let Some(finale) = &referee.turn().view.finale {
            self.draft.turn_to(self.draft.word, finale);
        }
        Ok(())
    }
}
