//! All that a puzzle depends on, as text. Its hash seeds the puzzle, and names it in the lock file.
//!
//! The manual states this recipe. A puzzle whose recipe changed would be made anew, so no line may ever be
//! reworded, moved or given another default. A new setting adds a line only when it is used. Specs are taken
//! apart field by field here, so that the compiler points to a setting that has no line yet.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::sorted::{SortedWords, composed, plain};
use crate::jobs::maker::PuzzleTemplate;
use crate::scramble::{Ending, SheetDifficulty, SheetSpec};
use crate::search::{Crossing, Direction, Layout, Leftover, Padding, PuzzleSpec, Shape, SizeChoice};
use crate::wheel::WheelSpec;
use crate::words::{Accents, Articles, Entries, ListKind, ListOrder, Repeats, WordList, WordSpec};

/// Half of a SHA-256 hash is more than enough to tell a book's puzzles apart.
const HASH_BYTES: usize = 16;

/// The hash of a recipe, which the puzzles of one list share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe(String);

impl Recipe {
    pub fn of(template: &PuzzleTemplate) -> Self {
        Self(hash(&text_of(template)))
    }

    /// Lists that differ get unrelated grids from this, although the book has one seed.
    pub fn as_seed(&self) -> &str {
        &self.0
    }

    /// The name in the lock file of the recipe's puzzle `nth`, counted from 1.
    pub fn key(&self, nth: u64) -> String {
        format!("{}{nth}", self.key_prefix())
    }

    pub fn key_prefix(&self) -> String {
        format!("{}-", self.0)
    }
}

pub fn hash(text: &str) -> String {
    Sha256::digest(text)[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[derive(Default)]
struct RecipeText(String);

impl RecipeText {
    fn add(&mut self, name: &str, value: impl AsRef<str>) {
        self.0.extend([name, "=", &composed(value.as_ref()), "\n"]);
    }

    /// A line for each, in order and with no repeats.
    fn add_all(&mut self, name: &str, values: impl Iterator<Item = String>) {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        for value in values {
            self.add(name, value);
        }
    }

    /// As [`Self::add_all`], for the words of a list that many chapters may have.
    fn add_list(&mut self, name: &'static str, entries: &Entries) {
        let lines: Arc<Self> = entries.derived(name, |_| {
            let mut lines = Self::default();
            SortedWords::of(entries).distinct().for_each(|word| lines.add(name, word));
            Arc::new(lines)
        });
        self.0.push_str(&lines.0);
    }
}

pub(super) fn text_of(template: &PuzzleTemplate) -> String {
    let mut lines = RecipeText::default();
    match template {
        PuzzleTemplate::Search(spec) => add_search(&mut lines, spec),
        PuzzleTemplate::Scramble(spec) => add_scramble(&mut lines, spec),
        PuzzleTemplate::Wheel(spec) => add_wheel(&mut lines, spec),
    }
    lines.0
}

fn add_search(lines: &mut RecipeText, spec: &PuzzleSpec) {
    let PuzzleSpec {
        words,
        seed,
        title: _,
        size,
        shape,
        difficulty,
        directions,
        crossing,
        layout,
        span,
        leftover,
        padding,
    } = spec;
    lines.add("kind", "search");
    lines.add("seed", seed);
    add_words(lines, words);
    lines.add("difficulty", difficulty.name());
    match size {
        None => {}
        Some(SizeChoice::Smallest) => lines.add("size", "smallest"),
        Some(SizeChoice::Exactly(size)) => lines.add("size", format!("{}x{}", size.width(), size.height())),
    }
    match shape {
        Shape::Rectangle => {}
        Shape::Drawing(_) => lines.add("shape", shape.name().unwrap_or_default()),
        Shape::Mask(bitmap) => lines.add("mask", bitmap.rows().join("/")),
        Shape::Silhouette(bitmap) => lines.add("silhouette", bitmap.rows().join("/")),
    }
    lines.add_all("direction", directions.iter().map(Direction::to_string));
    match crossing {
        Crossing::Allowed => {}
        Crossing::Forbidden => lines.add("no-crossing", "true"),
    }
    match layout {
        Layout::Woven => {}
        Layout::Scattered => lines.add("layout", "scattered"),
        Layout::Winding => lines.add("layout", "winding"),
    }
    lines.add_all("span", span.iter().map(|word| composed(word)));
    match leftover {
        Leftover::Filler { secret_words } => {
            lines.add_all("secret-word", secret_words.iter().map(|word| composed(word)))
        }
        Leftover::Message(text) => lines.add("message", text),
        Leftover::Finale => lines.add("finale", "true"),
    }
    match (padding, leftover) {
        (Padding::Exact, _) | (_, Leftover::Filler { .. }) => {}
        (Padding::Padded, _) => lines.add("pad-message", "true"),
    }
}

fn add_scramble(lines: &mut RecipeText, spec: &SheetSpec) {
    let SheetSpec { words, seed, title: _, difficulty, ending } = spec;
    lines.add("kind", "scramble");
    lines.add("seed", seed);
    add_words(lines, words);
    let difficulty = match difficulty {
        SheetDifficulty::Easy => "easy",
        SheetDifficulty::Medium => "medium",
        SheetDifficulty::Hard => "hard",
    };
    lines.add("difficulty", difficulty);
    match ending {
        Ending::None => {}
        Ending::Message { text, riddle: _ } => lines.add("message", text),
        Ending::Finale => lines.add("finale", "true"),
    }
    if words.order == ListOrder::Typed {
        lines.add("order", "typed");
        if matches!(words.list.kind, ListKind::Given | ListKind::ImportedTheme(_)) {
            words.list.entries.iter().for_each(|entry| lines.add("row", plain(&entry.text)));
        }
    }
}

fn add_wheel(lines: &mut RecipeText, spec: &WheelSpec) {
    // A book gives each difficulty a spec of its own, and has no window.
    let WheelSpec { words, seed, title: _, difficulty, later_difficulties: _, window: _ } = spec;
    lines.add("kind", "wheel");
    lines.add("seed", seed);
    add_words(lines, words);
    lines.add("difficulty", difficulty.name());
}

fn add_words(lines: &mut RecipeText, spec: &WordSpec) {
    // A book gives each theme a spec of its own. Blocking a word changes only the puzzles that show it.
    let WordSpec {
        list,
        later_lists: _,
        turn: _,
        pick,
        repeats,
        // Only a scramble sheet depends on it.
        order: _,
        blocked: _,
        excluded,
        used_finales: _,
        audience,
        lengths,
        is_pictured,
        articles,
    } = spec;
    let WordList { kind, title: _, language, entries, sayings: _ } = list;
    match kind {
        // A release may change the words of a built-in theme.
        ListKind::BuiltInTheme(name) => lines.add("theme", name),
        ListKind::Numbers => lines.add("numbers", "true"),
        ListKind::Everyday => {}
        ListKind::ImportedTheme(_) | ListKind::CopiedTheme { .. } | ListKind::Given => {
            let name = if spec.is_pool() { "pool" } else { "word" };
            lines.add_list(name, entries);
        }
    }
    if spec.is_pool() {
        lines.add_all("exclude", excluded.iter().map(|word| plain(word)));
        if let Some(lengths) = lengths {
            lines.add("letters", lengths.to_string());
        }
    }
    if let Some(audience) = audience.filter(|_| list.has_audiences()) {
        lines.add("audience", audience.name());
    }
    if *is_pictured && kind.original().is_some() {
        lines.add("pictures", "true");
    }
    if let Some(pick) = pick {
        lines.add("pick", pick.to_string());
    }
    match repeats {
        Repeats::Allowed => {}
        Repeats::Never => lines.add("no-repeats", "true"),
    }
    if let Some(tag) = language.tag() {
        lines.add("language", tag);
    }
    match language.accents() {
        Accents::Keep => lines.add("accents", "keep"),
        Accents::Drop => lines.add("accents", "drop"),
    }
    match articles {
        Articles::Drop => {}
        Articles::Keep => lines.add("articles", "keep"),
    }
    lines.add_all("grapheme", language.graphemes().groups().into_iter());
}
