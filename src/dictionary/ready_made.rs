//! Games that need no choices from the player.

use anyhow::{Context, Result};

use super::{Theme, built_in};
use crate::scramble::WordStock;
use crate::search::{Generator, Leftover, Puzzle, Request};
use crate::words::{Deal, Language, Repeats, Source};

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The puzzle of a date. Everyone who uses the same `secret` gets the same one.
pub fn daily_puzzle(date: &str, secret: &str) -> Result<Puzzle> {
    let seed = format!("daily-{date}{secret}");
    let theme = built_in::theme_for_seed(&seed).context("no theme is built in")?;
    let source =
        Source { entries: theme.entries, deal: Deal::Draw { pick: None, repeats: Repeats::Allowed } };
    let (title, leftover) =
        (format!("Daily {date}: {}", theme.title), Leftover::Finale { sayings: theme.sayings });
    Ok(Generator::new(Request { title, leftover, ..Request::new(source, &seed) }, 1)?.puzzle(1)?)
}

/// The words of a scramble: the theme's, if there is one, and then the common ones.
pub fn scramble_stock(theme: Option<Theme>) -> WordStock {
    let (own, language) =
        theme.map_or((Vec::new(), Language::default()), |theme| (theme.entries, theme.language));
    WordStock::new(own, built_in::scramble_words().collect(), language)
}
