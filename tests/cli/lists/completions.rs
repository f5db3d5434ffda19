//! Completing the names of themes, in a real bash.

use std::path::Path;
use std::process::Command;

use crate::support::Home;

/// What bash offers for the last of these words, which have spaces between them.
fn offered(home: &Home, line: &str) -> Vec<String> {
    let script = r#"source <(wordyard completions bash)
        COMP_WORDS=(wordyard "$@") COMP_CWORD=$#
        _wordyard wordyard "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    let program = home.command("");
    let folder = Path::new(program.get_program()).parent().unwrap().display();
    let mut bash = Command::new("/bin/bash");
    bash.args(["--norc", "-c", script, "bash"]).args(line.split(' ')).current_dir(home.path("."));
    bash.env_clear().envs(home.environment.clone()).env("PATH", format!("{folder}:/usr/bin:/bin"));
    Home::finish(bash, Vec::new()).succeeded().split_whitespace().map(str::to_owned).collect()
}

#[test]
fn themes_are_offered_where_one_belongs_and_nowhere_else() {
    let home = Home::new();
    assert_eq!(offered(&home, "dict edit pets"), ["pets"]);
    assert!(home.files().is_empty());
    home.ok("dict add pets-at-school newt");
    let places = [
        "search generate cat --theme",
        "search generate --theme fruit --theme =",
        "scramble play --theme",
        "wheel generate --theme",
        "dict add",
        "dict export -o pets.csv",
        "-q dict progress",
        "dict import --theme",
    ];
    for place in places {
        assert_eq!(offered(&home, &format!("{place} pets")), ["pets", "pets-at-school"], "{place}");
    }
    for place in ["dict remove", "dict rename"] {
        assert_eq!(offered(&home, &format!("{place} pets")), ["pets-at-school"]);
    }
    for place in ["dict add pets", "dict rename pets", "dict export -o", "search generate", "scores ban"] {
        assert_eq!(offered(&home, &format!("{place} pets")), [""; 0], "{place}");
    }
    assert_eq!(offered(&home, "dict ren"), ["rename"]);
    assert_eq!(offered(&home, "dict add --cl"), ["--clue"]);
}

#[test]
fn a_named_database_is_read_and_left_as_it_is() {
    let home = Home::new();
    let old =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released/0.2.0/wordyard.db"))
            .unwrap();
    home.write("old.db", &old);
    home.write("other.db", "not a database");
    assert_eq!(offered(&home, "--db other.db dict edit pets"), ["pets"]);
    assert_eq!(offered(&home, "--db none.db dict edit pets"), ["pets"]);
    let names = offered(&home, "dict remove --db ~/old.db ");
    assert_eq!(home.files(), ["old.db", "other.db"]);
    assert!(std::fs::read(home.path("old.db")).unwrap() == old);

    let themes = home.json("dict list --db old.db");
    let own = themes.iter().filter(|theme| theme["source"] == "imported");
    assert_eq!(names, Vec::from_iter(own.map(|theme| theme["name"].as_str().unwrap())));
    assert!(!names.is_empty());
}
