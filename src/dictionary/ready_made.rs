//! Games that need no choices from the player.

use anyhow::{Context, Result};

use crate::scramble::WordStock;
use crate::search::{Generator, Leftover, Puzzle, PuzzleSpec};
use crate::words::{Language, WordList, WordSpec, built_in};

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The puzzle of a date. Everyone who uses the same `secret` gets the same one.
pub fn daily_puzzle(date: &str, secret: &str) -> Result<Puzzle> {
    let seed = format!("daily-{date}{secret}");
    let theme = built_in::theme_for_seed(&seed).context("no theme is built in")?;
    let mut spec = PuzzleSpec::new(WordSpec::new(theme), &seed);
    spec.title = Some(format!("Daily {date}: {}", spec.title()));
    spec.leftover = Leftover::Finale;
    Ok(Generator::new(spec, 1)?.puzzle(1)?)
}

/// The words of a scramble: the theme's, if there is one, and then the common ones.
pub fn scramble_stock(theme: Option<WordList>) -> WordStock {
    let common = built_in::scramble_words().collect();
    match theme {
        Some(theme) => WordStock::new(theme.entries, common, theme.language),
        None => WordStock::new(Vec::new(), common, Language::default()),
    }
}
