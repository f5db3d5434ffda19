//! The scramble's prompt: the seconds left, a bar that drains, and the letters as tiles.

use std::time::{Duration, Instant};

use crate::play::Console;
use crate::play::console::styles::{BAD, CAUTION, FAINT, GOOD, TILE};
use crate::play::console::{Prompt, PromptFrame};
use crate::scramble::game::View;
use crate::scramble::same_letters;
use crate::words::text::width;
use crate::words::{Language, Letter};

const MAX_BAR_COLUMNS: usize = 20;
/// The columns kept free for what the player types, such as `/shuffle`.
const ROOM_TO_TYPE: usize = 10;
const WARNING: Duration = Duration::from_secs(10);

/// How long before the end of a word the player is warned. With little time for it, that is halfway through.
pub fn warning(view: &View) -> Duration {
    WARNING.min(Duration::from_secs(view.seconds.into()) / 2)
}

pub fn countdown(console: &Console, view: &View, deadline: Instant) -> Prompt {
    let seconds = deadline.saturating_duration_since(Instant::now()).as_secs() + 1;
    let digits = seconds.to_string().len().max(2);
    let tiles = tiles(console, &view.letters);
    let others = digits + "s     > ".len() + width(&tiles.plain) + ROOM_TO_TYPE;
    let columns = console.width().saturating_sub(others).min(MAX_BAR_COLUMNS);
    let frame = |left: u64| {
        let total = u64::from(view.seconds).max(1);
        let full = (left.min(total) * columns as u64).div_ceil(total) as usize;
        let (bar, drained) = ("█".repeat(full), "░".repeat(columns - full));
        let style = if left <= warning(view).as_secs() {
            BAD
        } else if 2 * left <= total {
            CAUTION
        } else {
            GOOD
        };
        let time = format!("{left:>digits$}s  {bar}");
        PromptFrame {
            plain: format!("{time}{drained}  {} > ", tiles.plain),
            painted: format!(
                "{}{}  {} > ",
                console.paint(style, time),
                console.paint(FAINT, drained),
                tiles.painted
            ),
        }
    };
    Prompt {
        frames: (0..=seconds).rev().map(frame).collect(),
        since: deadline.checked_sub(Duration::from_secs(seconds)),
        deadline: Some(deadline),
        completions: Vec::new(),
    }
}

/// The tiles of each word, with no clock. They are left out if they would leave no room for the answer.
pub fn untimed(console: &Console, words: &[Vec<Letter>]) -> Prompt {
    let (plain, painted): (Vec<_>, Vec<_>) =
        words.iter().map(|word| tiles(console, word)).map(|frame| (frame.plain, frame.painted)).unzip();
    let frame = PromptFrame { plain: plain.join("   ") + " > ", painted: painted.join("   ") + " > " };
    let answer_columns = words.iter().map(|word| word.len() + 1).sum::<usize>().max(ROOM_TO_TYPE);
    let fits = width(&frame.plain) + answer_columns <= console.columns().unwrap_or(usize::MAX);
    Prompt { frames: Vec::from_iter((fits && !words.is_empty()).then_some(frame)), ..Prompt::default() }
}

/// The line in lower case. A command gains its slash, unless it could be an answer, as HINT is for THIN.
pub fn as_command(line: &str, commands: &[&str], letters: &[Letter]) -> String {
    let is_answer = same_letters(&Language::default().letters(line), letters);
    let command = commands.iter().find(|command| !is_answer && command[1..].eq_ignore_ascii_case(line));
    command.map_or_else(|| line.to_lowercase(), ToString::to_string)
}

/// Without colour, brackets make the tiles.
fn tiles(console: &Console, letters: &[Letter]) -> PromptFrame {
    let plain: Vec<String> = letters.iter().map(|letter| format!("[{letter}]")).collect();
    let painted: Vec<String> =
        letters.iter().map(|letter| console.paint(TILE, format!(" {letter} "))).collect();
    PromptFrame {
        painted: if console.has_colour() { &painted } else { &plain }.join(" "),
        plain: plain.join(" "),
    }
}
