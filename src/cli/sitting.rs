//! A player's time at the terminal: the menu, a game, its ending, and perhaps another.

mod drill;
mod json;
mod wheel;

use std::io::{self, IsTerminal};
use std::sync::mpsc;

use clap::ValueEnum;

use super::advice::explain;
use super::options::{GameFormat, PlayerOptions};
use super::standard_error;
use crate::diagnostic::{Diagnostic, Result};
use crate::game::clock;
use crate::jobs::Context;
use crate::jobs::play::scramble::ScrambleGameSpec;
use crate::jobs::play::search::{PuzzleChoice, SearchGameSpec};
use crate::jobs::play::{GameSpec, Player, menu, scramble, search};
use crate::platform::{self, quote};
use crate::play::ending::{self, Next, Summary};
use crate::play::menu::{MenuSettings, Mode, show_scores};
use crate::play::mouse::FullScreen;
use crate::play::narration::{self, SearchReferee};
use crate::play::{self, Bell, Console, Speaker};
use crate::scores::Stats;
use crate::search::Show;
use crate::search::game::Finale;
use crate::store::is_database_error;
use crate::words::text::{count, defused, one_line};

pub struct Sitting<'a> {
    context: &'a Context,
    options: &'a PlayerOptions,
    player: Player,
    /// Opened only once there is something to show, since it takes over Ctrl-C.
    console: Option<Console>,
    /// The settings that flags have asked for. Each that is not the default overrules what the menu remembers.
    pub asked: MenuSettings,
    /// How a flag has asked for the words to be shown.
    pub show: Option<Show>,
    /// Whether an unfinished game that is chosen in the menu is begun again.
    pub restart: bool,
    /// JSON is for one game, and never for the menu.
    pub format: GameFormat,
    /// What the menu was left at, once it has been opened.
    chosen: Option<MenuSettings>,
    /// Whether the standard input holds the words or the puzzle, and not the moves.
    has_piped_puzzle: bool,
}

fn standard_input_in_use() -> Diagnostic {
    misuse!("standard_input_in_use", "standard input is needed for your moves"; "put the words or the puzzle in a file")
}

impl<'a> Sitting<'a> {
    pub fn new(context: &'a Context, options: &'a PlayerOptions, mouse: bool) -> Self {
        let mode = if mouse { Mode::Mouse } else { Mode::Line };
        let asked = MenuSettings { mode, sound: options.sound, ..MenuSettings::default() };
        Self {
            context,
            options,
            player: options.player(),
            console: None,
            asked,
            show: None,
            restart: false,
            format: GameFormat::Text,
            chosen: None,
            has_piped_puzzle: false,
        }
    }

    /// Leaves the standard input to be read for the game's words.
    pub fn take_moves_from_terminal(&mut self) -> Result<()> {
        ensure!(io::stdout().is_terminal(), standard_input_in_use());
        self.has_piped_puzzle = true;
        Ok(())
    }

    /// Begins with the game if there is one, and else with the menu.
    pub fn run(mut self, mut game: Option<GameSpec>) -> Result<()> {
        if let (GameFormat::Json, Some(spec)) = (self.format, &game) {
            return self.play_in_json(spec);
        }
        self.join_if_nameless()?;
        loop {
            let spec = match game.take() {
                Some(spec) => spec,
                None => match self.choose()? {
                    Some(spec) => spec,
                    None => return Ok(()),
                },
            };
            let played = match &spec {
                GameSpec::Search(spec) => self.play_search(spec),
                GameSpec::Scramble(spec) => self.play_scramble(spec),
                GameSpec::Wheel(spec) => self.play_wheel(spec),
                GameSpec::Drill(theme) => self.play_drill(theme),
            };
            match played? {
                Next::Back if self.returns_to_menu()? => {}
                Next::Quit | Next::Back => return Ok(()),
                Next::Menu => {}
                Next::PlayAgain => game = spec.again(self.context, &self.player)?,
            }
        }
    }

    /// Plain mode ends with its game, since a program may be at the other end.
    fn returns_to_menu(&mut self) -> Result<bool> {
        Ok(self.chosen.is_some() && !self.console()?.is_plain() && !self.console()?.should_stop())
    }

    fn join_if_nameless(&self) -> Result<()> {
        if let Some(client) = &self.player.server
            && self.player.server_name(self.context, client).is_err()
        {
            let name = Some(self.options.name.for_joining(client.url())?);
            Player { name, ..self.player.clone() }.enter(self.context, client)?;
        }
        Ok(())
    }

    fn console(&mut self) -> Result<&mut Console> {
        let console = match self.console.take() {
            Some(console) => console,
            None if self.has_piped_puzzle => {
                platform::read_from_terminal().map_err(|_| standard_input_in_use())?;
                self.options.console(self.format)?
            }
            None => self.options.console(self.format)?,
        };
        Ok(self.console.insert(console))
    }

    fn settings(&self) -> &MenuSettings {
        self.chosen.as_ref().unwrap_or(&self.asked)
    }

    fn speaker(&self) -> Speaker {
        Speaker::new(
            self.settings().sound,
            if standard_error::is_json() { Bell::Silent } else { Bell::Rings },
        )
    }

    /// From the menu, a game that cannot begin is no reason to leave.
    fn not_begun(&mut self, error: Diagnostic) -> Result<Next> {
        ensure!(self.chosen.is_some(), error);
        self.console()?.tell(format!("\nThat game cannot begin: {}.", defused(&explain(&error))))?;
        Ok(Next::Menu)
    }

    fn remembered_settings(&self) -> Result<MenuSettings> {
        let mut settings = menu::load_settings(self.context, &self.player)?;
        settings.sound |= self.asked.sound;
        if self.asked.mode == Mode::Mouse {
            settings.mode = Mode::Mouse;
        }
        settings.show = self.show.unwrap_or(settings.show);
        if self.asked.finale == Finale::Skip {
            settings.finale = Finale::Skip;
        }
        Ok(settings)
    }

    /// The menu's settings shape only new puzzles, but flags hold for one that exists too.
    fn with_flags(&self, mut game: GameSpec) -> GameSpec {
        let GameSpec::Search(spec) = &mut game else { return game };
        if matches!(spec.puzzle, PuzzleChoice::New(_)) {
            // No setting of the menu asks for a winding board's list, but a flag can.
            spec.show = spec.show.or(self.show.filter(|&show| show == Show::Words));
        } else {
            spec.show = self.show;
            spec.finale = self.asked.finale;
            spec.restart = self.restart;
        }
        game
    }

    /// Shows the menu until a game is chosen or the player leaves.
    fn choose(&mut self) -> Result<Option<GameSpec>> {
        let context = self.context;
        let menu = menu::open(context, &self.player)?;
        loop {
            let before = match self.chosen.take() {
                Some(settings) => settings,
                None => self.remembered_settings()?,
            };
            let mut settings = before.clone();
            let choice = menu.choose(self.console()?, &mut settings)?;
            if settings != before {
                menu::save_settings(context, &self.player, &settings)?;
            }
            let Some(choice) = choice else { return Ok(None) };
            match menu::game_spec(context, choice, self.chosen.insert(settings)) {
                Ok(Some(spec)) => return Ok(Some(self.with_flags(spec))),
                Ok(None) => {
                    let stats = self.player.stats(context)?;
                    let boards = menu::boards(context, &self.player)?;
                    show_scores(self.console()?, &stats, &boards)?;
                }
                Err(error) => _ = self.not_begun(error)?,
            }
            if self.console()?.should_stop() {
                return Ok(None);
            }
        }
    }

    /// The player's record, for the recap. That is not worth a failure, or a script's requests to a server.
    fn stats(&self) -> Option<Stats> {
        if self.player.server.is_some() && !Console::is_interactive() {
            return None;
        }
        self.player.stats(self.context).ok()
    }

    fn with_record(&self, summary: Summary, before: Option<Stats>) -> Summary {
        match (before, self.stats()) {
            (Some(before), Some(after)) => summary.with_record(&before, &after),
            _ => summary,
        }
    }

    fn play_scramble(&mut self, spec: &ScrambleGameSpec) -> Result<Next> {
        let (notify, notices) = mpsc::channel();
        let mut referee = match scramble::start(self.context, &self.player, spec, notify) {
            Ok(referee) => referee,
            Err(error) => return self.not_begun(error),
        };
        let before = self.stats();
        let speaker = self.speaker();
        play::scramble::play(referee.as_mut(), self.console()?, &speaker, &notices)?;
        let turn = referee.turn();
        let Some(standing) = &turn.standing else { return Ok(Next::Quit) };
        let summary = self.with_record(Summary::of_scramble(&turn.view, standing), before);
        summary.print(self.console()?)?;
        if !play::scramble::has_quit(&turn.events) {
            return ending::ask_next(self.console()?);
        }
        // The menu would push the recap out of the window.
        if !summary.recap.is_empty() && self.returns_to_menu()? {
            play::menu::wait_to_go_back(self.console()?)?;
        }
        Ok(Next::Back)
    }

    fn play_search(&mut self, spec: &SearchGameSpec) -> Result<Next> {
        let mut referee = match search::start(self.context, &self.player, spec) {
            Ok(referee) => referee,
            Err(error) => return self.not_begun(error),
        };
        let referee = referee.as_mut();
        if referee.turn().played_ms >= 1000 || referee.turn().number > 0 {
            let way_back =
                if self.player.server.is_none() { "; --restart begins again" } else { ", as it was begun" };
            self.console()?.say(format!("Resuming at {}{way_back}.", clock(referee.time_played())))?;
        }
        let speaker = self.speaker();
        let wants_mouse = self.settings().mode == Mode::Mouse;
        let is_plain = self.console()?.is_plain();
        if wants_mouse && is_plain {
            self.context.notice("The mouse needs a full terminal, so this game is by typing.");
        }
        let next = if wants_mouse && !is_plain {
            self.by_mouse(referee, &speaker)
        } else {
            self.by_typing(referee, &speaker)
        };
        if referee.turn().standing.is_some() {
            return next;
        }
        let left = leave_search(referee, next);
        if left.as_ref().is_err_and(is_database_error) {
            let (moves, command) = (referee.turn().number, self.resume_command(referee, spec.show));
            self.console()?.say(format!("{} saved. To resume: {command}", count(moves as usize, "move")))?;
        }
        left?;
        let state = match self.player.server {
            Some(_) => "The server's clock runs on".into(),
            None => format!("Saved at {}", clock(referee.time_played())),
        };
        let command = self.resume_command(referee, spec.show);
        self.console()?.say(format!("{state}. To resume: {command}"))?;
        Ok(Next::Back)
    }

    /// Nothing while the game is unfinished.
    fn summary(&self, referee: SearchReferee, before: Option<Stats>) -> Option<Summary> {
        let turn = referee.turn();
        Some(self.with_record(Summary::of_search(&turn.view, turn.standing.as_ref()?), before))
    }

    fn by_typing(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<Next> {
        let before = self.stats();
        play::search::play(referee, self.console()?, speaker)?;
        let Some(summary) = self.summary(referee, before) else { return Ok(Next::Quit) };
        summary.print(self.console()?)?;
        ending::ask_next(self.console()?)
    }

    fn by_mouse(&mut self, referee: SearchReferee, speaker: &Speaker) -> Result<Next> {
        let before = self.stats();
        let mut screen = FullScreen::open(&referee.turn().view, self.console()?)?;
        screen.play(referee, self.console()?, speaker)?;
        let Some(summary) = self.summary(referee, before) else { return Ok(Next::Quit) };
        let console = self.console()?;
        let next = screen.show_ending(referee, &summary, console)?;
        drop(screen);
        // The full screen leaves nothing behind, and the result has to be there to be copied.
        let view = &referee.turn().view;
        console.say(play::search::grid(console, view))?;
        console.tell(narration::headline(view))?;
        summary.print(console)?;
        Ok(next)
    }

    fn resume_command(&self, referee: SearchReferee, show: Option<Show>) -> String {
        let mut words = vec![referee.turn().view.id.to_string()];
        if let Some(show) = show.filter(|&show| show != Show::Words).and_then(|show| show.to_possible_value())
        {
            words.extend(["--show".into(), show.get_name().into()]);
        }
        if self.settings().mode == Mode::Mouse {
            words.push("--mouse".into());
        }
        self.play_command("search", words)
    }

    /// The command that plays a game with these arguments, as this player and at this venue.
    fn play_command(&self, game: &str, mut words: Vec<String>) -> String {
        words.extend(self.options.flags());
        if let Some(path) = &self.context.database {
            words.extend(["--db".into(), one_line(&path.to_string_lossy())]);
        }
        let quoted: Vec<String> = words.iter().map(|word| quote(word)).collect();
        format!("wordyard {game} play {}", quoted.join(" "))
    }
}

/// Leaves an unfinished word search, however its play went.
fn leave_search<T>(referee: SearchReferee, played: Result<T>) -> Result<T> {
    match played {
        // A database that has just failed is not waited for again.
        Err(error) if is_database_error(&error) => Err(error),
        played => referee.leave().and(played),
    }
}
