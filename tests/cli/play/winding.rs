//! A winding board: through a pipe, on the page and on the full screen.

use serde_json::Value;

use crate::support::solver::{cell_name, puzzle_file, words};
use crate::support::{Home, Terminal};

/// STAR, FISH and RAIN can be traced wherever these lie, and three of the answers are commands.
const BOARD: &str = "starfish rainbow notebook hint help pause --layout winding --span starfish";
const STROKES: [char; 4] = ['━', '┃', '╲', '╱'];
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

fn path(word: &Value) -> Vec<(i64, i64)> {
    serde_json::from_value(word["cells"].clone()).unwrap()
}

fn text(word: &Value) -> &str {
    word["text"].as_str().unwrap()
}

fn path_of(puzzle: &Value, wanted: &str) -> Vec<(i64, i64)> {
    path(words(puzzle).iter().find(|word| text(word) == wanted).unwrap())
}

fn solution(puzzle: &Value) -> String {
    words(puzzle).iter().map(|word| format!("{}\n", text(word))).collect()
}

#[track_caller]
fn assert_in_order(output: &str, texts: &[&str]) {
    let mut rest = output;
    for text in texts {
        rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in its turn: {output}")).1;
    }
}

#[test]
fn a_command_that_is_an_answer_is_found_once_and_a_slash_always_means_the_command() {
    let home = Home::new();
    puzzle_file(&home, BOARD);
    let typed = "/help\nhelp\nhelp\npause\nhint\nrainbow\nnotebook\nhint\nSTARFISH\n";
    let output = home.feed("search play puzzle.json", typed).succeeded();
    let replies = [
        "Words wind through touching letters",
        "never a word",
        "Found help! 1 of 6. For the command, type /help.",
        "never a word",
        "Found pause!",
        "Found hint!",
        "Hint: the 8 letters of a word are marked. Hints so far add 0:20.",
        "Found starfish, the spanning word! 6 of 6. Solved!",
        "You found 6 words with 1 hint.",
    ];
    assert_in_order(&output, &replies);
}

#[test]
fn extra_words_earn_a_hint_and_mistakes_are_named() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, BOARD);
    let typed = "zzzz\nhsifrats\nb3 f3\n/nope\nstar\nstar\nfish\nwords\nrain\n/hint\n/hint\ngive up\n";
    let output = home.feed("search play puzzle.json", typed).succeeded();
    let cells = Vec::from_iter(path_of(&puzzle, "help").into_iter().map(cell_name)).join(" ");
    let replies = [
        "ZZZZ cannot be traced",
        "HSIFRATS is not one of the words.",
        "Type just the word",
        "Type just the word",
        "STAR is an extra word. Find 2 more for a free hint.",
        "already",
        "Extra words: 2 ●●○\nFree hints: 0",
        "You have earned a free hint!",
        "Hint: the 4 letters of a word are marked. This one was free.",
        &format!("Hint: a word runs H-E-L-P. Hints so far add 0:20.\nCells: {cells}\n"),
        "(starfish)",
        "with 2 hints, 1 of them free.\nYou also found 3 extra words.",
    ];
    assert_in_order(&output, &replies);
    // The grid of missed words has a link for every step.
    let grid = output.split_once(&cells).unwrap().1.split_once("(starfish)").unwrap().0;
    assert_eq!(grid.matches(['-', '|', '/', '\\']).count(), 36 - 6, "{grid}");
}

#[test]
fn every_kind_of_board_is_won_through_a_pipe() {
    let home = Home::new();
    let kinds = [
        ("--theme animals", "--show clues"),
        ("--theme animals", "--show words"),
        ("חתול ארנב כבשה תרנגול עורב ברווז", ""),
        ("ひまわり たんぽぽ あさがお すずらん", ""),
        ("ijsbeer konijn dolfijn zwijn --language nl", ""),
        ("ship sheep shark chick cheese church --graphemes sh,ch,ee", ""),
        ("'sea lion' 'polar bear' walrus", ""),
    ];
    for (board, show) in kinds {
        let puzzle = puzzle_file(&home, &format!("{board} --layout winding"));
        let output =
            home.feed(&format!("search play puzzle.json --restart {show}"), solution(&puzzle)).succeeded();
        assert!(output.contains("Solved!") && !output.contains('\x1b'), "{board}: {output}");
    }
}

#[test]
fn the_page_joins_found_letters_with_links_or_where_rows_are_short_with_arrows() {
    let boards = [("6x8", &STROKES[..]), ("8x8", &STROKES), ("16x4", &STROKES), ("4x16", &ARROWS)];
    for (size, links) in boards {
        let home = Home::new().with("NO_COLOR", "1");
        let puzzle = puzzle_file(&home, &format!("--theme animals --layout winding --size {size}"));
        let mut terminal = Terminal::start(&home, "search play puzzle.json");
        terminal.wait_for("The title is the clue.");
        let (last, others) = words(&puzzle).split_last().unwrap();
        let mut steps = 0;
        for (found, word) in (1..).zip(others) {
            terminal.press(&format!("{}\r", text(word)));
            terminal.wait_for(&format!("{found}/{} >", others.len() + 1));
            steps += path(word).len() - 1;
            let screen = terminal.screen().contents();
            assert_eq!(screen.matches(links).count(), steps, "{screen}");
            assert!(word["span"] == false || screen.contains(&format!("*{}*", text(word))), "{screen}");
        }
        terminal.press(&format!("{}\r", text(last)));
        terminal.wait_for("Enter goes on");
        assert_eq!(terminal.screen().contents().matches(links).count(), steps + path(last).len() - 1);
        terminal.press("\r");
        terminal.wait_for("Play again?");
        terminal.press("q\r");
        assert!(terminal.finish().contains("Solved!"));
    }
}

/// Sends a mouse event at a row and column of the screen, from 0. Button 32 is a drag. `m` releases.
fn mouse(terminal: &mut Terminal, button: u8, (row, col): (i64, i64), action: char) {
    terminal.press(&format!("\x1b[<{button};{};{}{action}", col + 1, row + 1));
}

#[test]
fn the_full_screen_is_won_by_drags_that_report_every_column_and_by_typing() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "--theme animals --layout winding");
    let mut terminal = Terminal::start(&home, "search play puzzle.json --mouse");
    terminal.wait_for("^D quit");
    let on_screen = |(row, col): (i64, i64)| (2 * row - 1, 4 * col - 1);
    let (last, others) = words(&puzzle).split_last().unwrap();
    for (found, word) in (1..).zip(others) {
        let points = Vec::from_iter(path(word).into_iter().map(on_screen));
        mouse(&mut terminal, 0, points[0], 'M');
        for &[from, to] in points.array_windows() {
            for part in 1..=4 {
                let point = (from.0 + (to.0 - from.0) * part / 4, from.1 + (to.1 - from.1) * part / 4);
                mouse(&mut terminal, 32, point, 'M');
            }
        }
        mouse(&mut terminal, 0, points[points.len() - 1], 'm');
        terminal.wait_for(&format!(" {found}/{} ", others.len() + 1));
    }
    terminal.press("qh");
    terminal.wait_for(" QH ");
    terminal.press(&format!("\x7f\x7f{}\r", text(last)));
    terminal.wait_for("Solved!");
    let screen = terminal.screen().contents();
    assert_eq!(screen.matches(STROKES).count(), 48 - words(&puzzle).len(), "{screen}");
    terminal.press("q");
    assert!(terminal.finish().contains("Rank 1 of 1"));
}
