mod menu;
mod new_puzzle;

use anyhow::{Context as _, Result, ensure};
use clap::ValueEnum;
use new_puzzle::Finales;

use super::Misuse;
use super::options::{PlayerOptions, PuzzleOptions, SourceOptions};
use crate::dictionary;
use crate::game::clock;
use crate::jobs::Context;
use crate::jobs::reprint;
use crate::play::{self, Console};
use crate::referee::{LocalReferee, Referee, today};
use crate::search::game::{Finale, SearchGame};
use crate::search::{Puzzle, Show};
use crate::service::{Client, NewGame};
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
    /// What to list
    #[arg(long, default_value = "words", ignore_case = true, help_heading = "Game")]
    show: Show,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Args {
    pub fn run(mut self, context: &Context) -> Result<()> {
        let client = self.player.server.client();
        self.check(client.as_ref())?;

        // The console takes over Ctrl-C, so it is opened only when there is something to show.
        let (mut console, mut finales) = (None, Finales::OfBuiltInThemes);
        if !self.names_puzzle() && !self.describes_puzzle() && Console::is_interactive() {
            let mut menu = menu::open(&self, context, client.as_ref())?;
            let Some(choice) = menu.choose(console.insert(self.player.console()?))? else { return Ok(()) };
            menu::apply(menu.settings, choice, &mut self);
            finales = Finales::OfAnyWords;
        }
        let mut referee = match &client {
            Some(client) => self.remote_referee(context, client)?,
            None => self.local_referee(context, finales)?,
        };
        let mut console = console.map_or_else(|| self.player.console(), Ok)?;
        if referee.turn().played_ms >= 1000 || referee.turn().number > 0 {
            let way_back = if client.is_none() { "; --restart begins again" } else { ", as it was begun" };
            console.say(format!("Resuming at {}{way_back}.", clock(referee.time_played())))?;
        }
        let played = self.play(context, referee.as_mut(), &mut console);
        if referee.turn().standing.is_none() {
            referee.leave()?;
        }
        played?;
        Ok(console.say(self.parting_words(context, referee.as_ref()))?)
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

    fn check(&self, client: Option<&Client>) -> Result<()> {
        let misuse = |why: &str| Misuse(why.into());
        ensure!(
            !self.describes_puzzle() || !self.names_puzzle() && client.is_none(),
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

    fn remote_referee(&self, context: &Context, client: &Client) -> Result<Box<dyn Referee<SearchGame>>> {
        let id = |name: &String| {
            reprint::as_id(name).map_or_else(|| only_puzzle(context, name).map(|it| it.id()), Ok)
        };
        let puzzle = self.saved.as_ref().map(id).transpose()?;
        let game = NewGame::Search { puzzle, show: self.show, finale: self.finale(), restart: self.restart };
        Ok(Box::new(self.player.remote(context, client, &game)?))
    }

    fn local_referee(&self, context: &Context, finales: Finales) -> Result<Box<dyn Referee<SearchGame>>> {
        let puzzle = match &self.saved {
            Some(name) => only_puzzle(context, name)?,
            None if self.daily => dictionary::daily_puzzle(&today(), "")?,
            None => new_puzzle::generate(self, context, finales)?,
        };
        let (store, player) = (context.store()?, self.player.name.get()?);
        Ok(Box::new(LocalReferee::search(store, &player, puzzle, self.show, self.finale(), self.restart)?))
    }

    fn play(
        &self,
        context: &Context,
        referee: &mut dyn Referee<SearchGame>,
        console: &mut Console,
    ) -> Result<()> {
        let speaker = self.player.speaker();
        if self.mouse && !console.is_plain() {
            return play::mouse::play(referee, console, &speaker);
        } else if self.mouse {
            context.notice("The mouse needs a full terminal, so this game is by typing.");
        }
        play::search::play(referee, console, &speaker)
    }

    fn parting_words(&self, context: &Context, referee: &dyn Referee<SearchGame>) -> String {
        let turn = referee.turn();
        if let Some(standing) = &turn.standing {
            return format!("Your time: {}. {standing}", standing.score());
        }
        let mut words = vec![turn.view.id.to_string()];
        let show = self.show.to_possible_value().filter(|_| self.show != Show::Words);
        words.extend(show.iter().flat_map(|show| ["--show".into(), show.get_name().into()]));
        words.extend(self.mouse.then(|| "--mouse".into()));
        words.extend(self.player.flags());
        words.extend(
            context.database.iter().flat_map(|path| ["--db".into(), one_line(&path.to_string_lossy())]),
        );
        let state = match self.player.server.client() {
            Some(_) => "The server's clock runs on".into(),
            None => format!("Saved at {}", clock(referee.time_played())),
        };
        format!(
            "{state}. To resume: wordyard search play {}",
            shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
        )
    }
}

fn only_puzzle(context: &Context, name: &str) -> Result<Puzzle> {
    let puzzles = reprint::load(context, name)?;
    if puzzles.len() > 1 {
        // Saving them lets the player go on to the others by ID.
        let store = context.store()?;
        store.write(|| puzzles.iter().try_for_each(|puzzle| store.save_puzzle(puzzle)))?;
        context.notice(format!(
            "{name} holds {} puzzles. This is the first; `wordyard search list` shows the rest.",
            puzzles.len()
        ));
    }
    puzzles.into_iter().next().with_context(|| format!("{name} holds no puzzle"))
}
