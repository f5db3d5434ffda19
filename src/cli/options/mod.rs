//! The groups of options that several subcommands share. Each flag is defined once, here.

mod batch;
mod listing;
mod output;
mod player;
mod puzzle;
mod reading;
mod sheet;
mod source;

pub use batch::BatchOptions;
pub use listing::{ListingFile, ListingOptions};
pub use output::{OutputOptions, PageUse, usual_paper};
pub use player::{NameOption, PlayerOptions, ServerOption};
pub use puzzle::{PuzzleOptions, SeedOption, SpellingOptions};
pub use reading::ReadingOptions;
pub use sheet::{ScrambleOptions, SheetOptions};
pub use source::SourceOptions;
