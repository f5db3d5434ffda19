use std::collections::BTreeSet;

use anyhow::{Context as _, Result, ensure};
use clap::ValueEnum;

use super::context::Context;
use super::options::{Origin, PlayerOptions, PuzzleOptions, SourceOptions};
use super::{Stop, search_print};
use crate::dictionary::{self, built_in};
use crate::game::clock;
use crate::play::menu::{Choice, Contents, Menu, Mode, Settings};
use crate::play::{self, Console};
use crate::referee::{LocalReferee, Referee, today};
use crate::scores::Venue;
use crate::search::game::{Finale, SearchGame};
use crate::search::{Crossing, Generator, Leftover, Puzzle, Request, Show};
use crate::service::{Client, NewGame};
use crate::words::text::one_line;
use crate::words::{Deal, Repeats};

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
    /// Whether the menu said that there would be a finale.
    #[arg(skip)]
    menu_chose_finale: bool,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Args {
    pub fn run(mut self, context: &Context) -> Result<()> {
        let (client, describes_puzzle) =
            (self.player.server.client(), !self.source.is_untouched() || !self.puzzle.is_untouched());
        let is_chosen = self.saved.is_some() || self.daily;
        ensure!(
            !describes_puzzle || !is_chosen && client.is_none(),
            Stop::Usage("word and puzzle options make a new puzzle, so they do not go with an ID, a file, --daily or a server".into())
        );
        let uses_stdin = self.saved.as_deref() == Some("-")
            || self.source.words_file.as_ref().is_some_and(|path| path.as_os_str() == "-");
        ensure!(
            !uses_stdin,
            Stop::Usage(
                "standard input is needed for your moves; put the words or the puzzle in a file".into()
            )
        );

        // The console takes over Ctrl-C, so it is opened only when there is something to show.
        let mut console = None;
        if !is_chosen && !describes_puzzle && Console::is_interactive() {
            let menu = self.menu(context, client.as_ref())?;
            if !self.ask(menu, console.insert(self.player.console()?))? {
                return Ok(());
            }
        }
        let mut referee = self.referee(context, client.as_ref())?;
        let mut console = console.map_or_else(|| self.player.console(), Ok)?;
        if referee.turn().played_ms >= 1000 || referee.turn().number > 0 {
            let way_back = if client.is_none() { "; --restart begins again" } else { ", as it was begun" };
            console.say(format!("Resuming at {}{way_back}.", clock(referee.time_played())))?;
        }
        let played = if self.mouse && !console.is_plain() {
            play::mouse::play(referee.as_mut(), &console, &self.player.speaker())
        } else {
            self.mouse.then(|| context.notice("The mouse needs a full terminal, so this game is by typing."));
            play::search::play(referee.as_mut(), &mut console, &self.player.speaker())
        };
        if referee.turn().standing.is_none() {
            referee.leave()?;
        }
        played?;
        Ok(console.say(self.parting_words(context, referee.as_ref()))?)
    }

    fn menu(&self, context: &Context, client: Option<&Client>) -> Result<Menu> {
        let mode = if self.mouse { Mode::Mouse } else { Mode::Line };
        let settings = Settings {
            contents: Contents::Words,
            theme: None,
            difficulty: Default::default(),
            finale: self.finale(),
            mode,
        };
        Ok(match client {
            Some(client) => Menu { settings, themes: None, puzzles: client.puzzles()? },
            None => {
                let store = context.store_to_read()?;
                let names = store
                    .themes()?
                    .into_iter()
                    .map(|theme| theme.name)
                    .chain(built_in::theme_names().into_iter().map(Into::into));
                Menu {
                    settings,
                    themes: Some(Vec::from_iter(BTreeSet::from_iter(names))),
                    puzzles: store.listings(Venue::Local)?,
                }
            }
        })
    }

    /// Lets the menu fill in the options, and says whether the player chose to play.
    fn ask(&mut self, mut menu: Menu, console: &mut Console) -> Result<bool> {
        let Some(choice) = menu.choose(console)? else { return Ok(false) };
        let Settings { contents, theme, difficulty, finale, mode } = menu.settings;
        (self.mouse, self.no_finale) = (mode == Mode::Mouse, finale == Finale::Skip);
        match choice {
            Choice::Daily => self.daily = true,
            Choice::Saved(id) => self.saved = Some(id.to_string()),
            Choice::New => {
                (self.source.numbers, self.source.theme) = (contents == Contents::Numbers, theme);
                self.puzzle.difficulty = Some(difficulty);
                self.menu_chose_finale = !self.no_finale && !self.source.numbers;
            }
        }
        Ok(true)
    }

    fn finale(&self) -> Finale {
        if self.no_finale { Finale::Skip } else { Finale::Play }
    }

    fn referee(&self, context: &Context, client: Option<&Client>) -> Result<Box<dyn Referee<SearchGame>>> {
        let (show, finale, restart) = (self.show, self.finale(), self.restart);
        if let Some(client) = client {
            let id = |name: &String| {
                search_print::as_id(name).map_or_else(|| only_puzzle(context, name).map(|it| it.id()), Ok)
            };
            let puzzle = self.saved.as_ref().map(id).transpose()?;
            return Ok(Box::new(self.player.remote(
                context,
                client,
                &NewGame::Search { puzzle, show, finale, restart },
            )?));
        }
        let puzzle = match &self.saved {
            Some(name) => only_puzzle(context, name)?,
            None if self.daily => dictionary::daily_puzzle(&today(), "")?,
            None => self.generate(context)?,
        };
        Ok(Box::new(LocalReferee::search(
            context.store()?,
            &self.player.name.get()?,
            puzzle,
            show,
            finale,
            restart,
        )?))
    }

    fn generate(&self, context: &Context) -> Result<Puzzle> {
        let Self { source, puzzle, .. } = self;
        let seed = puzzle.seed.get()?;
        let mut words = source.load(
            context,
            &[],
            &seed,
            puzzle.spelling.language(),
            puzzle.difficulty.unwrap_or_default(),
        )?;
        let request = puzzle.request(
            source.source(context, &mut words, Repeats::Allowed, self.show == Show::Clues)?,
            &words,
            &seed,
        )?;
        let make = |request| -> Result<Puzzle> {
            let generator = Generator::new(request, 1)?;
            generator.notices().iter().for_each(|notice| context.notice(notice));
            Ok(generator.puzzle(1)?)
        };
        let is_usual = words.origin == Origin::BuiltInTheme && !self.no_finale;
        if (is_usual || self.menu_chose_finale) && leaves_room_for_finale(&request) {
            // A size that no saying suits rules the finale out, but not the game.
            return make(Request {
                leftover: Leftover::Finale { sayings: words.sayings },
                ..request.clone()
            })
            .or_else(|_| make(request));
        }
        make(request)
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

fn leaves_room_for_finale(request: &Request) -> bool {
    let has_only_filler =
        matches!(&request.leftover, Leftover::Filler { secret_words } if secret_words.is_empty());
    let is_pinned = request.size.is_some() && matches!(request.source.deal, Deal::Draw { pick: Some(_), .. });
    has_only_filler && !is_pinned && request.crossing == Crossing::Allowed
}

fn only_puzzle(context: &Context, name: &str) -> Result<Puzzle> {
    let puzzles = search_print::load(context, name)?;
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
