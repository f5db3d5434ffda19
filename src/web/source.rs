//! Joins source files into one text, small enough to mail.
//!
//! The modules then share one scope, so their imports and exports are left out, and no two may declare the same name.

pub struct Source {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of their order names the modules"))]
    pub path: &'static str,
    pub text: &'static str,
}

/// A text that cannot be minified still works as it is, and the test of a page's size tells of it.
pub fn script<'a>(modules: impl Iterator<Item = &'a Source>) -> String {
    let mut text = String::new();
    let mut is_in_import = false;
    for line in modules.flat_map(|module| module.text.lines()) {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else {
            text.push_str(line.strip_prefix("export ").unwrap_or(line));
            text.push('\n');
        }
    }
    minifier::js::minify(&text).map(|small| small.to_string()).unwrap_or(text)
}

pub fn style<'a>(sheets: impl Iterator<Item = &'a Source>) -> String {
    let text = String::from_iter(sheets.map(|sheet| sheet.text));
    minifier::css::minify(&text).map(|small| small.to_string()).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_exports_comments_and_layout_are_left_out() {
        let text = "// Why.\nimport {\n  a,\n} from \"./a.js\";\n\n/**\n * What.\n */\nexport function b() {\r\n  \
                    /** @type {A} */ (a).go(\"c // d\");\n}\n";
        assert_eq!(script([Source { path: "b.js", text }].iter()), "function b(){(a).go(\"c // d\");}");
    }
}
