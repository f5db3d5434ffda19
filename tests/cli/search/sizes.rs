//! The smallest size, and the sizes that errors suggest.

use super::{CLASSROOM, generate, generate_one, suggested_size};
use crate::support::Home;

#[test]
fn the_smallest_size_is_as_small_as_the_words_allow() {
    for (words, side) in
        [("cat dog", 3), ("caterpillar ant", 11), ("cat cow --no-crossing --shape diamond", 4)]
    {
        let puzzle = generate_one(&format!("{words} --size smallest"));
        assert_eq!((puzzle.width, puzzle.height), (side, side), "{words}");
    }
    // With fewer words, the longest of them would decide both sizes.
    let theme = generate_one("--theme pets --pick 20 --size smallest");
    assert!(theme.words.len() == 20 && theme.width < generate_one("--theme pets --pick 20").width);
}

#[test]
fn a_suggested_size_is_the_smallest_that_works() {
    let request = format!("{CLASSROOM} --no-crossing --difficulty hard --seed 1");
    let error = Home::new().run(&format!("search generate {request} --size 9")).failed(1, &[]);
    // The words have 131 letters.
    assert_eq!(suggested_size(&error), Some("12x12"));
}

#[test]
fn a_size_that_is_suggested_for_dealt_words_suits_the_whole_batch() {
    let request = "--theme animals --no-repeats --seed 6 --message 'Well done everyone' --pick 9 --count 2";
    let error = Home::new().run(&format!("search generate {request} --size 6")).failed(1, &[]);
    generate(&format!("{request} --size {}", suggested_size(&error).expect(&error)));
}
