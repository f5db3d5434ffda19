use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::Misuse;
use super::options::{PlayerOptions, PuzzleOptions, SourceOptions};
use crate::game::clock;
use crate::jobs::Context;
use crate::jobs::play::search::{self, PuzzleChoice, SearchGameSpec};
use crate::jobs::play::{Player, menu};
use crate::platform::quote;
use crate::play::menu::{Contents, Mode, Settings};
use crate::play::{self, Console};
use crate::referee::Referee;
use crate::search::game::{Finale, SearchGame};
use crate::search::{Difficulty, Show};
use crate::words::ListKind;
use crate::words::text::one_line;

/// Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search play
  wordyard search play --daily --mouse
  wordyard search play --theme space --difficulty hard --show clues")]
pub struct Args {
    /// The ID of a saved puzzle, or a puzzle file
    #[arg(value_name = "ID|FILE", conflicts_with = "daily")]
    saved: Option<String>,
    /// Play on the full screen, by mouse or arrow keys
    #[arg(long, help_heading = "Game")]
    mouse: bool,
    /// Play today's puzzle, which is the same for everyone
    #[arg(long, help_heading = "Game")]
    daily: bool,
    /// Begin an unfinished puzzle again, instead of resuming it
    #[arg(long, help_heading = "Game")]
    restart: bool,
    /// End when the last word is found
    #[arg(long, conflicts_with = "finale", help_heading = "Game")]
    no_finale: bool,
    /// What to list [default: words, or as the game was begun]
    #[arg(long, ignore_case = true, help_heading = "Game")]
    show: Option<Show>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let player = self.player.player();
        self.check(&player)?;
        let mode = if self.mouse { Mode::Mouse } else { Mode::Line };
        if self.names_puzzle() || self.describes_puzzle() || !Console::is_interactive() {
            let mut referee = search::start(context, &player, &self.spec(context, &player)?)?;
            return self.play(context, referee.as_mut(), &mut self.player.console()?, mode);
        }
        let settings = Settings {
            contents: Contents::Words,
            theme: None,
            difficulty: Difficulty::default(),
            finale: self.finale(),
            mode,
        };
        let mut menu = menu::open(context, &player, settings)?;
        let mut console = self.player.console()?;
        let Some(choice) = menu.choose(&mut console)? else { return Ok(()) };
        let mut spec = menu::game_spec(context, choice, &menu.settings, self.show)?;
        spec.restart = self.restart;
        let mut referee = search::start(context, &player, &spec)?;
        self.play(context, referee.as_mut(), &mut console, menu.settings.mode)
    }

    fn names_puzzle(&self) -> bool {
        self.saved.is_some() || self.daily
    }

    fn describes_puzzle(&self) -> bool {
        !self.source.is_untouched() || !self.puzzle.is_untouched()
    }

    fn finale(&self) -> Finale {
        if self.no_finale { Finale::Skip } else { Finale::Play }
    }

    fn check(&self, player: &Player) -> Result<()> {
        let misuse = |why: &str| Misuse(why.into());
        ensure!(
            !self.describes_puzzle() || (!self.names_puzzle() && player.server.is_none()),
            misuse(
                "word and puzzle options make a new puzzle, so they do not go with an ID, a file, --daily or a server"
            )
        );
        let uses_stdin = self.saved.as_deref() == Some("-")
            || self.source.words_file.as_ref().is_some_and(|path| path.as_os_str() == "-");
        ensure!(
            !uses_stdin,
            misuse("standard input is needed for your moves; put the words or the puzzle in a file")
        );
        Ok(())
    }

    fn spec(&self, context: &Context, player: &Player) -> Result<SearchGameSpec> {
        let puzzle = match &self.saved {
            Some(name) => PuzzleChoice::Saved(name.clone()),
            None if self.daily || player.server.is_some() => PuzzleChoice::Daily,
            None => self.new_puzzle(context)?,
        };
        Ok(SearchGameSpec { puzzle, show: self.show, finale: self.finale(), restart: self.restart })
    }

    fn new_puzzle(&self, context: &Context) -> Result<PuzzleChoice> {
        let seed = self.puzzle.seed.get()?;
        let mut words = self.source.choice(&[], &self.puzzle.spelling, self.puzzle.difficulty())?;
        words.needs_clues = self.show == Some(Show::Clues);
        let spec = self.puzzle.spec(context, words.load(context, &seed)?, &seed)?;
        Ok(match spec.words.list.kind {
            ListKind::BuiltInTheme(_) => PuzzleChoice::NewWithFinale(spec),
            _ => PuzzleChoice::New(spec),
        })
    }

    fn play(
        &self,
        context: &Context,
        referee: &mut dyn Referee<SearchGame>,
        console: &mut Console,
        mode: Mode,
    ) -> Result<()> {
        let is_local = self.player.server.client().is_none();
        if referee.turn().played_ms >= 1000 || referee.turn().number > 0 {
            let way_back = if is_local { "; --restart begins again" } else { ", as it was begun" };
            console.say(format!("Resuming at {}{way_back}.", clock(referee.time_played())))?;
        }
        let speaker = self.player.speaker();
        if mode == Mode::Mouse && console.is_plain() {
            context.notice("The mouse needs a full terminal, so this game is by typing.");
        }
        let played = if mode == Mode::Mouse && !console.is_plain() {
            play::mouse::play(referee, console, &speaker)
        } else {
            play::search::play(referee, console, &speaker)
        };
        if let Some(standing) = &referee.turn().standing {
            played?;
            return Ok(console.say(format!("Your time: {}. {standing}", standing.score()))?);
        }
        referee.leave()?;
        played?;
        let state = if is_local {
            format!("Saved at {}", clock(referee.time_played()))
        } else {
            "The server's clock runs on".into()
        };
        Ok(console.say(format!("{state}. To resume: {}", self.resume_command(context, referee, mode)))?)
    }

    fn resume_command(&self, context: &Context, referee: &dyn Referee<SearchGame>, mode: Mode) -> String {
        let mut words = vec![referee.turn().view.id.to_string()];
        if let Some(show) = self.show.filter(|&show| show != Show::Words)
            && let Some(show) = show.to_possible_value()
        {
            words.extend(["--show".into(), show.get_name().into()]);
        }
        if mode == Mode::Mouse {
            words.push("--mouse".into());
        }
        words.extend(self.player.flags());
        if let Some(path) = &context.database {
            words.extend(["--db".into(), one_line(&path.to_string_lossy())]);
        }
        let quoted: Vec<String> = words.iter().map(|word| quote(word)).collect();
        format!("wordyard search play {}", quoted.join(" "))
    }
}
