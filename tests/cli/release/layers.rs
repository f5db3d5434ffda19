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

#[test]
fn imports_run_one_way_and_the_core_does_no_input_or_output() {
    let (layers, impure) = layers();
    let level = |name: &str| {
        layers
            .iter()
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("{name} is not in the diagram"))
    };
    for file in files_in(&project("src"), "rs") {
        let module = file
            .strip_prefix(project("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if module == "lib" || module == "main" {
            continue;
        }
        let code = std::fs::read_to_string(&file).unwrap();
        for used in
            code.split("crate::").skip(1).map(|path| path.split(|c: char| !c.is_alphabetic()).next().unwrap())
        {
            assert!(level(used) >= level(module), "{} imports {used}", file.display());
        }
        let has_effects = ["std::fs", "std::io", "std::net", "std::env", "Instant", "SystemTime"]
            .iter()
            .any(|it| code.contains(it));
        assert!(level(module) < impure || !has_effects, "{} does input or output", file.display());
    }
}
