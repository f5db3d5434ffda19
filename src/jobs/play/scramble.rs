//! Sets up a timed scramble.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::Player;
use crate::calendar::{Day, today};
use crate::diagnostic::Result;
use crate::dictionary::{self, COMMON_WORDS, DictionaryDealer, Fetch};
use crate::entropy::fresh_seed;
use crate::jobs::Context;
use crate::online::{Datamuse, Wiktionary};
use crate::referee::{LocalReferee, Referee};
use crate::scores::{ScrambleSetup, Setup};
use crate::scramble::game::ScrambleGame;
use crate::scramble::{Dealer, Deck, Level, WordStock};
use crate::service::{NewGame, RemoteReferee};
use crate::words::text::join_with_and;
use crate::words::{Audience, ListKind, built_in, theme_name};

#[derive(Clone, Debug, Default)]
pub struct ScrambleGameSpec {
    /// A day's scramble has its own words and level, so nothing else applies to it.
    pub daily: Option<Day>,
    pub level: Level,
    pub theme: Option<String>,
    /// Who the words of a built-in theme are for.
    pub audience: Option<Audience>,
    /// With none, a new one is drawn. This and what follows do not apply on a server.
    pub seed: Option<String>,
    /// Whether the dictionary services are asked for words and definitions.
    pub online: bool,
    /// The time for every word of a practice game.
    pub seconds: Option<u32>,
}

/// Begins the game. What the player should be told between words is sent to `notices`.
pub fn start(
    context: &Context,
    player: &Player,
    spec: &ScrambleGameSpec,
    notices: Sender<String>,
) -> Result<Box<dyn Referee<ScrambleGame>>> {
    let Some(client) = &player.server else {
        return Ok(Box::new(start_local(context, player, spec, notices)?));
    };
    if let Some(name) = &spec.theme {
        warn_if_thin(&dictionary::scramble_stock(built_in::theme(&theme_name(name))), spec.level, &notices);
    }
    let game = NewGame::Scramble {
        theme: spec.theme.clone(),
        level: Some(spec.level),
        audience: spec.audience,
        daily: spec.daily.is_some(),
        date: spec.daily.and_then(Day::named),
    };
    Ok(Box::new(RemoteReferee::start(player.enter(context, client)?, &game)?))
}

fn start_local(
    context: &Context,
    player: &Player,
    spec: &ScrambleGameSpec,
    notices: Sender<String>,
) -> Result<LocalReferee<ScrambleGame>> {
    let name = player.local_name()?;
    let begin = |setup: ScrambleSetup, dealer: Box<dyn Dealer>| {
        let store = context.store()?;
        let player = store.local_player(&name)?;
        let game = setup.game(dealer);
        LocalReferee::new(store, player, Setup::Scramble(setup), None, game)
    };
    if let Some(day) = spec.daily {
        let today = today();
        let setup = dictionary::daily_scramble(day.named().unwrap_or(today), "").begun_on(today);
        if let Some(date) = setup.practice_for {
            context.notice(dictionary::practice_notice(date));
        }
        // Without the player's own lists, the hints too are the same for everyone.
        let deck = Deck::new(Arc::new(dictionary::scramble_stock(None)), &setup.seed);
        return begin(setup, Box::new(deck));
    }
    let ScrambleGameSpec { level, seconds, .. } = *spec;
    let seed = match &spec.seed {
        Some(seed) => seed.clone(),
        None => fresh_seed()?,
    };
    let theme = spec.theme.as_deref().map(|name| context.theme(name)).transpose()?;
    let theme_name = theme.as_ref().and_then(|theme| theme.name()).map(str::to_owned);
    let list = match theme.as_ref().map(|theme| &theme.kind) {
        Some(ListKind::BuiltInTheme(name)) => name.clone(),
        Some(ListKind::ImportedTheme(name) | ListKind::CopiedTheme { name, .. }) => {
            format!("{name} (imported)")
        }
        _ if spec.online => "online words".into(),
        _ => COMMON_WORDS.into(),
    };
    let audience = spec.audience.filter(|_| theme.as_ref().is_some_and(|theme| theme.has_audiences()));
    if let Some(credit) = theme.as_ref().and_then(|theme| theme.clue_credit()) {
        context.notice(format!("Source of the hints: {credit}"));
    }
    let language = theme.as_ref().map(|theme| theme.language).unwrap_or_default();
    let stock = Arc::new(dictionary::scramble_stock(theme));
    if let Some(name) = &theme_name {
        let can_deal = Deck::new(Arc::clone(&stock), &seed).deal(level).is_some();
        ensure!(
            can_deal,
            failure!(
                "theme_cannot_be_scrambled",
                "the theme \"{name}\" has no word that can be scrambled against the clock"
            )
        );
        warn_if_thin(&stock, level, &notices);
    }

    let store = context.store()?;
    let mut deck = Deck::new(Arc::clone(&stock), &seed).for_audience(audience);
    if spec.seed.is_none() {
        deck = deck.avoiding(store.recent_words(store.local_player(&name)?)?);
    }
    let mut dealer = DictionaryDealer::new(deck, store);
    if spec.online && !stock.is_english() && !language.is_named() {
        context
            .notice("This theme names no language and does not seem English, so no definitions are fetched.");
    } else if spec.online {
        let fetch = if stock.is_english() {
            context.notice(format!("Asking {} and {}.", Datamuse::NAME, Wiktionary::CREDIT));
            if theme_name.is_some() { Fetch::Definitions } else { Fetch::WordsAndDefinitions }
        } else {
            context.notice(format!("Asking {}.", Wiktionary::CREDIT));
            Fetch::Foreign(language)
        };
        dealer = dealer.online(fetch, level, &seed, context.store()?.waiting_silently()?, notices);
    }
    begin(
        ScrambleSetup {
            theme: theme_name,
            list,
            level,
            seconds,
            seed,
            daily: None,
            practice_for: None,
            audience,
        },
        Box::new(dealer),
    )
}

fn warn_if_thin(stock: &WordStock, from: Level, notices: &Sender<String>) {
    let lengths: Vec<_> = stock.thin_levels(from).iter().map(|level| level.letters().to_string()).collect();
    if !lengths.is_empty() {
        let lengths = join_with_and(&lengths);
        let others = if stock.is_english() { "built-in ones" } else { "those of the nearest lengths" };
        _ = notices
            .send(format!("This theme is short of words of {lengths} letters, so {others} will fill in."));
    }
}
