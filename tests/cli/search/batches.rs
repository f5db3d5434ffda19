//! Puzzle n depends only on the request and n.

use std::collections::HashSet;

use super::generate;
use crate::support::Home;

#[test]
fn one_job_or_several_whole_or_in_slices_a_batch_is_the_same_bytes() {
    let home = Home::new();
    for source in
        ["cat dog hen", "--theme animals --finale", "--numbers --no-repeats", "किताब नमस्ते पानी --pick 2"]
    {
        let batch =
            |options: &str| home.ok(&format!("search generate {source} --seed 7 --format json {options}"));
        let whole = batch("--count 60 --jobs 1");
        assert_eq!(whole.lines().count(), 60);
        assert_eq!(batch("--count 60 --jobs 2"), whole);
        assert_eq!(batch("--count 25 --jobs 3") + &batch("--start-at 26 --count 35"), whole);
    }
}

#[test]
fn an_unseeded_run_shows_a_seed_that_repeats_it() {
    let home = Home::new();
    let run = home.run("search generate");
    let seed = run.stderr.lines().find_map(|line| line.strip_prefix("Seed: ")).unwrap();
    assert_eq!(home.ok(&format!("search generate --seed {seed}")), run.stdout);
}

#[test]
fn each_puzzle_draws_afresh_from_a_theme() {
    let puzzles = generate("--theme animals --pick 5 --count 20");
    assert!(puzzles.iter().all(|puzzle| puzzle.words.len() == 5));
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.texts()).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn no_repeats_uses_no_word_twice_and_refuses_a_pool_that_is_too_small() {
    let puzzles = generate("--theme animals --pick 10 --count 5 --no-repeats");
    assert_eq!(puzzles.iter().flat_map(|puzzle| puzzle.texts()).collect::<HashSet<_>>().len(), 50);
    let run = Home::new().run("search generate ant bee cow --pick 2 --count 2 --no-repeats");
    assert_eq!(run.stdout, "");
    run.failed(1, &["needs 4 words", "only 3"]);
}

#[test]
fn a_batch_stops_at_its_first_failure_and_names_it() {
    let home = Home::new();
    // A draw with a four-letter word leaves no room for the message.
    let request =
        "search generate ant bee cow elk goat lamb --pick 2 --no-repeats --size 4x2 --message hi --seed 3";
    let [one, several] =
        [1, 3].map(|jobs| home.run(&format!("{request} --count 3 --format json --jobs {jobs}")));
    assert_eq!((&one.stdout, &one.stderr), (&several.stdout, &several.stderr));
    let number = one.stdout.lines().count() + 1;
    one.failed(1, &[&format!("puzzle {number}:")]);
}
