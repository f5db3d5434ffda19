use serde_json::{Value, json};

use super::options::{Declare, ListingOptions, Scope};
use crate::calendar::today;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::play::{Player, drill};
use crate::play::menu::DrilledTheme;
use crate::play::narration::shortened;
use crate::play::scramble::drill::standing;
use crate::print::table::{self, TableFormat};
use crate::scores::PlayerName;
use crate::scramble::drill::{Stage, WordProgress};
use crate::words::{Entry, theme_name};

const THEME_FIELDS: [&str; 6] = ["theme", "words", "new", "learning", "known", "due"];
const WORD_FIELDS: [&str; 6] = ["word", "stage", "due", "asked", "missed", "meaning"];

/// Show which words of a drilled theme are new, being learnt and known
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard dict progress
  wordyard dict progress animals
  wordyard dict progress animals --player Otter --format csv")]
pub struct Args {
    /// A built-in or imported theme [default: a line for each that you have drilled]
    theme: Option<String>,
    /// Whose progress to show [default: your login name]
    #[arg(long, env = "WORDYARD_PLAYER", hide_env_values = true, value_name = "NAME", scope = Scope::Command)]
    player: Option<PlayerName>,
    #[command(flatten)]
    listing: ListingOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let format = self.listing.format()?;
        let player = Player { name: self.player, server: None };
        let today = today();
        let Some(theme) = &self.theme else {
            let themes = drill::drilled_themes(context, &player, today)?;
            if themes.is_empty() && format == TableFormat::Table {
                let advice = "Nothing has been drilled yet. To begin: wordyard scramble play --drill\n";
                return self.listing.write(context, advice);
            }
            let records = Vec::from_iter(themes.iter().map(theme_record));
            return self.listing.write(context, table::render(format, &THEME_FIELDS, &records)?);
        };

        let course = drill::progress(context, &player, theme)?;
        let mut words = Vec::from_iter(course.words());
        words.sort_by_key(|&(_, progress)| (Stage::of(progress), progress.map(|it| it.due)));
        let Some(columns) = self.listing.window_columns() else {
            let records = Vec::from_iter(words.into_iter().map(word_record));
            return self.listing.write(context, table::render(format, &WORD_FIELDS, &records)?);
        };
        // In a window, the new words of a long list would push all else out of sight.
        let records =
            Vec::from_iter(words.into_iter().filter(|(_, progress)| progress.is_some()).map(word_record));
        let mut text = String::new();
        if !records.is_empty() {
            let table = table::render(format, &WORD_FIELDS, &records)?;
            text.extend(String::from_utf8_lossy(&table).lines().map(|line| shortened(line, columns) + "\n"));
            text += "\n";
        }
        let tally = course.tally(today.into());
        text += &format!("{}\n", standing(&theme_name(theme), &tally, today));
        if tally.new > 0 {
            text += "--format table lists the new words too.\n";
        }
        self.listing.write(context, text)
    }
}

fn theme_record(DrilledTheme { name, tally }: &DrilledTheme) -> Value {
    json!({
        "theme": name, "words": tally.words(), "new": tally.new, "learning": tally.learning, "known": tally.known,
        "due": tally.due,
    })
}

fn word_record((entry, progress): (&Entry, Option<WordProgress>)) -> Value {
    json!({
        "word": entry.listed(), "stage": Stage::of(progress).name(), "due": progress.map(|it| it.due.to_string()),
        "asked": progress.map_or(0, |it| it.asked), "missed": progress.map_or(0, |it| it.missed),
        "meaning": entry.clues.first(),
    })
}
