//! The file of a built-in theme. `data/README.md` gives its format.

use super::{Audience, Entry, Festival, Language, ListKind, WordList};

/// What the head of a theme's file says. Its words are read only by [`Self::list`].
#[derive(Clone, Debug)]
pub struct Theme {
    pub name: String,
    pub title: &'static str,
    pub kind: ThemeKind,
    /// A theme in another language has none, and suits everyone.
    pub audience: Option<Audience>,
    pub festival: Option<Festival>,
    file: &'static [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeKind {
    /// Only these are ever chosen for the user.
    English,
    /// A list for learning to read, with its place in the order of teaching.
    Learning { order: u16 },
    /// In a language other than English.
    Translated(Language),
}

impl Theme {
    pub(super) fn new(name: String, language: Language, file: &'static [u8]) -> Option<Self> {
        let value = |label| head_values(file, label).next();
        let kind = match value("order: ") {
            Some(order) => ThemeKind::Learning { order: order.parse().ok()? },
            None if language.is_named() => ThemeKind::Translated(language),
            None => ThemeKind::English,
        };
        Some(Self {
            name,
            title: value("title: ")?,
            kind,
            audience: value("audience: ").and_then(Audience::named),
            festival: value("festival: ").and_then(Festival::parse),
            file,
        })
    }

    pub fn suits(&self, audience: Audience) -> bool {
        self.audience.is_none_or(|own| own <= audience)
    }

    pub fn language(&self) -> Language {
        match self.kind {
            ThemeKind::Translated(language) => language,
            ThemeKind::English | ThemeKind::Learning { .. } => Language::default(),
        }
    }

    pub fn list(&self) -> WordList {
        let mut sayings = Vec::from_iter(head_values(self.file, "saying: ").map(str::to_owned));
        if sayings.is_empty() {
            sayings = self.language().sayings();
        }
        let graphemes = head_values(self.file, "graphemes: ").next().and_then(|groups| groups.parse().ok());
        WordList {
            kind: ListKind::BuiltInTheme(self.name.clone()),
            title: Some(self.title.to_owned()),
            language: self.language().with_graphemes(graphemes),
            entries: self.entries_where(|_| true).into(),
            sayings,
        }
    }

    /// The entries whose words are wanted.
    pub fn entries_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Entry> {
        let text = str::from_utf8(self.file).unwrap_or_default();
        let mut audience = self.audience;
        let mut entries = Vec::new();
        for line in text.lines().skip_while(|line| !line.is_empty()) {
            match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                Some(section) => audience = Audience::named(section),
                None => entries.extend(entry(line, &is_wanted).map(|entry| Entry { audience, ..entry })),
            }
        }
        entries
    }
}

fn head_values(file: &'static [u8], label: &'static str) -> impl Iterator<Item = &'static str> {
    let head = file.split(|&byte| byte == b'\n').take_while(|line| !line.is_empty());
    head.filter_map(|line| str::from_utf8(line.strip_prefix(label.as_bytes())?).ok())
}

/// Reads a line such as `(der) Hund: Dog` or `kettle: It boils water | What the pot called black`.
pub(super) fn entry(line: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Entry> {
    let (listed, clues) = line.split_once(": ")?;
    let (article, word) = match listed.strip_prefix('(').and_then(|rest| rest.split_once(") ")) {
        Some((article, word)) => (Some(article), word),
        None => (None, listed),
    };
    is_wanted(word).then(|| Entry {
        article: article.map(Box::from),
        ..Entry::with_clues(word, clues.split(" | ").map(str::to_owned).collect())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_its_head_and_each_word_its_audience_and_article() {
        let file = b"title: Tea\naudience: children\nfestival: 04-21\nsaying: Time for tea\n\n\
            (die) Tasse: Cup\n[adults]\naudience: People watching | Meeting with a king\n";
        let theme = Theme::new("tea".into(), Language::default(), file).unwrap();
        assert_eq!((theme.title, theme.kind), ("Tea", ThemeKind::English));
        assert_eq!(theme.festival, Some(Festival::Fixed { month: 4, day: 21 }));
        assert_eq!(Audience::ALL.map(|audience| theme.suits(audience)), [false, true, true]);
        let WordList { entries, sayings, .. } = theme.list();
        assert_eq!(sayings, ["Time for tea"]);
        let [cup, audience] = &entries[..] else { panic!("{entries:?}") };
        assert_eq!((cup.article.as_deref(), &*cup.text), (Some("die"), "Tasse"));
        assert_eq!([cup.audience, audience.audience], [Some(Audience::Children), Some(Audience::Adults)]);
        assert_eq!(audience.clues, ["People watching", "Meeting with a king"]);
    }
}
