//! The word wheel, through a pipe and on a terminal.

use serde_json::Value;

use crate::support::{Home, Terminal};

/// Writes `wheel.json`.
fn wheel_file(home: &Home, options: &str) -> Value {
    let wheel = home.json(&format!("wheel generate --seed 1 {options}")).remove(0);
    home.write("wheel.json", wheel.to_string());
    wheel
}

fn list<'a>(wheel: &'a Value, field: &str) -> Vec<&'a str> {
    wheel[field].as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

/// The letters of the drawn wheel, row by row.
fn drawn_letters(screen: &vt100::Screen) -> String {
    screen
        .rows(0, 27)
        .skip(1)
        .take(10)
        .flat_map(|row| Vec::from_iter(row.chars()))
        .filter(char::is_ascii_uppercase)
        .collect()
}

#[test]
fn a_pipe_gets_a_line_for_each_word_and_the_game_waits_for_the_player() {
    let home = Home::new();
    let wheel = wheel_file(&home, "--theme space");
    let words = Vec::from_iter(list(&wheel, "words").into_iter().filter(|word| word.len() == 5));
    let [first, second] = [words[0], words[1]].map(str::to_uppercase);
    let log =
        home.feed("wheel play wheel.json", format!("{first} {second} {first}\n\nquit\n/left\n")).succeeded();
    let (total, good) = (list(&wheel, "words").len(), wheel["targets"][0]["words"].as_u64().unwrap());
    assert!(log.contains("Clue to the longest word: Space\n") && !log.contains('\x1b'), "{log}");
    assert_eq!(log.matches(&format!("with {} at the center", wheel["center"].as_str().unwrap())).count(), 1);
    let expected = format!(
        "Found {first}! +5 points. 1 word, 5 points. {} more for Good.\n\
         Found {second}! +5 points. 2 words, 10 points. {} more for Good.\n\
         {first} is one that you have found already.\n\
         QUIT needs Q, which is not on the wheel. For the command, type /quit.\n\
         {} everyday words left, by first letter and length:\n",
        good - 1,
        good - 2,
        total - 2
    );
    assert!(log.contains(&expected) && log.contains("wordyard wheel play"), "{log}");

    let log = home.feed("wheel play wheel.json", "/giveup\n").succeeded();
    assert!(log.contains(&format!("Everyday words: 2 of {total}\n{} {}\n", words[0], words[1])), "{log}");
    let missed = log.split_once("Missed").unwrap().1.to_lowercase();
    let missed = Vec::from_iter(missed.split_once("to share").unwrap().0.split([' ', ',', '.']));
    for word in list(&wheel, "words") {
        assert_eq!(missed.contains(&word), !words[..2].contains(&word), "{word}: {log}");
    }
    assert!(log.lines().last().unwrap().starts_with("Your score: 10 points. "), "{log}");
}

#[test]
fn a_command_without_its_slash_is_a_word() {
    let home = Home::new();
    let mut wheels = home.json("wheel generate elephants --seed 1 --count 2").into_iter();
    let wheel = wheels.find(|wheel| list(wheel, "words").contains(&"help")).unwrap();
    home.write("wheel.json", wheel.to_string());
    let log = home.feed("wheel play wheel.json", "help\nhelp\n").succeeded();
    assert!(log.contains("Found HELP!") && log.contains("already. For the command, type /help."), "{log}");
}

#[test]
fn the_wheel_and_every_word_stay_in_view_at_80_by_24_to_the_end() {
    let home = Home::new().with("NO_COLOR", "1");
    let wheel = wheel_file(&home, "--difficulty hard");
    let mut words = Vec::from_iter(list(&wheel, "also").into_iter().take(40));
    words.extend(list(&wheel, "words"));
    let last = words.pop().unwrap();
    let mut terminal = Terminal::start(&home, "wheel play wheel.json");
    terminal.wait_for("commands.\n>");
    let prompt = terminal.screen().cursor_position();
    for (found, word) in (1..).zip(&words) {
        terminal.press(&format!("{word}\r"));
        terminal.wait_until(|screen| {
            (screen.contents().contains(&format!(" {found} word")) && screen.cursor_position() == prompt)
                .then_some(())
        });
    }
    let screen = terminal.screen().contents();
    let shown = screen.to_lowercase();
    assert!(words.iter().all(|word| shown.split_whitespace().any(|it| it == *word)), "{screen}");
    assert!(screen.contains(&format!("[{}]", wheel["center"].as_str().unwrap())), "{screen}");
    assert!(screen.contains("✓ Excellent") && screen.contains("1 more"), "{screen}");

    terminal.press(&format!("{last}\r"));
    terminal.wait_for("Play again?");
    let screen = terminal.screen().contents();
    assert!(screen.contains("Every word! You found all") && screen.contains("To share:"), "{screen}");
    terminal.press("q\r");
    terminal.finish();
}

#[test]
fn enter_shuffles_or_puts_a_panel_away_and_giving_up_asks_first() {
    let home = Home::new();
    wheel_file(&home, "");
    let mut terminal = Terminal::start(&home, "wheel play wheel.json");
    terminal.wait_for("commands.\n>");
    let letters = drawn_letters(&terminal.screen());
    terminal.press("/hint\r");
    terminal.wait_for("everyday words left");
    terminal.press("\r");
    terminal.wait_for("Everyday words: 0 of");
    assert_eq!(drawn_letters(&terminal.screen()), letters);
    terminal.press("\r");
    terminal.wait_until(|screen| Some(drawn_letters(screen)).filter(|it| it.len() == 9 && *it != letters));

    for (answer, outcome) in [("\r", "The game goes on."), ("y\r", "Missed with every letter: ")] {
        terminal.press("/giveup\r");
        terminal.wait_for("will stand.\n>");
        terminal.press(answer);
        terminal.wait_for(outcome);
    }
    terminal.wait_for("Play again?");
    terminal.press("q\r");
    terminal.finish();
}

#[test]
fn the_page_follows_the_window_and_gives_way_to_a_log() {
    let home = Home::new();
    wheel_file(&home, "");
    let mut terminal = Terminal::start(&home, "wheel play wheel.json");
    terminal.wait_for("commands.\n>");
    terminal.resize(40, 14);
    terminal.wait_until(|screen| {
        (screen.contents().contains("more for Good.") && !screen.contents().contains('╭')).then_some(())
    });
    terminal.resize(80, 10);
    terminal.wait_for("no longer fits");
    terminal.press("\r");
    terminal.wait_until(|screen| {
        (!screen.alternate_screen() && screen.contents().contains("for Good.\n>")).then_some(())
    });
    terminal.press("/quit\r");
    assert!(terminal.finish().contains("wordyard wheel play"));
}
