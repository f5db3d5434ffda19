//! Joins a JavaScript module and all that it imports into one script.
//!
//! Each module becomes a block, so it keeps its own scope, and leaves its exports in a numbered variable:
//!
//! ```text
//! import { fill } from "./dom.js";        let $1; { const { fill } = $2;
//! export function show() {}               function show() {}
//!                                         $1 = { show }; }
//! ```
//!
//! Modules may import only by name, export only functions, classes and constants, and form no circle.

use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, File};

/// The script that runs the modules at these paths, in turn.
pub fn script(sources: &Dir, modules: &[String]) -> String {
    let mut bundle = Bundle { sources, paths: Vec::new(), script: String::new() };
    for path in modules {
        bundle.add(path.into());
    }
    bundle.script
}

struct Bundle<'a> {
    sources: &'a Dir<'a>,
    /// A module's number is its place here.
    paths: Vec<PathBuf>,
    script: String,
}

impl Bundle<'_> {
    /// Adds a module after those that it imports, unless it is there already, and gives its number.
    fn add(&mut self, path: PathBuf) -> usize {
        if let Some(number) = self.paths.iter().position(|known| *known == path) {
            return number;
        }
        let number = self.paths.len();
        self.paths.push(path.clone());
        // The type check of the modules finds an import of a file that is missing.
        let mut rest = self.sources.get_file(&path).and_then(File::contents_utf8).unwrap_or_default();
        let (mut body, mut exports) = (String::new(), Vec::new());
        while !rest.is_empty() {
            if let Some((names, relative, after)) = import_at(rest) {
                let imported = self.add(resolve(&path, relative));
                body += &format!("const {} = ${imported};", names.replace(" as ", ": "));
                rest = after;
                continue;
            }
            let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
            let declaration = line.strip_prefix("export ");
            exports.extend(declaration.and_then(declared_name));
            body.extend([declaration.unwrap_or(line), "\n"]);
            rest = after;
        }
        self.script += &format!("let ${number}; {{ {body} ${number} = {{ {} }} }}\n", exports.join(", "));
        number
    }
}

/// If the text starts with an import: its names in their braces, its path, and the text after it.
fn import_at(text: &str) -> Option<(&str, &str, &str)> {
    let (names, rest) = text.strip_prefix("import ")?.split_once(" from \"")?;
    let (path, after) = rest.split_once("\";")?;
    Some((names, path, after))
}

fn declared_name(declaration: &str) -> Option<&str> {
    declaration.split([' ', '(']).find(|word| !["async", "function", "class", "const"].contains(word))
}

fn resolve(importer: &Path, relative: &str) -> PathBuf {
    let mut path = importer.parent().map(Path::to_owned).unwrap_or_default();
    for component in Path::new(relative).components() {
        match component {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    #[test]
    fn each_module_comes_once_in_a_scope_of_its_own_after_those_that_it_imports() {
        let files = [
            (
                "a/main.js",
                "import {\n  x as y,\n} from \"../b.js\";\nimport { f } from \"./c.js\";\nconst own = 0;",
            ),
            ("b.js", "const own = 1;\r\nexport const x = own;\r\n"),
            ("a/c.js", "import { x } from \"../b.js\";\nexport async function f() {}\n"),
            ("unused.js", "export class Unused {}\n"),
        ];
        let entries = files.map(|(path, text)| DirEntry::File(File::new(path, text.as_bytes())));
        let script = script(&Dir::new("", &entries), &["a/main.js".into(), "b.js".into()]);
        let expected = [
            "let $1;{const own=1;const x=own;$1={x}}",
            "let $2;{const{x}=$1;async function f(){}$2={f}}",
            "let $0;{const{x:y,}=$1;const{f}=$2;const own=0;$0={}}",
        ];
        assert_eq!(minifier::js::minify(&script).unwrap().to_string(), expected.concat());
    }
}
