//! The themes that a book is given, through volumes and releases.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use super::{edit, field, notices, with_book};
use crate::support::Home;

fn answers(puzzles: &[Value]) -> Vec<&str> {
    puzzles.iter().flat_map(|puzzle| field(puzzle["words"].as_array().unwrap(), "answer")).collect()
}

fn distinct(texts: Vec<&str>) -> HashSet<&str> {
    HashSet::from_iter(texts)
}

#[test]
fn a_second_volume_that_excludes_the_first_has_other_words_and_titles() {
    let volume = "all-themes = true\naudience = 'adults'\ncount = 100\npick = 22\nlarge-print = true\n\
                  layout = 'scattered'\nseed = '1'\n";
    let home = with_book(volume);
    home.write("second.toml", format!("{volume}exclude = 'book.lock'\n"));
    let [first, second] = ["book", "second"].map(|name| home.json(&format!("search book {name}.toml")));
    assert_eq!([answers(&first).len(), answers(&second).len()], [2200; 2]);
    assert!(distinct(answers(&first)).is_disjoint(&distinct(answers(&second))));
    let titles = distinct([field(&first, "title"), field(&second, "title")].concat());
    assert!(titles.len() >= 195, "{}", titles.len());
}

#[test]
fn no_repeats_holds_across_the_themes_and_chapters_of_a_book() {
    let chapters = "[[chapter]]\ntheme = ['farm', 'animals', 'pets']\ncount = 6\n\
                    [[chapter]]\ntheme = 'animals'\ndifficulty = 'easy'\ncount = 2\n";
    for kind in ["search", "scramble"] {
        let chapters = chapters.replace("]]\n", &format!("]]\nkind = '{kind}'\n"));
        let home = with_book(&format!("seed = '1'\nno-repeats = true\nfinale = true\npick = 5\n{chapters}"));
        let puzzles = home.json("search book book.toml");
        assert_eq!(distinct(answers(&puzzles)).len(), 40, "{kind}");
        let finales: HashSet<_> =
            puzzles.iter().map(|puzzle| puzzle["message"]["text"].as_str().unwrap()).collect();
        assert_eq!(finales.len(), 8, "{kind}");
    }
}

#[test]
fn a_chapter_keeps_its_themes_when_it_grows_or_another_is_put_before_it() {
    let chapter = "[[chapter]]\ntitle = 'Old'\nall-themes = true\ncount = 3\n";
    let home = with_book(&format!("seed = '1'\npick = 4\n{chapter}"));
    let before = home.json("search book book.toml");
    let new = "[[chapter]]\ntitle = 'New'\nall-themes = true\ndifficulty = 'easy'\ncount = 2\n";
    edit(&home, "book.toml", chapter, &format!("{new}{}", chapter.replace('3', "4")));
    let after = home.json("search book book.toml");
    assert_eq!(field(&after, "id")[2..5], field(&before, "id"));
    assert_eq!(distinct(field(&after[..5], "title")).len(), 5);
}

#[test]
fn books_that_0_2_0_locked_keep_their_themes_puzzles_and_clues() {
    for (name, count) in [("themes", 58), ("infant", 8)] {
        let home = Home::new();
        for file in [&format!("{name}.toml"), &format!("{name}.lock"), "pool.csv"] {
            let path = format!("{}/tests/fixtures/books/0.2.0/{file}", env!("CARGO_MANIFEST_DIR"));
            home.write(file, fs::read(path).unwrap());
        }
        let lock = home.read(&format!("{name}.lock"));
        let locked =
            lock.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap()["puzzle"].take());
        let mut locked = Vec::from_iter(locked);
        locked.sort_by_key(|puzzle| puzzle["number"].as_u64());
        assert_eq!(locked.len(), count);

        let build = format!("search book {name}.toml");
        // The second build reads the lock file that the first has rewritten.
        for _ in 0..2 {
            let built = home.json(&build);
            assert_eq!(built.len(), count);
            for (built, locked) in built.iter().zip(&locked) {
                for part in ["id", "title", "grid", "words", "message", "difficulty"] {
                    assert_eq!(built[part], locked[part], "{name} {}: {part}", locked["number"]);
                }
            }
        }
        assert!(notices(&home, &format!("{build} --format json")).contains("No puzzle has changed."));

        let updated = home.json(&format!("{build} --update"));
        assert_ne!(field(&updated, "title"), field(&locked, "title"));
        assert_eq!(updated[0]["difficulty"], if name == "infant" { "easy" } else { "medium" });
    }
}
