//! Words, the letters they are spelled with, and the words that must never appear.

mod audience;
mod avoided;
mod blocked;
pub mod built_in;
mod credit;
mod entries;
pub mod escapes;
mod festival;
mod language;
mod lengths;
mod letter;
mod list;
mod mention;
pub mod number;
mod pool;
mod reach;
mod selection;
mod spec;
pub mod stored;
mod supply;
pub mod text;
pub mod text_direction;
mod theme;
mod turns;
mod word;

pub use audience::{Audience, Challenge};
pub use blocked::BlockList;
pub use credit::Credit;
pub use entries::Entries;
pub use festival::Festival;
#[cfg(feature = "cli")]
pub use language::capitals;
pub use language::{Accents, Language, Respelling, tag_and_accents};
pub use lengths::Lengths;
pub use letter::{Letter, TooManyClusters, spell};
pub use list::{ListKind, WordList, theme_name};
pub use mention::{Answers, Prose};
pub use pool::Pool;
pub use selection::{Candidate, Selection, Surroundings, Wanted};
pub use spec::{Repeats, Turn, WordSpec};
pub use supply::{Offer, Share, Supply, SupplyError, Unusable};
pub use text_direction::TextDirection;
pub use theme::{Theme, ThemeKind};
pub use turns::{Turns, share_out};
pub use word::{Clue, Entry, Notice, Word, WordError, word_lengths};
