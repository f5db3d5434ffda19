//! The words of `data/class-vocabulary.txt`, and the headings that they make.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::import::vocabulary::{MAX_HEADING_BYTES, Vocabulary, is_numbered_division, plain};
use crate::words::text::tokens;

static TERMS: LazyLock<Vocabulary<ClassTerm>> =
    LazyLock::new(|| Vocabulary::parse(include_str!("../../../data/class-vocabulary.txt")));

/// A section of the vocabulary. The file says what each is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassTerm {
    Pupil,
    Filler,
    Name,
    First,
    Last,
    Prefix,
    KnownAs,
    Preferred,
    AlsoSurname,
    AlsoFirstName,
    Other,
    Title,
    TitlePart,
    Particle,
    Code,
    NoName,
    Tally,
    Level,
    Subject,
    OtherSubject,
    GroupFiller,
    Easy,
    Medium,
    Hard,
    Expert,
}

/// What a column holds of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePart {
    Whole,
    First,
    Prefix,
    Last,
    PreferredFirst,
    PreferredLast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub part: NamePart,
    /// Whether it says that the name is the pupil's, as "Student first name" does.
    pub is_of_pupil: bool,
}

impl ClassTerm {
    pub fn has(self, word: &str) -> bool {
        TERMS.has(self, word)
    }
}

impl Heading {
    /// Every word of a heading must be known, so that "Parent's name" and "Team name" do not count.
    pub fn of(cell: &str) -> Option<Self> {
        // "Pupil S" is a name with an initial.
        let is_initial = |word: &str| word.trim_end_matches('.').chars().count() == 1 && word.is_ascii();
        let last_word = cell.split_whitespace().skip(1).last();
        if cell.len() > MAX_HEADING_BYTES || last_word.is_some_and(is_initial) {
            return None;
        }
        let (mut is_of_pupil, mut is_preferred) = (false, false);
        let mut rest = String::new();
        for word in tokens(cell) {
            if ClassTerm::Pupil.has(word) {
                is_of_pupil = true;
            } else if ClassTerm::Preferred.has(word) {
                is_preferred = true;
            } else if !ClassTerm::Filler.has(word) {
                rest += word;
            }
        }
        let part = match rest.as_str() {
            "" if is_of_pupil || is_preferred => NamePart::Whole,
            // The whole cell is tried too, since the initials of "Ф.И.О." look like fillers.
            _ => match part_called(&rest).or_else(|| part_called(cell)) {
                Some(part) => part,
                None => return Self::of_compound(&rest, is_of_pupil),
            },
        };
        let part = match part {
            NamePart::Whole | NamePart::First if is_preferred => NamePart::PreferredFirst,
            NamePart::Last if is_preferred => NamePart::PreferredLast,
            part => part,
        };
        Some(Self { part, is_of_pupil })
    }

    /// Two words as one, such as "StudentName", "学生姓名" or what is left of "Nom et prénom".
    fn of_compound(text: &str, is_of_pupil: bool) -> Option<Self> {
        text.char_indices().skip(1).find_map(|(middle, _)| {
            let (start, end) = text.split_at(middle);
            let part = part_called(end)?;
            if ClassTerm::Pupil.has(start) {
                Some(Self { part, is_of_pupil: true })
            } else {
                (part_called(start)? != part).then_some(Self { part: NamePart::Whole, is_of_pupil })
            }
        })
    }
}

fn part_called(word: &str) -> Option<NamePart> {
    let parts = [
        (ClassTerm::Name, NamePart::Whole),
        (ClassTerm::First, NamePart::First),
        (ClassTerm::Last, NamePart::Last),
        (ClassTerm::Prefix, NamePart::Prefix),
        (ClassTerm::KnownAs, NamePart::PreferredFirst),
    ];
    parts.into_iter().find(|(section, _)| section.has(word)).map(|(_, part)| part)
}

/// Whether a cell is a heading such as "Notes", "Parent name" or "Date of birth". "Group 2" is not.
pub fn is_other_heading(cell: &str) -> bool {
    let is_known =
        |word: &str| ClassTerm::Other.has(word) || ClassTerm::Filler.has(word) || Heading::of(word).is_some();
    cell.len() <= MAX_HEADING_BYTES
        && (ClassTerm::Other.has(cell)
            || tokens(cell).all(is_known) && tokens(cell).any(|it| ClassTerm::Other.has(it)))
}

/// Whether a line is like "Class 4B", "Year 3" or "Total".
pub fn is_title(line: &str) -> bool {
    let text = plain(line);
    is_numbered_division(line)
        || tokens(line).any(|word| ClassTerm::Title.has(word))
        || TERMS.words(ClassTerm::TitlePart).any(|part| text.contains(part))
}
