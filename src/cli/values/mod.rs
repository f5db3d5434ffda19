//! The names that flags give to the values of the lower layers, which know nothing of clap.

/// Implements `ValueEnum` from a table of `Variant => "name"`, each with an optional `: "help"`.
/// The `match` inside makes the compiler point to a table that lacks a variant.
macro_rules! value_names {
    ($type:ty { $($variant:ident => $name:literal $(: $help:literal)?,)+ } $(unnamed $hidden:ident)?) => {
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                match self {
                    $(Self::$variant => Some(clap::builder::PossibleValue::new($name)$(.help($help))?),)+
                    $(Self::$hidden => None,)?
                }
            }
        }
    };
}

mod lists;
mod output;
mod puzzles;
