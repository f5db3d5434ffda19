use serde_json::json;

use super::options::{Declare, ListingOptions, Scope};
use crate::diagnostic::Result;
use crate::dictionary::GroupedThemes;
use crate::jobs::Context;
use crate::print::table::{self, comma_list};
use crate::print::text::wrap;
use crate::words::{Audience, Language, ThemeKind, built_in};

const FIELDS: [&str; 7] = ["name", "words", "clues", "language", "source", "kind", "audience"];

/// List the built-in and imported themes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard dict list
  wordyard dict list --audience adults
  wordyard dict list --format json")]
pub struct Args {
    /// List only the built-in themes that were written for this audience
    #[arg(long, ignore_case = true, scope = Scope::Target)]
    audience: Option<Audience>,
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let store = context.store_or_empty()?;
        let mut imported = store.themes()?;
        let mut built_in = built_in::catalogue();
        built_in.retain(|theme| !imported.iter().any(|other| other.name == theme.name));
        if self.audience.is_some() {
            built_in.retain(|theme| theme.audience == self.audience);
            imported.clear();
        }
        if let Some(columns) = self.listing.window_columns() {
            let imported = Vec::from_iter(imported.into_iter().map(|theme| theme.name));
            return self.listing.write(context, overview(&GroupedThemes::new(&built_in, &imported), columns));
        }

        let mut rows = Vec::new();
        for theme in built_in {
            let words = theme.list().entries.len();
            let kind = if matches!(theme.kind, ThemeKind::Learning { .. }) { "reading" } else { "theme" };
            rows.push(json!({
                "name": theme.name, "words": words, "clues": words, "language": theme.language().or(Language::ENGLISH),
                "source": "built-in", "kind": kind, "audience": theme.audience,
            }));
        }
        for theme in &imported {
            let (words, clues) = store.count_words(theme)?;
            rows.push(json!({
                "name": theme.name, "words": words, "clues": clues, "language": theme.language,
                "source": "imported", "kind": "theme", "audience": null,
            }));
        }
        self.listing.write(context, table::render(self.listing.format()?, &FIELDS, &rows)?)
    }
}

/// Only the names, in their groups. The user's own come last, so that they stay in the window.
fn overview(themes: &GroupedThemes, columns: usize) -> String {
    let mut text = String::new();
    for (group, names) in themes.groups() {
        text += &format!("{group} ({})\n{}\n\n", names.len(), comma_list(names, columns));
    }
    let advice = "--audience shows one age's themes, and --format table counts their words.";
    text + &wrap(advice, columns).join("\n") + "\n"
}
