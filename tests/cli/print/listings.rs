//! What a list may spell, and how long it may be.

use std::collections::HashSet;

use crate::support::Home;

#[test]
fn a_scrambled_list_spells_none_of_the_users_blocked_words() {
    let home = Home::new();
    home.write("words.txt", "zoq\n");
    // Every other order of the letters but one.
    home.write("blocked.txt", "zqo\nozq\nqzo\noqz\n");
    for seed in 1..=4 {
        let words = format!("--words-file words.txt --size 5 --seed {seed}");
        home.write("puzzle.json", home.ok(&format!("search generate {words} --format json")));
        for command in [
            format!("search generate {words}"),
            format!("search book {words}"),
            "search print puzzle.json".into(),
        ] {
            let page = home.ok(&format!("{command} --show scrambled --block blocked.txt --format text"));
            assert!(page.contains("1. QOZ"), "{command}: {page}");
        }
    }
}

#[test]
fn words_with_gaps_are_in_no_order_and_none_is_whole_or_looks_blocked() {
    let home = Home::new();
    home.write("blocked.txt", "milan\n");
    let items = ["c _ m _ l", "d _ c _", "m e l _ n", "T _", "z _ b r _"];
    let mut orders = HashSet::new();
    for seed in 1..=6 {
        let options = format!("--show no-vowels --block blocked.txt --seed {seed}");
        let page = home.ok(&format!("search generate camel duck melon TV zebra {options}"));
        assert!(page.contains("missing letters"), "{page}");
        orders.insert(items.map(|item| page[..page.find(&format!(". {item}")).expect(&page)].chars().last()));
    }
    assert!(orders.len() > 3, "{orders:?}");
}

#[test]
fn no_scramble_in_a_list_is_another_of_its_answers() {
    let home = Home::new();
    for seed in 1..=8 {
        let page = home.ok(&format!("search generate sol los --language es --show scrambled --seed {seed}"));
        assert!(page.contains("2. ") && !page.contains(". SOL") && !page.contains(". LOS"), "{page}");
    }
}

#[test]
fn no_column_of_a_scramble_sheet_spells_a_blocked_word() {
    let home = Home::new();
    let blocked = ["PL", "AE", "OR", "TN"];
    home.write("blocked.txt", blocked.join("\n"));
    let words = "pencil lemon garden winter basket orange";
    for difficulty in ["easy", "hard"] {
        let options = format!("--difficulty {difficulty} --block blocked.txt --count 20 --seed 1");
        for sheet in home.json(&format!("scramble generate {words} {options}")) {
            let words = sheet["words"].as_array().unwrap();
            for field in ["scrambled", "answer"] {
                let rows = Vec::from_iter(words.iter().map(|word| word[field].as_str().unwrap()));
                // Of the answers, a hint shows the first letters.
                for index in 0..if field == "answer" { 1 } else { 6 } {
                    let column: String =
                        rows.iter().map(|row| row.chars().nth(index).unwrap_or(' ')).collect();
                    assert!(!blocked.iter().any(|word| column.contains(word)), "{rows:?}");
                }
            }
        }
    }
}

#[test]
fn a_riddle_whose_circles_must_spell_a_blocked_word_is_refused() {
    let home = Home::new();
    home.write("blocked.txt", "pen\n");
    home.ok("scramble generate pencil --message nep");
    home.run("scramble generate pencil --message nep --block blocked.txt")
        .failed(1, &["circled", "--message"]);
}

#[test]
fn a_puzzle_with_megabytes_of_text_is_refused() {
    let home = Home::new();
    let puzzle = home.ok("search generate cat --title TITLE --format json");
    home.write("long.json", puzzle.replace("TITLE", &"a".repeat(2 << 20)));
    home.run("search print long.json -o out.pdf").failed(1, &["limit of 2 MB"]);
}
