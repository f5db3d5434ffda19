//! The pages behind the menu's first: saved puzzles and scores.

use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::play::Console;
use crate::play::console::styles::{FAINT, STRONG};
use crate::play::console::{Input, Prompt};
use crate::play::narration::shortened;
use crate::print::table::aligned;
use crate::scores::{Board, ListedPuzzle, Stats};
use crate::words::text::count;

const PUZZLES_PER_PAGE: usize = 12;
/// With these, a row of a table fits in 80 columns.
const MAX_TITLE_COLUMNS: usize = 28;
const MAX_NAME_COLUMNS: usize = 12;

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
    vec![number.to_string(), title, puzzle.id.to_string(), puzzle.difficulty.clone(), best]
}

/// Shows the player's record and the tops of some boards, until a line is typed.
pub fn show_scores(console: &mut Console, stats: &Stats, boards: &[Board]) -> Result<()> {
    console.say("")?;
    if stats.games > 0 {
        let games = count(stats.games as usize, "game");
        let streak = count(stats.streak as usize, "day");
        let record =
            format!("{}: {games}. Streak: {streak} (longest {}).", stats.player, stats.longest_streak);
        console.tell(console.paint(STRONG, record))?;
        let rows: Vec<_> = stats
            .bests
            .iter()
            .map(|best| {
                vec![best.game.describe().title.into(), best.category.clone(), best.merit.to_string()]
            })
            .collect();
        console.tell(aligned(&rows))?;
    }
    for board in boards {
        console.tell(console.paint(STRONG, board.heading()))?;
        let rows: Vec<_> = board
            .scores
            .iter()
            .map(|row| {
                vec![row.rank.to_string(), row.player.clone(), row.merit.to_string(), row.date.clone()]
            })
            .collect();
        console.tell(aligned(&rows))?;
    }
    if boards.is_empty() {
        console.tell("There are no scores yet; finish a game to set one.")?;
    }
    console.tell(console.paint(FAINT, "Enter goes back to the menu."))?;
    console.ask(&Prompt::default())?;
    Ok(())
}
