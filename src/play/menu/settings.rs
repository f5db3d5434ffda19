//! What the menu remembers for a player.

use serde::{Deserialize, Serialize};

use crate::scores::SearchKind;
use crate::scramble::Level;
use crate::search::game::Finale;
use crate::search::{Difficulty, Show};

/// This is a stored format. A field that is missing takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MenuSettings {
    /// With none, each word search has a theme at random, and the scramble has common words.
    pub theme: Option<String>,
    pub contents: MenuContents,
    pub difficulty: Difficulty,
    pub show: Show,
    pub finale: Finale,
    pub level: Level,
    pub mode: Mode,
    pub sound: bool,
}

impl MenuSettings {
    /// A winding board always has words, since its title is the clue.
    pub fn contents_of(&self, kind: SearchKind) -> MenuContents {
        match kind {
            SearchKind::Straight => self.contents,
            SearchKind::Winding => MenuContents::Words,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MenuContents {
    #[default]
    Words,
    Numbers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Line,
    Mouse,
}

/// One of the [`MenuSettings`], as the menu offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuSetting {
    Theme,
    Difficulty,
    Clues,
    Finale,
    Numbers,
    Level,
    Mouse,
    Sound,
}

impl MenuSetting {
    pub const ALL: [Self; 8] = [
        Self::Theme,
        Self::Difficulty,
        Self::Clues,
        Self::Finale,
        Self::Numbers,
        Self::Level,
        Self::Mouse,
        Self::Sound,
    ];

    /// Typing the name, or its first letter, changes the setting.
    pub fn name(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Difficulty => "Difficulty",
            Self::Clues => "Clues",
            Self::Finale => "Finale",
            Self::Numbers => "Numbers",
            Self::Level => "Level",
            Self::Mouse => "Mouse",
            Self::Sound => "Sound",
        }
    }

    pub fn key(self) -> String {
        self.name()[..1].to_lowercase()
    }

    /// Whether it shapes only new word searches, which a server does not make.
    pub fn is_for_new_searches(self) -> bool {
        matches!(self, Self::Difficulty | Self::Clues | Self::Finale | Self::Numbers)
    }

    pub fn value(self, settings: &MenuSettings) -> String {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match self {
            Self::Theme => settings.theme.as_deref().unwrap_or("any").into(),
            Self::Difficulty => settings.difficulty.to_string(),
            Self::Clues if settings.show == Show::Count => "off, and no list".into(),
            Self::Clues => switch(settings.show == Show::Clues),
            Self::Finale => switch(settings.finale == Finale::Play),
            Self::Numbers => switch(settings.contents == MenuContents::Numbers),
            Self::Level => format!("{} ({} letters)", settings.level, settings.level.letters()),
            Self::Mouse => switch(settings.mode == Mode::Mouse),
            Self::Sound => switch(settings.sound),
        }
    }

    /// Moves on to the next value. There are too many themes for that, so the menu asks for one instead.
    pub fn advance(self, settings: &mut MenuSettings) {
        match self {
            Self::Theme => {}
            Self::Difficulty => step(&mut settings.difficulty, &Difficulty::ALL),
            Self::Clues => step(&mut settings.show, &[Show::Words, Show::Clues]),
            Self::Finale => step(&mut settings.finale, &[Finale::Play, Finale::Skip]),
            Self::Numbers => step(&mut settings.contents, &[MenuContents::Words, MenuContents::Numbers]),
            Self::Level => settings.level = settings.level.next().unwrap_or(Level::FIRST),
            Self::Mouse => step(&mut settings.mode, &[Mode::Line, Mode::Mouse]),
            Self::Sound => settings.sound = !settings.sound,
        }
    }
}

/// Changes a value to the one after it, going round.
fn step<T: Copy + PartialEq>(value: &mut T, values: &[T]) {
    let next = values.iter().position(|other| other == value).map_or(0, |position| position + 1);
    *value = values[next % values.len()];
}
