use clap::builder::Resettable;
use serde_json::json;

use super::options::{Declare, ListingOptions, Scope};
use crate::diagnostic::Result;
use crate::dictionary::{self, Pattern};
use crate::jobs::Context;
use crate::print::table;
use crate::words::ListKind;
use crate::words::text::one_line;

const FIELDS: [&str; 4] = ["theme", "source", "word", "clue"];

/// Find words in the built-in themes and your own
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wordyard dict search otter\n  wordyard dict search \"c?t*\" --format json"
)]
// A `format` in the file of defaults may be meant for printing.
#[command(mut_arg("format", |format| format.group(Resettable::Reset).scope(Scope::Target)))]
pub struct Args {
    /// A whole word, in which * stands for any characters and ? for one. Put it in quotes
    pattern: String,
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let format = self.listing.format()?;
        let mut records = Vec::new();
        for (kind, entries) in dictionary::search(&context.store_or_empty()?, &Pattern::new(&self.pattern))? {
            let source = if matches!(kind, ListKind::BuiltInTheme(_)) { "built-in" } else { "imported" };
            records.extend(entries.iter().map(|entry| {
                json!({ "theme": kind.name(), "source": source, "word": entry.listed(), "clue": entry.clues.first() })
            }));
        }
        if records.is_empty() {
            context.notice(format!(
                "No word matches \"{}\"; * stands for any characters.",
                one_line(&self.pattern)
            ));
        }
        self.listing.write(context, table::render(format, &FIELDS, &records)?)
    }
}
