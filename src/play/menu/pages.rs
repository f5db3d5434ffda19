//! The pages behind the menu's first: saved puzzles and scores.

use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::play::Console;
use crate::play::console::styles::{FAINT, STRONG};
use crate::play::console::{Input, Prompt};
use crate::play::narration::shortened;
use crate::play::record;
use crate::print::table::aligned;
use crate::scores::{Board, ListedPuzzle, PuzzleInfo, SearchKind, Stats};

const PUZZLES_PER_PAGE: usize = 12;
/// With these, a row of a table fits in 80 columns.
const MAX_TITLE_COLUMNS: usize = 27;
const MAX_NAME_COLUMNS: usize = 12;
/// A blank line after the record and after the boards, the help and the prompt.
const OTHER_ROWS_OF_SCORES: usize = 4;

/// The puzzle to play, or nothing to go back.
pub fn ask_puzzle(console: &mut Console, puzzles: &[ListedPuzzle]) -> Result<Option<PuzzleId>> {
    let numbered: Vec<(usize, &ListedPuzzle)> = (1..).zip(puzzles).collect();
    for page in numbered.chunks(PUZZLES_PER_PAGE).cycle() {
        let rows: Vec<_> = page.iter().map(|&(number, listing)| puzzle_row(number, listing)).collect();
        console.tell(format!("\n{}", aligned(&rows)))?;
        let more = if puzzles.len() > PUZZLES_PER_PAGE { "m for more, " } else { "" };
        console
            .tell(console.paint(FAINT, format!("Type a number or an ID, {more}or nothing to go back.")))?;
        let Input::Line(line) = console.ask(&Prompt::default())? else { break };
        if let Some((_, listing)) = numbered.iter().find(|(number, _)| number.to_string() == line) {
            return Ok(Some(listing.puzzle.id));
        } else if let Ok(id) = line.parse() {
            return Ok(Some(id));
        } else if line.is_empty() || line == "q" {
            break;
        }
    }
    Ok(None)
}

fn puzzle_row(number: usize, ListedPuzzle { puzzle, best, .. }: &ListedPuzzle) -> Vec<String> {
    let best = match best {
        Some(row) => format!("best {} by {}", row.merit, shortened(&row.player, MAX_NAME_COLUMNS)),
        None => "no time yet".into(),
    };
    let title = shortened(&puzzle.title, MAX_TITLE_COLUMNS);
    vec![number.to_string(), title, puzzle.id.to_string(), sort_of(puzzle), best]
}

/// One word that tells a puzzle from the others in a list.
pub fn sort_of(puzzle: &PuzzleInfo) -> String {
    match puzzle.kind {
        SearchKind::Straight => puzzle.difficulty.clone(),
        SearchKind::Winding => "winding".into(),
    }
}

/// Shows the player's record and the tops of some boards, until a line is typed. If the window cannot hold both, the
/// boards have a page of their own.
pub fn show_scores(console: &mut Console, stats: &Stats, boards: &[Board]) -> Result<()> {
    let record = record::page(stats, console.columns().unwrap_or(80));
    let boards = board_tops(console, boards);
    let rows = record.lines().count() + boards.lines().count() + OTHER_ROWS_OF_SCORES;
    console.say(format!("\n{record}"))?;
    if console.height().is_some_and(|height| rows > height) {
        console.tell(console.paint(FAINT, "Enter goes back to the menu, and b shows the boards."))?;
        let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(()) };
        if !["b", "boards"].contains(&line.to_lowercase().as_str()) {
            return Ok(());
        }
        console.say("")?;
    }
    console.tell(boards)?;
    wait_to_go_back(console)
}

pub fn wait_to_go_back(console: &mut Console) -> Result<()> {
    console.tell(console.paint(FAINT, "Enter goes back to the menu."))?;
    console.ask(&Prompt::default())?;
    Ok(())
}

fn board_tops(console: &Console, boards: &[Board]) -> String {
    if boards.is_empty() {
        return "There are no scores yet; finish a game to set one.\n".into();
    }
    let top = |board: &Board| {
        let rows = Vec::from_iter(board.scores.iter().map(|row| {
            vec![row.rank.to_string(), row.player.clone(), row.merit.to_string(), row.date.clone()]
        }));
        format!("{}\n{}", console.paint(STRONG, board.heading()), aligned(&rows))
    };
    Vec::from_iter(boards.iter().map(top)).join("\n")
}
