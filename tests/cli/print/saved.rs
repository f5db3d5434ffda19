use std::collections::HashSet;

use serde_json::{Value, json};

use super::pages::{Pdf, string};
use crate::support::Home;

const GENERATE: &str =
    "search generate niño 'ice cream' cat --secret-word hen --shape heart --title Mix --seed 1";

#[test]
fn a_saved_puzzle_prints_again_the_same_in_every_format() {
    let home = Home::new();
    let puzzle = &home.json(&format!("{GENERATE} --save"))[0];
    home.write("puzzle.json", puzzle.to_string());
    let id = string(&puzzle["id"]);
    for name in [id, &id.to_lowercase(), "puzzle.json"] {
        for format in ["text", "json", "csv", "svg"] {
            let options = format!("--key --format {format}");
            assert_eq!(
                home.ok(&format!("search print {name} {options}")),
                home.ok(&format!("{GENERATE} {options}"))
            );
        }
    }
    assert!(Pdf::made_by(&home, &format!("search print {id}")).0 == Pdf::made_by(&home, GENERATE).0);
}

#[test]
fn the_list_shows_each_saved_puzzle_once() {
    let home = Home::new();
    let command = "search generate cat dog --size 6 --count 2 --title =Pets --seed 1 --save";
    let puzzles = home.json(command);
    home.ok(command);
    let listed = home.json("search list");
    let ids = |items: &[Value]| HashSet::<_>::from_iter(items.iter().map(|item| item["id"].clone()));
    assert_eq!((listed.len(), ids(&listed)), (2, ids(&puzzles)));
    let table = home.ok("search list");
    assert!(
        table.starts_with("ID") && table.lines().skip(1).all(|row| row.contains("=Pets  medium      6x6")),
        "{table}"
    );
    let csv = home.ok("search list --format csv");
    assert!(
        csv.starts_with("id,title,difficulty,size,words,saved,kind\n")
            && csv.contains(",'=Pets,medium,6x6,2,"),
        "{csv}"
    );
}

#[test]
fn looking_for_saved_puzzles_creates_nothing() {
    let home = Home::new();
    assert!(home.run("search list").stderr.contains("--save"));
    home.run("search print 7K3M-Q9TB-X2").failed(1, &["7K3M-Q9TB-X2", "search list"]);
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn a_failed_run_saves_nothing() {
    let home = Home::new();
    home.run("search generate cat --title 猫 --save -o out.pdf").failed(1, &["--font"]);
    assert_eq!(home.ok("search list --format json"), "");
}

#[test]
fn puzzle_files_are_read_as_other_tools_rewrite_them() {
    let (home, command) = (Home::new(), "search generate cat dog --count 2 --seed 1");
    let (puzzles, lines) = (home.json(command), home.ok(&format!("{command} --format json")));
    let utf16 = "\u{FEFF}".encode_utf16().chain(lines.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for content in [
        format!("\u{FEFF}{}", lines.replace('\n', "\r\n")).into_bytes(),
        utf16,
        format!("{:#}\n{:#}", puzzles[0], puzzles[1]).into_bytes(),
        format!("{:#}", json!(puzzles)).into_bytes(),
        home.ok(&format!("{command} --lowercase --format json")).into_bytes(),
    ] {
        assert_eq!(home.feed("search print -", content).succeeded(), home.ok(command));
    }
}

#[test]
fn several_files_print_together_under_a_new_title() {
    let home = Home::new();
    home.ok("search generate cat dog --count 2 -o two.json");
    home.ok("search generate owl -o one.json");
    assert_eq!(Pdf::made_by(&home, "search print two.json one.json --key").pages(), 6);
    home.ok("search print two.json one.json --title Quiz -o 'sheet-{n}.txt'");
    assert!(home.read("sheet-3.txt").starts_with("Quiz\n") && home.read("sheet-3.txt").contains("owl"));
}

#[test]
fn a_damaged_puzzle_is_refused_with_the_reason_before_anything_is_printed() {
    let home = Home::new();
    let sound = home.json("search generate cat dog --size 6 --seed 1").remove(0);
    let changed = |pointer: &str, value: Value| {
        let mut puzzle = sound.clone();
        *puzzle.pointer_mut(pointer).unwrap() = value;
        puzzle.to_string()
    };
    let cases = [
        (sound.to_string()[..100].to_owned(), "damaged"),
        ("cat, dog".to_owned(), "damaged"),
        (changed("/words/0/text", json!("cow")), "key does not match its grid"),
        (changed("/words/0/row", json!(0)), "key does not match its grid"),
        (changed("/words/0/col", json!(u64::MAX)), "key does not match its grid"),
        (changed("/words/0/length", json!(u64::MAX)), "key does not match its grid"),
        (changed("/words", json!([])), "0 words"),
        (changed("/width", json!(7)), "7 cells wide"),
        (changed("/grid/0/0", json!("AB")), "not one letter"),
        (changed("/grid/0", json!([])), "damaged"),
        (changed("/id", json!("7K3M-Q9TB-X2")), "changed or damaged"),
        (changed("/message", json!({"text": "Hi", "answer": "HI"})), "do not spell its message"),
        (changed("/format", json!(99)), "newer release"),
        (changed("/kind", json!("maze")), "its kind is \"maze\""),
        (home.ok("scramble generate lemon --format json"), "not a word search"),
    ];
    for (damaged, reason) in cases {
        home.write("puzzles.json", format!("{sound}\n{damaged}"));
        let run = home.run("search print puzzles.json");
        assert_eq!(run.stdout, "");
        run.failed(1, &["puzzle 2 of puzzles.json", reason]);
    }
    home.feed("search print -", "").failed(1, &["no puzzles"]);
}

#[test]
fn a_closed_pipe_says_that_nothing_was_saved() {
    let home = Home::new();
    let mut command = home.command("search generate --seed 1 --count 5000 --save");
    let mut child =
        command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("nothing was saved")
    );
    assert_eq!(home.files(), [""; 0]);
}
