//! What the user should know about how a list was read.

use std::fmt;

use super::reading::Reading;
use crate::diagnostic::{Category, Diagnose, Fragment, Suggestion, WayOut};
use crate::words::text::{count, join_with_and, one_line};

/// How many things a message names. The rest are only counted.
const MAX_NAMED: usize = 3;
/// How many characters of each it shows.
const MAX_SHOWN: usize = 50;

#[derive(Clone, Debug)]
pub struct Remark {
    pub file: String,
    pub kind: RemarkKind,
}

diagnose!(Remark, Self { kind, .. } => kind.diagnosis());

#[derive(Clone, Debug)]
pub enum RemarkKind {
    /// Titles, headings and instructions, and a header that is not certain to be one.
    LinesLeftOut(Examples),
    ColumnsLeftOut(Examples),
    /// Columns such as `size` and `note`, which only a book reads.
    BookColumns(Examples),
    /// One key of an object holds a list, and the others are passed over.
    OnlyKeyRead(String),
    /// The lists under these headings are read as one.
    SectionsMerged(Examples),
    NotesLeftOut(Examples),
    /// Entries that are nothing but a pronunciation.
    PhoneticEntries(Examples),
    /// The words whose pronunciations were taken out of them, or out of their clues.
    PronunciationsLeftOut(Examples),
    /// These lines of a class list have more than a name where the name is.
    NameAlone(Examples),
    /// These lines of a class list have a name that is struck out.
    PupilsStruckOut(Examples),
    /// These lines of a class list follow an empty row, and are unlike the pupils above it.
    NotesBelowPupils(Examples),
    /// Several pupils have each of these names.
    SharedNames(Examples),
    /// Nothing is read from under these headings of a document.
    SectionsLeftOut(Examples),
    /// Entries such as `colour/color`, whose letters would be run together.
    RunTogether(Examples),
    /// Sentences in a list that is otherwise of words.
    Sentences(Examples),
    /// How many entries a spelling dictionary marks as not being words, or as vulgar.
    NonWordsLeftOut(usize),
    /// The file holds something that it does not show as text, in these places.
    Omitted(OmissionKind, Examples),
    /// The reading that was taken, which gives these words, is not a clear winner.
    Doubt {
        words: Examples,
        offers: Vec<Offer>,
    },
}

diagnose! { RemarkKind,
    Self::Doubt { offers, .. } => omission!("doubtful_reading"; "if that is wrong, ", choice_among(offers)),
    Self::LinesLeftOut(_) => omission!("lines_left_out"),
    Self::ColumnsLeftOut(_) =>
        omission!("columns_left_out"; WordColumn, " and ", ClueColumn, " choose what is read"),
    Self::BookColumns(_) => warning!("book_columns"; "only `", SearchBook, "` reads such columns"),
    Self::OnlyKeyRead(_) =>
        omission!("only_key_read"; "if the keys are the words, add ", WordColumn.set_to(1)),
    Self::SectionsMerged(_) => warning!("sections_merged";
        Section, " picks one, and `", DictImport, " ", All, "` makes a theme of each"),
    Self::NotesLeftOut(_) => warning!("notes_left_out"),
    Self::PhoneticEntries(_) => omission!("phonetic_entries"),
    Self::PronunciationsLeftOut(_) => warning!("pronunciations_left_out"),
    Self::NameAlone(_) => omission!("more_than_a_name"),
    Self::PupilsStruckOut(_) => omission!("pupils_struck_out"),
    Self::NotesBelowPupils(_) =>
        omission!("notes_below_pupils"; "if a pupil is among them, move that row above the empty one"),
    Self::SharedNames(_) => warning!("shared_names"; "to tell them apart, add an initial in the list"),
    Self::SectionsLeftOut(_) =>
        omission!("sections_left_out"; Section, " with its heading reads such a list by itself"),
    Self::RunTogether(_) => warning!("words_run_together"; "write one word, in one spelling"),
    Self::Sentences(_) => warning!("sentences_in_list";
        "put a clue beside its word, or start a line with \"# \" to leave it out"),
    Self::NonWordsLeftOut(_) => omission!("non_words_left_out"),
    Self::Omitted(OmissionKind::UnsavedResult, _) =>
        omission!("unsaved_result"; "open the file in a spreadsheet program, and save it"),
    Self::Omitted(..) => omission!("hidden_content"),
}

impl RemarkKind {
    /// Whether it tells of something that was left out, and that may have been an entry.
    pub fn is_omission(&self) -> bool {
        self.diagnosis().category == Category::Omission
    }
}

/// Another reading of a file, which has been tried and works.
#[derive(Clone, Debug)]
pub struct Offer {
    /// What to add to the reading that the user asked for.
    pub reading: Reading,
    pub words: Examples,
    /// The clue of the first word, which may be all that tells two readings apart.
    pub first_clue: String,
}

impl Offer {
    fn suggestion(&self) -> Suggestion {
        let mut preview = self.words.start();
        if self.reading.reads_all {
            preview += &format!(" and the rest, {} in all", self.words.count);
        } else if let Some(word) = self.words.first.first().filter(|_| !self.first_clue.is_empty()) {
            preview += &format!("; the clue to {word} is \"{}\"", self.first_clue);
        }
        Suggestion { options: self.reading.options(), preview }
    }
}

pub(super) fn choice_among(offers: &[Offer]) -> WayOut {
    match offers {
        [] => WayOut::default(),
        _ => Fragment::Suggestions(offers.iter().map(Offer::suggestion).collect()).into(),
    }
}

/// What a workbook or a document holds, but its owner does not see or has crossed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OmissionKind {
    HiddenSheet,
    SheetOfHeadings,
    /// By hand, by a filter, or by having no height.
    HiddenRow,
    HiddenColumn,
    HiddenText,
    StruckText,
    DeletedText,
    Comment,
    Footnote,
    /// The settings at the top of a Markdown file.
    Metadata,
    /// A cell that shows an error, such as `#N/A`.
    Error,
    /// A formula that was saved without its result.
    UnsavedResult,
    /// A conditional format that strikes cells out. It is not applied, so the cells are read.
    StrikingRule,
}

impl OmissionKind {
    fn describe(self, places: &Examples) -> String {
        let (s, is) = (places.agree("", "s"), places.agree("is", "are"));
        match self {
            Self::HiddenSheet => format!("{} {is} left out", count(places.count, "hidden sheet")),
            Self::SheetOfHeadings => format!("sheet{s} {places}, with only headings, {is} left out"),
            Self::HiddenRow => format!("hidden row{s} {places} {is} left out"),
            Self::HiddenColumn => format!("hidden column{s} {places} {is} left out"),
            Self::HiddenText => format!("hidden text is left out of {places}"),
            Self::StruckText => format!("struck-out text is left out of {places}"),
            Self::DeletedText => format!("deleted text is left out of {places}"),
            Self::Comment => format!("the comment{s} on {places} {is} left out"),
            Self::Footnote => format!("the footnote{s} to {places} {is} left out"),
            Self::Metadata => format!("the settings on {places} are left out"),
            Self::StrikingRule => {
                format!(
                    "the conditional format{s} from {places} {is} not applied, so text struck out in that way is read"
                )
            }
            Self::Error => format!("the error{s} in {places} {is} left out"),
            Self::UnsavedResult => format!("the formula{s} in {places}, with no saved result, {is} left out"),
        }
    }
}

/// The first few of any number of things, to name in a message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Examples {
    pub first: Vec<String>,
    pub count: usize,
}

impl Examples {
    /// `name` is called only for the first few.
    pub fn add(&mut self, name: impl FnOnce() -> String) {
        self.count += 1;
        if self.first.len() < MAX_NAMED {
            self.first.push(name());
        }
    }

    /// Adds a text from the file, with its line, which is 0 if it has none.
    pub(super) fn add_line(&mut self, line: usize, text: &str) {
        self.add(|| match line {
            0 => quoted(text),
            _ => format!("{} (line {line})", quoted(text)),
        });
    }

    pub(super) fn append(&mut self, more: Self) {
        self.count += more.count;
        self.first.extend(more.first);
        self.first.truncate(MAX_NAMED);
    }

    /// The remark that names them, if there are any.
    pub(super) fn remark(self, kind: fn(Self) -> RemarkKind) -> Option<RemarkKind> {
        (self.count > 0).then(|| kind(self))
    }

    /// "a, b, c", as a list would begin.
    pub fn start(&self) -> String {
        self.first.join(", ")
    }

    /// The first of two wordings if there is one example, and else the second.
    fn agree<'a>(&self, singular: &'a str, plural: &'a str) -> &'a str {
        if self.count == 1 { singular } else { plural }
    }
}

impl FromIterator<String> for Examples {
    fn from_iter<Names: IntoIterator<Item = String>>(names: Names) -> Self {
        let mut names = names.into_iter();
        let first = Vec::from_iter(names.by_ref().take(MAX_NAMED));
        Self { count: first.len() + names.count(), first }
    }
}

/// "a and b", or "a, b, c and 4 more".
impl fmt::Display for Examples {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.count - self.first.len() {
            0 => formatter.write_str(&join_with_and(&self.first)),
            more => write!(formatter, "{} and {more} more", self.start()),
        }
    }
}

/// As much of a text as a message shows, on one line.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN) {
        Some((end, _)) => one_line(&text[..end]) + "…",
        None => one_line(text),
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

impl std::error::Error for Remark {}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match &self.kind {
            RemarkKind::LinesLeftOut(lines) => format!("{lines} {} left out", lines.agree("is", "are")),
            RemarkKind::ColumnsLeftOut(columns) | RemarkKind::BookColumns(columns) => {
                let (s, is) = (columns.agree("", "s"), columns.agree("is", "are"));
                format!("column{s} {columns} {is} left out")
            }
            RemarkKind::OnlyKeyRead(key) => format!("only {} is read", quoted(key)),
            RemarkKind::SectionsMerged(headings) => format!("the lists under {headings} are read as one"),
            RemarkKind::NotesLeftOut(entries) => {
                format!("a note in brackets, or a mark such as \"f.\", stays out of the grid, in {entries}")
            }
            RemarkKind::PhoneticEntries(entries) => {
                let is = entries.agree("is a pronunciation, and is", "are pronunciations, and are");
                format!("{entries} {is} left out")
            }
            RemarkKind::PronunciationsLeftOut(words) => format!("the pronunciation of {words} is left out"),
            RemarkKind::NameAlone(lines) => format!("what is beside the name is left out, on {lines}"),
            RemarkKind::PupilsStruckOut(lines) => {
                format!("no sheet is made for {lines}, where a name is struck out")
            }
            RemarkKind::NotesBelowPupils(lines) => {
                format!("no sheet is made for {lines}, below an empty row and unlike the pupils above it")
            }
            RemarkKind::SharedNames(names) => format!("more than one sheet has the name {names}"),
            RemarkKind::SectionsLeftOut(headings) => format!("everything under {headings} is left out"),
            RemarkKind::RunTogether(entries) => {
                let its = entries.agree("its", "their");
                format!("{entries} would be hidden with all of {its} letters run together")
            }
            RemarkKind::Sentences(entries) => {
                let is_read = entries.agree("is read as a word", "are read as words");
                let looks = entries.agree("looks like a sentence", "look like sentences");
                format!("{entries} {is_read}, but {looks}")
            }
            RemarkKind::NonWordsLeftOut(entries) => {
                let stems = count(*entries, "stem");
                format!(
                    "left out {stems} that the dictionary forbids, never suggests, or allows only in compounds"
                )
            }
            RemarkKind::Omitted(omission, places) => omission.describe(places),
            RemarkKind::Doubt { words, .. } => format!("the words are taken to be {words}"),
        };
        write!(formatter, "{}: {text}", self.file)
    }
}
