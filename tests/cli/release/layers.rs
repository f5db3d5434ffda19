//! The rules of `man/design.md` on what may use what. Each check is first shown a fault, to prove that it sees one.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::project;
use super::source::{ItemPath, Module, Source};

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

fn level(layers: &[String], module: &ItemPath) -> usize {
    let position = layers.iter().position(|layer| *layer == module[0]);
    position.unwrap_or_else(|| panic!("{} is not in the diagram", module[0]))
}

fn sample(files: &[(&str, &str)]) -> Source {
    Source::new(files.iter().map(|(name, text)| Module::parse(name, text)))
}

fn upward_imports(source: &Source) -> Vec<String> {
    let (layers, _) = layers();
    let upward = source.uses().filter(|(user, used)| level(&layers, used) < level(&layers, user));
    upward.map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect()
}

#[test]
fn a_module_imports_only_from_the_layers_below_it() {
    let faulty = sample(&[("store", ""), ("random", ""), ("words", "use crate::{random::A, store::B};")]);
    assert_eq!(upward_imports(&faulty), ["words uses store"]);
    assert_eq!(upward_imports(&Source::of_crate()), [""; 0]);
}

/// Whether a path reaches a file, terminal, network, thread, clock or entropy.
fn has_effect(path: &ItemPath) -> bool {
    const STANDARD_MODULES: [&str; 9] = ["env", "fs", "io", "net", "os", "path", "process", "thread", "time"];
    const NAMES: [&str; 11] = [
        "Instant",
        "SysRng",
        "SystemTime",
        "TimeZone",
        "Timestamp",
        "Zoned",
        "dbg",
        "eprint",
        "eprintln",
        "print",
        "println",
    ];
    match path.as_slice() {
        [.., last] if last == "Duration" => false,
        [first, _, ..] if first == "anyhow" || first == "clap" => true,
        [first, second, ..] if first == "std" => STANDARD_MODULES.contains(&second.as_str()),
        _ => path.iter().any(|part| NAMES.contains(&part.as_str())),
    }
}

#[test]
fn the_core_does_no_input_or_output() {
    let effects =
        |module: &Module| Vec::from_iter(module.paths.iter().filter(|path| has_effect(path)).cloned());
    for faulty in ["use std::{fmt, fs};", "fn f() { println!() }", "use std::time::{Duration, Instant};"] {
        assert_eq!(effects(&Module::parse("words", faulty)).len(), 1, "{faulty}");
    }
    let (layers, above_the_line) = layers();
    for module in Source::of_crate().modules().filter(|it| level(&layers, &it.name) >= above_the_line) {
        assert_eq!(effects(module), [[""; 0]; 0], "in {}", module.name.join("::"));
    }
}

/// The imports that are part of a circle among the files and folders of one folder. A folder's `mod.rs` is left
/// out, since it both drives its files and holds what they share.
fn circular_imports(source: &Source) -> BTreeSet<String> {
    let mut graph: BTreeMap<&[String], BTreeSet<&[String]>> = BTreeMap::new();
    for (user, used) in source.uses() {
        if let Some(fork) = user.iter().zip(used).position(|(one, other)| one != other) {
            graph.entry(&user[..=fork]).or_default().insert(&used[..=fork]);
        }
    }
    let reaches = |from: &[String], goal: &[String]| {
        let mut seen = HashSet::new();
        let mut waiting = Vec::from_iter(graph.get(from).into_iter().flatten());
        while let Some(&next) = waiting.pop() {
            if seen.insert(next) {
                waiting.extend(graph.get(next).into_iter().flatten());
            }
        }
        seen.contains(goal)
    };
    let imports = graph.iter().flat_map(|(user, all)| all.iter().map(move |used| (user, used)));
    let circular = imports.filter(|(user, used)| reaches(used, user));
    circular.map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect()
}

#[test]
fn imports_make_no_circle() {
    let faulty = sample(&[
        ("a/mod", "pub use one::One;"),
        ("a/one", "use super::two::Two;"),
        ("a/two", "fn f() { crate::a::One::new() }"),
        ("a/three", "use super::One;"),
    ]);
    assert_eq!(Vec::from_iter(circular_imports(&faulty)), ["a::one uses a::two", "a::two uses a::one"]);
    assert_eq!(circular_imports(&Source::of_crate()), BTreeSet::new());
}

#[test]
fn only_the_command_line_knows_the_flags() {
    let completions = std::fs::read_to_string(project("man/completions/wordyard.bash")).unwrap();
    let flags: HashSet<&str> =
        words_with_hyphens(&completions).filter(|word| word.starts_with("--")).collect();
    assert!(flags.contains("--theme"));
    for module in Source::of_crate().modules().filter(|module| module.name[0] != "cli") {
        for line in module.text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let names_flag = words_with_hyphens(line).any(|word| word.len() > 2 && flags.contains(word));
            assert!(!names_flag && !line.contains("clap::"), "{}: {line}", module.name.join("::"));
        }
    }
}

fn words_with_hyphens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_lowercase() && c != '-')
}
