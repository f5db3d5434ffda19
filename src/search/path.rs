//! The cells of an answer, as keys and views carry them.

use serde::{Deserialize, Serialize};

use super::{Cell, Line};
use crate::words::Word;

/// Cells in the order in which they are read, each a neighbour of the one before. It may bend.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "PathJson", into = "PathJson")]
pub struct CellPath(pub Vec<Cell>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum PathJson {
    Straight(Line),
    Bent { cells: Vec<Cell> },
}

impl CellPath {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().copied()
    }

    /// A line of two cells from each cell to the next.
    pub fn steps(&self) -> impl Iterator<Item = Line> {
        self.0.windows(2).filter_map(|pair| Line::between(pair[0], pair[1]))
    }

    /// Its straight parts, each of which begins on the cell where the last one ended.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for step in self.steps() {
            match lines.last_mut() {
                Some(line) if line.direction == step.direction => line.length += 1,
                _ => lines.push(step),
            }
        }
        lines
    }
}

impl From<Line> for CellPath {
    fn from(line: Line) -> Self {
        // A server could send a line of any length.
        Self(line.cells().take(Word::MAX_LETTERS).collect())
    }
}

impl From<PathJson> for CellPath {
    fn from(json: PathJson) -> Self {
        match json {
            PathJson::Straight(line) => line.into(),
            PathJson::Bent { cells } => Self(cells),
        }
    }
}

impl From<CellPath> for PathJson {
    fn from(path: CellPath) -> Self {
        match path.lines()[..] {
            [line] => Self::Straight(line),
            _ => Self::Bent { cells: path.0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_path_is_split_where_it_bends_and_is_written_as_a_line_unless_it_does() {
        let straight = json!({"row": 1, "col": 1, "direction": "E", "length": 3});
        let cells = [(1, 1), (1, 2), (1, 3), (2, 2)].map(|(row, col)| Cell { row, col });
        for (json, ends) in [(straight, "A1 C1"), (json!({"cells": cells}), "A1 C1, C1 B2")] {
            let path = CellPath::deserialize(&json).unwrap();
            let lines = path.lines().into_iter().map(|line| format!("{} {}", line.start(), line.end()));
            assert_eq!((json!(path), Vec::from_iter(lines).join(", ")), (json, ends.into()));
        }
    }
}
