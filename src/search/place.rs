//! Where a word lies in a grid.

use std::fmt;

use serde::Serialize;

use super::{Cell, CellPath, Line};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Place {
    Straight(Line),
    Winding(CellPath),
}

impl Place {
    pub fn path(&self) -> CellPath {
        match self {
            Self::Straight(line) => (*line).into(),
            Self::Winding(path) => path.clone(),
        }
    }

    /// A place on a winding board has none, even if it does not bend.
    pub fn line(&self) -> Option<Line> {
        match self {
            Self::Straight(line) => Some(*line),
            Self::Winding(_) => None,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let length = match self {
            Self::Straight(line) => line.length,
            Self::Winding(path) => path.0.len(),
        };
        (0..length).map(move |index| match self {
            Self::Straight(line) => line.start().moved(line.direction, index),
            Self::Winding(path) => path.0[index],
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Straight(line) => line.fmt(formatter),
            Self::Winding(path) => {
                formatter.write_str(&Vec::from_iter(path.cells().map(|cell| cell.to_string())).join(" "))
            }
        }
    }
}
