//! Sets up games, on this machine or on a server.

pub mod drill;
pub mod menu;
mod player;
mod saved;
pub mod scramble;
pub mod search;
pub mod wheel;

use drill::DrillTheme;
pub use player::{NewCode, NoServerName, Player};
use scramble::ScrambleGameSpec;
use search::{PuzzleChoice, SearchGameSpec};
use wheel::WheelGameSpec;

use super::Context;
use crate::diagnostic::Result;
use crate::play::menu::Choice;
use crate::search::Puzzle;

pub enum GameSpec {
    Search(SearchGameSpec),
    Scramble(ScrambleGameSpec),
    Wheel(WheelGameSpec),
    Drill(DrillTheme),
}

impl GameSpec {
    /// A new game like this one. A server makes no new word searches, so there it may have none to offer.
    pub fn again(self, context: &Context, player: &Player) -> Result<Option<Self>> {
        let new_search =
            |kind| menu::game_spec(context, Choice::NewSearch(kind), &menu::load_settings(context, player)?);
        match self {
            Self::Scramble(spec) => {
                Ok(Some(Self::Scramble(ScrambleGameSpec { seed: None, daily: None, ..spec })))
            }
            Self::Wheel(spec) => Ok(Some(Self::Wheel(spec.again(context, player)))),
            Self::Drill(_) => Ok(Some(Self::Drill(DrillTheme::Latest))),
            Self::Search(_) if player.server.is_some() => Ok(None),
            Self::Search(mut spec) => match &mut spec.puzzle {
                PuzzleChoice::New(puzzle) => {
                    puzzle.redraw(context)?;
                    Ok(Some(Self::Search(spec)))
                }
                PuzzleChoice::Saved(name) if saved::has_more::<Puzzle>(context, player, name) => {
                    Ok(Some(Self::Search(spec)))
                }
                PuzzleChoice::Saved(name) => {
                    new_search(saved::kind(context, player, name).unwrap_or_default())
                }
                PuzzleChoice::Daily(kind, _) => new_search(*kind),
            },
        }
    }
}
