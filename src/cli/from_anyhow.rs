//! Finds the diagnostic in an `anyhow::Error`, for the modules that do not return a `Diagnostic` yet.

use std::fmt::{Debug, Display};

use crate::diagnostic::{Diagnose, Diagnosis, Diagnostic};
use crate::{dictionary, entropy, id, import, jobs, print, referee, scramble, search, service, store, words};

fn find<E: Diagnose + Display + Debug + Send + Sync + 'static>(error: &anyhow::Error) -> Option<Diagnosis> {
    error.downcast_ref().map(E::diagnosis)
}

const FINDERS: &[fn(&anyhow::Error) -> Option<Diagnosis>] = &[
    find::<super::Misuse>,
    find::<jobs::book::BookError>,
    find::<jobs::book::LockError>,
    find::<jobs::book::Caution>,
    find::<print::layout::PrintRemark>,
    find::<referee::CannotResume>,
    find::<jobs::backup::CannotBackUp>,
    find::<store::DatabaseError>,
    find::<print::FontError>,
    find::<jobs::output::FontChoiceError>,
    find::<jobs::output::SeveralFamilies>,
    find::<words::WordError>,
    find::<words::SupplyError>,
    find::<jobs::unusable::Skippable>,
    find::<search::GenerateError>,
    find::<search::MissingClue>,
    find::<dictionary::UnknownTheme>,
    find::<entropy::NoEntropy>,
    find::<jobs::check::CheckError>,
    find::<jobs::words::NothingExcluded>,
    find::<print::layout::LayoutError>,
    find::<print::pdf::UnusableFont>,
    find::<print::PictureError>,
    find::<import::names::NamesError>,
    find::<import::FileError>,
    find::<import::ListError>,
    find::<import::AmbiguousList>,
    find::<import::Remark>,
    find::<jobs::Omission>,
    find::<words::Notice>,
    find::<dictionary::ThemeError>,
    find::<jobs::import::NamelessInput>,
    find::<jobs::output::OutputError>,
    find::<print::UnknownPlaceholder>,
    find::<jobs::output::SharedNames>,
    find::<print::FileTooLong>,
    find::<print::png::TooManyPixels>,
    find::<print::docx::DocxError>,
    find::<jobs::reprint::NotSaved>,
    find::<print::WordingError>,
    find::<print::PhraseError>,
    find::<jobs::play::NoLoginName>,
    find::<service::Refused>,
    find::<service::KeyringError>,
    find::<jobs::play::NoServerName>,
    find::<jobs::play::NewCode>,
    find::<jobs::players::PlayersError>,
    find::<service::Interrupted>,
    find::<jobs::operate::NotOnServer>,
    find::<jobs::operate::NewDatabase>,
    find::<jobs::publish::Unpublishable>,
    find::<service::server::CannotListen>,
    find::<scramble::SheetError>,
    find::<scramble::SheetRecordError>,
    find::<id::HeaderError>,
];

pub fn diagnostic(error: &anyhow::Error) -> Diagnostic {
    let diagnosis = if let Some(faults) = error.downcast_ref::<jobs::book::Faults>() {
        Diagnosis::summing_up("faulty_book", faults.iter().map(diagnostic).collect())
    } else if let Some(diagnostic) = error.downcast_ref::<Diagnostic>() {
        diagnostic.diagnosis.clone()
    } else {
        FINDERS.iter().find_map(|find| find(error)).unwrap_or(failure!("failed"))
    };
    Diagnostic { message: format!("{error:#}"), diagnosis }
}
