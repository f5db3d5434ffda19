//! Turns for the client of release 0.1.0, which fails on a name that it does not know.
//!
//! The lists here are what that release knew, and never grow. So whatever is added later is held back from it
//! without anyone having to think of it.

use serde_json::json;

use crate::game::Game;
use crate::referee::Turn;
use crate::scores::{Standing, Unranked};
use crate::scramble::game::ScrambleGame;
use crate::search::game::{SearchGame, View};
use crate::words::{Accents, Language};

const LANGUAGES: [&str; 11] = ["de", "el", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "tr"];

pub trait InFirstProtocol: Game {
    const EVENTS: &[&str];

    fn adapt_view(_view: &mut Self::View) {}
}

impl InFirstProtocol for SearchGame {
    const EVENTS: &[&str] = &[
        "found",
        "already_found",
        "hidden_elsewhere",
        "wrong",
        "hinted",
        "finale_began",
        "finale_hinted",
        "finished",
    ];

    fn adapt_view(view: &mut View) {
        // That client spells the listed words to check a claim, and drops accents just when a language is named.
        view.language = match (view.language.tag(), view.language.accents()) {
            (Some(tag), Accents::Drop) if LANGUAGES.contains(&tag) => view.language,
            (None, Accents::Drop) => Language::ENGLISH,
            _ => Language::default(),
        };
    }
}

impl InFirstProtocol for ScrambleGame {
    const EVENTS: &[&str] = &[
        "right",
        "failed",
        "typo",
        "not_accepted",
        "hint",
        "time_gained",
        "time_lost",
        "level_reached",
        "ended",
    ];
}

pub fn adapt<G: InFirstProtocol>(turn: &mut Turn<G>) {
    turn.events.retain(|event| json!(event)["type"].as_str().is_some_and(|name| G::EVENTS.contains(&name)));
    G::adapt_view(&mut turn.view);
    if let Some(Standing::Unranked { reason, .. }) = &mut turn.standing {
        *reason = match *reason {
            known @ (Unranked::Practice
            | Unranked::NothingSolved
            | Unranked::FinishedBefore
            | Unranked::AttemptedBefore
            | Unranked::TooFast
            | Unranked::TooManyWrongClaims) => known,
            Unranked::GaveUp => Unranked::Practice,
        };
    }
}
