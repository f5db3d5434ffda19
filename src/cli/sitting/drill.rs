//! A session of the drill, from the choice of its theme to its recap.

use super::Sitting;
use crate::calendar::today;
use crate::diagnostic::Result;
use crate::jobs::play::drill::{self, DrillTheme, NoThemeToDrill};
use crate::play::ending::{self, Next};
use crate::play::scramble::drill::{play, recap, standing};
use crate::play::{Console, menu};

impl Sitting<'_> {
    pub(super) fn play_drill(&mut self, theme: &DrillTheme) -> Result<Next> {
        let Some(theme) = self.theme_to_drill(theme)? else { return Ok(Next::Back) };
        let (mut session, mut logbook) = match drill::start(self.context, &self.player, &theme, today()) {
            Ok(started) => started,
            Err(error) => return self.not_begun(error),
        };
        let speaker = self.speaker();
        let console = self.console()?;
        if session.question().is_some() {
            let theme = logbook.theme.clone();
            play(&mut session, &theme, console, &speaker, |key, grade| logbook.record(key, grade))?;
        }
        console.say("")?;
        for line in recap(console, &session) {
            console.tell(line)?;
        }
        let tally = logbook.tally();
        console.tell(standing(&logbook.theme, &tally, logbook.today))?;
        if session.question().is_none() && tally.has_words_to_ask() {
            return ending::ask_next(console);
        }
        // The menu would push the recap out of the window.
        if self.returns_to_menu()? {
            menu::wait_to_go_back(self.console()?)?;
        }
        Ok(Next::Back)
    }

    /// None if the player is asked for one and goes back.
    fn theme_to_drill(&mut self, theme: &DrillTheme) -> Result<Option<String>> {
        match theme {
            DrillTheme::Named(name) => return Ok(Some(name.clone())),
            DrillTheme::Latest => match drill::latest_theme(self.context, &self.player)? {
                Some(name) => return Ok(Some(name)),
                None => ensure!(Console::is_interactive(), NoThemeToDrill),
            },
            DrillTheme::Ask => {}
        }
        let drilled = drill::drilled_themes(self.context, &self.player, today())?;
        let all = drill::all_themes(self.context)?;
        menu::ask_drill_theme(self.console()?, &all, &drilled)
    }
}
