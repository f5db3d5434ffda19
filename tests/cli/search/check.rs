//! `search check`, on puzzle files and on grids from elsewhere.

use serde_json::{Value, json};

use super::{CLASSROOM, judge};
use crate::support::{Home, Run};

fn check(grid: &str, words: &str, options: &str) -> Run {
    let home = Home::new();
    home.write("words.txt", words);
    home.write("block.txt", "tab\n");
    home.feed(&format!("search check - --words-file words.txt {options}"), grid)
}

fn report(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

#[test]
fn cat_is_there_twice_and_dog_is_missing() {
    let run = check("CAT\nXAX\nTXT\n", "cat\ndog\n", "--format json");
    let place = |direction| json!({"row": 1, "col": 1, "direction": direction, "length": 3});
    let words = json!([{"text": "cat", "places": [place("E"), place("SE")]}, {"text": "dog", "places": []}]);
    assert_eq!(report(&run), json!({"words": words, "blocked": []}));
    run.failed(1, &[]);

    let run = check("CAT\nXAX\nTXT\n", "cat\ndog\n", "");
    for phrase in ["repeated 2 times", "row 1, column 1, E; row 1, column 1, SE", "missing"] {
        assert!(run.stdout.contains(phrase), "{}", run.stdout);
    }
    run.failed(1, &[]);
}

#[test]
fn a_grid_is_read_however_it_was_typed_or_pasted() {
    let grids = [
        "CAT\nXYO\nZQP",
        "c a t\nx y o\nz q p\n",
        "\u{FEFF}C\tA\tT\r\nX\tY\tO\r\nZ\tQ\tP\r\n",
        "\"C\",\"A\",\"T\"\n\"X\",\"Y\",\"O\"\n\"Z\",\"Q\",\"P\"\n",
        "Pets\n\n  C A T\n\n  X Y O\n\n  Z Q P\n\ncat top\n",
        "| C | A | T |\n|---|---|---|\n| X | Y | O |\n| Z | Q | P |\n",
        "C A T\n. Y O\n. . P\n",
        "C,A,T\n,Y,O\n,,P\n",
        "C A T\n  Y O\n    P\n",
    ];
    for grid in grids {
        let run = check(grid, "cat\ntop\n", "--format json");
        let expected = json!([{"row": 1, "col": 3, "direction": "S", "length": 3}]);
        assert_eq!(report(&run)["words"][1]["places"], expected, "{grid}");
        run.succeeded();
    }
}

#[test]
fn a_ragged_or_absent_grid_is_refused() {
    check("CAT\nXY\nZQP\n", "cat\n", "").failed(1, &["line 2 has 2 letters"]);
    check("\n", "cat\n", "").failed(1, &["no grid"]);
    Home::new().feed("search check -", "CAT\nXYZ\n").failed(2, &["--words-file"]);
}

#[test]
fn a_blocked_word_counts_unless_it_lies_inside_a_listed_one() {
    let run = check("BATH\nXYZQ\n", "xyz\n", "--block block.txt --format json");
    assert_eq!(report(&run)["blocked"][0]["text"], "TAB");
    run.failed(1, &[]);
    check("BATH\nXYZQ\n", "bath\n", "--block block.txt").succeeded();
    let rude = judge::blocked_words("en").remove(0);
    let run = check(&format!("{rude}QZ\n"), "qz\n", "");
    assert!(run.stdout.contains("blocked word"), "{}", run.stdout);
}

#[test]
fn a_word_found_only_inside_another_is_missing() {
    let run = check("RAINBOW\n", "rain\nrainbow\n", "--format json");
    assert_eq!(report(&run)["words"][0], json!({"text": "rain", "places": [], "inside": "rainbow"}));
    assert!(check("RAINBOW\n", "rain\nrainbow\n", "").stdout.contains("only inside rainbow"));
}

#[test]
fn a_shape_is_read_with_nothing_between_its_letters() {
    let shapes = [
        ("..c..\n.dao.\nmxtge\n.hen.\n..z..\n", "5x5"),
        ("  c\n dao\nmxtge\n hen\n  z\n", "5x5"),
        ("Pets\n\n qz zq\nzcatzqz\n henqz\n  zqz\n   q\n", "7x5"),
        (" cat\nzq qz\nq   q\nzhenz\n qzq\n", "5x5"),
    ];
    for (grid, size) in shapes {
        let run = check(grid, "cat\nhen\n", "");
        assert!(run.stderr.contains(size), "{grid}{}", run.stderr);
        run.succeeded();
    }
}

#[test]
fn a_dutch_ij_may_have_one_cell_or_two() {
    for (grid, size) in [("vaartn\nrijstw\nmelkzu\n", "6x3"), ("vaart\nrijstw\nmelkz\n", "5x3")] {
        let run = check(grid, "rijst\nmelk\n", "--language nl");
        assert!(run.stderr.contains(size), "{}", run.stderr);
        run.succeeded();
    }
}

#[test]
fn a_title_or_a_word_as_wide_as_the_grid_is_not_one_of_its_rows() {
    let grid = "APPLE\nPEARX\nFIGMN\nLEMON\n";
    for text in [
        format!("{grid}\nAPPLE\nPEAR\nFIG\n"),
        format!("{grid}\nAPPLE\nLEMON\n"),
        format!("FRUIT\n\n{grid}\nPEAR\nFIG\n"),
        format!("PEAR\nAPPLE\n\n{grid}"),
        "APPLE\nPEARX\n\nFIGMN\nLEMON\n\nPEAR\nFIG\n".to_owned(),
    ] {
        let run = Home::new().feed("search check -", text.as_str());
        assert!(run.stderr.contains("5x4"), "{text}{}", run.stderr);
        run.succeeded();
    }
}

#[test]
fn whatever_is_generated_passes_in_every_format() {
    let home = Home::new();
    home.write("words.txt", format!("{CLASSROOM}ten\nnet\nlevel\n"));
    for options in
        ["--size 12 --difficulty hard", "--shape heart --lowercase", "--shape donut", "--shape fish"]
    {
        for file in ["puzzle.json", "puzzle.txt", "puzzle.csv"] {
            home.ok(&format!("search generate --words-file words.txt {options} --seed 1 -o {file}"));
            let run = home.run(&format!("search check {file} --words-file words.txt"));
            assert_eq!(run.code, Some(0), "{options} {file}\n{}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn a_file_gets_a_report_for_each_puzzle_and_a_changed_one_fails() {
    let home = Home::new();
    let mut puzzles = home.json("search generate cat dog --count 3 --seed 1");
    puzzles[1]["id"] = "0000-0000-00".into();
    home.write("all.json", String::from_iter(puzzles.iter().map(|puzzle| format!("{puzzle}\n"))));
    let run = home.run("search check all.json --format json");
    assert_eq!(Vec::from_iter(run.stdout.lines().map(|line| line.contains("damage"))), [false, true, false]);
    run.failed(1, &["1 of 3"]);
}

/// Writes a puzzle of the one word "zoom" above another row, with the ID that its content gives.
fn write_with_second_row(home: &Home, row: &str) {
    let mut puzzle = home.json("search generate zoom --size 4x2 --directions E --seed 1").remove(0);
    let cells = |row: &str| Vec::from_iter(row.chars().map(String::from));
    puzzle["grid"] = json!([cells("ZOOM"), cells(row)]);
    puzzle["words"][0]["row"] = json!(1);
    home.write("puzzle.json", puzzle.to_string());
    let refusal = home.run("search print puzzle.json").stderr;
    puzzle["id"] = json!(refusal.split_once("answers give ").unwrap().1[..12]);
    home.write("puzzle.json", puzzle.to_string());
}

#[test]
fn a_file_with_a_word_twice_is_refused_by_every_command() {
    let home = Home::new();
    write_with_second_row(&home, "ZOOM");
    for command in ["search print", "search play", "scores publish"] {
        home.run(&format!("{command} puzzle.json")).failed(1, &["2 times"]);
    }
}

#[test]
fn a_file_with_a_blocked_word_opens_but_is_not_published() {
    let home = Home::new();
    let rude = judge::blocked_words("en").into_iter().find(|word| word.len() == 4).unwrap();
    write_with_second_row(&home, &rude);
    home.ok("search print puzzle.json");
    home.run("scores publish puzzle.json").failed(1, &["blocked word"]);
}
