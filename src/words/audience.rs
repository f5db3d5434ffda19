//! Who a word or a theme is for.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An age of solver. A word or a theme suits its own audience and every older one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// Ages 5 to 7
    Infants,
    /// Ages 8 to 12
    Children,
    /// Teenagers and adults
    Adults,
}

/// What a difficulty asks of the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Challenge {
    /// Easy and medium: words for children, with plain clues.
    #[default]
    Gentle,
    /// Hard and expert: words for adults, with oblique clues.
    Hard,
}

impl Challenge {
    pub fn usual_audience(self) -> Audience {
        match self {
            Self::Gentle => Audience::Children,
            Self::Hard => Audience::Adults,
        }
    }
}

impl Audience {
    /// From the youngest.
    pub(crate) const ALL: [Self; 3] = [Self::Infants, Self::Children, Self::Adults];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Infants => "infants",
            Self::Children => "children",
            Self::Adults => "adults",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|audience| audience.name() == name)
    }

    /// How many audiences older it is than the other, or else 0.
    pub(crate) fn ages_above(self, other: Self) -> usize {
        (self as usize).saturating_sub(other as usize)
    }
}

impl fmt::Display for Audience {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
