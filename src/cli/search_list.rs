use super::options::ListingOptions;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::print::table;

/// List the saved puzzles, newest first
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wordyard search list\n  wordyard search list --format json")]
pub struct Args {
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let puzzles = context.store_or_empty()?.puzzles()?;
        if puzzles.is_empty() {
            context.notice("No puzzles are saved yet; add --save to `wordyard search generate`.");
        }
        let fields = ["id", "title", "difficulty", "size", "words", "saved", "kind"];
        self.listing.write(context, table::render(self.listing.format()?, &fields, &puzzles)?)
    }
}
