use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;

use super::action::Phase;
use super::selection::Selection;
use super::*;
use crate::referee::{LocalReferee, Referee};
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
        let mut selection = Selection::default();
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
        let puzzle = Generator::new(spec, 1).unwrap().puzzle(1).unwrap();
        let (store, player) = (Store::in_memory().unwrap(), "tester".parse().unwrap());
        let referee = LocalReferee::search(
            store,
            &player,
            puzzle.clone(),
            crate::scores::ShowChoice::Usual(show),
            Finale::Play,
            false,
        )
        .unwrap();
        Self { controller: Controller::new(&referee.turn().view), puzzle, referee }
    }

    fn line(&self, word: &str) -> Line {
        self.puzzle.answers().find(|answer| answer.word.text == word).unwrap().line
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
        for line in Vec::from_iter(self.puzzle.answers().map(|answer| answer.line)) {
            self.drag(line);
        }
    }

    fn type_text(&mut self, text: &str) {
        self.act(
            text.chars()
                .map(|character| if character == ' ' { Action::Space } else { Action::Type(character) }),
        );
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
fn unlisted_words_are_claimed_on_enter_or_release_and_not_on_a_click() {
    let mut game = Game::new("otter badger", "8", Show::Count, None);
    game.click(game.line("otter").cells());
    assert_eq!(game.referee.turn().number, 0);
    game.act([Action::Enter]);
    game.drag(game.line("badger"));
    assert_eq!(game.found(), ["badger", "otter"]);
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
fn words_that_touch_have_different_marks_which_never_change() {
    let mut game = Game::new("cat dog hen goat", "4", Show::Words, None);
    let mut marks = Vec::new();
    for word in ["hen", "cat", "goat", "dog"] {
        std::thread::sleep(Duration::from_millis(2));
        game.drag(game.line(word));
        let now: Vec<_> =
            marks::found_words(&game.referee.turn().view).iter().map(|found| found.mark).collect();
        assert!(now.starts_with(&marks) && !marks.iter().any(|mark| mark.open == now[marks.len()].open));
        marks = now;
    }
}

#[test]
fn cells_are_large_and_joined_where_there_is_room() {
    let mut game = Game::new("otter badger", "14", Show::Words, None);
    game.drag(game.line("otter"));
    let strokes =
        |columns, rows| game.draw(&mut Screen::default(), columns, rows).matches(['━', '┃']).count();
    assert_eq!((strokes(80, 24), strokes(120, 40)), (0, 4));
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
            if let Some(line) = Vec::from_iter(game.puzzle.answers().map(|answer| answer.line)).get(answer) {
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
}
