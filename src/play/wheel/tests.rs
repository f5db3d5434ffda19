use std::time::Duration;

use super::page::Page;
use super::reply::Verdict;
use super::*;
use crate::game::Game;
use crate::play::console::{Palette, Window, painted_width};
use crate::wheel::game::{FoundWord, View};
use crate::wheel::{WheelDifficulty, WheelMaker, WheelSpec};
use crate::words::WordSpec;

const USUAL: Window = Window { columns: 80, rows: 24 };

fn no_colour() -> Palette {
    Palette::new(false)
}

/// The wheel of CHOCOLATE that has H at its centre.
fn chocolate() -> WheelGame {
    let spec = WheelSpec { words: WordSpec::of_words(["Chocolate"]), ..WheelSpec::new("1") };
    let mut wheels = (1..).map_while(|number| WheelMaker::new(spec.clone(), number).ok()?.wheel(number).ok());
    WheelGame::new(wheels.find(|wheel| wheel.centre() == 'H').unwrap())
}

fn view(game: &WheelGame) -> View {
    game.view(Duration::ZERO)
}

fn offer(game: &mut WheelGame, line: &str) -> Vec<Verdict> {
    let verdict = |word: &str| {
        let events = game.play(&Move::Word { text: word.into() }, Duration::ZERO);
        Verdict::new(word, &events, &view(game))
    };
    line.split(' ').map(verdict).collect()
}

fn answer(game: &mut WheelGame, line: &str) -> String {
    reply::in_brief(no_colour(), &offer(game, line))
}

/// A game with 59 of 60 everyday words found, and some bonus words. They have from four to six letters.
fn crowded(bonus_words: usize) -> View {
    let word = |number: usize| FoundWord {
        text: format!("w{number:03}{}", "x".repeat(number % 3)),
        points: 1,
        is_bonus: number >= 59,
        uses_all: false,
    };
    let mut view = view(&chocolate());
    view.remaining.truncate(1);
    View { found: (0..59 + bonus_words).map(word).collect(), word_count: 60, ..view }
}

#[test]
fn each_refusal_says_why() {
    let mut game = chocolate();
    for (typed, expected) in [
        ("hat", "HAT is too short: a word has 4 letters or more."),
        ("coat", "COAT lacks the center letter, H."),
        ("hatchet", "HATCHET uses H too often: the wheel has only 1."),
        ("teeths", "TEETHS needs S, which is not on the wheel."),
        ("h2o", "H2O needs 2, which is not on the wheel."),
        ("hoolt", "HOOLT is not in our list."),
        ("cheat", "Found CHEAT! +5 points."),
        ("Cheat", "CHEAT is one that you have found already."),
    ] {
        assert_eq!(answer(&mut game, typed), expected);
    }
}

#[test]
fn bonus_words_full_words_and_targets_are_greeted() {
    let mut game = chocolate();
    assert_eq!(answer(&mut game, "cloche"), "CLOCHE is a bonus word! +6 points.");
    assert_eq!(answer(&mut game, "chocolate"), "CHOCOLATE uses every letter! +18 points.");
    let mut others =
        "ache cheat each echo halo halt hate heal heat hole hoot hotel oath teach cloth coach".split(' ');
    for word in others.by_ref().take(view(&game).targets[0].words - 3) {
        assert!(!answer(&mut game, word).contains("reached"));
    }
    assert!(reply::progress(&view(&game)).ends_with(" points. 1 more for Good."));
    assert!(answer(&mut game, others.next().unwrap()).ends_with(". You have reached Good!"));

    assert_eq!(
        answer(&mut chocolate(), "echo coat cloche chocolate"),
        "Found ECHO, CLOCHE (bonus) and CHOCOLATE (every letter)! +25 points. COAT lacks the center letter, H."
    );
}

#[test]
fn a_long_line_of_finds_is_counted() {
    assert_eq!(
        answer(&mut chocolate(), "ache chat each echo halo cloche chocolate coat"),
        "Found CHOCOLATE (every letter), 5 everyday words and 1 bonus word! +29 points. COAT lacks the center letter, H."
    );
}

#[test]
fn only_a_slash_makes_a_command() {
    assert_eq!(Command::parse("quit, help"), Ok(Command::Offer(vec!["quit".into(), "help".into()])));
    for (line, command) in [("/HINT", Command::Left), ("/give up", Command::GiveUp), ("/q", Command::Quit)] {
        assert_eq!(Command::parse(line), Ok(command));
    }
    assert!(Command::parse("/skip").unwrap_err().contains("/shuffle /left"));
    assert!(Command::parse("echo /quit").unwrap_err().contains("a line of its own"));
    assert_eq!(command::advice_for("Give up").unwrap(), "For the command, type /giveup.");
    assert_eq!(command::advice_for("echo"), None);
}

#[test]
fn the_wheel_has_its_letters_clockwise_round_the_centre() {
    let tiles = |view: &View| {
        String::from_iter(
            drawing::wheel(no_colour(), view).concat().chars().filter(|it| matches!(it, 'A'..='[' | ']')),
        )
    };
    let mut view = View { rim: "ABCDEFGH".chars().collect(), centre: 'X', ..view(&chocolate()) };
    assert_eq!(tiles(&view), "AHBG[X]CFDE");
    view.rim.truncate(6);
    assert_eq!(tiles(&view), "AFB[X]ECD");
}

#[test]
fn the_table_counts_what_is_left_by_first_letter_and_length() {
    let left = [('A', 4, 2), ('C', 4, 1), ('C', 9, 11)];
    let remaining =
        left.map(|(letter, length, count)| crate::wheel::game::Remaining { letter, length, count });
    let view = View { remaining: remaining.into(), ..view(&chocolate()) };
    assert_eq!(
        lists::left_table(no_colour(), &view, 80),
        ["Length   4   9", "A        2   .", "C        1  11", "All      3  11"]
    );
}

#[test]
fn a_usual_window_holds_sixty_words_and_as_many_bonus_words() {
    let view = crowded(60);
    let page = Page::new(no_colour(), &view).lines(&view, USUAL).join("\n");
    assert!(view.found.iter().all(|word| page.contains(&word.text)), "{page}");
    assert!(page.contains("[H]") && page.contains("119 words") && page.contains("> Every word"), "{page}");
}

#[test]
fn words_that_do_not_fit_are_shown_in_parts_on_request() {
    let view = crowded(300);
    let mut page = Page::new(no_colour(), &view);
    let latest = page.lines(&view, USUAL).join("\n");
    assert!(latest.contains("/words has all") && latest.contains("w358"), "{latest}");
    page.take(&Reply::Words);
    let mut seen = String::new();
    while page.lines(&view, USUAL).concat().contains("Enter for more") {
        seen += &page.lines(&view, USUAL).concat();
        assert!(page.turn(&view, USUAL));
    }
    assert!(view.found.iter().all(|word| seen.contains(&word.text)));
    assert!(!page.turn(&view, USUAL), "the next Enter shuffles");
}

#[test]
fn every_page_fits_its_window_and_keeps_the_prompt_in_one_place() {
    let easy = WheelSpec { difficulty: WheelDifficulty::Easy, ..WheelSpec::new("1") };
    let easy = view(&WheelGame::new(WheelMaker::new(easy, 1).unwrap().wheel(1).unwrap()));
    let themed = View { theme: Some("A long title for a theme ".repeat(3)), ..crowded(100) };
    let verdicts = offer(&mut chocolate(), &["echo", "coat", "zebra"].repeat(9).join(" "));
    let replies = [Reply::Verdicts { verdicts, advice: None }, Reply::Words, Reply::Help, Reply::Left];
    for (view, palette) in [(easy, no_colour()), (themed, Palette::new(true))] {
        for (columns, rows) in
            [28, 40, 56, 80, 180].into_iter().flat_map(|it| [12, 15, 22, 24, 55].map(|rows| (it, rows)))
        {
            let mut page = Page::new(palette, &view);
            let height = page.lines(&view, Window { columns, rows }).len();
            for reply in &replies {
                page.take(reply);
                let lines = page.lines(&view, Window { columns, rows });
                let text = format!("{columns}x{rows}\n{}", lines.join("\n"));
                assert!(lines.len() == height && height + 2 <= rows, "{text}");
                assert!(lines.iter().all(|line| painted_width(line) <= columns), "{text}");
                assert!(text.contains(" points") && text.contains(" more"), "{text}");
            }
        }
    }
}
