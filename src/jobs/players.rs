//! What the operator of a score server does to its players. Each change takes effect while the server runs.

use std::collections::HashSet;
use std::path::PathBuf;

use super::Context;
use super::operate::{NotOnServer, make_database_if_missing};
use super::output::{Destinations, paged_format};
use crate::diagnostic::{AddContext, Result, WayOut};
use crate::print::layout::{self, PlayerCard, Typesetter};
use crate::print::{Dpi, PageSpec};
use crate::scores::PlayerName;
use crate::service::{CodeHash, PersonalCode, ServerUrl};
use crate::store::{Account, Store};
use crate::words::text::count;

#[derive(Debug, thiserror::Error)]
pub enum PlayersError {
    #[error("\"{name}\" cannot be told from \"{other}\"")]
    Clash { name: PlayerName, other: String },
    #[error("\"{0}\" is named twice")]
    Twice(PlayerName),
    #[error("{} joined already", who_has(.0))]
    Joined(Vec<String>),
    #[error("{} joined already", who_has(.0))]
    AllJoined(Vec<String>),
    #[error("cards are written as PDF, SVG or PNG, and {} is none of those", .0.display())]
    NotForCards(PathBuf),
    #[error("{} is there already, and may hold codes that cannot be shown again", .0.display())]
    CardsExist(PathBuf),
}

diagnose! { PlayersError,
    Self::Clash { .. } => failure!("names_clash"; "add an initial or a number to tell them apart"),
    Self::Twice(_) =>
        failure!("name_twice"; "if they are two people, add an initial or a number to tell them apart"),
    Self::Joined(_) => omission!("already_joined"; for_those_joined()),
    Self::AllJoined(_) => failure!("nobody_to_add"; for_those_joined()),
    Self::NotForCards(_) => failure!("cards_format"; "end the name with .pdf, .svg or .png"),
    Self::CardsExist(_) => failure!("cards_exist"; "give ", Cards, " another name"),
}

fn for_those_joined() -> WayOut {
    way_out!["a namesake needs an initial or a number, and ", command!(ScoresPlayerCode), " replaces a code"]
}

fn who_has(names: &[String]) -> String {
    match names {
        [name] => format!("\"{name}\" has"),
        _ => format!("{} ({}) have", count(names.len(), "player"), names.join(", ")),
    }
}

/// Where the cards go, and how they look.
pub struct CardsSpec {
    pub path: PathBuf,
    pub page: PageSpec,
    /// The server's address, to be printed on each.
    pub url: Option<ServerUrl>,
}

/// Adds all of those who have not joined yet, or none of them. Their codes can never be shown again.
pub fn add(context: &Context, names: &[PlayerName], cards: Option<&CardsSpec>) -> Result<Vec<PlayerCard>> {
    check_distinct(names)?;
    let store = context.store_or_empty()?;
    let (mut new, mut joined) = (Vec::new(), Vec::new());
    for name in names {
        match store.account_named(name)? {
            Some(account) if name.is_written_as(&account.name) => joined.push(account.name),
            _ => new.push(name),
        }
    }
    ensure!(!new.is_empty(), PlayersError::AllJoined(joined));
    let issued = issue(context, new.iter().map(ToString::to_string), cards, |hashes| {
        make_database_if_missing(context)?;
        let store = context.store()?;
        store.write(|| {
            for (name, hash) in new.iter().zip(hashes) {
                check_free(&store, name, None)?;
                store.add_account(name, &hash.0)?;
            }
            Ok(())
        })
    })?;
    if !joined.is_empty() {
        context.warning(PlayersError::Joined(joined));
    }
    Ok(issued)
}

/// Gives each a new code, and signs them out everywhere.
pub fn renew_codes(
    context: &Context,
    names: &[PlayerName],
    cards: Option<&CardsSpec>,
) -> Result<Vec<PlayerCard>> {
    check_distinct(names)?;
    let store = context.store_or_empty()?;
    let accounts = names.iter().map(|name| account(&store, name)).collect::<Result<Vec<_>>>()?;
    issue(context, accounts.into_iter().map(|account| account.name), cards, |hashes| {
        store.write(|| {
            for (name, hash) in names.iter().zip(hashes) {
                let player = account(&store, name)?.player;
                store.set_code(player, &hash.0)?;
                store.forget_tokens(player)?;
            }
            Ok(())
        })
    })
}

/// The player keeps their code, devices and games. Gives the name as it was.
pub fn rename(context: &Context, old: &PlayerName, new: &PlayerName) -> Result<String> {
    let store = context.store_or_empty()?;
    store.write(|| {
        let account = account(&store, old)?;
        check_free(&store, new, Some(&account))?;
        store.rename(account.player, new)?;
        Ok(account.name)
    })
}

/// Erases a player, and says how many games went with them.
pub fn remove(context: &Context, name: &PlayerName) -> Result<usize> {
    let store = context.store_or_empty()?;
    let games = store.write(|| {
        let Some(account) = store.account_named(name)? else { return Result::<_>::Ok(None) };
        // This cannot be undone, so a name that is only like the player's is not taken for it.
        ensure!(name.is_written_as(&account.name), NotOnServer::Player(name.clone()));
        store.erase(account.player).map(Some)
    })?;
    // Even if there is nobody of that name, since an earlier run may have been stopped at this point.
    store.scrub().context("the name may still be in the file's free space, until this is run again")?;
    games.ok_or_else(|| NotOnServer::Player(name.clone()).into())
}

fn account(store: &Store, name: &PlayerName) -> Result<Account> {
    store.account_named(name)?.ok_or_else(|| NotOnServer::Player(name.clone()).into())
}

fn check_distinct(names: &[PlayerName]) -> Result<(), PlayersError> {
    let mut keys = HashSet::new();
    names
        .iter()
        .find(|name| !keys.insert(name.key()))
        .map_or(Ok(()), |name| Err(PlayersError::Twice(name.clone())))
}

fn check_free(store: &Store, name: &PlayerName, owner: Option<&Account>) -> Result<()> {
    match store.name_like(name, owner.map(|account| account.player))? {
        Some(other) => bail!(PlayersError::Clash { name: name.clone(), other }),
        None => Ok(()),
    }
}

/// Makes a code for each name. Their hashes are stored only once the cards have been written, and the cards are
/// put in place only once the hashes have been stored.
fn issue(
    context: &Context,
    names: impl Iterator<Item = String>,
    spec: Option<&CardsSpec>,
    store: impl FnOnce(&[CodeHash]) -> Result<()>,
) -> Result<Vec<PlayerCard>> {
    let (mut cards, mut hashes) = (Vec::new(), Vec::new());
    for name in names {
        let (code, hash) = PersonalCode::random()?;
        cards.push(PlayerCard { name, code: code.to_string() });
        hashes.push(hash);
    }
    let files = match spec {
        Some(spec) => print(context, &cards, spec)?,
        None => Destinations::new(context, Dpi::default()),
    };
    files.finish_with(|| store(&hashes))?;
    Ok(cards)
}

fn print(
    context: &Context,
    cards: &[PlayerCard],
    CardsSpec { path, page, url }: &CardsSpec,
) -> Result<Destinations> {
    let format = paged_format(path).ok_or_else(|| PlayersError::NotForCards(path.clone()))?;
    ensure!(!path.is_file(), PlayersError::CardsExist(path.clone()));
    let address = url.as_ref().map(ToString::to_string);
    let pages = layout::cards(cards, address.as_deref(), &Typesetter::new(page.clone())?)?;
    let mut files = Destinations::new(context, page.dpi);
    files.add_pages(Some(path), format, pages)?;
    Ok(files)
}
