use vt100::Color;

use crate::support::solver::{cell_name, cells, ends, puzzle_file, solution, words};
use crate::support::{Home, Terminal};

#[test]
fn a_game_with_a_finale_is_won_at_the_prompt() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "cat dog hen goat --message Moo!");
    let mut terminal = Terminal::start(&home, "search play puzzle.json");
    terminal.wait_for("0/4 >");
    terminal.press(&format!("ca\t{}\r", cell_name(cells(&words(&puzzle)[0])[0])));
    terminal.wait_for("1/4 >");
    let screen = terminal.screen();
    let styled = |mark| {
        (0..24 * 80)
            .filter_map(|at| screen.cell(at / 80, at % 80))
            .filter(move |cell| cell.contents() == mark)
    };
    assert_eq!(styled("[").map(|cell| cell.fgcolor()).collect::<Vec<_>>(), [Color::Idx(2); 3]);
    assert!(screen.contents().contains("~cat~"));
    terminal.press(&String::from_iter(words(&puzzle)[1..].iter().map(|word| ends(word) + "\r")));
    terminal.wait_for("Message: _ _ _");
    terminal.press("omo\r");
    terminal.wait_for("That is not the message, nor a word of it.");
    terminal.press("moo\r");
    terminal.wait_for("Play again?");
    terminal.press("q\r");
    let output = terminal.finish();
    assert!(output.contains("Solved: Moo!") && output.contains("Rank 1 of 1"), "{output}");
}

#[test]
fn a_dumb_terminal_wins_by_typed_commands_with_no_escape_codes() {
    let home = Home::new().with("TERM", "dumb");
    let puzzle = puzzle_file(&home, "cat dog --size 5");
    let mut terminal = Terminal::start(&home, "search play puzzle.json --mouse");
    terminal.press(&format!("grid\nwords\nrow 2\ncol b\nhelp\n{}", solution(&puzzle)));
    let output = terminal.finish();
    assert!(
        ["Row 2: ", "Column B: ", "Solved!"].iter().all(|text| output.contains(text))
            && !output.contains('\x1b'),
        "{output}"
    );
}

#[test]
fn every_kind_of_puzzle_is_won_through_a_pipe() {
    let home = Home::new();
    let kinds = [
        ("--numbers", ""),
        ("--theme ocean --shape fish --finale --difficulty hard", ""),
        ("--theme farm", "--show clues"),
        ("--theme pets", "--show count"),
        ("otter badger --secret-word mole", ""),
        ("--theme space --size 60x8", ""),
        ("ılık kedi köpek balık inek tavşan --language tr --message İyi", ""),
    ];
    for (options, play_options) in kinds {
        let puzzle = puzzle_file(&home, options);
        let game =
            home.feed(&format!("search play puzzle.json {play_options}"), solution(&puzzle)).succeeded();
        assert!(game.contains("Rank 1 of 1") && !game.contains('\x1b'), "{options}: {game}");
        let (before_play, last_word) = (game.split("Found").next().unwrap(), words(&puzzle).last().unwrap());
        let is_listed = play_options.is_empty() && last_word["secret"] == false;
        assert_eq!(
            before_play.contains(&format!(" {}", last_word["text"].as_str().unwrap())),
            is_listed,
            "{before_play}"
        );
    }
}

#[test]
fn input_is_forgiving_and_its_mistakes_are_named() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "'ice cream' rainbow rain level --size 10");
    let [ice_cream, rainbow, _, level] =
        [0, 1, 2, 3].map(|word| Vec::from_iter(cells(&words(&puzzle)[word]).into_iter().map(cell_name)));
    let exchanges = [
        ("nonsense".to_owned(), "Type help"),
        ("A1 Z9".into(), "from A1 to J10"),
        ("A1 B3".into(), "not the ends of a straight line"),
        ("A1 B1".into(), "not one of the words"),
        ("rainbow".into(), "Add its first cell"),
        (format!("rain {}", rainbow[0]), "part of a longer word"),
        (format!("Ice Cream {}", ice_cream[0].to_lowercase()), "Found ice cream! 1 of 4"),
        (format!("{}-{}", rainbow[6], rainbow[0]), "Found rainbow! 2 of 4"),
        (format!("{}, {}", rainbow[0], rainbow[6]), "already"),
        (format!("level {}", level[4]), "Found level! 3 of 4"),
    ];
    let game = home
        .feed(
            "search play puzzle.json",
            String::from_iter(exchanges.iter().map(|(line, _)| format!("{line}\n"))),
        )
        .succeeded();
    let replies: Vec<_> = game.lines().rev().skip(1).take(exchanges.len()).collect();
    for (reply, (line, expected)) in replies.iter().rev().zip(&exchanges) {
        assert!(reply.contains(expected), "{line}: {reply}");
    }
}

#[test]
fn several_finds_share_a_line_however_they_are_written() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger stoat --size 10");
    let [a, b, c] =
        [0, 1, 2].map(|word| Vec::from_iter(cells(&words(&puzzle)[word]).into_iter().map(cell_name)));
    let lines = [
        format!("{}{} {}{} {}{}", a[0], a[4], b[0], b[5], c[4], c[0]).to_lowercase(),
        format!("{} {} {} {} {} {}", a[0], a[4], b[0], b[5], c[0], c[4]),
        format!("otter {}, badger {} and stoat {}", a[0], b[0], c[0]),
        format!("{} otter; {} badger; {} stoat", a[0], b[0], c[0]),
        format!("otter {} {} badger {} {}-{}", a[0], a[4], b[0], c[0], c[4]),
        format!("{} to {} and {} to {}, {} to {} stoat", a[0], a[4], b[0], b[5], c[0], c[4]),
        format!("otter at {} then badger from {} down, stoat {} {}", a[0], b[0], &c[0][..1], &c[0][1..]),
        format!("pause\notter {}\nbadger, stoat {}\nbadger {}", a[0], c[0], b[0]),
        format!("{}\n{}\n{}", a.join(" "), b.concat(), c.join("-")),
    ];
    for line in lines {
        let game = home.feed("search play puzzle.json --restart", format!("{line}\n")).succeeded();
        assert!(game.matches("Found ").count() == 3 && game.contains("Solved!"), "{line}: {game}");
    }
    let game = home.feed("search play puzzle.json", format!("a1z9 {}{} a1b3\n", a[0], a[4])).succeeded();
    assert!(
        ["from A1 to J10", "Found otter!", "A1 and B3 are not"].iter().all(|it| game.contains(it)),
        "{game}"
    );
}

#[test]
fn each_mistake_gets_one_short_line_about_itself() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "--theme farm --pick 6 --size 10");
    let word = words(&puzzle)[0]["text"].as_str().unwrap();
    let cases = [
        ("words", "zebra".to_owned(), "\"zebra\" is not on the list"),
        ("words", "pasue".into(), "Did you mean pause?"),
        ("words", "b3".into(), "B3 is one end"),
        ("words", "3,5 3,9".into(), "as in B3 F3"),
        ("words", "a1 b3 hint".into(), "hint on a line of its own"),
        ("words", "row".into(), "as in: row 3"),
        ("words", "col 3".into(), "as in: col B"),
        ("words", "hint 7".into(), "runs from 1 to 6"),
        ("words", "hint zebra".into(), "\"zebra\" is not on the list"),
        ("words", format!("{}\n{word}", ends(&words(&puzzle)[0])), "already"),
        ("words", format!("{}\nhint {word}", ends(&words(&puzzle)[0])), "already"),
        // A right guess and a wrong one get the same reply.
        ("clues", word.into(), "Where is it?"),
        ("clues", "zebra".into(), "Where is it?"),
        ("clues", format!("hint {word}"), "by its number"),
        ("count", "hint 1".into(), "no list"),
    ];
    for (show, typed, expected) in cases {
        let game = home
            .feed(&format!("search play puzzle.json --restart --show {show}"), format!("{typed}\n"))
            .succeeded();
        let reply = game.lines().nth_back(1).unwrap();
        assert!(reply.contains(expected) && reply.len() < 72, "{typed}: {reply}");
    }
}

#[test]
fn a_hint_for_one_word_stays_with_it_when_the_game_is_resumed_with_another_list() {
    let home = Home::new();
    home.write("words.csv", "word,clue\nbadger,Striped digger\notter,A river swimmer\n");
    let puzzle = puzzle_file(&home, "--words-file words.csv");
    let start = cell_name(cells(&words(&puzzle)[1])[0]);
    let first = home.feed("search play puzzle.json --show clues", "hint 1\n").succeeded();
    assert!(first.contains(&format!("number 1 starts at {start}.")), "{first}");
    let second = home.feed("search play puzzle.json --show words", "hint otter\n").succeeded();
    assert!(second.contains(&format!("otter starts at {start} and runs")), "{second}");
}

#[test]
fn a_pipe_can_pause_and_give_up() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "--theme farm --finale");
    let game = home.feed("search play puzzle.json --show count", "pause\n\ngive up\n").succeeded();
    for word in words(&puzzle) {
        let answer = format!("{} {}", word["text"].as_str().unwrap(), ends(word).replace(' ', "-"));
        assert!(game.contains(&answer), "{answer}: {game}");
    }
    let message = format!("The message was: {}", puzzle["message"]["text"].as_str().unwrap());
    assert!(
        ["Paused", &message, "Not ranked"].iter().all(|it| game.contains(it)) && !game.contains('\x1b'),
        "{game}"
    );
}

#[test]
fn hints_grow_from_a_cell_to_a_direction_and_cost_time() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter --directions S");
    let start = cell_name(cells(&words(&puzzle)[0])[0]);
    let game =
        home.feed("search play puzzle.json", format!("hint\nhint\nhint\n{}", solution(&puzzle))).succeeded();
    assert!(game.contains(&format!("starts at {start}. Hints so far add 0:20")), "{game}");
    assert_eq!(game.matches(&format!("starts at {start} and runs down. Hints so far add 0:40")).count(), 2);
    let score = home.json(&format!("scores --puzzle {}", puzzle["id"])).remove(0);
    assert!(score["hints"] == 2 && score["seconds"].as_f64().unwrap() >= 40.0);
}

#[test]
fn a_game_resumes_after_a_crash_and_only_the_first_finish_is_ranked() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "otter badger");
    let by_id = format!("search play {}", puzzle["id"].as_str().unwrap().to_lowercase());
    let mut terminal = Terminal::start(&home, "search play puzzle.json");
    terminal.wait_for("0/2 >");
    terminal.wait_until(|screen| (!screen.contents().contains("0:00")).then_some(()));
    terminal.press(&(ends(&words(&puzzle)[0]) + "\r"));
    terminal.wait_for("Found otter!");
    drop(terminal);

    let resumed = home.feed(&by_id, ends(&words(&puzzle)[1])).succeeded();
    assert!(
        resumed.contains("Resuming at") && resumed.contains("~otter~") && resumed.contains("Rank 1 of 1"),
        "{resumed}"
    );
    assert!(home.json("scores")[0]["seconds"].as_f64().unwrap() >= 1.0);
    home.feed(&by_id, ends(&words(&puzzle)[0])).succeeded();
    let again = home.feed(&format!("{by_id} --restart"), solution(&puzzle)).succeeded();
    assert!(again.contains("Found otter!") && again.contains("only your first finish"), "{again}");
    assert!(home.feed(&format!("{by_id} --player Mole"), solution(&puzzle)).succeeded().contains(" of 2."));
    assert_eq!(home.json("scores").len(), 2);
}

#[test]
fn a_built_in_theme_has_a_finale_unless_something_rules_it_out() {
    for (options, has_finale) in [
        ("--theme farm", true),
        ("--daily", true),
        ("--theme farm --no-finale", false),
        ("--secret-word zebu", false),
        ("--numbers", false),
    ] {
        let home = Home::new();
        home.ok(&format!("search play {options}"));
        let puzzle = home.json(&format!("search print {}", home.json("search list")[0]["id"])).remove(0);
        assert_eq!(puzzle["message"].is_object(), has_finale, "{options}");
    }
}

#[test]
fn skipping_a_puzzles_finale_is_practice() {
    let home = Home::new();
    let puzzle = puzzle_file(&home, "cat dog hen goat --message Moo!");
    let game = home
        .feed(
            "search play puzzle.json --no-finale",
            String::from_iter(words(&puzzle).iter().map(|word| ends(word) + "\n")),
        )
        .succeeded();
    assert!(game.contains("Solved: Moo!") && game.contains("practice game"), "{game}");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone() {
    let headings = [(); 3].map(|()| Home::new().ok("search play --daily").lines().next().unwrap().to_owned());
    // Midnight can fall between two of the three, but not twice.
    assert!(
        headings[1].starts_with("Daily 2") && (headings[0] == headings[1] || headings[1] == headings[2]),
        "{headings:?}"
    );
    Home::new().run("search play --daily --size 9").failed(2, &["--daily"]);
}

#[test]
fn the_finale_has_its_own_help_and_is_solved_a_word_at_a_time_or_given_up() {
    let home = Home::new();
    let puzzle =
        puzzle_file(&home, "rabbit donkey turkey horse sheep mouse goat duck --size 9x5 --message 'Hay day'");
    let finds = String::from_iter(words(&puzzle).iter().map(|word| ends(word) + "\n"));
    let game = home.feed("search play puzzle.json", format!("{finds}help\nshuffle\nday\nhay\n")).succeeded();
    let expected =
        ["a right word locks", "Lengths: (3, 3)", "mixed again", "Message: _ _ _   D A Y", "Solved: Hay day"];
    assert!(expected.iter().all(|text| game.contains(text)), "{game}");
    let share = game.split_once("To share:").unwrap().1;
    assert!(
        share.contains("🟩🟩🟩🟩🟩🟩🟩🟩⭐") && !share.contains("Hay") && game.contains("You beat par"),
        "{game}"
    );
    assert!(game.lines().last().unwrap().starts_with("Your time: "), "{game}");

    let game = home.feed("search play puzzle.json --player Mole", format!("{finds}give up\n")).succeeded();
    assert!(game.contains("The message was: Hay day") && game.contains("Not ranked: you gave up"), "{game}");
}

#[test]
fn a_word_of_the_message_is_right_though_it_is_repeated_or_is_a_command() {
    for message in ["You reap what you sow", "Help words quit now"] {
        let home = Home::new();
        let puzzle = puzzle_file(&home, &format!("--theme farm --message '{message}'"));
        let finds = String::from_iter(words(&puzzle).iter().map(|word| ends(word) + "\n"));
        let typed = message.to_lowercase().replace(' ', "\n");
        let game = home.feed("search play puzzle.json", format!("{finds}{typed}\n")).succeeded();
        assert!(game.contains(&format!("Solved: {message}")) && !game.contains("not the message"), "{game}");
    }
}

#[test]
fn nothing_is_cut_or_wrapped_by_a_terminal_of_80_columns() {
    let title =
        "A very long title that a teacher might give to the spelling list of the last week of the term";
    for (options, last_column) in [("--size 12x22", "L"), ("--size 30", "D"), ("--size 60x5", "BH")] {
        let home = Home::new();
        puzzle_file(&home, &format!("otter badger {options} --title '{title}'"));
        let mut terminal = Terminal::start(&home, "search play puzzle.json");
        terminal.wait_for("0/2 >");
        terminal.press("help\r");
        terminal.wait_for("resume later");
        terminal.press("nonsense\r");
        terminal.wait_for("not on the list");
        terminal.press("quit\r");
        let output = terminal.finish();
        let mut tall = vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
        tall.process(output.split("Saved at").next().unwrap().as_bytes());
        let screen = tall.screen();
        assert!((0..200).all(|row| !screen.row_wrapped(row)), "{}", screen.contents());
        assert!(screen.contents().contains("of the term"));
        assert!(
            screen.contents().lines().any(|line| line.starts_with("   ") && line.ends_with(last_column)),
            "{options}"
        );
    }
}

#[test]
fn the_command_to_resume_keeps_the_player_and_what_is_shown() {
    let home = Home::new();
    let hinted = |game: &str| {
        game.lines()
            .find_map(|line| line.split_once(" starts at "))
            .unwrap()
            .1
            .split([' ', '.'])
            .next()
            .unwrap()
            .to_owned()
    };
    let first =
        home.feed("search play --theme farm --show clues --player Mole --db own.db", "hint\n").succeeded();
    let command = first.trim_end().split_once("To resume: wordyard ").unwrap().1;
    assert!(command.ends_with("--show clues --player Mole --db own.db"), "{command}");
    let second = home.feed(&command.replace("clues", "words"), "hint\n").succeeded();
    assert!(
        second.contains("Resuming") && second.contains(" and runs ") && hinted(&first) == hinted(&second),
        "{second}"
    );
}

#[test]
fn a_long_list_scrolls_away_before_the_grid_does() {
    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, "search play --theme ocean --show clues --size 14x21 --no-finale");
    terminal.wait_for("0/15 >");
    terminal.wait_for("A  B  C  D  E  F  G");
    assert!(!terminal.screen().alternate_screen());
    terminal.press("quit\r");
    terminal.finish();
}
