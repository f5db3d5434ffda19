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
}

impl fmt::Display for Audience {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
