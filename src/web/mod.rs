//! The front end for browsers. Its JavaScript modules and style sheets are compiled in, and joined into
//! one script and one style sheet, so that a page is a single document that requests nothing.

mod bundle;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};

/// A kind of puzzle that a file can hold. The file carries its script and styles only if it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleKind {
    /// Its module is `file/kinds/NAME.js`.
    pub name: &'static str,
    /// The sheets in `styles` that it needs besides the shared ones.
    styles: &'static [&'static str],
}

impl PuzzleKind {
    pub const SEARCH: Self = Self { name: "search", styles: &["grid"] };
    pub const SHEET: Self = Self { name: "sheet", styles: &["sheet"] };
    pub const WHEEL: Self = Self { name: "wheel", styles: &["wheel"] };
    pub const WINDING: Self = Self { name: "winding", styles: &["grid", "winding"] };
}

pub struct FrontEnd {
    pub script: String,
    pub style: String,
    /// A content security policy that lets only this script and this style apply.
    pub policy: String,
}

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

/// Their order matters: a later rule overrides an earlier one.
const SHARED_STYLES: &[&str] = &["base", "game", "tiles", "ending", "choices"];
const SERVER_STYLES: &[&str] = &["grid", "winding", "timed", "wheel", "server"];

impl FrontEnd {
    /// For a page that carries its own referee.
    pub fn of_file(kinds: &BTreeSet<PuzzleKind>) -> Arc<Self> {
        // A batch may be written as thousands of files.
        static MADE: Mutex<BTreeMap<BTreeSet<PuzzleKind>, Arc<FrontEnd>>> = Mutex::new(BTreeMap::new());
        let make = || {
            let of_kinds = kinds.iter().map(|kind| format!("file/kinds/{}.js", kind.name));
            let modules = Vec::from_iter(of_kinds.chain(["file/main.js".into()]));
            let styles = Vec::from_iter(kinds.iter().flat_map(|kind| kind.styles).copied());
            Arc::new(Self::new(&modules, &styles, "'none'"))
        };
        MADE.lock().unwrap_or_else(PoisonError::into_inner).entry(kinds.clone()).or_insert_with(make).clone()
    }

    /// For a page that plays on a server.
    pub fn of_server() -> &'static Self {
        static MADE: LazyLock<FrontEnd> =
            LazyLock::new(|| FrontEnd::new(&["server/main.js".into()], SERVER_STYLES, "'self'"));
        &MADE
    }

    /// `reachable` is what the script may send requests to.
    fn new(modules: &[String], own_styles: &[&str], reachable: &str) -> Self {
        let script = bundle::script(&SOURCES, modules);
        let mut taken = BTreeSet::new();
        let names = SHARED_STYLES.iter().chain(own_styles).filter(|name| taken.insert(**name));
        let sheets = names.filter_map(|name| SOURCES.get_file(format!("styles/{name}.css")));
        let style = String::from_iter(sheets.filter_map(File::contents_utf8));
        // A text that cannot be minified still works as it is, and the test of a page's size then fails.
        let script = minifier::js::minify(&script).map(|small| small.to_string()).unwrap_or(script);
        let style = minifier::css::minify(&style).map(|small| small.to_string()).unwrap_or(style);
        let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; img-src data:; \
             connect-src {reachable}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
            hash(&script),
            hash(&style)
        );
        Self { script, style, policy }
    }
}

/// Every kind that has a module, without its styles.
#[cfg(test)]
pub fn all_kinds() -> BTreeSet<PuzzleKind> {
    let modules = SOURCES.get_dir("file/kinds").unwrap().files();
    let names = modules.map(|module| module.path().file_stem().unwrap().to_str().unwrap());
    names.map(|name| PuzzleKind { name, styles: &[] }).collect()
}
