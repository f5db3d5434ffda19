use std::path::PathBuf;

use serde_json::json;

use crate::cli::interrupts;
use crate::cli::options::{Declare, FileUse, ReportOptions, Scope, usual_paper};
use crate::diagnostic::{AddContext, Result};
use crate::import::Column;
use crate::jobs::output::{load_font, load_phrases};
use crate::jobs::players::{self, CardsSpec};
use crate::jobs::{Context, input};
use crate::print::layout::PlayerCard;
use crate::print::table::aligned;
use crate::print::{ChosenFonts, PageLanguage, PageSpec, Paper};
use crate::scores::PlayerName;
use crate::service::ServerUrl;
use crate::words::text::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add players, and give each a personal code
    #[command(
        after_help = "Examples:\n  wordyard scores player add Otter Mole\n  wordyard scores player add --names class.csv --cards cards.pdf"
    )]
    Add(CodeOptions),
    /// Give players new codes, and sign them out everywhere
    #[command(after_help = "Examples:\n  wordyard scores player code Otter --cards otter.pdf")]
    Code(CodeOptions),
    /// Change a player's name; they keep their code and their games
    #[command(after_help = "Examples:\n  wordyard scores player rename Otter 'Otter B'")]
    Rename {
        /// The name now
        old: PlayerName,
        /// The name to be
        new: PlayerName,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Erase a player, with all of their games and scores
    #[command(after_help = "Examples:\n  wordyard scores player remove Otter")]
    Remove {
        /// The player's name
        name: PlayerName,
        #[command(flatten)]
        report: ReportOptions,
    },
}

#[derive(clap::Args)]
pub struct CodeOptions {
    /// The players' names
    #[arg(value_name = "NAME", required_unless_present = "names")]
    players: Vec<PlayerName>,
    /// A class list to take names from
    #[arg(long, value_name = "FILE", scope = Scope::Target, file = FileUse::Read)]
    names: Option<PathBuf>,
    /// The class list's column of names, by heading, number or letter. Several, as in 2,1, are joined
    #[arg(long, value_name = "COLUMN", requires = "names", scope = Scope::Target)]
    names_column: Vec<Column>,
    /// Also write a slip for each player, as PDF, SVG or PNG
    #[arg(long, value_name = "FILE", scope = Scope::Command, file = FileUse::Write)]
    cards: Option<PathBuf>,
    /// The server's address as players reach it, to print on the cards
    #[arg(long, value_name = "URL", scope = Scope::Command)]
    url: Option<ServerUrl>,
    /// The cards' paper, such as a4 or letter [default: as your locale uses]
    #[arg(long, value_name = "SIZE", scope = Scope::Command)]
    paper: Option<Paper>,
    /// An installed font or a .ttf or .otf file, for the cards
    #[arg(long, value_name = "NAME|FILE", scope = Scope::Command, file = FileUse::ReadIfFound)]
    font: Option<PathBuf>,
    /// The language of the cards [default: English]
    #[arg(long, value_name = "TAG", scope = Scope::Command)]
    page_language: Option<PageLanguage>,
    /// Your own text for the cards, in the format that `wordyard wording` prints
    #[arg(long, value_name = "FILE", scope = Scope::Command, file = FileUse::Read)]
    wording: Option<PathBuf>,
    #[command(flatten)]
    report: ReportOptions,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Add(options) => options.run(context, players::add),
            Self::Code(options) => options.run(context, players::renew_codes),
            Self::Rename { old, new, report } => {
                let old = players::rename(context, &old, &new)?;
                context.notice("They sign in with the new name and the same code, so correct their card and any class list.");
                report.write(
                    context,
                    format!("{old} is now {new}.\n"),
                    &[json!({ "old": old, "new": new.to_string() })],
                )
            }
            Self::Remove { name, report } => {
                let games = players::remove(context, &name)?;
                context.notice("Backups, any copy that was kept before an upgrade, and your class list still hold the name.");
                let text = format!("Erased {name}, with {}.\n", count(games, "game"));
                report.write(context, text, &[json!({ "player": name.to_string(), "games": games })])
            }
        }
    }
}

impl CodeOptions {
    fn run(
        &self,
        context: &Context,
        issue: impl FnOnce(&Context, &[PlayerName], Option<&CardsSpec>) -> Result<Vec<PlayerCard>>,
    ) -> Result<()> {
        let prints_cards = self.cards.as_ref().is_some_and(|path| path == "-");
        ensure!(
            !(prints_cards && self.report.is_json()),
            misuse!("cards_and_report", "the cards and the report cannot both go to standard output"; "name a file with ", Cards)
        );
        interrupts::watch(context)?;
        let issued = issue(context, &self.names(context)?, self.cards(context)?.as_ref())?;
        if prints_cards {
            return Ok(());
        }
        let records =
            Vec::from_iter(issued.iter().map(|card| json!({ "player": card.name, "code": card.code })));
        let mut rows = vec![vec!["NAME".to_owned(), "CODE".to_owned()]];
        rows.extend(issued.into_iter().map(|PlayerCard { name, code }| vec![name, code]));
        self.report.write(context, aligned(&rows), &records)?;
        context.notice("A code cannot be shown again, but `wordyard scores player code` gives a new one.");
        Ok(())
    }

    fn names(&self, context: &Context) -> Result<Vec<PlayerName>> {
        let mut players = self.players.clone();
        if let Some(path) = &self.names {
            let register = input::read_register(context.input(path), &self.names_column)?;
            context.warnings(register.remarks);
            for name in register.pupils.into_iter().map(|pupil| pupil.name) {
                players.push(name.parse::<PlayerName>().with_context(|| format!("cannot use \"{name}\""))?);
            }
        }
        Ok(players)
    }

    fn cards(&self, context: &Context) -> Result<Option<CardsSpec>> {
        let Some(path) = &self.cards else { return Ok(None) };
        let phrases = load_phrases(context, self.page_language.as_ref(), self.wording.as_deref())?;
        let body = self.font.as_ref().map(|choice| load_font(context, choice)).transpose()?;
        let page = PageSpec {
            phrases,
            paper: self.paper.unwrap_or_else(usual_paper),
            fonts: ChosenFonts { body, ..ChosenFonts::default() },
            ..PageSpec::default()
        };
        Ok(Some(CardsSpec { path: path.clone(), page, url: self.url.clone() }))
    }
}
