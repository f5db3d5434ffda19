//! The groups of options that several subcommands share. Each flag is defined once, here.

mod book;
mod daily;
mod declared;
mod feed;
mod generate;
mod listing;
mod output;
mod player;
mod puzzle;
mod reading;
mod sheet;
mod source;
mod wheel;

pub use book::{BookOptions, chapter};
pub use daily::{DailyOptions, DateOption};
pub use declared::{Declare, Declared, FileUse, Scope, with_groups};
pub use feed::FeedOptions;
pub use generate::{BatchOptions, MakingOptions, ScrambleSheetOptions, SearchOptions, WheelSheetOptions};
pub use listing::{ListingFile, ListingOptions, ReportFormat, ReportOptions};
pub use output::{OutputOptions, PageUse, usual_paper};
pub use player::{GameFormat, GameFormatOption, NameOption, PlayerOptions, ServerOption};
pub use puzzle::{PuzzleOptions, SeedOption, SpellingOptions};
pub use reading::ReadingOptions;
pub use sheet::SheetOptions;
pub use source::SourceOptions;
pub use wheel::WheelOptions;
