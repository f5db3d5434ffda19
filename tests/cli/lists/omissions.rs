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
