//! The front end for browsers. Its JavaScript modules and style sheets are compiled in, and joined into
//! one script and one style sheet, so that a page is a single document that requests nothing.

mod source;

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use source::Source;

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

macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        &[$(Source { path: $path, text: include_str!($path) }),*]
    };
}

// Each module comes after those that it imports.
const SHARED_MODULES: &[Source] = sources![
    "page/dom.js",
    "page/phrases.js",
    "page/storage.js",
    "page/sound.js",
    "page/controls.js",
    "page/gestures.js",
    "page/screen.js",
    "page/ending.js",
    "tiles/arrangement.js",
    "tiles/placed-tiles.js",
    "tiles/retyping.js",
    "tiles/tile-board.js",
    "tiles/finale.js",
    "page/puzzle-screen.js",
    "search/geometry.js",
    "search/selection.js",
    "search/grid-view.js",
    "search/grid-input.js",
    "search/leftovers.js",
    "search/word-list.js",
    "search/search-screen.js",
];
const FILE_MODULES: &[Source] = sources![
    "scramble/sheet-screen.js",
    "file/message-rules.js",
    "file/search-rules.js",
    "file/sheet-rules.js",
    "file/file-referee.js",
    "file/key-screen.js",
    "file/main.js",
];
const SERVER_MODULES: &[Source] = sources![
    "scramble/timed-screen.js",
    "server/api.js",
    "server/remote-referee.js",
    "server/navigation.js",
    "server/player.js",
    "server/joining.js",
    "server/boards.js",
    "server/lobby.js",
    "server/start-screen.js",
    "server/main.js",
];
const SHARED_STYLES: &[Source] = sources![
    "styles/base.css",
    "styles/game.css",
    "styles/grid.css",
    "styles/tiles.css",
    "styles/ending.css",
    "styles/choices.css",
];
const SERVER_STYLES: &[Source] = sources!["styles/server.css"];

impl PageKind {
    pub fn front_end(self) -> &'static FrontEnd {
        static FILE: LazyLock<FrontEnd> = LazyLock::new(|| FrontEnd::new(FILE_MODULES, &[], "'none'"));
        static SERVER: LazyLock<FrontEnd> =
            LazyLock::new(|| FrontEnd::new(SERVER_MODULES, SERVER_STYLES, "'self'"));
        match self {
            Self::File => &FILE,
            Self::Server => &SERVER,
        }
    }
}

impl FrontEnd {
    /// `reachable` is what the script may send requests to.
    fn new(modules: &[Source], styles: &[Source], reachable: &str) -> Self {
        let script = source::script(SHARED_MODULES.iter().chain(modules));
        let style = source::style(SHARED_STYLES.iter().chain(styles));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_follows_those_that_it_imports() {
        for own in [FILE_MODULES, SERVER_MODULES] {
            let modules: Vec<&Source> = SHARED_MODULES.iter().chain(own).collect();
            for (position, module) in modules.iter().enumerate() {
                for line in module.text.lines().filter(|line| line.ends_with(".js\";")) {
                    let name = line.trim_end_matches("\";").rsplit('/').next().unwrap();
                    let is_earlier =
                        modules[..position].iter().any(|it| it.path.ends_with(&format!("/{name}")));
                    assert!(is_earlier, "{} imports {name}", module.path);
                }
            }
        }
    }
}
