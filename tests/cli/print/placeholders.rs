//! `{n}`, `{id}`, `{theme}` and `{name}`, in titles and the names of files.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::Home;

fn files_ending(home: &Home, ending: &str) -> Vec<String> {
    let mut files = Vec::from_iter(home.files().into_iter().filter(|file| file.ends_with(ending)));
    files.sort();
    files
}

/// A web page, followed by the data that it holds in Base64.
fn decoded(page: &str) -> String {
    let data = page.split(['<', '>']).filter_map(|text| BASE64_STANDARD.decode(text).ok());
    data.fold(page.to_owned(), |text, bytes| text + &String::from_utf8_lossy(&bytes))
}

#[test]
fn a_pupils_file_holds_no_other_name() {
    for command in
        ["search generate cat dog", "scramble generate lemon", "search print p.json", "scramble print s.json"]
    {
        let home = Home::new();
        home.write("class.csv", "Ada Finch\nBen Otter\n");
        home.ok("search generate cat dog --count 2 -o p.json");
        home.ok("scramble generate lemon --count 2 -o s.json");
        home.ok(&format!(
            "{command} --names class.csv --title 'For {{name}}' --per-page 2 -o 'hw-{{name}}.html' --key-file '{{name}}.svg'"
        ));
        for (own, other) in [("Ada Finch", "Ben Otter"), ("Ben Otter", "Ada Finch")] {
            for text in [decoded(&home.read(&format!("hw-{own}.html"))), home.read(&format!("{own}.svg"))] {
                assert!(text.contains(&format!("For {own}")) && !text.contains(other), "{command}");
            }
        }
    }
}

#[test]
fn one_page_for_a_class_is_told_of_with_an_offer_that_works() {
    let home = Home::new();
    home.write("class.csv", "Ada\nBen\n");
    let command = "search generate cat dog --names class.csv";
    let stderr = home.run(&format!("{command} -o class.html")).stderr;
    let offer = stderr.lines().find_map(|line| line.split_once("each pupil, use ")).unwrap().1;
    assert!(!home.run(&format!("{command} {offer}")).stderr.contains("other pupils"));
    assert_eq!(files_ending(&home, ".html"), ["class-Ada.html", "class-Ben.html", "class.html"]);
}

#[test]
fn any_name_makes_a_safe_file_of_its_own() {
    let home = Home::new();
    let long = "ж".repeat(100);
    home.write(
        "class.csv",
        format!("Name\nAda\nADA\nAda-2\nAda\n../Ben\nCy\\D?\nCon\nEve F.\n{{n}}\n{long}\n"),
    );
    home.ok("search generate cat --names class.csv -o '{name}.txt'");
    let cut = format!("{}.txt", "ж".repeat(45));
    let expected = [
        "ADA-2.txt",
        "Ada-2-2.txt",
        "Ada-3.txt",
        "Ada.txt",
        "Con_.txt",
        "Cy_D_.txt",
        "Eve F.txt",
        "_Ben.txt",
        "{n}.txt",
        &cut,
    ];
    assert_eq!(files_ending(&home, ".txt"), expected);
    assert!(home.read("ADA-2.txt").contains("Name: ADA"));
}

#[test]
fn a_puzzle_and_a_key_never_take_the_same_file() {
    let home = Home::new();
    home.write("class.csv", "Ada\nkeys\n");
    for files in ["-o '{name}.txt' --key-file keys.txt", "-o 'p{n}.txt' --key-file p2.txt"] {
        home.run(&format!("search generate cat --names class.csv {files}")).failed(2, &["same file"]);
    }
    assert!(files_ending(&home, ".txt").is_empty());
}

#[test]
fn each_theme_has_a_file_and_each_puzzle_its_title() {
    let home = Home::new();
    home.ok("search generate --theme pets --theme ocean --count 4 --title '{{{theme}}} {n}: {id}' -o '{theme}.json'");
    for (theme, numbers) in [("Pets", [1, 3]), ("Ocean", [2, 4])] {
        let puzzles = home.json(&format!("search print {theme}.json"));
        assert_eq!(puzzles.len(), 2);
        for (puzzle, number) in puzzles.iter().zip(numbers) {
            assert_eq!(puzzle["title"], format!("{{{theme}}} {number}: {}", puzzle["id"].as_str().unwrap()));
        }
    }
}

#[test]
fn a_saved_puzzle_has_its_title_unless_that_names_a_pupil() {
    let home = Home::new();
    home.write("class.csv", "Ada\n");
    assert!(
        home.ok("search generate --theme pets --names class.csv --title 'For {name}' --save")
            .contains("For Ada")
    );
    home.ok("search generate --theme ocean --title 'Week {n}' --save");
    let saved = home.ok("search list");
    assert!(saved.contains("Pets") && saved.contains("Week 1") && !saved.contains("Ada"), "{saved}");
}

#[test]
fn a_placeholder_with_no_value_is_refused() {
    let home = Home::new();
    for option in ["-o", "--key-file", "--title"] {
        for command in
            ["search generate cat", "scramble generate lemon", "search book --theme pets --format json"]
        {
            home.run(&format!("{command} {option} '{{pupil}}.txt'")).failed(2, &["{pupil}", "{name}"]);
        }
        home.run(&format!("search generate cat {option} '{{name}}.txt'")).failed(2, &["--names"]);
        home.run(&format!("search book --theme pets {option} '{{theme}}.txt'")).failed(2, &["book"]);
    }
    home.run("search generate cat -o '{id}/a.txt'").failed(2, &["{id}", "folder"]);
    assert!(files_ending(&home, ".txt").is_empty());
    home.ok("search book --theme pets --count 1 --title '{{n}}' -o '{{n}}.svg'");
    assert!(home.read("{n}.svg").contains(">{n}<"));
}

#[test]
fn the_command_for_the_answers_keeps_them_out_of_files_that_are_handed_out() {
    for (output, handed_out) in [("'hw-{name}.txt'", "hw-Ada.txt"), ("hw.html", "hw.html")] {
        let home = Home::new();
        home.write("class.txt", "Ada\nBen\n");
        let run = home.run(&format!("search generate cat dog --names class.txt -o {output}"));
        let before = home.read(handed_out);
        let (_, command) = run.stderr.split_once("For the answers, run: wordyard ").unwrap();
        home.ok(command.lines().next().unwrap());
        assert_eq!(home.read(handed_out), before);
        assert!(home.files().contains(&format!("answers-{handed_out}")), "{:?}", home.files());
    }
}
