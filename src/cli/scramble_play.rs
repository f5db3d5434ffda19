use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use anyhow::{Result, ensure};

use super::Misuse;
use super::options::{PlayerOptions, SeedOption};
use crate::dictionary::{self, COMMON_WORDS, DictionaryDealer, Fetch};
use crate::jobs::Context;
use crate::online::{Datamuse, Wiktionary};
use crate::play;
use crate::referee::{LocalReferee, Referee};
use crate::scores::BoardName;
use crate::scramble::game::ScrambleGame;
use crate::scramble::{Deck, Level, WordStock};
use crate::service::NewGame;
use crate::store::Setup;
use crate::words::text::join_with_and;
use crate::words::{ListKind, built_in, theme_name};

/// Unscramble words against the clock, through five levels
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble play
  wordyard scramble play --theme animals --level 3 --sound")]
pub struct Args {
    /// The level to start at, from 3 letters at level 1 to 7 at level 5
    #[arg(long, value_name = "1-5", default_value = "1")]
    level: Level,
    /// Play a built-in or imported theme
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    #[command(flatten)]
    seed: SeedOption,
    /// Take words and definitions from Datamuse and Wiktionary
    #[arg(long)]
    online: bool,
    /// Practise with this long for every word; the game is not ranked
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: Option<u32>,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (notify, notices) = mpsc::channel();
        let mut referee: Box<dyn Referee<ScrambleGame>> = match self.player.server.client() {
            Some(client) => {
                let is_standard = self.seed.seed.is_none() && !self.online && self.seconds.is_none();
                ensure!(
                    is_standard,
                    Misuse(
                        "a server deals and times its own games; leave out --seed, --online and --seconds"
                            .into()
                    )
                );
                let game = NewGame::Scramble { theme: self.theme.clone(), level: Some(self.level) };
                let theme = self.theme.as_deref().and_then(|name| built_in::theme(&theme_name(name)));
                self.warn_if_thin(&dictionary::scramble_stock(theme), &notify);
                Box::new(self.player.remote(context, &client, &game)?)
            }
            None => Box::new(self.local(context, notify)?),
        };
        play::scramble::play(referee.as_mut(), &mut self.player.console()?, &self.player.speaker(), &notices)
    }

    fn warn_if_thin(&self, stock: &WordStock, notify: &Sender<String>) {
        let thin: Vec<_> =
            stock.thin_levels(self.level).iter().map(|level| level.letters().to_string()).collect();
        if self.theme.is_some() && !thin.is_empty() {
            _ = notify.send(format!(
                "This theme is short of words of {} letters, so built-in ones will fill in.",
                join_with_and(&thin)
            ));
        }
    }

    fn local(&self, context: &Context, notify: Sender<String>) -> Result<LocalReferee<ScrambleGame>> {
        let (seed, level) = (self.seed.get()?, self.level);
        let theme = self.theme.as_deref().map(|name| context.theme(name)).transpose()?;
        let name = theme.as_ref().and_then(|theme| theme.name()).map(str::to_owned);
        let list = match theme.as_ref().map(|theme| &theme.kind) {
            Some(ListKind::BuiltInTheme(name)) => name.clone(),
            Some(ListKind::ImportedTheme(name)) => format!("{name} (imported)"),
            _ => (if self.online { "online words" } else { COMMON_WORDS }).into(),
        };
        let stock = dictionary::scramble_stock(theme);
        self.warn_if_thin(&stock, &notify);

        let mut dealer = DictionaryDealer::new(Deck::new(Arc::new(stock), &seed), context.store()?);
        if self.online {
            context.notice(format!("Asking {} and {}.", Datamuse::CREDIT, Wiktionary::CREDIT));
            let fetch = if name.is_some() { Fetch::Definitions } else { Fetch::WordsAndDefinitions };
            dealer = dealer.online(fetch, level, &seed, context.store()?, notify);
        }
        let game = ScrambleGame::new(Box::new(dealer), level, self.seconds);
        let setup = Setup::Scramble { theme: name, level, seconds: self.seconds, seed };
        LocalReferee::scramble(
            context.store()?,
            &self.player.name.get()?,
            &BoardName::of_scramble(&list, level),
            &setup,
            game,
        )
    }
}
