use serde_json::Value;
use vt100::Color;

use crate::support::solver::{cells, puzzle_file, words};
use crate::support::{Home, Terminal};

type Cell = (i64, i64);

/// Backgrounds.
const ORANGE: Color = Color::Idx(208);
const GREEN: Color = Color::Idx(28);

struct Game {
    terminal: Terminal,
    puzzle: Value,
    _home: Home,
}

impl Game {
    fn start(home: Home, options: &str) -> Self {
        let puzzle = puzzle_file(&home, options);
        let terminal = Terminal::start(&home, "search play puzzle.json --mouse");
        terminal.wait_for_full_screen();
        Self { terminal, puzzle, _home: home }
    }

    /// The cells of a grid this small are large.
    fn with_finale(home: Home) -> Self {
        Self::start(home, "rabbit donkey turkey horse sheep mouse goat duck --size 9x5 --message 'Hay day'")
    }

    fn words(&self) -> Vec<Vec<Cell>> {
        words(&self.puzzle).iter().map(cells).collect()
    }

    /// The row and column of a cell's letter on the screen, from 0.
    fn position((row, col): Cell) -> (u16, u16) {
        (2 * row as u16 - 1, 4 * col as u16 - 1)
    }

    /// Button 0 is the left one, 32 is a drag and 65 the wheel. `M` presses and `m` releases.
    fn mouse(&mut self, button: u8, (row, col): (u16, u16), action: char) {
        self.terminal.press(&format!("\x1b[<{button};{};{}{action}", col + 1, row + 1));
    }

    fn click(&mut self, position: (u16, u16)) {
        self.mouse(0, position, 'M');
        self.mouse(0, position, 'm');
    }

    fn drag(&mut self, from: Cell, to: Cell) {
        self.mouse(0, Self::position(from), 'M');
        self.mouse(32, Self::position(to), 'M');
        self.mouse(0, Self::position(to), 'm');
    }

    #[track_caller]
    fn wait_for_marks(&self, cell: Cell, marks: [&str; 2], colour: Color) {
        let (row, col) = Self::position(cell);
        self.terminal.wait_until(|screen| {
            let [before, letter, after] = [col - 1, col, col + 1].map(|col| screen.cell(row, col).unwrap());
            ([before.contents(), after.contents()].map(str::trim) == marks && letter.bgcolor() == colour)
                .then_some(())
        });
    }

    #[track_caller]
    fn wait_for_green(&self, cell: Cell) {
        self.wait_for_marks(cell, ["(", ")"], GREEN);
    }

    fn click_on(&mut self, text: &str) {
        let position = self.terminal.wait_until(|screen| {
            let find =
                |(line, row): (String, u16)| Some((row, line[..line.find(text)?].chars().count() as u16));
            screen.rows(0, 80).zip(0..).find_map(find)
        });
        self.click(position);
    }

    /// The cells that no word covers, in reading order.
    fn leftover(&self) -> Vec<Cell> {
        let covered = self.words().concat();
        (1..=5)
            .flat_map(|row| (1..=9).map(move |col| (row, col)))
            .filter(|cell| !covered.contains(cell))
            .collect()
    }

    /// For each letter of the message, its place among the finale's tiles.
    fn tiles(&self) -> Vec<usize> {
        self.terminal.wait_for("(_ _ _)  _ _ _");
        let row = self.terminal.screen().rows(40, 40).nth(3).unwrap();
        let mut tiles: Vec<_> = row.chars().filter(|letter| letter.is_alphabetic()).enumerate().collect();
        let mut take =
            |wanted| tiles.remove(tiles.iter().position(|(_, letter)| *letter == wanted).unwrap()).0;
        "HAYDAY".chars().map(&mut take).collect()
    }

    fn assert_won(mut self) {
        self.terminal.wait_for("Solved: Hay day");
        self.click_on("q quit");
        let output = self.terminal.finish();
        assert!(output.contains("To share:") && output.contains("Rank 1 of 1"), "{output}");
    }
}

#[test]
fn a_game_with_a_finale_is_won_by_clicks() {
    let mut game = Game::with_finale(Home::new());
    let words = game.words();
    let first = words[0][0];
    game.click(Game::position(first));
    game.wait_for_marks(first, ["(", ")"], ORANGE);
    game.click(Game::position(first));
    game.wait_for_marks(first, ["", ""], Color::Default);
    words[0].iter().for_each(|&cell| game.click(Game::position(cell)));
    words[0].iter().for_each(|&cell| game.wait_for_green(cell));
    game.terminal.wait_for("✓ rabbit");
    game.click(Game::position(first));
    game.wait_for_marks(first, ["(", ")"], ORANGE);
    game.terminal.press("\x1b");
    game.wait_for_green(first);
    words[1..].concat().into_iter().for_each(|cell| game.click(Game::position(cell)));
    // The grid stays, and at this difficulty its leftover letters are the message.
    game.terminal.wait_for("row by row");
    game.leftover().into_iter().for_each(|cell| game.click(Game::position(cell)));
    game.terminal.wait_for("Solved: Hay day");
    game.click_on("play again");
    game.terminal.wait_for("╭ 0/");
    game.click_on("q quit");
    assert!(game.terminal.finish().contains("Rank 1 of 1"));
}

#[test]
fn a_game_with_a_finale_is_won_by_drags() {
    let mut game = Game::with_finale(Home::new());
    let words = game.words();
    game.drag(words[0][0], words[0][2]);
    game.wait_for_marks(words[0][1], ["(", ")"], ORANGE);
    game.drag(words[0][3], words[0][5]);
    game.wait_for_green(words[0][1]);
    words[1..].iter().for_each(|word| game.drag(word[word.len() - 1], word[0]));
    game.terminal.wait_for("(_ _ _)  _ _ _");
    game.terminal.press("yah");
    game.terminal.wait_for("YAH is not in the message.");
    game.terminal.press("hy\x7fay");
    game.terminal.wait_for("H A Y  (_ _ _)");
    for tile in ["[D]", "[A]", "[Y]"] {
        game.click_on(tile);
    }
    game.assert_won();
}

#[test]
fn a_game_with_a_finale_is_won_by_arrows_and_space_without_colour() {
    let mut game = Game::with_finale(Home::new().with("NO_COLOR", "1"));
    let (words, mut cursor) = (game.words(), (1, 1));
    for (index, word) in words.iter().enumerate() {
        for &cell in word {
            let arrows = |distance: i64, keys: [&str; 2]| {
                keys[usize::from(distance > 0)].repeat(distance.unsigned_abs() as usize)
            };
            game.terminal.press(
                &(arrows(cell.0 - cursor.0, ["\x1b[A", "\x1b[B"])
                    + &arrows(cell.1 - cursor.1, ["\x1b[D", "\x1b[C"])
                    + " "),
            );
            cursor = cell;
        }
        if index == 0 {
            game.wait_for_marks(word[0], ["[", "]"], Color::Default);
        }
    }
    let tiles = game.tiles();
    game.terminal.press("\x1b[C");
    let mut cursor = 0;
    // The cursor passes over the tiles of a word that has locked.
    for (index, &tile) in tiles.iter().enumerate() {
        let locked = &tiles[..index / 3 * 3];
        while cursor != tile {
            cursor = (cursor + 1) % tiles.len();
            if !locked.contains(&cursor) {
                game.terminal.press("\x1b[C");
            }
        }
        game.terminal.press(" ");
    }
    game.assert_won();
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_until_the_game_is_continued() {
    let home = Home::new();
    puzzle_file(&home, "otter badger");
    let script = r#""$0" search play puzzle.json --mouse; echo "Back in the shell"; read line; fg"#;
    let mut terminal = Terminal::in_shell(&home, script);
    terminal.wait_for_full_screen();
    terminal.press("\x1a");
    terminal.wait_for("Back in the shell");
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None);
    terminal.press("\r");
    terminal.wait_for_full_screen();
    terminal.press("hh");
    terminal.wait_for("badger starts at");
    terminal.press("q");
    terminal.finish();
}

#[test]
fn a_pause_hides_the_game_and_giving_up_shows_the_answers() {
    let mut game = Game::start(Home::new(), "otter badger");
    game.click_on("pause");
    game.terminal.wait_until(|screen| {
        (screen.contents().contains("Paused") && !screen.contents().contains("otter")).then_some(())
    });
    game.terminal.press("x");
    game.terminal.wait_for("otter");
    game.terminal.press("\x07\x07");
    ["missed are", "badger, otter", "{B}", "Not ranked"].iter().for_each(|text| game.terminal.wait_for(text));
    game.terminal.press("q");
    game.terminal.finish();
}

#[test]
fn a_large_window_has_large_cells_in_its_middle_and_messages_right_below() {
    let mut game = Game::start(Home::new(), "otter badger --size 12 --directions SE");
    game.terminal.resize(180, 55);
    let rows = |screen: &vt100::Screen| Vec::from_iter(screen.rows(0, 180));
    let left = game.terminal.wait_until(|screen| {
        let rows = rows(screen);
        (rows.get(36)?.contains("Look ") && rows[35].contains('╰')).then(|| rows[0].find('╭'))?
    });
    assert_eq!(left, (180 - 73 - 56_usize).div_ceil(2));
    let otter = game.words().remove(0);
    let [from, to] =
        [otter[0], otter[4]].map(|(row, col)| (3 * row as u16 - 2, left as u16 + 6 * col as u16 - 3));
    game.mouse(0, from, 'M');
    game.mouse(32, to, 'M');
    game.mouse(0, to, 'm');
    game.terminal.wait_for("✓ otter");
    game.terminal.wait_until(|screen| (screen.contents().matches('╲').count() == 8).then_some(()));
}

#[test]
fn a_title_too_long_for_the_border_is_shown_whole_above_it() {
    let title = "The spelling list of the last week of the autumn term, for the children of the second year";
    let mut game = Game::start(Home::new(), &format!("otter badger --title '{title}'"));
    let contents = game.terminal.screen().contents();
    assert_eq!(Vec::from_iter(contents.split('╭').next().unwrap().split_whitespace()).join(" "), title);
    game.terminal.press("q");
    game.terminal.finish();
}

#[test]
fn a_grid_larger_than_the_window_scrolls_and_a_resize_shows_it_all() {
    let mut game = Game::start(Home::new(), "otter badger --size 30");
    game.terminal.wait_for("more ↓→");
    (0..5).for_each(|_| game.mouse(65, (5, 5), 'M'));
    game.terminal.wait_for("more ↑→");
    game.click((1, 2));
    game.terminal.press(&"\x1b[C".repeat(29));
    game.terminal.wait_for("more ↑←");
    game.terminal.resize(130, 40);
    // The click was ten rows down the grid.
    game.terminal.wait_until(|screen| (screen.cell(11, 1)?.contents() == "(").then_some(()));
    game.terminal.wait_until(|screen| (!screen.contents().contains("more")).then_some(()));
    game.terminal.press("q");
    game.terminal.finish();
}
