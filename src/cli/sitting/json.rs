//! One game for a program, with no menu and no recap.

use std::sync::mpsc;

use super::{Sitting, leave_search};
use crate::diagnostic::Result;
use crate::jobs::play::{GameSpec, scramble, search, wheel};
use crate::play;

impl Sitting<'_> {
    pub(super) fn play_in_json(&mut self, spec: &GameSpec) -> Result<()> {
        let speaker = self.speaker();
        match spec {
            GameSpec::Search(spec) => {
                let mut referee = search::start(self.context, &self.player, spec)?;
                let played = play::search::json::play(referee.as_mut(), self.console()?, &speaker);
                if referee.turn().standing.is_some() {
                    played
                } else {
                    leave_search(referee.as_mut(), played)
                }
            }
            GameSpec::Scramble(spec) => {
                let (notify, notices) = mpsc::channel();
                let mut referee = scramble::start(self.context, &self.player, spec, notify)?;
                play::scramble::json::play(referee.as_mut(), self.console()?, &speaker, &notices)
            }
            GameSpec::Wheel(spec) => {
                let mut referee = wheel::start(self.context, &self.player, spec)?;
                play::wheel::json::play(referee.as_mut(), self.console()?, &speaker)
            }
            GameSpec::Drill(_) => Err(misuse!("drill_in_json", "a drill is not played in JSON";
                "leave out ", Format.set_to("json"))),
        }
    }
}
