//! The choices that say what a page holds and how it looks.

/// The look of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Light capitals, and a list as it was typed.
    #[default]
    Plain,
    /// A puzzle book's: heavy capitals that fill the page, and a list in capitals.
    Classic,
    /// Big lower-case letters with a single-storey a and g, and room for a child's writing.
    Infant,
}

/// How a key marks its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyStyle {
    /// A line around each.
    Outline,
    /// A grey band behind each.
    Shade,
}

/// What stands at the top of the solver's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NameLine {
    /// Lines to write a name and the date on.
    #[default]
    Blank,
    /// The same with a pupil's name printed, which also goes on the key.
    Filled(String),
    Omitted,
}

/// Whether a page ends with its puzzle's number, ID and seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footer {
    #[default]
    Printed,
    Omitted,
}

impl NameLine {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Filled(name) => Some(name),
            Self::Blank | Self::Omitted => None,
        }
    }
}
