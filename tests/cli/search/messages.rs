//! The leftover letters are exactly the message. The judge checks that; these see that it comes about.

use super::{CLASSROOM, Puzzle, generate, generate_one};
use crate::support::Home;
use crate::support::solver::solution;

#[test]
fn a_message_works_from_a_list_or_a_pool_with_the_size_given_or_chosen() {
    let sources =
        [CLASSROOM, &format!("{CLASSROOM} --size 12"), "--theme animals", "--theme animals --size 13x11"];
    for source in sources {
        for difficulty in ["easy", "medium", "hard", "expert"] {
            let request =
                format!("{source} --message 'Well done, everyone in class!' --difficulty {difficulty}");
            for puzzle in generate(&format!("{request} --count 3")) {
                assert_eq!(puzzle.message.unwrap().answer, "WELLDONEEVERYONEINCLASS");
            }
        }
    }
}

#[test]
fn a_message_works_with_a_long_fixed_list() {
    let list = Vec::from_iter(include_str!("../../fixtures/lists/big100.txt").lines().take(60)).join(" ");
    assert_eq!(generate_one(&format!("{list} --message 'Well done'")).leftover(), "WELLDONE");
    // This one is refused if the packer holds out for an even mix of directions.
    let hard = generate_one(&format!("{list} --message 'Well done' --difficulty hard --seed 3"));
    assert_eq!(hard.message.unwrap().answer, "WELLDONE");
}

#[test]
fn a_message_is_shuffled_at_hard() {
    assert_ne!(
        generate_one("--theme animals --message 'Well done' --difficulty hard").leftover(),
        "WELLDONE"
    );
}

#[test]
fn a_long_message_keeps_its_words_in_order_and_the_page_says_so() {
    const SAYING: &str = "THE EARLY BIRD CATCHES THE WORM";
    let sorted = |word: &str| {
        let mut letters = Vec::from_iter(word.chars());
        letters.sort_unstable();
        letters
    };
    for options in ["--difficulty hard", "--difficulty expert", "--difficulty hard --size 18 --pad-message"] {
        let request = format!("--theme fruit --message '{SAYING}' {options}");
        for puzzle in generate(&format!("{request} --count 3")) {
            let step = puzzle.message.as_ref().unwrap().step.unwrap_or(1);
            let leftover = puzzle.leftover();
            let mut written = leftover.chars().skip(step - 1).step_by(step);
            for word in SAYING.split(' ') {
                let scrambled = String::from_iter(written.by_ref().take(word.len()));
                assert!(scrambled != word && sorted(&scrambled) == sorted(word), "{scrambled}: {options}");
            }
        }
        let page = Home::new().ok(&format!("search generate {request} --seed 1"));
        assert!(
            Vec::from_iter(page.split_whitespace()).join(" ").contains("words in order, each scrambled."),
            "{page}"
        );
    }
}

#[test]
fn a_stored_long_message_that_is_shuffled_whole_is_printed_and_played_as_one() {
    let home = Home::new();
    let json = include_str!("../../fixtures/puzzles/shuffled-whole.json");
    home.write("old.json", json);
    let page = Vec::from_iter(home.ok("search print old.json").split_whitespace()).join(" ");
    assert!(page.contains("Unscramble the leftover letters to spell a message."), "{page}");
    let puzzle = serde_json::from_str(json).unwrap();
    let game = home.feed("search play old.json", solution(&puzzle)).succeeded();
    assert!(game.contains("Now put the leftover letters in order."), "{game}");
}

#[test]
fn a_long_finale_is_typed_word_by_word() {
    let home = Home::new();
    let json = home.ok("search generate --theme fruit --message 'Look before you leap' --difficulty hard --seed 1 --format json");
    home.write("new.json", &json);
    let moves = solution(&serde_json::from_str(&json).unwrap());
    let game = home.feed("search play new.json", moves).succeeded();
    assert!(game.contains("Now unscramble each word. The words are in order."), "{game}");
    let letters = game.lines().find_map(|line| line.strip_prefix("Letters: ")).unwrap();
    assert_eq!(Vec::from_iter(letters.split("   ").map(|word| word.split(' ').count())), [4, 6, 3, 4]);
    assert!(game.contains("Look before you leap"), "{game}");
}

#[test]
fn a_message_works_with_shapes_no_crossing_no_repeats_and_other_languages() {
    let options = [
        "--shape heart",
        "--shape star --size 15",
        "--no-crossing",
        "--no-crossing --size 10",
        "--no-repeats",
        "--pick 8",
    ];
    for option in options {
        let puzzles = generate(&format!("--theme animals --message 'Well done' {option} --count 3"));
        assert!(puzzles.iter().all(|puzzle| puzzle.leftover() == "WELLDONE"), "{option}");
    }
    assert_eq!(
        generate_one("Hund Katze Maus Vogel Pferd --language de --message Grüße").leftover(),
        "GRUESSE"
    );
}

#[test]
fn every_built_in_theme_has_a_finale() {
    let listing = Home::new().ok("dict list --format csv");
    assert!(listing.contains("german-food") && listing.lines().count() > 70);
    for (theme, _) in listing.lines().skip(1).filter_map(|row| row.split_once(',')) {
        assert!(
            generate(&format!("--theme {theme} --finale --count 2")).iter().all(|it| it.message.is_some())
        );
    }
}

#[test]
fn a_finale_is_drawn_for_each_puzzle_even_from_a_plain_list() {
    let puzzles = generate(&format!("{CLASSROOM} --finale --count 10"));
    let sayings: Vec<_> = puzzles.into_iter().map(|puzzle| puzzle.message.unwrap().text).collect();
    assert!(sayings.iter().any(|saying| *saying != sayings[0]));
}

#[test]
fn a_message_that_cannot_fit_says_by_how_many_letters() {
    let attempt =
        |message| Home::new().run(&format!("search generate cat dog --size 3 --seed 1 --message {message}"));
    attempt("a").failed(1, &["2 letters too few"]);
    attempt("abcde").failed(1, &["2 letters too many"]);
    attempt("abc").succeeded();
}

#[test]
fn a_message_may_not_spell_a_second_copy_of_a_word() {
    let run = Home::new().run("search generate cat --message cat --size 3x2 --seed 1");
    run.failed(1, &["repeating a word"]);
}

#[test]
fn a_grid_with_a_message_keeps_its_difficultys_mix_of_directions() {
    for (difficulty, diagonal, backwards) in
        [("medium", 0..=0, 40..=60), ("hard", 35..=55, 40..=60), ("expert", 40..=75, 55..=80)]
    {
        let puzzles = Home::new().json(&format!(
            "search generate --theme animals --finale --seed 1 --count 60 --difficulty {difficulty}"
        ));
        let words = puzzles.iter().flat_map(|puzzle| puzzle["words"].as_array().unwrap());
        let ways: Vec<_> = words.map(|word| word["direction"].as_str().unwrap()).collect();
        let percent = |test: fn(&str) -> bool| 100 * ways.iter().filter(|way| test(way)).count() / ways.len();
        let mix = (percent(|way| way.len() == 2), percent(|way| ["W", "N", "NW", "SW"].contains(&way)));
        assert!(diagonal.contains(&mix.0) && backwards.contains(&mix.1), "{difficulty}: {mix:?}");
    }
}

fn is_exact(puzzle: &Puzzle) -> bool {
    puzzle.message.as_ref().is_some_and(|message| message.step.is_none())
}

#[test]
fn a_batch_from_a_theme_leaves_exactly_its_message_in_every_puzzle() {
    for request in [
        "--theme animals --finale --no-crossing --count 25",
        "--theme jobs --difficulty easy --shape heart --message 'Well done!' --count 4",
        "--theme jobs --difficulty easy --shape star --message 'Well done!' --count 2",
        "--theme animals --finale --size 20 --count 2",
    ] {
        assert!(generate(request).iter().all(is_exact), "{request}");
    }
}

#[test]
fn a_short_list_finds_the_one_size_that_suits_its_message() {
    let list = "dye gold lilac ruby tan sapphire pastel cream chartreuse hue";
    assert!(is_exact(&generate_one(&format!("{list} --message 'Well done!' --difficulty easy --seed 196"))));
}

#[test]
fn a_message_is_padded_when_a_pool_or_the_choice_of_size_leaves_no_other_way() {
    // The theme has too few letters for the first, and the letters of the second are a prime number.
    for request in ["--theme colors --finale --size 28", "otter badger --message hi --no-crossing"] {
        assert!(generate_one(request).message.unwrap().step.is_some(), "{request}");
    }
}

#[test]
fn a_fixed_list_at_a_fixed_size_is_offered_padding_which_works() {
    let home = Home::new();
    for (message, difficulty) in [("Hello", "easy"), ("Happy birthday", "medium"), ("Happy birthday", "hard")]
    {
        let request = format!(
            "birthday cake candle party --size 10 --message '{message}' --difficulty {difficulty} --seed 1"
        );
        home.run(&format!("search generate {request}")).failed(1, &["add --pad-message"]);
        for puzzle in generate(&format!("{request} --pad-message --count 10")) {
            assert_eq!(puzzle.message.unwrap().step, Some(5));
        }
        let page = home.ok(&format!("search generate {request} --pad-message"));
        assert!(page.split_whitespace().collect::<Vec<_>>().join(" ").contains("in groups of 5"), "{page}");
    }
}

#[test]
fn a_padded_message_is_read_back_from_its_file_unless_its_step_was_changed() {
    let home = Home::new();
    home.ok("search generate otter badger --size 9 --message Hello --pad-message --seed 1 -o padded.json");
    home.ok("search check padded.json");
    home.write("changed.json", home.read("padded.json").replace(r#""step":5"#, r#""step":4"#));
    home.run("search print changed.json").failed(1, &["do not spell its message"]);
}
