//! Every word is placed exactly once and nothing blocked is, however awkward the list or tight the grid.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::judge::{self, Puzzle};
use super::{CLASSROOM, generate, generate_in, generate_one, suggested_size};
use crate::support::{Home, seeded};

const SHORT: &str = include_str!("../../fixtures/lists/short.txt");

/// The percentage of all the words that run in one of these directions.
fn percent_running(puzzles: &[Puzzle], directions: &[&str]) -> usize {
    let words = || puzzles.iter().flat_map(|puzzle| &puzzle.words);
    100 * words().filter(|word| directions.contains(&word.direction.as_str())).count() / words().count()
}

#[test]
fn rain_and_bow_have_places_outside_rainbow() {
    for puzzle in generate("rain rainbow bow --size 9 --count 100") {
        assert_eq!(puzzle.answers(), ["RAIN", "RAINBOW", "BOW"]);
        assert_eq!([puzzle.count("RAIN"), puzzle.count("BOW")], [2, 2]);
    }
}

#[test]
fn mum_dad_level_and_kayak_each_count_once() {
    let home = Home::new();
    home.ok("search generate mum dad level kayak --size 7 --count 100 --seed 1 -o all.json");
    assert!(judge::passed(&home.read("all.json"), &[]).iter().all(|puzzle| puzzle.words.len() == 4));
    assert_eq!(home.ok("search check all.json").matches("found once").count(), 400);
}

#[test]
fn ten_and_net_each_have_a_place_of_their_own() {
    for puzzle in generate("ten net --size 5 --count 100") {
        assert_eq!((puzzle.words.len(), puzzle.count("TEN")), (2, 2));
    }
}

#[test]
fn at_to_and_tea_occur_exactly_once_in_a_thousand_puzzles() {
    for puzzle in generate("at to tea --size 12 --difficulty hard --count 1000") {
        assert_eq!(["AT", "TO", "TEA"].map(|word| puzzle.count(word)), [1, 1, 1]);
    }
}

#[test]
fn ice_cream_t_shirt_and_oclock_lose_their_punctuation_in_the_grid_only() {
    let words = r#""ice cream" T-shirt "o'clock""#;
    assert_eq!(generate_one(words).answers(), ["ICECREAM", "TSHIRT", "OCLOCK"]);
    let page = Home::new().ok(&format!("search generate {words} --seed 1"));
    assert!(["ice cream", "T-shirt", "o'clock"].iter().all(|typed| page.contains(typed)), "{page}");
}

#[test]
fn a_shortest_first_list_is_placed_as_reliably_as_a_longest_first_one() {
    let mut words: Vec<_> = CLASSROOM.lines().collect();
    words.sort_by_key(|word| word.len());
    for _ in 0..2 {
        assert_eq!(
            generate(&format!("{} --size 12 --difficulty hard --count 50", words.join(" "))).len(),
            50
        );
        words.reverse();
    }
}

#[test]
fn about_half_of_twelve_five_letter_words_are_diagonal_at_hard() {
    let words = "apple bread chair dance eagle flame grape house juice knife lemon mouse";
    let puzzles = generate(&format!("{words} --size 12 --difficulty hard --count 200"));
    assert!((45..=55).contains(&percent_running(&puzzles, &["SE", "SW", "NW", "NE"])));
}

#[test]
fn scattered_words_run_every_way_evenly_often_cross_and_reach_every_quarter() {
    let puzzles = generate(&format!("{SHORT} --size 15 --difficulty hard --count 300 --layout scattered"));
    for direction in &puzzles[0].directions {
        assert!((9..16).contains(&percent_running(&puzzles, &[direction])), "{direction}");
    }
    let (mut crossing, mut spread) = (0, 0);
    for puzzle in &puzzles {
        let uses = puzzle.uses();
        crossing += puzzle.words.iter().filter(|word| word.cells().iter().any(|cell| uses[cell] > 1)).count();
        let in_quarter = |quarter| uses.keys().filter(|(row, col)| (*row > 7, *col > 7) == quarter).count();
        let quarters = [(false, false), (false, true), (true, false), (true, true)].map(in_quarter);
        spread += usize::from(quarters.iter().all(|&cells| 10 * cells >= uses.len()));
    }
    assert!(100 * crossing >= 40 * 20 * puzzles.len(), "{crossing}");
    assert!(100 * spread >= 95 * puzzles.len(), "{spread}");
}

#[test]
fn each_difficulty_has_its_directions_and_its_number_of_words() {
    for (difficulty, directions, words) in
        [("easy", 2, 12), ("medium", 4, 15), ("hard", 8, 18), ("expert", 8, 20)]
    {
        let puzzle = generate_one(&format!("--theme animals --difficulty {difficulty}"));
        assert_eq!(puzzle.directions, ["E", "S", "W", "N", "SE", "SW", "NW", "NE"][..directions]);
        assert_eq!(puzzle.words.len(), words);
    }
    assert_eq!(generate_one("cat dog --directions ne,s").directions, ["S", "NE"]);
}

#[test]
fn expert_words_run_mostly_backwards_or_diagonally_among_near_misses() {
    let puzzles = generate("elephant giraffe penguin --size 12 --difficulty expert --count 100");
    assert!(percent_running(&puzzles, &["E", "S"]) < 15);
    assert!(puzzles.iter().filter(|puzzle| puzzle.count("ELEP") > 1).count() > 97);
}

#[test]
fn a_secret_word_is_keyed_but_not_listed() {
    let arguments = "cat dog --secret-word ferret --secret-word otter --seed 1";
    let secrets: Vec<_> = generate_one(arguments).words.iter().map(|word| word.secret).collect();
    assert_eq!(secrets, [false, false, true, true]);
    let pages = Home::new().ok(&format!("search generate {arguments} --key"));
    let (sheet, key) = pages.split_once('\x0c').unwrap();
    assert!(!sheet.contains("ferret") && key.contains("ferret"), "{pages}");
}

#[test]
fn a_blocked_word_in_a_pool_is_never_drawn_but_one_given_outright_is_placed() {
    let (home, rude) = (Home::new(), judge::blocked_words("en").remove(0));
    for puzzle in generate(&format!("cat dog hen {rude} --pick 3 --count 50")) {
        assert!(!puzzle.answers().contains(&rude.as_str()));
    }
    let run = home.run(&format!("search generate cat {rude} --seed 1 --format json"));
    assert!(run.stderr.contains("block list"), "{}", run.stderr);
    assert_eq!(judge::passed(&run.succeeded(), &[])[0].words.len(), 2);
}

#[test]
fn block_adds_to_the_built_in_list() {
    let home = Home::new();
    home.write("block.txt", "\u{FEFF}ee\r\nThe\r\n\r\nan\r\n");
    let arguments =
        format!("search generate {CLASSROOM} --block block.txt --count 50 --seed 1 --format json");
    judge::passed(&home.ok(&arguments), &["ee", "the", "an"]);
}

#[test]
fn repeats_are_merged_with_a_notice() {
    let run = Home::new().run("search generate cat dog C-A-T --seed 1 --format json");
    assert!(run.stderr.contains("merged"), "{}", run.stderr);
    assert_eq!(judge::passed(&run.succeeded(), &[])[0].texts(), ["cat", "dog"]);
}

#[test]
fn a_number_search_holds_only_digits_in_numbers_of_three_or_more() {
    for puzzle in generate("--numbers --difficulty easy --count 50") {
        assert!(puzzle.grid.iter().flatten().flatten().all(|cell| cell.parse::<u8>().is_ok()));
        assert!(puzzle.words.iter().all(|word| word.length >= 3));
    }
}

#[test]
fn lists_with_more_letters_than_the_grid_has_cells_are_packed() {
    let at_120_percent = include_str!("../../fixtures/lists/ladder-120.txt").lines();
    let at_130_percent = include_str!("../../fixtures/lists/ladder-130.txt").lines().take(2);
    for list in at_120_percent.chain(at_130_percent) {
        let puzzle = generate_one(&format!("{list} --size 15 --difficulty hard"));
        assert_eq!(puzzle.texts().join(" "), list);
    }
}

#[test]
fn the_most_words_fit_the_largest_grid() {
    let home = Home::new();
    let letters =
        |number: u32| (0..6).map(move |place| char::from(b'a' + (number / 26_u32.pow(place) % 26) as u8));
    home.write("words.txt", String::from_iter((1..=5000).flat_map(|n| letters(n * 61_231).chain(['\n']))));
    let puzzle = generate_in(&home, "--words-file words.txt --size 300 --difficulty hard").remove(0);
    assert_eq!((puzzle.words.len(), puzzle.width), (5000, 300));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// With so few letters, words contain, reverse and spell one another all the time.
    #[test]
    fn any_request_keeps_the_guarantees_or_names_a_size_that_does(
        words in prop::collection::btree_set("[aest]{2,6}|[a-z]{2,9}", 1..12),
        (width, height) in (2..14, 2..14),
        difficulty in select(&["easy", "medium", "hard", "expert"]),
        shape in select(&["square", "square", "heart", "donut"]),
        crossing in select(&["", "", "--no-crossing"]),
        seed in 0..1000,
    ) {
        let (home, list) = (Home::new(), Vec::from_iter(words.iter().cloned()).join(" "));
        let options = format!("--difficulty {difficulty} --shape {shape} {crossing} --seed {seed} --format json");
        let at = |size: &str| home.run(&format!("search generate {list} {options} --size {size}"));
        let mut run = at(&format!("{width}x{height}"));
        if run.code != Some(0) {
            let error = run.failed(1, &["use --size"]);
            run = at(suggested_size(&error).unwrap());
        }
        let puzzle = judge::passed(&run.succeeded(), &[]).remove(0);
        prop_assert_eq!(BTreeSet::from_iter(puzzle.texts().into_iter().map(String::from)), words);
        let uses: HashSet<usize> = puzzle.uses().into_values().collect();
        prop_assert!(crossing.is_empty() || uses == [1].into());
    }
}
