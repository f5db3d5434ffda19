//! `--layout winding`.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::CLASSROOM;
use super::winding_judge::{Board, passed};
use crate::support::Home;

const WIND: &str = "search generate --layout winding --seed 1";

#[track_caller]
fn wind(arguments: &str) -> Vec<Board> {
    passed(&Home::new().ok(&format!("{WIND} {arguments} --format json")), &[])
}

fn spanning(board: &Board) -> Vec<&str> {
    board.words.iter().filter(|word| word.span).map(|word| word.answer.as_str()).collect()
}

#[test]
fn every_theme_gives_a_full_board_that_its_longest_word_spans() {
    for board in wind("--all-themes --audience adults --count 208") {
        assert_eq!((board.width, board.height), (6, 8));
        assert!(board.words.iter().all(|word| word.cells.len() >= 4), "{board:?}");
        let longest = board.words.iter().map(|word| word.answer.len()).max();
        assert_eq!(spanning(&board).iter().map(|answer| answer.len()).max(), longest, "{board:?}");
        assert!((25.0..=50.0).contains(&board.diagonal_share()), "{board:?}");
    }
}

#[test]
fn a_pool_fills_any_size() {
    for (width, height) in [(4, 4), (4, 16), (16, 4), (5, 7), (8, 8), (10, 10)] {
        for board in wind(&format!("--theme kitchen --size {width}x{height} --count 3")) {
            let letters: usize = board.words.iter().map(|word| word.cells.len()).sum();
            assert_eq!((board.width, board.height, letters as isize), (width, height, width * height));
        }
    }
}

#[test]
fn a_fixed_list_keeps_every_word_at_every_length() {
    let words = "otter fox rainbow rain listen silent banana hedgehog ox level stoat weasel";
    let words = Vec::from_iter(words.split(' '));
    for count in 1..=words.len() {
        for board in wind(&format!("{} --count 3", words[..count].join(" "))) {
            let answers = board.words.iter().map(|word| word.answer.to_lowercase());
            assert!(answers.eq(words[..count].iter().copied()), "{board:?}");
        }
    }
}

#[test]
fn other_scripts_and_groups_of_letters_wind() {
    let lists = [
        "--theme german-animals",
        "--theme phonics-ck",
        "ijsbeer vrijdag konijn schildpad --language nl",
        "ארנבת חתולה תרנגול צפרדע --language he",
        "медведь лисица белка барсук --language ru",
        "किताब नमस्ते विद्यालय",
        "--numbers --pick 6",
    ];
    let home = Home::new();
    for list in lists {
        let json = home.ok(&format!("{WIND} {list} --count 3 --format json"));
        assert_eq!(passed(&json, &[]).len(), 3);
        assert_eq!(home.feed("search print - --format json", json.as_str()).succeeded(), json, "{list}");
    }
}

#[test]
fn the_users_own_blocked_words_cannot_be_traced() {
    let (home, blocked) = (Home::new(), ["seal", "rate", "tale", "ear"]);
    home.write("blocked.txt", blocked.join("\n"));
    passed(&home.ok(&format!("{WIND} --theme farm --block blocked.txt --count 20 --format json")), &blocked);
}

#[test]
fn the_word_that_is_asked_for_spans_whether_or_not_it_is_listed() {
    for words in ["--theme ocean", "otter badger hedgehogs weasel", "otter badger hedgehogs 'wild life'"] {
        for board in wind(&format!("{words} --span 'Wild life' --count 3")) {
            assert_eq!(spanning(&board), ["WILDLIFE"]);
        }
    }
    let run = Home::new().run(&format!("{WIND} --theme ocean --span crab --format json"));
    assert!(run.stderr.contains("takes 6 letters"), "{}", run.stderr);
    let board = passed(&run.succeeded(), &[]).remove(0);
    assert!(spanning(&board).is_empty() && board.words.iter().any(|word| word.answer == "CRAB"));
}

#[test]
fn a_batch_repeats_no_word_if_asked_and_a_slice_is_the_same_as_its_part() {
    let boards = wind("--theme ocean --theme farm --count 8 --no-repeats");
    let answers = Vec::from_iter(boards.iter().flat_map(|board| &board.words).map(|word| &word.answer));
    assert_eq!(HashSet::<_>::from_iter(&answers).len(), answers.len());
    assert_eq!(wind("--theme ocean --theme farm --start-at 6 --no-repeats")[0].id, boards[5].id);
    Home::new()
        .run(&format!("{WIND} --theme ocean --count 40 --no-repeats"))
        .failed(1, &["run out", "--count"]);
}

#[test]
fn what_cannot_apply_is_refused_by_name() {
    let home = Home::new();
    for option in
        ["--message Hi", "--finale", "--secret-word crab", "--shape heart", "--directions E", "--size 11"]
    {
        let name = option.split(' ').next().unwrap();
        home.run(&format!("{WIND} --theme ocean {option}")).failed(2, &["winding board", name]);
    }
    home.run("search generate --theme ocean --span dolphin").failed(2, &["--layout winding"]);
}

#[test]
fn the_advice_for_a_list_that_cannot_be_wound_works() {
    let home = Home::new();
    let error = home.run(&format!("{WIND} {CLASSROOM}")).failed(1, &["at most 100"]);
    let (_, pick) = error.trim().split_once("--pick ").unwrap();
    wind(&format!("{CLASSROOM} --pick {pick} --count 5"));
    home.run(&format!("{WIND} otter badger --size 6x8")).failed(1, &["11 letters", "leave out --size"]);
    wind("otter badger");
    let alike = "aab aba baa abb bab bba";
    home.run(&format!("{WIND} {alike} aabb abab abba")).failed(1, &["no way was found"]);
    home.run(&format!("{WIND} cat dog hen --pick 2")).failed(1, &["4 letters or more", "--layout woven"]);
}

#[test]
fn the_page_hides_the_list_and_the_key_joins_the_letters() {
    insta::assert_snapshot!(Home::new().ok(&format!("{WIND} --theme ocean --key")));
}

#[test]
fn a_typed_board_is_checked_by_the_rules_of_winding() {
    let home = Home::new();
    let check = |grid: &str, words: &str| {
        home.write("words.txt", words.replace(' ', "\n"));
        home.feed("search check - --layout winding --words-file words.txt", grid.replace(' ', "\n"))
    };
    assert!(check("FRO QUG IZX", "frog quizx").succeeded().contains("A1 B1 C1 C2"));
    assert!(check("FRO QGG IZX", "frog").stdout.contains("repeated 2 times"));
    assert!(check("FRO QUG IZX", "frog quiz").stdout.contains("every cell"));
    assert!(check("STAR QQQQ RATS", "star rats qqqq").succeeded().contains("passed"));
}

#[test]
fn a_file_whose_paths_break_a_rule_is_refused() {
    let home = Home::new();
    let board = home.json(&format!("{WIND} otter badger weasel hedgehog")).remove(0);
    home.feed("search check -", board.to_string()).succeeded();
    type Change = fn(&mut Value);
    let changes: [(&str, Change); 4] = [
        ("no place", |board| board["words"][0]["cells"] = Value::Null),
        ("does not match", |board| board["words"][0]["cells"][0] = json!([9, 9])),
        ("every cell", |board| _ = board["words"].as_array_mut().unwrap().pop()),
        ("spanning", |board| (0..2).for_each(|word| board["words"][word]["span"] = json!(true))),
    ];
    for (reason, change) in changes {
        let mut changed = board.clone();
        change(&mut changed);
        home.feed("search print -", changed.to_string()).failed(1, &[reason]);
    }
}

#[test]
fn a_book_explains_only_the_kinds_that_it_has() {
    let home = Home::new();
    let chapter = |layout| format!("[[chapter]]\ntheme = 'ocean'\ncount = 2\nlayout = '{layout}'\n");
    for (layouts, has_straight) in [(&["winding"][..], false), (&["winding", "woven"], true)] {
        home.write(
            "book.toml",
            format!(
                "title = 'Sea'\nseed = 1\nhow-to-play = true\n{}",
                String::from_iter(layouts.iter().map(chapter))
            ),
        );
        home.ok("search book book.toml -o book.pdf");
        let book = lopdf::Document::load(home.path("book.pdf")).unwrap();
        let text = book.extract_text(&Vec::from_iter(book.get_pages().into_keys())).unwrap();
        assert!(text.contains("In a winding puzzle"), "{text}");
        assert_eq!(text.contains("straight"), has_straight, "{text}");
    }
}
