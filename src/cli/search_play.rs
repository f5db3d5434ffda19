use super::daily_kind;
use super::layers::Layers;
use super::options::{
    DateOption, Declare, GameFormat, GameFormatOption, PlayerOptions, PuzzleOptions, Scope, SourceOptions,
};
use super::sitting::Sitting;
use crate::calendar::Day;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::play::search::{NewPuzzle, PuzzleChoice, SearchGameSpec};
use crate::jobs::play::{GameSpec, Player};
use crate::play::Console;
use crate::scores::SearchKind;
use crate::search::Show;
use crate::search::game::Finale;

/// Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search play
  wordyard search play --daily --mouse
  wordyard search play --daily --layout winding
  wordyard search play --daily --date 2026-12-25
  wordyard search play --theme space --difficulty hard --show clues")]
pub struct Args {
    /// The ID of a saved puzzle, or a puzzle file
    #[arg(value_name = "ID|FILE", conflicts_with = "daily", scope = Scope::ExistingPuzzle)]
    saved: Option<String>,
    /// Play on the full screen, by mouse or arrow keys
    #[arg(long, help_heading = "Game", scope = Scope::Command)]
    mouse: bool,
    /// Play today's puzzle, which is the same for everyone; with --layout winding, today's winding board
    #[arg(long, help_heading = "Game", scope = Scope::ExistingPuzzle)]
    daily: bool,
    #[command(flatten, next_help_heading = "Game")]
    date: DateOption,
    /// Begin an unfinished puzzle again, instead of resuming it
    #[arg(long, help_heading = "Game", scope = Scope::Command)]
    restart: bool,
    /// End when the last word is found
    #[arg(long, conflicts_with = "finale", help_heading = "Game", scope = Scope::Command)]
    no_finale: bool,
    /// What to list [default: as the game was begun, or as the puzzle was made]
    #[arg(long, ignore_case = true, help_heading = "Game", scope = Scope::Command)]
    show: Option<Show>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    output: GameFormatOption,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let player = self.player.player();
        let day = self.date.day(self.daily)?.unwrap_or(Day::Today);
        // A server makes no new puzzles, so there its daily is played unless another is named.
        let is_daily = self.daily || (player.server.is_some() && self.saved.is_none());
        let daily = daily_kind::asked_in(layers).filter(|_| is_daily);
        let describes_puzzle = daily.is_none() && !layers.puzzle_options.is_empty();
        self.check(&player, describes_puzzle)?;
        let is_json = self.output.format == GameFormat::Json;
        // A `mouse` in the file of defaults is meant for people, and is passed over.
        let is_mouse_typed = self.mouse && layers.command_line.iter().any(|setting| setting.name == "mouse");
        ensure!(
            !(is_json && is_mouse_typed),
            misuse!("mouse_in_json", "a game in JSON is played by typed lines"; "leave out --mouse")
        );
        let mut sitting = Sitting::new(context, &self.player, self.mouse);
        sitting.format = self.output.format;
        sitting.show = self.show;
        sitting.asked.finale = self.finale();
        sitting.restart = self.restart;
        if self.reads_standard_input() {
            sitting.take_moves_from_terminal()?;
        }
        let has_chosen = self.names_puzzle() || describes_puzzle || daily == Some(SearchKind::Winding);
        if !has_chosen && !is_json && Console::is_interactive() {
            return sitting.run(None);
        }
        sitting.run(Some(GameSpec::Search(self.spec(context, daily, day)?)))
    }

    fn names_puzzle(&self) -> bool {
        self.saved.is_some() || self.daily
    }

    fn finale(&self) -> Finale {
        if self.no_finale { Finale::Skip } else { Finale::Play }
    }

    fn check(&self, player: &Player, describes_puzzle: bool) -> Result<()> {
        ensure!(
            !describes_puzzle || (!self.names_puzzle() && player.server.is_none()),
            misuse!(
                "options_with_saved_puzzle",
                "word and puzzle options make a new puzzle, so they do not go with an ID, a file, --daily or a server"
            )
        );
        Ok(())
    }

    fn reads_standard_input(&self) -> bool {
        self.saved.as_deref() == Some("-") || self.source.words_file.as_ref().is_some_and(|path| path == "-")
    }

    fn spec(&self, context: &Context, daily: Option<SearchKind>, day: Day) -> Result<SearchGameSpec> {
        let puzzle = match (&self.saved, daily) {
            (Some(name), _) => PuzzleChoice::Saved(name.clone()),
            (None, Some(kind)) => PuzzleChoice::Daily(kind, day),
            (None, None) => self.new_puzzle(context)?,
        };
        Ok(SearchGameSpec { puzzle, show: self.show, finale: self.finale(), restart: self.restart })
    }

    fn new_puzzle(&self, context: &Context) -> Result<PuzzleChoice> {
        let seed = self.puzzle.seed.get()?;
        let mut words = self.source.choice(&[], &self.puzzle.spelling, self.puzzle.difficulty())?;
        words.last_number = Some(1);
        words.needs_clues = self.show == Some(Show::Clues);
        words.needs_pictures = self.show == Some(Show::Pictures);
        let spec = self.puzzle.spec(context, words.load(context, &seed)?, &seed)?;
        let adds_finale = spec.words.list.kind.original().is_some();
        Ok(PuzzleChoice::New(Box::new(NewPuzzle { spec, words, adds_finale })))
    }
}
