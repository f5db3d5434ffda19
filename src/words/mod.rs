//! Words, the letters they are spelled with, and the words that must never appear.

mod audience;
mod avoided;
mod blocked;
pub mod built_in;
mod credit;
pub mod escapes;
mod festival;
mod language;
mod letter;
mod list;
mod mention;
pub mod number;
mod selection;
mod spec;
pub mod stored;
mod supply;
pub mod text;
pub mod text_direction;
mod theme;
mod turns;
mod word;

pub use audience::Audience;
pub use blocked::BlockList;
pub use credit::Credit;
pub use festival::Festival;
#[cfg(feature = "cli")]
pub use language::capitals;
pub use language::{Accents, Language, Respelling, tag_and_accents};
pub use letter::{Letter, TooManyClusters, spell};
pub use list::{ListKind, WordList, theme_name};
pub use mention::{Answers, Prose};
pub use selection::{Candidate, Selection, Surroundings, Wanted};
pub use spec::{Repeats, Turn, WordSpec};
pub use supply::{Offer, Pool, Supply, SupplyError, Unusable};
pub use text_direction::TextDirection;
pub use theme::{Theme, ThemeKind};
pub use turns::Turns;
pub use word::{Clue, Entry, Notice, Word, WordError, word_lengths};
