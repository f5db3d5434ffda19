//! The `dict` commands that change one theme: `add`, `edit`, `rename` and `remove`.

use std::path::PathBuf;

use serde_json::json;

use super::options::{Declare, FileUse, ReportOptions, Scope};
use super::standard_error;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::edit::{self, Edited, EditorMessages};
use crate::jobs::themes::{self, Addition};
use crate::store::Added;
use crate::words::built_in;
use crate::words::text::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add a word to a theme, or a clue to one of its words
    #[command(after_help = "Examples:\n  wordyard dict add pets tarantula --clue \"Eight hairy legs\"")]
    Add {
        /// A theme of yours, a built-in one to copy, or the name of a new one
        theme: String,
        /// The word or phrase
        word: String,
        /// A clue to it
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, scope = Scope::Target)]
        clue: Option<String>,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Change a theme in the editor that VISUAL or EDITOR names
    #[command(after_help = "Examples:\n  wordyard dict edit pets")]
    Edit {
        /// A theme of yours, or a built-in one to copy
        theme: String,
        /// Go on with the file of an edit that could not be stored
        #[arg(long, value_name = "FILE", scope = Scope::Target, file = FileUse::Read)]
        resume: Option<PathBuf>,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Rename a theme of yours, and keep the progress in its drill
    #[command(after_help = "Examples:\n  wordyard dict rename spelling \"Week 3\"")]
    Rename {
        /// The name now
        #[arg(value_name = "OLD")]
        theme: String,
        /// A name that no theme has
        new: String,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Remove a theme of yours, which brings back any built-in one of its name
    #[command(after_help = "Examples:\n  wordyard dict remove spelling")]
    Remove {
        /// A theme that you imported or changed
        theme: String,
        #[command(flatten)]
        report: ReportOptions,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Add { theme, word, clue, report } => {
                report_addition(context, themes::add(context, &theme, &word, clue.as_deref())?, report)
            }
            Self::Edit { theme, resume, report } => {
                let messages =
                    if standard_error::is_json() { EditorMessages::Dropped } else { EditorMessages::Shown };
                report_edit(context, edit::run(context, &theme, resume.as_deref(), messages)?, report)
            }
            Self::Rename { theme, new, report } => {
                let (old, new) = themes::rename(context, &theme, &new)?;
                report.write(
                    context,
                    format!("\"{old}\" is now \"{new}\".\n"),
                    &[json!({ "old": old, "new": new })],
                )
            }
            Self::Remove { theme, report } => {
                let theme = themes::remove(context, &theme)?;
                context.notice(format!("Removed \"{theme}\"."));
                let is_built_in = built_in::find(&theme).is_some();
                report.write(context, "", &[json!({ "theme": theme, "restores_built_in": is_built_in })])
            }
        }
    }
}

fn report_addition(context: &Context, addition: Addition, report: ReportOptions) -> Result<()> {
    let Addition { theme, word, added, is_new_theme } = addition;
    let (added, text) = match added {
        Added::Word => ("word", format!("{theme}: added \"{word}\"\n")),
        Added::Clue => ("clue", format!("{theme}: \"{word}\" gains a clue\n")),
        Added::Nothing => ("nothing", format!("{theme}: \"{word}\" is there already\n")),
    };
    if is_new_theme {
        notice_new_theme(context, &theme);
    }
    report.write(
        context,
        text,
        &[json!({ "theme": theme, "word": word, "added": added, "created": is_new_theme })],
    )
}

fn report_edit(context: &Context, edited: Edited, report: ReportOptions) -> Result<()> {
    let Edited { theme, words, has_changed, is_new_theme } = edited;
    if is_new_theme {
        notice_new_theme(context, &theme);
    }
    let outcome =
        if has_changed { format!("saved {}", count(words, "word")) } else { "nothing changed".into() };
    let record = json!({ "theme": theme, "words": words, "changed": has_changed, "created": is_new_theme });
    report.write(context, format!("{theme}: {outcome}\n"), &[record])
}

fn notice_new_theme(context: &Context, name: &str) {
    context.notice(match built_in::find(name) {
        Some(_) => format!(
            "\"{name}\" is now your own copy; `wordyard dict remove {name}` brings back the built-in theme."
        ),
        None => format!("Made the new theme \"{name}\"."),
    });
}
