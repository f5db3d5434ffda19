//! What the player has in hand between moves: a selection, a cursor, and the finale's letters.

use anyhow::Result;

use super::selection::{Gesture, Selection};
use crate::play::Speaker;
use crate::play::narration::{self, SearchReferee};
use crate::play::sound::Sound;
use crate::search::game::{Event, FinaleView, Move, View};
use crate::search::{Cell, Direction, Line};
use crate::words::{Letter, spell};

/// Something the player did, with the screen's positions turned into cells and tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Cell),
    Drag(Cell),
    Release,
    Arrow(Direction),
    Space,
    Enter,
    Escape,
    Hint,
    /// A letter of the finale, by its position among the shuffled ones.
    Tile(usize),
    Type(char),
    Backspace,
}

pub struct Controller {
    pub selection: Selection,
    pub cursor: Cell,
    /// The cursor is shown once the keyboard is used.
    pub has_cursor: bool,
    /// The finale's tiles in the order chosen, and the one under the cursor.
    pub picked: Vec<usize>,
    pub tile_cursor: usize,
    pub status: String,
}

impl Controller {
    pub fn new(view: &View) -> Self {
        let cursor = view.grid.letters().next().map_or(Cell { row: 1, col: 1 }, |(cell, _)| cell);
        let status = match view.finale {
            Some(_) => "Put the leftover letters in order.".into(),
            None => format!("Look {}.", Direction::describe(&view.directions)),
        };
        let mut controller = Self {
            selection: Selection::default(),
            cursor,
            has_cursor: false,
            picked: vec![],
            tile_cursor: 0,
            status,
        };
        view.finale.iter().for_each(|finale| controller.restart_finale(finale));
        controller
    }

    pub fn act(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        match referee.turn().view.finale.clone() {
            _ if referee.turn().standing.is_some() => Ok(()),
            Some(finale) => self.arrange(action, &finale, referee, speaker),
            None => self.search(action, referee, speaker),
        }
    }

    fn search(&mut self, action: Action, referee: SearchReferee, speaker: &Speaker) -> Result<()> {
        let view = &referee.turn().view;
        match action {
            Action::Press(cell) => {
                self.selection.press(cell, &view.grid);
                self.cursor = view.grid.get(cell).map_or(self.cursor, |_| cell);
                self.has_cursor = false;
                speaker.play(Sound::Select);
            }
            Action::Drag(cell) => self.selection.drag(cell, &view.grid),
            Action::Release => {
                let is_listed = |line: &Line| view.spells_listed_word(*line);
                let line = match self.selection.release() {
                    Some(Gesture::Click) => self.selection.line().filter(is_listed),
                    // A stray letter that happened to be in line must not spoil a good drag.
                    Some(Gesture::Drag(dragged)) => self
                        .selection
                        .line()
                        .filter(is_listed)
                        .or(dragged.filter(is_listed))
                        .or(self.selection.line()),
                    None => None,
                };
                self.claim(line, referee, speaker)?;
            }
            Action::Space => {
                self.search(Action::Press(self.cursor), referee, speaker)?;
                self.search(Action::Release, referee, speaker)?;
                self.has_cursor = referee.turn().view.finale.is_none();
            }
            Action::Arrow(direction) => {
                self.cursor = Some(self.cursor.moved(direction, 1))
                    .filter(|&cell| view.grid.size().contains(cell))
                    .unwrap_or(self.cursor);
                self.has_cursor = true;
            }
            Action::Enter => self.claim(self.selection.line(), referee, speaker)?,
            Action::Escape => self.selection.clear(),
            Action::Hint => {
                self.status = narration::submit(referee, speaker, Move::Hint)?;
                let turn = referee.turn();
                if let [Event::Hinted { word }] = turn.events[..] {
                    self.cursor =
                        turn.view.words.get(word).and_then(|word| word.hinted_start).unwrap_or(self.cursor);
                    self.has_cursor = true;
                }
            }
            Action::Tile(_) | Action::Type(_) | Action::Backspace => {}
        }
        Ok(())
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

    fn arrange(
        &mut self,
        action: Action,
        finale: &FinaleView,
        referee: SearchReferee,
        speaker: &Speaker,
    ) -> Result<()> {
        let tiles = finale.letters.len();
        let picked_before = self.picked.len();
        match action {
            Action::Tile(tile) if tile < tiles => self.toggle(tile),
            // Someone typing the message puts spaces in it, so Space picks a tile only after an arrow key.
            Action::Space if self.has_cursor => self.toggle(self.tile_cursor),
            Action::Arrow(direction) => {
                let step = if matches!(direction, Direction::W | Direction::N) {
                    tiles.saturating_sub(1)
                } else {
                    1
                };
                self.tile_cursor = (self.tile_cursor + step * usize::from(self.has_cursor)) % tiles.max(1);
                self.has_cursor = true;
            }
            Action::Type(character) => {
                referee
                    .turn()
                    .view
                    .language
                    .letters(&character.to_string())
                    .into_iter()
                    .for_each(|letter| self.pick(letter, finale));
                self.has_cursor = false;
            }
            Action::Backspace => drop(self.picked.pop()),
            Action::Escape => self.restart_finale(finale),
            Action::Hint => {
                self.status = narration::submit(referee, speaker, Move::Hint)?;
                referee.turn().view.finale.iter().for_each(|finale| self.restart_finale(finale));
            }
            _ => {}
        }
        if self.picked.len() == tiles
            && (picked_before < tiles || matches!(action, Action::Hint | Action::Enter))
        {
            let answer = spell(&self.arranged(finale));
            self.status = narration::submit(referee, speaker, Move::Finale { answer })?;
        }
        Ok(())
    }

    pub fn arranged(&self, finale: &FinaleView) -> Vec<Letter> {
        self.picked.iter().filter_map(|&tile| finale.letters.get(tile).copied()).collect()
    }

    fn toggle(&mut self, tile: usize) {
        match self.picked.iter().position(|&picked| picked == tile) {
            Some(position) => self.picked.truncate(position),
            None => self.picked.push(tile),
        }
    }

    fn pick(&mut self, letter: Letter, finale: &FinaleView) {
        let free = (0..finale.letters.len())
            .find(|tile| finale.letters[*tile] == letter && !self.picked.contains(tile));
        self.picked.extend(free);
    }

    fn restart_finale(&mut self, finale: &FinaleView) {
        self.picked.clear();
        finale.revealed.iter().for_each(|&letter| self.pick(letter, finale));
    }
}
