//! Words the way out of a failure. Errors below `cli` state the facts, and only these modules name flags.

mod books;
mod database;
mod fonts;
mod generating;
mod layout;
mod lists;
mod output;
mod phrases;
mod playing;
mod scores;
mod scrambles;

use std::fmt::{Debug, Display};

use super::Misuse;
use crate::jobs::book::Faults;

/// What the user can do about a typed error or warning.
trait Advice {
    /// Goes after the error's own message and a semicolon.
    fn advice(&self) -> Option<String>;

    fn exit(&self) -> Exit {
        Exit::Failure
    }

    /// Whether it is a warning that entries were left out, which `--quiet` does not drop.
    fn is_omission(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Failure = 1,
    Misuse = 2,
    /// What shells report for a command that Ctrl-C ended.
    Interrupted = 130,
}

/// Looks for one type of error, beneath any context that was added to it.
type Finder = fn(&anyhow::Error) -> Option<&dyn Advice>;

fn find<E: Advice + Display + Debug + Send + Sync + 'static>(error: &anyhow::Error) -> Option<&dyn Advice> {
    Some(error.downcast_ref::<E>()?)
}

/// Every type that has advice.
const FINDERS: &[&[Finder]] = &[
    // One line for each area.
    &[find::<Misuse>],
    books::FINDERS,
    database::FINDERS,
    fonts::FINDERS,
    generating::FINDERS,
    layout::FINDERS,
    lists::FINDERS,
    output::FINDERS,
    phrases::FINDERS,
    playing::FINDERS,
    scores::FINDERS,
    scrambles::FINDERS,
];

fn advice_for(error: &anyhow::Error) -> Option<&dyn Advice> {
    FINDERS.iter().copied().flatten().find_map(|finder| finder(error))
}

/// The whole message for the user: the facts, and then the way out.
pub fn explain(error: &anyhow::Error) -> String {
    let mut text = format!("{error:#}");
    if let Some(faults) = error.downcast_ref::<Faults>() {
        text.push(':');
        for fault in faults.iter() {
            text += &format!("\n  {}", explain(fault));
        }
    } else if let Some(advice) = advice_for(error).and_then(Advice::advice) {
        text += &format!("; {advice}");
    }
    text
}

pub fn is_omission(warning: &anyhow::Error) -> bool {
    advice_for(warning).is_some_and(Advice::is_omission)
}

pub fn exit_code(error: &anyhow::Error) -> Exit {
    if let Some(faults) = error.downcast_ref::<Faults>() {
        let has_misuse = faults.iter().any(|fault| exit_code(fault) == Exit::Misuse);
        return if has_misuse { Exit::Misuse } else { Exit::Failure };
    }
    advice_for(error).map_or(Exit::Failure, Advice::exit)
}

impl Advice for Misuse {
    fn advice(&self) -> Option<String> {
        None
    }

    fn exit(&self) -> Exit {
        Exit::Misuse
    }
}
