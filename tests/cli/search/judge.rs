//! Holds puzzles to the guarantees by a plain scan. It shares no code with the product.

use std::collections::{HashMap, HashSet};
use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use crate::support::schema::assert_puzzles_described;

/// Row and column, from 1.
pub type Cell = (isize, isize);

const STEPS: [(&str, Cell); 8] = [
    ("E", (0, 1)),
    ("S", (1, 0)),
    ("W", (0, -1)),
    ("N", (-1, 0)),
    ("SE", (1, 1)),
    ("SW", (1, -1)),
    ("NW", (-1, -1)),
    ("NE", (-1, 1)),
];

#[derive(Debug, Deserialize)]
pub struct Puzzle {
    pub id: String,
    pub language: Option<String>,
    pub right_to_left: bool,
    pub difficulty: String,
    pub layout: String,
    pub width: usize,
    pub height: usize,
    pub directions: Vec<String>,
    pub grid: Vec<Vec<Option<String>>>,
    pub message: Option<Message>,
    pub words: Vec<Word>,
}

#[derive(Debug, Deserialize)]
pub struct Message {
    pub text: String,
    pub answer: String,
    pub step: Option<usize>,
}

#[derive(Debug, Deserialize)]
pub struct Word {
    pub text: String,
    pub answer: String,
    pub secret: bool,
    row: isize,
    col: isize,
    pub direction: String,
    pub length: usize,
}

impl Word {
    pub fn cells(&self) -> Vec<Cell> {
        let (_, (down, across)) = STEPS.iter().find(|(name, _)| *name == self.direction).unwrap();
        (0..self.length as isize).map(|at| (self.row + at * down, self.col + at * across)).collect()
    }
}

/// Texts to look for, and everything that they start with.
struct Sought(HashMap<String, bool>);

impl Sought {
    fn new(texts: impl IntoIterator<Item = String>) -> Self {
        let mut is_whole = HashMap::new();
        for text in texts {
            text.char_indices().for_each(|(end, _)| _ = is_whole.entry(text[..end].to_owned()).or_default());
            is_whole.insert(text, true);
        }
        Self(is_whole)
    }
}

impl Puzzle {
    pub fn letter(&self, (row, col): Cell) -> Option<&str> {
        self.grid.get(usize::try_from(row - 1).ok()?)?.get(usize::try_from(col - 1).ok()?)?.as_deref()
    }

    /// The cells inside the shape, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = 1..=self.height as isize;
        let all = rows.flat_map(|row| (1..=self.width as isize).map(move |col| (row, col)));
        all.filter(|&cell| self.letter(cell).is_some())
    }

    /// How many words cover each covered cell.
    pub fn uses(&self) -> HashMap<Cell, usize> {
        let mut uses = HashMap::new();
        self.words.iter().flat_map(Word::cells).for_each(|cell| *uses.entry(cell).or_default() += 1);
        uses
    }

    /// The letters that no word covers, in reading order.
    pub fn leftover(&self) -> String {
        let uses = self.uses();
        let mut cells: Vec<Cell> = self.cells().filter(|cell| !uses.contains_key(cell)).collect();
        if self.right_to_left {
            cells.sort_by_key(|&(row, col)| (row, -col));
        }
        cells.into_iter().filter_map(|cell| self.letter(cell)).collect()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.words.iter().map(|word| word.text.as_str()).collect()
    }

    pub fn answers(&self) -> Vec<&str> {
        self.words.iter().map(|word| word.answer.as_str()).collect()
    }

    /// The shape, drawn with `#` and `.`.
    pub fn picture(&self) -> String {
        let mark = |cell: &Option<String>| if cell.is_some() { '#' } else { '.' };
        self.grid.iter().flat_map(|row| row.iter().map(mark).chain(['\n'])).collect()
    }

    /// How often this can be read, in any direction.
    pub fn count(&self, text: &str) -> usize {
        self.occurrences(&Sought::new([text.to_owned()])).len()
    }

    fn occurrences(&self, sought: &Sought) -> Vec<(String, Vec<Cell>)> {
        let (mut found, mut text, mut cells) = (Vec::new(), String::new(), Vec::new());
        for (start, (_, (down, across))) in self.cells().flat_map(|cell| STEPS.map(|step| (cell, step))) {
            text.clear();
            cells.clear();
            for cell in (0..).map(|at| (start.0 + at * down, start.1 + at * across)) {
                let Some(letter) = self.letter(cell) else { break };
                text.push_str(letter);
                cells.push(cell);
                let Some(&is_whole) = sought.0.get(&text) else { break };
                found.extend(is_whole.then(|| (text.clone(), cells.clone())));
            }
        }
        found
    }

    fn assert_sound(&self, blocked: &Sought) {
        let row_lengths: Vec<_> = self.grid.iter().map(Vec::len).collect();
        assert_eq!(row_lengths, vec![self.width; self.height]);
        let places: Vec<Vec<Cell>> = self.words.iter().map(Word::cells).collect();
        let mut places_by_cell: HashMap<Cell, Vec<&[Cell]>> = HashMap::new();
        for place in &places {
            place.iter().for_each(|&cell| places_by_cell.entry(cell).or_default().push(place));
        }
        let words_holding = |cells: &[Cell]| {
            let near = places_by_cell.get(&cells[0]).into_iter().flatten();
            near.filter(|place| cells.iter().all(|cell| place.contains(cell))).count()
        };

        for (word, place) in self.words.iter().zip(&places) {
            let there: Option<String> = place.iter().map(|&cell| self.letter(cell)).collect();
            assert_eq!(there.as_ref(), Some(&word.answer), "not where the key says in {self:?}");
            assert!(self.directions.contains(&word.direction), "{word:?} runs the wrong way");
            assert_eq!(words_holding(place), 1, "{word:?} has no place of its own in {self:?}");
        }
        assert_eq!(HashSet::<_>::from_iter(self.answers()).len(), self.words.len());
        let listed = Sought::new(self.words.iter().map(|word| word.answer.clone()));
        let mut copies = self.occurrences(&listed);
        // 18 read backwards is 81, so a copy of a number counts only in the directions that the page names.
        if self.answers().concat().bytes().all(|byte| byte.is_ascii_digit()) {
            let named =
                Vec::from_iter(STEPS.iter().filter(|(name, _)| self.directions.iter().any(|it| it == name)));
            copies.retain(|(_, cells)| {
                named.iter().any(|(_, step)| *step == (cells[1].0 - cells[0].0, cells[1].1 - cells[0].1))
            });
        }
        for (text, cells) in copies.into_iter().chain(self.occurrences(blocked)) {
            assert!(words_holding(&cells) > 0, "{text} strays at {cells:?} in {self:?}");
        }
        if let Some(message) = &self.message {
            let in_order = ["easy", "medium"].contains(&self.difficulty.as_str());
            let mut leftover = self.leftover();
            if let Some(step) = message.step {
                let marked = leftover.chars().skip(step - 1).step_by(step);
                leftover = marked.take(message.answer.chars().count()).collect();
            }
            let [leftover, expected] = [&leftover, &message.answer].map(|text| {
                let mut letters = Vec::from_iter(text.chars());
                letters.sort_by_key(|&letter| (!in_order).then_some(letter));
                letters
            });
            assert_eq!(leftover, expected);
        }
    }
}

/// The built-in block list of a language, in capitals.
pub fn blocked_words(tag: &str) -> Vec<String> {
    built_in_list(tag, "blocked")
}

pub fn built_in_list(tag: &str, extension: &str) -> Vec<String> {
    let path = format!("{}/data/languages/{tag}.{extension}", env!("CARGO_MANIFEST_DIR"));
    let encoded: String = fs::read_to_string(path).unwrap().split_whitespace().collect();
    let list = String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap();
    let list = if tag == "tr" { list.replace('i', "İ") } else { list };
    list.lines().map(str::to_uppercase).collect()
}

/// Reads JSON Lines, and panics unless there are puzzles and all of them keep the guarantees.
pub fn passed(lines: &str, also_blocked: &[&str]) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let built_in = blocked_words(puzzles[0].language.as_deref().unwrap_or("en"));
    let blocked =
        Sought::new(built_in.into_iter().chain(also_blocked.iter().map(|word| word.to_uppercase())));
    puzzles.iter().for_each(|puzzle| puzzle.assert_sound(&blocked));
    assert_puzzles_described(lines);
    puzzles
}

#[test]
#[should_panic(expected = "CAT strays")]
fn the_judge_notices_a_second_copy() {
    let puzzle = r#"{"id":"","difficulty":"easy","layout":"woven","right_to_left":false,"width":3,"height":2,"directions":["E"],
        "grid":[["C","A","T"],["T","A","C"]],
        "words":[{"text":"cat","answer":"CAT","secret":false,"row":1,"col":1,"direction":"E","length":3}]}"#;
    passed(&puzzle.replace('\n', ""), &[]);
}
