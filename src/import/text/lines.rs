//! The lines that are to be split into records, from a text or from a document.

use crate::import::record::{CellText, Record, RecordKind};
use crate::import::typed::comment;

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub kind: RecordKind,
    /// In a table's row, tabs are between the cells and never in them.
    pub text: &'a str,
}

impl<'a> TextLine<'a> {
    /// Its text, if it is a document's heading or was typed as a comment.
    pub fn comment(self) -> Option<&'a str> {
        match self.kind {
            RecordKind::Comment => Some(self.text.trim()),
            RecordKind::Plain => comment(self.text),
            RecordKind::Item | RecordKind::TableRow | RecordKind::TableHeader => None,
        }
    }

    pub fn with_cells(self, cells: Vec<CellText<'a>>) -> Record<'a> {
        Record { line: self.number, kind: self.kind, cells }
    }
}

#[derive(Clone, Copy)]
pub enum Lines<'a> {
    Text(&'a str),
    Document(&'a [TextLine<'a>]),
}

impl<'a> Lines<'a> {
    pub fn all(self) -> Box<dyn Iterator<Item = TextLine<'a>> + 'a> {
        let plain = |(number, text)| TextLine { number, kind: RecordKind::Plain, text };
        match self {
            Self::Text(text) => Box::new((1..).zip(text.lines()).map(plain)),
            Self::Document(lines) => Box::new(lines.iter().copied()),
        }
    }

    /// The lines that are neither empty nor comments.
    pub fn entries(self) -> impl Iterator<Item = &'a str> {
        self.all()
            .filter(|line| !line.text.trim().is_empty() && line.comment().is_none())
            .map(|line| line.text)
    }

    /// What is between the separators. In a text, such a piece may run over several lines.
    pub fn pieces(self, separator: &str) -> impl Iterator<Item = TextLine<'a>> {
        let wholes = match self {
            Self::Text(text) => vec![TextLine { number: 1, kind: RecordKind::Plain, text }],
            Self::Document(lines) => lines.to_vec(),
        };
        wholes.into_iter().flat_map(move |whole| {
            let mut next = whole.number;
            whole.text.split(separator).map(move |text| {
                let piece = TextLine { number: next, text, ..whole };
                next += text.matches('\n').count() + separator.matches('\n').count();
                piece
            })
        })
    }
}
