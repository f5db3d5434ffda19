//! `wheel generate` and `wheel print`.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use crate::crossing::Shown;
use crate::search::judge::blocked_words;
use crate::support::Home;

const EVERYDAY: &str = include_str!("../../data/wheel/everyday.txt");
const REAL: &str =
    concat!(include_str!("../../data/scramble/answers.txt"), include_str!("../../data/wheel/bonus.txt"));

fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap().to_lowercase()).collect()
}

/// Its letters in the order of the alphabet, and its centre.
fn identity(wheel: &Value) -> (String, String) {
    let mut letters = texts(&wheel["letters"]);
    letters.sort();
    (letters.concat(), wheel["center"].as_str().unwrap().to_lowercase())
}

/// Holds a wheel to its rules by a plain search, which shares no code with the product.
fn assert_sound(wheel: &Value, blocked: &HashSet<String>) {
    let (letters, centre) = identity(wheel);
    let shortest = if letters.len() == 7 { 3 } else { 4 };
    let is_answer = |word: &&str| {
        word.chars().all(|letter| {
            letters.contains(letter) && word.matches(letter).count() <= letters.matches(letter).count()
        }) && word.len() >= shortest
            && word.contains(&centre)
            && !blocked.contains(*word)
    };
    let found = |list: &'static str| BTreeSet::from_iter(list.lines().filter(is_answer).map(str::to_owned));
    let (everyday, words, also) = (found(EVERYDAY), texts(&wheel["words"]), texts(&wheel["also"]));
    assert_eq!(words, Vec::from_iter(everyday.clone()), "{wheel}");
    assert_eq!(also, Vec::from_iter(&found(REAL) - &everyday), "{wheel}");
    assert!(
        (15..=60).contains(&words.len()) && words.iter().any(|word| word.len() == letters.len()),
        "{wheel}"
    );
    let mut rim = texts(&wheel["letters"]);
    assert_eq!(rim.remove(letters.len() / 2), centre);
    for ring in [rim.concat().repeat(2), String::from_iter(rim.concat().chars().rev()).repeat(2)] {
        assert!(!blocked.iter().any(|word| ring.contains(word)), "{wheel}");
    }
}

fn blocked_with(own: &[&str]) -> HashSet<String> {
    blocked_words("en").iter().map(String::as_str).chain(own.iter().copied()).map(str::to_lowercase).collect()
}

#[test]
fn a_plain_search_finds_the_same_words() {
    let (home, blocked) = (Home::new(), blocked_with(&[]));
    for (difficulty, letters) in [("easy", 7), ("medium", 9), ("hard", 9)] {
        for wheel in home.json(&format!("wheel generate --seed 1 --count 25 --difficulty {difficulty}")) {
            assert_eq!(identity(&wheel).0.len(), letters);
            assert!(difficulty != "hard" || texts(&wheel["words"]).len() >= 40);
            assert_sound(&wheel, &blocked);
        }
    }
}

#[test]
fn the_users_own_blocked_words_are_neither_answers_nor_on_the_rim() {
    let (home, own) = (Home::new(), ["rate", "late", "tire", "tea", "ten", "in"]);
    home.write("blocked.txt", own.join("\n"));
    for wheel in home.json("wheel generate --seed 1 --count 25 --block blocked.txt") {
        assert_sound(&wheel, &blocked_with(&own));
    }
    // An O that is on the rim must stand beside some other letter.
    home.write("pairs.txt", "oc\noh\nol\noa\not\noe\noo");
    home.run("wheel generate chocolate --block pairs.txt")
        .failed(1, &["would spell a blocked word", "--block"]);
}

#[test]
fn no_batch_has_a_wheel_twice_and_a_slice_is_the_same_as_its_part() {
    let home = Home::new();
    let wheels = home.json("wheel generate --seed 1 --count 3700");
    assert_eq!(HashSet::<_>::from_iter(wheels.iter().map(identity)).len(), wheels.len());
    assert_eq!(home.json("wheel generate --seed 1 --start-at 3650"), wheels[3649..3650]);
    let error = home.run("wheel generate chocolate catholic --count 50").failed(1, &["different wheels"]);
    let most = error.split("only ").nth(1).unwrap().split(' ').next().unwrap();
    let wheels = home.json(&format!("wheel generate chocolate catholic --count {most}"));
    assert_eq!(HashSet::<_>::from_iter(wheels.iter().map(identity)).len(), wheels.len());
    home.run("wheel generate chocolate --count 2 --no-repeats").failed(1, &["only 1 different wheel"]);
}

#[test]
fn a_theme_gives_the_longest_word_and_is_its_clue() {
    let home = Home::new();
    let ocean = home.ok("dict export ocean");
    for wheel in home.json("wheel generate --theme ocean --count 4 --seed 1") {
        assert!(texts(&wheel["words"]).iter().any(|word| word.len() == 9 && ocean.contains(word)), "{wheel}");
    }
    assert!(home.ok("wheel generate --theme ocean --title Friday").contains("Its theme: Ocean."));
}

#[test]
fn an_excluded_file_keeps_its_letters_out() {
    let home = Home::new();
    home.ok("wheel generate chocolate -o used.json");
    for wheel in home.json("wheel generate chocolate orchestra --exclude used.json --count 2") {
        assert!(texts(&wheel["words"]).contains(&"orchestra".into()));
    }
}

#[test]
fn what_a_wheel_cannot_do_is_refused() {
    let home = Home::new();
    for options in ["--language de", "--theme german-animals"] {
        home.run(&format!("wheel generate {options}")).failed(2, &["English only"]);
    }
    home.run("wheel generate cat dog").failed(1, &["no word of 9 letters"]);
    home.run("wheel generate zzzzzzzzz").failed(1, &["from 15 to 60"]);
    home.run("wheel generate --show clues").failed(2, &["--show does not apply"]);
    home.ok("wheel generate -o wheel.json");
    home.run("search print wheel.json").failed(1, &["is a word wheel", "wheel print"]);
}

#[test]
fn a_seed_gives_the_same_page_and_key() {
    insta::assert_snapshot!(Home::new().ok("wheel generate --seed 1 --key"));
}

#[test]
fn every_format_keeps_the_words_for_the_key() {
    let home = Home::new();
    let looks = [
        "",
        "--per-page 4",
        "--large-print --per-page 2",
        "--style infant",
        "--page-language he --style classic",
        "--paper a5",
    ];
    for (seed, look) in looks.into_iter().enumerate() {
        let difficulty = if seed % 2 == 0 { "hard" } else { "easy" };
        home.ok(&format!("wheel generate --seed {seed} --difficulty {difficulty} -o wheel.json"));
        let words = texts(&serde_json::from_str::<Value>(&home.read("wheel.json")).unwrap()["words"]);
        let longest = words.iter().max_by_key(|word| word.len()).unwrap();
        for format in ["txt", "csv", "pdf", "svg", "docx", "png"] {
            let look = if format == "png" { format!("{look} --dpi 30") } else { look.into() };
            home.ok(&format!("wheel print wheel.json {look} -o sheet.{format} --key-file key.{format}"));
            let [sheet, key] =
                ["sheet", "key"].map(|name| Shown::read(&home.path(&format!("{name}.{format}"))));
            let Some((sheet, key)) = sheet.zip(key) else { continue };
            assert!(!sheet.has_word(longest), "{format} {look}: {}", sheet.0);
            assert!(words.iter().all(|word| key.has_word(word)), "{format} {look}: {}", key.0);
        }
    }
}

#[test]
fn a_class_gets_a_wheel_each_at_its_own_level() {
    let home = Home::new();
    home.write("class.csv", "Name,Level\nImara Quill,easy\nBodhi Vexley,\nTamsin Oake,expert\n");
    let wheels = home.json("wheel generate --names class.csv");
    assert!(wheels.iter().map(|wheel| &wheel["difficulty"]).eq(&[
        json!("easy"),
        json!("medium"),
        json!("hard")
    ]));
}

#[test]
fn a_file_is_read_as_it_was_stored_and_refused_if_it_was_changed() {
    let home = Home::new();
    let wheel = home.json("wheel generate chocolate --seed 1").remove(0);
    let again = home.feed("wheel print - --format json", format!("{wheel:#}")).succeeded();
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), wheel);
    let changes = [
        ("center", json!("Z"), "from A to Z"),
        ("letters", json!(["A", "ב"]), "from A to Z"),
        ("also", json!(["zebra"]), "not a word that its letters make"),
        ("words", json!([]), "no word that uses every letter"),
        ("words", json!(["chocolate"]), "changed or damaged"),
    ];
    for (field, value, reason) in changes {
        let mut changed = wheel.clone();
        changed[field] = value;
        home.feed("wheel print -", changed.to_string()).failed(1, &[reason]);
    }
}

#[test]
fn a_book_has_chapters_of_wheels_that_differ_and_stay_as_they_were_proofed() {
    let home = Home::new();
    let chapter =
        |title, keys| format!("[[chapter]]\ntitle = '{title}'\nkind = 'wheel'\ncount = 150\n{keys}\n");
    home.write(
        "book.toml",
        format!("title = 'Wheels'\nseed = 1\n{}{}", chapter("One", ""), chapter("Two", "seed = 2")),
    );
    let wheels = home.json("search book book.toml");
    assert_eq!(HashSet::<_>::from_iter(wheels.iter().map(|wheel| identity(wheel).0)).len(), 300);
    assert_eq!(home.json("search book book.toml"), wheels);

    let book = "title = 'Wheels'\nhow-to-play = true\nkind = 'wheel'\ncount = 4\nper-page = 2\n";
    home.write("short.toml", book);
    home.ok("search book short.toml -o short.pdf --cover cover.pdf");
    assert!(Shown::read(&home.path("short.pdf")).unwrap().0.contains("in a word wheel"));
    home.write("short.toml", "[[chapter]]\nkind = 'wheel'\nsize = 9\n");
    home.run("search book short.toml").failed(2, &["\"size\" is not for wheels"]);
}
