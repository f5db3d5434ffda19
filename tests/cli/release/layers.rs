use std::collections::HashSet;
use std::path::PathBuf;

use super::{files_in, project};

/// The modules as the manual's diagram lists them, top first, and how many of them may do input and output.
fn layers() -> (Vec<String>, usize) {
    let design = std::fs::read_to_string(project("man/design.md")).unwrap();
    let diagram = design.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let names = |part: &str| {
        Vec::from_iter(
            part.lines()
                .filter_map(|line| line.split_once("  "))
                .flat_map(|(names, _)| names.split(", "))
                .map(String::from),
        )
    };
    (names(diagram), names(diagram.split("---").next().unwrap()).len())
}

/// Each source file outside `lib.rs` and `main.rs`, with its top module and its code up to any tests.
fn sources() -> Vec<(PathBuf, String, String)> {
    let mut sources = Vec::new();
    for file in files_in(&project("src"), "rs") {
        let top = file.strip_prefix(project("src")).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs").to_owned();
        let is_test = file.ends_with("tests.rs") || file.ends_with("testing.rs");
        if module != "lib" && module != "main" && !is_test {
            let text = std::fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            sources.push((file, module, code));
        }
    }
    sources
}

#[test]
fn imports_run_one_way_and_the_core_does_no_input_or_output() {
    const EFFECTS: [&str; 12] = [
        "TimeZone",
        "Timestamp",
        "Zoned",
        "std::fs",
        "std::io",
        "std::net",
        "std::env",
        "Instant",
        "SystemTime",
        "SysRng",
        "anyhow",
        "clap",
    ];
    let (layers, above_the_line) = layers();
    let level = |name: &str| {
        layers
            .iter()
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("{name} is not in the diagram"))
    };
    for (file, module, code) in sources() {
        for path in code.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(level(used) >= level(&module), "{} imports {used}", file.display());
        }
        if level(&module) >= above_the_line {
            for effect in EFFECTS {
                assert!(!code.contains(effect), "{} uses {effect}", file.display());
            }
        }
    }
}

#[test]
fn only_the_command_line_knows_the_flags() {
    let completions = std::fs::read_to_string(project("man/completions/wordyard.bash")).unwrap();
    let flags: HashSet<&str> =
        words_with_hyphens(&completions).filter(|word| word.starts_with("--")).collect();
    assert!(flags.contains("--theme"));
    for (file, _, code) in sources().into_iter().filter(|(_, module, _)| module != "cli") {
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let names_flag = words_with_hyphens(line).any(|word| word.len() > 2 && flags.contains(word));
            assert!(!names_flag && !line.contains("clap::"), "{}: {line}", file.display());
        }
    }
}

fn words_with_hyphens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_lowercase() && c != '-')
}
