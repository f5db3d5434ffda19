//! A request that cannot be met gets its cause, a way out and the right exit code, and leaves no file.

use super::{CLASSROOM, generate, generate_one, suggested_size};
use crate::support::Home;

#[test]
fn caterpillar_does_not_fit_six_by_six_but_the_grid_grows_when_it_may() {
    let home = Home::new();
    home.run("search generate caterpillar ant --size 6 -o out.txt").failed(1, &["caterpillar", "11 cells"]);
    assert!(home.files().is_empty());
    assert!(generate_one("caterpillar ant").width >= 11);
}

#[test]
fn a_suggested_size_works() {
    let big = include_str!("../../fixtures/lists/big500.txt");
    let requests = [
        ("caterpillar ant".into(), "6"),
        ("cat --directions E".into(), "1x3"),
        (format!("{CLASSROOM} --no-crossing"), "11"),
        (format!("{CLASSROOM} --shape star"), "11"),
        (format!("{CLASSROOM} --message 'Well done'"), "20"),
        ("--theme animals".into(), "2"),
        ("--theme animals --finale".into(), "40"),
        ("--numbers --pick 60".into(), "7"),
        (big.into(), "30"),
    ];
    for (request, size) in requests {
        let error =
            Home::new().run(&format!("search generate {request} --size {size} --seed 1")).failed(1, &[]);
        generate(&format!("{request} --size {}", suggested_size(&error).expect(&error)));
    }
}

#[test]
fn a_job_that_cannot_be_done_exits_with_1() {
    let home = Home::new();
    home.write("empty.txt", "\n\n");
    home.write("many.txt", String::from_iter((10_000..=15_000).map(|number| format!("w{number}\n"))));
    let cases = [
        ("--words-file empty.txt", ["empty.txt", "no words"]),
        ("--words-file absent.txt", ["absent.txt", "check its name"]),
        ("--words-file many.txt", ["limit of 5000", "--pick"]),
        ("--theme animal", ["no theme", "animals"]),
        ("cat a", ["\"a\"", "fewer than two letters"]),
        ("cat dog --pick 3", ["only 2", "pick fewer"]),
        ("12.5 345", ["12.5", "hidden as 125"]),
        ("345 -- -150", ["-150", "hidden as 150"]),
        ("cat --secret-word Cat", ["listed and secret", "remove"]),
        ("cat --shape hart", ["hart", "heart"]),
        ("cat --block absent.txt", ["absent.txt", "check its name"]),
        ("zorbl --show clues", ["no clue", "do not ask for clues"]),
        ("cat -o absent/out.txt", ["absent/out.txt", "create it"]),
    ];
    for (arguments, phrases) in cases {
        let run = home.run(&format!("search generate {arguments}"));
        assert_eq!(run.stdout, "");
        run.failed(1, &phrases);
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let cases = [
        ("cat --size 0", "from 1"),
        ("cat --size 301", "limit of 300"),
        ("cat --count 0", "--count"),
        ("cat --directions up", "SE"),
        ("cat --language xx", "choose from"),
        ("cat --theme animals", "not both"),
        ("cat --no-repeats", "--pick"),
        ("cat --message hi --secret-word dog", "--secret-word"),
        ("--numbers --secret-word dog", "must be a number"),
        ("cat -o out.doc", "--format"),
        ("cat -o out.txt --key-file out.txt", "same file"),
    ];
    for (arguments, phrase) in cases {
        Home::new().run(&format!("search generate {arguments}")).failed(2, &[phrase]);
    }
}

#[test]
fn a_failed_batch_leaves_no_file_and_spares_an_existing_one() {
    let home = Home::new();
    home.write("old.txt", "precious");
    // The puzzle that is dealt GOAT has no room for the message.
    let request = "search generate ant bee cow elk hen fox pig goat --pick 2 --no-repeats --count 4 \
                   --size 4x2 --message hi --no-crossing --seed 1";
    for output in ["-o old.txt --key-file key.txt", "-o new{n}.txt"] {
        home.run(&format!("{request} {output}")).failed(1, &["puzzle"]);
        assert_eq!((home.files(), home.read("old.txt")), (vec!["old.txt".into()], "precious".into()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_the_other_file_is_not_left_behind() {
    let home = Home::new();
    home.run("search generate cat -o out.txt --key-file /dev/full")
        .failed(1, &["No space left", "make room"]);
    assert!(home.files().is_empty());
}

#[test]
fn a_list_is_neither_overwritten_nor_taken_for_a_word() {
    let home = Home::new();
    home.write("list.txt", "otter\nbadger\n");
    for command in ["search generate", "scramble generate", "search book"] {
        home.run(&format!("{command} --words-file list.txt -o ./list.txt"))
            .failed(2, &["list.txt is a file that this command reads"]);
    }
    home.run("search generate list.txt").failed(2, &["--words-file list.txt"]);
    assert_eq!(home.read("list.txt"), "otter\nbadger\n");
}

#[test]
fn all_unusable_words_are_reported_together() {
    let home = Home::new();
    home.write("words.txt", "a\notter\n3/4\nbadger\nb\n");
    home.run("search generate --words-file words.txt")
        .failed(1, &["3 words", "line 1", "line 3: 3/4", "line 5"]);
    home.run("search generate a otter 3/4 b").failed(1, &["\"a\"", "3/4", "\"b\""]);
    home.run("search generate badger otter cat --size 4").failed(1, &["\"badger\" and \"otter\""]);
}

#[test]
fn a_line_that_is_too_short_is_blamed_on_the_shape_or_the_directions() {
    for (options, cause) in [
        ("--shape heart --size 6 --directions SE", "in the allowed directions the shape has at most 4"),
        ("--size 6x4 --directions SE", "in the allowed directions a 6x4 grid has at most 4"),
    ] {
        Home::new().run(&format!("search generate horse rabbit {options}")).failed(1, &[cause]);
    }
}

#[test]
fn the_advice_for_a_batch_suits_all_of_it() {
    let request = "--theme pets --theme dinosaurs --pick 6 --seed 1";
    let error = |count| {
        Home::new().run(&format!("search generate {request} --count {count} --size 2")).failed(1, &[])
    };
    let size = suggested_size(&error(6)).unwrap().to_owned();
    assert_eq!(generate(&format!("{request} --count 6 --size {size}")).len(), 6);
    assert!(error(5000).contains("leave out --size"));
}

#[test]
fn words_that_are_all_inside_one_another_get_an_answer() {
    let words = Vec::from_iter((2..40).map(|length| "a".repeat(length))).join(" ");
    Home::new().run(&format!("search generate {words} --seed 1")).failed(1, &["too alike"]);
}

#[test]
fn the_command_for_the_answers_asks_for_piped_words_again() {
    let run = Home::new().feed("search generate --words-file - --seed 1", "cat\ndog\n");
    assert!(run.stderr.contains("pipe the same input into: wordyard search generate"), "{}", run.stderr);
}
