//! `dict add`, `edit`, `rename` and `search`.

use serde_json::{Value, json};

use crate::support::{Home, Run};

/// Runs a command with an editor that is this shell script, in which `$2` is the file and `$0` is the program.
fn with_editor(home: &Home, script: &str, arguments: &str) -> Run {
    home.write("my editor", script);
    let mut command = home.command(arguments);
    let editor = format!("/bin/sh -c '. ./my\\ editor' '{}' --wait", command.get_program().display());
    command.env("VISUAL", editor).env("EDITOR", "false").env("PATH", "/usr/bin:/bin");
    Home::finish(command, Vec::new())
}

fn appending(text: &str) -> String {
    format!("printf '%s\\n' '{text}' >> \"$2\"")
}

fn advised_command(message: &str) -> &str {
    message.split("`wordyard ").nth(1).unwrap().split('`').next().unwrap()
}

fn found(home: &Home, pattern: &str) -> Vec<String> {
    let rows = home.json(&format!("dict search '{pattern}'"));
    rows.iter()
        .map(|row| format!("{}/{}", row["theme"].as_str().unwrap(), row["word"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_copy_makes_the_same_puzzles_as_its_original() {
    let requests = [
        "search generate --theme pets --audience infants",
        "search generate --theme pets --difficulty hard --show clues",
        "search generate --theme pets --show pictures --difficulty easy",
        "search generate --theme pets --layout winding",
        "search generate --theme pets --finale",
        "search generate --theme german-animals",
        "search generate --theme german-animals --articles keep",
        "search generate --theme phonics-sh --difficulty easy",
        "scramble generate --theme pets --difficulty hard",
        "scramble generate --theme pets --finale",
        "wheel generate --theme pets",
    ];
    let home = Home::new();
    let make = || requests.map(|request| home.ok(&format!("{request} --seed 5 --count 3 --format json")));
    let before = make();
    for theme in ["pets", "german-animals", "phonics-sh"] {
        let original = home.json(&format!("dict export {theme}"));
        home.ok(&format!("dict add {theme} zyzzyva"));
        assert_eq!(home.json(&format!("dict export {theme}")).split_last().unwrap().1, original);
        let script = "grep -v zyzzyva \"$2\" > rest; cat rest > \"$2\"";
        with_editor(&home, script, &format!("dict edit {theme}")).succeeded();
    }
    assert_eq!(home.json("dict list").iter().filter(|theme| theme["source"] == "imported").count(), 3);
    for ((request, before), after) in requests.iter().zip(before).zip(make()) {
        assert_eq!(before, after, "{request}");
    }
}

#[test]
fn a_hard_book_from_a_copy_has_oblique_clues_each_time_it_is_built() {
    let home = Home::new();
    home.ok("dict add pets zyzzyva --clue 'A weevil'");
    home.write("book.toml", "title = 'Pets'\nseed = 1\n[[chapter]]\ntheme = 'pets'\ndifficulty = 'hard'\n");
    let theme = home.json("dict export pets");
    for _ in 0..2 {
        for word in home.json("search book book.toml")[0]["words"].as_array().unwrap() {
            let entry = theme.iter().find(|entry| entry["word"] == word["text"]).unwrap();
            assert_eq!(Some(&word["clue"]), entry["clues"].as_array().unwrap().last());
        }
    }
}

#[test]
fn an_added_word_is_drawn_until_the_copy_is_removed() {
    let home = Home::new();
    let original = home.ok("dict export pets");
    home.run("dict add pets x").failed(1, &["fewer than two letters"]);
    home.run("dict add '!' cat").failed(2, &["cannot name a theme"]);
    assert_eq!(home.json("dict add german-animals 'der Hund'")[0]["added"], "nothing");
    assert!(home.files().is_empty());

    let record = json!({"theme": "pets", "word": "zyzzyva", "added": "word", "created": true});
    assert_eq!(home.json("dict add Pets zyzzyva"), [record]);
    assert_eq!(home.ok("dict add pets ZYZZYVA --clue 'A weevil'"), "pets: \"zyzzyva\" gains a clue\n");
    assert!(home.ok("search generate --theme pets --seed 1 --count 200 --format json").contains("A weevil"));
    assert_eq!(home.json("dict remove pets"), [json!({"theme": "pets", "restores_built_in": true})]);
    assert_eq!(home.ok("dict export pets"), original);
}

#[test]
fn what_is_added_to_a_built_in_theme_reaches_default_puzzles() {
    let home = Home::new();
    let puzzles = |options| {
        home.ok(&format!("search generate --theme pets --seed 1 --count 60 --format json {options}"))
    };
    home.ok("dict add pets hamster --clue 'Ours is Bob'");
    assert!(puzzles("").contains("Ours is Bob"));
    assert!(!puzzles("--difficulty hard").contains("Ours is Bob"));
    with_editor(&home, &appending("word: zyzzyva"), "dict edit pets").succeeded();
    assert!(puzzles("").contains("zyzzyva"));
}

#[test]
fn an_edit_keeps_credits_and_clues_of_several_lines_and_stores_nothing_if_unchanged() {
    let home = Home::new();
    assert_eq!(with_editor(&home, "true", "dict edit pets").succeeded(), "pets: nothing changed\n");
    assert!(!home.path(".local/share/wordyard/wordyard.db").exists());

    home.write("pond.csv", "word,clue,clue credit\nnewt,\"Small\nand wet\",A book (CC BY)\nfrog,It hops,\n");
    home.ok("dict import pond.csv --language en");
    let before = home.json("dict export pond");
    assert_eq!(before[0]["credits"], json!(["A book (CC BY)"]));
    let script = format!("echo noise; {}", appending("[adults]\nword: heron\npicture: 🐦"));
    let report = with_editor(&home, &script, "dict edit pond --format json").succeeded();
    let record = json!({"theme": "pond", "words": 3, "changed": true, "created": false});
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap(), record);
    let after = home.json("dict export pond");
    assert_eq!((&after[..2], &after[2]["audience"]), (&before[..], &json!("adults")));
    assert_eq!(std::fs::read_dir(home.path(".local/share/wordyard/edits")).unwrap().count(), 0);
}

#[test]
fn an_edit_that_cannot_be_stored_is_kept_and_goes_on_by_the_advised_command() {
    let faults = [
        (appending("oops"), "\"oops\" needs a label"),
        ("exit 3".into(), "the editor"),
        ("\"$0\" dict add pets qwertle --db 'my words.db'".into(), "was changed while"),
    ];
    for (fault, message) in faults {
        let home = Home::new().with("WORDYARD_DB", "other.db");
        let has = |word| !home.json(&format!("dict search {word} --db 'my words.db'")).is_empty();
        let script = format!("{}; {fault}", appending("word: zyzzyva"));
        let error = with_editor(&home, &script, "dict edit pets --db 'my words.db'").failed(1, &[message]);
        let was_changed = message == "was changed while";
        assert_eq!((has("zyzzyva"), has("qwertle")), (false, was_changed));

        let mend = "grep -v oops \"$2\" > rest; cat rest > \"$2\"";
        let resumed = with_editor(&home, mend, advised_command(&error[error.find("error:").unwrap()..]));
        assert!(resumed.code == Some(0) && has("zyzzyva"), "{}", resumed.stderr);
        assert_eq!(resumed.stderr.contains("did not begin from"), was_changed);
        if was_changed {
            with_editor(&home, "true", advised_command(&resumed.stderr)).succeeded();
            assert!(has("qwertle"));
        }
    }
}

#[test]
fn renaming_keeps_the_drill_and_overwrites_nothing() {
    let home = Home::new();
    home.ok("dict add pond newt --clue 'An amphibian'");
    home.ok("dict add lake pike");
    home.feed("scramble play --drill --theme pond", "newt\n").succeeded();
    let progress = home.json("dict progress pond");
    assert_eq!(progress[0]["asked"], 1);

    for taken in ["Lake", "pets", "pond"] {
        home.run(&format!("dict rename pond {taken}")).failed(1, &["already"]);
    }
    home.run("dict rename pets mine").failed(1, &["is built in"]);
    assert_eq!(home.json("dict rename pond 'Week 3'"), [json!({"old": "pond", "new": "week-3"})]);
    assert_eq!(home.json("dict progress week-3"), progress);
    assert!(home.ok("scramble play --drill").contains("Nothing is due"));
    assert_eq!(home.json("search generate --theme week-3")[0]["title"], "Week 3");
    home.run("dict export pond").failed(1, &["no theme"]);
}

#[test]
fn a_search_covers_the_themes_in_use_and_has_two_wildcards() {
    let home = Home::new();
    assert!(found(&home, "H?ND").contains(&"german-animals/der Hund".into()));
    assert!(home.files().is_empty());
    for word in ["zq_x", "zq%y", "zqax"] {
        home.ok(&format!("dict add pets {word}"));
    }
    assert_eq!(found(&home, "zq_*"), ["pets/zq_x"]);
    assert_eq!(found(&home, "zq%*"), ["pets/zq%y"]);
    assert_eq!(found(&home, "zq?x"), ["pets/zq_x", "pets/zqax"]);
    assert_eq!(found(&home, "hamster").iter().filter(|it| *it == "pets/hamster").count(), 1);
}

#[test]
fn an_editors_messages_stay_out_of_json_diagnostics() {
    let run =
        with_editor(&Home::new(), "echo one; echo two >&2; exit 1", "dict edit pets --diagnostics json");
    let error = run.failed(1, &["editor_failed", "--resume"]);
    assert!(error.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()), "{error}");
}

#[test]
fn a_copy_of_a_festival_keeps_to_its_dates() {
    let home = Home::new();
    home.ok("dict add christmas zyzzyva");
    let puzzles =
        home.json("search generate --theme pets --theme christmas --from 2027-06-01 --count 4 --seed 1");
    assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["title"].clone())), ["Pets"; 4]);
}
