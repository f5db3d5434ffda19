//! The phrases that the front end is given.

use std::collections::BTreeMap;

use crate::print::Phrases;
use crate::web::PageKind;

#[rustfmt::skip]
const SHARED: &[&str] = &[
    "play-back", "play-next", "play-sound", "play-hint", "play-shuffle", "play-clear", "play-check",
    "play-skip", "play-give-up", "play-sure", "play-again", "play-share", "play-copied", "play-time",
    "play-par", "play-hints", "play-words", "play-puzzles", "play-secret", "play-how-to-search",
    "play-how-to-keys", "play-how-to-tiles", "play-progress", "play-right", "play-wrong",
    "play-already-found", "play-hidden-elsewhere", "play-hint-start", "play-hint-direction",
    "play-hint-letter", "play-finale", "play-solved", "play-under-par", "play-game-over", "play-grid",
    "play-letters", "play-answer", "play-blank", "play-found", "message-in-order", "direction-e",
    "direction-s", "direction-w", "direction-n", "direction-se", "direction-sw", "direction-nw",
    "direction-ne", "message-padded",
];
const FILE: &[&str] = &["puzzle-in-series", "key-title"];
#[rustfmt::skip]
const SERVER: &[&str] = &[
    "play-letter", "play-only-definition", "play-no-definition", "play-letter-unranked", "play-ranking-points",
    "play-leave", "play-keep-playing",
    "play-start", "play-with-clues", "play-stop", "play-another", "play-score", "play-levels", "play-won",
    "play-search", "play-scramble", "play-daily-search", "play-daily-scramble", "play-scramble-teaser",
    "play-scramble-rules", "play-word-count", "play-level", "play-right-run", "play-failed-run",
    "play-seconds", "play-it-was", "play-time-up", "play-scores", "play-no-scores", "play-rank",
    "play-ranked", "play-your-best", "play-unranked", "play-unranked-repeat", "play-unranked-fast",
    "play-unranked-break", "play-unranked-guesses", "play-invitation", "play-sign-out", "play-name-taken", "play-name-refused",
    "play-wrong-invitation", "play-no-puzzle", "play-offline", "name", "look-everywhere", "look-ways",
    "clue-credit", "play-who", "play-new-here", "play-have-code", "play-your-code", "play-keep-code",
    "play-code-kept", "play-get-code", "play-wrong-code", "play-try-later", "play-sign-in",
    "play-playing-as", "play-not-you", "play-started", "play-done", "play-bad-link", "play-all-games",
    "play-time-to-beat", "play-signed-out",
];
/// The script fills in these placeholders, so each is passed through as its name in braces.
const PLACEHOLDERS: &[(&str, &str)] = &[
    ("title", "{title}"),
    ("part", "{part}"),
    ("count", "{count}"),
    ("step", "{step}"),
    ("total", "{total}"),
    ("word", "{word}"),
    ("row", "{row}"),
    ("column", "{column}"),
    ("direction", "{direction}"),
    ("score", "{score}"),
    ("name", "{name}"),
    ("ways", "{ways}"),
    ("sources", "{sources}"),
];

pub fn for_page(kind: PageKind, phrases: &Phrases) -> BTreeMap<&'static str, String> {
    let own = match kind {
        PageKind::File => FILE,
        PageKind::Server => SERVER,
    };
    let placeholders = Vec::from_iter(PLACEHOLDERS.iter().map(|&(name, text)| (name, text.into())));
    let mut texts: BTreeMap<_, _> =
        SHARED.iter().chain(own).map(|&id| (id, phrases.with(id, &placeholders))).collect();
    // The script cannot choose between the variants of a phrase, so it is given this one by another name.
    let first_letters = [("step", 1_usize.into()), ("count", "{count}".into())];
    texts.insert("message-padded-first", phrases.with("message-padded", &first_letters));
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_and_the_lists_name_the_same_phrases() {
        let given = for_page(PageKind::Server, &Phrases::default());
        let scripts =
            [PageKind::File, PageKind::Server].map(|kind| kind.front_end().script.as_str()).concat();
        let used: Vec<&str> = scripts.split('"').filter(|text| text.starts_with("play-")).collect();
        for id in &used {
            assert!(given.contains_key(id), "{id} is not given");
        }
        for id in given.keys().filter(|id| id.starts_with("play-")) {
            assert!(used.contains(id), "{id} is not used");
        }
    }
}
