//! A list of words, from a theme or from the user.

use super::text::{one_line, tokens};
use super::{Articles, Credit, Entries, Entry, Language, Lengths, TextDirection};

/// Enough entries to judge a list by, since a pool may have millions.
const SAMPLE: usize = 100;

#[derive(Clone, Debug)]
pub struct WordList {
    pub kind: ListKind,
    /// The heading that the list suggests for its puzzles.
    pub title: Option<String>,
    pub language: Language,
    pub entries: Entries,
    /// What a finale may spell. They are in the language of the list.
    pub sayings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// Typed, or read from a file.
    Given,
    /// Made up for a number search.
    Numbers,
    /// The everyday words of the word wheel, which has them itself, so that the list has no entries.
    Everyday,
    BuiltInTheme(String),
    ImportedTheme(String),
    /// The user's copy of a built-in theme, which makes its puzzles as the original does.
    CopiedTheme {
        name: String,
        original: String,
    },
}

impl ListKind {
    /// The name of the theme, if the list is one.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::BuiltInTheme(name) | Self::ImportedTheme(name) | Self::CopiedTheme { name, .. } => {
                Some(name)
            }
            Self::Given | Self::Numbers | Self::Everyday => None,
        }
    }

    /// The built-in theme that the list is, or is a copy of.
    pub fn original(&self) -> Option<&str> {
        match self {
            Self::BuiltInTheme(original) | Self::CopiedTheme { original, .. } => Some(original),
            Self::Given | Self::Numbers | Self::Everyday | Self::ImportedTheme(_) => None,
        }
    }
}

impl WordList {
    pub fn given(entries: Vec<Entry>) -> Self {
        Self {
            kind: ListKind::Given,
            title: None,
            language: Language::default(),
            entries: entries.into(),
            sayings: Language::default().sayings(),
        }
    }

    pub fn everyday() -> Self {
        Self { kind: ListKind::Everyday, ..Self::given(Vec::new()) }
    }

    /// That of the built-in theme which the list is, or which it stands in for as a copy.
    pub fn built_in_name(&self) -> Option<&str> {
        self.kind.original().filter(|&original| self.name() == Some(original))
    }

    /// Applies what the user chose of a language and its accents. Another language brings its own sayings.
    pub fn choose_language(&mut self, chosen: Language) {
        let before = self.language;
        self.language = chosen.or(before);
        let stays_english = before.may_be_english() && self.language.may_be_english();
        if !stays_english && before.tag() != self.language.tag() {
            self.sayings = self.language.sayings();
        }
    }

    /// Puts the oblique clue of each built-in word before its plain one.
    pub fn put_oblique_clues_first(&mut self) {
        if self.kind.original().is_some() {
            for entry in self.entries.to_mut() {
                entry.clues.reverse();
                if !entry.credits.is_empty() {
                    entry.credits.resize(entry.clues.len(), None);
                    entry.credits.reverse();
                }
            }
        }
    }

    /// Whether a draw depends on who it is for.
    pub fn has_audiences(&self) -> bool {
        self.kind.original().is_some() || self.entries.iter().any(|entry| entry.audience.is_some())
    }

    /// Parts each entry's article and plural from the text that is to be hidden.
    pub fn part_entries(&mut self, articles: Articles) {
        let language = self.language;
        let is_parted =
            |entry: &Entry| articles == Articles::Drop && language.noun(&entry.text).word == entry.text;
        self.entries.change(
            |entry| entry.has_parts(language) && !is_parted(entry),
            |entry| entry.part(language, articles),
        );
    }

    /// The list as the scramble's games deal it: a letter to a tile, and with no article among the tiles.
    pub fn for_tiles(mut self) -> Self {
        self.part_entries(Articles::Drop);
        Self { language: self.language.without_graphemes(), ..self }
    }

    /// Whether the list names no language, although the articles of one begin most of its entries.
    pub fn has_unknown_articles(&self) -> bool {
        let sample = &self.entries[..self.entries.len().min(SAMPLE)];
        // The Portuguese "a" is English too.
        let is_noun = |language: Language, entry: &Entry| {
            language.noun(&entry.text).article.is_some_and(|it| it != "a")
        };
        let nouns = |language: &Language| sample.iter().filter(|entry| is_noun(*language, entry)).count();
        // Reading every language's table would slow the start of each puzzle.
        let has_phrases =
            2 * sample.iter().filter(|entry| entry.text.contains([' ', '\'', '’'])).count() > sample.len();
        has_phrases && !self.language.is_named() && Language::all().any(|it| 2 * nouns(&it) > sample.len())
    }

    /// Whether most entries are answers, whose clues are sums.
    pub fn is_of_sums(&self) -> bool {
        let is_sum = |entry: &Entry| {
            entry.text.contains(char::is_numeric)
                && !entry.text.contains(char::is_alphabetic)
                && entry.clues.first().is_some_and(|clue| clue.contains(char::is_numeric))
        };
        let sample = &self.entries[..self.entries.len().min(SAMPLE)];
        2 * sample.iter().filter(|entry| is_sum(entry)).count() > sample.len()
    }

    pub fn keep_lengths(&mut self, lengths: Lengths) {
        let language = self.language;
        self.entries.keep((language, lengths), |entry| lengths.contains(language.length(&entry.text)));
    }

    /// The way that most of the words are read. Numbers are read from the left in every language.
    pub fn direction(&self) -> TextDirection {
        TextDirection::of_most(self.entries.iter().take(SAMPLE).map(|entry| entry.text.as_str()))
    }

    /// Who is to be credited where any of the clues may be shown.
    pub fn clue_credit(&self) -> Option<String> {
        Credit::line_for(self.entries.iter().flat_map(|entry| &entry.credits))
    }

    /// The name of the theme, if the list is one.
    pub fn name(&self) -> Option<&str> {
        self.kind.name()
    }
}

/// The name under which a theme is kept: "Human Body" and "human_body" are both `human-body`.
pub fn theme_name(typed: &str) -> String {
    let lower_case = one_line(typed).to_lowercase();
    let parts: Vec<&str> = tokens(&lower_case).collect();
    parts.join("-")
}
