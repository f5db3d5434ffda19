//! Dates, windows without repeats, and settings that take turns.

use std::collections::HashMap;

use serde_json::Value;

use crate::support::Home;

const YEAR: &str = "--all-themes --from 2027-01-01 --no-repeats-within 30 --seed 7";

fn texts<'a>(puzzles: &'a [Value], field: &str) -> Vec<&'a str> {
    puzzles.iter().map(|puzzle| puzzle[field].as_str().unwrap()).collect()
}

/// The answers and any saying of a word search or a scramble sheet, or the letters of a wheel.
fn answers(puzzle: &Value) -> Vec<String> {
    if let Some(letters) = puzzle["letters"].as_array() {
        let mut letters = Vec::from_iter(letters.iter().map(Value::to_string));
        letters.sort();
        return vec![letters.concat()];
    }
    let all = puzzle["words"].as_array().unwrap().iter().chain([&puzzle["message"]]);
    all.filter_map(|it| it["answer"].as_str().map(String::from)).collect()
}

/// The fewest puzzles from one that has an answer to the next that has it.
fn least_gap(puzzles: &[Value]) -> usize {
    let mut latest = HashMap::new();
    let uses = puzzles
        .iter()
        .enumerate()
        .flat_map(|(at, puzzle)| answers(puzzle).into_iter().map(move |it| (it, at)));
    uses.filter_map(|(answer, at)| Some(at - latest.insert(answer, at)?)).min().unwrap_or(usize::MAX)
}

#[test]
fn a_dated_year_keeps_words_apart_and_festivals_in_season_and_any_slice_is_its_part() {
    let home = Home::new();
    let command = format!("search generate {YEAR} --finale --difficulty easy,medium,hard --format json");
    let lines = home.ok(&format!("{command} --count 365"));
    let year = Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!((30..365).contains(&least_gap(&year)));
    let dates = texts(&year, "date");
    assert_eq!([dates[0], dates[59], dates[364]], ["2027-01-01", "2027-03-01", "2027-12-31"]);
    let days_of =
        |title: &str| Vec::from_iter(year.iter().filter(|it| it["title"] == title).map(|it| &it["date"]));
    assert_eq!(
        (days_of("Christmas"), days_of("Halloween")),
        (vec![&"2027-12-24".into()], vec![&"2027-10-28".into()])
    );
    for first in [2, 302, 357] {
        let slice = home.ok(&format!("{command} --start-at {first} --count 3"));
        assert!(slice.lines().eq(lines.lines().skip(first - 1).take(3)), "{first}");
    }
}

#[test]
fn a_theme_is_cut_into_parts_as_far_as_its_words_go() {
    let home = Home::new();
    for command in ["search generate --finale", "search generate --layout winding", "scramble generate"] {
        let command = format!("{command} --theme ocean --theme farm --seed 1 --count 24 --no-repeats-within");
        let error = home.run(&format!("{command} 30")).failed(1, &["too few", "--no-repeats-within"]);
        let window: usize =
            error.split("--no-repeats-within ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        assert!((window..24).contains(&least_gap(&home.json(&format!("{command} {window}")))), "{command}");
    }
    home.run("search generate cat dog --count 2 --no-repeats-within 2").failed(2, &["--pick"]);
}

#[test]
fn wheels_take_turns_and_keep_their_letters_apart() {
    let home = Home::new();
    let wheels =
        home.json("wheel generate --count 6 --difficulty easy,hard --from 2027-02-27 --no-repeats-within 30");
    assert_eq!(texts(&wheels, "difficulty"), ["easy", "hard"].repeat(3));
    assert_eq!(wheels[2]["date"], "2027-03-01");
    let command = "wheel generate chocolate orchestra waterfall --seed 1 --count 6 --no-repeats-within";
    assert_eq!(least_gap(&home.json(&format!("{command} 3"))), 3);
    home.run(&format!("{command} 4")).failed(1, &["only 3 different wheels", "--no-repeats-within"]);
}

#[test]
fn difficulties_sizes_and_shapes_take_turns_in_a_batch_and_in_a_book() {
    let home = Home::new();
    home.write("book.toml", "theme = 'ocean'\ncount = 6\ndifficulty = ['easy', 'hard']\nsize = '14,15,16'\nshape = 'square,circle'\n");
    let options = "--theme ocean --count 6 --difficulty easy,hard --size 14,15,16 --shape square,circle";
    for command in [
        format!("search generate {options}"),
        format!("search book {options}"),
        "search book book.toml".into(),
    ] {
        let puzzles = home.json(&command);
        assert_eq!(texts(&puzzles, "difficulty"), ["easy", "hard"].repeat(3));
        assert_eq!(
            Vec::from_iter(puzzles.iter().map(|it| it["width"].as_u64().unwrap())),
            [14, 15, 16].repeat(2)
        );
        assert_eq!(
            Vec::from_iter(puzzles.iter().map(|it| it["grid"][0][0].is_null())),
            [false, true].repeat(3)
        );
    }
    let later = home.json("search generate --count 2 --difficulty easy,medium --difficulty hard");
    assert_eq!(texts(&later, "difficulty"), ["hard", "hard"]);
}

#[test]
fn no_word_repeats_at_all_if_asked_while_difficulties_take_turns() {
    let home = Home::new();
    for kind in ["search", "scramble"] {
        let command = format!(
            "{kind} generate --theme ocean --theme farm --theme space --difficulty easy,medium --no-repeats --seed 1"
        );
        let puzzles = home.json(&format!("{command} --count 6"));
        assert_eq!(least_gap(&puzzles), usize::MAX);
        assert_eq!(home.json(&format!("{command} --start-at 6")), puzzles[5..]);
        home.run(&format!("{command} --count 60")).failed(1, &["run out"]);
    }
}

#[test]
fn a_date_names_files_and_titles_and_is_kept_in_a_puzzle_file() {
    let home = Home::new();
    for kind in ["search", "scramble", "wheel"] {
        home.ok(&format!("{kind} generate --from 2028-02-28 --count 2 -o '{kind}-{{date}}.json'"));
        assert!(
            home.ok(&format!("{kind} print {kind}-2028-02-29.json --title 'For {{date}}'"))
                .starts_with("For 2028-02-29")
        );
        assert!(
            home.ok(&format!("{kind} generate --daily --date 2027-03-01 --title '{{date}}'"))
                .starts_with("2027-03-01")
        );
        home.run(&format!("{kind} generate --title '{{date}}'")).failed(2, &["--from"]);
    }
    home.run("search generate --from 9999-12-31 --count 2").failed(2, &["year 9999"]);
}
