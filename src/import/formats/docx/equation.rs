//! Writes one of Word's equations on a single line, as `1/2`, `x²` or `√(a+b)`.

use quick_xml::events::BytesStart;

use crate::import::package::value;
use crate::import::shown::Position;

/// Sums, matrices, accents and the like, whose meaning would change on one line.
const UNWRITABLE: [&str; 9] = ["nary", "m", "eqArr", "acc", "bar", "groupChr", "limLow", "limUpp", "sPre"];
/// The tags that hold parts, and those of the parts.
const STRUCTURES: [&str; 13] =
    ["e", "f", "rad", "d", "func", "sSup", "sSub", "sSubSup", "num", "den", "sup", "sub", "deg"];
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub struct Equation {
    text: String,
    open: Vec<Structure>,
    has_shown_text: bool,
    is_unwritable: bool,
}

struct Structure {
    name: String,
    /// Where its text starts.
    start: usize,
    /// What comes before, between and after its parts, if it is a pair of brackets.
    marks: [String; 3],
}

impl Equation {
    pub fn open(&mut self, name: &str, tag: &BytesStart) {
        let mark = ["begChr", "sepChr", "endChr"].iter().position(|mark| *mark == name);
        if let (Some(index), Some(brackets)) = (mark, self.open.last_mut()) {
            brackets.marks[index] = value(tag);
        }
        self.is_unwritable |= UNWRITABLE.contains(&name)
            || name == "type" && value(tag) == "noBar"
            || self.open.len() >= MAX_DEPTH;
        if STRUCTURES.contains(&name) && !self.is_unwritable {
            self.open.push(Structure {
                name: name.into(),
                start: self.text.len(),
                marks: ["(", "|", ")"].map(Into::into),
            });
        }
    }

    pub fn write(&mut self, text: &str) {
        self.has_shown_text = true;
        self.text.push_str(text);
    }

    pub fn close(&mut self, name: &str) {
        let Some(closed) = self.open.pop_if(|last| last.name == name) else { return };
        let part = self.text.split_off(closed.start);
        let moved =
            |position: Position, mark| position.write(&part).unwrap_or(format!("{mark}{}", grouped(&part)));
        let outer = self.open.last();
        let written = match (name, outer.map_or("", |outer| &outer.name)) {
            ("num", _) => grouped(&part),
            ("den", _) => format!("/{}", grouped(&part)),
            ("sup" | "deg", _) => moved(Position::Raised, '^'),
            ("sub", _) => moved(Position::Lowered, '_'),
            ("e", "rad") => format!("√{}", grouped(&part)),
            ("e", "func") => format!(" {part}"),
            ("e", "d") => match outer.filter(|outer| outer.start < closed.start) {
                Some(outer) => format!("{}{part}", outer.marks[1]),
                None => part,
            },
            ("d", _) => format!("{}{part}{}", closed.marks[0], closed.marks[2]),
            _ => part,
        };
        // "1 1/2" is not "11/2".
        if name == "f" && self.text.ends_with(char::is_alphanumeric) {
            self.text.push(' ');
        }
        self.text.push_str(&written);
    }

    /// `None` if it cannot be written on one line.
    pub fn finish(self) -> Option<String> {
        if self.has_shown_text {
            Some(self.text).filter(|_| !self.is_unwritable)
        } else {
            Some(String::new())
        }
    }
}

/// In brackets, unless it is one number or one letter.
fn grouped(part: &str) -> String {
    let is_single =
        part.chars().count() == 1 || part.chars().all(|sign| sign.is_ascii_digit() || sign == '.');
    if is_single { part.to_owned() } else { format!("({part})") }
}
