use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::mock::{Mock, Reply};
use crate::support::solver::{play_scramble, unscramble};
use crate::support::terminal::eventually;
use crate::support::{Home, Terminal};

/// The seconds and the typed text on the line that the cursor is on.
fn prompt(screen: &vt100::Screen) -> Option<(u32, String)> {
    let line = screen.rows(0, 80).nth(screen.cursor_position().0.into())?;
    Some((line.split_once("s  ")?.0.trim().parse().ok()?, line.split_once('>')?.1.trim().to_owned()))
}

#[test]
fn the_countdown_moves_while_half_a_word_is_typed() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "scramble play --seed 1");
    terminal.wait_until(prompt);
    let word = unscramble(&terminal.screen().contents().split_once("Unscramble: ").unwrap().1[..3]);
    terminal.press(&word[..2]);
    let typed_at = terminal.wait_until(|screen| prompt(screen).filter(|(_, typed)| *typed == word[..2])).0;
    terminal.wait_until(|screen| {
        prompt(screen).filter(|(seconds, typed)| *seconds + 2 <= typed_at && *typed == word[..2])
    });
    terminal.press(&format!("{}\r", &word[2..]));
    terminal.wait_for("letters moved x");
    // Completion, then history, then lines that arrive together.
    terminal.press("/sk\t\r");
    terminal.wait_for("failed 1 of 3");
    terminal.press("\x1b[A\r/hint\r/quit\r");
    let output = terminal.finish();
    assert!(["Penalty", "Hint:", "Rank 1 of 1"].iter().all(|text| output.contains(text)), "{output}");
}

#[test]
fn a_word_ends_at_zero_without_enter() {
    for (options, typed) in [("", "zz"), ("--plain", "")] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &format!("scramble play --seconds 1 {options}"));
        terminal.wait_for("Unscramble: ");
        terminal.press(typed);
        if options.is_empty() {
            terminal.wait_for("Play again?");
            terminal.press("q\r");
        }
        let output = terminal.finish();
        assert_eq!(output.matches("Time is up.").count(), 3, "{output}");
        assert!(output.contains("Game over") && output.contains("practice game"));
        assert_eq!(output.contains('\x1b'), options.is_empty());
        assert!(home.json("scores").is_empty());
    }
}

#[test]
fn a_whole_game_is_won_through_a_pipe_and_ranked() {
    let home = Home::new();
    let won = play_scramble(&home, "--player Otter", unscramble);
    assert_eq!(won.matches("Right!").count(), 25);
    assert!(won.contains("You win!") && won.contains("Rank 1 of 1") && !won.contains('\x1b'));
    for options in ["--player otter", "--level 2"] {
        let mut words = 0..;
        play_scramble(&home, options, |letters| {
            if words.next() == Some(0) { unscramble(letters) } else { "/skip".into() }
        });
    }
    let rows: Vec<_> = home
        .json("scores --game scramble")
        .iter()
        .map(|row| json!([row["board"], row["rank"], row["player"]]))
        .collect();
    let (first, second) = ("common words, from level 1", "common words, from level 2");
    assert_eq!(rows, [json!([second, 1, "tester"]), json!([first, 1, "Otter"]), json!([first, 2, "Otter"])]);
    assert!(
        won.contains(&format!("Final score: {} points", home.json("scores --player OTTER")[0]["points"]))
    );
    assert_eq!(home.ok("scores").matches("Scramble: common words").count(), 2);
    assert!(home.ok("scores --format csv").starts_with("game,board,puzzle,rank,player,"));
    assert!(home.json("scores --game search").is_empty());
}

#[test]
fn a_thin_theme_is_filled_in_and_its_own_anagrams_are_right() {
    let home = Home::new();
    home.write("odd.csv", "word,clue\nzix,First clue\nxiz,First clue\n");
    home.ok("dict import odd.csv");
    let mut replies = ["/hint", "zix", "zix", "Hint", "quit"].into_iter();
    let game = play_scramble(&home, "--theme odd", |_| replies.next().unwrap().into());
    assert!(
        game.contains("short of words of 3, 4, 5, 6 and 7 letters") && game.contains("Hint: First clue"),
        "{game}"
    );
    assert_eq!((game.matches("Right! ZIX").count(), game.matches("Hint: ").count()), (2, 2));
}

#[test]
fn loan_words_british_spellings_and_newer_words_are_right() {
    let home = Home::new();
    let answers = [
        ("face", "cafe"),
        ("goal", "gaol"),
        ("pap", "app"),
        ("fig", "gif"),
        ("namer", "ramen"),
        ("tound", "donut"),
    ];
    for (dealt, typed) in answers {
        home.write(&format!("{dealt}.txt"), dealt);
        home.ok(&format!("dict import {dealt}.txt"));
        let game = home
            .feed(&format!("scramble play --theme {dealt} --level {}", dealt.len() - 2), typed)
            .succeeded();
        assert!(game.contains(&format!("Right! {}", typed.to_uppercase())), "{game}");
    }
}

#[test]
fn the_prompt_has_letter_tiles_and_a_bar_that_drains() {
    let home = Home::new().with("NO_COLOR", "1");
    let terminal = Terminal::start(&home, "scramble play --seed 1 --seconds 20");
    terminal.wait_until(prompt);
    let contents = terminal.screen().contents();
    let letters = &contents.split_once("Unscramble: ").unwrap().1[..3];
    terminal.wait_for(&Vec::from_iter(letters.chars().map(|letter| format!("[{letter}]"))).join(" "));
    terminal.wait_until(|screen| {
        let seconds = prompt(screen).filter(|(seconds, _)| *seconds < 20)?.0 as usize;
        screen
            .contents()
            .contains(&format!(" {}{} ", "█".repeat(seconds), "░".repeat(20 - seconds)))
            .then_some(())
    });
}

/// The words that a game names as they are skipped.
fn skipped_words(home: &Home, options: &str) -> Vec<String> {
    let game = home.feed(&format!("scramble play {options}"), "/skip\n".repeat(3)).succeeded();
    let word = |line: &str| Some(line.strip_prefix("Skipped. It was ")?.split(['.', ' ']).next()?.to_owned());
    game.lines().filter_map(word).collect()
}

#[test]
fn unseeded_games_repeat_no_word_but_a_seed_and_the_daily_fix_them() {
    let home = Home::new();
    let words: Vec<String> = (0..25).flat_map(|_| skipped_words(&home, "")).collect();
    assert_eq!((words.len(), std::collections::HashSet::<_>::from_iter(&words).len()), (75, 75));
    assert_eq!(skipped_words(&home, "--seed 1"), skipped_words(&home, "--seed 1"));
    // Midnight can fall between two of the three, but not twice.
    let dailies = [&home, &home, &Home::new()].map(|home| skipped_words(home, "--daily"));
    assert!(dailies[1].len() == 3 && (dailies[0] == dailies[1] || dailies[1] == dailies[2]), "{dailies:?}");
    home.run("scramble play --daily --level 2").failed(2, &["--daily"]);
}

fn online(
    words: impl Fn() -> Reply + Send + Sync + 'static,
    definitions: impl Fn() -> Reply + Send + Sync + 'static,
) -> Home {
    let mock = Mock::start(move |path| if path.starts_with("/words") { words() } else { definitions() });
    Home::new().with("WORDYARD_DATAMUSE_URL", &mock.url).with("WORDYARD_WIKTIONARY_URL", &mock.url)
}

fn hint_of_first_word(home: &Home) -> String {
    home.feed("scramble play --online", "/hint\n/skip\n").succeeded()
}

#[test]
fn online_words_and_definitions_fall_back_one_at_a_time() {
    let words =
        || Reply::new(200, json!([{"word": "gnu", "tags": ["f:9.5"], "defs": ["n\tA large antelope"]}]));
    let definitions = || {
        Reply::new(
            200,
            json!({"en": [{"language": "English", "definitions": [{"definition": "<b>Q</b>."}]}]}),
        )
    };
    let down = || Reply::new(500, "");

    let game = hint_of_first_word(&online(words, down));
    assert!(
        game.contains("Hint: A large antelope") && game.contains("It was GNU") && !game.contains("Going on"),
        "{game}"
    );
    let game = hint_of_first_word(&online(down, definitions));
    assert!(game.contains("Hint: Q.") && game.matches("Going on").count() == 1, "{game}");
    let game = hint_of_first_word(&online(down, down));
    assert!(
        game.contains("Hint: ")
            && game.matches("local words").count() == 1
            && game.matches("local definitions").count() == 1,
        "{game}"
    );
}

#[test]
fn the_game_goes_on_with_the_dictionary_slow_or_absent() {
    let slow = || Reply { is_withheld: true, ..Reply::new(200, "[]") };
    let closed =
        format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    for home in [
        online(slow, slow),
        Home::new().with("WORDYARD_DATAMUSE_URL", &closed).with("WORDYARD_WIKTIONARY_URL", &closed),
    ] {
        let game = play_scramble(&home, "--online --level 5", unscramble);
        assert!(
            game.contains("You win!")
                && game.contains("40s left. Unscramble")
                && game.matches("local words").count() == 1,
            "{game}"
        );
    }
}

#[test]
fn nothing_is_sent_unasked() {
    let mock = Mock::start(|_| Reply::new(200, "[]"));
    let home =
        Home::new().with("WORDYARD_DATAMUSE_URL", &mock.url).with("WORDYARD_WIKTIONARY_URL", &mock.url);
    home.feed("scramble play", "/hint\n/skip\n").succeeded();
    assert_eq!(mock.requests(), [""; 0]);
}

#[test]
fn sounds_go_to_the_systems_player_or_else_the_bell() {
    let home = Home::new();
    let folder = home.path("bin").display().to_string();
    let home = home.with("PATH", &folder);
    assert!(!home.feed("scramble play", "/skip\n").stderr.contains('\x07'));
    assert!(home.feed("scramble play --sound", "/skip\n").stderr.contains('\x07'));

    home.write("bin/pw-play", "#!/bin/sh\n/bin/cp \"$1\" .\n");
    std::fs::set_permissions(home.path("bin/pw-play"), PermissionsExt::from_mode(0o755)).unwrap();
    assert!(!home.feed("scramble play --sound", "/skip\n").stderr.contains('\x07'));
    let [wrong, end] = ["Wrong.wav", "Loss.wav"]
        .map(|name| eventually(|| std::fs::read(home.path(name)).map_err(|it| it.to_string())));
    assert!(wrong.starts_with(b"RIFF") && wrong != end);
}

#[test]
fn no_key_stops_the_countdown() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "scramble play --seed 1");
    terminal.wait_until(prompt);
    let steps = [
        ("/s\t", "/shuffle"),
        ("\t", "/skip"),
        ("\t", "/s"),
        ("\x18", "/s"),
        ("\x1b5", "/s"),
        ("\x1b-", "/s"),
        ("\x1d", "/s"),
        ("\x1b", "/s"),
        ("\x01x\x05y", "x/sy"),
    ];
    for (keys, line) in steps {
        terminal.press(keys);
        let pressed_at = terminal.wait_until(|screen| prompt(screen).filter(|(_, typed)| typed == line)).0;
        terminal.wait_until(|screen| {
            prompt(screen).filter(|(seconds, typed)| *seconds < pressed_at && typed == line)
        });
    }
}

#[test]
fn hints_come_round_again_and_letters_are_a_move_of_their_own() {
    let home = Home::new();
    let typed = "/hint\n".repeat(7) + "/letter\n/letter\nhid\n/quit\n";
    let game = home.feed("scramble play --seed 3", typed).succeeded();
    let hints: Vec<_> = game.lines().filter(|line| line.starts_with("Hint: ")).collect();
    assert!(hints.len() == 7 && hints[0] != hints[1] && hints[1..].contains(&hints[0]), "{game}");
    assert_eq!(game.matches("starts with").count(), 1, "{game}");
    assert!(game.contains("It starts with H.") && game.contains("No more than half"), "{game}");
    assert!(game.contains("none that a letter helped: 0 points"), "{game}");
    let score = &home.json("scores")[0];
    assert!(score["points"].as_u64().unwrap() > 0 && score["ranking_points"] == 0, "{score}");

    for (name, list, said) in
        [("one", "zix,A clue", "only definition. /letter"), ("none", "qix,", "no definition. /letter")]
    {
        home.write(&format!("{name}.csv"), format!("word,clue\n{list}\n"));
        home.ok(&format!("dict import {name}.csv --quiet"));
        let game = home.feed(&format!("scramble play --theme {name}"), "/hint\n/hint\n").succeeded();
        assert_eq!(game.matches(said).count(), 2, "{game}");
    }
}

/// A home with one imported theme, which is called `list`.
fn with_list(home: Home, rows: &str, options: &str) -> Home {
    home.write("list.csv", format!("word,clue\n{rows}\n"));
    home.ok(&format!("dict import list.csv {options}"));
    home
}

#[test]
fn a_list_in_another_language_deals_only_its_own_words_the_nearest_lengths_first() {
    let rows = "Schmetterling,a\nKatze,b\nBär,c\nUhr,d\nFlugzeug,e";
    let german = with_list(Home::new(), rows, "--language de");
    assert_eq!(skipped_words(&german, "--theme list"), ["Uhr", "Bär", "Katze"]);
    assert_eq!(skipped_words(&german, "--theme list --level 5"), ["Flugzeug", "Katze", "Bär"]);
    assert_eq!(skipped_words(&with_list(Home::new(), rows, ""), "--theme list --level 5")[0], "FLUGZEUG");

    let home = Home::new();
    let school = home.ok("dict export german-school");
    let words = skipped_words(&home, "--theme german-school --seed 1");
    assert!(words.len() == 3 && words.iter().all(|word| school.contains(&format!("\n{word},"))), "{words:?}");
    with_list(home, "ああ,a", "")
        .run("scramble play --theme list")
        .failed(1, &["no word that can be scrambled"]);
}

#[test]
fn hints_keep_to_the_language_of_the_list() {
    let definitions = || {
        let usage = |language, text| json!([{"language": language, "definitions": [{"definition": text}]}]);
        Reply::new(200, json!({"en": usage("English", "A small shelter"), "de": usage("German", "A hat")}))
    };
    let home =
        with_list(online(|| Reply::new(500, ""), definitions), "Hut,Worn on the head", "--language de");
    let game = home.feed("scramble play --theme list --online", "/hint\n".repeat(3)).succeeded();
    let hints: Vec<_> = game.lines().filter_map(|line| line.strip_prefix("Hint: ")).collect();
    assert_eq!(hints, ["Worn on the head", "A hat", "Worn on the head"]);

    home.write("english.txt", "hut");
    home.ok("dict import english.txt");
    let game = home.feed("scramble play --theme english", "/hint\n".repeat(9)).succeeded();
    assert!(game.contains("Hint: ") && !game.contains("Worn on") && !game.contains("A hat"), "{game}");
}

#[test]
fn any_usual_way_of_typing_is_right_and_the_answer_is_shown_as_it_is_spelt() {
    // The word, how it is imported, what is typed, and what is then shown.
    let cases = [
        ("מלך", "--language he", "מלך", "מלך"),
        ("מלך", "--language he", "מלכ", "מלך"),
        ("מים", "", "מים", "מים"),
        ("テレビ", "", "てれび", "テレビ"),
        ("ねずみ", "", "ﾈｽﾞﾐ", "ねずみ"),
        ("\u{6a9}ل\u{6cc}د", "", "\u{643}ل\u{64a}د", "\u{6a9}ل\u{6cc}د"),
        ("Bär", "--language de", "bär", "Bär"),
        ("Bär", "--language de", "baer", "Bär"),
        ("été", "", "ete", "été"),
        ("hot dog", "", "hot dog", "HOT DOG"),
        ("hot dog", "", "hotdog", "HOT DOG"),
    ];
    for (word, options, typed, shown) in cases {
        let home = with_list(Home::new(), &format!("{word},A clue"), options);
        let game =
            home.feed("scramble play --theme list --level 4", format!("/shuffle\n{typed}\n")).succeeded();
        assert!(game.contains(&format!("Right! {shown}:")), "{game}");
        assert_eq!(game.contains("Words of 3 and 3 letters."), word.contains(' '), "{game}");
        let mut tiles = game.lines().filter_map(|line| Some(line.split_once("Unscramble: ")?.1));
        assert!(tiles.all(|tiles| !tiles.contains(['ך', 'ם']) && tiles != "מימ"), "{game}");
    }
}

#[test]
fn a_pause_waits_between_words() {
    let game =
        Home::new().feed("scramble play --seed 3", "/pause\n/skip\n\n/pause\n/skip\n/quit\n").succeeded();
    let marks = ["Unscramble", "will pause", "Skipped", "Paused", "Game ended"];
    let order =
        Vec::from_iter(game.lines().filter_map(|line| marks.iter().position(|mark| line.contains(mark))));
    assert_eq!(order, [0, 1, 2, 3, 0, 1, 2, 3, 4], "{game}");
}
