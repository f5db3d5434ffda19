//! Games that need no choices from the player.

use anyhow::{Context, Result};

use crate::scores::{Date, ScrambleSetup};
use crate::scramble::{Level, WordStock};
use crate::search::{Generator, Leftover, Puzzle, PuzzleSpec, Show};
use crate::words::{Language, WordList, WordSpec, built_in};

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The puzzle of a date. Everyone who uses the same `secret` gets the same one.
pub fn daily_puzzle(date: Date, secret: &str) -> Result<Puzzle> {
    let seed = format!("daily-{date}{secret}");
    let theme = built_in::theme_for_seed(&seed).context("no theme is built in")?;
    let mut spec = PuzzleSpec::new(WordSpec::new(theme), &seed);
    spec.title = Some(format!("Daily {date}: {}", spec.title()));
    spec.leftover = Leftover::Finale;
    Ok(Generator::new(spec, 1)?.puzzle(1)?)
}

/// How the words of a date's puzzle are shown, unless the player asks for another way.
pub fn daily_show(date: Date) -> Show {
    const WEDNESDAY: usize = 2;
    if date.weekday() == WEDNESDAY { Show::Clues } else { Show::Words }
}

/// The scramble of a date. Everyone who uses the same `secret` is dealt the same words.
pub fn daily_scramble(date: Date, secret: &str) -> ScrambleSetup {
    let seed = format!("daily-{date}{secret}");
    ScrambleSetup {
        theme: None,
        list: COMMON_WORDS.into(),
        level: Level::FIRST,
        seconds: None,
        seed,
        daily: Some(date),
    }
}

/// The words of a scramble: the theme's, if there is one, and then the common ones.
pub fn scramble_stock(theme: Option<WordList>) -> WordStock {
    let common = built_in::scramble_words().collect();
    match theme {
        Some(theme) => WordStock::new(theme.entries, common, theme.language),
        None => WordStock::new(Vec::new(), common, Language::default()),
    }
}
