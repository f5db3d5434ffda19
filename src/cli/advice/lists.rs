//! Advice on reading and importing lists.

use clap::ValueEnum;

use super::{Advice, Exit, Finder, find};
use crate::dictionary::ThemeError;
use crate::import::{FileError, ListError, Reading, Remark, RemarkKind};
use crate::jobs::import::NamelessInput;

pub const FINDERS: &[Finder] =
    &[find::<FileError>, find::<ListError>, find::<Remark>, find::<ThemeError>, find::<NamelessInput>];

/// The options that ask for a reading.
fn options_for(reading: &Reading) -> String {
    let mut options = Vec::new();
    if let Some(format) = reading.format.and_then(|format| format.to_possible_value()) {
        options.push(format!("--input-format {}", format.get_name()));
    }
    match reading.delimiter.as_deref() {
        Some(" ") => options.push("--delimiter space".into()),
        Some(delimiter) => options.push(format!("--delimiter \"{delimiter}\"")),
        None => {}
    }
    if let Some(line) = reading.header_line {
        options.push(format!("--header-line {line}"));
    }
    if let Some(column) = &reading.clue_column {
        options.push(format!("--clue-column {column}"));
    }
    options.join(" ")
}

impl Advice for FileError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::NotText { .. } => "save it as UTF-8, or name its encoding, as in --encoding windows-1252",
            Self::NoPuzzles { .. } => "make one with search generate --format json",
        };
        Some(advice.into())
    }
}

impl Advice for ListError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Ambiguous { readings, .. } => {
                let options: Vec<String> = readings.iter().map(options_for).collect();
                return Some(format!("add {}", options.join(" or ")));
            }
            Self::DamagedWorkbook => "save it again, or name its real --input-format",
            Self::SeveralSheets(_) => "choose one with --sheet",
            Self::NotJson(_) => "mend it, or name its real --input-format",
            Self::SeveralLists(_) => {
                "choose one with --word-column, or add --word-column 1 if those are the words"
            }
            Self::NoWordKey(_) => "choose with --word-column",
            Self::NestedValue { .. } => "flatten it, or choose with --word-column and --clue-column",
            Self::TooManyColumns => "if they are all words, add --input-format list",
            Self::ExtraCells { .. } => {
                "put quotes around a cell that holds the separator, or add --clue-column to leave the extra cells out"
            }
            Self::MissingCells { .. } => "name its real --delimiter",
            Self::NoSuchHeaderLine { .. } => "check --header-line",
        };
        Some(advice.into())
    }
}

impl Advice for Remark {
    fn advice(&self) -> Option<String> {
        Some(match &self.kind {
            RemarkKind::LineTakenAs { otherwise, .. } => {
                format!("if it is not, add {}", options_for(otherwise))
            }
            RemarkKind::TakenAsClues { column } => format!("if it is not, add --word-column {column}"),
            RemarkKind::ColumnsLeftOut(_) => "--word-column and --clue-column choose what is read".into(),
            RemarkKind::OnlyKeyRead(_) => "if the keys are the words, add --word-column 1".into(),
        })
    }
}

impl Advice for ThemeError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::BadName(_) => "give a name with --theme",
            Self::OtherLanguage { .. } => "leave out --language, or add --replace",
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
