//! Joins source files into one text.
//!
//! The modules then share one scope, so their imports are left out, and no two may declare the same name.
//! Comments and indentation are left out too, line by line, so a string in a module must not span lines.

pub struct Source {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of their order names the modules"))]
    pub path: &'static str,
    pub text: &'static str,
}

pub fn joined<'a>(sources: impl Iterator<Item = &'a Source>) -> String {
    let mut text = String::new();
    // What ends the comment or the import that is being left out.
    let mut awaited: Option<&str> = None;
    for line in sources.flat_map(|source| source.text.lines()).map(str::trim) {
        if awaited.is_none() {
            awaited = end_of_omission(line);
        }
        match awaited {
            Some(end) if line.ends_with(end) => awaited = None,
            Some(_) => {}
            None => {
                text.push_str(line);
                text.push('\n');
            }
        }
    }
    text
}

/// If a line starts something that is left out, what the last line of that ends with.
fn end_of_omission(line: &str) -> Option<&'static str> {
    let has_code_after_comment = line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty());
    if line.is_empty() || line.starts_with("//") {
        Some("")
    } else if line.starts_with("import ") {
        Some(";")
    } else if line.starts_with("/*") && !has_code_after_comment {
        Some("*/")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_imports_comments_and_indentation_are_left_out() {
        let text = "// Why.\nimport {\n  a,\n} from \"./a.js\";\n\n/**\n * What.\n */\nfunction b() {\r\n  \
                    /** @type {A} */ (a).go();\n  /** One line. */\n}\n* { margin: 0 }";
        let source = Source { path: "b.js", text };
        assert_eq!(
            joined([source].iter()),
            "function b() {\n/** @type {A} */ (a).go();\n}\n* { margin: 0 }\n"
        );
    }
}
