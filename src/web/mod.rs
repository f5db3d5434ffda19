//! The front end for browsers. Its JavaScript modules and style sheets are compiled in, and joined into
//! one script and one style sheet, so that a page is a single document that requests nothing.

mod bundle;

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

/// Whether a page carries its own referee, or plays on a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    File,
    Server,
}

pub struct FrontEnd {
    pub script: String,
    pub style: String,
    /// A content security policy that lets only this script and this style apply.
    pub policy: String,
}

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

/// They are listed because their order matters: a later rule overrides an earlier one.
const SHARED_STYLES: &str = concat!(
    include_str!("styles/base.css"),
    include_str!("styles/game.css"),
    include_str!("styles/grid.css"),
    include_str!("styles/tiles.css"),
    include_str!("styles/ending.css"),
    include_str!("styles/choices.css"),
);
const SERVER_STYLES: &str = concat!(include_str!("styles/timed.css"), include_str!("styles/server.css"));

impl PageKind {
    pub fn front_end(self) -> &'static FrontEnd {
        static FILE: LazyLock<FrontEnd> = LazyLock::new(|| FrontEnd::new("file/main.js", "", "'none'"));
        static SERVER: LazyLock<FrontEnd> =
            LazyLock::new(|| FrontEnd::new("server/main.js", SERVER_STYLES, "'self'"));
        match self {
            Self::File => &FILE,
            Self::Server => &SERVER,
        }
    }
}

impl FrontEnd {
    /// `reachable` is what the script may send requests to.
    fn new(main_module: &str, own_styles: &str, reachable: &str) -> Self {
        let script = bundle::script(&SOURCES, main_module);
        let style = [SHARED_STYLES, own_styles].concat();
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
