use serde_json::Value;
use vt100::Color;

use crate::support::solver::{cells, puzzle_file, words};
use crate::support::{Home, Terminal};

type Cell = (i64, i64);

const ORANGE: Color = Color::Idx(208);
const GREEN: Color = Color::Idx(2);

struct Game {
    terminal: Terminal,
    puzzle: Value,
    _home: Home,
}

impl Game {
    fn start(home: Home, options: &str) -> Self {
        let puzzle = puzzle_file(&home, options);
        let terminal = Terminal::start(&home, "search play puzzle.json --mouse");
        terminal.wait_for("q quit");
        Self { terminal, puzzle, _home: home }
    }

    /// A grid this wide fills its panel, so its first letter is at a known place.
    fn with_finale(home: Home) -> Self {
        Self::start(home, "rabbit donkey turkey horse sheep mouse goat duck --size 9x5 --message 'Hay day'")
    }

    fn words(&self) -> Vec<Vec<Cell>> {
        words(&self.puzzle).iter().map(cells).collect()
    }

    /// The row and column of a cell's letter on the screen, from 0.
    fn position((row, col): Cell) -> (u16, u16) {
        (row as u16, 3 * col as u16 - 1)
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
            ([before.contents(), after.contents()].map(str::trim) == marks && letter.fgcolor() == colour)
                .then_some(())
        });
    }

    /// Where the finale's tiles are for each letter of the message, in its order, each with its place among them.
    fn tiles(&self) -> Vec<(usize, (u16, u16))> {
        self.terminal.wait_for("_ _ _   _ _ _");
        let row = self.terminal.screen().rows(0, 40).nth(2).unwrap();
        let mut tiles: Vec<_> =
            row.chars().zip(0..).filter(|(letter, _)| letter.is_alphabetic()).enumerate().collect();
        let mut take =
            |wanted| tiles.remove(tiles.iter().position(|(_, (letter, _))| *letter == wanted).unwrap());
        "HAYDAY".chars().map(&mut take).map(|(place, (_, col))| (place, (2, col))).collect()
    }

    fn assert_won(self) {
        let output = self.terminal.finish();
        assert!(output.contains("Solved: Hay day") && output.contains("Rank 1 of 1"), "{output}");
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
    words[0].iter().for_each(|&cell| game.wait_for_marks(cell, ["[", "]"], GREEN));
    game.terminal.wait_for("✓ rabbit");
    game.click(Game::position(first));
    game.wait_for_marks(first, ["(", ")"], ORANGE);
    game.terminal.press("\x1b");
    game.wait_for_marks(first, ["[", "]"], GREEN);
    words[1..].concat().into_iter().for_each(|cell| game.click(Game::position(cell)));
    game.tiles().into_iter().for_each(|(_, position)| game.click(position));
    game.assert_won();
}

#[test]
fn a_game_with_a_finale_is_won_by_drags() {
    let mut game = Game::with_finale(Home::new());
    let words = game.words();
    game.drag(words[0][0], words[0][2]);
    game.wait_for_marks(words[0][1], ["(", ")"], ORANGE);
    game.drag(words[0][3], words[0][5]);
    game.wait_for_marks(words[0][1], ["[", "]"], GREEN);
    words[1..].iter().for_each(|word| game.drag(word[word.len() - 1], word[0]));
    game.terminal.wait_for("_ _ _   _ _ _");
    game.terminal.press("day hay");
    game.terminal.wait_for("That is not the message.");
    game.terminal.press("\x7f\x7f\x7f\x7f\x7f\x7fhay day");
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
    let (tiles, mut cursor) = (game.tiles(), 0);
    game.terminal.press("\x1b[C");
    for (place, _) in tiles {
        game.terminal.press(&("\x1b[C".repeat((place + 6 - cursor) % 6) + " "));
        cursor = place;
    }
    game.assert_won();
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
    game.wait_for_marks((11, 1), ["(", ")"], ORANGE);
    game.terminal.wait_until(|screen| (!screen.contents().contains("more")).then_some(()));
    game.terminal.press("q");
    game.terminal.finish();
}
