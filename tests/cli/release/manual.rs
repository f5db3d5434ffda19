use std::path::PathBuf;

use super::{files_in, project};
use crate::support::Home;

fn pages() -> Vec<(PathBuf, String)> {
    let files =
        files_in(&project("man"), "md").into_iter().chain([project("README.md"), project("data/README.md")]);
    files.map(|file| (file.clone(), std::fs::read_to_string(file).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

/// The cells that hold nothing but one piece of code.
fn commands_in_tables(page: &str) -> impl Iterator<Item = &str> {
    let cells = page.lines().filter(|line| line.starts_with('|')).flat_map(|row| row.split('|'));
    let code = cells.filter_map(|cell| cell.trim().strip_prefix('`')?.strip_suffix('`'));
    code.filter(|code| !code.contains('`'))
}

#[test]
fn the_documented_commands_work() {
    let mut count = 0;
    for (_, page) in pages() {
        let home = Home::new();
        // A block that begins as "text sevens.txt" is a file that the commands read.
        for block in page.split("```text ").skip(1).filter_map(|rest| rest.split("```").next()) {
            let (name, content) = block.split_once('\n').unwrap();
            home.write(name, content);
        }
        for line in blocks(&page, "sh").flat_map(str::lines).chain(commands_in_tables(&page)) {
            if let Some(arguments) = line.strip_prefix("wordyard ").or(line.strip_prefix("cargo run -- ")) {
                home.ok(arguments);
                count += 1;
            }
        }
    }
    assert!(count > 40);
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    for (file, page) in pages() {
        let targets = page
            .split("](")
            .skip(1)
            .chain(page.split("src=\"").skip(1))
            .filter_map(|rest| rest.split([')', '"']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (path, heading) = target.split_once('#').unwrap_or((target, ""));
            let linked = if path.is_empty() { file.clone() } else { file.with_file_name(path) };
            let has_heading = || {
                let anchor =
                    |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
                std::fs::read_to_string(&linked)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                linked.exists() && (heading.is_empty() || has_heading()),
                "{} links to {target}",
                file.display()
            );
        }
    }
}

#[test]
fn the_example_puzzle_file_is_valid() {
    let page = std::fs::read_to_string(project("man/formats.md")).unwrap();
    assert!(
        Home::new()
            .feed("search check -", blocks(&page, "json").next().unwrap())
            .succeeded()
            .contains("found once")
    );
}

#[test]
fn the_version_names_the_generator_and_the_formats() {
    let (home, version) = (Home::new(), Home::new().ok("--version"));
    let puzzle = home.json("search generate").remove(0);
    assert!(version.contains(&format!(
        "generator {}, puzzle format {}, database format",
        puzzle["generator"], puzzle["format"]
    )));
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn the_library_makes_the_same_puzzles_as_the_program() {
    let request = wordyard::WordSearch::from_theme("animals")
        .unwrap()
        .seed("5")
        .size(13, 12)
        .difficulty(wordyard::Difficulty::Hard);
    let made =
        String::from_iter(request.batch(3).unwrap().map(|puzzle| puzzle.unwrap().to_json().unwrap() + "\n"));
    assert_eq!(
        made,
        Home::new().ok(
            "search generate --theme animals --seed 5 --size 13x12 --difficulty hard --count 3 --format json"
        )
    );
    assert!(request.size(0, 5).generate().unwrap_err().to_string().contains("from 1 to"));
}
