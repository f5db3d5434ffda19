//! Sorts themes into groups, since there are too many to read as one list.

use std::collections::BTreeMap;
use std::fmt;

use crate::words::{Audience, Theme, ThemeKind};

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThemeGroup {
    English(Audience),
    Learning,
    Translated,
    Imported,
}

impl ThemeGroup {
    pub fn of(theme: &Theme) -> Self {
        match theme.kind {
            ThemeKind::English => Self::English(theme.audience.unwrap_or(Audience::Children)),
            ThemeKind::Learning { .. } => Self::Learning,
            ThemeKind::Translated(_) => Self::Translated,
        }
    }

    /// One word, which can be typed.
    pub fn name(self) -> &'static str {
        match self {
            Self::English(audience) => audience.name(),
            Self::Learning => "reading",
            Self::Translated => "languages",
            Self::Imported => "imported",
        }
    }
}

/// Its heading.
impl fmt::Display for ThemeGroup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::English(Audience::Infants) => "For infants, ages 5 to 7",
            Self::English(Audience::Children) => "For children, ages 8 to 12",
            Self::English(Audience::Adults) => "For adults",
            Self::Learning => "For learning to read, in teaching order",
            Self::Translated => "In other languages",
            Self::Imported => "Imported",
        })
    }
}

/// The names of themes, by group.
#[derive(Default)]
pub struct GroupedThemes(BTreeMap<ThemeGroup, Vec<String>>);

impl GroupedThemes {
    /// An imported theme hides the built-in one of its name.
    pub fn new(built_in: &[Theme], imported: &[String]) -> Self {
        let shown = built_in.iter().filter(|theme| !imported.contains(&theme.name));
        let all = shown.map(|theme| (ThemeGroup::of(theme), &theme.name));
        let mut groups = Self::default();
        for (group, name) in all.chain(imported.iter().map(|name| (ThemeGroup::Imported, name))) {
            groups.0.entry(group).or_default().push(name.clone());
        }
        groups
    }

    pub fn groups(&self) -> impl Iterator<Item = (ThemeGroup, &[String])> {
        self.0.iter().map(|(&group, names)| (group, names.as_slice()))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.values().flatten()
    }
}
