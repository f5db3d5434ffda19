//! Advice on reading and importing lists.

use clap::ValueEnum;

use super::{Advice, Exit, Finder, find};
use crate::dictionary::ThemeError;
use crate::import::{AmbiguousList, FileError, ListError, Offer, OmissionKind, Reading, Remark, RemarkKind};
use crate::jobs::Omission;
use crate::jobs::import::NamelessInput;
use crate::platform;
use crate::words::Notice;
use crate::words::text::{pad, width};

pub const FINDERS: &[Finder] = &[
    find::<FileError>,
    find::<ListError>,
    find::<AmbiguousList>,
    find::<Remark>,
    find::<Omission>,
    find::<Notice>,
    find::<ThemeError>,
    find::<NamelessInput>,
];

/// What Windows saves as "ANSI", which depends on its language. A wrong one garbles the text without an error.
const USUAL_ENCODINGS: &str = "\
The usual encodings are:
  windows-1252  English, French, German, Spanish, Italian, Portuguese, Dutch and the Nordic languages
  windows-1250  Polish, Czech, Slovak, Hungarian, Romanian, Croatian and Slovene
  windows-1251  Russian, Ukrainian, Bulgarian and Serbian
  windows-1253  Greek
  windows-1254  Turkish
  windows-1255  Hebrew
  windows-1256  Arabic, Persian and Urdu
  windows-1257  Estonian, Latvian and Lithuanian
  windows-1258  Vietnamese
  windows-874   Thai
  shift_jis     Japanese
  euc-kr        Korean
  gbk, big5     Simplified and traditional Chinese
  macintosh     Western languages, from an older Mac";

/// Each offer on a line of its own: its options, ready to paste, and then its first results as a shell comment.
pub fn offer_lines(offers: &[(String, String)]) -> String {
    let options_width = offers.iter().map(|(options, _)| width(options)).max().unwrap_or(0);
    let mut text = String::from(if offers.len() == 1 { "add this:" } else { "add one of these:" });
    for (options, results) in offers {
        text += &format!("\n  {}  # {results}", pad(options, options_width));
    }
    text
}

fn choice_among(offers: &[Offer]) -> String {
    let line = |offer: &Offer| {
        let mut text = offer.words.start();
        if offer.reading.reads_all {
            text += &format!(" and the rest, {} in all", offer.words.count);
        } else if let Some(word) = offer.words.first.first().filter(|_| !offer.first_clue.is_empty()) {
            text += &format!("; the clue to {word} is \"{}\"", offer.first_clue);
        }
        (options_for(&offer.reading), text)
    };
    offer_lines(&Vec::from_iter(offers.iter().map(line)))
}

/// The options that ask for a reading.
fn options_for(reading: &Reading) -> String {
    let Reading {
        format,
        encoding,
        delimiter,
        splits_once,
        row_delimiter,
        word_column,
        clue_column,
        header_line,
        sheet,
        section,
        reads_all,
        keeps_notes: _,
        reads_language: _,
        skips_unusable: _,
    } = reading;
    let spelled_out = |delimiter: &String| match delimiter.as_str() {
        "\t" => "tab".to_owned(),
        " " => "space".to_owned(),
        "\n" => "newline".to_owned(),
        other => other.to_owned(),
    };
    let values = [
        ("--sheet", sheet.clone()),
        (
            "--input-format",
            format.and_then(|format| format.to_possible_value()).map(|value| value.get_name().to_owned()),
        ),
        ("--encoding", encoding.map(|encoding| encoding.name().to_owned())),
        ("--delimiter", delimiter.as_ref().map(spelled_out)),
        ("--row-delimiter", row_delimiter.as_ref().map(spelled_out)),
        ("--header-line", header_line.map(|line| line.to_string())),
        ("--word-column", word_column.as_ref().map(ToString::to_string)),
        ("--clue-column", clue_column.as_ref().map(ToString::to_string)),
        ("--section", section.clone()),
    ];
    let mut options = Vec::new();
    for (flag, value) in values {
        if let Some(value) = value {
            options.push(format!("{flag} {}", quoted(&value)));
        }
    }
    for (flag, is_set) in [("--split-once", splits_once), ("--all", reads_all)] {
        if *is_set {
            options.push(flag.to_owned());
        }
    }
    options.join(" ")
}

/// A value as one word for a shell. Double quotes work in every shell, so they are used where they are enough.
pub fn quoted(value: &str) -> String {
    if !value.is_empty() && value.chars().all(char::is_alphanumeric) {
        value.to_owned()
    } else if value.contains(['"', '$', '`', '\\', '!', '%']) {
        platform::quote(value)
    } else {
        format!("\"{value}\"")
    }
}

impl Advice for AmbiguousList {
    fn advice(&self) -> Option<String> {
        if self.offers.is_empty() { None } else { Some(choice_among(&self.offers)) }
    }
}

impl Advice for FileError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::NotText { .. } => &format!(
                "save it as UTF-8, or name its encoding, as in --encoding windows-1252\n{USUAL_ENCODINGS}"
            ),
            Self::NoPuzzles { .. } => "make one with search generate --format json",
        };
        Some(advice.into())
    }
}

impl Advice for ListError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Damaged(_) => "save it again, or name its real --input-format",
            Self::Invalid { .. } => "mend it, or name its real --input-format",
            Self::NestedValue { .. } => "flatten it, or choose with --word-column and --clue-column",
            Self::TooManyColumns => "if they are all words, add --input-format list",
            Self::TooManyEntries => "split it",
            Self::MissingCells { .. } => "name its real --delimiter",
            Self::NoSuchHeaderLine { .. } => "check --header-line",
        };
        Some(advice.into())
    }
}

impl Advice for Remark {
    fn advice(&self) -> Option<String> {
        let advice = match &self.kind {
            RemarkKind::Doubt { offers, .. } => {
                return Some(format!("if that is wrong, {}", choice_among(offers)));
            }
            RemarkKind::LinesLeftOut(_) | RemarkKind::NotesLeftOut(_) | RemarkKind::NonWordsLeftOut(_) => {
                return None;
            }
            RemarkKind::PhoneticEntries(_) | RemarkKind::PronunciationsLeftOut(_) => return None,
            RemarkKind::ColumnsLeftOut(_) => "--word-column and --clue-column choose what is read",
            RemarkKind::NameAlone(_) | RemarkKind::PupilsStruckOut(_) => return None,
            RemarkKind::NotesBelowPupils(_) => "if a pupil is among them, move that row above the empty one",
            RemarkKind::SharedNames(_) => "to tell them apart, add an initial in the list",
            RemarkKind::SectionsLeftOut(_) => "--section with its heading reads such a list by itself",
            RemarkKind::Omitted(OmissionKind::UnsavedResult, _) => {
                "open the file in a spreadsheet program, and save it"
            }
            RemarkKind::Omitted(..) => return None,
            RemarkKind::BookColumns(_) => "only `search book` reads such columns",
            RemarkKind::OnlyKeyRead(_) => "if the keys are the words, add --word-column 1",
            RemarkKind::SectionsMerged(_) => {
                "--section picks one, and `dict import --all` makes a theme of each"
            }
            RemarkKind::RunTogether(_) => "write one word, in one spelling",
            RemarkKind::Sentences(_) => {
                "put a clue beside its word, or start a line with \"# \" to leave it out"
            }
        };
        Some(advice.into())
    }

    fn is_omission(&self) -> bool {
        self.kind.is_omission()
    }
}

impl Advice for Omission {
    fn advice(&self) -> Option<String> {
        None
    }

    fn is_omission(&self) -> bool {
        true
    }
}

impl Advice for Notice {
    fn advice(&self) -> Option<String> {
        matches!(self, Self::AccentTwin { .. }).then(|| "--accents keep makes room for both".into())
    }

    fn is_omission(&self) -> bool {
        match self {
            // Nothing is lost when "Cat" is merged with "cat", but "we're" is when it is merged with "were".
            Self::Merged { repeat, kept } => repeat.to_lowercase() != kept.to_lowercase(),
            Self::AccentTwin { .. } => true,
            Self::Blocked(_) => false,
        }
    }
}

impl Advice for ThemeError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::BadName(_) => "give a name with --theme",
            Self::OtherLanguage { .. } => {
                "add --replace, or give the new words a theme of their own with --theme"
            }
            Self::MixedLanguages { .. } => "choose one for all with --language, or import them apart",
        };
        Some(advice.into())
    }
}

impl Advice for NamelessInput {
    fn advice(&self) -> Option<String> {
        Some("give the theme one with --theme".into())
    }

    fn exit(&self) -> Exit {
        Exit::Misuse
    }
}
