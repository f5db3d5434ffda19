//! The word of the finale that the player is spelling, before it is put to the referee.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::search::Cell;
use crate::search::game::{FinaleView, View};
use crate::words::{Language, Letter, spell};

#[derive(Default)]
pub struct WordDraft {
    /// The word being spelt, as a position in [`FinaleView::words`].
    pub word: usize,
    /// The tiles chosen for its gaps, in order.
    pub picked: Vec<usize>,
    /// The tile that the arrow keys are on, once they have been used.
    pub cursor: Option<usize>,
    /// Typed text that may be the start of a tile of several characters, such as the I of a Dutch IJ.
    unfinished: String,
    /// How many of the word's known letters the player has typed again.
    typed_over: usize,
    /// The cells that have been typed since the last space, whether or not they had tiles.
    typed: String,
}

fn gaps(word: Range<usize>, finale: &FinaleView) -> Vec<usize> {
    word.filter(|&position| finale.known_at(position).is_none()).collect()
}

impl WordDraft {
    fn range(&self, finale: &FinaleView) -> Range<usize> {
        finale.words().get(self.word).cloned().unwrap_or_default()
    }

    /// The tiles that are shown: all of them, or of a long message only this word's.
    pub fn tiles(&self, finale: &FinaleView) -> Range<usize> {
        finale.tiles_for(self.range(finale).start)
    }

    pub fn clear(&mut self) {
        self.picked.clear();
        self.typed_over = 0;
        self.typed.clear();
    }

    /// Keeps the letters that were picked through a shuffle, or a hint about another word.
    pub fn carry_over(&mut self, before: &FinaleView, after: &FinaleView) {
        let letters: Vec<Letter> =
            self.picked.iter().filter_map(|&tile| before.letters.get(tile).copied()).collect();
        let gaps_before = gaps(self.range(before), before);
        self.turn_to(self.word, after);
        if gaps(self.range(after), after) == gaps_before {
            for letter in letters {
                if !self.pick(&letter.to_string(), after) {
                    break;
                }
            }
        }
    }

    /// Turns to the first word from this one on that has a gap, going round.
    pub fn turn_to(&mut self, word: usize, finale: &FinaleView) {
        self.clear();
        let words = finale.words();
        let mut onwards = (0..words.len()).map(|step| (word + step) % words.len());
        self.word = onwards.find(|&word| !gaps(words[word].clone(), finale).is_empty()).unwrap_or(0);
        let shown = self.tiles(finale);
        if self.cursor.take_if(|tile| !shown.contains(tile)).is_some() {
            self.move_cursor(true, finale);
        }
    }

    /// The letter that is known or picked for each position of the message.
    pub fn letters(&self, finale: &FinaleView) -> Vec<Option<Letter>> {
        let mut letters: Vec<_> =
            (0..finale.letters.len()).map(|position| finale.known_at(position)).collect();
        for (position, &tile) in gaps(self.range(finale), finale).into_iter().zip(&self.picked) {
            letters[position] = finale.letters.get(tile).copied();
        }
        letters
    }

    /// The message as it stands, up to its first gap.
    pub fn placed(&self, finale: &FinaleView) -> String {
        spell(&Vec::from_iter(self.letters(finale).into_iter().map_while(|letter| letter)))
    }

    /// The word, once it has no gap.
    pub fn finished_word(&self, finale: &FinaleView) -> Option<String> {
        let letters: Option<Vec<Letter>> = self.letters(finale)[self.range(finale)].iter().copied().collect();
        letters.map(|letters| spell(&letters))
    }

    /// Picks a tile, or puts it back with those picked after it.
    pub fn toggle(&mut self, tile: usize, finale: &FinaleView) {
        if let Some(position) = self.picked.iter().position(|&picked| picked == tile) {
            self.picked.truncate(position);
        } else if finale.free_tiles().contains(&tile) {
            self.picked.push(tile);
        }
    }

    pub fn undo(&mut self) {
        if self.take_unfinished().is_none() && self.picked.pop().is_none() {
            self.typed_over = 0;
        }
    }

    /// Moves the cursor to the next free tile, or to the one before.
    pub fn move_cursor(&mut self, forwards: bool, finale: &FinaleView) {
        let shown = self.tiles(finale);
        let mut free = finale.free_tiles();
        free.retain(|tile| shown.contains(tile));
        if !forwards {
            free.reverse();
        }
        let is_beyond = |tile: &&usize| match self.cursor {
            Some(cursor) if forwards => **tile > cursor,
            Some(cursor) => **tile < cursor,
            None => true,
        };
        self.cursor = free.iter().find(is_beyond).or(free.first()).copied();
    }

    /// Takes a typed character, and gives the cells that it completes.
    pub fn read(&mut self, character: char, language: Language, finale: &FinaleView) -> Vec<String> {
        self.unfinished.push(character);
        let mut cells = language.cell_texts(&std::mem::take(&mut self.unfinished));
        let may_grow = |cell: &mut String| {
            let mut free = finale.free_tiles().into_iter().map(|tile| finale.letters[tile].to_string());
            free.any(|tile| tile != *cell && tile.starts_with(cell.as_str()))
        };
        self.unfinished = cells.pop_if(may_grow).unwrap_or_default();
        cells
    }

    pub fn take_unfinished(&mut self) -> Option<String> {
        Some(std::mem::take(&mut self.unfinished)).filter(|cell| !cell.is_empty())
    }

    /// Picks a tile that shows this text. Someone who types a whole word types its hinted letters too.
    pub fn pick_typed(&mut self, cell: &str, finale: &FinaleView) {
        self.typed.push_str(cell);
        let next_known =
            self.range(finale).nth(self.typed_over).and_then(|position| finale.known_at(position));
        if self.picked.is_empty() && next_known.is_some_and(|letter| letter.to_string() == cell) {
            self.typed_over += 1;
        } else {
            self.pick(cell, finale);
        }
    }

    /// Tells whether there was a tile left with this text.
    fn pick(&mut self, cell: &str, finale: &FinaleView) -> bool {
        let shown = self.tiles(finale);
        let unpicked = finale.free_tiles().into_iter().filter(|tile| !self.picked.contains(tile));
        let tile = unpicked
            .filter(|&tile| finale.letters[tile].to_string() == cell)
            .min_by_key(|tile| !shown.contains(tile));
        self.picked.extend(tile);
        tile.is_some()
    }

    /// Someone who types the whole message types the words that are in place too.
    pub fn may_be_retyping(&self, finale: &FinaleView) -> bool {
        !self.typed.is_empty() && finale.known_words().iter().any(|word| spell(word).starts_with(&self.typed))
    }

    /// Puts back the tiles that were picked for a word which turns out to be in place already.
    pub fn end_typed_word(&mut self, finale: &FinaleView) {
        if finale.known_words().iter().any(|word| spell(word) == self.typed) {
            self.clear();
        }
        self.typed.clear();
    }
}

/// The tile for each leftover cell. There are none if the message is padded with filler.
pub fn tiles_in_grid(view: &View, finale: &FinaleView) -> HashMap<Cell, usize> {
    let found: HashSet<Cell> = view.found_cells().collect();
    let mut tiles: Vec<usize> = (0..finale.letters.len()).collect();
    let mut tile_at = HashMap::new();
    let leftover = view.grid.size().cells_as_read(view.reading()).filter(|cell| !found.contains(cell));
    for (cell, letter) in leftover.filter_map(|cell| Some((cell, view.grid.get(cell)?))) {
        let Some(position) = tiles.iter().position(|&tile| finale.letters[tile] == letter) else {
            return HashMap::new();
        };
        tile_at.insert(cell, tiles.remove(position));
    }
    tile_at
}
