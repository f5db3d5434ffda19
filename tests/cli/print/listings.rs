//! What a list may spell, and how long it may be.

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
fn a_puzzle_with_megabytes_of_text_is_refused() {
    let home = Home::new();
    let puzzle = home.ok("search generate cat --title TITLE --format json");
    home.write("long.json", puzzle.replace("TITLE", &"a".repeat(2 << 20)));
    home.run("search print long.json -o out.pdf").failed(1, &["limit of 2 MB"]);
}
