//! A word wheel, until it ends or is left for later.

use super::Sitting;
use crate::diagnostic::Result;
use crate::game::Score;
use crate::jobs::play::wheel::{self, WheelChoice, WheelGameSpec};
use crate::play;
use crate::play::ending::{self, Next, Summary};
use crate::wheel::game::View;
use crate::words::text::count;

impl Sitting<'_> {
    pub(super) fn play_wheel(&mut self, spec: &WheelGameSpec) -> Result<Next> {
        let mut referee = match wheel::start(self.context, &self.player, spec) {
            Ok(referee) => referee,
            Err(error) => return self.not_begun(error),
        };
        if referee.turn().number > 0 && matches!(spec.wheel, WheelChoice::LatestOr(_)) {
            self.console()?.say("Resuming your last wheel; --new begins another.")?;
        }
        let before = self.stats();
        let speaker = self.speaker();
        play::wheel::play(referee.as_mut(), self.console()?, &speaker)?;
        let turn = referee.turn();
        let Some(standing) = &turn.standing else {
            // Each move is stored as it is made, and there is no clock to stop.
            let (words, points) =
                (count(turn.view.found.len(), "word"), Score::Points(turn.view.points.into()));
            let command = self.play_command("wheel", self.resume_arguments(&spec.wheel, &turn.view));
            self.console()?.say(format!("Saved with {words} and {points}. To resume: {command}"))?;
            return Ok(Next::Back);
        };
        let summary = self.with_record(Summary::of_wheel(&turn.view, standing), before);
        summary.print(self.console()?)?;
        ending::ask_next(self.console()?)
    }

    /// They lead to the same wheel on any later day.
    fn resume_arguments(&self, choice: &WheelChoice, view: &View) -> Vec<String> {
        match choice {
            _ if self.player.server.is_none() => vec![view.id.to_string()],
            WheelChoice::New(new) | WheelChoice::LatestOr(new) => {
                vec!["--difficulty".into(), new.difficulty.name().into()]
            }
            // The server's day may not be this machine's, so the date is the title's.
            WheelChoice::Daily(_) | WheelChoice::Saved(_) => match view.title.strip_prefix("Daily ") {
                Some(date) => vec!["--daily".into(), "--date".into(), date.into()],
                None => vec!["--daily".into()],
            },
        }
    }
}
