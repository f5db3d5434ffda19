//! Holds winding boards to their rules by a plain search. It shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::judge::{Cell, blocked_words};
use crate::support::schema::assert_puzzles_described;

#[derive(Debug, Deserialize)]
pub struct Board {
    pub id: String,
    language: Option<String>,
    pub width: isize,
    pub height: isize,
    grid: Vec<Vec<Option<String>>>,
    pub words: Vec<Word>,
}

#[derive(Debug, Deserialize)]
pub struct Word {
    pub answer: String,
    pub span: bool,
    pub cells: Vec<Cell>,
}

fn steps(path: &[Cell]) -> impl Iterator<Item = Cell> {
    path.windows(2).map(|two| (two[1].0 - two[0].0, two[1].1 - two[0].1))
}

fn is_straight(path: &[Cell]) -> bool {
    BTreeSet::from_iter(steps(path)).len() == 1
}

impl Board {
    fn letters(&self) -> BTreeMap<Cell, &str> {
        let rows = self.grid.iter().zip(1..);
        let cells =
            rows.flat_map(|(cells, row)| cells.iter().zip(1..).map(move |(text, col)| ((row, col), text)));
        cells.filter_map(|(cell, text)| Some((cell, text.as_deref()?))).collect()
    }

    /// The percentage of its steps that are diagonal.
    pub fn diagonal_share(&self) -> f64 {
        let all = Vec::from_iter(self.words.iter().flat_map(|word| steps(&word.cells)));
        100.0 * all.iter().filter(|(down, across)| down * across != 0).count() as f64 / all.len() as f64
    }

    fn assert_sound(&self, blocked: &[String]) {
        let letters = self.letters();
        let mut used = Vec::from_iter(self.words.iter().flat_map(|word| &word.cells));
        used.sort();
        assert!(used.into_iter().eq(letters.keys()), "not every cell is used once in {self:?}");
        let is_inside_a_word =
            |path: &[Cell]| self.words.iter().any(|word| path.iter().all(|cell| word.cells.contains(cell)));
        // Two steps cross where they have the same middle.
        let mut middles = BTreeSet::new();
        for word @ Word { answer, cells, .. } in &self.words {
            let found = paths(&letters, answer, &mut Vec::new());
            assert!(found.contains(cells), "{answer} is not where the key says in {self:?}");
            assert!(found.iter().all(|path| is_inside_a_word(path)), "{answer} has another path in {self:?}");
            assert!(cells.len() < 4 || !is_straight(cells), "{answer} is straight in {self:?}");
            let is_clear =
                cells.windows(2).all(|two| middles.insert((two[0].0 + two[1].0, two[0].1 + two[1].1)));
            assert!(is_clear, "{answer} crosses a line in {self:?}");
            let has_rows = [1, self.height].iter().all(|&row| cells.iter().any(|cell| cell.0 == row));
            let has_columns = [1, self.width].iter().all(|&col| cells.iter().any(|cell| cell.1 == col));
            assert!(!word.span || has_rows || has_columns, "{answer} does not span {self:?}");
        }
        for text in blocked {
            for path in paths(&letters, text, &mut Vec::new()) {
                let counts = text.chars().count() >= 4 || is_straight(&path);
                assert!(!counts || is_inside_a_word(&path), "a blocked word is at {path:?} in {self:?}");
            }
        }
    }
}

/// Every way to go on from `path` and spell the rest of a word.
fn paths(letters: &BTreeMap<Cell, &str>, rest: &str, path: &mut Vec<Cell>) -> Vec<Vec<Cell>> {
    if rest.is_empty() {
        return vec![path.clone()];
    }
    let mut found = Vec::new();
    for (&cell, letter) in letters {
        let is_next =
            path.last().is_none_or(|last| (last.0 - cell.0).abs() <= 1 && (last.1 - cell.1).abs() <= 1);
        if is_next && let Some(rest) = rest.strip_prefix(letter).filter(|_| !path.contains(&cell)) {
            path.push(cell);
            found.extend(paths(letters, rest, path));
            path.pop();
        }
    }
    found
}

/// Reads JSON Lines, and panics unless there are boards and all of them keep the rules.
pub fn passed(lines: &str, also_blocked: &[&str]) -> Vec<Board> {
    let boards: Vec<Board> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut blocked = blocked_words(boards[0].language.as_deref().unwrap_or("en"));
    blocked.extend(also_blocked.iter().map(|word| word.to_uppercase()));
    boards.iter().for_each(|board| board.assert_sound(&blocked));
    assert_puzzles_described(lines);
    boards
}

#[test]
#[should_panic(expected = "CAT has another path")]
fn the_judge_notices_a_second_path() {
    let board = r#"{"id":"","width":3,"height":2,"grid":[["C","A","T"],["T","O","P"]],"words":[
        {"answer":"CAT","span":true,"cells":[[1,1],[1,2],[1,3]]},{"answer":"TOP","span":false,"cells":[[2,1],[2,2],[2,3]]}]}"#;
    passed(&board.replace('\n', ""), &[]);
}
