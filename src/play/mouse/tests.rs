use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;

use super::action::Phase;
use super::path_selection::{PathSelection, Release};
use super::selection::CellSelection;
use super::*;
use crate::referee::{LocalReferee, Referee};
use crate::scores::{SearchSetup, Setup};
use crate::search::game::{Finale, SearchGame};
use crate::search::{Cell, Direction, Generator, Grid, Leftover, Line, Puzzle, PuzzleSpec, Show};
use crate::store::Store;
use crate::words::WordSpec;

fn cell(name: &str) -> Cell {
    Cell { row: name[1..].parse().unwrap(), col: usize::from(name.as_bytes()[0] - b'A') + 1 }
}

#[test]
fn selections_follow_the_rules() {
    let mut rows = vec![vec![Some('X'.into()); 6]; 6];
    rows[5][5] = None;
    let grid = Grid::from_rows(&rows).unwrap();
    // Each gesture is a click, or a press and the cells it is dragged through.
    let cases = [
        ("a click selects", "B2", "B2"),
        ("a second click deselects", "B2 B2", ""),
        ("it grows along a row", "B2 C2 D2", "B2 C2 D2"),
        ("it grows along a diagonal", "D2 C3 B4", "B4 C3 D2"),
        ("it grows from either end", "C2 D2 B2 E2", "B2 C2 D2 E2"),
        ("the last letter deselects", "B2 C2 D2 D2", "B2 C2"),
        ("the first letter deselects", "B2 C2 D2 B2", "C2 D2"),
        ("a middle letter takes the rest with it", "A2 B2 C2 D2 C2", "A2 B2"),
        ("a click off the line starts again", "B2 C2 D3", "D3"),
        ("a click in line but apart starts again", "B2 C2 E2", "E2"),
        ("a click outside the shape clears", "E5 F6", ""),
        ("a drag selects all between", "A1>D4", "A1 B2 C3 D4"),
        ("a drag can shrink", "A1>E1>B1", "A1 B1"),
        ("a crooked drag is straightened", "A1>E2", "A1 B1 C1 D1 E1"),
        ("a drag stops at the shape's edge", "D4>F6", "D4 E5"),
        ("a drag stops at the grid's edge", "E1>I1", "E1 F1"),
        ("a slip within a letter is a click", "B2 B2>B2", ""),
        ("a click extends a drag", "A1>C1 D1", "A1 B1 C1 D1"),
        ("a drag from the next letter extends", "A1>B1 C1>E1", "A1 B1 C1 D1 E1"),
        ("a drag from the last letter extends", "A1>C1 C1>E1", "A1 B1 C1 D1 E1"),
        ("a drag another way replaces", "A1>C1 C1>C3", "C1 C2 C3"),
        ("a drag inside replaces", "A1>E1 A1>C1", "A1 B1 C1"),
    ];
    for (rule, gestures, expected) in cases {
        let mut selection = CellSelection::default();
        for gesture in gestures.split(' ') {
            let mut cells = gesture.split('>').map(cell);
            selection.press(cells.next().unwrap(), &grid);
            cells.for_each(|to| selection.drag(to, &grid));
            selection.release();
        }
        let selected: HashSet<_> = selection.cells().iter().copied().collect();
        assert_eq!(selected, expected.split_whitespace().map(cell).collect(), "{rule}");
    }
}

struct Game {
    puzzle: Puzzle,
    referee: LocalReferee<SearchGame>,
    controller: Controller,
}

impl Game {
    fn new(words: &str, size: &str, show: Show, message: Option<&str>) -> Self {
        Self::of(WordSpec::of_words(words.split(' ')), size, show, message)
    }

    fn of(words: WordSpec, size: &str, show: Show, message: Option<&str>) -> Self {
        let mut spec = PuzzleSpec::new(words, "1");
        spec.size = size.parse().ok();
        if let Some(text) = message {
            spec.leftover = Leftover::Message(text.into());
        }
        Self::playing(Generator::new(spec, 1).unwrap().puzzle(1).unwrap(), show)
    }

    fn playing(puzzle: Puzzle, show: Show) -> Self {
        let store = Store::in_memory().unwrap();
        let player = store.local_player(&"tester".parse().unwrap()).unwrap();
        let setup = Setup::Search(SearchSetup::new(&puzzle, show, Finale::Play));
        let game = SearchGame::new(puzzle.clone(), show, Finale::Play);
        let referee = LocalReferee::new(store, player, setup, None, game).unwrap();
        Self { controller: Controller::new(&referee.turn().view), puzzle, referee }
    }

    fn line(&self, word: &str) -> Line {
        self.puzzle.answers().find(|answer| answer.word.text == word).unwrap().place.line().unwrap()
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions
            .into_iter()
            .for_each(|action| self.controller.act(action, &mut self.referee, &Speaker::default()).unwrap());
    }

    fn click(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.act(cells.into_iter().flat_map(|cell| [Action::Press(cell), Action::Release]));
    }

    fn drag(&mut self, line: Line) {
        self.act([Action::Press(line.start()), Action::Drag(line.end()), Action::Release]);
    }

    fn find_all(&mut self) {
        for line in Vec::from_iter(self.puzzle.answers().map(|answer| answer.place.line().unwrap())) {
            self.drag(line);
        }
    }

    fn type_text(&mut self, text: &str) {
        self.act(
            text.chars()
                .map(|character| if character == ' ' { Action::Space } else { Action::Type(character) }),
        );
    }

    /// As the keyboard sends them, so that some letters are commands.
    fn press_keys(&mut self, keys: &str, phase: Phase) {
        let action = |key| input::from_key(event::KeyCode::Char(key).into(), phase, &mut Screen::default());
        self.act(keys.chars().filter_map(action));
    }

    fn is_over(&self) -> bool {
        self.referee.turn().standing.is_some()
    }

    /// The screen's text in a window of this size.
    fn draw(&self, screen: &mut Screen, columns: u16, rows: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        let view = &self.referee.turn().view;
        let scene = Scene {
            view,
            controller: &self.controller,
            played: Duration::ZERO,
            has_colour: true,
            summary: None,
        };
        terminal.draw(|frame| screen.draw(frame, &scene)).unwrap();
        terminal.backend().to_string()
    }

    fn found(&self) -> Vec<String> {
        self.referee
            .turn()
            .view
            .words
            .iter()
            .filter(|word| word.found.is_some())
            .filter_map(|word| word.text.clone())
            .collect()
    }
}

#[test]
fn rain_inside_rainbow_is_not_a_find_and_the_selection_stays() {
    let mut game = Game::new("rain rainbow bow", "9", Show::Words, None);
    let rainbow = game.line("rainbow");
    game.click(rainbow.cells().take(4));
    assert_eq!((game.found().len(), game.controller.selection.cells().len()), (0, 4));
    game.click(rainbow.cells().skip(4));
    assert_eq!((game.found(), game.controller.selection.cells()), (vec!["rainbow".into()], &[][..]));
    // Green letters can be selected again, and Esc lets go of them.
    game.click(rainbow.cells().take(2));
    assert_eq!(game.controller.selection.cells().len(), 2);
    game.act([Action::Escape]);
    assert_eq!((game.found().len(), game.controller.selection.cells().len()), (1, 0));
}

#[test]
fn palindromes_are_found_from_either_end() {
    let mut game = Game::new("mum dad level kayak", "7", Show::Words, None);
    game.drag(game.line("level"));
    game.drag(game.line("kayak").reversed());
    game.click(game.line("mum").cells());
    game.click(game.line("dad").cells().rev());
    assert!(game.referee.turn().standing.is_some());
}

#[test]
fn the_table_of_gestures_holds_however_the_words_are_shown() {
    let puzzle = Puzzle::from_json(include_str!("../../../tests/fixtures/gestures/puzzle.json")).unwrap();
    let table = include_str!("../../../tests/fixtures/gestures/table.txt");
    let cases: Vec<&str> = table.split("\ncase ").skip(1).collect();
    assert!(!cases.is_empty());
    for (case, show) in
        cases.iter().flat_map(|case| [Show::Words, Show::Clues, Show::Count].map(|show| (case, show)))
    {
        let mut game = Game::playing(puzzle.clone(), show);
        let (name, steps) = case.split_once('\n').unwrap();
        for step in steps.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let columns: Vec<Vec<&str>> = step
                .split('|')
                .map(|column| column.split_whitespace().filter(|&word| word != "-").collect())
                .collect();
            match columns[0][..] {
                ["click", at] => game.click([cell(at)]),
                ["drag", from, to] => {
                    game.act([Action::Press(cell(from)), Action::Drag(cell(to)), Action::Release])
                }
                ["esc"] => game.act([Action::Escape]),
                _ => panic!("{step} is no gesture"),
            }
            let mut selected = game.controller.selection.cells().to_vec();
            selected.sort_by_key(|cell| (cell.row, cell.col));
            let mut found = Vec::from_iter(game.found().iter().map(|word| word.to_uppercase()));
            found.sort();
            assert_eq!(
                Vec::from_iter(selected.iter().map(Cell::to_string)),
                columns[1],
                "{name}, {show:?}: {step}"
            );
            assert_eq!(found, columns[2], "{name}, {show:?}: {step}");
            assert!(!game.controller.status.contains(" not "), "{name}: {}", game.controller.status);
        }
    }
}

#[test]
fn a_stray_key_costs_nothing_and_a_hint_points_to_its_mark() {
    let mut game = Game::new("otter badger", "8", Show::Words, None);
    game.press_keys("horse fishhook what? h", Phase::Search);
    assert_eq!(game.referee.turn().view.hints, 0);
    game.press_keys("h", Phase::Search);
    assert_eq!(
        game.controller.status,
        "Hint: badger starts at the letter marked >B<. Hints so far add 0:20."
    );
    assert_eq!(game.draw(&mut Screen::default(), 80, 24).matches(">B<").count(), 2);

    let mut game = farm_finale();
    game.press_keys("hay? day", Phase::Finale);
    assert!(game.is_over() && game.referee.turn().view.hints == 0);
}

#[test]
fn a_window_shows_letters_or_names_the_size_that_it_needs() {
    let mut game = Game::new("otter badger", "8", Show::Words, None);
    let start = game.referee.turn().view.grid.get(cell("A1")).unwrap();
    game.act([Action::Hint]);
    game.click([cell("A1")]);
    for (columns, rows) in [(24, 8), (35, 24), (80, 11)] {
        assert!(game.draw(&mut Screen::default(), columns, rows).contains("36x12"));
    }
    let smallest = game.draw(&mut Screen::default(), 36, 12);
    assert!(smallest.contains(&format!("({start})")) && smallest.contains("q quit"), "{smallest}");
}

#[test]
fn a_line_that_is_no_listed_word_never_reaches_the_referee() {
    let mut game = Game::new("otter badger", "8", Show::Words, None);
    game.drag(Line { length: 3, ..game.line("otter") });
    assert_eq!((game.referee.turn().number, game.controller.selection.cells().len()), (0, 3));
}

fn farm_finale() -> Game {
    let mut game =
        Game::new("rabbit donkey turkey horse sheep mouse goat duck", "9x5", Show::Words, Some("Hay day"));
    game.find_all();
    game
}

#[test]
fn a_finale_word_is_judged_when_it_is_full_and_locks_in_its_own_place() {
    let mut game = farm_finale();
    game.type_text("yah");
    assert!(game.controller.status.starts_with("YAH is not") && game.controller.draft.picked.is_empty());
    game.type_text("day ");
    assert!(game.draw(&mut Screen::default(), 80, 24).contains("(_ _ _)  D A Y"));
    // The hinted H may be typed again.
    game.act([Action::Hint]);
    game.type_text("hay");
    assert!(game.is_over());
}

#[test]
fn a_message_that_repeats_a_word_is_typed_straight_through_after_any_hints() {
    let mut game = Game::new(
        "rabbit donkey turkey horse sheep mouse goat duck",
        "",
        Show::Words,
        Some("You reap what you sow"),
    );
    for hints in 0..12 {
        game = Game::playing(game.puzzle, Show::Words);
        game.find_all();
        game.act(vec![Action::Hint; hints]);
        for key in "you reap what you sow".chars() {
            game.type_text(&key.to_string());
            assert!(!game.controller.status.contains("is not"), "{hints} hints: {}", game.controller.status);
        }
        assert!(game.is_over(), "{hints} hints");
    }
}

#[test]
fn a_long_finale_shows_the_tiles_of_one_word_and_fits_a_small_window() {
    const SAYING: &str = "A JOURNEY OF A THOUSAND MILES BEGINS WITH A SINGLE STEP";
    let words = WordSpec::of_words("rabbit donkey turkey horse sheep mouse goat duck".split(' '));
    let spec = PuzzleSpec {
        difficulty: crate::search::Difficulty::Hard,
        leftover: Leftover::Message(SAYING.into()),
        ..PuzzleSpec::new(words, "1")
    };
    let mut game = Game::playing(Generator::new(spec, 1).unwrap().puzzle(1).unwrap(), Show::Words);
    game.find_all();
    let screen = game.draw(&mut Screen::default(), 80, 24);
    assert!(screen.contains("Now unscramble each word.") && screen.contains("Click the letters"), "{screen}");
    for word in SAYING.split(' ') {
        let finale = game.referee.turn().view.finale.clone().unwrap();
        let mut shown = Vec::from_iter(game.controller.draft.tiles(&finale));
        assert_eq!(shown.len(), word.len());
        for letter in word.chars() {
            let place = shown.iter().position(|&tile| finale.letters[tile] == letter.into()).unwrap();
            game.act([Action::Tile(shown.remove(place))]);
        }
    }
    assert!(game.is_over());
}

#[test]
fn a_hint_adds_a_letter_to_those_placed() {
    let mut game = farm_finale();
    game.type_text("h");
    game.act([Action::Hint]);
    assert!(game.draw(&mut Screen::default(), 80, 24).contains("(H A _)  _ _ _"));
    // What is placed in another word stays, through a shuffle too.
    game.act([Action::NextWord, Action::Type('d'), Action::Hint, Action::Reshuffle]);
    assert!(game.draw(&mut Screen::default(), 80, 24).contains("H A Y  (D _ _)"));
}

#[test]
fn hints_alone_finish_a_finale_and_giving_up_has_to_be_confirmed() {
    let mut game = farm_finale();
    game.act([Action::Hint; 6]);
    assert!(game.is_over());

    let mut game = farm_finale();
    game.act([Action::GiveUp, Action::Escape, Action::GiveUp, Action::Release]);
    assert!(!game.is_over());
    game.act([Action::GiveUp]);
    assert_eq!(game.controller.status, "The message was: Hay day");
}

#[test]
fn a_dutch_ij_is_typed_as_two_keys() {
    let mut words = WordSpec::of_words(["kat", "hond", "geit", "kip"]);
    words.list.choose_language("nl".parse().unwrap());
    let mut game = Game::of(words, "4", Show::Words, Some("Bij in"));
    game.find_all();
    game.type_text("bij in");
    assert!(game.is_over(), "{}", game.controller.status);
}

#[test]
fn hebrew_is_listed_and_spelt_from_the_right() {
    let backwards = |text: &str| String::from_iter(text.chars().rev());
    let mut game = Game::new("כלב חתול סוס ארנב כבשה תרנגול פרה עורב", "", Show::Words, Some("כל הכבוד"));
    let mut screen = Screen::default();
    assert!(game.draw(&mut screen, 100, 30).contains(&backwards("תרנגול")));
    game.find_all();
    game.type_text("כלהכ");
    let shown = game.draw(&mut screen, 100, 30);
    let expected = format!("(_ _ _ {})  {} ", backwards("ה כ"), backwards("כ ל"));
    assert!(shown.contains(&expected), "{shown}");
    game.type_text("בוד");
    assert!(game.is_over());
}

#[test]
fn strokes_join_a_found_word_in_large_cells_and_in_small_ones() {
    let mut game = Game::new("otter badger", "14", Show::Words, None);
    game.drag(game.line("otter"));
    let [small, large] =
        [(80, 24), (120, 40)].map(|(columns, rows)| game.draw(&mut Screen::default(), columns, rows));
    let stroke = marks::stroke(game.line("otter").direction);
    assert_eq!([small.matches(stroke).count(), small.matches(['(', ')']).count()], [8, 2], "{small}");
    assert_eq!([large.matches(stroke).count(), large.matches(['(', ')']).count()], [4, 10], "{large}");
}

#[test]
fn page_keys_scroll_a_large_grid() {
    let game = Game::new("otter badger", "100", Show::Words, None);
    let mut screen = Screen::default();
    let mut first_cell_after = |key: event::KeyCode| {
        game.draw(&mut screen, 80, 24);
        input::from_key(key.into(), Phase::Search, &mut screen);
        game.draw(&mut screen, 80, 24);
        screen.grid.nearest_visible(Cell { row: 1, col: 1 })
    };
    assert_eq!(first_cell_after(event::KeyCode::PageDown), Cell { row: 20, col: 1 });
    assert_eq!(first_cell_after(event::KeyCode::End), Cell { row: 20, col: 19 });
    assert_eq!(first_cell_after(event::KeyCode::PageUp), Cell { row: 1, col: 19 });
}

#[test]
fn winding_selections_follow_the_rules() {
    let mut rows = vec![vec![Some('X'.into()); 6]; 6];
    rows[5][5] = None;
    let grid = Grid::from_rows(&rows).unwrap();
    let (goes_on, ends) = (Some(Release::GoesOn), |dragged_from| Some(Release::Ends { dragged_from }));
    let cases = [
        ("clicks may bend", "B2 C2 B3 A2", "B2 C2 B3 A2", goes_on),
        ("the last letter again ends the word", "B2 C2 C2", "B2 C2", ends(0)),
        ("an earlier letter drops those after it", "B2 C2 C3 B2", "B2", goes_on),
        ("a click apart starts again", "B2 C2 E2", "E2", goes_on),
        ("a missing corner clears", "E5 F6", "", None),
        ("a drag may bend, and ends the word", "A1>B2>B1>C1", "A1 B2 B1 C1", ends(0)),
        ("dragging back undoes", "A1>B2>B1>B2>C3", "A1 B2 C3", ends(0)),
        ("a quick drag takes the letters between", "A1>D4", "A1 B2 C3 D4", ends(0)),
        ("but none of them twice", "B1>B2>A1>C1", "B1 B2 A1", ends(0)),
        ("a jump off every line is passed over", "A1>C2>A2", "A1 A2", ends(0)),
        ("a drag stays on the board", "E5>F6>F5>G5", "E5 F5", ends(0)),
        ("a slip within a letter is a click", "B2>B2", "B2", goes_on),
        ("a drag goes on from clicks", "A1 B1 B2>C3", "A1 B1 B2 C3", ends(2)),
    ];
    for (rule, gestures, expected, expected_release) in cases {
        let (mut selection, mut release) = (PathSelection::default(), None);
        for gesture in gestures.split(' ') {
            let mut cells = gesture.split('>').map(cell);
            selection.press(cells.next().unwrap(), &grid);
            cells.for_each(|to| selection.drag(to, &grid));
            release = selection.release();
        }
        let expected = Vec::from_iter(expected.split_whitespace().map(cell));
        assert_eq!((selection.cells(), release), (&expected[..], expected_release), "{rule}");
    }
}

impl Game {
    fn winding() -> Self {
        let words = WordSpec::of_words("jellyfishes rainbow notebook hint quiet".split(' '));
        let spec = PuzzleSpec { layout: crate::search::Layout::Winding, ..PuzzleSpec::new(words, "1") };
        Self::playing(Generator::new(spec, 1).unwrap().puzzle(1).unwrap(), Show::Count)
    }

    fn path(&self, word: &str) -> Vec<Cell> {
        self.puzzle.answers().find(|answer| answer.word.text == word).unwrap().place.path().0
    }
}

#[test]
fn a_winding_word_is_found_by_clicks_by_arrows_by_typing_and_after_a_stray_click() {
    let mut game = Game::winding();
    // RAIN is a word too, but the player has not ended it.
    game.click(game.path("rainbow"));
    assert_eq!(game.controller.status, "Found rainbow! 1 of 5.");
    assert!(game.referee.turn().view.winding.as_ref().unwrap().extra_words.is_empty());
    let rain = game.path("rainbow")[..4].to_vec();
    game.click(rain.iter().copied().chain([rain[3]]));
    assert!(game.controller.status.starts_with("RAIN is an extra word."), "{}", game.controller.status);

    for cell in game.path("hint") {
        game.act([Action::Arrow(Direction::N), Action::Arrow(Direction::W)].repeat(10));
        game.act(vec![Action::Arrow(Direction::S); cell.row - 1]);
        game.act(vec![Action::Arrow(Direction::E); cell.col - 1]);
        game.act([Action::Space]);
    }
    game.press_keys("quiet", Phase::Winding);
    game.act([Action::Enter]);

    let path = game.path("notebook");
    let is_stray = |cell: &Cell| !path.contains(cell) && game.puzzle.grid().get(*cell).is_some();
    game.click(Direction::ALL.map(|way| path[0].moved(way, 1)).into_iter().find(is_stray));
    game.act([Action::Press(path[0])]);
    game.act(path.into_iter().map(Action::Drag).chain([Action::Release]));
    assert_eq!(game.controller.status, "Found notebook! 4 of 5.");
}

#[test]
fn winding_hints_mark_the_cells_and_then_join_them_and_the_span_has_its_own_mark() {
    let mut game = Game::winding();
    let count = |game: &Game, rows, marks: &[char]| {
        game.draw(&mut Screen::default(), 80, rows).matches(marks).count()
    };
    let strokes = ['━', '┃', '╲', '╱'];
    game.press_keys("??", Phase::Winding);
    assert_eq!([count(&game, 20, &['>']), count(&game, 20, &strokes)], [4, 0]);
    game.act([Action::Hint]);
    assert_eq!([count(&game, 20, &['>']), count(&game, 20, &strokes)], [4, 3]);
    assert_eq!(count(&game, 12, &['↑', '↗', '→', '↘', '↓', '↙', '←', '↖']), 3);
    game.click(game.path("jellyfishes"));
    assert_eq!(count(&game, 20, &['*']), 2 * "jellyfishes".len() + 1);
}

#[test]
fn a_diagonal_drag_touches_no_other_letter_at_any_size_of_cell() {
    let game = Game::winding();
    for rows in [12, 20, 40] {
        let mut screen = Screen::default();
        game.draw(&mut screen, 80, rows);
        let centre = |name| {
            let all = (0..80).flat_map(|x| (0..rows).map(move |y| Position::new(x, y)));
            let hits = Vec::from_iter(all.filter(|&at| screen.grid.letter_at(at) == Some(cell(name))));
            hits[hits.len() / 2]
        };
        for (from, to) in [("B2", "C3"), ("B3", "C2")] {
            let (start, end) = (centre(from), centre(to));
            let between = |one: u16, other: u16, part: u16| (one * (24 - part) + other * part + 12) / 24;
            let points = (0..=24)
                .map(|part| Position::new(between(start.x, end.x, part), between(start.y, end.y, part)));
            let touched = HashSet::<Cell>::from_iter(points.filter_map(|at| screen.grid.letter_at(at)));
            assert_eq!(touched, [cell(from), cell(to)].into(), "{rows} rows");
        }
    }
}

fn gestures() -> impl Strategy<Value = Vec<Action>> {
    let cell = || (0..7_usize, 0..7_usize).prop_map(|(row, col)| Cell { row, col });
    let keys = [
        Action::Release,
        Action::Space,
        Action::Enter,
        Action::Escape,
        Action::Hint,
        Action::Backspace,
        Action::Type('o'),
        Action::NextWord,
        Action::Word(2),
        Action::Reshuffle,
        Action::GiveUp,
    ];
    prop_oneof![
        cell().prop_map(|cell| vec![Action::Press(cell)]),
        cell().prop_map(|cell| vec![Action::Drag(cell)]),
        cell().prop_map(|cell| vec![Action::Press(cell), Action::Release]),
        (0..8_usize).prop_map(|way| vec![Action::Arrow(Direction::ALL[way])]),
        (0..9_usize).prop_map(|tile| vec![Action::Tile(tile)]),
        (0..keys.len()).prop_map(move |key| vec![keys[key]]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_input_panics_bends_the_selection_or_loses_a_word(
        steps in prop::collection::vec((gestures(), 0..40_usize), 1..80),
        (columns, rows) in (0..90_u16, 0..30_u16),
    ) {
        let mut game = Game::new("cat dog hen goat", "4", Show::Words, Some("Moo!"));
        let (mut terminal, mut screen) = (Terminal::new(TestBackend::new(columns, rows)).unwrap(), Screen::default());
        for (actions, answer) in steps {
            let found = game.found();
            game.act(actions);
            // Now and then a real word, so that games reach their finale.
            if let Some(line) = Vec::from_iter(game.puzzle.answers().map(|answer| answer.place.line().unwrap())).get(answer) {
                game.drag(*line);
            }
            let (cells, view) = (game.controller.selection.cells(), &game.referee.turn().view);
            prop_assert!(cells.len() < 2 || game.controller.selection.line().unwrap().cells().eq(cells.iter().copied()));
            prop_assert!(cells.iter().all(|&cell| view.grid.get(cell).is_some()));
            prop_assert!(found.iter().all(|word| game.found().contains(word)));
            let summary = game.referee.turn().standing.as_ref().map(|standing| Summary::of_search(view, standing));
            let scene = Scene { view, controller: &game.controller, played: Duration::ZERO, has_colour: true, summary: summary.as_ref() };
            terminal.draw(|frame| screen.draw(frame, &scene)).unwrap();
            screen.side.action_at(Position::new(answer as u16, rows / 2));
            screen.grid.cell_at(Position::new(answer as u16, rows));
        }
    }

    #[test]
    fn no_input_panics_or_breaks_a_winding_selection(
        steps in prop::collection::vec(gestures(), 1..80),
        (columns, rows) in (0..90_u16, 0..30_u16),
    ) {
        let (mut game, mut screen) = (Game::winding(), Screen::default());
        for actions in steps {
            game.act(actions);
            let path = game.controller.path.path();
            prop_assert_eq!(path.steps().filter(|step| step.length == 2).count(), path.0.len().saturating_sub(1));
            prop_assert_eq!(HashSet::<Cell>::from_iter(path.cells()).len(), path.0.len());
            prop_assert!(path.cells().all(|cell| game.puzzle.grid().get(cell).is_some()));
            game.draw(&mut screen, columns, rows);
        }
    }
}
