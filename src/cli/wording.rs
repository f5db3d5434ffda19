use super::terminal::say;
use crate::diagnostic::Result;
use crate::print::{PageLanguage, PhraseError};

/// Print the fixed text of pages, to edit and give to --wording
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard wording\n  wordyard wording de")]
pub struct Args {
    /// The language to start from
    #[arg(value_name = "TAG", default_value = "en")]
    language: PageLanguage,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let unknown = || PhraseError::UnknownLanguage(self.language.to_string());
        say(self.language.source().ok_or_else(unknown)?)
    }
}
