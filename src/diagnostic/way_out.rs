//! What the user can do about an error. Options and commands are named by type, and each front end words them.

use std::fmt::Display;

#[derive(Clone, Debug, Default)]
pub struct WayOut(pub Vec<Fragment>);

#[derive(Clone, Debug)]
pub enum Fragment {
    Text(String),
    /// With the value to give it, if one is known to work.
    Option(OptionName, Option<String>),
    Command(CommandName),
    /// A command with its arguments, ready to type.
    CommandLine(WayOut),
    /// The user picks one.
    Suggestions(Vec<Suggestion>),
}

/// Options that have been tried, and the start of what they gave.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub options: Vec<(OptionName, Option<String>)>,
    pub preview: String,
}

/// Declares an enum whose variants are names, such as `KeysPerPage`, that are written as "keys-per-page".
macro_rules! names {
    ($(#[$doc:meta])* $name:ident, $separator:literal: $($variant:ident),+ $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn name(self) -> String {
                separate_words(&format!("{self:?}"), $separator)
            }
        }
    };
}

names! {
    /// The options that a way out can name.
    OptionName, '-':
    Abandon, Accents, All, Block, Cards, ClueColumn, Code, Count, Cover, Daily, Date, Db, Delimiter, Difficulty, Directions, Dpi, Encoding,
    Finale, Font, Format, From, GridOnly, HeaderLine, Hint, InputFormat, Instructions, Invite, Key, KeyFile, KeysPerPage, Language,
    Layout, Letters, Listen, Message, Names, NamesColumn, NoRepeats, NoRepeatsWithin, Note, Online, Order, Output, PadMessage, Paper, PerPage,
    Pick, PictureColumn, Player, Replace, Restart, Resume, RowDelimiter, Seconds, SecretWord, Section, Seed, Server, Shape, Sheet,
    Show, Size, SkipUnusable, Span, SplitOnce, StartAt, Theme, Title, Update, WordColumn, Wording, WordsFile,
}

names! {
    /// The commands that a way out can name.
    CommandName, ' ':
    DictEdit, DictImport, DictList, Scores, ScoresJoin, ScoresPlayerCode, ScramblePrint, SearchBook, SearchCheck,
    SearchGenerate, SearchList, SearchPrint, WheelPrint, Wording,
}

fn separate_words(camel_case: &str, separator: char) -> String {
    let mut name = String::new();
    for letter in camel_case.chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push(separator);
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

impl OptionName {
    pub fn set_to(self, value: impl Display) -> Fragment {
        Fragment::Option(self, Some(value.to_string()))
    }
}

pub fn did_you_mean(closest: &Option<String>) -> Option<WayOut> {
    closest.as_ref().map(|name| format!("did you mean \"{name}\"?").into())
}

impl WayOut {
    pub fn then(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }
}

impl From<Fragment> for WayOut {
    fn from(part: Fragment) -> Self {
        Self(vec![part])
    }
}

impl<T: Display> From<T> for WayOut {
    fn from(text: T) -> Self {
        Fragment::Text(text.to_string()).into()
    }
}

impl From<OptionName> for WayOut {
    fn from(option: OptionName) -> Self {
        Fragment::Option(option, None).into()
    }
}

impl From<CommandName> for WayOut {
    fn from(command: CommandName) -> Self {
        Fragment::Command(command).into()
    }
}
