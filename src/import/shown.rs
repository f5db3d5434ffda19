//! Text as its owner sees it, and a record of what was left out of it.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::remark::{Examples, OmissionKind, RemarkKind};
use super::row::ListRow;

/// The formatting that changes what a text says. Whatever is `None` is inherited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Baseline,
    Raised,
    Lowered,
}

impl Look {
    /// A look that inherits nothing.
    pub const PLAIN: Self =
        Self { is_hidden: Some(false), is_struck: Some(false), position: Some(Position::Baseline) };

    /// This look, with the rest inherited from an outer one.
    pub fn within(self, outer: Self) -> Self {
        Self {
            is_hidden: self.is_hidden.or(outer.is_hidden),
            is_struck: self.is_struck.or(outer.is_struck),
            position: self.position.or(outer.position),
        }
    }

    /// Why text with this look is not read, if it is not.
    pub fn omission(self) -> Option<OmissionKind> {
        match (self.is_hidden, self.is_struck) {
            (Some(true), _) => Some(OmissionKind::HiddenText),
            (_, Some(true)) => Some(OmissionKind::StruckText),
            _ => None,
        }
    }
}

impl Position {
    /// By the name that Word and Excel give it.
    pub fn named(name: &str) -> Self {
        match name {
            "superscript" => Self::Raised,
            "subscript" => Self::Lowered,
            _ => Self::Baseline,
        }
    }

    /// A number in raised or lowered digits. Letters, as in "1st", mean the same on the line, and give `None`.
    pub fn write(self, text: &str) -> Option<String> {
        const ON_THE_LINE: &str = "0123456789+-−() ";
        let moved = match self {
            Self::Baseline => return None,
            Self::Raised => "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ ",
            Self::Lowered => "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ ",
        };
        text.chars().map(|sign| moved.chars().nth(ON_THE_LINE.chars().position(|it| it == sign)?)).collect()
    }
}

/// The styles of a document or a spreadsheet, each of which may be based on another.
#[derive(Default)]
pub struct NamedStyles {
    pub by_id: HashMap<String, NamedStyle>,
}

#[derive(Default)]
pub struct NamedStyle {
    pub name: String,
    pub parent: Option<String>,
    pub look: Look,
}

impl NamedStyles {
    pub fn look(&self, id: &str) -> Look {
        // The limit also ends a circle of styles.
        const MAX_ANCESTORS: usize = 16;
        let ancestors =
            std::iter::successors(self.by_id.get(id), |style| self.by_id.get(style.parent.as_ref()?));
        ancestors.take(MAX_ANCESTORS).fold(Look::default(), |look, style| look.within(style.look))
    }
}

/// The text of a cell or a line, gathered run by run.
#[derive(Clone, Debug, Default)]
pub struct ShownText {
    pub text: String,
    /// What was left out of it. Each kind is there once.
    pub omissions: Vec<OmissionKind>,
    /// Whether something was left out just before the next run.
    is_after_omission: bool,
}

impl ShownText {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn omitted(omission: OmissionKind) -> Self {
        Self { omissions: vec![omission], ..Self::default() }
    }

    pub fn push(&mut self, run: &str, look: Look) {
        let Some(omission) = look.omission() else {
            let moved = look.position.and_then(|position| position.write(run));
            return self.push_plain(moved.as_deref().unwrap_or(run));
        };
        if !run.trim().is_empty() {
            self.omit(omission);
        }
        // Struck-out spaces still part the words on either side.
        if omission == OmissionKind::StruckText && run.trim() != run {
            self.push_plain(if run.contains('\n') { "\n" } else { " " });
            self.is_after_omission = true;
        }
    }

    pub fn push_plain(&mut self, run: &str) {
        // The spaces on both sides of what was left out would look like a gap between columns.
        let has_space = self.is_after_omission && (self.text.is_empty() || self.text.ends_with(' '));
        let run = if has_space { run.trim_start_matches(' ') } else { run };
        self.is_after_omission &= run.is_empty();
        self.text.push_str(run);
    }

    pub fn omit(&mut self, omission: OmissionKind) {
        self.is_after_omission = true;
        if !self.omissions.contains(&omission) {
            self.omissions.push(omission);
        }
    }
}

/// What a table has that its rows do not show, so that it is not taken for empty.
#[derive(Debug, Default)]
pub struct Unread {
    /// The lines that hold something, though they may give no row.
    pub lines: HashSet<usize>,
    /// The line and the column of each cell with struck-out text.
    pub struck_cells: HashSet<(usize, usize)>,
}

/// The places where each kind of thing was left out. They are named, but never quoted: the text may be private.
#[derive(Debug, Default)]
pub struct Omissions {
    places: BTreeMap<OmissionKind, Examples>,
    /// The lines that lost some of their text.
    lines: HashSet<usize>,
}

impl Omissions {
    pub fn add(&mut self, omission: OmissionKind, place: impl FnOnce() -> String) {
        self.places.entry(omission).or_default().add(place);
    }

    pub fn add_on_line(&mut self, line: usize, omission: OmissionKind, place: impl FnOnce() -> String) {
        self.lines.insert(line);
        self.add(omission, place);
    }

    /// Whether a row has no word because that was left out. The rest of it goes too.
    pub fn took_word_of(&self, row: &ListRow) -> bool {
        row.word.is_empty() && self.lines.contains(&row.line)
    }

    pub fn add_line(&mut self, line: usize, omissions: &[OmissionKind]) {
        for &omission in omissions {
            self.add_on_line(line, omission, || format!("line {line}"));
        }
    }

    /// Takes in the omissions of one sheet among several.
    pub fn add_sheet(&mut self, name: &str, sheet: &Self) {
        for (&omission, places) in &sheet.places {
            for place in &places.first {
                self.add(omission, || format!("{place} of \"{name}\""));
            }
            self.places.entry(omission).or_default().count += places.count - places.first.len();
        }
    }

    pub fn remarks(&self) -> Vec<RemarkKind> {
        self.places.iter().map(|(&omission, places)| RemarkKind::Omitted(omission, places.clone())).collect()
    }
}
