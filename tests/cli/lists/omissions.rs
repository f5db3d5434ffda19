//! No entry is left out unsaid.

use crate::support::Home;

/// What a run that must succeed says on standard error with `--quiet`.
#[track_caller]
fn said_quietly(home: &Home, command: &str) -> String {
    home.run(&format!("{command} --quiet")).failed(0, &[])
}

#[test]
fn a_quiet_run_names_a_line_that_is_left_out_and_says_nothing_else() {
    let home = Home::new();
    home.write("a.txt", "word\nwork\nworld\n");
    for command in [
        "search generate --words-file a.txt",
        "scramble generate --words-file a.txt",
        "search book --words-file a.txt --format json",
        "search generate --theme animals --exclude a.txt",
        "dict import a.txt",
    ] {
        let said = said_quietly(&home, command);
        assert!(said.starts_with("a.txt: \"word\" (line 1) is left out"), "{command}: {said}");
        assert!(!said.contains("Seed") && !said.contains("read 2 words"), "{command}: {said}");
    }
}

#[test]
fn a_quiet_run_tells_of_words_that_are_merged_away_or_have_no_clue() {
    let home = Home::new();
    home.write("a.csv", "word,clue\nwere,Past of are\nwe're,We are\nsaid,\nlook,See\n");
    for game in ["search", "scramble"] {
        let said = said_quietly(&home, &format!("{game} generate --words-file a.csv"));
        assert_eq!(said, "\"we're\" repeats \"were\", so they were merged\n");
    }
    let said = said_quietly(&home, "search generate --words-file a.csv --pick 2 --show clues");
    assert_eq!(said, "Leaving out 1 word with no clue.\n");
}

const SIGHT_WORDS: &str = "a\nand\nI\nlook\nsaid\n";

#[test]
fn unusable_entries_stop_a_run_unless_they_are_to_be_skipped_and_then_each_is_named() {
    let home = Home::new();
    home.write("a.txt", SIGHT_WORDS);
    home.write("grid.txt", "ANDX\nLOOK\nSAID\nXQZV\n");
    home.write("book.toml", "seed = 1\nlists = \"a.txt\"\nformat = \"json\"\n");
    for command in [
        "search generate --words-file a.txt",
        "search generate a and I look said",
        "scramble generate --words-file a.txt",
        "search play --words-file a.txt",
        "search book --words-file a.txt --format json",
        "search book book.toml",
        "search check grid.txt --words-file a.txt",
    ] {
        home.run(command).failed(1, &["\"a\"", "\"I\"", "or add --skip-unusable"]);
        let run = home.run(&format!("{command} --skip-unusable --quiet"));
        assert!(run.stdout.to_lowercase().contains("look") || command.starts_with("scramble"), "{command}");
        run.failed(0, &["\"a\" has fewer than two letters; it is left out", "\"I\" has fewer"]);
    }
    home.write("book.toml", "seed = 1\nlists = \"a.txt\"\nformat = \"json\"\nskip-unusable = true\n");
    assert!(said_quietly(&home, "search book book.toml").contains("a.txt: line 3: \"I\""));
}

#[test]
fn skipping_is_not_advised_when_nothing_would_be_left() {
    let message = Home::new().run("search generate 5+7 3:30").failed(1, &["hidden as 57", "hidden as 330"]);
    assert!(!message.contains("--skip-unusable"), "{message}");
}

#[test]
fn a_pool_names_the_entries_that_it_never_draws() {
    let home = Home::new();
    home.write("a.txt", SIGHT_WORDS);
    for command in ["search generate", "search book --format json"] {
        let said = said_quietly(&home, &format!("{command} --words-file a.txt --pick 2"));
        assert!(said.contains("line 1: \"a\"") && said.contains("line 3: \"I\""), "{said}");
    }
}

#[test]
fn a_comma_that_may_be_part_of_a_number_is_refused_with_both_ways_to_write_it() {
    let home = Home::new();
    home.write("a.txt", "12,500\n34,750\n");
    let both_ways = "write 12500 for one, or 12, 500 for several";
    for command in [
        "search generate 12,500 34,750",
        "scramble generate 12,500",
        "search generate --words-file a.txt",
        "search book --words-file a.txt --format json",
        "search generate --numbers --block a.txt",
        "search generate --numbers --exclude a.txt",
        "dict import a.txt",
    ] {
        home.run(command).failed(1, &[both_ways]);
    }
    home.run("search generate 12,50 34,75").failed(1, &["no decimal comma"]);
    for (words, count) in
        [("12, 500", 2), ("cat,dog", 2), ("12,34,56", 3), ("--words-file a.txt --input-format lines", 2)]
    {
        assert_eq!(
            home.json(&format!("search generate {words}"))[0]["words"].as_array().unwrap().len(),
            count
        );
    }
}

#[test]
fn what_a_system_leaves_in_a_folder_of_lists_is_passed_over() {
    let home = Home::new();
    home.write("lists/pond.txt", "newt\nfrog\n");
    home.write("lists/desktop.ini", "[.ShellClassInfo]\nIconIndex=4\n");
    home.write("lists/pond.txt~", "newt\n");
    for name in ["Thumbs.db", ".DS_Store", "~$pond.docx", ".~lock.pond.ods#"] {
        home.write(&format!("lists/{name}"), b"\xd0\xcf\0");
    }
    home.write("book.toml", "lists = \"lists\"\n");
    assert_eq!(home.json("search book book.toml").len(), 1);
    let report = home.ok("dict import lists/desktop.ini lists/pond.txt lists/Thumbs.db");
    assert_eq!(report, "pond: added 2 words, merged 0, skipped 0\n  words: newt, frog\n");
}

#[test]
fn a_time_or_a_sum_in_a_file_is_not_cut_into_a_word_and_its_clue() {
    for (text, hidden) in
        [("10:30\n11:45\n", "1030"), ("12+15\n20+11\n", "1215"), ("12 × 15\n20 × 11\n", "1215")]
    {
        Home::new()
            .feed("search generate --words-file -", text)
            .failed(1, &["line 1", &format!("hidden as {hidden}")]);
    }
}

#[test]
fn a_column_of_numbers_is_named_unless_it_only_counts_the_rows() {
    let home = Home::new();
    home.write("counted.csv", "1,knee\n2,gnome\n3,wrist\n");
    home.write("years.csv", "1066,Hastings\n1415,Agincourt\n1815,Waterloo\n");
    assert_eq!(said_quietly(&home, "dict import counted.csv"), "");
    assert!(said_quietly(&home, "dict import years.csv").contains("column 1 is left out"));
}
