//! Chooses between the page and the log, and reads the player's lines below whichever is shown.

use std::time::{Duration, Instant};

use super::command::{COMMANDS, FINALE_COMMANDS};
use super::log;
use super::page::{self, Page};
use super::reply::{PAUSED, Reply};
use crate::diagnostic::Result;
use crate::platform;
use crate::play::Console;
use crate::play::console::{Above, AlternateScreen, Input, Prompt, PromptFrame};
use crate::play::narration::{self, SearchReferee};
use crate::search::game::View;

/// A prompt's clock is drawn this far ahead, and then stands still until the next line.
const SECONDS_DRAWN: u64 = 3600;

pub struct Display<'a> {
    console: &'a mut Console,
    page: Page,
    /// Present while the page is shown.
    screen: Option<AlternateScreen>,
    /// Whether the log has the game as it now stands.
    is_log_current: bool,
}

impl<'a> Display<'a> {
    pub fn new(console: &'a mut Console, view: &View) -> Result<Self> {
        if view.recap.is_some() {
            log::introduce(console, view)?;
        }
        Ok(Self { console, page: Page::new(view), screen: None, is_log_current: false })
    }

    pub fn is_plain(&self) -> bool {
        self.console.is_plain()
    }

    /// Goes to the page if the window now has room for it, and else to the log.
    fn follow_window(&mut self, view: &View) -> Result<()> {
        if self
            .console
            .window()
            .and_then(|window| Page::parts(self.console.palette(), view, window))
            .is_some()
        {
            self.enter_screen()?;
            self.is_log_current = false;
        } else {
            self.screen = None;
            if !std::mem::replace(&mut self.is_log_current, true) {
                log::introduce(self.console, view)?;
            }
        }
        Ok(())
    }

    fn enter_screen(&mut self) -> Result<()> {
        if self.screen.is_none() {
            self.screen = Some(AlternateScreen::enter()?);
        }
        Ok(())
    }

    pub fn ask(&mut self, referee: SearchReferee) -> Result<Input> {
        let view = &referee.turn().view;
        self.follow_window(view)?;
        let (played, since, palette) = (referee.time_played(), Instant::now(), self.console.palette());
        let input = if self.screen.is_some() {
            let frames = vec![format!("{}/{} > ", view.found_count(), view.words.len()).into()];
            let lines = |window| self.page.lines(palette, view, played + since.elapsed(), window);
            self.console.ask_below(Above::Page(&lines), &Prompt { frames, ..prompt(played, view) })?
        } else {
            let prompt = Prompt { frames: frames_with_clock(played, view), ..prompt(played, view) };
            self.console.ask_below(Above::ScrollingGame, &prompt)?
        };
        referee.discount(self.console.take_time_stopped());
        Ok(input)
    }

    pub fn show(&mut self, reply: &Reply, referee: SearchReferee) -> Result<()> {
        let (view, played) = (&referee.turn().view, referee.time_played());
        self.page.take(reply, view);
        if self.screen.is_some() && view.recap.is_some() {
            self.show_answers(view, played)?;
            // The page leaves nothing behind, and the result has to be there to be copied.
            self.screen = None;
            self.console.say(log::grid(self.console, view))?;
            self.console.tell(narration::headline(view))?;
        } else if self.screen.is_none() {
            log::show(reply, view, played, self.console)?;
        }
        Ok(())
    }

    /// The recap would push the missed words, or a whole winding board, out of the window, so it waits until they
    /// have been seen.
    fn show_answers(&mut self, view: &View, played: Duration) -> Result<()> {
        let palette = self.console.palette();
        let prompt = Prompt { frames: vec![String::from("Enter goes on > ").into()], ..Prompt::default() };
        let is_worth_seeing = view.winding.is_some() || view.missed_paths().next().is_some();
        let window = self.console.window().filter(|_| is_worth_seeing);
        self.page.turn_to_start();
        for _ in 0..window.and_then(|window| Page::parts(palette, view, window)).unwrap_or(0) {
            let lines = |window| self.page.lines(palette, view, played, window);
            let Input::Line(_) = self.console.ask_below(Above::Page(&lines), &prompt)? else { break };
            self.page.take(&Reply::Nothing, view);
        }
        Ok(())
    }

    /// Gives the shell its terminal until the player comes back.
    pub fn suspend(&mut self, referee: SearchReferee) -> Result<()> {
        self.screen = None;
        if !referee.can_stop_clock() {
            self.console.tell("The server's clock runs on.")?;
        }
        narration::while_away(referee, || Ok(platform::suspend()?))
    }

    /// Hides the game until a line is typed. There is none if the input has ended.
    pub fn pause(&mut self, referee: SearchReferee) -> Result<Option<String>> {
        let (view, played) = (referee.turn().view.clone(), referee.time_played());
        let was_log = self.screen.is_none();
        let line = narration::while_away(referee, || self.wait(&view, played))?;
        // All of the wait is off the clock already.
        self.console.take_time_stopped();
        if was_log {
            self.screen = None;
        }
        Ok(line)
    }

    fn wait(&mut self, view: &View, played: Duration) -> Result<Option<String>> {
        let palette = self.console.palette();
        let lines = |window| page::paused(palette, view, played, window);
        loop {
            let above = if self.console.is_plain() {
                self.console.say(PAUSED)?;
                Above::Text
            } else {
                self.enter_screen()?;
                Above::Page(&lines)
            };
            match self.console.ask_below(above, &Prompt::default())? {
                Input::Line(line) => return Ok(Some(line)),
                Input::Quit | Input::TimeUp => return Ok(None),
                Input::Suspend => {
                    self.screen = None;
                    platform::suspend()?;
                }
            }
        }
    }
}

/// A prompt with no text yet, which ticks as the game's clock does.
fn prompt(played: Duration, view: &View) -> Prompt {
    let unfound = view.words.iter().filter(|word| word.found.is_none());
    let words = Vec::from_iter(unfound.filter_map(|word| word.text.as_ref()));
    let commands: &[&str] = if view.finale.is_some() { &FINALE_COMMANDS } else { &COMMANDS };
    let mut completions = Vec::from_iter(words.iter().map(|word| format!("{word} ")));
    completions.extend(commands.iter().map(ToString::to_string));
    completions.extend(words.iter().map(|word| format!("hint {word}")));
    let since = Instant::now().checked_sub(Duration::from_nanos(played.subsec_nanos().into()));
    Prompt { since, completions, ..Prompt::default() }
}

fn frames_with_clock(played: Duration, view: &View) -> Vec<PromptFrame> {
    let text = |second| {
        let time = narration::time_with_penalty(Duration::from_secs(second), view);
        format!("{time}  {}/{} > ", view.found_count(), view.words.len())
    };
    let seconds = played.as_secs()..=played.as_secs() + SECONDS_DRAWN;
    // A frame that would be wider than the first takes up the space before it.
    let width = text(*seconds.start()).len() + 1;
    let frames = seconds.map(text).take_while(|frame| frame.len() <= width);
    frames.map(|frame| format!("{frame:>width$}").into()).collect()
}
